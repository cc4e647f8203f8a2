"""Laying one shape on another: the quantitative half of shape comparison.

Only what is seen is compared, so a symmetric outline that is flipped has not changed its shape.
"""

from functools import cached_property, lru_cache

import numpy as np
import shapely
from numpy.typing import NDArray
from shapely import affinity

from ravenspec.analogy.encoding.glyphs import Glyph, width_of

# The share of a shape's area that may differ between two that pass for the same. For curves, the
# share of their width by which they may lie apart.
_MISFIT = 0.03
_SAMPLES = 2048
_LEAST_CORRELATION = 0.995
_ORIGIN = (0, 0)


class Form:
    """An object's shape, without its position and size."""

    def __init__(self, glyph: Glyph) -> None:
        self.glyph = glyph
        shape = shapely.MultiLineString(glyph.curves) if glyph.curves else glyph.region
        factor = 1 / width_of(shape) if glyph.curves else shape.area**-0.5
        self.middle = complex(*shape.centroid.coords[0])
        centred = affinity.translate(shape, -self.middle.real, -self.middle.imag)
        self.shape = affinity.scale(centred, factor, factor, origin=_ORIGIN)

    @cached_property
    def mirrored(self) -> "Form":
        """With its left and right changing places."""
        return Form(self.glyph.transformed(1, mirrored=True))

    def may_fit(self, other: "Form") -> bool:
        """A quick test, by measures that no turn or reflection changes."""
        if bool(self.glyph.curves) != bool(other.glyph.curves):
            return False
        return bool(np.allclose(self._measures, other._measures, rtol=0.12))

    def fits(self, other: "Form", clockwise: float = 0) -> bool:
        turned = affinity.rotate(self.shape, -clockwise, origin=_ORIGIN)
        if not np.allclose(turned.bounds, other.shape.bounds, atol=2 * _MISFIT):
            return False
        if self.glyph.curves:
            pairs = (turned, other.shape), (other.shape, turned)
            return all(one.buffer(_MISFIT / 2).covers(another) for one, another in pairs)
        return bool(turned.symmetric_difference(other.shape).area <= _MISFIT)

    def turns_onto(self, other: "Form") -> list[float]:
        """The turns, in degrees clockwise, at which their outlines agree best."""
        # For each starting point on the boundary: how well the two agree, and at what angle.
        agreement = np.fft.fft(self._spectrum * other._spectrum.conj())
        strength = np.abs(agreement)
        peaks = (strength >= np.roll(strength, 1)) & (strength >= np.roll(strength, -1))
        turns = np.angle(agreement[peaks & (strength >= _LEAST_CORRELATION)], deg=True)
        return list(turns.tolist())

    @cached_property
    def symmetries(self) -> list[float]:
        """The turns that leave its outline much as it is."""
        return [0, *(turn for turn in self.turns_onto(self) if round(turn))]

    @cached_property
    def _measures(self) -> tuple[float, float]:
        return self.shape.convex_hull.length, width_of(self.shape)

    @cached_property
    def _spectrum(self) -> NDArray[np.complex128]:
        """The Fourier descriptor of its outline, of unit length."""
        outline = self.shape.buffer(_MISFIT) if self.glyph.curves else self.shape
        outline = outline if outline.geom_type == "Polygon" else outline.convex_hull
        ring = shapely.geometry.polygon.orient(outline).exterior
        corners = shapely.get_coordinates(ring) @ [1, 1j]
        along = np.cumsum([0, *np.abs(np.diff(corners))])
        boundary = np.interp(np.linspace(0, along[-1], _SAMPLES, endpoint=False), along, corners)
        spectrum = np.fft.fft(boundary)
        return np.asarray(spectrum / np.linalg.norm(spectrum))


@lru_cache(maxsize=256)
def form_of(glyph: Glyph) -> Form:
    return Form(glyph)
