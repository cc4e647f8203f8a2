"""What the network is shown: a whole panel, or one slot of it, as a small square."""

from collections.abc import Sequence
from typing import NamedTuple

import cv2
import numpy as np

from ravenspec.items.families.family import FamilyComponent
from ravenspec.pictures.figures import MIDDLE, Point
from ravenspec.pictures.images import Pixels

VIEW_SIDE = 40
LEAST_ZOOM = 0.55
"""The smallest share of a cell's side that its panel is looked for in."""

# A view shows more than the largest figure, so that one slightly out of place is still whole.
_SURROUND = 1.28
WHOLE_SURROUND = 1.05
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


def slot_views(
    cell: Pixels, frame: Frame, component: FamilyComponent, slots: Sequence[int]
) -> list[Pixels]:
    places = component.figure.layout
    return _views(cell, frame, [places[s] for s in slots], component.room * _SURROUND, VIEW_SIDE)


def whole_view(cell: Pixels, frame: Frame, side: int = VIEW_SIDE) -> Pixels:
    return _views(cell, frame, [MIDDLE], WHOLE_SURROUND, side)[0]


def _views(
    cell: Pixels, frame: Frame, places: Sequence[Point], extent: float, side: int
) -> list[Pixels]:
    """A square about each place. Places and `extent` are shares of the panel."""
    zoom = side / (extent * frame.side)
    method = cv2.INTER_AREA if zoom < 1 else cv2.INTER_LINEAR
    height, width = cell.shape[:2]
    size = max(1, round(width * zoom)), max(1, round(height * zoom))
    scaled = cv2.resize(cell, size, interpolation=method)
    found = []
    for x, y in places:
        left = (frame.x + (x - 0.5) * frame.side) * size[0] / width - side / 2
        top = (frame.y + (y - 0.5) * frame.side) * size[1] / height - side / 2
        move = np.array([[1, 0, -left], [0, 1, -top]])
        view = cv2.warpAffine(scaled, move, (side, side), borderValue=_PAPER)
        found.append(np.asarray(view, np.uint8))
    return found
