"""Holding a free response to its key."""

import math
from dataclasses import dataclass, fields
from unicodedata import normalize

import numpy as np

from ravenspec.items.item import MatrixItem
from ravenspec.items.solution import Solution
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.figures import as_seen
from ravenspec.pictures.likeness import Likeness

_SIDE = 200


@dataclass(frozen=True, slots=True)
class Marked(Solution):
    """A solution to a free response, once it has been held to the key."""

    expected: float = 0
    """The probability of the completions that are right."""
    top_choice: float = 0
    """Whether the likeliest is right: 1 or 0, but with a tie split evenly."""


def marked(item: MatrixItem, solution: Solution) -> Solution:
    """As it is, unless the item is a free response with a key."""
    if item.answer_cell is None:
        return solution
    marks = [(p, matches_key(item, cell)) for cell, p in solution.completions]
    top = [is_right for p, is_right in marks if math.isclose(p, marks[0][0], rel_tol=1e-6)]
    return Marked(
        **{field.name: getattr(solution, field.name) for field in fields(Solution)},
        expected=min(1.0, math.fsum(p for p, is_right in marks if is_right)),
        top_choice=sum(top) / max(1, len(top)),
    )


def matches_key(item: MatrixItem, response: Cell) -> bool:
    """Whether a cell looks like the key of a free response, or has its tokens.

    Letter case counts only where the item itself has both capitals and small letters.
    """
    key = item.answer_cell
    if key is None:
        raise ValueError(f"`{item.name}` has no key of a free response")
    if isinstance(key, str) and isinstance(response, str):
        return typed_matches(key, response, ordered=item.ordered, match_case=case_counts(item))
    return same_cell(key, response, ordered=item.ordered)


def case_counts(item: MatrixItem) -> bool:
    texts = (item.answer_cell, *item.puzzle.context, *item.puzzle.alphabet)
    own = " ".join(each for each in texts if isinstance(each, str))
    return own not in (own.lower(), own.upper())


def typed_matches(key: str, typed: str, *, ordered: bool, match_case: bool) -> bool:
    """For people and models alike. Lone letters need no spaces between them."""
    wanted, given = (
        [token if match_case else token.lower() for token in normalize("NFKC", text).split()]
        for text in (key, typed)
    )
    if all(len(token) == 1 and not token.isdigit() for token in wanted):
        given = list("".join(given))
    return given == wanted if ordered else sorted(given) == sorted(wanted)


def same_cell(first: Cell, second: Cell, *, ordered: bool = True) -> bool:
    """Whether two cells look the same, or have the same tokens."""
    if isinstance(first, str) or isinstance(second, str):
        one, other = tokens_of(first), tokens_of(second)
        if one is None or other is None:
            return False
        return one == other if ordered else sorted(one) == sorted(other)
    if isinstance(first, tuple) and isinstance(second, tuple) and as_seen(first) == as_seen(second):
        return True
    noisy = isinstance(first, np.ndarray) or isinstance(second, np.ndarray)
    drawn = [draw_cell(cell, _SIDE) for cell in (first, second)]
    return bool(Likeness(drawn, noisy=noisy, redrawn=True).near_copies)


def tokens_of(cell: Cell) -> tuple[str, ...] | None:
    """None for a picture. An empty cell has no tokens."""
    if isinstance(cell, str):
        return tuple(normalize("NFC", cell).split())
    return None if len(cell) else ()
