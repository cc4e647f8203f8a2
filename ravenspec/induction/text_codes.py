"""No rule, for text: what a number, a letter or a sequence costs where it has not been seen."""

import math
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from ravenspec.induction.chance import Pattern, Surprisals, surprisals
from ravenspec.rules.values import ABSENT, Value

_DIGITS, _FEWEST_SYMBOLS = 10, 4
_LENGTHS = 5
# How often a token takes the same step as the one before it did, and how often a short one.
_HABITS = ((0, 0), (0.5, 0.3), (0.2, 0.7))
_NEAR = 4


def token_length(values: Iterable[Value], alphabet: int = 0) -> float:
    """Of a token that is drawn evenly from the alphabet, or from the range that these span."""
    distinct = set(values)
    numbers = [each for each in distinct if type(each) is int]
    span = max(_DIGITS, max(numbers) - min(numbers) + 1) if numbers else _FEWEST_SYMBOLS
    return math.log(max(len(distinct), alphabet or span))


def value_code(values: Sequence[Value], pattern: Pattern, alphabet: int) -> Surprisals:
    """The shortest of three: evenly in their range, by magnitude, or by the step from the last.

    So numbers that merely grow, or stay near one another, lend no weight to a rule.
    """
    shown = [each for each in values if each is not ABSENT]
    even = token_length(shown, alphabet)
    ways = [[even] * len(shown)]
    if all(type(each) is int for each in shown):
        ways.append([_magnitude(each) for each in shown])
        ways.append([min(even, ways[1][0]), *(_magnitude(b - a) for a, b in pairwise(shown))])
    return min((_with_new(values, pattern, way) for way in ways), key=sum)


def sequence_code(values: Sequence[Value], pattern: Pattern, token: float) -> Surprisals:
    """The shortest under any of a few habits of spelling."""
    ways = ([sum(_spelling(each, token, *habit)) for each in values] for habit in _HABITS)
    return min((_with_new(values, pattern, way) for way in ways), key=sum)


def _spelling(tokens: Sequence[Value], token: float, even: float, near: float) -> Iterator[float]:
    yield math.log(max(_LENGTHS, len(tokens)))
    last = 1
    for at, each in enumerate(tokens):
        if not at or type(each) is not int:
            yield token
            continue
        step = each - tokens[at - 1]
        likely = even * (step == last) + near * (abs(step) <= _NEAR) / (2 * _NEAR + 1)
        yield -math.log(likely + (1 - even - near) * math.exp(-token))
        last = step


def _magnitude(number: int) -> float:
    return math.log(3 * abs(number) + 6)


def _with_new(values: Sequence[Value], pattern: Pattern, lengths: Sequence[float]) -> Surprisals:
    """`lengths` are those of the values that are there, were each of them new."""
    code, seen = list(surprisals(pattern, 0)), set()
    shown = (at for at, each in enumerate(values) if each is not ABSENT)
    for at, length in zip(shown, lengths, strict=True):
        code[at] += length * (values[at] not in seen)
        seen.add(values[at])
    return tuple(code)
