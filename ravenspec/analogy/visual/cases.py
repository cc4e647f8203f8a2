"""The case of a picture."""

from functools import lru_cache
from pathlib import Path

from ravenspec.encoding.filters import Filters
from ravenspec.encoding.loading import load_scene
from ravenspec.encoding.objects import contrasts, notes
from ravenspec.encoding.predicates import vocabulary_for
from ravenspec.encoding.scene import Glyph, Scene
from ravenspec.encoding.settings import SCENE_SUFFIXES, Encoding
from ravenspec.encoding.shapes import shape_facts
from ravenspec.encoding.spatial import spatial_facts
from ravenspec.findings import StrPath
from ravenspec.logic.cases import Case
from ravenspec.logic.reading import load_case
from ravenspec.logic.terms import Expression


def encode(scene: Scene, filters: Filters | None = None, encoding: Encoding | None = None) -> Case:
    """What the author declares of each object, and the derived facts that pass the filters.

    `filters` overrule the scene's own, and those the paper's.
    """
    kept = (filters.over(scene.filters) if filters else scene.filters).apply(_derived(scene.glyphs))
    declared = [("isa", g.name, name) for g in scene.glyphs for name in (g.kind, *g.attributes)]
    return Case((*kept, *declared), scene.name, vocabulary_for(kept), warnings=scene.warnings)


@lru_cache(maxsize=256)  # Every point of a sweep encodes the same scenes.
def _derived(glyphs: tuple[Glyph, ...]) -> tuple[Expression, ...]:
    return (*shape_facts(glyphs), *spatial_facts(glyphs), *contrasts(glyphs), *notes(glyphs))


def load_case_or_scene(path: StrPath, encoding: Encoding | None = None) -> Case:
    """The facts of a scene or a drawing, or the case in a knowledge file."""
    if Path(path).suffix.lower() in SCENE_SUFFIXES:
        return encode(load_scene(path), encoding=encoding)
    return load_case(path)
