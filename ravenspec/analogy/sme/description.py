"""A case as SME sees it: a graph of entities, predicates and expressions."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import filterfalse
from math import fsum
from operator import attrgetter
from typing import Any, Literal

from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.syntax import parse_term
from ravenspec.analogy.logic.terms import Expression, Term, format_term, is_entity, name_key, split
from ravenspec.analogy.logic.vocabulary import Vocabulary
from ravenspec.analogy.parameters import MatchParameters
from ravenspec.analogy.sme.canonical import canonical_order
from ravenspec.analogy.sme.nodes import Item
from ravenspec.analogy.sme.scores import tidy
from ravenspec.findings import did_you_mean
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import logic as codes

MAX_ITEMS = 10_000
# A case of fewer facts is described about as quickly as it is stored and looked up.
_WORTH_REMEMBERING = 16

Side = Literal["base", "target"]

_PREDICATE, _USES, _WEIGHT = map(attrgetter, ("predicate", "uses", "weight"))
_NAME, _RANK, _RIVAL_PREDICATE = map(attrgetter, ("name", "rank", "rival_predicate"))


def describe(
    case: Case, side: Side, vocabulary: Vocabulary, parameters: MatchParameters
) -> "Description":
    """Retrieval, SAGE and sweeps match one case many times, so its description is remembered."""
    pairs = parameters.required + parameters.excluded
    filtered = tuple(pair[side == "target"] for pair in pairs) if pairs else ()
    if len(case.facts) < _WORTH_REMEMBERING:
        return Description(case, vocabulary, parameters, filtered)
    return _remembered(id(case), side, case, vocabulary, parameters, filtered)


@lru_cache(maxsize=64)
def _remembered(identity: int, side: Side, *arguments: Any) -> "Description":
    """Equal cases may differ in their warnings, and two sides must not share their items."""
    return Description(*arguments)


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
        self._parts: list[Item] = []
        self.facts = {fact: self._expression(fact) for fact in vocabulary.statements(case.facts)}
        if parameters.uses_probabilities and case.probabilities:
            self._set_probabilities(parameters.probability_as_utility)
        self.filtered = [*map(self._named, filtered)]
        self.items = canonical_order(self._parts, self.filtered)
        """The entities and expressions."""
        self.expressions = [*filter(_PREDICATE, self.items)]
        self.top_level = [*filterfalse(_USES, self.expressions)]
        self._measure(parameters.minimal_ascension)
        weights = [*map(_WEIGHT, self.expressions)]
        if parameters.probability_as_utility:
            weights = [item.weight * item.probability**2 for item in self.expressions]
        self.self_score = tidy(parameters.same_predicate * fsum(weights))

    @property
    def entities(self) -> list[Item]:
        return [item for item in self._parts if item.kind == "entity"]

    def mentions(self) -> dict[str, Item]:
        """By key, the predicates that stand as arguments, as in `(inverse pushes pulls)`."""
        terms = self._by_term.keys()
        names = (terms & map(_NAME, self.expressions)) | (terms & self.vocabulary.names)
        if not names:
            return {}
        named = {self._by_term[name] for name in names}
        for item in self.expressions:  # A thing may be named after its kind: `(water water)`.
            named -= {part for part in item.arguments if name_key(part.term) == item.key}
        return {name_key(item.term): item for item in sorted(named, key=_RANK) if not item.order}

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
            item = self._by_shape[shape] = Item(term, name, role, shape[1], self.trickle_down)
            self._parts.append(item)
            if len(self._parts) > MAX_ITEMS:
                raise file_codes.LIMIT_EXCEEDED.error(
                    f"`{self.case.name}` is past the limit of {MAX_ITEMS:,} entities and "
                    "expressions in one side of a match"
                )
        if len(terms) < len(term) - 1:  # An `isa`, whatever its collection is declared to be.
            item.kind = "attribute"
        return item

    def _argument(self, term: Term) -> Item:
        if isinstance(term, str) or is_entity(term, self.vocabulary.atomic):
            item = Item(term)
            self._parts.append(item)
        else:
            item = self._expression(term)
        self._by_term[term] = item
        return item

    def _measure(self, ascends: bool) -> None:
        predicates: dict[str, Item] = {}
        for item in self._by_shape.values():  # Arguments come before their expressions.
            if ascends or item.kind == "function":
                if item.key not in predicates:
                    predicate = predicates[item.key] = Item(item.name)
                    predicate.kind, predicate.key = "predicate", item.key
                item.rival_predicate = predicates[item.key]
                item.size += 1
            if item.commutative:
                item.distinct_arguments = tuple(sorted(item.distinct_arguments, key=_RANK))
            if item.order > 1:
                parts = item.parts()
                item.size = len({*parts[1:], *filter(None, map(_RIVAL_PREDICATE, parts))})

    def _set_probabilities(self, spreads: bool) -> None:
        """A subexpression is certain or, if it `spreads`, as probable as its likeliest fact."""
        for item in self._parts if spreads else self.facts.values():
            item.probability = 0.0
        for fact, item in self.facts.items():
            item.probability = max(item.probability, self.case.probabilities.get(fact, 1.0))
        for item in reversed(self._parts if spreads else []):
            for argument in item.arguments:
                argument.probability = max(argument.probability, item.probability)
