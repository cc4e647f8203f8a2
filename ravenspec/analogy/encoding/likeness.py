"""Graded likeness: how far two objects lie apart in shape, orientation, size and colour."""

from functools import lru_cache
from math import log
from typing import NamedTuple

import numpy as np

from ravenspec.analogy.encoding.edges import Chain, Edge, Points, chains_of
from ravenspec.analogy.encoding.glyphs import Glyph
from ravenspec.analogy.encoding.settings import Tolerances
from ravenspec.pictures.paints import rgb

_ALONG_A_CURVE = 8
_ALONG_A_LINE = 256


class Misfit(NamedTuple):
    """Squared distances, in units of the objects' own size."""

    shape: float
    """What is left when one is moved, turned and scaled to lie nearest the other."""
    orientation: float
    """What more is left when it may not be turned."""
    size: float
    colour: float


def misfit(first: Glyph, second: Glyph, tolerances: Tolerances) -> Misfit:
    """Their lines are paired from the longest down, and a line that one lacks is passed over."""
    lines = (sorted(chains_of(g, tolerances), key=_length, reverse=True) for g in (first, second))
    fits = [_procrustes(one, other) for one, other in zip(*lines, strict=False)]
    turned, upright = (sum(each) / len(fits) for each in zip(*fits, strict=True))
    colours = zip(_paints(first), _paints(second), strict=True)
    colour = sum((one - other) ** 2 for one, other in colours) / 3
    return Misfit(turned, upright - turned, log(first.size / second.size) ** 2, colour)


def _length(chain: Chain) -> float:
    return sum(edge.length for edge in chain.edges)


def _paints(glyph: Glyph) -> list[float]:
    fill = [each / 255 for each in rgb(glyph.colour)] if glyph.colour else [1 - glyph.shade] * 3
    return [*fill, *(each / 255 for each in rgb(glyph.ink))]


def _procrustes(one: Chain, other: Chain) -> tuple[float, float]:
    """The least squared distance between corresponding points, with a turn and without."""
    per_edge = 0
    if len(one.edges) == len(other.edges) > 1 and one.closed == other.closed:
        is_polygon = all(edge.is_straight for edge in one.edges + other.edges)
        per_edge = 1 if is_polygon else _ALONG_A_CURVE
    a, b = _landmarks(one, per_edge), _landmarks(other, per_edge)
    if one.closed and other.closed:
        agreement = np.fft.ifft(_spectrum(one, per_edge) * _spectrum(other, per_edge).conj())
    else:
        agreement = np.array([np.vdot(a, b), np.vdot(a, b[::-1])])
    return max(0, 2 - 2 * np.abs(agreement).max()), max(0, 2 - 2 * agreement.real.max())


@lru_cache(maxsize=256)
def _landmarks(chain: Chain, per_edge: int) -> Points:
    """So many points to an edge or, for 0, evenly along the whole; centred, and of unit size."""
    if per_edge:
        shares = np.arange(per_edge) / per_edge
        last = [] if chain.closed else [chain.edges[-1].points[-1:]]
        points = np.concatenate([*(edge.at(shares) for edge in chain.edges), *last])
    else:
        whole = Edge(np.concatenate([edge.points for edge in chain.edges]))
        points = whole.at(np.linspace(0, 1, _ALONG_A_LINE, endpoint=not chain.closed))
    points = points - points.mean()
    return np.asarray(points / np.linalg.norm(points))


@lru_cache(maxsize=256)
def _spectrum(chain: Chain, per_edge: int) -> Points:
    return np.fft.fft(_landmarks(chain, per_edge))
