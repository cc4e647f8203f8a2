"""A family with its names resolved: from the levels of attributes to figures."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, fields, replace
from functools import cached_property
from typing import Any, NamedTuple

from ravenspec.items.families.document import FamilyDocument
from ravenspec.pictures.drawing import Pen, draw_cell
from ravenspec.pictures.figures import Figure, Picture
from ravenspec.pictures.images import Pixels
from ravenspec.rules.attributes import Attribute
from ravenspec.rules.catalogue import Catalogue
from ravenspec.rules.rule import Rule
from ravenspec.rules.sequences import Axis

Levels = tuple[int, ...]
"""One copy of a component: an index into the `levels` of each of its `looks`."""


class RuleKind(NamedTuple):
    """A kind of rule, as it applies to one attribute."""

    name: str
    rules: tuple[Rule, ...]
    along: tuple[Axis, ...]


class AttributeLevel(NamedTuple):
    """One value of an attribute."""

    name: str
    changes: Mapping[str, Any]
    """The fields of a figure that it sets."""


@dataclass(frozen=True, eq=False)
class Dimension:
    """An attribute as one component varies it."""

    attribute: Attribute
    levels: tuple[AttributeLevel, ...]
    kinds: tuple[RuleKind, ...]
    """None where it is noise."""

    @property
    def name(self) -> str:
        return self.attribute.name

    @property
    def is_set(self) -> bool:
        return self.attribute.type == "set"


@dataclass(frozen=True, eq=False)
class FamilyComponent:
    figure: Figure
    """What its copies share."""
    looks: tuple[Dimension, ...]
    """What a copy looks like: those that follow rules, and then those that are noise."""
    placings: tuple[Dimension, ...]
    """Which places hold a copy. An item rules one of these."""

    @property
    def name(self) -> str:
        return self.figure.component

    @property
    def is_fixed(self) -> bool:
        return not (self.looks or self.placings)

    @property
    def slots(self) -> Sequence[int]:
        """Those that can hold a copy."""
        return range(len(self.figure.layout)) if self.placings else self.figure.slots

    @cached_property
    def room(self) -> float:
        """The side of a square that holds any copy, as a share of the cell."""
        sizes = (
            {replace(self.figure, **level.changes).drawn_size for level in look.levels}
            for look in self.looks
        )
        return max((max(each) for each in sizes if len(each) > 1), default=self.figure.drawn_size)

    def copy(self, slots: Sequence[int], levels: Levels) -> Figure:
        changed = dict(self._fields)
        for dimension, index in zip(self.looks, levels, strict=True):
            changed.update(dimension.levels[index].changes)
        changed["slots"] = tuple(slots)
        return Figure(**changed)

    def figures(self, copies: Mapping[int, Levels]) -> Picture:
        """From the copy in each slot. Those that look the same become one figure."""
        slots: dict[Levels, list[int]] = {}
        for slot in sorted(copies):
            slots.setdefault(copies[slot], []).append(slot)
        return tuple(self.copy(where, levels) for levels, where in slots.items())

    @cached_property
    def _fields(self) -> dict[str, Any]:
        return {field.name: getattr(self.figure, field.name) for field in fields(Figure)}


@dataclass(frozen=True, eq=False)
class Layout:
    name: str
    components: tuple[FamilyComponent, ...]
    """Those that vary."""
    fixed: Picture

    def picture(self, copies: Sequence[Mapping[int, Levels]]) -> Picture:
        """From the copies of each component."""
        pairs = zip(self.components, copies, strict=True)
        return (*(figure for each, own in pairs for figure in each.figures(own)), *self.fixed)


@dataclass(frozen=True, eq=False)
class Family:
    document: FamilyDocument
    catalogue: Catalogue
    layouts: tuple[Layout, ...]

    @property
    def name(self) -> str:
        return self.document.name

    @cached_property
    def text(self) -> str:
        """JSON that names no other file, to store with weights or to send to a worker."""
        whole = self.document.model_copy(update={"catalogue": self.catalogue.reference})
        return whole.model_dump_json(exclude_unset=True, by_alias=True)

    def draw(self, picture: Picture) -> Pixels:
        drawing = self.document.drawing
        return draw_cell(picture, drawing.side, Pen(whole_pixels=drawing.whole_pixels))
