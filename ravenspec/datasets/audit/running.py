"""Audits a stream of sources: a few in this process, many in batches on workers."""

from collections.abc import Generator, Iterable, Sequence
from functools import partial
from itertools import chain, islice
from pathlib import Path
from typing import TYPE_CHECKING

from ravenspec.datasets.audit.outcomes import KeyJudge, Outcome, audit_batch
from ravenspec.datasets.readers.folders import Found
from ravenspec.datasets.readers.reading import ItemSource, OtherFile
from ravenspec.findings import Finding
from ravenspec.parallel import Workers, batches

if TYPE_CHECKING:
    from ravenspec.datasets.audit.journal import Journal
    from ravenspec.rules.catalogue import Catalogue

BATCH = 40
HANDFUL = 2 * BATCH
"""Fewer files than this are done before workers could start."""


def outcomes(
    found: Iterable[Found],
    workers: Workers,
    resume_as: Sequence[Path] | None,
    judge: KeyJudge | None = None,
    catalogue: "Catalogue | None" = None,
) -> Generator[Outcome, None, None]:
    """In order. A run that was stopped resumes under the same `resume_as`."""
    found = iter(found)
    first = list(islice(found, HANDFUL))
    if len(first) < HANDFUL and workers.scheduler is None:
        workers, resume_as = Workers(jobs=1), None
    journal = None
    if resume_as:
        from ravenspec.datasets.audit.journal import Journal

        journal = Journal(resume_as, judge=getattr(judge, "__name__", ""))
    work = (_work(each, journal) for each in chain(first, found))
    finished = False
    try:
        for batch in workers.map(
            partial(audit_batch, judge=judge, catalogue=catalogue), batches(work, BATCH)
        ):
            if journal:
                journal.record(batch)
            yield from batch
        finished = True
    finally:
        if journal:
            journal.close(finished=finished)


def _work(found: Found, journal: "Journal | None") -> ItemSource | Outcome:
    if isinstance(found, Finding):
        return Outcome(findings=(found,))
    if isinstance(found, OtherFile):
        return Outcome(found.entry, other=found)
    return (journal.look_up(found) if journal else None) or found
