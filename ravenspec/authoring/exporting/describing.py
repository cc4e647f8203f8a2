"""A declared item in words, for a reader who cannot see it."""

import json
from collections.abc import Iterator, Sequence
from dataclasses import replace

from ravenspec.files.models import descriptions
from ravenspec.findings.codes.authoring import UNDECLARED_ITEM
from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.declaring import UNNAMED, Keys, figure_keys
from ravenspec.pictures.entries import FigureEntry
from ravenspec.pictures.figures import Figure


def describe(puzzle: Puzzle, labels: Sequence[str]) -> str:
    """Each figure by the keys of the picture language, after what the schema says of those keys."""
    declared = puzzle.as_declared()
    if declared is None:
        raise UNDECLARED_ITEM.error("the item has only pixels, so it cannot be put in words")
    spellings = _spellings([figure for cell in declared.figures or () for figure in cell])

    def words(cell: Cell) -> str:
        if not isinstance(cell, tuple):
            return f"the words {json.dumps(cell, ensure_ascii=False)}"
        return " + ".join(sorted(_written(spellings[figure]) for figure in cell)) or "empty"

    used = {key for keys in spellings.values() for key in keys}
    legend = [
        f"- {key}: {' '.join(text.split())}"
        for key, text in descriptions(FigureEntry).items()
        if key in used and key != "shape"
    ]
    cells = zip(_places(puzzle), [*map(words, declared.context), "?"], strict=True)
    options = zip(labels, map(words, declared.options), strict=True)
    paragraphs = [
        ["Each cell is given as its figures, each in brackets, joined by +.", *legend],
        [f"{place}: {text}" for place, text in cells],
        [f"Option {label}: {text}" for label, text in options],
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs)


def _spellings(figures: Sequence[Figure]) -> dict[Figure, Keys]:
    """Figures that look alike read alike, and the author's own names, which may hint, are gone."""
    unnamed = {
        figure: replace(figure, component="", shape=UNNAMED if figure.path else figure.shape)
        for figure in figures
    }
    by_look: dict[Figure, Keys] = {}
    for figure in sorted(set(unnamed.values())):
        by_look.setdefault(figure.as_seen(), figure_keys(figure))
    return {figure: by_look[plain.as_seen()] for figure, plain in unnamed.items()}


def _written(keys: Keys) -> str:
    pairs = (
        f"{key}: {value if isinstance(value, str) else json.dumps(value)}"
        for key, value in keys.items()
    )
    return f"({', '.join(pairs)})"


def _places(puzzle: Puzzle) -> Iterator[str]:
    for index in range(len(puzzle.context) + 1):
        row, column = divmod(index, puzzle.shape[1])
        is_matrix = puzzle.form == "matrix"
        yield f"Row {row + 1}, column {column + 1}" if is_matrix else f"Cell {index + 1}"
