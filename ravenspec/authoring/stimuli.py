"""The items, scenes and stimulus sets under some paths, each with its own files."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from ravenspec.analogy.word_learning.cards import StimulusSet
from ravenspec.analogy.word_learning.document import StimulusSetDocument
from ravenspec.analogy.word_learning.loading import load_stimulus_set
from ravenspec.datasets.readers.entries import Entry, Stamps, stamps
from ravenspec.datasets.readers.folders import Found
from ravenspec.datasets.readers.reading import OtherFile, Reading
from ravenspec.datasets.readers.walk import Walk
from ravenspec.encoding.document import SceneDocument
from ravenspec.encoding.loading import scene_from_source
from ravenspec.encoding.scene import Scene
from ravenspec.files.documents import DOCUMENT_SUFFIXES, declared_format, parse_source, size_limit
from ravenspec.findings import Finding, RavenspecError
from ravenspec.findings.codes.authoring import NO_STIMULUS
from ravenspec.findings.codes.files import UNKNOWN_FORMAT
from ravenspec.matrices.matrix import MatrixItem


@dataclass(frozen=True, slots=True)
class Stimulus:
    name: str
    subject: MatrixItem | tuple[Scene, ...]
    """A scene is one card, and a stimulus set several."""
    path: Path
    root: Path
    """The given path under which it was found."""
    sources: Stamps


def read_stimuli(paths: Sequence[Path]) -> Iterator[Stimulus | Finding]:
    """Faults of keys are left out, as a drawing shows no answer."""
    walk, anything = Walk(), False
    for root in paths:
        for found in walk.over([root]):
            try:
                read = _read(found, root)
            except RavenspecError as error:
                yield from error.findings
                anything |= any(each.severity == "error" for each in error.findings)
            else:
                if read:
                    yield read
                    anything = True
    if not anything:
        yield NO_STIMULUS.finding("no item or scene is here", paths[0] if paths else None)


def _read(found: Found, root: Path) -> Stimulus | None:
    if isinstance(found, Finding):
        raise RavenspecError(found)
    result = found if isinstance(found, OtherFile) else found.read()
    if result is None:
        return None
    path = Path(str(found.entry))
    if isinstance(result, Reading):
        return Stimulus(result.item.name, result.item, path, root, result.stamps)
    match _cards(result.entry):
        case Scene() as scene:
            return Stimulus(scene.name, (scene,), path, root, stamps(result.entry))
        case StimulusSet() as cards if cards.scenes:
            return Stimulus(cards.word, cards.scenes, path, root, stamps(result.entry))
    if result.named:
        raise UNKNOWN_FORMAT.error("it holds neither a matrix item nor a scene", path)
    return None


def _cards(entry: Entry) -> Scene | StimulusSet | None:
    if entry.suffix not in DOCUMENT_SUFFIXES:
        return None
    source = parse_source(entry.read(size_limit(entry.name)), str(entry))
    kind = _kind(declared_format(source))
    if kind == _kind(StimulusSetDocument.format_name()):
        return load_stimulus_set(str(entry))
    has_objects = isinstance(source.data, dict) and "objects" in source.data
    is_scene = has_objects or kind == _kind(SceneDocument.format_name())
    return scene_from_source(source) if is_scene else None


def _kind(format_name: str | None) -> str:
    return (format_name or "").partition("/")[0]
