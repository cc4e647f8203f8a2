"""Facts about the size, shade and make of objects."""

from collections.abc import Iterator, Sequence

from ravenspec.analogy.encoding.entities import Entity
from ravenspec.analogy.encoding.predicates import SIZE_CLASSES
from ravenspec.analogy.encoding.spatial import Pair
from ravenspec.analogy.logic.terms import Expression

# The least differences that count: ratios of length and of area, and a step of shade.
_LONGER = 1.1
_LARGER = 1.2
_DARKER = 0.1
_ROUNDING = 1e-9


def contrasts(pairs: Sequence[Pair]) -> Iterator[Expression]:
    for a, b in (ordered for pair in pairs for ordered in (pair, pair[::-1])):
        if is_bigger(a, b):
            yield "biggerThan", a.name, b.name
        if is_darker(a, b):
            yield "darkerThan", a.name, b.name


def is_bigger(a: Entity, b: Entity) -> bool:
    longer, larger = a.size / b.size, a.region.area / b.region.area
    has_area = not a.curves and not b.curves
    return longer + _ROUNDING >= _LONGER and (larger + _ROUNDING >= _LARGER or not has_area)


def is_darker(a: Entity, b: Entity) -> bool:
    return a.darkness - b.darkness + _ROUNDING >= _DARKER


def notes(entities: Sequence[Entity]) -> Iterator[Expression]:
    for entity in entities:
        size = next(name for name, bound in SIZE_CLASSES.items() if entity.size < bound)
        yield "isa", entity.name, size
        if any(not curve.is_closed for curve in entity.curves):
            yield "isa", entity.name, "OpenCurve"
        if holes := entity.holes:
            yield "isa", entity.name, "ShapeWithHole"
            if holes[1:]:
                yield "isa", entity.name, f"ShapeWithHoles-{len(holes)}"
        yield "glyphOutline", entity.name, f'"{entity.figure.shape}"'
        yield "glyphNumber", entity.name, str(entity.number)
