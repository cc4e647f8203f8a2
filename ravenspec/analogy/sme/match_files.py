"""One comparison of cases that lie in files."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from operator import call
from typing import Any

from ravenspec.analogy.case_files import no_vocabulary, read_case, read_vocabularies
from ravenspec.analogy.encoding.settings import Encoding
from ravenspec.analogy.logic.reading import split_case_path
from ravenspec.analogy.parameters import MatchParameters
from ravenspec.analogy.sme.matching import DEFAULTS, Match, match
from ravenspec.files.gathering import each_loaded
from ravenspec.findings import StrPath


def match_files(
    base: StrPath,
    target: StrPath,
    vocabularies: Iterable[StrPath] = (),
    exact: bool = False,
    parameters: MatchParameters = DEFAULTS,
    encoding: Encoding | None = None,
) -> Match:
    """A case is `FILE`, `FILE#NAME` or a picture. All the files' faults are reported together."""
    readers: list[partial[Any]] = [partial(read_case, path, encoding) for path in (base, target)]
    readers.append(partial(read_vocabularies, vocabularies))
    ours, theirs, (vocabulary, warnings) = each_loaded(call, readers)
    result = match(ours, theirs, vocabulary, exact, parameters)
    warnings += result.warnings
    for file, _ in map(split_case_path, (base, target)):
        if file.suffix.lower() == ".dgr" and not result.vocabulary:
            warnings.append(no_vocabulary(file))
    return replace(result, warnings=tuple(dict.fromkeys(warnings)))
