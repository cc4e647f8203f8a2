"""The cells of a matrix item."""

import hashlib
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Literal, TypeVar

from ravenspec.pictures.cells import Cell
from ravenspec.pictures.figures import Picture

if TYPE_CHECKING:
    from ravenspec.rules.catalogue import Catalogue

Form = Literal["matrix", "analogy", "series", "oddity", "concept"]
_C = TypeVar("_C")


@dataclass(frozen=True, slots=True, eq=False)
class Puzzle:
    """All that a model may see of an item."""

    context: tuple[Cell, ...]
    """The given cells, by rows: 3 or 8, or from 2 up in a series."""
    options: tuple[Cell, ...]
    """Empty for a free response. An oddity trial has options alone."""
    form: Form = "matrix"
    """An `analogy`, A:B::C:?, is reasoned about as a 2 x 2 matrix and shown in a row."""
    declared: Callable[[], tuple[Picture, ...]] | None = None
    """Reads the figures of every cell, where a file declares them beside the cells' pixels."""
    catalogue: "Catalogue | None" = None
    """The attributes and rules in which its figures are read, where not the standard ones."""
    blank: int | None = None
    """How many of the given cells come before the blank; None where the blank is last."""
    examples: int = 0
    """In a concept, how many of the given cells are examples. The rest are counterexamples."""
    alphabet: tuple[str, ...] = ()
    """The order of the letters or symbols in its text, where that is not a to z."""

    @property
    def shape(self) -> tuple[int, int]:
        """How many rows and columns its cells are reasoned about in, with the blank."""
        return (1, len(self.context) + 1) if self.form == "series" else (self.side, self.side)

    @property
    def side(self) -> int:
        return 2 if len(self.context) == 3 else 3

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.context + self.options

    @property
    def figures(self) -> tuple[Picture, ...] | None:
        """The declared figures of every cell, or None where some cell is only an image.

        An option of words has none.
        """
        cells = (() if isinstance(cell, str) else cell for cell in self.cells)
        declared = tuple(cell for cell in cells if isinstance(cell, tuple))
        return declared if len(declared) == len(self.cells) else None

    def as_declared(self) -> "Puzzle | None":
        """The same puzzle in declared figures, or None where there are only pixels."""
        if self.figures is not None:
            return self
        if self.declared is None:
            return None
        pictures, given = self.declared(), len(self.context)
        return replace(self, context=pictures[:given], options=pictures[given:], declared=None)

    def rearranged(self, order: Sequence[int]) -> "Puzzle":
        """With the cells that `order` numbers from 0: first the context, and then the options."""
        cells, given = _picked(lambda: self.cells, order), len(self.context)
        declared = self.declared and partial(_picked, self.declared, order)
        return replace(self, context=cells[:given], options=cells[given:], declared=declared)

    def transposed(self) -> "Puzzle":
        if self.form == "series":
            return self
        side, given = self.side, len(self.context)
        order = (index % side * side + index // side for index in range(given))
        return self.rearranged([*order, *range(given, len(self.cells))])

    def digest(self) -> str:
        """A hash of the content, the same however the file was laid out."""
        content = hashlib.sha256(bytes([self.side]))
        if self.form != "matrix":
            content.update(f"{self.form} {len(self.context)}".encode())
        if self.catalogue is not None and self.figures is not None:
            content.update(self.catalogue.identity.encode())
        for cell in self.cells:
            if isinstance(cell, tuple):
                for figure in sorted(cell):
                    content.update(repr(figure.identity()).encode())
                content.update(b";")
            elif isinstance(cell, str):
                content.update(repr(cell).encode())
            else:
                content.update(repr(cell.shape).encode() + cell.tobytes())
        return content.hexdigest()


def _picked(read: Callable[[], tuple[_C, ...]], order: Sequence[int]) -> tuple[_C, ...]:
    cells = read()
    return tuple(cells[index] for index in order)
