"""The scoring table: the one file that ties what was shown to names and answers."""

import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import TypeVar

from ravenspec.datasets.readers import keys
from ravenspec.datasets.readers.walk import Paths, read_items
from ravenspec.files.tables import Row, read_table
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes.authoring import UNSCORABLE_ITEM
from ravenspec.findings.codes.datasets import CONFLICTING_KEY
from ravenspec.findings.codes.files import INVALID_VALUE, UNKNOWN_FORMAT
from ravenspec.items.free_responses import case_counts, typed_matches
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle

T = TypeVar("T")

FORMAT = "scoring/1"
FREE_FORMAT = "scoring/2"
"""That of a row for a free response, which the first version cannot express."""
EMPTY_CELL = "[]"

_FLAGS = ("ordered", "match_case")
_OPTIONAL = dict.fromkeys(("item_id", "format", "order", "source", "licence", *_FLAGS), ())


@dataclass(frozen=True, slots=True)
class ScoredItem:
    item_id: str
    name: str
    structure: str
    options: int
    """0 for a free response."""
    answer: int
    """The place at which the right option was shown; 0 for a free response."""
    order: tuple[int, ...] = ()
    """The item's own option at each place, where they were shuffled."""
    source: str = ""
    licence: str = ""
    path: str = field(default="", compare=False)
    """The file that it was read from."""
    answer_text: str = ""
    """The key of a free response, or EMPTY_CELL. One of figures has none: a person marks it."""
    ordered: bool = True
    match_case: bool = False
    files: tuple[str, ...] = field(default=(), compare=False)
    """The names of its pictures, where it was read from them."""
    option_names: tuple[str, ...] = field(default=(), compare=False)
    """The file or the words of each option."""

    @classmethod
    def of(cls, item: MatrixItem) -> "ScoredItem":
        if not item.has_key:
            raise RavenspecError(_unscorable(item))
        puzzle = item.puzzle
        facts = item.name, item.structure or "", len(puzzle.options), item.answer or 0, ()
        origin = item.source or "", item.licence or "", item.path or ""
        words = tuple(cell if isinstance(cell, str) else "" for cell in puzzle.options)
        names = item.option_files if len(item.option_files) == len(words) else words
        key = (
            _answer_text(item),
            item.ordered,
            isinstance(item.answer_cell, str) and case_counts(item),
        )
        return cls(
            item_id(puzzle), *facts, *origin, *key, item.context_files + item.option_files, names
        )

    def accepts(self, typed: str) -> bool:
        """Whether what a participant typed is the key."""
        key, given = ("" if t == EMPTY_CELL else unguarded(t) for t in (self.answer_text, typed))
        return typed_matches(key, given, ordered=self.ordered, match_case=self.match_case)

    def unshuffled(self, place: int) -> int:
        """The item's own number for the option that was shown at this place."""
        return self.order[place - 1] if self.order else place

    def row(self) -> dict[str, str | int]:
        cells = asdict(self) | {"order": " ".join(map(str, self.order)), "format": FORMAT}
        for name in ("path", "answer_text", "files", "option_names"):
            del cells[name]
        flags = {name: str(cells.pop(name)).lower() for name in _FLAGS}
        if self.options:
            return cells
        return cells | {"answer": self.answer_text, "format": FREE_FORMAT} | flags


def _answer_text(item: MatrixItem) -> str:
    key = item.answer_cell
    if isinstance(key, str):
        return " ".join(key.split()) or EMPTY_CELL
    is_text = any(isinstance(cell, str) for cell in item.puzzle.context)
    return EMPTY_CELL if is_text and isinstance(key, tuple) and not key else ""


def item_id(puzzle: Puzzle) -> str:
    """From what is seen alone, since a name can hint at the answer. The same in every export."""
    return f"item-{puzzle.digest()[:12]}"


def unguarded(text: str) -> str:
    """Without the apostrophe that our CSV files put before what could be read as a formula."""
    return re.sub(r"^'(?=[-+=@])", "", text)


def keyed_items(paths: Paths, key: StrPath | None = None) -> Iterator[MatrixItem | Finding]:
    """With an error in place of each item that has no answer."""
    for item in read_items(paths, key=key):
        yield item if isinstance(item, Finding) or item.has_key else _unscorable(item)


def _unscorable(item: MatrixItem) -> Finding:
    return UNSCORABLE_ITEM.finding(f"`{item.name}` has no answer", item.path)


def read_again(
    paths: Sequence[Path], key: StrPath | None, wanted: Mapping[str, T]
) -> Iterator[tuple[MatrixItem, T]]:
    """The items with these identifiers, one at a time, so that memory never holds all pixels."""
    left = dict(wanted)
    for item in read_items(paths, key=key) if left else ():
        if isinstance(item, MatrixItem) and (name := item_id(item.puzzle)) in left:
            yield item, left.pop(name)
    if left:
        raise UNSCORABLE_ITEM.error("an item changed while it was being written out", paths[0])


def read_scoring(
    paths: Iterable[StrPath], warnings: list[Finding] | None = None
) -> dict[str, ScoredItem]:
    """By identifier, in lower case. An item may stand in several tables, if they agree.

    A table typed by hand needs only `name`, `options` and `answer`. The files' own
    `warnings` are added to that list.
    """
    items: dict[str, ScoredItem] = {}
    for path in paths:
        required = {**keys.NAME, "options": (), **keys.ANSWER}
        rows = read_table(path, required, {**_OPTIONAL, **keys.STRUCTURE})
        if rows and warnings is not None:
            warnings += rows[0].warnings
        for row in rows:
            item = _item(row)
            known = items.setdefault(item.item_id, item)
            new, old = (each.answer or each.answer_text for each in (item, known))
            if new != old:
                message = f"`{item.name}` has the answer {new}, and also {old}"
                raise RavenspecError(row.finding(CONFLICTING_KEY, message))
    return items


def _item(row: Row) -> ScoredItem:
    if row["format"].casefold() not in (FORMAT, FREE_FORMAT, ""):
        message = f"this release reads up to `{FREE_FORMAT}`, not `{row['format'][:40]}`"
        raise RavenspecError(row.finding(UNKNOWN_FORMAT, message))
    number = row.number("options")
    if number is None or number not in (0, *range(2, keys.MOST_OPTIONS + 1)):
        message = f"`{row['options'][:40]}` is not a number of options"
        fix = f"write 2 to {keys.MOST_OPTIONS}, or 0 for a free response; delete a row of no item"
        raise RavenspecError(row.finding(INVALID_VALUE, message, fix, column="options"))
    name, options = unguarded(row["name"]), int(number)
    if not name or (row["format"] and not row["item_id"]):
        raise RavenspecError(row.finding(INVALID_VALUE, "a row needs its `item_id` and `name`"))
    order = row["order"].split()
    if order and sorted(order) != sorted(str(n + 1) for n in range(options)):
        message = f"`{row['order'][:40]}` is not an order of the options 1 to {options}"
        raise RavenspecError(row.finding(INVALID_VALUE, message, column="order"))
    for flag in _FLAGS:
        if row[flag].casefold() not in ("true", "false", ""):
            message = f"`{row[flag][:40]}` is neither true nor false"
            raise RavenspecError(row.finding(INVALID_VALUE, message, column=flag))
    return ScoredItem(
        (row["item_id"] or name).casefold(),
        name,
        row["structure"],
        options,
        keys.answer_in(row, options) if options else 0,
        tuple(map(int, order)),
        unguarded(row["source"]),
        unguarded(row["licence"]),
        row.path,
        "" if options else " ".join(unguarded(row["answer"]).split()),
        row["ordered"].casefold() != "false",
        row["match_case"].casefold() == "true",
    )
