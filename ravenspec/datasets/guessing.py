"""Guessing the answer without the matrix, as the option most like the others."""

import hashlib
from collections import Counter
from collections.abc import Hashable, Sequence

from ravenspec.datasets.arrays import OPTIONS
from ravenspec.datasets.raven_xml import Component
from ravenspec.items.figures import Figures, as_seen

Attributes = frozenset[Hashable]


def most_typical(distances: Sequence[int], digests: Sequence[bytes], salt: bytes) -> int:
    """The option, from 1, with the least total distance to the others.

    A hash breaks ties. It ignores position, so in a sound set the guess is right by chance alone.
    """
    ranks = [
        (distance, hashlib.sha256(salt + digest).digest())
        for distance, digest in zip(distances, digests, strict=True)
    ]
    return ranks.index(min(ranks)) + 1


def attribute_distances(options: Sequence[Attributes]) -> list[int]:
    return [sum(len(option ^ other) for other in options) for option in options]


def figure_attributes(cell: Figures) -> Attributes:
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
