"""The components that traced figures may have, the likeliest first."""

from collections.abc import Iterator
from itertools import chain, islice
from typing import NamedTuple

from ravenspec.pictures.figures import Picture
from ravenspec.rules.catalogue import Catalogue
from ravenspec.rules.components import Component, splits, threads

THREAD_COST = 0.5
# Figures that are only the leftmost, or the like, seldom have a rule of their own.
_RANK_COST = 3.0
_MOST_COMPONENTS = 24

_Costed = Iterator[tuple[Component, float]]


class Candidate(NamedTuple):
    component: Component
    cost: float
    """How much less likely than the whole cell it is to have a rule of its own, in nats."""
    figures: int
    """Its figures among those of the context, one to a bit, cell by cell."""
    is_single: bool
    """Whether it is one figure in each cell of the context."""


def candidates(whole: Component, catalogue: Catalogue) -> Iterator[list[Candidate]]:
    """In rounds: figures that can be followed from cell to cell, the whole cell, other parts."""
    seen = set[tuple[Picture, ...]]()
    for parts in (_threads(whole, catalogue), iter([(whole, 0.0)]), _splits(whole, catalogue)):
        found = []
        for part, cost in parts:
            if part.cells not in seen and (len(seen) < _MOST_COMPONENTS or part is whole):
                seen.add(part.cells)
                found.append(Candidate(part, cost, _figures(part, whole), _is_single(part)))
        yield found


def _threads(whole: Component, catalogue: Catalogue) -> _Costed:
    """Figures that never change are taken together, as the fixed part."""

    def changes(part: Component) -> bool:
        return len(set(part.cells[: whole.given])) > 1

    fixed_and_not = next(splits(whole, []), [])
    yield from (
        (part, THREAD_COST) for part in fixed_and_not if not changes(part) or _is_single(part)
    )
    found = [pair for pair in threads(whole, catalogue.splits) if changes(pair[0])]
    yield from ((thread, THREAD_COST) for thread, _ in found)
    for _, rest in found:
        inner = chain([rest], *threads(rest, catalogue.splits))
        yield from ((part, 2 * THREAD_COST) for part in inner if _is_single(part) and changes(part))


def _splits(whole: Component, catalogue: Catalogue) -> _Costed:
    for _, rest in islice(threads(whole, catalogue.splits), 3):
        yield rest, 2 * THREAD_COST
    for way in sorted(catalogue.splits, key=lambda way: not way.by):
        for part in chain.from_iterable(splits(whole, [way])):
            if sum(map(bool, part.cells[: whole.given])) > 1:
                yield part, 2 * THREAD_COST if way.by or _is_single(part) else _RANK_COST


def _is_single(component: Component) -> bool:
    return all(len(cell) == 1 for cell in component.cells[: component.given])


def _figures(component: Component, whole: Component) -> int:
    cells = zip(whole.cells[: whole.given], component.cells, strict=False)
    included = (figure in own for cell, own in cells for figure in cell)
    return sum(bit << index for index, bit in enumerate(included)) or 1
