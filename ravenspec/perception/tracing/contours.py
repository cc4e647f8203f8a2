"""From pixels to outlines, with their corners sharp and their sides true."""

from itertools import pairwise

import cv2
import numpy as np
import shapely
from numpy.typing import NDArray

from ravenspec.perception.tracing.masks import Array
from ravenspec.pictures.geometry import Line, points_along
from ravenspec.pictures.paths import Contour

# In pixels of the image: how far a boundary may stray from the truth.
_JITTER = 0.8
_LEAST_CORNER = np.radians(14)
_SHARP = np.radians(50)


def level_lines(field: Array) -> list[Array]:
    """The closed lines along which a field of distances is 0, to a fraction of a pixel."""
    found, _ = cv2.findContours((field < 0).view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    lines = []
    for outline in found:
        if len(outline) < 4:
            continue
        x, y = np.concatenate([outline, outline[:1]])[:, 0].T.clip(
            1, np.array(field.shape)[::-1, None] - 2
        )
        slope = (field[y, x + 1] - field[y, x - 1] + 1j * (field[y + 1, x] - field[y - 1, x])) / 2
        lines.append(x + 1j * y - field[y, x] * slope / np.maximum(np.abs(slope) ** 2, 0.4))
    return lines


def idealised(ring: Line, pixel: float, slack: float = 2) -> Contour:
    """`pixel` is the side of the image's pixels. A ring too fine to idealise within `slack` of
    them, or without crossing itself, stays as it is."""
    count = max(64, round(np.abs(np.diff(ring)).sum() / pixel * 2))
    points = points_along([ring], np.arange(count) / count)
    plain, ideal = (np.c_[z.real, z.imag] for z in (points, _regular(points, pixel)))
    line = shapely.linearrings(ideal)
    shapely.prepare(line)
    fits = (
        line.is_simple and shapely.dwithin(line, shapely.points(plain), slack * pixel).mean() > 0.95
    )
    return Contour(ideal if fits else plain, closed=True)


def _regular(points: Line, pixel: float) -> Line:
    """Straight where the pixels allow it, smooth elsewhere, and meeting at sharp corners."""
    count = len(points)
    reach = max(3, min(count // 16, max(12, count // 100)))
    twice, margin = np.tile(points, 2), max(1, reach // 2)
    turns = _corners(points, reach)
    while True:
        corners = sorted(turns)
        if not corners:
            return _smoothed(np.tile(points, 3), max(reach / 2, count / 70))[count : 2 * count]
        sides = [twice[a : b + 1] for a, b in pairwise([*corners, corners[0] + count])]
        sides = [_side(side, min(margin, len(side) // 4), pixel) for side in sides]
        # The steps of pixels make slight corners in any curve.
        on_curves = [c for i, c in enumerate(corners) if len(sides[i - 1]) + len(sides[i]) > 4]
        if not (false := [corner for corner in on_curves if turns[corner] < _SHARP]):
            break
        turns = {corner: turn for corner, turn in turns.items() if corner not in false}
    outline = []
    for before, side, corner in zip([sides[-1], *sides], sides, points[corners], strict=False):
        one, other = before[-1] - before[-2], side[1] - side[0]
        across = (one.conjugate() * other).imag or 1e-12
        meeting = before[-1] + one * ((side[0] - before[-1]).conjugate() * other).imag / across
        outline += [meeting if abs(meeting - corner) < 3 * margin * pixel else corner]
        outline += [*side] if len(side) > 2 else []
    return np.array(outline) if len(outline) > 2 else points


def _corners(points: Line, reach: int) -> dict[int, float]:
    """A corner turns as far between near points as between far ones, where a curve turns less."""
    points = _smoothed(np.tile(points, 3), reach / 6)[len(points) : 2 * len(points)]

    def turns(gap: int, span: int) -> NDArray[np.float64]:
        ahead = np.roll(points, -gap - span) - np.roll(points, -gap)
        behind = np.roll(points, gap) - np.roll(points, gap + span)
        return np.asarray(np.angle(ahead * behind.conj()))

    near, far = turns(reach // 3, reach), turns(reach, 2 * reach)
    sharp = np.abs(turns(0, reach))
    abrupt = (np.abs(far) > _LEAST_CORNER) & (np.abs(far) < 1.5 * np.abs(near))
    likely = (abrupt & (np.abs(near) > _LEAST_CORNER)) | (sharp > _SHARP)
    found = {}
    free = np.ones(len(points), bool)
    for index in np.flatnonzero(likely)[np.argsort(-sharp[likely], kind="stable")].tolist():
        around = np.arange(index - reach, index + reach + 1)
        if (
            free[index]
            and sharp[index] >= sharp.take(around[reach // 2 : -reach // 2], mode="wrap").max()
        ):
            found[index] = float(sharp[index])
            free.put(around, False, mode="wrap")
    return found


def _side(points: Line, margin: int, pixel: float) -> Line:
    """Without its ends, which the pixels round off: two points if it is straight."""
    points = points[margin : len(points) - margin]
    middle = points.mean()
    direction = np.exp(0.5j * np.angle(((points - middle) ** 2).sum()))
    local = (points - middle) / direction
    if np.quantile(np.abs(local.imag), 0.95) <= _JITTER * pixel:
        return np.asarray(middle + direction * local.real[[0, -1]])
    mirrored = np.r_[2 * points[0] - points[:0:-1], points, 2 * points[-1] - points[-2::-1]]
    return _smoothed(mirrored, max(margin, len(points) / 30))[len(points) - 1 : 2 * len(points) - 1]


def _smoothed(points: Line, sigma: float) -> Line:
    kernel = cv2.getGaussianKernel(2 * round(3 * sigma) + 1, sigma).ravel()
    return np.asarray(np.convolve(points, kernel, "same"))
