"""What the network is shown: a whole panel, or one slot of it, as a small square."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from ravenspec.pictures.figures import Point
from ravenspec.pictures.images import Pixels

VIEW_SIDE = 40
# A view shows a little more than its slot, so that a figure slightly out of place is still whole.
_SURROUND = 1.15
_PAPER = (255, 255, 255)


class Frame(NamedTuple):
    """Where the family's square panel lies in a cell, in pixels."""

    x: float
    y: float
    """Its middle."""
    side: float


def filling(cell: Pixels) -> Frame:
    height, width = cell.shape[:2]
    return Frame(width / 2, height / 2, (width + height) / 2)


def views(
    cell: Pixels, frame: Frame, places: Sequence[Point], room: float, side: int = VIEW_SIDE
) -> list[Pixels]:
    """A view of each place. `places` and `room`, the side of a slot, are shares of the panel."""
    zoom = side / (room * _SURROUND * frame.side)
    method = cv2.INTER_AREA if zoom < 1 else cv2.INTER_LINEAR
    height, width = cell.shape[:2]
    size = max(1, round(width * zoom)), max(1, round(height * zoom))
    scaled = cv2.resize(cell, size, interpolation=method)
    found = []
    for x, y in places:
        left = (frame.x + (x - 0.5) * frame.side) * size[0] / width - side / 2
        top = (frame.y + (y - 0.5) * frame.side) * size[1] / height - side / 2
        move = np.array([[1, 0, -left], [0, 1, -top]])
        found.append(cv2.warpAffine(scaled, move, (side, side), borderValue=_PAPER))
    return found


def whole_view(cell: Pixels, frame: Frame, side: int = VIEW_SIDE) -> Pixels:
    return views(cell, frame, [(0.5, 0.5)], 1, side)[0]
