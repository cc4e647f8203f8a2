"""Which attributes describe a component, so that nothing about it is said twice.

What is said twice is long by no rule, and then any accident that repeats it looks like a rule.
"""

from collections.abc import Hashable, Iterator, Sequence
from functools import cached_property
from itertools import pairwise

from ravenspec.induction.cells import ReadCells
from ravenspec.induction.chance import Pattern, variety
from ravenspec.induction.components import CopyGroup
from ravenspec.induction.tables import pattern_of
from ravenspec.rules.aggregates import AGGREGATES, OF_A_COUNT, OF_A_ROLE
from ravenspec.rules.attributes import Attribute
from ravenspec.rules.values import ABSENT, Turn, Value, members


class Described:
    is_counted = False
    """Whether its places say no more than its number does."""
    role: Attribute | None = None
    """Where only some columns have it, the attribute that says whether a cell keeps to that. Its
    absence from the others is then no value of anything."""

    def __init__(self, cells: ReadCells, group: CopyGroup, with_roles: bool) -> None:
        self.cells, self.group = cells, group
        self.masks = [group.copies & cell for cell in cells.copies.cells]
        self.context = self.masks[: cells.grid.given]
        self.is_lone = all(mask.bit_count() <= 1 for mask in self.context)
        self.basics: dict[str, Attribute] = {}
        self.patterns: dict[str, Pattern] = {}
        self._factors: dict[str, list[str]] = {}
        if with_roles and not all(self.context) and self._keeps_to_columns():
            known = cells.catalogue.attributes.values()
            self.role = next((each for each in known if each.entry.reads == OF_A_ROLE), None)
        for attribute in [*cells.basics, *filter(None, [self.role])]:
            self._add(attribute)
        self._drop_implied()
        self.varying = [name for name, each in self.patterns.items() if len({*each} - {None}) > 1]

    def _keeps_to_columns(self) -> bool:
        grid = self.cells.grid
        columns = ([n for n in line if n != grid.given] for line in grid.lines("column"))
        shown = [{bool(self.context[n]) for n in column} for column in columns]
        return {False} in shown and {False, True} not in shown

    def _read(self, attribute: Attribute, count: int) -> Iterator[Value]:
        """A part that fills what others leave has no places or number of its own."""
        copies, group = self.cells.copies, self.group
        is_shared = group.within and (attribute.type == "set" or attribute.entry.total)
        masks = [(group.within if is_shared else group.copies) & c for c in copies.cells[:count]]
        if attribute is self.role:
            own = sum(each for each in copies.columns if each & group.copies & copies.context)
            return (bool(m) == bool(own & c) for m, c in zip(masks, copies.cells, strict=False))
        return (ABSENT if self.role and not m else self.cells.read(attribute, m) for m in masks)

    def _pattern(self, attribute: Attribute, count: int = 0) -> Pattern:
        values = self._read(attribute, count or len(self.context))
        return pattern_of(tuple(values), attribute.tolerance)

    def _add(self, attribute: Attribute) -> None:
        pattern = self._pattern(attribute)
        differs = variety(pattern) > 1
        if differs and self._is_left_to_ground(attribute):
            return
        if differs and self._only_counts(attribute):
            self.is_counted = True
        elif differs and (factors := self._factored(attribute)):
            self._factors[attribute.name] = [each.name for each in factors]
            for each in factors:
                self._add(each)
        elif any(each is not None for each in pattern):
            self.basics[attribute.name], self.patterns[attribute.name] = attribute, pattern

    def _is_left_to_ground(self, attribute: Attribute) -> bool:
        """Whether every cell's figures agree in it with the ground among which they stand."""
        among, cells = self.group.among, self.cells
        if not among or attribute.name not in cells.kinds or attribute.type == "set":
            return False
        tiles = filter(None, (among & cell for cell in cells.copies.cells))
        return all(type(cells.read(attribute, each)) is not frozenset for each in tiles)

    def _only_counts(self, attribute: Attribute) -> bool:
        """Whether each further copy, in any cell or option, has the next of one series of values,
        as the slices of a pie do."""
        if self.is_lone or attribute.type == "set" or not self.cells.reads_figures:
            return False
        values = zip(self.masks, self._read(attribute, len(self.masks)), strict=True)
        shown = sorted({(m.bit_count(), members(v)) for m, v in values if m}, key=lambda e: e[0])
        is_chain = len(shown) > 2 and all(m < n and a < b for (m, a), (n, b) in pairwise(shown))
        seen = (members(each) for each in self._read(attribute, len(self.context)))
        return is_chain and (shown[-1][1] in seen or _are_evenly_spaced(shown[-1][1]))

    def _factored(self, attribute: Attribute) -> Sequence[Attribute]:
        """The attributes that stand for this one here, if any do."""
        if not (ways := attribute.entry.factors):
            return ()
        known = self.cells.catalogue.attributes
        measured = {name for name, each in known.items() if each.entry.reads in AGGREGATES}
        lists = [[known[name] for name in way] for way in ways if measured >= set(way)]
        counts = [way for way in lists if way[0].entry.reads == OF_A_COUNT]
        if self.group.within or not lists:
            return ()
        if counts and self._shows_a_count(attribute, counts[0][0]):
            self.is_counted = True
            return counts[0]

        def varying(way: Sequence[Attribute]) -> int:
            return sum(variety(self._pattern(each)) > 1 for each in way)

        places = (way for way in lists if way not in counts)
        return min(places, key=varying, default=()) if self.is_lone or self._is_block else ()

    def _shows_a_count(self, attribute: Attribute, anchor: Attribute) -> bool:
        """Whether the copies stand as their number alone says: in order, or about one point. An
        option that stands otherwise about that point shows that their places matter."""
        if (
            len({m.bit_count() for m in self.context} - {0}) < 2
            or variety(self._pattern(anchor)) > 1
        ):
            return False
        anchors, places = (self._pattern(each, len(self.masks)) for each in (anchor, attribute))
        usual, arranged = {None, *anchors[: len(self.context)]}, dict[Hashable, Hashable]()
        for mask, about, own in zip(self.masks, anchors, places, strict=True):
            # A layout that is full is only the figure's own arrangement.
            figures = self.cells.copies.picture(mask)
            layouts = frozenset(f.layout for f in figures if f.number < len(f.layout))
            if about in usual and arranged.setdefault((mask.bit_count(), layouts), own) != own:
                return False
        return True

    @cached_property
    def _is_block(self) -> bool:
        """Whether each cell has one group, or a full lattice, and the catalogue measures spread:
        then its middle and its spread say where it all lies."""
        copies, known = self.cells.copies, self.cells.catalogue.attributes.values()

        def is_block(mask: int) -> bool:
            xs, ys = ({round(at[axis] * 25) for at in copies.places(mask)} for axis in (0, 1))
            return len(copies.picture(mask)) == 1 or len(xs) * len(ys) == mask.bit_count()

        has_spread = any(each.entry.reads == "spread_x" for each in known)
        return has_spread and all(map(is_block, self.context))

    def _drop_implied(self) -> None:
        """A key that another attribute only spells out, as a weight does a stroke, is said once."""
        for name, attribute in list(self.basics.items()):
            for other in attribute.entry.implies if attribute.type != "set" else ():
                if other != name and self.patterns.get(other, ()) == self.patterns.get(name):
                    del self.basics[other], self.patterns[other]


def _are_evenly_spaced(values: frozenset[Value]) -> bool:
    """Whether angles go round in even steps, so that no option vouches for its own."""
    if any(type(each) is not Turn for each in values):
        return False
    angles = sorted(each.degrees for each in values)
    steps = sorted(b - a for a, b in pairwise([*angles, angles[0] + min(values).period]))
    return bool(steps[-2] - steps[0] < 1)
