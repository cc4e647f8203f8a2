"""Tables: one attribute's values in one component, and what a rule for them could save."""

import math
from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from ravenspec.induction.chance import Pattern, Surprisals, novelty, surprisals
from ravenspec.induction.components import CopyGroup
from ravenspec.rules.aggregates import OF_INK
from ravenspec.rules.attributes import OFF_SCALE, Attribute
from ravenspec.rules.rule import NOTHING
from ravenspec.rules.values import (
    ABSENT,
    Element,
    Place,
    Turn,
    Value,
    extremes,
    gathered,
    members,
    same,
    wrapped,
)

_EXACT = 0.01

Values = tuple[Value, ...]

Checks = Mapping[int, tuple[float, float]]
"""For each cell that a rule fixes: the share of it that is fixed, and the nats still left open."""


@dataclass(frozen=True, eq=False)
class ValueTable:
    group: CopyGroup
    attribute: Attribute
    values: Values
    """In the given cells and then in each option. What is not there to be read is `ABSENT`."""
    given: int

    @classmethod
    def of(
        cls, group: CopyGroup, attribute: Attribute, read: Iterable[Value], given: int
    ) -> "ValueTable":
        values = tuple(visible(value, attribute) for value in read)
        if attribute.entry.role == "derived":
            # It says nothing of a given cell that it cannot read, but an option must be readable.
            values = (*(ABSENT if v is OFF_SCALE else v for v in values[:given]), *values[given:])
        if attribute.type == "set":
            values = _in_one_layout(_snapped(values, attribute.tolerance))
        return cls(group, attribute, values, given)

    @cached_property
    def pattern(self) -> Pattern:
        return pattern_of(self.values[: self.given], self.attribute.tolerance)

    @cached_property
    def distinct(self) -> int:
        """How many different values the given cells show."""
        return len(set(self.pattern) - {None})

    @cached_property
    def code(self) -> Surprisals:
        return code_of(self.pattern, self.attribute)

    @cached_property
    def is_mixed(self) -> bool:
        """Whether some cell's figures disagree, so that their values can be taken as a set."""
        context = self.values[: self.given]
        return self.attribute.type != "set" and any(type(each) is frozenset for each in context)

    @cached_property
    def is_whole(self) -> bool:
        """Whether its values are whole numbers."""
        shown = (each for each in self.values[: self.given] if each is not ABSENT)
        is_ordinal = self.attribute.type == "ordinal"
        return is_ordinal and all(isinstance(v, int | float) and v % 1 == 0 for v in shown)

    @property
    def is_count(self) -> bool:
        """Whether another attribute could be counted by it. Levels that are measured could not."""
        return self.is_whole and self.attribute.tolerance < _EXACT

    @cached_property
    def extremes(self) -> tuple[Value, Value]:
        return extremes(self.values[: self.given])

    @cached_property
    def as_sets(self) -> "ValueTable":
        if self.attribute.type == "set":
            return self
        return replace(
            self, values=tuple(NOTHING if v is ABSENT else members(v) for v in self.values)
        )

    @property
    def options(self) -> Values:
        return self.values[self.given :]

    def with_options(self, options: Iterable[Value]) -> "ValueTable":
        return replace(self, values=(*self.values[: self.given], *options))

    def __str__(self) -> str:
        return " of ".join(filter(None, [self.attribute.name, self.group.name]))


Resolver = Callable[[str], ValueTable | None]
"""Finds the table that a program calls `size` or `inner.size`."""


@dataclass(frozen=True, eq=False)
class Subject:
    """A table as something to explain."""

    table: ValueTable
    covers: frozenset[str]
    """The basic attributes that a rule for it accounts for."""
    codes: tuple[Surprisals, ...]
    """Rival descriptions of those by no rule. Gains are measured from the first."""
    cost: float = 0
    """The description length of reading the figures in this way."""
    needs: str | None = None
    """A link that its rules must read, where its code takes that attribute as known."""
    places: tuple[ValueTable, ...] = field(default=())
    """Where its rules hold place by place, the table of each place."""

    @property
    def lanes(self) -> tuple[ValueTable, ...]:
        return self.places or (self.table,)

    @property
    def varies(self) -> bool:
        return any(each.distinct > 1 for each in (self.table, *self.places))

    @property
    def is_rereading(self) -> bool:
        """Whether it is only another view of single attributes, which have tables of their own."""
        return (
            self.table.attribute.entry.role == "derived"
            and bool(self.cost)
            and len(self.covers) < 2
        )

    @cached_property
    def length(self) -> float:
        return sum(self.codes[0])

    @cached_property
    def chance(self) -> float:
        """How likely a value is to be right by accident."""
        return math.exp(-min(map(sum, self.codes)) / max(1, sum(map(bool, self.codes[0]))))

    def gain(self, checks: Checks) -> float:
        """The log of how much likelier the cells are for being fixed so."""
        return self.length - min(sum(code) - _saved(code, checks) for code in self.codes)

    def surplus(self, checks: Checks) -> float:
        """The part of that gain which comes of describing several attributes apart. It would be
        had as well if they only went together, and the rule were an accident."""
        if len(self.covers) < 2 or self.places or self.table.attribute.entry.reads in OF_INK:
            return 0
        return max(0, self.gain(checks) - _saved(self.table.code, checks))


class Classes(NamedTuple):
    """Members that look alike, under the first of each kind."""

    tolerance: float
    kinds: dict[Hashable, list[list[Value]]]
    known: dict[Value, Value]

    def of(self, member: Value) -> Value:
        if member not in self.known:
            rivals = self.kinds.setdefault(member.look if type(member) is Element else None, [])
            alike = (k for k in rivals if all(same(member, m, self.tolerance) for m in k))
            if (kind := next(alike, None)) is None:
                rivals.append(kind := [])
            kind.append(member)
            self.known[member] = kind[0]
        return self.known[member]


def visible(value: Value, attribute: Attribute) -> Value:
    """A figure that is not there has no shape or size, and a disc has no angle."""
    if attribute.type == "set":
        return value
    if type(value) is frozenset:
        shown = frozenset(each for each in value if not _is_unseen(each) and each != math.inf)
        if attribute.type == "cyclic":
            shown = frozenset(one for one in shown if not any(_shows(o, one) for o in shown))
        return gathered(shown) if shown else ABSENT
    return ABSENT if _is_unseen(value) else OFF_SCALE if value == math.inf else value


@lru_cache(maxsize=4096)
def pattern_of(values: Values, tolerance: float) -> Pattern:
    classes, numbers = Classes(tolerance, {}, {}), dict[Value, int]()
    return tuple(
        None
        if value is ABSENT
        else frozenset(numbers.setdefault(classes.of(m), len(numbers)) for m in _ordered(value))
        for value in values
    )


def code_of(pattern: Pattern, attribute: Attribute) -> Surprisals:
    return surprisals(pattern, novelty(pattern, attribute.entry.variety))


def _saved(code: Surprisals, checks: Checks) -> float:
    return sum(max(0, code[n] - left) * share for n, (share, left) in checks.items())


def _is_unseen(value: Value) -> bool:
    return value is None or (type(value) is Turn and not value.period)


def _shows(finer: Value, coarser: Value) -> bool:
    """Whether two angles are one, of which more symmetry hides more in the second."""
    if type(finer) is not Turn or type(coarser) is not Turn or finer.period <= coarser.period:
        return False
    return abs(wrapped(finer.degrees - coarser.degrees, coarser.period)) < 1


def _ordered(value: Value) -> Sequence[Value]:
    """So that no result depends on the order of a set."""
    if type(value) is not frozenset:
        return (value,)
    try:
        return sorted(value)
    except TypeError:
        return sorted(value, key=repr)


def _snapped(values: Values, tolerance: float) -> Values:
    """Sets are combined by exact membership, so members that look alike are made the same."""
    classes = Classes(tolerance, {}, {})
    return tuple(
        frozenset(map(classes.of, _ordered(value))) if type(value) is frozenset else value
        for value in values
    )


def _in_one_layout(values: Values) -> Values:
    """Figures that were placed one by one have the layout that all their places make."""
    places = {member for value in values if value is not ABSENT for member in members(value)}
    if not all(type(place) is Place and len(place.layout) <= 1 for place in places):
        return values
    layout = tuple(sorted((place[:2] for place in places), key=lambda at: (round(at[1], 1), at)))
    return tuple(
        v if v is ABSENT else frozenset(Place(p.x, p.y, layout) for p in v) for v in values
    )
