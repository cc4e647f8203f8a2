"""From the network's probabilities to figures, with the likeliest other readings."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from statistics import fmean
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ravenspec.items.families.family import FamilyComponent, Layout, Levels
from ravenspec.pictures.figures import Picture

Floats = NDArray[np.float64]

MOST_READINGS = 12

# How often the copies of a component share an attribute, before any has been looked at.
_ALIKE = 0.85
_LEAST_ODDS = 0.02
_MOST_DOUBTS = 6


class Rival(NamedTuple):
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
    doubts: tuple[Rival, ...]

    def switched(self, doubt: Rival) -> "Belief":
        """With the other level taken, and the first now in doubt."""
        _, look, slots, level = doubt
        copies = {
            slot: (*own[:look], level, *own[look + 1 :]) if slot in slots else own
            for slot, own in self.copies.items()
        }
        back = Rival(1 / doubt.odds, look, slots, self.copies[slots[0]][look])
        return Belief(copies, self.certainty, tuple(back if d == doubt else d for d in self.doubts))


def believe(component: FamilyComponent, present: Floats, looks: Sequence[Floats]) -> list[Belief]:
    """For each cell. `present` is by cell and slot, and each of `looks` by cell, slot and level."""
    held = present > 0.5 if component.placings else np.ones(present.shape, bool)
    # A family's components are never empty.
    held[np.arange(len(held)), present.argmax(1)] = True
    sure = (
        np.where(held, present, 1 - present).prod(1) if component.placings else np.ones(len(held))
    )
    pooled = [
        _pooled(own, held) if look.kinds else own
        for look, own in zip(component.looks, looks, strict=True)
    ]
    best, shares = ([pick(each, 2).tolist() for each in pooled] for pick in (np.argmax, np.max))
    beliefs = []
    for cell, certainty in enumerate(sure.tolist()):
        places, doubts = np.flatnonzero(held[cell]).tolist(), []
        for index in (n for n, look in enumerate(component.looks) if look.kinds):
            alike: dict[int, list[int]] = {}
            for place in places:
                alike.setdefault(best[index][cell][place], []).append(place)
            for level, group in alike.items():
                share = fmean(shares[index][cell][place] for place in group)
                certainty *= share
                if share < 1 / (1 + _LEAST_ODDS):
                    slots = tuple(component.slots[place] for place in group)
                    doubts.append(_doubt(pooled[index][cell, group].mean(0), index, slots, level))
        copies = {component.slots[p]: tuple(each[cell][p] for each in best) for p in places}
        beliefs.append(Belief(copies, certainty, tuple(doubts)))
    return beliefs


def _doubt(shares: Floats, look: int, slots: tuple[int, ...], chosen: int) -> Rival:
    other = max((level for level in range(len(shares)) if level != chosen), key=shares.__getitem__)
    return Rival(float(shares[other] / shares[chosen]), look, slots, other)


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


def _pooled(own: Floats, held: NDArray[np.bool_]) -> Floats:
    """By Bayes' rule, where a cell's copies are either all alike or independent."""
    width = own.shape[2]
    alike = _ALIKE * np.where(held[..., None], own * width, 1).prod(1, keepdims=True) / width
    total = alike.sum(2, keepdims=True) + 1 - _ALIKE
    pooled: Floats = (alike + (1 - _ALIKE) * own) / total
    return pooled
