"""Tidy tables: what every task returns, and all that claims, recordings and plots know of it."""

import math
from collections.abc import Callable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeGuard

Scalar = str | int | float | bool | None
Value = Scalar | tuple[Scalar, ...]
"""A cell. None is a missing value; a tuple is a set, kept sorted."""
Record = dict[str, Value]

SEED = "seed"
SIGNIFICANT_DIGITS = 10
# Wide enough for the digits that a recording drops, and for sums taken in another order.
_ROUNDING = 1e-9
_NOUGHT = 1e-12


@dataclass(frozen=True, slots=True)
class TableShape:
    """The columns of a table."""

    keys: tuple[str, ...]
    """Together they tell each row from every other."""
    measures: tuple[str, ...]
    recorded: bool = True
    """Whether a recording holds the table where the spec does not say."""
    shown: bool = True
    """Whether `run` prints it unasked, if it is recorded."""

    @property
    def columns(self) -> tuple[str, ...]:
        return self.keys + self.measures

    def table(self, rows: Iterable[Mapping[str, Any]]) -> "Table":
        tidy = ({column: as_value(row.get(column)) for column in self.columns} for row in rows)
        return Table(self.keys, self.measures, tuple(tidy))


class Probabilities(tuple[float, ...]):
    """A cell that keeps its order, and whose members are each compared within the tolerance."""


@dataclass(frozen=True, slots=True)
class Unsettled:
    """What a task gives for a cell that rounding could tip, such as a choice among near ties."""

    value: Value
    leeway: float = math.inf
    """How far it could move, beyond the tolerance."""


@dataclass(frozen=True, slots=True)
class Table:
    keys: tuple[str, ...]
    measures: tuple[str, ...]
    rows: tuple[Record, ...]
    leeway: Mapping[tuple[tuple[Value, ...], str], float] = field(default_factory=dict, repr=False)
    """Of the unsettled cells, by the keys of their row and their column."""
    empty_runs: tuple[Record, ...] = ()
    """The swept settings and the seed of each run that gave it no row."""

    @property
    def columns(self) -> tuple[str, ...]:
        return self.keys + self.measures

    @property
    def keys_but_seed(self) -> tuple[str, ...]:
        return tuple(key for key in self.keys if key != SEED)

    @property
    def seeds(self) -> list[Value]:
        """All that were run, whether or not they gave a row."""
        runs = (*self.rows, *self.empty_runs)
        return sorted({run[SEED] for run in runs if SEED in run}, key=_sort_key)

    def key(self, row: Record) -> tuple[Value, ...]:
        return tuple(row[key] for key in self.keys)

    def over_seeds(self, summary: Callable[[list[Value]], Value]) -> "Table":
        """One row for those that differ only in their seed, each measure being a `summary`."""
        keys = self.keys_but_seed
        if keys == self.keys:
            return self
        seeds = self.seeds
        rows = tuple(
            dict(zip(keys, key, strict=True))
            | {name: summary(draws_of(alike, name, seeds)) for name in self.measures}
            for key, alike in grouped(self.rows, keys).items()
        )
        return Table(keys, self.measures, rows, empty_runs=self.empty_runs)


def draws_of(rows: Iterable[Record], measure: str, seeds: Sequence[Value]) -> list[Value]:
    """A seed that gave no such row counts as a missing value."""
    drawn = {row.get(SEED): row[measure] for row in rows}
    return [drawn.get(seed) for seed in seeds or drawn]


def grouped(rows: Iterable[Record], keys: Sequence[str]) -> dict[tuple[Value, ...], list[Record]]:
    """Rows by their values in `keys`, in order of first appearance."""
    groups: dict[tuple[Value, ...], list[Record]] = {}
    for row in rows:
        groups.setdefault(tuple(row[key] for key in keys), []).append(row)
    return groups


def as_value(raw: Any) -> Value:
    """A cell from a Python or NumPy value. An undefined number becomes a missing value."""
    if isinstance(raw, Unsettled):
        return as_value(raw.value)
    if isinstance(raw, Probabilities):
        return raw
    if isinstance(raw, list | tuple | set | frozenset):
        return tuple(sorted(map(_as_scalar, raw), key=_sort_key))
    return _as_scalar(raw)


def _as_scalar(raw: Any) -> Scalar:
    scalar: Scalar = raw.item() if hasattr(raw, "item") else raw
    return None if isinstance(scalar, float) and not math.isfinite(scalar) else scalar


def _sort_key(value: Value) -> tuple[bool, Any]:
    return (False, value) if is_number(value) else (True, str(value))


def is_number(value: object) -> TypeGuard[float]:
    return isinstance(value, int | float) and not isinstance(value, bool)


def same(one: Value, other: Value, tolerance: float = 0) -> bool:
    if is_number(one) and is_number(other):
        slack = _NOUGHT + _ROUNDING * max(abs(one), abs(other))
        return abs(one - other) <= tolerance + slack
    if isinstance(one, tuple) and isinstance(other, tuple) and len(one) == len(other):
        pairs = zip(sorted(one, key=_sort_key), sorted(other, key=_sort_key), strict=True)
        return all(same(*pair, tolerance) for pair in pairs)
    return one == other


def show(value: Value, digits: int = SIGNIFICANT_DIGITS) -> str:
    """A cell as a person would write it in a spec."""
    if isinstance(value, tuple):
        return f"[{', '.join(show(member, digits) for member in value)}]"
    if isinstance(value, float):
        return f"{value:.{digits}g}"
    if isinstance(value, bool):
        return str(value).lower()
    return "null" if value is None else str(value)


def show_row(row: Mapping[str, Value]) -> str:
    return ", ".join(f"{column}={show(value)}" for column, value in row.items())
