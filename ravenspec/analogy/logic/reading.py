"""Cases and vocabularies from text and from .krf, .meld, .dgr and .vcb files."""

import os
import re
from collections import Counter
from collections.abc import Iterator
from functools import lru_cache
from pathlib import Path

from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.knowledge import Knowledge, parse_knowledge
from ravenspec.analogy.logic.syntax import MAX_BYTES
from ravenspec.analogy.logic.vocabulary import Vocabulary
from ravenspec.files.disk import read_text
from ravenspec.findings import StrPath, did_you_mean
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import logic as codes

SKETCH_SUFFIX = ".sk"

MAX_FORMS = 50_000

_NAMES_SHOWN = 20
_REMEMBERED_LENGTH = 100_000
_NAMING = (
    r"\s*+(?:[\w-]++::?)?(?:in-microtheory|defdescription|(?P<wraps>ist-information))"
    r"\s*+(?P<name>[^\s()]++|\([^()]*+\))"
)
_CASE_START = re.compile(rf"\({_NAMING}", re.IGNORECASE)
_BRACKET = re.compile(
    rf'"(?:[^"\\]++|\\.)*+"|;[^\n]*|#\|.*?(?:\|#|\Z)|\)|\((?:{_NAMING})?', re.IGNORECASE | re.DOTALL
)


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
    text = _read(path)
    return dict((_cases if len(text) > _REMEMBERED_LENGTH else _remembered_cases)(text, str(path)))


def _cases(text: str, path: str) -> dict[str, Case]:
    return parse_knowledge(text, path).cases()


_remembered_cases = lru_cache(maxsize=64)(_cases)  # Every point of a sweep reads the same files.


def load_vocabulary(path: StrPath) -> Vocabulary:
    """All that a file declares, by `defpredicate` or by facts."""
    return load_knowledge(path).vocabulary()


def load_knowledge(path: StrPath) -> Knowledge:
    return parse_knowledge(_read(path), str(path))


def refuse_vast_case(path: StrPath) -> None:
    """Counts the forms of the cases that `FILE` or `FILE#NAME` gives, far quicker than parsing."""
    file, name = split_case_path(path)
    text = _read(file) if os.path.isfile(file) else ""  # noqa: PTH113 (a pipe is read only once)
    if text.count("(") <= MAX_FORMS:
        return
    forms: Counter[str] = Counter()
    for case in _owners(text, file.stem):
        forms[case] += 1
        if forms[case] > MAX_FORMS and case and (name or case).lower() == case.lower():
            message = f"`{case}` is past the limit of {MAX_FORMS:,} forms in one side of a match"
            raise file_codes.LIMIT_EXCEEDED.error(message, file)


def _owners(text: str, loose: str) -> Iterator[str]:
    """For each opening bracket, the name of the case that it belongs to."""
    # What precedes the named cases may only declare, and then it is no case.
    entered = owner = "" if _CASE_START.search(text) else loose
    depth = 0
    for token in _BRACKET.finditer(text):
        if token[0] == ")":
            depth -= 1
        elif token[0][0] == "(":
            if not depth:
                owner = (token["name"] or entered).strip('"')
                entered = entered if token["wraps"] else owner
            depth += 1
            yield owner


def _read(path: StrPath) -> str:
    if Path(path).suffix.lower() == SKETCH_SUFFIX:
        message = "CogSketch's .sk files are binary, and cannot be read here"
        raise codes.BINARY_FILE.error(
            message, path, fix="export its facts as a text knowledge file"
        )
    return read_text(path, MAX_BYTES)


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
