"""Names that tell apart the items of several sets."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import PurePath
from typing import TYPE_CHECKING, TypeVar

from ravenspec.findings.codes import specs as codes
from ravenspec.matrices.matrix import MatrixItem

if TYPE_CHECKING:
    from ravenspec.tasks.matrices.trials import Trial

N = TypeVar("N", MatrixItem, "Trial")


def told_apart(items: Sequence[N]) -> list[N]:
    """Items that share a name take before it as few of their folders as tell them apart."""
    namesakes: dict[str, list[int]] = {}
    for index, item in enumerate(items):
        namesakes.setdefault(item.name, []).append(index)
    renamed = list(items)
    for name, indices in namesakes.items():
        if indices[1:]:
            prefixes = _prefixes(name, [items[index].path for index in indices])
            for index, prefix in zip(indices, prefixes, strict=True):
                renamed[index] = replace(items[index], name="/".join((*prefix, name)))
    return renamed


def _prefixes(name: str, paths: Sequence[str | None]) -> list[tuple[str, ...]]:
    whole = [PurePath(path or "").parts for path in paths]
    # Two manifests in one folder differ only in their own names.
    for places in ([parts[:-1] for parts in whole], whole):
        for depth in range(1, max(map(len, places)) + 1):
            if len(set(ends := [place[-depth:] for place in places])) == len(ends):
                return ends
    twice = next(path for path in paths if paths.count(path) > 1)
    fix = "name each item once"
    raise codes.AMBIGUOUS_ROWS.error(f"the item `{name}` is met twice", twice, fix=fix)
