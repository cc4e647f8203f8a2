"""Drawing as RAVEN does: upright, with corners cut to whole pixels, and only then turned."""

from collections.abc import Callable
from functools import lru_cache

import cv2
import numpy as np
from numpy.typing import NDArray

from ravenspec.pictures.figures import Figure, Picture
from ravenspec.pictures.images import Pixels
from ravenspec.pictures.outlines import ink_of, outline
from ravenspec.pictures.paints import rgb

# Keeps a length such as 0.7 x 80 from being cut to 55.
_NUDGE = 1e-6


def draw_whole_pixels(picture: Picture, side: int, width: Callable[[Figure], float]) -> Pixels:
    """For grey figures with solid lines and no texture. Any ink hides what is under it."""
    paper = np.zeros((side, side), np.uint8)
    for figure in sorted(picture, key=lambda each: (each.layer, -each.drawn_size, each)):
        form = (figure.shape, figure.path, figure.aspect, figure.mirrored, figure.drawn_size * side)
        inks = (255 - rgb(figure.fill)[0], 255 - rgb(ink_of(figure))[0])
        sprite = _sprite(form, figure.orientation, inks, max(1, round(width(figure) * side)))
        for centre in figure.centres:
            left, top = (int(each * side + _NUDGE) - len(sprite) // 2 for each in centre)
            under = paper[max(top, 0) : max(top + len(sprite), 0), max(left, 0) :][
                :, : max(len(sprite) + min(left, 0), 0)
            ]
            part = sprite[max(-top, 0) :, max(-left, 0) :][: len(under), : under.shape[1]]
            if part.size:
                cv2.copyTo(part, part, under)
    return 255 - paper


_Form = tuple[str, str, float, bool, float]


@lru_cache(maxsize=1024)
def _sprite(form: _Form, turn: float, inks: tuple[int, int], thickness: int) -> Pixels:
    """The ink of one copy, about the middle of a square."""
    contours, radius, is_round = _upright(form)
    half, (fill, line) = radius + thickness + 2, inks
    ink = np.zeros((2 * half + 1, 2 * half + 1), np.uint8)
    if is_round:
        cv2.circle(ink, (half, half), radius, fill, cv2.FILLED)
        cv2.circle(ink, (half, half), radius, line, thickness)
    else:
        cv2.fillPoly(ink, [corners + half for corners, closed in contours if closed], fill)
        for corners, closed in contours:
            cv2.polylines(ink, [corners + half], closed, line, thickness)
    turning = cv2.getRotationMatrix2D((half, half), -turn, 1)
    return np.asarray(cv2.warpAffine(ink, turning, ink.shape), np.uint8)


@lru_cache(maxsize=1024)
def _upright(form: _Form) -> tuple[list[tuple[NDArray[np.int32], bool]], int, bool]:
    """Its contours in whole pixels, their reach from its middle, and whether it is a disc."""
    shape, path, aspect, mirrored, size = form
    figure = Figure(shape, size, aspect=aspect, path=path, mirrored=mirrored)
    contours = outline(figure).contours
    reach = max(np.abs(contour.points).max() for contour in contours)
    cut = int(reach + _NUDGE) / reach
    whole = [((c.points * cut).round(3).astype(np.int32), c.closed) for c in contours]
    radius = max(np.hypot(*contour.points.T).max() for contour in contours)
    is_round = not figure.period and len(contours) == 1
    return whole, int(radius + _NUDGE), is_round
