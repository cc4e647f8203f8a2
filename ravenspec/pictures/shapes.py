"""Shapes: those of the catalogue, and those that an author gives as SVG paths."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import Any

import numpy as np
import shapely

from ravenspec.files.bundled import bundled_source
from ravenspec.findings import did_you_mean
from ravenspec.findings.codes import files as codes
from ravenspec.pictures.geometry import Symmetry, meet_more_than, symmetry_of, turns_at, valid
from ravenspec.pictures.paths import Contour, Points, parse_path

MAX_CROSSINGS = 1000

_BOX = 100
_LEAST_CORNER = 25


@dataclass(frozen=True, eq=False)
class Shape:
    """Contours with y pointing down. In the catalogue they lie in a box from -1 to 1."""

    contours: tuple[Contour, ...]

    @cached_property
    def lines(self) -> shapely.Geometry:
        return _joined(self.contours)

    @cached_property
    def region(self) -> shapely.Geometry:
        """What a fill covers. A closed contour inside another is a hole."""
        if self.is_polygon:
            return shapely.polygons(self.contours[0].points)
        closed = _joined(contour for contour in self.contours if contour.closed)
        return valid(shapely.build_area(shapely.node(closed)))

    @cached_property
    def is_polygon(self) -> bool:
        """Whether it is one closed contour that does not cross itself."""
        return len(self.contours) == 1 and self.contours[0].closed and self.lines.is_simple

    @cached_property
    def is_open(self) -> bool:
        """Whether it is only lines, with nothing to fill."""
        return not any(contour.closed for contour in self.contours)

    @cached_property
    def area(self) -> float:
        return float(self.region.area)

    @cached_property
    def corners(self) -> int:
        """How many times its lines bend sharply. The end of a line is no corner."""
        turns = (turns_at(c.trace @ (1, 1j), c.closed)[1 - c.closed : -1] for c in self.contours)
        return sum(int(np.count_nonzero(np.abs(each) > _LEAST_CORNER)) for each in turns)

    @cached_property
    def symmetry(self) -> Symmetry:
        return symmetry_of(self.lines)

    def mapped(self, matrix: Points, shift: Points | float = 0) -> "Shape":
        """With every point shifted and then multiplied by `matrix`."""
        return Shape(tuple(Contour((c.points + shift) @ matrix, c.closed) for c in self.contours))


def shape_names(sections: Iterable[str] = ("shapes", "animals")) -> tuple[str, ...]:
    return tuple(name for section in sections for name in _catalogue()[section])


@lru_cache(maxsize=1024)
def shape_of(name: str, path: str = "", aspect: float = 1) -> Shape:
    """The shape of that path, or else of that name, squeezed to `aspect` within its box."""
    if aspect != 1:
        return shape_of(name, path).mapped(np.diag([aspect, 1]) / max(aspect, 1))
    if path := path or _catalogue()["animals"].get(name, ""):
        return fitted(path)[0]
    entry = _catalogue()["shapes"].get(name)
    if entry is None:
        fix = did_you_mean(name, shape_names())
        raise codes.INVALID_VALUE.error(f"there is no shape called `{name}`", fix=fix)
    if isinstance(entry, str):
        return Shape(tuple(Contour(c.points / _BOX, c.closed) for c in parse_path(entry)))
    return _regular(**entry)


@lru_cache(maxsize=1024)
def fitted(path: str) -> tuple[Shape, Points, float]:
    """A path brought into the box, with the middle and the longer side that it had.

    The middle is that of its bounds or, where it repeats about some point, that point.
    """
    drawn = Shape(parse_path(path))
    points = shapely.get_coordinates(drawn.lines)
    low, high = points.min(axis=0), points.max(axis=0)
    side = float((high - low).max())
    if side < 1e-9:
        raise codes.INVALID_VALUE.error("the path draws nothing")
    if not drawn.lines.is_simple and meet_more_than(MAX_CROSSINGS, drawn.lines):
        message = f"the path is past the limit of {MAX_CROSSINGS:,} crossings"
        raise codes.LIMIT_EXCEEDED.error(message)
    scale = np.eye(2) * 2 / side
    middle, centroid = (low + high) / 2, shapely.get_coordinates(drawn.lines.centroid)[0]
    balanced = drawn.mapped(scale, -centroid)
    if (
        not np.allclose(middle, centroid, rtol=0, atol=side / 200)
        and balanced.symmetry.period < 360
    ):
        return balanced, centroid, side
    return drawn.mapped(scale, -middle), middle, side


@cache
def _catalogue() -> Mapping[str, Any]:
    return dict(bundled_source("pictures/shapes.yaml").data)


def _regular(corners: int, start: float = -90, waist: float | None = None) -> Shape:
    radii = np.tile([1] if waist is None else [1, waist], corners)
    angles = np.linspace(0, 2 * np.pi, len(radii), endpoint=False) + np.radians(start)
    points = np.column_stack([np.cos(angles), np.sin(angles)]) * radii[:, None]
    return Shape((Contour(points, closed=True),))


def _joined(contours: Iterable[Contour]) -> shapely.Geometry:
    return shapely.MultiLineString([contour.trace for contour in contours])
