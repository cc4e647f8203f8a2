"""A scene: a picture whose figures have names, whether they were declared, drawn or traced."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from itertools import count

import numpy as np
import shapely
from PIL import Image

from ravenspec.analogy.encoding.entities import Entity, Group
from ravenspec.analogy.encoding.filters import Filters
from ravenspec.analogy.encoding.kinds import kind_of, paint_kinds
from ravenspec.findings import Finding
from ravenspec.pictures.drawing import Pen, draw_cell
from ravenspec.pictures.figures import Figure, Picture, copies, rounded
from ravenspec.pictures.geometry import TOUCHING, rotation
from ravenspec.pictures.images import same_mode
from ravenspec.pictures.markup import cell_markup, svg_page
from ravenspec.pictures.motions import transformed
from ravenspec.pictures.outlines import outline

CARD_SIDE = 300

_PEN = Pen(join="round", supersampling=3)


@dataclass(frozen=True, slots=True)
class Scene:
    name: str
    entities: tuple[Entity, ...]
    """From top to bottom, then from left to right."""
    filters: Filters = field(default_factory=Filters)
    warnings: tuple[Finding, ...] = ()
    """What could not be encoded, or is likely a slip."""
    groups: tuple[Group, ...] = ()
    """Those that its author made, each before any that it holds."""
    card: tuple[float, float, float, float] = (0, 0, 1, 1)
    """The left, top, right and bottom of its card or page."""
    touching: float = TOUCHING
    """How near each other two objects touch."""
    drawn: bool = False
    """Whether it comes from an SVG or a silhouette."""
    grain: float = 0
    """The side of a pixel, where its figures were traced from a line drawing."""

    @property
    def picture(self) -> Picture:
        return tuple(entity.figure for entity in self.entities)

    glyphs = picture

    def _repr_svg_(self) -> str:
        return scene_svg(self)


def scene_warnings(scenes: Iterable[Scene]) -> list[Finding]:
    return list(dict.fromkeys(each for scene in scenes for each in scene.warnings))


def entities_from(declared: Iterable[Entity]) -> tuple[Entity, ...]:
    """One for each copy, with a kind and a name, such that the order given makes no difference."""
    found = [
        replace(each, figure=figure, kind=each.kind or kind_of(figure), attributes=attributes)
        for each in declared
        for attributes in [(*each.attributes, *paint_kinds(each.figure))]
        for figure in copies(each.figure)
    ]
    found.sort(key=lambda e: (_place(e.figure), -e.size, e.kind, e.figure, e.attributes, e.name))
    taken = {each.name for each in found}
    return tuple(replace(e, name=e.name or free_name("", e.kind, taken)) for e in found)


def free_name(label: str, kind: str, taken: set[str]) -> str:
    numbered = (f"{(label or kind).lower()}-{number}" for number in count(1))
    name = label if label and label not in taken else next(n for n in numbered if n not in taken)
    taken.add(name)
    return name


def scene_svg(*scenes: Scene, side: int = CARD_SIDE) -> str:
    cards = (
        f'<g transform="translate({column * side})">{cell_markup(picture, side, _PEN)}</g>'
        for column, picture in enumerate(_cards(scenes))
    )
    return svg_page(side * len(scenes), side, "\n".join(cards))


def scene_image(*scenes: Scene, side: int = CARD_SIDE) -> Image.Image:
    return Image.fromarray(np.hstack(same_mode([draw_cell(c, side, _PEN) for c in _cards(scenes)])))


def _place(figure: Figure) -> tuple[float, float]:
    """The y and x of the middle of its bounds before turning, which a star shares with a square."""
    bounds = np.reshape(outline(replace(figure, orientation=0)).lines.bounds, (2, 2))
    x, y = figure.position + bounds.mean(axis=0) @ rotation(figure.orientation)
    return rounded((y, x), 6)


def _cards(scenes: tuple[Scene, ...]) -> Iterable[Picture]:
    """At one scale. Each object is shown whole, even if hidden or off the card."""
    regions = [shapely.box(0, 0, 1, 1), *(e.region for scene in scenes for e in scene.entities)]
    zoom = 0.5 / (np.abs(shapely.total_bounds(regions) - 0.5).max() + 0.02)
    for scene in scenes:
        width, height = np.subtract(scene.card[2:], scene.card[:2]).tolist()
        figures = [Figure("rectangle", max(width, height), aspect=width / height, ink="#a0a0a0")]
        for each in scene.entities:
            figures.append(replace(each.figure, layer=1, component=each.name))
            if not each.figure.geometry.is_open:
                line = each.figure.line.replace("none", "solid")
                bare = replace(each.figure, shading=0, colour="", opaque=False, texture="plain")
                figures.append(replace(bare, layer=2, line=line))
        yield tuple(replace(transformed(each, zoom), stroke=TOUCHING) for each in figures)


def overhang(entity: Entity, bounds: tuple[float, float, float, float]) -> str | None:
    """Says how much of an object lies off its card, if any does."""
    if (np.subtract(entity.region.bounds, bounds) * (-1, -1, 1, 1) <= TOUCHING).all():
        return None
    share = entity.region.difference(shapely.box(*bounds)).area / entity.region.area
    return f"{max(share, 0.01):.0%} of `{entity.name}` lies off the card"
