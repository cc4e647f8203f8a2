"""Whether two cells would pass for the same."""

import numpy as np

from ravenspec.items.matrix import Pixels

# The closest two Sandia greys lie 18 apart.
_VISIBLE_GREY = 15
_VISIBLE_SHARE = 0.05


def look_alike(first: Pixels, second: Pixels) -> bool:
    """True where under a twentieth of the inked area differs visibly."""
    lighter, darker = np.maximum(first, second), np.minimum(first, second)
    differing = np.count_nonzero(lighter - darker > _VISIBLE_GREY)
    return bool(differing <= _VISIBLE_SHARE * np.count_nonzero(darker < 255 - _VISIBLE_GREY))


def is_blank(pixels: Pixels) -> bool:
    return bool(np.ptp(pixels) <= _VISIBLE_GREY)
