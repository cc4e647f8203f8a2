"""Cells with nothing drawn around them, counted by the bare gutters between them."""

import itertools
from collections.abc import Iterator, Sequence

import cv2
import numpy as np
from numpy.typing import ArrayLike

from ravenspec.items.puzzle import Form
from ravenspec.perception.segmentation.frames import MOST_OPTIONS, Matrix
from ravenspec.perception.segmentation.marks import (
    is_question_mark,
    rows_of_labels,
    without_captions,
)
from ravenspec.perception.segmentation.page import Booleans, Box, PageImage, parts, runs
from ravenspec.perception.segmentation.placing import InkGrid, Strips, place
from ravenspec.pictures.images import Pixels

_SMALLEST = 20
_MOST_OBLONG = 1.6
_LONGEST_ROW = 8


class Region:
    """The figures within a part of a page."""

    def __init__(self, page: PageImage, box: Box, ink: Booleans | None = None) -> None:
        self.page, self.box = page, box
        self.ink = np.zeros_like(page.ink)
        self.ink[box.at] = (page.ink if ink is None else ink)[box.at]
        if ink is None:
            for part, mask in parts(self.ink):
                # A border, a separator, or the edge of the scanned sheet.
                if max(part.width, part.height) > 0.55 * max(box.width, box.height):
                    self.ink[part.at] &= ~mask
            self.ink = without_captions(page, self.ink)

    def halves(self) -> Iterator[tuple["Region", "Region"]]:
        """Parted at each of its widest gaps: into top and bottom, or else into left and right."""
        left, top, width, height = box = self.box
        for axis in (1, 0):
            bands = runs(self.ink.any(axis=axis))
            gaps = sorted(((a[1] - b[0], (a[1] + b[0]) // 2) for a, b in itertools.pairwise(bands)))
            for _, at in gaps[:12]:
                if axis:
                    pair = Box(left, top, width, at - top), Box(left, at, width, box.bottom - at)
                else:
                    pair = Box(left, top, at - left, height), Box(at, top, box.right - at, height)
                yield Region(self.page, pair[0], self.ink), Region(self.page, pair[1], self.ink)

    def matrix_grids(self, *, any_blank: bool = False) -> list[InkGrid]:
        """The likeliest few. A 3 x 3 can often be parted in two as well.

        With `any_blank`, the last cell of a square may hold anything, so long as no other is blank.
        """
        if any_blank:
            squares = filter(None, (self._grid(side, side) for side in (3, 2)))
            return [grid for grid in squares if not any(map(self._is_blank, grid.places))][:1]
        shapes = [(3, 3), (2, 2), *((1, count) for count in range(3, _LONGEST_ROW + 1))]
        grids = [g for shape in shapes if (g := self._grid(*shape)) and self._ends_blank(g)]
        return sorted(grids, key=lambda grid: -grid.clearance * len(grid.places))[:3]

    def matrix(
        self, like: Sequence[Pixels], *, any_blank: bool = False
    ) -> tuple[float, Matrix] | None:
        """With the score of its fit to the cells that it is `like`."""
        fits = []
        for grid in self.matrix_grids(any_blank=any_blank):
            if placed := place(self.ink, self.box, grid, len(grid.places) - 1, like):
                score, (*cells, blank) = placed
                form: Form = "matrix" if len(grid.rows) > 1 else "series"
                fits.append((score * len(cells) ** 0.5, Matrix(tuple(cells), blank, form)))
        return max(fits, key=lambda fit: fit[0], default=None)

    def options(
        self, like: Sequence[Pixels], least_pitch: float = 0
    ) -> tuple[float, list[Box]] | None:
        bare, labels = Region(self.page, self.box, self.ink), rows_of_labels(self.page, self.ink)
        for label in labels:
            bare.ink[label.grown(2).at] = False
        for region in (bare, self) if labels else (self,):
            grid = region._options_grid(least_pitch)
            count = region._count(grid) if grid else 0
            if grid and (region is self or count >= len(labels)):
                placed = place(region.ink, self.box, grid, count, like)
                return (placed[0], placed[1][:count]) if placed else None
        return None

    def _options_grid(self, least_pitch: float) -> InkGrid | None:
        """The finest that leaves hardly a cell empty."""
        shapes = itertools.product(range(1, 7), range(1, MOST_OPTIONS + 1))
        grids = [
            grid
            for rows, columns in shapes
            if 1 < rows * columns <= MOST_OPTIONS and (grid := self._grid(rows, columns))
            if min(grid.pitch) >= least_pitch and self._is_full(grid)
        ]
        widest = max((grid.clearance for grid in grids), default=0)
        sound = (grid for grid in grids if grid.clearance >= widest / 4)
        return max(sound, key=lambda grid: (self._count(grid), grid.clearance), default=None)

    def _grid(self, rows: int, columns: int) -> InkGrid | None:
        across, down = _strips(self.ink.any(axis=0), columns), _strips(self.ink.any(axis=1), rows)
        if across is None or down is None:
            return None
        grid = InkGrid(across[0], down[0], min(across[1], down[1]))
        x, y = grid.pitch
        largest = max(max(box.width, box.height) for box in grid.places)
        is_even = max(x / y, y / x) <= _MOST_OBLONG and largest <= 1.25 * max(x, y)
        return grid if is_even and min(x, y) >= _SMALLEST else None

    def _filled(self, grid: InkGrid) -> list[bool]:
        return [bool(self.ink[box.at].any()) for box in grid.places]

    def _count(self, grid: InkGrid) -> int:
        return int(np.flatnonzero(self._filled(grid))[-1]) + 1

    def _is_full(self, grid: InkGrid) -> bool:
        # A strip of labels is no row or column of options.
        for strips, pitch in zip((grid.columns, grid.rows), grid.pitch, strict=True):
            widths = np.ptp(strips, axis=1)
            if widths.min() < min(0.3 * pitch, widths.max() / 2.5):
                return False
        count = self._count(grid)
        return count - sum(self._filled(grid)) <= (count > 4)

    def _ends_blank(self, grid: InkGrid) -> bool:
        given = self._filled(grid)[:-1]
        return self._is_blank(grid.places[-1]) and sum(given) > 0.7 * len(given)

    def _is_blank(self, place: Box) -> bool:
        return not self.ink[place.at].any() or is_question_mark(self.page, place)


def _strips(profile: ArrayLike, count: int) -> tuple[Strips, float] | None:
    """The ink's extent in each of `count` equal steps, cut as far from it as can be."""
    inked = np.asarray(profile)
    places = np.flatnonzero(inked)
    if not len(places) or len(runs(inked)) < count:
        return None
    start, end = int(places[0]), int(places[-1]) + 1
    if count == 1:
        return [(start, end)], np.inf
    room = cv2.distanceTransform((~inked).view(np.uint8)[None], cv2.DIST_L1, 3)[0]
    pitches = np.linspace((end - start) / count, (end - start) / (count - 1), 80)[:, None, None]
    shares = np.linspace(0, 1, 80)[:, None]
    firsts = start - shares * (count * pitches - (end - start))
    cuts = (firsts + pitches * np.arange(1, count)).astype(int).clip(start, end - 1)
    clearances = room[cuts].min(axis=2)
    best = np.unravel_index(clearances.argmax(), clearances.shape)
    groups = np.split(places, np.searchsorted(places, cuts[best]))
    if not clearances[best] or not all(map(len, groups)):
        return None
    return [(int(group[0]), int(group[-1]) + 1) for group in groups], float(clearances[best])
