"""Files and folders, on disk or inside a zip archive."""

# Over a million files, pathlib takes several times as long as os.path.
# ruff: noqa: PTH113, PTH116, PTH118, PTH119, PTH120, PTH123, PTH202

import os
import posixpath
import zipfile
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from functools import lru_cache

from ravenspec.files.archives import decoding, open_zip, saved_name
from ravenspec.files.disk import MEGABYTE, read_bytes
from ravenspec.files.folders import in_order, listing
from ravenspec.findings import RavenspecError
from ravenspec.findings.codes import files as codes

MAX_ARCHIVE_BYTES = 200_000 * MEGABYTE
MAX_ARCHIVE_RATIO = 250
SMALL_ARCHIVE_BYTES = 100 * MEGABYTE

Stamps = dict[str, str | None]


@dataclass(frozen=True, slots=True)
class Entry:
    """A path on disk or, with `member`, a path within the archive there ("" is its top)."""

    path: str
    member: str | None = None
    # What a relative path starts from: a worker has a working folder of its own.
    start: str = field(default_factory=os.getcwd)

    def __str__(self) -> str:
        return f"{self.path}/{self.member}" if self.member else self.path

    @property
    def on_disk(self) -> str:
        return os.path.join(self.start, self.path)

    @property
    def name(self) -> str:
        return posixpath.basename(self.member) if self.member else os.path.basename(self.path)

    @property
    def stem(self) -> str:
        return split_name(self.name)[0]

    @property
    def suffix(self) -> str:
        return split_name(self.name)[1]

    @property
    def parent(self) -> "Entry":
        if self.member is None:
            return Entry(os.path.dirname(self.path) or os.curdir, None, self.start)
        return Entry(self.path, posixpath.dirname(self.member), self.start)

    def __truediv__(self, relative: str) -> "Entry":
        if self.member is None:
            path = relative if self.path == os.curdir else os.path.join(self.path, relative)
            return Entry(path, None, self.start)
        member = posixpath.normpath(posixpath.join(self.member, relative))
        return Entry(self.path, member, self.start)

    def resolved(self) -> "Entry":
        return Entry(os.path.realpath(self.on_disk), self.member, self.start)

    def is_file(self) -> bool:
        if self.member is None:
            return os.path.isfile(self.on_disk)
        return self.member in self._archive().members

    def read(self, limit: int) -> bytes:
        with self._reporting():
            if self.member is None:
                return read_bytes(self.on_disk, limit)
            if self._info().file_size > limit:
                message = f"it unpacks past the limit of {limit / MEGABYTE:g} MB"
                raise codes.LIMIT_EXCEEDED.error(message)
            return self.head(limit)

    def head(self, size: int) -> bytes:
        """The start of a file of any size."""
        with self._reporting():
            if self.member is None:
                with open(self.on_disk, "rb") as stream:
                    return stream.read(size)
            with decoding("member", str(self)), self._archive().zip.open(self._info()) as member:
                return member.read(size)

    def listing(self) -> tuple[list[str], list[str]]:
        """The names of a folder's files and subfolders, with item2 before item10."""
        with self._reporting():
            if self.member is None:
                return listing(self.on_disk)
            files, folders = self._archive().listing(self.member)
        return in_order(files), in_order(folders)

    @contextmanager
    def _reporting(self) -> Iterator[None]:
        """Findings name the file as the user did."""
        try:
            yield
        except OSError as error:
            message = f"cannot read it: {error.strerror}".lower()
            raise codes.UNREADABLE_FILE.error(message, str(self)) from error
        except RavenspecError as error:
            findings = (replace(finding, path=str(self)) for finding in error.findings)
            raise RavenspecError(*findings) from error

    def _archive(self) -> "_Archive":
        return _open_archive(self.on_disk, stamp(self.on_disk), os.getpid())

    def _info(self) -> zipfile.ZipInfo:
        info = self._archive().members.get(self.member or "")
        if info is None:
            raise codes.UNREADABLE_FILE.error("the archive has no such file")
        return info


def stamp(path: str) -> str | None:
    """Changes whenever the file does, even if its date is put back; None where there is none."""
    try:
        status = os.stat(path)
    except (OSError, ValueError):
        return None
    return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"


def stamps(*entries: Entry | None) -> Stamps:
    return {entry.on_disk: stamp(entry.on_disk) for entry in entries if entry}


def split_name(name: str) -> tuple[str, str]:
    """The stem, and the suffix in lower case."""
    stem, suffix = posixpath.splitext(name)
    return stem, suffix.lower()


class _Archive:
    def __init__(self, path: str) -> None:
        with decoding("zip archive", path):
            in_proportion = max(SMALL_ARCHIVE_BYTES, MAX_ARCHIVE_RATIO * os.path.getsize(path))
            self.zip = open_zip(path, path, min(MAX_ARCHIVE_BYTES, in_proportion))
        self.members = {
            posixpath.normpath("/" + saved_name(info).replace("\\", "/")).lstrip("/"): info
            for info in self.zip.infolist()
            if not info.filename.endswith(("/", "\\"))
        }
        self._files: dict[str, list[str]] = defaultdict(list)
        self._folders: dict[str, set[str]] = defaultdict(set)
        for member in self.members:
            folder, name = posixpath.split(member)
            self._files[folder].append(name)
        for folder in self._files:
            while folder:
                folder, name = posixpath.split(folder)
                self._folders[folder].add(name)

    def listing(self, folder: str) -> tuple[list[str], list[str]]:
        return self._files.get(folder, []), [*self._folders.get(folder, ())]


# Keyed on the process too, since a forked one would share the position in the file.
@lru_cache(maxsize=1)
def _open_archive(path: str, stamp: str | None, process: int) -> _Archive:
    return _Archive(path)
