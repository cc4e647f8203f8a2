"""Hands each file that is not an item to the part of ravenspec that reads it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ravenspec.datasets.entries import Entry
from ravenspec.datasets.folders import key_rows
from ravenspec.datasets.keys import Key
from ravenspec.datasets.reading import OtherFile
from ravenspec.files.documents import DOCUMENT_SUFFIXES
from ravenspec.files.tables import TABLE_SUFFIXES
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes.datasets import UNCHECKED_FILE
from ravenspec.findings.codes.files import UNKNOWN_FORMAT

# The readers are imported only when needed, so that validating one item stays quick.
if TYPE_CHECKING:
    from ravenspec.logic.vocabulary import Vocabulary

_FORMAT_SUFFIXES = (*DOCUMENT_SUFFIXES, ".safetensors")
_PACKED_SUFFIXES = (".zip", ".tar", ".tar.gz", ".tgz", ".7z", ".rar")


def read_vocabulary(path: StrPath | None) -> "Vocabulary | None":
    if path is None:
        return None
    from ravenspec.logic.reading import load_vocabulary

    return load_vocabulary(path)


def is_checked(file: OtherFile) -> bool:
    """Whether it is more than an unrelated file in a folder."""
    return file.named or file.entry.suffix in _FORMAT_SUFFIXES or _is_knowledge(file.entry)


def check_others(files: list[OtherFile], vocabulary: "Vocabulary | None") -> Iterator[Finding]:
    """Knowledge files are audited together, since one may declare what another uses."""
    knowledge = []
    for file in files:
        if file.entry.member is not None:
            message = "within an archive, only items are checked"
            yield UNCHECKED_FILE.finding(message, str(file.entry), fix="unpack it")
        elif _is_knowledge(file.entry):
            knowledge.append(file.entry.path)
        else:
            yield from _check(file.entry)
    if knowledge:
        from ravenspec.logic.audit import audit_knowledge

        yield from audit_knowledge(knowledge, vocabulary)


def _is_knowledge(entry: Entry) -> bool:
    from ravenspec.logic.audit import KNOWLEDGE_SUFFIXES

    return entry.suffix in KNOWLEDGE_SUFFIXES


def _check(entry: Entry) -> list[Finding]:
    if entry.suffix in _FORMAT_SUFFIXES:
        from ravenspec.formats import validate_file

        return validate_file(entry.path)
    if entry.suffix in TABLE_SUFFIXES:
        try:
            key = Key()
            key.add(str(entry), key_rows(entry))
        except RavenspecError as error:
            return list(error.findings)
        return key.audit()
    fix = "unpack it, or pack it as a .zip" if entry.name.endswith(_PACKED_SUFFIXES) else None
    return [UNKNOWN_FORMAT.finding("ravenspec reads no file of this kind", str(entry), fix=fix)]
