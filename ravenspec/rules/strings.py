"""Operations on a sequence of tokens, in which a letter stands as its place in the alphabet.

A place counts from 1 at the start or from -1 at the end, and 0 is every place.
"""

from collections.abc import Callable
from functools import lru_cache, wraps
from itertools import chain
from typing import Any

from ravenspec.rules.values import UndefinedError, Value

String = tuple[Any, ...]

MAX_TOKENS = 480

# A progression is drawn through two tokens at most so far apart.
_APART = 3


def step(tokens: String) -> int:
    """That of the progression which most of them follow, or else 1."""
    fitted = _progression(tokens)
    return fitted[1] if fitted else 1


def raised(tokens: String, place: float, amount: float) -> String:
    chosen = _places(tokens, place)
    return tuple(t + _whole(amount) if n in chosen else t for n, t in enumerate(tokens))


def lowered(tokens: String, place: float, amount: float) -> String:
    return raised(tokens, place, -amount)


def extended(tokens: String, place: float) -> String:
    """By one more step before the first place, after the last, or at both ends."""
    if abs(place) > 1:
        raise UndefinedError
    by = step(tokens)
    return (tokens[0] - by,) * (place >= 0) + tokens + (tokens[-1] + by,) * (place <= 0)


def dropped(tokens: String, place: float) -> String:
    chosen = _places(tokens, place)
    return tuple(token for n, token in enumerate(tokens) if n not in chosen)


def doubled(tokens: String, place: float) -> String:
    chosen = _places(tokens, place)
    return tuple(token for n, token in enumerate(tokens) for _ in range(1 + (n in chosen)))


def swapped(tokens: String, place: float, other: float) -> String:
    (first,), (second,) = _places(tokens, place), _places(tokens, other)
    changed = list(tokens)
    changed[first], changed[second] = tokens[second], tokens[first]
    return tuple(changed)


def rotated(tokens: String, place: float) -> String:
    """So as to start at that place."""
    (start,) = _places(tokens, place)
    return tokens[start:] + tokens[:start]


def evened(tokens: String) -> String:
    """The progression that most of them follow."""
    if not (fitted := _progression(tokens)):
        raise UndefinedError
    return tuple(fitted[0] + n * fitted[1] for n in range(len(tokens)))


@lru_cache(maxsize=1024)
def _progression(tokens: String) -> tuple[int, int] | None:
    """Its start and step. Of two that fit alike, the one that rises."""
    lines = {
        (token - n * by, by)
        for n, token in enumerate(tokens[: 2 * _APART])
        for apart, later in enumerate(tokens[n + 1 : n + 1 + _APART], 1)
        for by, left in [divmod(later - token, apart)]
        if by and not left
    }
    scored = (
        (
            sum(token == start + n * by for n, token in enumerate(tokens)),
            by > 0,
            -abs(by),
            start,
            by,
        )
        for start, by in lines
    )
    best = max(scored, default=None)
    return best[3:] if best and 2 * best[0] > len(tokens) else None


def _whole(number: float) -> int:
    if number % 1:
        raise UndefinedError
    return int(number)


def _places(tokens: String, place: float) -> range:
    every, at = range(len(tokens)), _whole(place)
    return range(first := every[at - (at > 0)], first + 1) if at else every


def _operation(function: Callable[..., Value]) -> Callable[..., Value]:
    @wraps(function)
    def operation(_: float, tokens: Value, *others: Value) -> Value:
        if type(tokens) is not tuple or len(tokens) > MAX_TOKENS:
            raise UndefinedError
        try:
            return function(tokens, *others)
        except (TypeError, ValueError, IndexError) as error:
            # Bare symbols have no order, and a short sequence lacks the place.
            raise UndefinedError from error

    return operation


def _in_order(tokens: String) -> String:
    if any(type(token) is not int for token in tokens):
        raise UndefinedError
    return tuple(sorted(tokens))


_TAKING: dict[str, tuple[Callable[..., Value], int]] = {
    "step": (step, 1),
    "raised": (raised, 3),
    "lowered": (lowered, 3),
    "extended": (extended, 2),
    "dropped": (dropped, 2),
    "doubled": (doubled, 2),
    "swapped": (swapped, 3),
    "rotated": (rotated, 2),
    "evened": (evened, 1),
    "sorted": (_in_order, 1),
    "distinct": (lambda tokens: tuple(dict.fromkeys(tokens)), 1),
    "interleaved": (lambda *two: tuple(chain(*zip(*two, strict=True))), 2),
    "joined": (lambda tokens, others: tokens + others, 2),
}
FUNCTIONS = {name: (_operation(each), count, count) for name, (each, count) in _TAKING.items()}
