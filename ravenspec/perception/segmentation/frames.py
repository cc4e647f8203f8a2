"""Cells that are ruled off or framed, and which of them are the matrix and which the options."""

import itertools
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from ravenspec.items.puzzle import Form
from ravenspec.perception.segmentation.marks import is_blank, is_empty, is_question_mark
from ravenspec.perception.segmentation.page import Booleans, Box, PageImage, parts, runs

MOST_OPTIONS = 12

_SMALLEST = 20
_MOST_BOXES = 300
_MOST_OBLONG = 1.9
_COVERED = 0.7
"""The share of a frame's or a table's extent along which a rule must run."""

# Shares of a cell.
_SAME_SIZE = 0.12
_ASTRAY = 0.12
_WIDEST_GAP = 0.65

_Rule = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Matrix:
    cells: tuple[Box, ...]
    blank: Box
    form: Form = "matrix"

    @property
    def extent(self) -> Box:
        return Box.around([*self.cells, self.blank])


class Frames:
    def __init__(self, page: PageImage, edges: Booleans) -> None:
        self.page, self._edges = page, edges
        self._rules: dict[Box, list[Box]] = {}
        """By cell, the lines around it and around its neighbours."""
        for box, mask in parts(edges):
            if min(box.width, box.height) >= _SMALLEST:
                self._rules |= _cells(box, mask)
        self.sizes = _by_size(list(self._rules))

    def rules(self, cells: Sequence[Box]) -> set[Box]:
        return {rule for cell in cells for rule in self._rules.get(cell, ())}

    def matrices(self, *, any_blank: bool = False) -> list[Matrix]:
        """The likeliest few, as a figure such as a cross can pass for one.

        With `any_blank`, the last cell may hold anything, so long as no other is blank.
        """
        sure, possible = [], []
        for side, boxes in itertools.product((3, 2), self.sizes):
            for *cells, last in _squares(boxes, side):
                if is_blank(self.page, last) and self._are_filled(cells):
                    sure.append(Matrix(tuple(cells), last))
                elif any_blank and not any(is_blank(self.page, cell) for cell in cells):
                    possible.append(Matrix(tuple(cells), last))
        found = [*sure, *filter(None, map(self._row, self.sizes))]
        found.sort(key=lambda matrix: -matrix.extent.width * matrix.extent.height)
        return [*found[:3], *possible[:1]]

    def options(self, matrix: Matrix | None) -> list[Box]:
        """The frames of one size that cover most, below the matrix or to its right."""
        choices = []
        for boxes in self.sizes:
            if matrix:
                whole, cell = matrix.extent, matrix.blank
                boxes = [box for box in boxes if box.y > whole.bottom or box.x > whole.right]
                if not boxes or not 0.3 < boxes[0].width / cell.width < 2:
                    continue
                if abs(_oblong(boxes[0].width / cell.width, boxes[0].height / cell.height)) > 0.2:
                    continue
            boxes = max(_neighbourhoods(boxes), key=len, default=[])
            if 2 <= len(boxes) <= MOST_OPTIONS and self._are_filled(boxes):
                choices.append(by_rows(boxes))

        def weight(boxes: list[Box]) -> float:
            """Four frames that touch can pass for one, so more and likelier ones win a near tie."""
            unlike = abs(_oblong(boxes[0].width, matrix.blank.width)) if matrix else 0
            return math.pow(len(boxes), 1.25) * boxes[0].width ** 2 * math.exp(-unlike)

        boxes = max(choices, key=weight, default=[])
        while boxes and is_empty(self.page, boxes[-1]) and not self._is_closed(boxes[-1]):
            boxes.pop()
        return boxes if len(boxes) > 1 else []

    def container(self, beside: Sequence[Box]) -> Box | None:
        """The largest frame that holds none of these."""
        boxes = (box for size in self.sizes for box in size)
        return next(
            (box for box in boxes if not any(box.holds(b) or b.holds(box) for b in beside)), None
        )

    def _row(self, boxes: list[Box]) -> Matrix | None:
        row = [
            box for box in by_rows(boxes) if abs(box.y - min(b.y for b in boxes)) < box.height / 2
        ]
        # The options may follow on the same line.
        marked = (
            n for n, box in enumerate(row, 1) if is_question_mark(self.page, box.scaled(0.88))
        )
        row = row[: next(marked, len(row))]
        if len(row) < 2:
            return None
        steps = np.diff([box.x for box in row])
        if is_blank(self.page, row[-1]):
            blank = row.pop()
        else:
            blank = row[-1]._replace(left=row[-1].left + round(steps[0]))
            # The edge of the frame beside it is no question mark.
            if not is_question_mark(self.page, blank.scaled(0.88)):
                return None
        if len(row) < 2 or steps.max() > 2.2 * blank.width or not self._are_filled(row):
            return None
        between = Box(row[1].right, row[1].top, [*row, blank][2].left - row[1].right, blank.height)
        signed = between.width > 12 and self.page.ink[between.grown(-4).at][8:-8].any()
        is_analogy = len(row) == 3 and (signed or steps[1] > 1.05 * steps[0])
        return Matrix(tuple(row), blank, "analogy" if is_analogy else "series")

    def _are_filled(self, cells: Sequence[Box]) -> bool:
        """Figures that are squares or crosses have nothing inside them."""
        return sum(not is_empty(self.page, cell) for cell in cells) > 0.6 * len(cells)

    def _is_closed(self, cell: Box) -> bool:
        below = Box(cell.left, cell.bottom - 3, cell.width, 6)
        return bool(self._edges[below.at].any(axis=0).mean() > _COVERED)


def by_rows(boxes: Sequence[Box]) -> list[Box]:
    rows: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: box.y):
        if not rows or box.y - rows[-1][0].y > box.height / 2:
            rows.append([])
        rows[-1].append(box)
    return [box for row in rows for box in sorted(row)]


def _cells(box: Box, mask: Booleans) -> dict[Box, list[Box]]:
    """What one connected drawing encloses, as a frame and as a table with or without a border."""
    slack = max(2, round(0.03 * min(box.width, box.height)))
    across, down = (_rules(mask.mean(axis=axis) > _COVERED, slack) for axis in (0, 1))
    if not across or not down:
        return {}
    # An edge reaches one pixel past each side of its line.
    lines = [Box(box.left + a + 1, box.top, b - a - 2, box.height) for a, b in across]
    lines += [Box(box.left, box.top + a + 1, box.width, b - a - 2) for a, b in down]
    cells: dict[Box, list[Box]] = {}
    tables = [
        (max(0.15, abs(_oblong(columns[1], rows[1]))), -columns[2] * rows[2], columns, rows)
        for columns in _divisions(across, box.width)
        for rows in _divisions(down, box.height)
        if 1 < columns[2] * rows[2] <= MOST_OPTIONS and min(columns[1], rows[1]) >= _SMALLEST
    ]
    if tables and min(tables)[0] <= math.log(_MOST_OBLONG):
        (left, width, columns), (top, height, rows) = min(tables)[2:]
        for row, column in itertools.product(range(rows), range(columns)):
            x, y = box.left + left + (column + 0.5) * width, box.top + top + (row + 0.5) * height
            cells[Box.about(x, y, width, height)] = []
        # A line within a cell, such as RAVEN's divider, is part of the puzzle.
        inner = [cell.scaled(0.8) for cell in cells]
        own = [
            line
            for line in lines
            if not any(
                c.left < line.x < c.right if line.height > line.width else c.top < line.y < c.bottom
                for c in inner
            )
        ]
        cells = dict.fromkeys(cells, own)
    (left, right), (top, bottom) = ((r[0][1] - 1, r[-1][0] + 1) for r in (across, down))
    frame = Box(box.left + left, box.top + top, right - left, bottom - top)
    if min(frame.width / box.width, frame.height / box.height) > _COVERED:
        cells[frame] = [lines[index] for index in (0, len(across) - 1, len(across), -1)]
        # A rounded corner bends into the cell.
        radius = round(3.5 * np.argmax(mask.diagonal()))
        if 0 < radius < 0.25 * frame.width:
            lefts, tops = (box.left, box.right - radius), (box.top, box.bottom - radius)
            cells[frame] += [Box(x, y, radius, radius) for x in lefts for y in tops]
    return cells


def _rules(covered: Booleans, slack: int) -> list[_Rule]:
    """The two edges of a thick line, and the frames of two close neighbours, are one rule."""
    rules: list[_Rule] = []
    for start, end in runs(covered):
        if rules and start - rules[-1][1] <= slack:
            start = rules.pop()[0]
        rules.append((start, end))
    return rules


def _divisions(rules: Sequence[_Rule], extent: int) -> Iterator[tuple[float, float, int]]:
    """The start, pitch and number of equal steps that all fall on rules."""
    middles = np.mean(rules, axis=1)
    # Without a border, the lines that cross these end where the cells do.
    start = middles[0] if middles[0] < 0.07 * extent else 1
    end = middles[-1] if middles[-1] > 0.93 * extent else extent - 1
    for count in range(1, MOST_OPTIONS + 1):
        pitch = (end - start) / count
        cuts = start + pitch * np.arange(1, count)
        if (np.abs(cuts[:, None] - middles).min(axis=1) <= 1 + 0.025 * pitch).all():
            yield start, pitch, count


def _oblong(width: float, height: float) -> float:
    return math.log(max(width, 1e-3) / max(height, 1e-3))


def _by_size(boxes: list[Box]) -> list[list[Box]]:
    """The largest first. Of a frame's two outlines, only the inner one is kept."""
    groups: list[list[Box]] = []
    for box in sorted(boxes, key=lambda box: (-box.width * box.height, box))[:_MOST_BOXES]:
        if abs(_oblong(box.width, box.height)) > math.log(_MOST_OBLONG):
            continue
        alike = (g for g in groups if abs(np.divide(box[2:], g[0][2:]) - 1).max() <= _SAME_SIZE)
        if (group := next(alike, None)) is None:
            groups.append([box])
        else:
            group[:] = [*(other for other in group if not other.holds(box)), box]
    return groups


def _squares(boxes: Sequence[Box], side: int) -> Iterator[list[Box]]:
    """Each `side` x `side` array of them that stands by itself. The last may lack its frame."""

    def near(x: float, y: float) -> Box | None:
        found = (b for b in boxes if max(abs(b.x - x), abs(b.y - y)) <= _ASTRAY * b.width)
        return next(found, None)

    for first in by_rows(boxes):
        slack = _ASTRAY * first.width
        rights = [b.x - first.x for b in boxes if abs(b.y - first.y) <= slack and b.x > first.right]
        belows = [
            b.y - first.y for b in boxes if abs(b.x - first.x) <= slack and b.y > first.bottom
        ]
        if not rights or not belows:
            continue
        across, down = min(rights), min(belows)
        if max(across / first.width, down / first.height) > 1 + _WIDEST_GAP:
            continue
        places = itertools.product(range(side), repeat=2)
        found = [near(first.x + column * across, first.y + row * down) for row, column in places]
        beyond = [(-1, 0), (0, -1), *([(2, 0), (0, 2)] if side == 2 else [])]
        if any(near(first.x + column * across, first.y + row * down) for column, row in beyond):
            continue
        cells = [cell for cell in found[:-1] if cell]
        if len(cells) == side * side - 1:
            yield [*cells, found[-1] or Box.about(cells[side - 1].x, cells[-1].y, *first[2:])]


def _neighbourhoods(boxes: Sequence[Box]) -> list[list[Box]]:
    """Groups in which each box is within about its own size of another."""
    groups: list[list[Box]] = []
    for box in boxes:
        reach = box.scaled(5)
        joined = [group for group in groups if any(reach.holds(other) for other in group)]
        groups = [group for group in groups if group not in joined]
        groups.append([box, *itertools.chain(*joined)])
    return groups
