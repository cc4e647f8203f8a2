"""The operators and functions that a catalogue's expressions can use.

Each takes the attribute's tolerance first, and raises `UndefinedError` outside its domain.
"""

import itertools
import math
import operator
from collections.abc import Callable
from functools import lru_cache
from typing import Any

from ravenspec.pictures.ink_masks import InkMask
from ravenspec.rules import places, strings
from ravenspec.rules.values import (
    Turn,
    UndefinedError,
    Value,
    members,
    same,
    shared_period,
    wrapped,
)

Operation = Callable[..., Value]


def _number(value: Value) -> float:
    if not isinstance(value, int | float):
        raise UndefinedError
    return value


def _additive(combine: Callable[[float, float], float]) -> Operation:
    def operation(_: float, a: Value, b: Value) -> Value:
        if type(a) is not Turn:
            return combine(_number(a), _number(b))
        if type(b) is Turn:
            return Turn(combine(a.degrees, b.degrees), shared_period(a, b))
        return Turn(combine(a.degrees, _number(b)), a.period)

    return operation


def _numeric(function: Callable[..., float]) -> Operation:
    def operation(_: float, *values: Value) -> float:
        try:
            return function(*map(_number, values))
        except (ArithmeticError, ValueError) as error:
            raise UndefinedError from error

    return operation


def _steps(tolerance: float, a: Value, b: Value) -> tuple[float, ...]:
    """The shortest change from `a` to `b`; half of a full turn can be read in either direction."""
    if type(a) is not Turn or type(b) is not Turn:
        step = _number(b) - _number(a)
        return (step if abs(step) > tolerance else 0,)
    if not (period := shared_period(a, b)):
        raise UndefinedError
    step = wrapped(b.degrees - a.degrees, period)
    return (step, -step) if math.isclose(abs(step), period / 2) else (step,)


def _mean(_: float, a: Value, b: Value) -> Value:
    """Of two angles, across the smaller gap between them."""
    if type(a) is not Turn:
        return (_number(a) + _number(b)) / 2
    step, *other = _steps(0, a, b)
    if other:
        raise UndefinedError
    period = shared_period(a, b)
    return Turn((a.degrees + step / 2) % period, period)


def _at_most(tolerance: float, a: Value, b: Value) -> bool:
    return max(_steps(tolerance, a, b)) >= 0


def _less(tolerance: float, a: Value, b: Value) -> bool:
    return _at_most(tolerance, a, b) and not same(a, b, tolerance)


def _among(tolerance: float, value: Value, values: Value) -> bool:
    return any(same(value, each, tolerance) for each in listed(values))


def listed(values: Value) -> Any:
    return values if type(values) is tuple else members(values)


def _on_sets(combine: Callable[[Any, Any], Any]) -> Operation:
    return lambda _, a, b: (
        combine(a, b) if type(a) is type(b) is InkMask else combine(members(a), members(b))
    )


def _rearranges(tolerance: float, first: Value, second: Value) -> bool:
    if type(first) is not tuple or type(second) is not tuple or not len(first) == len(second) <= 4:
        raise UndefinedError
    return any(
        all(same(a, b, tolerance) for a, b in zip(order, second, strict=True))
        for order in itertools.permutations(first)
    )


def _reversed(_: float, values: Value) -> Value:
    if type(values) is not tuple:
        raise UndefinedError
    return values[::-1]


def _partly(_: float, part: Value, whole: Value) -> bool:
    a, b = members(part), members(whole)
    return bool(a and b and (a < b or a > b))


def _cycle(_: float, value: Value, *periods: Value) -> Turn:
    period = min(map(_number, periods))
    if period < 0:
        raise UndefinedError
    return Turn(_number(value) % period if period else 0, period)


def _moving(motion: Callable[[Any, Any], Any]) -> Operation:
    # The search tries the same few motions on the same sets, along path after path.
    @lru_cache(maxsize=1024)
    def operation(_: float, value: Value, by: Value) -> Value:
        if type(value) is InkMask:
            return motion(value, by)
        return frozenset(motion(member, by) for member in members(value))

    return operation


OPERATORS: dict[str, Operation] = {
    "=": lambda tolerance, a, b: same(a, b, tolerance),
    "!=": lambda tolerance, a, b: not same(a, b, tolerance),
    "<": _less,
    "<=": _at_most,
    ">": lambda tolerance, a, b: _less(tolerance, b, a),
    ">=": lambda tolerance, a, b: _at_most(tolerance, b, a),
    "in": _among,
    "+": _additive(operator.add),
    "-": _additive(operator.sub),
    "*": _numeric(operator.mul),
    "/": _numeric(operator.truediv),
    "%": _numeric(operator.mod),
    "|": _on_sets(operator.or_),
    "&": _on_sets(operator.and_),
    "^": _on_sets(operator.xor),
}

# Each with the least and the most arguments that it takes.
FUNCTIONS: dict[str, tuple[Operation, int, int]] = {
    "abs": (_numeric(abs), 1, 1),
    "squared": (_numeric(lambda number: number * number), 1, 1),
    "min": (_numeric(min), 2, 9),
    "max": (_numeric(max), 2, 9),
    "mean": (_mean, 2, 2),
    "log": (_numeric(math.log), 2, 2),
    "if": (lambda _, condition, then, otherwise: then if condition else otherwise, 3, 3),
    "cycle": (_cycle, 2, 3),
    "together": (lambda _, *values: values, 1, 9),
    "rearranges": (_rearranges, 2, 2),
    "reversed": (_reversed, 1, 1),
    "count": (lambda _, value: len(members(value)), 1, 1),
    "without": (_on_sets(operator.sub), 2, 2),
    "partly": (_partly, 2, 2),
    "gaps": (lambda _, value: places.gaps(members(value)), 1, 1),
    "swap_shapes": (lambda _, value: places.exchanged(members(value), shapes=True), 1, 1),
    "swap_fills": (lambda _, value: places.exchanged(members(value), shapes=False), 1, 1),
    "offset": (lambda _, a, b: places.offset(members(a), members(b)), 2, 2),
    "moved": (_moving(places.moved), 2, 2),
    "turned": (_moving(places.turned), 2, 2),
    "reflected": (_moving(places.reflected), 2, 2),
    "shifted": (_moving(places.shifted), 2, 2),
    "circled": (_moving(places.circled), 2, 2),
    "across": (_moving(places.across), 2, 2),
    "advanced": (_moving(places.advanced), 2, 2),
    "fallen": (lambda _, value, degrees: places.fallen(members(value), degrees), 2, 2),
    "down": (_moving(places.down), 2, 2),
    **strings.FUNCTIONS,
}
