"""How an author writes a figure."""

from typing import Annotated, Any, Literal, Self

from PIL import ImageColor
from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, Tag, model_validator

from ravenspec.files.models import ANY_CASE, Model, problem
from ravenspec.findings import RavenspecError, did_you_mean
from ravenspec.pictures.figures import MAX_GRID
from ravenspec.pictures.paints import COLOURS, SHADINGS, LineStyle, Texture
from ravenspec.pictures.shapes import fitted, shape_names

MAX_PLACES = 64
LAYOUTS = ("grid", "ring", "row", "column", "places")


def _name_or_number(value: Any) -> str:
    return "name" if isinstance(value, str) else "number"


def _american(value: Any) -> Any:
    return "grey" if value == "gray" else value


def _as_text(value: Any) -> Any:
    return str(value) if type(value) is int else value


def _colour(name: str) -> str:
    name = _american(name.strip().casefold())
    try:
        return COLOURS.get(name) or "#" + bytes(ImageColor.getrgb(name)[:3]).hex()
    except ValueError as error:
        fix = did_you_mean(name, COLOURS) or f'write "#rrggbb" or one of {", ".join(COLOURS)}'
        raise problem(f"`{name[:60]}` is not a colour", fix=fix) from error


def _path(data: str) -> str:
    try:
        fitted(data)
    except RavenspecError as error:
        found = error.findings[0]
        raise problem(found.message, fix=found.fix) from error
    return data


def _offer_shapes(schema: dict[str, Any]) -> None:
    schema["examples"] = [*shape_names(), "dot"]


Size = Annotated[
    Annotated[Literal["large", "medium", "small", "tiny", "minute"], ANY_CASE, Tag("name")]
    | Annotated[float, Field(ge=0.001, le=2), Tag("number")],
    Discriminator(_name_or_number),
]
Shading = Annotated[
    Annotated[
        Literal["white", "pale", "light", "grey", "dark", "black"],
        BeforeValidator(_american),
        ANY_CASE,
        Tag("name"),
    ]
    | Annotated[float, Field(ge=0, le=len(SHADINGS) - 1), Tag("number")],
    Discriminator(_name_or_number),
]
Spot = Literal[
    "top-left",
    "top",
    "top-right",
    "left",
    "centre",
    "right",
    "bottom-left",
    "bottom",
    "bottom-right",
]
Coordinates = Annotated[
    list[Annotated[float, Field(ge=-2, le=2)]], Field(min_length=2, max_length=2)
]
Where = Annotated[
    Annotated[Spot, ANY_CASE, Tag("name")] | Annotated[Coordinates, Tag("number")],
    Discriminator(_name_or_number),
]
Count = Annotated[int, Field(ge=1, le=MAX_PLACES)]
Colour = Annotated[str, AfterValidator(_colour)]
PathData = Annotated[str, AfterValidator(_path)]
OwnName = Annotated[str, Field(min_length=1, max_length=60)]
ShapeName = Annotated[
    OwnName,
    BeforeValidator(_as_text, json_schema_input_type=OwnName | int),
]


class FigureEntry(Model):
    """A figure. What it leaves out comes from its component, and then from `defaults`."""

    shape: ShapeName | None = Field(default=None, json_schema_extra=_offer_shapes)
    """A shape of the catalogue, a digit, a letter, `dot`, or a name under the item's `shapes`."""
    path: PathData | None = None
    """An outline of your own, as SVG path data at any scale."""
    ends: Annotated[list[Coordinates], Field(min_length=2, max_length=2)] | None = None
    """In place of a shape: a straight line between two points of the cell."""
    size: Size | None = None
    """Its longer side as a share of the cell, or of its place in a layout. `large`, the default,
    is 0.75, and each further name is 0.66 of the one before."""
    aspect: Annotated[float, Field(ge=0.1, le=10)] | None = None
    """How far it is squeezed, as width over height. The default is 0.667 for the six Sandia shapes,
    and 1 for all others."""
    orientation: Annotated[float, Field(ge=-360, le=360)] | None = None
    """Degrees clockwise; 0 by default."""
    mirrored: bool | None = None
    """Whether its left and right change places, before it is turned."""
    shading: Shading | None = None
    """A grey fill, from `white` (0) to `black` (5)."""
    colour: Colour | None = None
    """A coloured fill, as a name or as "#rrggbb". A shape of lines alone is drawn in it."""
    texture: Annotated[Texture, ANY_CASE] | None = None
    """Lines or dots over the fill."""
    opaque: bool | None = None
    """Whether its fill hides what is under it, rather than darkening it. In version 2 it does so
    by default where a shading, colour or texture is given."""
    layer: Annotated[int, Field(ge=-1000, le=1000)] | None = None
    """Higher layers lie on top; 0 by default. Within a layer, smaller figures lie on larger."""
    line: Annotated[LineStyle, ANY_CASE] | None = None
    """How its outline is drawn; `solid` by default."""
    ink: Colour | None = None
    """The colour of its outline and texture; black by default."""
    stroke: Annotated[float, Field(ge=0, le=0.5)] | None = None
    """The width of its outline as a share of the cell; 0.02 by default."""
    at: Where | None = None
    """Where its middle is: a name, or shares of the cell from the left and from the top."""
    number: Annotated[int, Field(ge=0, le=MAX_PLACES)] | None = None
    """How many copies fill its layout, from the first place on; 1 by default."""
    positions: Annotated[list[Count], Field(max_length=MAX_PLACES)] | None = None
    """In place of `number`: the places that hold a copy, from 1."""
    grid: Annotated[int, Field(ge=1, le=MAX_GRID)] | None = None
    """A square layout of this side, numbered by rows. Where the matrix has copies, the default
    is the smallest that holds them all."""
    ring: Count | None = None
    """A layout of so many places in a circle, numbered clockwise from the top."""
    radius: Annotated[float, Field(ge=0.01, le=0.49)] | None = None
    """The radius of its ring; 0.32 by default."""
    row: Count | None = None
    """A layout of so many places from left to right."""
    column: Count | None = None
    """A layout of so many places from top to bottom."""
    places: Annotated[list[Coordinates], Field(min_length=1, max_length=MAX_PLACES)] | None = None
    """A layout of your own: how far each place is to the right of `at`, and below it."""
    room: Annotated[float, Field(ge=0.001, le=2)] | None = None
    """The side of each place, of which `size` is a share. By default, copies in a ring, row or
    column just clear each other at a size of 1."""
    component: OwnName | None = None
    """The part of the picture that it belongs to."""
    attributes: dict[str, str | float | bool] = {}
    """Values of the attributes that the item's catalogue adds."""

    @model_validator(mode="after")
    def _keys_agree(self) -> Self:
        if self.positions and len(set(self.positions)) < len(self.positions):
            raise problem("a position is listed twice", "positions")
        if self.positions is not None and self.number not in (None, len(self.positions)):
            raise problem(f"{len(self.positions)} positions are listed", "number")
        for group in (LAYOUTS, *(("ends", key) for key in ("shape", "path", "at", "size"))):
            given = [key for key in group if getattr(self, key) is not None]
            if len(given) > 1:
                raise problem(f"give `{given[0]}` or `{given[1]}`, not both", given[1])
        if self.ends and self.ends[0] == self.ends[1]:
            raise problem("the two ends are the same point", "ends")
        for key in ("colour", "ink"):
            if key in self.model_fields_set and getattr(self, key) is None:
                fix = 'a # starts a comment, so put the colour in quotes, as in "#ff0000"'
                raise problem(f"`{key}` is empty", fix=fix)
        return self
