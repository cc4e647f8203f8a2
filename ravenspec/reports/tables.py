"""Tidy tables in the terminal."""

from collections.abc import Sequence

from rich.cells import cell_len
from rich.console import Console

from ravenspec.reports.terminal import plain
from ravenspec.specs.tables import Record, Table, is_number, show

ROWS_SHOWN = 40
_DIGITS = 4
_WIDE_LIST = 30


def print_table(name: str, table: Table, out: Console, *, rest: str | None = None) -> None:
    """In full; or only its start, where `rest` says how to see the other rows."""
    rows = table.rows[:ROWS_SHOWN] if rest else table.rows
    out.print(plain(f"\n{name}", "bold"))
    _print_rows(table, rows, out)
    if hidden := len(table.rows) - len(rows):
        out.print(plain(f"  and {hidden:,} more rows: see {rest}", "dim"))


def _print_rows(table: Table, rows: Sequence[Record], out: Console) -> None:
    """Columns with no values are left out, and long lists go under their row."""
    used = [name for name in table.columns if any(row[name] is not None for row in rows)]
    long = [
        name
        for name in used
        if any(isinstance(row[name], tuple) and len(show(row[name])) > _WIDE_LIST for row in rows)
    ]
    ends = {
        f"{name}{end}" for name in used if _has_interval(name, used) for end in ("_low", "_high")
    }
    columns = [name for name in used if name not in long and name not in ends]
    lines = [columns, *([_cell(row, name, used) for name in columns] for row in rows)]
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


def _has_interval(name: str, columns: Sequence[str]) -> bool:
    return f"{name}_low" in columns and f"{name}_high" in columns


def _cell(row: Record, name: str, columns: Sequence[str]) -> str:
    text = "-" if row[name] is None else plain(show(row[name], _DIGITS)).plain
    if _has_interval(name, columns) and is_number(row[name]) and row[f"{name}_low"] is not None:
        low, high = (show(row[name + end], _DIGITS - 1) for end in ("_low", "_high"))
        text += f" ({low} to {high})"
    return text
