"""How hard an item's figures or tokens are to pick out and to keep apart."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterator, Sequence
from itertools import combinations
from statistics import fmean
from typing import NamedTuple

from ravenspec.pictures.figures import Figure, Picture, Point

# A glance tells apart fifths of a cell, and turns of about this many degrees.
_PLACES, _TURN = 5, 30


class Elements(NamedTuple):
    different: int
    """How many different figures the given cells show. One in another place is another."""
    look_alikes: float
    """In a cell, on average: the figures that repeat a shape, plus those that repeat a fill."""
    displaced: float
    """The share of its elements that cannot be matched from cell to cell by their place."""


def of_figures(context: Sequence[Picture]) -> Elements:
    cells = [[figure.as_seen() for figure in cell] for cell in context]
    # Figures that are drawn over one another look new in each combination.
    stacks = {stack for cell in cells for stack in _stacks(cell)}
    alike = (
        2 * len(c) - len({(f.shape, f.path) for f in c}) - len({f.fill for f in c}) for c in cells
    )
    places: dict[Hashable, set[tuple[int, ...]]] = defaultdict(set)
    for figure in (figure for cell in cells if cell[1:] for figure in cell):
        middle = (round(fmean(each) * _PLACES) for each in zip(*figure.centres, strict=True))
        places[figure.shape, figure.path, round(figure.orientation / _TURN)].add(tuple(middle))
    displaced = fmean([len(each) > 1 for each in places.values()] or [0])
    return Elements(max(1, sum(map(len, stacks))), fmean(alike), displaced)


def of_tokens(cells: Sequence[Sequence[str]], as_sets: bool) -> Elements:
    """Tokens are figures of one fill in a row. Where the rules take them `as_sets`, a pair is
    displaced if it stands in both orders."""
    different = {each for cell in cells for each in enumerate(cell)}
    alike = (2 * len(cell) - len(set(cell)) - bool(cell) for cell in cells)
    pairs = {(a, b) for cell in cells if as_sets for a, b in combinations(cell, 2) if a != b}
    displaced = fmean([(b, a) in pairs for a, b in pairs] or [0])
    return Elements(max(1, len(different)), fmean(alike), displaced)


def inventory(cell: Picture) -> Counter[Hashable]:
    """How many it has of each shape in each fill, whatever their places, sizes and angles."""
    seen = map(Figure.as_seen, cell)
    return Counter((f.shape, f.path, f.fill, f.texture) for f in seen for _ in f.slots)


def _stacks(cell: Sequence[Figure]) -> Iterator[frozenset[Figure]]:
    places: dict[tuple[Point, ...], set[Figure]] = defaultdict(set)
    for figure in cell:
        places[figure.centres].add(figure)
    return map(frozenset, places.values())
