"""From a `matrix-item` document to the item that it declares."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from ravenspec.files.disk import read_bytes
from ravenspec.files.documents import as_document, read_source
from ravenspec.files.source import Source, Step
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes import files as codes
from ravenspec.matrices.document import FigureEntry, ImageEntry, ItemDocument
from ravenspec.matrices.matrix import MatrixItem, Norms, Puzzle
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.figures import (
    DEFAULT_ASPECT,
    SHADINGS,
    SIZES,
    Figure,
    first_slots,
    grid_for,
)
from ravenspec.pictures.images import MAX_IMAGE_BYTES, Pixels, decode_image

_Entry = FigureEntry | list[FigureEntry] | ImageEntry
_At = tuple[Step, ...]


def load_item(path: StrPath) -> MatrixItem:
    return item_from_source(read_source(path))


def item_from_source(source: Source, read: Callable[[str], bytes] | None = None) -> MatrixItem:
    """`read` fetches an image by the name in the document; by default, from beside it."""
    document = as_document(source, ItemDocument)
    path = Path(source.path or "item")
    context = [
        (("matrix", row, column), entry)
        for row, entries in enumerate(document.matrix)
        for column, entry in enumerate(entries)
        if not isinstance(entry, str)
    ]
    options = [(("options", index), entry) for index, entry in enumerate(document.options)]
    in_matrix, in_options = (_grid_for(cells, document.defaults) for cells in (context, options))
    builder = _CellBuilder(
        source,
        document.defaults,
        max(in_matrix, in_options) if in_matrix > 1 else 1,
        read or (lambda name: read_bytes(path.parent / name, MAX_IMAGE_BYTES)),
    )
    cells: list[Cell] = []
    findings: list[Finding] = []
    for at, entry in [*context, *options]:
        try:
            cells.append(builder.cell(at, entry))
        except RavenspecError as error:
            findings += error.findings
    if findings:
        raise RavenspecError(*findings)
    puzzle = Puzzle(tuple(cells[: len(context)]), tuple(cells[len(context) :]))
    return MatrixItem(
        name=path.stem.removesuffix(".item"),
        puzzle=puzzle,
        answer=document.answer,
        path=source.path,
        family="figures" if puzzle.figures else "images",
        structure=document.structure,
        faults=tuple(map(tuple, document.faults)),
        description=document.description,
        source=document.source,
        licence=document.licence,
        norms=Norms(**document.norms.model_dump()) if document.norms else None,
    )


def _figures(at: _At, entry: _Entry) -> Iterator[tuple[_At, FigureEntry]]:
    if isinstance(entry, FigureEntry):
        yield at, entry
    elif isinstance(entry, list):
        yield from (((*at, index), figure) for index, figure in enumerate(entry))


def _grid_for(cells: Iterable[tuple[_At, _Entry]], defaults: FigureEntry) -> int:
    figures = (figure for cell in cells for _, figure in _figures(*cell))
    return grid_for(max((_slots(figure, defaults)[-1] + 1 for figure in figures), default=1))


def _slots(entry: FigureEntry, defaults: FigureEntry) -> tuple[int, ...]:
    stated = entry if entry.positions or entry.number else defaults
    if stated.positions:
        return tuple(sorted(position - 1 for position in stated.positions))
    return first_slots(stated.number or 1)


@dataclass(frozen=True)
class _CellBuilder:
    source: Source
    defaults: FigureEntry
    # One grid for the whole item keeps a lone copy the size of one among four.
    grid: int
    read: Callable[[str], bytes]

    def cell(self, at: _At, entry: _Entry) -> Cell:
        if isinstance(entry, ImageEntry):
            return self._image(at, entry.image)
        return tuple(self._figure(*placed) for placed in _figures(at, entry))

    def _image(self, at: _At, name: str) -> Pixels:
        try:
            return decode_image(self.read(name.replace("\\", "/")))
        except RavenspecError as error:
            cause = error.findings[0]
            placed = self.source.finding(codes.UNREADABLE_FILE, cause.message, (*at, "image"))
            finding = replace(placed, code=cause.code, message=f"{name}: {cause.message}")
            raise RavenspecError(finding) from error

    def _figure(self, at: _At, own: FigureEntry) -> Figure:
        entry = self.defaults.model_copy(update=own.model_dump(exclude_none=True))
        if entry.shape is None:
            message = "the figure has no `shape`, and neither has `defaults`"
            raise RavenspecError(self.source.finding(codes.MISSING_KEY, message, at))
        slots = _slots(own, self.defaults)
        needed = grid_for(slots[-1] + 1)
        grid = entry.grid or max(self.grid, needed)
        if grid < needed:
            raise self._invalid(f"these copies need a grid of {needed}, not {grid}", at)
        shape: str
        if entry.shape == "circle" or entry.shape == "square":
            if own.aspect not in (None, 1):
                raise self._invalid(f"a {entry.shape} has an aspect of 1", (*at, "aspect"))
            shape, aspect = "ellipse" if entry.shape == "circle" else "rectangle", 1.0
        else:
            shape, aspect = entry.shape, entry.aspect or DEFAULT_ASPECT
        size, shading = entry.size or "large", entry.shading or 0
        return Figure(
            shape,
            size=SIZES[size] if isinstance(size, str) else size,
            shading=SHADINGS[shading] if isinstance(shading, str) else shading,
            orientation=entry.orientation or 0,
            aspect=aspect,
            grid=grid,
            slots=slots,
        )

    def _invalid(self, message: str, at: _At) -> RavenspecError:
        return RavenspecError(self.source.finding(codes.INVALID_VALUE, message, at))
