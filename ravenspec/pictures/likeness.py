"""Whether cells would pass for the same."""

import itertools
from collections.abc import Sequence

import numpy as np

from ravenspec.pictures.images import Pixels, same_mode

# The closest two Sandia greys lie 18 apart.
_VISIBLE_GREY = 15
_VISIBLE_SHARE = 0.05
# Fewer pixels than tell RAVEN's smallest pentagon from its smallest hexagon.
_SPECK = 36
_MOST_NOISE = 128


def look_alike(first: Pixels, second: Pixels) -> bool:
    """True where under a twentieth of the inked area differs visibly: too close to generate."""
    first, second = same_mode([first, second])
    ink = _visible(_strongest(255 - np.minimum(first, second)))
    return bool(_visible(_gap(first, second)) <= _VISIBLE_SHARE * ink)


class Likeness:
    """Compares each two of some pictures of one size, at most 256 pixels high.

    `near_copies` differ only by a speck or, if `noisy`, by noise or by a shift of one pixel. That
    asks more than `look_alike`, since a sound item may turn on one small part of a cell.
    """

    def __init__(self, pictures: Sequence[Pixels], *, noisy: bool) -> None:
        self.distances = [[0] * len(pictures) for _ in pictures]
        """The summed difference in grey."""
        self.near_copies: set[tuple[int, int]] = set()
        pictures = same_mode(pictures)
        totals = [_total(picture) for picture in pictures]
        for (i, first), (j, second) in itertools.combinations(enumerate(pictures), 2):
            gap = _gap(first, second)
            self.distances[i][j] = self.distances[j][i] = _total(gap)
            if (
                (_visible(gap) <= _SPECK and look_alike(first, second))
                or (noisy and gap.max() <= _MOST_NOISE and _cancels_out(first, second))
                or (noisy and totals[i] == totals[j] and _is_shifted(first, second))
            ):
                self.near_copies.add((i, j))


def is_blank(pixels: Pixels) -> bool:
    """True of an even ground, with or without noise."""
    if pixels.ndim == 3:
        return all(map(is_blank, np.moveaxis(pixels, 2, 0)))
    spread = pixels.max() - pixels.min()
    if spread == 0 or spread > 4 * _VISIBLE_GREY:
        return not spread
    return _cancels_out(pixels, np.full_like(pixels, np.median(pixels)))


def _gap(first: Pixels, second: Pixels) -> Pixels:
    return _strongest(np.maximum(first, second) - np.minimum(first, second))


def _strongest(levels: Pixels) -> Pixels:
    """In colour, the largest of each pixel's three channels."""
    if levels.ndim == 3:
        levels = np.maximum(np.maximum(levels[..., 0], levels[..., 1]), levels[..., 2])
    return levels


def _total(pixels: Pixels) -> int:
    # A column's sum fits 16 bits, which add up several times as fast as 64.
    return int(pixels.sum(0, np.uint16).sum())


def _visible(gap: Pixels) -> int:
    return int(np.count_nonzero(gap > _VISIBLE_GREY))


def _cancels_out(first: Pixels, second: Pixels) -> bool:
    """The noise of compression and resampling cancels out over a small patch; a stroke does not."""
    sums, width = np.subtract(first, second, dtype=np.int16).ravel(), first[0].size
    channels = width // first.shape[1]
    # Each step doubles the patch, up to 4 x 4.
    for step in (channels, 2 * channels, width, 2 * width):
        sums = sums[step:] + sums[:-step]
    return bool(sums.size and np.abs(sums).max() <= _VISIBLE_GREY * 16)


def _is_shifted(first: Pixels, second: Pixels) -> bool:
    height, width = first.shape[:2]
    inner = second[1:-1, 1:-1]
    return any(
        np.array_equal(first[row : row + height - 2, column : column + width - 2], inner)
        for row, column in itertools.product(range(3), repeat=2)
    )
