"""The part of a family's document that makes items from Sandia's structure codes."""

from dataclasses import fields
from random import Random
from typing import Annotated, Any, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from ravenspec.files.models import Model, problem
from ravenspec.items.structure import Operator, Ruled
from ravenspec.pictures.figures import Figure

_Plain = str | int | float
_Share = Annotated[float, Field(ge=0, le=1)]
_Values = Annotated[list[_Plain], Field(min_length=1, max_length=20)]
_Counts = Annotated[list[Annotated[int, Field(ge=1, le=6)]], Field(min_length=1)]
_FigureField = Annotated[str, Field(pattern=f"^({'|'.join(f.name for f in fields(Figure))})$")]

_FORMS = (
    {"all"},
    {"chance", "then", "otherwise"},
    {"between"},
    {"between", "power_of"},
    {"among", "weights"},
    {"pick", "of"},
)


def _form(value: Any) -> str:
    return "list" if isinstance(value, list) else "one" if isinstance(value, _Plain) else "keys"


class DrawEntry(Model):
    """A way to draw at random, other than evenly from a list."""

    all: _Values | None = None
    """The list itself, rather than one of its members."""
    chance: _Share = 1
    """How often it is `then` rather than `else`."""
    then: "Draw" = 0
    """See `chance`."""
    otherwise: "Draw" = Field(default=0, alias="else")
    """See `chance`."""
    between: Annotated[list[float], Field(min_length=2, max_length=2)] | None = None
    """Any number between these two."""
    power_of: Annotated[float, Field(gt=0, le=100)] | None = None
    """Raised to that number, to two decimals."""
    among: "list[Draw]" = []
    """One of these, by their `weights`."""
    weights: list[Annotated[float, Field(gt=0)]] = []
    """See `among`."""
    pick: "Draw" = 0
    """So many different members `of` a list, in any order."""
    of: "Draw" = 0
    """See `pick`."""

    @model_validator(mode="after")
    def _is_one_way(self) -> Self:
        if self.model_fields_set not in _FORMS or len(self.among) != len(self.weights):
            ways = "all; chance, then and else; between; among, with as many weights; pick and of"
            raise problem(f"a draw has one of these sets of keys: {ways}")
        return self


Draw = Annotated[
    Annotated[_Plain, Tag("one")]
    | Annotated[list[_Plain | DrawEntry], Field(min_length=1), Tag("list")]
    | Annotated[DrawEntry, Tag("keys")],
    Discriminator(_form),
]
"""A value itself; a list, of which one member is drawn; or a `DrawEntry`."""


def drawn(draw: Draw, random: Random) -> Any:
    if isinstance(draw, list):
        return drawn(random.choice(draw), random)
    if not isinstance(draw, DrawEntry):
        return draw
    if draw.all:
        return draw.all
    if draw.between:
        number = random.uniform(*draw.between)
        return round(draw.power_of**number, 2) if draw.power_of else number
    if draw.among:
        return random.choices([drawn(each, random) for each in draw.among], draw.weights)[0]
    if draw.pick:
        return random.sample(drawn(draw.of, random), drawn(draw.pick, random))
    return drawn(draw.then if random.random() < draw.chance else draw.otherwise, random)


class _ByDigit(Model):
    digits: list[Annotated[int, Field(ge=0, le=5)]] = [0, 1, 2, 3, 4, 5]
    """The digits that it serves, where no earlier entry does. 0 is an attribute not in the code."""


class ScaleEntry(_ByDigit):
    """The values that an attribute can take in a balanced item."""

    grid: int | None = None
    """It serves only where the copies have a grid of this side."""
    values: _Values
    """In order."""
    neighbours: bool = True
    """Whether the values in one matrix lie side by side on the scale."""
    ending: _Values | None = None
    """The only values that options may have."""


class BalancedLogicEntry(Model):
    """The outlines that are overlaid in a balanced logic item."""

    shapes: Annotated[list[str], Field(min_length=1, max_length=20)]
    """No two outlines of an item have the same shape."""
    aspect: Draw
    """Of each outline."""
    pool: Annotated[int, Field(ge=1, le=6)]
    """How many outlines an item has."""
    parts: dict[Operator, _Counts]
    """How many of them an option can have."""


class BalancedEntry(Model):
    """Items whose options say nothing about the answer."""

    carrier: Ruled
    """The attribute whose values each keep one `aspect` throughout an item."""
    aspect: Draw
    """See `carrier`."""
    scales: dict[Ruled, list[ScaleEntry]]
    """By attribute."""
    logic: BalancedLogicEntry
    """For the codes X, Y and Z."""


class LadderEntry(_ByDigit):
    """How the values of an attribute in one matrix are drawn: outright, or in steps."""

    values: Draw | None = None
    """All of them, as a list."""
    first: Draw = 0
    """Or the first of them."""
    step: Draw = 1
    """Added for each further one."""
    factor: Draw | None = None
    """In place of `step`: what each is multiplied by."""
    modulo: Annotated[int, Field(ge=1)] | None = None
    """Where the values come round again."""
    backwards: _Share = 0.25
    """How often they run backwards, under the digit 5."""


class CarriedEntry(Model):
    """An attribute that goes with the carrier's value, wherever that stands."""

    chance: _Share
    """In how many of the items that rule the carrier."""
    times: Draw | None = None
    """A factor on the value that it would have had."""
    value: Draw = 0
    """Or its value, if the code does not rule it."""


class SandiaLogicEntry(Model):
    """The outlines that are overlaid in a logic item."""

    pools: dict[Ruled, Draw]
    """By attribute, a list from which each outline takes a value."""
    parts: _Counts
    """How many outlines an item has."""
    density: dict[Operator, Annotated[float, Field(ge=0.1, le=0.9)]]
    """How likely each is to be in each of the top left four cells."""


class AlterationEntry(Model):
    """A way to turn a figure of the matrix into a distractor, given some other figure."""

    of: list[Literal["ruled", "copies", "logic"]] = ["ruled", "copies", "logic"]
    """What it alters: lone figures of an item with attribute rules, copies in a grid, or the
    outlines of a logic item."""
    field: _FigureField | None = None
    """The field that is changed."""
    to: Draw = "own"
    """A number, or an expression in its `own` value, the `other` figure's, and `grid`."""
    everywhere: _Share | None = None
    """How often every figure in the cell is changed alike."""
    borrow: list[_FigureField] = []
    """Or the fields that are taken from the other figure."""
    slots: Literal["one more or fewer", "some", "scattered"] | None = None
    """Or what becomes of its copies."""


class SandiaEntry(Model):
    """Items that vary as widely as the tool's, with other cells, altered or not, as distractors."""

    aspect: Draw
    """Of each shape, throughout an item."""
    ladders: dict[Ruled, list[LadderEntry]]
    """By attribute."""
    carrier: Ruled
    """See `carried`."""
    carried: dict[Ruled, CarriedEntry]
    """By attribute."""
    logic: SandiaLogicEntry
    """For the codes X, Y and Z."""
    alterations: Annotated[list[AlterationEntry], Field(min_length=1)]
    """One is chosen for each altered distractor."""
    unseen: dict[_FigureField, _Share]
    """No distractor differs from the answer by just this share of this field."""


class FaultsEntry(Model):
    """What a distractor is said to have wrong, besides the attributes of the code's letters."""

    otherwise: str
    """Where it is one figure, and all those attributes are right."""
    missing: dict[str, str]
    """For an overlay that lacks some of the answer's values, by attribute."""
    extra: dict[str, str]
    """For one that has values which the answer lacks."""


class CodedEntry(Model):
    """Two designs of item for each structure code."""

    faults: FaultsEntry
    """For both designs."""
    balanced: BalancedEntry
    """For experiments."""
    sandia: SandiaEntry
    """For training."""
