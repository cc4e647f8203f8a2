"""Whether two cells would pass for the same."""

import itertools
from functools import reduce

import numpy as np

from ravenspec.items.matrix import Pixels

# The closest two Sandia greys lie 18 apart.
_VISIBLE_GREY = 15
_VISIBLE_SHARE = 0.05
_PATCH = 4
_MOST_NOISE = 128


def look_alike(first: Pixels, second: Pixels) -> bool:
    """True where under a twentieth of the inked area differs visibly."""
    lighter, darker = np.maximum(first, second), np.minimum(first, second)
    differing = np.count_nonzero(lighter - darker > _VISIBLE_GREY)
    return bool(differing <= _VISIBLE_SHARE * np.count_nonzero(darker < 255 - _VISIBLE_GREY))


def is_rough_copy(first: Pixels, second: Pixels) -> bool:
    """True where two images differ only by a shift of one pixel, or by noise.

    The noise of compression and resampling cancels out over a small patch; a stroke does not.
    """
    difference = np.subtract(first, second, dtype=np.int16)
    if difference.sum(dtype=np.int32) == 0 and _is_shifted(first, second):
        return True
    if min(difference.shape) < _PATCH or max(difference.max(), -difference.min()) > _MOST_NOISE:
        return False
    for _ in range(2):
        rows = len(difference) - _PATCH + 1
        difference = reduce(np.add, (difference[i : i + rows] for i in range(_PATCH))).T
    return bool(np.abs(difference).max() <= _VISIBLE_GREY * _PATCH**2)


def _is_shifted(first: Pixels, second: Pixels) -> bool:
    steps = itertools.product((-1, 0, 1), repeat=2)
    return any(np.array_equal(np.roll(first, step, (0, 1)), second) for step in steps)


def is_blank(pixels: Pixels) -> bool:
    """True of an even ground, with or without noise."""
    if np.ptp(pixels) > 4 * _VISIBLE_GREY:
        return False
    return is_rough_copy(pixels, np.full_like(pixels, np.median(pixels)))
