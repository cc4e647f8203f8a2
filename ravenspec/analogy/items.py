"""The nodes of a description."""

from math import fsum
from typing import Literal

from ravenspec.logic.terms import Term
from ravenspec.logic.vocabulary import Kind, Role


class Item:
    """An entity, a predicate or an expression: whatever a match hypothesis can pair."""

    __slots__ = (
        "arguments", "commutative", "key", "kind", "predicate", "probability", "rank", "term",
        "ubiquitous", "uses", "weight",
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
        self.commutative = self.ubiquitous = False
        self.uses = 0
        """How many expressions have it as an argument."""
        self.weight = 1.0
        """What each unit of its starting score adds to a mapping, once it has trickled down."""
        self.probability = 1.0
        self.rank = 0

    def apply(
        self, predicate: "Item", role: Role, arguments: tuple["Item", ...], trickle_down: float
    ) -> None:
        """Makes this item an expression."""
        self.predicate, self.arguments = predicate, arguments
        self.commutative, self.ubiquitous = role.commutative, role.ubiquitous
        weights = []
        for argument in set(arguments):
            argument.uses += 1
            weights.append(argument.weight)
        self.weight = 1 + trickle_down * fsum(weights)

    def parts(self) -> list["Item"]:
        """This item and all below it, each once."""
        found, seen = [self], {self}
        for item in found:
            for argument in item.arguments:
                if argument not in seen:
                    seen.add(argument)
                    found.append(argument)
        return found
