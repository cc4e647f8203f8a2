"""Folders of cell images, with a table that says which image goes where."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ravenspec.datasets.readers.entries import Entry, stamps
from ravenspec.datasets.readers.keys import ANSWER, NAME, STRUCTURE, answer_in, numbered_from_zero
from ravenspec.datasets.readers.reading import Reading
from ravenspec.datasets.readers.sandia import read_image
from ravenspec.files.source import Step
from ravenspec.files.tables import Columns, Row
from ravenspec.findings import Code, Finding, RavenspecError
from ravenspec.findings.codes import datasets as codes
from ravenspec.matrices.matrix import MatrixItem, Puzzle

REQUIRED: Columns = {**NAME, "context_1": (), "option_1": ()}
OPTIONAL: Columns = {**ANSWER, **STRUCTURE, "split": ()}


@dataclass(frozen=True, slots=True)
class ManifestRow:
    entry: Entry
    row: Row
    has_key: bool
    key_fault: Finding | None

    def read(self) -> Reading:
        row = self.row
        context, options = _columns(row, "context"), _columns(row, "option")
        for column in ("name", *context, *options):
            if not row[column]:
                message = f"this row has no `{column}`"
                raise RavenspecError(row.finding(codes.WRONG_SHAPE, message, column=column))
        if len(context) not in (3, 8) or not 6 <= len(options) <= 8:
            message = (
                f"`{row['name']}` has {len(context)} context cells and {len(options)} options, "
                "where an item has 3 or 8, and 6 to 8"
            )
            raise RavenspecError(row.finding(codes.WRONG_SHAPE, message))
        files = [self._image(column) for column in context + options]
        before = stamps(*files)
        cells = tuple(map(read_image, files))
        answer, findings = self._answer(len(options))
        item = MatrixItem(
            row["name"],
            Puzzle(cells[: len(context)], cells[len(context) :]),
            answer,
            str(self.entry),
            "images",
            row["structure"].upper() or None,
        )
        split = row["split"].casefold() or None
        return Reading(
            item, before, findings, split, (), self.has_key, line=row.line, pointer=self._point
        )

    def _point(self, code: Code, message: str, at: Sequence[Step]) -> Finding:
        match at:
            case ["options", int(index)]:
                return self.row.finding(code, message, column=f"option_{index + 1}")
            case ["answer"]:
                return self.row.finding(code, message, column="answer")
        return self.row.finding(code, message)

    def _image(self, column: str) -> Entry:
        file = self.entry.parent / self.row[column].replace("\\", "/")
        if not file.is_file():
            message = f"there is no image {file}"
            raise RavenspecError(self.row.finding(codes.MISSING_FILE, message, column=column))
        return file

    def _answer(self, options: int) -> tuple[int | None, tuple[Finding, ...]]:
        if self.key_fault:
            return None, (self.key_fault,)
        try:
            return answer_in(self.row, options) if self.row["answer"] else None, ()
        except RavenspecError as error:
            return None, error.findings


def manifest_rows(entry: Entry, rows: Sequence[Row]) -> Iterator[ManifestRow]:
    fault = numbered_from_zero((row, len(_columns(row, "option"))) for row in rows)
    has_key = any(row["answer"] for row in rows)
    return (ManifestRow(entry, row, has_key, fault) for row in rows)


def _columns(row: Row, kind: str) -> list[str]:
    """`kind`_1, `kind`_2 and so on, up to the last that is filled."""
    numbered = (re.fullmatch(rf"{kind}_(\d\d?)", column) for column in row.cells if row[column])
    last = max((int(found[1]) for found in numbered if found), default=0)
    return [f"{kind}_{number}" for number in range(1, last + 1)]
