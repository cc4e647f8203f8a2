"""Sandia sheets: NAME.png holds the matrix, and NAME_Answers.png the options."""

import math
import struct
from dataclasses import dataclass

import numpy as np
from PIL import Image

from ravenspec.datasets.readers.entries import Entry, stamps
from ravenspec.datasets.readers.keys import Keyed
from ravenspec.datasets.readers.reading import Reading
from ravenspec.findings import RavenspecError
from ravenspec.findings.codes import datasets as codes
from ravenspec.matrices.matrix import MatrixItem, Puzzle
from ravenspec.pictures.images import MAX_IMAGE_BYTES, Pixels, decode_image, rgb

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tif", ".tiff", ".webp", ".avif")
ANSWERS = "_Answers"

CELL = 100
RULE = 2
PITCH = CELL + RULE
MIN_SCALE = 0.25

# At this size, rescaling and compression change a sheet by less than a stroke would.
_THUMBNAIL = (40, 20)
_COPY_GREY = 20


@dataclass(frozen=True, slots=True)
class Sheets:
    entry: Entry
    answers: Entry
    keyed: Keyed

    def read(self) -> Reading:
        before = stamps(self.entry, self.answers)
        context, options = _cells(self.entry, 3, 3), _cells(self.answers, 2, 4, ruled=True)
        item = MatrixItem(
            self.entry.stem,
            Puzzle(context[:-1], options),
            self.keyed.answer,
            str(self.entry),
            "sandia",
            self.keyed.structure,
            norms=self.keyed.norms,
        )
        return Reading(item, before, self.keyed.findings, needs_answer=self.keyed.has_key)


def read_image(entry: Entry) -> Pixels:
    return decode_image(entry.read(MAX_IMAGE_BYTES), str(entry))


def has_matrix_size(entry: Entry) -> bool:
    """Whether a PNG's header gives the very size of a matrix sheet."""
    return entry.head(24)[16:] == struct.pack(">II", _extent(3), _extent(3))


def is_copy(first: Entry, second: Entry) -> bool:
    """Whether two sheets show the same, at any scale and in any format."""
    try:
        sheets = [Image.fromarray(rgb(read_image(each))) for each in (first, second)]
    except RavenspecError:
        # The damaged one gets its own finding, and no answer.
        return True
    one, other = (np.array(s.resize(_THUMBNAIL, Image.Resampling.BILINEAR), int) for s in sheets)
    return bool(np.abs(one - other).max() <= _COPY_GREY)


def _extent(cells: int) -> int:
    return cells * PITCH + RULE


def _cells(entry: Entry, rows: int, columns: int, *, ruled: bool = False) -> tuple[Pixels, ...]:
    sheet, size = read_image(entry), (_extent(columns), _extent(rows))
    height, width = sheet.shape[:2]
    scale = width / size[0]
    if scale < MIN_SCALE or abs(height - scale * size[1]) > 1 + scale:
        raise codes.WRONG_SHAPE.error(
            f"the sheet is {width} x {height}, where {rows} x {columns} cells "
            f"take {size[0]} x {size[1]} or a scaled copy of that",
            str(entry),
        )
    margin = 0
    if (width, height) != size:
        method = Image.Resampling.BOX if scale.is_integer() else Image.Resampling.LANCZOS
        sheet = np.asarray(Image.fromarray(sheet).resize(size, method))
        # Resampling smears the ruling into the cells.
        margin = math.ceil(1.5 / scale) + 1
    inner = slice(margin, CELL - margin)
    cells = np.full((rows, columns, CELL, CELL, *sheet.shape[2:]), 255, np.uint8)
    grid = sheet[RULE:, RULE:].reshape(rows, PITCH, columns, PITCH, *sheet.shape[2:]).swapaxes(1, 2)
    cells[:, :, inner, inner] = grid[:, :, inner, inner]
    if ruled and grid[:, :-1, :CELL, CELL:].mean(axis=(0, 2, 3)).max() > 200:
        raise codes.WRONG_SHAPE.error(
            "the options are not ruled off where a Sandia sheet's are",
            str(entry),
            fix="use the sheet without added or cropped margins",
        )
    return tuple(cells.reshape(-1, *cells.shape[2:]))
