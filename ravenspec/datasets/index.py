"""The item that a row of any table means, and names that tell the items of several sets apart."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from itertools import takewhile
from operator import eq
from pathlib import PurePath
from typing import Any, ClassVar, Protocol, TypeVar

from ravenspec.files.tables import TABLE_SUFFIXES
from ravenspec.findings.codes.specs import AMBIGUOUS_ROWS

IMAGE_SUFFIXES = (".png", ".jpg", ".jpeg", ".gif", ".bmp", ".tif", ".tiff", ".webp", ".avif")
_SUFFIXES = "|".join(map(re.escape, (*IMAGE_SUFFIXES, ".svg", ".npz", ".yaml", ".yml", ".json")))
_ENDING = re.compile(rf"(_answers)?({_SUFFIXES})?$")


class _Named(Protocol):
    """An item, or a trial of one."""

    __dataclass_fields__: ClassVar[dict[str, Any]]

    @property
    def name(self) -> str: ...
    @property
    def path(self) -> str | None: ...


N = TypeVar("N", bound=_Named)
ItemPlace = tuple[str, str | None]
"""An item's name and its path."""


def plain_name(written: str) -> str:
    """The same for an item's name, and for the path of its file or of either of its sheets."""
    return _steps(written)[0]


def _steps(written: str) -> list[str]:
    """The plain name, and then its folders from the innermost out."""
    # macOS writes an accent in a file's name as a character of its own.
    plain = unicodedata.normalize("NFC", written.casefold()).rstrip("/\\")
    return re.split(r"[/\\]+", _ENDING.sub("", plain, count=1))[::-1]


class ItemIndex:
    """Finds items by names as other programs write them: in any case, or as a file's path."""

    def __init__(
        self,
        selected: Sequence[ItemPlace],
        left_out: Sequence[ItemPlace] = (),
        aliases: Iterable[Iterable[str]] = (),
    ) -> None:
        """`aliases` gives each of the selected items further names, such as its pictures'."""
        self._places, self._selected = [*selected, *left_out], len(selected)
        self._exact: dict[str, list[int]] = defaultdict(list)
        self._namesakes: dict[str, list[int]] = defaultdict(list)
        self._folders: set[str] = set()
        for index, (name, path) in enumerate(self._places):
            if index < self._selected:
                self._exact[name].append(index)
            file, *folders = _steps(path or name)
            for alias in {plain_name(name), file}:
                if alias != file or not file.endswith(TABLE_SUFFIXES):
                    self._namesakes[alias].append(index)
            self._folders.update(folders[:1], _steps(name)[1:2])
        self._aliases: dict[str, list[int]] = defaultdict(list)
        for index, others in enumerate(aliases):
            for alias in set(map(plain_name, others)):
                self._aliases[alias].append(index)

    def candidates(self, written: str) -> list[int]:
        """The items that fit best, as indices into the selected ones followed by the others."""
        if written in self._exact:
            return self._exact[written]
        name, *folders = _steps(written)
        fits = {
            index: (self.shared_folders(written, index), index < self._selected)
            for index in self._namesakes.get(name) or self._aliases.get(name, [])
        }
        closest = max(fits.values(), default=(0, False))
        # Folders on another machine say nothing, but one that holds other items here does.
        if folders and not closest[0] and folders[0] in self._folders:
            return []
        return [index for index, fit in fits.items() if fit == closest]

    def find(self, written: str, path: str | None = None, line: int | None = None) -> int | None:
        """The one candidate. Raises where it could be either of two selected items."""
        found = self.candidates(written)
        if found[1:] and found[0] < self._selected:
            one, other = (self._places[index][0] for index in found[:2])
            message = f"`{written}` could be `{one}` or `{other}`"
            raise AMBIGUOUS_ROWS.error(message, path, line, fix="write it with its folder")
        return found[0] if found else None

    def shared_folders(self, written: str, index: int | None) -> int:
        """How many folders, from the innermost out, are those of the item."""
        if index is None:
            return 0
        folders, own = _steps(written)[1:], (_steps(each or "")[1:] for each in self._places[index])
        return max(sum(takewhile(bool, map(eq, folders, each))) for each in own)


def told_apart(items: Sequence[N], spelling: Callable[[str], str] = str) -> list[N]:
    """Items that share a name take before it as few of their folders as tell them apart."""
    namesakes: dict[str, list[int]] = defaultdict(list)
    for index, item in enumerate(items):
        namesakes[spelling(item.name)].append(index)
    named = list(items)
    for name, indices in namesakes.items():
        prefixes = _prefixes(name, [items[index].path for index in indices]) if indices[1:] else []
        for index, prefix in zip(indices, prefixes, strict=False):
            named[index] = replace(items[index], name="/".join((*prefix, items[index].name)))
    return named


def _prefixes(name: str, paths: Sequence[str | None]) -> list[tuple[str, ...]]:
    whole = [PurePath(path or "").parts for path in paths]
    # Two manifests in one folder differ only in their own names.
    for places in ([parts[:-1] for parts in whole], whole):
        for depth in range(1, max(map(len, places)) + 1):
            if len(set(ends := [place[-depth:] for place in places])) == len(ends):
                return ends
    twice = next(path for path in paths if paths.count(path) > 1)
    raise AMBIGUOUS_ROWS.error(f"the item `{name}` is met twice", twice, fix="name each item once")
