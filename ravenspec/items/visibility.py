"""What an author is told of figures in an item that cannot be seen as they were meant."""

from collections.abc import Iterator, Sequence

from ravenspec.files.source import Step
from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.visibility import unseen

_OF_COPIES = {"number", "positions"}


def unseen_figures(puzzle: Puzzle) -> Iterator[tuple[str, tuple[Step, ...]]]:
    """A message for each such figure, with the place of its cell in the item's document."""
    for index, cell in enumerate(puzzle.cells):
        for figure, cause in unseen(cell) if isinstance(cell, tuple) else ():
            name, at = puzzle.place(index)
            yield f"in {name}, the {figure.as_seen().shape} cannot be seen: {cause}", at


def unmeant_copies(
    figures: Sequence[tuple[tuple[Step, ...], dict[str, object]]],
) -> list[tuple[Step, ...]]:
    """Of figures that share a grid, those that say nothing of copies and are unlike all that do."""

    def look(keys: dict[str, object]) -> list[object]:
        return [keys.get(name) for name in ("shape", "path", "size", "at")]

    copies = [look(keys) for _, keys in figures if keys.keys() & _OF_COPIES]
    lone = ((at, keys) for at, keys in figures if not keys.keys() & {*_OF_COPIES, "grid"})
    return [at for at, keys in lone if look(keys) not in copies]
