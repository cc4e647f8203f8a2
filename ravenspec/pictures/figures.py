"""Declared figures, and what of them can be seen."""

import math
from dataclasses import dataclass, fields, replace
from functools import lru_cache
from typing import Any

from ravenspec.pictures.paints import BLACK, grey_of, is_grey, shading_of
from ravenspec.pictures.shapes import Shape, fitted, shape_of

SHAPES = ("ellipse", "rectangle", "triangle", "trapezoid", "tee", "kite")
"""The six of the Sandia tool. The catalogue has many more."""
EVEN_SHAPES = {"ellipse": "circle", "rectangle": "square"}
"""What these are called at an aspect of 1."""

SIZE_STEP = 0.66
SIZES = {
    name: round(0.75 * SIZE_STEP**step, 4)
    for step, name in enumerate(("large", "medium", "small", "tiny", "minute"))
}

DEFAULT_ASPECT = 0.667
DEFAULT_STROKE = 0.02
MAX_GRID = 6
RING_RADIUS = 0.32

Point = tuple[float, float]
MIDDLE: Point = (0.5, 0.5)


@dataclass(frozen=True, slots=True, order=True)
class Figure:
    """One shape, in one or more copies."""

    shape: str
    """A name in the catalogue of shapes, or the author's name for `path`."""
    size: float = SIZES["large"]
    """The longer side of its box, as a share of the cell, before a grid shrinks it."""
    shading: float = 0
    orientation: float = 0
    """Degrees clockwise."""
    aspect: float = 0
    """The width of its box over the height, before turning. Left out, it is 0.667 for the Sandia
    shapes, and 1, which keeps their proportions, for all others."""
    grid: int = 1
    slots: tuple[int, ...] = (0,)
    """The places that hold a copy, from 0: among `places`, or by rows in a `grid` x `grid`."""
    places: tuple[Point, ...] = ()
    """A layout that is not a grid, such as a ring: each place's offset from `position`."""
    position: Point = MIDDLE
    """The middle of its layout, as shares of the cell from the left and from the top."""
    path: str = ""
    """SVG path data at any scale, for a shape that the catalogue lacks."""
    mirrored: bool = False
    """Whether its left and right change places, before turning."""
    colour: str = ""
    """A fill as `#rrggbb`, in place of the grey of `shading`. A shape of lines alone takes it
    as its ink."""
    texture: str = "plain"
    """One of `TEXTURES`, drawn over the fill. It keeps its direction when the figure turns."""
    opaque: bool = False
    """Whether its fill hides what lies under it, rather than darkening it."""
    layer: int = 0
    """Higher layers are drawn later. Within a layer, the larger figure comes first."""
    line: str = "solid"
    """One of `LINES`."""
    ink: str = BLACK
    stroke: float = DEFAULT_STROKE
    """The width of its line, as a share of the cell."""
    component: str = ""
    """The name of the part of the picture that it belongs to, where the author gives one."""
    room: float = 1
    """The side of each place of its layout, as a share of the cell. `size` is a share of that."""

    def __post_init__(self) -> None:
        if not self.aspect:
            object.__setattr__(self, "aspect", usual_aspect(self.shape, self.path))

    def __hash__(self) -> int:
        # Figures key many caches, and these few fields tell nearly all of them apart.
        placed = self.slots, self.position
        return hash((self.shape, self.size, self.shading, self.orientation, self.colour, placed))

    @property
    def number(self) -> int:
        return len(self.slots)

    @property
    def drawn_size(self) -> float:
        return self.room * (self.size if self.grid == 1 else self.size * 0.75 / self.grid)

    @property
    def layout(self) -> tuple[Point, ...]:
        """Where in the cell each slot lies, whether or not it holds a copy."""
        return _layout(self.grid, self.places, self.position)

    @property
    def centres(self) -> tuple[Point, ...]:
        layout = self.layout
        return tuple(layout[slot] for slot in self.slots)

    @property
    def fill(self) -> str:
        """As `#rrggbb`, whether it was declared as a colour or as a shading."""
        return self.colour or grey_of(self.shading)

    @property
    def geometry(self) -> Shape:
        """Its shape at its aspect, before it is mirrored, turned or given a size."""
        return shape_of(self.shape, self.path, self.aspect)

    @property
    def period(self) -> float:
        """The smallest turn that leaves it looking the same; 0 where every turn does."""
        return self.geometry.symmetry.period

    @property
    def mirror_axes(self) -> float:
        """How many it has through its middle; a circle has infinitely many."""
        return len(self.geometry.symmetry.axes) if self.period else math.inf

    @property
    def corners(self) -> int:
        return shape_of(self.shape, self.path).corners

    def identity(self) -> tuple[object, ...]:
        """Every field, in a form to hash. One at its default is left out, so that a field added
        later changes no recorded hash."""
        numbers = (self.size, self.shading, self.orientation, self.aspect)
        further = (
            (field.name, _in_floats(value))
            for field in fields(self)[7:]
            if (value := getattr(self, field.name)) != field.default
        )
        return (self.shape, *map(float, numbers), self.grid, self.slots, *further)

    def as_seen(self) -> "Figure":
        """The one declaration shared by all those that draw this shape in the same way.

        It has its drawn size and no grid: one copy has a `position`, and several have `places`.
        An ellipse of aspect 1 is a circle. Only `component` is kept though it cannot be seen.
        """
        return _as_seen(self)


Picture = tuple[Figure, ...]
"""A cell of an item, a scene's card or a drawing."""


def as_seen(cell: Picture) -> frozenset[Figure]:
    return frozenset(figure.as_seen() for figure in cell)


def first_slots(number: int) -> tuple[int, ...]:
    return tuple(range(number))


def grid_for(number: int) -> int:
    """The side of the smallest square grid that holds `number` copies."""
    return math.isqrt(number - 1) + 1


def usual_aspect(shape: str, path: str = "") -> float:
    return DEFAULT_ASPECT if shape in SHAPES and not path else 1


def ring(count: int, radius: float = RING_RADIUS) -> tuple[Point, ...]:
    """The `places` of a ring, clockwise from the top."""
    turns = (math.tau * index / count for index in range(count))
    return tuple(rounded((radius * math.sin(turn), -radius * math.cos(turn)), 6) for turn in turns)


def rounded(point: Point, digits: int) -> Point:
    # Rounding twice keeps the noise of arithmetic from deciding a tie.
    return round(round(point[0], 9), digits) + 0.0, round(round(point[1], 9), digits) + 0.0


def copies(figure: Figure) -> Picture:
    """One figure for each copy, with its own position and drawn size, and no layout."""
    size = figure.drawn_size
    return tuple(
        replace(figure, size=size, room=1, grid=1, slots=(0,), places=(), position=centre)
        for centre in figure.centres
    )


def figure_at(path: str, name: str = "outline") -> Figure:
    """The figure that lies just where a path does whose numbers are shares of the cell."""
    _, (x, y), side = fitted(path)
    return Figure(name, size=side, position=(float(x), float(y)), path=path)


def _in_floats(value: object) -> object:
    if isinstance(value, tuple):
        return tuple(map(_in_floats, value))
    return float(value) + 0.0 if isinstance(value, int | float) else value


@lru_cache(maxsize=1024)
def _layout(grid: int, places: tuple[Point, ...], position: Point) -> tuple[Point, ...]:
    if places:
        return tuple((position[0] + x, position[1] + y) for x, y in places)
    gap, right, down = 1 / (grid + 1), position[0] - 0.5, position[1] - 0.5
    lines = range(1, grid + 1)
    return tuple((column * gap + right, row * gap + down) for row in lines for column in lines)


@lru_cache(maxsize=4096)
def _as_seen(figure: Figure) -> Figure:
    return Figure(
        size=round(round(figure.drawn_size, 9), 3),
        path=figure.path,
        layer=figure.layer,
        component=figure.component,
        **_pose_seen(figure.shape, figure.path, figure.aspect, figure.orientation, figure.mirrored),
        **_paint_seen(figure),
        **_places_seen(figure.centres),
    )


@lru_cache(maxsize=4096)
def _pose_seen(shape: str, path: str, aspect: float, turn: float, mirrored: bool) -> dict[str, Any]:
    period, axes = shape_of(shape, path, aspect).symmetry
    unsqueezed = shape_of(shape, path).symmetry.period
    if mirrored and axes:
        turn -= 2 * axes[0]
    if aspect > 1 and (not unsqueezed or 90 % unsqueezed == 0):
        aspect, turn = 1 / aspect, turn + 90
    aspect = round(aspect, 2)
    for oblong, even in EVEN_SHAPES.items():
        if shape in (oblong, even) and not path:
            shape = even if aspect == 1 else oblong
    turn = round(turn % period, 1) if period else 0
    return {
        "shape": shape,
        "aspect": aspect,
        "orientation": 0 if turn > period - 0.05 else turn,
        "mirrored": mirrored and not axes,
    }


def _paint_seen(figure: Figure) -> dict[str, Any]:
    lined = figure.line != "none" and figure.stroke
    seen = {"line": figure.line, "stroke": figure.stroke} if lined else {"line": "none"}
    if figure.geometry.is_open:
        ink = figure.colour or figure.ink
        return seen if ink == BLACK else {**seen, "colour": ink, "opaque": figure.opaque}
    fill = figure.fill
    return {
        **seen,
        **({"shading": shading_of(fill)} if is_grey(fill) else {"colour": fill}),
        "ink": figure.ink if lined or figure.texture != "plain" else BLACK,
        "texture": figure.texture,
        "opaque": figure.opaque,
    }


@lru_cache(maxsize=1024)
def _places_seen(centres: tuple[Point, ...]) -> dict[str, Any]:
    seen = sorted(rounded(centre, 3) for centre in centres)
    if len(seen) == 1:
        return {"position": seen[0]}
    places = tuple(rounded((x - 0.5, y - 0.5), 3) for x, y in seen)
    return {"slots": first_slots(len(seen)), "places": places}
