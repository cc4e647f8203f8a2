"""Solid discs that lie on lines, and the lines as they would be without them."""

from collections.abc import Sequence
from functools import lru_cache

import cv2
import numpy as np

from ravenspec.perception.tracing.masks import (
    SIDE,
    Mask,
    Patch,
    area,
    connected,
    depths,
    grown,
    opened,
    union,
)
from ravenspec.pictures.geometry import Line

_SMALLEST_RADIUS = 5
_WIDEST = SIDE / 4

_Patches = list[list[Patch]]


@lru_cache(maxsize=256)
def _unbeaded(patch: Patch) -> tuple[list[Patch], list[Patch]]:
    """Its beads and its lines. Those that run into a bead are taken to meet at its middle."""
    if patch.line != "solid":
        return [], [patch]
    blobs = list(patch.pieces(opened(patch.mask, _SMALLEST_RADIUS), 1))
    beads = list(filter(None, map(_bead, blobs)))
    if not beads or len(beads) < len(blobs):
        return [], [patch]
    lines = patch.mask & ~grown(np.max([patch.share(bead) for bead in beads], axis=0), 2)
    if area(lines) and patch.having(lines).thickness > min(bead.length for bead in beads) / 3.6:
        # It is only where thick lines cross.
        return [], [patch]
    for bead in beads:
        for end in connected(lines & grown(patch.share(bead), 5), 1, 3):
            width = max(2, round(end.area / 3) - 1)
            draw(lines, [np.array([bead.centre - patch.corner, end.centre])], min(width, 4))
    return beads, list(patch.pieces(lines, 10))


def parted(cells: Sequence[Sequence[Patch]], on_lines: bool) -> tuple[_Patches, _Patches]:
    """Each cell's beads, and the rest. If `on_lines`, a disc alone or in a small shape is none."""
    beads, rest = _Patches([] for _ in cells), _Patches([] for _ in cells)
    for patches, own, others in zip(cells, beads, rest, strict=True):
        for patch in patches:
            found, lines = _unbeaded(patch)
            least = max([_WIDEST, *(2 * bead.length for bead in found)])
            is_whole = on_lines and all(line.length < least for line in lines)
            own += [] if is_whole else found
            others += [patch] if is_whole else lines
    return beads, rest


def cut_at_hubs(lines: _Patches, beads: _Patches) -> _Patches:
    """Lines that meet at a bead which every cell has are so many spokes."""
    hubs = grown(np.min([union(each) for each in beads], axis=0), 2)
    if not area(hubs):
        return lines
    return [
        [part for line in each for part in line.pieces(line.mask & ~line.window(hubs), 10)]
        for each in lines
    ]


def draw(mask: Mask, lines: Sequence[Line], width: int) -> None:
    points = [np.c_[line.real, line.imag].round().astype(np.int32) for line in lines]
    cv2.polylines(mask, points, False, (1,), width)


def _bead(blob: Patch) -> Patch | None:
    """The disc that nearly fills it. Lines that run close beside one swell it a little."""
    radius = float(depths(blob.mask).max())
    if not _SMALLEST_RADIUS + 2 <= radius < _WIDEST / 2 or blob.area > 3.9 * radius**2:
        return None
    return blob.having(blob.mask & grown(opened(blob.mask, int(0.8 * radius))))
