"""What an author is told of figures in an item that cannot be seen."""

from collections.abc import Iterator

from ravenspec.files.source import Step
from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.visibility import unseen


def unseen_figures(puzzle: Puzzle) -> Iterator[tuple[str, tuple[Step, ...]]]:
    """A message for each such figure, with the place of its cell in the item's document."""
    for index, cell in enumerate(puzzle.cells):
        for figure, cause in unseen(cell) if isinstance(cell, tuple) else ():
            name, at = puzzle.place(index)
            yield f"in {name}, the {figure.as_seen().shape} cannot be seen: {cause}", at
