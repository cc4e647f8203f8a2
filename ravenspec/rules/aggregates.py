"""What an attribute can read off a component's figures taken together."""

import math
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache
from statistics import fmean
from typing import NamedTuple

import numpy as np
import shapely

from ravenspec.pictures.figures import MIDDLE, Figure, Picture, Point, copies, first_slots
from ravenspec.pictures.ink_masks import ink_mask
from ravenspec.pictures.outlines import outline
from ravenspec.rules.places import elements, rounded, turned
from ravenspec.rules.values import Element, Place, Turn, Value

# Nearer the middle of the cell than this, a figure lies in no direction from it.
_CENTRAL = 0.07
_IN_ORDER = "in order"
_SLIVER = 0.0005


class _Bounds(NamedTuple):
    left: float
    top: float
    right: float
    bottom: float


@lru_cache(maxsize=1024)
def _reach(centred: Figure) -> _Bounds:
    points = np.concatenate([contour.points for contour in outline(centred).contours])
    return _Bounds(*points.min(axis=0).tolist(), *points.max(axis=0).tolist())


@lru_cache(maxsize=1024)
def _own_bounds(figure: Figure) -> _Bounds:
    left, top, right, bottom = _reach(_bare(figure))
    xs, ys = zip(*figure.centres, strict=True)
    return _Bounds(min(xs) + left, min(ys) + top, max(xs) + right, max(ys) + bottom)


@lru_cache(maxsize=1024)
def _bounds(picture: Picture) -> _Bounds:
    left, top, right, bottom = zip(*map(_own_bounds, picture), strict=True)
    return _Bounds(min(left), min(top), max(right), max(bottom))


def _bare(figure: Figure) -> Figure:
    """One copy in the middle of the cell, without its paint."""
    keys = figure.drawn_size, 0, figure.orientation, figure.aspect
    return Figure(figure.shape, *keys, path=figure.path, mirrored=figure.mirrored)


@lru_cache(maxsize=1024)
def _middle(picture: Picture) -> Point:
    xs, ys = zip(*(centre for figure in picture for centre in figure.centres), strict=True)
    return rounded((fmean(xs), fmean(ys)))


def _spread(picture: Picture, axis: int) -> float:
    along = [centre[axis] for figure in picture for centre in figure.centres]
    return round(max(along) - min(along), 3)


def _width(picture: Picture) -> float:
    return round(_bounds(picture).right - _bounds(picture).left, 3)


def _height(picture: Picture) -> float:
    return round(_bounds(picture).bottom - _bounds(picture).top, 3)


def _direction(picture: Picture) -> Turn:
    x, y = _middle(picture)
    if math.dist((x, y), MIDDLE) < _CENTRAL:
        return Turn(0, 0)
    return Turn(round(math.degrees(math.atan2(x - 0.5, 0.5 - y))) % 360, 360)


def _anchor(picture: Picture) -> Value:
    """The middle of the copies, unless they fill a layout in order. One in the middle is either."""
    if all(f.layout[1:] and f.slots == first_slots(f.number) for f in picture):
        return _IN_ORDER
    is_one = sum(figure.number for figure in picture) == 1
    return frozenset() if is_one and _middle(picture) == MIDDLE else Place(*_middle(picture), ())


@lru_cache(maxsize=1024)
def _outlines(figure: Figure) -> frozenset[Element]:
    return elements(
        replace(
            _bare(figure),
            size=0.2,
            places=figure.centres,
            slots=tuple(range(figure.number)),
            position=(0, 0),
        )
    )


def _arrangement(picture: Picture) -> frozenset[Element]:
    x, y = _middle(picture)
    return frozenset(
        Element(*rounded((each.x - x + 0.5, each.y - y + 0.5)), each.turn, each.look)
        for figure in picture
        for each in _outlines(figure)
    )


def _posture(picture: Picture) -> frozenset[Element]:
    """Its arrangement as it would be if it were swung round the cell's middle to the top."""
    back = round(_direction(picture).degrees / 15) * 15
    return frozenset(turned(each, -back) for each in _arrangement(picture))


def _nesting(picture: Picture) -> tuple[Value, ...]:
    largest_first = sorted(picture, key=lambda figure: -figure.drawn_size)
    return tuple(f"{figure.shape} {figure.path}" for figure in largest_first)


def _in_line(picture: Picture) -> list[Figure]:
    """Its copies from the left or the top, if they stand in a line; or else, if each has a layer of
    its own, from the bottom of the pile."""
    single = [each.as_seen() for figure in picture for each in copies(figure)]
    xs, ys = ({round(each.position[axis], 2) for each in single} for axis in (0, 1))
    if len({each.layer for each in single}) == len(single):
        return sorted(single, key=lambda each: each.layer)
    is_line = len(single) in (len(xs), len(ys)) and 1 in (len(xs), len(ys))
    return sorted(single, key=lambda each: each.position) if is_line else []


def _sequence(picture: Picture) -> Value:
    looks = tuple(f"{f.shape} {f.path} {f.fill} {f.texture}" for f in _in_line(picture))
    return looks or frozenset()


def _numeral(picture: Picture) -> Value:
    """A dark figure is a one, and a light figure a nought."""
    digits = "".join(str(int(each.shading > 2.5)) for each in _in_line(picture))
    return int(digits, 2) if digits[1:] else frozenset()


@lru_cache(maxsize=256)
def _topology(picture: Picture) -> tuple[int, int]:
    """At how many points the figures' lines meet, and how many regions they close."""
    lines = np.array(
        [
            shapely.transform(outline(figure).lines, lambda points, at=at: points + at)
            for figure in picture
            for at in figure.centres
        ]
    )
    first, second = shapely.STRtree(lines).query(lines, "intersects")
    met = shapely.intersection(lines[first[first < second]], lines[second[first < second]])
    points = {rounded(each) for each in shapely.get_coordinates(met).round(2).tolist()}
    regions = shapely.get_parts(shapely.polygonize([shapely.union_all(lines, grid_size=0.001)]))
    return len(points), int((shapely.area(regions) > _SLIVER).sum())


def _present(measure: Callable[[Picture], Value]) -> Callable[[Picture], Value]:
    return lambda picture: measure(picture) if picture else frozenset()


OF_INK = ("blot", "upper_blot", "lower_blot", "inked")
"""The measures that draw the picture, which is worth doing only for whole cells."""

OF_THE_MIDDLE = ("middle_x", "middle_y", "direction", "distance")
"""The measures that say where a lone figure is."""

OF_A_ROLE = "presence"
"""The measure that says which columns have a component."""

OF_A_COUNT = "anchor"
"""The measure that says where copies are that only show their number."""

AGGREGATES: dict[str, Callable[[Picture], Value]] = {
    "blot": ink_mask,
    "upper_blot": lambda picture: ink_mask(picture).halves[0],
    "lower_blot": lambda picture: ink_mask(picture).halves[1],
    "inked": lambda picture: round(ink_mask(picture).area, 3),
    "middle_x": _present(lambda picture: _middle(picture)[0]),
    "middle_y": _present(lambda picture: _middle(picture)[1]),
    "spread_x": _present(lambda picture: _spread(picture, 0)),
    "spread_y": _present(lambda picture: _spread(picture, 1)),
    "direction": _present(_direction),
    "distance": _present(lambda picture: round(math.dist(_middle(picture), MIDDLE), 3)),
    "presence": bool,
    "anchor": _present(_anchor),
    "kinds": _present(lambda picture: len({(f.as_seen().shape, f.path) for f in picture})),
    "width": _present(_width),
    "height": _present(_height),
    "arrangement": _present(_arrangement),
    "posture": _present(_posture),
    "nesting": _present(_nesting),
    "sequence": _present(_sequence),
    "numeral": _present(_numeral),
    "crossings": _present(lambda picture: _topology(picture)[0]),
    "regions": _present(lambda picture: _topology(picture)[1]),
}
