"""An item in words, for a reader who cannot see it."""

import json
import re
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace

from ravenspec.findings.codes.authoring import UNDECLARED_ITEM
from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.declaring import UNNAMED, Keys, figure_keys
from ravenspec.pictures.figures import Figure

# What a solver needs of each key. The schema's descriptions are for authors.
_MEANINGS = {
    "path": "its outline, as SVG path data with y downwards",
    "size": "its share of the cell or place, or large (the default), medium, small, tiny, minute",
    "aspect": "its width over its height",
    "orientation": "degrees clockwise; 0 by default",
    "mirrored": "left and right change places, before it is turned",
    "shading": "a grey fill, from white (0, the default) by pale, light, grey, dark to black (5)",
    "colour": "a coloured fill",
    "texture": "lines or dots over the fill",
    "opaque": "whether it hides what is under it",
    "layer": "higher layers lie on top",
    "line": "how its outline is drawn; solid by default",
    "ink": "the colour of its outline; black by default",
    "stroke": "the width of its outline, as a share of the cell",
    "at": "where its middle is: a name, or shares of the cell from the left and from the top",
    "number": "how many copies there are; 1 by default",
    "positions": "which places of its layout hold a copy, counted from 1",
    "grid": "the copies stand in a square of this many places a side, numbered by rows",
    "ring": "the copies stand in a circle of this many places, numbered clockwise from the top",
    "radius": "the radius of that circle, as a share of the cell",
    "row": "the copies stand in a row of this many places",
    "column": "the copies stand in a column of this many places",
    "places": "how far each place lies to the right of the middle, and below it",
    "room": "the side of each place, as a share of the cell",
}
_NOTATION = "A cell is written as the list of its figures, each in braces."


def describe(puzzle: Puzzle, labels: Sequence[str]) -> str:
    """Text as Webb, Holyoak and Lu showed theirs; figures by the keys of an item file."""
    shown = puzzle if puzzle.is_text else puzzle.as_declared()
    if shown is None or shown.has_pixels:
        raise UNDECLARED_ITEM.error("the item has only pixels, so it cannot be put in words")
    spellings = _spellings(shown.cells)
    cells = [_written(cell, spellings) for cell in shown.context]
    options = [
        json.dumps(cell, ensure_ascii=False)
        if number in shown.none_of_these
        else _written(cell, spellings)
        for number, cell in enumerate(shown.options, 1)
    ]
    paragraphs = [
        _legend(spellings) if spellings else [],
        list(_laid_out(shown, cells)),
        [f"Option {label}: {text}" for label, text in zip(labels, options, strict=True)],
    ]
    return "\n\n".join("\n".join(lines) for lines in paragraphs if lines)


def notation(puzzle: Puzzle) -> str:
    """How to write the figures of a picture, by those that it holds and not where they stand."""
    spellings = _spellings((puzzle.as_declared() or puzzle).context)
    if not spellings:
        raise UNDECLARED_ITEM.error("the item has only pixels, so its answer cannot be typed")
    figures = sorted(set(map(_figure, spellings.values())))
    return "\n".join([*_legend(spellings), "These figures occur in the picture:", *figures])


def written_key(puzzle: Puzzle, key: Cell) -> str:
    """A free response as a model is asked to write it."""
    if not isinstance(key, str | tuple):
        raise UNDECLARED_ITEM.error("the key has only pixels, so it cannot be typed")
    return _written(key, _spellings([*(puzzle.as_declared() or puzzle).context, key]))


def _laid_out(puzzle: Puzzle, cells: list[str]) -> Iterator[str]:
    if puzzle.form == "concept":
        yield from ("Examples:", *cells[: puzzle.examples])
        if counterexamples := cells[puzzle.examples :]:
            yield from ("", "Counterexamples:", *counterexamples)
    elif puzzle.has_blank:
        cells.insert(puzzle.blank_index, "[?]" if puzzle.is_text else "?")
        columns = puzzle.shape[1]
        for index, text in enumerate(cells):
            row, column = divmod(index, columns)
            if not puzzle.is_text:
                place = f"Row {row + 1}, column {column + 1}"
                yield f"{place if puzzle.form == 'matrix' else f'Cell {index + 1}'}: {text}"
            elif not column:
                yield " ".join(cells[index : index + columns])


def _legend(spellings: dict[Figure, Keys]) -> list[str]:
    used = {key for keys in spellings.values() for key in keys}
    return [
        _NOTATION,
        *(f"- {key}: {meaning}" for key, meaning in _MEANINGS.items() if key in used),
    ]


def _spellings(cells: Iterable[Cell]) -> dict[Figure, Keys]:
    """Figures that look alike read alike, and the author's own names, which may hint, are gone."""
    unnamed = {
        figure: replace(figure, component="", shape=UNNAMED if figure.path else figure.shape)
        for cell in cells
        if isinstance(cell, tuple)
        for figure in cell
    }
    by_look: dict[Figure, Keys] = {}
    for figure in sorted(set(unnamed.values())):
        by_look.setdefault(figure.as_seen(), figure_keys(figure))
    return {figure: by_look[plain.as_seen()] for figure, plain in unnamed.items()}


def _written(cell: Cell, spellings: dict[Figure, Keys]) -> str:
    if isinstance(cell, str):
        return f"[{' '.join(cell.split())}]"
    return f"[{', '.join(sorted(_figure(spellings[figure]) for figure in cell))}]"


def _figure(keys: Keys) -> str:
    def plain(value: object) -> str:
        is_word = isinstance(value, str) and re.fullmatch(r"[A-Za-z][\w-]*", value)
        return str(value) if is_word else json.dumps(value)

    return f"{{{', '.join(f'{key}: {plain(value)}' for key, value in keys.items())}}}"
