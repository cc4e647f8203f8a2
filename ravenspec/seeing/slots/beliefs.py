"""From the network's probabilities to figures, with the likeliest other readings."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ravenspec.matrices.families.family import Component, Layout, Levels
from ravenspec.pictures.figures import Picture

Probabilities = NDArray[np.float64]

MOST_READINGS = 12

# How often the copies of a component share an attribute, before any has been looked at.
_ALIKE = 0.85
_LEAST_ODDS = 0.02
_MOST_DOUBTS = 6


class Doubt(NamedTuple):
    """Some copies that may all have another level of one look."""

    odds: float
    """Of the other level, against the one that was chosen."""
    look: int
    slots: tuple[int, ...]
    level: int


@dataclass(frozen=True, slots=True)
class Belief:
    """About one component of one cell."""

    copies: dict[int, Levels]
    certainty: float
    doubts: tuple[Doubt, ...]

    def switched(self, doubt: Doubt) -> "Belief":
        """With the other level taken, and the first now in doubt."""
        _, look, slots, level = doubt
        copies = {
            slot: (*own[:look], level, *own[look + 1 :]) if slot in slots else own
            for slot, own in self.copies.items()
        }
        back = Doubt(1 / doubt.odds, look, slots, self.copies[slots[0]][look])
        return Belief(copies, self.certainty, tuple(back if d == doubt else d for d in self.doubts))


def believe(component: Component, present: Probabilities, looks: Sequence[Probabilities]) -> Belief:
    """`present` is by slot, and each of `looks` by slot and level."""
    held = present > 0.5 if component.placings else np.ones(len(present), bool)
    # A family's components are never empty.
    held[present.argmax()] = True
    slots = np.array(component.slots)[held].tolist()
    certainty = float(np.where(held, present, 1 - present).prod()) if component.placings else 1.0
    levels, doubts = [], []
    for index, (look, own) in enumerate(zip(component.looks, looks, strict=True)):
        pooled = _pooled(own[held]) if look.kinds else own[held]
        levels.append(pooled.argmax(1).tolist())
        for best in sorted(set(levels[-1])) if look.kinds and len(look.levels) > 1 else ():
            alike = [place for place, level in enumerate(levels[-1]) if level == best]
            shared = pooled[alike].mean(0)
            certainty *= float(shared[best])
            other = int(np.argsort(shared)[-2])
            if (odds := float(shared[other] / shared[best])) > _LEAST_ODDS:
                doubts.append(Doubt(odds, index, tuple(slots[place] for place in alike), other))
    copies = {slot: tuple(own) for slot, *own in zip(slots, *levels, strict=True)}
    return Belief(copies, certainty, tuple(doubts))


def readings(
    layout: Layout, cells: Sequence[Sequence[Belief]]
) -> Iterator[tuple[tuple[Picture, ...], float]]:
    """The pictures of all cells, likeliest first, each with its share among those given."""
    doubts = sorted(
        (
            (doubt, cell, part)
            for cell, beliefs in enumerate(cells)
            for part, belief in enumerate(beliefs)
            for doubt in belief.doubts
        ),
        reverse=True,
    )[:_MOST_DOUBTS]
    subsets = (each for n in range(len(doubts) + 1) for each in itertools.combinations(doubts, n))
    # A level that was taken for being the lower of two alike can have odds a little against it.
    weighed = [(math.prod(min(d.odds, 1) for d, _, _ in each), each) for each in subsets]
    weighed.sort(key=lambda pair: -pair[0])
    kept = [pair for pair in weighed[:MOST_READINGS] if pair[0] > _LEAST_ODDS]
    total = sum(odds for odds, _ in kept)
    likeliest = [layout.picture([belief.copies for belief in beliefs]) for beliefs in cells]
    for odds, changes in kept:
        changed = {cell: list(cells[cell]) for _, cell, _ in changes}
        for doubt, cell, part in changes:
            changed[cell][part] = changed[cell][part].switched(doubt)
        pictures = list(likeliest)
        for cell, beliefs in changed.items():
            pictures[cell] = layout.picture([belief.copies for belief in beliefs])
        yield tuple(pictures), odds / total


def _pooled(own: Probabilities) -> Probabilities:
    """By Bayes' rule, where the copies are either all alike or independent."""
    if len(own) < 2:
        return own
    width = own.shape[1]
    alike = _ALIKE * (own * width).prod(0) / width
    pooled: Probabilities = (alike + (1 - _ALIKE) * own) / (alike.sum() + 1 - _ALIKE)
    return pooled
