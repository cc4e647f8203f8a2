"""Answer keys: tables of names and answers, the norming study's own among them."""

import re
import unicodedata
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import lru_cache
from itertools import product
from pathlib import PurePath
from typing import NamedTuple

from ravenspec.datasets.index import IMAGE_SUFFIXES, plain_name
from ravenspec.datasets.readers.entries import Entry, stamp
from ravenspec.files.tables import Columns, Row
from ravenspec.findings import Finding, RavenspecError, first_of
from ravenspec.findings.codes import datasets as codes
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.items.item import Norms

NAME: Columns = {
    "name": (
        "stimulus name",
        "item name",
        "item",
        "stimulus",
        "file name",
        "filename",
        "file",
        "id",
        "problem",
        "image",
        "image path",
        "puzzle",
    )
}
ANSWER: Columns = {
    "answer": (
        "correct answer",
        "correct option",
        "correct response",
        "answer key",
        # Beside one of the above, it is what somebody answered.
        "answer",
        "key",
        "solution",
        "ground truth",
        "gt answer",
    )
}
STRUCTURE: Columns = {"structure": ("structure code",)}
PROPORTION: Columns = {"proportion_correct": ("% correct in norming study", "percent correct")}

OPTIONAL: Columns = {**STRUCTURE, **PROPORTION}

MOST_OPTIONS = 12
_USUAL_OPTIONS = 8

# As in C, (c), C. and Option C.
_LABEL = re.compile(r"(?:(?:option|choice|answer)[ _]?)?[(\[]?([a-z]|\d\d?)[)\].]?", re.I)
_PICTURE_COLUMNS = (
    "image",
    "image_path",
    "image_file",
    "image_name",
    "picture",
    "puzzle",
    "matrix",
)
_UNTAGGED = re.compile(r"|name|answer|options|(context|options?|chose)_(\d+|[a-l])")


@dataclass(frozen=True, slots=True)
class Keyed:
    """What a key says of one item, which is judged once the number of its options is known."""

    has_key: bool
    rows: tuple["KeyRow", ...] = ()
    conflict: Finding | None = None

    def __getitem__(self, column: str) -> str:
        return next((each.row[column] for each in self.rows if each.row[column]), "")

    @property
    def tags(self) -> dict[str, str]:
        return {tag: value for each in self.rows[::-1] for tag, value in tags_in(each.row).items()}

    def verdict(self, options: int | None) -> tuple[int | None, Norms | None, tuple[Finding, ...]]:
        """Where the key is at fault, it gives no answer."""
        findings = [self.conflict] if self.conflict else []
        answered: dict[int, Row] = {}
        norms = None
        for row, scale, zero, highest in self.rows:
            try:
                if zero and highest < (options or _USUAL_OPTIONS):
                    raise RavenspecError(zero)
                answered.setdefault(answer_in(row, options or MOST_OPTIONS), row)
                if row["proportion_correct"]:
                    norms = Norms(proportion_in(row, scale), source=PurePath(row.path).name)
            except RavenspecError as error:
                findings += error.findings
        if len(answered) > 1:
            (one, first), (other, second) = list(answered.items())[:2]
            message = (
                f"`{second['name']}` has the answer {other} here, "
                f"and {one} at {first.path}:{first.line}"
            )
            findings.append(second.finding(codes.CONFLICTING_KEY, message, column="answer"))
        if findings:
            return None, None, tuple(findings)
        return next(iter(answered), None), norms, ()


class KeyRow(NamedTuple):
    """A row, with what its whole table shows."""

    row: Row
    scale: int = 1
    zero: Finding | None = None
    """The fault of the table, if it has the answer 0 and `highest` is not the last option."""
    highest: float = 0


@dataclass(frozen=True, slots=True)
class Claimant:
    """An item that a key may answer."""

    name: str
    folder: Entry
    """Where its pictures lie or, if it has a folder to itself, where that lies."""
    files: tuple[Entry, ...]


@dataclass(slots=True)
class Key:
    """The rows of the tables that key one set of pictures."""

    paths: dict[str, Entry] = field(default_factory=dict)
    rows: dict[str, list[KeyRow]] = field(default_factory=dict)
    faults: list[Finding] = field(default_factory=list)
    """Why tables that seem meant as part of it could not be read."""
    warnings: list[Finding] = field(default_factory=list)
    used: set[str] = field(default_factory=set)
    expected: bool = False
    """Whether the user named it or some pictures rely on it, so that its rows should be used."""
    _claimants: dict[str, list[Claimant]] = field(default_factory=dict)
    _conflicts: dict[tuple[str, int], Finding | None] = field(default_factory=dict)
    """By the path and line of a row."""

    def add(self, table: Entry, rows: Sequence[Row]) -> None:
        self.paths[str(table)] = table
        self.warnings += rows[0].warnings if rows else ()
        for each in key_rows_of(rows):
            if name := named(each.row):
                self.rows.setdefault(plain_name(name), []).append(each)

    def expect(self, item: Claimant) -> None:
        """Every item is announced before any is looked up, as two may have one name."""
        self._claimants.setdefault(plain_name(item.name), []).append(item)

    def look_up(self, item: Claimant, is_copy: Callable[[Claimant, Claimant], bool]) -> Keyed:
        """One row answers items in several folders only if they are copies of each other."""
        self.expected = True
        name, rows = plain_name(item.name), self._rows_for(item)
        if not rows:
            return Keyed(has_key=bool(self.paths))
        self.used.add(name)
        for each in rows:
            if (place := (each.row.path, each.row.line)) not in self._conflicts:
                namesakes = self._claimants.get(name, ())
                sharers = [other for other in namesakes if each in self._rows_for(other)]
                self._conflicts[place] = _conflict(each.row, sharers, is_copy)
            if conflict := self._conflicts[place]:
                return Keyed(True, conflict=conflict)
        return Keyed(True, tuple(rows))

    def audit(self) -> list[Finding]:
        """The faults of the rows that no item took; the others' come with their items."""
        unused = [rows for name, rows in self.rows.items() if name not in self.used]
        findings: list[Finding] = []
        for rows in unused:
            for folder in dict.fromkeys(_folder(each.row) for each in rows):
                alike = tuple(each for each in rows if _folder(each.row) == folder)
                findings += Keyed(True, alike).verdict(None)[2]
        if not self.rows:
            findings += [codes.NO_KEY.finding("the key has no rows", path) for path in self.paths]
        if unused and self.expected:
            message = f"no pictures for {first_of([named(rows[0].row) for rows in unused])}"
            findings.append(unused[0][0].row.finding(codes.UNUSED_KEY, message, column="name"))
        return findings

    def _rows_for(self, item: Claimant) -> list[KeyRow]:
        """A folder that holds no such item may have been renamed, so its rows come last."""
        name = plain_name(item.name)
        bare, here, astray = [], [], []
        for each in self.rows.get(name, ()):
            if not _folder(each.row):
                bare.append(each)
                continue
            folder = self.paths[each.row.path].parent / _folder(each.row)
            if folder.resolved() == item.folder.resolved():
                here.append(each)
            elif name not in _plain_names(folder, stamp(folder.on_disk)):
                astray.append(each)
        return bare + (here or astray)


def key_rows_of(rows: Sequence[Row]) -> list[KeyRow]:
    zero = next((row for row in rows if _option(row) == 0), None)
    message = "the key uses 0 and never the last option, so it seems to be numbered from 0"
    fix = "add 1 to every answer"
    fault = zero.finding(codes.KEY_FROM_ZERO, message, fix, column="answer") if zero else None
    scale, highest = proportion_scale(rows), max(map(_option, rows), default=0)
    return [KeyRow(row, scale, fault, highest) for row in rows]


def _conflict(
    row: Row, sharers: Sequence[Claimant], is_copy: Callable[[Claimant, Claimant], bool]
) -> Finding | None:
    for first, other in product(sharers[:1], sharers[1:]):
        if other != first and not is_copy(first, other):
            message = f"`{named(row)}` could be {first.files[0]} or {other.files[0]}, which differ"
            fix = "write each name with its folder, or give each folder its own key"
            return row.finding(codes.CONFLICTING_KEY, message, fix, column="name")
    return None


@lru_cache(maxsize=64)
def _plain_names(folder: Entry, state: str | None) -> frozenset[str]:
    try:
        return frozenset(plain_name(name) for names in folder.listing() for name in names)
    except RavenspecError:
        return frozenset()


def named(row: Row) -> str:
    """A table may give an item a number of its own, and name its picture in another column."""
    files = (row[column] for column in _PICTURE_COLUMNS)
    return next((file for file in files if file.lower().endswith(IMAGE_SUFFIXES)), row["name"])


def _folder(row: Row) -> str:
    return named(row).replace("\\", "/").rpartition("/")[0]


def tags_in(row: Row) -> dict[str, str]:
    """The columns that say nothing of how to read the item."""
    return {
        column: unicodedata.normalize("NFC", value)
        for column, value in row.cells.items()
        if value
        and column not in (*OPTIONAL, *_PICTURE_COLUMNS)
        and not _UNTAGGED.fullmatch(column)
    }


def answer_in(row: Row, options: int) -> int:
    """From a number or a letter: 3 and C are the third option."""
    if not row["answer"]:
        raise RavenspecError(row.finding(codes.MISSING_ANSWER, f"`{row['name']}` has no answer"))
    answer = _option(row)
    if answer not in range(1, options + 1):
        allowed = f"1 to {options} or A to {chr(ord('A') + options - 1)}"
        message = f"the answer of `{row['name']}` is `{row['answer'][:40]}`, not {allowed}"
        raise RavenspecError(row.finding(codes.ANSWER_OUT_OF_RANGE, message, column="answer"))
    return int(answer)


def _option(row: Row) -> float:
    """Below 0 where the answer is neither a number nor a letter."""
    if label := _LABEL.fullmatch(row["answer"]):
        return int(label[1]) if label[1].isdigit() else ord(label[1].upper()[0]) - ord("A") + 1
    number = row.number("answer")
    return -1 if number is None else number


def proportion_scale(rows: Sequence[Row]) -> int:
    """100 where most of a column is above 1, and so in percent without the sign."""
    values = [value for row in rows if (value := row.number("proportion_correct"))]
    return 100 if sum(value > 1 for value in values) > len(values) / 2 else 1


def proportion_in(row: Row, scale: int) -> float:
    value = row.number("proportion_correct")
    scale = 1 if row["proportion_correct"].endswith("%") else scale
    if value is None or not 0 <= value <= scale:
        message = f"the proportion correct is `{row['proportion_correct'][:40]}`, not 0 to {scale}"
        raise RavenspecError(row.finding(INVALID_VALUE, message, column="proportion_correct"))
    return value / scale
