"""From pixels to outlines, with their corners sharp and their sides true."""

import cv2
import numpy as np
import shapely

from ravenspec.perception.tracing.masks import Array
from ravenspec.pictures.geometry import Line, corners_of, cut_at, points_along
from ravenspec.pictures.paths import Contour

# In pixels of the image: how far a boundary may stray from the truth.
_JITTER = 0.8
_LEAST_CORNER = 14
_SHARP = 50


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
    ring, margin = np.append(points, points[0]), max(1, reach // 2)
    smooth = _smoothed(np.tile(points, 3), reach / 6)[count : 2 * count + 1]
    turns = corners_of(smooth, True, reach, _LEAST_CORNER)
    while True:
        corners = sorted(turns)
        if not corners:
            return _smoothed(np.tile(points, 3), max(reach / 2, count / 70))[count : 2 * count]
        sides = [_side(s, min(margin, len(s) // 4), pixel) for s in cut_at(ring, True, corners)]
        # The steps of pixels make slight corners in any curve.
        on_curves = [c for i, c in enumerate(corners) if len(sides[i - 1]) + len(sides[i]) > 4]
        if not (false := [corner for corner in on_curves if abs(turns[corner]) < _SHARP]):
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
