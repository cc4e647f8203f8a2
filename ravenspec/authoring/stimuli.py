"""The items, scenes and stimulus sets under some paths, each with its own files."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ravenspec.analogy.encoding.loading import scene_from_bytes, scene_from_source
from ravenspec.analogy.encoding.scene import Scene
from ravenspec.analogy.word_learning.cards import StimulusSet
from ravenspec.analogy.word_learning.loading import load_stimulus_set
from ravenspec.datasets.readers.entries import Entry, Stamps, stamps
from ravenspec.datasets.readers.folders import Found
from ravenspec.datasets.readers.pictures import PictureFiles, is_drawing
from ravenspec.datasets.readers.reading import ItemSource, LoadedItem, OtherFile, read
from ravenspec.datasets.readers.walk import Walk
from ravenspec.files.documents import (
    DOCUMENT_SUFFIXES,
    declared_kind,
    parse_source,
    size_limit,
)
from ravenspec.findings import Finding, RavenspecError
from ravenspec.findings.codes.authoring import NO_STIMULUS
from ravenspec.findings.codes.datasets import WRONG_SHAPE
from ravenspec.findings.codes.files import UNKNOWN_FORMAT
from ravenspec.items.item import MatrixItem
from ravenspec.pictures.images import MAX_IMAGE_BYTES, Pixels

_MOST_IN_A_SILHOUETTE = 4


@dataclass(frozen=True, slots=True)
class Stimulus:
    name: str
    subject: MatrixItem | tuple[Scene, ...]
    """A scene is one card, and a stimulus set several."""
    path: Path
    root: Path
    """The given path under which it was found."""
    sources: Stamps
    warnings: tuple[Finding, ...] = ()
    cuts: tuple[Pixels, ...] = ()
    """Each picture that was cut, with its cells marked."""


def read_stimuli(paths: Sequence[Path]) -> Iterator[Stimulus | Finding]:
    """Faults of keys are left out, as a drawing shows no answer."""
    anything = False
    for root, found in Walk().by_path(paths):
        try:
            stimulus = _read(found, root)
        except RavenspecError as error:
            yield from error.findings
            anything |= any(each.severity == "error" for each in error.findings)
        else:
            if stimulus:
                yield stimulus
                yield from stimulus.warnings
                anything = True
    if not anything:
        yield NO_STIMULUS.finding("no item or scene is here", paths[0] if paths else None)


def _read(found: Found, root: Path) -> Stimulus | None:
    if isinstance(found, Finding):
        raise RavenspecError(found)
    path = Path(str(found.entry))
    try:
        result = read(found)
    except RavenspecError as error:
        if silhouette := _silhouette(found, error.findings[0]):
            return _card(silhouette, root, found.entry)
        raise
    if result is None:
        return None
    if isinstance(result, LoadedItem):
        cuts = tuple(cut.image() for cut in result.cuts)
        item, unseen = result.item, (*result.warnings, *result.unseen())
        return Stimulus(item.name, item, path, root, result.stamps, unseen, cuts)
    match _cards(result):
        case Scene() as scene:
            return _card(scene, root, result.entry)
        case StimulusSet() as cards if cards.scenes:
            return Stimulus(cards.word, cards.scenes, path, root, stamps(result.entry))
    if result.named:
        raise UNKNOWN_FORMAT.error("it holds neither an item nor a scene", path)
    return None


def _card(scene: Scene, root: Path, entry: Entry) -> Stimulus:
    return Stimulus(scene.name, (scene,), Path(str(entry)), root, stamps(entry), scene.warnings)


def _silhouette(source: ItemSource | OtherFile, refusal: Finding) -> Scene | None:
    """A named PNG of a few shapes. One of many is rather a puzzle that could not be cut."""
    entry = source.entry
    is_lone = isinstance(source, PictureFiles) and not source.options and not source.keyed.rows
    if is_lone and entry.suffix == ".png" and refusal.code == WRONG_SHAPE.name:
        with suppress(RavenspecError):
            scene = scene_from_bytes(entry.read(MAX_IMAGE_BYTES), str(entry))
            return scene if len(scene.entities) <= _MOST_IN_A_SILHOUETTE else None
    return None


def _cards(file: OtherFile) -> Scene | StimulusSet | None:
    entry = file.entry
    if is_drawing(file):
        return scene_from_bytes(entry.read(MAX_IMAGE_BYTES), str(entry))
    if entry.suffix not in DOCUMENT_SUFFIXES:
        return None
    source = parse_source(entry.read(size_limit(entry.name)), str(entry))
    if (kind := declared_kind(source)) == "stimulus-set":
        return load_stimulus_set(str(entry))
    has_objects = isinstance(source.data, dict) and "objects" in source.data
    return scene_from_source(source) if has_objects or kind == "scene" else None
