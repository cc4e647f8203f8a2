"""What a program for one attribute may read beside it, and how likely each is to be read."""

from collections.abc import Iterator, Mapping, Set
from typing import NamedTuple

from ravenspec.induction.components import key_of
from ravenspec.induction.parts import Part
from ravenspec.induction.selections import SELECTIONS
from ravenspec.induction.tables import Subject, ValueTable
from ravenspec.rules.aggregates import OF_INK


class LinkedTable(NamedTuple):
    """Another table that a program may read."""

    name: str
    table: ValueTable
    choices: tuple[str, ...]
    """The names of the costs of reading it, before that of choosing it among those like it."""
    beside: bool
    """Whether it may be read in the very cell that is being explained, which makes no circle."""


def links_for(subject: Subject, part: Part, free: Mapping[Part, Set[str]]) -> list[LinkedTable]:
    """`free` has, for each part of the partition, the attributes that vary by no rule so far.

    An author seldom varies something for nothing, so those are the likeliest to be read.
    """
    costs, attribute, parts = part.cells.catalogue.costs, subject.table.attribute, list(free)
    if "link" not in costs:
        return []

    def rank(table: ValueTable, of: Part) -> tuple[int, int, int]:
        """A cell's own attributes are read in one order, the most varied first, so that no two
        can explain each other."""
        names = list(of.basics)
        covered = [names.index(name) for name in of.covers(table.attribute)] or [0]
        most = max(len({*of.patterns[names[n]]} - {None}) for n in covered) if names else 0
        return most, -parts.index(of), -min(covered)

    own, links = rank(subject.table, part), list(_selected(subject, part))
    for other in parts:
        twins = [other.table(attribute)] if other is not part else []
        twins = [table for table in twins if table.distinct and attribute.entry.reads not in OF_INK]
        for table in dict.fromkeys([*twins, *other.readable]):
            covers, name = other.covers(table.attribute), key_of(table.attribute.name)
            if other is part and (table is subject.table or not covers.isdisjoint(subject.covers)):
                continue
            name = name if other is part else f"{other.group.key}.{name}"
            beside = name == subject.needs or (attribute.type != "set" and rank(table, other) > own)
            if other is part and not covers:
                # A summary is made of all the attributes that it does not ignore.
                beside = attribute.entry.sets in table.attribute.entry.ignores
            choices = ["counterpart" if table in twins else "link"]
            choices += ["reading"] * (
                table.attribute.name not in other.basics and table not in twins
            )
            choices += ["ruled"] * (bool(covers) and covers.isdisjoint(free[other]))
            links.append(LinkedTable(name, table, tuple(choices), beside))
    return links


def _selected(subject: Subject, part: Part) -> Iterator[LinkedTable]:
    attribute, cells = subject.table.attribute, part.cells
    is_searched = "selection" in cells.catalogue.costs and not cells.readings
    is_searched = is_searched and attribute.name in cells.kinds and attribute.type != "set"
    for key in SELECTIONS if is_searched else ():
        if (table := cells.selected(key, attribute)) and table.distinct > 1:
            yield LinkedTable(
                f"{key}.{key_of(attribute.name)}", table, ("selection",), beside=False
            )
