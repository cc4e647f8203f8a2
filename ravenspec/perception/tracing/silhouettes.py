"""A lone image, traced finely and as it is: no shape is named, or made like another."""

import cv2
import numpy as np

from ravenspec.findings import StrPath
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes.scenes import NOT_ENCODED, OFF_THE_CARD
from ravenspec.perception.tracing.bodies import rim
from ravenspec.perception.tracing.contours import idealised
from ravenspec.perception.tracing.inks import sharpened, strongest
from ravenspec.perception.tracing.masks import Array, Patch, connected
from ravenspec.perception.tracing.matching import DistanceField
from ravenspec.pictures.images import Pixels, decode_image, rgb
from ravenspec.pictures.svg import Mark, Page

MAX_OUTLINES = 1000

# Images are traced at about this size, between pixels where they are smaller.
_SIDE = 1200
_MOST_ZOOM = 8
_LEAST_CONTRAST = 32
_SPECK = 4


def read_silhouette(data: bytes, path: StrPath) -> Page:
    """Whatever differs from the colour along the border is ink."""
    pixels = rgb(decode_image(data, path))
    border = np.concatenate([pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1]])
    background, warnings = np.median(border, axis=0), []
    if (np.abs(border - background).max(axis=1) > _LEAST_CONTRAST).mean() > 0.1:
        background = border[border.sum(axis=1).argmax()].astype(float)
        message = "a shape runs along the border, so the lightest colour there is the background"
        warnings.append(OFF_THE_CARD.finding(message, path, fix="leave a margin round the shape"))
    height, width = pixels.shape[:2]
    zoom = min(_SIDE / max(height, width), _MOST_ZOOM)
    size = max(1, round(width * zoom)), max(1, round(height * zoom))
    method, pixel = cv2.INTER_AREA if zoom < 1 else cv2.INTER_LINEAR, max(zoom, 1)
    pixels = np.asarray(cv2.resize(pixels, size, interpolation=method), np.uint8)
    contrast = strongest(cv2.absdiff(pixels, np.array([*background, 0])))
    near = np.ones((2 * round(2 * pixel) + 1,) * 2, np.uint8)
    sharp, _ = sharpened(cv2.GaussianBlur(contrast, (0, 0), pixel / 2), near)
    ink, smallest = (sharp > _LEAST_CONTRAST).view(np.uint8), round((_SPECK * pixel) ** 2)
    rings, _ = cv2.findContours(ink, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    specks = sum(cv2.contourArea(ring) < smallest for ring in rings)
    if len(rings) - specks > MAX_OUTLINES:
        message = f"the image is past the limit of {MAX_OUTLINES:,} outlines"
        raise file_codes.LIMIT_EXCEEDED.error(message, path, fix="use a clean silhouette")
    if specks:
        message = f"specks and pinholes under {_SPECK} pixels across are left out: {specks:,}"
        warnings.append(NOT_ENCODED.finding(message, path))
    marks = (_mark(patch, pixels, pixel, smallest) for patch in connected(ink, 1, smallest))
    return Page(tuple(mark for mark in marks if mark.contours), size, tuple(warnings))


def _mark(patch: Patch, pixels: Pixels, pixel: float, smallest: int) -> Mark:
    inside = patch.window(pixels)[patch.mask.view(bool)]
    middling = np.median(inside[:: 1 + len(inside) // 5000], axis=0)
    colour = "#" + middling.astype("u1").tobytes().hex()
    width = rim(patch, max(patch.length / 15, 3 * pixel), pixel)
    field = DistanceField(patch.silhouette, width / 2) if width else DistanceField(patch.mask)
    rings = (line + patch.corner for line in field.outlines if abs(_area(line)) >= smallest)
    contours = tuple(idealised(ring, pixel) for ring in rings)
    return Mark(contours, None, colour) if width else Mark(contours, colour, None)


def _area(ring: Array) -> float:
    return float(np.vdot(ring[:-1], ring[1:]).imag / 2)
