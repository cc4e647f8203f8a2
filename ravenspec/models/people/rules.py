"""The inducer's rules as a person counts them, each with how long it takes to find.

A rule is measured by how its values lie in the cells, and not by what a catalogue calls it or
charges for it. So a Latin square is the same rule whether it is read as a distribution of three
values, or as constancy along diagonals.
"""

from collections.abc import Iterator
from itertools import combinations
from typing import NamedTuple

from ravenspec.induction.chance import Pattern
from ravenspec.induction.posterior import Hypothesis, InducedRule
from ravenspec.rules.catalogue_document import CELLS

_AXES = ("row", "column")
_REPEATED, _DISTRIBUTED, _COMPUTED = 0, 1, 2


class HumanRule(NamedTuple):
    name: str
    axis: str
    misfits: tuple[float, ...]
    """For each option, 1 where it breaks the rule and 0 where it keeps it."""
    varies: bool
    """False of what is merely the same throughout, which need not be found or held."""
    depth: int = 0
    """How far into the search it lies. 0: a value repeats along rows or columns. 1: it repeats in
    another way. Otherwise it is computed, and this is the number of cells that the rule relates,
    with one more if the rule has to be composed."""
    across: bool = False
    """Whether it takes rows and columns together to see, as a Latin square does."""


def held_rules(explanation: Hypothesis) -> list[HumanRule]:
    """Those by which something varies, and then the others that some option breaks."""
    groups: list[list[InducedRule]] = []
    steady: dict[tuple[float, ...], HumanRule] = {}
    for rule in sorted(explanation.rules, key=lambda each: -each.fit.subject.table.distinct):
        if not _varies(rule):
            own = HumanRule(rule.name, rule.fit.path, _misfits(rule), False)
            # That an option has what no cell has is one observation, however it shows.
            steady.setdefault(own.misfits, own)
        elif group := next((g for g in groups if any(_goes_with(rule, r) for r in g)), None):
            group.append(rule)
        else:
            groups.append([rule])
    return [*map(_as_one, groups), *(each for each in steady.values() if any(each.misfits))]


def _as_one(rules: list[InducedRule]) -> HumanRule:
    places = [rule for rule in rules if _is_coordinate(rule)]
    # A place is known only once both its coordinates are; of other attributes, any will do.
    lead = max(places, key=_depth) if places[1:] else min(rules, key=_depth)
    depth = _depth(lead)
    return HumanRule(
        " and ".join(rule.name for rule in rules),
        lead.fit.path,
        tuple(map(max, zip(*map(_misfits, rules), strict=True))),
        True,
        depth,
        depth == _DISTRIBUTED or (depth >= _COMPUTED and lead.fit.path not in _AXES),
    )


def _goes_with(rule: InducedRule, other: InducedRule) -> bool:
    """Attributes that change together, as a shape and its size do, are one rule to a person."""
    if rule.part is not other.part:
        return False
    if _is_coordinate(rule) and _is_coordinate(other):
        return True
    own, finer = rule.fit.subject.table.pattern, other.fit.subject.table.pattern
    follows = len(set(zip(own, finer, strict=True))) == len(set(finer))
    is_same = len(set(own)) == len(set(finer))
    return follows and (is_same or max(_depth(rule), _depth(other)) < _COMPUTED)


def _varies(rule: InducedRule) -> bool:
    subject = rule.fit.subject
    return not subject.needs and any(lane.distinct > 1 for lane in subject.lanes)


def _depth(rule: InducedRule) -> int:
    depth = max(min(_repetitions(rule, lane.pattern)) for lane in rule.fit.subject.lanes)
    return depth if depth < _COMPUTED else max(depth, rule.fit.rule.span) + rule.fit.is_composed


def _repetitions(rule: InducedRule, pattern: Pattern) -> Iterator[int]:
    """The depth of each way in which the values could be had."""
    cells, values = rule.part.cells, set(pattern) - {None}
    for path in cells.paths:
        lines = cells.grid.lines(path)
        shown = ([pattern[n] for n in line if n < len(pattern)] for line in lines)
        alike = [a == b for line in shown for a, b in combinations(line, 2) if None not in (a, b)]
        if alike and all(alike):
            yield _REPEATED if path in _AXES else _DISTRIBUTED
        elif path in _AXES and lines[2:] and not any(alike) and len(values) == len(lines[0]):
            yield _DISTRIBUTED
    equation = rule.fit.rule.conditions[0].expression
    is_copy = equation.operator == "=" and all(each.name in CELLS for each in equation.operands)
    yield _DISTRIBUTED if is_copy and rule.fit.is_composed else _COMPUTED


def _is_coordinate(rule: InducedRule) -> bool:
    return rule.fit.subject.table.attribute.name in ("place-across", "place-down")


def _misfits(rule: InducedRule) -> tuple[float, ...]:
    return tuple(0.0 if kept is None else 1 - kept for kept in rule.fit.keeps)
