"""From a `matrix-item` document to the item that it declares."""

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from string import ascii_lowercase

from ravenspec.files.disk import read_bytes
from ravenspec.files.documents import as_document, declared_kind, read_source
from ravenspec.files.source import Source, Step, plain_key
from ravenspec.findings import Finding, RavenspecError, StrPath, did_you_mean
from ravenspec.findings.codes import files as codes
from ravenspec.findings.codes.pictures import SHRUNK_FIGURE
from ravenspec.items.cell_files import cell_from_file
from ravenspec.items.document import ItemDocument
from ravenspec.items.entries import CellEntry, ImageEntry, TextAnswerEntry, TextEntry
from ravenspec.items.item import MatrixItem, Norms, SceneFile
from ravenspec.items.migrations import current
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.visibility import unmeant_copies
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.declaring import (
    FILLS,
    Keys,
    catalogue_name,
    checked,
    figure_of,
    keys_of,
    merged,
    slots_of,
)
from ravenspec.pictures.entries import LAYOUTS, FigureEntry
from ravenspec.pictures.figures import EVEN_SHAPES, Figure, grid_for
from ravenspec.pictures.images import MAX_IMAGE_BYTES
from ravenspec.rules.catalogue import Catalogue, catalogue_in, for_text, standard
from ravenspec.rules.catalogue_document import DeclaredRule

MAX_COPIES = 128

_At = tuple[Step, ...]
_Written = list[tuple[_At, Keys]]
"""A cell's figures, each with its place in the document and the keys that it has or inherits."""


def load_item(path: StrPath) -> MatrixItem:
    return item_from_source(read_source(path))


def item_from_source(source: Source, read: Callable[[str], bytes] | None = None) -> MatrixItem:
    """`read` fetches an image by the name in the document; by default, from beside it."""
    path = Path(source.path or "item")
    read = read or (lambda name: read_bytes(path.parent / name, MAX_IMAGE_BYTES))
    if declared_kind(source) == "geometric-analogy":
        from ravenspec.items.geometric_analogies import from_geometric_analogy

        return from_geometric_analogy(source, read)
    document = current(as_document(source, ItemDocument))
    reader = _Reader(source, document, read)
    puzzle, answer_cell = reader.puzzle_and_key()
    if faults := [*_faults_of_rules(source, document.rules, puzzle)]:
        raise RavenspecError(*faults)
    return MatrixItem(
        name=path.stem.removesuffix(".item"),
        puzzle=puzzle,
        answer=document.answer if isinstance(document.answer, int) else None,
        path=source.path,
        family="text" if puzzle.is_text else "figures" if puzzle.figures else "images",
        structure=document.structure,
        faults=tuple(map(tuple, document.faults)),
        description=document.description,
        source=document.source,
        licence=document.licence,
        norms=Norms(**document.norms.model_dump()) if document.norms else None,
        tags={
            name: str(value).lower() if isinstance(value, bool) else str(value)
            for name, value in document.tags.items()
        },
        rules=tuple(document.rules),
        checked_by_hand=document.checked_by_hand,
        answer_cell=answer_cell,
        ordered=not isinstance(document.answer, TextAnswerEntry) or document.answer.ordered,
        warnings=tuple(reader.warnings),
        scene_files=tuple(reader.drawings.get(at) for at, _ in document.given + document.offered),
    )


def _faults_of_rules(
    source: Source, rules: Sequence[DeclaredRule], puzzle: Puzzle
) -> Iterator[Finding]:
    names = sorted({figure.component for cell in puzzle.figures or () for figure in cell} - {""})
    for index, rule in enumerate(rules):
        catalogue = for_text(puzzle.catalogue) if puzzle.is_text else puzzle.catalogue or standard()
        fault = catalogue.fault(rule)
        if (
            puzzle.figures
            and names
            and rule.component
            and "_of_" not in rule.component
            and rule.component.casefold() not in map(str.casefold, names)
        ):
            message = f"no figure belongs to a component `{rule.component}`"
            fault = "component", message, did_you_mean(rule.component, names)
        if fault:
            key, message, fix = fault
            yield source.finding(codes.INVALID_VALUE, message, ("rules", index, key), fix=fix)


@dataclass(frozen=True)
class _Reader:
    source: Source
    document: ItemDocument
    read: Callable[[str], bytes]
    findings: list[Finding] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)
    drawings: dict[_At, SceneFile] = field(default_factory=dict)

    @cached_property
    def catalogue(self) -> Catalogue:
        return catalogue_in(self.document.catalogue, self.source, "catalogue")

    def puzzle_and_key(self) -> tuple[Puzzle, Cell | None]:
        document, given = self.document, self.document.given
        own = document.catalogue is not None and self.catalogue.content != standard().content
        entries = given + document.offered
        shown = len(entries)
        if not isinstance(document.answer, int | None):
            entries.append((("answer",), document.answer))
        backdrop = self._figures(self._written(("backdrop",), self.document.backdrop), {})
        written = [self._written(at, entry) for at, entry in entries]
        grids = self._grids(written, len(given), shown)
        cells = [
            self._undeclared(at, entry)
            if isinstance(entry, ImageEntry | TextEntry)
            else backdrop + self._figures(figures, grids)
            for (at, entry), figures in zip(entries, written, strict=True)
        ]
        for (at, _), cell in zip(entries, cells, strict=True):
            if isinstance(cell, tuple) and sum(figure.number for figure in cell) > MAX_COPIES:
                message = f"the cell is past the limit of {MAX_COPIES} copies of figures"
                self.findings.append(self.source.finding(codes.LIMIT_EXCEEDED, message, at))
        if self.findings:
            raise RavenspecError(*dict.fromkeys(self.findings))
        alphabet = tuple((document.alphabet or "").split())
        puzzle = Puzzle(
            tuple(cells[: len(given)]),
            tuple(cells[len(given) : shown]),
            document.form,
            catalogue=self.catalogue if own else None,
            blank=document.blank,
            examples=len(document.concept.examples) if document.concept else 0,
            alphabet=() if alphabet == tuple(ascii_lowercase) else alphabet,
        )
        return puzzle, next(iter(cells[shown:]), None)

    @contextmanager
    def _noting(self, at: _At, prefix: str = "") -> Iterator[None]:
        """Places what goes wrong and carries on, so that one run shows every slip."""
        try:
            yield
        except RavenspecError as error:
            self.findings.append(self.source.moved(error.findings[0], at, prefix))

    def _undeclared(self, at: _At, entry: ImageEntry | TextEntry) -> Cell:
        if isinstance(entry, TextEntry):
            return entry.text if entry.text.strip() else ()
        with self._noting((*at, "image"), f"{entry.image}: "):
            name = entry.image.replace("\\", "/")
            data, path = self.read(name), str(Path(self.source.path or "").parent / name)
            if isinstance(cell := cell_from_file(data, path, self.warnings), tuple):
                self.drawings[at] = SceneFile(data, path)
            return cell
        return ()

    def _written(self, at: _At, entry: CellEntry, component: str = "") -> _Written:
        if isinstance(entry, ImageEntry | TextEntry):
            return []
        if isinstance(entry, dict):
            return [
                f for name, part in entry.items() for f in self._written((*at, name), part, name)
            ]
        if isinstance(entry, list):
            return [f for n, e in enumerate(entry) for f in self._written((*at, n), e, component)]
        own = ({"component": component} if component else {}) | self._keys(at, entry)
        return self._inheriting(at, own)

    def _keys(self, at: _At, entry: FigureEntry | str) -> Keys:
        """With each attribute of the catalogue as the keys that its value stands for."""
        keys, meant = keys_of(entry), []
        for written, value in keys.pop("attributes", {}).items():
            with self._noting((*at, "attributes", written)):
                meant.append(self._meaning(written, value))
        return merged(*meant, keys) if meant else keys

    def _meaning(self, written: str, value: object) -> Keys:
        attributes = self.catalogue.attributes
        name = next((name for name in attributes if plain_key(name) == plain_key(written)), None)
        if name is None:
            fix = did_you_mean(written, [*attributes, *FigureEntry.model_fields])
            raise codes.UNKNOWN_KEY.error(f"unknown key `{written}`", fix=fix)
        try:
            return checked(attributes[name].keys(value))
        except ValueError as error:
            raise codes.INVALID_VALUE.error(str(error)) from error

    def _inheriting(self, at: _At, own: Keys) -> _Written:
        """What a figure says comes before what its component says, and that before `defaults`."""
        components = self.document.components
        defaults = {} if at[0] == "backdrop" else self._keys(("defaults",), self.document.defaults)
        layers: _Written = [(("defaults",), defaults), (at, own)]
        name = own.get("component", defaults.get("component"))
        if name in components:
            there = ("components", name)
            layers.insert(1, (there, self._keys(there, components[name])))
        elif name and components:
            with self._noting((*at, "component")):
                fix = did_you_mean(name, components)
                raise codes.INVALID_VALUE.error(f"`{name}` is not under `components`", fix=fix)
        naming = [
            n for n, (_, keys) in enumerate(layers) if keys.keys() & {"shape", "path", "ends"}
        ]
        for index in naming[-1:]:
            named = self._named(*layers[index])
            if named is None:
                return []
            layers[index] = at, named
        keys = merged(*(keys for _, keys in layers))
        if (
            keys.get("shape") in EVEN_SHAPES.values()
            and "path" not in keys
            and own.get("aspect", 1) != 1
        ):
            with self._noting((*at, "aspect")):
                raise codes.INVALID_VALUE.error(f"a {keys['shape']} has an aspect of 1")
        return [(at, keys)] if slots_of(keys) else []

    def _named(self, at: _At, keys: Keys, within: tuple[str, ...] = ()) -> Keys | None:
        """With what the name of its shape stands for; None where that name is unknown."""
        if "shape" not in keys or "path" in keys:
            return keys
        shapes, written = self.document.shapes, keys["shape"]
        spelt = (name for name in shapes if plain_key(name) == plain_key(written))
        name = written if written in shapes else next(spelt, None)
        if name is None or name in within:
            with self._noting((*at, "shape")):
                return keys | {"shape": catalogue_name(written, shapes)}
            return None
        meaning = shapes[name]
        if isinstance(meaning, str):
            return keys | {"shape": name, "path": meaning}
        inner = ({"shape": name} if meaning.path else {}) | self._keys(("shapes", name), meaning)
        named = self._named(("shapes", name), inner, (*within, name))
        rest = {key: value for key, value in keys.items() if key != "shape"}
        return None if named is None else merged(named, rest)

    def _grids(self, cells: list[_Written], given: int, shown: int) -> dict[_At, int]:
        """The grid of each figure that shares one.

        A component has one grid in the whole item, which keeps a lone copy the size of one among
        four. Where it overlays figures, only those that speak of copies stand in the grid.
        Only the `shown` cells decide it, lest it give away the key of a free response.
        """
        members: dict[str, list[tuple[int, _At, Keys]]] = defaultdict(list)
        for index, cell in enumerate(cells):
            for at, keys in cell:
                if keys.keys().isdisjoint(LAYOUTS[1:]):
                    members[keys.get("component", "")].append((index, at, keys))
        grids = {}
        for figures in members.values():
            needs = [(index, slots_of(keys)[-1] + 1) for index, _, keys in figures if index < shown]
            if all(need == 1 for index, need in needs if index < given):
                continue
            side = grid_for(max(need for _, need in needs))
            overlaid = len({index for index, _ in needs}) < len(needs)
            for _, at, keys in figures:
                if not overlaid or keys.keys() & {"number", "positions"}:
                    grids[at] = side
            if lone := unmeant_copies([(at, keys) for _, at, keys in figures if at in grids]):
                others = f", as are {len(lone) - 1} more" * (len(lone) > 1)
                message = (
                    f"this lone figure is shrunk into a corner of a {side} x {side} grid{others}"
                )
                self.warnings.append(self.source.finding(SHRUNK_FIGURE, message, lone[0]))
        return grids

    def _figures(self, written: _Written, grids: dict[_At, int]) -> tuple[Figure, ...]:
        figures = []
        for at, keys in written:
            with self._noting(at):
                filled = {"opaque": True} if keys.keys() & FILLS else {}
                figures.append(figure_of(filled | keys, grids.get(at, 1)))
        return tuple(figures)
