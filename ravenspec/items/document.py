"""The `matrix-item` document: what an author writes."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, Field, model_validator

from ravenspec.files.models import Document, Model, problem
from ravenspec.files.source import Step, plain_key
from ravenspec.findings import RavenspecError
from ravenspec.findings.codes.datasets import ANSWER_OUT_OF_RANGE
from ravenspec.findings.codes.files import MISSING_KEY
from ravenspec.items.entries import (
    BLANK,
    CellEntry,
    KeySorter,
    OptionEntry,
    PictureEntry,
    ShapeEntry,
)
from ravenspec.items.puzzle import Form
from ravenspec.items.structure import parse_structure
from ravenspec.pictures.entries import FigureEntry, Name
from ravenspec.rules.catalogue_document import CatalogueReference, DeclaredRule

MAX_OPTIONS = 12
MAX_SERIES = 12
MAX_NAMES = 256

_FORMS: tuple[Form, ...] = ("matrix", "analogy", "series")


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
    """A matrix, an analogy or a series whose last cell is blank, and the options to fill it."""

    examples: ClassVar[list[dict[str, Any]]] = [
        {
            "format": "matrix-item/2",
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

    format: Literal["matrix-item/1", "matrix-item/2"]
    """The kind of document and its version. In version 1, fills are not opaque unless they say so,
    and every figure stands in the item's grid."""
    description: str | None = None
    """What the item tests, in a sentence."""
    source: str | None = None
    """Who made the item, or where it was published."""
    licence: str | None = None
    """The terms on which others may use it."""
    tags: dict[str, str | int | float | bool] = Field(default={}, max_length=MAX_NAMES)
    """Anything to select or group results by, such as {level: easy}. Models never see them."""
    structure: StructureCode | None = None
    """The Sandia structure code of its rules, such as A1B2. Models never see it."""
    catalogue: CatalogueReference | None = None
    """The attributes and rules that it is read in, where not the standard ones: a bundled name, a
    file relative to the item, or entries of its own."""
    rules: list[DeclaredRule] = Field(default=[], max_length=MAX_NAMES)
    """The rules that it is meant to follow. `validate` holds it to them; models never see them."""
    shapes: dict[Name, ShapeEntry] = Field(default={}, max_length=MAX_NAMES)
    """Names of your own, each for SVG path data or for a figure that several cells use."""
    defaults: FigureEntry = FigureEntry()
    """What every figure has unless it says otherwise."""
    components: dict[Name, FigureEntry] = Field(default={}, max_length=MAX_NAMES)
    """The parts of a cell, each with what its figures have unless they say otherwise. A cell can
    then be written by parts, as in {outer: circle, inner: star}."""
    backdrop: PictureEntry = []
    """Figures that stand in every cell and option, such as a frame. `defaults` do not apply."""
    matrix: list[Annotated[list[CellEntry], Field(min_length=1, max_length=3)]] | None = Field(
        default=None, min_length=2, max_length=3
    )
    """The rows of a 2 x 2 or 3 x 3 matrix. The last cell is written "?", or left out. A list of
    figures is an overlay, and an empty list an empty cell."""
    analogy: Annotated[list[CellEntry], Field(min_length=3, max_length=4)] | None = None
    """In place of `matrix`: A, B and C of "A is to B as C is to what?"."""
    series: Annotated[list[CellEntry], Field(min_length=2, max_length=MAX_SERIES)] | None = None
    """In place of `matrix`: a row of cells, which the answer continues."""
    options: Annotated[list[OptionEntry], Field(min_length=2, max_length=MAX_OPTIONS)]
    """The cells to choose from. One of words is written {text: none of these}."""
    answer: (
        Annotated[int, Field(json_schema_extra={"minimum": 1, "maximum": MAX_OPTIONS})] | None
    ) = None
    """The right option, numbered from 1."""
    faults: list[list[str]] = Field(default=[], max_length=MAX_OPTIONS)
    """For each option, what is wrong in it: nothing for the answer."""
    norms: NormsEntry | None = None
    """How people did on the item."""

    @property
    def form(self) -> Form:
        return next(form for form in _FORMS if getattr(self, form))

    @property
    def given(self) -> list[tuple[tuple[Step, ...], CellEntry]]:
        """The cells before the blank, each with its place in the document."""
        cells: list[tuple[tuple[Step, ...], CellEntry]] = [
            (("matrix", row, column), cell)
            for row, entries in enumerate(self.matrix or ())
            for column, cell in enumerate(entries)
        ]
        cells += (((self.form, n), c) for n, c in enumerate(self.analogy or self.series or ()))
        return cells[:-1] if cells[-1][1] == BLANK else cells

    @model_validator(mode="before")
    @classmethod
    def _sort_keys(cls, data: Any) -> Any:
        """Only the whole document can tell a component or an attribute from a misspelt key."""
        if not isinstance(data, dict):
            return data
        plain = {plain_key(key): value for key, value in data.items()}
        components = plain.get("components")
        names = components if isinstance(components, dict) else ()
        sorter = KeySorter(names, has_catalogue=plain.get("catalogue") is not None)
        return {key: sorter.section(key, value) for key, value in data.items()}

    @model_validator(mode="after")
    def _cells_fit_the_form(self) -> Self:
        forms = [form for form in _FORMS if getattr(self, form)]
        if not forms:
            fix = "give the cells as a `matrix`, an `analogy` or a `series`"
            raise problem("`matrix` is missing", code=MISSING_KEY, fix=fix)
        if len(forms) > 1:
            raise problem(f"give `{forms[0]}` or `{forms[1]}`, not both", forms[1])
        for at, cell in self.given:
            if cell == BLANK:
                raise problem("only the last cell is blank", *at)
        side = len(self.matrix or ())
        for index, row in enumerate(self.matrix or ()):
            given = side - 1 if index == side - 1 else side
            if len(row) < given or BLANK in row[:given] or row[given:] not in ([], [BLANK]):
                wanted = f"{given} cell(s) and the blank" if given < side else f"{side} cells"
                raise problem(f"in a matrix of {side} rows, this row has {wanted}", "matrix", index)
        if self.analogy and len(self.given) != 3:
            raise problem("an analogy has three cells before the blank", "analogy")
        if self.series and len(self.given) < 2:
            raise problem("a series has at least two cells before the blank", "series")
        if self.structure and side != 3:
            raise problem("structure codes describe 3 x 3 matrices", "structure")
        return self

    @model_validator(mode="after")
    def _options_agree(self) -> Self:
        count = len(self.options)
        if self.answer is not None and not 1 <= self.answer <= count:
            message = f"the answer is {self.answer}, and options are numbered from 1 to {count}"
            raise problem(message, "answer", code=ANSWER_OUT_OF_RANGE)
        if len(self.faults) not in (0, count):
            raise problem(f"there are {count} options, each needing an entry", "faults")
        return self
