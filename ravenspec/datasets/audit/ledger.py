"""The facts of every item audited, kept on disk so that memory does not grow with their number."""

import sqlite3
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import Any, NamedTuple

from ravenspec.datasets.audit.guessing import WAYS
from ravenspec.datasets.audit.item_audit import ItemFacts
from ravenspec.datasets.readers.arrays import CONFIGURATIONS
from ravenspec.datasets.readers.entries import Entry
from ravenspec.datasets.readers.reading import SPLITS

_GUESSES = [f"guess_{index}" for index in range(len(WAYS))]
_PARTS = {*SPLITS, *CONFIGURATIONS.values()}


class Placed(NamedTuple):
    """An item in its set."""

    dataset: str
    split: str | None
    name: str
    path: str
    line: int | None
    answer: int | None
    keyed: str | None


class Answered(NamedTuple):
    """What the tests against chance need of an item."""

    options: int
    answer: int
    guesses: tuple[int | None, ...]


class Ledger:
    def __init__(self) -> None:
        self.coverage: dict[str, Counter[tuple[str, str]]] = defaultdict(Counter)
        self.items: Counter[str] = Counter()
        self.unkeyed: dict[str, tuple[int, str]] = {}
        """By set, how many items have no answer, and the name of the first."""
        # An empty name is a private temporary file.
        self._db = sqlite3.connect("")
        self._db.row_factory = lambda _, row: [_text(value) for value in row]
        columns = (*Placed._fields, "context", "content", "has_xml", "options", *_GUESSES)
        self._db.execute(f"CREATE TABLE items ({', '.join(columns)})")
        self._insert = f"INSERT INTO items VALUES ({', '.join('?' * len(columns))})"

    def close(self) -> None:
        self._db.close()

    def add(self, entry: Entry, facts: ItemFacts) -> None:
        dataset, split = _place(entry.parent, facts.split)
        self.items[dataset] += 1
        self.coverage[dataset].update(facts.topics)
        if split:
            self.coverage[dataset]["split", split] += 1
        self.coverage[dataset][
            "answer", str(facts.answer or ("a cell" if facts.keyed else "none"))
        ] += 1
        if facts.unkeyed:
            count, first = self.unkeyed.get(dataset, (0, facts.name))
            self.unkeyed[dataset] = count + 1, first
        placed = Placed(
            dataset, split, facts.name, facts.path, facts.line, facts.answer, facts.keyed
        )
        hashes = facts.context, facts.content
        row = (*placed, *hashes, facts.has_xml, facts.options, *facts.guesses)
        self._db.execute(self._insert, [_stored(value) for value in row])

    def repeats(self, *columns: str) -> Iterator[tuple[Placed, Placed]]:
        """Each item that agrees with an earlier one in these columns, and the first such."""
        pairs = self._db.execute(
            f"""SELECT {_placed("later")}, {_placed("earlier")}
            FROM (SELECT rowid AS id, min(rowid) OVER (PARTITION BY {", ".join(columns)}) AS first
                  FROM items)
            JOIN items later ON later.rowid = id JOIN items earlier ON earlier.rowid = first
            WHERE id > first ORDER BY id"""
        )
        width = len(Placed._fields)
        return ((Placed(*row[:width]), Placed(*row[width:])) for row in pairs)

    def without_xml(self) -> Iterator[Placed]:
        """Only in sets where other items have theirs."""
        rows = self._db.execute(
            f"""SELECT {_placed("items")} FROM items WHERE NOT has_xml
            AND dataset IN (SELECT dataset FROM items WHERE has_xml) ORDER BY rowid"""
        )
        return (Placed(*row) for row in rows)

    def answered(self, *, across_sets: bool = False) -> dict[str, Counter[Answered]]:
        """By set. A repeated item counts once, as its copies are no further evidence."""
        fields = ", ".join(["options", "answer", *_GUESSES])
        distinct = "content" if across_sets else "dataset, content"
        counts: dict[str, Counter[Answered]] = defaultdict(Counter)
        for dataset, count, options, answer, *guesses in self._db.execute(
            f"""SELECT dataset, count(*), {fields}
            FROM (SELECT min(rowid), * FROM items WHERE answer GROUP BY {distinct})
            GROUP BY dataset, {fields}"""
        ):
            counts[dataset][Answered(options, answer, tuple(guesses))] = count
        return counts


def _place(folder: Entry, split: str | None) -> tuple[str, str | None]:
    """The set of a file in `folder`: folders named for a split or a configuration are parts."""
    while folder.member != "" and (name := folder.name.casefold()) in _PARTS:
        split, folder = split or SPLITS.get(name), folder.parent
    return str(folder), split


def _placed(table: str) -> str:
    return ", ".join(f"{table}.{field}" for field in Placed._fields)


# A file's name need not be valid text, which SQLite insists on.
def _stored(value: Any) -> Any:
    return value.encode(errors="surrogatepass") if isinstance(value, str) else value


def _text(value: Any) -> Any:
    return value.decode(errors="surrogatepass") if isinstance(value, bytes) else value
