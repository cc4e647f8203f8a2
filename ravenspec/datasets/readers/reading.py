"""What every reader of items gives."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Protocol

from ravenspec.datasets.readers.entries import Entry, Stamps
from ravenspec.files.source import Step
from ravenspec.findings import Code, Finding
from ravenspec.matrices.matrix import MatrixItem


@dataclass(frozen=True, slots=True)
class Reading:
    item: MatrixItem
    stamps: Stamps
    """The state of each of its files just before it was read."""
    findings: tuple[Finding, ...] = ()
    """Faults of its key. The item then has no answer, but can still be drawn and solved."""
    split: str | None = None
    topics: tuple[tuple[str, str], ...] = ()
    """What the file says that it covers, such as ("configuration", "center_single")."""
    needs_answer: bool = False
    """Whether its format, or a key beside it, leads one to expect an answer."""
    xml: Entry | None = None
    """Where RAVEN declares its figures and rules."""
    line: int | None = None
    """Where it stands in a file of many items."""
    pointer: Callable[[Code, str, Sequence[Step]], Finding] | None = None
    """Makes a finding at a part of a text file: `["answer"]`, or `["options", 0]`."""


@dataclass(frozen=True, slots=True)
class OtherFile:
    """A file that is neither an item nor part of one."""

    entry: Entry
    named: bool = False
    format: str | None = None
    """What a document declares, as "KIND/VERSION" or else ""; None for any other file."""


class ItemSource(Protocol):
    """Where one item lies: small enough to send to a worker, with a `repr` that says it all."""

    @property
    def entry(self) -> Entry: ...

    def read(self) -> Reading | OtherFile | None:
        """Another kind of our documents is an `OtherFile`, and an unrelated file is None."""
