"""An item of the form A:B::C:?, with its cells as scenes."""

from dataclasses import dataclass, replace

from ravenspec.analogy.encoding.cells import scenes_of
from ravenspec.analogy.encoding.filters import Filters
from ravenspec.analogy.encoding.loading import scene_from_bytes, scene_from_source
from ravenspec.analogy.encoding.scene import Scene, scene_svg
from ravenspec.files.documents import validated
from ravenspec.files.gathering import each_loaded
from ravenspec.findings import Finding, StrPath
from ravenspec.findings.codes import files as codes
from ravenspec.items.item import MatrixItem, SceneFile
from ravenspec.items.loading import load_item
from ravenspec.items.puzzle import Puzzle


@dataclass(frozen=True, slots=True)
class Problem:
    name: str
    a: Scene
    b: Scene
    c: Scene
    options: tuple[Scene, ...]
    answer: int | None = None

    @classmethod
    def of(cls, item: MatrixItem) -> "Problem":
        """A cell that is a scene or a drawing keeps its author's labels."""
        puzzle, files = item.puzzle, item.scene_files
        if reason := misfit(puzzle) or (puzzle.none_of_these and "an option is words"):
            raise codes.INVALID_VALUE.error(f"it is no geometric analogy: {reason}", item.path)
        if files and all(files):
            scenes = each_loaded(_labelled, filter(None, files))
        else:
            scenes = scenes_of(puzzle)
        a, b, c = (scenes[index] for index in _in_order(puzzle.blank_index))
        return cls(item.name, a, b, c, tuple(scenes[3:]), item.answer)

    @property
    def scenes(self) -> tuple[Scene, ...]:
        return (self.a, self.b, self.c, *self.options)

    @property
    def warnings(self) -> list[Finding]:
        return list(dict.fromkeys(each for scene in self.scenes for each in scene.warnings))

    def _repr_svg_(self) -> str:
        return scene_svg(*self.scenes)


def load_problem(path: StrPath) -> Problem:
    return Problem.of(load_item(path))


def audit_problem(path: StrPath) -> list[Finding]:
    return load_problem(path).warnings


def misfit(puzzle: Puzzle) -> str | None:
    """Why two stages of mapping cannot answer it, if they cannot."""
    if puzzle.shape != (2, 2):
        return "it takes an analogy or a 2 x 2 matrix"
    if puzzle.is_text:
        return "it reads pictures, and this item is text"
    return None if puzzle.options else "it compares options, and this item is a free response"


def _in_order(blank: int) -> list[int]:
    """Among the given cells, those that play A, B and C. "A : ? :: C : D" is "C : D :: A : ?"."""
    places = (blank ^ 3, blank ^ 2, blank ^ 1)
    return [place - (place > blank) for place in places]


def _labelled(file: SceneFile) -> Scene:
    if file.inline and not file.data:
        return scene_from_source(file.inline)
    scene = scene_from_bytes(file.data, file.path)
    if file.inline is None:
        return scene
    filters = validated(file.inline, Filters, file.inline.data["filters"], ("filters",))
    return replace(scene, filters=scene.filters.over(filters))
