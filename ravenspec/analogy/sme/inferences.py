"""What a mapping suggests: candidate inferences and alignable differences."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from math import fsum
from operator import attrgetter

from ravenspec.analogy.logic.terms import SKOLEM, Expression, Term, format_term, name_key, rebuilt
from ravenspec.analogy.sme.description import Description
from ravenspec.analogy.sme.nodes import Item
from ravenspec.analogy.sme.scores import tidy, trickled_down


class Projection:
    """A mapping read in one direction, from `source` to the other case."""

    def __init__(
        self,
        source: Description,
        other: Description,
        partners: dict[Item, Item],
        gains: dict[Item, float],
    ) -> None:
        self.source, self.other = source, other
        self.partners = partners
        self.gains = gains
        """What each mapped item's hypothesis adds to the score, once it has trickled down."""
        self._mentions = source.mentions()
        self._other_predicates = self._differing_predicates()
        self._carried: dict[Item, tuple[Term, bool]] = {}

    def inferences(self) -> list["Inference"]:
        """Each top-level fact that is not mapped but has a mapped part, carried over."""
        found = []
        for fact in self.source.top_level:
            if fact not in self.partners and not fact.ubiquitous:
                term, has_mapped_part = self.carry(fact)
                if has_mapped_part:
                    found.append(Inference(term, fact, self))
        return sorted(found, key=attrgetter("text"))

    def carry(self, item: Item) -> tuple[Term, bool]:
        """The item in the other case's terms, and whether any part of it is mapped."""
        if item in self.partners:
            return self.partners[item].term, True
        if item.predicate is None or isinstance(item.term, str):
            if self._mentions and self._mentions.get(name_key(item.term)) is item:
                return self._other_predicates.get(name_key(item.term), item.term), False
            return (SKOLEM, item.term), False
        if item not in self._carried:
            arguments, has_mapped_part = [], False
            for argument in item.arguments:
                partner = self.partners.get(argument)
                term, is_mapped = (partner.term, True) if partner else self.carry(argument)
                arguments.append(term)
                has_mapped_part |= is_mapped
            predicate = self._other_predicates.get(item.key, item.name)
            self._carried[item] = rebuilt(item.term, predicate, tuple(arguments)), has_mapped_part
        return self._carried[item]

    def _differing_predicates(self) -> dict[str, Term]:
        """The predicates that correspond to different ones, by their use or else as arguments."""
        pairs = {}
        mentioned = set(self.other.mentions().values()) if self._mentions else ()
        for key, item in self._mentions.items():
            if self.partners.get(item) in mentioned:
                pairs[key] = self.partners[item].term
        for ours, theirs in self.partners.items():
            if ours.kind == "predicate" and ours.key != theirs.key:
                pairs[ours.key] = theirs.term
            elif pairs and ours.key == theirs.key:
                pairs.pop(ours.key, None)
        return pairs


class Inference:
    """A candidate inference. As a string it is its s-expression."""

    def __init__(self, term: Term, fact: Item, projection: Projection) -> None:
        self.term = term
        self.text = format_term(term)
        self._fact = fact
        self._projection = projection

    def __str__(self) -> str:
        return self.text

    def __repr__(self) -> str:
        return f"Inference({self.text!r})"

    @property
    def source(self) -> Term:
        """The fact that was carried over."""
        return self._fact.term

    @cached_property
    def support(self) -> float:
        """The trickle-down score of the mapped part, which is 0 for entities alone."""
        gains = self._projection.gains
        return tidy(fsum([gains[item] for item in self._fact.parts() if item in gains]))

    @cached_property
    def extrapolation(self) -> float:
        """The share of the whole inference's trickle-down score that falls on its new part."""
        starts = {item: float(item.kind != "entity") for item in self._fact.parts()}
        scores = trickled_down(starts, self._projection.source.trickle_down, {})
        new = fsum(
            [score for item, score in scores.items() if item not in self._projection.partners]
        )
        return tidy(new / fsum(scores.values()))


@dataclass(frozen=True, slots=True)
class Difference:
    """What the two cases say differently of things that correspond."""

    base: tuple[Term, ...]
    target: tuple[Term, ...]


def alignable_differences(forward: Projection, reverse: Projection) -> list[Difference]:
    """Mapped expressions whose predicates differ, and unmapped facts about the same things."""
    found = [
        Difference((ours.term,), (theirs.term,))
        for ours, theirs in forward.partners.items()
        if ours.predicate and ours.key != theirs.key
    ]
    in_target = _unmapped_by_subject(reverse)
    for subject, facts in _unmapped_by_subject(forward).items():
        if others := in_target.get(frozenset(forward.partners[item] for item in subject)):
            found.append(Difference(_in_order(facts), _in_order(others)))
    return sorted(found, key=lambda difference: format_term(difference.base))


def _unmapped_by_subject(projection: Projection) -> dict[frozenset[Item], list[Term]]:
    facts = defaultdict(list)
    for item in projection.source.expressions:
        is_about_mapped = item.arguments and all(
            part in projection.partners for part in item.arguments
        )
        is_telling = item.kind != "function" and not item.ubiquitous
        if is_about_mapped and is_telling and item not in projection.partners:
            facts[frozenset(item.arguments)].append(item.term)
    return facts


def _in_order(terms: Iterable[Term]) -> Expression:
    return tuple(sorted(terms, key=format_term))
