"""Names that tell apart the items of several sets, and the item that a written name means."""

import re
import unicodedata
from collections.abc import Sequence
from dataclasses import replace
from itertools import takewhile
from operator import eq
from pathlib import PurePath
from typing import Any, ClassVar, Protocol, TypeVar

from ravenspec.findings.codes import specs as codes


class _Named(Protocol):
    """An item, or a trial of one."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def name(self) -> str: ...

    @property
    def path(self) -> str | None: ...


N = TypeVar("N", bound=_Named)
Place = tuple[str, str | None]
"""An item's name and its path."""

_FILE_SUFFIX = re.compile(r"\.(npz|ya?ml|json|png|jpe?g|gif|bmp|tiff?|webp|avif|svg)$")


def told_apart(items: Sequence[N]) -> list[N]:
    """Items that share a name take before it as few of their folders as tell them apart."""
    names = _longer_names([(item.name, item.path) for item in items])
    return [replace(item, name=names[at]) if at in names else item for at, item in enumerate(items)]


def _longer_names(places: Sequence[Place]) -> dict[int, str]:
    namesakes: dict[str, list[int]] = {}
    for index, (name, _) in enumerate(places):
        namesakes.setdefault(name, []).append(index)
    names = {}
    for name, indices in namesakes.items():
        prefixes = _prefixes(name, [places[index][1] for index in indices]) if indices[1:] else []
        for index, prefix in zip(indices, prefixes, strict=False):
            names[index] = "/".join((*prefix, name))
    return names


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


def first_of(names: Sequence[str]) -> str:
    """For a message: the first three, and how many more there are."""
    more = f" and {len(names) - 3:,} more" if names[3:] else ""
    return ", ".join(f"`{name[-80:]}`" for name in names[:3]) + more


class Directory:
    """Finds items by names as other programs write them: in any case, or as a file's path."""

    def __init__(self, selected: Sequence[Place], left_out: Sequence[Place] = ()) -> None:
        self._places, self._selected = [*selected, *left_out], len(selected)
        self._exact = {name: index for index, (name, _) in enumerate(selected)}
        self._namesakes: dict[str, list[int]] = {}
        self._folders: set[str] = set()
        for index, (name, path) in enumerate(self._places):
            file, *folders = _steps(path or name)
            for alias in {_steps(name)[0], file}:
                self._namesakes.setdefault(alias, []).append(index)
            self._folders.update(folders[:1])

    def find(self, written: str) -> int | None:
        """An index into the selected items followed by the others. Raises where it is in doubt."""
        if written in self._exact:
            return self._exact[written]
        name, *folders = _steps(written)
        fits = {
            index: (self._shared(folders, index), index < self._selected)
            for index in self._namesakes.get(name, ())
        }
        if not fits:
            return None
        shared, is_selected = closest = max(fits.values())
        best, *rivals = (index for index, fit in fits.items() if fit == closest)
        # Folders on another machine say nothing, but one that holds other items here does.
        if folders and not shared and folders[0] in self._folders:
            return None
        if rivals and is_selected:
            one, other = self._places[best][0], self._places[rivals[0]][0]
            raise codes.AMBIGUOUS_ROWS.error(f"`{written}` could be `{one}` or `{other}`")
        return best

    def _shared(self, folders: list[str], index: int) -> int:
        """How many folders, from the innermost out, are those of the item."""
        name, path = self._places[index]
        own = (_steps(name)[1:], _steps(path or "")[1:])
        return max(sum(takewhile(bool, map(eq, folders, each))) for each in own)


def _steps(written: str) -> list[str]:
    """The name without a file's suffix, and then its folders from the innermost out."""
    # macOS writes an accent in a file's name as a character of its own.
    plain = _FILE_SUFFIX.sub("", unicodedata.normalize("NFC", written.casefold()))
    return re.split(r"[/\\]+", plain.rstrip("/\\"))[::-1]
