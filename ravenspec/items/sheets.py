"""Whole items laid out for people: the given cells above their numbered options."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np
from PIL import Image, ImageDraw

from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.drawing import CELL_SIDE, draw_cell
from ravenspec.pictures.images import Pixels
from ravenspec.pictures.markup import cell_markup, svg_page

# In the units of a cell, whose side is CELL_SIDE.
_GAP = 8
_CAPTION = 22
_SIGN = 24
_PITCH = CELL_SIDE + _GAP
_MIDDLE = CELL_SIDE // 2
_FRAME = "#969696"
_MOST_IN_ONE_ROW = 5


@dataclass(frozen=True)
class _Sheet:
    width: int
    height: int
    cells: list[tuple[Cell | None, int, int]]
    """Each with its top left corner. The blank is None."""
    labels: list[tuple[str, float, int, int]]
    """Each with its middle and its height."""


def item_image(puzzle: Puzzle, zoom: int = 1, labels: Sequence[str] | None = None) -> Pixels:
    """In grey, unless some cell has colour. `labels` replace the numbers of the options."""
    sheet, side = _laid_out(puzzle, labels), CELL_SIDE * zoom
    drawn = [(draw_cell(() if c is None else c, side), x, y) for c, x, y in sheet.cells]
    mode = "RGB" if any(pixels.ndim == 3 for pixels, _, _ in drawn) else "L"
    page = Image.new(mode, (sheet.width * zoom, sheet.height * zoom), "white")
    pencil = ImageDraw.Draw(page)
    for pixels, left, top in drawn:
        x, y = left * zoom, top * zoom
        page.paste(Image.fromarray(pixels), (x, y))
        pencil.rectangle((x - 1, y - 1, x + side, y + side), outline=_FRAME)
    for text, across, down, height in sheet.labels:
        middle = (across * zoom, down * zoom)
        pencil.text(middle, text, "black", anchor="mm", font_size=height * zoom)
    return np.asarray(page)


def item_svg(puzzle: Puzzle) -> str:
    sheet, parts = _laid_out(puzzle), []
    for cell, x, y in sheet.cells:
        box = f'x="{x}" y="{y}" width="{CELL_SIDE}" height="{CELL_SIDE}"'
        marks = "" if cell is None else f"<svg {box}>{cell_markup(cell)}</svg>"
        parts.append(f'{marks}<rect {box} fill="none" stroke="{_FRAME}"/>')
    parts += (
        f'<text x="{x:g}" y="{y + round(0.35 * height)}" font-size="{height}">{text}</text>'
        for text, x, y, height in sheet.labels
    )
    return svg_page(sheet.width, sheet.height, "\n".join(parts))


def _laid_out(puzzle: Puzzle, captions: Sequence[str] | None = None) -> _Sheet:
    given, count = [*puzzle.context, None], len(puzzle.options)
    columns = puzzle.side if puzzle.form == "matrix" else len(given)
    signs = (":", "::", ":") if puzzle.form == "analogy" else ()
    pitch = _PITCH + (_SIGN if signs else 0)
    across = (columns - 1) * pitch + _PITCH
    in_one_row = count <= max(_MOST_IN_ONE_ROW, across // _PITCH)
    per_row = count if in_one_row else max(math.ceil(count / 2), min(columns, 3))
    width = _GAP + max(across, per_row * _PITCH)

    cells: list[tuple[Cell | None, int, int]] = []
    for index, cell in enumerate(given):
        row, column = divmod(index, columns)
        cells.append((cell, (width + _GAP - across) // 2 + column * pitch, _GAP + row * _PITCH))
    _, x, y = cells[-1]
    labels: list[tuple[str, float, int, int]] = [("?", x + _MIDDLE, y + _MIDDLE, 40)]
    for sign, (_, left, _) in zip(signs, cells, strict=False):
        labels.append((sign, left + (CELL_SIDE + pitch) / 2, y + _MIDDLE, 28))

    indent, top = (width + _GAP - per_row * _PITCH) // 2, y + _PITCH + _CAPTION
    for index, option in enumerate(puzzle.options):
        row, column = divmod(index, per_row)
        x, y = indent + column * _PITCH, top + row * (_PITCH + _CAPTION)
        cells.append((option, x, y))
        caption = captions[index] if captions else str(index + 1)
        labels.append((caption, x + _MIDDLE, y + CELL_SIDE + 12, 14))
    return _Sheet(width, y + _PITCH + _CAPTION, cells, labels)
