"""Regularities: the rules that one attribute is seen to follow, and which options keep them."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from ravenspec.rules.attributes import Attribute
from ravenspec.rules.rule import NOTHING, Rule, Setting
from ravenspec.rules.sequences import AXES, Axis, Line, Shape, lines
from ravenspec.rules.values import ABSENT, Table, same

RIVALRY = 2.5
"""A regularity that is weaker than another by more than this is no rival to it."""

_DIAGONAL_COST = 2.0
_MIXED_COST = 1.0


@dataclass(frozen=True, slots=True)
class Regularity:
    attribute: Attribute
    rule: Rule
    axes: tuple[Axis, ...]
    setting: Setting
    keepers: frozenset[int]
    """The options, from 1, with which it still holds."""
    checks: int
    """How many values of the context could have contradicted it."""
    varies: bool
    """False where the attribute is the same throughout the context."""
    mixed: bool
    """Whether some cell's figures disagree, so that it speaks of sets of values."""
    component: str = ""

    @property
    def solid(self) -> bool:
        return self.checks > 0 and not self.mixed

    @property
    def strength(self) -> float:
        """How much more it surprises as a coincidence than as a rule, in nats."""
        oblique = all("diagonal" in axis for axis in self.axes)
        surprise = self.checks * math.log(self.attribute.entry.variety)
        return surprise - self.rule.cost - _DIAGONAL_COST * oblique - _MIXED_COST * self.mixed

    @property
    def subject(self) -> str:
        return " of ".join(filter(None, [self.attribute.name, self.component]))

    @property
    def name(self) -> str:
        return f"{self.rule.name} of {self.subject}"

    def __str__(self) -> str:
        along = " and ".join(f"{axis.replace('-', ' ')}s" for axis in self.axes)
        where = f"along {along}" if self.varies else "throughout"
        return f"the {self.subject} {self.rule.words(self.setting)} {where}"


def regularities(
    attribute: Attribute, rules: tuple[Rule, ...], shape: Shape, values: Table
) -> tuple[Regularity, ...]:
    """The best of the rules that the context shows. `values` has the options after it."""
    given = shape[0] * shape[1] - 1
    shown = _shown(attribute, rules, shape, values[:given])
    found = _merged(with_options(each, shape, values) for each in shown)
    # One that no option keeps may be the accident, so it does not put the others out of the race.
    best = max((each.strength for each in [e for e in found if e.keepers] or found), default=0)
    return tuple(each for each in found if each.strength >= best - RIVALRY)


def readings_of(
    attribute: Attribute, rule: Rule, axis: Axis, shape: Shape, context: Table
) -> Iterator[Regularity]:
    """One rule along one axis, under each setting that the context bears out; no option yet."""
    cells = lines(axis, shape)
    if not cells or len(cells[0]) < rule.span:
        return
    length, tolerance = len(cells[0]), attribute.tolerance
    context = _as_judged(attribute, rule, context)
    known = [[context[cell] for cell in line if cell < len(context)] for line in cells]
    for setting in rule.settings(known, tolerance):
        checks = -rule.freedom
        for line in known:
            if (passed := rule.checks(line, setting, tolerance, length)) is None:
                break
            checks += passed
        else:
            varies, mixed = not _alike(context, tolerance), is_mixed(attribute, context)
            yield Regularity(attribute, rule, (axis,), setting, frozenset(), checks, varies, mixed)


def with_options(shown: Regularity, shape: Shape, values: Table) -> Regularity:
    given = shape[0] * shape[1] - 1
    values = _as_judged(shown.attribute, shown.rule, values)
    starts = [[values[cell] for cell in lines(axis, shape)[-1][:-1]] for axis in shown.axes]
    holds, tolerance = shown.rule.holds, shown.attribute.tolerance
    kept = {
        value: all(holds([*start, value], shown.setting, tolerance) for start in starts)
        for value in set(values[given:])
    }
    keepers = frozenset(option for option, value in enumerate(values[given:], 1) if kept[value])
    return replace(shown, keepers=keepers)


@lru_cache(maxsize=4096)
def _shown(
    attribute: Attribute, rules: tuple[Rule, ...], shape: Shape, context: Table
) -> tuple[Regularity, ...]:
    # Where a cell's figures disagree, their values can be combined as a set's members are.
    types = {attribute.type, *(["set"] if is_mixed(attribute, context) else [])}
    # With so few cells that a rule's parameters use them up, nothing is left to confirm it.
    least = 0 if shape in ((2, 2), (1, 3)) else 1
    present = sum(value != NOTHING for value in context)
    found: list[Regularity] = []
    settled: set[Axis] = set()
    for rule in rules:
        if types.isdisjoint(rule.entry.types):
            continue
        for axis in rule.entry.axes:
            if axis in settled:
                continue
            shown = [
                e
                for e in readings_of(attribute, rule, axis, shape, context)
                if e.checks >= least or not e.varies
            ]
            if shown and not shown[0].varies:
                axes = tuple(each for each in AXES[:2] if lines(each, shape))
                return (replace(shown[0], axes=axes, checks=max(shown[0].checks, present - 1)),)
            # A dearer rule that is never seen to act would only say the same.
            if shown and _is_still(context, lines(axis, shape)[:-1], attribute.tolerance):
                settled.add(axis)
            # Nor does anyone read 1, 2, 3 as a sum, where one line is all there is.
            if shape[0] == 1 and rule.span == 2 and any(each.solid for each in shown):
                settled.add(axis)
            found += shown
    return tuple(found)


def _as_judged(attribute: Attribute, rule: Rule, values: Table) -> Table:
    """A figure that is not there has no shape or size to break a rule with."""
    if attribute.type == "set" or attribute.type not in rule.entry.types:
        return values
    return tuple(ABSENT if value == NOTHING else value for value in values)


def is_mixed(attribute: Attribute, values: Table) -> bool:
    return attribute.type != "set" and any(type(v) is frozenset and len(v) > 1 for v in values)


def _alike(values: Sequence[object], tolerance: float) -> bool:
    distinct = list(set(values) - {ABSENT})
    return all(same(a, b, tolerance) for i, a in enumerate(distinct) for b in distinct[:i])


def _is_still(context: Table, whole: Sequence[Line], tolerance: float) -> bool:
    return bool(whole) and all(_alike([context[i] for i in line], tolerance) for line in whole)


def _merged(found: Iterable[Regularity]) -> list[Regularity]:
    """A rule that picks the same options along several axes is one regularity, and a surer one."""
    merged: dict[tuple[Rule, frozenset[int]], Regularity] = {}
    for each in found:
        first = merged.setdefault((each.rule, each.keepers), each)
        if each.axes[0] not in first.axes:
            further = min(each.checks, 2) if "diagonal" not in each.axes[0] else 0
            both = replace(first, axes=first.axes + each.axes, checks=first.checks + further)
            merged[each.rule, each.keepers] = both if each.setting == first.setting else first
    return list(merged.values())
