"""The `scene` document: objects on a card."""

from typing import Annotated, Any, ClassVar, Literal
from unicodedata import normalize

from pydantic import AfterValidator, Discriminator, Field, Tag

from ravenspec.analogy.encoding.filters import Filters
from ravenspec.files.models import ANY_CASE, Document, Model, problem

MAX_OBJECTS = 40
MAX_CORNERS = 200
MAX_ATTRIBUTES = 50


def _one_word(text: str) -> str:
    text = normalize("NFC", text)
    if not text[:1].isalpha() or not text.replace("-", "").replace("_", "").isalnum():
        message = f"`{text}` must start with a letter, and hold only letters, digits, `-` and `_`"
        raise problem(message)
    return text


Symbol = Annotated[str, Field(min_length=1, max_length=80), AfterValidator(_one_word)]
"""A name that can stand in a fact."""

_Coordinate = Annotated[float, Field(ge=-1e6, le=1e6)]
_Corner = Annotated[list[_Coordinate], Field(min_length=2, max_length=2)]
Polygon = Annotated[list[_Corner], Field(min_length=3, max_length=MAX_CORNERS)]
_Outline = Annotated[
    Annotated[Symbol, Tag("name")] | Annotated[Polygon, Tag("corners")],
    Discriminator(lambda raw: "corners" if isinstance(raw, list) else "name"),
]


class ObjectEntry(Model):
    """One object."""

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


Objects = Annotated[list[ObjectEntry], Field(min_length=1, max_length=MAX_OBJECTS)]


class Sketchbook(Document):
    """What every document that holds scenes may declare for them."""

    description: str | None = None
    """What it shows."""
    outlines: dict[Symbol, Polygon] = Field(default_factory=dict)
    """Outlines of its own, by name: [x, y] corners at any scale, with y pointing up."""
    filters: Filters = Field(default_factory=Filters)
    """Changes to the filters that drop derived facts."""


class SceneDocument(Sketchbook):
    """Objects on a square card, from which both a picture and facts are derived."""

    examples: ClassVar[list[dict[str, Any]]] = [
        {
            "format": "scene/1",
            "description": "An elephant above another.",
            "objects": [
                {"kind": "Elephant", "position": [0.5, 0.72]},
                {"kind": "Elephant", "position": [0.5, 0.28]},
            ],
        }
    ]

    format: Literal["scene/1"]
    """The kind of document, and the version of its format."""
    objects: Objects
    """What is on the card."""
