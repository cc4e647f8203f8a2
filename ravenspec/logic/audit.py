"""The audit of a set of knowledge files."""

from collections.abc import Iterable

from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.logic.reading import SKETCH_SUFFIX, load_knowledge
from ravenspec.logic.vocabulary import Vocabulary

KNOWLEDGE_SUFFIXES = (".krf", ".meld", ".dgr", ".vcb", SKETCH_SUFFIX)


def audit_knowledge(
    paths: Iterable[StrPath], vocabulary: Vocabulary | None = None
) -> list[Finding]:
    """What is wrong in the files, taken as one set. A broken file does not stop the rest."""
    findings: list[Finding] = []
    for path in paths:
        try:
            findings.extend(load_knowledge(path).warnings)
        except RavenspecError as error:
            findings.extend(error.findings)
    return findings
