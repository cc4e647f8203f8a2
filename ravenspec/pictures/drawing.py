"""Cells as pixels."""

import math
import textwrap
from dataclasses import dataclass

import numpy as np
import shapely
from PIL import Image, ImageChops, ImageDraw

from ravenspec.pictures.cells import Cell
from ravenspec.pictures.figures import Figure
from ravenspec.pictures.images import Pixels, resized
from ravenspec.pictures.outlines import centres, fill_grey, outline

CELL_SIDE = 100
MITRE_LIMIT = 10

_SUPERSAMPLING = 4


@dataclass(frozen=True, slots=True)
class Pen:
    """How figures are put on paper. Lengths are shares of the cell's side."""

    stroke: float = 0.02
    smooth: bool = True
    offset: tuple[float, float] = (0, 0)


DEFAULT_PEN = Pen()


def draw_cell(cell: Cell, side: int = CELL_SIDE, pen: Pen = DEFAULT_PEN) -> Pixels:
    """A square of `side` pixels, from declared figures or from an image of any size."""
    if isinstance(cell, str):
        return _lettered(cell, side)
    if not isinstance(cell, tuple):
        return resized(cell, side)
    scale = side * _SUPERSAMPLING
    paper = Image.new("L", (scale, scale), 255)
    blank = True
    for figure in sorted(cell):
        stamp = _stamp(figure, scale, pen.stroke)
        for x, y in centres(figure):
            left = round((x + pen.offset[0]) * scale) - stamp.width // 2
            top = round((y + pen.offset[1]) * scale) - stamp.height // 2
            box = (left, top, left + stamp.width, top + stamp.height)
            # Fills are translucent, as in the Sandia tool: no figure hides another.
            paper.paste(stamp if blank else ImageChops.multiply(paper.crop(box), stamp), box)
            blank = False
    if pen.smooth:
        return np.asarray(paper.reduce(_SUPERSAMPLING))
    return np.asarray(paper.resize((side, side), Image.Resampling.NEAREST))


def _lettered(words: str, side: int) -> Pixels:
    paper = Image.new("L", (side, side), 255)
    lines = textwrap.fill(words, 10)
    middle = (side / 2, side / 2)
    ImageDraw.Draw(paper).text(middle, lines, 0, anchor="mm", align="center", font_size=side / 6)
    return np.asarray(paper)


def _stamp(figure: Figure, scale: int, stroke: float) -> Image.Image:
    """One copy, centred on a white rectangle just large enough."""
    # Pillow fills every pixel that an edge touches, which fattens a polygon by half a pixel.
    reach = stroke * scale / 2
    outer, inner = shapely.buffer(
        shapely.polygons(outline(figure) * scale),
        [reach - 0.5, -reach - 0.5],
        join_style="mitre",
        mitre_limit=MITRE_LIMIT,
    )
    half = [math.ceil(extent) + 1 for extent in np.abs(shapely.get_coordinates(outer)).max(axis=0)]
    stamp = Image.new("L", (2 * half[0], 2 * half[1]), 255)
    pencil = ImageDraw.Draw(stamp)
    for region, grey in ((outer, 0), (inner, fill_grey(figure))):
        if not region.is_empty:
            pencil.polygon((shapely.get_coordinates(region) + half).ravel().tolist(), fill=grey)
    return stamp
