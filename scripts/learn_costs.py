"""Learns costs from our own items alone: python scripts/learn_costs.py

It starts with the rules alike, the paths alike and the primitives alike, each kind with the total
probability that it has now. It then solves generated and bundled items without their keys, and
refits the costs to what it found. It prints a catalogue, for benchmarks/induction.py --catalogue.
"""

import math
import runpy
from collections.abc import Mapping
from pathlib import Path
from statistics import fmean

import ravenspec
from ravenspec.authoring.learning import library_from
from ravenspec.files.yaml_text import format_yaml
from ravenspec.induction.learning import Library
from ravenspec.induction.programs import PRIMITIVES
from ravenspec.items.puzzle import Puzzle
from ravenspec.rules.catalogue import Catalogue, standard, whole_catalogue
from ravenspec.rules.sequences import PATHS

ROOT = Path(__file__).parents[1]
# The benchmarks draw their items from the seeds 0 to 2.
SEED = 3
ROUNDS = 2
PRIOR_USES = 60


def own_puzzles() -> list[Puzzle]:
    unusual = runpy.run_path(str(ROOT / "benchmarks/unusual_items.py"))["unusual_items"]
    items = [
        *(i for f in ("sandia", "raven") for i in ravenspec.generate_items(40, SEED, family=f)),
        *map(ravenspec.load_item, sorted(ROOT.glob("stimuli/bundled-test/*/*.yaml"))),
        *unusual(2, SEED),
    ]
    return [item.puzzle.as_declared() or item.puzzle for item in items]


def alike(costs: Mapping[str, float]) -> dict[str, float]:
    return dict.fromkeys(costs, round(-math.log(fmean(math.exp(-c) for c in costs.values())), 1))


def with_costs(
    base: Catalogue, rules: Mapping[str, float], costs: Mapping[str, float]
) -> Catalogue:
    entries = {n: base.rules[n].entry.model_copy(update={"cost": c}) for n, c in rules.items()}
    changes = {"rules": base.entry.rules | entries, "costs": base.costs | dict(costs)}
    return whole_catalogue(base.entry.model_copy(update=changes))


def learned() -> Catalogue:
    usual, puzzles = standard(), own_puzzles()
    rules = alike({rule.name: rule.entry.cost for rule in usual.inferred if rule.fixes})
    costs: dict[str, float] = {}
    for names in (PATHS, [each.name for each in PRIMITIVES]):
        costs |= alike({name: usual.costs[name] for name in names if name in usual.costs})
    current = start = with_costs(usual, rules, costs)
    for _ in range(ROUNDS):
        found = library_from(puzzles, start, current, Library({}, {}, {}, {}), 1, PRIOR_USES, 0)
        current = with_costs(start, {n: e.cost for n, e in found.refitted.items()}, found.costs)
    return current


def main() -> None:
    catalogue = learned()
    rules = {r.name: r.entry.model_dump(exclude_defaults=True) for r in catalogue.inferred}
    print(format_yaml({"format": "catalogue/1", "rules": rules, "costs": catalogue.costs}), end="")


if __name__ == "__main__":
    main()
