"""Declared figures, and what of them can be seen."""

import math
from dataclasses import dataclass, fields, replace
from typing import Literal, get_args

Shape = Literal["ellipse", "rectangle", "triangle", "trapezoid", "tee", "kite"]
SHAPES: tuple[Shape, ...] = get_args(Shape)

SIZE_STEP = 0.66
SIZES = {
    name: round(0.75 * SIZE_STEP**step, 4)
    for step, name in enumerate(("large", "medium", "small", "tiny", "minute"))
}

# A shading is a place on this scale of greys; the first five are the Sandia progression.
GREYS = {"white": 255, "pale": 229, "light": 178, "grey": 118, "dark": 64, "black": 0}
SHADINGS = {name: level for level, name in enumerate(GREYS)}

DEFAULT_ASPECT = 0.667
MAX_GRID = 3

Point = tuple[float, float]


@dataclass(frozen=True, slots=True, order=True)
class Figure:
    """One shape, in one or more copies."""

    shape: str
    """A name in the catalogue of shapes, or the author's name for `path`."""
    size: float = SIZES["large"]
    """Its longer side, as a share of the cell, before a grid shrinks it."""
    shading: float = 0
    orientation: float = 0
    """Degrees clockwise."""
    aspect: float = DEFAULT_ASPECT
    """Width over height, before turning."""
    grid: int = 1
    slots: tuple[int, ...] = (0,)
    """The places that hold a copy, from 0: among `places`, or by rows in a `grid` x `grid`."""
    places: tuple[Point, ...] = ()
    """A layout that is not a grid, such as a ring: each place's offset from `position`."""
    position: Point = (0.5, 0.5)
    """The middle of its layout, as shares of the cell from the left and from the top."""
    path: str = ""
    """SVG path data at any scale, for a shape that the catalogue lacks."""
    mirrored: bool = False
    """Whether its left and right change places, before turning."""
    colour: str = ""
    """A fill as `#rrggbb`, in place of the grey of `shading`."""
    texture: str = "plain"
    opaque: bool = False
    """Whether its fill hides what lies under it, rather than darkening it."""
    layer: int = 0
    """Higher layers are drawn later. Within a layer, the larger figure comes first."""
    line: str = "solid"
    ink: str = "#000000"
    stroke: float = 0.02
    """The width of its line, as a share of the cell."""
    component: str = ""
    """The name of the part of the picture that it belongs to, where the author gives one."""

    @property
    def number(self) -> int:
        return len(self.slots)

    @property
    def drawn_size(self) -> float:
        return self.size if self.grid == 1 else self.size * 0.75 / self.grid

    @property
    def period(self) -> int:
        """The smallest turn that leaves it looking the same; 0 where every turn does."""
        if self.shape not in ("ellipse", "rectangle"):
            return 360
        if not math.isclose(self.aspect, 1, rel_tol=0.01):
            return 180
        return 0 if self.shape == "ellipse" else 90

    def identity(self) -> tuple[object, ...]:
        """Every field, in a form to hash. One at its default is left out, so that a field added
        later changes no recorded hash."""
        numbers = (self.size, self.shading, self.orientation, self.aspect)
        further = (
            (field.name, value)
            for field in fields(self)[7:]
            if (value := getattr(self, field.name)) != field.default
        )
        return (self.shape, *map(float, numbers), self.grid, self.slots, *further)

    def as_seen(self) -> "Figure":
        """The one declaration shared by all those that draw the same figure."""
        aspect, turn = self.aspect, self.orientation
        if self.period == 180 and aspect > 1:
            aspect, turn = 1 / aspect, turn + 90
        return replace(
            self,
            size=round(self.size, 3),
            aspect=round(aspect, 2),
            orientation=round(turn, 1) % self.period if self.period else 0,
        )


Picture = tuple[Figure, ...]
"""A matrix cell or a scene's card."""


def as_seen(cell: Picture) -> frozenset[Figure]:
    return frozenset(figure.as_seen() for figure in cell)


def first_slots(number: int) -> tuple[int, ...]:
    return tuple(range(number))


def grid_for(number: int) -> int:
    """The side of the smallest square grid that holds `number` copies."""
    return math.isqrt(number - 1) + 1
