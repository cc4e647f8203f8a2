"""How well rules are induced from figures and text: python benchmarks/induction.py [SET...]

The published sets are those under RAVENSPEC_REFERENCE_DATA. A third of each was held out while the
inducer was designed, and is run only with --held-out, which also draws our own items from another
seed. No declared rule is given to the inducer. Time is CPU time, after the first item.
"""

import argparse
import os
import re
import resource
import sys
import time
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from importlib.resources import files
from pathlib import Path
from statistics import fmean, median
from typing import NamedTuple

from held_out import SETS, held_out
from text_items import KINDS, random_text, text_items
from unusual_items import random_items, unusual_items

import ravenspec
from ravenspec.items.free_responses import matches_key
from ravenspec.items.inducing import with_catalogue
from ravenspec.items.item import MatrixItem
from ravenspec.items.rule_check import SURE, check_rules
from ravenspec.items.variants import variant_of, without_options
from ravenspec.models.inducer import InducerSolver
from ravenspec.rules.catalogue import Catalogue, load_catalogue

NAMES = (
    *("omib-options", "omib", "classic", "unusual", "new-classic", "new-unusual"),
    *("bundled", "generated", "ours", "random"),
)
TEXT = (
    *(f"digits{each}" for each in ("", "-typed", "-symbols", "-transpose", "-blank")),
    *(f"letters-{each}" for each in (0, 1, 2, "alphabet")),
    *(f"text-{each}" for each in (*KINDS, "random")),
)
NEW_ITEMS = Path(__file__).parents[1] / "studies/new-items"
_LOGIC = re.compile("AND|OR|union")


class Outcome(NamedTuple):
    name: str
    right: float
    confidence: float
    seconds: float
    verdict: str
    caught: float | None
    """The share of the other options that would be faulted as keys."""


def published(name: str, is_held_out: bool) -> list[MatrixItem]:
    folder, by = SETS[name]
    paths = sorted((Path(os.environ["RAVENSPEC_REFERENCE_DATA"]) / folder).iterdir())
    items = [ravenspec.load_item(path) for path in paths if path.suffix in (".json", ".yaml")]
    third = held_out({item.name: item.tags for item in items}, by)
    return [item for item in items if (item.name in third) == is_held_out]


def items_of(name: str, is_held_out: bool, scale: float) -> Iterable[MatrixItem]:
    seed = int(is_held_out)
    if name in TEXT:
        return text_of(name, is_held_out, scale)
    if name in SETS:
        return published(name, is_held_out)
    if name in ("classic", "unusual"):
        return [i for i in published("original", is_held_out) if i.tags["kind"] == name]
    if name.startswith("new-"):
        paths = NEW_ITEMS.glob("items/*.yaml" if is_held_out else "development/*/*.yaml")
        items = map(ravenspec.load_item, sorted(paths))
        return [item for item in items if f"new-{item.tags['kind']}" == name]
    if name == "bundled":
        folder = Path(str(files("ravenspec.stimuli"))) / "bundled-test"
        return map(ravenspec.load_item, sorted(folder.glob("*/*.yaml")))
    if name == "generated":
        count = round(100 * scale)
        families = (ravenspec.generate_items(count, seed, family=f) for f in ("sandia", "raven"))
        return (item for family in families for item in family)
    if name == "ours":
        return unusual_items(max(1, round(4 * scale)), seed)
    return random_items(round(500 * scale), seed)


def text_of(name: str, is_held_out: bool, scale: float) -> Iterable[MatrixItem]:
    source, _, variant = name.partition("-")
    if name == "text-random":
        return random_text(round(500 * scale), int(is_held_out))
    for form in (form for form in KINDS if form == variant):
        return text_items(form, max(1, round(6 * scale)), int(is_held_out))
    items = published("digit-matrices" if source == "digits" else "letter-strings", is_held_out)
    if variant.isdigit():
        return [item for item in items if str(item.tags["generalisations"]) == variant]
    if variant == "typed":
        # Its authors, too, take the answer to a problem of logic in any order.
        free = filter(None, map(without_options, items))
        return [replace(i, ordered=not _LOGIC.search(str(i.tags["type"]))) for i in free]
    # An item that a variant leaves as it was is left out.
    return filter(None, (variant_of(item, variant or "original") for item in items))


def outcome(item: MatrixItem, catalogue: Catalogue | None = None) -> Outcome:
    puzzle, start = with_catalogue(item.puzzle, catalogue), time.process_time()
    if item.answer_cell is not None:
        (solution,) = InducerSolver().solve([puzzle])
        seconds, (cell, confidence) = time.process_time() - start, solution.completions[0]
        check = check_rules(replace(puzzle, options=(item.answer_cell,)))
        verdict = check.verdict(1).kind
        return Outcome(item.name, matches_key(item, cell), confidence, seconds, verdict, None)
    check = check_rules(puzzle)
    seconds, solution = time.process_time() - start, ravenspec.Solution(check.probabilities)
    others = set(range(1, len(puzzle.options) + 1)) - {item.answer}
    return Outcome(
        item.name,
        solution.top_choice_accuracy(item.answer),
        max(check.probabilities),
        seconds,
        check.verdict(item.answer).kind,
        len(others & check.wrong) / len(others),
    )


def row(name: str, outcomes: Sequence[Outcome]) -> list[object]:
    sure = [each.right for each in outcomes if each.confidence > SURE]
    caught = [each.caught for each in outcomes if each.caught is not None]
    times = [1000 * each.seconds for each in outcomes[1:] or outcomes]
    return [
        name,
        len(outcomes),
        f"{sum(each.right for each in outcomes):.1f}",
        f"{sum(sure):.0f} of {len(sure)}",
        *(sum(each.verdict == kind for each in outcomes) for kind in ("upheld", "faulted")),
        f"{fmean(caught):.1%}" if caught else "",
        *(f"{measure(times):.0f}" for measure in (median, fmean, max)),
    ]


def lines(arguments: argparse.Namespace) -> Iterator[Sequence[object]]:
    header = ["set", "items", "right", "right when over 90%", "upheld", "faulted"]
    header += ["wrong keys caught", "median ms", "mean ms", "most ms"]
    yield from (header, ["---"] * len(header))
    for name in arguments.sets or NAMES + TEXT:
        items = items_of(name, arguments.held_out, arguments.scale)
        outcomes = [outcome(item, arguments.catalogue) for item in items]
        yield row(name, outcomes)
        for each in outcomes if arguments.misses else ():
            is_missed = each.verdict == "faulted" or each.right < 1
            if (
                each.verdict != "unjudged" or each.confidence > SURE
                if name.endswith("random")
                else is_missed
            ):
                print(f"  {each.name}: {each.confidence:.2f}, {each.verdict}", file=sys.stderr)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("sets", nargs="*", metavar="SET", help=", ".join(NAMES + TEXT))
    parser.add_argument("--held-out", action="store_true", help="run the held-out thirds")
    parser.add_argument("--scale", type=float, default=1, help="times as many of our own items")
    parser.add_argument("--catalogue", type=load_catalogue, help="other rules and costs to try")
    parser.add_argument("--misses", action="store_true", help="name the items that go wrong")
    arguments = parser.parse_args()
    if unknown := set(arguments.sets) - {*NAMES, *TEXT}:
        parser.error(f"there is no set called {min(unknown)}")
    for line in lines(arguments):
        print("| " + " | ".join(map(str, line)) + " |", flush=True)
    print(f"\npeak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
