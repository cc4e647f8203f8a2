"""What every reader of items gives."""

from dataclasses import dataclass
from typing import Protocol

from ravenspec.datasets.entries import Entry
from ravenspec.findings import Finding
from ravenspec.items.matrix import MatrixItem


@dataclass(frozen=True, slots=True)
class Reading:
    item: MatrixItem
    findings: tuple[Finding, ...] = ()
    """Faults of its key. The item then has no answer, but can still be drawn and solved."""
    split: str | None = None
    topics: tuple[tuple[str, str], ...] = ()
    """What the file says that it covers, such as ("configuration", "center_single")."""
    files: tuple[Entry, ...] = ()
    """The files that were read besides the source's own entry."""
    line: int | None = None
    """Where it stands in a file of many items."""


class ItemSource(Protocol):
    """Where one item lies: small enough to send to a worker, with a `repr` that says it all."""

    @property
    def entry(self) -> Entry: ...

    def read(self) -> Reading | None:
        """None where the file turns out to be something else."""
