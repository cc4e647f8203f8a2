"""The `family` document: a kind of matrix item, in enough detail to generate it and to read it."""

from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, model_validator

from ravenspec.files.models import Document, Model, problem
from ravenspec.items.families.coded import CodedEntry
from ravenspec.pictures.entries import FigureEntry
from ravenspec.rules.catalogue_document import Axes, CatalogueReference, Name

MAX_LAYOUTS = 32
MAX_COMPONENTS = 8
MAX_PLACES = 12
MAX_SPLITS = 4
MAX_VALUES = 100

FILE_NAME = r"^[A-Za-z0-9][A-Za-z0-9_-]{0,59}$"
FileName = Annotated[str, Field(pattern=FILE_NAME)]
Splits = Annotated[
    dict[FileName, Annotated[int, Field(ge=1, le=1000)]], Field(max_length=MAX_SPLITS)
]

_WITH_CODES = {"schema_link", "format", "name", "description", "catalogue", "coded"}
_Label = Annotated[str, Field(min_length=1, max_length=60)]
_Value = str | int | float | bool
_Follows = Annotated[dict[Name, Annotated[list[Name], Field(max_length=20)]], Field(max_length=20)]
_Values = Annotated[
    dict[Name, Annotated[list[_Value], Field(min_length=1, max_length=MAX_VALUES)]],
    Field(max_length=20),
]


class KindEntry(Model):
    """Rules of the catalogue that count as one kind."""

    rules: Annotated[list[Name], Field(min_length=1, max_length=20)]
    """An attribute follows any of these that suits its type."""
    along: Axes = ["row"]
    """The axes along which the rule is made to hold, all of them."""


class ComponentEntry(FigureEntry):
    """What the figures of one component share, such as their place, and how they vary."""

    follows: _Follows = {}
    """In place of the family's, attribute by attribute. An empty list leaves one as it is."""
    values: _Values = {}
    """In place of the family's, attribute by attribute."""
    fixed: bool = False
    """Whether it is the same in every cell, as a dividing line is."""


class DrawingEntry(Model):
    """How cells are drawn for `.npz` files and for training."""

    side: Annotated[int, Field(ge=32, le=512)] = 100
    """In pixels."""
    whole_pixels: bool = False
    """Whether corners are cut to whole pixels and lines are left rough, as in RAVEN."""


class FamilyDocument(Document):
    """A family of matrix items."""

    examples: ClassVar[list[dict[str, Any]]] = [
        {
            "format": "family/1",
            "name": "badges",
            "values": {"shape": ["circle", "star", "heart", "cross"]},
            "follows": {
                "shape": ["constant", "distribution-of-three"],
                "shading": ["constant", "progression"],
            },
            "layouts": {"single": {"badge": {"size": 0.7}}},
        }
    ]

    format: Literal["family/1"]
    """The kind of document and its version."""
    name: _Label
    """What its items call it."""
    description: str | None = None
    """What its items are like, and where the design comes from."""
    catalogue: CatalogueReference = "standard"
    """Its attributes and rules: a bundled catalogue, a file, or entries added to `standard`."""
    kinds: Annotated[dict[Name, KindEntry], Field(max_length=20)] = {}
    """Names for groups of rules, or for a rule along other axes than rows."""
    follows: _Follows = {}
    """For each attribute that varies by rule, the rules or kinds of rule that it may follow. Of
    the attributes that place copies, such as number and position, an item rules just one."""
    noise: Annotated[list[Name], Field(max_length=20)] = []
    """The attributes that vary at random from figure to figure."""
    values: _Values = {}
    """The values that an attribute takes, where these are not its whole scale."""
    mixed: Annotated[float, Field(ge=0, le=1)] = 0
    """How often the copies in a cell differ in an attribute that stays the same along rows."""
    defaults: FigureEntry = FigureEntry()
    """What every figure has unless its component says otherwise."""
    layouts: Annotated[
        dict[
            _Label,
            Annotated[dict[_Label, ComponentEntry], Field(min_length=1, max_length=MAX_COMPONENTS)],
        ],
        Field(max_length=MAX_LAYOUTS),
    ] = {}
    """The configurations of a cell by name, each with its components by name."""
    coded: CodedEntry | None = None
    """In place of layouts: how items are made from Sandia's structure codes."""
    side: Literal[2, 3] = 3
    """How many rows and columns the matrix has."""
    options: Annotated[int, Field(ge=2, le=12)] = 8
    """How many options an item has."""
    splits: Splits = {}
    """Parts of a generated set that share no context, each with its share of the items."""
    drawing: DrawingEntry = DrawingEntry()
    """How its cells become pixels."""

    @model_validator(mode="after")
    def _parts_agree(self) -> Self:
        if bool(self.layouts) == bool(self.coded):
            raise problem("a family has either `layouts` or `coded`")
        if self.coded and (others := self.model_fields_set - _WITH_CODES):
            raise problem(f"`{min(others)}` goes with `layouts`, not with `coded`", min(others))
        for index, name in enumerate(self.noise):
            if name in self.follows:
                raise problem(f"`{name}` cannot both follow rules and be noise", "noise", index)
        return self
