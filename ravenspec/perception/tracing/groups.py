"""Small pieces that are seen as one thing: a pair of dots, a ring of rays."""

from collections import Counter
from collections.abc import Sequence
from operator import attrgetter
from typing import NamedTuple

import numpy as np

from ravenspec.perception.tracing.masks import SIDE, Patch, joined
from ravenspec.perception.tracing.strokes import kinds_of

_LARGEST_PIECE = 0.28 * SIDE
_WIDEST_PAIR = 0.2 * SIDE
_MOST_PIECES = 40
_SLACK = 2.0


class _Ring(NamedTuple):
    members: frozenset[Patch]
    radius: float

    @property
    def is_full(self) -> bool:
        """Whether it has so many pieces that it can be no accident."""
        return len(self.members) >= 6

    @property
    def is_of_one_shape(self) -> bool:
        ordered = sorted(self.members, key=lambda each: (each.top, each.left))
        return len(kinds_of(each for each in ordered if each.length > SIDE / 8)) < 2

    def resembles(self, other: "_Ring") -> bool:
        return len(self.members) == len(other.members) and abs(self.radius - other.radius) < _SLACK


def grouped(cells: list[list[Patch]]) -> list[list[Patch]]:
    """Joins like pieces that stand evenly about a point, if such pieces hardly ever stand
    otherwise. Dots that are there to be counted, or to come and go, are left apart."""
    small = [[patch for patch in patches if patch.length < _LARGEST_PIECE] for patches in cells]
    for alike in _by_size([p for each in small for p in each if not _is_filled(p, each)]):
        members = set(alike)
        candidates = [
            _rings([patch for patch in patches if patch.ink == ink])
            for patches in ([patch for patch in cell if patch in members] for cell in cells)
            for ink in sorted({patch.ink for patch in patches})
        ]
        rings = min((_chosen(candidates, fullness) for fullness in (8, 2.5, 1.2)), key=_length)
        taken = {patch: ring for ring in rings for patch in ring.members}
        loose = sum(any(p in members and p not in taken for p in cell) for cell in cells)
        if len(taken) < 0.85 * len(alike) or loose > len(cells) // 4:
            taken = {patch: ring for patch, ring in taken.items() if ring.is_full}
        cells = [_regrouped(patches, taken) for patches in cells]
    return cells


def _is_filled(patch: Patch, others: Sequence[Patch]) -> bool:
    """Whether it is an outline round a fill, or that fill. A group has one ink."""
    return any(
        o.ink != patch.ink
        and abs(o.centre - patch.centre) < _SLACK
        and bool(o.holes or patch.holes)
        for o in others
    )


def _by_size(patches: Sequence[Patch]) -> list[list[Patch]]:
    classes = [list(patches)]
    for measure, step in ((attrgetter("area"), 1.2), (attrgetter("length"), 1.35)):
        finer: list[list[Patch]] = []
        for each in classes:
            last = 0
            for patch in sorted(each, key=measure):
                if measure(patch) > step * last:
                    finer.append([])
                finer[-1].append(patch)
                last = measure(patch)
        classes = finer
    return classes


def _rings(patches: Sequence[Patch]) -> list[_Ring]:
    if not 2 <= len(patches) <= _MOST_PIECES:
        return []
    centres = np.array([patch.centre for patch in patches])
    first, second = np.triu_indices(len(patches), 1)
    middles = np.append((centres[first] + centres[second]) / 2, centres.mean())
    radii = np.abs(centres[np.append(first, 0)] - middles)
    on_ring = (
        np.abs(np.abs(centres - middles[:, None]) - radii[:, None]) < _SLACK + radii[:, None] / 40
    )
    balanced = np.abs(on_ring @ centres / on_ring.sum(axis=1) - middles) < _SLACK / 2
    rings = {
        frozenset(patches[index] for index in np.flatnonzero(on_ring[row]).tolist()): float(
            radii[row]
        )
        for row in np.flatnonzero(balanced & ((radii < _WIDEST_PAIR) | (on_ring.sum(axis=1) > 2)))
    }
    return [_Ring(*ring) for ring in rings.items()]


def _length(rings: Sequence[_Ring]) -> int:
    """How much it takes to describe the item in these rings, but for a constant."""
    kinds = sum(not any(map(ring.resembles, rings[:index])) for index, ring in enumerate(rings))
    return 3 * kinds + len(rings) - 2 * sum(len(ring.members) for ring in rings)


def _chosen(candidates: Sequence[list[_Ring]], fullness: float) -> list[_Ring]:
    """Rings that share no piece, preferring the full, the tight and the often seen."""
    seen = Counter(round(ring.radius) for rings in candidates for ring in rings)

    def merit(ring: _Ring) -> float:
        times = sum(seen[round(ring.radius) + step] for step in (-1, 0, 1))
        return float(len(ring.members) ** fullness * times**0.5 / (ring.radius + 1))

    chosen: list[_Ring] = []
    for rings in candidates:
        used: set[Patch] = set()
        for ring in sorted(rings, key=merit, reverse=True):
            if used.isdisjoint(ring.members):
                used |= ring.members
                chosen.append(ring)
    return [
        ring
        for ring in chosen
        if ring.is_full or (sum(map(ring.resembles, chosen)) >= 3 and ring.is_of_one_shape)
    ]


def _regrouped(patches: list[Patch], taken: dict[Patch, _Ring]) -> list[Patch]:
    rings = dict.fromkeys(taken[patch] for patch in patches if patch in taken)
    return [patch for patch in patches if patch not in taken] + [
        joined(list(ring.members)) for ring in rings
    ]
