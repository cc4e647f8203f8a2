"""Participants' data files, as jsPsych, PsychoPy, JATOS and spreadsheets leave them."""

import os
import re
from collections.abc import Iterator, Sequence
from pathlib import Path

from ravenspec.datasets.readers.entries import Entry
from ravenspec.files.disk import decode, read_bytes
from ravenspec.files.json_lines import json_records
from ravenspec.files.tables import (
    MAX_TABLE_BYTES,
    TABLE_SUFFIXES,
    Row,
    lacks_header,
    parse_table,
    plain_heading,
)
from ravenspec.findings import Finding, RavenspecError
from ravenspec.findings.codes import people as codes

ITEM_COLUMNS = (
    *("item_id", "item_name", "item", "stimulus_name", "problem", "name", "stimulus"),
    *("item_image", "image", "file_name", "filename", "file"),
)
PARTICIPANT_COLUMNS = (
    *("participant", "participant_id", "subject", "subject_id", "prolific_pid", "worker_id"),
    *("participant_private_id", "subj", "pid", "run_id"),
)
RESPONSE_COLUMNS = ("response", "button_pressed", "choice", "chosen", "resp", "selected")

_SUFFIXES = (*TABLE_SUFFIXES, ".txt", ".tab", ".dat", ".json")
# PsychoPy saves these beside each table.
_BY_PRODUCTS = (".log", ".psydat")
_JSON = re.compile(r"\s*(\[\s*)?\{")


def data_files(paths: Sequence[Path]) -> Iterator[str | Finding]:
    """Each file once, however many of the paths, or of their links, lead to it."""
    met: set[str] = set()
    for path in paths:
        yield from _under(Entry(str(path)), met)


def _under(entry: Entry, met: set[str]) -> Iterator[str | Finding]:
    if (real := os.path.realpath(entry.path)) in met:
        return
    met.add(real)
    if not os.path.isdir(real):  # noqa: PTH112 (Path.is_dir raises on a name too long)
        yield entry.path
        return
    names, folders = entry.listing()
    others = [name for name in names if (entry / name).suffix not in (*_SUFFIXES, *_BY_PRODUCTS)]
    if others:
        listed = ", ".join(others[:3]) + f" and {len(others) - 3:,} more" * bool(others[3:])
        fix = "name a file on the command line to have it read as a table"
        yield codes.UNCOUNTED_RESPONSE.finding(f"passed over {listed}", entry.path, fix=fix)
    for name in (*(name for name in names if (entry / name).suffix in _SUFFIXES), *folders):
        yield from _under(entry / name, met)


def read_rows(path: str) -> list[Row]:
    """A row for each trial or, in a wide table, for each participant."""
    data = read_bytes(path, MAX_TABLE_BYTES)
    if not Path(path).suffix.lower().startswith((".xls", ".ods")):
        text = decode(data, path)
        if _JSON.match(text):
            return list(_json_rows(text, path))
    for required in ({"item_id": ()}, {"item": ITEM_COLUMNS}, {"participant": PARTICIPANT_COLUMNS}):
        try:
            return parse_table(data, path, required, dict.fromkeys(("participant", "response"), ()))
        except RavenspecError as error:
            if not lacks_header(error):
                raise
    raise no_items(path)


def no_items(path: str) -> RavenspecError:
    fix = "head the column of items `item_id` or `name`"
    return codes.NO_RESPONSES.error("no row names an item", path, fix=fix)


def _json_rows(text: str, path: str) -> Iterator[Row]:
    """JATOS keeps everybody's data in one text file, with an array on each line."""
    is_arrays = text.lstrip().startswith("[")
    for line, record in json_records(text, path):
        cells = {plain_heading(key): cell for key, cell in record.items()}
        # A response that is there but empty was null.
        cells |= {name: "null" for name in RESPONSE_COLUMNS if cells.get(name) == ""}
        yield Row(path, line, cells | {"sitting": str(line) * is_arrays})
