"""Sweeps: every combination of the values given for some settings."""

import json
import math
from collections.abc import Iterator, Mapping, Sequence
from fractions import Fraction
from itertools import product
from typing import Annotated, Any, Self

from pydantic import AfterValidator, Discriminator, Field, Tag, model_validator

from ravenspec.experiments.specs.tables import Scalar
from ravenspec.files.models import Model, problem
from ravenspec.files.source import MAX_DEPTH, plain_key


class Range(Model):
    """Evenly spaced numbers, both ends included."""

    start: float = Field(alias="from")
    """The first value."""
    stop: float = Field(alias="to")
    """The last value, if the steps land on it."""
    step: float = Field(default=1, gt=0)
    """The distance between values."""

    @model_validator(mode="after")
    def _rises(self) -> Self:
        if self.stop < self.start:
            raise problem("`to` is below `from`", "to")
        return self

    @property
    def size(self) -> int:
        return (_exact(self.stop) - _exact(self.start)) // _exact(self.step) + 1

    def values(self) -> list[float]:
        exact = (_exact(self.start) + index * _exact(self.step) for index in range(self.size))
        return [int(each) if each.denominator == 1 else float(each) for each in exact]


def _exact(number: float) -> Fraction:
    """The decimal that was typed, so that three steps of 0.1 make 0.3."""
    return Fraction(str(number))


def label(value: Any) -> Scalar:
    """A swept value as a key in a table."""
    return (
        json.dumps(value, ensure_ascii=False, sort_keys=True)
        if isinstance(value, dict | list)
        else value
    )


def _distinct(values: list[Any]) -> list[Any]:
    seen = set()
    for index, each in enumerate(map(label, values)):
        if each in seen:
            raise problem(f"`{each}` is given twice", index)
        seen.add(each)
    return values


SweepAxis = Annotated[
    Annotated[list[Any], Field(min_length=1), AfterValidator(_distinct), Tag("list")]
    | Annotated[Range, Tag("range")],
    Discriminator(lambda value: "range" if isinstance(value, dict | Range) else "list"),
]
Sweep = Mapping[str, Sequence[Any] | Range]


def sweep_size(sweep: Sweep) -> int:
    return math.prod(axis.size if isinstance(axis, Range) else len(axis) for axis in sweep.values())


def sweep_values(sweep: Sweep) -> dict[str, Sequence[Any]]:
    return {
        name: axis.values() if isinstance(axis, Range) else axis for name, axis in sweep.items()
    }


def sweep_points(sweep: Sweep) -> Iterator[dict[str, Any]]:
    """The last setting varies fastest. An empty sweep has one point."""
    for values in product(*sweep_values(sweep).values()):
        yield dict(zip(sweep, values, strict=True))


def with_setting(settings: Mapping[str, Any], name: str, value: Any) -> dict[str, Any]:
    """A copy with one more setting. Dots in `name` reach into nested ones."""
    if name.count(".") > MAX_DEPTH:
        raise ValueError(f"the name nests deeper than the limit of {MAX_DEPTH}")
    first, _, rest = name.partition(".")
    spelled = next((key for key in settings if plain_key(key) == plain_key(first)), first)
    if spelled in settings and not rest:
        raise ValueError(f"`{first}` is both set and swept")
    if rest:
        inner = settings.get(spelled, {})
        if not isinstance(inner, dict):
            raise ValueError(f"`{first}` must be a mapping for `{rest}` to be swept in it")
        value = with_setting(inner, rest, value)
    return {**settings, spelled: value}
