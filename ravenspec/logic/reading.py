"""Cases and vocabularies from text and from .krf, .meld, .dgr and .vcb files."""

import os
from pathlib import Path

from ravenspec.files.disk import read_text
from ravenspec.findings import StrPath, did_you_mean
from ravenspec.findings.codes import logic as codes
from ravenspec.logic.cases import Case
from ravenspec.logic.knowledge import Knowledge, parse_knowledge
from ravenspec.logic.syntax import MAX_BYTES
from ravenspec.logic.vocabulary import Vocabulary

SKETCH_SUFFIX = ".sk"

_NAMES_SHOWN = 20


def parse_case(text: str, name: str | None = None) -> Case:
    """The case in `text`. Where it holds several, `name` picks one."""
    knowledge = parse_knowledge(text)
    cases = knowledge.cases() or {"case": Case((), vocabulary=knowledge.vocabulary())}
    return _pick(cases, name, None)


def parse_vocabulary(text: str) -> Vocabulary:
    return parse_knowledge(text).vocabulary()


def load_case(path: StrPath, name: str | None = None) -> Case:
    """The case in a file. Where it holds several, `name` or a path `FILE#NAME` picks one."""
    if name is None:
        path, name = split_case_path(path)
    return _pick(load_cases(path), name, path)


def load_cases(path: StrPath) -> dict[str, Case]:
    """Each microtheory or description in a file, by name. Facts outside any take the file's."""
    return load_knowledge(path).cases()


def load_vocabulary(path: StrPath) -> Vocabulary:
    """All that a file declares, by `defpredicate` or by facts."""
    return load_knowledge(path).vocabulary()


def load_knowledge(path: StrPath) -> Knowledge:
    if Path(path).suffix.lower() == SKETCH_SUFFIX:
        message = "CogSketch's .sk files are binary, and cannot be read here"
        raise codes.BINARY_FILE.error(
            message, path, fix="export its facts as a text knowledge file"
        )
    return parse_knowledge(read_text(path, MAX_BYTES), str(path))


def split_case_path(path: StrPath) -> tuple[Path, str | None]:
    """`FILE#NAME` as its two parts. A file whose own name holds a `#` stays whole."""
    file, mark, name = str(path).rpartition("#")
    if not mark or os.path.lexists(path) or (os.sep in name and not os.path.lexists(file)):
        return Path(path), None
    return Path(file), name


def _pick(cases: dict[str, Case], name: str | None, path: StrPath | None) -> Case:
    if not cases:
        raise codes.UNKNOWN_CASE.error("the file holds no facts", path)
    if name is None:
        chosen = [case for case in cases.values() if case.facts] or list(cases.values())
    elif name in cases:
        chosen = [cases[name]]
    else:
        chosen = [case for key, case in cases.items() if key.casefold() == name.casefold()]
    if len(chosen) == 1:
        return chosen[0]
    names = list(cases)
    listed = ", ".join(names[:_NAMES_SHOWN]) + (", ..." if names[_NAMES_SHOWN:] else "")
    if name is None:
        fix = f"name one, as in `{path}#{names[0]}`" if path else "name one"
        raise codes.UNKNOWN_CASE.error(f"there are {len(names)} cases: {listed}", path, fix=fix)
    message = f"there is no case `{name}`, only {listed}"
    raise codes.UNKNOWN_CASE.error(message, path, fix=did_you_mean(name, names))
