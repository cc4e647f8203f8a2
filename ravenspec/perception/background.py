"""The background that a cell is drawn on, judged from near its edges."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ravenspec.pictures.images import Pixels

# Shares of the side. A frame or a large figure covers some of these rings, but seldom most.
_DEPTHS = (0.01, 0.03, 0.05, 0.07)
_DARK = 100


def rim(cell: Pixels) -> Pixels:
    """The pixels along some rings just inside the edge, with neighbours side by side."""
    sides = []
    for depth in (int(share * min(cell.shape[:2])) for share in _DEPTHS):
        sides += [cell[depth], cell[-1 - depth], cell[:, depth], cell[:, -1 - depth]]
    return np.concatenate(sides)


def background_of(cell: Pixels) -> NDArray[np.float32]:
    """Its grey level, or its red, green and blue."""
    pixels = np.sort(rim(cell), axis=0, kind="stable")
    return np.asarray(pixels[len(pixels) // 2], np.float32)


def grain(cell: Pixels) -> float:
    """About the standard deviation of the noise on the background."""
    return float(np.median(np.abs(np.diff(rim(cell).astype(np.int16), axis=0))))


def slope(cell: Pixels) -> float:
    """By how many levels the background differs between opposite sides."""
    depth = int(_DEPTHS[-2] * min(cell.shape[:2]))
    sides = (cell[depth], cell[-1 - depth], cell[:, depth], cell[:, -1 - depth])
    top, bottom, left, right = (float(np.median(side)) for side in sides)
    return max(abs(top - bottom), abs(left - right))


def has_dark_background(cells: Sequence[Pixels]) -> bool:
    first = cells[0]
    # A glance at the top of one cell settles it for nearly every item.
    if first[int(_DEPTHS[-2] * len(first))].min() >= _DARK:
        return False
    return all(background_of(cell).mean() < _DARK for cell in cells)
