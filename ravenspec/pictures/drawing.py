"""Cells as pixels."""

import math
import textwrap
from dataclasses import dataclass
from functools import lru_cache
from importlib.resources import files

import numpy as np
from PIL import Image, ImageChops, ImageDraw, ImageFont

from ravenspec.pictures.cells import Cell
from ravenspec.pictures.figures import DEFAULT_STROKE, Figure, Picture
from ravenspec.pictures.images import Pixels, resized
from ravenspec.pictures.outlines import (
    in_drawing_order,
)
from ravenspec.pictures.paints import is_grey
from ravenspec.pictures.sprites import Join, sprite_of

CELL_SIDE = 100


@dataclass(frozen=True, slots=True)
class Pen:
    """How figures are put on paper. Lengths are shares of the cell's side."""

    stroke: float = DEFAULT_STROKE
    """The width of a usual line. A figure's own `stroke` is scaled in proportion."""
    smooth: bool = True
    offset: tuple[float, float] = (0, 0)
    join: Join = "mitre"
    supersampling: int = 4
    """How many times larger the cell is drawn before it is shrunk."""
    whole_pixels: bool = False
    """Whether plain grey figures are drawn as RAVEN's are: cut to whole pixels, then turned."""

    def width(self, figure: Figure) -> float:
        return 0 if figure.line == "none" else self.stroke * (figure.stroke / DEFAULT_STROKE)


DEFAULT_PEN = Pen()


def draw_cell(cell: Cell, side: int = CELL_SIDE, pen: Pen = DEFAULT_PEN) -> Pixels:
    """A square of `side` pixels, from figures, words or an image. Only colour makes it RGB."""
    if isinstance(cell, str):
        return _lettered(cell, side)
    if not isinstance(cell, tuple):
        return resized(cell, side)
    if pen.whole_pixels and not has_colour(cell) and all(map(_is_plain, cell)):
        from ravenspec.pictures.whole_pixels import draw_whole_pixels

        return draw_whole_pixels(cell, side, pen.width)
    return _drawn(cell, side, pen)


def _drawn(picture: Picture, side: int, pen: Pen) -> Pixels:
    scale, mode = side * pen.supersampling, "RGB" if has_colour(picture) else "L"
    paper = Image.new(mode, (scale, scale), "white")
    blank = True
    for figure in in_drawing_order(picture):
        sprite, mask = sprite_of(figure, scale, pen.width(figure), pen.join, mode)
        for x, y in figure.centres:
            left = round((x + pen.offset[0]) * scale) - sprite.width // 2
            top = round((y + pen.offset[1]) * scale) - sprite.height // 2
            box = (left, top, left + sprite.width, top + sprite.height)
            # A fill that is not opaque darkens what is under it, as in the Sandia tool.
            over = sprite if blank or mask else ImageChops.multiply(paper.crop(box), sprite)
            paper.paste(over, box, mask)
            blank = False
    if pen.smooth:
        return np.asarray(paper.reduce(pen.supersampling))
    return np.asarray(paper.resize((side, side), Image.Resampling.NEAREST))


def has_colour(picture: Picture) -> bool:
    return not all(is_grey(figure.colour) and is_grey(figure.ink) for figure in picture)


def wrapped(words: str) -> tuple[list[str], float]:
    """The lines that words take in a cell, and their height as a share of it."""
    longest = max(map(len, words.split()), default=0)
    width = max(10, longest, math.ceil(math.sqrt(3 * len(words))))
    return textwrap.wrap(words, width), 1.6 / width


def font_for(text: str, size: float) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    """Pillow's own font has little beyond ASCII, and would draw other symbols all alike."""
    return _font(text.isascii(), size)


@lru_cache(maxsize=32)
def _font(is_ascii: bool, size: float) -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    if is_ascii:
        return ImageFont.load_default(size)
    return ImageFont.truetype(str(files("matplotlib") / "mpl-data/fonts/ttf/DejaVuSans.ttf"), size)


def _is_plain(figure: Figure) -> bool:
    return figure.line == "solid" and figure.texture == "plain"


def _lettered(words: str, side: int) -> Pixels:
    paper = Image.new("L", (side, side), 255)
    lines, height = wrapped(words)
    ImageDraw.Draw(paper).text(
        (side / 2, side / 2),
        "\n".join(lines),
        0,
        anchor="mm",
        align="center",
        spacing=side * height / 5,
        font=font_for(words, max(1, side * height)),
    )
    return np.asarray(paper)
