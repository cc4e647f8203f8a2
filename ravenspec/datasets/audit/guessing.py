"""Guessing the answer without the matrix, from how like the others each option is."""

import hashlib
import itertools
from collections import defaultdict
from collections.abc import Callable, Hashable, Sequence
from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from ravenspec.datasets.audit.options import at_one_size, cell_digest, short_hash
from ravenspec.datasets.readers.arrays import OPTIONS
from ravenspec.datasets.readers.raven_xml import RavenComponent
from ravenspec.items.free_responses import tokens_of
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle
from ravenspec.perception.preprocessing import clean
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.figures import Picture
from ravenspec.pictures.likeness import distances

if TYPE_CHECKING:
    from ravenspec.rules.attributes import Attribute

Attributes = frozenset[Hashable]

WAYS = {
    "pixels": "most like the others by pixels",
    "attributes": "most like the others by attributes",
    "odd pixels": "least like the others by pixels",
    "odd attributes": "least like the others by attributes",
}
"""Each way of guessing, and the option that it picks."""


def guess(item: MatrixItem) -> dict[str, int]:
    """The option, from 1, that each of the `WAYS` picks, of those that need nothing drawn."""
    puzzle = item.puzzle
    is_drawn = puzzle.options and all(isinstance(option, np.ndarray) for option in puzzle.options)
    by_pixels = distances(at_one_size(clean(puzzle).options)) if is_drawn else []
    context = cache(lambda: short_hash(*map(cell_digest, puzzle.context)))
    picks = guesses(
        by_pixels,
        option_attributes(puzzle),
        lambda index: context() + cell_digest(puzzle.options[index]),
    )
    return {way: pick for way, pick in zip(WAYS, picks, strict=True) if pick}


def guesses(
    by_pixels: Sequence[Sequence[int]],
    attributes: Sequence[Attributes],
    mark: Callable[[int], bytes],
) -> list[int | None]:
    """An option, from 1, for each of `WAYS`; None for those that need undeclared attributes.

    A hash of its mark ranks an option among its ties. It ignores position, so in a sound set a
    guess is right by chance alone.
    """
    by_attributes = [[len(option ^ other) for other in attributes] for option in attributes]
    picks: list[int | None] = []
    for end, table in itertools.product((min, max), (by_pixels, by_attributes)):
        totals = [sum(row) for row in table]
        tied = [index for index, total in enumerate(totals) if total == end(totals)]
        if tied[1:]:
            tied = [end(tied, key=lambda index: hashlib.sha256(mark(index)).digest())]
        picks.append(tied[0] + 1 if tied else None)
    return picks


def option_attributes(puzzle: Puzzle) -> list[Attributes]:
    """Empty where the puzzle declares no figures and no text."""
    if puzzle.is_text:
        tokens = [tokens_of(option) or () for option in puzzle.options]
        return [frozenset([*each, *enumerate(each)]) for each in tokens]
    declared = puzzle.as_declared()
    if declared is None:
        return []
    from ravenspec.rules.catalogue import standard

    known = (declared.catalogue or standard()).attributes.values()
    basic = [attribute for attribute in known if attribute.entry.role == "basic"]
    return [_attributes(option, basic) for option in declared.options]


def _attributes(cell: Cell, attributes: Sequence["Attribute"]) -> Attributes:
    if not isinstance(cell, tuple):
        return frozenset([cell_digest(cell)])
    components: dict[str, Picture] = defaultdict(tuple)
    for figure in cell:
        components[figure.component] += (figure,)
    return frozenset(
        (name, attribute.name, attribute.read(figures))
        for name, figures in components.items()
        for attribute in attributes
    )


def raven_attributes(components: Sequence[RavenComponent]) -> list[Attributes]:
    options: list[set[Hashable]] = [set() for _ in range(OPTIONS)]
    for index, component in enumerate(components):
        for attributes, layout in zip(options, component.layouts[-OPTIONS:], strict=True):
            attributes.add((index, "Number", len(layout.occupied)))
            attributes.add((index, "Position", layout.occupied))
            attributes.update(
                (index, name, frozenset(values)) for name, values in layout.values.items()
            )
    return [frozenset(attributes) for attributes in options]
