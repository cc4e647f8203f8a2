"""Declared figures, and what of them can be seen."""

import math
from dataclasses import dataclass, replace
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


@dataclass(frozen=True, slots=True, order=True)
class Figure:
    """One shape, in one or more copies."""

    shape: Shape
    size: float = SIZES["large"]
    """Its longer side, as a share of the cell, before a grid shrinks it."""
    shading: float = 0
    orientation: float = 0
    """Degrees clockwise."""
    aspect: float = DEFAULT_ASPECT
    """Width over height, before turning."""
    grid: int = 1
    slots: tuple[int, ...] = (0,)
    """The places of its copies in a `grid` x `grid` layout, by rows from 0."""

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


def as_seen(cell: Picture) -> frozenset[Figure]:
    return frozenset(figure.as_seen() for figure in cell)


def first_slots(number: int) -> tuple[int, ...]:
    return tuple(range(number))


def grid_for(number: int) -> int:
    """The side of the smallest square grid that holds `number` copies."""
    return math.isqrt(number - 1) + 1
