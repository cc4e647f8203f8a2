"""The cells of an item of the form A:B::C:?, as scenes."""

from dataclasses import replace

from ravenspec.analogy.encoding.cells import scenes_of
from ravenspec.analogy.encoding.filters import Filters
from ravenspec.analogy.encoding.loading import scene_from_bytes, scene_from_source
from ravenspec.analogy.encoding.scene import Scene, scene_warnings
from ravenspec.files.documents import validated
from ravenspec.files.gathering import each_loaded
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
    if file.inline and not file.data:
        return scene_from_source(file.inline)
    scene = scene_from_bytes(file.data, file.path)
    if file.inline is None:
        return scene
    filters = validated(file.inline, Filters, file.inline.data["filters"], ("filters",))
    return replace(scene, filters=scene.filters.over(filters))
