"""A cell beside the redrawing of what was read in it: their difference, and their alignment."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np
from numpy.typing import NDArray

from ravenspec.perception.slots.views import WHOLE_SURROUND, Frame, filling
from ravenspec.pictures.images import Pixels

# Coarse and soft enough that another pen, compression or shrinking makes little difference.
_SIDE = 56
_BLUR = 0.9
_Y, _X = (np.indices((_SIDE, _SIDE), np.float32) - (_SIDE - 1) / 2)[..., None]

_Ink = NDArray[np.float32]


@dataclass(frozen=True, eq=False)
class Registration:
    cell: Pixels
    frame: Frame
    redrawn: _Ink

    @cached_property
    def seen(self) -> _Ink:
        return _ink(self.cell, self.frame)

    @cached_property
    def fit(self) -> float:
        """1 less the largest difference anywhere, as a share of black, so that one stray part
        counts however large the rest is."""
        return 1 - float(np.abs(self.seen - self.redrawn).max())

    @cached_property
    def error(self) -> float:
        """The squared difference, as a share of all the ink. It is smoother than `fit`."""
        total = np.square(self.seen).mean() + np.square(self.redrawn).mean()
        return float(np.square(self.seen - self.redrawn).mean() / max(total, 1e-9))

    def centred(self) -> "Registration":
        """With the frame moved until the two centres of ink agree, if that is better."""
        right, down = _centre(self.seen) - _centre(self.redrawn)
        return min(self, self._moved(right, down, 0), key=_error)

    def aligned(self) -> "Registration":
        """After one Gauss-Newton step in the frame's place and side, if that is better."""
        down, across = np.gradient((self.seen + self.redrawn) / 2, axis=(0, 1))
        slopes = np.stack([across, down, across * _X + down * _Y], -1).reshape(-1, 3)
        step = np.linalg.lstsq(slopes.T @ slopes, slopes.T @ (self.redrawn - self.seen).ravel())[0]
        return min(self, self._moved(*step.clip((-3, -3, -0.1), (3, 3, 0.1))), key=_error)

    def _moved(self, right: float, down: float, growth: float) -> "Registration":
        x, y, side = self.frame
        pixel = side * WHOLE_SURROUND / _SIDE
        frame = Frame(x + float(right) * pixel, y + float(down) * pixel, side * (1 + float(growth)))
        return Registration(self.cell, frame, self.redrawn)


def match(cell: Pixels, frame: Frame, redrawn: Pixels) -> Registration:
    return Registration(cell, frame, _ink(redrawn, filling(redrawn)))


def _error(each: Registration) -> float:
    return each.error


def _ink(cell: Pixels, frame: Frame) -> _Ink:
    zoom = _SIDE / (WHOLE_SURROUND * frame.side)
    if width := round(0.5 / zoom - 0.4):
        cell = np.asarray(cv2.blur(cell, (2 * width + 1,) * 2), np.uint8)
    left, top = ((_SIDE - 1) / 2 - (each - 0.5) * zoom for each in (frame.x, frame.y))
    view = cv2.warpAffine(~cell, np.array([[zoom, 0, left], [0, zoom, top]]), (_SIDE, _SIDE))
    ink = cv2.GaussianBlur(view * np.float32(1 / 255), (5, 5), _BLUR)
    return np.asarray(np.atleast_3d(ink), np.float32)


def _centre(ink: _Ink) -> NDArray[np.float64]:
    # The root keeps a dark figure from outweighing a white one.
    weights = np.sqrt((ink - 0.05).clip(0))
    moments = np.array([(weights * _X).sum(), (weights * _Y).sum()])
    centre: NDArray[np.float64] = moments / max(float(weights.sum()), 1e-9)
    return centre
