"""One comparison of cases that lie in files."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from typing import TypeVar

from ravenspec.analogy.parameters import MatchParameters
from ravenspec.analogy.sme import DEFAULTS, Match, match
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.logic.reading import load_case, load_knowledge
from ravenspec.logic.vocabulary import Vocabulary

T = TypeVar("T")


def match_files(
    base: StrPath,
    target: StrPath,
    vocabularies: Iterable[StrPath] = (),
    exact: bool = False,
    parameters: MatchParameters = DEFAULTS,
) -> Match:
    """A case is `FILE` or `FILE#NAME`. The faults of all the files are reported together."""
    errors: list[Finding] = []

    def loaded(load: Callable[[StrPath], T], paths: Iterable[StrPath]) -> list[T]:
        results = []
        for path in paths:
            try:
                results.append(load(path))
            except RavenspecError as error:
                errors.extend(error.findings)
        return results

    cases, sources = loaded(load_case, (base, target)), loaded(load_knowledge, vocabularies)
    if errors:
        raise RavenspecError(*dict.fromkeys(errors))
    vocabulary = Vocabulary.union([source.vocabulary() for source in sources])
    result = match(cases[0], cases[1], vocabulary, exact, parameters)
    warnings = (*(warning for source in sources for warning in source.warnings), *result.warnings)
    return replace(result, warnings=tuple(dict.fromkeys(warnings)))
