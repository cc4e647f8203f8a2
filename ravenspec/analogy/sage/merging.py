"""The terms in which two aligned cases are stated as one."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import count, product
from typing import cast

from ravenspec.analogy.logic.syntax import parse_term
from ravenspec.analogy.logic.terms import GENERALISED_ENTITY, Expression, Term, rebuilt
from ravenspec.analogy.parameters import MatchParameters
from ravenspec.analogy.sme.mappings import Mapping
from ravenspec.analogy.sme.nodes import Item

GENERALISED_FUNCTION = "GenFunctionFn"


class Merger:
    """Gives each item of either case its term in the generalisation; partners get the same one."""

    def __init__(self, mapping: Mapping, owner: Expression, parameters: MatchParameters) -> None:
        """`owner` ends each place-holder: the generalisation's number, and the pool."""
        self._mapping, self._owner = mapping, owner
        self._vocabulary = mapping.base.vocabulary
        self._depth = parameters.ascension_depth if parameters.minimal_ascension else 0
        self._in_base = set(mapping.base.items)
        self._partners = mapping.forward.partners | mapping.reverse.partners
        self._pair_leftovers()
        self._terms = self._entity_names()
        self._functions = self._function_names()

    def fact(self, expression: Item) -> Expression:
        return cast(Expression, self._term(expression))

    def _term(self, item: Item) -> Term:
        if item not in self._terms:
            if item in self._partners and item not in self._in_base:
                return self._term(self._partners[item])
            arguments = tuple(map(self._term, item.arguments))
            self._terms[item] = rebuilt(
                cast(Expression, item.term), self._predicate(item), arguments
            )
        return self._terms[item]

    def _predicate(self, item: Item) -> Term:
        partner = self._partners.get(item, item)
        if partner.key != item.key and (ancestor := self._ancestor(item, partner)):
            return parse_term(ancestor[1])
        return self._functions.get((item in self._in_base, item.key)) or item.name

    def _ancestor(self, one: Item, other: Item) -> tuple[int, str] | None:
        return self._vocabulary.common_ancestor(one.key, other.key, self._depth)

    def _pair_leftovers(self) -> None:
        """Facts about corresponding things that SME leaves apart may still say the same.

        So do those of a ubiquitous predicate and, with ascension, those with a near ancestor.
        """
        waiting: dict[frozenset[Item], list[Item]] = defaultdict(list)
        for item in self._mapping.base.expressions:
            if item not in self._partners:
                waiting[frozenset(item.arguments)].append(item)
        upwards = sorted(self._mapping.target.expressions, key=lambda each: each.order)
        for depth, item in product(range(self._depth + 1), upwards):  # The closest pairs go first.
            arguments = tuple(self._partners.get(each, each) for each in item.arguments)
            for other in waiting.get(frozenset(arguments), ()):
                is_free = item not in self._partners and other not in self._partners
                fits = other.arguments == arguments or (item.commutative and other.commutative)
                if (
                    is_free
                    and fits
                    and self._vocabulary.common_ancestor(other.key, item.key, depth)
                ):
                    self._partners |= {item: other, other: item}

    def _entity_names(self) -> dict[Item, Term]:
        """A place-holder for each pair of different entities, and for each clash of names."""
        base, target = self._mapping.base.entities, self._mapping.target.entities
        names = {entity: entity.term for entity in base}
        unused = self._unused(GENERALISED_ENTITY, {entity.term for entity in base + target})
        for entity in dict.fromkeys(_mapped_entities(self._mapping)):
            term = entity.term
            if not self._is_own(GENERALISED_ENTITY, term) and term != self._partners[entity].term:
                names[entity] = next(unused)
        still_named = set(names.values())
        for entity in target:
            if entity not in self._partners:
                names[entity] = next(unused) if entity.term in still_named else entity.term
        return names

    def _function_names(self) -> dict[tuple[bool, str], Term]:
        """A place-holder for each pair of different functions that have no ancestor in common.

        Each is listed by whether it is the base's, and by its key.
        """
        expressions = self._mapping.base.expressions + self._mapping.target.expressions
        unused = self._unused(GENERALISED_FUNCTION, {item.name for item in expressions})
        names: dict[tuple[bool, str], Term] = {}
        for ours, theirs in self._mapping.forward.partners.items():
            if ours.kind == "predicate" and not self._ancestor(ours, theirs):
                is_general = self._is_own(GENERALISED_FUNCTION, ours.term)
                names[True, ours.key] = names[False, theirs.key] = (
                    ours.term if is_general else next(unused)
                )
        return names

    def _unused(self, function: str, taken: set[Term]) -> Iterator[Term]:
        place_holders = ((function, str(index), *self._owner) for index in count())
        return (term for term in place_holders if term not in taken)

    def _is_own(self, function: str, term: Term) -> bool:
        return term[:1] == (function,) and term[2:] == self._owner


def _mapped_entities(mapping: Mapping) -> Iterator[Item]:
    """Relations first and each from its last argument, which is how the paper's Table 1 counts."""
    mapped = mapping.forward.partners
    for item in sorted(mapped, key=lambda item: (-len(item.arguments), item.key, item.rank)):
        arguments = item.arguments[::-1] if item.predicate else (item,)
        yield from (argument for argument in arguments if argument.kind == "entity")
