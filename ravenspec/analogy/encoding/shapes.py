"""Laying one shape on another: whether they fit, and how far apart they lie if not.

Only what is seen is compared, so a symmetric outline that is flipped has not changed its shape.
"""

from functools import cached_property, lru_cache
from math import log
from typing import NamedTuple

import numpy as np
import shapely
from shapely import affinity

from ravenspec.analogy.encoding.edges import Chain, chains_of
from ravenspec.analogy.encoding.entities import Entity
from ravenspec.analogy.encoding.settings import Tolerances
from ravenspec.pictures.figures import Figure
from ravenspec.pictures.geometry import (
    Line,
    alignments,
    centroid_of,
    harmonics_of,
    lines_of,
    points_along,
    turns_onto,
    valid,
    width_of,
)
from ravenspec.pictures.motions import reflected
from ravenspec.pictures.outlines import footprint, ink_of
from ravenspec.pictures.paints import rgb

# The share of a shape's area that may differ between two that pass for the same. For curves, the
# share of their width by which they may lie apart.
_MISFIT = 0.03
_ORIGIN = (0, 0)
# How many points are compared.
_ALONG_A_CURVE = 8
_ALONG_A_LINE = 256


class UnitShape:
    """A figure's shape, without its position and size."""

    def __init__(self, figure: Figure) -> None:
        region, self.curves = footprint(figure)
        shape = shapely.MultiLineString(self.curves) if self.curves else region
        factor = 1 / width_of(shape) if self.curves else shape.area**-0.5
        self.figure, self.middle = figure, centroid_of(shape)
        centred = affinity.translate(shape, -self.middle.real, -self.middle.imag)
        self.shape = valid(affinity.scale(centred, factor, factor, origin=_ORIGIN))

    def fits(self, other: "UnitShape", clockwise: float = 0) -> bool:
        turned = affinity.rotate(self.shape, clockwise, origin=_ORIGIN)
        if not np.allclose(turned.bounds, other.shape.bounds, atol=2 * _MISFIT):
            return False
        if self.curves:
            pairs = (turned, other.shape), (other.shape, turned)
            return all(one.buffer(_MISFIT / 2).covers(another) for one, another in pairs)
        return bool(valid(turned).symmetric_difference(other.shape).area <= _MISFIT)

    def turns_onto(self, other: "UnitShape") -> list[float]:
        """The turns, in degrees clockwise, at which their outlines agree best."""
        return turns_onto(self._harmonics, other._harmonics)

    @cached_property
    def invariants(self) -> tuple[float, float]:
        return self.shape.convex_hull.length, width_of(self.shape)

    @cached_property
    def _harmonics(self) -> Line:
        return harmonics_of(lines_of(self.shape if self.curves else self.shape.boundary))


_unit_shape = lru_cache(maxsize=512)(UnitShape)


def to_lay(first: Figure, second: Figure, flipped: bool) -> tuple[UnitShape, UnitShape] | None:
    """The first shape, `flipped` or not, and the second. None where no turn could make them fit."""
    one, other = _unit_shape(first), _unit_shape(second)
    is_alike = bool(one.curves) == bool(other.curves)
    if is_alike and np.allclose(one.invariants, other.invariants, rtol=0.12):
        return _unit_shape(reflected(first)) if flipped else one, other
    return None


class Misfit(NamedTuple):
    """Squared distances, in units of the objects' own size."""

    shape: float
    """What is left when one is moved, turned and scaled to lie nearest the other."""
    orientation: float
    """What more is left when it may not be turned."""
    size: float
    colour: float


def misfit(first: Entity, second: Entity, tolerances: Tolerances) -> Misfit:
    """Their lines are paired from the longest down, and a line that one lacks is passed over."""
    both = first, second
    lines = (sorted(chains_of(e.figure, tolerances), key=_length, reverse=True) for e in both)
    fits = [_procrustes(one, other) for one, other in zip(*lines, strict=False)]
    turned, upright = (sum(each) / len(fits) for each in zip(*fits, strict=True))
    paints = ([*e.fill, *(level / 255 for level in rgb(ink_of(e.figure)))] for e in both)
    colour = sum((one - other) ** 2 for one, other in zip(*paints, strict=True)) / 3
    return Misfit(turned, upright - turned, log(first.size / second.size) ** 2, colour)


def _length(chain: Chain) -> float:
    return sum(edge.length for edge in chain.edges)


def _procrustes(one: Chain, other: Chain) -> tuple[float, float]:
    """The least squared distance between corresponding points, with a turn and without."""
    per_edge = 0
    if len(one.edges) == len(other.edges) > 1 and one.closed == other.closed:
        is_polygon = all(edge.is_straight for edge in one.edges + other.edges)
        per_edge = 1 if is_polygon else _ALONG_A_CURVE
    a, b = _landmarks(one, per_edge), _landmarks(other, per_edge)
    agreement = alignments(a, b, one.closed and other.closed)
    return max(0, 2 - 2 * np.abs(agreement).max()), max(0, 2 - 2 * agreement.real.max())


@lru_cache(maxsize=256)
def _landmarks(chain: Chain, per_edge: int) -> Line:
    """So many points to an edge or, for 0, evenly along the whole; about their middle."""
    if per_edge:
        shares = np.arange(per_edge) / per_edge
        last = [] if chain.closed else [chain.edges[-1].points[-1:]]
        points = np.concatenate([*(edge.at(shares) for edge in chain.edges), *last])
    else:
        shares = np.linspace(0, 1, _ALONG_A_LINE, endpoint=not chain.closed)
        points = points_along([edge.points for edge in chain.edges], shares)
    return np.asarray(points - points.mean())
