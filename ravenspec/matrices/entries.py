"""How an author writes a cell."""

from typing import Annotated, Any

from pydantic import Discriminator, Field, Tag

from ravenspec.files.models import Model
from ravenspec.files.source import plain_key
from ravenspec.pictures.entries import FigureEntry, PathData, ShapeName

BLANK = "?"
MAX_PARTS = 64
MAX_WORDS = 120
"""In characters."""


class ImageEntry(Model):
    """A cell that is a picture."""

    image: Annotated[str, Field(min_length=1)]
    """An image file, relative to the item."""


class TextEntry(Model):
    """An option of words."""

    text: Annotated[str, Field(max_length=MAX_WORDS, pattern=r"^[^\x00-\x1f]*\S[^\x00-\x1f]*$")]
    """Such as "none of these"."""


class ByComponent(dict[str, Any]):
    """A cell whose keys are known to be the names of components."""


RESERVED_KEYS = (*FigureEntry.model_fields, "image", "text")


def _kind(value: Any) -> str | None:
    if isinstance(value, ByComponent):
        return "parts"
    if isinstance(value, dict):
        keys = set(map(plain_key, value))
        return "picture" if "image" in keys else "words" if "text" in keys else "one"
    if isinstance(value, list):
        return "several"
    return "name" if type(value) in (str, int) else None


def _by_kind(message: str) -> Discriminator:
    return Discriminator(_kind, custom_error_type="cell", custom_error_message=message)


_A_FIGURE = "a figure is the name of a shape, or a mapping such as {shape: kite}"
_A_CELL = "a cell is a figure such as {shape: kite}, a list of figures, or {image: FILE}"

_One = Annotated[FigureEntry, Tag("one")] | Annotated[ShapeName, Tag("name")]
_Several = Annotated[
    list[Annotated[_One, _by_kind(_A_FIGURE)]], Field(max_length=MAX_PARTS), Tag("several")
]
_Parts = Annotated[
    dict[str, Annotated[_One | _Several, _by_kind(_A_FIGURE)]],
    Field(min_length=1, json_schema_extra={"propertyNames": {"not": {"enum": [*RESERVED_KEYS]}}}),
    Tag("parts"),
]
_Image = Annotated[ImageEntry, Tag("picture")]
PictureEntry = Annotated[_One | _Several | _Parts, _by_kind(_A_FIGURE)]
CellEntry = Annotated[_One | _Several | _Parts | _Image, _by_kind(_A_CELL)]
OptionEntry = Annotated[
    _One | _Several | _Parts | _Image | Annotated[TextEntry, Tag("words")], _by_kind(_A_CELL)
]
ShapeEntry = Annotated[
    Annotated[FigureEntry, Tag("one")] | Annotated[PathData, Tag("name")],
    _by_kind("a shape is SVG path data, or a figure such as {shape: line, at: left}"),
]
