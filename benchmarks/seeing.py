"""How well the default model sees other people's items: python benchmarks/seeing.py [SET...]

The sets are those under RAVENSPEC_REFERENCE_DATA. The model is given their pixels and nothing else.

A third of each set was set aside before any of the seeing was designed: every third, starting with
the third, in sorted order of template (as text) in MaRs-IB, and of item name or path in the
archive elsewhere. Those items are run only with --set-aside.

Speed is items a second of CPU time in one process, with reading and cleaning, after the first item.
A wrong key is planted in every item, by moving its key on by a number of options drawn from a seed.
"""

import argparse
import os
import resource
import sys
import time
from collections.abc import Iterator, Sequence
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from random import Random
from statistics import fmean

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
    "whole-puzzles": ("whole-puzzles", 13 / 14),
    "sandia-tool": ("sandia/tool", 0.99),
    "sandia-normed": ("sandia/normed", 0.99),
    "bundled": ("", 0),
}
# Our own test, drawn as pixels. It has no target, and its further items stand for the set aside.
OWN = "bundled"
BANDS = ((0, 0.5), (0.5, 0.7), (0.7, 0.9), (0.9, 0.99), (0.99, 1))
SURE = 0.9

Result = tuple[MatrixItem, Solution]


def items_of(path: Path) -> Iterator[MatrixItem]:
    return (each for each in read_items([path]) if isinstance(each, MatrixItem))


def unit(item: MatrixItem) -> str:
    """What is set aside as a whole."""
    return item.tags.get("template") or (str(item.path) if item.family == "raven" else item.name)


def set_aside(path: Path) -> set[str]:
    return set(sorted({unit(item) for item in items_of(path)})[2::3])


def pixels_of(puzzle: Puzzle) -> Puzzle:
    context, options = (
        tuple(draw_cell(cell, 160) if isinstance(cell, tuple) else cell for cell in cells)
        for cells in (puzzle.context, puzzle.options)
    )
    return Puzzle(context, options, puzzle.form)


def run(data: Path, name: str, aside: bool, model: LoadedModel) -> tuple[list[Result], float]:
    """Each item, without its pixels, and its solution; and the CPU seconds that one took."""
    if name == OWN:
        test = Path(str(files("ravenspec.stimuli"))) / "bundled-test"
        path, units, aside = test / ("further" if aside else "items"), set[str](), False
    else:
        path = data / SETS[name][0]
        units = set_aside(path)
    passed_over = 0.0

    def chosen() -> Iterator[MatrixItem]:
        nonlocal passed_over
        start = time.process_time()
        for item in items_of(path):
            if (unit(item) in units) == aside:
                yield replace(item, puzzle=pixels_of(item.puzzle))
            else:
                passed_over += time.process_time() - start
            start = time.process_time()

    list(solve(next(chosen()), model))
    passed_over, start = 0, time.process_time()
    answers = (each for each in solve(chosen(), model) if isinstance(each, Answer))
    results = [(_lightened(each.item), each.solution or _guess(each.item)) for each in answers]
    return results, (time.process_time() - start - passed_over) / len(results)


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
    parser.add_argument("--set-aside", action="store_true", help="run the third that was set aside")
    arguments = parser.parse_args()
    if unknown := set(arguments.sets) - set(SETS):
        parser.error(f"there is no set called {min(unknown)}")
    if not (folder := os.environ.get("RAVENSPEC_REFERENCE_DATA")):
        parser.error("RAVENSPEC_REFERENCE_DATA does not name the folder of outside data")
    model = ModelChoice().load()
    runs = {
        name: run(Path(folder), name, arguments.set_aside, model) for name in arguments.sets or SETS
    }
    table(
        ["set", "items", "top choice", "target", "right when above 90%", "items a second"],
        [
            [
                name,
                len(each),
                f"{accuracy(each):.1%}",
                f"{SETS[name][1]:.1%}" if SETS[name][1] else "none",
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
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")
    return int(any(accuracy(each) < SETS[name][1] for name, (each, _) in runs.items()))


if __name__ == "__main__":
    sys.exit(main())
