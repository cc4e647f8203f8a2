"""Facts about the size and shade of objects."""

from collections.abc import Iterator, Sequence
from itertools import permutations

from ravenspec.encoding.predicates import SIZE_CLASSES
from ravenspec.encoding.scene import Glyph
from ravenspec.logic.terms import Expression

# The least differences that count: ratios of length and of area, and a step of shade.
_LONGER = 1.1
_LARGER = 1.2
_DARKER = 0.1
_ROUNDING = 1e-9


def contrasts(glyphs: Sequence[Glyph]) -> Iterator[Expression]:
    for a, b in permutations(glyphs, 2):
        longer, larger = a.size / b.size, a.region.area / b.region.area
        if longer + _ROUNDING >= _LONGER and larger + _ROUNDING >= _LARGER:
            yield "biggerThan", a.name, b.name
        if a.shade - b.shade + _ROUNDING >= _DARKER:
            yield "darkerThan", a.name, b.name


def notes(glyphs: Sequence[Glyph]) -> Iterator[Expression]:
    for glyph in glyphs:
        size = next(name for name, bound in SIZE_CLASSES.items() if glyph.size < bound)
        yield "isa", glyph.name, size
        yield "glyphOutline", glyph.name, f'"{glyph.outline}"'
        yield "glyphNumber", glyph.name, str(glyph.number)
