"""Reading many files at once."""

from collections.abc import Callable, Iterable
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
