"""The `scene` document: figures on a card, with names for the facts to use."""

from collections.abc import Sequence
from typing import Annotated, Any, ClassVar, Literal

from pydantic import ConfigDict, Discriminator, Field, Tag

from ravenspec.analogy.encoding.filters import Filters
from ravenspec.files.documents import declared_format
from ravenspec.files.source import Source, Step, plain_key
from ravenspec.findings import RavenspecError
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.pictures.declaring import figure_keys
from ravenspec.pictures.entries import FigureEntry
from ravenspec.pictures.scene_objects import (
    MAX_ATTRIBUTES,
    ObjectEntry,
    Outlined,
    Symbol,
    figures_of,
)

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


class Sketchbook(Outlined):
    """What every document that holds scenes may declare for them."""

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


def current(
    objects: Sequence[SceneEntry], book: Sketchbook, source: Source, at: tuple[Step, ...]
) -> list[NamedFigure]:
    """The migration to version 2 of the `objects` that stand at `at` in `source`."""
    is_old = str(declared_format(source)).endswith("/1")
    for index, entry in enumerate(objects):
        if is_old != isinstance(entry, ObjectEntry) or (book.outlines and not is_old):
            message = "`position` and `outlines` belong to version 1; `shape`, `path` and `at` to 2"
            raise RavenspecError(source.finding(INVALID_VALUE, message, (*at, index)))
    old = [each for each in objects if isinstance(each, ObjectEntry)]
    return [each for each in objects if isinstance(each, NamedFigure)] or [
        NamedFigure.model_construct(
            **figure_keys(f), name=o.name, kind=o.kind, attributes=o.attributes
        )
        for o, f in zip(old, figures_of(old, book, source, at), strict=True)
    ]
