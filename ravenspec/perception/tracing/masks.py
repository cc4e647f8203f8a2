"""Areas of a cell, at the one size at which every cell is traced."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property, reduce
from operator import or_
from typing import Any, Self, cast

import cv2
import numpy as np
from numpy.typing import NDArray

SIDE = 192
"""Cells are brought to this many pixels, so that lengths in this package are shares of a cell."""

Array = NDArray[Any]
Mask = NDArray[np.uint8]
"""Bytes that are 1 inside an area and 0 outside it."""

# Blank pixels round a patch, so that it can grow a little without being cut off.
_MARGIN = 4


@cache
def disc(radius: int) -> Mask:
    y, x = np.ogrid[-radius : radius + 1, -radius : radius + 1]
    return np.asarray(x * x + y * y <= radius * (radius + 1), dtype=np.uint8)


def grown(mask: Mask, by: int = 1) -> Mask:
    return cast(Mask, cv2.dilate(mask, disc(by)))


def shrunk(mask: Mask, by: int = 1) -> Mask:
    return cast(Mask, cv2.erode(mask, disc(by), borderValue=(0,)))


def opened(mask: Mask, radius: int) -> Mask:
    """Without whatever is too thin to hold a disc."""
    return grown(shrunk(mask, radius), radius)


def closed(mask: Mask, radius: int) -> Mask:
    """With every gap filled that is too thin to hold a disc."""
    roomy = _padded(mask, radius)
    return shrunk(grown(roomy, radius), radius)[radius:-radius, radius:-radius]


def _padded(mask: Mask, by: int) -> Mask:
    return cast(Mask, cv2.copyMakeBorder(mask, by, by, by, by, cv2.BORDER_CONSTANT))


def filled(outlines: Sequence[Array], like: Mask) -> Mask:
    return cast(Mask, cv2.drawContours(np.zeros_like(like), outlines, -1, (1,), cv2.FILLED))


def area(mask: Mask) -> int:
    return cv2.countNonZero(mask)


def depths(mask: Mask) -> Array:
    """How far each pixel lies from the outside."""
    return cv2.distanceTransform(mask, cv2.DIST_L2, 5)


@dataclass(frozen=True, eq=False)
class Patch:
    """An area of one cell, in one ink."""

    mask: Mask
    left: int
    top: int
    ink: int
    is_group: bool = False
    line: str = "solid"
    """Whether it was drawn dashed or dotted, and has been joined up."""
    is_rough: bool = False
    """Whether some of it had to be guessed."""

    @classmethod
    def around(cls, mask: Mask, left: int, top: int, ink: int) -> Self:
        x, y, width, height = cv2.boundingRect(mask)
        tight = mask[y : y + height, x : x + width]
        roomy = _padded(tight, _MARGIN)
        return cls(roomy, left + x - _MARGIN, top + y - _MARGIN, ink)

    @cached_property
    def area(self) -> int:
        return area(self.mask)

    @property
    def length(self) -> int:
        return int(max(self.mask.shape)) - 2 * _MARGIN

    @cached_property
    def centre(self) -> complex:
        moments = cv2.moments(self.mask, binaryImage=True)
        return self.corner + complex(moments["m10"], moments["m01"]) / self.area

    @property
    def corner(self) -> complex:
        return complex(self.left, self.top)

    @cached_property
    def _outlines(self) -> Sequence[Array]:
        return cv2.findContours(self.mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)[0]

    @cached_property
    def silhouette(self) -> Mask:
        """With its holes filled."""
        return filled(self._outlines, self.mask)

    @cached_property
    def holes(self) -> list["Patch"]:
        if area(self.silhouette) == self.area:
            return []
        return list(self.pieces(self.silhouette - self.mask, smallest=6))

    @cached_property
    def hull_area(self) -> float:
        return cv2.contourArea(cv2.convexHull(np.concatenate(self._outlines)))

    @cached_property
    def thickness(self) -> float:
        """How deep most of it lies at the most: half the width of a line."""
        return float(np.percentile(depths(self.mask)[self.mask.view(bool)], 95))

    @property
    def is_convex(self) -> bool:
        """Whether its silhouette is."""
        return area(self.silhouette) >= self.hull_area

    @cached_property
    def halo(self) -> Mask:
        return grown(self.mask)

    def having(self, mask: Mask) -> "Patch":
        """Another area of the same window, in the same ink."""
        return Patch.around(mask, self.left, self.top, self.ink)

    def pieces(self, mask: Mask, smallest: int) -> Iterator["Patch"]:
        for piece in connected(mask, self.ink, smallest):
            yield replace(piece, left=piece.left + self.left, top=piece.top + self.top)

    def window(self, image: Array, left: int = 0, top: int = 0) -> Array:
        """What lies under this patch's window, of an image whose corner is at `left`, `top`."""
        height, width = self.mask.shape
        shift = np.array([[1, 0, left - self.left], [0, 1, top - self.top]], dtype=np.float32)
        return cv2.warpAffine(image, shift, (width, height), flags=cv2.INTER_NEAREST)

    def share(self, other: "Patch") -> Mask:
        """Where another patch lies in this one's window."""
        return self.window(other.mask, other.left, other.top)

    def lies_on(self, ink: Mask) -> bool:
        return area(self.mask & grown(self.window(ink))) > 0.95 * self.area

    def looks_like(self, other: "Patch") -> bool:
        """Whether it is the other moved, to within a pixel."""
        (height, width), (other_height, other_width) = self.mask.shape, other.mask.shape
        if abs(height - other_height) > 2 or abs(width - other_width) > 2:
            return False
        if abs(self.area - other.area) > 0.2 * self.area + 4 or self.line != other.line:
            return False
        shift = self.centre - other.centre + other.corner
        moved = self.window(other.mask, round(shift.real), round(shift.imag))
        return area(moved & ~self.halo) + area(self.mask & ~grown(moved)) <= self.area // 200


def connected(mask: Mask, ink: int, smallest: int) -> Iterator[Patch]:
    """The separate pieces of an area."""
    left, top, width, height = cv2.boundingRect(mask)
    if not width:
        return
    inked = mask[top : top + height, left : left + width]
    outlines, nesting = cv2.findContours(inked, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    for index in np.flatnonzero(nesting[0, :, 3] < 0)[::-1].tolist():
        x, y, width, height = cv2.boundingRect(outlines[index])
        if width * height < smallest:
            continue
        piece = np.zeros((height + 2 * _MARGIN, width + 2 * _MARGIN), np.uint8)
        corner = _MARGIN - x, _MARGIN - y
        cv2.drawContours(piece, outlines, index, (1,), cv2.FILLED, 8, nesting, 1, corner)
        if area(piece) >= smallest:
            yield Patch(piece, left - corner[0], top - corner[1], ink)


def joined(patches: Sequence[Patch]) -> Patch:
    left, top = min(patch.left for patch in patches), min(patch.top for patch in patches)
    right = max(patch.left + patch.mask.shape[1] for patch in patches)
    bottom = max(patch.top + patch.mask.shape[0] for patch in patches)
    mask = np.zeros((bottom - top, right - left), np.uint8)
    for patch in patches:
        (height, width), x, y = patch.mask.shape, patch.left - left, patch.top - top
        mask[y : y + height, x : x + width] |= patch.mask
    return Patch(mask, left, top, patches[0].ink, is_group=True)


def union(patches: Iterable[Patch]) -> Mask:
    """Where they lie in the cell."""
    cell = Patch(np.zeros((SIDE, SIDE), np.uint8), 0, 0, 0)
    return reduce(or_, map(cell.share, patches), cell.mask)
