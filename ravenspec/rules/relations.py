"""What can be seen to hold among the cells of a sequence: the vocabulary of criteria files."""

import itertools
import math
import operator
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any, Literal, NamedTuple

from ravenspec.pictures.figures import SIZE_STEP, Figure, Picture, as_seen, first_slots

Operator = Literal["or", "and", "xor"]
OPERATORS: dict[Operator, Callable[[Any, Any], Any]] = {
    "or": operator.or_,
    "and": operator.and_,
    "xor": operator.xor,
}

Attribute = Literal[
    "figure",
    "shape",
    "shading",
    "orientation",
    "tilt",
    "size",
    "number",
    "layout",
    "parts",
    "edges",
]

# The values of one attribute in one cell: several where figures are overlaid, none in a blank.
Values = frozenset[Any]

# Differences below a tenth of a step of shading or size, or a degree of turn, are not seen.
_STEP_TOLERANCE = 0.1
_TURN_TOLERANCE = 1.0


class Turn(NamedTuple):
    degrees: float
    period: int


_READINGS: dict[Attribute, Callable[[Figure], Hashable]] = {
    "figure": lambda figure: figure,
    "shape": lambda figure: (figure.shape, figure.aspect),
    "orientation": lambda figure: Turn(figure.orientation, figure.period),
    "tilt": lambda figure: Turn(figure.orientation % 90, min(figure.period, 90)),
    "size": lambda figure: -math.log(max(figure.drawn_size, 1e-3), SIZE_STEP),
    "number": lambda figure: figure.number,
    "layout": lambda figure: (figure.grid, figure.slots),
}


def read_cell(cell: Picture) -> dict[Attribute, Values]:
    seen = as_seen(cell)
    return {
        **{attribute: frozenset(map(read, seen)) for attribute, read in _READINGS.items()},
        # An empty cell is as white as an unfilled outline.
        "shading": frozenset([figure.shading for figure in seen] or [0]),
        "parts": frozenset([len(seen)]),
        "edges": frozenset(
            replace(figure, shading=0, slots=(slot,)) for figure in seen for slot in figure.slots
        ),
    }


@lru_cache(maxsize=20_000)
def relations(attribute: Attribute, cells: tuple[Values, ...]) -> frozenset[str]:
    """The names of all the relations that hold among three cells' values of an attribute."""
    alike = sum(same(*pair) for pair in itertools.combinations(cells, 2))
    found = {{0: "all-different", 3: "all-same"}.get(alike, "two-same")}
    if attribute == "edges":
        found.update(_operations(*cells))
    elif attribute == "layout":
        if all(slots == first_slots(len(slots)) for cell in cells for _, slots in cell):
            found.add("by-rows")
    elif all(len(cell) == 1 for cell in cells):
        values = [value for (value,) in cells]
        if attribute == "parts" and set(values) == {1}:
            found.add("single")
        elif alike < 3 and isinstance(values[0], int | float | Turn):
            found.update(_orderings(values))
    return frozenset(found)


def same(first: Values, second: Values) -> bool:
    if len(first) == len(second) == 1:
        return _indistinguishable(*first, *second)
    return first == second


def equal_steps(a: Any, b: Any, c: Any, d: Any) -> bool:
    """Whether the change from `a` to `b` can be seen as the change from `c` to `d`."""
    if isinstance(a, Turn):
        periods = [turn.period for turn in (a, b, c, d)]
        gap = _wrapped(b.degrees - a.degrees - d.degrees + c.degrees, math.gcd(*periods) or 1)
        return all(periods) and abs(gap) <= _TURN_TOLERANCE
    return bool(abs(b - a - d + c) <= _STEP_TOLERANCE)


def _indistinguishable(a: Any, b: Any) -> bool:
    if isinstance(a, Turn):
        return not (a.period and b.period) or abs(_steps(a, b)[0]) <= _TURN_TOLERANCE
    return bool(abs(a - b) <= _STEP_TOLERANCE if isinstance(a, int | float) else a == b)


def _wrapped(degrees: float, period: int) -> float:
    return (degrees + period / 2) % period - period / 2


def _steps(a: Any, b: Any) -> tuple[float, ...]:
    """The shortest change from `a` to `b`; half of a full turn can be read in either direction."""
    if not isinstance(a, Turn):
        return (0 if _indistinguishable(a, b) else b - a,)
    period = math.gcd(a.period, b.period)
    step = _wrapped(b.degrees - a.degrees, period)
    return (step, -step) if math.isclose(abs(step), period / 2) else (step,)


def _orderings(values: Sequence[Any]) -> Iterator[str]:
    a, b, c = values
    if isinstance(a, Turn) and not all(turn.period for turn in values):
        return
    for first, second in itertools.product(_steps(a, b), _steps(b, c)):
        if min(first, second) >= 0:
            yield from ("monotonic", "rising")
        if max(first, second) <= 0:
            yield from ("monotonic", "falling")
    if _even(a, b, c):
        yield "even-steps"
    if _even(a, b, c) or _even(b, a, c) or _even(a, c, b):
        yield "evenly-spaced"


def _even(a: Any, b: Any, c: Any) -> bool:
    return equal_steps(a, b, b, c) and not _indistinguishable(a, b) and not _indistinguishable(b, c)


def _operations(first: Values, second: Values, third: Values) -> Iterator[str]:
    for name, operation in OPERATORS.items():
        result = operation(first, second)
        if third == result:
            yield name
        elif third and result and (third < result or third > result):
            yield f"partly-{name}"
