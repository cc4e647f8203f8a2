"""The scoring table: the one file that ties what was shown to names and answers."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import asdict, dataclass, field, replace
from itertools import count
from pathlib import Path

from ravenspec.datasets.readers import keys
from ravenspec.datasets.readers.walk import Paths, read_items
from ravenspec.files.tables import Row, read_table
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes.authoring import UNSCORABLE_ITEM
from ravenspec.findings.codes.datasets import CONFLICTING_KEY
from ravenspec.findings.codes.files import INVALID_VALUE, UNKNOWN_FORMAT
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle

FORMAT = "scoring/1"

_OPTIONAL = dict.fromkeys(("item_id", "format", "order", "source", "licence"), ())


@dataclass(frozen=True, slots=True)
class ScoredItem:
    item_id: str
    name: str
    structure: str
    options: int
    answer: int
    """The place at which the right option was shown."""
    order: tuple[int, ...] = ()
    """The item's own option at each place, where they were shuffled."""
    source: str = ""
    licence: str = ""
    path: str = field(default="", compare=False)
    """The file that it was read from."""

    @classmethod
    def of(cls, item: MatrixItem) -> "ScoredItem":
        if item.answer is None:
            raise UNSCORABLE_ITEM.error(f"`{item.name}` has no answer", item.path)
        puzzle = item.puzzle
        facts = item.name, item.structure or "", len(puzzle.options), item.answer, ()
        return cls(item_id(puzzle), *facts, item.source or "", item.licence or "", item.path or "")

    def unshuffled(self, place: int) -> int:
        """The item's own number for the option that was shown at this place."""
        return self.order[place - 1] if self.order else place

    def row(self) -> dict[str, str | int]:
        cells = asdict(self) | {"order": " ".join(map(str, self.order)), "format": FORMAT}
        return {column: cell for column, cell in cells.items() if column != "path"}


def item_id(puzzle: Puzzle) -> str:
    """From what is seen alone, since a name can hint at the answer. The same in every export."""
    return f"item-{puzzle.digest()[:12]}"


def unguarded(text: str) -> str:
    """Without the apostrophe that our CSV files put before what could be read as a formula."""
    return re.sub(r"^'(?=[-+=@])", "", text)


def told_apart(items: Sequence[ScoredItem]) -> list[ScoredItem]:
    """Items that share a name take before it as many of their folders as tell them apart."""
    folders: dict[str, set[tuple[str, ...]]] = defaultdict(set)
    for each in items:
        folders[keys.plain_name(each.name)].add(_folders(each))
    depths = {name: _telling_depth(own) for name, own in folders.items() if len(own) > 1}
    return [
        replace(each, name="/".join((*_folders(each)[-depth:], each.name)))
        if (depth := depths.get(keys.plain_name(each.name)))
        else each
        for each in items
    ]


def _folders(item: ScoredItem) -> tuple[str, ...]:
    return Path(item.path).absolute().parent.parts


def _telling_depth(folders: set[tuple[str, ...]]) -> int:
    return next(n for n in count(1) if len({each[-n:] for each in folders}) == len(folders))


def scored_items(paths: Paths, key: StrPath | None = None) -> Iterator[ScoredItem | Finding]:
    for item in read_items(paths, key=key):
        try:
            yield item if isinstance(item, Finding) else ScoredItem.of(item)
        except RavenspecError as error:
            yield from error.findings


def read_scoring(paths: Iterable[StrPath]) -> dict[str, ScoredItem]:
    """By identifier, in lower case. An item may stand in several tables, if they agree.

    A table typed by hand needs only `name`, `options` and `answer`.
    """
    items: dict[str, ScoredItem] = {}
    for path in paths:
        required = {**keys.NAME, "options": (), **keys.ANSWER}
        for row in read_table(path, required, {**_OPTIONAL, **keys.STRUCTURE}):
            item = _item(row)
            if (known := items.setdefault(item.item_id, item)).answer != item.answer:
                message = f"`{item.name}` has the answer {item.answer}, and also {known.answer}"
                raise RavenspecError(row.finding(CONFLICTING_KEY, message))
    return items


def _item(row: Row) -> ScoredItem:
    if row["format"].casefold() not in (FORMAT, ""):
        message = f"this release reads `{FORMAT}`, not `{row['format'][:40]}`"
        raise RavenspecError(row.finding(UNKNOWN_FORMAT, message))
    number = row.number("options")
    if number is None or number not in range(2, keys.MOST_OPTIONS + 1):
        message = f"`{row['options'][:40]}` is not a number of options"
        raise RavenspecError(row.finding(INVALID_VALUE, message))
    name, options = unguarded(row["name"]), int(number)
    if not name or (row["format"] and not row["item_id"]):
        raise RavenspecError(row.finding(INVALID_VALUE, "a row needs its `item_id` and `name`"))
    order = row["order"].split()
    if order and sorted(order) != sorted(str(n + 1) for n in range(options)):
        message = f"`{row['order'][:40]}` is not an order of the options 1 to {options}"
        raise RavenspecError(row.finding(INVALID_VALUE, message, column="order"))
    return ScoredItem(
        (row["item_id"] or name).casefold(),
        name,
        row["structure"],
        options,
        keys.answer_in(row, options),
        tuple(map(int, order)),
        unguarded(row["source"]),
        unguarded(row["licence"]),
        row.path,
    )
