"""Participants' data files, as jsPsych, PsychoPy, JATOS and spreadsheets leave them."""

import os
import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import count, takewhile
from pathlib import Path

from ravenspec.files.disk import decode_and_warn, read_bytes
from ravenspec.files.folders import files_under
from ravenspec.files.json_lines import json_records
from ravenspec.files.tables import (
    MAX_TABLE_BYTES,
    TABLE_SUFFIXES,
    Row,
    lacks_header,
    parse_rows,
    plain_heading,
)
from ravenspec.findings import Finding, RavenspecError, first_of
from ravenspec.findings.codes import psychometrics as codes
from ravenspec.psychometrics.cells import folded
from ravenspec.psychometrics.items import Items
from ravenspec.psychometrics.layout import ITEM, PARTICIPANT, RESPONSE, DataLayout, Headings, bare
from ravenspec.psychometrics.wide import item_columns

_SUFFIXES = (*TABLE_SUFFIXES, ".txt", ".tab", ".dat", ".json")
# PsychoPy saves these beside each table.
_BY_PRODUCTS = (".log", ".psydat")
_JSON = re.compile(r"\s*(\[\s*)?\{")
_KEY_ROW = ("key", "answer key", "answers", "correct", "correct answer", "solution")
# The previews and spam of Qualtrics, the bots of oTree, and the key and the foot of a spreadsheet.
_NOBODY = {
    ("distributionchannel",): ("preview", "test"),
    ("status",): ("survey preview", "survey test", "spam"),
    ("participant_is_bot",): ("1", "true"),
    PARTICIPANT: ("total", "sum", "mean", "average", *_KEY_ROW),
    ("name",): _KEY_ROW,
}


def data_files(paths: Sequence[Path]) -> Iterator[str | Finding]:
    """Each file once, however many of the paths, or of their links, lead to it."""
    met: set[str] = set()
    for path in paths:
        others = defaultdict(list)
        for file in files_under(path):
            if file == path or file.suffix.lower() in _SUFFIXES:
                if (real := os.path.realpath(file)) not in met:
                    met.add(real)
                    yield str(file)
            elif file.suffix.lower() not in _BY_PRODUCTS:
                others[file.parent].append(file.name)
        for folder, names in others.items():
            fix = "name a file on the command line to have it read as a table"
            yield codes.UNCOUNTED_RESPONSE.finding(
                f"passed over {first_of(names)}", folder, fix=fix
            )


def read_rows(path: str, items: Items, layout: DataLayout, notes: list[Finding]) -> list[Row]:
    """A row for each trial or, in a wide table, for each participant."""
    data = read_bytes(path, MAX_TABLE_BYTES)
    if not Path(path).suffix.lower().startswith((".xls", ".ods")):
        text, warnings = decode_and_warn(data, path)
        notes += warnings
        if _JSON.match(text) or Path(path).suffix.lower() in (".json", ".jsonl", ".ndjson"):
            return list(_json_rows(text, path, layout))
    naming = {bare(each) for each in ([layout.item_column] if layout.item_column else ITEM)}
    people = {bare(each) for each in (*PARTICIPANT, layout.participant_column) if each}

    def is_usual(header: list[str]) -> bool:
        names = set(map(bare, header))
        keys = len(item_columns(header, items, layout)) + bool(names & naming)
        others = names & people or any(map(layout.is_of_trial, header))
        return keys + bool(others) > 1

    def is_any(header: list[str]) -> bool:
        return bool(naming & set(map(bare, header)) or item_columns(header, items, layout))

    for is_header in (is_usual, is_any, lambda header: len(set(header) - {""}) > 1):
        try:
            return _below_labels(parse_rows(data, path, is_header))
        except RavenspecError as error:
            if not lacks_header(error):
                raise
    raise codes.NO_RESPONSES.error("it holds no table", path, fix="put headings above the columns")


def _below_labels(rows: list[Row]) -> list[Row]:
    """Qualtrics puts the wording of each column under its heading, and then its identifier."""

    def is_label(row: Row) -> bool:
        is_worded = any(bare(row[name]) == name for name in ("startdate", "responseid"))
        return is_worded or any(cell.startswith('{"ImportId"') for cell in row.cells.values())

    return rows[max((at + 1 for at, row in enumerate(rows[:2]) if is_label(row)), default=0) :]


def kept_rows(rows: Sequence[Row], path: str, layout: DataLayout, notes: list[Finding]) -> Headings:
    """Those of real people that meet the user's conditions."""
    table = Headings(rows, path)
    for names, values in _NOBODY.items():
        for heading in table.among(names):
            if gone := [row for row in rows if row[heading].casefold() in values]:
                message = f"left out {len(gone):,} rows whose `{heading}` is `{gone[0][heading]}`"
                notes.append(gone[0].finding(codes.UNCOUNTED_RESPONSE, message))
                rows = [row for row in rows if row[heading].casefold() not in values]
    wanted: dict[str, set[str]] = defaultdict(set)
    for name, _, value in (each.partition("=") for each in layout.where):
        wanted[table.named(name)].add(folded(value.strip()))
    for heading, allowed in wanted.items():
        found = list(dict.fromkeys(row[heading] for row in rows))
        if not (rows := [row for row in rows if folded(row[heading]) in allowed]):
            message = f"no row has that `{heading}`"
            raise codes.NO_RESPONSES.error(message, path, fix=f"its values are {first_of(found)}")
    return table if rows is table.rows else Headings(rows, path)


def _json_rows(text: str, path: str, layout: DataLayout) -> Iterator[Row]:
    """JATOS keeps everybody's data in one text file, with an array on each line."""
    is_arrays = text.lstrip().startswith("[")
    responses = (*RESPONSE, plain_heading(layout.column or ""))
    for line, record in json_records(text, path):
        cells = {plain_heading(key): cell for key, cell in record.items()}
        # A response that is there but empty was null.
        cells |= {name: "null" for name in responses if cells.get(name) == ""}
        # A list, such as an order of options, is also one cell.
        for name in [key.removesuffix("_2") for key in record if key.endswith("_2")]:
            members = (record.get(f"{name}_{n}") for n in count(1))
            cells.setdefault(plain_heading(name), " ".join(map(str, takewhile(bool, members))))
        yield Row(path, line, cells | {"sitting": str(line) * is_arrays})
