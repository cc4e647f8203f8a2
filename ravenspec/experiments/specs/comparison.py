"""Where two versions of a table differ."""

import math
from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import permutations, product
from statistics import fmean, stdev
from typing import Any

from ravenspec.experiments.specs.experiment import MIN_SEEDS, Experiment
from ravenspec.experiments.specs.statistics import same_distribution
from ravenspec.experiments.specs.tables import (
    Probabilities,
    Record,
    Table,
    Value,
    draws_of,
    grouped,
    same,
    show,
)

FALSE_ALARMS = 0.001
"""The chance that a table is called different when its distributions are the same."""
_COMMONEST = 4
# In tolerances, how far the log odds of two options must lie from 0 for their order to count.
_LOG_ODDS = 1000
_UNDERFLOW = 1e-30


@dataclass(frozen=True, slots=True)
class Mismatch:
    """One cell, or one row, that is not as expected."""

    table: str
    row: Record
    """Its keys."""
    field: str
    expected: str
    actual: str
    too_high: bool = False
    """Whether a claim wanted a smaller number."""


def differences(
    expected: Mapping[str, Table], actual: Mapping[str, Table], spec: Experiment
) -> Iterator[Mismatch]:
    """By the spec's `tolerance` and its way to `compare` seeds."""
    for name in {**expected, **actual}:
        before, now = expected.get(name), actual.get(name)
        if before is None or now is None:
            yield Mismatch(name, {}, "the table", _presence(before), _presence(now))
        elif (set(before.keys), set(before.measures)) != (set(now.keys), set(now.measures)):
            yield Mismatch(name, {}, "the columns", show(before.columns), show(now.columns))
        else:
            yield from _row_differences(name, before, now, spec)


def _presence(thing: object) -> str:
    return "present" if thing else "absent"


def _row_differences(name: str, before: Table, now: Table, spec: Experiment) -> Iterator[Mismatch]:
    seeds, tolerance = (before.seeds, now.seeds), spec.allowed_error
    sampled = spec.compare == "distributions" and min(map(len, seeds)) >= MIN_SEEDS
    keys = now.keys_but_seed if sampled else now.keys
    old, new = grouped(before.rows, keys), grouped(now.rows, keys)
    moved = []
    for key in {**old, **new}:
        row = dict(zip(keys, key, strict=True))
        if key not in old or key not in new:
            yield Mismatch(name, row, "the row", _presence(key in old), _presence(key in new))
            continue
        for measure in now.measures:
            one, other = (
                draws_of(rows, measure, every if sampled else [])
                for rows, every in zip((old[key], new[key]), seeds, strict=True)
            )
            leeway = max(now.leeway.get((now.key(each), measure), 0) for each in new[key])
            if leeway < math.inf and not _alike(one, other, tolerance + leeway):
                parts = _by_option(measure, one, other) if sampled else [(measure, one, other)]
                moved += [(row, *part) for part in parts if not _alike(*part[1:], tolerance)]
    for row, measure, one, other in moved:
        if not sampled or same_distribution(one, other) < FALSE_ALARMS / len(moved):
            then, since = (show(describe_draws(of)) for of in (one, other))
            yield Mismatch(name, row, measure, then, since)


def _by_option(measure: str, *sides: list[Value]) -> list[tuple[str, list[Value], list[Value]]]:
    """The draws of each option's probability have a distribution of their own."""
    one, other = ([each for each in side if isinstance(each, tuple)] for side in sides)
    is_whole = (one, other) == sides and len({*map(len, one + other)}) == 1
    if not is_whole or not isinstance(other[0], Probabilities):
        return [(measure, sides[0], sides[1])]
    return [
        (f"{measure} of option {at + 1}", [each[at] for each in one], [each[at] for each in other])
        for at in range(len(one[0]))
    ]


def _alike(one: list[Value], other: list[Value], tolerance: float) -> bool:
    pairs = (
        zip(one, other, strict=True) if len(one) == len(other) else product(one[:1], one + other)
    )
    return all(unmoved(*pair, tolerance) for pair in pairs)


def unmoved(before: Value, now: Value, tolerance: float) -> bool:
    """Counts and the numbers of options are exact, whatever the tolerance."""
    if isinstance(now, Probabilities) and isinstance(before, tuple) and len(before) == len(now):
        pairs = list(zip(before, now, strict=True))
        return all(same(*pair, tolerance) for pair in pairs) and not _reordered(pairs, tolerance)
    return same(before, now, tolerance if isinstance(now, float) else 0)


def _reordered(pairs: list[tuple[Any, float]], tolerance: float) -> bool:
    """Whether two options have plainly changed places, however unlikely both are."""
    margin = math.exp(min(_LOG_ODDS * tolerance, 100)) + 1e-6
    return any(
        then > margin * other_then + _UNDERFLOW and other_now > margin * now + _UNDERFLOW
        for (then, now), (other_then, other_now) in permutations(pairs, 2)
    )


def describe_draws(draws: list[Value]) -> Value:
    """The value that they all have, or their distribution in words."""
    if len(set(draws)) == 1:
        return draws[0]
    numbers = [each for each in draws if isinstance(each, float)]
    if len(numbers) == len(draws):
        return f"mean {fmean(numbers):.4g}, SD {stdev(numbers):.2g}"
    counts = Counter(draws).most_common()
    more = ", ..." if counts[_COMMONEST:] else ""
    return ", ".join(f"{show(each)} (x{count})" for each, count in counts[:_COMMONEST]) + more
