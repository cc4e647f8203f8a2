"""Times analogy from drawings: `python benchmarks/drawings.py`.

A run starts from SVG files that no earlier run has read, with every cache emptied. The figure is
the median CPU time.
"""

import gc
import statistics
import tempfile
import time
from functools import _lru_cache_wrapper
from pathlib import Path

import numpy as np

from ravenspec.analogy.case_files import read_case
from ravenspec.analogy.encoding.settings import Encoding
from ravenspec.analogy.sme.matching import match
from ravenspec.analogy.visual.oddity import oddity

RANDOM = np.random.default_rng(0)
AROUND = np.exp(2j * np.pi * np.arange(100) / 100)
SQUARE = np.array([-1 - 1j, 1 - 1j, 1 + 1j, -1 + 1j])


def turned(*rings):
    change = RANDOM.uniform(0.85, 1.15) * np.exp(1j * RANDOM.uniform(-0.4, 0.4))
    return [ring * change for ring in rings]


def quadrilateral():
    return 60 * SQUARE + RANDOM.uniform(-25, 25, (4, 2)) @ [1, 1j]


def stairs():
    steps = np.cumsum([0, *[2, 2j] * 49])
    return np.append(steps, 98j)


def among(reference):
    return [turned(ring) for ring in [quadrilateral(), *[reference] * 8]]


PAIRS = {
    "irregular outlines": lambda: [(100 + 60 * RANDOM.random(100)) * AROUND],
    "stars": lambda: turned(np.tile([150, RANDOM.uniform(90, 130)], 50) * AROUND),
    "staircases": lambda: turned(stairs()),
    "25 squares each": lambda: turned(
        *(10 * SQUARE + 40 * complex(x, y) for x in range(-2, 3) for y in range(-2, 3))
    ),
}
TRIALS = {
    "eight squares and an intruder": lambda: among(60 * SQUARE),
    "eight irregular and an intruder": lambda: among(quadrilateral()),
    "nine that all differ": lambda: [turned(quadrilateral()) for _ in range(9)],
}


def saved(pictures, folder):
    paths = [Path(folder, f"{number}.svg") for number in range(len(pictures))]
    for path, rings in zip(paths, pictures, strict=True):
        points = (" ".join(f"{z.real:.3f},{z.imag:.3f}" for z in ring) for ring in rings)
        shapes = "".join(f'<polygon points="{each}"/>' for each in points)
        path.write_text(
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="-200 -200 400 400">{shapes}</svg>'
        )
    return paths


def timed(job, make, runs):
    seconds = []
    for _ in range(runs):
        for each in gc.get_objects():
            if type(each) is _lru_cache_wrapper and each.cache_info().maxsize:
                each.cache_clear()
        with tempfile.TemporaryDirectory() as folder:
            paths = saved(make(), folder)
            start = time.process_time()
            job(paths)
            seconds.append(time.process_time() - start)
    return 1000 * statistics.median(seconds)


def encode_and_match(paths):
    return match(*(read_case(path, Encoding(level="edges")) for path in paths)).score


def main():
    print("an oddity trial of nine quadrilaterals (wanted: under 50 ms)")
    for name, make in TRIALS.items():
        print(f"  {name:<32}{timed(oddity, make, 15):>7.0f} ms")
    print("two drawings of 100 edges, encoded and matched (wanted: under 1,000 ms)")
    for name, make in PAIRS.items():
        print(f"  {name:<32}{timed(encode_and_match, lambda m=make: [m(), m()], 3):>7.0f} ms")


if __name__ == "__main__":
    main()
