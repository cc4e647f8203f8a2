"""People's answers: an item's demands, set against their ability, say how firmly its rules hold."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import Any

import numpy as np

from ravenspec.findings import did_you_mean
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.items.free_responses import marked
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.solution import Evidence, Solution
from ravenspec.models.accuracy import scores
from ravenspec.models.forms import blank_refusal
from ravenspec.models.mekik_sun_dai.selector import Floats
from ravenspec.models.parameters import Parameter, Responder
from ravenspec.models.people.demands import Demands, demands_of
from ravenspec.models.people.rules import HumanRule
from ravenspec.models.perceiving import Perception
from ravenspec.models.versions import reject_dropped
from ravenspec.perception.preprocessing import clean

# The defaults are the fit in studies/people/all-tests.spec.yaml, with the ability of MaRs-IB's
# sample. A limit at 0 is switched off.
PARAMETERS = (
    Parameter("search", 0.71, 0, 5, "the cost of each step of search for the hardest rule"),
    Parameter("across", 0.15, 0, 5, "the cost of each rule that needs rows and columns together"),
    Parameter("load", 0.46, 0, 5, "the cost of holding more rules at once"),
    Parameter("clutter", 0.45, 0, 5, "the cost of seeing more different figures"),
    Parameter("similarity", 0.05, 0, 2, "the cost of each look-alike figure in a cell"),
    Parameter("correspondence", 0.63, 0, 5, "the cost of elements that do not keep their places"),
    Parameter("salience", 0.88, 0, 5, "how many broken rules a wrong shape or fill counts for"),
    Parameter("repetition", 0.38, -5, 5, "the distrust of an option that copies a neighbour"),
    Parameter("ability", 2.86, -5, 15, "the log odds of applying a rule that costs nothing", True),
)

_LIMITS = ("search", "across", "load", "clutter", "similarity", "correspondence")


@dataclass(frozen=True)
class PeopleSolver:
    values: Mapping[str, float] = field(default_factory=dict)
    """In place of the parameters' defaults."""
    perception: Perception = field(default_factory=Perception)

    @classmethod
    def of(cls, options: Mapping[str, Any], perception: Perception) -> "PeopleSolver":
        """From a spec's `options`, which are any of the parameters."""
        reject_dropped("people", options)
        known = {each.name: each for each in PARAMETERS}
        for name, value in options.items():
            if name not in known:
                fix = did_you_mean(name, known) or f"it takes {', '.join(known)}"
                raise INVALID_VALUE.error(f"the model `people` has no option `{name}`", fix=fix)
            low, high = known[name].low, known[name].high
            if type(value) not in (int, float) or not low <= value <= high:
                raise INVALID_VALUE.error(f"`{name}` is a number from {low:g} to {high:g}")
        return cls(dict(options), perception)

    @property
    def parameters(self) -> Sequence[Parameter]:
        return [replace(p, default=self.values.get(p.name, p.default)) for p in PARAMETERS]

    def refusal(self, puzzle: Puzzle) -> str | None:
        found = self._found(puzzle)
        return found if isinstance(found, str) else None

    def prepare(self, puzzles: Sequence[Puzzle]) -> Responder:
        return _Items(list(map(self._demands, puzzles))).responses

    def solve(self, puzzles: Sequence[Puzzle]) -> list[Solution]:
        values = {each.name: each.default for each in self.parameters}
        return [_explained(self._demands(puzzle), values) for puzzle in puzzles]

    def _demands(self, puzzle: Puzzle) -> Demands:
        if isinstance(found := self._found(puzzle), str):
            raise ValueError(f"the model of people cannot take this item: {found}")
        return found

    def _found(self, puzzle: Puzzle) -> Demands | str:
        known = _known(puzzle.digest(), self.perception.digest)
        if not known:
            known.append(blank_refusal(puzzle) or demands_of(puzzle, self.perception))
        return known[0]


# It takes the rules to refuse an item as well as to answer it, and a spec may list the model often.
@lru_cache(maxsize=8192)
def _known(content: str, reader: str) -> list[Demands | str]:
    return []


def predicted_difficulty(item: MatrixItem) -> float:
    """The share of people whom the model expects to get a keyed item wrong.

    A `ValueError` says why there is no prediction, as where the item is only partly explained.
    """
    if not item.has_key:
        raise ValueError(f"`{item.name}` has no answer, so it has no difficulty")
    model, puzzle = PeopleSolver(), clean(item.puzzle)
    if reason := model.refusal(puzzle):
        raise ValueError(f"the model of people cannot take `{item.name}`: {reason}")
    scored = scores(marked(item, *model.solve([puzzle])), item.answer)
    return 1 - (scored.expected if scored else 0)


def _explained(demands: Demands, values: Mapping[str, float]) -> Solution:
    items = _Items([demands])
    (weight,) = items.weights(values).tolist()
    glance = tuple(values["salience"] * each for each in demands.stands_out)
    evidence = (
        Evidence(rule.name, rule.axis, tuple(weight * each for each in rule.misfits))
        for rule in (*demands.rules, HumanRule("the shapes and fills", "row", glance, False))
        if any(rule.misfits)
    )
    (response,) = items.responses(values)
    return replace(response, evidence=tuple(evidence), rules=demands.sentences, sight=demands.sight)


def _burdens(demands: Demands) -> tuple[float, ...]:
    """In the order of `_LIMITS`."""
    held, elements = demands.held, demands.elements
    return (
        max((rule.depth for rule in held), default=0),
        sum(rule.across for rule in held),
        math.log(max(1, len(held))),
        math.log(elements.different),
        elements.look_alikes,
        elements.displaced,
    )


class _Items:
    """Demands as padded arrays, since a fit asks for the responses thousands of times."""

    def __init__(self, demands: Sequence[Demands]) -> None:
        self.demands, self.burdens = demands, np.array(list(map(_burdens, demands)))
        self.costs = [float(each.elements.different + len(each.held)) for each in demands]
        options = max(1, *(len(each.repeats) for each in demands))
        self.broken, self.stands_out, self.repeats, self.padding = np.zeros(
            (4, len(demands), options)
        )
        for at, each in enumerate(demands):
            count = len(each.repeats)
            self.repeats[at, :count], self.padding[at, max(1, count) :] = each.repeats, np.inf
            self.stands_out[at, :count] = each.stands_out
            for rule in each.rules:
                self.broken[at, :count] += rule.misfits

    def log_odds(self, values: Mapping[str, float]) -> Floats:
        """For each item, that its rules are applied."""
        log_odds: Floats = values["ability"] - self.burdens @ [values[name] for name in _LIMITS]
        return log_odds

    def weights(self, values: Mapping[str, float]) -> Floats:
        """For each item, minus the log of the chance that a broken rule goes unnoticed."""
        weights: Floats = np.logaddexp(0, self.log_odds(values))
        return weights

    def responses(self, values: Mapping[str, float]) -> list[Solution]:
        faults = self.broken + values["salience"] * self.stands_out
        against = self.weights(values)[:, None] * faults
        against += values["repetition"] * self.repeats + self.padding
        odds = np.exp(against.min(axis=1, keepdims=True) - against)
        chosen = (odds / odds.sum(axis=1, keepdims=True)).tolist()
        built = np.exp(-np.logaddexp(0, -self.log_odds(values))).tolist()
        return [
            Solution(tuple(row[: len(each.repeats)]), cost=cost)
            if each.completion is None
            else Solution((), cost=cost, completions=((each.completion, share),))
            for each, row, share, cost in zip(self.demands, chosen, built, self.costs, strict=True)
        ]
