"""Which objects have the same shape, and by what transformation.

Only the regions are compared, so a symmetric outline that is flipped has not changed its shape.
"""

from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import combinations

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import Polygon, affinity

from ravenspec.encoding.predicates import ROTATED
from ravenspec.encoding.scene import Glyph
from ravenspec.logic.terms import Expression

# The share of a shape's area that may differ between two that pass for the same.
_MISFIT = 0.03
_SAMPLES = 2048
_LEAST_CORRELATION = 0.995
# A turn of so few degrees has the facts of no turn too, so that one degree never loses them all.
_NEARLY = 5
_ORIGIN = (0, 0)


class _Form:
    """A region without its position and size."""

    def __init__(self, region: Polygon) -> None:
        centred = affinity.translate(region, -region.centroid.x, -region.centroid.y)
        factor = region.area**-0.5
        scaled = affinity.scale(centred, factor, factor, origin=_ORIGIN)
        self.region = shapely.geometry.polygon.orient(scaled)

    @cached_property
    def over_x_axis(self) -> "_Form":
        return _Form(affinity.scale(self.region, 1, -1))

    @cached_property
    def over_y_axis(self) -> "_Form":
        return _Form(affinity.scale(self.region, -1, 1))

    @cached_property
    def spectrum(self) -> NDArray[np.complex128]:
        """The Fourier descriptor of its boundary, of unit length."""
        corners = shapely.get_coordinates(self.region) @ [1, 1j]
        along = np.cumsum([0, *np.abs(np.diff(corners))])
        boundary = np.interp(np.linspace(0, along[-1], _SAMPLES, endpoint=False), along, corners)
        spectrum = np.fft.fft(boundary)
        return np.asarray(spectrum / np.linalg.norm(spectrum))

    def fits(self, other: "_Form", clockwise: float = 0) -> bool:
        turned = affinity.rotate(self.region, -clockwise, origin=_ORIGIN)
        if not np.allclose(turned.bounds, other.region.bounds, atol=2 * _MISFIT):
            return False
        return bool(turned.symmetric_difference(other.region).area <= _MISFIT)

    def turn_onto(self, other: "_Form") -> int | None:
        """The smallest turn, in degrees clockwise, that lays it on the other."""
        # For each starting point on the boundary: how well the two agree, and at what angle.
        agreement = np.fft.fft(self.spectrum * other.spectrum.conj())
        strength = np.abs(agreement)
        peaks = (strength >= np.roll(strength, 1)) & (strength >= np.roll(strength, -1))
        turns = np.angle(agreement[peaks & (strength >= _LEAST_CORRELATION)], deg=True)
        # A turn as long one way as the other is read clockwise.
        nearest = sorted(turns.tolist(), key=lambda turn: (abs(round(turn)), -turn))[:4]
        return next((round(turn) for turn in nearest if self.fits(other, turn)), None)


def shape_facts(glyphs: Sequence[Glyph]) -> Iterator[Expression]:
    """For each pair of one shape, the simplest transformation between them."""
    forms = [(glyph.name, _Form(glyph.region)) for glyph in glyphs]
    for (a, first), (b, second) in combinations(forms, 2):
        if first.fits(second):
            yield "sameShapes", a, b
        elif first.over_y_axis.fits(second):
            yield "reflectedOnYAxis", a, b
        elif first.over_x_axis.fits(second):
            yield "reflectedOnXAxis", a, b
        elif (turn := first.turn_onto(second)) is not None:
            if abs(turn) <= _NEARLY:
                yield "sameShapes", a, b
            if turn:
                yield ROTATED, a, b
                name = f"{ROTATED}-{abs(turn)}"
                yield (name, b, a) if -180 < turn < 0 else (name, a, b)
        elif (turn := first.over_y_axis.turn_onto(second)) is not None:
            yield "reflectedShapes", a, b
            if abs(turn) <= _NEARLY or abs(turn) >= 180 - _NEARLY:
                yield "reflectedOnYAxis" if abs(turn) <= _NEARLY else "reflectedOnXAxis", a, b
