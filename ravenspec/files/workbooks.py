"""The cells of Excel's workbooks, as text."""

import io
import re
import warnings
from collections.abc import Iterable, Iterator, Sequence
from pathlib import PurePath

from ravenspec.files.archives import decoding, open_zip
from ravenspec.files.disk import MEGABYTE
from ravenspec.findings import StrPath
from ravenspec.findings.codes import files as codes

MAX_SHEET_BYTES = 50 * MEGABYTE
MAX_SHEET_ROWS = 1_048_576
MAX_SHEET_COLUMNS = 256


def worksheets(data: bytes, path: StrPath) -> list[list[tuple[int, list[str]]]]:
    """For each sheet, the rows that hold anything, with their numbers."""
    read = _xls_sheets if PurePath(path).suffix.lower() == ".xls" else _xlsx_sheets
    with decoding("spreadsheet", path), warnings.catch_warnings(action="ignore"):
        return [list(_numbered(rows, path)) for rows in read(data, path)]


def _numbered(rows: Iterable[Sequence[object]], path: StrPath) -> Iterator[tuple[int, list[str]]]:
    for number, values in enumerate(rows, 1):
        _refuse_excess(number, path)
        if cells := _texts(values):
            yield number, cells


def _refuse_excess(rows: int, path: StrPath) -> None:
    if rows > MAX_SHEET_ROWS:
        raise codes.LIMIT_EXCEEDED.error(f"it is past the limit of {MAX_SHEET_ROWS:,} rows", path)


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

    with open_zip(data, path, MAX_SHEET_BYTES) as archive:
        # Counting the rows takes a hundredth of the time of parsing them.
        for member in archive.infolist():
            with archive.open(member) as stream:
                rows = len(re.findall(rb"<row\b", stream.read(MAX_SHEET_BYTES)))
            _refuse_excess(rows, path)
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
