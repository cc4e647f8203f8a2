"""A picture's ink as a set of places, for parts that merge or are cut up differently."""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from typing import Any

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ravenspec.pictures.drawing import Pen, draw_cell
from ravenspec.pictures.figures import Figure, Picture, Point
from ravenspec.pictures.paints import BLACK, SHADINGS, WHITE, rgb

DARK = 140
"""Ink is what leaves some channel darker than this."""

_SIDE = 64
_PEN = Pen(supersampling=1, join="round")
_LONGEST_CROSSING = 12
_THINNEST_LINE = 0.012
_EVERYWHERE = (1 << _SIDE**2) - 1
_FIRST_COLUMN = _EVERYWHERE // ((1 << _SIDE) - 1)
_LAST_COLUMN = _FIRST_COLUMN << _SIDE - 1


@dataclass(frozen=True)
class InkMask:
    """Places on a grid, one to a bit. Ink that is one place off is taken for the same ink."""

    bits: int
    unsure: int = 0
    """Places where its lines may go on, under ink that was taken from it."""

    @classmethod
    def of(cls, inked: NDArray[Any]) -> "InkMask":
        """From a square mask whose side is a multiple of the grid's."""
        image = Image.fromarray(inked.view(np.uint8) * np.uint8(255))
        shares = np.asarray(image.reduce(len(inked) // _SIDE))
        return cls(int.from_bytes(np.packbits(shares > 50).tobytes()))

    @cached_property
    def area(self) -> float:
        """As a share of the cell."""
        return self.bits.bit_count() / _SIDE**2

    @property
    def halves(self) -> tuple["InkMask", "InkMask"]:
        """The upper and the lower, less the two rows where they meet."""
        kept = (_SIDE // 2 - 1) * _SIDE
        return InkMask(self.bits >> _SIDE**2 - kept), InkMask(self.bits & (1 << kept) - 1)

    @cached_property
    def _near(self) -> int:
        return _widened(self.bits)

    @cached_property
    def _allowed(self) -> int:
        return _widened(self.bits | self.unsure)

    @cached_property
    def _grid(self) -> NDArray[np.uint8]:
        packed = np.frombuffer(self.bits.to_bytes(_SIDE**2 // 8), np.uint8)
        return np.unpackbits(packed).reshape(_SIDE, _SIDE)

    def __or__(self, other: "InkMask") -> "InkMask":
        return InkMask(self.bits | other.bits, self.unsure | other.unsure)

    def __and__(self, other: "InkMask") -> "InkMask":
        # Where lines only cross, both have a speck of ink that is no part of either.
        both = self.bits & other._near
        apart = _widened(_widened(self.bits & ~both)) & _widened(_widened(other.bits & ~self._near))
        return _continued(both & ~apart, both)

    def __sub__(self, other: "InkMask") -> "InkMask":
        return _continued(self.bits & ~other._near, self.bits)

    def __xor__(self, other: "InkMask") -> "InkMask":
        return (self - other) | (other - self)

    def unlikeness(self, other: "InkMask") -> float:
        """The share of their ink that is in one and nowhere near the other's."""
        apart = self.bits & ~other._allowed | other.bits & ~self._allowed
        return apart.bit_count() / ((self.bits | other.bits).bit_count() + _SIDE)


@lru_cache(maxsize=256)
def ink_mask(picture: Picture) -> InkMask:
    return InkMask.of(draw_cell(tuple(map(_plain, picture)), 2 * _SIDE, _PEN) < DARK)


@lru_cache(maxsize=1024)
def moved_mask(
    mask: InkMask, turn: float = 0, mirrored: bool = False, by: Point = (0, 0)
) -> InkMask:
    """Mirrored left to right, turned clockwise about the middle of the cell, and then moved."""
    image = Image.fromarray(mask._grid[:, :: -1 if mirrored else 1])
    shift = round(by[0] * _SIDE), round(by[1] * _SIDE)
    return InkMask(
        int.from_bytes(np.packbits(np.asarray(image.rotate(-turn, translate=shift))).tobytes())
    )


def _continued(bits: int, along: int) -> InkMask:
    unsure = bits
    for _ in range(_LONGEST_CROSSING // 2):
        unsure = _widened(unsure) & along
    return InkMask(bits, unsure)


def _widened(bits: int) -> int:
    row = bits | (bits & ~_LAST_COLUMN) << 1 | (bits & ~_FIRST_COLUMN) >> 1
    return (row | row << _SIDE | row >> _SIDE) & _EVERYWHERE


def _plain(figure: Figure) -> Figure:
    """In black and white, with a texture counting as ink all over and no line too thin to show."""
    dark = figure.texture != "plain" or min(rgb(figure.fill)) < DARK
    return replace(
        figure,
        texture="plain",
        colour="",
        shading=SHADINGS["black"] * dark,
        ink=BLACK if min(rgb(figure.ink)) < DARK else WHITE,
        stroke=max(figure.stroke, _THINNEST_LINE),
    )
