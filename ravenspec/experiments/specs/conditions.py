"""Conditions on the cells of a table: how claims and plots pick rows, and what claims expect."""

import re
from collections.abc import Callable, Iterable, Iterator, Mapping
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Discriminator, Field, PlainValidator, Tag, model_validator

from ravenspec.experiments.specs.tables import (
    Record,
    Scalar,
    Value,
    as_value,
    is_number,
    same,
    show,
)
from ravenspec.files.models import ANY_CASE, Model, problem
from ravenspec.findings import did_you_mean
from ravenspec.findings.codes import specs as codes

_PADDING = re.compile(r"(?<=[()>]) | (?=[()]|->)")


def _cell(raw: Any) -> Value:
    members = raw if isinstance(raw, list | tuple) else [raw]
    if any(isinstance(member, dict | list) for member in members):
        raise problem("this must be a number, a word, or a list of them")
    return as_value(raw)


WrittenValue = Annotated[Any, PlainValidator(_cell, json_schema_input_type=Scalar | list[Scalar])]


class Reference(Model):
    """Another cell of the same table."""

    field: str | None = None
    """Its column. The default is the column under test."""
    where: dict[str, WrittenValue] = Field(default_factory=dict)
    """The keys in which its row differs from the row under test."""

    @model_validator(mode="after")
    def _leads_elsewhere(self) -> Self:
        if self.field is None and not self.where:
            raise problem("a reference needs `field` or `where`")
        return self


_KIND = Discriminator(lambda raw: "reference" if isinstance(raw, dict | Reference) else "given")
Operand = Annotated[
    Annotated[WrittenValue, Tag("given")] | Annotated[Reference, Tag("reference")], _KIND
]
Bound = Annotated[Annotated[float, Tag("given")] | Annotated[Reference, Tag("reference")], _KIND]
Members = Annotated[list[WrittenValue], Field(min_length=1)]
Lookup = Callable[[Reference], Value]


class Requirement(Model):
    """What a cell must be. All the parts that are given must hold."""

    equals: Operand = None
    """This value. Lists are compared as sets, and `null` is a missing value."""
    differs_from: Operand = None
    """Anything but this value."""
    one_of: Members | None = None
    """Any of these values."""
    within: float = Field(default=0, ge=0)
    """How far apart two numbers may be and still count as equal."""
    at_least: Bound | None = None
    """A number no smaller than this."""
    at_most: Bound | None = None
    """A number no larger than this."""
    above: Bound | None = None
    """A number larger than this."""
    below: Bound | None = None
    """A number smaller than this."""
    includes: Members | None = None
    """A list with all of these among its members."""
    excludes: Members | None = None
    """A list with none of these among its members."""

    @model_validator(mode="after")
    def _can_fail(self) -> Self:
        if not self.parts():
            raise problem("this tests nothing", fix="add `equals`, a bound, or another test")
        for name, operand in self.parts():
            if operand is None and name not in ("equals", "differs_from"):
                raise problem(f"`{name}` has no value", name)
        return self

    def parts(self) -> list[tuple[str, Any]]:
        names = (name for name in type(self).model_fields if name != "within")
        return [(name, getattr(self, name)) for name in names if name in self.model_fields_set]

    def references(self) -> list[Reference]:
        return [operand for _, operand in self.parts() if isinstance(operand, Reference)]

    def unmet(self, actual: Value, lookup: Lookup | None = None) -> str | None:
        """What was expected, in words, unless `actual` is that."""
        for name, operand in self.parts():
            value, origin = operand, ""
            if isinstance(operand, Reference) and lookup:
                value, origin = lookup(operand), f" ({_describe(operand)})"
            # Two missing values are no evidence that two conditions agree.
            if (origin and value is None) or not _holds(name, actual, value, self.within):
                words = "" if name == "equals" else name.replace("_", " ") + " "
                slack = f" within {show(self.within)}" if self.within else ""
                shown = show(tuple(value) if isinstance(value, list) else value)
                if isinstance(value, str) and isinstance(actual, int | float):
                    shown = f'the text "{shown}"'
                return f"{words}{shown}{origin}{slack}"
        return None

    def is_exceeded(self, actual: Value, lookup: Lookup) -> bool:
        """Whether a smaller number could meet a part that `actual` does not."""
        for name, operand in self.parts():
            value = lookup(operand) if isinstance(operand, Reference) else operand
            is_over = is_number(actual) and is_number(value) and actual >= value
            is_ceiling = name in ("equals", "at_most", "below")
            if is_over and is_ceiling and not _holds(name, actual, value, self.within):
                return True
        return False


def _describe(reference: Reference) -> str:
    keys = (f"{key}={show(value)}" for key, value in reference.where.items())
    return ", ".join(filter(None, (reference.field, *keys)))


def _holds(test: str, actual: Value, operand: Any, within: float) -> bool:
    match test:
        case "equals":
            return same(actual, operand, within)
        case "differs_from":
            return actual is not None and not (
                same(actual, operand, within) or _spelling(actual) == _spelling(operand)
            )
        case "one_of":
            return any(same(actual, each, within) for each in operand)
        case "includes":
            return isinstance(actual, tuple) and set(operand) <= set(actual)
        case "excludes":
            return isinstance(actual, tuple) and set(map(_spelling, operand)).isdisjoint(
                map(_spelling, actual)
            )
    if not (is_number(actual) and is_number(operand)):
        return False
    if same(actual, operand, within):
        return test in ("at_least", "at_most")
    return (actual > operand) == (test in ("at_least", "above"))


def _spelling(value: Value) -> str:
    """A test that forbids a value must not pass on a slip of case, spacing or quotes."""
    if isinstance(value, tuple):
        return ",".join(sorted(map(_spelling, value)))
    return _PADDING.sub("", " ".join(show(value).casefold().split()))


def _expectation(raw: Any) -> Any:
    return raw if isinstance(raw, dict | Requirement) else {"equals": raw}


def _selection(raw: Any) -> Any:
    return {"one_of": raw} if isinstance(raw, list) else _expectation(raw)


ExpectedCell = Annotated[
    Requirement, BeforeValidator(_expectation, json_schema_input_type=Requirement | WrittenValue)
]
Selector = Annotated[
    Requirement, BeforeValidator(_selection, json_schema_input_type=Requirement | Scalar | Members)
]


class Selection(Model):
    """Some rows of one table."""

    table: Annotated[str | None, ANY_CASE] = None
    """The table. The default is the task's first."""
    where: dict[str, Selector] = Field(default_factory=dict)
    """By column: a value, a list of values, or a condition. The default is every row."""

    @model_validator(mode="after")
    def _selects_by_value(self) -> Self:
        for column, condition in self.where.items():
            if condition.references():
                raise problem("`where` compares with values, not other cells", "where", column)
        return self

    def admits(self, part: Record) -> bool:
        """Whether a row with these values could be selected."""
        return all(self.where[key].unmet(part[key]) is None for key in part if key in self.where)

    def select(self, rows: Iterable[Record]) -> list[Record]:
        """Raises where there is no such row, or none for one of the values listed."""
        chosen = list(rows)
        if not chosen:
            raise codes.EMPTY_SELECTION.error("the table is empty")
        for column, condition in self.where.items():
            kept = [row for row in chosen if condition.unmet(row[column]) is None]
            if not kept:
                wanted = str(condition.unmet(chosen[0][column]))
                raise codes.EMPTY_SELECTION.error(
                    f"no row has `{column}` {wanted}", fix=_nearest(wanted, chosen, column)
                )
            chosen = kept
        for column, absent in _absent(self.where, chosen):
            raise codes.EMPTY_SELECTION.error(f"no row has `{column}` {show(absent)}")
        return chosen


def _nearest(wanted: str, rows: list[Record], column: str) -> str:
    present = list(dict.fromkeys(show(row[column]) for row in rows))
    more = ", ..." if len(present) > 10 else ""
    return did_you_mean(wanted, present[:1000]) or f"the rows have {', '.join(present[:10])}{more}"


def _absent(where: Mapping[str, Requirement], rows: list[Record]) -> Iterator[tuple[str, Value]]:
    for column, condition in where.items():
        for value in condition.one_of or ():
            if not any(same(row[column], value, condition.within) for row in rows):
                yield column, value
