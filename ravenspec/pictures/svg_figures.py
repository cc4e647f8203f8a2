"""The marks on a page, as figures."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import numpy as np
import shapely

from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes import files as codes
from ravenspec.pictures.figures import DEFAULT_STROKE, Figure, Picture, figure_at, rounded
from ravenspec.pictures.geometry import TOUCHING, width_of
from ravenspec.pictures.outlines import footprint
from ravenspec.pictures.paints import BLACK, WHITE, is_grey, rgb, shading_at
from ravenspec.pictures.paths import MAX_PATH_LENGTH, Contour, format_path, parse_path
from ravenspec.pictures.regions import joined_marks, painted, refuse_tangles
from ravenspec.pictures.svg import Mark, Page, read_svg

MAX_DRAWN_OBJECTS = 100
MAX_LINES = 1000
DRAWN = "drawn"
"""The name of every shape that comes from a drawing."""

# A finer line would vanish from a cell drawn at the usual size.
_THINNEST = 0.005


class Drawing(NamedTuple):
    """A page in the middle of a cell."""

    objects: list[tuple[Figure, Mark]]
    background: list[tuple[Figure, Mark]]
    page: tuple[float, float, float, float]
    """Its left, top, right and bottom."""
    extent: float
    """The diameter of all its objects together."""


def read_picture(data: bytes, path: StrPath) -> tuple[Picture, tuple[Finding, ...]]:
    """An SVG file as a cell, without its labels, and warnings of what was left out."""
    page = read_svg(data, path)
    drawing = drawing_of(page, path)
    tinted = (each for each in drawing.background if each[1].fill != WHITE)
    picture: list[Figure] = []
    for figure, _ in (*tinted, *drawing.objects):
        region = footprint(figure).region
        under = [each for each in picture if (footprint(each).region & region).area]
        # Within a layer the smaller figure lies on top, so most drawings need only one.
        layers = (e.layer + (footprint(e).region.area < 1.1 * region.area) for e in under)
        own = replace(figure, layer=max(layers, default=0))
        if not figure.opaque and figure.ink != BLACK and any(e.fill != WHITE for e in under):
            # A line that is not opaque could only darken a fill, and an opaque ring would hide it.
            lines = (Contour(contour.trace, False) for contour in parse_path(figure.path))
            own = replace(own, path=format_path(lines, 6), opaque=True)
        picture.append(own)
    return tuple(picture), page.warnings


def drawing_of(page: Page, path: StrPath) -> Drawing:
    points = [contour.points for mark in page.marks for contour in mark.contours]
    if len(points) > MAX_LINES:
        message = f"the drawing is past the limit of {MAX_LINES:,} outlines and lines"
        raise codes.LIMIT_EXCEEDED.error(message, path)
    every = np.vstack(points or [np.zeros(2)])
    low, sides, behind = every.min(axis=0), np.ptp(every, axis=0), 0
    if page.size and min(page.size) > 0:
        low, sides, rest = np.zeros(2), np.array(page.size), page.marks
        while rest and _is_background(rest[0], sides) and (rest[1:] or rest[0].fill == WHITE):
            rest, behind = rest[1:], behind + 1
    side = sides.max() or 1

    def placed(contour: Contour) -> Contour:
        return Contour((contour.points - low - sides / 2) / side + 0.5, contour.closed)

    marks = [
        replace(mark, contours=tuple(map(placed, mark.contours)), width=float(mark.width / side))
        for mark in page.marks
    ]
    background, marks = marks[:behind], marks[behind:]
    points = [contour.points for mark in marks for contour in mark.contours]
    extent = width_of(shapely.linestrings(np.vstack(points))) if marks else 0
    refuse_tangles(marks, TOUCHING * extent, path)
    marks = joined_marks(marks, extent)
    if len(marks) > MAX_DRAWN_OBJECTS:
        message = f"the drawing has {len(marks):,} objects, past the limit of {MAX_DRAWN_OBJECTS}"
        raise codes.LIMIT_EXCEEDED.error(message, path)
    across, down = np.maximum(sides / side / 2, TOUCHING).tolist()
    bounds = 0.5 - across, 0.5 - down, 0.5 + across, 0.5 + down
    return Drawing(_figures(marks, path), _figures(background, path), bounds, extent)


def figure_through(contours: Sequence[Contour], name: str) -> Figure:
    """The figure that lies just there. Its path owes nothing to their place or size."""
    points = np.vstack([contour.points for contour in contours])
    low, scale = points.min(axis=0), float(np.ptp(points, axis=0).max()) / 100
    boxed = [Contour((c.points - low) / scale, c.closed) for c in contours]
    if len(path := format_path(boxed, 6)) > MAX_PATH_LENGTH:
        lines = ((shapely.linestrings(c.points).simplify(0.005), c.closed) for c in boxed)
        path = format_path((Contour(shapely.get_coordinates(x), closed) for x, closed in lines), 3)
    unit = figure_at(path, name)
    x, y = (low + np.multiply(unit.position, scale)).tolist()
    return replace(unit, size=round(unit.size * scale, 12), position=rounded((x, y), 9))


def _is_background(mark: Mark, sides: np.ndarray) -> bool:
    (points, _), *others = mark.contours
    if others or mark.ink or not 3 < len(points) < 6:
        return False
    return bool(shapely.Polygon(points).buffer(sides.max() / 100).covers(shapely.box(0, 0, *sides)))


def _figures(marks: list[Mark], path: StrPath) -> list[tuple[Figure, Mark]]:
    try:
        return [(_figure(mark, contours), mark) for mark in marks if (contours := painted(mark))]
    except RavenspecError as error:
        raise RavenspecError(replace(error.findings[0], path=str(path))) from error


def _figure(mark: Mark, contours: list[Contour]) -> Figure:
    fill = mark.fill if any(contour.closed for contour in contours) else None
    return replace(
        figure_through(contours, DRAWN),
        shading=shading_at(rgb(fill)[0]) if fill and is_grey(fill) else 0,
        colour=fill if fill and not is_grey(fill) else "",
        opaque=bool(fill),
        line="dashed" if mark.dashed else "solid" if mark.ink else "none",
        ink=mark.ink or BLACK,
        stroke=min(max(round(mark.width, 4), _THINNEST), 0.5) if mark.ink else DEFAULT_STROKE,
    )
