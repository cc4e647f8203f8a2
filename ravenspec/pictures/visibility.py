"""Figures that are declared but cannot be seen."""

import math
from collections.abc import Iterator
from functools import cache

import numpy as np

from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.figures import Figure, Picture, copies
from ravenspec.pictures.images import same_mode
from ravenspec.pictures.outlines import in_drawing_order, ink_of
from ravenspec.pictures.paints import BLACK, rgb

# A black line shows on a fill that is lighter than this.
_DARK = 40
_LEAST_CONTRAST = 15
_LEAST_PIXELS = 4


def unseen(picture: Picture) -> Iterator[tuple[Figure, str]]:
    """Each figure with a copy that could go without changing the drawing, and the likely cause."""
    order, drawn = in_drawing_order(picture), cache(lambda: draw_cell(picture))
    for index, figure in enumerate(order):
        others = order[:index] + order[index + 1 :]
        for place, centre in enumerate(figure.centres):
            if cause := _risk(figure, centre, order[:index], order[index + 1 :]):
                each = copies(figure)
                rest = (*others, *each[:place], *each[place + 1 :])
                whole, less = same_mode([drawn(), draw_cell(rest)])
                gap = np.atleast_3d(np.abs(whole.astype(int) - less)).max(axis=2)
                if np.count_nonzero(gap > _LEAST_CONTRAST) < _LEAST_PIXELS:
                    yield figure, cause
                    break


def _risk(
    figure: Figure, centre: tuple[float, float], under: list[Figure], over: list[Figure]
) -> str | None:
    """What could hide this copy. Drawing is slow, and most copies are at no risk."""

    def reaches(other: Figure) -> bool:
        return any(math.dist(centre, each) < 0.75 * other.drawn_size for each in other.centres)

    def marks(other: Figure) -> bool:
        """As a black bead does one place of a ring of white ones, which it is meant to cover."""
        alike = (other.geometry, other.drawn_size) == (figure.geometry, figure.drawn_size)
        return alike and other.number < figure.number and centre in other.centres

    if not all(0 < share < 1 for share in centre):
        return "it lies outside the cell"
    if any(map(marks, over)):
        return None
    if any(other.opaque and reaches(other) for other in over):
        return "another figure covers it"
    if any(max(rgb(other.fill)) < _DARK and reaches(other) for other in (*under, *over)):
        if figure.opaque or max(rgb(figure.fill)) < _DARK:
            return "it is as dark as the figure behind it"
        return "it is on a black figure, and its fill is not `opaque`"
    if figure.line == "none" or not figure.stroke or ink_of(figure) != BLACK:
        return "it has the colour of what is behind it"
    return None
