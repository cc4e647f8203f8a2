"""One component's attributes: how long they are by no rule, and what there is to explain."""

import math
from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property, lru_cache

from ravenspec.induction.cells import ReadCells
from ravenspec.induction.chance import (
    Pattern,
    Surprisals,
    assignment,
    from_shared,
    incidence,
    novelty,
    surprisals,
    variety,
)
from ravenspec.induction.components import CopyGroup, bits, key_of
from ravenspec.induction.descriptions import Described
from ravenspec.induction.paths import Grid
from ravenspec.induction.priors import NO_RULE_COST, RULE_COST, STOCK_COST, VARYING_COST
from ravenspec.induction.selections import SELECTIONS
from ravenspec.induction.tables import Subject, ValueTable, code_of
from ravenspec.pictures.figures import Picture, as_seen, rounded
from ravenspec.rules.aggregates import AGGREGATES, OF_A_COUNT, OF_A_ROLE, OF_INK, OF_THE_MIDDLE
from ravenspec.rules.attributes import Attribute
from ravenspec.rules.catalogue import Catalogue
from ravenspec.rules.sequences import AXES

ASSIGNMENT = "assignment"
"""Stands among the attributes for which of a cell's figures has which value."""

_MOST_PLACES = 16


class Cells(ReadCells):
    """With the parts that have been made of them."""

    readings: Sequence[tuple[tuple["Part", ...], float]] = ()
    """Where the partitions are few and need no search, each with its description length."""

    def __init__(self, cells: Sequence[Picture], grid: Grid, catalogue: Catalogue) -> None:
        super().__init__(cells, grid, catalogue)
        self._parts: dict[tuple[int, int, int], Part] = {}

    def part(self, group: CopyGroup) -> "Part":
        if (key := (group.copies, group.within, group.among)) not in self._parts:
            self._parts[key] = Part(self, group)
        return self._parts[key]

    def selected(self, key: str, attribute: Attribute) -> ValueTable | None:
        """The attribute in the figures that one of `SELECTIONS` picks out of each cell."""
        if key not in SELECTIONS or self.readings:
            return None
        cells = ({n: self.copies.single[n] for n in bits(cell)} for cell in self.copies.cells)
        masks = [sum(1 << n for n in SELECTIONS[key](cell, attribute)) for cell in cells]
        read = (self.read(attribute, mask) for mask in masks)
        return ValueTable.of(
            CopyGroup(sum(masks), key, f"the {key} part"), attribute, read, self.grid.given
        )


class Part(Described):
    """A group of copies, taken as a component. All lengths are of the given cells, in nats."""

    cells: Cells

    def __init__(self, cells: Cells, group: CopyGroup, with_roles: bool = True) -> None:
        super().__init__(cells, group, with_roles)
        self.codes = {name: self._code(name) for name in self.varying}
        """For each attribute that varies, its description by no rule."""
        self._tables: dict[str, ValueTable] = {}

    def _code(self, name: str) -> Surprisals:
        """Places take their number as known, so that it is not paid for twice."""
        code = code_of(self.patterns[name], self.basics[name])
        if known := self._known_to(name):
            paid = code_of(self.patterns[known], self.basics[known])
            code = tuple(max(0, own - other) for own, other in zip(code, paid, strict=True))
        return min(code, self._on_its_ground(name) or self._shared(name) or code, key=sum)

    def _on_its_ground(self, name: str) -> Surprisals | None:
        """A ground has named the places already, so it is left only to choose among them."""
        attribute, copies = self.basics[name], self.cells.copies
        is_factor = any(name in each for each in self._factors.values())
        if not (self.group.among and (is_factor or attribute.type == "set")):
            return None
        tiles = next(filter(None, (self.group.among & cell for cell in copies.cells)))
        choices = len({self.cells.read(attribute, 1 << n) for n in bits(tiles)})
        return tuple(
            math.log(math.comb(choices, len(each or ())) or 1) for each in self.patterns[name]
        )

    def _shared(self, name: str) -> Surprisals | None:
        """Components that draw on the same few names will often agree by chance."""
        kinds, attribute = self.cells.kinds.get(name), self.basics[name]
        if not (kinds and attribute.type == "nominal" and self.is_lone and all(self.context)):
            return None
        own = [kinds[mask.bit_length() - 1] for mask in self.context]
        # What only matches it in its own cell is no draw of its own.
        cells = zip(own, self.cells.copies.cells, strict=False)
        others = {kinds[n] for kind, cell in cells for n in bits(cell) if kinds[n] != kind}
        if 2 * len(others.intersection(own)) <= len(others.union(own)):
            return None
        return from_shared(own, others, novelty(self.patterns[name], attribute.entry.variety))

    def _known_to(self, name: str) -> str | None:
        implied = (each for each in self.basics[name].entry.implies if each in self.varying)
        return next((each for each in implied if self.basics[each].entry.total), None)

    def table(self, attribute: Attribute) -> ValueTable:
        if attribute.name not in self._tables:
            read = self._read(attribute, len(self.masks))
            self._tables[attribute.name] = ValueTable.of(
                self.group, attribute, read, len(self.context)
            )
        return self._tables[attribute.name]

    def resolve(self, link: str, others: Sequence["Part"] = ()) -> ValueTable | None:
        """The table that a program calls `size`, or `inner.size` among the `others`."""
        key, attribute = link.rpartition(".")[0], self.cells.catalogue.linked(link)
        part = next((each for each in others if each.group.key == key), None) if key else self
        if attribute is None:
            return None
        return part.table(attribute) if part else self.cells.selected(key, attribute)

    def covers(self, attribute: Attribute) -> frozenset[str]:
        if attribute.entry.role != "basic" and attribute.name in self.basics:
            return frozenset([attribute.name])
        named = (each for name in attribute.covers for each in self._factors.get(name, [name]))
        return frozenset(self.basics.keys() & named)

    @cached_property
    def assignments(self) -> dict[str, Surprisals]:
        """Where a cell's figures disagree in an attribute, the length of saying which has what."""
        codes = {
            name: assignment([[kinds[n] for n in bits(mask)] for mask in self.context])
            for name, kinds in self.cells.kinds.items()
            if name in self.basics
            and self.basics[name].type != "set"
            and any(each and len(each) > 1 for each in self.patterns[name])
        }
        # Figures in one place have no order until one attribute has told them apart.
        if codes and all(len(set(self.cells.copies.places(mask))) < 2 for mask in self.context):
            codes[max(codes, key=lambda name: sum(codes[name]))] = (0.0,) * len(self.context)
        return codes

    @property
    def unassigned(self) -> list[str]:
        """The attributes whose values are the same in every cell, but spread over its figures."""
        return [name for name in self.assignments if name not in self.varying]

    @cached_property
    def steady_length(self) -> float:
        steady = self.cells.telling.intersection(self.patterns).difference(self.varying)
        shown = ((self.patterns[name], self.basics[name].entry.variety) for name in steady)
        return math.fsum(variety(pattern) * novelty(pattern, least) for pattern, least in shown)

    @cached_property
    def length(self) -> float:
        """Of all its attributes by no rule, leaving aside the prior for that."""
        varying = sum(self._together(self.basics)) + VARYING_COST * len(self.varying)
        varying += VARYING_COST * bool(self.assignments)
        return varying + self.steady_length

    def _together(self, names: Sequence[str] | frozenset[str] | dict[str, Attribute]) -> Surprisals:
        codes = [
            c for each in (self.codes, self.assignments) for n, c in each.items() if n in names
        ]
        return tuple(map(sum, zip(*codes, strict=True))) or (0.0,) * len(self.context)

    @cached_property
    def loose(self) -> frozenset[str]:
        """The attributes that differ from one of its copies to another."""
        counted = (n for n in self.varying if not self.basics[n].entry.total)
        return frozenset([*counted, *self.assignments])

    @cached_property
    def repertoire(self) -> tuple[Pattern, Surprisals] | None:
        """A second description by no rule: each cell draws whole figures from one stock."""
        if len(self.loose) < 2 - bool(self.assignments) or self.group.within:
            return None
        if not self.cells.reads_figures or self.role:
            return None
        # A stock would name a lone figure's own set of strokes for less than its members cost.
        if self.is_lone and any(len(each or ()) > 1 for p in self.patterns.values() for each in p):
            return None
        if self.is_lone:
            names = [name for name in self.varying if name in self.loose]
            shown = zip(*(self.patterns[name] for name in names), strict=True)
            pattern = tuple(
                frozenset([tuple(min(each or [-1]) for each in values)] if mask else [])
                for values, mask in zip(shown, self.context, strict=True)
            )
        else:
            names, kinds = list(self.cells.kinds), self.cells.kinds.values()
            pattern = tuple(
                frozenset(tuple(each[n] for each in kinds) for n in bits(mask))
                for mask in self.context
            )
        # A figure joins the stock in the first cell that has it, and is described there.
        stock = {figure: n for n, cell in reversed([*enumerate(pattern)]) for figure in cell}
        figures = sorted(stock, key=lambda figure: (stock[figure], figure))
        code = list(min(surprisals(pattern, 0), incidence(pattern), key=sum))
        code[0] += STOCK_COST * self.is_lone
        if not self.is_lone and len(set(map(len, pattern))) > 1:
            # Figures that come and go whole are one thing that varies, not each attribute apart.
            code[0] -= VARYING_COST * max(0, len(self.varying) - 1)
        for name, values in zip(names, zip(*figures, strict=True), strict=False):
            if len(set(values)) < 2 or name not in self.loose.union(self._factors):
                continue
            own = tuple(frozenset([value]) for value in values)
            lengths = code_of(own, self.cells.catalogue.attributes[name])
            for figure, length in zip(figures, lengths, strict=True):
                code[stock[figure]] += length
        # The order in which a cell's new figures were described tells nothing.
        for cell, count in Counter(stock.values()).items():
            code[cell] -= math.lgamma(count + 1)
        return pattern, tuple(code)

    @cached_property
    def stock_gain(self) -> float | None:
        return (
            sum(self._together(self.basics)) - sum(self.repertoire[1]) if self.repertoire else None
        )

    @cached_property
    def glance(self) -> float:
        """Its length if repetition along an axis were the only rule. It ranks the partitions."""
        grid, paths = self.cells.grid, tuple(self.cells.paths.items())
        saved = sum(_constancy(self.patterns[n], c, grid, paths) for n, c in self.codes.items())
        if self.repertoire and self.stock_gain is not None:
            saved = max(saved, self.stock_gain + _constancy(*self.repertoire, grid, paths))
        return self.length - saved

    @cached_property
    def basic_subjects(self) -> list[Subject]:
        return [
            Subject(self.table(self.basics[name]), frozenset([name]), (code,), needs=known)
            for name, code in self.codes.items()
            for known in [key_of(self._known_to(name) or "") or None]
        ]

    @cached_property
    def other_readings(self) -> list[Attribute]:
        """Those that speak of something that varies, each different one once."""
        found: dict[Hashable, Attribute] = {}
        changing = {*self.varying, *self.assignments}
        for attribute in self.cells.catalogue.attributes.values():
            entry, covered = attribute.entry, self.covers(attribute) & changing
            is_basic = attribute.name in self.basics
            if entry.role == "ignored" or len(covered) <= is_basic or not self._suits(attribute):
                continue
            if entry.role == "basic" and not (is_basic or attribute.name in self._factors):
                continue
            # Drawing is slow, and a part of the ink is no surer than its figures.
            if entry.reads not in OF_INK or self.group.copies == self.cells.copies.whole.copies:
                key = covered, entry.reads or attribute.name, "position" in entry.ignores
                found.setdefault(key, attribute)
        return list(found.values())

    def _suits(self, attribute: Attribute) -> bool:
        """Only a lone figure has one place to be measured, and only its own places can move."""
        if attribute.type == "set":
            is_unplaced = self.group.within or (self.is_counted and not self.assignments)
            return not (is_unplaced and self._is_placed(attribute))
        if attribute.entry.total and not set(attribute.entry.implies) <= set(self.varying):
            return False
        return self.is_lone or self._is_block or attribute.entry.reads not in OF_THE_MIDDLE

    def _is_placed(self, attribute: Attribute) -> bool:
        known = self.cells.catalogue.attributes
        implied = (known[name] for name in attribute.covers if name in known)
        return any(each.type == "set" and each.entry.role == "basic" for each in implied)

    def subject(self, attribute: Attribute) -> Subject | None:
        """One of `other_readings`. A set stands for all that it covers; a single number or name
        can save no more than its own length."""
        table, covers = self.table(attribute), self.covers(attribute)
        cost = self.cells.catalogue.costs.get("reading", 0) * (attribute.entry.role == "derived")
        if attribute.type == "set" and self._is_placed(attribute):
            codes = [self._together(covers)]
            if self.repertoire and covers >= self.loose:
                codes.append(self.repertoire[1])
            # Ink that is alike where the figures differ is too coarse to stand for them.
            pictures = {as_seen(self.cells.copies.picture(mask)) for mask in self.context}
            if attribute.entry.reads in OF_INK and table.distinct < len(pictures) - 1:
                codes = [tuple(map(min, codes[0], table.code))]
            assigns = [ASSIGNMENT] * bool(covers & self.assignments.keys())
            return Subject(table, covers.union(assigns), tuple(codes), cost)
        own = [self.codes[name] for name in self.varying if name in covers]
        is_repeated = any(table.values == each.table.values for each in self.basic_subjects)
        # Outlines that only differ as their shapes do have nothing to be turned or mirrored.
        names = (
            self.patterns[n]
            for n in covers
            if self.basics[n].type == "nominal" and variety(self.patterns[n]) > 2
        )
        is_repeated |= attribute.type == "set" and len(own) == 1 and table.pattern in names
        if table.distinct < 2 or not own or is_repeated:
            return None
        code: Surprisals = tuple(map(sum, zip(*own, strict=True)))
        if attribute.type != "set":
            code, covers = (
                tuple(min(pair) for pair in zip(code, table.code, strict=True)),
                covers.intersection(self.varying),
            )
        return Subject(table, covers, (code,), cost)

    @cached_property
    def summaries(self) -> list[Subject]:
        """Measures of all its figures that stand for no basic attribute, and constrain them all."""
        catalogue = self.cells.catalogue
        if self.is_lone or max(map(int.bit_count, self.masks)) > _MOST_PLACES:
            return []
        tables = (
            self.table(each)
            for each in catalogue.attributes.values()
            if each.entry.role == "derived" and not each.entry.implies
            if each.entry.total or each.entry.reads in AGGREGATES
            if each.entry.reads not in (OF_A_COUNT, OF_A_ROLE)
        )
        return [
            Subject(each, each.attribute.covers, (each.code,), catalogue.costs.get("summary", 0))
            for each in tables
            if each.distinct > 1
            if all(
                each.pattern != self.patterns[name] or name in each.attribute.entry.ignores
                for name in self.varying
            )
        ]

    def places(self, attribute: Attribute) -> tuple[ValueTable, ...]:
        """The attribute at each place, if every given cell has one copy in each of the same few."""
        at = [
            {rounded(self.cells.copies.single[n].centres[0], 2): 1 << n for n in bits(mask)}
            for mask in self.masks
        ]
        is_even = all(
            each.keys() == at[0].keys() and len(each) == mask.bit_count()
            for each, mask in zip(at, self.context, strict=False)
        )
        return tuple(
            ValueTable.of(
                self.group._replace(copies=sum(each.get(place, 0) for each in at)),
                attribute,
                (self.cells.read(attribute, each.get(place, 0)) for each in at),
                len(self.context),
            )
            for place in (sorted(at[0]) if is_even and 1 < len(at[0]) <= _MOST_PLACES else ())
        )

    def placewise_subjects(self) -> Iterator[Subject]:
        cost = self.cells.catalogue.costs.get("placewise")
        for name in self.assignments if cost is not None else ():
            if places := self.places(self.basics[name]):
                table, covers = self.table(self.basics[name]), frozenset([name, ASSIGNMENT])
                yield Subject(table, covers, (self._together([name]),), cost or 0, places=places)

    @cached_property
    def readable(self) -> list[ValueTable]:
        """The tables of single names or numbers that a program for another may read."""
        tables = [self.table(self.basics[name]) for name in self.varying]
        tables = [each for each in tables if each.attribute.type != "set"]
        for attribute in self.cells.catalogue.attributes.values():
            if attribute.entry.role == "derived" and attribute.type in ("ordinal", "cyclic"):
                if self.covers(attribute).isdisjoint(self.varying) or attribute.name in self.basics:
                    continue
                if not self._suits(attribute):
                    continue
                table = self.table(attribute)
                is_new = all(table.pattern != each.pattern for each in tables)
                is_count = table.is_whole and not attribute.entry.total
                if table.distinct > 1 and (is_new or is_count or attribute.type == "cyclic"):
                    tables.append(table)
        shown = {each.pattern for each in tables if each.attribute.entry.total}
        return tables + [
            each.table
            for each in self.summaries
            if each.table.is_whole and each.table.pattern not in shown
        ]


@lru_cache(maxsize=8192)
def _constancy(
    pattern: Pattern, code: Surprisals, grid: Grid, paths: tuple[tuple[str, float], ...]
) -> float:
    """What is saved by the likelier of no rule and a cell that repeats another along an axis."""
    best = -NO_RULE_COST
    for axis in (axis for axis in AXES if axis in dict(paths)):
        for span, first in ((2, 0), (3, 0), (3, 1)):
            whole = (
                each.cells for each in grid.windows(axis, span) if grid.given not in each.cells
            )
            pairs = [(cells[first], cells[-1]) for cells in whole]
            if pairs and all(pattern[a] == pattern[b] for a, b in pairs):
                cost = dict(paths)[axis] + RULE_COST * (span - 1)
                best = max(best, sum(code[b] for _, b in pairs) - cost)
    return best
