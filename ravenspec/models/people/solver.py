"""The paper's Boltzmann choice, with each rule weakened by the limits that people work under."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import lru_cache, partial
from typing import Any, get_args

import numpy as np

from ravenspec.findings import did_you_mean
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.solution import Evidence, Solution
from ravenspec.models.forms import last_cell_refusal
from ravenspec.models.inducer import NO_RULE
from ravenspec.models.mekik_sun_dai.selector import Floats
from ravenspec.models.parameters import Parameter, Responder
from ravenspec.models.people.demands import Demands, Theory, demands_of
from ravenspec.models.sight import Sight
from ravenspec.perception.preprocessing import clean

# The defaults are the fit in studies/people/mars.spec.yaml. A limit at 0 is switched off.
PARAMETERS = (
    Parameter("sharpness", 1.79, 0.05, 20, "how far breaking one rule lowers an option's log odds"),
    Parameter("clutter", 0.47, 0, 5, "how fast rules weaken as the different figures multiply"),
    Parameter("load", 1, 0, 5, "how fast rules weaken as more of them must be held"),
    Parameter("correspondence", 0.35, 0, 3, "the cost of each look-alike figure in a cell"),
    Parameter("across", 0, 0, 5, "the cost of a rule that needs rows and columns together"),
    Parameter("measuring", 0.5, 0, 5, "the cost of a rule on amounts or places, not on names"),
    Parameter("resemblance", -0.06, -5, 5, "the pull of options like the cells beside the blank"),
    Parameter("lapse", 0.1, 0, 0.9, "the share of answers that use no rule"),
)

_LIMITS = ("clutter", "load", "correspondence", "across", "measuring")

# `sharpness` is stated for an item with this many different figures, and this many rules.
_USUAL_FIGURES = 10
_USUAL_RULES = 3


@dataclass(frozen=True)
class PeopleSolver:
    values: Mapping[str, float] = field(default_factory=dict)
    """In place of the parameters' defaults."""
    theory: Theory = "similarity"
    sight: Sight = field(default_factory=Sight)

    @classmethod
    def of(cls, options: Mapping[str, Any], sight: Sight) -> "PeopleSolver":
        """From a spec's `options`: any of the parameters, and `theory`."""
        values = dict(options)
        if (theory := values.pop("theory", "similarity")) not in get_args(Theory):
            raise INVALID_VALUE.error(
                f"the `theory` of `people` is {' or '.join(get_args(Theory))}"
            )
        known = {each.name: each for each in PARAMETERS}
        for name, value in values.items():
            if name not in known:
                fix = did_you_mean(name, known) or f"it takes theory, {', '.join(known)}"
                raise INVALID_VALUE.error(f"the model `people` has no option `{name}`", fix=fix)
            low, high = known[name].low, known[name].high
            if type(value) not in (int, float) or not low <= value <= high:
                raise INVALID_VALUE.error(f"`{name}` is a number from {low:g} to {high:g}")
        return cls(values, theory, sight)

    @property
    def parameters(self) -> Sequence[Parameter]:
        return [
            Parameter(p.name, self.values.get(p.name, p.default), p.low, p.high, p.meaning)
            for p in PARAMETERS
        ]

    def refusal(self, puzzle: Puzzle) -> str | None:
        return last_cell_refusal(puzzle)

    def prepare(self, puzzles: Sequence[Puzzle]) -> Responder:
        return partial(_responses, [_Item(self._demands(puzzle)) for puzzle in puzzles])

    def _demands(self, puzzle: Puzzle) -> Demands:
        # A spec that compares several theories would otherwise see each item once for each.
        known = {} if self.sight.weights else _known_demands(puzzle.digest())
        if self.theory not in known:
            known[self.theory] = demands_of(self.sight.see(puzzle), self.theory)
        return known[self.theory]

    def solve(self, puzzles: Sequence[Puzzle]) -> list[Solution]:
        values = {each.name: each.default for each in self.parameters}
        return [self._explained(puzzle, values) for puzzle in puzzles]

    def _explained(self, puzzle: Puzzle, values: Mapping[str, float]) -> Solution:
        seen = self.sight.see(puzzle)
        demands = demands_of(seen, self.theory)
        item = _Item(demands)
        (response,) = _responses([item], values)
        evidence = (
            Evidence(test.name, test.axis, tuple((weight * misfits).tolist()))
            for test, weight, misfits in zip(
                demands.tests, item.weights(values), item.misfits, strict=True
            )
        )
        caveat = None if demands.tests else f"{NO_RULE.partition(',')[0]}, so this is no prediction"
        return Solution(
            response.probabilities,
            tuple(evidence),
            demands.rules,
            seen.sight,
            caveat,
            response.cost,
        )


@lru_cache(maxsize=4096)
def _known_demands(content: str) -> dict[Theory, Demands]:
    return {}


def predicted_difficulty(item: MatrixItem) -> float:
    """The share of people whom the model expects to get a keyed item wrong."""
    if reason := PeopleSolver().refusal(item.puzzle):
        raise ValueError(f"the model of people cannot take `{item.name}`: {reason}")
    if item.answer is None:
        raise ValueError(f"`{item.name}` has no answer, so it has no difficulty")
    (solution,) = PeopleSolver().solve([clean(item.puzzle)])
    return 1 - solution.expected_accuracy(item.answer)


class _Item:
    """An item's demands as arrays, since a fit asks for its probabilities thousands of times."""

    def __init__(self, demands: Demands) -> None:
        self.resemblances = np.array(demands.resemblances)
        self.misfits = np.array([t.misfits for t in demands.tests]).reshape(
            -1, len(self.resemblances)
        )
        clutter = np.log(demands.figures / _USUAL_FIGURES)
        load = np.log(max(1, len(demands.rules)) / _USUAL_RULES)
        burdens = [
            (clutter, load, demands.look_alikes, t.across, t.measured) for t in demands.tests
        ]
        self.burdens = np.array(burdens, dtype=float).reshape(-1, len(_LIMITS))
        self.cost = float(demands.figures + len(demands.rules))

    def weights(self, values: Mapping[str, float]) -> Floats:
        limits = np.array([values[name] for name in _LIMITS])
        weights: Floats = values["sharpness"] * np.exp(-self.burdens @ limits)
        return weights

    def probabilities(self, values: Mapping[str, float]) -> Floats:
        divergences = self.weights(values) @ self.misfits
        guess = np.exp(values["resemblance"] * self.resemblances)
        reasoned = guess * np.exp(divergences.min() - divergences)
        lapse = values["lapse"]
        mixed: Floats = (1 - lapse) * reasoned / reasoned.sum() + lapse * guess / guess.sum()
        return mixed


def _responses(items: Sequence[_Item], values: Mapping[str, float]) -> list[Solution]:
    return [Solution(tuple(item.probabilities(values).tolist()), cost=item.cost) for item in items]
