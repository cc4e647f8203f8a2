"""What each part is made of: an outline round a fill, a solid, or several of these."""

from collections.abc import Iterator
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from ravenspec.perception.tracing.inks import PAPER, Ink
from ravenspec.perception.tracing.masks import (
    SIDE,
    Array,
    Patch,
    area,
    depths,
    grown,
    opened,
    shrunk,
)

_WIDEST_LINE = 0.065 * SIDE
_SMALLEST_COMPOUND = 0.25 * SIDE
_MOST_HOLES = 50


class Body(NamedTuple):
    """What will be one figure."""

    patch: Patch
    """All that it covers, with the ink of its line."""
    fill: int
    line: float = 0
    """The width of its outline, or 0 for a solid."""
    is_hole: bool = False
    opaque: bool = True
    layer: int = 0


def line_width(patch: Patch) -> float:
    """How wide it is, supposing it to be drawn in lines."""
    outlines, _ = cv2.findContours(patch.mask, cv2.RETR_LIST, cv2.CHAIN_APPROX_TC89_L1)
    return 2 * patch.area / sum(cv2.arcLength(outline, closed=True) + 3 for outline in outlines)


def is_tangled(patch: Patch) -> bool:
    """Whether it is drawn mostly in lines, and is more than one outline."""
    if patch.length < _SMALLEST_COMPOUND or patch.line != "solid" or rim(patch):
        return False
    thin = line_width(patch) < 1.5 * _WIDEST_LINE
    return thin and area(opened(patch.mask, 5)) < 0.5 * patch.area


def is_straight(patch: Patch) -> bool:
    return patch.area > 0.85 * patch.hull_area


def peeled(cells: list[list[Patch]], rigid: bool) -> list[list[Patch]]:
    """Parts an outline from what touches it inside. Drawings in lines alone are parted only if
    most have such an outline, since lines that come and go close one now and then, and
    not if they are `rigid`: the same few drawings, turned about. A circle is always parted."""
    compound = [p for patches in cells for p in patches if p.length >= _SMALLEST_COMPOUND]
    rims = {p: width for p in compound if p.holes and not rim(p) and (width := _partial_rim(p))}
    tangled = [patch for patch in compound if patch.holes and is_tangled(patch)]
    if rigid or sum(patch in rims for patch in tangled) < 0.7 * len(tangled):
        rims = {p: width for p, width in rims.items() if p not in tangled or _is_dial(p)}
    return [
        [part for p in patches for part in (_peel(p, rims[p]) if p in rims else [p])]
        for patches in cells
    ]


def _is_dial(patch: Patch) -> bool:
    return float(depths(patch.silhouette).max()) ** 2 * np.pi > 0.93 * area(patch.silhouette)


def _peel(patch: Patch, width: float) -> list[Patch]:
    whole = opened(patch.silhouette, 20) if _is_dial(patch) else patch.silhouette
    deep = depths(whole)
    outline = whole & (deep <= width)
    within = patch.mask & (deep > width + 1.5)
    return [patch.having(outline), *patch.pieces(grown(within, 2) & patch.mask, 60)]


def bodies(patches: list[Patch], inked: Array, inks: list[Ink]) -> list[Body]:
    """The parts of a cell as bodies. A patch that only fills an outline is not one of its own."""
    plain = [patch for patch in patches if inks[patch.ink].texture == "plain"]
    found = [body for patch in plain for body in _bodies(patch, inked)]
    found += [Body(patch, patch.ink) for patch in patches if patch not in plain]
    for is_hole in (False, True):
        holders = [b for b in found if b.fill not in (PAPER, b.patch.ink) and b.is_hole == is_hole]
        found = [
            body
            for body in found
            if not any(body.patch.ink == each.fill and _within(body, each) for each in holders)
        ]
    # An empty outline lets others show through it, unless it is a window in a fill.
    filled = [body for body in found if body.fill != PAPER]
    return [
        body._replace(opaque=body.is_hole or any(_within(body, each) for each in filled))
        if body.fill == PAPER
        else body
        for body in found
    ]


def _within(body: Body, other: Body) -> bool:
    inner, outer = body.patch, other.patch
    return (
        inner.area < outer.area + other.is_hole
        and area(inner.share(outer) & inner.mask) > 0.8 * inner.area
    )


def _bodies(patch: Patch, inked: Array) -> Iterator[Body]:
    whole = replace(patch, mask=patch.silhouette)
    if patch.is_group or not patch.holes:
        yield Body(patch, patch.ink)
    elif len(patch.holes) > _MOST_HOLES:
        yield Body(whole, patch.ink)
    elif width := rim(patch):
        yield Body(whole, _fill(patch, inked), width)
    elif patch.length < _SMALLEST_COMPOUND or len(patch.holes) > 6:
        yield Body(patch, patch.ink)
    elif line_width(patch) > _WIDEST_LINE:
        yield Body(whole, patch.ink)
        for hole in patch.holes:
            yield Body(hole.having(hole.silhouette), commonest(hole, hole.mask, inked), 0, True)
    else:
        yield Body(patch, patch.ink)


@lru_cache(maxsize=256)
def rim(patch: Patch, widest: float = _WIDEST_LINE, pixel: float = 1) -> float | None:
    """The width of the line, if it is one even line round one hole."""
    if not patch.holes:
        return None
    hole = max(patch.holes, key=lambda hole: hole.area)
    width = line_width(patch)
    if width > widest or hole.area < 0.9 * sum(each.area for each in patch.holes):
        return None
    inside = depths(patch.silhouette)[patch.mask.view(bool)]
    outside = depths(1 - patch.share(hole))[patch.mask.view(bool)]
    if patch.line != "solid":
        return width
    too_deep, too_far = inside > 1.15 * width + 1.6 * pixel, outside > 2 * width + 2 * pixel
    # Sharp points reach far beyond the hole, and notches deep into it.
    allowed = 1 if hole.area > 0.97 * hole.hull_area else 2.5
    return None if too_deep.mean() > 0.02 * allowed or too_far.mean() > 0.06 * allowed else width


def _partial_rim(patch: Patch) -> float | None:
    """The width of the line, if an even line runs round much of a nearly convex patch."""
    paper = patch.silhouette - patch.mask
    across = depths(1 - paper)[(patch.silhouette & ~shrunk(patch.silhouette)).view(bool)]
    thin = across[across <= _WIDEST_LINE]
    if len(thin) < 0.2 * len(across) or area(opened(patch.silhouette, 5)) < 0.9 * patch.hull_area:
        return None
    return float(np.percentile(thin, 35)) + 0.3


def _fill(patch: Patch, inked: Array) -> int:
    """The ink that lies along the inside of its line."""
    # Enlarging an image leaves a pale fringe between a line and a faint fill.
    bands = (grown(patch.mask, by) & ~grown(patch.mask, by - 2) for by in (3, 6))
    return next(filter(None, (commonest(patch, b & patch.silhouette, inked) for b in bands)), PAPER)


def commonest(patch: Patch, where: Array, inked: Array) -> int:
    counts = np.bincount(patch.window(inked)[where.view(bool)], minlength=patch.ink + 1)
    counts[patch.ink] = 0
    return int(counts.argmax())
