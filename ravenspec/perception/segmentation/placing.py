"""Where unruled cells lie, once their rows and columns are known.

A figure need not be in its cell's middle. So the pitch and place taken are those at which the
cells look most like each other, and like the cells of the rest of the item.
"""

import itertools
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import NDArray

from ravenspec.perception.segmentation.page import MARGIN, Booleans, Box, crop, strength
from ravenspec.pictures.images import Pixels

_SKETCH_SIDE = 64

# By how much a fit is preferred that is more likely beforehand.
_SAME_PITCH = 1.15
_SAME_SCALE = 1.25
_FILLS_PICTURE = 1.1
_SQUARE = 1.05
_CENTRED = 1.5
_USUAL_PLACE = 1.15
_CLEARLY = 1.2

_NUDGES = (-0.05, -0.03, -0.012, 0.012, 0.03, 0.05)

Strips = list[tuple[int, int]]
_Pair = NDArray[np.float64]
"""Across, and down."""
_Sketch = NDArray[np.float32]


@dataclass(frozen=True, slots=True)
class InkGrid:
    """Ink that falls into evenly spaced rows and columns."""

    columns: Strips
    rows: Strips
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


class _Placing(NamedTuple):
    score: float
    match: float
    """The part of it that comes from the rest of the item."""
    boxes: list[Box]


def place(
    ink: Booleans, region: Box, grid: InkGrid, count: int, like: Sequence[Pixels]
) -> tuple[float, list[Box]] | None:
    """A box for every place of the grid, and their score. The first `count` hold cells."""
    fitter = _Fitter(ink, region, grid, count, like)
    own = np.array(like[0].shape[1::-1] if like else (1, 1), float)
    middles, repeats = np.array(grid.pitch), _period(ink, grid)
    pitches = [(own, _SAME_PITCH)] if like else []
    pitches += [(np.divide(region[2:], fitter.shape), _FILLS_PICTURE), (middles, 1), (repeats, 1)]
    pitches += [(np.full(2, each.mean()), _SQUARE) for each in (middles, repeats)]
    # Two pictures are less surely at one scale than two parts of one.
    same_scale = _SAME_SCALE if region.grown(MARGIN)[2:] != ink.shape[::-1] else _FILLS_PICTURE
    fits = []
    for pitch, prior in pitches:
        filling = (own * (pitch / own)[fitter.shape > 1].min()).round()
        is_same_scale = like and 0.6 < own[0] / filling[0] < 1.02
        for size, bonus in [(filling, 1.0), *([(own, same_scale)] if is_same_scale else [])]:
            if found := fitter.fit(pitch, size):
                fits.append((found.score * prior * bonus, found.boxes, tuple(pitch), tuple(size)))
    if not fits:
        return None
    score, boxes, best, side = max(fits)
    if like:
        boxes = fitter.refined(np.array(best), np.array(side))
    return score, boxes


def resemblance(cells: Sequence[Pixels], others: Sequence[Pixels]) -> float:
    """How well the cells match the others, when all are brought to one size."""
    size = np.full(2, float(_SKETCH_SIDE))
    one, other = (_units([_sketch(_outlines(c), size) for c in each]) for each in (cells, others))
    return float(((one @ other.T).clip(0) ** 3).mean())


def extent(cells: Sequence[Pixels]) -> float:
    """The share of their width that the cells' figures usually span."""
    spans = (np.flatnonzero(_outlines(cell).any(axis=0)) for cell in cells)
    widths = [int(np.ptp(span)) if len(span) else 0 for span in spans]
    return max(1.0, float(np.median(widths)) - 2) / int(cells[0].shape[1])


class _Fitter:
    def __init__(
        self, ink: Booleans, region: Box, grid: InkGrid, count: int, like: Sequence[Pixels]
    ) -> None:
        self.ink, self.region, self.grid, self.count = ink.view(np.uint8), region, grid, count
        self.shape = np.array([len(grid.columns), len(grid.rows)])
        self._like = [outline for outline in map(_outlines, like) if outline.any()]
        self._votes: dict[bytes, tuple[Box, _Sketch]] = {}

    def fit(self, pitch: _Pair, size: _Pair) -> _Placing | None:
        # The first cell's corner may lie anywhere that leaves all ink within the cells.
        spans = [
            np.array(strips) - step * np.arange(len(strips))[:, None]
            for strips, step in zip((self.grid.columns, self.grid.rows), pitch, strict=True)
        ]
        low = np.array([span[:, 1].max() for span in spans]) - size - 2
        high = np.array([span[:, 0].min() for span in spans]) + 2
        if (low > high).any() or size.min() < _SKETCH_SIDE / 4:
            return None
        steps = [np.array(place[::-1]) * pitch for place in np.ndindex(*self.shape[::-1])]
        flush = (self.region.x, self.region.y) - ((self.shape - 1) * pitch + size) / 2
        is_flush = (
            (np.abs(flush - self.region[:2]) < 0.03 * size) & (low <= flush) & (flush <= high)
        )
        corner, match = flush if is_flush.all() else (low + high) / 2, 0.0
        if self._like:
            corner, match = self._registered(steps[: self.count], size, low, high, corner)
        boxes = [Box.about(*(corner + step + size / 2), *size) for step in steps]
        small = size * _SKETCH_SIDE / size.max()
        sketches = _units([_sketch(crop(self.ink, box), small) for box in boxes[: self.count]])
        alike = np.square((sketches @ sketches.T).clip(0))[~np.eye(self.count, dtype=bool)].mean()
        astray = max(np.ptp(span.mean(axis=1)) for span in spans) / size.max()
        centred = 1 + (_CENTRED - 1) * np.exp(-np.square(astray / 0.04))
        return _Placing(float((alike + match + 0.01) * centred), match, boxes)

    def refined(self, pitch: _Pair, size: _Pair) -> list[Box]:
        """With the pitch moved a little, where that makes a clearly better match."""

        def score(each: _Pair) -> float:
            found = self.fit(each, size)
            return found.match * (_CLEARLY if each is pitch else 1) if found else 0

        others = [np.full(2, pitch.mean() * (1 + share)) for share in (0, *_NUDGES)]
        for axis in np.eye(2)[self.shape > 1]:
            others += [pitch * (1 + share * axis) for share in _NUDGES]
        pitch = max([pitch, *others], key=score)
        found = self.fit(pitch, size)
        return found.boxes if found else []

    def _registered(
        self, steps: Sequence[_Pair], size: _Pair, low: _Pair, high: _Pair, usual: _Pair
    ) -> tuple[_Pair, float]:
        """The corner at which the cells best match the rest of the item, and how well."""
        window, matches = self._matches(size)
        scale = _SKETCH_SIDE / size.max()
        across, down = (np.arange(a, b + 0.5, 0.5 / scale) for a, b in zip(low, high, strict=True))
        corners = np.stack(np.meshgrid(across, down), axis=2)
        votes = np.zeros(corners.shape[:2])
        for step in steps:
            x, y = np.moveaxis((corners + step - window[:2]) * scale, 2, 0).astype(np.float32)
            votes += cv2.remap(matches, x, y, cv2.INTER_LINEAR)
        is_usual = np.abs(corners - usual).max(axis=2) <= 0.5 / scale
        best = np.unravel_index(
            (votes * np.where(is_usual, _USUAL_PLACE, 1)).argmax(), is_usual.shape
        )
        return usual if is_usual[best] else corners[best], float(votes[best]) / len(steps)

    def _matches(self, size: _Pair) -> tuple[Box, _Sketch]:
        """Around the grid, how well a cell of this size at each place matches the others."""
        if size.tobytes() not in self._votes:
            scale = _SKETCH_SIDE / size.max()
            window = Box.around(self.grid.places).grown(round(size.max()))
            sketch = _sketch(crop(self.ink, window), np.multiply(window[2:], scale))
            templates = (_sketch(outline, size * scale) for outline in self._like)
            each = [cv2.matchTemplate(sketch, one, cv2.TM_CCOEFF_NORMED) for one in templates]
            # One true copy says more than a passing likeness to all of them.
            cubes = np.clip(each, 0, 1) ** 3
            self._votes[size.tobytes()] = window, cubes.mean(axis=0) + cubes.max(axis=0) ** 2
        return self._votes[size.tobytes()]


def _period(ink: Booleans, grid: InkGrid) -> _Pair:
    """The shift at which the ink best repeats itself."""
    soft = cv2.GaussianBlur(ink[Box.around(grid.places).at].astype(np.float32), (0, 0), 1.5)
    found = []
    for axis, strips, pitch in zip((1, 0), (grid.columns, grid.rows), grid.pitch, strict=True):
        length = cv2.getOptimalDFTSize(soft.shape[axis] + round(1.3 * pitch))
        power = np.square(np.abs(np.fft.rfft(soft, length, axis))).sum(axis=1 - axis)
        first, last = round(0.8 * pitch), round(1.25 * pitch)
        lag = first + int(np.fft.irfft(power, length)[first : last + 1].argmax())
        found.append(lag if len(strips) > 1 else 0)
    return np.array([found[0] or found[1], found[1] or found[0]], float)


def _outlines(cell: Pixels) -> NDArray[np.uint8]:
    """Without a frame, and without grain."""
    edges = strength(np.asarray(cv2.medianBlur(cell, 3), np.uint8) if cell[0].std() > 3 else cell)
    inner = Box(0, 0, *cell.shape[1::-1]).scaled(0.92)
    outlines = np.zeros(edges.shape, np.uint8)
    outlines[inner.at] = edges[inner.at] > 24 + 1.5 * np.median(edges)
    return outlines


def _sketch(ink: NDArray[np.uint8], size: _Pair) -> _Sketch:
    shape = np.maximum(1, size.round()).astype(int).tolist()
    small = cv2.resize(ink.astype(np.float32), shape, interpolation=cv2.INTER_AREA)
    return np.asarray(cv2.GaussianBlur(small, (0, 0), 1), np.float32)


def _units(sketches: Sequence[_Sketch]) -> _Sketch:
    """Each as a row of length 1 about its mean."""
    rows = np.reshape(sketches, (len(sketches), -1))
    rows = rows - rows.mean(axis=1, keepdims=True)
    return np.asarray(rows / np.linalg.norm(rows, axis=1, keepdims=True).clip(1e-6), np.float32)
