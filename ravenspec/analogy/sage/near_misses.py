"""What separates a concept from its near misses, after McLure, Friedman and Forbus's ALIGN.

A near miss is like a member of a pool, and is no example. What the member has and it lacks may be
required of the concept; what it has and the member lacks may be forbidden.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import permutations

from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.hierarchy import reach
from ravenspec.analogy.logic.terms import (
    Expression,
    Term,
    format_term,
    head,
    is_entity,
    name_key,
    replace_entities,
    split,
)
from ravenspec.analogy.sage.merging import GENERALISED_FUNCTION
from ravenspec.analogy.sage.pools import Pool

# The arguments of a commutative predicate are tried in every order, up to so many.
_PERMUTED = 4

_Bindings = dict[Term, Term]


@dataclass(frozen=True, slots=True)
class CriterialFact:
    """A fact that examples must have, or must not: an inclusion or an exclusion hypothesis."""

    fact: Expression
    """About the entities of a member of the pool. `?1`, `?2` and so on are any entities."""
    is_required: bool
    is_bound: bool
    """Whether it names an entity, so that it takes a mapping to test it."""

    def __str__(self) -> str:
        return f"{'+' if self.is_required else '-'} {format_term(self.fact)}"

    @property
    def predicate(self) -> str:
        return name_key(split(self.fact)[0])


class Aligned:
    """A case, as seen from a member of a pool. It is mapped only once that is needed."""

    def __init__(self, pool: Pool, member: Case, case: Case) -> None:
        self.case, self._pool, self._member = case, pool, member
        self._vocabulary = member.vocabulary | case.vocabulary | pool.vocabulary
        match = pool.parameters.retrieval.match
        self._depth = match.ascension_depth if match.minimal_ascension else 0
        self._facts: dict[str, list[Expression]] = defaultdict(list)
        for fact in self._vocabulary.statements(case.facts):
            for key in self._keys(fact):
                self._facts[key].append(fact)

    @cached_property
    def partners(self) -> _Bindings:
        """For each entity of the member, the case's."""
        if self.case is self._member:
            return {entity: entity for entity in self.case.entities}
        mappings = self._pool.compare(self._member, self.case).match.mappings
        return {c.base: c.target for each in mappings[:1] for c in each.entity_correspondences}

    def instances(self, criterion: CriterialFact) -> Iterator[Expression]:
        """The case's facts that are the criterion's."""
        for fact in self._facts.get(criterion.predicate, ()):
            if next(self._unified(criterion.fact, fact, {}), None) is not None:
                yield fact

    def meets(self, criterion: CriterialFact) -> float:
        """1 or 0; for a generalisation, the share of its examples that are known to."""
        shares = (self.case.probabilities.get(fact, 1.0) for fact in self.instances(criterion))
        held = max(shares, default=0.0)
        return held if criterion.is_required else 1 - held

    def differences(self) -> Iterator[CriterialFact]:
        """Those that it fails. Each is stated of the entities that align, and of any."""
        back = {theirs: ours for ours, theirs in self.partners.items()}
        own = {entity: entity for entity in self._member.under(self._vocabulary).entities}
        for is_required, case, names in (True, self._member, own), (False, self.case, back):
            for fact in self._vocabulary.statements(case.facts):
                for each in names, {}:
                    if self.meets(criterion := self._stated(fact, is_required, each)) < 0.5:
                        yield criterion

    def _stated(self, fact: Expression, is_required: bool, names: _Bindings) -> CriterialFact:
        variables: _Bindings = {}
        bound = []

        def term(entity: Term) -> Term:
            if name := names.get(entity):
                bound.append(name)
            return name or variables.setdefault(entity, f"?{len(variables) + 1}")

        stated = replace_entities(fact, term, self._vocabulary.atomic)
        return CriterialFact(stated, is_required, bool(bound))

    def _keys(self, fact: Expression) -> set[str]:
        """Under minimal ascension, a fact is also one of its predicate's near ancestors."""
        key = name_key(split(fact)[0])
        return {key, *(reach(self._vocabulary.parents, [key], self._depth) if self._depth else ())}

    def _unified(self, pattern: Term, term: Term, known: _Bindings) -> Iterator[_Bindings]:
        atomic = self._vocabulary.atomic
        if isinstance(pattern, str) and pattern[:1] == "?" and pattern[1:].isdigit():
            if known.get(pattern) == term or not (pattern in known or term in known.values()):
                yield known | {pattern: term}
        elif isinstance(pattern, str) or is_entity(pattern, atomic):
            if self.partners.get(pattern) == term:
                yield known
        elif isinstance(term, tuple) and not is_entity(term, atomic):
            (predicate, ours), (_, theirs) = split(pattern), split(term)
            is_any = head(predicate) == GENERALISED_FUNCTION.casefold()
            if len(ours) == len(theirs) and (is_any or name_key(predicate) in self._keys(term)):
                commutes = len(ours) <= _PERMUTED and self._vocabulary.role(predicate).commutative
                for order in permutations(theirs) if commutes else [theirs]:
                    found = [known]
                    for one, other in zip(ours, order, strict=True):
                        found = [more for each in found for more in self._unified(one, other, each)]
                    yield from found


def hypotheses(
    examples: Sequence[Aligned], near_misses: Sequence[Aligned]
) -> dict[CriterialFact, frozenset[int]]:
    """The criteria that every example meets, each with the near misses that it rules out."""
    proposed = dict.fromkeys(each for miss in near_misses for each in miss.differences())
    return {
        criterion: frozenset(n for n, miss in enumerate(near_misses) if miss.meets(criterion) < 0.5)
        for criterion in sorted(proposed, key=str)
        if all(example.meets(criterion) == 1 for example in examples)
    }


def fewest(*tiers: dict[CriterialFact, frozenset[int]]) -> list[tuple[CriterialFact, ...]]:
    """Greedily, the fewest that rule out all that can be, and from the first tier if it will do.

    Criteria that do equally well come together, as nothing tells which of them is the true one.
    """
    chosen, done = [], frozenset[int]()
    for tier in tiers:
        while any(misses - done for misses in tier.values()):
            best = max(tier.values(), key=lambda misses: (len(misses - done), len(misses)))
            chosen.append(_plainest(each for each, misses in tier.items() if misses == best))
            done |= best
    return chosen


def _plainest(criteria: Iterable[CriterialFact]) -> tuple[CriterialFact, ...]:
    """Relations rather than attributes; and what is said of some entities is not said of any."""
    listed = list(criteria)
    listed = [each for each in listed if split(each.fact)[1][1:]] or listed
    bound = {(each.predicate, each.is_required) for each in listed if each.is_bound}
    return tuple(c for c in listed if c.is_bound or (c.predicate, c.is_required) not in bound)
