"""A scene's card as a picture. Several cards stand in a row."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Protocol

import numpy as np
import shapely
from PIL import Image

from ravenspec.analogy.encoding.glyphs import TOUCHING, Glyph
from ravenspec.pictures.drawing import Pen, draw_cell
from ravenspec.pictures.figures import Figure, Picture, figure_at
from ravenspec.pictures.images import same_mode
from ravenspec.pictures.markup import cell_markup, svg_page
from ravenspec.pictures.paths import Contour, format_path

CARD_SIDE = 300

_MARGIN = 0.02
_FINEST = 5e-5
_FRAME = "#a0a0a0"
_PEN = Pen(stroke=TOUCHING, join="round", supersampling=3)


class Card(Protocol):
    @property
    def glyphs(self) -> Sequence[Glyph]: ...
    @property
    def card(self) -> tuple[float, float, float, float]: ...


def scene_svg(*scenes: Card, side: int = CARD_SIDE) -> str:
    cards = (
        f'<g transform="translate({column * side})">{cell_markup(picture, side, _PEN)}</g>'
        for column, picture in enumerate(scene_pictures(*scenes))
    )
    return svg_page(side * len(scenes), side, "\n".join(cards))


def scene_image(*scenes: Card, side: int = CARD_SIDE) -> Image.Image:
    cards = [draw_cell(picture, side, _PEN) for picture in scene_pictures(*scenes)]
    return Image.fromarray(np.hstack(same_mode(cards)))


def scene_pictures(*scenes: Card) -> list[Picture]:
    """One for each card, all at one scale."""
    # An object that reaches over the edge is shown whole, since its facts are those of the whole.
    bounds = np.array([(0, 0, 1, 1), *(g.region.bounds for each in scenes for g in each.glyphs)])
    span = 2 * (np.abs(bounds - 0.5).max() + _MARGIN)
    return [tuple(_figures(scene, span)) for scene in scenes]


def _figures(scene: Card, span: float) -> Iterator[Figure]:
    def figure(lines: Sequence[shapely.LineString]) -> Figure:
        runs = (shapely.get_coordinates(line.simplify(span * _FINEST)) for line in lines)
        on_paper = ((run - 0.5) / span * (1, -1) + 0.5 for run in runs)
        contours = (Contour(run, line.is_closed) for run, line in zip(on_paper, lines, strict=True))
        return figure_at(format_path(contours, 7))

    yield replace(figure([shapely.box(*scene.card).exterior]), ink=_FRAME)
    # Large before small and lines last, so that no object hides another.
    for glyph in (each for each in scene.glyphs if each.size > span * _FINEST):
        shape = figure(glyph.lines)
        fill = glyph.colour or "#" + f"{round(255 * (1 - glyph.shade)):02x}" * 3
        filled = replace(shape, colour=fill, line="none", opaque=True, layer=1)
        if not shape.geometry.is_open:
            yield replace(filled, component=glyph.name)
        title = glyph.name if shape.geometry.is_open else ""
        yield replace(shape, ink=glyph.ink, layer=2, component=title)
