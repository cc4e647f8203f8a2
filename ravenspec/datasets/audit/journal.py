"""The outcomes of an audit so far, from which a stopped one resumes."""

import hashlib
import json
import logging
import os
import sqlite3
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import astuple
from pathlib import Path
from typing import Any

from ravenspec.datasets.audit.item_audit import ItemFacts
from ravenspec.datasets.audit.outcomes import Outcome
from ravenspec.datasets.readers.entries import stamp
from ravenspec.datasets.readers.reading import ItemSource
from ravenspec.findings import Finding

_log = logging.getLogger(__name__)


class Journal:
    """Trouble with it costs only the ability to resume, so it never stops an audit."""

    def __init__(self, paths: Sequence[Path], *, judge: str = "") -> None:
        # joblib draws its inputs, and so looks outcomes up, in a thread of its own.
        self._lock = threading.Lock()
        self._db: sqlite3.Connection | None = None
        self._file: Path | None = None
        self._program = f"{_program_stamp()} {judge}"
        with self._guarded():
            cache = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache", "ravenspec")
            cache.mkdir(parents=True, exist_ok=True)
            self._file = cache / f"audit-{_hash([str(path.absolute()) for path in paths])}.sqlite"
            self._db = sqlite3.connect(self._file, check_same_thread=False)
            self._db.execute("PRAGMA synchronous = OFF")
            self._db.execute("CREATE TABLE IF NOT EXISTS outcomes (source PRIMARY KEY, outcome)")

    def look_up(self, source: ItemSource) -> Outcome | None:
        """Its recorded outcome, unless its files, its key or this program have changed since."""
        with self._guarded():
            query, key = "SELECT outcome FROM outcomes WHERE source = ?", self._key(repr(source))
            for (text,) in self._db.execute(query, [key]).fetchall() if self._db else ():
                stamps, findings, values = json.loads(text)
                if all(stamp(path) == before for path, before in stamps.items()):
                    facts = ItemFacts(*map(_tupled, values))
                    found = tuple(Finding(*each) for each in findings)
                    return Outcome(source.entry, found, facts, resumed=True)
        return None

    def record(self, outcomes: Iterable[Outcome]) -> None:
        """A file that could not be read is left out, to be tried again."""
        rows = [
            (
                self._key(each.source),
                json.dumps([each.stamps, list(map(astuple, each.findings)), astuple(each.facts)]),
            )
            for each in outcomes
            if each.facts and not each.resumed
        ]
        with self._guarded():
            if self._db:
                self._db.executemany("REPLACE INTO outcomes VALUES (?, ?)", rows)
                self._db.commit()

    def close(self, *, finished: bool) -> None:
        with self._guarded():
            if self._db:
                self._db.close()
                self._db = None
        if finished and self._file:
            with suppress(OSError):
                self._file.unlink()

    def _key(self, source: str) -> str:
        return _hash([self._program, source])

    @contextmanager
    def _guarded(self) -> Iterator[None]:
        with self._lock:
            try:
                yield
            except (sqlite3.Error, OSError, RuntimeError, ValueError, TypeError) as error:
                _log.warning("If stopped, this audit cannot be resumed: %s", error)
                self._db = None


def _tupled(value: Any) -> Any:
    return tuple(map(_tupled, value)) if isinstance(value, list) else value


def _hash(parts: Sequence[object]) -> str:
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:32]


def _program_stamp() -> str:
    """The version alone would miss an edit, or an install from another commit."""
    package = Path(__file__).parents[2]
    return _hash([stamp(str(path)) for path in sorted(package.rglob("*.py"))])
