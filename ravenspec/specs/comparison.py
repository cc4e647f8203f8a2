"""Where two versions of a table differ."""

from collections import Counter
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from statistics import fmean, stdev

from ravenspec.specs.statistics import same_distribution
from ravenspec.specs.tables import SEED, Row, Table, Value, grouped, same, show

MIN_SEEDS = 10
"""Fewer draws cannot show a distribution, so they are compared one by one."""
FALSE_ALARMS = 0.001
"""The chance that a table is called different when its distributions are the same."""
_COMMONEST = 4


@dataclass(frozen=True, slots=True)
class Mismatch:
    """One cell, or one row, that is not as expected."""

    table: str
    row: Row
    """Its keys."""
    field: str
    expected: str
    actual: str


def differences(
    expected: Mapping[str, Table], actual: Mapping[str, Table], tolerance: float
) -> Iterator[Mismatch]:
    for name in {**expected, **actual}:
        before, now = expected.get(name), actual.get(name)
        if before is None or now is None:
            yield Mismatch(name, {}, "the table", _presence(before), _presence(now))
        elif (set(before.keys), set(before.measures)) != (set(now.keys), set(now.measures)):
            yield Mismatch(name, {}, "the columns", show(before.columns), show(now.columns))
        else:
            yield from _row_differences(name, before, now, tolerance)


def _presence(thing: object) -> str:
    return "present" if thing else "absent"


def _row_differences(name: str, before: Table, now: Table, tolerance: float) -> Iterator[Mismatch]:
    seeds = [{row.get(SEED) for row in table.rows} for table in (before, now)]
    keys = now.keys_but_seed if min(map(len, seeds)) >= MIN_SEEDS else now.keys
    old, new = grouped(before.rows, keys), grouped(now.rows, keys)
    level = FALSE_ALARMS / max(1, len(new) * len(now.measures))
    for key in {**old, **new}:
        row = dict(zip(keys, key, strict=True))
        if key not in old or key not in new:
            yield Mismatch(name, row, "the row", _presence(key in old), _presence(key in new))
            continue
        for measure in now.measures:
            one, other = ([each[measure] for each in rows] for rows in (old[key], new[key]))
            if not _agree(one, other, tolerance, level):
                yield Mismatch(
                    name, row, measure, *(show(describe_draws(each)) for each in (one, other))
                )


def _agree(one: list[Value], other: list[Value], tolerance: float, level: float) -> bool:
    if len(one) == len(other) and all(map(same, one, other, [tolerance] * len(one))):
        return True
    if min(len(one), len(other)) < MIN_SEEDS or len(set(one)) == len(set(other)) == 1:
        return all(same(one[0], each, tolerance) for each in one + other)
    return same_distribution(one, other) >= level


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
