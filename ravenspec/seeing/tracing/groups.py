"""Small pieces that are seen as one thing: a pair of dots, a ring of rays."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from ravenspec.seeing.tracing.masks import SIDE, Patch, joined

_LARGEST_PIECE = 0.14 * SIDE
_WIDEST_RING = 0.2 * SIDE
_MOST_PIECES = 40
_SLACK = 2.0


class _Ring(NamedTuple):
    members: frozenset[Patch]
    radius: float

    def resembles(self, other: "_Ring") -> bool:
        return len(self.members) == len(other.members) and abs(self.radius - other.radius) < _SLACK


def grouped(cells: list[list[Patch]]) -> list[list[Patch]]:
    """Joins like pieces that stand evenly about a point, if such pieces hardly ever stand
    otherwise. Dots that are there to be counted, or to come and go, are left apart."""
    for alike in _by_size([p for patches in cells for p in patches if p.length < _LARGEST_PIECE]):
        members = set(alike)
        candidates = [
            _rings([patch for patch in patches if patch in members and patch.ink == ink])
            for patches in cells
            for ink in sorted({patch.ink for patch in patches})
        ]
        rings = _chosen(candidates)
        taken = {patch: ring for ring in rings for patch in ring.members}
        if len(taken) >= 0.85 * len(alike):
            cells = [_regrouped(patches, taken) for patches in cells]
    return cells


def _by_size(patches: Sequence[Patch]) -> list[list[Patch]]:
    classes: list[list[Patch]] = []
    for patch in sorted(patches, key=lambda patch: patch.area):
        if not classes or patch.area > 1.25 * classes[-1][-1].area:
            classes.append([])
        classes[-1].append(patch)
    return classes


def _rings(patches: Sequence[Patch]) -> list[_Ring]:
    if not 2 <= len(patches) <= _MOST_PIECES:
        return []
    centres = np.array([patch.centre for patch in patches])
    first, second = np.triu_indices(len(patches), 1)
    middles = np.append((centres[first] + centres[second]) / 2, centres.mean())
    radii = np.abs(centres[np.append(first, 0)] - middles)
    on_ring = np.abs(np.abs(centres - middles[:, None]) - radii[:, None]) < _SLACK
    balanced = np.abs(on_ring @ centres / on_ring.sum(axis=1) - middles) < _SLACK / 2
    rings = {
        frozenset(patches[index] for index in np.flatnonzero(on_ring[row])): float(radii[row])
        for row in np.flatnonzero(balanced & (radii < _WIDEST_RING))
    }
    return [_Ring(*ring) for ring in rings.items()]


def _chosen(candidates: Sequence[list[_Ring]]) -> list[_Ring]:
    """Rings that share no piece: the fullest first, then those of the commonest radius."""
    radii = Counter(round(ring.radius / _SLACK) for rings in candidates for ring in rings)
    chosen: list[_Ring] = []
    for rings in candidates:
        used: set[Patch] = set()
        for ring in sorted(
            rings, key=lambda r: (-len(r.members), -radii[round(r.radius / _SLACK)], r.radius)
        ):
            if used.isdisjoint(ring.members):
                used |= ring.members
                chosen.append(ring)
    return [ring for ring in chosen if sum(map(ring.resembles, chosen)) >= 3]


def _regrouped(patches: list[Patch], taken: dict[Patch, _Ring]) -> list[Patch]:
    rings = dict.fromkeys(taken[patch] for patch in patches if patch in taken)
    return [patch for patch in patches if patch not in taken] + [
        joined(list(ring.members)) for ring in rings
    ]
