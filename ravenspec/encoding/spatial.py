"""Topological and positional relations between the objects of a scene."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from shapely import LineString, Polygon, STRtree, box

from ravenspec.encoding.scene import Glyph
from ravenspec.logic.terms import Expression

# About the width of the drawn line: edges that look as if they touch, do.
TOUCHING = 0.005
CARD = box(0, 0, 1, 1)

_APART = ("rcc8-DC", "rcc8-EC")
# By axis: the relation of the object that is further along it, and that of the other.
_DIRECTIONS = (("rightOf", "leftOf"), ("above", "below"))


def spatial_facts(glyphs: Sequence[Glyph]) -> Iterator[Expression]:
    grown = {glyph.name: glyph.region.buffer(TOUCHING) for glyph in glyphs}
    hulls = STRtree([glyph.region.convex_hull for glyph in glyphs])
    for a, b in combinations(glyphs, 2):
        relation = _rcc8(a.region, b.region, grown[a.name], grown[b.name])
        if relation in _APART and _adjacent(a, b, glyphs, hulls):
            yield from _positions(a, b)
        if relation.endswith("PP"):
            yield from _containment(relation, a, b)
        elif relation.endswith("PPi"):
            yield from _containment(relation.removesuffix("i"), b, a)
        else:
            yield relation, a.name, b.name


def overhang(glyph: Glyph, card: Polygon) -> str | None:
    """Says how much of an object lies off its card, if any does."""
    if card.buffer(TOUCHING, join_style="mitre").covers(glyph.region):
        return None
    share = glyph.region.difference(card).area / glyph.region.area
    return f"{max(share, 0.01):.0%} of `{glyph.name}` lies off the card"


def _rcc8(a: Polygon, b: Polygon, around_a: Polygon, around_b: Polygon) -> str:
    if not around_a.intersects(b):
        return "rcc8-DC"
    a_in_b, b_in_a = around_b.covers(a), around_a.covers(b)
    if a_in_b and b_in_a:
        return "rcc8-EQ"
    if a_in_b or b_in_a:
        tangential = a.exterior.distance(b.exterior) <= TOUCHING
        return ("rcc8-TPP" if tangential else "rcc8-NTPP") + ("i" if b_in_a else "")
    overlap = a.intersection(b).buffer(-TOUCHING / 2)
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


def _positions(a: Glyph, b: Glyph) -> Iterator[Expression]:
    """Along each axis on which they are clear of each other, or else along the clearer one."""
    first, second = a.region.bounds, b.region.bounds
    gaps = [max(first[axis] - second[axis + 2], second[axis] - first[axis + 2]) for axis in (0, 1)]
    for axis, (ahead, behind) in enumerate(_DIRECTIONS):
        lead = (first[axis] + first[axis + 2] - second[axis] - second[axis + 2]) / 2
        if gaps[axis] >= min(-TOUCHING, max(gaps) - TOUCHING) and abs(lead) > TOUCHING:
            further, nearer = (a, b) if lead > 0 else (b, a)
            yield ahead, further.name, nearer.name
            yield behind, nearer.name, further.name
