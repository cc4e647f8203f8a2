"""Tables that say which picture goes where in each item."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from ravenspec.datasets.index import IMAGE_SUFFIXES
from ravenspec.datasets.readers.entries import Entry, stamps
from ravenspec.datasets.readers.keys import (
    ANSWER,
    MOST_OPTIONS,
    NAME,
    STRUCTURE,
    Keyed,
    KeyRow,
    key_rows_of,
    tags_in,
)
from ravenspec.datasets.readers.pictures import assemble
from ravenspec.datasets.readers.reading import LoadedItem
from ravenspec.files.source import Step
from ravenspec.files.tables import MAX_TABLE_BYTES, Columns, Row, parse_table
from ravenspec.findings import Code, Finding, RavenspecError
from ravenspec.findings.codes import datasets as codes
from ravenspec.findings.codes.files import MISSING_KEY
from ravenspec.items.item import MatrixItem

# With a picture of the whole matrix, or a sheet of all the options, the first is the only one.
REQUIRED: Columns = {
    **NAME,
    "context_1": ("matrix", "matrix image"),
    "option_1": ("options 1", "option a", "options", "options image"),
}
OPTIONAL: Columns = {**ANSWER, **STRUCTURE}

_KINDS = ("context", "option")
# A suffix, a folder, or a word with a number in it.
_FILE_SIGNS = re.compile(r"\.[a-z]{2,4}$|\S[/\\]\S|_|[a-z]-?\d", re.I)


@dataclass(frozen=True, slots=True)
class ManifestRow:
    entry: Entry
    keyed: Keyed
    row: Row

    @property
    def files(self) -> list[Entry]:
        return [self._file(column) for kind in _KINDS for column in _columns(self.row, kind)]

    def read(self) -> LoadedItem:
        row = self.row
        context, options = (_columns(row, kind) for kind in _KINDS)
        for column in ("name", *context, *options):
            if not row[column]:
                raise self._wrong_shape(f"this row has no `{column}`", column)
        if len(options) > MOST_OPTIONS:
            raise self._wrong_shape(f"`{row['name']}` has more than {MOST_OPTIONS} options")
        if len(context) not in (1, 3, 8) and row["form"].casefold() != "series":
            message = f"`{row['name']}` has {len(context)} context cells, where a matrix has 3 or 8"
            raise self._wrong_shape(
                message, fix="for a row, add a column `form` that says `series`"
            )
        before = stamps(*self.files)
        cells = [self._image(column) for column in context]
        offered = [self._option(column) for column in options]
        made = assemble(cells, offered, row)
        answer, _, findings = self._keyed(options).verdict(len(made.puzzle.options))
        item = MatrixItem(
            row["name"],
            made.puzzle,
            None if made.doubt else answer,
            str(self.entry),
            made.family,
            row["structure"].upper() or None,
            tags=tags_in(row),
            context_files=tuple(row[column] for column in context),
            option_files=tuple(row[column] for column in options),
        )
        findings += (made.doubt,) if made.doubt else ()
        return LoadedItem(
            item, before, findings, self.keyed.has_key, None, row.line, self._point, made.cuts
        )

    def _keyed(self, options: Sequence[str]) -> Keyed:
        """The answer may also be the right option's own file name or words."""
        row, named = self.row, [self.row[column] for column in options]
        if not row["answer"]:
            return Keyed(self.keyed.has_key)
        if named.count(row["answer"]) == 1 and len(row["answer"]) > 2:
            number = str(named.index(row["answer"]) + 1)
            return Keyed(True, (KeyRow(replace(row, cells=row.cells | {"answer": number})),))
        return self.keyed

    def _point(self, code: Code, message: str, at: Sequence[Step]) -> Finding:
        match at:
            case ["options", int(index)]:
                columns = _columns(self.row, "option")
                return self.row.finding(code, message, column=columns[min(index, len(columns) - 1)])
            case ["answer"]:
                return self.row.finding(code, message, column="answer")
        return self.row.finding(code, message)

    def _file(self, column: str) -> Entry:
        return self.entry.parent / self.row[column].replace("\\", "/")

    def _image(self, column: str) -> Entry:
        if not (file := self._file(column)).is_file():
            message = f"there is no image {file}"
            raise RavenspecError(self.row.finding(codes.MISSING_FILE, message, column=column))
        return file

    def _option(self, column: str) -> Entry | str:
        """Words, such as `none of these`, where they cannot be the name of a file."""
        text = self.row[column]
        is_words = column != "option_1" or len(_columns(self.row, "option")) > 1
        is_words &= not _FILE_SIGNS.search(text) and not self._file(column).is_file()
        return text if is_words else self._image(column)

    def _wrong_shape(
        self, message: str, column: str | None = None, fix: str | None = None
    ) -> RavenspecError:
        return RavenspecError(self.row.finding(codes.WRONG_SHAPE, message, fix, column=column))


def read_manifest(entry: Entry) -> list[ManifestRow]:
    rows = parse_table(entry.read(MAX_TABLE_BYTES), str(entry), REQUIRED, OPTIONAL)
    firsts = (row["context_1"] or row["matrix"] for row in rows)
    names_pictures = any(first.lower().endswith(IMAGE_SUFFIXES) for first in firsts)
    if rows and not names_pictures and "context_2" not in rows[0].cells:
        # A key may have such columns too, for the size of a matrix and the number of options.
        raise MISSING_KEY.error("its column `matrix` names no picture", str(entry), rows[0].line)
    has_key = any(row["answer"] for row in rows)
    return [ManifestRow(entry, Keyed(has_key, (each,)), each.row) for each in key_rows_of(rows)]


def _columns(row: Row, kind: str) -> list[str]:
    """`kind`_1, `kind`_2 and so on, or `kind`_b and so on, up to the last that is filled."""
    places = {1: f"{kind}_1"}
    for column in row.cells:
        if row[column] and (found := re.fullmatch(rf"{kind}s?_(?:(\d\d?)|([b-l]))", column)):
            places[int(found[1] or ord(found[2]) - ord("a") + 1)] = column
    if kind == "context" and row["matrix"] and not row["context_1"]:
        return ["matrix"]
    if kind == "option" and row["options"] and not row["option_1"]:
        return ["options"]
    return [places.get(number, f"{kind}_{number}") for number in range(1, max(places) + 1)]
