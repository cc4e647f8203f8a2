"""Whether a result bears a claim out."""

from collections.abc import Mapping
from statistics import fmean, stdev

from ravenspec.experiments.specs.claims import Claim
from ravenspec.experiments.specs.comparison import Mismatch
from ravenspec.experiments.specs.conditions import Reference
from ravenspec.experiments.specs.tables import (
    Record,
    Table,
    Value,
    grouped,
    is_number,
    show,
    show_row,
)
from ravenspec.findings.codes import specs as codes

_VARIES = "(varies with the seed)"


def contradictions(claim: Claim, tables: Mapping[str, Table]) -> list[Mismatch]:
    """Empty where the claim holds. Raises where it is about rows that are not there."""
    name = claim.table or next(iter(tables))
    table = tables[name]
    if claim.over_seeds != "each":
        table = table.over_seeds(lambda draws: _summary(draws, claim))
    index = grouped(table.rows, table.keys)
    rows = claim.select(table.rows)
    by_row = [_unmet(claim, name, table.keys, row, index) for row in rows]
    satisfied = claim.rows == "any" and not all(by_row)
    found = [] if satisfied else [mismatch for each in by_row for mismatch in each]
    if claim.count not in (None, len(rows)):
        found.insert(0, Mismatch(name, {}, "count", str(claim.count), str(len(rows))))
    if claim.count is None and claim.rows == "all":
        silent = filter(claim.admits, table.empty_runs)
        found += [Mismatch(name, run, "rows", "at least one", "none") for run in silent]
    return found


def _unmet(
    claim: Claim,
    table: str,
    keys: tuple[str, ...],
    row: Record,
    index: Mapping[tuple[Value, ...], list[Record]],
) -> list[Mismatch]:
    own = {key: row[key] for key in keys}
    found = []
    for column, condition in claim.expect.items():

        def lookup(reference: Reference, column: str = column) -> Value:
            other = own | reference.where
            if other == own and reference.field in (None, column):
                raise codes.EMPTY_SELECTION.error(
                    f"the row with {show_row(own)} is compared with itself",
                    fix="leave it out with `where`",
                )
            if tuple(other.values()) not in index:
                raise codes.EMPTY_SELECTION.error(f"no row has {show_row(other)}")
            return index[tuple(other.values())][0][reference.field or column]

        expected = condition.unmet(row[column], lookup)
        if row[column] == _VARIES:
            expected = expected or "one value for every seed"
        if expected is not None:
            too_high = condition.is_exceeded(row[column], lookup)
            found.append(Mismatch(table, own, column, expected, show(row[column]), too_high))
    return found


def _summary(draws: list[Value], claim: Claim) -> Value:
    numbers = [each for each in draws if is_number(each)]
    if len(numbers) < len(draws):
        return draws[0] if len(set(draws)) == 1 else _VARIES
    if claim.over_seeds == "mean":
        return fmean(numbers)
    return stdev(numbers) if len(numbers) > 1 else None
