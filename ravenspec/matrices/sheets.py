"""Whole items laid out for people: the matrix above its numbered options."""

import base64
import math
from collections.abc import Iterator

import numpy as np
from PIL import Image, ImageDraw

from ravenspec.matrices.matrix import Puzzle
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.drawing import CELL_SIDE, DEFAULT_PEN, MITRE_LIMIT, draw_cell
from ravenspec.pictures.images import Pixels, encode_png
from ravenspec.pictures.outlines import centres, fill_grey, outline

# In the units of a cell, whose side is CELL_SIDE.
_GAP = 8
_CAPTION = 22
_FRAME_GREY = 150

_Place = tuple[Cell | None, int, int, str]


def item_image(puzzle: Puzzle, zoom: int = 1) -> Pixels:
    width, height = _extent(puzzle)
    side = CELL_SIDE * zoom
    page = Image.new("L", (width * zoom, height * zoom), 255)
    pencil = ImageDraw.Draw(page)
    for cell, left, top, caption in _places(puzzle):
        x, y = left * zoom, top * zoom
        if cell is None:
            pencil.text((x + side / 2, y + side / 2), "?", 0, anchor="mm", font_size=40 * zoom)
        else:
            page.paste(Image.fromarray(draw_cell(cell, side)), (x, y))
        pencil.rectangle((x - 1, y - 1, x + side, y + side), outline=_FRAME_GREY)
        below = (x + side / 2, y + side + 12 * zoom)
        pencil.text(below, caption, 0, anchor="mm", font_size=14 * zoom)
    return np.asarray(page)


def item_svg(puzzle: Puzzle) -> str:
    parts = []
    middle = CELL_SIDE // 2
    for cell, x, y, caption in _places(puzzle):
        blank = f'<text x="{middle}" y="{middle + 14}" font-size="40">?</text>'
        parts.append(
            f'<svg x="{x}" y="{y}" width="{CELL_SIDE}" height="{CELL_SIDE}">'
            f"{blank if cell is None else _marks(cell)}</svg>"
            f'<rect x="{x}" y="{y}" width="{CELL_SIDE}" height="{CELL_SIDE}" fill="none" '
            f'stroke="{_colour(_FRAME_GREY)}"/>'
        )
        if caption:
            below = y + CELL_SIDE + 17
            parts.append(f'<text x="{x + middle}" y="{below}" font-size="14">{caption}</text>')
    return _svg(*_extent(puzzle), "\n".join(parts))


def _options_per_row(puzzle: Puzzle) -> int:
    return max(math.ceil(len(puzzle.options) / 2), puzzle.side)


def _extent(puzzle: Puzzle) -> tuple[int, int]:
    pitch = CELL_SIDE + _GAP
    height = _GAP + puzzle.side * pitch + _CAPTION + 2 * (pitch + _CAPTION)
    return _GAP + _options_per_row(puzzle) * pitch, height


def _places(puzzle: Puzzle) -> Iterator[_Place]:
    pitch, per_row = CELL_SIDE + _GAP, _options_per_row(puzzle)
    indent = _GAP + (per_row - puzzle.side) * pitch // 2
    for index, cell in enumerate((*puzzle.context, None)):
        row, column = divmod(index, puzzle.side)
        yield cell, indent + column * pitch, _GAP + row * pitch, ""
    top = _GAP + puzzle.side * pitch + _CAPTION
    for index, option in enumerate(puzzle.options):
        row, column = divmod(index, per_row)
        yield option, _GAP + column * pitch, top + row * (pitch + _CAPTION), str(index + 1)


def _svg(width: int, height: int, content: str) -> str:
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
        f'viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle">\n'
        f'<rect width="{width}" height="{height}" fill="white"/>\n{content}\n</svg>\n'
    )


def _marks(cell: Cell) -> str:
    if not isinstance(cell, tuple):
        png = base64.b64encode(
            encode_png(draw_cell(cell) if isinstance(cell, str) else cell)
        ).decode()
        return (
            f'<image width="{CELL_SIDE}" height="{CELL_SIDE}" href="data:image/png;base64,{png}"/>'
        )
    polygons = []
    for figure in sorted(cell):
        for centre in centres(figure):
            corners = (outline(figure) + centre) * CELL_SIDE
            points = " ".join(f"{x:.1f},{y:.1f}" for x, y in corners)
            # Black at this opacity multiplies what lies under it, as the pixel drawing does.
            opacity = 1 - fill_grey(figure) / 255
            polygons.append(f'<polygon points="{points}" fill-opacity="{opacity:.3f}"/>')
    return (
        f'<g fill="black" stroke="black" stroke-width="{DEFAULT_PEN.stroke * CELL_SIDE:g}" '
        f'stroke-miterlimit="{MITRE_LIMIT}">{"".join(polygons)}</g>'
    )


def _colour(grey: int) -> str:
    return "#" + f"{grey:02x}" * 3
