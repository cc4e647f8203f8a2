"""The nodes of a description."""

from math import fsum
from typing import Literal

from ravenspec.analogy.logic.terms import Term
from ravenspec.analogy.logic.vocabulary import PredicateKind, Role


class Item:
    """An entity, a predicate or an expression: whatever a match hypothesis can pair."""

    __slots__ = (
        "arguments", "commutative", "distinct_arguments", "key", "kind", "name", "order",
        "predicate", "probability", "rank", "rival_predicate", "size", "term", "ubiquitous", "uses",
        "weight",
    )  # fmt: skip

    def __init__(
        self,
        term: Term,
        name: Term = "",
        predicate: Role | None = None,
        arguments: tuple["Item", ...] = (),
        trickle_down: float = 0,
    ) -> None:
        """An expression if it has a predicate, and otherwise an entity."""
        self.term = term
        self.name = name
        """Its predicate, as it is spelt here."""
        self.predicate = predicate
        self.arguments = arguments
        if len(arguments) > 1 and len({*arguments}) < len(arguments):
            arguments = tuple(dict.fromkeys(arguments))
        self.distinct_arguments = arguments
        """Each argument once; in canonical order where any order would do."""
        self.uses = 0
        """How many expressions have it as an argument."""
        self.probability = 1.0
        self.rank = 0
        """Its place in the description's canonical order."""
        self.order = 0
        """0 for an entity; for an expression, one more than its highest argument."""
        self.weight = 1.0
        """What each unit of its starting score adds to a mapping, once it has trickled down."""
        self.rival_predicate: Item | None = None
        """Its predicate as an item, where that may pair with another and so needs hypotheses."""
        self.size = len(arguments)
        """How many items a hypothesis about it pairs below it, such predicates included."""
        if predicate is None:
            self.kind: PredicateKind | Literal["entity", "predicate"] = "entity"
            self.key = ""
            self.commutative = self.ubiquitous = False
            return
        self.kind, self.key = predicate.kind, predicate.key
        self.commutative, self.ubiquitous = predicate.commutative, predicate.ubiquitous
        below = 0
        for argument in arguments:
            argument.uses += 1
            if argument.order > below:
                below = argument.order
        self.order = below + 1
        weights = fsum([each.weight for each in arguments]) if below else len(arguments)
        self.weight += trickle_down * weights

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
