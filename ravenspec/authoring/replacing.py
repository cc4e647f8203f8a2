"""Putting a new set of generated items in the place of an old one, whole or not at all."""

import re
import shutil
import tempfile
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from ravenspec.datasets.readers.sandia import ANSWERS
from ravenspec.files.disk import MEGABYTE, read_bytes
from ravenspec.files.folders import listing
from ravenspec.findings.codes.files import UNWRITABLE_FILE

KEY = "key.csv"

_MAX_BYTES = 1000 * MEGABYTE
_OUR_KEY = re.compile(
    r"name,answer,structure(,predicted_difficulty)?\n(item\d{5,},\d,\w+(,[\d.]+)?\n)++"
)
_DOCUMENT = re.compile(r"item\d{5,}\.yaml")
_RAVEN = re.compile(r"RAVEN_\d+_(train|val|test)\.xml")


def generated_in(folder: Path) -> list[str]:
    """The files that `generate` wrote to this folder, known by their names and their content."""
    if not folder.is_dir():
        return []
    files, subfolders = listing(folder)
    found = [name for name in files if _is_document(folder / name)]
    if KEY in files and _OUR_KEY.fullmatch(key := _text(folder / KEY)):
        stems = (row.partition(",")[0] for row in key.splitlines()[1:])
        found += [KEY, *(f"{stem}{part}.png" for stem in stems for part in ("", ANSWERS))]
    for inner in subfolders:
        for name in listing(folder / inner)[0]:
            # A set that was generated into the subfolder itself does not have it as its split.
            if _is_document(folder / inner / name, split=inner):
                found.append(f"{inner}/{name}")
            elif _is_raven(folder / inner / name):
                found += [f"{inner}/{name}", f"{inner}/{name.removesuffix('xml')}npz"]
    return [name for name in found if (folder / name).is_file()]


def _is_document(path: Path, split: str | None = None) -> bool:
    text = _text(path) if _DOCUMENT.fullmatch(path.name) else ""
    in_split = split is None or re.search(rf"\bsplit: '?{re.escape(split)}'?[,}}\n]", text)
    return bool(in_split and re.search(r"^source: ravenspec generator, seed -?\d+$", text, re.M))


def _is_raven(path: Path) -> bool:
    """The published generators give each entity a mask, and ours gives none."""
    text = _text(path) if _RAVEN.fullmatch(path.name) else ""
    return text.startswith("<Data><Panels>") and "<Entity " in text and " mask=" not in text


def _text(path: Path) -> str:
    return read_bytes(path, _MAX_BYTES).decode("latin-1").replace("\r\n", "\n")


@contextmanager
def staged(folder: Path, old: Iterable[str]) -> Iterator[Path]:
    """A hidden folder to write in. If all goes well, its files then take the place of `old`."""
    is_new = not folder.exists()
    try:
        folder.mkdir(parents=True, exist_ok=True)
        stage = Path(tempfile.mkdtemp(prefix=".generating-", dir=folder)).absolute()
    except OSError as error:
        raise UNWRITABLE_FILE.error(f"cannot write there: {error.strerror}", folder) from error
    moved: list[tuple[Path, Path]] = []
    try:
        yield stage / "new"
        written = filter(Path.is_file, (stage / "new").rglob("*"))
        new = [path.relative_to(stage / "new") for path in written]
        # All that is old goes before anything new comes, so that two sets are never mixed.
        for source, target in (
            *((folder / name, stage / "old" / name) for name in old),
            *((stage / "new" / name, folder / name) for name in new),
        ):
            target.parent.mkdir(parents=True, exist_ok=True)
            moved.append((source, source.rename(target)))
    except BaseException:
        # If this fails too, the hidden folder stays, with what is left of the old set.
        for source, target in reversed(moved):
            target.rename(source)
        shutil.rmtree(stage, ignore_errors=True)
        _remove_if_empty([folder] if is_new else [])
        raise
    shutil.rmtree(stage, ignore_errors=True)
    _remove_if_empty({source.parent for source, _ in moved})


def _remove_if_empty(folders: Iterable[Path]) -> None:
    for folder in folders:
        with suppress(OSError):
            folder.rmdir()
