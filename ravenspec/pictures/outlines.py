"""The marks that make up a figure, in a cell of side 1 with y pointing down."""

import math
from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from ravenspec.pictures.figures import Figure, Picture
from ravenspec.pictures.geometry import rotation
from ravenspec.pictures.paints import DASHES, STRIPES, WHITE
from ravenspec.pictures.paths import Contour, Points
from ravenspec.pictures.shapes import Shape, shape_of

MITRE_LIMIT = 10

_PITCH = 0.07
_STRIPE_WIDTH = 0.013
_DOT_WIDTH = 0.028
_MOST_DASHES = 2000

Strokes = tuple[list[Points], float]
"""Lines with round ends, and their width."""


def outline(figure: Figure) -> Shape:
    """One copy as it is drawn, about its centre."""
    extent = np.array([figure.aspect, 1]) / max(figure.aspect, 1) * figure.drawn_size
    if figure.mirrored:
        extent[0] *= -1
    turn = rotation(figure.orientation)
    contours = shape_of(figure.shape, figure.path).contours
    return Shape(tuple(Contour((c.points * extent / 2) @ turn, c.closed) for c in contours))


class Footprint(NamedTuple):
    region: shapely.Geometry
    """What it covers. A line covers a band of its own width."""
    curves: tuple[shapely.LineString, ...]
    """All its lines, where they are not just the boundary of its region."""


@lru_cache(maxsize=1024)
def footprint(figure: Figure) -> Footprint:
    """Where its first copy lies in the cell."""
    shape = outline(figure).mapped(np.eye(2), np.array(figure.centres[0]))
    is_solid = figure.opaque or figure.fill != WHITE or figure.geometry.lines.is_simple
    if is_solid and all(contour.closed for contour in shape.contours) and shape.area:
        return Footprint(shape.region, ())
    band = shape.lines.buffer(max(figure.stroke / 2, 1e-9), quad_segs=2)
    return Footprint(shape.region | band if shape.area else band, tuple(shape.lines.geoms))


def in_drawing_order(picture: Picture) -> list[Figure]:
    if not any(figure.opaque for figure in picture):
        return sorted(picture)
    return sorted(picture, key=lambda figure: (figure.layer, -_area(figure), figure.as_seen()))


def ink_of(figure: Figure) -> str:
    return figure.colour if figure.colour and figure.geometry.is_open else figure.ink


def dashes(shape: Shape, line: str) -> list[Points]:
    """The pieces of a broken line, spaced so that a whole number of them fits each contour."""
    length, pitch = DASHES[line]
    pitch = max(pitch, shape.lines.length / _MOST_DASHES)
    return [dash for contour in shape.contours for dash in _dashes(contour, length, pitch)]


def hatching(shape: Shape, texture: str) -> Strokes:
    """The lines or dots of a texture, laid from the figure's centre."""
    if texture == "plain" or shape.region.is_empty:
        return [], 0
    reach = math.ceil(np.abs(shape.region.bounds).max() * math.sqrt(2) / _PITCH)
    steps = np.arange(-reach, reach + 1) * _PITCH
    if texture not in STRIPES:
        lattice = np.stack(np.meshgrid(steps, steps), -1).reshape(-1, 2) @ rotation(45)
        inside = shapely.contains_xy(shape.region.buffer(-_DOT_WIDTH / 2), *lattice.T)
        return [np.array([dot, dot]) for dot in lattice[inside]], _DOT_WIDTH
    upright = np.array([[(step, steps[0]), (step, steps[-1])] for step in steps])
    lines = np.concatenate([upright @ rotation(direction) for direction in STRIPES[texture]])
    cut = shapely.intersection(shapely.linestrings(lines), shape.region.buffer(-_STRIPE_WIDTH / 2))
    pieces = (piece for piece in shapely.get_parts(cut) if piece.length)
    return [shapely.get_coordinates(piece) for piece in pieces], _STRIPE_WIDTH


def _area(figure: Figure) -> float:
    return round(figure.geometry.area * figure.drawn_size**2, 4)


def _dashes(contour: Contour, length: float, pitch: float) -> Iterator[Points]:
    points = contour.trace
    along = np.r_[0, np.hypot(*np.diff(points, axis=0).T).cumsum()]
    span = along[-1] if contour.closed else max(along[-1] - length, 0)
    count = max(round(span / pitch), 1)
    # A dash is taken to include its round ends.
    trim = min(length / 6, along[-1] / 4)
    for start in np.linspace(0, span, count + 1)[: count if contour.closed else None]:
        low, high = start + trim, start + length - trim
        stops = np.r_[low, along[(low < along) & (along < high)], high]
        yield np.column_stack([np.interp(stops, along, axis) for axis in points.T])
