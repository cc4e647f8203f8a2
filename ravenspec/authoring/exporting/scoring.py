"""The scoring table: the one file that ties what participants saw to names and answers."""

from collections.abc import Iterable
from dataclasses import asdict, dataclass, fields

from ravenspec.datasets.readers.keys import answer_in
from ravenspec.files.tables import Row, read_table
from ravenspec.findings import RavenspecError, StrPath
from ravenspec.findings.codes.datasets import CONFLICTING_KEY
from ravenspec.findings.codes.files import INVALID_VALUE, UNKNOWN_FORMAT
from ravenspec.matrices.matrix import Puzzle
from ravenspec.reports.tidy_csv import format_csv

FORMAT = "scoring/1"
MAX_OPTIONS = 8


@dataclass(frozen=True, slots=True)
class ScoredItem:
    item_id: str
    name: str
    structure: str
    options: int
    answer: int


_COLUMNS = [field.name for field in fields(ScoredItem)]


def item_id(puzzle: Puzzle) -> str:
    """From what is seen alone, since a name can hint at the answer. The same in every export."""
    return f"item-{puzzle.digest()[:12]}"


def format_scoring(items: Iterable[ScoredItem]) -> str:
    return format_csv([*_COLUMNS, "format"], ({**asdict(i), "format": FORMAT} for i in items))


def read_scoring(paths: Iterable[StrPath]) -> dict[str, ScoredItem]:
    """By identifier. An item may stand in several tables, if they agree on its answer."""
    items: dict[str, ScoredItem] = {}
    for path in paths:
        for row in read_table(path, dict.fromkeys([*_COLUMNS, "format"], ())):
            item = _item(row)
            if (known := items.setdefault(item.item_id, item)).answer != item.answer:
                message = f"`{item.name}` has the answer {item.answer}, and also {known.answer}"
                raise RavenspecError(row.finding(CONFLICTING_KEY, message))
    return items


def _item(row: Row) -> ScoredItem:
    if row["format"].casefold() != FORMAT:
        message = f"this release reads `{FORMAT}`, not `{row['format'][:40]}`"
        raise RavenspecError(row.finding(UNKNOWN_FORMAT, message))
    options = row.number("options")
    if options is None or options not in range(2, MAX_OPTIONS + 1):
        message = f"`{row['options'][:40]}` is not a number of options"
        raise RavenspecError(row.finding(INVALID_VALUE, message))
    if not (row["item_id"] and row["name"]):
        raise RavenspecError(row.finding(INVALID_VALUE, "a row needs its `item_id` and `name`"))
    answer = answer_in(row, int(options))
    return ScoredItem(
        row["item_id"].casefold(), row["name"], row["structure"], int(options), answer
    )
