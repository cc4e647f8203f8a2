"""CSV, TSV, JSON Lines and spreadsheets as people save them: any separator, titles, blank rows."""

import csv
import math
import re
from collections.abc import Callable, Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from itertools import chain, islice
from pathlib import PurePath

from ravenspec.files.disk import MEGABYTE, decode_and_warn, read_bytes
from ravenspec.files.json_lines import json_records
from ravenspec.files.workbooks import worksheets
from ravenspec.findings import Code, Finding, RavenspecError, StrPath
from ravenspec.findings.codes import files as codes

JSON_LINES_SUFFIXES = (".jsonl", ".ndjson")
TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods", *JSON_LINES_SUFFIXES)
MAX_TABLE_BYTES = 50 * MEGABYTE
MAX_ROWS = 1_048_576
MAX_COLUMNS = 16_384
MAX_CELLS = 20_000_000
HEADER_WITHIN_ROWS = 50
REPEAT = "#2"
"""Ends the name of a column whose heading an earlier one has."""

Columns = Mapping[str, Collection[str]]
"""The name of each column, and the headings that people give it, the surest first.

The name itself comes before them all, unless it is listed among them. A lone heading, as a
string, is one that the user gave, and no other will do.
"""

_Line = tuple[int, list[str], str]
"""Its number, its cells, and its text as typed."""
_MARKDOWN_FENCE = "```"
_PHYSICAL_LINE = re.compile(r".*\n|.+")


@dataclass(frozen=True, slots=True)
class Row:
    path: str
    line: int
    cells: dict[str, str]
    """Text without surrounding space, under the name of every column."""
    text: str = ""
    """The line as it was typed; empty in a spreadsheet and in JSON."""
    warnings: tuple[Finding, ...] = ()
    """Those of its whole file."""

    def __getitem__(self, column: str) -> str:
        """Empty where the table has no such column."""
        return self.cells.get(column, "")

    def number(self, column: str) -> float | None:
        """Reads `3`, `3.0`, `0,75` and `75%`; None for anything else."""
        text = self[column].replace(",", ".")
        if not re.fullmatch(r"[+-]?(\d+\.?\d*|\.\d+)([eE][+-]?\d+)?\s*%?", text):
            return None
        value = float(text.removesuffix("%")) / (100 if text.endswith("%") else 1)
        return value if math.isfinite(value) else None

    def finding(
        self, code: Code, message: str, fix: str | None = None, *, column: str | None = None
    ) -> Finding:
        """At the cell under `column`, where that can be found in the line."""
        return code.finding(message, self.path, self.line, self._position(column), fix)

    def _position(self, column: str | None) -> int | None:
        start = 0
        for name, cell in self.cells.items():
            start = self.text.find(cell, start)
            if start < 0 or name == column:
                return start + 1 if cell and start >= 0 else None
            start += len(cell)
        return None


def read_table(path: StrPath, required: Columns, optional: Columns | None = None) -> list[Row]:
    return list(stream_table(path, required, optional))


def stream_table(
    path: StrPath, required: Columns, optional: Columns | None = None, *, scale: int = 1
) -> Iterator[Row]:
    """As `read_table`, a row at a time. `scale` multiplies the limits on bytes, rows and cells."""
    data = read_bytes(path, scale * MAX_TABLE_BYTES)
    return _Reader(str(path), required, {**(optional or {}), **required}, scale).rows(data)


def parse_table(
    data: bytes, path: StrPath, required: Columns, optional: Columns | None = None
) -> list[Row]:
    """The rows below the first line that holds the `required` headings, on every worksheet.

    Other columns go by `plain_heading`. Without such a line the finding is `missing-key`.
    In JSON Lines, and in a .json file, the keys of the objects are the headings.
    """
    return list(_Reader(str(path), required, {**(optional or {}), **required}).rows(data))


def parse_rows(data: bytes, path: StrPath, is_header: Callable[[list[str]], bool]) -> list[Row]:
    """As `parse_table`, where no one heading is required. R's `write.table` is read too."""
    return list(_Reader(str(path), {}, {}, is_header=is_header).rows(data))


def lacks_header(error: RavenspecError) -> bool:
    """Whether a table was refused only for being of another kind."""
    return error.findings[0].code == codes.MISSING_KEY.name


def plain_heading(heading: str) -> str:
    """`Stimulus Name` is `stimulus_name`, and `Option1` is `option_1`."""
    return "_".join(re.findall(r"[^\W\d_]+|\d+", heading.casefold()))


@dataclass(frozen=True, slots=True)
class _Reader:
    path: str
    required: Columns
    columns: Columns
    scale: int = 1
    is_header: Callable[[list[str]], bool] | None = None

    def rows(self, data: bytes) -> Iterator[Row]:
        suffix = PurePath(self.path).suffix.lower()
        if suffix == ".ods":
            message = "OpenDocument spreadsheets cannot be read"
            raise codes.UNKNOWN_FORMAT.error(message, self.path, fix="save it as .xlsx or CSV")
        if suffix.startswith(".xls"):
            return self._workbook(data)
        text, warnings = decode_and_warn(data, self.path)
        rows = self._json(text) if suffix in (*JSON_LINES_SUFFIXES, ".json") else self._text(text)
        return (replace(row, warnings=warnings) for row in rows) if warnings else rows

    def _workbook(self, data: bytes) -> Iterator[Row]:
        tables = []
        for sheet in worksheets(data, self.path):
            lines = self._filled((line, cells, "") for line, cells in sheet)
            if headings := self._headings(lines):
                self._refuse_excess(len(sheet), len(headings))
                tables.append(self._below(headings, lines))
        if not tables:
            raise self._no_header()
        return chain(*tables)

    def _text(self, text: str) -> Iterator[Row]:
        # Only the right separator reveals the header.
        for separator in ",;\t|" + " " * bool(self.is_header):
            lines = self._filled(_split(text, separator, self.path))
            if (separator in text or separator == ",") and (headings := self._headings(lines)):
                self._refuse_excess(text.count("\n"), len(headings))
                return self._below(headings, lines)
        raise self._no_header()

    def _json(self, text: str) -> Iterator[Row]:
        records = json_records(text, self.path)
        first = list(islice(records, HEADER_WITHIN_ROWS))
        keys = list(dict.fromkeys(key for _, record in first for key in record))
        self._refuse_excess(0, len(keys))
        names = dict(zip(keys, header := _column_names(keys, self.columns), strict=True))
        if not all(name in header for name in self.required):
            raise self._no_header()
        self._refuse_repeats(header, first[0][0] if first else 1)
        for count, (line, record) in enumerate(chain(first, records), 1):
            # A key that comes late never takes the place of one that is already a column.
            for key in [key for key in record if key not in names]:
                (name,) = _column_names([key], self.columns)
                names[key] = "" if name in names.values() else name
                self._refuse_excess(count, len(names))
            self._refuse_excess(count, len(names))
            yield Row(self.path, line, {name: record.get(key, "") for key, name in names.items()})

    def _headings(self, lines: Iterator[_Line]) -> list[str] | None:
        try:
            widest = 0
            for line, headings, _ in islice(lines, HEADER_WITHIN_ROWS):
                header = _column_names(headings, self.columns)
                # A row of data may pass for a header, but is no wider than the real one above it.
                is_wider, widest = (n := sum(map(bool, headings))) > widest, max(widest, n)
                if self.is_header and not (is_wider and self.is_header(header)):
                    continue
                if all(name in header for name in self.required):
                    self._refuse_repeats(header, line)
                    return headings
        except RavenspecError as error:
            # Split by the wrong separator, sound text may not parse.
            if error.findings[0].code != codes.SYNTAX_ERROR.name:
                raise
        return None

    def _below(self, headings: list[str], lines: Iterable[_Line]) -> Iterator[Row]:
        header = _column_names(headings, self.columns)
        if self.is_header:
            firsts = {name: at for at, name in reversed(list(enumerate(header)))}
            header = [name + REPEAT * (firsts[name] < at) for at, name in enumerate(header)]
        has_row_names = None
        for line, cells, text in lines:
            if has_row_names is None:
                # R quotes its row names, and gives their column no heading.
                has_row_names = bool(self.is_header) and text[:1] == '"'
                has_row_names &= len(cells) == len(header) + 1 and cells[-1] != ""
                header = [""] * has_row_names + header
            is_remark = cells[0].startswith("#") or cells[0] == _MARKDOWN_FENCE
            if cells == headings or (is_remark and not any(cells[1:])):
                continue
            if len(cells) > len(header) and any(map(str.isdigit, cells[len(header) :])):
                raise codes.SYNTAX_ERROR.error(
                    "this row has more cells than the header",
                    self.path,
                    line,
                    fix="write decimals with a point, and put quotes around text with a separator",
                )
            cells += [""] * (len(header) - len(cells))
            yield Row(self.path, line, dict(zip(header, cells, strict=False)), text)

    def _filled(self, lines: Iterable[_Line]) -> Iterator[_Line]:
        for line, cells, text in lines:
            self._refuse_excess(line, len(cells))
            if any(stripped := list(map(str.strip, cells))):
                yield line, stripped, text

    def _no_header(self) -> RavenspecError:
        wanted = ", ".join(f"`{h if isinstance(h, str) else n}`" for n, h in self.required.items())
        return codes.MISSING_KEY.error(
            f"no row holds the headings {wanted}", self.path, 1, fix="put them above the columns"
        )

    def _refuse_repeats(self, header: list[str], line: int) -> None:
        for name in self.columns:
            if header.count(name) > 1:
                raise codes.DUPLICATE_KEY.error(f"two columns are headed `{name}`", self.path, line)

    def _refuse_excess(self, rows: int, columns: int) -> None:
        most_rows, most_cells = self.scale * MAX_ROWS, self.scale * MAX_CELLS
        if rows > most_rows or columns > MAX_COLUMNS or rows * columns > most_cells:
            limits = f"{most_rows:,} rows, {MAX_COLUMNS:,} columns or {most_cells:,} cells"
            raise codes.LIMIT_EXCEEDED.error(f"it is past the limit of {limits}", self.path)


def _column_names(cells: Sequence[str], columns: Columns) -> list[str]:
    """Where several headings could be one column, the surest wins."""
    header = [plain_heading(cell) for cell in cells]
    for name, others in columns.items():
        known = others if name in others else (name, *others)
        spellings = map(plain_heading, [others] if isinstance(others, str) else known)
        found = next((spelling for spelling in spellings if spelling in header), None)
        header = [name if each == found else "" if each == name else each for each in header]
    return header


def _split(text: str, separator: str, path: StrPath) -> Iterator[_Line]:
    typed: list[str] = []

    def lines() -> Iterator[str]:
        for found in _PHYSICAL_LINE.finditer(text):
            typed.append(found[0])
            yield found[0]
        # The reader asks for more in the middle of a row only where a quote is open.
        if typed:
            raise csv.Error("a quote in this row is never closed")

    line = 1
    try:
        for cells in csv.reader(lines(), delimiter=separator, skipinitialspace=True):
            yield line, cells, typed[0].removesuffix("\n")
            line += len(typed)
            typed.clear()
    except csv.Error as error:
        raise codes.SYNTAX_ERROR.error(str(error), path, line) from error
