"""What a folder holds: the same files, in the same order, for every command."""

# Over a million files, pathlib takes several times as long as os.path.
# ruff: noqa: PTH110, PTH112

import os
import re
from collections.abc import Iterable, Iterator
from itertools import chain
from pathlib import Path

from ravenspec.findings import StrPath
from ravenspec.findings.codes import files as codes

_NOT_DATA = re.compile(r"\.|~\$|(__MACOSX|__pycache__|node_modules|(site|dist)-packages)$")
_MARKS_OF_AN_ENVIRONMENT = ("pyvenv.cfg", "conda-meta", "CACHEDIR.TAG")


def in_order(names: Iterable[str]) -> list[str]:
    """Without hidden files and tools' litter, and with item2 before item10."""
    shown = sorted(name for name in names if not _NOT_DATA.match(name))
    return sorted(shown, key=lambda name: re.sub(r"\d+", lambda n: n[0].zfill(20), name.casefold()))


def listing(folder: StrPath) -> tuple[list[str], list[str]]:
    """The names of its files, and of its subfolders but for those of installed code."""
    files, folders = [], []
    try:
        with os.scandir(folder) as found:
            for each in found:
                # A broken link is listed, to be reported; a pipe is not, as it would never end.
                if (each.is_symlink() and not os.path.exists(each)) or each.is_file():
                    files.append(each.name)
                elif each.is_dir() and not _holds_installed_code(Path(each)):
                    folders.append(each.name)
    except OSError as error:
        message = f"cannot read it: {error.strerror}".lower()
        raise codes.UNREADABLE_FILE.error(message, folder) from error
    return in_order(files), in_order(folders)


def files_in(folder: Path) -> list[Path]:
    return [folder / name for name in listing(folder)[0]]


def files_under(path: Path, seen: set[Path] | None = None) -> Iterator[Path]:
    """At any depth; or the path itself, if it is no folder. Links lead to no folder twice."""
    seen = set() if seen is None else seen
    if not os.path.isdir(path):
        yield path
    elif (resolved := path.resolve()) not in seen:
        seen.add(resolved)
        for name in in_order(chain(*listing(path))):
            yield from files_under(path / name, seen)


def _holds_installed_code(folder: Path) -> bool:
    """An environment, a cache, or the copy of a package that setuptools leaves in build/lib."""
    is_built = folder.parts[-2:] == ("build", "lib")
    built = ("../../pyproject.toml", "../../setup.py") if is_built else ()
    return any(os.path.lexists(folder / mark) for mark in (*_MARKS_OF_AN_ENVIRONMENT, *built))
