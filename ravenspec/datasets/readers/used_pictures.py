"""Which pictures a manifest or a document uses, and so are no items of their own."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any

from ravenspec.datasets.index import IMAGE_SUFFIXES
from ravenspec.datasets.readers.entries import Entry
from ravenspec.findings import RavenspecError
from ravenspec.items.item import ITEM_KINDS


class UsedPictures:
    def __init__(self) -> None:
        self.has_stimuli = False
        """Whether the path being walked holds anything that `render` could have drawn."""
        self._files: set[tuple[Entry, str]] = set()
        self._folders: dict[Entry, Entry] = {}
        self._unread: list[tuple[Entry, Entry | None]] = []

    def add(self, files: Iterable[Entry]) -> None:
        self._files.update(map(self._place, files))

    def add_documents(self, folder: Entry, only: Entry | None) -> None:
        """They are read only if a picture is ever met."""
        self._unread.append((folder, only))

    def __contains__(self, picture: Entry) -> bool:
        while self._unread:
            folder, only = self._unread.pop()
            with suppress(RavenspecError):
                for name in [only.name] if only else folder.listing()[0]:
                    self.add(folder / each for each in _pictures_named(folder / name))
        return self._place(picture) in self._files

    def _place(self, file: Entry) -> tuple[Entry, str]:
        if file.parent not in self._folders:
            with suppress(ValueError):  # A name may hold a character that no path can.
                self._folders[file.parent] = file.parent.resolved()
        return self._folders.get(file.parent, file.parent), os.path.normcase(file.name)


def _pictures_named(document: Entry) -> Iterator[str]:
    from ravenspec.files.documents import DOCUMENT_SUFFIXES, parse_source, size_limit

    if document.suffix not in DOCUMENT_SUFFIXES:
        return
    # A document that cannot be read is reported when its turn comes.
    with suppress(RavenspecError):
        data = document.read(size_limit(document.name))
        text = data.replace(b"\0", b"").lower()
        # Elsewhere than in an item, a drawing is a scene in its own right.
        is_item = any(f"{kind}/".encode() in text for kind in ITEM_KINDS)
        suffixes = (*IMAGE_SUFFIXES, ".svg") if is_item else IMAGE_SUFFIXES
        if any(suffix.encode() in text for suffix in suffixes):
            names = _strings(parse_source(data, str(document)).data)
            yield from (n.replace("\\", "/") for n in names if n.lower().endswith(suffixes))


def _strings(data: Any) -> Iterator[str]:
    if isinstance(data, str):
        yield data
    elif isinstance(data, dict | list):
        for part in data.values() if isinstance(data, dict) else data:
            yield from _strings(part)
