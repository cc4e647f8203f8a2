"""From an item of declared figures to its `matrix-item` document."""

from collections.abc import Iterable, Sequence
from dataclasses import asdict
from itertools import groupby
from typing import Any

from ravenspec.files.source import plain_key
from ravenspec.files.yaml_text import format_yaml
from ravenspec.items.entries import BLANK, RESERVED_KEYS
from ravenspec.items.item import MatrixItem
from ravenspec.pictures.declaring import Keys, figure_keys
from ravenspec.pictures.figures import SHAPES, Figure, Picture
from ravenspec.rules.catalogue import Catalogue, standard

_FIRST_KEYS = {"shape", "aspect", "size", "shading", "orientation", "number", "positions", "grid"}


def format_item(item: MatrixItem) -> str:
    """YAML that loads back as the same item, in the oldest version that can express it."""
    puzzle, pictures = item.puzzle, item.puzzle.figures
    if pictures is None:
        raise ValueError("only an item of declared figures can be written as one document")
    figures = [figure for picture in pictures for figure in picture]
    writer = _Writer(figures, _fits_first_version(item, figures))
    cells = [
        {"text": cell} if isinstance(cell, str) else writer.cell(picture)
        for cell, picture in zip(puzzle.cells, pictures, strict=True)
    ]
    given, side = [*cells[: len(puzzle.context)], BLANK], puzzle.side
    rows = [given[first : first + side] for first in range(0, len(given), side)]
    document = {
        "format": f"matrix-item/{1 if writer.first_version else 2}",
        "description": item.description,
        "source": item.source,
        "licence": item.licence,
        "tags": dict(item.tags),
        "structure": item.structure,
        "catalogue": puzzle.catalogue and _catalogue(puzzle.catalogue),
        "rules": [rule.model_dump(exclude_none=True) for rule in item.rules],
        "shapes": writer.shapes,
        "defaults": writer.defaults,
        "components": writer.components,
        puzzle.form: rows if puzzle.form == "matrix" else given,
        "options": cells[len(puzzle.context) :],
        "answer": item.answer,
        "faults": [*map(list, item.faults)],
        "norms": item.norms and asdict(item.norms),
    }
    return format_yaml({key: value for key, value in document.items() if value})


class _Writer:
    """Writes once, under `shapes`, `defaults` and `components`, what figures share."""

    def __init__(self, figures: Sequence[Figure], first_version: bool) -> None:
        self.first_version = first_version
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
        bare = own.keys() == {"shape"} and not self.first_version and figure.shape != BLANK
        return own["shape"] if bare else own

    def _keys(self, figure: Figure) -> Keys:
        keys = figure_keys(figure)
        if figure.shape in self.shapes:
            del keys["path"]
        if self.first_version:
            keys.pop("opaque", None)
        if figure.component in self.gridded and not figure.places:
            grid = keys.pop("grid", 1)
            keys |= ({} if "positions" in keys else {"number": figure.number}) | {"grid": grid}
        return keys


def _fits_first_version(item: MatrixItem, figures: Sequence[Figure]) -> bool:
    puzzle = item.puzzle
    return (
        puzzle.form == "matrix"
        and 6 <= len(puzzle.options) <= 8
        and not (item.tags or item.rules or puzzle.catalogue)
        and not any(isinstance(option, str) for option in puzzle.options)
        and all(
            figure.shape in SHAPES
            and figure.grid <= 3
            and not figure.opaque
            and figure_keys(figure).keys() - {"opaque"} <= _FIRST_KEYS
            for figure in set(figures)
        )
    )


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
    return {key: value for key, value in entries.items() if value != {}}


def _own_shapes(figures: Sequence[Figure]) -> dict[str, str]:
    """Paths by name, where the name stands for nothing else in the item."""
    meanings = dict.fromkeys((figure.shape, figure.path) for figure in figures)
    spellings = [plain_key(name) for name, _ in meanings]
    return {name: path for name, path in meanings if path and spellings.count(plain_key(name)) == 1}


def _shared(entries: Iterable[Keys]) -> Keys:
    first, *others = [*entries] or [{}]
    return {k: v for k, v in first.items() if all(k in keys and keys[k] == v for keys in others)}
