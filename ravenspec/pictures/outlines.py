"""The geometry of figures, in a cell of side 1 with y pointing down."""

import numpy as np
from numpy.typing import NDArray

from ravenspec.pictures.figures import GREYS, Figure

Points = NDArray[np.float64]

_AROUND = np.linspace(0, 2 * np.pi, 64, endpoint=False)

# The Sandia shapes, each filling a box that runs from -1 to 1.
_CORNERS: dict[str, Points] = {
    "ellipse": np.column_stack([np.cos(_AROUND), np.sin(_AROUND)]),
    "rectangle": np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]),
    "triangle": np.array([(0, -1), (1, 1), (-1, 1)]),
    "trapezoid": np.array([(-0.5, -1), (0.5, -1), (1, 1), (-1, 1)]),
    "tee": np.array(
        [(-1, -1), (1, -1), (1, -0.5), (0.5, -0.5), (0.5, 1), (-0.5, 1), (-0.5, -0.5), (-1, -0.5)]
    ),
    "kite": np.array([(0, -1), (1, -0.5), (0, 1), (-1, -0.5)]),
}


def outline(figure: Figure) -> Points:
    """The corners of one copy, about its centre."""
    extent = np.array([figure.aspect, 1]) / max(figure.aspect, 1) * figure.drawn_size
    turn = np.radians(figure.orientation)
    rotation = np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])
    corners: Points = (_CORNERS[figure.shape] * extent / 2) @ rotation
    return corners


def centres(figure: Figure) -> list[tuple[float, float]]:
    gap = 1 / (figure.grid + 1)
    places = (divmod(slot, figure.grid) for slot in figure.slots)
    return [((column + 1) * gap, (row + 1) * gap) for row, column in places]


def fill_grey(figure: Figure) -> int:
    return round(float(np.interp(figure.shading, range(len(GREYS)), list(GREYS.values()))))
