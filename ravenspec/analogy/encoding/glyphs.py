"""An object of a scene, as it lies on its card."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import shapely
from shapely import LineString, MultiPolygon, Polygon, affinity

# About the width of the drawn line: edges that look as if they touch, do.
TOUCHING = 0.005


@dataclass(frozen=True, slots=True)
class Glyph:
    """One object on a card whose longer side is 1, with y pointing up."""

    name: str
    kind: str
    attributes: tuple[str, ...]
    region: Polygon | MultiPolygon
    """What it covers. An open curve covers a narrow band."""
    size: float
    shade: float
    outline: str
    number: int
    """Its place in the file, from 1."""
    curves: tuple[LineString, ...] = ()
    """All its lines, where they are not just the boundary of its region."""
    colour: str = ""
    """Its fill as `#rrggbb`, where that is not the grey of `shade`."""
    ink: str = "#000000"

    @property
    def lines(self) -> Sequence[LineString]:
        return self.curves or list(shapely.get_rings(shapely.get_parts(self.region)))

    @property
    def holes(self) -> list[Polygon]:
        parts = () if self.curves else shapely.get_parts(self.region)
        return [Polygon(ring) for part in parts for ring in part.interiors]

    def transformed(self, linear: complex, mirrored: bool = False, about: complex = 0) -> "Glyph":
        """Multiplied by a complex number; if `mirrored`, after left and right change places."""
        across, x, y = -1 if mirrored else 1, about.real, about.imag
        a, b, d, e = linear.real * across, -linear.imag, linear.imag * across, linear.real
        matrix = a, b, d, e, x - a * x - b * y, y - d * x - e * y
        region, *curves = (
            affinity.affine_transform(g, matrix) for g in (self.region, *self.curves)
        )
        return replace(self, region=region, curves=tuple(curves), size=self.size * abs(linear))


@dataclass(frozen=True, slots=True)
class Group:
    """Objects that belong together."""

    name: str
    kind: str
    members: tuple[str, ...]
    """The names of its objects, at any depth."""


def width_of(geometry: shapely.Geometry) -> float:
    """The diameter of the smallest circle around it, which no turn changes."""
    return float(2 * shapely.minimum_bounding_radius(geometry))


def reading_order(x: float, y: float) -> float:
    """From top to bottom, then from left to right. The slant keeps rounding from deciding ties."""
    return 0.0137 * x - y


def place_of(geometry: shapely.Geometry) -> float:
    """The reading order of its middle. Of things about one centre, the larger comes first."""
    return reading_order(*geometry.centroid.coords[0]) - width_of(geometry) / 301
