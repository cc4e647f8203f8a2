"""How long a million answers take to score, and in how much memory: python benchmarks/scoring.py

Each table is read and scored in a process of its own, grouped by two tags. The items are given
without their pictures, as they stand once they have been read.
"""

import json
import resource
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from pathlib import Path
from random import Random

from ravenspec.experiments.answering.answered import AnsweredItem
from ravenspec.experiments.scoring import score_trials
from ravenspec.replies.tables import read_answers

MOST_SECONDS, MOST_MEGABYTES = 30, 1000
# Items, models and repeats.
SIZES = ((10_000, 20, 5), (100_000, 10, 1), (1_000, 1_000, 1))
COLUMNS = ("name", "model", "repeat", "response")


def answers(items: int, models: int, repeats: int) -> Iterator[tuple[str, str, int, str]]:
    """The first model is right one time in four, and the others three times in four."""
    random = Random(0)
    for model in range(models):
        for repeat in range(repeats):
            for item in range(items):
                right = random.random() < (0.75 if model else 0.25)
                yield f"item{item:06}", f"model{model}", repeat, "ABCDEFGH"[(item + 1 - right) % 8]


def write(path: Path, size: tuple[int, int, int]) -> None:
    with path.open("w") as file:
        if path.suffix == ".csv":
            file.write(",".join(COLUMNS) + "\n")
            file.writelines(",".join(map(str, row)) + "\n" for row in answers(*size))
        else:
            rows = (dict(zip(COLUMNS, row, strict=True)) for row in answers(*size))
            file.writelines(json.dumps(row) + "\n" for row in rows)


def trial(number: int) -> AnsweredItem:
    tags = {"configuration": f"layout{number % 7}", "rule": f"rule{number % 3}|rule{number % 4}"}
    facts = number % 8 + 1, None, None, {}, frozenset[str](), 8, tags, {"pixels": 1}
    return AnsweredItem(f"item{number:06}", f"set/item{number:06}.npz", "", *facts, has_key=True)


def measure(path: Path, items: int) -> tuple[float, float, float]:
    trials = list(map(trial, range(items)))
    start = time.process_time()
    scores = score_trials(read_answers([path]), {"original": trials}, ["configuration", "rule"])
    seconds = time.process_time() - start
    peak = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss
    return seconds, peak / (1e6 if sys.platform == "darwin" else 1e3), scores.accuracy["model0"]


def main() -> int:
    met = True
    for size in SIZES:
        for suffix in (".csv", ".jsonl"):
            with (
                tempfile.TemporaryDirectory() as folder,
                ProcessPoolExecutor(1, get_context("spawn")) as fresh,
            ):
                write(path := Path(folder, f"answers{suffix}"), size)
                seconds, megabytes, accuracy = fresh.submit(measure, path, size[0]).result()
            what = "{:,} items x {:,} models x {} repeats".format(*size)
            print(f"{what}, {suffix}: {seconds:.1f} s of CPU, {megabytes:.0f} MB")
            met &= seconds < MOST_SECONDS and megabytes < MOST_MEGABYTES
            met &= abs(accuracy - 0.25) < 0.05
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
