"""What befalls a picture between its maker and us: resizing, blur, noise and compression."""

from random import Random

import cv2
import numpy as np

from ravenspec.perception.slots.views import Frame, filling
from ravenspec.pictures.images import Pixels

SMALLEST_SIDE = 52

_UNTOUCHED = 0.3
_METHODS = (cv2.INTER_AREA, cv2.INTER_AREA, cv2.INTER_CUBIC, cv2.INTER_LINEAR)


def worn(cell: Pixels, random: Random) -> tuple[Pixels, Frame]:
    """The cell after some wear, and a frame that is about right for it."""
    if random.random() < _UNTOUCHED:
        return cell, filling(cell)
    if random.random() < 0.05:
        # What is left of the ruling round a cell.
        corners = (
            [random.randint(-4, 1) for _ in range(2)],
            [len(cell) + random.randint(-2, 3) for _ in range(2)],
        )
        cell = _pixels(cv2.rectangle(cell.copy(), *corners, (random.randrange(200),) * 3))
    if random.random() < 0.55:
        saved = round(SMALLEST_SIDE * 4 ** random.random())
        method = random.choice(_METHODS) if 2 * saved > len(cell) else cv2.INTER_AREA
        cell = _pixels(cv2.resize(cell, (saved, saved), interpolation=method))
    if random.random() < 0.2:
        cell = _pixels(cv2.GaussianBlur(cell, (0, 0), random.uniform(0.3, 0.9)))
    if random.random() < 0.15:
        grain = np.random.default_rng(random.getrandbits(32)).integers(-8, 9, cell.shape, np.int16)
        toned = cell * np.float32(random.uniform(0.97, 1.03)) + grain * np.float32(random.random())
        cell = toned.clip(0, 255).astype(np.uint8)
    if random.random() < 0.35:
        _, data = cv2.imencode(".jpg", cell, (cv2.IMWRITE_JPEG_QUALITY, random.randint(40, 95)))
        cell = _pixels(cv2.imdecode(data, cv2.IMREAD_UNCHANGED))
    x, y, side = filling(cell)
    error = random.choice((0, 0.008, 0.02)) * side
    x, y, side = (each + random.uniform(-error, error) for each in (x, y, side))
    return cell, Frame(x, y, side)


def _pixels(array: object) -> Pixels:
    return np.asarray(array, np.uint8)
