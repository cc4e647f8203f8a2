"""What a line of cells shows of one attribute, as predicate calculus."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import combinations, pairwise, permutations
from typing import NamedTuple

from ravenspec.analogy.logic.terms import Expression
from ravenspec.rules.attributes import Attribute
from ravenspec.rules.rule import Rule
from ravenspec.rules.values import CellValues, Value, same

PLACES = ("first", "second", "third")
BEFORE, SAME, ISA = "before", "same", "isa"

Facts = tuple[Expression, ...]


class Relation(NamedTuple):
    """A rule of the catalogue under one setting, as a predicate of two or three cells."""

    rule: Rule
    setting: tuple[tuple[str, Value], ...]


class LineTerms(NamedTuple):
    """The values and relations that lines are described by. They are those of an example, since a
    predicate that the example lacks could align with nothing in it."""

    values: CellValues
    relations: tuple[Relation, ...]
    tolerance: float


def terms_of(
    attribute: Attribute, rules: tuple[Rule, ...], whole: Sequence[CellValues]
) -> LineTerms:
    """The values of the first of these lines, and the relations in the first that changes."""
    shown = (_relations(attribute, rules, line) for line in whole)
    return LineTerms(
        tuple(dict.fromkeys(whole[0])), next(filter(None, shown), ()), attribute.tolerance
    )


@lru_cache(maxsize=16384)
def encode_line(line: CellValues, terms: LineTerms) -> Facts:
    """The order of the cells, their values, and the relations among them."""
    cells, tolerance = dict(zip(PLACES, line, strict=False)), terms.tolerance
    facts: list[Expression] = [(BEFORE, *pair) for pair in pairwise(cells)]
    for number, value in enumerate(terms.values, 1):
        having = (place for place, own in cells.items() if same(own, value, tolerance))
        facts += ((ISA, place, f"Value-{number}") for place in having)
    facts += (
        (SAME, a, b) for a, b in combinations(cells, 2) if same(cells[a], cells[b], tolerance)
    )
    for number, relation in enumerate(terms.relations, 1):
        facts += (
            (f"{relation.rule.name}-{number}", *places)
            for places in (permutations(cells, 2) if relation.rule.span == 2 else [tuple(cells)])
            if _holds(relation, tuple(cells[place] for place in places), tolerance)
        )
    return tuple(facts)


@lru_cache(maxsize=4096)
def _relations(
    attribute: Attribute, rules: tuple[Rule, ...], line: CellValues
) -> tuple[Relation, ...]:
    changes = [pair for pair in pairwise(line) if not same(*pair, attribute.tolerance)]
    windows: dict[int, Sequence[CellValues]] = {
        2: changes,
        3: [line] if changes and line[2:] else [],
    }
    # Where a cell's figures disagree, their values can be combined as a set's members are.
    mixed = any(type(value) is frozenset and len(value) > 1 for value in line)
    types = {attribute.type, "set" if mixed else attribute.type}
    found = (
        relation
        for rule in rules
        if _is_relation(rule) and not types.isdisjoint(rule.entry.types)
        for window in windows.get(rule.span, ())
        for relation in _settings(rule, window, attribute.tolerance)
    )
    return tuple(dict.fromkeys(found))


def _is_relation(rule: Rule) -> bool:
    """One that fixes no value ties no cells together. One that only collects a line's values, as
    in a Latin square, is for SME to find."""
    return rule.is_plain and rule.fixes and not (rule.span == 3 and rule.found)


@lru_cache(maxsize=16384)
def _settings(rule: Rule, window: CellValues, tolerance: float) -> tuple[Relation, ...]:
    """The rule under each setting with which it holds of these values."""
    settings = rule.settings([window], tolerance)
    return tuple(
        Relation(rule, (*s.items(),)) for s in settings if rule.holds(window, s, tolerance)
    )


@lru_cache(maxsize=16384)
def _holds(relation: Relation, window: CellValues, tolerance: float) -> bool:
    return relation.rule.holds(window, dict(relation.setting), tolerance)
