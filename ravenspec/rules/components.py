"""Components: the figures that play one part in every cell of an item."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import combinations, pairwise
from typing import Any

from ravenspec.pictures.figures import Figure, Picture
from ravenspec.rules.attributes import measured
from ravenspec.rules.catalogue_document import SplitEntry

MAX_COMPONENTS = 6

# Figures this close in size or place have the same rank.
_TIE = 0.02
_MOST_VALUES = 12
_MOST_THREADED = 4
_ORDINALS = ("second", "third", "fourth", "fifth")

_measured = lru_cache(maxsize=8192)(measured)


@dataclass(frozen=True, slots=True)
class Component:
    name: str
    """Empty for the whole cell."""
    cells: tuple[Picture, ...]
    """Its figures in each cell of the context, then in each option."""
    given: int
    """How many of the cells are context."""

    @property
    def figures(self) -> int:
        return sum(map(len, self.cells[: self.given]))


def named_components(whole: Component) -> list[Component]:
    """Those that the author named, with any other figures as one more; none if none is named."""
    names = sorted({figure.component for cell in whole.cells for figure in cell})
    if names in ([], [""]):
        return []
    return [
        _part(whole, name or "the rest", [[f.component for f in c] for c in whole.cells], name)
        for name in names
    ]


def splits(whole: Component, ways: Sequence[SplitEntry]) -> Iterator[list[Component]]:
    """Each different way to part a component into smaller ones."""
    if all(len(cell) <= 1 for cell in whole.cells[: whole.given]):
        return
    seen = set()
    for labels in _labellings(whole, ways):
        # An option's figure that is like none in the context belongs to nothing there.
        known = {label for cell in labels[: whole.given] for label in cell}
        labels = [[label if label in known else "other" for label in cell] for cell in labels]
        names = sorted({label for cell in labels for label in cell})
        parts = [_part(whole, _within(whole, name), labels, name) for name in names]
        content = frozenset(part.cells for part in parts)
        if 1 < len(known) <= MAX_COMPONENTS and content not in seen:
            seen.add(content)
            yield parts


def threads(whole: Component, ways: Sequence[SplitEntry]) -> Iterator[tuple[Component, Component]]:
    """Each set of a few shapes, places or the like that picks out one figure in every cell of
    the context, as the component that it makes and the rest."""
    if all(len(cell) <= 1 for cell in whole.cells[: whole.given]):
        return
    for way in ways:
        if not way.by:
            continue
        labels = _by_value(whole, way.by)
        context = labels[: whole.given]
        names = sorted({name for cell in context for name in cell})
        where = {
            name: sum(cell.count(name) << 8 * at for at, cell in enumerate(context))
            for name in names[:_MOST_VALUES]
        }
        once_each = sum(1 << 8 * at for at in range(whole.given))
        for count in range(1, min(_MOST_THREADED, whole.given // 2) + 1):
            for chosen in combinations(where, count):
                if sum(map(where.__getitem__, chosen)) == once_each:
                    marks = [
                        ["in" if name in chosen else "out" for name in cell] for cell in labels
                    ]
                    first = next(name for name in context[0] if name in chosen)
                    yield (
                        _part(whole, _within(whole, first), marks, "in"),
                        _part(whole, _within(whole, f"all but {first}"), marks, "out"),
                    )


def _labellings(whole: Component, ways: Sequence[SplitEntry]) -> Iterator[list[list[str]]]:
    """For each way, the name of the component of each figure of each cell."""
    context = whole.cells[: whole.given]
    fixed = frozenset.intersection(*(frozenset(f.as_seen() for f in cell) for cell in context))
    yield _by(whole, lambda f: "the fixed part" if f.as_seen() in fixed else "the changing part")
    for way in ways:
        if way.by:
            yield _by_value(whole, way.by)
            continue
        ranks = [_ranks(cell, str(way.rank)) for cell in whole.cells]
        first, last = (f"the {name} part" for name in way.names)
        between = [f"the {ordinal} {way.names[0]} part" for ordinal in _ORDINALS]
        yield [[last if rank else first for rank in cell] for cell in ranks]
        yield [[last if 0 < rank == max(cell) else first for rank in cell] for cell in ranks]
        if all(max(cell, default=0) <= len(between) for cell in ranks):
            names = [first, *between]
            yield [[last if 0 < r == max(cell) else names[r] for r in cell] for cell in ranks]


def _by(whole: Component, label: Callable[[Figure], str]) -> list[list[str]]:
    return [[label(figure) for figure in cell] for cell in whole.cells]


def _by_value(whole: Component, expression: str) -> list[list[str]]:
    groups: dict[Hashable, list[Figure]] = {}
    for cell in whole.cells:
        for figure in sorted(cell):
            groups.setdefault(_measured(expression, figure), []).append(figure)
    names: dict[Hashable, str] = {}
    for value, figures in groups.items():
        name = f"the part with the first {figures[0].as_seen().shape}"
        twins = sum(other.startswith(name) for other in names.values())
        names[value] = f"{name} ({twins + 1})" if twins else name
    return _by(whole, lambda figure: names[_measured(expression, figure)])


def _ranks(cell: Picture, expression: str) -> list[int]:
    values: list[Any] = [_measured(expression, figure) for figure in cell]
    if not all(isinstance(value, int | float) for value in values):
        return [0] * len(cell)
    order = sorted(values)
    steps = [high for low, high in pairwise(order) if high - low > _TIE]
    return [sum(step <= value for step in steps) for value in values]


def _part(whole: Component, name: str, labels: list[list[str]], label: str) -> Component:
    cells = (
        tuple(figure for figure, own in zip(cell, of_cell, strict=True) if own == label)
        for cell, of_cell in zip(whole.cells, labels, strict=True)
    )
    return Component(name, tuple(cells), whole.given)


def _within(whole: Component, name: str) -> str:
    name = "any other part" if name == "other" else name
    return f"{name} of {whole.name}" if whole.name else name
