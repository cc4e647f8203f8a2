"""How an author writes a cell."""

from collections.abc import Callable, Iterable
from typing import Annotated, Any

from pydantic import BeforeValidator, Discriminator, Field, Tag
from typing_extensions import TypeAliasType

from ravenspec.files.models import Model, problem
from ravenspec.files.source import Step, plain_key
from ravenspec.findings import did_you_mean
from ravenspec.findings.codes.files import DUPLICATE_KEY, UNKNOWN_KEY
from ravenspec.items.puzzle import MAX_OPTIONS
from ravenspec.pictures.entries import FigureEntry, PathData, ShapeName

BLANK = "?"
MAX_PARTS = 64
MAX_TEXT = 240
"""In characters."""


class ImageEntry(Model):
    """A cell that is a picture."""

    image: Annotated[str, Field(min_length=1)]
    """An image file or an SVG drawing, relative to the item."""


_Tokens = Annotated[str, Field(max_length=MAX_TEXT, pattern=r"^[^\x00-\x1f]*$")]


def _spelt_out(value: Any) -> Any:
    return str(value) if type(value) is int else value


class TextEntry(Model):
    """A cell of text."""

    text: Annotated[_Tokens, BeforeValidator(_spelt_out, json_schema_input_type=_Tokens | int)]
    """Tokens parted by spaces, such as "8 5 1"; or an option such as "none of these"."""


class TextAnswerEntry(TextEntry):
    """The key of a free response of text."""

    ordered: bool = True
    """Whether a response must have the tokens in this order."""


class ByComponent(dict[str, Any]):
    """A cell whose keys are known to be the names of components."""


RESERVED_KEYS = (*FigureEntry.model_fields, "image", "text")
_DEPTH_OF_CELLS: dict[Step, int] = {
    "matrix": 2,
    "analogy": 1,
    "series": 1,
    "oddity": 1,
    "options": 1,
    "answer": 0,
    "backdrop": 0,
}


def _kind(value: Any) -> str | None:
    if isinstance(value, ByComponent):
        return "parts"
    if isinstance(value, dict):
        keys = set(map(plain_key, value))
        return "picture" if "image" in keys else "words" if "text" in keys else "one"
    if isinstance(value, list):
        return "several"
    return "name" if type(value) in (str, int) else None


def _kind_of_answer(value: Any) -> str | None:
    return "number" if type(value) is int else _kind(value)


def _by_kind(message: str, kind: Callable[[Any], str | None] = _kind) -> Discriminator:
    return Discriminator(kind, custom_error_type="cell", custom_error_message=message)


_A_FIGURE = "a figure is the name of a shape, or a mapping such as {shape: kite}"
_A_CELL = "a cell is a figure such as {shape: kite}, a list of them, {image: FILE} or {text: ...}"

_Figure = Annotated[FigureEntry, Tag("one")]
_One = _Figure | Annotated[ShapeName, Tag("name")]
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
# With a name, its schema is built once, and not again for each key that holds cells.
CellEntry = TypeAliasType(
    "CellEntry",
    Annotated[
        _One | _Several | _Parts | _Image | Annotated[TextEntry, Tag("words")], _by_kind(_A_CELL)
    ],
)
AnswerEntry = Annotated[
    Annotated[int, Field(json_schema_extra={"minimum": 1, "maximum": MAX_OPTIONS}), Tag("number")]
    | Annotated[str, Field(min_length=1), Tag("name")]
    | _Figure
    | _Several
    | _Parts
    | _Image
    | Annotated[TextAnswerEntry, Tag("words")],
    _by_kind("the answer is the number of an option or, without options, a cell", _kind_of_answer),
]
ShapeEntry = Annotated[
    _Figure | Annotated[PathData, Tag("name")],
    _by_kind("a shape is SVG path data, or a figure such as {shape: line, at: left}"),
]


class KeySorter:
    """Marks the cells that are written by components, and gathers a catalogue's attributes."""

    def __init__(self, components: Iterable[str], *, has_catalogue: bool) -> None:
        self.components = {plain_key(name): name for name in components}
        self.has_catalogue = has_catalogue
        for plain, name in self.components.items():
            if plain in RESERVED_KEYS:
                message = f"`{name}` is a key of figures, so it cannot name a component"
                raise problem(message, "components", name, code=UNKNOWN_KEY)

    def section(self, key: str, value: Any) -> Any:
        """What stands under one key of the document."""
        if not self.components and not self.has_catalogue:
            return value
        match plain_key(key), value:
            case "components" | "shapes", dict():
                return {name: self._figures(figure) for name, figure in value.items()}
            case "defaults", _:
                return self._figures(value)
            case "concept", dict():
                return {name: self._cells(cells, 1, key, name) for name, cells in value.items()}
            case plain, _ if plain in _DEPTH_OF_CELLS:
                return self._cells(value, _DEPTH_OF_CELLS[plain], key)
        return value

    def _cells(self, value: Any, depth: int, *at: Step) -> Any:
        if depth and isinstance(value, list):
            return [self._cells(part, depth - 1, *at, n) for n, part in enumerate(value)]
        names = self.components
        if not isinstance(value, dict) or names.keys().isdisjoint(map(plain_key, value)):
            return self._figures(value)
        parts = ByComponent()
        for key, figures in value.items():
            name = names.get(plain_key(key))
            if name is None:
                known = f"the components are {', '.join(names.values())}"
                fix = did_you_mean(str(key), names.values()) or known
                message = f"this cell is written by components, and `{key}` is not one"
                raise problem(message, *at, key, code=UNKNOWN_KEY, fix=fix)
            if name in parts:
                raise problem(f"`{name}` is given twice", *at, key, code=DUPLICATE_KEY)
            parts[name] = self._figures(figures)
        return parts

    def _figures(self, value: Any) -> Any:
        if self.has_catalogue and isinstance(value, list):
            return [*map(self._figures, value)]
        if not self.has_catalogue or _kind(value) != "one" or "attributes" in value:
            return value
        known = {key: each for key, each in value.items() if plain_key(key) in RESERVED_KEYS}
        return known | {
            "attributes": {key: each for key, each in value.items() if key not in known}
        }
