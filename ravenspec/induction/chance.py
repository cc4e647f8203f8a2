"""No rule: each cell's value is drawn from a few, so that one already seen is cheap to repeat.

The values come from a symmetric Dirichlet distribution over an unknown number of kinds. A value is
a set of members; most have only one. All lengths are in nats.
"""

import math
from collections import Counter
from collections.abc import Hashable, Sequence, Set
from functools import cache, lru_cache

Pattern = tuple[frozenset[Hashable] | None, ...]
"""The members of each cell's value; None where the cell shows none."""

Surprisals = tuple[float, ...]
"""The length of each cell's description, given those before it."""

_KINDS = (2, 3, 4, 6, 10, 20, 60, 5000)
_PSEUDOCOUNT = 2
_FEWEST_VALUES = 6
_UNSEEN_VALUES = 2


def variety(pattern: Pattern) -> int:
    """How many different members the cells show."""
    return len(frozenset[Hashable]().union(*filter(None, pattern)))


def novelty(pattern: Pattern, least: float = 0) -> float:
    """The length of a member that has not been seen before."""
    return math.log(max(variety(pattern) + _UNSEEN_VALUES, _FEWEST_VALUES, least))


@lru_cache(maxsize=8192)
def surprisals(pattern: Pattern, new_member: float) -> Surprisals:
    counts: Counter[frozenset[Hashable]] = Counter()
    seen: set[Hashable] = set()
    sizes = {len(value) for value in pattern if value is not None}
    any_size = math.log(max(sizes) - min(sizes) + 1) if sizes else 0
    code, drawn = [], 0
    for value in pattern:
        if value is None:
            code.append(0.0)
            continue
        repeat, fresh = _predictive(drawn, len(counts))
        if value in counts:
            code.append(-math.log(repeat * (counts[value] + _PSEUDOCOUNT)))
        else:
            new = len(value - seen)
            spelt = new * new_member + math.log(math.comb(len(seen), len(value) - new))
            mix = math.log(min(len(value), len(seen)) + 1) if len(value) > 1 else 0
            order = min(math.lgamma(new + 1), spelt / 2)
            code.append(any_size + mix + spelt - order - math.log(fresh))
        counts[value] += 1
        seen |= value
        drawn += 1
    return tuple(code)


def from_shared(own: Sequence[Hashable], others: Set[Hashable], new_member: float) -> Surprisals:
    """Each cell's value is any of those that the item's components have between them.

    A value is named once for the whole item, so this component pays half for one that it shares.
    """
    stock = len(others | set(own))
    # The order in which the values are named tells nothing.
    naming = max(0, new_member - math.lgamma(stock + 1) / stock)
    each = math.log(stock) + sum(naming / (1 + (v in others)) for v in set(own)) / len(own)
    return (each,) * len(own)


def incidence(pattern: Pattern) -> Surprisals:
    """Each member is in a cell or not at a rate of its own, by Laplace's rule of succession."""
    counts: Counter[Hashable] = Counter()
    code = []
    for drawn, value in enumerate(each or frozenset() for each in pattern):
        rates = ((member in value, (n + 1) / (drawn + 2)) for member, n in counts.items())
        known = math.fsum(math.log(rate if is_in else 1 - rate) for is_in, rate in rates)
        code.append(math.log(2) * (1 + len(value - counts.keys())) - known)
        counts.update(value)
    return tuple(code)


def assignment(cells: Sequence[Sequence[Hashable]]) -> Surprisals:
    """The length of saying how many of a cell's figures have each of its values, and which."""
    counts = [sorted(Counter(values).values()) for values in cells]
    are_alike = len({tuple(each) for each in counts if each[1:]}) == 1
    return tuple(
        math.lgamma(sum(each) + 1)
        - sum(math.lgamma(n + 1) for n in each)
        + (0 if are_alike or not each else math.log(math.comb(sum(each) - 1, len(each) - 1)))
        for each in counts
    )


@cache
def _predictive(drawn: int, distinct: int) -> tuple[float, float]:
    """The probability of a repeat for each count behind it, and that of a value not yet seen."""
    masses = [kinds * _PSEUDOCOUNT for kinds in _KINDS if kinds >= distinct]
    logs = [
        math.log(math.perm(mass // _PSEUDOCOUNT, distinct))
        + math.lgamma(mass)
        - math.lgamma(mass + drawn)
        for mass in masses
    ]
    weights = [math.exp(each - max(logs)) for each in logs]
    repeat = sum(w / (mass + drawn) for w, mass in zip(weights, masses, strict=True)) / sum(weights)
    return repeat, 1 - repeat * (drawn + distinct * _PSEUDOCOUNT)
