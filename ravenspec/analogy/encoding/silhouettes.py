"""The outlines of the shapes in an image, with their corners sharp and their sides true."""

from itertools import pairwise
from typing import Any

import cv2
import numpy as np
from numpy.typing import NDArray

from ravenspec.findings import StrPath
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes.scenes import NOT_ENCODED, OFF_THE_CARD
from ravenspec.pictures.geometry import Line as Points
from ravenspec.pictures.images import Pixels, decode_image, rgb
from ravenspec.pictures.paths import Contour
from ravenspec.pictures.svg import Mark, Page

MAX_OUTLINES = 1000

# Images are traced at about this size, between pixels where they are smaller.
_SIDE = 1200
_MOST_ZOOM = 8
_LEAST_CONTRAST = 32
# In pixels of the image: the smallest shape, and how far its boundary may stray from the truth.
_SPECK = 4
_JITTER = 0.8
_LEAST_CORNER = np.radians(14)
_SHARP = np.radians(50)


def read_silhouette(data: bytes, path: StrPath) -> Page:
    """Whatever differs from the colour along the border is ink."""
    pixels = rgb(decode_image(data, path))
    height, width = pixels.shape[:2]
    zoom = min(_SIDE / max(height, width), _MOST_ZOOM)
    size = max(1, round(width * zoom)), max(1, round(height * zoom))
    method = cv2.INTER_AREA if zoom < 1 else cv2.INTER_LINEAR
    border = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    pixels = np.asarray(cv2.resize(pixels, size, interpolation=method), np.uint8)
    pixel = max(zoom, 1)
    ground, warnings = np.median(border, axis=0), []
    if (np.abs(border - ground).max(axis=1) > _LEAST_CONTRAST).mean() > 0.1:
        ground = border[border.sum(axis=1).argmax()].astype(float)
        message = "a shape runs along the border, so the lightest colour there is taken as ground"
        warnings.append(OFF_THE_CARD.finding(message, path, fix="leave a margin round the shape"))
    ink = _ink(pixels, ground, pixel)
    rings, family = cv2.findContours(ink, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_NONE)
    kept = [i for i, ring in enumerate(rings) if cv2.contourArea(ring) >= (_SPECK * pixel) ** 2]
    if len(kept) > MAX_OUTLINES:
        message = f"the image is past the limit of {MAX_OUTLINES:,} outlines"
        raise file_codes.LIMIT_EXCEEDED.error(message, path, fix="use a clean silhouette")
    marks = []
    for outer in (index for index in kept if family[0, index, 3] < 0):
        own = [rings[outer], *(rings[i] for i in kept if family[0, i, 3] == outer)]
        marks.append(_mark([ring[:, 0] for ring in own], pixels, pixel))
    if specks := len(rings) - len(kept):
        message = f"specks and pinholes under {_SPECK} pixels across are left out: {specks:,}"
        warnings.append(NOT_ENCODED.finding(message, path))
    return Page(tuple(marks), size, tuple(warnings))


def _ink(pixels: Pixels, ground: NDArray[np.float64], pixel: float) -> Pixels:
    """Each shape is bounded where it is half as far from the ground as at its strongest nearby."""
    red, green, blue = cv2.split(cv2.absdiff(pixels, np.array([*ground, 0])))
    contrast = cv2.GaussianBlur(cv2.max(cv2.max(red, green), blue), (0, 0), pixel / 2)
    reach = 2 * round(1.5 * pixel) + 1
    strongest = cv2.dilate(contrast, np.ones((reach, reach), np.uint8))
    return np.asarray((contrast > strongest // 2) & (strongest > _LEAST_CONTRAST), np.uint8)


def _mark(rings: list[NDArray[Any]], pixels: Pixels, pixel: float) -> Mark:
    left, top, width, height = cv2.boundingRect(rings[0])
    mask = np.zeros((height, width), np.uint8)
    cv2.fillPoly(mask, [ring - (left, top) for ring in rings], 1)
    inside = pixels[top : top + height, left : left + width][mask > 0]
    colour = (
        "#" + np.median(inside[:: 1 + len(inside) // 5000], axis=0).astype("u1").tobytes().hex()
    )
    lines = [ring @ np.array([1, 1j]) for ring in rings]
    fill, ink = colour, None
    # A thin band round one hole is a shape drawn in outline. The hole has the sharper corners.
    thickness = 2 * len(inside) / sum(map(len, rings))
    if len(rings) == 2 and thickness < max(width, height) / 15:
        gaps = cv2.BFMatcher().match(*(ring.astype(np.float32) for ring in rings[::-1]))
        if max(each.distance for each in gaps) < 2 * thickness:
            lines, fill, ink = lines[1:], None, colour
    traced = (_idealised(line, pixel) for line in lines)
    return Mark(tuple(Contour(np.c_[z.real, z.imag], closed=True) for z in traced), fill, ink)


def _idealised(ring: Points, pixel: float) -> Points:
    """Straight where the pixels allow it, smooth elsewhere, and meeting at sharp corners."""
    along = np.r_[0, np.abs(np.diff(ring, append=ring[0])).cumsum()]
    steps = np.linspace(0, along[-1], max(64, round(along[-1] / pixel * 2)), endpoint=False)
    points = np.interp(steps, along, np.append(ring, ring[0])).astype(complex)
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


def _corners(points: Points, reach: int) -> dict[int, float]:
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


def _side(points: Points, margin: int, pixel: float) -> Points:
    """Without its ends, which the pixels round off: two points if it is straight."""
    points = points[margin : len(points) - margin]
    middle = points.mean()
    direction = np.exp(0.5j * np.angle(((points - middle) ** 2).sum()))
    local = (points - middle) / direction
    if np.quantile(np.abs(local.imag), 0.95) <= _JITTER * pixel:
        return np.asarray(middle + direction * local.real[[0, -1]])
    mirrored = np.r_[2 * points[0] - points[:0:-1], points, 2 * points[-1] - points[-2::-1]]
    return _smoothed(mirrored, max(margin, len(points) / 30))[len(points) - 1 : 2 * len(points) - 1]


def _smoothed(points: Points, sigma: float) -> Points:
    kernel = cv2.getGaussianKernel(2 * round(3 * sigma) + 1, sigma).ravel()
    return np.asarray(np.convolve(points, kernel, "same"))
