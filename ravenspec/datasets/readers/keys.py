"""Answer keys: tables of names and answers, the norming study's own among them."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from pathlib import PurePath

from ravenspec.datasets.readers.entries import Entry
from ravenspec.files.tables import Columns, Row
from ravenspec.findings import Finding, RavenspecError
from ravenspec.findings.codes import datasets as codes
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.matrices.matrix import Norms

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
    )
}
STRUCTURE: Columns = {"structure": ("structure code",)}
PROPORTION: Columns = {"proportion_correct": ("% correct in norming study", "percent correct")}

SANDIA_OPTIONS = 8


@dataclass(frozen=True, slots=True)
class Keyed:
    """What a key says of one item. Where it is at fault, it gives no answer."""

    has_key: bool
    answer: int | None = None
    structure: str | None = None
    norms: Norms | None = None
    findings: tuple[Finding, ...] = ()


@dataclass(slots=True)
class Key:
    """The rows of the tables that key one set of sheets."""

    paths: list[str] = field(default_factory=list)
    rows: dict[str, list[Row]] = field(default_factory=dict)
    faults: list[Finding] = field(default_factory=list)
    """Why tables that seem meant as part of it could not be read."""
    used: set[str] = field(default_factory=set)
    expected: bool = False
    """Whether the user named it or some sheets rely on it, so that its rows should be used."""
    _tables: dict[str, Entry] = field(default_factory=dict)
    _served: dict[tuple[str, int], Entry] = field(default_factory=dict)
    """By path and line, the first sheet that a row answered."""
    _distrusted: dict[str, Finding] = field(default_factory=dict)
    _scales: dict[str, int] = field(default_factory=dict)

    def add(self, table: Entry, rows: Sequence[Row]) -> None:
        path = str(table)
        self.paths.append(path)
        self._tables[path] = table
        self._scales[path] = proportion_scale(rows)
        if fault := numbered_from_zero((row, SANDIA_OPTIONS) for row in rows):
            self._distrusted[path] = fault
        for row in rows:
            if row["name"]:
                self.rows.setdefault(plain_name(row["name"]), []).append(row)

    def look_up(self, sheet: Entry, is_copy: Callable[[Entry, Entry], bool]) -> Keyed:
        """One row answers sheets in several folders only if they are copies of each other."""
        self.expected = True
        rows = self._rows_for(sheet)
        if not rows:
            return Keyed(has_key=bool(self.paths))
        self.used.add(plain_name(sheet.name))
        for row in rows:
            first = self._served.setdefault((row.path, row.line), sheet)
            if first != sheet and not is_copy(first, sheet):
                message = f"`{row['name']}` could be {first} or {sheet}, which differ"
                fix = "write each name with its folder, or give each folder its own key"
                fault = row.finding(codes.CONFLICTING_KEY, message, fix, column="name")
                return Keyed(True, findings=(fault,))
        return self._keyed(rows)

    def audit(self) -> list[Finding]:
        """The faults of every row, whether or not its sheets were found."""
        findings = [fault for rows in self._by_item() for fault in self._keyed(rows).findings]
        unused = [rows[0] for name, rows in self.rows.items() if name not in self.used]
        if not self.rows:
            findings += [codes.NO_KEY.finding("the key has no rows", path) for path in self.paths]
        if unused and self.expected:
            names = ", ".join(f"`{row['name']}`" for row in unused[:3])
            more = f" and {len(unused) - 3:,} more" if len(unused) > 3 else ""
            message = f"no sheets for {names}{more}"
            findings.append(unused[0].finding(codes.UNUSED_KEY, message, column="name"))
        return findings

    def _by_item(self) -> Iterator[list[Row]]:
        for rows in self.rows.values():
            by_folder: dict[str, list[Row]] = {}
            for row in rows:
                by_folder.setdefault(_folder(row), []).append(row)
            yield from by_folder.values()

    def _rows_for(self, sheet: Entry) -> list[Row]:
        """A folder that holds no such sheet may have been renamed, so its rows come last."""
        bare, here, astray = [], [], []
        for row in self.rows.get(plain_name(sheet.name), ()):
            folder = self._tables[row.path].parent / _folder(row)
            if not _folder(row):
                bare.append(row)
            elif not (folder / sheet.name).is_file():
                astray.append(row)
            elif folder.resolved() == sheet.parent.resolved():
                here.append(row)
        return bare + (here or astray)

    def _keyed(self, rows: list[Row]) -> Keyed:
        findings: list[Finding] = []
        answered: dict[int, Row] = {}
        norms = None
        for row in rows:
            try:
                if row.path in self._distrusted:
                    raise RavenspecError(self._distrusted[row.path])
                answered.setdefault(answer_in(row, SANDIA_OPTIONS), row)
                if row["proportion_correct"]:
                    norms = Norms(
                        proportion_in(row, self._scales[row.path]), source=PurePath(row.path).name
                    )
            except RavenspecError as error:
                findings += error.findings
        if len(answered) > 1:
            (one, first), (other, second) = list(answered.items())[:2]
            message = (
                f"`{second['name']}` has the answer {other} here, "
                f"and {one} at {first.path}:{first.line}"
            )
            findings.append(second.finding(codes.CONFLICTING_KEY, message, column="answer"))
        structure = next((row["structure"].upper() for row in rows if row["structure"]), None)
        if findings:
            return Keyed(True, structure=structure, findings=tuple(findings))
        return Keyed(True, next(iter(answered)), structure, norms)


def _folder(row: Row) -> str:
    return row["name"].replace("\\", "/").rpartition("/")[0]


def answer_in(row: Row, options: int) -> int:
    if not row["answer"]:
        raise RavenspecError(row.finding(codes.MISSING_ANSWER, f"`{row['name']}` has no answer"))
    answer = row.number("answer")
    if answer is None or answer not in range(1, options + 1):
        message = f"the answer of `{row['name']}` is `{row['answer'][:40]}`, not 1 to {options}"
        raise RavenspecError(row.finding(codes.ANSWER_OUT_OF_RANGE, message, column="answer"))
    return int(answer)


def numbered_from_zero(rows: Iterable[tuple[Row, int]]) -> Finding | None:
    """Takes each row with its number of options."""
    zero = None
    for row, options in rows:
        answer = row.number("answer")
        if answer == options:
            return None
        if answer == 0 and zero is None:
            zero = row
    if zero is None:
        return None
    message = "the key uses 0 and never the last option, so it seems to be numbered from 0"
    return zero.finding(codes.KEY_FROM_ZERO, message, "add 1 to every answer", column="answer")


def plain_name(name: str) -> str:
    """The same for an item's name and for the name of either of its sheets."""
    import unicodedata  # Late, as validating one document never comes here.

    # macOS writes an accent in a file's name as a character of its own.
    file = re.split(r"[/\\]", unicodedata.normalize("NFC", name.casefold()))[-1]
    return re.sub(r"(_answers)?(\.(png|jpe?g|gif|bmp|tiff?|webp))?$", "", file, count=1)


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
