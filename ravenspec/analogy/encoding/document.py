"""The `scene` document: figures on a card, with names for the facts to use."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import ConfigDict, Discriminator, Field, Tag

from ravenspec.analogy.encoding.filters import Filters
from ravenspec.files.models import Document
from ravenspec.files.source import plain_key
from ravenspec.pictures.entries import FigureEntry
from ravenspec.pictures.scene_objects import MAX_ATTRIBUTES, ObjectEntry, Polygon, Symbol

MAX_OBJECTS = 40

# An entry with none of these is an object of version 1.
_OF_A_FIGURE = ("shape", "path", "ends", "at")


class NamedFigure(FigureEntry):
    """A figure, as in a cell of an item, and what the facts say that it is."""

    model_config = ConfigDict(
        json_schema_extra={"anyOf": [{"required": [k]} for k in _OF_A_FIGURE]}
    )

    name: Symbol | None = None
    """Its name in facts. The default is its kind and a number, counting from the top left."""
    kind: Symbol | None = None
    """The collection that it belongs to. It and `shape` are each the default of the other."""
    attributes: list[Symbol] = Field(default_factory=list, max_length=MAX_ATTRIBUTES)  # type: ignore[assignment]
    """Further collections that it belongs to."""


def _version(raw: Any) -> str:
    keys = map(plain_key, raw if isinstance(raw, dict) else ())
    return "object" if set(_OF_A_FIGURE).isdisjoint(keys) else "figure"


SceneEntry = Annotated[
    Annotated[NamedFigure, Tag("figure")] | Annotated[ObjectEntry, Tag("object")],
    Discriminator(_version),
]
Objects = Annotated[list[SceneEntry], Field(min_length=1, max_length=MAX_OBJECTS)]


class Sketchbook(Document):
    """What every document that holds scenes may declare for them."""

    description: str | None = None
    """What it shows."""
    outlines: dict[Symbol, Polygon] = Field(default_factory=dict)
    """In version 1, outlines of its own: [x, y] corners at any scale, with y pointing up."""
    filters: Filters = Field(default_factory=Filters)
    """Changes to the filters that drop derived facts."""


class SceneDocument(Sketchbook):
    """Figures on a square card, from which both a picture and facts are derived."""

    examples: ClassVar[list[dict[str, Any]]] = [
        {
            "format": "scene/2",
            "description": "An elephant above another.",
            "objects": [
                {"shape": "elephant", "size": 0.35, "at": [0.5, 0.28]},
                {"shape": "elephant", "size": 0.35, "at": [0.5, 0.72]},
            ],
        }
    ]

    format: Literal["scene/1", "scene/2"]
    """The kind of document, and the version of its format."""
    objects: Objects
    """What is on the card."""
