"""What an author is told of figures in an item that cannot be seen."""

from collections.abc import Iterator

from ravenspec.files.source import Step
from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.visibility import unseen


def unseen_figures(puzzle: Puzzle) -> Iterator[tuple[str, tuple[Step, ...]]]:
    """A message for each such figure, with the place of its cell in the item's document."""
    given = len(puzzle.context)
    for index, cell in enumerate(puzzle.cells):
        for figure, cause in unseen(cell) if isinstance(cell, tuple) else ():
            at: tuple[Step, ...]
            if index >= given:
                name, at = f"option {index - given + 1}", ("options", index - given)
            elif puzzle.form == "matrix":
                row, column = divmod(index, puzzle.side)
                name, at = f"row {row + 1}, column {column + 1}", ("matrix", row, column)
            else:
                name, at = f"cell {index + 1}", (puzzle.form, index)
            yield f"in {name}, the {figure.as_seen().shape} cannot be seen: {cause}", at
