"""A case as SME sees it: a graph of entities, predicates and expressions."""

from collections.abc import Iterator, Sequence
from functools import cached_property
from math import fsum
from operator import attrgetter
from typing import cast

from ravenspec.analogy.parameters import MatchParameters
from ravenspec.analogy.sme.canonical import canonical_order
from ravenspec.analogy.sme.nodes import Item
from ravenspec.analogy.sme.scores import tidy
from ravenspec.findings import did_you_mean
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import logic as codes
from ravenspec.logic.cases import Case
from ravenspec.logic.syntax import parse_term
from ravenspec.logic.terms import Expression, Term, format_term, is_entity, name_key, split
from ravenspec.logic.vocabulary import Vocabulary

MAX_ITEMS = 10_000

_RANK, _IS_COMMUTATIVE = attrgetter("rank"), attrgetter("commutative")


class Description:
    """Equal subexpressions are one item, and items stand in an order that structure alone sets."""

    def __init__(
        self,
        case: Case,
        vocabulary: Vocabulary,
        parameters: MatchParameters,
        filtered: Sequence[str] = (),
    ) -> None:
        """`filtered` names the items that match filters set apart from their like."""
        self.case = case
        self.vocabulary = vocabulary
        self.trickle_down = parameters.trickle_down
        self._by_term: dict[Term, Item] = {}
        self._by_shape: dict[tuple[str, tuple[Item, ...]], Item] = {}
        self.predicates: dict[str, Item] = {}
        """By key, those that have been paired; see `predicate_of`."""
        self._parts: list[Item] = []
        self.facts = {fact: self._expression(fact) for fact in vocabulary.statements(case.facts)}
        if parameters.uses_probabilities and case.probabilities:
            self._spread_probabilities()
        self.filtered = list(map(self._named, filtered))
        self.items = canonical_order(self._parts, self.filtered)
        """The entities and expressions."""
        self.expressions: list[Item] = []
        self.top_level: list[Item] = []
        weights, factor = [], parameters.probability_factor
        for rank, item in enumerate(self.items):
            item.rank = rank
            if item.predicate:
                self.expressions.append(item)
                weights.append(factor(item.probability, item.probability) * item.weight)
                if not item.uses:
                    self.top_level.append(item)
        for item in filter(_IS_COMMUTATIVE, self.expressions):
            item.distinct_arguments = tuple(sorted(item.distinct_arguments, key=_RANK))
        self.self_score = tidy(parameters.same_predicate * fsum(weights))

    @property
    def entities(self) -> Iterator[Item]:
        return (item for item in self._parts if item.kind == "entity")

    @cached_property
    def mentions(self) -> dict[str, Item]:
        """By key, the predicates that stand as arguments, as in `(inverse pushes pulls)`."""
        names = {split(cast(Expression, item.term))[0] for item in self.expressions}
        names.update(each.name for each in self.vocabulary.predicates.values())
        if names.isdisjoint(self._by_term):
            return {}
        # A thing may be named after its own kind, as in `(water water)`.
        things = {
            part
            for item in self.expressions
            for part in item.arguments
            if item.key == name_key(part.term)
        }
        mentioned = (item for item in self.entities if item.term in names and item not in things)
        return {name_key(item.term): item for item in mentioned}

    def find(self, term: Term) -> Item | None:
        """The item for an entity or expression, however its predicates are spelt."""
        if (
            term in self._by_term
            or isinstance(term, str)
            or is_entity(term, self.vocabulary.atomic)
        ):
            return self._by_term.get(term)
        name, terms = split(term)
        arguments = tuple(filter(None, map(self.find, terms)))
        shape = self.vocabulary.role(name).key, arguments
        return self._by_shape.get(shape) if len(arguments) == len(terms) else None

    def predicate_of(self, expression: Item) -> Item:
        """Made on demand, as most predicates pair only with themselves and need no hypothesis."""
        item = self.predicates.get(expression.key)
        if item is None:
            item = Item(split(cast(Expression, expression.term))[0])
            item.kind, item.key = "predicate", expression.key
            item.rank = len(self.items) + len(self.predicates)
            self.predicates[expression.key] = item
        return item

    def _named(self, text: str) -> Item:
        # SME's own files are read in lower case.
        item = self.find(parse_term(text)) or self.find(parse_term(text.lower()))
        if item is None:
            fix = did_you_mean(text, (format_term(entity.term) for entity in self.entities))
            raise codes.UNKNOWN_ITEM.error(f"`{self.case.name}` does not hold `{text}`", fix=fix)
        return item

    def _expression(self, term: Expression) -> Item:
        name, terms = split(term)
        role = self.vocabulary.role(name)
        arguments = []
        for part in terms:
            arguments.append(self._by_term.get(part) or self._argument(part))
        shape = role.key, tuple(arguments)
        item = self._by_shape.get(shape)
        if item is None:
            item = self._by_shape[shape] = Item(term, role, shape[1], self.trickle_down)
            self._keep(item)
        if len(terms) < len(term) - 1:  # An `isa`, whatever its collection is declared to be.
            item.kind = "attribute"
        return item

    def _argument(self, term: Term) -> Item:
        if isinstance(term, str) or is_entity(term, self.vocabulary.atomic):
            item = Item(term)
            self._keep(item)
        else:
            item = self._expression(term)
        self._by_term[term] = item
        return item

    def _keep(self, item: Item) -> None:
        self._parts.append(item)
        if len(self._parts) > MAX_ITEMS:
            raise file_codes.LIMIT_EXCEEDED.error(
                f"`{self.case.name}` is past the limit of {MAX_ITEMS:,} entities and expressions "
                "in one side of a match"
            )

    def _spread_probabilities(self) -> None:
        """An expression is as probable as the most probable fact that holds it."""
        for item in self._parts:
            item.probability = 0.0
        for fact, item in self.facts.items():
            item.probability = max(item.probability, self.case.probabilities.get(fact, 1.0))
        for item in reversed(self._parts):
            for argument in item.arguments:
                argument.probability = max(argument.probability, item.probability)
