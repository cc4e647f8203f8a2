"""Topological and positional relations between the objects of a scene."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
import shapely
from shapely import LineString, Polygon, STRtree

from ravenspec.analogy.encoding.glyphs import TOUCHING, Glyph
from ravenspec.analogy.logic.terms import Expression

Pair = tuple[Glyph, Glyph]

_FEW_OBJECTS = 8
_NEIGHBOURS = 2
_APART = ("rcc8-DC", "rcc8-EC")
# By axis: the relation of the object that is further along it, and that of the other.
_DIRECTIONS = (("rightOf", "leftOf"), ("above", "below"))


def related_pairs(glyphs: Sequence[Glyph], every: bool) -> list[Pair]:
    """Every pair; or, among many objects, each with its nearest and any that it meets."""
    if every or len(glyphs) <= _FEW_OBJECTS:
        return list(combinations(glyphs, 2))
    regions = np.array([glyph.region for glyph in glyphs])
    lines = shapely.boundary(shapely.convex_hull(regions))
    gaps = shapely.distance(lines[:, None], lines)
    # Those as near as the last are taken too, so that no tie is broken.
    near = gaps <= 1.01 * np.sort(gaps)[:, [_NEIGHBOURS]]
    near |= shapely.intersects(regions[:, None], regions)
    return [(glyphs[a], glyphs[b]) for a, b in np.argwhere(np.triu(near | near.T, 1))]


def spatial_facts(
    glyphs: Sequence[Glyph], pairs: Sequence[Pair], touching: float
) -> Iterator[Expression]:
    if not pairs:
        return
    grown = {glyph.name: glyph.region.buffer(touching) for glyph in glyphs}
    holes = {glyph.name: glyph.holes for glyph in glyphs}
    hulls = STRtree([glyph.region.convex_hull for glyph in glyphs])
    for a, b in pairs:
        relation = _rcc8(a.region, b.region, grown[a.name], grown[b.name], touching)
        if relation in _APART:
            in_holes = [
                ("inHoleOf", inner.name, outer.name)
                for inner, outer in ((a, b), (b, a))
                if any(
                    hole.covers(inner.region.representative_point()) for hole in holes[outer.name]
                )
            ]
            yield from in_holes
            if not in_holes and _adjacent(a, b, glyphs, hulls):
                yield from _positions(a, b, touching)
        if relation.endswith("PP"):
            yield from _containment(relation, a, b)
        elif relation.endswith("PPi"):
            yield from _containment(relation.removesuffix("i"), b, a)
        else:
            yield relation, a.name, b.name


def overhang(glyph: Glyph, bounds: tuple[float, float, float, float]) -> str | None:
    """Says how much of an object lies off its card, if any does."""
    if (np.subtract(glyph.region.bounds, bounds) * (-1, -1, 1, 1) <= TOUCHING).all():
        return None
    share = glyph.region.difference(shapely.box(*bounds)).area / glyph.region.area
    return f"{max(share, 0.01):.0%} of `{glyph.name}` lies off the card"


def _rcc8(a: Polygon, b: Polygon, around_a: Polygon, around_b: Polygon, touching: float) -> str:
    if not around_a.intersects(b):
        return "rcc8-DC"
    a_in_b, b_in_a = around_b.covers(a), around_a.covers(b)
    if a_in_b and b_in_a:
        return "rcc8-EQ"
    if a_in_b or b_in_a:
        tangential = a.boundary.distance(b.boundary) <= touching
        return ("rcc8-TPP" if tangential else "rcc8-NTPP") + ("i" if b_in_a else "")
    overlap = a.intersection(b).buffer(-touching / 2)
    return "rcc8-EC" if overlap.is_empty else "rcc8-PO"


def _containment(relation: str, part: Glyph, whole: Glyph) -> Iterator[Expression]:
    yield relation, part.name, whole.name
    yield f"{relation}i", whole.name, part.name
    yield "objectContains", whole.name, part.name


def _adjacent(a: Glyph, b: Glyph, glyphs: Sequence[Glyph], hulls: STRtree) -> bool:
    """Whether no third object stands between them, and none encloses just one of them."""
    sight = LineString([a.region.centroid, b.region.centroid])
    crossed = {*hulls.query(sight, "intersects")} - {*hulls.query(sight, "covered_by")}
    return all(
        other is a or other is b or a.region.covers(other.region) or b.region.covers(other.region)
        for other in map(glyphs.__getitem__, crossed)
    )


def _positions(a: Glyph, b: Glyph, touching: float) -> Iterator[Expression]:
    """Along each axis on which they are clear of each other, or else along the clearer one."""
    first, second = a.region.bounds, b.region.bounds
    gaps = [max(first[axis] - second[axis + 2], second[axis] - first[axis + 2]) for axis in (0, 1)]
    for axis, (ahead, behind) in enumerate(_DIRECTIONS):
        lead = (first[axis] + first[axis + 2] - second[axis] - second[axis + 2]) / 2
        if gaps[axis] >= min(-touching, max(gaps) - touching) and abs(lead) > touching:
            further, nearer = (a, b) if lead > 0 else (b, a)
            yield ahead, further.name, nearer.name
            yield behind, nearer.name, further.name
