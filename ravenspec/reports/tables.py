"""Tidy tables in the terminal."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.console import Console

from ravenspec.experiments.specs.tables import Record, Table, is_number, show
from ravenspec.reports.terminal import plain

ROWS_SHOWN = 40
_DIGITS = 4
_WIDE_LIST = 30
_ENDS = ("_low", "_high")


def print_table(name: str, table: Table, out: Console, *, rest: str | None = None) -> None:
    """In full; or only its start, where `rest` says how to see the other rows."""
    rows = table.rows[:ROWS_SHOWN] if rest else table.rows
    out.print(plain(f"\n{name}", "bold"))
    _print_rows(rows, out)
    if hidden := len(table.rows) - len(rows):
        out.print(plain(f"  and {hidden:,} more rows: see {rest}", "dim"))


def shown_columns(rows: Sequence[Record]) -> list[str]:
    """Those that hold anything, but for the ends of an interval, which stand beside their value."""
    used = [name for name in rows[0] if any(row[name] is not None for row in rows)] if rows else []
    ranged = [name for name in used if all(name + end in used for end in _ENDS)]
    return [name for name in used if name not in {each + end for each in ranged for end in _ENDS}]


def interval(row: Record, name: str) -> str:
    """Empty where the value has none."""
    low, high = (row.get(name + end) for end in _ENDS)
    if not is_number(row[name]) or low is None or high is None:
        return ""
    return f"({show(low, _DIGITS - 1)} to {show(high, _DIGITS - 1)})"


def _print_rows(rows: Sequence[Record], out: Console) -> None:
    """Long lists go under their row."""
    used = shown_columns(rows)
    long = [
        name
        for name in used
        if any(isinstance(row[name], tuple) and len(show(row[name])) > _WIDE_LIST for row in rows)
    ]
    columns = [name for name in used if name not in long]
    lines = [columns, *([_cell(row, name) for name in columns] for row in rows)]
    widths = [max(cell_len(line[index]) for line in lines) for index in range(len(columns))]
    for line, row in zip(lines, [None, *rows], strict=True):
        padded = (
            cell + " " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True)
        )
        out.print(plain("  " + "  ".join(padded).rstrip(), "" if row else "dim"))
        for name in long:
            if row and isinstance(members := row[name], tuple) and members:
                out.print(plain(f"    {name}:", "dim"))
                out.print(plain("\n".join(f"      {show(member)}" for member in members)))


def _cell(row: Record, name: str) -> str:
    text = "-" if row[name] is None else show(row[name], _DIGITS)
    return plain(f"{text} {interval(row, name)}".rstrip()).plain
