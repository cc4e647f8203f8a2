"""The ways in which an answer of text can be made wrong."""

import re
from collections.abc import Iterator, Sequence
from functools import partial
from random import Random
from string import ascii_lowercase, ascii_uppercase, digits

from ravenspec.authoring.drafting.factors import (
    EXTRA,
    MISSING,
    REACH,
    Change,
    Factor,
    FactoredAnswer,
    Piece,
)
from ravenspec.items.free_responses import tokens_of
from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.cells import Cell

_STEPS = [sign * count for count in range(1, REACH + 1) for sign in (1, -1)]


def of_text(puzzle: Puzzle, answer: Cell, is_set: bool, random: Random) -> FactoredAnswer:
    """Each token of a set is there or not. Otherwise each has other values."""
    own, given = tokens_of(answer) or (), [tokens_of(cell) or () for cell in puzzle.context]
    stock = list(dict.fromkeys([*own, *sum(given, ())]))
    if is_set:
        toggles = [
            Factor(MISSING if t in own else EXTRA, 0, [Change(partial(_toggled, t))]) for t in stock
        ]
        return FactoredAnswer((own,), toggles, lambda pieces: " ".join(sorted(pieces[0])) or ())
    factors = []
    for at, token in enumerate(own):
        shown = [cell[at] for cell in given if cell[at:]]
        is_digit = len(token) == 1 and token in digits and not puzzle.alphabet
        near = [Change(partial(_moved, puzzle.alphabet, step, [at]), step) for step in _STEPS]
        if stepped(token, 0, puzzle.alphabet) is None or (token in shown and is_digit):
            further = digits if is_digit else stock
            values = [*random.sample(shown, len(shown)), *random.sample(further, len(further))]
            near = [Change(partial(_with, at, value)) for value in dict.fromkeys(values)]
        # To change one letter of a run would leave the answer as the only regular option.
        is_run = puzzle.form == "analogy" and len(own) > 2
        is_new = len(given[-1]) == len(own) and given[-1][at] != token
        is_ruled = is_new if is_run else any(cell[at : at + 1] != (token,) for cell in given)
        factors.append(Factor(f"token {at + 1}" if own[1:] else "value", 0, near, is_ruled))
    if puzzle.form == "analogy" and len(own) > 2:
        factors += _of_the_run(own, given[-1], puzzle.alphabet)
    return FactoredAnswer((own,), factors, lambda pieces: " ".join(pieces[0]))


def _of_the_run(own: Piece, before: Piece, alphabet: Sequence[str]) -> Iterator[Factor]:
    """Changes that leave a string as regular as it was."""
    if len(own) != len(before):
        ends = [Change(partial(_longer, alphabet), 1), Change(lambda piece: piece[:-1], -1)]
        yield Factor("length", 0, ends)
    yield Factor("start", 0, [Change(partial(_moved, alphabet, n, None), n) for n in _STEPS])
    yield Factor("order", 0, [Change(lambda piece: piece[::-1])])


def scales_of(alphabet: Sequence[str]) -> list[Sequence[str]]:
    return [alphabet] if alphabet else [list(ascii_lowercase), list(ascii_uppercase)]


def is_number(token: str) -> bool:
    return bool(re.fullmatch(r"-?[0-9]{1,30}", token))


def stepped(token: str, step: int, alphabet: Sequence[str]) -> str | None:
    """None past either end of its alphabet or below nought, and for a symbol that has no order."""
    for scale in (each for each in scales_of(alphabet) if token in each):
        at = scale.index(token) + step
        return scale[at] if 0 <= at < len(scale) else None
    if is_number(token) and (int(token) < 0 or int(token) + step >= 0):
        return str(int(token) + step)
    return None


def _moved(
    alphabet: Sequence[str], step: int, places: Sequence[int] | None, piece: Piece
) -> Piece | None:
    new = [
        stepped(token, step, alphabet) if places is None or at in places else token
        for at, token in enumerate(piece)
    ]
    return None if None in new else tuple(new)


def _longer(alphabet: Sequence[str], piece: Piece) -> Piece | None:
    """By its last step again."""
    step = next((n for n in (0, *_STEPS) if stepped(piece[-2], n, alphabet) == piece[-1]), None)
    following = None if step is None else stepped(piece[-1], step, alphabet)
    return (*piece, following) if following else None


def _with(at: int, token: str, piece: Piece) -> Piece:
    return (*piece[:at], token, *piece[at + 1 :])


def _toggled(token: str, piece: Piece) -> Piece:
    return tuple(each for each in piece if each != token) if token in piece else (*piece, token)
