"""Whether an empty cell is what the given cells allow, or lead up to."""

from collections.abc import Callable, Iterator, Sequence

import numpy as np
from numpy.typing import NDArray

from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.figures import as_seen
from ravenspec.pictures.images import Pixels, grey

_Ink = NDArray[np.bool_]

_INK = 215
_SLACK = 0.15
"""As a share of the ink in a line's fullest cell."""


def has_empty_parts(puzzle: Puzzle) -> bool:
    """Whether its cells are made of parts that come and go: figures, or tokens of text."""
    if puzzle.is_text:
        return any(len(cell.split()) > 1 for cell in puzzle.context if isinstance(cell, str))
    return len({len(as_seen(cell)) for cell in puzzle.figures or () if cell}) > 1


def runs_out(context: Sequence[Pixels], shape: tuple[int, int], blank: int) -> bool:
    """Whether the rows, or the columns, follow one rule that leaves no ink for the blank."""
    cells = [grey(cell) < _INK for cell in context]
    cells.insert(blank, np.zeros_like(cells[0]))
    return any(
        all(_is_near(rule, *(cells[index] for index in line)) for line in lines)
        for lines in _lines(shape)
        for rule in _RULES
    )


def _lines(shape: tuple[int, int]) -> Iterator[list[list[int]]]:
    places = np.arange(shape[0] * shape[1]).reshape(shape)
    if shape == (3, 3):
        yield from (places.tolist(), places.T.tolist())
    elif shape == (2, 2):
        yield [[0, 1, 2, 3]]
    else:
        yield [[index, index + 1, index + 2] for index in range(shape[1] - 2)]


def _is_near(rule: Callable[[_Ink, _Ink, _Ink], float], *line: _Ink) -> bool:
    amounts = [int(cell.sum()) for cell in line]
    # In a 2 x 2 matrix, the second row loses as much as the first.
    miss = rule(*line) if len(line) == 3 else amounts[0] - amounts[1] - amounts[2]
    return abs(miss) <= _SLACK * max(amounts)


# By how much ink the third cell of a line misses each rule.
_RULES: tuple[Callable[[_Ink, _Ink, _Ink], float], ...] = (
    lambda a, b, c: 2 * int(b.sum()) - int(a.sum()) - int(c.sum()),
    lambda a, b, c: abs(int(a.sum()) - int(b.sum())) - int(c.sum()),
    lambda a, b, c: int((a ^ b ^ c).sum()),
    lambda a, b, c: int((a & b ^ c).sum()),
    lambda a, b, c: int((a & ~b ^ c).sum()),
)
