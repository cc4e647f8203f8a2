"""Lines cut into edges: at corners, where a straight meets a curve, and where a curve turns back.

The edges and their order owe nothing to where a line lies, how large it is, where it starts or
which way it runs.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Literal

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import LineString

from ravenspec.analogy.encoding.settings import Tolerances
from ravenspec.pictures.figures import Figure
from ravenspec.pictures.geometry import (
    Line,
    cut_at,
    is_straight,
    place_of,
    points_along,
    points_of,
    reading_order,
    turn_from,
    turns_at,
    width_of,
)
from ravenspec.pictures.outlines import footprint

LineRole = Literal["outline", "hole", "curve"]

# Shares of a line's width: a piece too short to see, and the shortest straight within a curve.
_SPECK = 0.002
_SHORTEST_STRAIGHT = 0.1
# Degrees: the kink that rounding leaves in a straight, and the least turning back that counts.
_KINK = 0.3
_INFLECTION = 20
# A straight within a curve is so many times longer than the pieces of curve beside it.
_ABRUPT = 5
# An edge is long or short by this factor from the mean. No round ratio of lengths falls on it.
_LONG = 2**0.25


@dataclass(frozen=True, eq=False)
class Edge:
    points: Line
    """Just its two ends, if it is straight."""

    @property
    def is_straight(self) -> bool:
        return len(self.points) == 2

    @cached_property
    def length(self) -> float:
        return float(np.abs(np.diff(self.points)).sum())

    @cached_property
    def bend(self) -> float:
        """How far it turns from end to end."""
        return 0 if self.is_straight else float(_turns(self.points).sum())

    @cached_property
    def headings(self) -> tuple[complex, complex]:
        """Its direction at its start and at its end."""
        steps = np.diff(self.points)
        if self.is_straight:
            return steps[0], steps[0]
        # A piece of a curve points the way that the curve does at the piece's middle.
        first, last = np.radians(_turns(self.points)[[0, -1]])
        return steps[0] * np.exp(-0.5j * first), steps[-1] * np.exp(0.5j * last)

    def at(self, shares: NDArray[np.float64]) -> Line:
        return points_along([self.points], shares)


@dataclass(frozen=True, eq=False)
class Chain:
    """The edges of one line in order: clockwise, if it is a cycle."""

    edges: tuple[Edge, ...]
    closed: bool
    role: LineRole

    @cached_property
    def turns(self) -> list[float]:
        """From each edge to the next."""
        pairs = pairwise(self.edges + self.edges[: self.closed])
        return [turn_from(one.headings[1], other.headings[0]) for one, other in pairs]

    @cached_property
    def lengths(self) -> list[int]:
        """For each edge: 1 if it is long among the others, -1 if short, or 0."""
        mean = sum(edge.length for edge in self.edges) / len(self.edges)
        return [(e.length > mean * _LONG) - (e.length < mean / _LONG) for e in self.edges]


@lru_cache(maxsize=512)
def chains_of(figure: Figure, tolerances: Tolerances) -> tuple[Chain, ...]:
    region, curves = footprint(figure)
    lines: list[tuple[LineString, LineRole]] = [(line, "curve") for line in curves]
    for part in () if curves else shapely.get_parts(region):
        lines += [(part.exterior, "outline"), *((ring, "hole") for ring in part.interiors)]
    if len(lines) > 1:
        lines.sort(key=lambda each: (each[1] == "hole", place_of(each[0])))
    return tuple(_chain(line, role, tolerances) for line, role in lines)


def _chain(line: LineString, role: LineRole, tolerances: Tolerances) -> Chain:
    closed, width = bool(line.is_closed), width_of(line)
    points = _without_specks(points_of(line), closed, width, tolerances)
    points = _without_midpoints(points, closed)
    edges = tuple(
        Edge(piece[[0, -1]] if is_straight(piece, tolerances.straightness) else piece)
        for run in _runs(points, closed, width, tolerances)
        for piece in _between_inflections(run, closed and len(run) == len(points), tolerances)
    )
    backwards = tuple(Edge(edge.points[::-1]) for edge in reversed(edges))
    ways = Chain(edges, closed, role), Chain(backwards, closed, role)
    turning = sum(ways[0].turns) + sum(edge.bend for edge in edges)
    # A line that turns as far one way as the other may run either way.
    allowed = ways if abs(turning) < _INFLECTION else ways[turning < 0 :][:1]
    _, chain, start = min(
        ((key, chain, start) for chain in allowed for start, key in _starts(chain, tolerances)),
        key=lambda each: each[0],
    )
    return Chain(chain.edges[start:] + chain.edges[:start], closed, role)


def _starts(chain: Chain, tolerances: Tolerances) -> Iterator[tuple[int, tuple[bytes, float]]]:
    """Each edge that could come first. Qualities decide, so that a turned copy starts alike."""

    def sign(angle: float, least: float) -> int:
        return (angle > least) - (angle < -least)

    edges, turns = chain.edges, [*chain.turns, 0]
    qualities = bytes(
        81 * (1 - chain.lengths[index])
        + 27 * (1 + sign(edge.bend, 0))
        + 9 * (1 + sign(turns[index], tolerances.corner))
        + 3 * (1 + sign(abs(turns[index]) - 90, tolerances.angle))
        + (1 + sign(edge.length / edges[index - chain.closed].length - 1, tolerances.length))
        for index, edge in enumerate(edges)
    )
    for start in range(len(edges) if chain.closed else 1):
        point = edges[start].points[0]
        yield start, (qualities[start:] + qualities[:start], reading_order(point.real, point.imag))


def _turns(points: Line) -> NDArray[np.float64]:
    return turns_at(points, closed=False)[1:-1]


def _without_specks(points: Line, closed: bool, width: float, tolerances: Tolerances) -> Line:
    """A piece too short to see, such as closes a path that all but met, makes no corner."""
    for _ in range(3):
        lengths = np.abs(points[1:] - points[:-1])
        if lengths.min() > _SPECK * width:
            break
        sharp = np.abs(turns_at(points, closed)) > tolerances.corner
        specks = (lengths < 1e-7 * width) | (lengths <= _SPECK * width) & sharp[1:] & sharp[:-1]
        if not specks.any() or len(lengths) - specks.sum() < 1 + 2 * closed:
            break
        kept = points[np.concatenate([[True], ~specks])]
        points = np.append(kept[:-1], kept[0]) if closed else kept
    return points


def _without_midpoints(points: Line, closed: bool) -> Line:
    """Each straight as one piece. A fine curve turns as little at each point, but more in all."""
    turns = np.abs(turns_at(points, closed))[:-1]
    bends = turns > _KINK
    if bends.all() or not bends.any():
        return points
    stretches = bends.cumsum() % bends.sum()
    kept = points[:-1][bends | (np.bincount(stretches, turns * ~bends)[stretches] > _KINK)]
    return np.append(kept, kept[0] if closed else points[-1])


def _runs(points: Line, closed: bool, width: float, tolerances: Tolerances) -> list[Line]:
    """The line cut at its corners, and at the ends of straights that run on into curves."""
    cuts = np.abs(turns_at(points, closed)) > tolerances.corner
    if not cuts.all():
        lengths = np.abs(np.diff(points))
        straight = (
            (lengths >= _SHORTEST_STRAIGHT * width)
            & (cuts[:-1] | (lengths >= _ABRUPT * np.roll(lengths, 1)))
            & (cuts[1:] | (lengths >= _ABRUPT * np.roll(lengths, -1)))
        )
        cuts[:-1] |= straight | np.roll(straight, 1)
    return cut_at(points, closed, np.flatnonzero(cuts[:-1]).tolist() or [0])


def _between_inflections(run: Line, whole: bool, tolerances: Tolerances) -> list[Line]:
    if len(run) < 4:
        return [run]
    count = len(run) - 1
    # A closed curve with no corner has no start, so it is followed round thrice.
    endless = whole and abs(turns_at(run, closed=True)[0]) <= tolerances.corner
    points = np.concatenate([run[:-1], run[:-1], run]) if endless else run
    steps = list(_extremes(np.r_[0, _turns(points).cumsum()].tolist()))
    if endless:
        steps = [step for step in steps if count <= step < 2 * count]
        steps += [step + count for step in steps[:1]]
    if not steps:
        return [run]
    middles = (points[steps] + points[np.add(steps, 1)]) / 2
    points = np.insert(points, np.add(steps, 1), middles)
    cuts = [step + 1 + index for index, step in enumerate(steps)]
    return [points[a : b + 1] for a, b in pairwise(cuts if endless else [0, *cuts, len(points)])]


def _extremes(headings: list[float]) -> Iterator[int]:
    """The steps at which the heading, having swung far one way, starts to swing far the other."""
    low = high = way = 0
    for index, heading in enumerate(headings):
        low = index if heading < headings[low] else low
        high = index if heading > headings[high] else high
        if way <= 0 and heading - headings[low] > _INFLECTION:
            yield from [low] if way else []
            way, high = 1, index
        elif way >= 0 and headings[high] - heading > _INFLECTION:
            yield from [high] if way else []
            way, low = -1, index
