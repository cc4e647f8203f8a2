"""The migration of `scene/1` objects to figures. They had y pointing up, and keys of their own."""

from dataclasses import replace
from typing import Annotated, Any, Literal
from unicodedata import normalize

import numpy as np
import shapely
from pydantic import AfterValidator, Discriminator, Field, Tag

from ravenspec.files.gathering import each_loaded
from ravenspec.files.models import ANY_CASE, Document, Model, problem
from ravenspec.files.source import Source, Step
from ravenspec.findings import RavenspecError, did_you_mean
from ravenspec.findings.codes import scenes as codes
from ravenspec.pictures.figures import Figure, Picture, figure_at
from ravenspec.pictures.geometry import rotation
from ravenspec.pictures.paints import shading_at
from ravenspec.pictures.paths import Contour, format_path
from ravenspec.pictures.shapes import shape_names

MAX_CORNERS = 200
MAX_ATTRIBUTES = 50

# Of the square on its longer side. Anything thinner is a line to the eye.
_LEAST_AREA = 1e-3


def _one_word(text: str) -> str:
    text = normalize("NFC", text)
    if not text[:1].isalpha() or not text.replace("-", "").replace("_", "").isalnum():
        message = f"`{text}` must start with a letter, and hold only letters, digits, `-` and `_`"
        raise problem(message)
    return text


Symbol = Annotated[str, Field(min_length=1, max_length=80), AfterValidator(_one_word)]
"""A name that can stand in a fact."""
_At = tuple[Step, ...]
_Corner = Annotated[
    list[Annotated[float, Field(ge=-1e6, le=1e6)]], Field(min_length=2, max_length=2)
]
Polygon = Annotated[list[_Corner], Field(min_length=3, max_length=MAX_CORNERS)]
_Outline = Annotated[
    Annotated[Symbol, Tag("name")] | Annotated[Polygon, Tag("corners")],
    Discriminator(lambda raw: "corners" if isinstance(raw, list) else "name"),
]


class ObjectEntry(Model):
    """One object, as version 1 has it."""

    kind: Symbol
    """The collection that it belongs to, such as Elephant."""
    position: list[Annotated[float, Field(ge=0, le=1)]] = Field(min_length=2, max_length=2)
    """Its middle, as [x, y]: [0, 0] is the card's bottom left corner, and [1, 1] its top right."""
    outline: _Outline | None = None
    """The name of an outline, or a polygon's [x, y] corners at any scale, with y pointing up. The
    default is the outline named like the kind."""
    size: float = Field(default=0.35, ge=0.02, le=1)
    """Its longer side before turning, as a share of the card's."""
    reflection: Annotated[Literal["none", "left-right", "top-bottom"], ANY_CASE] = "none"
    """Which of its sides change places, before turning."""
    rotation: float = Field(default=0, ge=-360, le=360)
    """Degrees clockwise."""
    shade: float = Field(default=0.25, ge=0, le=1)
    """Its fill, from 0 for white to 1 for black."""
    attributes: list[Symbol] = Field(default_factory=list, max_length=MAX_ATTRIBUTES)
    """Further collections that it belongs to."""
    name: Symbol | None = None
    """Its name in facts. The default is its kind and a number, counting from the top left."""


class Outlined(Document):
    description: str | None = None
    """What it shows."""
    outlines: dict[Symbol, Polygon] = {}
    """In version 1, outlines of its own: [x, y] corners at any scale, with y pointing up."""
    filters: Any = {}
    """Changes to the filters that drop derived facts."""


def _around(radii: list[float]) -> Polygon:
    turns = np.linspace(0, 2 * np.pi, len(radii), endpoint=False)
    return list(np.column_stack([radii * np.sin(turns), radii * np.cos(turns)]))


# Its other outlines are those of the catalogue, at these aspects.
_ASPECTS = {"square": 1, "rectangle": 2, "triangle": 100 / 87}
_OUTLINES: dict[str, Polygon] = {
    "circle": _around([1] * 72),
    "star": _around([1, 0.4] * 5),
    "cross": [[int(x), int(y)] for x, y in zip("122332211001", "001122332211", strict=True)],
    "arrow": [[0, 2], [5, 2], [5, 0], [9, 3], [5, 6], [5, 4], [0, 4]],
}


def figures_of(objects: list[ObjectEntry], book: Outlined, source: Source, at: _At) -> Picture:
    """`objects` stand at `at` in `source`, the document that `book` was read from."""
    places = range(len(objects))
    return (*each_loaded(lambda n: _figure(objects[n], book.outlines, source, (*at, n)), places),)


def _figure(entry: ObjectEntry, outlines: dict[str, Polygon], source: Source, at: _At) -> Figure:
    at = (*at, "outline" if entry.outline else "kind")
    given = entry.outline or entry.kind
    name = given.casefold() if isinstance(given, str) else "polygon"
    own = next((each for each in outlines if each.casefold() == name), None)
    aspects = _ASPECTS | dict.fromkeys(shape_names(["animals"]), 1)
    if not isinstance(given, str):
        unit = _polygon(name, given, source, at)
    elif own:
        unit = _polygon(name, outlines[own], source, ("outlines", own))
    elif name in _OUTLINES:
        unit = _polygon(name, _OUTLINES[name], source, at)
    elif name in aspects:
        unit = Figure(name, aspect=aspects[name], position=(0, 0))
    else:
        known = sorted([*outlines, *_OUTLINES, *aspects])
        fix = did_you_mean(name, known) or f"give `outline` corners, or one of {', '.join(known)}"
        message = f"there is no outline named `{name}`"
        raise RavenspecError(source.finding(codes.UNKNOWN_OUTLINE, message, at, fix=fix))
    mirrored = entry.reflection != "none"
    turn = (entry.rotation + 180 * (entry.reflection == "top-bottom")) % 360
    # An object was placed by the middle of its bounds, where a star is placed by its centre.
    right, down = np.multiply(unit.position, (-1 if mirrored else 1, 1)) @ rotation(turn)
    x, y = entry.position[0] + entry.size * right, 1 - entry.position[1] + entry.size * down
    return replace(
        unit,
        size=entry.size,
        position=(round(float(x), 12), round(float(y), 12)),
        orientation=turn,
        mirrored=mirrored,
        shading=shading_at(255 * (1 - entry.shade)),
        opaque=True,
    )


def _polygon(name: str, corners: Polygon, source: Source, at: _At) -> Figure:
    """With the middle of its bounds at 0,0 and a longer side of 1."""
    points = np.array(corners, dtype=float) * (1, -1)
    low, high = points.min(axis=0), points.max(axis=0)
    points = (points - (low + high) / 2) / ((high - low).max() or 1)
    polygon = shapely.Polygon(points)
    if not polygon.is_valid or polygon.area < _LEAST_AREA:
        message = "the outline crosses itself, or encloses no area"
        fix = "list the corners in order around the shape"
        raise RavenspecError(source.finding(codes.BAD_OUTLINE, message, at, fix=fix))
    return figure_at(format_path([Contour(points, closed=True)], 10), name)
