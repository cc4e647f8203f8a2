"""Colours and pictures as people with dichromacy see them.

The simulation is that of Brettel, Viénot and Mollon (1997), and differences are CIEDE2000.
"""

import itertools
from collections.abc import Iterable, Sequence
from functools import lru_cache, reduce
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ravenspec.pictures.images import Pixels
from ravenspec.pictures.paints import COLOURS, WHITE, is_grey, rgb

DICHROMACIES = {"protanopia": "protan", "deuteranopia": "deutan", "tritanopia": "tritan"}

ColourPair = tuple[str, str]

# White and `pale`, the closest of the named greys, differ by 5.4.
_ALIKE = 6
_DISTINCT = 12
_MOST_COLOURS = 24

# Levels of a channel.
_FLAT = 8
_SAME = 20
_VISIBLE = 40
_LEAST_PIXELS = 24
_LONGEST_SIDE = 256


def confusions(colours: Iterable[str]) -> dict[str, list[ColourPair]]:
    """By dichromacy, the pairs that it makes alike, and that others easily tell apart."""
    pairs = [
        pair
        for pair in itertools.combinations(dict.fromkeys(colours), 2)
        # The named colours were chosen to be safe, which spares most items the simulation.
        if not (all(map(is_grey, pair)) or {*pair} <= {*COLOURS.values()})
    ]
    found = {name: [pair for pair in pairs if _is_confused(*pair, name)] for name in DICHROMACIES}
    return {name: pairs for name, pairs in found.items() if pairs}


def difference(one: str, other: str, dichromacy: str | None = None) -> float:
    return float(simulated(one, dichromacy).delta_e(simulated(other, dichromacy), method="2000"))


def palettes(images: Sequence[Pixels]) -> list[list[str]]:
    """The colours of each one's flat areas. Shades that noise alone parts get one name."""
    known = [np.array(rgb(WHITE))]
    found = []
    for image in images:
        step = -(-max(image.shape[:2]) // _LONGEST_SIDE)
        own = [known[0]]
        for colour in _flat_colours(np.atleast_3d(image[::step, ::step])):
            gaps = np.abs(colour - known).max(axis=1)
            if gaps.min() <= _SAME:
                own.append(known[gaps.argmin()])
            elif len(known) < _MOST_COLOURS:
                known.append(colour)
                own.append(colour)
        found.append(list(dict.fromkeys("#" + bytes(each.tolist()).hex() for each in own)))
    return found


def differ_only_by(first: Pixels, second: Pixels, pairs: Sequence[ColourPair]) -> bool:
    """Whether two colour pictures of one size differ, and only by exchanging colours of a pair."""
    steps = np.array([np.subtract(rgb(one), rgb(other)) for one, other in pairs], np.float32)
    # Cells that were cut from a sheet may lie a pixel apart.
    height, width = first.shape[:2]
    gaps = (
        first[1:-1, 1:-1].astype(np.float32) - second[y : y + height - 2, x : x + width - 2]
        for y, x in itertools.product(range(3), repeat=2)
    )
    gap = min(gaps, key=lambda each: float(np.abs(each).sum())).reshape(-1, 3)
    gap = gap[np.abs(gap).max(axis=1) > _SAME]
    # At an edge, where a colour is blended with a third, the gap is a share of the step.
    shares = (gap @ steps.T / np.square(steps).sum(axis=1)).clip(-1, 1)
    left = np.abs(gap[:, None] - shares[..., None] * steps).max(axis=2).min(axis=1)
    unexplained = np.count_nonzero(left > _VISIBLE)
    return bool(unexplained < _LEAST_PIXELS / 2 and len(gap) - unexplained >= _LEAST_PIXELS)


def _flat_colours(image: Pixels) -> NDArray[np.int_]:
    """The commonest first, but for white."""
    planes = np.ascontiguousarray(np.moveaxis(image, 2, 0))
    corners = planes[:, :-1, :-1], planes[:, 1:, :-1], planes[:, :-1, 1:], planes[:, 1:, 1:]
    low, high = reduce(np.minimum, corners), reduce(np.maximum, corners)
    wanted = ((high - low).max(axis=0) <= _FLAT) & (low.min(axis=0) < 255 - _SAME)
    flat = np.broadcast_to(corners[0][:, wanted], (3, int(wanted.sum())))
    bins = np.ravel_multi_index(tuple(flat >> 4), (16, 16, 16))
    counts = np.bincount(bins)
    common = np.flatnonzero(counts >= _LEAST_PIXELS)
    common = common[np.argsort(-counts[common], kind="stable")[:_MOST_COLOURS]]
    means = [np.bincount(bins, plane)[common] / counts[common] for plane in flat]
    return np.transpose(means).round().astype(int)


@lru_cache(maxsize=4096)
def _is_confused(one: str, other: str, dichromacy: str) -> bool:
    return difference(one, other, dichromacy) < _ALIKE and difference(one, other) >= _DISTINCT


@lru_cache(maxsize=1024)
def simulated(colour: str, dichromacy: str | None) -> Any:
    from coloraide import Color

    if dichromacy is None:
        return Color(colour)
    return Color(colour).filter(DICHROMACIES[dichromacy], method="brettel", out_space="srgb").clip()
