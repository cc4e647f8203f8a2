"""Line drawings, split into the parts that come and go from cell to cell."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import reduce
from itertools import chain
from operator import or_

import numpy as np

from ravenspec.perception.tracing.masks import Mask, Patch, area, connected, grown, union
from ravenspec.perception.tracing.matching import DistanceField
from ravenspec.perception.tracing.overlaps import Exemplars

_SLACK = 2
_SMALLEST_PART = 50
_MOST_PARTS = 32


def come_and_go(
    cells: list[list[Patch]], tangled: Sequence[Patch], kinds: int
) -> list[list[Patch]] | None:
    """Splits tangled patches where the cells that show one stretch of ink differ from those
    that show the next. None unless a few such parts draw all of their `kinds`."""
    within = union(tangled)
    # A plain outline can be made of the same strokes.
    outlines = [
        patch
        for patch in chain.from_iterable(cells)
        if patch.holes and patch not in tangled and patch.lies_on(within)
    ]
    drawn = dict.fromkeys([*tangled, *outlines])
    parts = _recurring([union([p for p in each if p in drawn]) for each in cells], within)
    if not 1 < len(parts) <= min(_MOST_PARTS, 2 * kinds):
        return None
    pieces, drawn_well = {}, 0
    for patch in drawn:
        room = grown(patch.mask, _SLACK)
        shown = [part for part in parts if area(patch.share(part) & room) > 0.85 * part.area]
        unexplained = patch.mask & ~grown(patch.window(union(shown)), _SLACK)
        drawn_well += area(unexplained) < 0.04 * patch.area
        rest = patch.pieces(grown(unexplained, _SLACK + 1) & patch.mask, 2 * _SMALLEST_PART)
        pieces[patch] = [*(replace(part, ink=patch.ink) for part in shown), *rest] or [patch]
    if drawn_well < 0.7 * len(drawn):
        return None
    return [[part for patch in each for part in pieces.get(patch, [patch])] for each in cells]


def kinds_of(patches: Iterable[Patch]) -> list[tuple[Patch, DistanceField]]:
    """One of each shape. A drawing that only turns or moves is one thing."""
    kinds: list[tuple[Patch, DistanceField]] = []
    for patch in dict.fromkeys(map(Exemplars().of, patches)):
        form = DistanceField(patch.mask)
        if all(form.matched(other)[0] > 1.5 for _, other in kinds):
            kinds.append((patch, form))
    return kinds


def _recurring(inked: Sequence[Mask], within: Mask) -> list[Patch]:
    """Stretches of ink that the same cells show, each completed across those that cross it."""
    stack = np.array(inked)
    near = np.array([grown(mask, _SLACK) for mask in inked])
    # The middle of a stroke is inked in most of the cells that come near it.
    core = (
        within & (2 * stack.sum(axis=0, dtype=np.uint8) > near.sum(axis=0, dtype=np.uint8))
    ).view(bool)
    signatures = (1 << np.arange(len(inked))) @ near[:, core]
    values, counts = np.unique(signatures, return_counts=True)
    sizes = {
        v: n for v, n in zip(values.tolist(), counts.tolist(), strict=True) if n >= _SMALLEST_PART
    }
    if len(sizes) > 2 * _MOST_PARTS:
        return []
    found: dict[int, Mask] = {}
    for value in sorted(sizes, key=int.bit_count, reverse=True):
        # Where two strokes cross, the ink is there in the cells of either.
        lesser = [other for other in sizes if other != value and other & value == other]
        if reduce(or_, lesser, 0) == value and sizes[value] < 2.5 * _SMALLEST_PART:
            continue
        showing = stack[[index for index in range(len(inked)) if value >> index & 1]]
        common = (within & (showing.sum(axis=0, dtype=np.uint8) > 0.8 * len(showing))).view(
            np.uint8
        )
        own = common.copy()
        for other, mask in found.items():
            if other & value == value:
                own &= ~grown(mask)
        stretches = [part for part in connected(own, 0, 12) if part.length > 10]
        found[value] = grown(union(stretches), 3) & common
    return [part for mask in found.values() for part in connected(mask, 0, _SMALLEST_PART)]
