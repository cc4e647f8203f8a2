"""The match hypotheses of one comparison, and the limit on their number."""

from collections.abc import Collection, Iterable, Sequence
from math import fsum

from ravenspec.analogy.logic.terms import excerpt
from ravenspec.analogy.parameters import MatchParameters
from ravenspec.analogy.sme.description import Description
from ravenspec.analogy.sme.filters import MatchFilters
from ravenspec.analogy.sme.nodes import Item
from ravenspec.analogy.sme.scores import tidy
from ravenspec.findings import Finding
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import logic as codes

# Large hypotheses and kernels cost more time and memory, so they count for more against the limit.
PARTS_PER_HYPOTHESIS = 32

Pairs = tuple[int, ...]
"""Match hypotheses, by number."""
Options = Sequence[Pairs]
"""For each argument of an expression, the hypotheses that could pair it."""


class HypothesisGraph:
    """The complete and consistent hypotheses, numbered so that arguments precede their parents.

    A hypothesis is that a base item corresponds to a target item. It is a number, which indexes
    the lists here: an object for each would take most of the time of a large match.
    """

    def __init__(self, base: Description, target: Description, parameters: MatchParameters) -> None:
        self.base, self.target, self.parameters = base, target, parameters
        self.filters = MatchFilters(base, target, parameters)
        self.bases: list[Item] = []
        self.targets: list[Item] = []
        self.starts: list[float] = []
        self.discounts: dict[int, float] = {}
        """For those made by minimal ascension, the share that they take of what trickles down."""
        self.parts: list[Pairs] = []
        """What each needs: its argument pairs, and its predicate pair if that can have a rival."""
        self.structures: list[Pairs] = []
        """Each one's descendants, and itself."""
        self.options: dict[int, Options] = {}
        """In place of parts, for those with too many ways to pair to list each as a rival."""
        self.witnesses: dict[Pairs, Pairs | None] = {}
        """For structures that hold such a one, a consistent choice; see `alignments.settled`."""
        self.by_base: dict[Item, list[int]] = {}
        """The hypotheses of each base expression that has any."""
        self.cut_short: list[tuple[Item, Item]] = []
        """The pairs left out because the search for a pairing of their arguments was given up."""
        self.required: Pairs = ()
        self._room = parameters.max_hypotheses

    def __len__(self) -> int:
        return len(self.bases)

    def is_one_to_one(self, pairs: Collection[int]) -> bool:
        """SME's one-to-one constraint: no two of these distinct hypotheses share an item."""
        bases, targets = {self.bases[n] for n in pairs}, {self.targets[n] for n in pairs}
        return len(bases) == len(targets) == len(pairs)

    def score(self, pairs: Iterable[int]) -> float:
        """The structural evaluation of a mapping."""
        return tidy(fsum(self.gains(sorted(pairs))))

    def gains(self, pairs: Sequence[int]) -> list[float]:
        """What each of these, in rising order, adds to a mapping once it has trickled down.

        Where several of them are options for one argument, the best is counted.
        """
        if not self.discounts:
            return [self.starts[n] * self.bases[n].weight for n in pairs]
        gains, taken = [], dict[int, float]()
        for n in pairs:
            rows = (*((part,) for part in {*self.parts[n]}), *self.options.get(n, ()))
            below = fsum(max(taken.get(each, 0) for each in row) for row in dict.fromkeys(rows))
            weight = 1 + self.parameters.trickle_down * below
            gains.append(self.starts[n] * weight)
            if self.bases[n].kind != "predicate":
                taken[n] = self.discounts.get(n, 1) * weight
        return gains

    @property
    def warnings(self) -> list[Finding]:
        findings = list(self.filters.warnings)
        for base, target in self.cut_short[:1]:
            message = (
                f"the search for a way to pair `{excerpt(base.term)}` with "
                f"`{excerpt(target.term)}` was given up, so the score may be too low"
            )
            findings.append(codes.SEARCH_CUT_SHORT.finding(message))
        return findings

    def charge(self, hypotheses: int) -> None:
        """Counts work against the limit, as so many hypotheses."""
        self._room -= hypotheses
        if len(self.bases) > self._room:
            self.expect(0)

    def expect(self, more: int) -> None:
        """Refuses the match if there is no room for so many more."""
        if len(self.bases) + more > self._room:
            raise file_codes.LIMIT_EXCEEDED.error(
                f"matching `{self.base.case.name}` with `{self.target.case.name}` is past the "
                f"limit of {self.parameters.max_hypotheses:,} match hypotheses, "
                "where large ones count as several",
                fix="use smaller cases, or declare their commonest predicates ubiquitous",
            )
