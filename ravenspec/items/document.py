"""The `matrix-item` document: what an author writes."""

from collections import Counter
from typing import Annotated, Any, ClassVar, Literal, Self, get_args

from pydantic import AfterValidator, Field, model_validator

from ravenspec.files.models import Document, Model, problem
from ravenspec.files.source import Step, plain_key
from ravenspec.findings import RavenspecError
from ravenspec.findings.codes.datasets import ANSWER_OUT_OF_RANGE
from ravenspec.findings.codes.files import MISSING_KEY
from ravenspec.items.entries import (
    BLANK,
    AnswerEntry,
    CellEntry,
    KeySorter,
    PictureEntry,
    ShapeEntry,
)
from ravenspec.items.puzzle import MAX_OPTIONS, Form
from ravenspec.items.structure import parse_structure
from ravenspec.pictures.entries import FigureEntry, OwnName
from ravenspec.rules.catalogue_document import CatalogueReference, DeclaredRule

MAX_SERIES = 24
MAX_EXAMPLES = 32
MAX_NAMES = 256

PlacedCell = tuple[tuple[Step, ...], CellEntry]
"""A cell, after its place in the document."""


def _structure_code(text: str) -> str:
    try:
        return parse_structure(text).code
    except RavenspecError as error:
        raise problem(error.findings[0].message, fix=error.findings[0].fix) from error


StructureCode = Annotated[str, AfterValidator(_structure_code)]


def _alphabet(text: str) -> str:
    symbols = text.split()
    if len(symbols) < 2:
        raise problem("an alphabet has two symbols or more", fix="part them by spaces")
    if twice := [symbol for symbol, count in Counter(symbols).items() if count > 1]:
        raise problem(f"`{twice[0]}` stands twice in the alphabet")
    return text


class NormsEntry(Model):
    """How people did on the item."""

    proportion_correct: Annotated[float, Field(ge=0, le=1)]
    """The share of people who chose the answer."""
    participants: Annotated[int, Field(ge=1)] | None = None
    """How many people saw the item."""
    source: str | None = None
    """The study that measured it."""


class ConceptEntry(Model):
    """Cells that have something in common, and cells that lack it."""

    examples: list[CellEntry] = Field(min_length=1, max_length=MAX_EXAMPLES)
    """Those that have it."""
    counterexamples: list[CellEntry] = Field(default=[], max_length=MAX_EXAMPLES)
    """Those that lack it."""


class ItemDocument(Document):
    """One item: a matrix, an analogy, a series, an oddity trial or a concept."""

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
    """The kind of document and its version. Version 1 is migrated as it is read."""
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
    checked_by_hand: bool = False
    """Whether someone has made sure of its key. `validate` then holds it only to its `rules`."""
    shapes: dict[OwnName, ShapeEntry] = Field(default={}, max_length=MAX_NAMES)
    """Names of your own, each for SVG path data or for a figure that several cells use."""
    defaults: FigureEntry = FigureEntry()
    """What every figure has unless it says otherwise."""
    components: dict[OwnName, FigureEntry] = Field(default={}, max_length=MAX_NAMES)
    """The parts of a cell, each with what its figures have unless they say otherwise. A cell can
    then be written by parts, as in {outer: circle, inner: star}."""
    backdrop: PictureEntry = []
    """Figures that stand in every cell and option, such as a frame. `defaults` do not apply."""
    matrix: list[Annotated[list[CellEntry], Field(min_length=1, max_length=3)]] | None = Field(
        default=None, min_length=2, max_length=3
    )
    """The rows of a 2 x 2 or 3 x 3 matrix. The blank is written "?", and may be left out where
    it is last. A list of figures is an overlay, and an empty list an empty cell."""
    analogy: Annotated[list[CellEntry], Field(min_length=3, max_length=4)] | None = None
    """In place of `matrix`: the cells of "A is to B as C is to D", of which one is the blank."""
    series: Annotated[list[CellEntry], Field(min_length=2, max_length=MAX_SERIES)] | None = None
    """In place of `matrix`: a row of cells, with the blank among them or after them."""
    oddity: Annotated[list[CellEntry], Field(min_length=3, max_length=MAX_OPTIONS)] | None = None
    """In place of `matrix` and `options`: cells, of which the answer is the odd one."""
    concept: ConceptEntry | None = None
    """In place of `matrix`: the answer is the option that belongs with the examples."""
    alphabet: Annotated[str, Field(max_length=2000), AfterValidator(_alphabet)] | None = None
    """The order of the letters or symbols in its text, parted by spaces. The default is a to z."""
    options: Annotated[list[CellEntry], Field(min_length=2, max_length=MAX_OPTIONS)] | None = None
    """The cells to choose from, which may include {text: none of these}. An item without them is
    a free response."""
    answer: AnswerEntry | None = None
    """The right option, numbered from 1; or, for a free response, the right cell."""
    faults: list[list[str]] = Field(default=[], max_length=MAX_OPTIONS)
    """For each option, what is wrong in it: nothing for the answer."""
    norms: NormsEntry | None = None
    """How people did on the item."""

    @property
    def form(self) -> Form:
        form: Form = next(form for form in get_args(Form) if getattr(self, form))
        return form

    @property
    def written(self) -> list[PlacedCell]:
        """The cells other than options, with the blank where it is written."""
        rows: dict[tuple[Step, ...], list[CellEntry]] = {
            ("matrix", index): row for index, row in enumerate(self.matrix or ())
        }
        if self.concept:
            rows = {("concept", kind): cells for kind, cells in self.concept}
        rows[self.form,] = self.analogy or self.series or []
        return [((*at, n), cell) for at, row in rows.items() for n, cell in enumerate(row)]

    @property
    def given(self) -> list[PlacedCell]:
        return [(at, cell) for at, cell in self.written if cell != BLANK]

    @property
    def offered(self) -> list[PlacedCell]:
        key = "oddity" if self.oddity else "options"
        return [((key, n), cell) for n, cell in enumerate(self.oddity or self.options or ())]

    @property
    def blank(self) -> int | None:
        """How many cells come before the blank; None where it is last."""
        return next((n for n, (_, cell) in enumerate(self.written[:-1]) if cell == BLANK), None)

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
        forms = [form for form in get_args(Form) if getattr(self, form)]
        if not forms:
            fix = "give the cells as a `matrix`, `analogy`, `series`, `oddity` or `concept`"
            raise problem("`matrix` is missing", code=MISSING_KEY, fix=fix)
        if len(forms) > 1:
            raise problem(f"give `{forms[0]}` or `{forms[1]}`, not both", forms[1])
        blanks = [at for at, cell in self.written + self.offered if cell == BLANK]
        for at in blanks:
            if at[0] in ("options", "oddity", "concept"):
                raise problem(f"there is no blank in `{at[0]}`", *at)
        if blanks[1:]:
            raise problem("an item has one blank, and another follows", *blanks[0])
        side = len(self.matrix or ())
        for index, row in enumerate(self.matrix or ()):
            lacks_blank = index == side - 1 and not blanks
            if len(row) != side - lacks_blank:
                wanted = f"{side - 1} cell(s) and the blank" if lacks_blank else f"{side} cells"
                raise problem(f"in a matrix of {side} rows, this row has {wanted}", "matrix", index)
        if self.analogy and len(self.given) != 3:
            raise problem("an analogy has three cells and the blank", "analogy")
        if self.series and len(self.given) < 2:
            raise problem("a series has at least two cells and the blank", "series")
        if self.structure and side != 3:
            raise problem("structure codes describe 3 x 3 matrices", "structure")
        return self

    @model_validator(mode="after")
    def _options_agree(self) -> Self:
        count, answer = len(self.offered), self.answer
        if self.oddity and self.options:
            raise problem("the cells under `oddity` are the options", "options", fix="remove it")
        if not count and (self.concept or isinstance(answer, int)):
            free = f"the key of a free response is a cell, such as {{text: {answer}}}"
            fix = None if self.concept else free
            raise problem("`options` is missing", code=MISSING_KEY, fix=fix)
        if count and not isinstance(answer, int | None):
            fix = "remove the quotes" if str(answer).isdecimal() else None
            raise problem(f"the answer is an option's number, from 1 to {count}", "answer", fix=fix)
        if isinstance(answer, int) and not 1 <= answer <= count:
            message = f"the answer is {answer}, and options are numbered from 1 to {count}"
            raise problem(message, "answer", code=ANSWER_OUT_OF_RANGE)
        if len(self.faults) not in (0, count):
            raise problem(f"there are {count} options, each needing an entry", "faults")
        return self
