"""Items of every form, whatever file they came from."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import TYPE_CHECKING

from ravenspec.files.source import Source, Step
from ravenspec.findings import Finding
from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.cells import Cell

if TYPE_CHECKING:
    from ravenspec.pictures.scene_objects import ObjectEntry
    from ravenspec.rules.catalogue_document import DeclaredRule


ITEM_KINDS = ("matrix-item", "geometric-analogy")
"""The kinds of document that hold an item."""


@dataclass(frozen=True, slots=True)
class Norms:
    """How people did on an item."""

    proportion_correct: float
    participants: int | None = None
    source: str | None = None


@dataclass(frozen=True, slots=True)
class SceneFile:
    content: "bytes | list[ObjectEntry]" = field(repr=False)
    """That of its own file, or its objects as the item lists them."""
    path: str
    book: Source | None = None
    """The item's document, where that has `outlines` and `filters` for its scenes."""
    at: tuple[Step, ...] = ()


@dataclass(frozen=True, slots=True, eq=False)
class MatrixItem:
    name: str
    puzzle: Puzzle
    answer: int | None = None
    """The right option, numbered from 1; None where there is no key."""
    path: str | None = None
    family: str = "figures"
    """As kept: `figures`, `images`, `text`, `sandia`, `raven` or `pgm`. No model sees it."""
    structure: str | None = None
    """The Sandia structure code of its rules, such as A1B2."""
    faults: tuple[tuple[str, ...], ...] = ()
    """For each option, the attributes that are wrong in it; empty where that is not declared."""
    description: str | None = None
    source: str | None = None
    licence: str | None = None
    norms: Norms | None = None
    tags: Mapping[str, str] = field(default_factory=dict)
    """What results can be grouped by, such as `configuration` or `split`. No model sees them."""
    rules: tuple["DeclaredRule", ...] = ()
    """What its author means it to follow. The rule check holds it to them; no model sees them."""
    answer_cell: Cell | None = None
    """The key of a free response."""
    ordered: bool = True
    """Whether a free response of text must have its tokens in the key's order."""
    checked_by_hand: bool = False
    """Whether someone has made sure of its key, so that no induced rule need judge it."""
    context_files: tuple[str, ...] = ()
    """The names of its pictures, by which a data file may speak of it. No model sees them."""
    option_files: tuple[str, ...] = ()
    warnings: tuple[Finding, ...] = ()
    """Where its file was read in a way that its author may not have meant."""
    scene_files: tuple[SceneFile | None, ...] = ()
    """For each cell, the scene or drawing that it is, with its labels. No model sees them."""

    @property
    def has_key(self) -> bool:
        return self.answer is not None or self.answer_cell is not None

    @property
    def keyed_puzzle(self) -> Puzzle:
        """With the key of a free response as its one option."""
        key = self.answer_cell
        return self.puzzle if key is None else replace(self.puzzle, options=(key,))

    @property
    def has_pixels(self) -> bool:
        """In a cell, or as the key of a free response."""
        return self.puzzle.has_pixels or not isinstance(self.answer_cell, tuple | str | None)

    def _repr_svg_(self) -> str:
        from ravenspec.items.sheets import item_svg

        return item_svg(self.puzzle)
