"""Which forms of item a model takes, and its reasons for turning down the others."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace

from ravenspec.findings import RavenspecError
from ravenspec.items.inducing import is_all_text
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.solution import Solution

FORM_NAMES = {
    "matrix": "a matrix",
    "analogy": "an analogy",
    "series": "a series",
    "oddity": "an oddity trial",
    "concept": "a concept",
}


def last_cell_refusal(puzzle: Puzzle) -> str | None:
    """For a model that chooses the last cell of a matrix, an analogy or a series of pictures."""
    if not puzzle.has_blank:
        return f"it fills a blank, and this item is {FORM_NAMES[puzzle.form]}"
    if puzzle.blank is not None:
        return "it fills the last cell, and this item's blank stands elsewhere"
    return choice_refusal(puzzle)


def blank_refusal(puzzle: Puzzle) -> str | None:
    """For a model that fills a blank among pictures or text, with options or without."""
    if not puzzle.has_blank:
        return last_cell_refusal(puzzle)
    if puzzle.is_text:
        return None if is_all_text(puzzle) else "this item has both text and pictures"
    return choice_refusal(puzzle) if puzzle.options else None


def choice_refusal(puzzle: Puzzle) -> str | None:
    """For a model that chooses among pictures."""
    if puzzle.is_text:
        return "it reads pictures, and this item is text"
    if not puzzle.options:
        return "it chooses among options, and this item is a free response"
    if puzzle.none_of_these[1:]:
        return 'it reads one option of words as "none of these", and there are more'
    return None


@dataclass(frozen=True)
class SceneSolver:
    """A model that compares cells as scenes, and so has no way to weigh "none of these"."""

    form_refusal: Callable[[Puzzle], str | None]
    compared: Callable[[Puzzle], Solution]

    def refusal(self, puzzle: Puzzle) -> str | None:
        worded = 'it compares cells, and an option here is "none of these"'
        return self.form_refusal(puzzle) or (worded if puzzle.none_of_these else None)

    def solve(self, puzzles: Sequence[Puzzle]) -> list[Solution]:
        return list(map(self._solution, puzzles))

    def _solution(self, puzzle: Puzzle) -> Solution:
        count = len(puzzle.options)
        try:
            found = self.compared(replace(puzzle, declared=None))
        except RavenspecError as error:
            caveat = f"it guesses, as the cells could not be compared: {error.findings[0].message}"
            return Solution((1 / count,) * count, caveat=caveat)
        return replace(found, sight=None if puzzle.figures or puzzle.is_text else "by tracing")
