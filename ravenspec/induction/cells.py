"""What can be read off an item's cells, whichever way their figures are grouped."""

from collections.abc import Hashable, Sequence
from functools import cached_property

from ravenspec.induction.components import Copies
from ravenspec.induction.paths import Grid
from ravenspec.induction.tables import visible
from ravenspec.pictures.figures import Picture, as_seen
from ravenspec.rules.aggregates import AGGREGATES
from ravenspec.rules.attributes import Attribute
from ravenspec.rules.catalogue import Catalogue
from ravenspec.rules.values import Value


class ReadCells:
    """An item's cells, with what their figures show of each attribute."""

    def __init__(self, cells: Sequence[Picture], grid: Grid, catalogue: Catalogue) -> None:
        self.grid, self.catalogue = grid, catalogue
        self.copies = Copies(cells, grid)
        self.paths, self.options = grid.paths(catalogue.costs), len(cells) - grid.given
        self.kinds: dict[str, list[int]] = {}
        """For each basic attribute of single figures, a number for each copy's value."""
        self.basics: list[Attribute] = []
        """The basic attributes in which anything differs."""
        for attribute in catalogue.attributes.values():
            if attribute.entry.role == "basic" and self._differs(attribute):
                self.basics.append(attribute)
        for attribute in list(self.basics):
            self._drop_dependants(attribute)
        self._read: dict[tuple[str, int], Value] = {}

    def _differs(self, attribute: Attribute) -> bool:
        if attribute.entry.total or attribute.entry.reads in AGGREGATES:
            return True
        figures = self.copies.single if attribute.type == "set" else self.copies.written
        distinct, numbers = {id(figure): figure for figure in figures}, dict[Hashable, int]()
        of = {
            n: numbers.setdefault(attribute.read((f,)), len(numbers)) for n, f in distinct.items()
        }
        if len(numbers) > 1:
            self.kinds[attribute.name] = [of[id(figure)] for figure in figures]
        return len(numbers) > 1

    def _drop_dependants(self, attribute: Attribute) -> None:
        """What only goes with another attribute, as an aspect does with a shape, says nothing."""
        own = self.kinds.get(attribute.name, [])
        for name in (name for name in attribute.entry.frees if own and name in self.kinds):
            if len(set(zip(own, self.kinds[name], strict=True))) == len(set(own)):
                del self.kinds[name]
                self.basics = [each for each in self.basics if each.name != name]

    def read(self, attribute: Attribute, copies: int) -> Value:
        if (key := (attribute.name, copies)) not in self._read:
            self._read[key] = visible(attribute.read(self.copies.picture(copies)), attribute)
        return self._read[key]

    def looks(self) -> Sequence[Hashable]:
        """For each cell, something that is equal where they look the same."""
        return [as_seen(self.copies.picture(cell)) for cell in self.copies.cells]

    @cached_property
    def reads_figures(self) -> bool:
        """Whether the catalogue can give whole figures a rule. If it cannot, their having none
        says nothing of the item, and must not compete with the rules of their attributes."""
        return any(each.entry.reads == "elements" for each in self.catalogue.attributes.values())

    @cached_property
    def telling(self) -> frozenset[str]:
        """The attributes in which the figures of the given cells differ."""
        given = self.copies.context.bit_length()
        return frozenset(name for name, kinds in self.kinds.items() if len(set(kinds[:given])) > 1)
