"""From an item of declared figures or text to its `matrix-item` document."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import asdict
from itertools import groupby
from typing import Any

import numpy as np

from ravenspec.files.source import plain_key
from ravenspec.files.yaml_text import format_yaml
from ravenspec.items.entries import BLANK, RESERVED_KEYS
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.declaring import Keys, figure_keys
from ravenspec.pictures.figures import Figure, Picture
from ravenspec.pictures.images import Pixels
from ravenspec.rules.catalogue import Catalogue, standard


def format_item(item: MatrixItem, image: Callable[[Pixels], str] | None = None) -> str:
    """YAML that loads back as the same item. `image` saves a cell of pixels and names its file."""
    puzzle, key = item.puzzle, item.answer_cell
    every = puzzle.cells if key is None else (*puzzle.cells, key)
    figures = [figure for cell in every if isinstance(cell, tuple) for figure in cell]
    writer = _Writer(figures)

    def entry(cell: Cell) -> Any:
        if not isinstance(cell, np.ndarray):
            return writer.cell(cell) if isinstance(cell, tuple) else {"text": cell}
        if image is None:
            raise ValueError("only an item of figures or text can be written as one document")
        return {"image": image(cell)}

    cells = list(map(entry, every))
    given, options = cells[: len(puzzle.context)], cells[len(puzzle.context) : len(puzzle.cells)]
    answer = item.answer if key is None else cells[-1]
    if isinstance(key, str) and not item.ordered:
        answer = {"text": key, "ordered": False}
    elif isinstance(key, tuple) and isinstance(answer, str):
        answer = {"shape": answer}
    document = {
        "format": "matrix-item/2",
        "description": item.description,
        "source": item.source,
        "licence": item.licence,
        "tags": dict(item.tags),
        "structure": item.structure,
        "catalogue": puzzle.catalogue and _catalogue(puzzle.catalogue),
        "rules": [rule.model_dump(exclude_defaults=True) for rule in item.rules],
        "checked_by_hand": item.checked_by_hand,
        "shapes": writer.shapes,
        "defaults": writer.defaults,
        "components": writer.components,
        "alphabet": " ".join(puzzle.alphabet),
        **_sections(puzzle, given, options),
        "answer": answer,
        "faults": [*map(list, item.faults)],
        "norms": item.norms and asdict(item.norms),
    }
    return format_yaml({k: v for k, v in document.items() if v or (k == "answer" and item.has_key)})


def cell_entry(cell: Cell) -> Any:
    """As it is written in an item that has no `defaults`; None for pixels."""
    if isinstance(cell, tuple):
        entries = [*map(figure_keys, cell)]
        return entries[0] if len(entries) == 1 else entries
    return {"text": cell} if isinstance(cell, str) else None


def _sections(puzzle: Puzzle, given: list[Any], options: list[Any]) -> dict[str, Any]:
    if puzzle.form == "oddity":
        return {"oddity": options}
    if puzzle.form == "concept":
        kinds = {"examples": given[: puzzle.examples], "counterexamples": given[puzzle.examples :]}
        return {"concept": kinds, "options": options}
    grid, side = [*given[: puzzle.blank_index], BLANK, *given[puzzle.blank_index :]], puzzle.side
    rows = [grid[first : first + side] for first in range(0, len(grid), side)]
    return {puzzle.form: rows if puzzle.form == "matrix" else grid, "options": options}


class _Writer:
    """Writes once, under `shapes`, `defaults` and `components`, what figures share."""

    def __init__(self, figures: Sequence[Figure]) -> None:
        self.see_through = not any(figure.opaque for figure in figures) and any(
            figure.shading or figure.colour for figure in figures
        )
        self.shapes = _own_shapes(figures)
        # Where a grid is not stated, the reader would work one out for itself.
        self.gridded = {figure.component for figure in figures if figure.grid > 1}
        self.keys = {figure: self._keys(figure) for figure in figures}
        names = dict.fromkeys(figure.component for figure in figures)
        spellings = {plain_key(name) for name in names if name}
        by_parts = len(spellings) == len(names) and spellings.isdisjoint(RESERVED_KEYS)
        self.components = {
            name: _shared(keys for figure, keys in self.keys.items() if figure.component == name)
            for name in (names if by_parts else ())
        }
        self.defaults = {} if by_parts else _shared(self.keys.values())
        for shared in self.components.values():
            del shared["component"]

    def cell(self, picture: Picture) -> Any:
        runs = [(name, [*run]) for name, run in groupby(picture, lambda each: each.component)]
        if self.components and runs and len(dict(runs)) == len(runs):
            return {name: self._overlay(run, {"component"}) for name, run in runs}
        return self._overlay(picture, set())

    def _overlay(self, figures: Sequence[Figure], known: set[str]) -> Any:
        entries = [self._entry(figure, known) for figure in figures]
        return entries[0] if len(entries) == 1 else entries

    def _entry(self, figure: Figure, known: set[str]) -> Any:
        known = {*known, *self.components.get(figure.component, self.defaults)}
        keys = self.keys[figure]
        # Of two rivals, neither is inherited once the other is written.
        for rivals in ({"shape", "path"}, {"shading", "colour"}):
            known -= rivals if rivals & keys.keys() - known else set()
        own = {key: value for key, value in keys.items() if key not in known}
        bare = own.keys() == {"shape"} and figure.shape != BLANK
        return own["shape"] if bare else own

    def _keys(self, figure: Figure) -> Keys:
        keys = figure_keys(figure)
        if figure.shape in self.shapes:
            del keys["path"]
        if self.see_through:
            keys["opaque"] = False
        if figure.component in self.gridded and not figure.places:
            grid = keys.pop("grid", 1)
            keys |= ({} if "positions" in keys else {"number": figure.number}) | {"grid": grid}
        return keys


def _catalogue(catalogue: Catalogue) -> str | dict[str, Any]:
    """Its name or, so that the item stands alone, all in which it differs from the standard."""
    if isinstance(catalogue.reference, str):
        return catalogue.reference
    own, usual = (each.entry.model_dump(exclude_defaults=True) for each in (catalogue, standard()))
    entries = {}
    for key in ("attributes", "rules"):
        ours, theirs = own.get(key, {}), usual[key]
        entries[key] = {n: ours.get(n) for n in ours | theirs if ours.get(n) != theirs.get(n)}
    if own.get("components") != usual.get("components"):
        entries["components"] = own.get("components", [])
    ours, theirs = own.get("costs", {}), usual["costs"]
    entries["costs"] = {n: ours.get(n) for n in theirs if ours.get(n) != theirs[n]}
    entries["noise"] = own.get("noise", {})
    return {key: value for key, value in entries.items() if value != {}}


def _own_shapes(figures: Sequence[Figure]) -> dict[str, str]:
    """Paths by name, where the name stands for nothing else in the item."""
    meanings = dict.fromkeys((figure.shape, figure.path) for figure in figures)
    spellings = [plain_key(name) for name, _ in meanings]
    return {name: path for name, path in meanings if path and spellings.count(plain_key(name)) == 1}


def _shared(entries: Iterable[Keys]) -> Keys:
    first, *others = [*entries] or [{}]
    return {k: v for k, v in first.items() if all(k in keys and keys[k] == v for keys in others)}
