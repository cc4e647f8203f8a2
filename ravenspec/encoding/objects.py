"""The facts of a scene."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from itertools import permutations
from pathlib import Path

from ravenspec.encoding.filters import Filters
from ravenspec.encoding.loading import load_scene
from ravenspec.encoding.predicates import SIZE_CLASSES, VOCABULARY
from ravenspec.encoding.scene import Glyph, Scene
from ravenspec.encoding.shapes import shape_facts
from ravenspec.encoding.spatial import spatial_facts
from ravenspec.files.documents import DOCUMENT_SUFFIXES
from ravenspec.findings import StrPath
from ravenspec.logic.cases import Case
from ravenspec.logic.reading import load_case
from ravenspec.logic.terms import Expression

# The least differences that count: ratios of length and of area, and a step of shade.
_LONGER = 1.1
_LARGER = 1.2
_DARKER = 0.1
_ROUNDING = 1e-9


def encode(scene: Scene, filters: Filters | None = None) -> Case:
    """What the author declares of each object, and the derived facts that pass the filters.

    `filters` overrule the scene's own, and those the paper's.
    """
    kept = (filters.over(scene.filters) if filters else scene.filters).apply(_derived(scene.glyphs))
    declared = [("isa", g.name, name) for g in scene.glyphs for name in (g.kind, *g.attributes)]
    return Case((*kept, *declared), scene.name, VOCABULARY)


@lru_cache(maxsize=256)  # Every point of a sweep encodes the same scenes.
def _derived(glyphs: tuple[Glyph, ...]) -> tuple[Expression, ...]:
    return (*shape_facts(glyphs), *spatial_facts(glyphs), *_contrasts(glyphs), *_notes(glyphs))


def _contrasts(glyphs: Sequence[Glyph]) -> Iterator[Expression]:
    for a, b in permutations(glyphs, 2):
        longer, larger = a.size / b.size, a.region.area / b.region.area
        if longer + _ROUNDING >= _LONGER and larger + _ROUNDING >= _LARGER:
            yield "biggerThan", a.name, b.name
        if a.shade - b.shade + _ROUNDING >= _DARKER:
            yield "darkerThan", a.name, b.name


def _notes(glyphs: Sequence[Glyph]) -> Iterator[Expression]:
    for glyph in glyphs:
        size = next(name for name, bound in SIZE_CLASSES.items() if glyph.size < bound)
        yield "isa", glyph.name, size
        yield "glyphOutline", glyph.name, f'"{glyph.outline}"'
        yield "glyphNumber", glyph.name, str(glyph.number)


def load_case_or_scene(path: StrPath) -> Case:
    """The facts of a scene document, or the case in a knowledge file, as `load_case` takes it."""
    is_document = Path(path).suffix.lower() in DOCUMENT_SUFFIXES
    return encode(load_scene(path)) if is_document else load_case(path)
