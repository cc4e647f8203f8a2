"""The `catalogue` document: attributes, rules, and ways to find a picture's components."""

from string import Template
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import AfterValidator, BeforeValidator, Discriminator, Field, Tag, model_validator

from ravenspec.files.models import ANY_CASE, Document, Model, problem
from ravenspec.findings import did_you_mean
from ravenspec.pictures.declaring import changed
from ravenspec.pictures.figures import Figure
from ravenspec.rules.aggregates import AGGREGATES
from ravenspec.rules.expressions import TOLERANCE, ExpressionError, parse_expression
from ravenspec.rules.measures import MEASURES, PLAIN
from ravenspec.rules.sequences import Axis, Path

MAX_ENTRIES = 100
MAX_SCALE = 100
MAX_SETTINGS = 64
CELLS = ("a", "b", "c", "d")
INDEX, LINE = "i", "line"
"""What a rule calls the steps from the start of a line to its last cell, and that line's number."""
LEAST, MOST = "least", "most"
"""What it calls the extremes of the given cells' values."""
SAMPLE = Figure("kite", grid=3)
"""What the values of a scale are tried on."""

_CONDITIONS = ("=", "!=", "<", "<=", ">", ">=", "in", "and", "or", "not", "partly", "rearranges")

Type = Literal["nominal", "ordinal", "cyclic", "set"]


def plain_name(name: Any) -> Any:
    """A name without the differences of case and separator that people type."""
    if not isinstance(name, str):
        return name
    return "-".join(name.casefold().replace("_", " ").split())


def _parses(text: str) -> str:
    try:
        parse_expression(text)
    except ExpressionError as error:
        raise problem(str(error), fix=error.fix) from error
    return text


def _require_names(text: str, known: list[str], what: str, *at: str | int) -> None:
    for name in sorted(parse_expression(text).names - set(known)):
        fix = did_you_mean(name, known) or f"the names here are {', '.join(dict.fromkeys(known))}"
        raise problem(f"`{name}` is not {what}", *at, fix=fix)


def _require_cells(text: str, others: list[str], *at: str | int) -> None:
    """A cell's name may go on to a component and an attribute, which the catalogue checks."""
    links = [n for n in parse_expression(text).names if n.partition(".")[0] in CELLS and "." in n]
    what = "a cell or a parameter" if others else "a cell"
    _require_names(text, [*CELLS, *others, INDEX, LINE, LEAST, MOST, *links], what, *at)


def _reading(text: str) -> str:
    _require_names(text, list(MEASURES), "a measure of a figure")
    return text


def _reading_of_any(text: str) -> str:
    return text if text in AGGREGATES else _reading(text)


def _by_type(value: Any) -> str:
    return "list" if isinstance(value, list) else "keys" if isinstance(value, dict) else "one"


def _listed(value: Any) -> Any:
    return [value] if isinstance(value, str) else value


Name = Annotated[str, Field(min_length=1, max_length=60), BeforeValidator(plain_name)]
Axes = Annotated[
    list[Annotated[Axis, BeforeValidator(plain_name)]], Field(min_length=1, max_length=4)
]
_Paths = Annotated[
    list[Annotated[Path, BeforeValidator(plain_name)]], Field(min_length=1, max_length=4)
]
_Expression = Annotated[str, AfterValidator(_parses)]
_Conditions = Annotated[list[_Expression], Field(min_length=1, max_length=12)]
_Reading = Annotated[_Expression, AfterValidator(_reading)]
_Number = Annotated[float, Field(ge=-1e6, le=1e6)]
_Cost = Annotated[float, Field(ge=0, le=100)]
_Settings = Annotated[
    Annotated[list[_Number], Field(min_length=1), Tag("list")]
    | Annotated[dict[str, _Number], Field(min_length=1), Tag("keys")]
    | Annotated[_Expression, Tag("one")],
    Discriminator(_by_type),
]
_Scale = Annotated[
    Annotated[list[Any], Field(max_length=MAX_SCALE), Tag("list")]
    | Annotated[dict[str, Any], Field(max_length=MAX_SCALE), Tag("keys")],
    Discriminator(lambda value: "keys" if isinstance(value, dict) else "list"),
]


class AttributeEntry(Model):
    """Something that can be read off figures, and perhaps written on them."""

    type: Annotated[Type, ANY_CASE]
    """Which rules apply: its values are mere names, in order, on a circle, or sets."""
    description: str | None = None
    """What it is, in a sentence."""
    sets: str | None = None
    """The key of a figure that its values stand for, such as `stroke`."""
    scale: _Scale = []
    """Its values in order: a list, or a mapping from their names. Each is a value of the key that
    it `sets`, or a mapping of several keys."""
    first: _Number = 0
    """The level of the first value on the scale, which matters to sums."""
    reads: Annotated[_Expression, AfterValidator(_reading_of_any)] | None = None
    """An expression over a figure's measures. By default a figure reads as its level on the
    scale."""
    ignores: list[str] = []
    """The fields of a figure that make no difference to it."""
    total: bool = False
    """Whether the readings of a component's figures are added up."""
    empty: _Number | None = None
    """What it reads where there is no figure."""
    tolerance: Annotated[float, Field(ge=0, le=360)] = 0.001
    """The largest difference that is not seen."""
    role: Annotated[Literal["basic", "derived", "ignored"], ANY_CASE] = "basic"
    """A `basic` attribute needs a rule before a matrix is accounted for, and a `derived` one may
    have one. For one that is `ignored`, no rule is looked for."""
    implies: list[Name] = []
    """The attributes that a rule for this one accounts for."""
    frees: list[Name] = []
    """The attributes that need no rule where this one varies by a rule. If it is a `total`,
    nor then does any in which the figures of a cell disagree."""
    variety: Annotated[float, Field(gt=1, le=1e6)] = 3
    """How many values it can take at the least, where that is more than an item shows. The
    default for one that reads as its level is the length of its scale."""
    factors: list[list[Name]] | None = None
    """Lists of derived attributes. Those of one list can stand for this one, each with a rule of
    its own: for a lone figure the list in which fewest vary, and for copies that only show
    their number one that never changes."""

    @model_validator(mode="before")
    @classmethod
    def _varies_as_its_scale(cls, data: Any) -> Any:
        keys = (
            {plain_name(key): value for key, value in data.items()}
            if isinstance(data, dict)
            else {}
        )
        scale = keys.get("scale")
        if (
            isinstance(scale, list | dict)
            and len(scale) > 3
            and not keys.keys() & {"reads", "variety"}
        ):
            return {**data, "variety": len(scale)}
        return data

    def levels(self) -> dict[str, dict[str, Any]]:
        """The keys that each value on the scale sets, by the value's name."""
        scale = self.scale
        named = scale if isinstance(scale, dict) else {str(each): each for each in scale}
        return {
            name: value if isinstance(value, dict) else {str(self.sets): value}
            for name, value in named.items()
        }

    @model_validator(mode="after")
    def _can_be_read(self) -> Self:
        if not (self.reads or self.scale):
            raise problem("an attribute needs a `scale`, or says what it `reads`")
        if self.type == "set" and not self.reads:
            raise problem("a set says what it `reads`, such as `places` or `elements`")
        for index, name in enumerate(self.ignores):
            if name not in PLAIN:
                fix = did_you_mean(name, PLAIN) or f"the fields are {', '.join(PLAIN)}"
                raise problem(f"a figure has no field `{name}`", "ignores", index, fix=fix)
        for index, (name, keys) in enumerate(self.levels().items()):
            at = ("scale", name if isinstance(self.scale, dict) else index)
            if None in keys.values():
                raise problem("this value is empty", *at)
            if plain_name(name) in map(plain_name, list(self.levels())[:index]):
                raise problem(f"`{name}` is on the scale twice", *at)
            if "None" in keys:
                raise problem("say which key these values stand for, as in `sets: stroke`", *at)
            try:
                changed(SAMPLE, keys)
            except ValueError as error:
                raise problem(str(error), *at) from error
        return self


class RuleEntry(Model):
    """What can hold of a line of cells."""

    types: Annotated[list[Annotated[Type, ANY_CASE]], Field(min_length=1)] = [
        "nominal",
        "ordinal",
        "cyclic",
        "set",
    ]
    """The types of attribute that it applies to."""
    holds: Annotated[
        _Conditions, BeforeValidator(_listed, json_schema_input_type=str | _Conditions)
    ]
    """Conditions on neighbouring cells `a`, `b`, `c` and `d`, such as `c = a + b`. They must hold
    wherever in the line those cells are taken. `a.size` is another attribute of a cell,
    `a.inner.size` that of another component, and `i` the steps taken along the line so far."""
    parameters: Annotated[dict[str, _Settings], Field(max_length=3)] = {}
    """What is the same in every line: for each name, its possible numbers (a list, or a mapping
    from their names), or an expression that finds it from the cells."""
    per: _Expression | None = None
    """The parameters need only be the same wherever this agrees, such as `line` or `a.shading`."""
    somewhere: _Expression | None = None
    """It is looked for only where the given cells meet this condition at least once, as a turn
    must be seen to change something."""
    placewise: bool | None = None
    """Whether it holds of the figure at each place in turn, rather than of whole cells."""
    axes: Axes = ["row", "column"]
    """The directions in which it is looked for. Diagonals wrap around."""
    says: str | None = None
    """How it reads after an attribute's name. `$step` stands for the parameter `step`."""
    cost: Annotated[float, Field(ge=0, le=100)] = 2
    """How much less likely than constancy it is beforehand, as a natural logarithm."""
    inferred: bool = True
    """Whether it is looked for in items that do not declare it."""

    @model_validator(mode="after")
    def _names_are_known(self) -> Self:
        settings = 1
        for name, source in self.parameters.items():
            if name in (*CELLS, TOLERANCE) or not (name.isidentifier() and name.islower()):
                raise problem(f"a parameter cannot be named `{name}`", "parameters", name)
            if isinstance(source, str):
                _require_cells(source, [], "parameters", name)
            else:
                settings *= len(source)
        if settings > MAX_SETTINGS:
            message = f"the parameters have more than {MAX_SETTINGS} settings between them"
            raise problem(message, "parameters")
        for key, text in (("per", self.per), ("somewhere", self.somewhere)):
            if text:
                _require_cells(text, [], key)
        for index, text in enumerate(self.holds):
            _require_cells(text, [*self.parameters, INDEX], "holds", index)
            if parse_expression(text).operator not in _CONDITIONS:
                fix = "write an equation, such as `c = a + b`"
                raise problem(f"`{text}` is not a condition", "holds", index, fix=fix)
        for name in Template(self.says or "").get_identifiers():
            if name not in self.parameters:
                raise problem(f"the rule has no parameter `{name}`", "says")
        if not any(parse_expression(text).names & set(CELLS) for text in self.holds):
            raise problem("the rule says nothing of any cell", "holds")
        return self

    def links(self) -> list[str]:
        """The names by which it reads other attributes, such as `a.inner.size`."""
        texts = [*self.holds, *self.parameters.values(), self.per, self.somewhere]
        names = (parse_expression(text).names for text in texts if isinstance(text, str))
        return sorted({name for some in names for name in some if "." in name})


class SplitEntry(Model):
    """A way to part the figures of each cell into components. It has one of `by` and `rank`."""

    by: _Reading | None = None
    """Figures for which this expression agrees belong together."""
    rank: _Reading | None = None
    """Figures are put in order of this number within their cell, the least first."""
    names: Annotated[list[str], Field(min_length=2, max_length=2)] = ["first", "last"]
    """What the two ends of that order are called."""

    @model_validator(mode="after")
    def _is_one_way(self) -> Self:
        if (self.by is None) == (self.rank is None):
            raise problem("give one of `by` and `rank`")
        return self


class CatalogueEntry(Model):
    """Attributes and rules, added to those of another catalogue."""

    description: str | None = None
    """What it is for."""
    extends: str | None = "standard"
    """A bundled catalogue or a file, whose entries it keeps unless it redefines them; null to
    start from nothing."""
    attributes: Annotated[dict[Name, AttributeEntry | None], Field(max_length=MAX_ENTRIES)] = {}
    """By name. Null drops one that it would have kept."""
    rules: Annotated[dict[Name, RuleEntry | None], Field(max_length=MAX_ENTRIES)] = {}
    """By name. Null drops one that it would have kept."""
    components: Annotated[list[SplitEntry], Field(max_length=20)] | None = None
    """The ways to find components where an item names none, in place of those that it would have
    kept."""
    costs: Annotated[dict[str, _Cost | None], Field(max_length=MAX_ENTRIES)] | None = None
    """The description length, in nats, of each path and of each primitive that programs are
    composed of. One that has none is not searched."""
    noise: Annotated[float, Field(gt=0, le=0.5)] | None = None
    """How often a value is misread or mistaken, so that a cell seems to break its rule."""


class CatalogueDocument(Document, CatalogueEntry):
    """The attributes and rules by which matrices are checked, generated and labelled."""

    examples: ClassVar[list[dict[str, Any]]] = [
        {
            "format": "catalogue/1",
            "attributes": {
                "weight": {
                    "type": "ordinal",
                    "sets": "stroke",
                    "scale": {"thin": 0.01, "medium": 0.025, "thick": 0.04},
                    "implies": ["stroke"],
                }
            },
            "rules": {"mean": {"types": ["ordinal"], "holds": ["c = (a + b) / 2"]}},
        }
    ]

    format: Literal["catalogue/1"]
    """The kind of document and its version."""


CatalogueReference = Annotated[
    Annotated[str, Tag("one")] | Annotated[CatalogueEntry, Tag("keys")],
    Discriminator(lambda value: "one" if isinstance(value, str) else "keys"),
]
"""How another document gives its catalogue: a bundled name, a file, or the entries themselves."""


class DeclaredRule(Model):
    """A rule that an item is meant to follow."""

    component: str | None = None
    """The component that follows it; by default, the whole cell."""
    attribute: Name
    """An attribute in the catalogue, such as `shape`."""
    rule: Annotated[
        Annotated[Name, Tag("one")] | Annotated[RuleEntry, Tag("keys")],
        Discriminator(lambda value: "keys" if isinstance(value, dict | RuleEntry) else "one"),
    ]
    """A rule in the catalogue, such as `progression`, or one written out as it would be there."""
    along: (
        Annotated[_Paths, BeforeValidator(_listed, json_schema_input_type=Path | _Paths)] | None
    ) = None
    """The paths along which it holds, all of them. By default any one of its axes will do."""
