"""What every reader of items gives."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Protocol

import numpy as np

from ravenspec.datasets.readers.entries import Entry, Stamps
from ravenspec.files.source import Step
from ravenspec.findings import Code, Finding, RavenspecError
from ravenspec.findings.codes import datasets as codes
from ravenspec.findings.codes.pictures import UNSEEN_FIGURE
from ravenspec.items.item import MatrixItem
from ravenspec.items.visibility import unseen_figures
from ravenspec.perception.background import has_dark_background

if TYPE_CHECKING:
    from ravenspec.perception.segmentation import Cut

LEGIBLE_SIDE = 80

SPLITS = {"training": "train", "validation": "val", "valid": "val", "testing": "test"} | {
    name: name for name in ("train", "val", "dev", "test")
}


@dataclass(frozen=True, slots=True)
class LoadedItem:
    item: MatrixItem
    stamps: Stamps
    """The state of each of its files just before it was read."""
    findings: tuple[Finding, ...] = ()
    """Faults of its key. The item then has no answer, but can still be drawn and solved."""
    needs_answer: bool = False
    """Whether its format, or a key beside it, leads one to expect an answer."""
    xml: Entry | None = None
    """Where RAVEN declares its figures and rules."""
    line: int | None = None
    """Where it stands in a file of many items."""
    pointer: Callable[[Code, str, Sequence[Step]], Finding] | None = None
    """Makes a finding at a part of a text file: `["answer"]`, or `["options", 0]`."""
    cuts: tuple["Cut", ...] = ()
    """How its pictures were cut into cells."""
    warnings: tuple[Finding, ...] = ()
    """Of how its text was decoded."""

    def finding(self, code: Code, message: str, *at: Step) -> Finding:
        if self.pointer:
            return self.pointer(code, message, at)
        return code.finding(message, self.item.path)

    def unseen(self) -> list[Finding]:
        """One for each declared figure that a drawing does not show as it was meant."""
        found = unseen_figures(self.item.puzzle)
        return [
            *self.item.warnings,
            *(self.finding(UNSEEN_FIGURE, said, *at) for said, at in found),
        ]

    def remarks(self) -> Iterator[Finding]:
        """What anyone should know who gives it to a model."""
        yield from self.warnings
        name = self.item.name
        images = [cell for cell in self.item.puzzle.cells if isinstance(cell, np.ndarray)]
        if not images:
            return
        height, width = min((image.shape[:2] for image in images), key=max)
        if max(height, width) < LEGIBLE_SIDE:
            message = f"`{name}` has cells of {width} x {height} pixels, too small to read surely"
            yield self.finding(codes.SMALL_CELLS, message)
        if doubt := next((cut.doubt for cut in self.cuts if cut.doubt), None):
            counts = f"{len(self.item.puzzle.context)} cells and {len(self.item.puzzle.options)}"
            message = f"`{name}` {doubt}, and was cut into {counts} options"
            yield self.finding(codes.GUESSED_CUT, message)
        if has_dark_background(images):
            message = f"`{name}` is drawn light on a dark background, so models see it inverted"
            yield self.finding(codes.DARK_BACKGROUND, message)


@dataclass(frozen=True, slots=True)
class OtherFile:
    """A file that is neither an item nor part of one."""

    entry: Entry
    named: bool = False
    format: str | None = None
    """What a document declares, as "KIND/VERSION" or else ""; None for any other file."""


class ItemSource(Protocol):
    """Where one item lies: small enough to send to a worker, with a `repr` that says it all."""

    @property
    def entry(self) -> Entry: ...

    def read(self) -> LoadedItem | OtherFile | None:
        """Another kind of our documents is an `OtherFile`, and an unrelated file is None."""


def read(source: ItemSource | OtherFile) -> LoadedItem | OtherFile | None:
    """What a source holds. An item gets the tags that follow from its folder and its structure."""
    result = source if isinstance(source, OtherFile) else source.read()
    if not isinstance(result, LoadedItem):
        return result
    item, tags = result.item, dict(result.item.tags)
    folder = source.entry.parent
    places = (tags.get("split"), *(SPLITS.get(f.name.casefold()) for f in (folder, folder.parent)))
    if split := next(filter(None, places), None):
        tags["split"] = SPLITS.get(split.casefold(), split.casefold())
    if item.structure:
        from ravenspec.items.structure import parse_structure

        tags.setdefault("structure", item.structure)
        # Another test's codes are a tag like any other.
        with suppress(RavenspecError):
            tags.setdefault("relations", parse_structure(item.structure).kind)
    return replace(result, item=replace(item, tags=tags))
