"""Whole items laid out for people: the given cells above their numbered options."""

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from html import escape
from textwrap import wrap

import numpy as np
from PIL import Image, ImageDraw

from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.drawing import CELL_SIDE, draw_cell, font_for
from ravenspec.pictures.images import Pixels
from ravenspec.pictures.markup import cell_markup, svg_page

# In the units of a cell, whose side is CELL_SIDE.
_GAP = 8
_CAPTION = 22
_SIGN = 24
_PITCH = CELL_SIDE + _GAP
_MIDDLE = CELL_SIDE // 2
_TEXT = 22
_FRAME = "#969696"

_MOST_IN_ONE_ROW = 5
_LONGEST_ROW = 13
_LONGEST_LINE = 60


@dataclass
class _Sheet:
    width: int
    box: int
    """The width of each cell. Text makes it wider than it is high."""
    is_text: bool
    height: int = _GAP
    cells: list[tuple[Cell, int, int]] = field(default_factory=list)
    """Each with its top left corner."""
    labels: list[tuple[str, float, int, int]] = field(default_factory=list)
    """Each with its middle and its height."""

    def add_heading(self, text: str) -> None:
        for line in wrap(text, self.width // 9):
            self.labels.append((line, self.width / 2, self.height + _GAP, 14))
            self.height += _CAPTION

    def add_rows(
        self,
        cells: Sequence[Cell | None],
        columns: int,
        signs: Sequence[str] = (),
        captions: Sequence[str] = (),
    ) -> None:
        """None is the blank. A sign follows each cell, and a caption stands under it."""
        pitch = self.box + _GAP + (_SIGN if signs else 0)
        indent = (self.width - (columns - 1) * pitch - self.box) // 2
        row_height = _PITCH + (_CAPTION if captions else 0)
        for index, cell in enumerate(cells):
            row, column = divmod(index, columns)
            x, y = indent + column * pitch, self.height + row * row_height
            self._add_cell(cell, x, y)
            if index < len(signs) and column < columns - 1:
                self.labels.append((signs[index], x + (self.box + pitch) / 2, y + _MIDDLE, 28))
            if captions:
                self.labels.append((captions[index], x + self.box / 2, y + CELL_SIDE + 12, 14))
        self.height += math.ceil(len(cells) / columns) * row_height

    def _add_cell(self, cell: Cell | None, x: int, y: int) -> None:
        if cell is None:
            self.labels.append(("?", x + self.box / 2, y + _MIDDLE, 40))
        elif isinstance(cell, str) and self.is_text:
            lines = _lines(cell)
            top = y + _MIDDLE - (len(lines) - 1) * _TEXT // 2
            for index, line in enumerate(lines):
                self.labels.append((line, x + self.box / 2, top + index * _TEXT, _TEXT))
            cell = None
        self.cells.append((() if cell is None else cell, x, y))


def item_image(puzzle: Puzzle, zoom: int = 1, labels: Sequence[str] | None = None) -> Pixels:
    """In grey, unless some cell has colour. `labels` replace the numbers of the options."""
    sheet, side = _laid_out(puzzle, labels), CELL_SIDE * zoom
    drawn = [(draw_cell(cell, side), x, y) for cell, x, y in sheet.cells]
    mode = "RGB" if any(pixels.ndim == 3 for pixels, _, _ in drawn) else "L"
    page = Image.new(mode, (sheet.width * zoom, sheet.height * zoom), "white")
    pencil, box = ImageDraw.Draw(page), sheet.box * zoom
    for pixels, left, top in drawn:
        x, y = left * zoom, top * zoom
        page.paste(Image.fromarray(pixels), (x + (box - side) // 2, y))
        pencil.rectangle((x - 1, y - 1, x + box, y + side), outline=_FRAME)
    # One face for all, so that no option stands out.
    lettering = "".join(text for text, *_ in sheet.labels)
    for text, across, down, height in sheet.labels:
        font = font_for(lettering, height * zoom)
        pencil.text((across * zoom, down * zoom), text, "black", font, anchor="mm")
    return np.asarray(page)


def item_svg(puzzle: Puzzle) -> str:
    sheet, parts = _laid_out(puzzle), []
    for cell, x, y in sheet.cells:
        inset = (sheet.box - CELL_SIDE) // 2
        parts.append(
            f'<svg x="{x + inset}" y="{y}" width="{CELL_SIDE}" height="{CELL_SIDE}">'
            f'{cell_markup(cell)}</svg><rect x="{x}" y="{y}" width="{sheet.box}" '
            f'height="{CELL_SIDE}" fill="none" stroke="{_FRAME}"/>'
        )
    parts += (
        f'<text x="{x:g}" y="{y + round(0.35 * height)}" font-size="{height}" xml:space="preserve">'
        f"{escape(text)}</text>"
        for text, x, y, height in sheet.labels
    )
    return svg_page(sheet.width, sheet.height, "\n".join(parts))


def _laid_out(puzzle: Puzzle, captions: Sequence[str] | None = None) -> _Sheet:
    given, count, box = puzzle.grid, len(puzzle.options), _box(puzzle)
    examples, counterexamples = given[: puzzle.examples], given[puzzle.examples :]
    signs = (":", "::", ":") if puzzle.form == "analogy" else ()
    if puzzle.form == "matrix" or (signs and box > CELL_SIDE):
        columns = puzzle.side
    else:
        longest = max(1, len(examples), len(counterexamples))
        columns = math.ceil(longest / math.ceil(longest / _LONGEST_ROW))
    pitch = box + _GAP
    across = columns * pitch + (columns - 1) * (_SIGN if signs else 0)
    in_one_row = count <= max(_MOST_IN_ONE_ROW, across // pitch)
    per_row = count if in_one_row else max(math.ceil(count / 2), min(columns, 3))

    sheet = _Sheet(_GAP + max(across, per_row * pitch), box, puzzle.is_text)
    if puzzle.alphabet:
        sheet.add_heading(f"alphabet: {' '.join(puzzle.alphabet)}")
    if puzzle.form == "concept":
        for heading, cells in ("examples", examples), ("counterexamples", counterexamples):
            sheet.add_heading(heading if cells else "")
            sheet.add_rows(cells, columns)
    else:
        sheet.add_rows(given, columns, signs)
    if count:
        sheet.height += _CAPTION if given else 0
        numbers = [str(number) for number in range(1, count + 1)]
        sheet.add_rows(puzzle.options, per_row, captions=captions or numbers)
    return sheet


def _lines(text: str) -> list[str]:
    """With wide spaces, so that "2 9" does not pass for "29"."""
    return wrap("  ".join(text.split()), _LONGEST_LINE)


def _box(puzzle: Puzzle) -> int:
    """Wide enough that a string of tokens is read along one line."""
    texts = [cell for cell in puzzle.cells if isinstance(cell, str)] if puzzle.is_text else []
    lines = [line for text in texts for line in _lines(text)]
    widths = (font_for("".join(lines), _TEXT).getlength(line) for line in lines)
    # The face that shows an SVG sheet may be wider than ours.
    return max(CELL_SIDE, 2 * math.ceil(0.6 * max(widths, default=0) + _GAP))
