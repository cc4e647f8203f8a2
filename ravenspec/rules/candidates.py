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
_MOST_THREADS = 12
_MOST_SPLITS = 14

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
    seen = {whole.cells[: whole.given]}

    def fresh(parts: _Costed, most: int) -> list[Candidate]:
        # Of those that differ only in the options, the one that finds its figures in most.
        best: dict[tuple[Picture, ...], tuple[Component, float]] = {}
        for part, cost in parts:
            context = part.cells[: whole.given]
            if context not in seen and (context in best or len(best) < most):
                rival = best.setdefault(context, (part, cost))
                if _is_single(part) and _found(part) > _found(rival[0]):
                    best[context] = part, rival[1]
        seen.update(best)
        return [_candidate(part, cost, whole) for part, cost in best.values()]

    yield fresh(_threads(whole, catalogue), _MOST_THREADS)
    yield [_candidate(whole, 0, whole)]
    yield fresh(_splits(whole, catalogue), _MOST_SPLITS)


def _found(component: Component) -> int:
    return sum(len(cell) == 1 for cell in component.cells[component.given :])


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
    # Two figures may share a shape and two a place, and yet no two share both.
    by_value = splits(whole, [way for way in catalogue.splits if way.by])
    even = (part for part in chain.from_iterable(by_value) if not found and _is_even(part))
    for rest in chain((rest for _, rest in found), even):
        inner = chain([rest], *threads(rest, catalogue.splits))
        yield from ((part, 2 * THREAD_COST) for part in inner if _is_single(part) and changes(part))


def _splits(whole: Component, catalogue: Catalogue) -> _Costed:
    for _, rest in islice(threads(whole, catalogue.splits), 3):
        yield rest, 2 * THREAD_COST
    for way in sorted(catalogue.splits, key=lambda way: not way.by):
        for part in chain.from_iterable(splits(whole, [way])):
            if sum(map(bool, part.cells[: whole.given])) > 1:
                yield part, 2 * THREAD_COST if way.by or _is_single(part) else _RANK_COST


def _is_even(component: Component) -> bool:
    return len({len(cell) for cell in component.cells[: component.given]}) == 1


def _is_single(component: Component) -> bool:
    return all(len(cell) == 1 for cell in component.cells[: component.given])


def _candidate(part: Component, cost: float, whole: Component) -> Candidate:
    cells = zip(whole.cells[: whole.given], part.cells, strict=False)
    included = (figure in own for cell, own in cells for figure in cell)
    figures = sum(bit << index for index, bit in enumerate(included)) or 1
    return Candidate(part, cost, figures, _is_single(part))
