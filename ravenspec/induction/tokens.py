"""Tokens: how a cell of text is spelt, and what can be read off it."""

import math
import re
from collections.abc import Iterable, Sequence
from itertools import groupby
from string import ascii_lowercase, ascii_uppercase
from typing import NamedTuple
from unicodedata import normalize

from ravenspec.rules.values import ABSENT, Value

Tokens = tuple[str, ...]

NUMBER, SYMBOL = "number", "symbol"
"""Two kinds of token. The others are alphabets."""

# Longer numbers are not exact in an expression's arithmetic.
_NUMBER = re.compile(r"0|[-\N{MINUS SIGN}]?[1-9][0-9]{0,14}")
_PIECE = re.compile(r"[0-9]+|.")
_FEWEST_SPACERS = 3


class Spacer(NamedTuple):
    """A token that stands between each two of the others."""

    token: str
    leads: bool
    trails: bool


class Script:
    """What each of an item's tokens stands for."""

    def __init__(self, alphabet: Sequence[str], given: Sequence[str]) -> None:
        own = tuple(normalize("NFC", each) for each in alphabet)
        usual = {"letter": tuple(ascii_lowercase), "capital": tuple(ascii_uppercase)}
        self.alphabets = {"letter": own} if own else usual
        if own and all(each.islower() for each in own):
            self.alphabets["capital"] = tuple(each.upper() for each in own)
        self._ranks = {
            token: (kind, rank)
            for kind, tokens in self.alphabets.items()
            for rank, token in enumerate(tokens, 1)
        }
        words = [normalize("NFC", text).split() for text in given]
        self.is_unspaced = all(len(each) <= 1 for each in words) and any(
            self._pieces(word)[1:] for each in words for word in each
        )
        """Whether each cell is one word, such as `abd` or `C3`, whose characters are the tokens."""

    def tokens(self, text: str) -> Tokens:
        words = normalize("NFC", text).split()
        if self.is_unspaced:
            words = [piece for word in words for piece in self._pieces(word)]
        return tuple(str(self.read(w)[1]) if self.read(w)[0] == NUMBER else w for w in words)

    def text(self, tokens: Iterable[str]) -> str:
        return ("" if self.is_unspaced else " ").join(tokens)

    def read(self, token: str) -> tuple[str, Value]:
        """Its kind, and its number or its place in the alphabet; or a symbol itself."""
        if token in self._ranks:
            return self._ranks[token]
        if _NUMBER.fullmatch(token):
            return NUMBER, int(token.replace("\N{MINUS SIGN}", "-"))
        return SYMBOL, token

    def string(self, tokens: Tokens) -> tuple[Value, tuple[Value, ...]]:
        """Their one kind and their values. Tokens of several kinds are mere symbols."""
        kinds = {self.read(token)[0] for token in tokens}
        if len(kinds) > 1:
            return SYMBOL, tokens
        return next(iter(kinds), ABSENT), tuple(self.read(token)[1] for token in tokens)

    def spelt(self, kind: Value, value: Value) -> str | None:
        """An alphabet starts again after its end. None where there is no such token."""
        if isinstance(value, str):
            return value
        if kind == SYMBOL or not math.isfinite(value) or abs(value - round(value)) > 1e-6:
            return None
        alphabet = self.alphabets.get(kind)
        return alphabet[(round(value) - 1) % len(alphabet)] if alphabet else str(round(value))

    def nearest(self, kind: Value, value: Value, to: Value) -> Value:
        """A letter's place, counted on round the alphabet as far as brings it nearest another."""
        if kind not in self.alphabets or type(to) is not int:
            return value
        size = len(self.alphabets[kind])
        return value + size * round((to - value) / size)

    def _pieces(self, word: str) -> list[str]:
        pieces = _PIECE.findall(word)
        is_spelt = self.read(word)[0] == SYMBOL and all(self.read(p)[0] != SYMBOL for p in pieces)
        return pieces if is_spelt else [word]


def unframed(tokens: Tokens, script: Script) -> tuple[Tokens, int, Spacer | None]:
    """What is left of `a a x x b b x x c c x x`, how often each is repeated, and the spacer."""
    repeats = math.gcd(*(len(list(run)) for _, run in groupby(tokens))) or 1
    single = tokens[::repeats]
    for start in (1, 0):
        between, rest = single[start::2], single[1 - start :: 2]
        if len(set(between)) == 1 and len(set(rest)) > 1:
            is_foreign = script.read(between[0])[0] != script.string(rest)[0]
            if is_foreign or len(between) >= _FEWEST_SPACERS:
                return rest, repeats, Spacer(between[0], not start, len(single) % 2 != start)
    return single, repeats, None


def framed(tokens: Tokens, repeats: int, spacer: Spacer | None) -> Tokens:
    if spacer:
        spaced = [each for token in tokens for each in (spacer.token, token)]
        tokens = (*spaced[not spacer.leads :], *[spacer.token] * spacer.trails)
    return tuple(token for token in tokens for _ in range(repeats))
