"""Attributes: reading a value off a cell's figures, and writing one on a figure."""

import math
from collections.abc import Callable, Hashable
from dataclasses import replace
from functools import cached_property, lru_cache
from operator import attrgetter
from typing import Any

from ravenspec.findings import did_you_mean
from ravenspec.pictures.declaring import changed
from ravenspec.pictures.figures import Figure, Picture
from ravenspec.rules.aggregates import AGGREGATES
from ravenspec.rules.catalogue_document import SAMPLE, AttributeEntry, plain_name
from ravenspec.rules.expressions import TOLERANCE, parse_expression
from ravenspec.rules.measures import MEASURES, PLAIN
from ravenspec.rules.values import Turn, UndefinedError, Value, gathered, members

OFF_SCALE = "off the scale"


def measured(text: str, figure: Figure) -> Value:
    """The value of an expression over the figure's measures; None where it has none."""
    expression = parse_expression(text)
    scope = {name: MEASURES[name](figure) for name in expression.names}
    try:
        return expression.value(scope | {TOLERANCE: 0})
    except UndefinedError:
        return None


class Attribute:
    def __init__(self, name: str, entry: AttributeEntry) -> None:
        self.name, self.entry = name, entry
        self.type, self.tolerance = entry.type, entry.tolerance
        self.scale = entry.levels()
        """The keys of a figure that each value sets, by the value's name."""
        self.covers = frozenset([name, *entry.implies])
        ignored = [*entry.ignores, *(["places", "slots"] if "position" in entry.ignores else [])]
        self._plain = {name: PLAIN[name] for name in ignored}
        self._aggregate = AGGREGATES.get(entry.reads or "")
        # The same few figures come back in item after item.
        self._readings = lru_cache(maxsize=1024)(self._read_figure)

    def read(self, picture: Picture) -> Value:
        if self._aggregate:
            return self._aggregate(picture)
        if len(picture) == 1:
            found = self._readings(picture[0])
        elif not picture and self.entry.empty is not None:
            return self.entry.empty
        elif self.entry.total:
            readings = (each for figure in picture for each in self._readings(figure))
            return math.fsum(each for each in readings if isinstance(each, int | float))
        else:
            found = frozenset().union(*map(self._readings, picture))
        return found if self.type == "set" else gathered(found)

    def keys(self, value: Any) -> dict[str, Any]:
        """The keys of a figure that a value stands for: one on the scale, or of the key itself."""
        for name, keys in self.scale.items():
            if plain_name(name) == plain_name(str(value)):
                return keys
        if self.entry.sets and (not self.scale or self.entry.reads):
            return {self.entry.sets: value}
        if not self.scale:
            raise ValueError(f"`{self.name}` is read off figures, and cannot be written on them")
        known = did_you_mean(str(value), self.scale) or f"it has {', '.join(self.scale)}"
        raise ValueError(f"`{value}` is not on the scale of `{self.name}`: {known}")

    def set(self, figure: Figure, value: Any) -> Figure:
        return changed(figure, self.keys(value))

    def level(self, figure: Figure) -> str | None:
        """The name of the value on the scale that the figure has, if it has one."""
        declared, names = self._declared
        return names.get(declared(figure)) or names.get(declared(figure.as_seen()))

    @cached_property
    def _declared(self) -> tuple[Callable[[Figure], Hashable], dict[Hashable, str]]:
        """The fields that the scale changes, and what each of their settings is called."""
        samples = {name: changed(SAMPLE, keys) for name, keys in self.scale.items()}
        varied = [n for n in PLAIN if len({getattr(each, n) for each in samples.values()}) > 1]
        declared = attrgetter(*varied or PLAIN)
        # A circle can also be declared as an ellipse of aspect 1, so either spelling is known.
        spellings = [(f, n) for n, each in samples.items() for f in (each, each.as_seen())]
        ranked = sorted(spellings, key=lambda pair: pair[0] is samples[pair[1]])
        return declared, {declared(figure): name for figure, name in ranked}

    def _read_figure(self, figure: Figure) -> frozenset[Hashable]:
        if self._plain:
            figure = figure.as_seen()
            if any(getattr(figure, name) != value for name, value in self._plain.items()):
                figure = replace(figure, **self._plain)
        return members(self._value(figure))

    def _value(self, figure: Figure) -> Value:
        if self.entry.reads:
            return measured(self.entry.reads, figure)
        name = self.level(figure)
        if name is None:
            return OFF_SCALE
        index = list(self.scale).index(name)
        if self.type == "cyclic":
            return Turn(360 * index / len(self.scale), 360)
        return index + self.entry.first if self.type == "ordinal" else name
