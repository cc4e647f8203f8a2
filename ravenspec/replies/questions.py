"""What a reply answers, and what it was read as."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from string import ascii_uppercase
from typing import Literal

from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.cells import Cell

Labels = Literal["letters", "numbers"]

BLANK = "blank"
CUT_OFF = "cut off"
NO_ANSWER = "no answer is stated"
HEDGED = "hedged"
CONFLICTING = "conflicting answers"
RETRACTED = "retracted"
NO_SUCH_OPTION = "no such option"
AMBIGUOUS = "the label of one option and the text of another"

EMPTY = "[]"
"""How an empty cell is written among cells of text."""


@dataclass(frozen=True, slots=True)
class Question:
    """All that a reader of replies knows of an item, as it was shown. It holds no key."""

    options: int
    """How many; 0 for a free response."""
    texts: tuple[str, ...] = ()
    """The text of each option, where any is of text."""
    labels: Labels | None = None
    """How the options were labelled, where that is known."""
    first: int = 1
    """The number of the first option."""
    oddity: bool = False
    """Whether the answer is the option that does not fit."""
    tokens: frozenset[str] | None = None
    """For a free response of text, the tokens of the item and of its alphabet."""

    @classmethod
    def of(cls, puzzle: Puzzle) -> "Question":
        written = [cell for cell in puzzle.context if isinstance(cell, str)]
        texts = tuple(_text(each, among_text=puzzle.is_text) for each in puzzle.options)
        is_typed = written and not puzzle.options
        return cls(
            len(puzzle.options),
            texts if any(texts) else (),
            oddity=puzzle.form == "oddity",
            tokens=frozenset((*" ".join(written).split(), *puzzle.alphabet)) if is_typed else None,
        )

    @property
    def captions(self) -> list[str]:
        """The options' labels; letters, unless they are known to be numbers."""
        numbers = [str(self.first + index) for index in range(self.options)]
        return numbers if self.labels == "numbers" else list(ascii_uppercase[: self.options])

    def in_order(self, order: Sequence[int]) -> "Question":
        """With the option, from 1, that is shown at each place."""
        is_moved = order and self.texts
        return replace(self, texts=tuple(self.texts[n - 1] for n in order)) if is_moved else self

    def safe_labels(self) -> Labels | None:
        """The kind of label that is not the text of an option, where the other kind is."""
        texts = {text.strip().upper() for text in self.texts}
        has_numbers = any(text.isdigit() for text in texts)
        has_letters = not texts.isdisjoint(ascii_uppercase)
        return None if has_numbers == has_letters else "letters" if has_numbers else "numbers"


def _text(option: Cell, among_text: bool) -> str:
    if isinstance(option, str):
        return " ".join(option.split()) or EMPTY
    return EMPTY if among_text and isinstance(option, tuple) and not option else ""


@dataclass(frozen=True, slots=True)
class Reading:
    """An `option`, a `cell`, or else the `reason` why the reply is unreadable."""

    option: int | None = None
    """Its place as shown, from 1."""
    cell: str | None = None
    """A free response: tokens parted by spaces, or figures declared as in an item file."""
    reason: str | None = None
    number: int | None = None
    """The label as it was written, where that is a number."""
