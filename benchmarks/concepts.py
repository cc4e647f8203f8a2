"""Both theories on oddity and concept items: python benchmarks/concepts.py [SET...] [--model NAME]

The sets are those under RAVENSPEC_REFERENCE_DATA. The held-out third of each (see held_out.py) is
run only with --held-out. Time is CPU time in one process, from the pixels, after the first item.
With --validate, each key is checked as `validate --perceive` would, and again after it is moved.
"""

import argparse
import os
import time
from collections import Counter
from dataclasses import replace
from pathlib import Path
from statistics import fmean, median

from held_out import SETS, held_out

from ravenspec.datasets import read_items
from ravenspec.items.item import MatrixItem
from ravenspec.models.concept_check import check_concept
from ravenspec.models.solvers import ModelChoice

# Each set's model by structure mapping, and the top-choice accuracy that the default should reach.
TARGETS = {"cvr": ("oddity", 0.85), "svrt": ("sage", 0.92), "bongard": ("sage", 0.75)}
SURE = 0.9


def items_of(name: str, is_held_out: bool) -> list[MatrixItem]:
    folder, by = SETS[name]
    path = Path(os.environ["RAVENSPEC_REFERENCE_DATA"], folder)
    items = [each for each in read_items([path]) if isinstance(each, MatrixItem)]
    third = held_out({each.name: each.tags for each in items}, by)
    return [each for each in items if (each.name in third) == is_held_out]


def measured(items: list[MatrixItem], model: str) -> str:
    solver, scores, sure, times = ModelChoice(model).load().solver, [], [], []
    for item in items:
        start = time.process_time()
        [solution] = solver.solve([item.puzzle])
        times.append(time.process_time() - start)
        scores.append(solution.top_choice_accuracy(item.answer or 0))
        if max(solution.probabilities) > SURE:
            sure.append(scores[-1])
    return (
        f"{fmean(scores):.1%} of {len(items)};"
        f" {sum(sure):.0f} right of {len(sure)} over {SURE:.0%};"
        f" {median(times[1:]):.2f} s an item, at most {max(times[1:]):.2f}"
    )


def verdicts(items: list[MatrixItem]) -> dict[str, int]:
    return dict(Counter(f[0].name if (f := check_concept(each)) else "upheld" for each in items))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sets", nargs="*", default=list(TARGETS), metavar="SET")
    parser.add_argument("--model", choices=("concepts", "mapping"), action="append")
    parser.add_argument("--held-out", action="store_true")
    parser.add_argument("--validate", action="store_true")
    given = parser.parse_args()
    for name in given.sets:
        items, (mapping, target) = items_of(name, given.held_out), TARGETS[name]
        for model in given.model or ("concepts", "mapping"):
            chosen = mapping if model == "mapping" else model
            print(f"{name}, {chosen} (target {target:.0%}): {measured(items, chosen)}", flush=True)
        if given.validate:
            moved = [replace(i, answer=(i.answer or 0) % len(i.puzzle.options) + 1) for i in items]
            print(f"  sound keys: {verdicts(items)}\n  moved keys: {verdicts(moved)}")


if __name__ == "__main__":
    main()
