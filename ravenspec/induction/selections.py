"""Ways to pick figures out of one cell by how they stand to the others, for a program to read."""

import cmath
import math
from collections import defaultdict
from collections.abc import Callable, Hashable, Mapping, Sequence

from ravenspec.pictures.figures import MIDDLE, Figure
from ravenspec.rules.attributes import Attribute

NumberedCopies = Mapping[int, Figure]
"""Its copies, by their numbers."""

# In degrees, to either side of where a figure points.
_AIM = 20


def _by_frequency(cell: NumberedCopies, attribute: Attribute) -> list[list[int]]:
    """The copies that agree in the attribute, the rarest first."""
    groups: dict[Hashable, list[int]] = defaultdict(list)
    for n, figure in cell.items():
        groups[attribute.read((figure,))].append(n)
    return sorted(groups.values(), key=len)


def _odd(cell: NumberedCopies, attribute: Attribute) -> Sequence[int]:
    groups = _by_frequency(cell, attribute)
    return groups[0] if groups[1:] and len(groups[0]) < len(groups[1]) else ()


def _commonest(cell: NumberedCopies, attribute: Attribute) -> Sequence[int]:
    groups = _by_frequency(cell, attribute)
    return groups[-1] if groups[1:] and len(groups[-1]) > len(groups[-2]) else ()


def _indicated(cell: NumberedCopies, _: Attribute) -> Sequence[int]:
    """Those that the figure nearest the middle points at."""
    pointer = min(cell.values(), key=lambda f: math.dist(f.centres[0], MIDDLE), default=None)
    if pointer is None or pointer.period != 360:
        return ()
    start, way = complex(*pointer.centres[0]), cmath.rect(1, math.radians(pointer.orientation - 90))
    offsets = {n: (complex(*figure.centres[0]) - start) / way for n, figure in cell.items()}
    return [n for n, by in offsets.items() if by and abs(math.degrees(cmath.phase(by))) < _AIM]


SELECTIONS: dict[str, Callable[[NumberedCopies, Attribute], Sequence[int]]] = {
    "odd": _odd,
    "commonest": _commonest,
    "indicated": _indicated,
}
"""By the name that stands for a component in a link, as in `a.odd.shape`."""
