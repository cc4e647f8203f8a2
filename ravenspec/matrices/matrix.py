"""Matrix items, whatever file they came from."""

import hashlib
from dataclasses import dataclass
from typing import Literal

from ravenspec.pictures.cells import Cell
from ravenspec.pictures.figures import Picture

Family = Literal["figures", "images", "sandia", "raven", "pgm"]


@dataclass(frozen=True, slots=True, eq=False)
class Puzzle:
    """All that a model may see of an item."""

    context: tuple[Cell, ...]
    """The 3 or 8 given cells, by rows."""
    options: tuple[Cell, ...]

    @property
    def side(self) -> int:
        return 2 if len(self.context) == 3 else 3

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.context + self.options

    @property
    def figures(self) -> tuple[Picture, ...] | None:
        """The declared figures of every cell, or None where some cell is only an image."""
        declared = tuple(cell for cell in self.cells if isinstance(cell, tuple))
        return declared if len(declared) == len(self.cells) else None

    def transposed(self) -> "Puzzle":
        side = self.side
        order = (index % side * side + index // side for index in range(len(self.context)))
        return Puzzle(tuple(self.context[index] for index in order), self.options)

    def digest(self) -> str:
        """A hash of the content, the same however the file was laid out."""
        content = hashlib.sha256(bytes([self.side]))
        for cell in self.cells:
            if isinstance(cell, tuple):
                for figure in sorted(cell):
                    numbers = (figure.size, figure.shading, figure.orientation, figure.aspect)
                    fields = (figure.shape, *map(float, numbers), figure.grid, figure.slots)
                    content.update(repr(fields).encode())
                content.update(b";")
            else:
                content.update(repr(cell.shape).encode() + cell.tobytes())
        return content.hexdigest()


@dataclass(frozen=True, slots=True)
class Norms:
    """How people did on an item."""

    proportion_correct: float
    participants: int | None = None
    source: str | None = None


@dataclass(frozen=True, slots=True, eq=False)
class MatrixItem:
    name: str
    puzzle: Puzzle
    answer: int | None = None
    """The right option, numbered from 1; None where there is no key."""
    path: str | None = None
    family: Family = "figures"
    structure: str | None = None
    """The Sandia structure code of its rules, such as A1B2."""
    faults: tuple[tuple[str, ...], ...] = ()
    """For each option, the attributes that are wrong in it; empty where that is not declared."""
    description: str | None = None
    source: str | None = None
    licence: str | None = None
    norms: Norms | None = None

    def _repr_svg_(self) -> str:
        from ravenspec.matrices.sheets import item_svg

        return item_svg(self.puzzle)
