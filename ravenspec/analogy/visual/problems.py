"""The `geometric-analogy` document: A is to B as C is to which option?"""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from ravenspec.analogy.encoding.document import Entry, Objects, Sketchbook
from ravenspec.analogy.encoding.loading import build_scene, scene_named_in
from ravenspec.analogy.encoding.scene import Scene, scene_svg
from ravenspec.files.documents import as_document, read_source
from ravenspec.files.gathering import each_loaded
from ravenspec.files.models import problem
from ravenspec.files.source import Step
from ravenspec.findings import Finding, StrPath

MAX_OPTIONS = 12

_Card = Annotated[
    Annotated[Objects, Tag("objects")] | Annotated[str, Field(pattern=r"\S"), Tag("path")],
    Discriminator(lambda raw: "path" if isinstance(raw, str) else "objects"),
]


class ProblemDocument(Sketchbook):
    """A is to B as C is to one of the options. A picture is a list of objects as in a scene, or
    the path of a scene, an SVG drawing or a PNG silhouette."""

    examples: ClassVar[list[dict[str, Any]]] = [
        {
            "format": "geometric-analogy/1",
            "a": [{"kind": "Circle", "position": [0.5, 0.5], "size": 0.2}],
            "b": [{"kind": "Circle", "position": [0.5, 0.5], "size": 0.6}],
            "c": [{"kind": "Square", "position": [0.5, 0.5], "size": 0.2}],
            "options": [
                [{"kind": "Square", "position": [0.5, 0.5], "size": 0.6}],
                [{"kind": "Star", "position": [0.5, 0.5], "size": 0.6}],
            ],
            "answer": 1,
        }
    ]

    format: Literal["geometric-analogy/1"]
    """The kind of document, and the version of its format."""
    a: _Card
    """The first picture."""
    b: _Card
    """What it becomes."""
    c: _Card
    """The picture that is to change in the same way."""
    options: list[_Card] = Field(min_length=2, max_length=MAX_OPTIONS)
    """What that might become."""
    answer: int | None = Field(default=None, ge=1)
    """The number of the right option, from 1."""

    @model_validator(mode="after")
    def _names_an_option(self) -> Self:
        if self.answer and self.answer > len(self.options):
            raise problem(f"there are only {len(self.options)} options", "answer")
        return self


@dataclass(frozen=True, slots=True)
class Problem:
    name: str
    a: Scene
    b: Scene
    c: Scene
    options: tuple[Scene, ...]
    answer: int | None = None

    @property
    def scenes(self) -> tuple[Scene, ...]:
        return (self.a, self.b, self.c, *self.options)

    @property
    def warnings(self) -> list[Finding]:
        return list(dict.fromkeys(each for scene in self.scenes for each in scene.warnings))

    def _repr_svg_(self) -> str:
        return scene_svg(*self.scenes)


def load_problem(path: StrPath) -> Problem:
    source = read_source(path)
    document = as_document(source, ProblemDocument)
    cards: dict[tuple[Step, ...], list[Entry] | str] = {
        **{(name,): getattr(document, name) for name in "abc"},
        **{("options", index): card for index, card in enumerate(document.options)},
    }

    def scene(at: tuple[Step, ...]) -> Scene:
        card, name = cards[at], f"option-{int(at[1]) + 1}" if at[1:] else str(at[0])
        if isinstance(card, str):
            return scene_named_in(card, document, source, at)
        return build_scene(name, card, document, source, at)

    a, b, c, *options = each_loaded(scene, cards)
    return Problem(Path(path).stem, a, b, c, tuple(options), document.answer)


def audit_problem(path: StrPath) -> list[Finding]:
    return load_problem(path).warnings
