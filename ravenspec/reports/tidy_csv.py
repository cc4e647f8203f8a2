"""Tables as CSV in which no text can run as a formula."""

import csv
import io
from collections.abc import Iterable, Mapping, Sequence

from ravenspec.experiments.specs.tables import Value, is_number, show

_FORMULA_STARTS = tuple("=+-@\uff1d\uff0b\uff0d\uff20")


def format_csv(columns: Sequence[str], rows: Iterable[Mapping[str, Value]]) -> str:
    stream = io.StringIO()
    # Text is always quoted, or a spreadsheet set to semicolons would find new cells in it.
    writer = csv.writer(stream, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(map(_cell, columns))
    writer.writerows([_cell(row[column]) for column in columns] for row in rows)
    return stream.getvalue().encode(errors="backslashreplace").decode()


def table_of(rows: Sequence[Mapping[str, Value]]) -> str:
    """With every column that some row has. No rows make an empty file."""
    blank = dict.fromkeys(column for row in rows for column in row)
    return format_csv(list(blank), [blank | {**row} for row in rows]) if rows else ""


def _cell(value: Value) -> str | float:
    if is_number(value):
        return value
    text = "" if value is None else show(value)
    dangerous = text.lstrip().startswith(_FORMULA_STARTS) or text.startswith(("\t", "\r", "\n"))
    return f"'{text}" if dangerous else text
