"""The shapes of an SVG file, cut by clipping and blended with what lies under them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import groupby
from typing import Any
from xml.etree.ElementTree import Element

import numpy as np
import shapely

from ravenspec.pictures.css import Rgba
from ravenspec.pictures.paths import Contour, Points

# Shares of a size that are put down to rounding.
_SLACK = 0.001
_MOST_UNDER = 20
_SAME_COLOUR = 3 / 255


@dataclass(frozen=True, eq=False)
class Fade:
    """An element with an `opacity`. Its content is painted first, and then faded as one."""

    opacity: float


@dataclass(frozen=True, eq=False)
class PaintedShape:
    """One element's geometry on the page, and its paint."""

    element: Element
    contours: tuple[Contour, ...]
    fill: Rgba
    ink: Rgba
    fades: tuple[Fade, ...]
    """From the outermost in."""

    @cached_property
    def points(self) -> Points:
        return np.vstack([contour.points for contour in self.contours])

    @cached_property
    def polygon(self) -> Any:
        """Its inside, where that is one simple polygon; otherwise None."""
        return _polygon(self.contours[0]) if len(self.contours) == 1 else None

    @cached_property
    def reach(self) -> Any:
        """All that it may paint, but for the width of its line."""
        lines = shapely.MultiLineString([contour.trace for contour in self.contours])
        return (self.polygon or lines.convex_hull) if self.fill[3] else lines

    @cached_property
    def slack(self) -> float:
        return _SLACK * float(np.ptp(self.points, axis=0).max())


def clipped(shape: PaintedShape, window: Any) -> tuple[PaintedShape | None, str]:
    """The part of it within the window, and what is wrong with that part, if anything is."""
    if window.buffer(shape.slack).covers(shape.reach):
        return shape, ""
    if not window.buffer(-shape.slack).intersects(shape.reach):
        return None, ""
    polygons = [_polygon(contour) for contour in shape.contours]
    if not shape.fill[3]:
        contours = [part for each in shape.contours for part in _line_within(each, window)]
    elif all(polygons):
        contours = [part for each in polygons for part in _rings_within(each, window)]
    else:
        return shape, "a shape that crosses itself is not clipped, and is encoded whole"
    fault = (
        "a clipped shape is outlined along the cut too" if shape.fill[3] and shape.ink[3] else ""
    )
    return replace(shape, contours=tuple(contours)) if contours else None, fault


def blended(shapes: Sequence[PaintedShape]) -> Iterator[tuple[str | None, str | None, bool]]:
    """The colours in which each one's fill and line are seen, and whether it has no others."""
    tree = None
    for index, shape in enumerate(shapes):
        paint = shape.fill if shape.fill[3] else shape.ink
        under: list[PaintedShape] = []
        if shape.fades or paint[3] < 1 or 0 < shape.ink[3] < 1:
            tree = tree or shapely.STRtree([s.reach if s.fill[3] else None for s in shapes])
            near = np.sort(tree.query(shape.reach))
            under = [shapes[each] for each in near[near < index][-_MOST_UNDER - 1 :]]
        is_crowded = len(under) > _MOST_UNDER
        under = [each for each in under if each.reach.buffer(-each.slack).intersects(shape.reach)]
        behind = [s for s in under if s.polygon and s.polygon.buffer(s.slack).covers(shape.reach)]
        usual = _seen(behind, shape, paint)
        others = (
            _seen([each for each in under if each is part or each in behind], shape, paint)
            for part in under
            if part not in behind
        )
        is_even = not is_crowded and all(abs(one - usual).max() <= _SAME_COLOUR for one in others)
        fill, ink = (
            "#" + bytes(round(255 * level) for level in _seen(behind, shape, each)).hex()
            if each[3]
            else None
            for each in (shape.fill, shape.ink)
        )
        yield fill, ink, is_even


def _seen(under: Sequence[PaintedShape], shape: PaintedShape, paint: Rgba) -> Points:
    layers = [((), (1.0, 1.0, 1.0, 1.0)), *((s.fades, s.fill) for s in under), (shape.fades, paint)]
    return _composite(layers)[:3]


def _composite(layers: Sequence[tuple[tuple[Fade, ...], Rgba]]) -> Points:
    """Source over destination, in premultiplied colour."""
    result = np.zeros(4)
    for outermost, members in groupby(layers, lambda layer: layer[0][:1]):
        if outermost:
            inner = _composite([(fades[1:], paint) for fades, paint in members])
            sources = [outermost[0].opacity * inner]
        else:
            sources = [np.array([*paint[:3], 1]) * paint[3] for _, paint in members]
        for source in sources:
            result = source + (1 - source[3]) * result
    return result


def _polygon(contour: Contour) -> Any:
    polygon = shapely.Polygon(contour.points) if len(contour.points) > 2 else None
    return polygon if polygon and polygon.is_valid else None


def _rings_within(polygon: Any, window: Any) -> Iterator[Contour]:
    """They run the way that it does, so that either fill rule still holds."""
    for part in shapely.get_parts(polygon & window):
        if part.area:
            turned = shapely.geometry.polygon.orient(part, 1 if polygon.exterior.is_ccw else -1)
            for ring in shapely.get_rings(turned):
                yield Contour(shapely.get_coordinates(ring)[:-1], closed=True)


def _line_within(contour: Contour, window: Any) -> Iterator[Contour]:
    if window.covers(shapely.LineString(contour.trace)):
        yield contour
        return
    # Piece by piece, since a whole line would first be cut wherever it crosses itself.
    pieces = shapely.linestrings(np.stack([contour.trace[:-1], contour.trace[1:]], axis=1))
    kept = [part for part in shapely.get_parts(shapely.intersection(pieces, window)) if part.length]
    for line in shapely.get_parts(shapely.line_merge(shapely.MultiLineString(kept), directed=True)):
        yield Contour(shapely.get_coordinates(line), closed=False)
