"""From paths to the items under them, in a stable order and without reading any item."""

from collections.abc import Iterable, Iterator
from os import PathLike
from pathlib import Path

from ravenspec.datasets.readers.entries import Entry, stamp
from ravenspec.datasets.readers.folders import Folder, Found, key_rows
from ravenspec.datasets.readers.keys import Key
from ravenspec.datasets.readers.manifests import ManifestRow
from ravenspec.datasets.readers.reading import OtherFile, Reading
from ravenspec.datasets.readers.sandia import Sheets
from ravenspec.files.source import MAX_DEPTH
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes import files as codes
from ravenspec.matrices.matrix import MatrixItem

Paths = StrPath | Iterable[StrPath]


def read_items(paths: Paths, *, key: StrPath | None = None) -> Iterator[MatrixItem | Finding]:
    """Every item in these files, folders and zip archives, and a finding for what cannot be read.

    `key` is a table of answers for Sandia sheets, used in place of any that lies beside them.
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


def as_paths(paths: Paths) -> list[Path]:
    return [Path(paths)] if isinstance(paths, str | PathLike) else [Path(each) for each in paths]


def _read(found: Found) -> Iterable[MatrixItem | Finding]:
    if isinstance(found, Finding):
        return [found]
    try:
        result = found if isinstance(found, OtherFile) else found.read()
    except RavenspecError as error:
        return error.findings
    if isinstance(result, Reading):
        return [*result.findings, result.item]
    if result is None or not result.named:
        return []
    message = "this is not a matrix item, a Sandia sheet, an .npz, a manifest or a zip archive"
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
        self._walked: set[Entry] = set()
        self._named: dict[Entry, set[str]] = {}
        self._parents: dict[Entry, Folder] = {}

    def over(self, paths: Iterable[Path]) -> Iterator[Found]:
        for path in paths:
            yield from self._under(path)

    def _under(self, path: Path) -> Iterator[Found]:
        entry = Entry(str(path))
        if stamp(entry.path) is None:
            yield codes.UNREADABLE_FILE.finding("there is no such file or folder", path)
        elif path.is_dir():
            yield from self._folder(entry, None, 0)
        elif entry.suffix == ".zip":
            yield from self._folder(Entry(entry.path, ""), None, 0)
        elif entry.parent.resolved() not in self._walked:
            yield from self._named_file(entry)

    def _named_file(self, entry: Entry) -> Iterator[Found]:
        folder = self._parents.setdefault(entry.parent, Folder(entry.parent, self._given))
        named = self._named.setdefault(entry.parent.resolved(), set())
        yield from self._file(folder, entry, named, named=True)
        named.add(entry.name)

    def _folder(self, entry: Entry, inherited: Key | None, depth: int) -> Iterator[Found]:
        if (resolved := entry.resolved()) in self._walked:
            return
        self._walked.add(resolved)
        folder = Folder(entry, self._given, inherited)
        try:
            if depth > MAX_DEPTH:
                message = f"folders nest deeper than the limit of {MAX_DEPTH}"
                raise codes.LIMIT_EXCEEDED.error(message, str(entry))
            files, subfolders = folder.listing
        except RavenspecError as error:
            yield from error.findings
            return
        yield from folder.own_key.faults
        if folder.own_key.paths:
            self.keys.append(folder.own_key)
        met = self._named.get(resolved, set())
        for name in files:
            file = entry / name
            if file.suffix == ".zip" and file.member is None:
                yield from self._folder(Entry(file.path, ""), folder.key, depth + 1)
            else:
                yield from self._file(folder, file, met, named=False)
        for name in subfolders:
            yield from self._folder(entry / name, folder.key, depth + 1)

    def _file(self, folder: Folder, entry: Entry, met: set[str], *, named: bool) -> Iterator[Found]:
        if entry.name in met:
            return
        try:
            for found in folder.sources(entry, named=named):
                if named and isinstance(found, Sheets):
                    yield from folder.own_key.faults
                # Either file of a pair stands for the same item.
                if isinstance(found, Finding | ManifestRow):
                    yield found
                elif found.entry.name not in met:
                    if named:
                        met.add(found.entry.name)
                    yield found
        except RavenspecError as error:
            yield from error.findings
