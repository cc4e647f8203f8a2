"""The sequences of a matrix: its lines of cells along each axis."""

from functools import cache
from typing import Literal, get_args

Axis = Literal["row", "column", "rising-diagonal", "falling-diagonal"]
AXES: tuple[Axis, ...] = get_args(Axis)

Path = Literal[
    Axis,
    "row-and-column",
    "reading-order",
    "every-second",
    "every-third",
    "opposite",
    "snake",
    "spiral",
]
"""A way through the cells of an item, along which a rule can hold."""
PATHS: tuple[Path, ...] = get_args(Path)

CellLine = tuple[int, ...]
GridShape = tuple[int, int]
"""How many rows and columns there are, with the blank."""


@cache
def lines(axis: Axis, shape: GridShape = (3, 3)) -> tuple[CellLine, ...]:
    """Cell indices along an axis. Diagonals wrap; the last line ends in the blank."""
    rows, side = shape
    if rows == 1:
        return (tuple(range(side)),) if axis == "row" else ()
    down, across = {"row": (0, 1), "column": (1, 0), "rising-diagonal": (1, -1)}.get(axis, (1, 1))
    found = {
        tuple(
            sorted(
                (row + step * down) % side * side + (column + step * across) % side
                for step in range(side)
            )
        )
        for row in range(side)
        for column in range(side)
    }
    return tuple(sorted(found, key=max))


@cache
def sequences(axes: tuple[Axis, ...], options: int) -> tuple[tuple[CellLine, ...], ...]:
    """For each axis of a 3 x 3 item, its two matrix sequences, then one for each option.

    The indices are into `Puzzle.cells`, where the options follow the eight given cells.
    """
    return tuple(
        (first, second, *((*last[:2], 8 + option) for option in range(options)))
        for first, second, last in map(lines, axes)
    )
