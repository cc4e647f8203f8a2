"""Upright digits and capitals, in the catalogue's lettering or any plain type like it."""

from collections.abc import Sequence
from functools import cache
from string import ascii_uppercase, digits
from typing import NamedTuple

import numpy as np

from ravenspec.perception.tracing.bodies import line_width
from ravenspec.perception.tracing.masks import SIDE, Patch, depths
from ravenspec.perception.tracing.matching import spaced
from ravenspec.perception.tracing.snapping import snapped
from ravenspec.pictures.geometry import Line
from ravenspec.pictures.shapes import shape_of

_LOWEST = 0.1 * SIDE
# As a share of the height.
_MISFIT = 0.09
_FEWEST_KINDS = 3


class Character(NamedTuple):
    name: str
    misfit: float
    height: float
    centre: complex
    """Of the catalogue's box for it, in the cell."""
    line: float


def characters(cells: Sequence[Sequence[Patch]]) -> dict[Patch, Character]:
    """A ring is an O, and a corner an L, only among others: so there are none unless nearly
    every cell has one, and they are several different ones of one alphabet and height."""
    read: list[dict[Patch, list[Character]]] = []
    for patches in cells:
        read.append({patch: found for patch in patches if (found := _likely(patch))})
        if sum(not each for each in read) > len(cells) / 5:
            return {}
    heights = snapped((found[0].height for cell in read for found in cell.values()), 0, 0.2)
    texts = (
        {
            patch: next(each for each in found if each.name in alphabet)
            for cell in read
            for patch, found in cell.items()
            if heights[found[0].height] == height and any(each.name in alphabet for each in found)
        }
        for height in sorted(set(heights.values()))
        for alphabet in (digits, ascii_uppercase)
    )
    return max(
        (
            text
            for text in texts
            if len(text) >= 0.8 * len(cells)
            and len({each.name for each in text.values()}) >= _FEWEST_KINDS
        ),
        key=lambda text: sum(2 * _MISFIT - each.misfit for each in text.values()),
        default={},
    )


def _likely(patch: Patch) -> list[Character]:
    """Those that its middle line is near when both are squeezed into one box, the nearest first."""
    line = 2 * patch.thickness - 0.5
    if patch.length < max(_LOWEST, 4 * line) or len(patch.holes) > 2:
        return []
    rows, columns = np.nonzero(depths(patch.mask) > 0.3 * line)
    if not len(rows) or np.ptp(rows) < _LOWEST / 2:
        return []
    points, middle, extent = _boxed(columns + 1j * rows)
    found = []
    for name, (model, own_middle, own) in _models().items():
        squeeze = abs(np.log((extent.real + 1) / extent.imag * own.imag / own.real))
        if squeeze < 0.45:
            gaps = np.abs(model[:, None] - points[:: len(points) // 300 * 2 + 1])
            misfit = max(np.mean(gaps.min(axis) ** 4) ** 0.25 for axis in (0, 1)) + squeeze / 30
            centre = patch.corner + middle - own_middle * extent.imag / own.imag
            height = 2 * (extent.imag - line / 3) / own.imag
            found.append(Character(name, misfit, height, centre, line_width(patch)))
    return sorted((each for each in found if each.misfit < _MISFIT), key=lambda each: each.misfit)


def _boxed(points: Line) -> tuple[Line, complex, complex]:
    """In a box two thirds as wide as its height of 1; and the middle and extent that they had."""
    low, high = (complex(pick(points.real), pick(points.imag)) for pick in (np.min, np.max))
    moved, extent = points - low, high - low
    boxed = moved.real / (1.5 * extent.real + 1e-9) + 1j * moved.imag / extent.imag
    return boxed.astype(complex), (low + high) / 2, extent


@cache
def _models() -> dict[str, tuple[Line, complex, complex]]:
    return {
        name: _boxed(spaced([contour.trace @ (1, 1j) for contour in shape_of(name).contours]))
        for name in digits + ascii_uppercase
    }
