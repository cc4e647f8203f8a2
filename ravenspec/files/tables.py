"""CSV, TSV and spreadsheets as people save them: any separator, titles, blank rows."""

import csv
import io
import math
import re
import warnings
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import islice
from pathlib import PurePath

from ravenspec.files.archives import decoding, open_zip
from ravenspec.files.disk import MEGABYTE, decode, read_bytes
from ravenspec.findings import Code, Finding, RavenspecError, StrPath
from ravenspec.findings.codes import files as codes

TABLE_SUFFIXES = (".csv", ".tsv", ".xlsx", ".xlsm", ".xls", ".ods")
MAX_TABLE_BYTES = 50 * MEGABYTE
MAX_ROWS = 1_048_576
MAX_COLUMNS = 16_384
MAX_CELLS = 20_000_000
MAX_SHEET_COLUMNS = 256
HEADER_WITHIN_ROWS = 50

Columns = Mapping[str, Collection[str]]
"""The name of each column, and the headings that people give it, the surest first.

The name itself comes before them all, unless it is listed among them.
"""

_Line = tuple[int, list[str]]


@dataclass(frozen=True, slots=True)
class Row:
    path: str
    line: int
    cells: dict[str, str]
    """Text without surrounding space, under the name of every column."""
    text: str = ""
    """The line as it was typed; empty in a spreadsheet."""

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
    return parse_table(read_bytes(path, MAX_TABLE_BYTES), path, required, optional)


def parse_table(
    data: bytes, path: StrPath, required: Columns, optional: Columns | None = None
) -> list[Row]:
    """The rows below the first line that holds the `required` headings, on every worksheet.

    Other columns go by `plain_heading`. Without such a line the finding is `missing-key`.
    """
    suffix = PurePath(path).suffix.lower()
    if suffix == ".ods":
        message = "OpenDocument spreadsheets cannot be read"
        raise codes.UNKNOWN_FORMAT.error(message, path, fix="save it as .xlsx or CSV")
    is_workbook = suffix.startswith(".xls")
    text = "" if is_workbook else decode(data, path)
    columns = {**(optional or {}), **required}
    tables = []
    for lines in _worksheets(data, path) if is_workbook else _splittings(text, path):
        if found := _find_header(lines, required, columns):
            line, headings, header = found
            _refuse_repeats(header, columns, str(path), line)
            _refuse_excess(text.count("\n"), 0, path)
            body = list(lines)
            _refuse_excess(len(body), len(header), path)
            tables.append(list(_rows(body, header, headings, str(path), text.split("\n"))))
            if not is_workbook:
                break
    if not tables:
        wanted = ", ".join(f"`{name}`" for name in required)
        raise codes.MISSING_KEY.error(
            f"no row holds the headings {wanted}", path, 1, fix="put them above the columns"
        )
    return [row for table in tables for row in table]


def lacks_header(error: RavenspecError) -> bool:
    """Whether a table was refused only for being of another kind."""
    return error.findings[0].code == codes.MISSING_KEY.name


def plain_heading(heading: str) -> str:
    """`Stimulus Name` is `stimulus_name`, and `Option1` is `option_1`."""
    return "_".join(re.findall(r"[^\W\d_]+|\d+", heading.casefold()))


def _find_header(
    lines: Iterator[_Line], required: Columns, columns: Columns
) -> tuple[int, list[str], list[str]] | None:
    try:
        for line, headings in islice(lines, HEADER_WITHIN_ROWS):
            header = _column_names(headings, columns)
            if all(name in header for name in required):
                return line, headings, header
    except RavenspecError as error:
        # Split by the wrong separator, sound text may not parse.
        if error.findings[0].code != codes.SYNTAX_ERROR.name:
            raise
    return None


def _column_names(cells: Sequence[str], columns: Columns) -> list[str]:
    """Where several headings could be one column, the surest wins."""
    header = [plain_heading(cell) for cell in cells]
    for name, others in columns.items():
        spellings = map(plain_heading, others if name in others else (name, *others))
        found = next((spelling for spelling in spellings if spelling in header), None)
        header = [name if each == found else "" if each == name else each for each in header]
    return header


def _refuse_repeats(header: list[str], columns: Columns, path: str, line: int) -> None:
    for name in columns:
        if header.count(name) > 1:
            raise codes.DUPLICATE_KEY.error(f"two columns are headed `{name}`", path, line)


def _refuse_excess(rows: int, columns: int, path: StrPath) -> None:
    if rows > MAX_ROWS or columns > MAX_COLUMNS or rows * columns > MAX_CELLS:
        limits = f"{MAX_ROWS:,} rows, {MAX_COLUMNS:,} columns or {MAX_CELLS:,} cells"
        raise codes.LIMIT_EXCEEDED.error(f"it is past the limit of {limits}", path)


def _rows(
    lines: Iterable[_Line], header: list[str], headings: list[str], path: str, typed: list[str]
) -> Iterator[Row]:
    for line, cells in lines:
        if cells == headings or (cells[0].startswith("#") and not any(cells[1:])):
            continue
        if any(cell.isdigit() for cell in cells[len(header) :]):
            raise codes.SYNTAX_ERROR.error(
                "this row has more cells than the header",
                path,
                line,
                fix="write decimals with a point, and put quotes around text with a separator",
            )
        cells += [""] * (len(header) - len(cells))
        text = "".join(typed[line - 1 : line])
        yield Row(path, line, dict(zip(header, cells, strict=False)), text)


def _filled(lines: Iterable[tuple[int, Sequence[str]]], path: StrPath) -> Iterator[_Line]:
    for line, cells in lines:
        _refuse_excess(line, len(cells), path)
        if any(stripped := [cell.strip() for cell in cells]):
            yield line, stripped


def _splittings(text: str, path: StrPath) -> Iterator[Iterator[_Line]]:
    """The text as each separator splits it; only the right one reveals the header."""
    for separator in ",;\t|":
        if separator in text or separator == ",":
            yield _filled(_split(text, separator, path), path)


def _split(text: str, separator: str, path: StrPath) -> Iterator[_Line]:
    # Only a quote left open makes a row run on into the added line.
    last = text.count("\n") + 1
    reader = csv.reader(io.StringIO(text + "\n\n"), delimiter=separator, skipinitialspace=True)
    line = 1
    try:
        for cells in reader:
            if cells and reader.line_num > last:
                raise csv.Error("a quote in this row is never closed")
            yield line, cells
            line = reader.line_num + 1
    except csv.Error as error:
        raise codes.SYNTAX_ERROR.error(str(error), path, line) from error


def _worksheets(data: bytes, path: StrPath) -> list[Iterator[_Line]]:
    read = _xls_sheets if PurePath(path).suffix.lower() == ".xls" else _xlsx_sheets
    with decoding("spreadsheet", path), warnings.catch_warnings(action="ignore"):
        return [
            iter(list(_filled(enumerate(map(_texts, rows), 1), path))) for rows in read(data, path)
        ]


def _texts(values: Sequence[object]) -> list[str]:
    """Without the empty cells that pad a row."""
    if values.count(None) == len(values):
        return []
    filled = list(values[:MAX_SHEET_COLUMNS])
    while filled and filled[-1] is None:
        filled.pop()
    # A whole number is often stored as a float, though it may be a name.
    return ["" if each is None else re.sub(r"^(\d+)\.0$", r"\1", str(each)) for each in filled]


def _xlsx_sheets(data: bytes, path: StrPath) -> Iterator[Iterable[Sequence[object]]]:
    import openpyxl

    with open_zip(data, path, MAX_TABLE_BYTES) as archive:
        # Counting the rows takes a hundredth of the time of parsing them.
        for member in archive.infolist():
            with archive.open(member) as stream:
                rows = len(re.findall(rb"<row\b", stream.read(MAX_TABLE_BYTES)))
            _refuse_excess(rows, 0, path)
    for sheet in openpyxl.load_workbook(io.BytesIO(data), read_only=True, data_only=True):
        sheet.reset_dimensions()  # Some programs record them wrongly.
        yield sheet.iter_rows(max_col=MAX_SHEET_COLUMNS, values_only=True)


def _xls_sheets(data: bytes, path: StrPath) -> Iterator[Iterable[Sequence[object]]]:
    import xlrd

    if not data:
        raise ValueError("it is empty")
    for sheet in xlrd.open_workbook(file_contents=data, logfile=io.StringIO(), ragged_rows=True):
        # The value of an error such as #N/A is a small number, which could pass for an answer.
        yield (
            ["#ERROR" if cell.ctype == xlrd.XL_CELL_ERROR else cell.value for cell in row]
            for row in sheet.get_rows()
        )
