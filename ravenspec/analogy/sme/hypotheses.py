"""Match hypotheses: every way in which a base expression can correspond to a target one."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache, partial

from ravenspec.analogy.parameters import MatchParameters
from ravenspec.analogy.sme.alignments import GIVEN_UP, Hypothesis, Options, settled, union
from ravenspec.analogy.sme.description import Description
from ravenspec.analogy.sme.filters import MatchFilters
from ravenspec.analogy.sme.nodes import Item
from ravenspec.findings import Finding
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import logic as codes
from ravenspec.logic.terms import excerpt

MAX_RIVALS = 24
# Large hypotheses and kernels cost more time and memory, so they count for more against the limit.
PARTS_PER_HYPOTHESIS = 32

Shape = tuple[str, int]


class HypothesisGraph:
    """The complete and consistent hypotheses, numbered so that arguments precede their parents."""

    def __init__(self, base: Description, target: Description, parameters: MatchParameters) -> None:
        self.base, self.target, self.parameters = base, target, parameters
        self.filters = MatchFilters(base, target, parameters)
        self.hypotheses: list[Hypothesis] = []
        self.cut_short: list[Hypothesis] = []
        """Those left out because the search for a pairing of their arguments was given up."""
        self._paired: dict[Item, dict[Item, Sequence[Hypothesis]]] = defaultdict(dict)
        self._room = parameters.max_hypotheses
        self._ancestor = cache(
            partial(base.vocabulary.common_ancestor, most=parameters.ascension_depth)
        )
        partners = self._partners()
        for expression in base.expressions:
            for partner in partners.get((expression.key, len(expression.arguments)), ()):
                self.pair(expression, partner)
        self.required = union(self.pair(*pair)[0] for pair in self.filters.required)

    def pair(self, base: Item, target: Item) -> Sequence[Hypothesis]:
        """The rival hypotheses for two items; none if they cannot correspond."""
        paired = self._paired[base]
        rivals = paired.get(target)
        if rivals is None:
            self._room -= 1
            if self._room < 0:
                self._refuse()
            if self.filters.active and not self.filters.allow(base, target):
                rivals = ()
            elif base.predicate and target.predicate:
                rivals = self._pair_expressions(base, target)
            else:
                rivals = self._add(base, target, 0.0, ()) if base.kind == target.kind else ()
            paired[target] = rivals
        return rivals

    @property
    def warnings(self) -> list[Finding]:
        findings = list(self.filters.warnings)
        for each in self.cut_short[:1]:
            message = (
                f"the search for a way to pair `{excerpt(each.base.term)}` with "
                f"`{excerpt(each.target.term)}` was given up, so the score may be too low"
            )
            findings.append(codes.SEARCH_CUT_SHORT.finding(message))
        return findings

    def charge(self, hypotheses: int) -> None:
        """Counts coming work against the limit, as so many hypotheses."""
        self._room -= hypotheses
        if self._room < 0:
            self._refuse()

    def _partners(self) -> dict[Shape, list[Item]]:
        """The target's expressions, under each predicate and arity that pairs with them unaided."""
        partners: dict[Shape, list[Item]] = defaultdict(list)
        for item in self.target.expressions:
            if not item.ubiquitous:
                partners[item.key, len(item.arguments)].append(item)
        shapes = [(item.key, len(item.arguments)) for item in self.base.expressions]
        if sum([len(partners.get(shape, ())) for shape in shapes]) > self._room:
            self._refuse()
        return partners

    def _pair_expressions(self, base: Item, target: Item) -> Sequence[Hypothesis]:
        if len(base.arguments) != len(target.arguments):
            return ()
        start = self._start(base, target)
        if start is None:
            return ()
        start *= self.parameters.probability_factor(base.probability, target.probability)
        if base.commutative or target.commutative:
            options = self._options_in_any_order(base, target)
        else:
            options = []
            for position, argument in enumerate(base.arguments):
                options.append(self.pair(argument, target.arguments[position]))
        parts: list[Hypothesis] = []
        # Any other predicate pairs only with itself, so that pair could never be in conflict.
        if base.kind == "function" or self.parameters.minimal_ascension:
            options.append(
                self.pair(self.base.predicate_of(base), self.target.predicate_of(target))
            )
        for row in options:
            if not row:
                return ()
            parts += row
        if len(parts) == len(options):
            return self._add(base, target, start, parts)
        return self._add_rivals(base, target, start, options)

    def _start(self, base: Item, target: Item) -> float | None:
        """The starting score of two expressions, if their predicates can correspond."""
        given = self.parameters
        if base.key == target.key:
            return given.same_predicate
        if given.minimal_ascension and (ancestor := self._ancestor(base.key, target.key)):
            return given.same_predicate * given.ascension_decay ** ancestor[0]
        if base.kind == target.kind == "function" and not given.identical_functions:
            return given.different_predicate
        return None

    def _options_in_any_order(self, base: Item, target: Item) -> list[Sequence[Hypothesis]]:
        if len(base.distinct_arguments) != len(target.distinct_arguments):
            return [()]
        return [
            [option for other in target.distinct_arguments for option in self.pair(one, other)]
            for one in base.distinct_arguments
        ]

    def _add_rivals(
        self, base: Item, target: Item, start: float, options: Options
    ) -> Sequence[Hypothesis]:
        """One for each way to choose among the options; or, if there are many, one for all."""
        choices: list[tuple[Hypothesis, ...]] = [()]
        for row in options:
            choices = [
                (*chosen, option)
                for chosen in choices
                for option in row
                if not chosen or all(map(option.agrees_with, chosen))
            ]
            if len(choices) > MAX_RIVALS:
                rows = tuple(tuple(sorted(row, key=lambda each: -each.start)) for row in options)
                return self._add(base, target, start, (), rows)
        self.charge(max(0, len(choices) - 1))
        return [rival for parts in choices for rival in self._add(base, target, start, parts)]

    def _add(
        self,
        base: Item,
        target: Item,
        start: float,
        parts: Sequence[Hypothesis],
        options: Options = (),
    ) -> Sequence[Hypothesis]:
        """The hypothesis, unless its descendants exclude one another."""
        hypothesis = Hypothesis(len(self.hypotheses), base, target, start, parts)
        if options:
            hypothesis.options = hypothesis.undecided = options
        size = len(hypothesis.pairs)
        if hypothesis.items.bit_count() != 2 * size:
            return ()
        if hypothesis.undecided and not self._can_settle(hypothesis):
            return ()
        self.hypotheses.append(hypothesis)
        self._room -= size // PARTS_PER_HYPOTHESIS
        return (hypothesis,)

    def _can_settle(self, hypothesis: Hypothesis) -> bool:
        rows = hypothesis.undecided
        self.charge(len(rows) * sum(map(len, rows)) // PARTS_PER_HYPOTHESIS)
        witness = settled(hypothesis)
        if hypothesis.witness is GIVEN_UP:
            self.cut_short.append(hypothesis)
        return witness is not None

    def _refuse(self) -> None:
        raise file_codes.LIMIT_EXCEEDED.error(
            f"matching `{self.base.case.name}` with `{self.target.case.name}` is past the limit "
            f"of {self.parameters.max_hypotheses:,} match hypotheses, "
            "where large ones count as several",
            fix="use smaller cases, or declare their commonest predicates ubiquitous",
        )
