"""A case as SME sees it: a graph of entities, predicates and expressions."""

from collections.abc import Iterator
from math import fsum
from operator import attrgetter

from ravenspec.analogy.canonical import canonical_order
from ravenspec.analogy.items import Item
from ravenspec.analogy.parameters import MatchParameters
from ravenspec.analogy.scores import tidy
from ravenspec.findings.codes import files as file_codes
from ravenspec.logic.cases import Case
from ravenspec.logic.terms import Term, is_documentation, is_entity, split
from ravenspec.logic.vocabulary import Vocabulary

MAX_ITEMS = 10_000


class Description:
    """Equal subexpressions are one item, and items stand in an order that structure alone sets."""

    def __init__(self, case: Case, vocabulary: Vocabulary, parameters: MatchParameters) -> None:
        self.case = case
        self.vocabulary = vocabulary
        self.trickle_down = parameters.trickle_down
        self._by_term: dict[Term, Item] = {}
        self._by_shape: dict[tuple[Item, tuple[Item, ...]], Item] = {}
        self._predicates: dict[str, Item] = {}
        self._parts: list[Item] = []
        self.facts = {
            fact: self._add(fact)
            for fact in case.facts
            if not is_documentation(fact) and not is_entity(fact)
        }
        if parameters.probability_weighting and case.probabilities:
            self._spread_probabilities()
        parts = canonical_order(self._parts)
        self.items = parts + [self._predicates[key] for key in sorted(self._predicates)]
        for rank, item in enumerate(self.items):
            item.rank = rank
        self.expressions = [item for item in parts if item.predicate]
        for item in self.expressions:
            if item.commutative:
                item.distinct_arguments.sort(key=attrgetter("rank"))
        self.top_level = [item for item in self.expressions if not item.uses]
        self.self_score = tidy(
            fsum(
                [
                    parameters.same_predicate * item.probability * item.weight
                    for item in self.expressions
                ]
            )
        )

    @property
    def entities(self) -> Iterator[Item]:
        return (item for item in self.items if item.kind == "entity")

    def find(self, term: Term) -> Item | None:
        """The item for an entity or expression, however its predicates are spelt."""
        if term in self._by_term or isinstance(term, str) or is_entity(term):
            return self._by_term.get(term)
        name, terms = split(term)
        predicate = self._predicates.get(self.vocabulary.role(name).key)
        arguments = tuple(filter(None, map(self.find, terms)))
        if predicate is None or len(arguments) < len(terms):
            return None
        return self._by_shape.get((predicate, arguments))

    def _add(self, term: Term) -> Item:
        item = self._by_term.get(term)
        if item is None:
            is_leaf = isinstance(term, str) or is_entity(term)
            item = self._by_term[term] = (
                self._new(Item(term)) if is_leaf else self._expression(term)
            )
        return item

    def _expression(self, term: Term) -> Item:
        assert isinstance(term, tuple)
        name, terms = split(term)
        role = self.vocabulary.role(name)
        predicate = self._predicates.get(role.key)
        if predicate is None:
            predicate = self._predicates[role.key] = Item(name, "predicate", role.key)
        arguments = tuple(map(self._add, terms))
        item = self._by_shape.get((predicate, arguments))
        if item is None:
            item = self._by_shape[predicate, arguments] = self._new(Item(term, role.kind, role.key))
            item.apply(predicate, role, arguments, self.trickle_down)
        if name is not term[0]:  # Only an `isa` has its predicate elsewhere.
            item.kind = "attribute"
        return item

    def _new(self, item: Item) -> Item:
        self._parts.append(item)
        if len(self._parts) > MAX_ITEMS:
            raise file_codes.LIMIT_EXCEEDED.error(
                f"`{self.case.name}` is past the limit of {MAX_ITEMS:,} entities and expressions "
                "in one side of a match"
            )
        return item

    def _spread_probabilities(self) -> None:
        """An expression is as probable as the most probable fact that holds it."""
        for item in self._parts:
            item.probability = 0.0
        for fact, item in self.facts.items():
            item.probability = max(item.probability, self.case.probabilities.get(fact, 1.0))
        for item in reversed(self._parts):
            for argument in item.arguments:
                argument.probability = max(argument.probability, item.probability)
