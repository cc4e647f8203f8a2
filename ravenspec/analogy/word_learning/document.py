"""The `stimulus-set` document: the cards for one new word."""

from typing import Annotated, Any, ClassVar, Literal

from pydantic import Discriminator, Field, Tag

from ravenspec.analogy.encoding.document import Objects, Sketchbook
from ravenspec.pictures.scene_objects import Symbol

MAX_STANDARDS = 20

CardEntry = Annotated[
    Annotated[Objects, Tag("objects")] | Annotated[str, Field(pattern=r"\S"), Tag("text")],
    Discriminator(
        lambda raw: (
            "objects" if isinstance(raw, list) else "text" if isinstance(raw, str) else None
        ),
        custom_error_type="card",
        custom_error_message="a card is a list of objects, facts in brackets, or a file name",
    ),
]


class StimulusSetDocument(Sketchbook):
    """The cards for one new word. A card is a list of figures as in a scene, or facts in
    brackets, or the path of a scene, an SVG drawing, a PNG silhouette or a knowledge file
    (`FILE#NAME` picks one of its cases)."""

    examples: ClassVar[list[dict[str, Any]]] = [
        {
            "format": "stimulus-set/2",
            "word": "jiggy",
            "standards": [
                [
                    {"shape": "elephant", "size": 0.35, "at": [0.5, 0.28]},
                    {"shape": "elephant", "size": 0.35, "at": [0.5, 0.72]},
                ],
                "(sameShapes a b) (above a b) (isa a Dog) (isa b Dog)",
            ],
            "relational_match": "(sameShapes a b) (above a b) (isa a Cat) (isa b Cat)",
            "object_match": "(rightOf a b) (isa a Dog) (isa b Elephant)",
        }
    ]

    format: Literal["stimulus-set/1", "stimulus-set/2"]
    """The kind of document, and the version of its format."""
    word: Symbol
    """The new word. It names the set in results."""
    standards: list[CardEntry] = Field(min_length=1, max_length=MAX_STANDARDS)
    """The examples of the word, in the order in which they are shown."""
    relational_match: CardEntry
    """The choice that repeats their pattern with other objects."""
    object_match: CardEntry
    """The choice that repeats their objects in another pattern."""
