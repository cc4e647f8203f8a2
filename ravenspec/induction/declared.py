"""Holding an item to the rules that its author declares."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from ravenspec.induction.components import key_of
from ravenspec.induction.fits import Fit
from ravenspec.induction.named import RuleFitter
from ravenspec.induction.parts import Cells, Part
from ravenspec.induction.search import Effort, Search
from ravenspec.induction.tables import Subject
from ravenspec.induction.wording import sentence
from ravenspec.rules.attributes import Attribute
from ravenspec.rules.catalogue_document import DeclaredRule
from ravenspec.rules.rule import Rule
from ravenspec.rules.sequences import Path

_Meant = tuple[Part, Sequence[Part]]


class HeldRule(NamedTuple):
    """A declared rule, as the given cells show it."""

    words: str
    consistent: frozenset[int]
    """The options, from 1, that do not break it."""
    copies: int
    """Those that it speaks of."""
    covers: frozenset[str]


def as_shown(declared: DeclaredRule, cells: Cells) -> HeldRule | None:
    """None where the given cells break it, in every reading of its attribute."""
    shown = _in_each_reading(declared, cells)
    # Text has rival readings, such as with its runs taken out: one that an option keeps is meant.
    rivals = sorted(shown, key=lambda held: not held.consistent) if cells.readings else shown
    return next(iter(rivals), None)


def _in_each_reading(declared: DeclaredRule, cells: Cells) -> Iterator[HeldRule]:
    rule, own = cells.catalogue.rule(declared.rule), cells.catalogue.attributes[declared.attribute]
    for part, others in _with_and_without_roles(_meant(declared.component, rule, cells)):
        for attribute in cells.catalogue.readings(declared.attribute):
            if cells.readings and attribute.name not in part.basics:
                continue
            if attribute.name != declared.attribute and not _stands_in(attribute, own, part):
                continue
            paths = declared.along or rule.entry.axes
            along = (_along(path, rule, attribute, part, others) for path in paths)
            # Without a path, the first that shows the rule is the one meant.
            shown = list(along) if declared.along else [next(filter(None, along), None)]
            if held := all(shown) and list(filter(None, shown)):
                consistent = frozenset.intersection(*(each.consistent for each in held))
                words = sentence(held[0], cells.grid, [each.path for each in held])
                yield HeldRule(words, consistent, part.group.copies, attribute.covers)


def _stands_in(reading: Attribute, attribute: Attribute, part: Part) -> bool:
    """Another reading is not meant if nothing varies in it, as where there are no corners at all,
    or if it is a coarser scale."""
    table, own = part.table(reading), part.table(attribute)
    return table.distinct > 1 and not (reading.scale and table.distinct < own.distinct)


def _with_and_without_roles(meant: Iterable[_Meant]) -> Iterator[_Meant]:
    """An author may count a column that lacks the component as none of it, or pass over it."""
    for part, others in meant:
        if part.role:
            yield Part(part.cells, part.group, with_roles=False), others
        yield part, others


def _along(
    path: Path, rule: Rule, attribute: Attribute, part: Part, others: Sequence[Part]
) -> Fit | None:
    """An option keeps the rule if it does so under any setting that the given cells allow."""
    table, places = part.table(attribute), part.places(attribute) if rule.entry.placewise else ()
    subject = Subject(table, attribute.covers, (table.code,), places=places)
    resolve = partial(part.resolve, others=others)
    if not all(resolve(link[2:]) for link in rule.links):
        return None
    fits = list(RuleFitter(subject, part.cells.grid, resolve).fits(rule, path, 0))
    if not fits or (part.role and part.cells.grid.given > 3 and not any(f.checks for f in fits)):
        return None
    options = range(1, len(table.options) + 1)
    keeps = tuple(float(any(n in fit.consistent for fit in fits)) for n in options)
    return replace(max(fits, key=lambda fit: bool(fit.consistent)), keeps=keeps)


def _meant(name: str | None, rule: Rule, cells: Cells) -> Iterator[_Meant]:
    """Each part that the name could stand for, with those beside it."""
    if cells.readings:
        for parts, _ in sorted(cells.readings, key=lambda e: e[1] + sum(p.length for p in e[0])):
            yield from ((p, parts) for p in parts if p.group.key == ((name and key_of(name)) or ""))
        return
    copies, named = cells.copies, [cells.part(group) for group in cells.copies.named]
    whole = cells.part(copies.whole)
    if name:
        yield from ((p, named) for p in named if p.group.name.casefold() == name.casefold())
    else:
        yield whole, named
        # A frame that is in every cell is no part of a rule such as XOR.
        if copies.fixed:
            yield (
                cells.part(copies.whole._replace(copies=copies.whole.copies & ~copies.fixed)),
                named,
            )
    is_found = name and not any(part.group.key == key_of(name) for part in named)
    if is_found or any(link.count(".") > 1 for link in rule.links):
        for parts, *_ in Search(cells, Effort()).partitions():
            meant = (part for part in parts if part.group.key == key_of(name)) if name else [whole]
            yield from ((part, parts) for part in meant)
