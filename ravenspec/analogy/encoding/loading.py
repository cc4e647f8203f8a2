"""From a file, or from declared objects, to a scene."""

import os
from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import count
from pathlib import Path

import numpy as np
from shapely import Polygon, affinity

from ravenspec.analogy.encoding.document import ObjectEntry, SceneDocument, Sketchbook
from ravenspec.analogy.encoding.drawings import scene_from_page
from ravenspec.analogy.encoding.glyphs import Glyph
from ravenspec.analogy.encoding.outlines import OUTLINES
from ravenspec.analogy.encoding.scene import Scene
from ravenspec.analogy.encoding.settings import SCENE_SUFFIXES
from ravenspec.analogy.encoding.spatial import overhang
from ravenspec.analogy.logic.knowledge import SUFFIXES as CASE_SUFFIXES
from ravenspec.files.disk import read_bytes
from ravenspec.files.documents import as_document, parse_source, size_limit
from ravenspec.files.gathering import each_loaded, natural_order
from ravenspec.files.source import Source, Step
from ravenspec.findings import Finding, RavenspecError, StrPath, did_you_mean
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import scenes as codes
from ravenspec.pictures.images import MAX_IMAGE_BYTES
from ravenspec.pictures.svg import read_svg
from ravenspec.pictures.svg_tree import MAX_SVG_BYTES

_At = tuple[Step, ...]

_LIMITS = {".svg": MAX_SVG_BYTES, ".png": MAX_IMAGE_BYTES}
_OTHER_IMAGES = (
    ".jpg",
    ".jpeg",
    ".gif",
    ".bmp",
    ".tif",
    ".tiff",
    ".webp",
    ".avif",
    ".svgz",
    ".pdf",
)
_OF_SPECS = (".spec", ".claims", ".recording")
_KEPT_BYTES = 200_000
_MIRRORS = {"none": (1, 1), "left-right": (-1, 1), "top-bottom": (1, -1)}
# Of the square on its longer side. Anything thinner is a line to the eye.
_LEAST_AREA = 1e-3


def load_scene(path: StrPath) -> Scene:
    """A scene document, an SVG drawing or a PNG silhouette."""
    return scene_from_bytes(_content(path), path)


def scene_from_bytes(data: bytes, path: StrPath) -> Scene:
    read = _scene if len(data) <= _KEPT_BYTES else _scene.__wrapped__
    return read(data, os.fspath(path))


@lru_cache(maxsize=256)  # Every point of a sweep reads the same files.
def _scene(data: bytes, path: str) -> Scene:
    suffix = Path(path).suffix.lower()
    if suffix == ".svg":
        return scene_from_page(read_svg(data, path), path)
    if suffix == ".png":
        from ravenspec.analogy.encoding.silhouettes import read_silhouette

        return scene_from_page(read_silhouette(data, path), path)
    return scene_from_source(parse_source(data, path))


def audit_scene(path: StrPath) -> list[Finding]:
    return list(load_scene(path).warnings)


def load_scenes(pictures: Iterable[Scene | StrPath]) -> list[Scene]:
    """A folder stands for the pictures in it. All the files' faults are reported together."""

    def load(given: Scene | StrPath) -> list[Scene]:
        if isinstance(given, Scene):
            return [given]
        is_folder = os.path.isdir(given)  # noqa: PTH112 (Path.is_dir raises on a name too long)
        return each_loaded(load_scene, pictures_in(Path(given)) if is_folder else [given])

    return [scene for scenes in each_loaded(load, pictures) for scene in scenes]


def pictures_in(folder: Path) -> list[Path]:
    """By name, with `2` before `10`. An image of another format is kept, to be refused aloud."""
    paths = files_in(folder, (*SCENE_SUFFIXES, *_OTHER_IMAGES))
    if not paths:
        raise codes.EMPTY_DRAWING.error("the folder holds no scene, SVG or PNG", folder)
    return paths


def files_in(folder: Path, suffixes: Collection[str]) -> list[Path]:
    """Those of these kinds, but for specs and their expected results."""
    paths = (path for path in folder.glob("[!.]*") if path.suffix.lower() in suffixes)
    return sorted((p for p in paths if not p.stem.lower().endswith(_OF_SPECS)), key=natural_order)


def scene_named_in(written: str, book: Sketchbook, source: Source, at: _At) -> Scene:
    """The picture whose path stands at `at` in `source`, the document that `book` was read from."""
    path = Path(source.path or "").parent / written.strip().replace("\\", "/")
    try:
        data = _content(path)
    except RavenspecError as error:
        raise RavenspecError(at_card(error.findings[0], f"{path.name}: ", source, at)) from error
    scene = scene_from_bytes(data, path)
    return replace(scene, filters=scene.filters.over(book.filters))


def at_card(finding: Finding, prefix: str, source: Source, at: _At) -> Finding:
    spot = source.finding(file_codes.INVALID_VALUE, prefix + finding.message, at, fix=finding.fix)
    return replace(spot, code=finding.code, severity=finding.severity)


def _content(path: StrPath) -> bytes:
    suffix = Path(path).suffix.lower()
    if suffix in _OTHER_IMAGES:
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
    name: str, objects: Sequence[ObjectEntry], book: Sketchbook, source: Source, at: _At
) -> Scene:
    """`objects` stand at `at` in `source`, the document that `book` was read from."""
    findings = _repeated_names(objects, source, at)
    glyphs = []
    for index, entity in _named_in_reading_order(objects):
        entry = objects[index]
        try:
            label, outline = _outline(entry, book, source, (*at, index))
        except RavenspecError as error:
            findings += error.findings
            continue
        region, traits = _placed(outline, entry), tuple(entry.attributes)
        glyphs.append(
            Glyph(entity, entry.kind, traits, region, entry.size, entry.shade, label, index + 1)
        )
    if findings:
        raise RavenspecError(*dict.fromkeys(findings))
    warnings = (
        source.finding(codes.OFF_THE_CARD, message, (*at, glyph.number - 1, "position"))
        for glyph in glyphs
        if (message := overhang(glyph, (0, 0, 1, 1)))
    )
    return Scene(name, tuple(glyphs), book.filters, tuple(warnings))


def _repeated_names(objects: Sequence[ObjectEntry], source: Source, at: _At) -> list[Finding]:
    names = [entry.name for entry in objects]
    return [
        source.finding(codes.REPEATED_OBJECT, f"two objects are named `{name}`", (*at, i, "name"))
        for i, name in enumerate(names)
        if name and name in names[:i]
    ]


def _named_in_reading_order(objects: Sequence[ObjectEntry]) -> list[tuple[int, str]]:
    """Each object's index and name, such that the order of the file makes no difference."""

    def place(index: int) -> tuple[float, float, float, str]:
        entry = objects[index]
        return -entry.position[1], entry.position[0], -entry.size, entry.model_dump_json()

    taken = {entry.name for entry in objects}
    named = []
    for index in sorted(range(len(objects)), key=place):
        defaults = (f"{objects[index].kind.lower()}-{number}" for number in count(1))
        name = objects[index].name or next(each for each in defaults if each not in taken)
        taken.add(name)
        named.append((index, name))
    return named


def _outline(entry: ObjectEntry, book: Sketchbook, source: Source, at: _At) -> tuple[str, Polygon]:
    at = (*at, "outline" if entry.outline else "kind")
    if isinstance(entry.outline, list):
        return "polygon", _centred(entry.outline, source, at)
    name = (entry.outline or entry.kind).casefold()
    for own, corners in book.outlines.items():
        if own.casefold() == name:
            return name, _centred(corners, source, ("outlines", own))
    if name not in OUTLINES:
        known = sorted([*book.outlines, *OUTLINES])
        fix = did_you_mean(name, known) or f"give `outline` corners, or one of {', '.join(known)}"
        message = f"there is no outline named `{name}`"
        raise RavenspecError(source.finding(codes.UNKNOWN_OUTLINE, message, at, fix=fix))
    return name, _centred(OUTLINES[name], source, at)


def _centred(corners: Sequence[Sequence[float]], source: Source, at: _At) -> Polygon:
    """The polygon about the middle of its bounding box, with a longer side of 1."""
    points = np.array(corners, dtype=float)
    low, high = points.min(axis=0), points.max(axis=0)
    polygon = Polygon((points - (low + high) / 2) / ((high - low).max() or 1))
    if not polygon.is_valid or polygon.area < _LEAST_AREA:
        message = "the outline crosses itself, or encloses no area"
        fix = "list the corners in order around the shape"
        raise RavenspecError(source.finding(codes.BAD_OUTLINE, message, at, fix=fix))
    return polygon


def _placed(outline: Polygon, entry: ObjectEntry) -> Polygon:
    across, up = _MIRRORS[entry.reflection]
    sized = affinity.scale(outline, across * entry.size, up * entry.size, origin=(0, 0))
    turned = affinity.rotate(sized, -entry.rotation, origin=(0, 0))
    return affinity.translate(turned, *entry.position)
