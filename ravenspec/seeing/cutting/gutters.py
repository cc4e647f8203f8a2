"""Cells with nothing drawn around them.

Bare gutters show how many there are. Their pitch and place are those at which the cells look most
like each other and like the rest of the item, since a figure need not be in its cell's middle.
"""

import itertools
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import NDArray

from ravenspec.pictures.images import Pixels
from ravenspec.seeing.cutting.frames import MOST_OPTIONS, Matrix
from ravenspec.seeing.cutting.marks import is_question_mark, without_print
from ravenspec.seeing.cutting.page import Box, Mask, Page, crop, parts, runs, strength

_SMALLEST = 20
_MOST_OBLONG = 1.6
_SKETCH_SIDE = 64
_LONGEST_ROW = 8

_Strips = list[tuple[int, int]]
_Sketch = NDArray[np.float32]


@dataclass(frozen=True, slots=True)
class Grid:
    """Ink that falls into evenly spaced rows and columns."""

    columns: _Strips
    rows: _Strips
    clearance: float
    """The least distance from a cut to ink."""

    @property
    def places(self) -> list[Box]:
        pairs = itertools.product(self.rows, self.columns)
        return [
            Box(left, top, right - left, bottom - top) for (top, bottom), (left, right) in pairs
        ]

    @property
    def pitch(self) -> tuple[float, float]:
        """From middle to middle; in a single row or column, the same both ways."""
        x, y = (np.ptp(np.mean(s, axis=1)) / max(1, len(s) - 1) for s in (self.columns, self.rows))
        return float(x or y), float(y or x)


class Region:
    """The figures within a part of a page."""

    def __init__(self, page: Page, box: Box, ink: Mask | None = None) -> None:
        self.page, self.box = page, box
        self.ink = np.zeros_like(page.ink)
        self.ink[box.at] = (page.ink if ink is None else ink)[box.at]
        if ink is None:
            for part, mask in parts(self.ink):
                # A border, a separator, or the edge of the scanned sheet.
                if max(part.width, part.height) > 0.55 * max(box.width, box.height):
                    self.ink[part.at] &= ~mask
            self.ink = without_print(page, self.ink)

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

    def matrix_grid(self) -> Grid | None:
        """A 3 x 3 can also be parted in two, so it wins unless its gutters are much narrower."""
        shapes = [(3, 3), (2, 2), *((1, count) for count in range(3, _LONGEST_ROW + 1))]
        grids = [g for shape in shapes if (g := self._grid(*shape)) and self._ends_blank(g)]
        return max(grids, key=lambda grid: grid.clearance * len(grid.places), default=None)

    def options_grid(self, least_pitch: float = 0) -> Grid | None:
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

    def matrix(self, grid: Grid, like: Sequence[Pixels]) -> tuple[float, Matrix] | None:
        if not (placed := self._placed(grid, len(grid.places) - 1, like)):
            return None
        score, (*cells, blank) = placed
        return score, Matrix(tuple(cells), blank, "matrix" if len(grid.rows) > 1 else "series")

    def options(self, grid: Grid, like: Sequence[Pixels]) -> list[Box]:
        placed = self._placed(grid, self._count(grid), like)
        return placed[1][: self._count(grid)] if placed else []

    def _grid(self, rows: int, columns: int) -> Grid | None:
        across, down = _strips(self.ink.any(axis=0), columns), _strips(self.ink.any(axis=1), rows)
        if across is None or down is None:
            return None
        grid = Grid(across[0], down[0], min(across[1], down[1]))
        x, y = grid.pitch
        largest = max(max(place.width, place.height) for place in grid.places)
        is_even = max(x / y, y / x) <= _MOST_OBLONG and largest <= 1.25 * max(x, y)
        return grid if is_even and min(x, y) >= _SMALLEST else None

    def _filled(self, grid: Grid) -> list[bool]:
        return [bool(self.ink[place.at].any()) for place in grid.places]

    def _count(self, grid: Grid) -> int:
        return int(np.flatnonzero(self._filled(grid))[-1]) + 1

    def _is_full(self, grid: Grid) -> bool:
        # A strip of labels is no row or column of options.
        for strips, pitch in zip((grid.columns, grid.rows), grid.pitch, strict=True):
            widths = np.ptp(strips, axis=1)
            if widths.min() < min(0.3 * pitch, widths.max() / 2.5):
                return False
        count = self._count(grid)
        return count - sum(self._filled(grid)) <= (count > 4)

    def _ends_blank(self, grid: Grid) -> bool:
        *given, last = self._filled(grid)
        is_blank = not last or is_question_mark(self.page, grid.places[-1])
        return is_blank and sum(given) > 0.7 * len(given)

    def _placed(
        self, grid: Grid, count: int, like: Sequence[Pixels]
    ) -> tuple[float, list[Box]] | None:
        """The best of some likely pitches and sizes of cell, each at its best offset."""
        shape = np.array([len(grid.columns), len(grid.rows)])
        own = np.array(like[0].shape[1::-1] if like else (1, 1), float)
        whole, middles = np.divide(self.box[2:], shape), np.array(grid.pitch)
        repeats = self._period(grid)
        # A cell is likely to be as large as those of the rest of the item, or to fill the picture.
        pitches = [(own, 1.15), (whole, 1.1), (middles, 1.0), (repeats, 1.0)]
        pitches += [(np.full(2, each.mean()), 1.02) for each in (middles, repeats)]
        results = []
        for pitch, prior in pitches:
            filling = own * (pitch / own)[shape > 1].min()
            same_scale = like and 0.6 < own[0] / filling[0] < 1.02
            for size, bonus in [(filling, 1.0), *([(own, 1.25)] if same_scale else [])]:
                if found := self._fitted(grid, count, pitch, size, like):
                    results.append((found[0] * prior * bonus, found[1]))
        return max(results, default=None)

    def _period(self, grid: Grid) -> NDArray[np.float64]:
        """The shift, across and down, at which the ink best repeats itself."""
        ink = cv2.GaussianBlur(self.ink[Box.around(grid.places).at].astype(np.float32), (0, 0), 1.5)
        found = []
        for axis, strips, pitch in zip((1, 0), (grid.columns, grid.rows), grid.pitch, strict=True):
            length = 2 * ink.shape[axis] + round(pitch)
            power = np.square(np.abs(np.fft.rfft(ink, length, axis))).sum(axis=1 - axis)
            first, last = round(0.8 * pitch), round(1.25 * pitch)
            lag = first + int(np.fft.irfft(power, length)[first : last + 1].argmax())
            found.append(lag if len(strips) > 1 else 0)
        return np.array([found[0] or found[1], found[1] or found[0]], float)

    def _fitted(
        self,
        grid: Grid,
        count: int,
        pitch: NDArray[np.float64],
        size: NDArray[np.float64],
        like: Sequence[Pixels],
    ) -> tuple[float, list[Box]] | None:
        # The first cell's corner may lie anywhere that leaves all ink within the cells.
        spans = [
            np.array(strips) - step * np.arange(len(strips))[:, None]
            for strips, step in zip((grid.columns, grid.rows), pitch, strict=True)
        ]
        low = np.array([span[:, 1].max() for span in spans]) - size - 2
        high = np.array([span[:, 0].min() for span in spans]) + 2
        if (low > high).any() or size.min() < _SMALLEST:
            return None
        shape = np.array([len(grid.columns), len(grid.rows)])
        steps = [np.array(place[::-1]) * pitch for place in np.ndindex(*shape[::-1])]
        flush = (self.box.x, self.box.y) - ((shape - 1) * pitch + size) / 2
        is_flush = (np.abs(flush - self.box[:2]) < 0.03 * size).all()
        is_flush &= ((low <= flush) & (flush <= high)).all()
        corner, match = flush if is_flush else (low + high) / 2, 0.0
        if like:
            corner, match = self._registered(steps[:count], size, (low, high), corner, like)
        boxes = [Box.about(*(corner + step + size / 2), *size) for step in steps]
        sketches = np.array([_unit(self._sketch(box, size).ravel()) for box in boxes[:count]])
        alike = np.square((sketches @ sketches.T).clip(0))[~np.eye(count, dtype=bool)].mean()
        # Figures are most often in the middle of their cells.
        astray = max(np.ptp(span.mean(axis=1)) for span in spans) / size.max()
        return (float(alike) + match + 0.01) * (1 + 0.5 * np.exp(-np.square(astray / 0.04))), boxes

    def _registered(
        self,
        steps: Sequence[NDArray[np.float64]],
        size: NDArray[np.float64],
        bounds: tuple[NDArray[np.float64], NDArray[np.float64]],
        usual: NDArray[np.float64],
        like: Sequence[Pixels],
    ) -> tuple[NDArray[np.float64], float]:
        """The corner at which the cells best match `like`, and how well."""
        low, high = bounds
        scale = _SKETCH_SIDE / size.max()
        templates = [_sketch(_outlines(cell), size * scale) for cell in like]
        votes: _Sketch = np.zeros(1, np.float32)
        for step in steps:
            window = Box.about(*(step + (low + high + size) / 2), *(high - low + size))
            sketch = self._sketch(window, size)
            for template in filter(np.any, templates):
                matches = cv2.matchTemplate(sketch, template, cv2.TM_CCOEFF_NORMED)
                votes = votes + np.asarray(matches, np.float32).clip(0, 1) ** 3
        if votes.ndim == 1:
            return usual, 0
        corners = low + np.indices(votes.shape).transpose(1, 2, 0)[..., ::-1] / scale
        is_usual = np.abs(corners - usual).max(axis=2) <= 1 / scale
        best = np.unravel_index((votes * np.where(is_usual, 1.15, 1)).argmax(), votes.shape)
        return usual if is_usual[best] else corners[best], float(votes[best]) / len(steps) / len(
            like
        )

    def _sketch(self, window: Box, cell: NDArray[np.float64]) -> _Sketch:
        scale = _SKETCH_SIDE / cell.max()
        return _sketch(crop(self.ink.view(np.uint8), window), np.maximum(window[2:], cell) * scale)


def resemblance(cells: Sequence[Pixels], others: Sequence[Pixels]) -> float:
    """How well the cells match the others, when all are brought to one size."""
    size = np.full(2, float(_SKETCH_SIDE))
    one, other = (
        np.array([_unit(_sketch(_outlines(cell), size).ravel()) for cell in group])
        for group in (cells, others)
    )
    return float(((one @ other.T).clip(0) ** 3).mean())


def _outlines(cell: Pixels) -> NDArray[np.uint8]:
    """Without a frame, and without grain."""
    edges = strength(np.asarray(cv2.medianBlur(cell, 3), np.uint8) if cell[0].std() > 3 else cell)
    inner = Box(0, 0, *cell.shape[1::-1]).scaled(0.92)
    outlines = np.zeros(edges.shape, np.uint8)
    outlines[inner.at] = edges[inner.at] > 24 + 1.5 * np.median(edges)
    return outlines


def _sketch(ink: NDArray[np.uint8], size: NDArray[np.float64]) -> _Sketch:
    shape = np.maximum(1, size.round()).astype(int).tolist()
    small = cv2.resize(ink.astype(np.float32), shape, interpolation=cv2.INTER_AREA)
    return np.asarray(cv2.GaussianBlur(small, (0, 0), 1), np.float32)


def _unit(values: _Sketch) -> _Sketch:
    centred: _Sketch = values - values.mean()
    return centred / np.float32(max(1e-6, float(np.linalg.norm(centred))))


def _strips(inked: Mask, count: int) -> tuple[_Strips, float] | None:
    """The ink's extent in each of `count` equal steps, cut as far from it as can be."""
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
