"""A picture made ready for segmentation: straightened, and reduced to its edges.

Edges look the same on any background and in any light, so nothing here needs to know the paper.
"""

import copy
from collections.abc import Iterable, Iterator
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np
from numpy.typing import ArrayLike, NDArray

from ravenspec.pictures.images import Pixels

Booleans = NDArray[np.bool_]

MARGIN = 6
"""Paper added all round, so that a line on the very border has two edges like any other."""

_LONGEST = 2000
_STRONG, _FAINT = 48, 9
_SPECK = 16
_MOST_SKEW = 6.0
_LEAST_SKEW = 0.12


class Box(NamedTuple):
    left: int
    top: int
    width: int
    height: int

    @classmethod
    def about(cls, x: float, y: float, width: float, height: float) -> "Box":
        across, down = round(width), round(height)
        return cls(
            int(np.floor(x - across / 2 + 0.5)), int(np.floor(y - down / 2 + 0.5)), across, down
        )

    @classmethod
    def around(cls, boxes: Iterable["Box"]) -> "Box":
        corners = np.array([(box.left, box.top, box.right, box.bottom) for box in boxes])
        left, top = corners[:, :2].min(axis=0).tolist()
        right, bottom = corners[:, 2:].max(axis=0).tolist()
        return cls(left, top, right - left, bottom - top)

    @property
    def right(self) -> int:
        return self.left + self.width

    @property
    def bottom(self) -> int:
        return self.top + self.height

    @property
    def x(self) -> float:
        return self.left + self.width / 2

    @property
    def y(self) -> float:
        return self.top + self.height / 2

    @property
    def at(self) -> tuple[slice, slice]:
        """For indexing a picture, which it may overhang."""
        return np.s_[max(0, self.top) : max(0, self.bottom), max(0, self.left) : max(0, self.right)]

    def scaled(self, factor: float) -> "Box":
        return Box.about(self.x, self.y, self.width * factor, self.height * factor)

    def grown(self, pixels: int) -> "Box":
        return Box.about(self.x, self.y, self.width + 2 * pixels, self.height + 2 * pixels)

    def overlaps(self, other: "Box") -> bool:
        both = Box.around([self, other])
        return both.width < self.width + other.width and both.height < self.height + other.height

    def holds(self, other: "Box") -> bool:
        """Whether the other's middle is within it."""
        return self.left <= other.x < self.right and self.top <= other.y < self.bottom


class PageImage:
    def __init__(self, pixels: Pixels) -> None:
        self.pixels = pixels
        self.inside = Box(0, 0, *pixels.shape[1::-1]).grown(-MARGIN)
        self._strength = strength(pixels)
        # Most of a page is bare, so the usual strength is that of its grain.
        if np.median(self._strength[::3, ::3]) > 3:
            self._strength = strength(np.asarray(cv2.GaussianBlur(pixels, (0, 0), 1), np.uint8))
        self._faint = _FAINT + 2.5 * float(np.median(self._strength[::3, ::3]))

    def edges(self) -> Iterator[Booleans]:
        """The strong ones and then, for pale frames and cards, the faint ones too."""
        if self._faint < _STRONG:
            yield self._strength > _STRONG
        yield self._strength > self._faint

    @cached_property
    def ink(self) -> Booleans:
        """The edges of all that is drawn, without dust."""
        return self._drawn(max(self._faint, _STRONG / 3))

    @cached_property
    def bold(self) -> "PageImage":
        """The same without pale marks, such as guide lines."""
        page = copy.copy(self)
        page.ink = self._drawn(max(self._faint, _STRONG * 0.75))
        return page

    def _drawn(self, least: float) -> Booleans:
        edges = self._strength > least
        _, labels, stats, _ = cv2.connectedComponentsWithStats(edges.view(np.uint8))
        kept = stats[:, cv2.CC_STAT_AREA] > _SPECK
        kept[0] = False
        return np.asarray(kept[np.asarray(labels, np.int32)])


def views(picture: Pixels) -> list[PageImage]:
    """The picture straightened, if it seems askew, and then as it is.

    Tilted figures can make an unruled picture seem so, and only segmenting both will tell.
    """
    if (factor := _LONGEST / max(picture.shape[:2])) < 1:
        size = [max(1, round(factor * side)) for side in picture.shape[1::-1]]
        picture = np.asarray(cv2.resize(picture, size, interpolation=cv2.INTER_AREA), np.uint8)
    paper = np.atleast_1d(np.median(picture[::5, ::5], axis=(0, 1))).tolist()
    pixels = crop(picture, Box(0, 0, *picture.shape[1::-1]).grown(MARGIN), paper)
    page = PageImage(pixels)
    if not (angle := _skew(page)):
        return [page]
    height, width = pixels.shape[:2]
    turn = cv2.getRotationMatrix2D((width / 2, height / 2), angle, 1)
    turned = cv2.warpAffine(pixels, turn, (width, height), flags=cv2.INTER_CUBIC, borderValue=paper)
    return [PageImage(np.asarray(turned, np.uint8)), page]


def strength(pixels: Pixels) -> Pixels:
    """How much each pixel's neighbourhood varies, in the channel where it varies most."""
    spread = cv2.morphologyEx(pixels, cv2.MORPH_GRADIENT, np.ones((3, 3), np.uint8))
    return np.asarray(np.maximum.reduce(cv2.split(spread)), np.uint8)


def parts(mask: Booleans) -> list[tuple[Box, Booleans]]:
    """Each connected part, with its own pixels within its box."""
    if not mask.size:
        return []
    _, labels, stats, _ = cv2.connectedComponentsWithStats(
        np.ascontiguousarray(mask).view(np.uint8)
    )
    boxes = [Box(*row[:4]) for row in stats.tolist()]
    return [(box, labels[box.at] == index) for index, box in enumerate(boxes) if index]


def runs(flags: ArrayLike) -> list[tuple[int, int]]:
    """Where each stretch of true values starts and ends."""
    changes = np.flatnonzero(np.diff(flags, prepend=False, append=False)).tolist()
    return list(zip(changes[::2], changes[1::2], strict=True))


def crop(pixels: NDArray[np.uint8], box: Box, fill: ArrayLike = 0) -> NDArray[np.uint8]:
    """With `fill` where the box overhangs the picture."""
    cell = np.empty((box.height, box.width, *pixels.shape[2:]), np.uint8)
    cell[:] = fill
    within = pixels[box.at]
    top, left = max(0, -box.top), max(0, -box.left)
    cell[top : top + within.shape[0], left : left + within.shape[1]] = within
    return cell


def _skew(page: PageImage) -> float:
    """The turn, in degrees, at which edges gather most sharply into rows and columns."""
    # The border of the picture is straight whatever lies on it.
    rows, columns = np.nonzero(page.ink[page.inside.grown(-3).at])
    if not len(rows):
        return 0
    step = 1 + len(rows) // 20_000
    # Without this jitter, whole pixels would favour no turn at all.
    jitter = np.random.default_rng(0).random((2, len(rows[::step])))
    y, x = rows[::step] + jitter[0], columns[::step] + jitter[1]

    def sharpness(degrees: float) -> float:
        slope = np.tan(np.radians(degrees))
        lines = (y - slope * x, x + slope * y)
        counts = (np.bincount((line - line.min()).astype(int)) for line in lines)
        return sum(float(np.square(count[2:] - count[:-2]).sum()) for count in counts)

    rough = max(np.arange(-_MOST_SKEW, _MOST_SKEW + 0.1, 0.25), key=sharpness)
    best = float(max(rough + np.arange(-0.2, 0.21, 0.04), key=sharpness))
    return best if abs(best) > _LEAST_SKEW and sharpness(best) > 1.15 * sharpness(0) else 0
