"""What a printed test is made of."""

from dataclasses import dataclass

import numpy as np

from ravenspec.authoring.exporting.wording import question
from ravenspec.authoring.stimuli import Stimulus
from ravenspec.datasets.readers.walk import Paths
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Form
from ravenspec.pictures.drawing import CELL_SIDE, draw_cell
from ravenspec.pictures.images import Pixels, encode_png

MAX_PAGES = 1000

_CELL_MILLIMETRES = 32


@dataclass(frozen=True, slots=True)
class Booklet:
    """What comes before the items of a printed test."""

    title: str | None = None
    """By default, the name of its file."""
    instructions: str | None = None
    """Paragraphs parted by empty lines, in place of the usual ones."""
    practice: Paths = ()
    """Items that are shown with their answers, and left out of the test itself."""


@dataclass(frozen=True, slots=True)
class Illustration:
    png: bytes
    width: float
    """In millimetres, where there is room."""
    height: float

    @classmethod
    def of(cls, pixels: Pixels, zoom: int) -> "Illustration":
        height, width = np.array(pixels.shape[:2]) * _CELL_MILLIMETRES / (CELL_SIDE * zoom)
        return cls(encode_png(pixels), float(width), float(height))


@dataclass(frozen=True, slots=True)
class BookletPage:
    """One stimulus. Its pixels are compressed, so that memory can hold a whole test."""

    name: str
    path: str
    content: str
    """The same for two pages that show the same."""
    illustration: Illustration
    form: Form | None = None
    """None for a scene, which asks nothing."""
    question: str = ""
    options: int = 0
    is_text: bool = False
    answer: str | Illustration | None = None

    @property
    def has_key(self) -> bool:
        return self.answer is not None

    @classmethod
    def of(cls, stimulus: Stimulus, pixels: Pixels, zoom: int) -> "BookletPage":
        item, path, illustration = (
            stimulus.subject,
            str(stimulus.path),
            Illustration.of(pixels, zoom),
        )
        if not isinstance(item, MatrixItem):
            return cls(stimulus.name, path, path, illustration)
        puzzle = item.puzzle
        asked = question(puzzle, is_typed=puzzle.is_text).replace("Type", "Write")
        facts = puzzle.form, asked, len(puzzle.options), puzzle.is_text, _answer(item, zoom)
        return cls(item.name, path, puzzle.digest(), illustration, *facts)


def _answer(item: MatrixItem, zoom: int) -> str | Illustration | None:
    key = item.answer_cell
    if key is None:
        return str(item.answer) if item.answer else None
    if not len(key):
        return "an empty cell, written []" if item.puzzle.is_text else "an empty cell"
    if isinstance(key, str):
        return " ".join(key.split()) + ("" if item.ordered else ", in any order")
    return Illustration.of(draw_cell(key, CELL_SIDE * zoom), zoom)
