"""Puzzles printed in many layouts, without the code under test, to be cut apart again."""

import io
import itertools
from dataclasses import dataclass
from pathlib import Path
from random import Random

import matplotlib
import numpy as np
from PIL import Image, ImageDraw, ImageFilter, ImageFont

FRAMINGS = ("none", "frames", "rounded", "table", "open", "cards")
LABELS = ("none", "below", "above", "left", "inside")
WEARS = ("none", "jpeg", "scan")
FONTS = ("DejaVuSans", "STIXGeneral", "STIXGeneralBol", "cmss10", "cmr10", "cmtt10")

_LARGEST = 16
"""In cells, the most that a page takes either way."""


@dataclass(frozen=True)
class Layout:
    matrix: str = "frames"
    options: str = "frames"
    side: int = 100
    option_scale: float = 1
    per_row: int = 4
    gap: int = 10
    line: int = 1
    line_grey: int = 0
    labels: str = "none"
    names: str = "1"
    """How the first option is labelled, as in 1, A or (a)."""
    by_columns: bool = False
    numbering: tuple = ()
    """Which label each option gets, from 0, where they do not come in order."""
    font: str = "DejaVuSans"
    question_mark: bool = True
    title: str = ""
    beside: bool = False
    margins: tuple = (20, 20, 20, 20)
    wear: str = "none"
    skew: float = 0


def shapes(seed, count):
    """Cells of 100 pixels, each with a polygon in its middle that no other has."""
    kinds = list(itertools.product((3, 4, 5, 6), (20, 29), ("red", "teal", "black", "gold")))
    cells = []
    for corners, radius, fill in Random(seed).sample(kinds, count):
        image = Image.new("RGB", (100, 100), "white")
        ImageDraw.Draw(image).regular_polygon((50, 50, radius), corners, 15, fill, "black", 2)
        cells.append(np.array(image))
    return cells


def any_layout(random, options):
    matrix = random.choice(FRAMINGS)
    framing = matrix if random.random() < 0.6 else random.choice(FRAMINGS)
    is_joined = framing in ("table", "open")
    wear, beside = random.choice(WEARS), random.random() < 0.25
    rows = [n for n in range(2, 7) if options % n == 0 and options // n <= (4 if beside else 3)]
    if framing == "open":
        rows = [n for n in rows if n < options]
        framing = framing if rows else "table"
    return Layout(
        matrix,
        framing,
        side=random.randrange(80, 200),
        option_scale=random.choice([1, 1, 1, 0.8]),
        per_row=random.choice(rows or [options if is_joined or options < 6 else 4]),
        gap=random.randrange(6, 22),
        line=random.choice([1, 1, 2, 3]),
        line_grey=random.choice([0, 0, 100, 180]),
        labels=random.choice(["none", "inside"] if is_joined else LABELS),
        names=random.choice(["1", "A", "(a)", "1."]),
        font=random.choice(FONTS),
        question_mark=random.random() < 0.6,
        title=random.choice(["", "", "Which figure completes the pattern?", "Item 14"]),
        beside=beside,
        margins=tuple(random.randrange(20, 70) for _ in range(4)),
        wear=wear,
        skew=random.uniform(-2, 2) if wear == "scan" else 0,
    )


def printed(context, options, layout, columns=None, seed=0):
    """The picture, and the left, top and side of each cell in it. Either part may be empty."""
    columns = columns or (2 if len(context) == 3 else 3)
    page = Image.new(
        "RGB", (_LARGEST * layout.side,) * 2, "#e9e9ee" if _has_cards(layout) else "white"
    )
    left, top = layout.margins[:2]
    if layout.title:
        ImageDraw.Draw(page).text((left, top), layout.title, "black", _font(layout, 0.16))
        top += round(0.45 * layout.side)
    places, right, bottom = [], left, top
    if context:
        places, right, bottom = _block(page, [*context, None], columns, left, top, layout, False)
        apart = round(0.45 * layout.side)
        left, top = (right + apart, top) if layout.beside else (left, bottom + apart)
    if options:
        more, *corner = _block(page, options, layout.per_row, left, top, layout, True)
        places, right, bottom = places + more, max(right, corner[0]), max(bottom, corner[1])
    page = page.crop((0, 0, right + layout.margins[2], bottom + layout.margins[3]))
    return worn(page, layout.wear, layout.skew, seed), places


def worn(image, wear, skew=0, seed=0):
    image = image.convert("RGB")
    if wear == "scan":
        image = image.rotate(skew, Image.Resampling.BICUBIC, fillcolor=image.getpixel((0, 0)))
        levels = np.asarray(image.filter(ImageFilter.GaussianBlur(0.5)), np.float32)
        light = np.linspace(1, 0.93, image.width, dtype=np.float32)[:, None]
        levels = (15 + levels * 240 / 255) * light * np.float32([0.98, 0.95, 0.87])
        levels += 4 * np.random.default_rng(seed).standard_normal((*levels.shape[:2], 1), "f")
        image = Image.fromarray(levels.clip(0, 255).astype(np.uint8))
    if wear != "none":
        stream = io.BytesIO()
        image.save(stream, "JPEG", quality=80)
        image = Image.open(stream)
    return np.asarray(image)


def _has_cards(layout):
    return "cards" in (layout.matrix, layout.options)


def _font(layout, share):
    file = Path(matplotlib.get_data_path(), "fonts", "ttf", f"{layout.font}.ttf")
    return ImageFont.truetype(file, max(12, round(share * layout.side)))


def _block(page, cells, columns, left, top, layout, are_options):
    framing = layout.options if are_options else layout.matrix
    side = round(layout.side * (layout.option_scale if are_options else 1))
    labels, room = layout.labels if are_options else "none", round(0.3 * layout.side)
    gap = layout.line if framing in ("table", "open") else layout.gap
    across = side + gap + room * (labels == "left")
    down = side + gap + room * (labels in ("above", "below"))
    left, top = left + room * (labels == "left"), top + room * (labels == "above")
    rows, pencil, places = -(-len(cells) // columns), ImageDraw.Draw(page), []
    ink, line = (layout.line_grey,) * 3, layout.line
    for index, cell in enumerate(cells):
        by_columns = are_options and layout.by_columns
        row, column = divmod(index, rows)[::-1] if by_columns else divmod(index, columns)
        x, y = left + column * across, top + row * down
        box = (x - line, y - line, x + side + line - 1, y + side + line - 1)
        if framing == "cards":
            pencil.rectangle((x, y, x + side - 1, y + side - 1), "white")
        if cell is not None:
            figures = Image.fromarray(cell).convert("RGB").resize((side, side), Image.LANCZOS)
            under = np.asarray(page.crop((x, y, x + side, y + side)), np.uint16)
            page.paste(Image.fromarray((under * np.asarray(figures) // 255).astype("u1")), (x, y))
            places.append((x, y, side))
        elif layout.question_mark:
            pencil.text((x + side / 2, y + side / 2), "?", "black", _font(layout, 0.45), "mm")
        if framing in ("frames", "table"):
            pencil.rectangle(box, outline=ink, width=line)
        elif framing == "rounded":
            pencil.rounded_rectangle(box, side // 12, outline=ink, width=line)
        elif framing == "open":
            if column:
                pencil.rectangle((box[0], y - line * bool(row), x - 1, y + side - 1), ink)
            if row:
                pencil.rectangle((x - line * bool(column), box[1], x + side - 1, y - 1), ink)
        if labels != "none":
            at = {
                "below": (x + side / 2, y + side + room / 2),
                "above": (x + side / 2, y - room / 2),
                "left": (x - room / 2 - line, y + side / 2),
                "inside": (x + 0.13 * side, y + 0.1 * side),
            }[labels]
            size = 0.1 if labels == "inside" else 0.16
            label = _label(layout.names, layout.numbering[index] if layout.numbering else index)
            pencil.text(at, label, "black", _font(layout, size), "mm")
    return places, left + (columns - 1) * across + side, top + rows * down


def _label(first, index):
    if "1" in first:
        return first.replace("1", str(index + 1))
    return first.replace("A", chr(ord("A") + index)).replace("a", chr(ord("a") + index))
