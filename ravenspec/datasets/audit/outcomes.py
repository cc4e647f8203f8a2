"""What came of auditing one source: the work of a worker, and the unit of resuming."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

import numpy as np

from ravenspec.datasets.audit.item_audit import ItemFacts, audit_item
from ravenspec.datasets.readers.entries import Entry, Stamps
from ravenspec.datasets.readers.reading import ItemSource, LoadedItem, OtherFile, read
from ravenspec.files.archives import decoding
from ravenspec.files.disk import MEGABYTE
from ravenspec.findings import Code, Finding, RavenspecError
from ravenspec.items.item import MatrixItem

if TYPE_CHECKING:
    from ravenspec.rules.catalogue import Catalogue

KeyJudge = Callable[[MatrixItem], tuple[Code, str, str | None] | None]
"""A further check of an item's key. It gives the code, message and fix of a fault."""


@dataclass(frozen=True, slots=True)
class Outcome:
    """With neither findings, facts nor `other`, the file was unrelated."""

    entry: Entry | None = None
    findings: tuple[Finding, ...] = ()
    facts: ItemFacts | None = None
    other: OtherFile | None = None
    source: str = ""
    """The `repr` of what was read, where the outcome is worth keeping."""
    stamps: Stamps = field(default_factory=dict)
    resumed: bool = False


def audit_batch(
    batch: Sequence[ItemSource | Outcome],
    judge: KeyJudge | None = None,
    catalogue: "Catalogue | None" = None,
) -> list[Outcome]:
    """Outcomes known already pass through, which keeps their place in the order."""
    # Once it has freed a block this large, glibc keeps memory between items rather than handing
    # it back to the system, which saves a sixth of the time.
    np.empty(16 * MEGABYTE, np.uint8)
    return [each if isinstance(each, Outcome) else _audit(each, judge, catalogue) for each in batch]


def _audit(source: ItemSource, judge: KeyJudge | None, catalogue: "Catalogue | None") -> Outcome:
    try:
        # Whatever one file does to its reader, the other million are still audited.
        with decoding("item", str(source.entry)):
            result = read(source)
            if not isinstance(result, LoadedItem):
                return Outcome(source.entry, other=result)
            findings, facts = audit_item(result, catalogue)
            if doubt := judge and judge(result.item):
                code, message, fix = doubt
                findings.append(replace(result.finding(code, message, "answer"), fix=fix))
    except RavenspecError as error:
        return Outcome(source.entry, error.findings)
    return Outcome(source.entry, tuple(findings), facts, source=repr(source), stamps=result.stamps)
