"""The nodes of a description."""

from math import fsum
from typing import Literal

from ravenspec.logic.terms import Term
from ravenspec.logic.vocabulary import Kind, Role


class Item:
    """An entity, a predicate or an expression: whatever a match hypothesis can pair."""

    __slots__ = (
        "arguments", "commutative", "distinct_arguments", "key", "kind", "order", "predicate",
        "probability", "rank", "term", "ubiquitous", "uses", "weight",
    )  # fmt: skip

    def __init__(
        self, term: Term, kind: Kind | Literal["entity", "predicate"] = "entity", key: str = ""
    ) -> None:
        self.term = term
        self.kind = kind
        self.key = key
        """The predicate's name in one letter case; empty for an entity."""
        self.predicate: Item | None = None
        self.arguments: tuple[Item, ...] = ()
        self.distinct_arguments: tuple[Item, ...] = ()
        """Each argument once; in canonical order where any order would do."""
        self.commutative = self.ubiquitous = False
        self.order = 0
        """0 for an entity; for an expression, one more than its highest argument."""
        self.uses = 0
        """How many expressions have it as an argument."""
        self.weight = 1.0
        """What each unit of its starting score adds to a mapping, once it has trickled down."""
        self.probability = 1.0
        self.rank = 0
        """Its place in the description's canonical order."""

    def apply(
        self, predicate: "Item", role: Role, arguments: tuple["Item", ...], trickle_down: float
    ) -> None:
        """Makes this item an expression."""
        self.predicate, self.arguments = predicate, arguments
        self.commutative, self.ubiquitous = role.commutative, role.ubiquitous
        if len(arguments) > 1 and len(set(arguments)) < len(arguments):
            arguments = tuple(dict.fromkeys(arguments))
        self.distinct_arguments = arguments
        order, weights = 0, []
        for argument in arguments:
            argument.uses += 1
            weights.append(argument.weight)
            if argument.order > order:
                order = argument.order
        self.order = order + 1
        self.weight = 1 + trickle_down * fsum(weights)

    def parts(self) -> list["Item"]:
        """This item and all below it, each once."""
        if self.order < 2:
            return [self, *self.distinct_arguments]
        found, seen = [self], {self}
        for item in found:
            for argument in item.distinct_arguments:
                if argument not in seen:
                    seen.add(argument)
                    found.append(argument)
        return found
