"""The turns and reflections about the origin that leave some lines as they were."""

from typing import NamedTuple

import numpy as np
import shapely

from ravenspec.pictures.paths import Points

# In a box from -1 to 1: an oval within 1% of a circle is a circle.
_TOLERANCE = 0.0115
_STEP = 0.04
_HIGHEST_ORDER = 24


class Symmetry(NamedTuple):
    period: float
    """The smallest turn that leaves it looking the same; 0 where every turn does."""
    axes: tuple[float, ...]
    """Its mirror axes, in degrees clockwise from upright. Of a circle's, only that one."""


def rotation(degrees: float) -> Points:
    """What rows of points are multiplied by to turn them clockwise, with y pointing down."""
    turn = np.radians(degrees)
    return np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])


def reflection(axis: float) -> Points:
    """The same for a mirror whose axis is turned clockwise from upright."""
    return np.diag([-1.0, 1.0]) @ rotation(2 * axis)


def symmetry_of(lines: shapely.Geometry, tolerance: float = _TOLERANCE) -> Symmetry:
    """A traced outline is rough, and needs a wider `tolerance` than a drawn one."""
    parts = shapely.get_parts(shapely.segmentize(lines, max(_STEP, lines.length / 2000)))
    points, part = shapely.get_coordinates(parts, return_index=True)
    shapely.prepare(lines)

    def keeps(matrix: Points) -> bool:
        # A few points refute most candidates.
        return all(
            shapely.dwithin(lines, shapely.points(some @ matrix), tolerance).all()
            for some in (points[::16], points)
        )

    if keeps(rotation(97)) and keeps(rotation(41)) and keeps(rotation(90)):
        return Symmetry(0, (0,))
    # Every symmetry keeps the strongest angular harmonic of the ink, which leaves few to try.
    joined = part[1:] == part[:-1]
    x, y = ((points[1:] + points[:-1]) / 2)[joined].T
    weights = np.hypot(*np.diff(points, axis=0)[joined].T) * (x**2 + y**2)
    orders = np.arange(1, _HIGHEST_ORDER + 1)
    harmonics = np.exp(1j * np.outer(orders, np.arctan2(x, -y))) @ weights
    order = int(orders[np.argmax(np.abs(harmonics) / np.sqrt(orders))])
    folds = next(n for n in range(order, 0, -1) if order % n == 0 and keeps(rotation(360 / n)))
    phase = float(np.angle(harmonics[order - 1], deg=True))
    axes = (round((phase + 180 * step) / order, 2) % 180 for step in range(order))
    first = next((axis for axis in axes if keeps(reflection(axis))), None)
    period = 360 / folds if 360 % folds else 360 // folds
    if first is None:
        return Symmetry(period, ())
    return Symmetry(period, tuple(sorted((first + n * period / 2) % 180 for n in range(folds))))
