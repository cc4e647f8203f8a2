"""The things that facts are about: figures with names, and groups of them."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

import numpy as np
import shapely
from shapely import LineString, MultiPolygon, Polygon

from ravenspec.pictures.figures import Figure
from ravenspec.pictures.geometry import width_of
from ravenspec.pictures.outlines import footprint
from ravenspec.pictures.paints import level_of, rgb
from ravenspec.pictures.svg_figures import DRAWN

GROUP = "group"


@dataclass(frozen=True)
class Entity:
    """One copy of a figure. All that is measured of it is derived from that."""

    figure: Figure
    name: str = ""
    kind: str = ""
    attributes: tuple[str, ...] = ()
    number: int = 1
    """Its place in the file, from 1."""

    @cached_property
    def region(self) -> Polygon | MultiPolygon:
        return footprint(self.figure).region

    @cached_property
    def curves(self) -> tuple[LineString, ...]:
        return footprint(self.figure).curves

    @property
    def lines(self) -> Sequence[LineString]:
        return self.curves or list(shapely.get_rings(shapely.get_parts(self.region)))

    @property
    def holes(self) -> list[Polygon]:
        parts = () if self.curves else shapely.get_parts(self.region)
        return [Polygon(ring) for part in parts for ring in part.interiors]

    @cached_property
    def size(self) -> float:
        """As declared. What was drawn has no upright box, so its size is its diameter."""
        if self.figure.shape in (DRAWN, GROUP):
            return width_of(shapely.MultiLineString(list(self.lines)))
        return self.figure.drawn_size

    @cached_property
    def fill(self) -> tuple[float, ...]:
        """Its red, green and blue, from 0 to 1."""
        figure = self.figure
        if figure.geometry.is_open:
            return 1, 1, 1
        levels = rgb(figure.colour) if figure.colour else [level_of(figure.shading)] * 3
        return tuple(level / 255 for level in levels)

    @cached_property
    def darkness(self) -> float:
        return 1 - float(np.dot(self.fill, (0.299, 0.587, 0.114)))


@dataclass(frozen=True, slots=True)
class Group:
    """Objects that belong together."""

    name: str
    kind: str
    members: tuple[str, ...]
    """The names of its objects, at any depth."""
