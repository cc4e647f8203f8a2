"""The migration of `geometric-analogy/1` documents to items."""

from collections.abc import Callable
from copy import copy
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from ravenspec.files.documents import DOCUMENT_SUFFIXES, as_document, parse_source
from ravenspec.files.gathering import each_loaded
from ravenspec.files.models import problem
from ravenspec.files.source import Source, Step
from ravenspec.findings import Finding, RavenspecError
from ravenspec.items.cell_files import cell_from_file
from ravenspec.items.entries import MAX_PARTS
from ravenspec.items.item import MatrixItem, SceneFile
from ravenspec.items.puzzle import MAX_OPTIONS, Puzzle
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.scene_objects import ObjectEntry, Outlined, figures_of

_At = tuple[Step, ...]
_Objects = Annotated[list[ObjectEntry], Field(min_length=1, max_length=MAX_PARTS)]
_Card = Annotated[
    Annotated[_Objects, Tag("objects")] | Annotated[str, Field(pattern=r"\S"), Tag("path")],
    Discriminator(lambda raw: "path" if isinstance(raw, str) else "objects"),
]


class _Scene(Outlined):
    format: Literal["scene/1"]
    objects: _Objects


class GeometricAnalogyDocument(Outlined):
    """An older way to write an `analogy` item. A picture is a list of objects as in `scene/1`, or
    the path of such a scene, an SVG drawing or a PNG silhouette."""

    examples: ClassVar[list[dict[str, Any]]] = [
        {
            "format": "geometric-analogy/1",
            **{name: [{"kind": "Circle", "position": [0.5, 0.5]}] for name in "abc"},
            "options": [[{"kind": kind, "position": [0.5, 0.5]}] for kind in ("Circle", "Star")],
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


def from_geometric_analogy(source: Source, read: Callable[[str], bytes]) -> MatrixItem:
    document = as_document(source, GeometricAnalogyDocument)
    # With its positions worked out, so that the item can be sent to a worker.
    source = replace(source, locate=partial(copy, source.locate()))
    path, warnings = Path(source.path or "item"), list[Finding]()
    cards: dict[_At, list[ObjectEntry] | str] = {(n,): getattr(document, n) for n in "abc"}
    cards |= {("options", index): card for index, card in enumerate(document.options)}

    def migrated(at: _At) -> tuple[Cell, SceneFile]:
        if isinstance(card := cards[at], list):
            return figures_of(card, document, source, at), SceneFile(card, str(path), source, at)
        name = card.strip().replace("\\", "/")
        try:
            file = SceneFile(data := read(name), str(path.parent / name), source, at)
            if Path(name).suffix.lower() not in DOCUMENT_SUFFIXES:
                return cell_from_file(data, file.path, warnings), file
        except RavenspecError as error:
            raise RavenspecError(source.moved(error.findings[0], at, f"{name}: ")) from error
        scene = as_document(own := parse_source(data, file.path), _Scene)
        return figures_of(scene.objects, scene, own, ("objects",)), file

    cells, files = zip(*each_loaded(migrated, cards), strict=True)
    puzzle = Puzzle(cells[:3], cells[3:], "analogy")
    return MatrixItem(
        path.stem,
        puzzle,
        document.answer,
        source.path,
        "figures" if puzzle.figures else "images",
        description=document.description,
        warnings=tuple(warnings),
        scene_files=files,
    )
