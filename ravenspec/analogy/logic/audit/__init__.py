"""The audit of a set of knowledge files.

Real files lean on a knowledge base that is not at hand, so an undeclared name alone is no fault.
"""

from collections.abc import Iterable

from ravenspec.analogy.logic.audit.arguments import check_argument_types
from ravenspec.analogy.logic.audit.arities import check_arities
from ravenspec.analogy.logic.audit.consistency import check_consistency
from ravenspec.analogy.logic.audit.corpus import Corpus
from ravenspec.analogy.logic.audit.spelling import check_spelling
from ravenspec.analogy.logic.collector import collector_paused
from ravenspec.analogy.logic.knowledge import SUFFIXES
from ravenspec.analogy.logic.reading import SKETCH_SUFFIX, load_knowledge
from ravenspec.analogy.logic.vocabulary import NO_VOCABULARY, Vocabulary
from ravenspec.findings import Finding, RavenspecError, StrPath

KNOWLEDGE_SUFFIXES = (*SUFFIXES, SKETCH_SUFFIX)


@collector_paused()
def audit_knowledge(
    paths: Iterable[StrPath], vocabulary: Vocabulary | None = None
) -> list[Finding]:
    """What is wrong in the files, taken as one set. A broken file does not stop the rest."""
    findings: list[Finding] = []
    files = []
    for path in sorted(set(map(str, paths))):
        try:
            files.append(load_knowledge(path))
            findings += files[-1].warnings
        except RavenspecError as error:
            findings += error.findings
    corpus = Corpus(files, vocabulary or NO_VOCABULARY)
    for check in check_arities, check_argument_types, check_consistency, check_spelling:
        findings += check(corpus)
    return sorted(
        dict.fromkeys(findings), key=lambda each: (each.path, each.line or 0, each.column or 0)
    )
