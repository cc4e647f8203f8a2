"""The `matrix-item` document: what an author writes."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, Tag, model_validator

from ravenspec.files.models import ANY_CASE, Document, Model, problem
from ravenspec.findings import RavenspecError
from ravenspec.findings.codes.datasets import ANSWER_OUT_OF_RANGE
from ravenspec.matrices.structure import parse_structure
from ravenspec.pictures.figures import MAX_GRID, SHADINGS

Shape = Literal["ellipse", "rectangle", "triangle", "trapezoid", "tee", "kite"]
BLANK = "?"
MAX_PARTS = 12


def _name_or_number(value: Any) -> str:
    return "name" if isinstance(value, str) else "number"


def _american(value: Any) -> Any:
    return "grey" if value == "gray" else value


Size = Annotated[
    Annotated[Literal["large", "medium", "small", "tiny", "minute"], ANY_CASE, Tag("name")]
    | Annotated[float, Field(ge=0.01, le=2), Tag("number")],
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
Count = Annotated[int, Field(ge=1, le=MAX_GRID**2)]


class FigureEntry(Model):
    """A figure. What it leaves out comes from the item's `defaults`."""

    shape: Annotated[Literal[Shape, "circle", "square"], ANY_CASE] | None = None
    """Its outline. A circle and a square are the ellipse and the rectangle of aspect 1."""
    size: Size | None = None
    """Its longer side as a share of the cell. `large`, the default, is 0.75, and each further
    name is 0.66 of the one before."""
    shading: Shading | None = None
    """Its fill, from `white` (0, the default) to `black` (5)."""
    orientation: Annotated[float, Field(ge=-360, le=360)] | None = None
    """Degrees clockwise; 0 by default."""
    aspect: Annotated[float, Field(ge=0.1, le=10)] | None = None
    """Width over height before turning; 0.667 by default."""
    number: Count | None = None
    """How many copies fill the grid, by rows; 1 by default."""
    positions: Annotated[list[Count], Field(min_length=1, max_length=MAX_GRID**2)] | None = None
    """In place of `number`: the grid places that hold a copy, by rows from 1."""
    grid: Annotated[int, Field(ge=1, le=MAX_GRID)] | None = None
    """The side of the grid. Where the matrix has copies, the default is the smallest that holds
    every figure of the item."""

    @model_validator(mode="after")
    def _copies_agree(self) -> Self:
        if self.positions and len(set(self.positions)) < len(self.positions):
            raise problem("a position is listed twice", "positions")
        if self.positions and self.number not in (None, len(self.positions)):
            raise problem(f"{len(self.positions)} positions are listed", "number")
        return self


class ImageEntry(Model):
    """A cell that is a picture."""

    image: Annotated[str, Field(min_length=1)]
    """A PNG, JPEG, BMP, GIF, TIFF or WebP file, relative to the item."""


def _cell_kind(value: Any) -> str | None:
    if isinstance(value, dict):
        return "picture" if "image" in (str(key).casefold() for key in value) else "one"
    return "blank" if value == BLANK else "several" if isinstance(value, list) else None


_Figure = Annotated[FigureEntry, Tag("one")]
_Overlay = Annotated[list[FigureEntry], Field(max_length=MAX_PARTS), Tag("several")]
_Image = Annotated[ImageEntry, Tag("picture")]
_BY_KIND = Discriminator(
    _cell_kind,
    custom_error_type="cell",
    custom_error_message="a cell is a figure such as {shape: kite}, a list of figures, or "
    "{image: FILE}",
)
OptionEntry = Annotated[_Figure | _Overlay | _Image, _BY_KIND]
CellEntry = Annotated[_Figure | _Overlay | _Image | Annotated[Literal["?"], Tag("blank")], _BY_KIND]


def _structure_code(text: str) -> str:
    try:
        return parse_structure(text).code
    except RavenspecError as error:
        raise problem(error.findings[0].message, fix=error.findings[0].fix) from error


StructureCode = Annotated[str, AfterValidator(_structure_code)]


class NormsEntry(Model):
    """How people did on the item."""

    proportion_correct: Annotated[float, Field(ge=0, le=1)]
    """The share of people who chose the answer."""
    participants: Annotated[int, Field(ge=1)] | None = None
    """How many people saw the item."""
    source: str | None = None
    """The study that measured it."""


class ItemDocument(Document):
    """A matrix problem: a 2 x 2 or 3 x 3 matrix whose last cell is blank, and its options."""

    examples: ClassVar[list[dict[str, Any]]] = [
        {
            "format": "matrix-item/1",
            "description": "The second figure of each row is the first, darkened.",
            "matrix": [
                [{"shape": "kite"}, {"shape": "kite", "shading": "dark"}],
                [{"shape": "tee"}, BLANK],
            ],
            "options": [
                {"shape": shape, "shading": shading}
                for shape in ("tee", "kite", "ellipse")
                for shading in ("white", "dark")
            ],
            "answer": 2,
        }
    ]

    format: Literal["matrix-item/1"]
    """The kind of document and its version."""
    description: str | None = None
    """What the item tests, in a sentence."""
    source: str | None = None
    """Who made the item, or where it was published."""
    licence: str | None = None
    """The terms on which others may use it."""
    structure: StructureCode | None = None
    """The Sandia structure code of its rules, such as A1B2. Models never see it."""
    defaults: FigureEntry = FigureEntry()
    """What every figure has unless it says otherwise."""
    matrix: Annotated[
        list[Annotated[list[CellEntry], Field(min_length=1, max_length=3)]],
        Field(min_length=2, max_length=3),
    ]
    """The rows of cells. The last cell is written "?", or left out. A list of figures is an
    overlay, and an empty list an empty cell."""
    options: Annotated[list[OptionEntry], Field(min_length=6, max_length=8)]
    """The cells to choose from."""
    answer: Annotated[int, Field(json_schema_extra={"minimum": 1, "maximum": 8})] | None = None
    """The right option, numbered from 1."""
    faults: list[list[str]] = Field(default=[], max_length=8)
    """For each option, what is wrong in it: nothing for the answer."""
    norms: NormsEntry | None = None
    """How people did on the item."""

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        side = len(self.matrix)
        for index, row in enumerate(self.matrix):
            given = side - 1 if index == side - 1 else side
            if BLANK in row[:given]:
                raise problem("only the last cell is blank", "matrix", index, row.index(BLANK))
            if len(row) < given or row[given:] not in ([], [BLANK] * (side - given)):
                wanted = f"{given} cell(s) and the blank" if given < side else f"{side} cells"
                raise problem(f"in a matrix of {side} rows, this row has {wanted}", "matrix", index)
        count = len(self.options)
        if self.answer is not None and not 1 <= self.answer <= count:
            message = f"the answer is {self.answer}, and options are numbered from 1 to {count}"
            raise problem(message, "answer", code=ANSWER_OUT_OF_RANGE)
        if len(self.faults) not in (0, count):
            raise problem(f"there are {count} options, each needing an entry", "faults")
        if self.structure and side != 3:
            raise problem("structure codes describe 3 x 3 matrices", "structure")
        return self
