"""The rows of one data file as trials: who, which item, which key or button, and how long."""

import re
import unicodedata
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from string import ascii_lowercase

from ravenspec.datasets.index import ItemIndex, plain_name
from ravenspec.datasets.scoring import ScoredItem
from ravenspec.files.tables import Row, plain_heading
from ravenspec.findings import Finding, RavenspecError, did_you_mean
from ravenspec.findings.codes import people as codes
from ravenspec.psychometrics.data_files import (
    ITEM_COLUMNS,
    PARTICIPANT_COLUMNS,
    RESPONSE_COLUMNS,
    no_items,
)

_TIME_COLUMNS = re.compile(r"(?:rt|response_time|reaction_time|latency)(?:_(ms|s|sec|seconds))?")
# PsychoPy gives a key as 3, as num_3 from the keypad, or in a list.
_KEY = re.compile(r"""(?:\[['"]?)?(?:(?:num_)?(\d{1,2})(?:[.,]0+)?|([a-z]))(?:['"]?\])?""")
_LONGEST = 1e12
_NO_KEY = ("none", "null", "[]")
# R writes NA in its empty cells, and pandas may write nan.
_BLANK = ("", "na", "nan")


@dataclass(frozen=True, slots=True)
class Trial:
    """A response as it was written down, before its numbering and its unit of time are known."""

    participant: str
    group: str
    item: ScoredItem
    number: int | None
    """None where time ran out."""
    is_letter: bool
    first: int | None
    """The number that the program which wrote it gives the first option, where that is known."""
    time: float | None
    milliseconds: int | None
    """How many there are in a unit of `time`, where the file itself shows it."""
    path: str
    line: int


class Items:
    """Finds an item by its identifier, its name, or the name of its picture."""

    def __init__(self, items: Iterable[ScoredItem], unwanted: Iterable[str] = ()) -> None:
        self.all = list(items)
        self.unwanted = set(map(plain_name, unwanted))
        aliases = ((item.item_id, plain_heading(item.name)) for item in self.all)
        index = ItemIndex([(item.name, None) for item in self.all], (), aliases)
        self.named = cache(lambda text: [self.all[at] for at in index.candidates(text)])


def trials_in(
    rows: Sequence[Row], path: str, items: Items, column: str | None, group: str | None
) -> Iterator[Trial | Finding]:
    headings = list(dict.fromkeys(heading for row in rows for heading in row.cells))
    naming = _item_column(rows, headings, items)
    if wide := [] if naming else [each for each in headings if each and items.named(each)]:
        kept = [each for each in headings if each not in wide]
        rows, column, naming = list(_lengthened(rows, wide, kept)), "response", "item"
    naming = naming or next((each for each in ITEM_COLUMNS if each in headings), "")
    # Instructions and other screens have rows too.
    rows = [row for row in rows if row[naming].casefold() not in (*_BLANK, *_NO_KEY)]
    if not rows:
        raise no_items(path)
    headings = list(dict.fromkeys(heading for row in rows for heading in row.cells))
    ours = [row for row in rows if items.named(row[naming])]
    column = _response_column(ours or rows, headings, column, path)
    yield from _unknown(rows, naming, column, items, strict=naming == "item_id" or not ours)
    person = next((h for h in PARTICIPANT_COLUMNS if any(row[h] for row in ours)), "")
    grouping = _named_column(group, headings, path) if group else "group"
    columns = _Columns(person, grouping, column, *_time_column(headings, column))
    for row in _choosing(ours, column):
        item, *rivals = items.named(row[naming])
        if rivals:
            message = f"`{row[naming][:40]}` could be `{item.name}` or `{rivals[0].name}`"
            raise RavenspecError(row.finding(codes.UNKNOWN_ITEM, message, "give its `item_id`"))
        yield _trial(row, item, columns)
        if not _time(row, columns) and row[columns.time].casefold() not in (*_BLANK, *_NO_KEY):
            message = f"the response time `{row[columns.time][:40]}` is not a number above 0"
            yield row.finding(codes.UNREAD_TIME, message, column=columns.time)
    if cut := next((row for row in ours if row["status"].casefold() == "incomplete"), None):
        message = "the study was cut short; the items that were answered count, and no others"
        yield cut.finding(codes.INCOMPLETE_STUDY, message)


@dataclass(frozen=True, slots=True)
class _Columns:
    participant: str
    group: str
    response: str
    time: str
    milliseconds: int | None


def _item_column(rows: Sequence[Row], headings: Sequence[str], items: Items) -> str | None:
    """The one that names the most items: `name` may as well be the participant's."""
    candidates = [heading for heading in ITEM_COLUMNS if heading in headings]
    known = {each: sum(bool(items.named(row[each])) for row in rows) for each in candidates}
    return max(known, key=known.__getitem__) if any(known.values()) else None


def _lengthened(rows: Sequence[Row], wide: Sequence[str], kept: Sequence[str]) -> Iterator[Row]:
    """A table with a column for each item leaves blank those that somebody did not see."""
    for row in rows:
        shared = {each: row[each] for each in kept if not _TIME_COLUMNS.fullmatch(each)}
        shared["sitting"] = str(row.line)
        for heading in wide:
            if row[heading].casefold() not in _BLANK:
                yield Row(row.path, row.line, shared | {"item": heading, "response": row[heading]})


def _named_column(wanted: str, headings: Sequence[str], path: str) -> str:
    if (column := plain_heading(wanted)) not in headings:
        fix = did_you_mean(column, headings)
        raise codes.BAD_RESPONSE.error(f"there is no column `{wanted}`", path, fix=fix)
    return column


def _response_column(
    rows: Sequence[Row], headings: Sequence[str], wanted: str | None, path: str
) -> str:
    if wanted:
        return _named_column(wanted, headings, path)
    filled = [each for each in headings if any(_was_run(row, each) for row in rows)]
    plain = [each for each in RESPONSE_COLUMNS if each in filled][:1]
    keys = [each for each in filled if each.endswith("_keys") and each != "allowed_keys"]
    # PsychoPy may write a component's keys twice, once under the name of its loop.
    distinct = {tuple(row[heading] for row in rows): heading for heading in (*plain, *keys)}
    if not distinct:
        fix = "head the column of responses `response`, or name it with --column"
        raise codes.NO_RESPONSES.error("no row has both an item and a response", path, fix=fix)
    if len(distinct) > 1:
        message = f"the responses could be in {' or '.join(f'`{h}`' for h in distinct.values())}"
        raise codes.BAD_RESPONSE.error(message, path, fix="name one with --column")
    return next(iter(distinct.values()))


def _time_column(headings: Sequence[str], response: str) -> tuple[str, int | None]:
    """Its heading, and the milliseconds in its unit where that is known."""
    if (own := re.sub("_keys$", "_rt", response)) != response and own in headings:
        return own, 1000
    if found := next(filter(None, map(_TIME_COLUMNS.fullmatch, headings)), None):
        if found[1]:
            return found[0], 1 if found[1] == "ms" else 1000
        return found[0], 1 if "time_elapsed" in headings else None
    return "rt", None


def _unknown(
    rows: Sequence[Row], naming: str, column: str, items: Items, *, strict: bool
) -> Iterator[Finding]:
    """Rows that go by name are often practice trials. An unknown identifier is a wrong table."""
    strange = [row for row in rows if not items.named(row[naming])]
    if items.unwanted:
        strict = False
        strange = [row for row in strange if plain_name(row[naming]) not in items.unwanted]
    if strict and strange:
        message = f"there is no item `{strange[0][naming][:40]}` to score this by"
        raise RavenspecError(strange[0].finding(codes.UNKNOWN_ITEM, message))
    if answered := [row for row in strange if _KEY.fullmatch(row[column].casefold())]:
        names = list(dict.fromkeys(row[naming] for row in answered))
        listed = ", ".join(f"`{name[:40]}`" for name in names[:3]) + ", ..." * bool(names[3:])
        message = f"left out {len(answered):,} responses to what is not among the items: {listed}"
        yield answered[0].finding(codes.UNSCORED_ITEM, message)


def _choosing(rows: Sequence[Row], column: str) -> list[Row]:
    """Without the fixation and feedback screens that jsPsych files under the same item."""
    kinds = {row["trial_type"] for row in rows if _KEY.fullmatch(row[column].casefold())}
    return [row for row in rows if not kinds or row["trial_type"] in kinds]


def _was_run(row: Row, column: str) -> bool:
    """PsychoPy may leave the key blank where time ran out, but still marks the trial."""
    marks = (row[column], row[re.sub("keys$", "corr", column)])
    return row["timed_out"].casefold() in ("true", "1") or any(
        mark.casefold() not in _BLANK for mark in marks
    )


def _trial(row: Row, item: ScoredItem, columns: _Columns) -> Trial | Finding:
    text, number, is_letter = row[columns.response].casefold(), None, False
    if not _was_run(row, columns.response):
        return row.finding(codes.UNCOUNTED_RESPONSE, f"the response to `{item.name}` is blank")
    if text not in (*_BLANK, *_NO_KEY):
        if not (key := _KEY.fullmatch(text)):
            message = f"the response to `{item.name}` is `{text[:40]}`, not 1 to {item.options}"
            return row.finding(codes.BAD_RESPONSE, message, column=columns.response)
        number, is_letter = int(key[1] or ascii_lowercase.index(key[2]) + 1), not key[1]
    # Whoever came back to an item may have seen it before the clock started.
    is_timed = number is not None and row["resumed"].casefold() != "true"
    person = unicodedata.normalize("NFKC", row[columns.participant]).casefold()
    return Trial(
        person if person not in _BLANK else f"{row.path} {row['sitting']}".strip(),
        row[columns.group],
        item,
        number,
        is_letter,
        _first_option(row, columns),
        _time(row, columns) if is_timed else None,
        columns.milliseconds,
        row.path,
        row.line,
    )


def _time(row: Row, columns: _Columns) -> float | None:
    time = row.number(columns.time)
    return time if time and 0 < time < _LONGEST else None


def _first_option(row: Row, columns: _Columns) -> int | None:
    kind = row["trial_type"].casefold()
    if columns.response == "button_pressed" or (
        columns.response == "response" and "button" in kind
    ):
        return 0
    return 1 if kind == "matrix-item" else None
