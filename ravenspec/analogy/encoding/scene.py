"""A scene: objects as regions of a card, whether they were declared, drawn or traced."""

from dataclasses import dataclass, field

from ravenspec.analogy.encoding.drawing import scene_svg
from ravenspec.analogy.encoding.filters import Filters
from ravenspec.analogy.encoding.glyphs import TOUCHING, Glyph, Group
from ravenspec.findings import Finding


@dataclass(frozen=True, slots=True)
class Scene:
    name: str
    glyphs: tuple[Glyph, ...]
    """From top to bottom, then from left to right."""
    filters: Filters = field(default_factory=Filters)
    warnings: tuple[Finding, ...] = ()
    """What could not be encoded, or is likely a slip."""
    groups: tuple[Group, ...] = ()
    """Those that its author made, each before any that it holds."""
    card: tuple[float, float, float, float] = (0, 0, 1, 1)
    """The left, bottom, right and top of its card or page."""
    touching: float = TOUCHING
    """How near each other two objects touch."""
    drawn: bool = False
    """Whether it comes from an SVG or a silhouette."""

    def _repr_svg_(self) -> str:
        return scene_svg(self)
