"""From a file, or from declared objects, to a scene."""

import os
from collections.abc import Collection, Iterable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from pathlib import Path

from ravenspec.analogy.encoding.cells import load_cells, scene_of
from ravenspec.analogy.encoding.document import SceneDocument, SceneEntry, Sketchbook, current
from ravenspec.analogy.encoding.drawings import scene_from_page
from ravenspec.analogy.encoding.entities import Entity
from ravenspec.analogy.encoding.scene import Scene, entities_from, overhang
from ravenspec.analogy.encoding.settings import SCENE_SUFFIXES
from ravenspec.analogy.logic.knowledge import SUFFIXES as CASE_SUFFIXES
from ravenspec.analogy.logic.reading import split_case_path
from ravenspec.datasets.index import IMAGE_SUFFIXES
from ravenspec.files import folders
from ravenspec.files.disk import read_bytes
from ravenspec.files.documents import as_document, declared_kind, parse_source, size_limit
from ravenspec.files.gathering import each_loaded
from ravenspec.files.source import Source, Step
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import scenes as codes
from ravenspec.items.item import ITEM_KINDS
from ravenspec.pictures.declaring import FILLS, figure_of, keys_of
from ravenspec.pictures.figures import Picture
from ravenspec.pictures.images import MAX_IMAGE_BYTES, Pixels
from ravenspec.pictures.svg import read_svg
from ravenspec.pictures.svg_tree import MAX_SVG_BYTES

_At = tuple[Step, ...]

_LIMITS = {".svg": MAX_SVG_BYTES, ".png": MAX_IMAGE_BYTES}
_REFUSED = (*(each for each in IMAGE_SUFFIXES if each != ".png"), ".svgz", ".pdf")
_OF_SPECS = (".spec", ".claims", ".recording")
_KEPT_BYTES = 200_000


class _AnItemError(RavenspecError):
    """The file is an item, where one picture was expected."""


def load_scene(path: StrPath) -> Scene:
    """A scene document, an SVG drawing, a PNG silhouette, or a cell of an item, as `ITEM#CELL`."""
    scene, *others = scenes_at(path)
    if others:
        raise RavenspecError(_name_a_cell(path))
    return scene


def scenes_at(path: StrPath) -> list[Scene]:
    """The same, or all the cells of an item."""
    file, cell = split_case_path(path)
    if cell is None and file.suffix.lower() != ".npz":
        with suppress(_AnItemError):
            return [scene_from_bytes(_content(path), path)]
    return load_cells(file, cell)


def scene_from_bytes(data: bytes, path: StrPath) -> Scene:
    read = _scene if len(data) <= _KEPT_BYTES else _scene.__wrapped__
    return read(data, os.fspath(path))


@lru_cache(maxsize=256)  # Every point of a sweep reads the same files.
def _scene(data: bytes, path: str) -> Scene:
    suffix = Path(path).suffix.lower()
    if suffix == ".svg":
        return scene_from_page(read_svg(data, path), path)
    if suffix == ".png":
        from ravenspec.perception.tracing.silhouettes import read_silhouette

        return scene_from_page(read_silhouette(data, path), path)
    source = parse_source(data, path)
    if declared_kind(source) in ITEM_KINDS:
        raise _AnItemError(_name_a_cell(path))
    return scene_from_source(source)


def _name_a_cell(path: StrPath) -> Finding:
    fix = f"name one, as in `{Path(path).name}#cell-1` or `#option-1`"
    return file_codes.UNKNOWN_FORMAT.finding("this is an item, with several cells", path, fix=fix)


def audit_scene(path: StrPath) -> list[Finding]:
    return list(load_scene(path).warnings)


def load_scenes(pictures: Iterable[Scene | Picture | Pixels | StrPath]) -> list[Scene]:
    """A folder stands for its pictures, and an item for its cells. Every fault is reported."""

    def load(given: Scene | Picture | Pixels | StrPath) -> list[Scene]:
        if not isinstance(given, str | os.PathLike):
            return [given if isinstance(given, Scene) else scene_of(given)]
        is_folder = os.path.isdir(given)  # noqa: PTH112 (Path.is_dir raises on a name too long)
        paths = pictures_in(Path(given)) if is_folder else [given]
        return [scene for scenes in each_loaded(scenes_at, paths) for scene in scenes]

    return [scene for scenes in each_loaded(load, pictures) for scene in scenes]


def pictures_in(folder: Path) -> list[Path]:
    """By name, with `2` before `10`. An image of another format is kept, to be refused aloud."""
    paths = stimuli_in(folder, (*SCENE_SUFFIXES, *_REFUSED))
    if not paths:
        raise codes.EMPTY_DRAWING.error("the folder holds no scene, SVG or PNG", folder)
    return paths


def stimuli_in(folder: Path, suffixes: Collection[str]) -> list[Path]:
    """Those of these kinds, but for specs and their expected results."""
    paths = (path for path in folders.files_in(folder) if path.suffix.lower() in suffixes)
    return [path for path in paths if not path.stem.lower().endswith(_OF_SPECS)]


def scene_named_in(written: str, book: Sketchbook, source: Source, at: _At) -> Scene:
    """The picture whose path stands at `at` in `source`, the document that `book` was read from."""
    path = Path(source.path or "").parent / written.strip().replace("\\", "/")
    try:
        cell = None if split_case_path(path)[1] is None else load_scene(path)
        data = b"" if cell else _content(path)
    except RavenspecError as error:
        raise RavenspecError(source.moved(error.findings[0], at, f"{path.name}: ")) from error
    scene = cell or scene_from_bytes(data, path)
    return replace(scene, filters=scene.filters.over(book.filters))


def _content(path: StrPath) -> bytes:
    suffix = Path(path).suffix.lower()
    if suffix in _REFUSED:
        message = "a picture is a scene, an SVG or a PNG"
        raise file_codes.UNKNOWN_FORMAT.error(message, path, fix="save it as SVG or PNG")
    if suffix in CASE_SUFFIXES:
        raise file_codes.UNKNOWN_FORMAT.error("it is a file of facts, and not a picture", path)
    return read_bytes(path, _LIMITS.get(suffix) or size_limit(path))


def scene_from_source(source: Source) -> Scene:
    document = as_document(source, SceneDocument)
    name = Path(source.path or "scene").stem.removesuffix(".scene")
    return build_scene(name, document.objects, document, source, ("objects",))


def build_scene(
    name: str, objects: Sequence[SceneEntry], book: Sketchbook, source: Source, at: _At
) -> Scene:
    """`objects` stand at `at` in `source`, the document that `book` was read from."""
    entries = current(objects, book, source, at)
    names = [entry.name for entry in entries]

    def entity(index: int) -> Entity:
        entry, here = entries[index], (*at, index)
        keys = ({"shape": entry.kind} if entry.kind and not entry.path else {}) | keys_of(entry)
        try:
            figure = figure_of({"opaque": not keys.keys().isdisjoint(FILLS)} | keys)
        except RavenspecError as error:
            raise RavenspecError(source.moved(error.findings[0], (*here, "shape"))) from error
        if entry.name and (entry.name in names[:index] or figure.number > 1):
            message = f"two objects are named `{entry.name}`"
            raise RavenspecError(source.finding(codes.REPEATED_OBJECT, message, (*here, "name")))
        return Entity(figure, entry.name or "", entry.kind or "", (*entry.attributes,), index + 1)

    entities = entities_from(each_loaded(entity, range(len(objects))))
    warnings = (
        source.finding(codes.OFF_THE_CARD, message, (*at, each.number - 1, "position"))
        for each in entities
        if (message := overhang(each, (0, 0, 1, 1)))
    )
    return Scene(name, entities, book.filters, tuple(warnings))
