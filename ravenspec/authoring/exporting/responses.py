"""Participants' data files, as jsPsych and PsychoPy write them."""

import os
import re
import unicodedata
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path

from ravenspec.authoring.exporting.scoring import ScoredItem
from ravenspec.datasets.readers.entries import Entry
from ravenspec.files.tables import TABLE_SUFFIXES, Columns, Row, plain_heading, read_table
from ravenspec.findings import Finding, RavenspecError, did_you_mean
from ravenspec.findings.codes import authoring as codes
from ravenspec.findings.codes.files import MISSING_KEY

_ITEM: Columns = {"item_id": ()}
_PARTICIPANT: Columns = {
    "participant": ("participant_id", "subject", "subject_id", "prolific_pid"),
}
# PsychoPy gives a key as 3, as num_3 from the keypad, or in a list.
_KEY = re.compile(r"""(?:\[['"]?)?(?:num_)?(\d)(?:[.,]0+)?(?:['"]?\])?""", re.I)
_NO_KEY = ("none", "null", "[]")


@dataclass(frozen=True, slots=True)
class Response:
    participant: str
    item: ScoredItem
    option: int | None
    """None where time ran out."""
    path: str
    line: int


def read_responses(
    paths: Sequence[Path], scoring: Mapping[str, ScoredItem], column: str | None = None
) -> Iterator[Response | Finding]:
    """Each file is read once, however many of the paths lead to it."""
    files = {os.path.realpath(file): file for path in paths for file in _files(Entry(str(path)))}
    named = set(map(os.path.realpath, paths))
    for real, file in files.items():
        try:
            yield from _responses(file, scoring, column)
        except RavenspecError as error:
            why = error.findings[0]
            if real in named or why.code not in (MISSING_KEY.name, codes.NO_RESPONSES.name):
                yield from error.findings
            else:
                yield codes.UNCOUNTED_RESPONSE.finding(f"passed over, as {why.message}", file)


def _files(entry: Entry) -> Iterator[str]:
    if not Path(entry.path).is_dir():
        yield entry.path
        return
    names, folders = entry.listing()
    yield from (file.path for name in names if (file := entry / name).suffix in TABLE_SUFFIXES)
    for folder in (entry / name for name in folders):
        if not Path(folder.path).is_symlink():
            yield from _files(folder)


def _responses(
    path: str, scoring: Mapping[str, ScoredItem], wanted: str | None
) -> Iterator[Response | Finding]:
    table = read_table(path, _ITEM, _PARTICIPANT)
    # Instructions and other screens have rows too. R writes NA in their empty cells.
    rows = [row for row in table if row["item_id"].casefold() not in ("", "na", *_NO_KEY)]
    column = _response_column(rows, wanted, path)
    for row in rows:
        item = scoring.get(row["item_id"].casefold())
        if item is None:
            message = f"the scoring table has no item `{row['item_id'][:40]}`"
            raise RavenspecError(row.finding(codes.UNKNOWN_ITEM, message))
        yield _response(row, column, item)


def _response_column(rows: Sequence[Row], wanted: str | None, path: str) -> str:
    headings = list(dict.fromkeys(heading for row in rows for heading in row.cells))
    if wanted and rows:
        if (column := plain_heading(wanted)) not in headings:
            fix = did_you_mean(column, headings)
            raise codes.BAD_RESPONSE.error(f"there is no column `{wanted}`", path, fix=fix)
        return column
    # PsychoPy may write a component's keys twice, once under the name of its loop.
    distinct = {
        tuple(row[heading] for row in rows): heading
        for heading in headings
        if heading == "response" or heading.endswith("_keys")
        if heading != "allowed_keys" and any(_was_run(row, heading) for row in rows)
    }
    if not distinct:
        raise codes.NO_RESPONSES.error("no row has both an `item_id` and a response", path)
    if len(distinct) > 1:
        message = f"the responses could be in {' or '.join(f'`{h}`' for h in distinct.values())}"
        raise codes.BAD_RESPONSE.error(message, path, fix="name one with --column")
    return next(iter(distinct.values()))


def _was_run(row: Row, column: str) -> bool:
    """PsychoPy may leave the key blank where time ran out, but still marks the trial."""
    return bool(row[column] or row[re.sub("keys$", "corr", column)])


def _response(row: Row, column: str, item: ScoredItem) -> Response | Finding:
    text, option = row[column], None
    if not _was_run(row, column):
        return row.finding(codes.UNCOUNTED_RESPONSE, f"the response to `{item.name}` is blank")
    if text and text.casefold() not in _NO_KEY:
        key = _KEY.fullmatch(text)
        if not key or not 1 <= (option := int(key[1])) <= item.options:
            message = f"the response to `{item.name}` is `{text[:40]}`, not 1 to {item.options}"
            return row.finding(codes.BAD_RESPONSE, message)
    participant = unicodedata.normalize("NFKC", row["participant"]).casefold()
    return Response(participant or row.path, item, option, row.path, row.line)
