"""The cells of an item of the form A:B::C:?, as scenes."""

from dataclasses import replace
from pathlib import Path

from ravenspec.analogy.encoding.cells import scenes_of
from ravenspec.analogy.encoding.document import Sketchbook
from ravenspec.analogy.encoding.loading import build_scene, scene_from_bytes
from ravenspec.analogy.encoding.scene import Scene, scene_warnings
from ravenspec.files.documents import validated
from ravenspec.files.gathering import each_loaded
from ravenspec.files.source import Source, plain_key
from ravenspec.findings import Finding, StrPath
from ravenspec.findings.codes import files as codes
from ravenspec.items.item import MatrixItem, SceneFile
from ravenspec.items.loading import load_item
from ravenspec.items.puzzle import Puzzle

# An analogy is an item like any other, which the manual also calls by these names.
Problem = MatrixItem
load_problem = load_item


def analogy_scenes(item: MatrixItem) -> list[Scene]:
    """A, B, C and the options. A cell that is a scene or a drawing keeps its author's labels."""
    puzzle, files = item.puzzle, item.scene_files
    if reason := analogy_refusal(puzzle) or (puzzle.none_of_these and "an option is words"):
        raise codes.INVALID_VALUE.error(f"it is no geometric analogy: {reason}", item.path)
    is_labelled = files and all(files)
    scenes = each_loaded(_labelled, filter(None, files)) if is_labelled else scenes_of(puzzle)
    # "A : ? :: C : D" is "C : D :: A : ?".
    blank = puzzle.blank_index
    places = (blank ^ 3, blank ^ 2, blank ^ 1)
    return [*(scenes[place - (place > blank)] for place in places), *scenes[3:]]


def audit_analogy(path: StrPath) -> list[Finding]:
    return scene_warnings(analogy_scenes(load_item(path)))


def analogy_refusal(puzzle: Puzzle) -> str | None:
    """Why two stages of mapping cannot answer it, if they cannot."""
    if puzzle.shape != (2, 2):
        return "it takes an analogy or a 2 x 2 matrix"
    if puzzle.is_text:
        return "it reads pictures, and this item is text"
    return None if puzzle.options else "it compares options, and this item is a free response"


def _labelled(file: SceneFile) -> Scene:
    source = file.book or Source(file.path, {}, lambda: None)
    shared = {k: v for k, v in source.data.items() if plain_key(k) in ("outlines", "filters")}
    book = validated(source, Sketchbook, shared)
    if isinstance(file.content, list):
        return build_scene(Path(file.path).stem, file.content, book, source, file.at)
    scene = scene_from_bytes(file.content, file.path)
    return replace(scene, filters=scene.filters.over(book.filters))
