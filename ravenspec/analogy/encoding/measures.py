"""The geometric measures that relations are written in, taken of many figures at once."""

import math
from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any, NamedTuple, Protocol

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import affinity

from ravenspec.analogy.encoding.entities import Entity
from ravenspec.analogy.encoding.outline_measures import Outline, misfits, outline_of
from ravenspec.analogy.encoding.shapes import UnitShape, to_lay
from ravenspec.analogy.visual.rotation import smallest_turn

Index = NDArray[np.intp]
Column = NDArray[Any]
"""One value for each figure, pair or triple. A number that has no meaning there is NaN."""

_DOWN, _UP, _RIGHT, _LEFT = (0, 1), (0, -1), (1, 0), (-1, 0)


class Measurable(Protocol):
    """What is measured of a `Scene`, whose filters themselves name the relations."""

    @property
    def entities(self) -> Sequence[Entity]: ...
    @property
    def touching(self) -> float: ...
    @property
    def grain(self) -> float: ...


class Figures:
    """Those of some scenes, numbered one after another."""

    def __init__(self, scenes: Sequence[Measurable]) -> None:
        self.outlines = [outline_of(e, scene.grain) for scene in scenes for e in scene.entities]
        self.picture = np.repeat(np.arange(len(scenes)), [len(s.entities) for s in scenes])
        self.touching = np.array([scene.touching for scene in scenes])[self.picture]
        self.grain = np.array([scene.grain for scene in scenes])[self.picture]
        self._columns: dict[str, Column] = {}
        self._known: dict[str, tuple[Column, Column]] = {}

    def __len__(self) -> int:
        return len(self.outlines)

    def column(self, name: str) -> Column:
        if name not in self._columns:
            self._columns[name] = np.array([getattr(each, name) for each in self.outlines])
        return self._columns[name]

    def measure(self, name: str, *index: Index) -> Column:
        """That of a pair is taken only when it is asked for, and only once."""
        measure = MEASURES[name]
        if len(index) != 2:
            return measure.take(self, *index)
        a, b = np.sort(index, axis=0) if measure.symmetric else index
        if name not in self._known:
            square = len(self), len(self)
            self._known[name] = np.zeros(square, bool), np.zeros(square, measure.type)
        known, values = self._known[name]
        if len(new := np.unique((a * len(self) + b)[~known[a, b]])):
            pairs = np.divmod(new, len(self))
            values[pairs], known[pairs] = measure.take(self, *pairs), True
        return np.asarray(values[a, b])

    @cached_property
    def centres(self) -> Column:
        return np.asarray(self.column("x") + 1j * self.column("y"))

    @cached_property
    def edges(self) -> Column:
        lines = (each.entity.curves for each in self.outlines)
        return np.array(
            [
                shapely.MultiLineString(curves) if curves and grain else region.boundary
                for curves, grain, region in zip(
                    lines, self.grain, self.column("region"), strict=True
                )
            ]
        )


class Measure(NamedTuple):
    take: Callable[..., Column]
    figures: int = 2
    type: type = float
    symmetric: bool = False


def _each(measure: Callable[[Outline, Outline, float], float]) -> Callable[..., Column]:
    def take(figures: Figures, first: Index, second: Index) -> Column:
        outlines, pairs = figures.outlines, zip(first, second, strict=True)
        return np.array([measure(outlines[a], outlines[b], figures.touching[a]) for a, b in pairs])

    return take


def _within(a: Outline, b: Outline, touching: float) -> bool:
    beyond = max(b.left - a.left, b.top - a.top, a.right - b.right, a.bottom - b.bottom)
    return beyond <= touching and bool(
        b.region.covers(a.region) or b.region.buffer(touching).covers(a.region)
    )


def _penetrates(a: Outline, b: Outline, touching: float) -> bool:
    # Traced figures that touch share the width of a line.
    depth = touching / 2 + (a.stroke if a.grain else 0)
    return not a.region.intersection(b.region).buffer(-depth).is_empty


def _in_hole(a: Outline, b: Outline, _: float) -> bool:
    return any(hole.covers(a.region.representative_point()) for hole in b.entity.holes)


def _immersion(figures: Figures, a: Index, b: Index) -> Column:
    regions, hulls = figures.column("region")[a], figures.column("hull")[b]
    shares, meet = np.zeros(len(a)), shapely.intersects(regions, hulls)
    shares[meet] = shapely.area(shapely.intersection(regions[meet], hulls[meet]))
    return np.asarray(shares / figures.column("area")[a])


def _walls(*ways: tuple[int, int]) -> Callable[..., Column]:
    def count(a: Outline, b: Outline, _: float) -> int:
        start = shapely.get_coordinates((a.region & b.hull).centroid)
        ends = start + b.hull.length * np.array(ways) if len(start) else ()
        return sum(b.region.intersects(shapely.LineString([start[0], end])) for end in ends)

    return _each(count)


def _rests(a: Outline, b: Outline, touching: float) -> bool:
    lowered, raised = (affinity.translate(a.region, 0, way * 3 * touching) for way in (1, -1))
    return bool((lowered & b.region).area > 2 * (raised & b.region).area)


def _obstacles(figures: Figures, first: Index, second: Index) -> Column:
    """Third figures that stand between the two, or enclose just one of them."""
    regions, hulls = figures.column("region"), figures.column("hull")
    ends = np.stack([figures.centres[first], figures.centres[second]], axis=1)
    joins = shapely.linestrings(ends.real, ends.imag)
    pair, third = shapely.STRtree(hulls).query(joins, "intersects")
    a, b = first[pair], second[pair]
    others = (third != a) & (third != b) & (figures.picture[third] == figures.picture[a])
    pair, third, a, b = (each[others] for each in (pair, third, a, b))
    held = shapely.covers(regions[a], regions[third]) | shapely.covers(regions[b], regions[third])
    blocks = ~held & ~shapely.covers(hulls[third], joins[pair])
    return np.bincount(pair[blocks], minlength=len(first))


def _fits(flipped: bool, turn: int) -> Callable[..., Column]:
    def fits(a: Outline, b: Outline, _: float) -> bool:
        shapes = to_lay(a.entity.figure, b.entity.figure, flipped)
        return shapes is not None and UnitShape.fits(*shapes, turn)

    return _each(fits)


def _rotation(flipped: bool) -> Callable[..., Column]:
    def rotation(a: Outline, b: Outline, _: float) -> float:
        turn = smallest_turn(a.entity.figure, b.entity.figure, flipped)
        return math.nan if turn is None else turn

    return _each(rotation)


def _signed_rotation(figures: Figures, a: Index, b: Index) -> Column:
    """A turn that reads either way is clockwise from the first of the two, in reading order."""
    turns = _rotation(False)(figures, np.minimum(a, b), np.maximum(a, b))
    return np.where((a < b) | (turns == 180), turns, -turns)


def _laid(flipped: bool, read: Callable[[Column], Column]) -> Measure:
    def take(figures: Figures, a: Index, b: Index) -> Column:
        spectra = figures.column("spectra")
        return read(misfits(spectra[a, int(flipped)], spectra[b, 0]))

    return Measure(take, symmetric=True)


def _best_turn(apart: Column) -> Column:
    """Of turns that serve about as well, the smallest."""
    turns = 180 - np.abs(np.linspace(-180, 180, apart.shape[1], endpoint=False))
    return np.asarray(turns[(apart + 3e-5 * turns).argmin(axis=1)])


def _between(column: Callable[[Figures], Column], apart: Callable[..., Column]) -> Measure:
    return Measure(lambda f, a, b: apart(column(f)[a], column(f)[b]), symmetric=True)


def _angle(figures: Figures, a: Index, b: Index, c: Index) -> Column:
    at = figures.centres
    return np.asarray(np.abs(np.angle((at[b] - at[a]) * (at[c] - at[a]).conj(), deg=True)))


def _surrounded(figures: Figures, index: Index) -> Column:
    def depth(a: int) -> float:
        others = figures.centres[(figures.picture == figures.picture[a]) & (everyone != a)]
        if len(others) < 2:
            return math.nan
        hull = shapely.multipoints(np.c_[others.real, others.imag]).convex_hull
        own = shapely.Point(figures.centres[a].real, figures.centres[a].imag)
        is_within = hull.area and hull.covers(own)
        return float(hull.exterior.distance(own) if is_within else -hull.distance(own))

    everyone = np.arange(len(figures))
    return np.array([depth(a) for a in index])


def _own(name: str) -> Measure:
    return Measure(lambda figures, a: figures.column(name)[a].astype(float), 1)


MEASURES: dict[str, Measure] = {
    **{name: _own(name) for name in Outline.MEASURES},
    "hull_area": Measure(lambda f, a: shapely.area(f.column("hull")[a]), 1),
    "depth_among": Measure(_surrounded, 1),
    "distance": _between(lambda f: f.centres, lambda a, b: np.abs(a - b)),
    "gap": _between(lambda f: f.column("region"), shapely.distance),
    "edge_gap": _between(lambda f: f.edges, shapely.distance),
    "colour_gap": _between(
        lambda f: f.column("colour"), lambda a, b: np.linalg.norm(a - b, axis=1)
    ),
    "bearing": Measure(lambda f, a, b: np.angle(f.centres[b] - f.centres[a], deg=True)),
    "within": Measure(_each(_within), type=bool),
    "penetrates": Measure(_each(_penetrates), type=bool, symmetric=True),
    "in_hole": Measure(_each(_in_hole), type=bool),
    "rests": Measure(_each(_rests), type=bool),
    "immersion": Measure(_immersion),
    "floors": Measure(_walls(_DOWN)),
    "walls": Measure(_walls(_UP, _RIGHT, _LEFT)),
    "obstacles": Measure(_obstacles, symmetric=True),
    "fits": Measure(_fits(False, 0), type=bool, symmetric=True),
    "fits_mirrored": Measure(_fits(True, 0), type=bool, symmetric=True),
    "fits_inverted": Measure(_fits(True, 180), type=bool, symmetric=True),
    "rotation": Measure(_signed_rotation),
    "mirrored_rotation": Measure(_rotation(True), symmetric=True),
    "misfit": _laid(False, lambda each: each[:, 0]),
    "turned_misfit": _laid(False, lambda each: each.min(axis=1)),
    "mirrored_misfit": _laid(True, lambda each: each[:, 0]),
    "inverted_misfit": _laid(True, lambda each: each[:, each.shape[1] // 2]),
    "reflected_misfit": _laid(True, lambda each: each.min(axis=1)),
    "turn": _laid(False, _best_turn),
    "angle": Measure(_angle, 3),
}
