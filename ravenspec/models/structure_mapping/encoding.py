"""A row or a column of declared figures, as predicate calculus: one case for each dimension."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import astuple
from functools import lru_cache
from itertools import combinations, pairwise
from typing import Any, Literal

from ravenspec.logic.cases import Case
from ravenspec.logic.terms import Expression
from ravenspec.logic.vocabulary import Predicate, Vocabulary
from ravenspec.pictures.figures import Figure, Picture, first_slots
from ravenspec.rules.relations import Turn, Values, read_cell, same

Dimension = Literal["shape", "shading", "orientation", "size", "number", "layout", "edges"]

VOCABULARY = Vocabulary.of(
    Predicate(name, "relation", 2, commutative=True) for name in ("same", "different")
)
_PLACES = ("first", "second", "third")


def dimensions(context: Sequence[Picture]) -> tuple[Dimension, ...]:
    """An overlay has no one shape, size or orientation, so it is described by its outlines."""
    if all(len(cell) == 1 for cell in context):
        return ("shape", "shading", "orientation", "size", "number", "layout")
    return ("edges", "shading")


@lru_cache(maxsize=4096)
def values_of(cell: Picture) -> dict[str, Values]:
    """What the cell shows of each dimension."""
    seen: dict[Any, Values] = read_cell(cell)
    # Copies that fill their grid by rows differ in number, and in nothing else.
    gapped = (slots for _, slots in seen["layout"] if slots != first_slots(len(slots)))
    return seen | {"layout": frozenset(gapped)}


@lru_cache(maxsize=8192)
def encode_line(dimension: Dimension, line: tuple[Values, ...]) -> Case:
    """`line` holds what each of its two or three cells shows of the dimension."""
    order = [("before", *pair) for pair in pairwise(_PLACES[: len(line)])]
    facts = _outline_facts(line) if dimension == "edges" else _value_facts(line)
    return Case((*order, *facts), dimension, VOCABULARY)


def _value_facts(line: Sequence[Values]) -> Iterator[Expression]:
    """Each cell's value, and how each two cells differ."""
    cells = dict(zip(_PLACES, line, strict=False))
    for place, values in cells.items():
        yield from (("isa", place, name) for name in sorted(map(_name, values)))
    for a, b in combinations(cells, 2):
        if same(cells[a], cells[b]):
            yield "same", a, b
        elif steps := _steps(cells[a], cells[b]):
            yield from ((f"risesBy-{abs(s):g}", *((a, b) if s > 0 else (b, a))) for s in steps)
        else:
            yield "different", a, b


def _steps(first: Values, second: Values) -> tuple[float, ...]:
    """The change from one value to the other, if they lie on a scale."""
    match (*first, *second) if len(first) == len(second) == 1 else ():
        case Turn() as one, Turn() as other:
            period = math.gcd(one.period, other.period)
            turn = round(math.remainder(other.degrees - one.degrees, period))
            return (turn, -turn) if abs(turn) == period / 2 else (turn,)
        case int() | float() as low, int() | float() as high:
            return (round(high - low, 1),)
    return ()


def _outline_facts(line: Sequence[Values]) -> Iterator[Expression]:
    """What becomes of the earlier cells' outlines in the last, and which outlines there are."""
    first, second, last = line[0], line[-2], line[-1]
    a, b, place = _PLACES[0], _PLACES[len(line) - 2], _PLACES[len(line) - 1]
    groups = {
        ("InBothFn", a, b): first & second,
        ("OnlyInFn", a, b): first - second,
        ("OnlyInFn", b, a): second - first,
    }
    for group, outlines in groups.items():
        if outlines and outlines <= last:
            yield "keptIn", group, place
        elif outlines and outlines.isdisjoint(last):
            yield "droppedFrom", group, place
    yield "covers" if last <= first | second else "isAddedTo", ("InEitherFn", a, b), place
    for number, outline in enumerate(sorted(first | second | last), 1):
        yield "isa", f"outline-{number}", _name(outline)


def _name(value: Any) -> str:
    """The collection of the things that show this value."""
    match value:
        case Turn(degrees):
            # A half turn does not show in every shape, so it is left to the steps.
            return f"At-{round(degrees) % 180}"
        case int() | float():
            return f"Level-{round(value, 1):g}"
        case Figure():
            value = (*astuple(value)[:6], *value.slots)
    return "-".join(part if isinstance(part, str) else f"{part:g}" for part in value)
