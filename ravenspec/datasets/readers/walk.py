"""From paths to the items under them, in a stable order and without reading any item."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from os import PathLike
from pathlib import Path

from ravenspec.datasets.readers.entries import Entry, stamp
from ravenspec.datasets.readers.folders import Folder, Found, key_rows
from ravenspec.datasets.readers.keys import Key
from ravenspec.datasets.readers.manifests import ManifestRow
from ravenspec.datasets.readers.pictures import PictureFiles
from ravenspec.datasets.readers.reading import LoadedItem, read
from ravenspec.datasets.readers.used_pictures import UsedPictures
from ravenspec.files.bundled import located
from ravenspec.files.source import MAX_DEPTH
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes import files as codes
from ravenspec.items.item import MatrixItem

Paths = StrPath | Iterable[StrPath]


def read_items(paths: Paths, *, key: StrPath | None = None) -> Iterator[MatrixItem | Finding]:
    """Every item in these files, folders and zip archives, and a finding for what cannot be read.

    `key` is a table of answers for pictures, used in place of any that lies beside them.
    An item whose key is at fault comes without an answer, after a finding that says why.
    """
    reported = set()
    for found in Walk(key).over(as_paths(paths)):
        for each in _read(found):
            if isinstance(each, MatrixItem):
                yield each
            elif each not in reported:
                reported.add(each)
                yield each


def sound_items(
    stream: Iterable[MatrixItem | Finding], warnings: list[Finding]
) -> Iterator[MatrixItem]:
    """Those before the first error. Once all are read, it raises with every error."""
    errors: list[Finding] = []
    for found in stream:
        if isinstance(found, Finding):
            (errors if found.severity == "error" else warnings).append(found)
        elif not errors:
            yield found
    if errors:
        raise RavenspecError(*errors)


def as_paths(paths: Paths) -> list[Path]:
    return list(map(located, [paths] if isinstance(paths, str | PathLike) else paths))


def _read(found: Found) -> Iterable[MatrixItem | Finding]:
    if isinstance(found, Finding):
        return [found]
    try:
        result = read(found)
    except RavenspecError as error:
        return error.findings
    if isinstance(result, LoadedItem):
        return [*result.findings, *result.remarks(), result.item]
    if result is None or not result.named:
        return []
    message = "this is not a matrix item, a picture, an .npz, a manifest or a zip archive"
    return [codes.UNKNOWN_FORMAT.finding(message, str(result.entry))]


class Walk:
    """Meets each file once, however many of the paths, or of their links, lead to it."""

    def __init__(self, key: StrPath | None = None) -> None:
        self.keys: list[Key] = []
        """The keys of the folders walked, and the given one."""
        self._given = None
        if key is not None:
            self._given = Key(expected=True)
            self._given.add(Entry(str(key)), key_rows(Entry(str(key))))
            self.keys.append(self._given)
        self._used = UsedPictures()
        self._folders: dict[Entry, Folder] = {}
        """Those scanned, by where they really are."""
        self._walked: set[Entry] = set()
        self._named: dict[Entry, set[str]] = {}
        self._parents: dict[Entry, Folder] = {}

    def over(self, paths: Iterable[Path]) -> Iterator[Found]:
        return (found for _, found in self.by_path(paths))

    def by_path(self, paths: Iterable[Path]) -> Iterator[tuple[Path, Found]]:
        """All is scanned first, as what a picture is may depend on a file met after it."""
        paths, with_stimuli = list(paths), set()
        for path in paths:
            self._used.has_stimuli = False
            if folder := _as_folder(path):
                self._scan(folder, None, 0)
            else:
                with suppress(RavenspecError):
                    self._parent(Entry(str(path))).scan(only=Entry(str(path)))
            with_stimuli |= {path} if self._used.has_stimuli else set()
        if self._given and paths:
            yield from ((paths[0], each) for each in self._given.warnings)
        for path in paths:
            self._used.has_stimuli = path in with_stimuli
            yield from ((path, found) for found in self._under(path))

    def _scan(self, entry: Entry, inherited: Key | None, depth: int) -> None:
        if (resolved := entry.resolved()) in self._folders or depth > MAX_DEPTH:
            return
        folder = self._folders[resolved] = Folder(entry, self._used, self._given, inherited)
        try:
            files, subfolders = folder.listing
        except RavenspecError:
            return
        folder.scan()
        key, archives = folder.key, [name for name in files if name.lower().endswith(".zip")]
        if subfolders or depth:
            del files
            folder.forget_listing()
        for name in archives if entry.member is None else ():
            self._scan(Entry((entry / name).path, ""), key, depth + 1)
        for name in subfolders:
            self._scan(entry / name, key, depth + 1)

    def _under(self, path: Path) -> Iterator[Found]:
        entry = Entry(str(path))
        if stamp(entry.path) is None:
            yield codes.UNREADABLE_FILE.finding("there is no such file or folder", path)
        elif folder := _as_folder(path):
            yield from self._folder(folder, 0)
        elif entry.parent.resolved() not in self._walked:
            named = self._named.setdefault(entry.parent.resolved(), set())
            yield from self._file(self._parent(entry), entry, named, named=True)
            named.add(entry.name)

    def _parent(self, file: Entry) -> Folder:
        if file.parent not in self._parents:
            self._parents[file.parent] = Folder(file.parent, self._used, self._given)
        return self._parents[file.parent]

    def _folder(self, entry: Entry, depth: int) -> Iterator[Found]:
        if (resolved := entry.resolved()) in self._walked:
            return
        self._walked.add(resolved)
        self._scan(entry, None, depth)
        try:
            if depth > MAX_DEPTH:
                message = f"folders nest deeper than the limit of {MAX_DEPTH}"
                raise codes.LIMIT_EXCEEDED.error(message, str(entry))
            folder = self._folders[resolved]
            files, subfolders = folder.listing
        except RavenspecError as error:
            yield from error.findings
            return
        yield from (*folder.own_key.faults, *folder.own_key.warnings)
        if folder.own_key.paths:
            self.keys.append(folder.own_key)
        met = self._named.get(resolved, set())
        for name in files:
            file = entry / name
            if file.suffix == ".zip" and file.member is None:
                yield from self._folder(Entry(file.path, ""), depth + 1)
            else:
                yield from self._file(folder, file, met, named=False)
        folder.forget_listing()
        for name in subfolders:
            yield from self._folder(entry / name, depth + 1)

    def _file(self, folder: Folder, entry: Entry, met: set[str], *, named: bool) -> Iterator[Found]:
        if entry.name in met:
            return
        try:
            for found in folder.sources(entry, named=named):
                if isinstance(found, Finding | ManifestRow):
                    yield found
                    continue
                # Any of an item's files stands for it.
                item = found.entry.name
                if isinstance(found, PictureFiles):
                    item = f"{found.context[0].name}/{found.name}"
                    yield from (*folder.own_key.faults, *folder.own_key.warnings) if named else ()
                if item not in met:
                    if named:
                        met.add(item)
                    yield found
        except RavenspecError as error:
            yield from error.findings


def _as_folder(path: Path) -> Entry | None:
    if os.path.isdir(path):  # noqa: PTH112 (Path.is_dir raises on a name too long)
        return Entry(str(path))
    return Entry(str(path), "") if path.suffix.lower() == ".zip" else None
