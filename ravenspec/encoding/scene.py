"""A scene, with each object as a region of the card."""

from dataclasses import dataclass

from shapely import Polygon

from ravenspec.encoding.filters import Filters
from ravenspec.findings import Finding


@dataclass(frozen=True, slots=True)
class Glyph:
    """One object as it lies on a card of side 1, with y pointing up."""

    name: str
    kind: str
    attributes: tuple[str, ...]
    region: Polygon
    size: float
    shade: float
    outline: str
    number: int
    """Its place in the file, from 1."""


@dataclass(frozen=True, slots=True)
class Scene:
    name: str
    glyphs: tuple[Glyph, ...]
    """From top to bottom, then from left to right."""
    filters: Filters
    warnings: tuple[Finding, ...] = ()
    """What could not be encoded, or is likely a slip."""

    def _repr_svg_(self) -> str:
        from ravenspec.encoding.drawing import scene_svg

        return scene_svg(self)
