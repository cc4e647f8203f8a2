"""The catalogue of relations: its document, and the checks of its expressions."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, lru_cache
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal

from pydantic import Field, StringConstraints

from ravenspec.analogy.encoding.measures import MEASURES
from ravenspec.files.bundled import bundled_source
from ravenspec.files.disk import MEGABYTE, read_bytes
from ravenspec.files.documents import as_document, parse_source
from ravenspec.files.models import ANY_CASE, Document, Model
from ravenspec.files.source import Source
from ravenspec.findings import RavenspecError, StrPath, did_you_mean
from ravenspec.findings.codes import files as codes
from ravenspec.rules.expressions import Expression, ExpressionError, parse_expression

BUILT_IN = ("cogsketch", "standard")
FIGURES = ("a", "b", "c")
CONSTANTS = ("touching", "grain")
COMPARISONS = ("=", "!=", "<", "<=", ">", ">=")
MAX_ENTRIES = 100
# Counting those of the entries that it calls on, which could double with each entry.
MAX_OPERATIONS = 1000

RelationName = Annotated[str, StringConstraints(pattern=r"^[A-Za-z][A-Za-z0-9_-]{0,59}$")]
RelationUse = Literal["both", "facts", "concepts", "neither"]

# Each with the least and the most numbers that it takes.
_ARITHMETIC = {
    **dict.fromkeys(("+", "-", "*", "/", "%", "log", "hypot"), (2, 2)),
    **dict.fromkeys(("abs", "sin", "cos"), (1, 1)),
    **dict.fromkeys(("min", "max"), (2, 9)),
}
_TYPES: dict[type, str] = {bool: "true or false", float: "a number"}


class _Entry(Model):
    says: str | None = Field(default=None, max_length=80)
    """In a reason: what follows "is" for a relation, and "the" for a measure."""
    cost: float = Field(default=1, ge=0, le=20)
    """Its description length, in nats. The inducer prefers short formulas."""
    fine: bool = False
    """Whether it rests on details that pixels render unreliably, and so costs more if traced."""
    symmetric: bool = False
    """Whether its last two figures may change places."""


class RelationEntry(_Entry):
    """Something that is true or false of the figure `a`, of `a` and `b`, or of those and `c`."""

    holds: str
    """When it is true."""
    use: Annotated[RelationUse, ANY_CASE] = "both"
    """As `facts` for SME and SAGE, in the inducer's `concepts`, or only in other entries."""
    numbered: str | None = None
    """A number that is added to its name in facts, as in `rotatedShapes-90`."""
    converse: str | None = Field(default=None, max_length=80)
    """What `says` would be with `a` and `b` changing places."""
    groups: bool = False
    """Whether the inducer also tries the groups of figures that it links."""


class MeasureEntry(_Entry):
    """A number for the figure `a`, or for `a` and `b`."""

    reads: str
    """How it is worked out."""
    tolerance: float | None = Field(default=None, gt=0)
    """The least difference in it that shows: 1 for a count. The inducer uses those that say."""
    difference: bool = False
    """Whether it is 0 for figures that are alike, so that it can compare two pictures."""


class RelationsDocument(Document):
    """Relations between figures, as expressions over geometric measures."""

    examples: ClassVar[list[dict[str, Any]]] = [
        {"format": "relations/1", "relations": {"near": {"holds": "gap(a, b) < a.size"}}}
    ]

    format: Literal["relations/1"]
    """The kind of document, and the version of its format."""
    description: str | None = None
    """What it is for."""
    extends: Annotated[Literal["standard", "cogsketch"] | None, ANY_CASE] = "standard"
    """The built-in catalogue that it adds to, or null."""
    measures: dict[RelationName, MeasureEntry] = Field(default_factory=dict, max_length=MAX_ENTRIES)
    """By name."""
    relations: dict[RelationName, RelationEntry] = Field(
        default_factory=dict, max_length=MAX_ENTRIES
    )
    """By name. One with the name of a built-in relation takes its place."""


@dataclass(frozen=True, slots=True, eq=False)
class Definition:
    name: str
    entry: RelationEntry | MeasureEntry
    expression: Expression
    figures: int
    numbered: Expression | None = None

    @property
    def says(self) -> str:
        words = re.sub(r"(?<=[a-z])(?=[A-Z])|[_-]", " ", self.name).lower()
        return self.entry.says or words

    @property
    def converse(self) -> str | None:
        return getattr(self.entry, "converse", None)

    def serves(self, use: RelationUse) -> bool:
        if isinstance(self.entry, MeasureEntry):
            return use == "concepts" and self.entry.tolerance is not None
        return self.entry.use in (use, "both")


@dataclass(frozen=True, slots=True, eq=False)
class Relations:
    definitions: Mapping[str, Definition]
    """By the name that expressions call each by."""

    def serving(self, use: RelationUse) -> list[Definition]:
        return [each for each in self.definitions.values() if each.serves(use)]


def load_relations(given: StrPath = "standard") -> Relations:
    """A built-in catalogue by name, or a `relations/1` file."""
    if isinstance(given, str) and given.casefold() in BUILT_IN:
        return _built_in(given.casefold())
    return _parsed(read_bytes(given, MEGABYTE), Path(given))


@cache
def _built_in(name: str) -> Relations:
    return _relations(bundled_source(f"relations/{name}.yaml"))


@lru_cache(maxsize=16)  # The content is part of the key, so an edit is never missed.
def _parsed(content: bytes, path: Path) -> Relations:
    return _relations(parse_source(content, path))


def _relations(source: Source) -> Relations:
    document = as_document(source, RelationsDocument)
    known = dict(_built_in(document.extends).definitions) if document.extends else {}
    own: dict[str, Definition] = {}
    for part, entries in ("measures", document.measures), ("relations", document.relations):
        for name, entry in entries.items():
            key = name.casefold().replace("-", "_")
            if key in own or key in MEASURES or key in _ARITHMETIC or key in CONSTANTS:
                message = f"the name `{name}` is taken"
                raise RavenspecError(source.finding(codes.INVALID_VALUE, message, (part, name)))
            own[key] = _defined(name, entry, source, part)
    known |= own
    checker = _Checker(known)
    # A built-in entry is checked again, as it may call on one that has been replaced.
    for key, each in (own | known).items():
        try:
            checker.check(key)
        except ExpressionError as error:
            part = "measures" if isinstance(each.entry, MeasureEntry) else "relations"
            message, at = f"`{each.name}`: {error}", (part, each.name)
            finding = source.finding(codes.INVALID_VALUE, message, at, fix=error.fix)
            raise RavenspecError(finding) from error
    return Relations(known)


def _defined(
    name: str, entry: RelationEntry | MeasureEntry, source: Source, part: str
) -> Definition:
    is_measure = isinstance(entry, MeasureEntry)
    texts = (entry.reads,) if isinstance(entry, MeasureEntry) else (entry.holds, entry.numbered)
    try:
        expression, *number = (parse_expression(text, True) for text in texts if text is not None)
        used = {each.partition(".")[0] for e in (expression, *number) for each in e.names}
        count = max((n for n, each in enumerate(FIGURES, 1) if each in used), default=0)
        if not count:
            raise ExpressionError("it speaks of no figure", "the figures are `a`, `b` and `c`")
        if is_measure and count > 2:
            raise ExpressionError("a measure is of one figure or two")
        if isinstance(entry, MeasureEntry) and entry.difference and count != 2:
            raise ExpressionError("a difference is between two figures")
    except ExpressionError as error:
        finding = source.finding(
            codes.INVALID_VALUE, f"`{name}`: {error}", (part, name), fix=error.fix
        )
        raise RavenspecError(finding) from error
    return Definition(name, entry, expression, count, *number)


def call_of(expression: Expression) -> tuple[str, tuple[str | None, ...]]:
    """What is called, and on which figures. `a.size` is `size(a)`."""
    if expression.name:
        figure, _, name = expression.name.partition(".")
        return name, (figure,)
    return str(expression.operator), tuple(each.name for each in expression.operands)


class _Checker:
    """Every expression is a number or a truth, and no entry rests on itself."""

    def __init__(self, known: Mapping[str, Definition]) -> None:
        self.known, self.open, self.operations = known, list[str](), 0

    def check(self, key: str) -> type:
        if key in self.open or len(self.open) > 12:
            raise ExpressionError(f"`{key}` rests on itself, or on too long a chain of others")
        self.operations *= bool(self.open)
        self.open.append(key)
        each = self.known[key]
        wanted = float if isinstance(each.entry, MeasureEntry) else bool
        self._require(wanted, f"`{each.name}`", each.expression)
        self._require(float, "`numbered`", *filter(None, [each.numbered]))
        self.open.pop()
        return wanted

    def _require(self, wanted: type, where: str, *expressions: Expression) -> None:
        for each in expressions:
            if (found := self._type(each)) is not wanted:
                raise ExpressionError(f"{where} needs {_TYPES[wanted]}, and has {_TYPES[found]}")

    def _type(self, expression: Expression) -> type:
        self.operations += 1
        if self.operations > MAX_OPERATIONS:
            raise ExpressionError(f"it is past the limit of {MAX_OPERATIONS:,} operations")
        operator, operands, name = expression.operator, expression.operands, expression.name
        if name in CONSTANTS or not (operator or name):
            return float
        if name and "." not in name:
            fix = did_you_mean(name, CONSTANTS) or "write a measure as `a.size` or `gap(a, b)`"
            raise ExpressionError(f"`{name}` is not a number", fix)
        if operator in ("and", "or", "not", *COMPARISONS):
            self._require(float if operator in COMPARISONS else bool, f"`{operator}`", *operands)
            return bool
        if operator == "if" and len(operands) == 3:
            self._require(bool, "`if`", operands[0])
            self._require(float, "`if`", *operands[1:])
            return float
        if operator in _ARITHMETIC:
            least, most = _ARITHMETIC[operator]
            if not least <= len(operands) <= most:
                raise ExpressionError(f"`{operator}` does not take {len(operands)} argument(s)")
            self._require(float, f"`{operator}`", *operands)
            return float
        return self._call(*call_of(expression))

    def _call(self, name: str, figures: tuple[str | None, ...]) -> type:
        called = self.known.get(name) or MEASURES.get(name)
        if called is None:
            fix = did_you_mean(name, [*MEASURES, *self.known, *_ARITHMETIC])
            raise ExpressionError(f"there is no measure or relation `{name}`", fix)
        if len(figures) != called.figures or not {*figures} <= {*FIGURES}:
            wanted = ", ".join(FIGURES[: called.figures])
            raise ExpressionError(f"`{name}` takes figures, as in `{name}({wanted})`")
        return self.check(name) if isinstance(called, Definition) else called.type
