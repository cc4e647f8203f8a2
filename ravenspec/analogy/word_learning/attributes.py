"""Synthetic conceptual attributes: what a child knows of an object beyond its kind."""

from dataclasses import replace
from random import Random
from typing import Literal

from ravenspec.analogy.word_learning.cards import Card, StimulusSet

Sharing = Literal["all", "standards", "random"]


def with_attributes(
    stimuli: StimulusSet, attributes: int, shared: int = 0, sharing: Sharing = "all", seed: int = 0
) -> StimulusSet:
    """Gives every object further attributes, the same ones throughout its kind.

    In the paper no two kinds have any in common. Here `shared` of a kind's attributes come from a
    common stock of as many as `attributes`: the same ones for `all` kinds, or for the kinds in
    the `standards` alone, or a `random` choice for each kind.
    """
    in_standards = {kind for card in stimuli.standards for kind in card.kinds.values()}
    kinds = sorted({kind for card in stimuli.cards for kind in card.kinds.values()})
    stock = range(1, attributes + 1)

    def names(number: int, kind: str) -> list[str]:
        common = list(stock[:shared]) if sharing == "all" or kind in in_standards else []
        if sharing == "random":
            common = Random(f"{seed} {stimuli.word} {kind}").sample(stock, shared)
        owner = kind if kind.isidentifier() else f"kind-{number}"
        return [f"{'shared-by-kinds' if i in common else owner}-attribute-{i}" for i in stock]

    by_kind = {kind: names(number, kind) for number, kind in enumerate(kinds, 1)}

    def described(card: Card) -> Card:
        facts = (("isa", one, name) for one, kind in card.kinds.items() for name in by_kind[kind])
        return replace(card, case=card.case.with_facts(facts))

    return stimuli.with_cards(described)
