"""Reading many files at once."""

import re
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import TypeVar

from ravenspec.findings import Finding, RavenspecError

T = TypeVar("T")
U = TypeVar("U")


def each_loaded(load: Callable[[T], U], sources: Iterable[T]) -> list[U]:
    """Carries on past one that cannot be loaded, so that every fault is reported."""
    results, errors = [], list[Finding]()
    for source in sources:
        try:
            results.append(load(source))
        except RavenspecError as error:
            errors += error.findings
    if errors:
        raise RavenspecError(*dict.fromkeys(errors))
    return results


def natural_order(path: Path) -> tuple[list[str], Path]:
    """A key by which `card2` comes before `card10`."""
    return [re.sub("[0-9]+", lambda n: n[0].zfill(20), p.casefold()) for p in path.parts], path
