"""The best union of kernels, by integer programming.

A mapping's score is linear in its hypotheses. A hypothesis needs its arguments and its predicate
pair, one that is no kernel needs a parent, and each item is used once.
"""

import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import inf

from ravenspec.analogy.sme.hypotheses import HypothesisGraph, Pairs
from ravenspec.analogy.sme.kernels import find_kernels
from ravenspec.analogy.sme.nodes import Item

# The solver works in floating point, and cannot vouch for values further apart than this.
MAX_VALUE_RANGE = 1e11
_TIE = 1e-4


@dataclass(frozen=True, slots=True)
class Proof:
    """What an exact match established."""

    finished: bool
    """Whether the best mapping is proven best. If not, it is the best found in the time."""
    greedy_score: float
    shortfall: float
    """How far greedy merge fell below the best mapping, as a share of the latter."""
    upper_bound: float
    """No mapping scores more than this."""


def best_unions(graph: HypothesisGraph, floor: float) -> tuple[list[Pairs], bool, float]:
    """The best mapping and those tied with it, whether that is proven, and a bound on the score.

    `floor` is the score of a mapping that is already known.
    """
    # What each hypothesis adds to the score of any mapping that holds it.
    gains = graph.gains(range(len(graph)))
    values = list(filter(None, gains))
    if not values:
        return [], True, 0.0
    unit = max(min(values), max(values) / MAX_VALUE_RANGE)
    program = _Program(graph, gains, unit)
    found: list[Pairs] = []
    chosen, finished, bound = program.solve()
    best = max(floor, graph.score(chosen))
    # The gain of a hypothesis with options that are discounted is only a bound.
    is_tight = best >= (1 - 1e-9) * sum(gains[each] for each in chosen)
    while chosen:
        found.append((*chosen, *graph.required))
        if not finished or len(found) == max(2, graph.parameters.max_mappings):
            break
        program.seek_another(chosen, best)
        chosen, _, _ = program.solve()
    return found, finished and is_tight and unit == min(values), bound


class _Program:
    """One binary variable for each hypothesis."""

    def __init__(self, graph: HypothesisGraph, gains: list[float], unit: float) -> None:
        import highspy

        self.unit = unit
        self.deadline = time.monotonic() + graph.parameters.time_limit
        self.optimal = highspy.HighsModelStatus.kOptimal
        self.solver = highspy.Highs()
        self.solver.setOptionValue("output_flag", False)
        self.solver.setOptionValue("mip_rel_gap", 0.0)
        count = len(graph)
        numbers = list(range(count))
        self.costs = [gain / unit for gain in gains]
        self.solver.addVars(count, [0.0] * count, [1.0] * count)
        self.solver.changeColsCost(count, numbers, self.costs)
        self.solver.changeColsIntegrality(count, numbers, [highspy.HighsVarType.kInteger] * count)
        self.solver.changeObjectiveSense(highspy.ObjSense.kMaximize)
        self._constrain(graph)

    def _constrain(self, graph: HypothesisGraph) -> None:
        users: dict[Item, list[int]] = defaultdict(list)
        parents: dict[int, list[int]] = defaultdict(list)
        # Parents with an item in common exclude one another, so together they can need a part
        # only once. Saying so tightens the relaxation a great deal.
        needing: dict[tuple[int, Item], list[int]] = defaultdict(list)
        for each, (base, target) in enumerate(zip(graph.bases, graph.targets, strict=True)):
            users[base].append(each)
            users[target].append(each)
            for part in dict.fromkeys(graph.parts[each]):
                parents[part].append(each)
                needing[part, base].append(each)
                needing[part, target].append(each)
            for row in graph.options.get(each, ()):
                self._at_most([each], row)
                for option in row:
                    parents[option].append(each)
        for rivals in users.values():
            if len(rivals) > 1:
                self._at_most(rivals, (), 1)
        for part, *rivals in dict.fromkeys((key[0], *rivals) for key, rivals in needing.items()):
            self._at_most(rivals, [part])
        kernels = set().union(*find_kernels(graph).values())
        for each in range(len(graph)):
            if each not in kernels:
                self._at_most([each], parents[each])

    def _at_most(self, these: Iterable[int], those: Iterable[int], more: int = 0) -> None:
        """As many of `these` are chosen as of `those`, and `more`, at most."""
        row = dict.fromkeys(these, 1.0) | dict.fromkeys(those, -1.0)
        self.solver.addRow(-inf, more, len(row), list(row), list(row.values()))

    def seek_another(self, chosen: list[int], score: float) -> None:
        """Rules out a mapping, and all that score less."""
        scoring = [each for each in chosen if self.costs[each]]
        self._at_most(scoring, (), len(scoring) - 1)
        count = len(self.costs)
        self.solver.addRow(score / self.unit - _TIE, inf, count, list(range(count)), self.costs)

    def solve(self) -> tuple[list[int], bool, float]:
        self.solver.setOptionValue("time_limit", max(0.0, self.deadline - time.monotonic()))
        self.solver.run()
        solution = self.solver.getSolution()
        taken = solution.col_value if solution.value_valid else ()
        chosen = [each for each, share in enumerate(taken) if share > 0.5]
        finished = self.solver.getModelStatus() == self.optimal
        return chosen, finished, self.solver.getInfo().mip_dual_bound * self.unit
