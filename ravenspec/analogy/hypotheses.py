"""Match hypotheses: every way in which a base expression can correspond to a target one."""

from collections import defaultdict
from collections.abc import Sequence

from ravenspec.analogy.alignments import NOTHING, Alignment, Hypothesis, Options, settled, union
from ravenspec.analogy.description import Description
from ravenspec.analogy.filters import Filters
from ravenspec.analogy.items import Item
from ravenspec.analogy.parameters import MatchParameters
from ravenspec.findings.codes import files as file_codes

MAX_RIVALS = 24
# A hypothesis keeps the set of its descendants, so large ones count for more against the limit.
DESCENDANTS_PER_HYPOTHESIS = 32

Shape = tuple[str, int]


class Network:
    """The complete and consistent hypotheses, numbered so that arguments precede their parents."""

    def __init__(self, base: Description, target: Description, parameters: MatchParameters) -> None:
        self.base, self.target, self.parameters = base, target, parameters
        self.filters = Filters(base, target, parameters)
        self.hypotheses: list[Hypothesis] = []
        self._paired: dict[tuple[Item, Item], Sequence[Hypothesis]] = {}
        self._room: float = parameters.max_hypotheses
        self._related = self._related_predicates() if parameters.minimal_ascension else {}
        partners = self._partners()
        for expression in base.expressions:
            for partner in partners.get((expression.key, len(expression.arguments)), ()):
                self.pair(expression, partner)
        self.required = union(self.pair(*pair)[0] for pair in self.filters.required)

    def pair(self, base: Item, target: Item) -> Sequence[Hypothesis]:
        """The rival hypotheses for two items; none if they cannot correspond."""
        rivals = self._paired.get((base, target))
        if rivals is None:
            rivals = self._paired[base, target] = self._hypothesise(base, target)
        return rivals

    def needs(self, hypothesis: Hypothesis) -> list[Hypothesis]:
        """Its predicate pair and its distinct argument pairs."""
        base, target = hypothesis.base.predicate, hypothesis.target.predicate
        predicates = self.pair(base, target) if base and target else ()
        return list(dict.fromkeys((*predicates, *hypothesis.arguments)))

    def _partners(self) -> dict[Shape, list[Item]]:
        """The target's expressions, under each predicate and arity that pairs with them unaided."""
        partners: dict[Shape, list[Item]] = defaultdict(list)
        for item in self.target.expressions:
            if not item.ubiquitous:
                for key in self._related.get(item.key, (item.key,)):
                    partners[key, len(item.arguments)].append(item)
        shapes = [(item.key, len(item.arguments)) for item in self.base.expressions]
        if sum([len(partners.get(shape, ())) for shape in shapes]) > self._room:
            self._refuse()
        return partners

    def _related_predicates(self) -> dict[str, set[str]]:
        """For each target predicate, the base predicates with a near ancestor in common."""

        def near(key: str) -> list[str]:
            ancestors = self.base.vocabulary.ancestors(key).items()
            return [name for name, links in ancestors if links <= self.parameters.ascension_depth]

        below = defaultdict(set)
        for key in {item.key for item in self.base.expressions if not item.ubiquitous}:
            for ancestor in near(key):
                below[ancestor].add(key)
        keys = {item.key for item in self.target.expressions}
        return {key: {key}.union(*(below[ancestor] for ancestor in near(key))) for key in keys}

    def _hypothesise(self, base: Item, target: Item) -> Sequence[Hypothesis]:
        self._room -= 1
        if self._room < 0:
            self._refuse()
        if self.filters.active and not self.filters.allow(base, target):
            return ()
        if base.predicate is None or target.predicate is None:
            return (self._add(base, target, 0.0, ()),) if base.kind == target.kind else ()
        start = self._starting_score(base, target)
        if start is None:
            return ()
        options = self._options(base, target)
        if not all(options):
            return ()
        predicates = self.pair(base.predicate, target.predicate)[0]
        choices = _consistent_choices(predicates, options)
        if choices is None:
            return self._add_undecided(base, target, start, predicates, options)
        self._room -= max(0, len(choices) - 1)
        return [self._add(base, target, start, arguments, below) for arguments, below in choices]

    def _starting_score(self, base: Item, target: Item) -> float | None:
        if len(base.arguments) != len(target.arguments):
            return None
        probability = min(base.probability, target.probability)
        if base.key == target.key:
            return self.parameters.same_predicate * probability
        if base.kind == target.kind == "function":
            may_differ = not self.parameters.identical_functions
        else:
            may_differ = base.key in self._related.get(target.key, ())
        return self.parameters.different_predicate * probability if may_differ else None

    def _options(self, base: Item, target: Item) -> Options:
        if not (base.commutative or target.commutative):
            return list(map(self.pair, base.arguments, target.arguments))
        ours, theirs = (sorted(set(item.arguments), key=_rank) for item in (base, target))
        if len(ours) != len(theirs):
            return [()]
        return [tuple([h for other in theirs for h in self.pair(one, other)]) for one in ours]

    def _add(
        self,
        base: Item,
        target: Item,
        start: float,
        arguments: Sequence[Hypothesis],
        below: Alignment = NOTHING,
    ) -> Hypothesis:
        hypothesis = Hypothesis(len(self.hypotheses), base, target, start, arguments, below)
        self.hypotheses.append(hypothesis)
        self._room -= len(below.pairs) // DESCENDANTS_PER_HYPOTHESIS
        return hypothesis

    def _add_undecided(
        self, base: Item, target: Item, start: float, predicates: Hypothesis, options: Options
    ) -> Sequence[Hypothesis]:
        rows = tuple(tuple(sorted(row, key=lambda option: -option.start)) for row in options)
        below = Alignment(predicates.pairs, predicates.items, rows)
        if settled(below) is None:
            return ()
        hypothesis = self._add(base, target, start, (), below)
        hypothesis.options = rows
        return (hypothesis,)

    def _refuse(self) -> None:
        raise file_codes.LIMIT_EXCEEDED.error(
            f"matching `{self.base.case.name}` with `{self.target.case.name}` is past the limit "
            f"of {self.parameters.max_hypotheses:,} match hypotheses",
            fix="use smaller cases, or declare their commonest predicates ubiquitous",
        )


def _rank(item: Item) -> int:
    return item.rank


def _consistent_choices(
    predicates: Hypothesis, options: Options
) -> list[tuple[Sequence[Hypothesis], Alignment]] | None:
    """Each consistent way to take one option for every argument; `None` if there are too many."""
    if sum(map(len, options)) == len(options):
        arguments = [row[0] for row in options]
        below = union([predicates, *arguments])
        is_consistent = below.items.bit_count() == 2 * len(below.pairs)
        return [(arguments, below)] if is_consistent and settled(below) else []
    choices: list[tuple[Sequence[Hypothesis], Alignment]] = [((), predicates)]
    for row in options:
        choices = [
            ((*arguments, option), below | option)
            for arguments, below in choices
            for option in row
            if option.agrees_with(below)
        ]
        if len(choices) > MAX_RIVALS:
            return None
    return [choice for choice in choices if settled(choice[1])]
