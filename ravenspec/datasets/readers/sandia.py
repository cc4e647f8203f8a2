"""Sandia sheets as published: NAME.png holds the matrix, and NAME_Answers.png the options."""

import math
import struct

import numpy as np
from PIL import Image

from ravenspec.datasets.readers.entries import Entry
from ravenspec.items.puzzle import Puzzle
from ravenspec.perception.background import background_of
from ravenspec.pictures.images import Pixels, grey

ANSWERS = "_Answers"
OPTIONS = 8

CELL = 100
RULE = 2
PITCH = CELL + RULE
MIN_SCALE = 0.25

_RULING_CONTRAST = 50


def as_published(matrix: Pixels, answers: Pixels) -> Puzzle | None:
    """Cut by measure, where both sheets are whole, straight and at one scale."""
    scale = answers.shape[1] / _extent(4)
    wanted = scale * np.array([_extent(3), _extent(3), _extent(2)])
    sizes = (*matrix.shape[:2], answers.shape[0])
    if scale < MIN_SCALE or np.abs(wanted - sizes).max() > 1 + scale:
        return None
    first, second = _at_full_size(matrix, 3, 3), _at_full_size(answers, 2, 4)
    if not _is_ruled(second) or not _has_clear_gutters(first):
        return None
    return Puzzle(_cells(first, _smear(matrix, 3, 3))[:-1], _cells(second, _smear(answers, 2, 4)))


def has_matrix_size(entry: Entry) -> bool:
    """Whether a PNG's header gives the very size of a matrix sheet."""
    return entry.head(24)[16:] == struct.pack(">II", _extent(3), _extent(3))


def _extent(cells: int) -> int:
    return cells * PITCH + RULE


def _at_full_size(sheet: Pixels, rows: int, columns: int) -> Pixels:
    size = _extent(columns), _extent(rows)
    if sheet.shape[1::-1] == size:
        return sheet
    method = Image.Resampling.BOX if sheet.shape[1] % size[0] == 0 else Image.Resampling.LANCZOS
    return np.asarray(Image.fromarray(sheet).resize(size, method))


def _smear(sheet: Pixels, rows: int, columns: int) -> int:
    """How far resampling spreads the ruling into the cells."""
    if sheet.shape[:2] == (_extent(rows), _extent(columns)):
        return 0
    return math.ceil(1.5 * _extent(columns) / int(sheet.shape[1])) + 1


def _is_ruled(sheet: Pixels) -> bool:
    """Whether every line runs from end to end just where it should."""
    levels = grey(sheet)
    paper = int(np.sort(levels[PITCH - 6, ::4])[50])
    lines = (levels[1::PITCH], levels[:, 1::PITCH].T)
    drawn = (np.abs(each.astype(np.int16) - paper) > _RULING_CONTRAST for each in lines)
    return all(each.mean(axis=1).min() > 0.9 for each in drawn)


def _has_clear_gutters(sheet: Pixels) -> bool:
    """Figures cross them if the sheet was given margins and then brought back to its size."""
    levels = grey(sheet)
    lines = np.concatenate([levels[1::PITCH], levels[:, 1::PITCH].T]).astype(np.int16)
    usual = np.sort(lines, axis=1)[:, lines.shape[1] // 2, None]
    return bool((np.abs(lines - usual) > _RULING_CONTRAST).mean(axis=1).max() < 0.2)


def _cells(sheet: Pixels, margin: int) -> tuple[Pixels, ...]:
    corners = np.ndindex(sheet.shape[0] // PITCH, sheet.shape[1] // PITCH)
    cells = []
    for top, left in (RULE + PITCH * np.array(corner) for corner in corners):
        cell = sheet[top : top + CELL, left : left + CELL].copy()
        if margin:
            inner = cell[margin:-margin, margin:-margin].copy()
            cell[:] = background_of(inner)
            cell[margin:-margin, margin:-margin] = inner
        cells.append(cell)
    return tuple(cells)
