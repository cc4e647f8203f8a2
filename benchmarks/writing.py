"""Distractors and clones for hand-written items: python benchmarks/writing.py [FOLDER...]

The default is the bundled test. Each item loses its options and its declared rules, and for the
job `found` its answer too. Clones are of the item as it was. Time is CPU time.
"""

import argparse
import time
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from statistics import fmean, median

import ravenspec
from ravenspec.datasets.audit.chance import hit_rate
from ravenspec.datasets.audit.guessing import WAYS
from ravenspec.datasets.audit.item_audit import audit_item
from ravenspec.datasets.readers.entries import stamps
from ravenspec.datasets.readers.reading import LoadedItem
from ravenspec.files.bundled import located
from ravenspec.items.free_responses import matches_key
from ravenspec.items.item import MatrixItem
from ravenspec.items.rule_check import check_rules
from ravenspec.items.variants import without_options

Pairs = list[tuple[MatrixItem, MatrixItem]]
FIELDS = {
    "shapes": ("shape",),
    "paint": ("colour", "shading", "texture"),
    "values": ("slots", "position", "orientation", "mirrored", "size"),
}


def served(
    items: Sequence[MatrixItem], make: Callable[[MatrixItem], MatrixItem], verbose: bool
) -> Pairs:
    pairs, seconds = [], []
    for item in items:
        start = time.process_time()
        try:
            pairs.append((item, make(item)))
        except ravenspec.RavenspecError as error:
            if verbose:
                print("   ", error.findings[0].message)
        seconds.append(time.process_time() - start)
    upheld = sum(map(is_upheld, (made for _, made in pairs)))
    print(f"  served {len(pairs)} of {len(items)}; upheld {upheld}; ", end="")
    print(f"median {median(seconds):.2f} s, at most {max(seconds):.1f} s")
    return pairs


def is_upheld(item: MatrixItem) -> bool:
    options = item.puzzle.options or (item.answer_cell or (),)
    check = check_rules(replace(item.puzzle, options=options), item.rules)
    return check is not None and check.verdict(item.answer or 1).kind == "upheld"


def distractors(item: MatrixItem, seed: int, is_keyed: bool) -> MatrixItem:
    return ravenspec.with_distractors(
        item if is_keyed else replace(item, answer_cell=None), seed=seed
    )


def report_options(pairs: Pairs) -> None:
    wrong = [a.name for a, b in pairs if not matches_key(a, b.puzzle.options[(b.answer or 0) - 1])]
    sizes = Counter(len(made.puzzle.options) for _, made in pairs)
    print(f"  not the author's answer: {wrong}; options: {dict(sizes)}")
    facts = [audit_item(LoadedItem(made, stamps()))[1] for _, made in pairs]
    for at, way in enumerate(WAYS.values()):
        if tried := [each for each in facts if each.guesses[at]]:
            hits = sum(each.guesses[at] == each.answer for each in tried)
            print(f"  {way}: {hit_rate(hits, Counter(1 / each.options for each in tried))}")


def report_clones(pairs: Pairs) -> None:
    def values(item: MatrixItem, fields: Sequence[str]) -> list[set[object]]:
        cells = (item.puzzle.figures or ())[: len(item.puzzle.context)]
        return [{tuple(getattr(figure, n) for n in fields) for figure in cell} for cell in cells]

    for name, fields in FIELDS.items():
        print(f"  other {name}: {sum(values(a, fields) != values(b, fields) for a, b in pairs)}")
    predict = ravenspec.predicted_difficulty
    if gaps := [abs(predict(a) - predict(b)) for a, b in pairs if a.answer and a.puzzle.figures]:
        print(f"  gap in predicted difficulty: mean {fmean(gaps):.3f}, at most {max(gaps):.3f}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("folders", nargs="*", type=Path, default=[Path("bundled:test")])
    parser.add_argument("--jobs", nargs="+", default=["keyed", "found", "clones"])
    parser.add_argument("--seed", type=int, default=0)
    parser.add_argument("--every", type=int, default=1, help="take every nth item")
    parser.add_argument("--verbose", action="store_true", help="say why each is not served")
    arguments = parser.parse_args()
    for folder in arguments.folders:
        read = ravenspec.read_items(located(folder))
        items = [each for each in read if isinstance(each, MatrixItem)][:: arguments.every]
        bare = [replace(each, rules=()) for each in map(without_options, items) if each]
        for job in arguments.jobs:
            print(f"{folder}, {job}", flush=True)
            if job == "clones":
                clone = partial(ravenspec.clones_of, count=1, seed=arguments.seed)
                report_clones(served(items, lambda item, f=clone: f(item)[0], arguments.verbose))
            else:
                make = partial(distractors, seed=arguments.seed, is_keyed=job == "keyed")
                report_options(served(bare, make, arguments.verbose))


if __name__ == "__main__":
    main()
