"""How well the default model solves items from pixels: python benchmarks/perception.py [SET...]

The published sets are those under RAVENSPEC_REFERENCE_DATA. A third of each is held out, and is run
only with --held-out: every third in sorted order, starting with the third, of template in MaRs-IB,
of rules in IMak, and of item name or path in the archive elsewhere. For the bundled test it is the
further items, and for meshes another seed. Declared items are drawn at 160 pixels.

Speed is items a second of CPU time in one process, with reading and cleaning, after the first item.
A wrong key is planted in every item, by moving its key on by a number of options drawn from a seed.
"""

import argparse
import os
import resource
import sys
import time
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from importlib.resources import files
from itertools import islice
from pathlib import Path
from random import Random
from statistics import fmean

from mesh_items import mesh_items

from ravenspec.datasets import read_items
from ravenspec.findings.codes.perception import ANSWER_DOUBTFUL, ANSWER_UNJUDGED
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.solution import Solution
from ravenspec.models.doubts import judge
from ravenspec.models.solvers import LoadedModel, ModelChoice
from ravenspec.models.solving import Answer, solve
from ravenspec.pictures.drawing import draw_cell

# Where each set lies, and the top-choice accuracy that it should reach.
SETS = {
    "i-raven": ("raven-family/i-raven.zip", 0.992),
    "raven-fair": ("raven-family/raven-fair.zip", 0.98),
    "raven": ("raven-family/raven.zip", 0.97),
    "mars": ("mars/items", 0.95),
    "kbai": ("kbai", 0.85),
    "imak": ("imak/items", 0.8),
    "whole-puzzles": ("whole-puzzles", 13 / 14),
    "sandia-tool": ("sandia/tool", 0.99),
    "sandia-normed": ("sandia/normed", 0.99),
    "mesh": ("", 0.8),
    "bundled": ("", 0),
    "original": ("original/matrices", 0),
}
# These are also solved as they are declared, and pixels should cost no more than this.
DECLARED, MOST_LOST = ("bundled", "original"), 0.05
MESHES = 42
BANDS = ((0, 0.5), (0.5, 0.7), (0.7, 0.9), (0.9, 0.99), (0.99, 1))
SURE = 0.9

Result = tuple[MatrixItem, Solution]


def items_of(path: Path) -> Iterator[MatrixItem]:
    return (each for each in read_items([path]) if isinstance(each, MatrixItem))


def unit(item: MatrixItem) -> str:
    """What is held out as a whole."""
    tag = item.tags.get("template") or (item.puzzle.form == "analogy" and item.tags.get("rules"))
    return tag or (str(item.path) if item.family == "raven" else item.name)


def part_of(data: Path, name: str, held_out: bool) -> Callable[[], Iterator[MatrixItem | None]]:
    """A way to read a set's items anew, with None for each that is of its other part."""
    if name == "mesh":
        return list(mesh_items(MESHES, seed=1 + held_out)).__iter__
    if name == "bundled":
        test = Path(str(files("ravenspec.stimuli"))) / "bundled-test"
        return lambda: items_of(test / ("further" if held_out else "items"))
    path = data / SETS[name][0]
    third = set(sorted({unit(item) for item in items_of(path)})[2::3])
    return lambda: (item if (unit(item) in third) == held_out else None for item in items_of(path))


def pixels_of(puzzle: Puzzle) -> Puzzle:
    context, options = (
        tuple(draw_cell(cell, 160) if isinstance(cell, tuple) else cell for cell in cells)
        for cells in (puzzle.context, puzzle.options)
    )
    return replace(puzzle, context=context, options=options, declared=None, catalogue=None)


def run(
    items: Callable[[], Iterator[MatrixItem | None]], model: LoadedModel, drawn: bool = True
) -> tuple[list[Result], float]:
    """Each item, without its pixels, and its solution; and the CPU seconds that one took."""
    passed_over = 0.0

    def chosen() -> Iterator[MatrixItem]:
        nonlocal passed_over
        start = time.process_time()
        for item in items():
            if item:
                yield replace(item, puzzle=pixels_of(item.puzzle)) if drawn else item
            else:
                passed_over += time.process_time() - start
            start = time.process_time()

    list(solve(next(chosen()), model))
    passed_over, start = 0, time.process_time()
    answers = (each for each in solve(chosen(), model) if isinstance(each, Answer))
    results = [(_lightened(each.item), each.solution or _guess(each.item)) for each in answers]
    return results, (time.process_time() - start - passed_over) / len(results)


def peak_memory() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def compare_memory(data: Path, model: LoadedModel) -> None:
    for count in (35, 350):
        for _ in solve(islice(items_of(data / SETS["i-raven"][0]), 0, None, 350 // count), model):
            pass
        print(f"peak memory after {count} I-RAVEN items: {peak_memory():.0f} MB")


def _lightened(item: MatrixItem) -> MatrixItem:
    numbers = tuple(map(str, range(len(item.puzzle.options))))
    return replace(item, puzzle=Puzzle((), numbers))


def _guess(item: MatrixItem) -> Solution:
    return Solution((1 / len(item.puzzle.options),) * len(item.puzzle.options))


def accuracy(results: Sequence[Result]) -> float:
    return fmean(solution.top_choice_accuracy(item.answer or 0) for item, solution in results)


def share_right(results: Sequence[Result], low: float, high: float) -> str:
    within = [each for each in results if low < max(each[1].probabilities) <= high + 1e-9]
    return f"{accuracy(within) * len(within):.3g} of {len(within)}" if within else "none"


def share_found(results: Sequence[Result], code: object, planted: bool) -> str:
    random, found = Random(0), 0
    for item, solution in results:
        options = len(solution.probabilities)
        key = ((item.answer or 0) - 1 + planted * random.randrange(1, options)) % options + 1
        doubt = judge(replace(item, answer=key), solution)
        found += bool(doubt and doubt.code == code)
    return f"{found / len(results):.1%}"


def table(header: Sequence[str], rows: Sequence[Sequence[object]]) -> None:
    for row in (header, ["---"] * len(header), *rows):
        print("| " + " | ".join(map(str, row)) + " |")
    print()


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sets", nargs="*", metavar="SET", help=", ".join(SETS))
    parser.add_argument("--held-out", action="store_true", help="run the third that is held out")
    parser.add_argument("--memory", action="store_true", help="only compare 35 items with 350")
    parser.add_argument("--misses", action="store_true", help="name the items that were missed")
    arguments = parser.parse_args()
    if unknown := set(arguments.sets) - set(SETS):
        parser.error(f"there is no set called {min(unknown)}")
    if not (folder := os.environ.get("RAVENSPEC_REFERENCE_DATA")):
        parser.error("RAVENSPEC_REFERENCE_DATA does not name the folder of outside data")
    model = ModelChoice().load()
    if arguments.memory:
        compare_memory(Path(folder), model)
        return 0
    parts = {n: part_of(Path(folder), n, arguments.held_out) for n in arguments.sets or SETS}
    runs = {name: run(items, model) for name, items in parts.items()}
    declared = {n: accuracy(run(parts[n], model, drawn=False)[0]) for n in DECLARED if n in parts}
    targets = {n: declared[n] - MOST_LOST if n in declared else SETS[n][1] for n in parts}
    table(
        ["set", "items", "top choice", "target", "right when above 90%", "items a second"],
        [
            [
                name,
                len(each),
                f"{accuracy(each):.1%}",
                f"{targets[name]:.1%}"
                + (f" ({declared[name]:.1%} declared)" if name in declared else ""),
                share_right(each, SURE, 1),
                f"{1 / seconds:.1f}",
            ]
            for name, (each, seconds) in runs.items()
        ],
    )
    table(
        ["right, by the probability given", *(f"{low:.0%} to {high:.0%}" for low, high in BANDS)],
        [[name, *(share_right(each, *band) for band in BANDS)] for name, (each, _) in runs.items()],
    )
    columns = ((ANSWER_DOUBTFUL, True), (ANSWER_DOUBTFUL, False), (ANSWER_UNJUDGED, False))
    table(
        ["set", "wrong keys doubted", "right keys doubted", "right keys not judged"],
        [
            [name, *(share_found(each, *column) for column in columns)]
            for name, (each, _) in runs.items()
        ],
    )
    for name, (results, _) in runs.items() if arguments.misses else ():
        missed = (each for each in results if accuracy([each]) < 1)
        print(f"{name}:", ", ".join(f"{i.name} ({max(s.probabilities):.2f})" for i, s in missed))
    return int(any(accuracy(each) < targets[name] for name, (each, _) in runs.items()))


if __name__ == "__main__":
    sys.exit(main())
