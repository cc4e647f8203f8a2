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
# How far a hand, or a second drawing, moves a figure unnoticed, as a share of the cell.
_WOBBLE = 0.0125
# Less than parts a small pentagon from a hexagon, or one size from the next.
_SAME_INK = 0.015
# By so much, once blurred, the edges of two drawings of one figure differ.
_EDGE_GREY = 56
_MOST_PARTS = 100


def look_alike(first: Pixels, second: Pixels) -> bool:
    """True where under a twentieth of the inked area differs visibly: too close to generate."""
    first, second = same_mode([first, second])
    ink = _visible(_strongest(255 - np.minimum(first, second)))
    return bool(_visible(_gap(first, second)) <= _VISIBLE_SHARE * ink)


class Likeness:
    """Compares each two of some pictures of one size, at most 256 pixels high.

    `near_copies` differ only by a speck; if `noisy`, by noise; or if they may be `redrawn`, by
    where their parts lie. That asks more than `look_alike`, since a sound item may turn on one
    small part of a cell.
    """

    def __init__(self, pictures: Sequence[Pixels], *, noisy: bool, redrawn: bool = False) -> None:
        self.distances = [[0] * len(pictures) for _ in pictures]
        """The summed difference in grey."""
        self.near_copies: set[tuple[int, int]] = set()
        pictures = same_mode(pictures)
        inks = [_total(_strongest(255 - picture)) for picture in pictures] if redrawn else []
        for (i, first), (j, second) in itertools.combinations(enumerate(pictures), 2):
            gap = _gap(first, second)
            self.distances[i][j] = self.distances[j][i] = _total(gap)
            # A glance at every eighth row settles most pairs.
            glance = gap[::8]
            is_speck = _visible(glance) <= _SPECK and _visible(gap) <= _SPECK
            is_faint = noisy and glance.max() <= _MOST_NOISE and gap.max() <= _MOST_NOISE
            if (
                (is_speck and look_alike(first, second))
                or (is_faint and _cancels_out(first, second))
                or (redrawn and _same_amount(inks[i], inks[j]) and _is_redrawn(first, second))
            ):
                self.near_copies.add((i, j))


def distances(pictures: Sequence[Pixels]) -> list[list[int]]:
    """Those of `Likeness`, without its further work."""
    table = [[0] * len(pictures) for _ in pictures]
    for (i, first), (j, second) in itertools.combinations(enumerate(same_mode(pictures)), 2):
        table[i][j] = table[j][i] = _total(_gap(first, second))
    return table


def is_blank(pixels: Pixels) -> bool:
    """True of an even background, with or without noise."""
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


def _same_amount(first: float, second: float) -> bool:
    return abs(first - second) <= _SAME_INK * max(first, second)


def _is_redrawn(first: Pixels, second: Pixels) -> bool:
    """Whether each part has its like, in shape and ink, within a pixel or two of its place."""
    reach = max(1, round(_WOBBLE * len(first)))
    inks = [_strongest(255 - each) for each in (first, second)]
    for axis in (0, 1):
        one, other = (ink.sum(axis, np.uint16).cumsum(dtype=np.int64) for ink in inks)
        if np.abs(one - other).sum() > (reach + _SAME_INK * len(one)) * one[-1]:
            return False
    import cv2  # Late, as most sets never come this far.

    inked = (np.maximum(*inks) > _VISIBLE_GREY).view(np.uint8)
    count, parts = cv2.connectedComponents(inked)
    planes = [np.atleast_3d(255 - each).astype(np.float32) for each in (first, second)]
    for part in range(1, min(count, _MOST_PARTS + 1)):
        left, top, width, height = cv2.boundingRect((parts == part).view(np.uint8))
        at = np.s_[max(0, top - 2) : top + height + 2, max(0, left - 2) : left + width + 2]
        one, other = (plane[at] * (parts[at] == part)[..., None] for plane in planes)
        here, there = (cv2.moments(each.sum(axis=2)) for each in (one, other))
        shift = [
            here[m] / (here["m00"] + 1) - there[m] / (there["m00"] + 1) for m in ("m10", "m01")
        ]
        moved = cv2.warpAffine(other, np.column_stack([np.eye(2), shift]), one.shape[1::-1])
        gap = cv2.GaussianBlur(one - np.atleast_3d(moved), (0, 0), 1)
        is_same = _same_amount(here["m00"], there["m00"]) and np.abs(gap).max() <= _EDGE_GREY
        if not is_same or np.abs(shift).max() > reach + 0.5:
            return False
    return count <= _MOST_PARTS + 1
