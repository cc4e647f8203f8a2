"""Cells as pixels."""

import math
import textwrap
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

import numpy as np
import shapely
from PIL import Image, ImageChops, ImageDraw

from ravenspec.pictures.cells import Cell
from ravenspec.pictures.figures import DEFAULT_STROKE, MIDDLE, Figure, Picture
from ravenspec.pictures.images import Pixels, resized
from ravenspec.pictures.outlines import (
    MITRE_LIMIT,
    dashes,
    hatching,
    in_drawing_order,
    ink_of,
    outline,
)
from ravenspec.pictures.paints import is_grey, rgb
from ravenspec.pictures.paths import Points

CELL_SIDE = 100

_LARGEST_REMEMBERED = 640

_Coat = tuple[shapely.Geometry, str]


@dataclass(frozen=True, slots=True)
class Pen:
    """How figures are put on paper. Lengths are shares of the cell's side."""

    stroke: float = DEFAULT_STROKE
    """The width of a usual line. A figure's own `stroke` is scaled in proportion."""
    smooth: bool = True
    offset: tuple[float, float] = (0, 0)
    join: Literal["mitre", "round"] = "mitre"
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
    scale, mode = side * pen.supersampling, "RGB" if has_colour(cell) else "L"
    paper = Image.new(mode, (scale, scale), "white")
    blank = True
    for figure in in_drawing_order(cell):
        if scale <= _LARGEST_REMEMBERED:
            anywhere = replace(figure, position=MIDDLE, slots=(0,), places=(), component="")
            stamp, mask = _remembered_stamp(anywhere, scale, pen, mode)
        else:
            stamp, mask = _stamp(figure, scale, pen, mode)
        for x, y in figure.centres:
            left = round((x + pen.offset[0]) * scale) - stamp.width // 2
            top = round((y + pen.offset[1]) * scale) - stamp.height // 2
            box = (left, top, left + stamp.width, top + stamp.height)
            # A fill that is not opaque darkens what is under it, as in the Sandia tool.
            over = stamp if blank or mask else ImageChops.multiply(paper.crop(box), stamp)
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
        font_size=max(1, side * height),
    )
    return np.asarray(paper)


def _stamp(
    figure: Figure, scale: int, pen: Pen, mode: str
) -> tuple[Image.Image, Image.Image | None]:
    """One copy, centred on a white rectangle just large enough, and what of that it hides."""
    coats = list(_coats(figure, scale, pen))
    corners = shapely.get_coordinates([region for region, _ in coats])
    half = [math.ceil(extent) + 1 for extent in np.abs(corners).max(axis=0, initial=0)]
    stamp = Image.new(mode, (2 * half[0], 2 * half[1]), "white")
    mask = Image.new("1", stamp.size) if figure.opaque else None
    for region, colour in coats:
        _paint(stamp, region, half, rgb(colour) if mode == "RGB" else rgb(colour)[0])
        if mask:
            _paint(mask, region, half, 1)
    return stamp, mask


_remembered_stamp = lru_cache(maxsize=64)(_stamp)


def _coats(figure: Figure, scale: int, pen: Pen) -> Iterator[_Coat]:
    """The regions to paint, in order, in pixels about the figure's centre."""
    shape, ink, reach = outline(figure), ink_of(figure), pen.width(figure) * scale / 2

    # Pillow fills every pixel that an edge touches, which fattens a region by half a pixel.
    def widened(regions: shapely.Geometry, *reaches: float) -> list[shapely.Geometry]:
        by = [reach - 0.5 for reach in reaches]
        return list(shapely.buffer(regions, by, join_style=pen.join, mitre_limit=MITRE_LIMIT))

    def stroked(lines: list[Points], reach: float) -> shapely.Geometry:
        joined = shapely.MultiLineString([line * scale for line in lines])
        return shapely.buffer(joined, max(reach - 0.5, 0.05), quad_segs=4)

    if reach and _is_plain(figure) and figure.geometry.is_polygon:
        outer, inner = widened(shapely.polygons(shape.contours[0].points * scale), reach, -reach)
        yield from ((outer, ink), (inner, figure.fill))
        return
    if not shape.is_open:
        region = shapely.transform(shape.region, lambda points: points * scale)
        yield widened(region, 0)[0], figure.fill
        marks, width = hatching(shape, figure.texture)
        yield stroked(marks, width * scale / 2), ink
    if reach and figure.line == "solid":
        closed = shapely.MultiLineString([c.trace * scale for c in shape.contours if c.closed])
        yield widened(closed, max(reach, 0.55))[0], ink
        yield stroked([c.points for c in shape.contours if not c.closed], reach), ink
    elif reach:
        yield stroked(dashes(shape, figure.line), reach), ink


def _paint(
    image: Image.Image, region: shapely.Geometry, centre: list[int], colour: int | tuple[int, ...]
) -> None:
    def corners(ring: shapely.Geometry) -> list[float]:
        return list((shapely.get_coordinates(ring) + centre).ravel().tolist())

    if region.is_empty:
        return
    for polygon in [region] if isinstance(region, shapely.Polygon) else shapely.get_parts(region):
        if not shapely.get_num_interior_rings(polygon):
            ImageDraw.Draw(image).polygon(corners(polygon), fill=colour)
            continue
        stencil = Image.new("1", image.size)
        ImageDraw.Draw(stencil).polygon(corners(polygon.exterior), fill=1)
        for hole in polygon.interiors:
            ImageDraw.Draw(stencil).polygon(corners(hole), fill=0, outline=1)
        image.paste(colour, mask=stencil)
