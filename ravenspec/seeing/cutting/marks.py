"""The print around the figures: labels of options, the blank's question mark, and captions."""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw

from ravenspec.pictures.images import grey
from ravenspec.seeing.cutting.page import Box, Mask, Page, parts, runs

# Of a number above 9, the last digit is compared.
_ALPHABETS = ("123456789012", "ABCDEFGHIJKL", "abcdefghijkl")
_GLYPH_SIDE = 16
_READS_AS = 0.6
"""The correlation with our own typeface at which print in another is taken to say the same."""

# Shares of a cell.
_TALLEST_LABEL = 0.3
_LABEL_REACH = 0.95
_LABEL_SLACK = 0.1
_MIDDLE = 0.3

_Shapes = NDArray[np.float32]
"""One row for each part of a word."""


@dataclass(frozen=True, slots=True)
class Labels:
    boxes: tuple[Box, ...] = ()
    by_columns: bool = False


def is_empty(page: Page, cell: Box) -> bool:
    return not page.ink[cell.scaled(0.88).at].any()


def is_blank(page: Page, cell: Box) -> bool:
    """Whether it holds nothing, or a question mark."""
    return is_empty(page, cell) or is_question_mark(page, cell.scaled(0.88))


def is_question_mark(page: Page, cell: Box) -> bool:
    found = [box for box, _ in parts(page.ink[cell.at])]
    if not 1 <= len(found) <= 3:
        return False
    mark = Box.around(found)
    if mark.height < 1.15 * mark.width:
        return False
    mark = mark._replace(left=mark.left + max(0, cell.left), top=mark.top + max(0, cell.top))
    print_ = _print(page, mark)
    strokes = runs(print_.any(axis=1))
    has_dot = len(strokes) == 2 and 2.5 * np.ptp(strokes[1]) < np.ptp(strokes[0])
    return bool(_shape(print_) @ _glyph("?") > (0.25 if has_dot else 0.75))


def find_labels(page: Page, ink: Mask, cells: Sequence[Box], others: Sequence[Box]) -> Labels:
    """Small words at one place in or beside every cell, which come in order by rows.

    They must read as 1, 2, 3 or A, B, C, or else all differ and lie where `others` have nothing.
    """
    size = max(cells[0].width, cells[0].height)
    words = [word for word in _words(ink, size // 40) if 7 <= word.height <= _TALLEST_LABEL * size]
    if len(cells) < 2 or len(words) < len(cells):
        return Labels()
    middles = np.array([(word.x, word.y) for word in words])

    def word_at(cell: Box, offset: NDArray[np.float64]) -> Box | None:
        away = np.abs(middles - (cell.x, cell.y) - offset * (cell.width, cell.height)).max(axis=1)
        near = [words[index] for index in np.flatnonzero(away <= _LABEL_SLACK * size)]
        return max(near, key=lambda word: word.height, default=None)

    by_columns = np.argsort(column_order(cells))
    best, most = Labels(), 0.0
    for offset in (middles - (cells[0].x, cells[0].y)) / (cells[0].width, cells[0].height):
        if not _MIDDLE < np.abs(offset).max() < _LABEL_REACH:
            continue
        found = [word for cell in cells if (word := word_at(cell, offset))]
        if len(set(found)) < len(cells):
            continue
        shapes = [_shapes(page, word) for word in found]
        across, down = _reads(shapes, range(len(cells))), _reads(shapes, by_columns.tolist())
        is_apart = bool(others) and not any(word_at(other, offset) for other in others)
        score = max(across, down)
        if score > most and (score >= _READS_AS or (is_apart and _all_differ(page, found))):
            best, most = Labels(tuple(found), down > max(across + 0.1, _READS_AS)), score
    return best


def column_order(cells: Sequence[Box]) -> list[int]:
    """The indices of cells that come by rows, down one column after another."""
    first = min(cell.x for cell in cells)
    return sorted(range(len(cells)), key=lambda i: round((cells[i].x - first) / cells[i].width * 2))


def without_print(page: Page, ink: Mask) -> Mask:
    """Without the lines that hold only a caption, or only labels."""
    bare, bands = ink.copy(), runs(ink.any(axis=1))
    tallest = max((end - start for start, end in bands), default=0)
    for start, end in bands:
        if (height := end - start) < 0.5 * tallest:
            words = [w._replace(top=w.top + start) for w in _words(ink[start:end], height // 2)]
            if _is_caption(page, words) or _is_row_of_labels(page, sorted(words)):
                bare[start:end] = False
    return bare


def _is_caption(page: Page, words: Sequence[Box]) -> bool:
    """Letters stand close together, and differ in width as a row of dots does not."""
    widest = max(words, key=lambda word: word.width)
    widths = [end - start for start, end in runs(_print(page, widest).any(axis=0))]
    return widest.width > 2.5 * widest.height and len(widths) > 3 and np.ptp(widths) > 1


def _is_row_of_labels(page: Page, words: Sequence[Box]) -> bool:
    shapes, count = [_shapes(page, word) for word in words], len(words)
    orders = (
        range(start, start + count * step, step)
        for step in (1, 2, 3, 4)
        for start in range(len(_ALPHABETS[0]) - (count - 1) * step)
    )
    return any(_reads(shapes, order) >= _READS_AS for order in orders) and _all_differ(page, words)


def _words(ink: Mask, gap: int) -> list[Box]:
    joined = cv2.morphologyEx(ink.view(np.uint8), cv2.MORPH_CLOSE, np.ones((1, gap | 1), np.uint8))
    return [Box(*row[:4]) for row in cv2.connectedComponentsWithStats(joined)[2][1:].tolist()]


def _reads(words: Sequence[_Shapes], order: Sequence[int]) -> float:
    """How well the words match these places of some alphabet. Brackets and the like are free."""
    if max(order) >= len(_ALPHABETS[0]):
        return 0
    return max(
        float(
            np.mean(
                [(word @ _glyph(alphabet[i])).max() for word, i in zip(words, order, strict=True)]
            )
        )
        for alphabet in _ALPHABETS
    )


def _all_differ(page: Page, words: Sequence[Box]) -> bool:
    shapes = [_shape(_print(page, word)) for word in words]
    return all(one @ other < 0.98 for one, other in itertools.combinations(shapes, 2))


def _print(page: Page, word: Box) -> Mask:
    levels = grey(np.ascontiguousarray(page.pixels[word.at])).astype(int)
    contrast = np.abs(levels - np.median([levels[0], levels[-1]]))
    return np.asarray(contrast >= 0.4 * contrast.max())


def _shapes(page: Page, word: Box) -> _Shapes:
    whole = _print(page, word)
    tall = [part for box, part in parts(whole) if box.height > 0.3 * word.height]
    return np.array([_shape(each) for each in (whole, *tall)])


def _shape(print_: Mask) -> NDArray[np.float32]:
    """Stretched to a square and blurred, as a vector of length 1 about its mean."""
    left, top, width, height = cv2.boundingRect(np.ascontiguousarray(print_).view(np.uint8))
    tight = print_[top : top + height, left : left + width].astype(np.float32)
    # A narrow glyph stays narrow, or 1 and I would become blocks.
    tight = np.pad(tight, [(0, 0), (max(0, height // 2 - width) // 2,) * 2])
    square = cv2.resize(tight, (_GLYPH_SIDE, _GLYPH_SIDE), interpolation=cv2.INTER_AREA)
    blurred = cv2.GaussianBlur(square, (0, 0), 1.2).ravel()
    blurred -= blurred.mean()
    return np.asarray(blurred / max(1e-6, float(np.linalg.norm(blurred))), np.float32)


@cache
def _glyph(character: str) -> NDArray[np.float32]:
    image = Image.new("L", (64, 64))
    ImageDraw.Draw(image).text((32, 32), character, 255, anchor="mm", font_size=40)
    return _shape(np.asarray(image) > 127)
