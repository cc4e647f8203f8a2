"""Guessing the answer without the matrix, from how like the others each option is."""

import hashlib
from collections import Counter
from collections.abc import Hashable, Sequence

from ravenspec.datasets.readers.arrays import OPTIONS
from ravenspec.datasets.readers.raven_xml import Component
from ravenspec.pictures.figures import Picture, as_seen

Attributes = frozenset[Hashable]

WAYS = {
    "pixels": "most like the others by pixels",
    "attributes": "most like the others by attributes",
    "odd pixels": "least like the others by pixels",
    "odd attributes": "least like the others by attributes",
}
"""Each way of guessing, and the option that it picks."""


def guesses(
    by_pixels: Sequence[Sequence[int]], attributes: Sequence[Attributes], marks: Sequence[bytes]
) -> list[int | None]:
    """An option, from 1, for each of `WAYS`; None for those that need undeclared attributes.

    A hash of its mark ranks an option among its ties. It ignores position, so in a sound set a
    guess is right by chance alone.
    """
    ties = [hashlib.sha256(mark).digest() for mark in marks]
    by_attributes = [[len(option ^ other) for other in attributes] for option in attributes]
    ranks = [list(zip(map(sum, each), ties, strict=False)) for each in (by_pixels, by_attributes)]
    return [each.index(end(each)) + 1 if each else None for end in (min, max) for each in ranks]


def figure_attributes(cell: Picture) -> Attributes:
    seen = as_seen(cell)
    values = Counter(
        (name, getattr(figure, name))
        for figure in seen
        for name in ("shape", "size", "shading", "orientation", "slots")
    )
    return frozenset((value, copy) for value, count in values.items() for copy in range(count))


def raven_attributes(components: Sequence[Component]) -> list[Attributes]:
    options: list[set[Hashable]] = [set() for _ in range(OPTIONS)]
    for index, component in enumerate(components):
        for attributes, layout in zip(options, component.layouts[-OPTIONS:], strict=True):
            attributes.add((index, "Number", len(layout.occupied)))
            attributes.add((index, "Position", layout.occupied))
            attributes.update(
                (index, name, frozenset(values)) for name, values in layout.values.items()
            )
    return [frozenset(attributes) for attributes in options]
