"""Topological and positional relations between the objects of a scene."""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np
import shapely
from shapely import LineString, Polygon, STRtree

from ravenspec.analogy.encoding.entities import Entity
from ravenspec.analogy.logic.terms import Expression
from ravenspec.pictures.geometry import TOUCHING

Pair = tuple[Entity, Entity]

_FEW_OBJECTS = 8
_NEIGHBOURS = 2
_APART = ("rcc8-DC", "rcc8-EC")
# By axis: a relation, its converse, and which way along the axis the first holds.
_DIRECTIONS = (("rightOf", "leftOf", 1), ("above", "below", -1))
# The least share of an object that must lie within the rim of an open container.
_IMMERSED = 0.25


def related_pairs(entities: Sequence[Entity], every: bool) -> list[Pair]:
    """Every pair; or, among many objects, each with its nearest and any that it meets."""
    if every or len(entities) <= _FEW_OBJECTS:
        return list(combinations(entities, 2))
    regions = np.array([entity.region for entity in entities])
    lines = shapely.boundary(shapely.convex_hull(regions))
    gaps = shapely.distance(lines[:, None], lines)
    # Those as near as the last are taken too, so that no tie is broken.
    near = gaps <= 1.01 * np.sort(gaps)[:, [_NEIGHBOURS]]
    near |= shapely.intersects(regions[:, None], regions)
    return [(entities[a], entities[b]) for a, b in np.argwhere(np.triu(near | near.T, 1))]


def spatial_facts(
    entities: Sequence[Entity], pairs: Sequence[Pair], touching: float
) -> Iterator[Expression]:
    if not pairs:
        return
    grown = {entity.name: entity.region.buffer(touching) for entity in entities}
    holes = {entity.name: entity.holes for entity in entities}
    rims = {entity.name: entity.region.convex_hull for entity in entities}
    hulls = STRtree(list(rims.values()))
    for a, b in pairs:
        relation = _rcc8(a.region, b.region, grown[a.name], grown[b.name], touching)
        if relation in _APART:
            within = [
                fact
                for inner, outer in ((a, b), (b, a))
                for fact in _enclosure(inner, outer, holes[outer.name], rims[outer.name])
            ]
            yield from within
            if not within and _adjacent(a, b, entities, hulls):
                yield from _positions(a, b, touching)
        if relation.endswith("PP"):
            yield from _containment(relation, a, b)
        elif relation.endswith("PPi"):
            yield from _containment(relation.removesuffix("i"), b, a)
        else:
            yield relation, a.name, b.name


def overhang(entity: Entity, bounds: tuple[float, float, float, float]) -> str | None:
    """Says how much of an object lies off its card, if any does."""
    if (np.subtract(entity.region.bounds, bounds) * (-1, -1, 1, 1) <= TOUCHING).all():
        return None
    share = entity.region.difference(shapely.box(*bounds)).area / entity.region.area
    return f"{max(share, 0.01):.0%} of `{entity.name}` lies off the card"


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


def _containment(relation: str, part: Entity, whole: Entity) -> Iterator[Expression]:
    yield relation, part.name, whole.name
    yield f"{relation}i", whole.name, part.name
    yield "objectContains", whole.name, part.name


def _enclosure(
    inner: Entity, outer: Entity, holes: Sequence[Polygon], hull: Polygon
) -> Iterator[Expression]:
    """An open container has a floor under its content, and two of a lid and two walls."""
    if any(hole.covers(inner.region.representative_point()) for hole in holes):
        yield "inHoleOf", inner.name, outer.name
    elif (part := inner.region & hull).area >= _IMMERSED * inner.region.area:
        start, reach = np.array(part.centroid.coords[0]), hull.length
        ends = start + reach * np.array([(0, 1), (0, -1), (1, 0), (-1, 0)])
        floor, *others = (outer.region.intersects(LineString([start, end])) for end in ends)
        if floor and sum(others) >= 2 and inner.region.convex_hull.area < hull.area:
            yield "objectContains", outer.name, inner.name


def _adjacent(a: Entity, b: Entity, entities: Sequence[Entity], hulls: STRtree) -> bool:
    """Whether no third object stands between them, and none encloses just one of them."""
    sight = LineString([a.region.centroid, b.region.centroid])
    crossed = {*hulls.query(sight, "intersects")} - {*hulls.query(sight, "covered_by")}
    return all(
        other is a or other is b or a.region.covers(other.region) or b.region.covers(other.region)
        for other in map(entities.__getitem__, crossed)
    )


def _positions(a: Entity, b: Entity, touching: float) -> Iterator[Expression]:
    """Along each axis on which they are clear of each other, or else along the clearer one."""
    first, second = a.region.bounds, b.region.bounds
    gaps = [max(first[axis] - second[axis + 2], second[axis] - first[axis + 2]) for axis in (0, 1)]
    for axis, (ahead, behind, way) in enumerate(_DIRECTIONS):
        lead = (first[axis] + first[axis + 2] - second[axis] - second[axis + 2]) / 2
        if gaps[axis] >= min(-touching, max(gaps) - touching) and abs(lead) > touching:
            further, nearer = (a, b) if lead * way > 0 else (b, a)
            yield ahead, further.name, nearer.name
            yield behind, nearer.name, further.name
