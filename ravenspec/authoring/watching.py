"""Drawing and validating again whenever a stimulus is saved."""

import threading
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ravenspec.authoring.rendering import Drawn, Renderer
from ravenspec.datasets.index import IMAGE_SUFFIXES
from ravenspec.datasets.readers.walk import Paths, as_paths
from ravenspec.files.documents import DOCUMENT_SUFFIXES
from ravenspec.files.tables import TABLE_SUFFIXES
from ravenspec.findings import Finding, RavenspecError
from ravenspec.findings.codes.files import UNREADABLE_FILE
from ravenspec.validation import validate

_READ = {*DOCUMENT_SUFFIXES, *IMAGE_SUFFIXES, *TABLE_SUFFIXES, ".npz", ".svg", ".xml", ".zip"}
_IDLE_MILLISECONDS = 200


@dataclass(frozen=True, slots=True)
class Round:
    """What one save led to. A stimulus that cannot be read keeps its last drawing."""

    drawn: tuple[Drawn, ...]
    findings: tuple[Finding, ...]


def watch(
    paths: Paths, renderer: Renderer | None = None, *, stop: threading.Event | None = None
) -> Iterator[Round]:
    """A round at once, and another after each save, until `stop` is set."""
    given, renderer = as_paths(paths), renderer or Renderer()
    for path in given:
        if not path.exists():
            raise UNREADABLE_FILE.error("there is no such file or folder", path)
    # Folders, since many editors save by putting a new file in the old one's place.
    trees = {path.resolve() for path in given if path.is_dir()}
    folders = trees | {path.resolve().parent for path in given if not path.is_dir()}
    written: set[Path] = set()
    while not (stop and stop.is_set()):
        for _ in _saves(folders, bool(trees), written, stop):
            done = _round(given, renderer)
            written.update(file.resolve() for each in done.drawn for file in each.files)
            used = {source.resolve().parent for each in done.drawn for source in each.sources}
            if further := {each for each in used - folders if trees.isdisjoint(each.parents)}:
                folders |= further
                break
            yield done


def _saves(
    folders: set[Path], recursive: bool, written: set[Path], stop: threading.Event | None
) -> Iterator[None]:
    """Once as soon as the watch is set, so that no save is missed, and then for each save."""
    import watchfiles

    def matters(path: Path) -> bool:
        is_read = path.suffix.lower() in _READ and not path.name.startswith(".")
        is_new_folder = recursive and path.is_dir() and not any(path in f.parents for f in written)
        return (is_read or is_new_folder) and path not in written

    batches = watchfiles.watch(
        *(folder for folder in folders if folder.is_dir()),
        recursive=recursive,
        stop_event=stop,
        rust_timeout=_IDLE_MILLISECONDS,
        yield_on_timeout=True,
        ignore_permission_denied=True,
    )
    for index, changes in enumerate(batches):
        if index == 0 or any(matters(Path(path)) for _, path in changes):
            yield


def _round(paths: Sequence[Path], renderer: Renderer) -> Round:
    results: list[Drawn | Finding] = []
    try:
        results += renderer.over(paths)
        results += validate(paths, jobs=1, resume=False).findings
    except RavenspecError as error:
        results += error.findings
    return Round(
        tuple(each for each in results if isinstance(each, Drawn)),
        tuple(dict.fromkeys(each for each in results if isinstance(each, Finding))),
    )
