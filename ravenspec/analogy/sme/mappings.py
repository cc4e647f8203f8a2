"""A mapping, and all that can be read off it."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import fsum

from ravenspec.analogy.logic.terms import Term, format_term
from ravenspec.analogy.sme.drawing import mapping_svg
from ravenspec.analogy.sme.hypotheses import HypothesisGraph
from ravenspec.analogy.sme.inferences import (
    Difference,
    Inference,
    Projection,
    alignable_differences,
)
from ravenspec.analogy.sme.nodes import Item
from ravenspec.analogy.sme.scores import normalised, tidy, trickled_down


@dataclass(frozen=True, slots=True)
class Correspondence:
    """A base term and the target term that it maps to, with its part of the mapping's score."""

    base: Term
    target: Term
    score: float


class Mapping:
    """One structurally consistent way to align the base with the target."""

    def __init__(
        self, graph: HypothesisGraph, pairs: Iterable[int], score: float, tied: bool
    ) -> None:
        self.base, self.target = graph.base, graph.target
        self._normalisation = graph.parameters.normalisation
        self.partners: dict[Item, Item] = {}
        """Base item to target item: entities, expressions, and predicates that could differ."""
        self._starts: dict[Item, float] = {}
        self._discounts: dict[Item, float] = {}
        numbers = sorted(pairs)
        for number in numbers:
            base = graph.bases[number]
            self.partners[base], self._starts[base] = graph.targets[number], graph.starts[number]
            if number in graph.discounts:
                self._discounts[base] = graph.discounts[number]
        self._gains = dict(zip(self.partners, graph.gains(numbers), strict=True))
        self.score = score
        self.tied = tied
        """Whether another mapping was found with the same score."""

    def __repr__(self) -> str:
        return f"Mapping(score={self.score}, entities={self.entities})"

    def _repr_svg_(self) -> str:
        return mapping_svg(self)

    @property
    def normalised_score(self) -> float:
        selves = self.base.self_score, self.target.self_score
        return normalised(self.score, *selves, self._normalisation)

    @cached_property
    def entities(self) -> dict[str, str]:
        """Base name to target name."""
        pairs = (pair for pair in self.partners.items() if pair[0].kind == "entity")
        return dict(
            sorted((format_term(one.term), format_term(other.term)) for one, other in pairs)
        )

    @cached_property
    def entity_correspondences(self) -> list[Correspondence]:
        return self._listed({item: s for item, s in self._scores.items() if item.kind == "entity"})

    @cached_property
    def expression_correspondences(self) -> list[Correspondence]:
        """Nested ones too. Their scores and the entities' add up to the mapping's."""
        return self._listed({item: s for item, s in self._scores.items() if item.predicate})

    @cached_property
    def kernels(self) -> list[Correspondence]:
        """The outermost expression pairs. They divide the score, sharing common parts equally."""
        gains = self._gains
        inner = {argument for item in gains for argument in item.arguments}
        parts = {item: item.parts() for item in gains if item.predicate and item not in inner}
        holders = Counter(part for held in parts.values() for part in held)
        return self._listed(
            {
                root: fsum(gains[part] / holders[part] for part in held)
                for root, held in parts.items()
            }
        )

    @cached_property
    def inferences(self) -> list[Inference]:
        """What the base suggests about the target."""
        return self.forward.inferences()

    @cached_property
    def reverse_inferences(self) -> list[Inference]:
        """What the target suggests about the base."""
        return self.reverse.inferences()

    @cached_property
    def differences(self) -> list[Difference]:
        return alignable_differences(self.forward, self.reverse)

    @cached_property
    def forward(self) -> Projection:
        return Projection(self.base, self.target, self.partners, self._gains)

    @cached_property
    def reverse(self) -> Projection:
        partners = {theirs: ours for ours, theirs in self.partners.items()}
        gains = dict(zip(partners, self._gains.values(), strict=True))
        return Projection(self.target, self.base, partners, gains)

    @cached_property
    def _scores(self) -> dict[Item, float]:
        return trickled_down(self._starts, self.base.trickle_down, self._discounts)

    def _listed(self, scores: dict[Item, float]) -> list[Correspondence]:
        partners = self.forward.partners
        found = (
            Correspondence(item.term, partners[item].term, tidy(s)) for item, s in scores.items()
        )
        return sorted(found, key=lambda each: (-each.score, format_term(each.base)))
