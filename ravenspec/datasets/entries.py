"""Files and folders, on disk or inside a zip archive."""

import os
import posixpath
import re
import zipfile
from collections import defaultdict
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from ravenspec.files.archives import decoding, open_zip
from ravenspec.files.disk import MEGABYTE, read_bytes
from ravenspec.findings.codes import files as codes

MAX_ARCHIVE_BYTES = 200_000 * MEGABYTE
MAX_ARCHIVE_RATIO = 250
SMALL_ARCHIVE_BYTES = 100 * MEGABYTE

_NOT_DATA = re.compile(r"\.|~\$|(__MACOSX|__pycache__|node_modules|site-packages)$")


@dataclass(frozen=True, slots=True)
class Entry:
    """A path on disk or, with `member`, a path within the archive there ("" is its top)."""

    path: str
    member: str | None = None

    def __str__(self) -> str:
        return f"{self.path}/{self.member}" if self.member else self.path

    @property
    def name(self) -> str:
        return posixpath.basename(self.member) if self.member else Path(self.path).name

    @property
    def stem(self) -> str:
        return split_name(self.name)[0]

    @property
    def suffix(self) -> str:
        return split_name(self.name)[1]

    @property
    def parent(self) -> "Entry":
        if self.member is None:
            return Entry(str(Path(self.path).parent))
        return Entry(self.path, posixpath.dirname(self.member))

    def __truediv__(self, relative: str) -> "Entry":
        relative = relative.replace("\\", "/")
        if self.member is None:
            return Entry(str(Path(self.path, relative)))
        return Entry(self.path, posixpath.normpath(posixpath.join(self.member, relative)))

    def resolved(self) -> "Entry":
        return Entry(os.path.realpath(self.path), self.member)

    def is_file(self) -> bool:
        if self.member is None:
            return os.path.isfile(self.path)  # noqa: PTH113 (never raises, whatever the name)
        return self.member in self._archive().members

    def stamp(self) -> str | None:
        """Changes whenever the content does; None where there is no such file."""
        try:
            status = Path(self.path).stat()
        except (OSError, ValueError):
            return None
        return f"{status.st_size} {status.st_mtime_ns} {status.st_ctime_ns} {status.st_ino}"

    def read(self, limit: int) -> bytes:
        if self.member is None:
            return read_bytes(self.path, limit)
        if self._info().file_size > limit:
            raise codes.LIMIT_EXCEEDED.error(
                f"it unpacks past the limit of {limit / MEGABYTE:g} MB", str(self)
            )
        return self.head(limit)

    def head(self, size: int) -> bytes:
        """The start of a file of any size."""
        if self.member is not None:
            with decoding("member", str(self)), self._archive().zip.open(self._info()) as member:
                return member.read(size)
        try:
            with Path(self.path).open("rb") as stream:
                return stream.read(size)
        except OSError as error:
            raise codes.UNREADABLE_FILE.error(
                f"cannot read it: {error.strerror}", self.path
            ) from error

    def listing(self) -> tuple[list[str], list[str]]:
        """The names of a folder's files and subfolders, with item2 before item10."""
        files, folders = self._scan() if self.member is None else self._archive().list(self.member)
        return _in_order(files), _in_order(folders)

    def _scan(self) -> tuple[list[str], list[str]]:
        files, folders = [], []
        try:
            with os.scandir(self.path) as found:
                for each in found:
                    if each.is_dir():
                        folders.append(each.name)
                    # A broken link is listed, to be reported; a pipe would never end.
                    elif each.is_file() or (each.is_symlink() and not Path(each).exists()):
                        files.append(each.name)
        except OSError as error:
            raise codes.UNREADABLE_FILE.error(
                f"cannot list it: {error.strerror}", self.path
            ) from error
        return files, folders

    def _archive(self) -> "_Archive":
        return _open_archive(self.path, Entry(self.path).stamp(), os.getpid())

    def _info(self) -> zipfile.ZipInfo:
        info = self._archive().members.get(self.member or "")
        if info is None:
            raise codes.UNREADABLE_FILE.error("the archive has no such file", str(self))
        return info


def split_name(name: str) -> tuple[str, str]:
    """The stem, and the suffix in lower case."""
    stem, suffix = posixpath.splitext(name)
    return stem, suffix.lower()


def _in_order(names: list[str]) -> list[str]:
    def padded(name: str) -> str:
        return re.sub(r"\d+", lambda digits: digits[0].zfill(12), name)

    return sorted(sorted(name for name in names if not _NOT_DATA.match(name)), key=padded)


class _Archive:
    def __init__(self, path: str) -> None:
        with decoding("zip archive", path):
            in_proportion = max(SMALL_ARCHIVE_BYTES, MAX_ARCHIVE_RATIO * Path(path).stat().st_size)
            self.zip = open_zip(path, path, min(MAX_ARCHIVE_BYTES, in_proportion))
        self.members = {
            posixpath.normpath("/" + info.filename.replace("\\", "/")).lstrip("/"): info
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

    def list(self, folder: str) -> tuple[list[str], list[str]]:
        return self._files.get(folder, []), [*self._folders.get(folder, ())]


# Keyed on the process too, since a forked one would share the position in the file.
@lru_cache(maxsize=1)
def _open_archive(path: str, stamp: str | None, process: int) -> _Archive:
    return _Archive(path)
