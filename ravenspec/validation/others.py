"""Hands each file that is not an item to the part of ravenspec that reads it."""

from collections.abc import Iterator
from typing import TYPE_CHECKING

from ravenspec.datasets.readers.entries import Entry
from ravenspec.datasets.readers.folders import is_table, key_rows
from ravenspec.datasets.readers.keys import Key
from ravenspec.datasets.readers.pictures import is_drawing
from ravenspec.datasets.readers.reading import OtherFile
from ravenspec.files.disk import MEGABYTE
from ravenspec.files.project import SETTINGS_FILE, read_project
from ravenspec.files.tables import lacks_header
from ravenspec.findings import Finding, RavenspecError, StrPath, did_you_mean
from ravenspec.findings.codes.datasets import UNCHECKED_FILE
from ravenspec.findings.codes.files import MISSING_KEY, UNKNOWN_FORMAT

# The readers are imported only when needed, so that validating one item stays quick.
if TYPE_CHECKING:
    from ravenspec.analogy.logic.vocabulary import Vocabulary

_WEIGHTS_SUFFIX = ".safetensors"


def read_vocabulary(path: StrPath | None) -> "Vocabulary | None":
    if path is None:
        return None
    from ravenspec.analogy.logic.reading import load_vocabulary

    return load_vocabulary(path)


def is_checked(file: OtherFile) -> bool:
    """Whether it is more than an unrelated file in a folder."""
    entry = file.entry
    if file.named or file.format == "":
        return True
    if file.format:
        from ravenspec.validation.formats import KINDS

        # Saved results declare a format too, but nothing reads them.
        return did_you_mean(file.format.partition("/")[0], KINDS) is not None
    if entry.suffix == _WEIGHTS_SUFFIX:
        return not _is_foreign_model(entry)
    if is_drawing(file):
        return True
    if is_table(entry.name):
        return entry.member is None and "norm" in entry.stem.casefold()
    return _is_knowledge(entry)


def check_others(files: list[OtherFile], vocabulary: "Vocabulary | None") -> Iterator[Finding]:
    """Knowledge files are audited together, since one may declare what another uses."""
    knowledge = []
    for file in files:
        if file.entry.member is not None:
            message = "within an archive, only items and their keys are checked"
            yield UNCHECKED_FILE.finding(message, str(file.entry), fix="unpack it")
        elif _is_knowledge(file.entry):
            knowledge.append(file.entry.path)
        else:
            try:
                yield from _check(file)
            except RavenspecError as error:
                yield from error.findings
    if knowledge:
        from ravenspec.analogy.logic.audit import audit_knowledge

        yield from audit_knowledge(knowledge, vocabulary)


def _is_knowledge(entry: Entry) -> bool:
    from ravenspec.analogy.logic.audit import KNOWLEDGE_SUFFIXES

    return entry.suffix in KNOWLEDGE_SUFFIXES


def _is_foreign_model(entry: Entry) -> bool:
    """Whether it starts as safetensors do, with a header that never mentions ravenspec."""
    try:
        head = entry.head(MEGABYTE)
    except RavenspecError:
        return False
    return head[8:9] == b"{" and b"ravenspec" not in head


def _check(file: OtherFile) -> list[Finding]:
    entry = file.entry
    if file.format is not None or entry.suffix == _WEIGHTS_SUFFIX:
        from ravenspec.validation.formats import validate_file

        return validate_file(entry.path)
    if is_drawing(file):
        from ravenspec.analogy.encoding.loading import audit_scene

        return audit_scene(entry.path)
    if is_table(entry.name):
        return _check_table(file)
    if entry.name == SETTINGS_FILE:
        read_project(entry.path)
        return []
    raise UNKNOWN_FORMAT.error("ravenspec reads no file of this kind", str(entry))


def _check_table(file: OtherFile) -> list[Finding]:
    try:
        rows = key_rows(file.entry)
    except RavenspecError as error:
        if lacks_header(error):
            return _check_norms(file)
        raise
    key = Key()
    key.add(file.entry, rows)
    # The walk audits the keys that it meets in folders.
    return key.audit() if file.named else []


def _check_norms(file: OtherFile) -> list[Finding]:
    from ravenspec.psychometrics.norms import read_norms

    try:
        read_norms(file.entry.path)
    except RavenspecError as error:
        if not lacks_header(error):
            raise
        if file.named:
            message = "no row holds the headings of a key, a table of norms or a manifest"
            fix = "head one column `name`, and another `answer` or `proportion_correct`"
            return [MISSING_KEY.finding(message, str(file.entry), 1, fix=fix)]
    return []
