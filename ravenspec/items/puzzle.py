"""The cells of an item, without its key."""

import hashlib
import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from functools import partial
from typing import TYPE_CHECKING, Literal, TypeVar

from ravenspec.files.source import Step
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.figures import Picture

if TYPE_CHECKING:
    from ravenspec.rules.catalogue import Catalogue

Form = Literal["matrix", "analogy", "series", "oddity", "concept"]
_C = TypeVar("_C")

MAX_OPTIONS = 12

_NONE_OF_THESE = re.compile(r"\W*none\s+of\s+(these|them|the\s+\w+)\b.*", re.IGNORECASE)


@dataclass(frozen=True, slots=True, eq=False)
class Puzzle:
    """All that a model may see of an item."""

    context: tuple[Cell, ...]
    """The given cells, by rows and without the blank; or examples, then counterexamples."""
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
    def has_blank(self) -> bool:
        """False of an oddity trial and a concept, whose options fill no place."""
        return self.form not in ("oddity", "concept")

    @property
    def blank_index(self) -> int:
        """Where the blank stands in `grid`."""
        return len(self.context) if self.blank is None else self.blank

    @property
    def grid(self) -> tuple[Cell | None, ...]:
        """The given cells by rows, with None for the blank."""
        at = self.blank_index
        return (*self.context[:at], None, *self.context[at:]) if self.has_blank else self.context

    @property
    def shape(self) -> tuple[int, int]:
        """How many rows and columns `grid` is reasoned about in."""
        is_square = self.form in ("matrix", "analogy")
        return (self.side, self.side) if is_square else (1, len(self.context) + self.has_blank)

    @property
    def side(self) -> int:
        return 2 if len(self.context) == 3 else 3

    @property
    def cells(self) -> tuple[Cell, ...]:
        return self.context + self.options

    @property
    def has_pixels(self) -> bool:
        return any(not isinstance(cell, tuple | str) for cell in self.cells)

    @property
    def is_text(self) -> bool:
        """Whether there is text to reason about, beyond an option such as "none of these"."""
        if self.form == "oddity":
            return any(isinstance(c, str) and not _NONE_OF_THESE.match(c) for c in self.options)
        return any(isinstance(cell, str) for cell in self.context)

    @property
    def none_of_these(self) -> tuple[int, ...]:
        """The options, from 1, that speak of the others and are no cell themselves.

        Among pictures that is any option of words.
        """
        is_text = self.is_text
        return tuple(
            number
            for number, option in enumerate(self.options, 1)
            if isinstance(option, str) and (not is_text or _NONE_OF_THESE.match(option))
        )

    def per_option(self, values: Iterable[_C], of_words: _C) -> tuple[_C, ...]:
        """`values` are those of the options that are cells. "None of these" gets `of_words`."""
        own, worded = iter(values), self.none_of_these
        return tuple(
            of_words if n in worded else next(own) for n in range(1, len(self.options) + 1)
        )

    @property
    def proper_cells(self) -> tuple[Cell, ...]:
        """All the cells but "none of these"."""
        worded = {len(self.context) + number for number in self.none_of_these}
        return tuple(cell for number, cell in enumerate(self.cells, 1) if number not in worded)

    @property
    def figures(self) -> tuple[Picture, ...] | None:
        """The declared figures of every cell, or None where some cell is an image or text.

        An option such as "none of these" is an empty picture.
        """
        cells = (() if isinstance(cell, str) else cell for cell in self.cells)
        declared = tuple(cell for cell in cells if isinstance(cell, tuple))
        return declared if len(declared) == len(self.cells) and not self.is_text else None

    def place(self, index: int) -> tuple[str, tuple[Step, ...]]:
        """What to call one of `cells`, and where it stands in the item's document."""
        if (option := index - len(self.context)) >= 0:
            return f"option {option + 1}", ("options" if self.context else "oddity", option)
        if self.form == "concept":
            kind = "example" if index < self.examples else "counterexample"
            index -= self.examples * (index >= self.examples)
            return f"{kind} {index + 1}", ("concept", f"{kind}s", index)
        index += index >= self.blank_index
        if self.form == "matrix":
            row, column = divmod(index, self.side)
            return f"row {row + 1}, column {column + 1}", ("matrix", row, column)
        return f"cell {index + 1}", (self.form, index)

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

    def with_options(self, order: Sequence[int]) -> "Puzzle":
        """With the options that `order` numbers from 0."""
        given = len(self.context)
        return self.rearranged([*range(given), *(given + index for index in order)])

    def with_proper_cells(self, cells: Iterable[Cell]) -> "Puzzle":
        """With these in place of its own. "None of these" stays as it is."""
        own, worded = iter(cells), self.none_of_these
        context = tuple(next(own) for _ in self.context)
        options = tuple(old if n in worded else next(own) for n, old in enumerate(self.options, 1))
        return replace(self, context=context, options=options)

    def with_grid(self, sources: Sequence[int]) -> "Puzzle":
        """With these places of `grid`, in this order. The blank moves with its place."""
        given, blank = len(self.context), self.blank_index
        order = [source - (source > blank) for source in sources if source != blank]
        moved = self.rearranged([*order, *range(given, len(self.cells))])
        return replace(moved, blank=None if sources[-1] == blank else sources.index(blank))

    def transposed(self) -> "Puzzle":
        """With rows for columns."""
        side = self.side
        sources = [index % side * side + index // side for index in range(side**2)]
        return self.with_grid(sources) if self.form in ("matrix", "analogy") else self

    def digest(self) -> str:
        """A hash of the content, the same however the file was laid out."""
        content = hashlib.sha256(bytes([self.side]))
        if self.form != "matrix":
            content.update(f"{self.form} {len(self.context)}".encode())
        if self.blank is not None or self.examples or self.alphabet:
            content.update(repr((self.blank, self.examples, self.alphabet)).encode())
        if self.catalogue is not None and (self.figures is not None or self.is_text):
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
