"""How a place, or an element with it, can move in its cell."""

import cmath
import math
from collections.abc import Collection, Sequence
from contextlib import suppress
from dataclasses import fields, replace
from functools import lru_cache
from itertools import permutations
from operator import attrgetter
from typing import Any

from ravenspec.pictures import motions
from ravenspec.pictures.figures import Figure, Point
from ravenspec.pictures.ink_masks import InkMask, moved_mask
from ravenspec.rules.values import Element, Place, Turn, UndefinedError, Value

# The fields of a figure as seen that do not say where it is, or how it is turned.
_LOOKS = [
    field.name
    for field in fields(Figure)
    if field.name
    not in ("orientation", "position", "places", "slots", "component", "layer", "opaque")
]
_looks = attrgetter(*_LOOKS)


def elements(figure: Figure) -> frozenset[Element]:
    seen = figure.as_seen()
    turn, look = Turn(seen.orientation, seen.period), _look(_looks(seen))
    return frozenset(Element(*rounded(centre), turn, look) for centre in seen.centres)


@lru_cache(maxsize=4096)
def _look(values: tuple[Any, ...]) -> Figure:
    return Figure(**dict(zip(_LOOKS, values, strict=True)))


def rounded(point: Sequence[float]) -> Point:
    return round(point[0], 3), round(point[1], 3)


def offset(before: Collection[Value], after: Collection[Value]) -> Point:
    """How far the middle of some places has moved."""
    (x0, y0), (x1, y1) = _middle(before), _middle(after)
    return rounded((x1 - x0, y1 - y0))


def moved(member: Value, by: Value) -> Value:
    if type(by) is not tuple or [type(each) for each in by] != [float, float]:
        raise UndefinedError
    if type(member) is InkMask:
        return moved_mask(member, by=by)
    return _at(member, _placed(member).x + by[0], member.y + by[1])


def turned(member: Value, degrees: Value) -> Value:
    """Clockwise, about the middle of the cell."""
    degrees = _amount(degrees)
    if type(member) is InkMask:
        return moved_mask(member, degrees)
    x, y = _placed(member).x - 0.5, member.y - 0.5
    cos, sin = math.cos(math.radians(degrees)), math.sin(math.radians(degrees))
    there = _at(member, 0.5 + x * cos - y * sin, 0.5 + x * sin + y * cos)
    if type(member) is Place:
        return there
    return there._replace(turn=Turn(member.turn.degrees + degrees, member.turn.period))


def reflected(member: Value, axis: Value) -> Value:
    """In a line through the middle of the cell, `axis` degrees clockwise from the vertical."""
    if type(member) is InkMask:
        return moved_mask(member, 2 * _amount(axis), mirrored=True)
    image = _at(member, 1 - _placed(member).x, member.y)
    if type(member) is Element:
        mirror = _mirror_image(member.look, member.turn.degrees)
        image = image._replace(turn=mirror.turn, look=mirror.look)
    return turned(image, 2 * _amount(axis))


def shifted(place: Value, steps: Value) -> Place:
    """Along its layout, in the order in which the places are numbered."""
    return _along(place, _layout(place), steps)


def circled(place: Value, steps: Value) -> Place:
    """Clockwise round the edge of its layout. A place in the middle stays."""
    return _along(place, _rim(_layout(place)), steps)


def across(place: Value, steps: Value) -> Place:
    """Along its row, and round to the row's start."""
    return _along(place, sorted(at for at in _layout(place) if at[1] == place.y), steps)


def down(place: Value, steps: Value) -> Place:
    return _along(place, sorted(at for at in _layout(place) if at[0] == place.x), steps)


@lru_cache(maxsize=4096)
def advanced(place: Value, degrees: Value) -> Place:
    """To the next place of its layout in that direction, clockwise from up."""
    layout, way = _layout(place), cmath.rect(1, math.radians(_amount(degrees) - 90))
    offsets = {at: (complex(*at) - complex(*place[:2])) / way for at in layout}
    ahead = [at for at, by in offsets.items() if abs(by.imag) < by.real / 4]
    if not ahead:
        raise UndefinedError
    return Place(*min(ahead, key=lambda at: offsets[at].real), layout)


def fallen(places: Collection[Value], degrees: Value) -> frozenset[Place]:
    """Each advanced as far as the layout and the others let it."""
    resting, before = set(places), None
    degrees = _amount(degrees)
    if not all(map(_layout, places)):
        raise UndefinedError
    while resting != before:
        before = set(resting)
        for place in sorted(before):
            with suppress(UndefinedError):
                if (there := advanced(place, degrees)) not in resting:
                    resting ^= {place, there}
    return frozenset(resting)


def exchanged(pair: Collection[Value], shapes: bool) -> frozenset[Element]:
    """Two elements, each with the other's shape, or else with the other's fill."""
    if len(pair) != 2 or any(type(each) is not Element for each in pair):
        raise UndefinedError
    names = ("shape", "path", "aspect", "mirrored") if shapes else ("shading", "colour", "texture")
    return frozenset(
        own._replace(
            turn=other.turn if shapes else own.turn,
            look=replace(own.look, **{name: getattr(other.look, name) for name in names}),
        )
        for own, other in permutations(pair)
    )


def gaps(places: Collection[Value]) -> int:
    """How many places are skipped before the last that is filled."""
    filled = {(_layout(place).index(place[:2])) for place in places}
    return max(filled, default=-1) + 1 - len(filled)


@lru_cache(maxsize=4096)
def _mirror_image(look: Figure, degrees: float) -> Element:
    (image,) = elements(motions.reflected(replace(look, orientation=degrees), 0))
    return image


@lru_cache(maxsize=256)
def _rim(layout: tuple[Point, ...]) -> list[Point]:
    mx, my = (sum(along) / len(layout) for along in zip(*layout, strict=True))
    reach = [max(abs(x - mx), abs(y - my)) for x, y in layout]
    rim = [at for at, far in zip(layout, reach, strict=True) if far > max(reach) / 2]
    return sorted(rim, key=lambda at: math.atan2(at[0] - mx, my - at[1]))


def _along(place: Place, route: Sequence[Point], steps: Value) -> Place:
    if place[:2] not in route:
        return place
    index = route.index(place[:2]) + round(_amount(steps))
    return Place(*route[index % len(route)], place.layout)


def _layout(place: Value) -> tuple[Point, ...]:
    if type(place) is not Place or place[:2] not in place.layout:
        raise UndefinedError
    return place.layout


def _placed(member: Value) -> Place | Element:
    if type(member) is not Place and type(member) is not Element:
        raise UndefinedError
    return member


def _amount(value: Value) -> float:
    """A figure's own angle can say by how many degrees."""
    value = value.degrees if type(value) is Turn else value
    if not isinstance(value, int | float) or not math.isfinite(value):
        raise UndefinedError
    return value


def _at(member: Value, x: float, y: float) -> Any:
    return type(member)(*rounded((x, y)), *member[2:])


def _middle(placed: Collection[Value]) -> Point:
    if not placed:
        raise UndefinedError
    xs, ys = zip(*(_placed(member)[:2] for member in placed), strict=True)
    return math.fsum(xs) / len(xs), math.fsum(ys) / len(ys)
