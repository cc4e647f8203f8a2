"""The paths through an item's cells, and the windows of neighbouring cells along them."""

from collections.abc import Mapping
from functools import cache
from typing import NamedTuple

from ravenspec.rules.sequences import AXES, PATHS, CellLine, GridShape, Path, lines

FIRST_TO_THIRD = "first-to-third"

_OBLIQUE = ("rising-diagonal", "falling-diagonal")
# For a catalogue that gives no costs, and so is searched along its rules' own axes alone.
_AXIS_COSTS: dict[str, float] = {axis: 2.0 * (axis in _OBLIQUE) for axis in AXES}
_SPIRALS = {2: (0, 1, 3, 2), 3: (0, 1, 2, 5, 8, 7, 6, 3, 4)}


class Window(NamedTuple):
    cells: CellLine
    """Indices into the given cells. The blank has the first index that they leave."""
    line: int
    step: int
    """How many steps its last cell is from the start of the line."""


class Grid(NamedTuple):
    """How an item's cells stand to one another."""

    shape: GridShape
    blank: int
    """Where the blank stands, in reading order from 0."""
    is_analogy: bool = False

    @property
    def given(self) -> int:
        return self.shape[0] * self.shape[1] - 1

    def lines(self, path: Path) -> tuple[CellLine, ...]:
        """Empty where the item's form has no such path."""
        return _lines(self, path)

    def windows(self, path: Path, span: int) -> tuple[Window, ...]:
        return _windows(self, path, span)

    def cost_of(self, path: Path) -> str:
        """The name of its cost. In a 2 x 2, a column shows what a change along the rows leaves."""
        return FIRST_TO_THIRD if path == "column" and self.shape == (2, 2) else path

    def paths(self, costs: Mapping[str, float]) -> dict[Path, float]:
        """Each that passes through the blank, with its description length."""
        known = costs or _AXIS_COSTS
        found = {
            path: known.get(self.cost_of(path), known[path])
            for path in PATHS
            if path in known and any(self.given in line for line in self.lines(path))
        }
        if self.is_analogy:
            return {path: cost for path, cost in found.items() if path in ("row", "column")}
        if self.shape == (2, 2):
            # Both diagonals wrap into the same lines.
            found.pop("rising-diagonal", None)
        return found


@cache
def _lines(grid: Grid, path: Path) -> tuple[CellLine, ...]:
    def index(place: int) -> int:
        return grid.given if place == grid.blank else place - (place > grid.blank)

    return tuple(tuple(map(index, line)) for line in _places(grid, path) if len(line) > 1)


def _places(grid: Grid, path: Path) -> tuple[CellLine, ...]:
    (rows, columns), every = grid.shape, tuple(range(grid.given + 1))
    if path in AXES:
        return lines(path, grid.shape)
    if path == "opposite":
        return tuple((n, every[~n]) for n in range(len(every) // 2)) if len(every) > 4 else ()
    if path == "every-second" or path == "every-third":
        stride = 2 if path == "every-second" else 3
        is_new = rows == 1 or (rows, stride) == (3, 2)
        return tuple(every[n::stride] for n in range(stride)) if is_new else ()
    if rows == 1:
        return ()
    if path == "row-and-column":
        return lines("row", grid.shape) + lines("column", grid.shape)
    if path == "snake":
        turning = (row[:: (-1) ** n] for n, row in enumerate(lines("row", grid.shape)))
        return (sum(turning, ()),) if rows > 2 else ()
    return (_SPIRALS[columns] if path == "spiral" else every,)


@cache
def _windows(grid: Grid, path: Path, span: int) -> tuple[Window, ...]:
    return tuple(
        Window(line[start : start + span], number, start + span - 1)
        for number, line in enumerate(grid.lines(path), 1)
        for start in range(len(line) - span + 1)
    )
