"""One comparison of cases that lie in files."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from ravenspec.analogy.parameters import MatchParameters
from ravenspec.analogy.sme.matching import DEFAULTS, Match, match
from ravenspec.analogy.visual.cases import load_case_or_scene
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes import logic as codes
from ravenspec.logic.reading import load_knowledge, split_case_path
from ravenspec.logic.vocabulary import Vocabulary

T = TypeVar("T")


def match_files(
    base: StrPath,
    target: StrPath,
    vocabularies: Iterable[StrPath] = (),
    exact: bool = False,
    parameters: MatchParameters = DEFAULTS,
) -> Match:
    """A case is `FILE`, `FILE#NAME` or a scene. All the files' faults are reported together."""
    errors: list[Finding] = []

    def loaded(load: Callable[[StrPath], T], paths: Iterable[StrPath]) -> list[T]:
        results = []
        for path in paths:
            try:
                results.append(load(path))
            except RavenspecError as error:
                errors.extend(error.findings)
        return results

    cases, sources = (
        loaded(load_case_or_scene, (base, target)),
        loaded(load_knowledge, vocabularies),
    )
    if errors:
        raise RavenspecError(*dict.fromkeys(errors))
    vocabulary = Vocabulary.union([source.vocabulary() for source in sources])
    result = match(cases[0], cases[1], vocabulary, exact, parameters)
    warnings = [*(warning for source in sources for warning in source.warnings), *result.warnings]
    for file, _ in map(split_case_path, (base, target)):
        if file.suffix.lower() == ".dgr" and not result.vocabulary:
            message, fix = "no predicate is declared", "pass its .vcb file as the vocabulary"
            warnings.append(codes.NO_VOCABULARY.finding(message, file, fix=fix))
    return replace(result, warnings=tuple(dict.fromkeys(warnings)))
