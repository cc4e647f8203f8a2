"""Where lines meet or cross, other than at the corners of one line."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

import numpy as np
import shapely
from shapely import LineString, Point

from ravenspec.analogy.encoding.edges import Chain, Edge
from ravenspec.analogy.encoding.entities import Entity
from ravenspec.analogy.encoding.settings import Tolerances
from ravenspec.analogy.logic.terms import Expression
from ravenspec.findings.codes import files as codes
from ravenspec.pictures.geometry import points_of, reading_order, width_of

MAX_MEETINGS = 5000

# Degrees within which two arms are one, or run straight on.
_IN_LINE = 10


@dataclass(frozen=True, slots=True)
class NamedChain:
    name: str
    entity: Entity
    chain: Chain
    edges: dict[str, Edge]


def junction_facts(chains: Sequence[NamedChain], tolerances: Tolerances) -> Iterator[Expression]:
    if all(each.entity is chains[0].entity and not each.entity.curves for each in chains):
        return
    edges = [(name, edge, each) for each in chains for name, edge in each.edges.items()]
    lines = [LineString(np.column_stack([e.points.real, e.points.imag])) for _, e, _ in edges]
    near = tolerances.junction * width_of(shapely.MultiLineString(lines))
    tree = shapely.STRtree(lines)
    pairs = [(a, b) for a, b in tree.query(lines, "dwithin", near).T.tolist() if a < b]
    pairs = [(a, b) for a, b in pairs if _may_meet(edges[a][2], edges[b][2], b - a)]
    if len(pairs) > MAX_MEETINGS:
        message = f"the picture is past the limit of {MAX_MEETINGS:,} pairs of edges that meet"
        raise codes.LIMIT_EXCEEDED.error(message, fix="encode it at the level `objects`")
    points: list[Point] = []
    for a, b in sorted(pairs):
        contacts = _contacts(lines[a], lines[b], near)
        points += contacts
        cycles = edges[a][2], edges[b][2]
        if all(c.chain.closed for c in cycles) and _coincide(lines[a], lines[b], contacts, near):
            yield "cyclesShareEdge", cycles[0].name, cycles[1].name
    for number, point in enumerate(_distinct(points, 2 * near), 1):
        meeting = sorted(tree.query(point, "dwithin", near).tolist())
        arms = {index: _arms(lines[index], point, near) for index in meeting}
        name = f"junction.{number}"
        yield "isa", name, _kind([arm for its in arms.values() for arm in its])
        for index, its in arms.items():
            yield "edgePassesThrough" if its[1:] else "edgeEndsAt", edges[index][0], name


def _may_meet(first: NamedChain, second: NamedChain, gap: int) -> bool:
    """The boundary of one region never meets itself, however narrow the region is."""
    if first.entity is second.entity and not first.entity.curves:
        return False
    return first is not second or gap not in (1, len(first.edges) - first.chain.closed)


def _contacts(first: LineString, second: LineString, near: float) -> list[Point]:
    ends = [
        end
        for one, other in ((first, second), (second, first))
        for end in shapely.get_parts(one.boundary)
        if end.distance(other) <= near
    ]
    if ends[1:] and _coincide(first, second, ends, near):
        return ends
    crossings = [part.centroid for part in shapely.get_parts(first & second) if not part.is_empty]
    return ends + crossings or [shapely.shortest_line(first, second).centroid]


def _coincide(first: LineString, second: LineString, contacts: list[Point], near: float) -> bool:
    along = [first.project(point) for point in contacts]
    middle = first.interpolate((min(along) + max(along)) / 2)
    return bool(max(along) - min(along) > 4 * near and middle.distance(second) <= near)


def _distinct(points: list[Point], near: float) -> Iterator[Point]:
    left = points_of(sorted(points, key=lambda p: reading_order(p.x, p.y)))
    while left.size:
        close = np.abs(left - left[0]) <= near
        middle = left[close].mean()
        yield Point(middle.real, middle.imag)
        left = left[~close]


def _arms(line: LineString, point: Point, near: float) -> list[float]:
    """The directions in which a line leaves a point, in degrees."""
    at = line.project(point)
    here = complex(*line.interpolate(at).coords[0])
    stops = [at + step for step in (-2 * near, 2 * near)]
    reached = [stop % line.length for stop in stops if line.is_closed or 0 <= stop <= line.length]
    return [
        np.angle(complex(*line.interpolate(stop).coords[0]) - here, deg=True) for stop in reached
    ]


def _kind(arms: list[float]) -> str:
    arms = sorted(arms)
    gaps = [
        b - a for a, b in pairwise([*arms, *(arm + 360 for arm in arms[:1])]) if b - a > _IN_LINE
    ]
    straight = [abs(gap - 180) <= _IN_LINE for gap in gaps]
    if len(gaps) < 3:
        return "LJunction" if len(gaps) == 2 and not any(straight) else "TangentJunction"
    if len(gaps) == 3:
        return "TJunction" if any(straight) else "ArrowJunction" if max(gaps) > 180 else "YJunction"
    is_crossing = len(gaps) == 4 and all(abs(a + b - 180) <= _IN_LINE for a, b in pairwise(gaps))
    return "XJunction" if is_crossing else "StarJunction"
