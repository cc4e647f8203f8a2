"""What an attribute can read off one figure. All but `declared_orientation` are as seen."""

import colorsys
import math
from bisect import bisect
from collections.abc import Callable
from dataclasses import fields
from functools import lru_cache
from statistics import fmean

import numpy as np
import shapely

from ravenspec.pictures.figures import MIDDLE, Figure, Point
from ravenspec.pictures.paints import is_grey
from ravenspec.pictures.shapes import Shape
from ravenspec.rules.places import elements, rounded
from ravenspec.rules.values import Place, Value

# What an attribute can ignore, with the value that it then takes for granted.
PLAIN = {field.name: getattr(Figure("ellipse"), field.name) for field in fields(Figure)}
# The hues of light at which red, orange, yellow, green, blue and purple end.
_SIXTHS = (29, 48, 70, 175, 255, 335)


def _seen(name: str) -> Callable[[Figure], Value]:
    return lambda figure: getattr(figure.as_seen(), name)


def _places(figure: Figure) -> frozenset[Place]:
    places = _places_of(figure.layout)
    return frozenset(places[slot] for slot in figure.slots)


@lru_cache(maxsize=256)
def _places_of(layout: tuple[Point, ...]) -> tuple[Place, ...]:
    points = tuple(map(rounded, layout))
    return tuple(Place(*point, points) for point in points)


def _region(figure: Figure) -> tuple[int, ...]:
    """Which ninth of the cell it lies in. The middle ones are narrow, as layouts keep off edges."""
    middles = map(fmean, zip(*figure.centres, strict=True))
    return tuple((middle > 0.59) - (middle < 0.41) for middle in middles)


def _reach(figure: Figure) -> float:
    """The width of the circle about its middle that holds one copy."""
    return figure.drawn_size * _radius(figure.geometry)


@lru_cache(maxsize=1024)
def _radius(shape: Shape) -> float:
    return max(float(np.hypot(*contour.points.T).max()) for contour in shape.contours)


@lru_cache(maxsize=1024)
def _dents(shape: Shape) -> int:
    """How many hollows its edge has: as many as a star has points."""
    hull = shape.lines.convex_hull
    hollows = shapely.get_parts(hull.difference(shape.region.buffer(0.02)))
    return 0 if shape.is_open else int((shapely.area(hollows) > hull.area / 1000).sum())


def _tint(figure: Figure) -> str:
    """Its colour, whether that is in its fill or only in its line."""
    seen = figure.as_seen()
    return seen.colour or ("" if is_grey(seen.ink) else seen.ink)


def _pigment(figure: Figure) -> Value:
    """The degrees of its colour's sixth of the painter's wheel, from red."""
    if not (tint := _tint(figure)):
        return None
    hue = 360 * colorsys.rgb_to_hsv(*bytes.fromhex(tint[1:]))[0]
    return 60 * (bisect(_SIXTHS, hue) % 6)


def _attitude(figure: Figure) -> Value:
    """A flag has no symmetry, so it shows every turn and mirror image."""
    return elements(Figure("flag", orientation=figure.orientation, mirrored=figure.mirrored))


MEASURES: dict[str, Callable[[Figure], Value]] = {
    **{name: _seen(name) for name in (*PLAIN, "drawn_size", "period", "corners", "mirror_axes")},
    "declared_orientation": lambda figure: figure.orientation,
    "layout": lambda figure: tuple(map(rounded, figure.layout)),
    "number": lambda figure: figure.number,
    "x": lambda figure: fmean(x for x, _ in figure.centres),
    "y": lambda figure: fmean(y for _, y in figure.centres),
    "places": _places,
    "places_only": lambda figure: frozenset(Place(*rounded(at), ()) for at in figure.centres),
    "region": _region,
    "reach": _reach,
    "dents": lambda figure: _dents(figure.geometry),
    "remoteness": lambda figure: round(fmean(math.dist(at, MIDDLE) for at in figure.centres), 1),
    "tint": _tint,
    "pigment": _pigment,
    "elements": elements,
    "attitude": _attitude,
    "strokes": lambda figure: frozenset(map(str.strip, figure.path.split("M")[1:])),
    "lap": lambda figure: 360 * figure.slots[0] / len(figure.layout),
}
