"""The values of attributes, and when two of them are the same to the eye."""

import math
from collections.abc import Hashable, Sequence
from typing import Any, NamedTuple

from ravenspec.pictures.figures import Figure, Point
from ravenspec.pictures.ink_masks import InkMask

Value = Any
"""What one cell shows of an attribute: a name, a number, a `Turn`, or a set.

An attribute that is not itself a set is one where the cell's figures disagree, or are absent.
"""

CellValues = tuple[Value, ...]
"""The values of one attribute in several cells."""


ABSENT = object()
"""In place of the shape, size or the like of a figure that is not there."""


class UndefinedError(Exception):
    """An operation met a value that it has no meaning for, so its rule does not apply."""


class Turn(NamedTuple):
    """A value on a circle. With a period of 0 it cannot be seen, as in a turned disc."""

    degrees: float
    period: float


class Place(NamedTuple):
    """Where a copy stands, among the places of its layout."""

    x: float
    y: float
    layout: tuple[Point, ...]


class Element(NamedTuple):
    """One copy of a figure. `look` is that copy upright, in the middle of the cell."""

    x: float
    y: float
    turn: Turn
    look: Figure


def members(value: Value) -> frozenset[Any]:
    return value if type(value) is frozenset else frozenset([value])


def gathered(values: frozenset[Hashable]) -> Value:
    """The one value that all share, or else the set."""
    return next(iter(values)) if len(values) == 1 else values


def extremes(values: Sequence[Value]) -> tuple[Value, Value]:
    """The least and the greatest; of sets, what all and what any of them have."""
    if sets := [each for each in values if type(each) is frozenset]:
        return frozenset.intersection(*sets), frozenset[Value]().union(*sets)
    numbers = [each for each in values if type(each) in (int, float)]
    return min(numbers, default=None), max(numbers, default=None)


def wrapped(degrees: float, period: float) -> float:
    return (degrees + period / 2) % period - period / 2


def shared_period(first: Turn, second: Turn) -> float:
    """The period within which the step from one to the other can be told."""
    if first.period == second.period or not (first.period and second.period):
        return min(first.period, second.period)
    # A heptagon's period is not a whole number of degrees, but it does divide the circle.
    return 360 / math.lcm(*(max(1, round(360 / each.period)) for each in (first, second)))


def same(a: Value, b: Value, tolerance: float) -> bool:
    if a == b:
        return True
    kind = type(a)
    if kind is frozenset or type(b) is frozenset:
        return _same_members(members(a), members(b), tolerance)
    if isinstance(a, int | float) and isinstance(b, int | float):
        return abs(a - b) <= tolerance
    if kind is not type(b):
        return False
    if kind is InkMask:
        return bool(a.unlikeness(b) <= tolerance)
    if kind is Turn:
        return _turn_between(a, b) <= tolerance
    if kind is Place or kind is Element:
        if abs(a.x - b.x) > tolerance or abs(a.y - b.y) > tolerance:
            return False
        # A turn is as visible as the distance by which it moves the figure's edge.
        return kind is Place or (
            a.look == b.look
            and math.radians(_turn_between(a.turn, b.turn)) * a.look.size / 2 <= tolerance
        )
    return False


def _turn_between(a: Turn, b: Turn) -> float:
    period = shared_period(a, b)
    return abs(wrapped(b.degrees - a.degrees, period)) if period else 0


def _same_members(a: frozenset[Any], b: frozenset[Any], tolerance: float) -> bool:
    def pair(x: Value, y: Value) -> bool:
        # Among several, a disc must not stand in for a figure at whatever angle.
        comparable = type(x) is not Turn or type(y) is not Turn or x.period == y.period
        return comparable and same(x, y, tolerance)

    if len(a) != len(b):
        return False
    own, other = a - b, b - a
    return all(any(pair(x, y) for y in other) for x in own) and all(
        any(pair(x, y) for x in own) for y in other
    )
