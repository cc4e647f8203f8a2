"""The print around the figures: labels of options, the blank's question mark, and captions."""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from importlib.util import find_spec
from pathlib import Path

import cv2
import numpy as np
from numpy.typing import NDArray
from PIL import Image, ImageDraw, ImageFont

from ravenspec.perception.segmentation.page import Booleans, Box, PageImage, parts, runs
from ravenspec.pictures.images import grey

# Of a number above 9, the last digit is compared.
_ALPHABETS = ("123456789012", "ABCDEFGHIJKL", "abcdefghijkl")
_GLYPH_SIDE = 16
_MOST_WORDS = 250
_READS_AS = 0.6
"""The correlation with a known typeface at which print in another is taken to say the same."""
_SURELY_READS_AS = 0.72
_CLEARER = 0.2

# Shares of a cell.
_TALLEST_LABEL = 0.3
_LABEL_REACH = 0.95
_LABEL_SLACK = 0.1
_MIDDLE = 0.3

_Shapes = NDArray[np.float32]
"""One row for each part of a word."""


@dataclass(frozen=True, slots=True)
class OptionLabels:
    boxes: tuple[Box, ...] = ()
    order: tuple[int, ...] = ()
    """The cells, by their indices, in the order of their labels. Empty unless those can be read."""


def is_empty(page: PageImage, cell: Box) -> bool:
    return not page.ink[cell.scaled(0.88).at].any()


def is_blank(page: PageImage, cell: Box) -> bool:
    """Whether it holds nothing, or a question mark."""
    return is_empty(page, cell) or is_question_mark(page, cell.scaled(0.88))


def is_question_mark(page: PageImage, cell: Box) -> bool:
    found = [box for box, _ in parts(page.bold.ink[cell.at]) or parts(page.ink[cell.at])]
    if not 1 <= len(found) <= 3:
        return False
    mark = Box.around(found)
    # A picture that was stretched to a square stretches its print too.
    if mark.height < 0.6 * mark.width:
        return False
    mark = mark._replace(left=mark.left + max(0, cell.left), top=mark.top + max(0, cell.top))
    print_ = _print(page, mark)
    strokes = runs(print_.any(axis=1))
    has_dot = len(strokes) == 2 and 2.5 * np.ptp(strokes[1]) < np.ptp(strokes[0])
    match = (_shape(print_) @ _glyph("?")).max()
    if mark.height < 1.15 * mark.width:
        return bool(has_dot and match > _READS_AS)
    return bool(match > (0.35 if has_dot else 0.8))


def find_labels(
    page: PageImage, ink: Booleans, cells: Sequence[Box], others: Sequence[Box]
) -> OptionLabels:
    """Small words at one place in or beside every cell, and the order that they give.

    They must read as 1, 2, 3 or A, B, C, or else all differ and lie where `others` have nothing.
    """
    size = max(cells[0].width, cells[0].height)
    ink = ink.copy()
    for box, mask in parts(ink):
        # What is left of a thick frame would join the label beside it.
        if max(box.width, box.height) > 0.8 * size:
            ink[box.at] &= ~mask
    words = [word for word in _words(ink, size // 40) if 7 <= word.height <= _TALLEST_LABEL * size]
    if min(len(cells), len(words)) < 2:
        return OptionLabels()
    middles = np.array([(word.x, word.y) for word in words])

    def word_at(cell: Box, offset: NDArray[np.float64]) -> Box | None:
        away = np.abs(middles - (cell.x, cell.y) - offset * (cell.width, cell.height)).max(axis=1)
        near = [words[index] for index in np.flatnonzero(away <= _LABEL_SLACK * size)]
        return max(near, key=lambda word: word.height, default=None)

    usual_orders = _usual_orders(cells)
    best, most = OptionLabels(), 0.0
    for offset in (middles - (cells[0].x, cells[0].y)) / (cells[0].width, cells[0].height):
        if not _MIDDLE < np.abs(offset).max() < _LABEL_REACH:
            continue
        found = {index: word for index, cell in enumerate(cells) if (word := word_at(cell, offset))}
        marks = list(found.values())
        # A label that touches its figure is not found, but the others show where it is.
        if len(set(marks)) < max(2, len(cells) / 2):
            continue
        shapes = [_shapes(page, word) for word in marks]
        scores = [_reads(shapes, np.argsort(order)[[*found]].tolist()) for order in usual_orders]
        score, order = max(scores), usual_orders[int(np.argmax(scores))]
        # Half of the labels, seen from the cells next to their own, read well backwards.
        if score <= max(scores[0] + 0.05, _READS_AS) or len(marks) <= len(cells) / 2:
            score, order = scores[0], usual_orders[0]
        is_apart = bool(others) and not any(word_at(other, offset) for other in others)
        # Many labels in order are surer than a few.
        needed = _READS_AS + 0.3 * (1 - len(marks) / len(cells)) - 0.02 * max(0, len(marks) - 4)
        if is_apart and len(marks) > 0.7 * len(cells):
            needed = _READS_AS / 2
        is_no_figure = is_apart or np.abs(offset).max() > 0.5
        if is_no_figure and len(marks) == len(cells):
            score, order = _shuffled(shapes, order) or (score, order)
        rank = score + 0.3 * len(marks) / len(cells)
        if score > needed and rank > most and _all_differ(page, marks):
            x, y, *size_ = np.median(
                [(w.x - cells[i].x, w.y - cells[i].y, *w[2:]) for i, w in found.items()], axis=0
            )
            usual = (Box.about(cell.x + x, cell.y + y, *size_) for cell in cells)
            boxes = tuple(found.get(index, box) for index, box in enumerate(usual))
            best, most = OptionLabels(boxes, tuple(order) if score > _READS_AS else ()), rank
    return best


def _usual_orders(cells: Sequence[Box]) -> list[list[int]]:
    """By rows and by columns, from the left and then from the right."""
    rows = np.cumsum([0, *(b.y - a.y > a.height / 2 for a, b in itertools.pairwise(cells))])
    mirrored = [cell._replace(left=-cell.right) for cell in cells]
    backwards = sorted(range(len(cells)), key=lambda index: (rows[index], -index))
    return [list(range(len(cells))), column_order(cells), backwards, column_order(mirrored)]


def _shuffled(words: Sequence[_Shapes], usual: list[int]) -> tuple[float, list[int]] | None:
    """Any order in which the words read well, and those that move far better than as `usual`."""
    tables = np.array(
        [
            [[(word @ _glyph(label)).max() for word in words] for label in alphabet[: len(words)]]
            for alphabet in _ALPHABETS
        ]
    )
    if tables.shape[1] < len(words):
        return None
    table = max(tables, key=lambda each: each.max(axis=0).mean())
    places = np.arange(len(words))
    before = tables[:, places, usual].max(axis=0)
    if table.max(axis=0).mean() < _SURELY_READS_AS or (table.max(axis=1) - before).max() < _CLEARER:
        return None
    from scipy.optimize import linear_sum_assignment

    # 1 and 11 end alike, so a label moves only if that is better.
    order = linear_sum_assignment(table + _CLEARER / 2 * np.eye(len(words))[usual], True)[1]
    after, moved = table[places, order], order != usual
    is_clear = moved.any() and (after - before)[moved].mean() > _CLEARER
    return (after.mean(), order.tolist()) if is_clear and after.mean() > _SURELY_READS_AS else None


def column_order(cells: Sequence[Box]) -> list[int]:
    """The indices of cells that come by rows, down one column after another."""
    first = min(cell.x for cell in cells)
    return sorted(range(len(cells)), key=lambda i: round((cells[i].x - first) / cells[i].width * 2))


def without_captions(page: PageImage, ink: Booleans) -> Booleans:
    """Without the lines that hold only text."""
    bare, bands = ink.copy(), runs(ink.any(axis=1))
    tallest = max((end - start for start, end in bands), default=0)
    for start, end in bands:
        if (height := end - start) < max(0.5 * tallest, 0.07 * max(ink.shape)):
            words = [w._replace(top=w.top + start) for w in _words(ink[start:end], height)]
            if _is_caption(page, words):
                bare[start:end] = False
    return bare


def rows_of_labels(page: PageImage, ink: Booleans) -> list[Box]:
    """Found by what they say, before it is known where the cells are."""
    tallest = max((end - start for start, end in runs(ink.any(axis=1))), default=0)
    small = [word for word in _words(ink, 5) if 7 <= word.height < 0.55 * tallest]
    chains = _chains(small if len(small) <= _MOST_WORDS else [])
    read = [(chain, first) for chain in chains if (first := _first_label(page, chain)) is not None]
    starts_at_one = any(first == 0 for _, first in read)
    return sorted({word for chain, _ in read for word in chain}) if starts_at_one else []


def _chains(words: Sequence[Box]) -> Iterator[list[Box]]:
    """Words of about one height, evenly and widely spaced along a line."""
    for first in words:
        slack = first.height / 2
        line = [
            word
            for word in sorted(words)
            if abs(word.y - first.y) < slack / 1.5 and abs(word.height - first.height) < slack / 1.5
        ]
        for second in (word for word in line if word.x - first.x > 4 * first.height):
            steps = [(word.x - first.x) / (second.x - first.x) for word in line]
            places = {
                round(s): w for s, w in zip(steps, line, strict=True) if abs(s - round(s)) < 0.1
            }
            if -1 not in places:
                yield [
                    places[n] for n in itertools.takewhile(places.__contains__, itertools.count())
                ]


def _is_caption(page: PageImage, words: Sequence[Box]) -> bool:
    """Letters stand close together, and differ in width as a row of dots does not."""
    widest = max(words, key=lambda word: word.width)
    print_ = _print(page, widest)
    widths = [box.width for box, _ in parts(print_)]
    is_dense = widest.width > 2.5 * widest.height and print_.any(axis=0).mean() > 0.55
    return bool(is_dense and len(widths) > 3 and np.ptp(widths) > 2)


def _first_label(page: PageImage, words: Sequence[Box]) -> int | None:
    """Where in an alphabet the words start, if they run through it by equal steps."""
    if not _all_differ(page, words):
        return None
    shapes, count = [_shapes(page, word) for word in words], len(words)
    readings = [
        (_reads(shapes[::direction], range(start, start + count * step, step)), start)
        for direction in (1, -1)
        for step in (1, 2, 3, 4)
        for start in range(len(_ALPHABETS[0]) - (count - 1) * step)
    ]
    score, start = max(readings, default=(0, 0))
    # Two small figures may happen to look like two letters.
    return start if score >= _READS_AS - 0.15 + 0.4 / count else None


def _words(ink: Booleans, gap: int) -> list[Box]:
    """What lies within `gap` pixels along a line, with any full stop that follows it."""
    joined = cv2.morphologyEx(ink.view(np.uint8), cv2.MORPH_CLOSE, np.ones((1, gap | 1), np.uint8))
    stats = cv2.connectedComponentsWithStats(joined)[2][1:, :4]
    left, top, width, height = stats.T
    words = [Box(*row) for row in stats.tolist()]
    for index, word in enumerate(words if len(words) <= 4 * _MOST_WORDS else ()):
        is_stop = (np.maximum(width, height) < 0.5 * word.height) & (left >= word.right)
        is_stop &= left - word.right < 0.6 * word.height
        is_stop &= np.abs(top + height - word.bottom) <= 0.15 * word.height
        words[index] = Box.around([word, *(Box(*row) for row in stats[is_stop].tolist())])
    return words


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


def _all_differ(page: PageImage, words: Sequence[Box]) -> bool:
    shapes = [_shape(_print(page, word)) for word in words]
    return all(one @ other < 0.98 for one, other in itertools.combinations(shapes, 2))


def _print(page: PageImage, word: Box) -> Booleans:
    levels = grey(np.ascontiguousarray(page.pixels[word.at])).astype(int)
    contrast = np.abs(levels - np.median([levels[0], levels[-1]]))
    return np.asarray(contrast >= 0.4 * contrast.max())


def _shapes(page: PageImage, word: Box) -> _Shapes:
    whole = _print(page, word)
    tall = [part for box, part in parts(whole) if box.height > 0.3 * word.height]
    return np.array([_shape(each) for each in (whole, *tall)])


def _shape(print_: Booleans) -> NDArray[np.float32]:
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
def _glyph(character: str) -> _Shapes:
    """One column for each typeface."""
    shapes = []
    for face in _typefaces():
        image = Image.new("L", (64, 64))
        ImageDraw.Draw(image).text((32, 32), character, 255, face, "mm")
        shapes.append(_shape(np.asarray(image) > 127))
    return np.array(shapes).T


@cache
def _typefaces() -> list[ImageFont.FreeTypeFont | ImageFont.ImageFont]:
    """Pillow's own, and some that come with matplotlib, which is too slow to import for this."""
    package = find_spec("matplotlib")
    folder = Path((package and package.origin) or "").parent / "mpl-data" / "fonts" / "ttf"
    files = [folder / f"DejaVu{face}.ttf" for face in ("Sans", "Sans-Bold", "Serif", "Serif-Bold")]
    found = [ImageFont.truetype(file, 40) for file in files if file.is_file()]
    return [ImageFont.load_default(40), *found]
