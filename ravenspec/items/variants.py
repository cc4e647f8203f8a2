"""Changes of an item that leave its answer as it is, and so should leave a score as it is."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from random import Random
from string import ascii_lowercase, ascii_uppercase, digits

import numpy as np

from ravenspec.items.free_responses import tokens_of
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.paints import COLOURS, GREYS

ORIGINAL = "original"

# None of them is a mark of Markdown, LaTeX, JSON or the prompts.
_SYMBOLS = "@%&§£¥€±¤Δ"
_HUES = [colour for name, colour in COLOURS.items() if name not in GREYS]


def variant_of(item: MatrixItem, variant: str, seed: int = 0) -> MatrixItem | None:
    """None where the item has nothing of what the variant changes."""
    if variant == ORIGINAL:
        return item
    changed = VARIANTS[variant](item, Random(f"{seed} {item.puzzle.digest()}"))
    if changed is None or changed.puzzle.digest() == item.puzzle.digest():
        return None
    return replace(changed, norms=None, rules=())


def without_options(item: MatrixItem) -> MatrixItem | None:
    """As a free response. None where the options are the question, or the key is only pixels."""
    puzzle = item.puzzle
    if not puzzle.options:
        return item
    if not item.answer or not puzzle.has_blank or item.answer in puzzle.none_of_these:
        return None
    declared = puzzle if puzzle.is_text else puzzle.as_declared()
    if declared is None:
        return None
    key = declared.options[item.answer - 1]
    # A distractor that differs from the key only in order shows that order counts.
    bags = [sorted(tokens_of(cell) or ()) for cell in puzzle.options]
    is_set = _is_of_sets(puzzle, key) and bags.count(bags[item.answer - 1]) == 1
    free = replace(declared, options=())
    return replace(
        item, puzzle=free, answer=None, answer_cell=key, ordered=not is_set, faults=(), norms=None
    )


def _is_of_sets(puzzle: Puzzle, key: Cell) -> bool:
    """Whether a matrix's cells differ in length, or each is what just one other of its line has."""
    if puzzle.form != "matrix" or not puzzle.is_text:
        return False
    if len({len(tokens_of(cell) or ()) for cell in puzzle.context}) > 1:
        return True
    cells = [frozenset(tokens_of(key if cell is None else cell) or ()) for cell in puzzle.grid]
    if len(cells) != 9:
        return False
    rows, columns = [cells[n : n + 3] for n in (0, 3, 6)], [cells[n::3] for n in range(3)]
    # The same tokens in every line are a distribution of three, place by place.
    return any(
        all(a ^ b == c for a, b, c in lines) and len({a | b for a, b, _ in lines}) > 1
        for lines in (rows, columns)
    )


def _another_alphabet(item: MatrixItem, random: Random) -> MatrixItem | None:
    """Each letter gives way to the one at its place in a shuffled alphabet."""
    tokens = _tokens(item)
    usual = ascii_uppercase if tokens.isdisjoint(ascii_lowercase) else ascii_lowercase
    alphabet = item.puzzle.alphabet or tuple(usual)
    others = tokens.difference(alphabet)
    if others == tokens or any(len(token) == 1 and token.isalpha() for token in others):
        return None
    return _respelled(item, alphabet, _deranged(alphabet, random))


def _symbols_for_digits(item: MatrixItem, random: Random) -> MatrixItem | None:
    tokens = _tokens(item)
    if item.puzzle.alphabet or not tokens or not tokens <= set(digits):
        return None
    return _respelled(item, digits, random.sample(_SYMBOLS, len(digits)))


def _blank_elsewhere(item: MatrixItem, _: Random) -> MatrixItem | None:
    """The rows, or a series, in reverse. To hide another cell could leave it undetermined."""
    puzzle = item.puzzle
    if not puzzle.has_blank:
        return None
    rows, columns = puzzle.shape
    width = 1 if rows == 1 else columns
    sources = sorted(range(rows * columns), key=lambda index: -(index // width))
    return replace(item, puzzle=puzzle.with_grid(sources))


def _transposed(item: MatrixItem, _: Random) -> MatrixItem | None:
    return replace(item, puzzle=item.puzzle.transposed()) if item.puzzle.form == "matrix" else None


def _other_colours(item: MatrixItem, random: Random) -> MatrixItem | None:
    """Each hue for another. Greys stay, since their order may be the rule."""
    if item.puzzle.catalogue or item.puzzle.declared:
        return None
    other = dict(zip(_HUES, _deranged(_HUES, random), strict=True))

    def recoloured(cell: Cell) -> Cell:
        if isinstance(cell, tuple):
            return tuple(
                replace(f, colour=other.get(f.colour, f.colour), ink=other.get(f.ink, f.ink))
                for f in cell
            )
        return np.roll(cell, 1, axis=2) if isinstance(cell, np.ndarray) and cell.ndim == 3 else cell

    kinds = {type(cell) for cell in item.puzzle.cells if len(cell)} - {str}
    return _with_cells(item, recoloured) if len(kinds) == 1 else None


def _tokens(item: MatrixItem) -> set[str]:
    texts = (
        cell for cell in (*item.puzzle.proper_cells, item.answer_cell) if isinstance(cell, str)
    )
    return {token for text in texts for token in text.split()}


def _deranged(members: Sequence[str], random: Random) -> list[str]:
    cycle = random.sample(members, len(members))
    following = dict(zip(cycle, [*cycle[1:], cycle[0]], strict=True))
    return [following[each] for each in members]


def _respelled(item: MatrixItem, old: Sequence[str], new: Sequence[str]) -> MatrixItem:
    spelling: Mapping[str, str] = dict(zip(old, new, strict=True))

    def respelled(cell: Cell) -> Cell:
        return " ".join(spelling.get(t, t) for t in cell.split()) if isinstance(cell, str) else cell

    changed = _with_cells(item, respelled)
    return replace(changed, puzzle=replace(changed.puzzle, alphabet=tuple(new)))


def _with_cells(item: MatrixItem, change: Callable[[Cell], Cell]) -> MatrixItem:
    key = item.answer_cell
    puzzle = item.puzzle.with_proper_cells(map(change, item.puzzle.proper_cells))
    return replace(item, puzzle=puzzle, answer_cell=None if key is None else change(key))


VARIANTS: dict[str, Callable[[MatrixItem, Random], MatrixItem | None]] = {
    "alphabet": _another_alphabet,
    "symbols": _symbols_for_digits,
    "blank": _blank_elsewhere,
    "transpose": _transposed,
    "colours": _other_colours,
}
