"""Plane geometry: measures, corners, symmetry, and laying one shape on another.

Everywhere y points down, and turns are degrees clockwise.
"""

from collections.abc import Iterable, Sequence
from itertools import accumulate, pairwise
from typing import Any, NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from ravenspec.pictures.paths import Points

Line = NDArray[np.complexfloating[Any, Any]]
"""Points as complex numbers. A closed line ends where it began."""

TOUCHING = 0.005
"""As a share of a picture: edges that lie so near look as if they touch."""

# In a box from -1 to 1: an oval within 1% of a circle is a circle.
_TOLERANCE = 0.0115
_STEP = 0.04
_HIGHEST_ORDER = 24
_ORDERS = np.arange(1, 33)
_SAMPLES, _TURNS = 512, 1440
_ROUND = 1e-7
_ABRUPT = 0.66


class Symmetry(NamedTuple):
    period: float
    """The smallest turn that leaves it looking the same; 0 where every turn does."""
    axes: tuple[float, ...]
    """Its mirror axes, in degrees clockwise from upright. Of a circle's, only that one."""


def rotation(degrees: float) -> Points:
    """What rows of points are multiplied by to turn them."""
    turn = np.radians(degrees)
    return np.array([[np.cos(turn), np.sin(turn)], [-np.sin(turn), np.cos(turn)]])


def reflection(axis: float) -> Points:
    """The same for a mirror whose axis is turned clockwise from upright."""
    return np.diag([-1.0, 1.0]) @ rotation(2 * axis)


def valid(geometry: shapely.Geometry) -> shapely.Geometry:
    """Rounding can make a region's edges cross, and GEOS refuses to compute with such a region."""
    return geometry if geometry.is_valid else shapely.make_valid(geometry).buffer(0)


def points_of(geometry: shapely.Geometry) -> Line:
    return np.asarray(shapely.get_coordinates(geometry) @ (1, 1j))


def centroid_of(geometry: shapely.Geometry) -> complex:
    return complex(*geometry.centroid.coords[0])


def width_of(geometry: shapely.Geometry) -> float:
    """The diameter of the smallest circle around it, which no turn changes."""
    return float(2 * shapely.minimum_bounding_radius(geometry))


def meet_more_than(limit: float, lines: shapely.Geometry, near: float | None = None) -> bool:
    """Whether more pairs of their straight pieces cross or, given `near`, lie so near. Pairs grow
    as the square of the pieces, so they are counted in batches, and no further than the limit."""
    points, line = shapely.get_coordinates(shapely.get_parts(lines), return_index=True)
    pieces = shapely.linestrings(np.stack([points[:-1], points[1:]], 1)[line[1:] == line[:-1]])
    tree, test = shapely.STRtree(pieces), "crosses" if near is None else "dwithin"
    batches = (tree.query(pieces[n : n + 20], test, near) for n in range(0, len(pieces), 20))
    return any(count > 2 * limit for count in accumulate(each.shape[1] for each in batches))


def reading_order(x: float, y: float) -> float:
    """From top to bottom, then from left to right. The slant keeps rounding from deciding ties."""
    return 0.0137 * x + y


def place_of(geometry: shapely.Geometry) -> float:
    """The reading order of its middle. Of things about one centre, the larger comes first."""
    return reading_order(*geometry.centroid.coords[0]) - width_of(geometry) / 301


def points_along(lines: Sequence[Line], shares: Points) -> Line:
    """The points at these shares of the way along some lines, taken one after another."""
    steps = np.concatenate([np.append(0, np.abs(np.diff(line))) for line in lines]).cumsum()
    return np.asarray(np.interp(shares * steps[-1], steps, np.concatenate(lines)))


def turns_at(line: Line, closed: bool, arm: int = 1) -> Points:
    """The turn at every point, between the chords to the points `arm` before it and after it.
    The ends of an open line count as turning right round."""
    steps, points = np.arange(len(line)), line[: len(line) - closed]
    before, after = (points.take(steps + n, mode="wrap" if closed else "clip") for n in (-arm, arm))
    turns = np.asarray(np.angle((after - line) * (line - before).conj(), deg=True))
    if not closed:
        turns[[0, -1]] = 180
    return turns


def corners_of(line: Line, closed: bool, arm: int, least: float) -> dict[int, float]:
    """Of evenly spaced points, which may be rough: those at which it turns most, and by how far.

    A corner turns about as far between short arms as between long ones; an arc, half as far.
    """
    near, far = (turns_at(line, closed, each)[: len(line) - closed] for each in (arm, 2 * arm))
    if not closed:
        near[: arm // 2 + 1] = near[-(arm // 2) - 1 :] = 0
    steps = np.arange(len(near))
    sharp = np.abs(near) - steps * 1e-9
    peaks = sharp >= sharp.take(steps[:, None] + np.arange(-arm, arm + 1), mode="wrap").max(axis=1)
    places = np.flatnonzero(peaks & (sharp > least) & (sharp > _ABRUPT * np.abs(far)))
    return dict(zip(places.tolist(), near[places].tolist(), strict=True))


def cut_at(line: Line, closed: bool, places: Iterable[int]) -> list[Line]:
    """The pieces between these of its points. An open line is also cut at its ends."""
    count, cuts = len(line) - 1, sorted(places)
    cuts = [*cuts, *(each + count for each in cuts[:1])] if closed else sorted({0, *cuts, count})
    twice = np.concatenate([line[:-1], line]) if closed else line
    return [twice[a : b + 1] for a, b in pairwise(cuts)]


def turn_from(one: complex, other: complex) -> float:
    return float(np.angle(other * one.conjugate(), deg=True))


def is_straight(line: Line, share: float, least: float = 0) -> bool:
    """Whether it bows from its chord by no more than that share of the chord, or than `least`."""
    chord = line[-1] - line[0]
    bow = np.abs(((line - line[0]) * chord.conjugate()).imag).max()
    return bool(abs(chord) and bow <= abs(chord) * max(share * abs(chord), least))


def alignments(one: Line, other: Line, closed: bool) -> Line:
    """How far two different shapes lie apart: Procrustes analysis of as many points on each.

    Cycles are paired off from every start, and open runs in both directions. For each pairing
    there is a number whose angle is the turn that best lays one on the other, and whose modulus
    is how well they then agree, from 0 to 1.
    """
    if closed:
        products = np.fft.ifft(np.fft.fft(other) * np.fft.fft(one).conj())
    else:
        products = np.array([np.vdot(one, other), np.vdot(one, other[::-1])])
    return np.asarray(products / np.sqrt(np.vdot(one, one).real * np.vdot(other, other).real))


def harmonics_of(lines: Sequence[Line]) -> Line:
    """How the ink of some lines lies round the origin: its angular harmonics, from the first up.
    The second row weighs what is far out more. Neither depends on where a line starts or ends."""
    points = points_along(lines, (np.arange(_SAMPLES) + 0.5) / _SAMPLES)
    radii = np.abs(points) / np.sqrt(np.mean(np.abs(points) ** 2))
    waves = np.exp(1j * np.angle(points)).repeat(len(_ORDERS)).reshape(_SAMPLES, -1).cumprod(axis=1)
    return np.asarray(np.stack([radii, radii**3 / 2]) @ waves / _SAMPLES)


def harmonics_by_ring(points: Line, width: float, rings: int) -> Line:
    """The same of some points, with a row for each ring, to match a shape that lacks parts."""
    shares = (1 - np.abs(np.abs(points) / width - np.arange(rings)[:, None])).clip(0)
    return np.asarray(shares @ np.exp(1j * np.outer(np.angle(points), _ORDERS)) / len(points))


def turns_onto(
    one: Line, other: Line, least: float = 0.9, *, mirrored: bool = False
) -> list[float]:
    """The turns that may lay one shape, or its mirror image, on another: the peaks of their
    harmonics' correlation, from the highest down to `least` of it. A circle has only the turn 0."""
    one = (-1) ** _ORDERS * one.conj() if mirrored else one
    spectrum = np.append(0, (one * other.conj()).sum(axis=0))
    if np.abs(spectrum).sum() < _ROUND:
        return [0]
    fit = np.fft.irfft(spectrum, _TURNS)
    before, after = np.roll(fit, 1), np.roll(fit, -1)
    peaks = np.flatnonzero((fit > before) & (fit >= after) & (fit >= least * fit.max()))
    peaks = peaks[np.argsort(-fit[peaks].round(12), kind="stable")]
    between = (after - before)[peaks] / (2 * (2 * fit - before - after)[peaks])
    return list(((peaks + between) * 360 / _TURNS % 360).tolist())


def lines_of(geometry: shapely.Geometry) -> list[Line]:
    return list(map(points_of, shapely.get_parts(geometry)))


def symmetry_of(lines: shapely.Geometry, tolerance: float = _TOLERANCE) -> Symmetry:
    """About the origin. A traced outline is rough, and needs a wider `tolerance`."""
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
