"""The best union of kernels, by integer programming.

A mapping's score is linear in its hypotheses. A hypothesis needs its arguments and its predicate
pair, one that is no kernel needs a parent, and each item is used once.
"""

import time
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from math import fsum, inf

from ravenspec.analogy.sme.alignments import Alignment, Hypothesis, union
from ravenspec.analogy.sme.hypotheses import HypothesisGraph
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


def best_unions(graph: HypothesisGraph, floor: float) -> tuple[list[Alignment], bool, float]:
    """The best mapping and those tied with it, whether that is proven, and a bound on the score.

    `floor` is the score of a mapping that is already known.
    """
    values = [hypothesis.value for hypothesis in graph.hypotheses if hypothesis.value]
    if not values:
        return [], True, 0.0
    unit = max(min(values), max(values) / MAX_VALUE_RANGE)
    program = _Program(graph, unit)
    found: list[Alignment] = []
    chosen, finished, bound = program.solve()
    best = max(floor, fsum(hypothesis.value for hypothesis in chosen))
    while chosen:
        found.append(union(chosen) | graph.required)
        if not finished or len(found) == max(2, graph.parameters.max_mappings):
            break
        program.seek_another(chosen, best)
        chosen, _, _ = program.solve()
    return found, finished and unit == min(values), bound


class _Program:
    """One binary variable for each hypothesis."""

    def __init__(self, graph: HypothesisGraph, unit: float) -> None:
        import highspy

        self.hypotheses, self.unit = graph.hypotheses, unit
        self.deadline = time.monotonic() + graph.parameters.time_limit
        self.optimal = highspy.HighsModelStatus.kOptimal
        self.solver = highspy.Highs()
        self.solver.setOptionValue("output_flag", False)
        self.solver.setOptionValue("mip_rel_gap", 0.0)
        count = len(self.hypotheses)
        numbers = list(range(count))
        self.costs = [hypothesis.value / unit for hypothesis in self.hypotheses]
        self.solver.addVars(count, [0.0] * count, [1.0] * count)
        self.solver.changeColsCost(count, numbers, self.costs)
        self.solver.changeColsIntegrality(count, numbers, [highspy.HighsVarType.kInteger] * count)
        self.solver.changeObjectiveSense(highspy.ObjSense.kMaximize)
        self._constrain(graph)

    def _constrain(self, graph: HypothesisGraph) -> None:
        users: dict[Item, list[Hypothesis]] = defaultdict(list)
        parents: dict[Hypothesis, list[Hypothesis]] = defaultdict(list)
        # Parents with an item in common exclude one another, so together they can need a part
        # only once. Saying so tightens the relaxation a great deal.
        needing: dict[tuple[Hypothesis, Item], list[Hypothesis]] = defaultdict(list)
        for each in self.hypotheses:
            users[each.base].append(each)
            users[each.target].append(each)
            for part in dict.fromkeys(each.parts):
                parents[part].append(each)
                needing[part, each.base].append(each)
                needing[part, each.target].append(each)
            for row in each.options:
                self._at_most([each], row)
                for option in row:
                    parents[option].append(each)
        for rivals in users.values():
            if len(rivals) > 1:
                self._at_most(rivals, (), 1)
        for part, *rivals in dict.fromkeys((key[0], *rivals) for key, rivals in needing.items()):
            self._at_most(rivals, [part])
        kernels = set(find_kernels(graph))
        for each in self.hypotheses:
            if each not in kernels:
                self._at_most([each], parents[each])

    def _at_most(
        self, these: Iterable[Hypothesis], those: Iterable[Hypothesis], more: int = 0
    ) -> None:
        """As many of `these` are chosen as of `those`, and `more`, at most."""
        row = {each.number: 1.0 for each in these} | {each.number: -1.0 for each in those}
        self.solver.addRow(-inf, more, len(row), list(row), list(row.values()))

    def seek_another(self, chosen: list[Hypothesis], score: float) -> None:
        """Rules out a mapping, and all that score less."""
        scoring = [each for each in chosen if each.value]
        self._at_most(scoring, (), len(scoring) - 1)
        count = len(self.costs)
        self.solver.addRow(score / self.unit - _TIE, inf, count, list(range(count)), self.costs)

    def solve(self) -> tuple[list[Hypothesis], bool, float]:
        self.solver.setOptionValue("time_limit", max(0.0, self.deadline - time.monotonic()))
        self.solver.run()
        solution = self.solver.getSolution()
        taken = solution.col_value if solution.value_valid else ()
        chosen = [each for each, share in zip(self.hypotheses, taken, strict=False) if share > 0.5]
        finished = self.solver.getModelStatus() == self.optimal
        return chosen, finished, self.solver.getInfo().mip_dual_bound * self.unit
