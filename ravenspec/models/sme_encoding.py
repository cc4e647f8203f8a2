"""A row or a column of declared figures, as predicate calculus: one case for each dimension."""

import math
from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import combinations, pairwise
from typing import Any, Literal

from ravenspec.items.figures import Figures, first_slots
from ravenspec.items.relations import Turn, Values, read_cell, same
from ravenspec.logic.cases import Case
from ravenspec.logic.terms import Expression
from ravenspec.logic.vocabulary import Predicate, Vocabulary

Dimension = Literal["shape", "shading", "orientation", "size", "number", "layout", "parts"]

_VOCABULARY = Vocabulary.of(
    Predicate(name, "relation", 2, commutative=True)
    for name in ("same", "differs", "atRightAngles")
)
_PLACES = ("first", "second", "third")


def dimensions(context: Sequence[Figures]) -> tuple[Dimension, ...]:
    """An overlay has no one shape, size or orientation, so it is described by its parts."""
    if all(len(cell) == 1 for cell in context):
        return ("shape", "shading", "orientation", "size", "number", "layout")
    return ("parts", "shading")


@lru_cache(maxsize=4096)
def values_of(cell: Figures) -> dict[Dimension, Values]:
    seen = read_cell(cell)
    # Copies that fill their grid by rows differ in number, and in nothing else.
    gapped = (slots for _, slots in seen["layout"] if slots != first_slots(len(slots)))
    return {
        "shape": seen["shape"],
        "shading": seen["shading"],
        "orientation": seen["orientation"],
        "size": seen["size"],
        "number": seen["number"],
        "layout": frozenset(gapped),
        "parts": seen["edges"],
    }


@lru_cache(maxsize=8192)
def encode_line(dimension: Dimension, line: tuple[Values, ...]) -> Case:
    """`line` holds what each of its cells shows of the dimension."""
    facts = _part_facts(line) if dimension == "parts" else _value_facts(line)
    return Case(tuple(facts), dimension, _VOCABULARY)


def _value_facts(line: Sequence[Values]) -> Iterator[Expression]:
    """Each cell's value, the order of the cells, and how each two differ."""
    cells = dict(zip(_PLACES, line, strict=False))
    for place, values in cells.items():
        yield from (("isa", place, name) for name in sorted(_names(values)))
    yield from (("before", *pair) for pair in pairwise(cells))
    for a, b in combinations(cells, 2):
        yield _difference(a, b, cells[a], cells[b])


def _difference(a: str, b: str, first: Values, second: Values) -> Expression:
    if same(first, second):
        return "same", a, b
    match (*first, *second) if len(first) == len(second) == 1 else ():
        case Turn() as one, Turn() as other:
            period = math.gcd(one.period, other.period, 180)
            step = round(math.remainder(other.degrees - one.degrees, period))
            if abs(step) == 90:
                return "atRightAngles", a, b
        case int() | float() as one, int() | float() as other:
            step = round(other - one, 1)
        case _:
            step = 0
    if not step:
        return "differs", a, b
    return f"risesBy-{abs(step):g}", *((a, b) if step > 0 else (b, a))


def _names(values: Values) -> Iterator[str]:
    for value in values:
        if isinstance(value, Turn):
            # As much of its direction as a figure's symmetry lets one see.
            periods = (period for period in (90, 180, 360) if period <= value.period)
            yield from (f"At-{round(value.degrees) % period}-of-{period}" for period in periods)
        else:
            yield _name(round(value, 1) if isinstance(value, float) else value)


def _name(value: Any) -> str:
    if isinstance(value, tuple):
        return "-".join(map(_name, value))
    return f"Is-{value:g}" if isinstance(value, int | float) else str(value)


def _part_facts(line: Sequence[Values]) -> Iterator[Expression]:
    """What becomes of the earlier cells' parts in the last, and which parts there are."""
    *earlier, last = line
    place = _PLACES[len(earlier)]
    first, second = earlier[0], earlier[-1]
    groups = {
        ("CommonPartsFn", "first", "second"): first & second,
        ("OwnPartsFn", "first", "second"): first - second,
        ("OwnPartsFn", "second", "first"): second - first,
    }
    yield from (("before", *pair) for pair in pairwise(_PLACES[: len(line)]))
    for group, parts in groups.items():
        if parts and parts <= last:
            yield "keptIn", group, place
        elif parts and parts.isdisjoint(last):
            yield "droppedFrom", group, place
    verdict = "coveredBy" if last <= first | second else "addsTo"
    yield verdict, place, ("AllPartsFn", "first", "second")
    for number, part in enumerate(sorted(first | second | last), 1):
        yield (
            "isa",
            f"part-{number}",
            _name((part.shape, part.aspect, part.size, part.orientation, part.slots)),
        )
