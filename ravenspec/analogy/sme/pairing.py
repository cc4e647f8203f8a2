"""Local matches: every way in which a base expression can correspond to a target one."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import chain, product, repeat
from math import prod
from operator import add, attrgetter

from ravenspec.analogy.sme.alignments import Alignment, SearchGivenUpError, search, undecided
from ravenspec.analogy.sme.hypotheses import PARTS_PER_HYPOTHESIS, HypothesisGraph, Options, Pairs
from ravenspec.analogy.sme.nodes import Item

MAX_RIVALS = 24

Candidate = tuple[Item, Pairs]
"""A target expression, and one way to pair its arguments and its predicate with the base's."""

_IS_COMMUTATIVE = attrgetter("commutative")


def local_matches(graph: HypothesisGraph) -> HypothesisGraph:
    """Pairs the expressions of one predicate and arity, and through them their arguments."""
    base, target = graph.base, graph.target
    by_shape: dict[tuple[str, int], list[Item]] = defaultdict(list)
    for item in target.expressions:
        if not item.ubiquitous:
            by_shape[item.key, len(item.arguments)].append(item)
    partners = [by_shape.get((item.key, len(item.arguments)), ()) for item in base.expressions]
    graph.expect(sum(map(len, partners)))
    pairing = _Pairing(graph)
    for expression, alike in zip(base.expressions, partners, strict=True):
        if alike:
            pairing.pair_expression(expression, alike)
    for ours, theirs in graph.filters.required:
        graph.required += pairing.pair(ours, [theirs])[0]
    for number, item in enumerate(graph.bases if pairing.discounts else ()):
        if item.predicate and (pair := (item.key, graph.targets[number].key)) in pairing.discounts:
            graph.discounts[number] = pairing.discounts[pair]
    return graph


class _Pairing:
    """Pairs a base item with many target items at a time, which costs far less than one by one."""

    def __init__(self, graph: HypothesisGraph) -> None:
        self.graph, self.given = graph, graph.parameters
        self.allow = graph.filters.allow if graph.filters.active else None
        self.is_weighted = graph.parameters.uses_probabilities
        self.known: dict[Item, dict[Item, Pairs]] = defaultdict(dict)
        self.with_rivals: set[Item] = set()
        """The base expressions that may have several hypotheses with one target."""
        self.discounts: dict[tuple[str, str], float] = {}
        """Of the predicates that pair by minimal ascension."""

    def pair(self, base: Item, targets: Sequence[Item]) -> list[Pairs]:
        """For each target, the rival hypotheses; none if the two cannot correspond."""
        graph, known = self.graph, self.known[base]
        if base.predicate:
            self.pair_expression(base, targets)
            return [known[each] for each in targets]
        found = []
        for target in targets:
            rivals = known.get(target)
            if rivals is None:
                rivals = ()
                if target.kind == base.kind and (not self.allow or self.allow(base, target)):
                    rivals = (len(graph.bases),)
                    graph.bases.append(base)
                    graph.targets.append(target)
                    graph.starts.append(0.0)
                    graph.parts.append(())
                    graph.structures.append(rivals)
                known[target] = rivals
            found.append(rivals)
        return found

    def pair_expression(self, base: Item, targets: Sequence[Item]) -> None:
        graph, known, size = self.graph, self.known[base], base.size
        before, starts = len(known), self._starts(base, targets)
        structures = graph.structures
        made: list[int] = []
        for target, parts in self._choices(base, starts) if starts else ():
            below = parts
            if base.order > 1:
                below = ()
                for part in parts:
                    below += structures[part]
                if graph.options and not graph.options.keys().isdisjoint(below):
                    self._leave_open(base, target, starts[target], parts)
                    continue
            if target.size != size:
                continue
            if len(below) > size:  # Parts that have descendants in common list them twice.
                below = tuple({*below})
            # They cover the items below both sides, so they are one-to-one if they are as many.
            if len(below) == size:
                own = (len(structures),)
                graph.bases.append(base)
                graph.targets.append(target)
                graph.starts.append(starts[target])
                graph.parts.append(parts)
                structures.append(below + own)
                known[target] += own
                made += own
        if made:
            graph.by_base[base] = graph.by_base.get(base, []) + made
        failed = len(known) - before - len(made)
        graph.charge((failed if failed > 0 else 0) + len(made) * (size // PARTS_PER_HYPOTHESIS))

    def _starts(self, base: Item, targets: Sequence[Item]) -> dict[Item, float]:
        """Of the targets not yet tried, those whose predicates can pair, with starting scores."""
        known, arity, starts = self.known[base], len(base.arguments), {}
        by_key = {base.key: self.given.same_predicate}
        for target in targets:
            if target not in known:
                known[target] = ()
                if target.key not in by_key:
                    by_key[target.key] = self._start(base, target)
                if len(target.arguments) == arity and by_key[target.key]:
                    starts[target] = by_key[target.key]
        if self.allow:
            starts = {each: start for each, start in starts.items() if self.allow(base, each)}
        for each in starts if self.is_weighted else ():
            starts[each] *= self.given.probability_factor(base.probability, each.probability)
        return starts

    def _start(self, base: Item, target: Item) -> float:
        """The starting score of two different predicates; 0 if they cannot correspond."""
        given = self.given
        if base.kind == target.kind == "function" and not given.identical_functions:
            return given.different_predicate
        if given.minimal_ascension and target.predicate:
            vocabulary = self.graph.base.vocabulary
            if ancestor := vocabulary.common_ancestor(base.key, target.key, given.ascension_depth):
                self.discounts[base.key, target.key] = given.ascension_decay ** ancestor[0]
                return given.same_predicate * self.discounts[base.key, target.key]
        return 0

    def _choices(self, base: Item, starts: dict[Item, float]) -> Iterable[Candidate]:
        targets, last = [*starts], []
        if base.rival_predicate:
            last.append(
                self.pair(base.rival_predicate, [each.rival_predicate or each for each in targets])
            )
        options: Iterable[Options]
        if base.commutative or any(map(_IS_COMMUTATIVE, targets)):
            self.with_rivals.add(base)
            if base.commutative and base.order == 1 and base.size == 2 and not last:
                return self._both_ways(base, targets)
            options = (
                [*self._any_way(base, target), *(column[place] for column in last)]
                for place, target in enumerate(targets)
            )
        else:
            columns = []
            for place, argument in enumerate(base.arguments):
                columns.append(self.pair(argument, [each.arguments[place] for each in targets]))
            columns += last
            if columns and self.with_rivals.isdisjoint(base.arguments):
                return _complete(targets, columns)
            self.with_rivals.add(base)
            options = zip(*columns, strict=True) if columns else repeat((), len(targets))
        return [
            (target, parts)
            for target, rows in zip(targets, options, strict=True)
            for parts in self._ways(base, target, starts[target], rows)
        ]

    def _both_ways(self, base: Item, targets: list[Item]) -> Iterable[Candidate]:
        """For a symmetric relation between two entities, of which drawings are full."""
        targets = [target for target in targets if len(target.distinct_arguments) == 2]
        ends = [end for target in targets for end in target.distinct_arguments]
        one, other = (self.pair(argument, ends) for argument in base.distinct_arguments)
        other[::2], other[1::2] = other[1::2], other[::2]
        twice = chain.from_iterable(zip(targets, targets, strict=True))
        return [(target, a + b) for target, a, b in zip(twice, one, other, strict=True) if a and b]

    def _any_way(self, base: Item, target: Item) -> list[Pairs]:
        if not base.commutative and not target.commutative:
            places = zip(base.arguments, target.arguments, strict=True)
            return [self.pair(ours, [theirs])[0] for ours, theirs in places]
        if len(base.distinct_arguments) != len(target.distinct_arguments):
            return [()]
        options = []
        for argument in base.distinct_arguments:
            options.append(tuple(chain(*self.pair(argument, target.distinct_arguments))))
            self.graph.expect(0)
        return options

    def _ways(self, base: Item, target: Item, start: float, options: Options) -> Iterable[Pairs]:
        """The ways to take one of each argument's options, unless there are too many to list."""
        graph = self.graph
        if prod(map(len, options)) <= MAX_RIVALS:
            return (way for way in product(*options) if graph.is_one_to_one({*way}))
        ways: list[Pairs] = [()]
        for row in options:
            structures = [graph.structures[option] for option in row]
            chosen = (
                Alignment(graph, chain(*map(graph.structures.__getitem__, way))) for way in ways
            )
            ways = [
                (*way, structure[-1])
                for way, alignment in zip(ways, chosen, strict=True)
                for structure in alignment.one_to_one_with(structures)
            ]
            if len(ways) > MAX_RIVALS:
                best_first = [
                    tuple(sorted(row, key=graph.starts.__getitem__, reverse=True))
                    for row in options
                ]
                self._leave_open(base, target, start, (), best_first)
                return ()
        return ways

    def _leave_open(
        self, base: Item, target: Item, start: float, parts: Pairs, options: Options = ()
    ) -> None:
        """One hypothesis for all the ways to pair its undecided arguments, if there is a way."""
        graph = self.graph
        below = tuple(dict.fromkeys(chain(*map(graph.structures.__getitem__, parts))))
        rows = options or undecided(graph, below)
        graph.charge((len(rows) * sum(map(len, rows)) + len(below)) // PARTS_PER_HYPOTHESIS)
        try:
            witness = search(graph, below, rows) if graph.is_one_to_one(below) else None
        except SearchGivenUpError:
            graph.cut_short.append((base, target))
            return
        if witness is None:
            return
        number = len(graph)
        graph.bases.append(base)
        graph.targets.append(target)
        graph.starts.append(start)
        graph.parts.append(parts)
        graph.structures.append((*below, number))
        graph.witnesses[*below, number] = (*witness, number)
        if options:
            graph.options[number] = options
        graph.by_base.setdefault(base, []).append(number)
        self.known[base][target] += (number,)


def _complete(targets: list[Item], columns: list[list[Pairs]]) -> Iterable[Candidate]:
    """Where no argument pairs in two ways: the targets for which each pairs in one."""
    parts: Iterable[Pairs] = columns[0]
    is_whole = all(parts)
    for column in columns[1:]:
        parts, is_whole = map(add, parts, column), is_whole and all(column)
    choices = zip(targets, parts)  # noqa: B905 (they are equally long, and this is run most)
    return choices if is_whole else [each for each in choices if len(each[1]) == len(columns)]
