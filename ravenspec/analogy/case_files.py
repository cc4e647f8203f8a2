"""The cases that lie in files and folders."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Sequence
from dataclasses import replace
from os import PathLike
from pathlib import Path

from ravenspec.analogy.encoding.settings import SCENE_SUFFIXES, Encoding
from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.declarations import is_declaration
from ravenspec.analogy.logic.knowledge import SUFFIXES
from ravenspec.analogy.logic.reading import (
    load_case,
    load_cases,
    load_knowledge,
    load_vocabulary,
    refuse_vast_case,
    split_case_path,
)
from ravenspec.analogy.logic.terms import is_statement
from ravenspec.analogy.logic.vocabulary import Vocabulary
from ravenspec.analogy.stimuli import as_case
from ravenspec.files.documents import DOCUMENT_SUFFIXES, declared_kind, read_source
from ravenspec.files.folders import files_under
from ravenspec.files.gathering import each_loaded
from ravenspec.findings import Finding, StrPath
from ravenspec.findings.codes import logic as codes

# Files that keep cases company in a folder, and that nobody takes for one.
_PROSE_AND_CODE = (".md", ".rst", ".py", ".pyc", ".toml", "")
_COMPANIONS = ("experiment", "claims", "recording", "pool", "scene-filters", "relations")
_CELL = re.compile(r"(cell|option)-\d+", re.IGNORECASE)
_READABLE = (*SUFFIXES, *SCENE_SUFFIXES)


def read_case(path: StrPath, encoding: Encoding | None = None) -> Case:
    """One case to compare: `FILE`, `FILE#NAME`, a scene, a drawing or `ITEM#CELL`."""
    if names_pictures(path):
        from ravenspec.analogy.encoding.loading import load_scene

        return as_case(load_scene(path), encoding)
    refuse_vast_case(path)
    return load_case(path)


def names_pictures(path: StrPath) -> bool:
    """Whether it names a picture, an item or a cell of one, rather than a file of facts."""
    file, part = split_case_path(path)
    is_cell = file.suffix.lower() not in SUFFIXES and _CELL.fullmatch(part or "")
    return bool(is_cell) or file.suffix.lower() in (*SCENE_SUFFIXES, ".npz")


def read_cases(
    paths: StrPath | Iterable[StrPath],
    encoding: Encoding | None = None,
    vocabulary: Vocabulary | None = None,
) -> list[Case]:
    """Every case and picture in these files and folders, in order, each under a name of its own.

    `vocabulary` overrules what their files declare. All the files' faults are reported together.
    """
    return [case for _, case in _with_files(paths, encoding, vocabulary)]


def read_labelled(
    paths: StrPath | Iterable[StrPath],
    labels: Iterable[str],
    encoding: Encoding | None = None,
    vocabulary: Vocabulary | None = None,
) -> list[tuple[Case, str | None]]:
    """The same, each with the label that its folder is named for, if there is one."""
    exact = list(labels)
    spelt = {label.casefold(): label for label in exact}
    found = _with_files(paths, encoding, vocabulary)
    folders = ((case, file.absolute().parent.name) for file, case in found)
    return [(case, name if name in exact else spelt.get(name.casefold())) for case, name in folders]


def _with_files(
    paths: StrPath | Iterable[StrPath], encoding: Encoding | None, vocabulary: Vocabulary | None
) -> list[tuple[Path, Case]]:
    given = [paths] if isinstance(paths, str | PathLike) else paths
    found: dict[tuple[Path, str], tuple[Path, Case]] = {}
    for listed in each_loaded(lambda path: _located(Path(path), encoding), given):
        for file, case in listed:
            found.setdefault((file.resolve(), case.name), (file, case))
    uses = Counter(name for _, name in found)
    root = Path(
        os.path.commonpath([file.absolute().parent for file, _ in found.values()] or [Path()])
    )
    cases = []
    for file, case in found.values():
        if file.suffix.lower() == ".dgr" and not (case.vocabulary or vocabulary):
            case = replace(case, warnings=(*case.warnings, no_vocabulary(file)))
        if uses[case.name] > 1:
            place = file.absolute().relative_to(root).as_posix()
            is_picture = file.suffix.lower() in SCENE_SUFFIXES and case.name in file.name
            case = replace(case, name=place if is_picture else f"{place}#{case.name}")
        cases.append((file, case.under(vocabulary)))
    return cases


def read_vocabularies(paths: Iterable[StrPath]) -> tuple[Vocabulary, list[Finding]]:
    """A later file overrules an earlier. With it come the slips that were read past."""
    files = each_loaded(load_knowledge, paths)
    warnings = [warning for file in files for warning in file.warnings]
    return Vocabulary.union([file.vocabulary() for file in files]), warnings


def warnings_of(cases: Sequence[Case], *others: Finding, declared: bool = False) -> list[Finding]:
    """Each once. A description lacks no vocabulary if what it is compared with has one."""
    found = dict.fromkeys([*others, *(each for case in cases for each in case.warnings)])
    declared = declared or any(case.vocabulary for case in cases)
    return [each for each in found if not (declared and each.code == codes.NO_VOCABULARY.name)]


def no_vocabulary(file: Path) -> Finding:
    fix = "pass its .vcb file as the vocabulary"
    return codes.NO_VOCABULARY.finding("no predicate is declared", file, fix=fix)


def format_of(path: Path) -> str | None:
    """The kind of document that a YAML or JSON file says it is, such as `scene`."""
    is_document = path.suffix.lower() in DOCUMENT_SUFFIXES
    return (is_document and declared_kind(read_source(path))) or None


def _located(path: Path, encoding: Encoding | None) -> list[tuple[Path, Case]]:
    if path.is_dir():
        found = _in_folder(path, encoding)
    else:
        found = [(split_case_path(path)[0], case) for case in _in_file(path, encoding)]
    if not found:
        raise codes.UNKNOWN_CASE.error("it holds no case, scene or drawing", path)
    return found


def _in_file(path: Path, encoding: Encoding | None) -> Sequence[Case]:
    if names_pictures(path):
        from ravenspec.analogy.encoding.loading import scenes_at

        return [as_case(scene, encoding) for scene in scenes_at(path)]
    if split_case_path(path)[1] is not None:
        return [read_case(path, encoding)]
    refuse_vast_case(path)
    return [case for case in load_cases(path).values() if _states_something(case)]


def _states_something(case: Case) -> bool:
    return any(is_statement(fact) and not is_declaration(fact) for fact in case.facts)


def _in_folder(folder: Path, encoding: Encoding | None) -> list[tuple[Path, Case]]:
    """A file that only declares does so for all the folder's cases."""
    declared: list[Vocabulary] = []
    left_out: list[Finding] = []

    def read(file: Path) -> list[tuple[Path, Case]]:
        suffix, kind = file.suffix.lower(), format_of(file)
        if suffix in _PROSE_AND_CODE or kind in _COMPANIONS:
            return []
        is_readable = kind == "scene" if suffix in DOCUMENT_SUFFIXES else suffix in _READABLE
        cases = _in_file(file, encoding) if is_readable else ()
        if not cases and suffix in SUFFIXES and (vocabulary := load_vocabulary(file)):
            declared.append(vocabulary)
        elif not cases:
            left_out.append(codes.CASE_LEFT_OUT.finding("no case was read from it", file))
        return [(file, case) for case in cases]

    found = [each for listed in each_loaded(read, files_under(folder)) for each in listed]
    if not declared and not left_out:
        return found
    shared = Vocabulary.union(declared)
    return [
        (file, replace(c, vocabulary=shared | c.vocabulary, warnings=(*c.warnings, *left_out)))
        for file, c in found
    ]
