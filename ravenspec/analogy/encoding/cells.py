"""The cells of items, as scenes."""

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import numpy as np

from ravenspec.analogy.encoding.entities import Entity
from ravenspec.analogy.encoding.filters import Filters, paper_filters
from ravenspec.analogy.encoding.scene import Scene, entities_from
from ravenspec.findings import Finding, RavenspecError
from ravenspec.findings.codes import logic as codes
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.figures import Figure

# Traced figures are placed to within a pixel or two.
_TOUCHING_AS_TRACED = 0.015


def scene_of(cell: Cell, name: str = "cell") -> Scene:
    """Pixels are traced on their own; `scenes_of` traces those of an item together."""
    if isinstance(cell, np.ndarray):
        return replace(scenes_of(Puzzle((), (cell,)))[0], name=name)
    if isinstance(cell, str):
        unseen = Filters(irrelevant=[*(paper_filters().irrelevant or ()), "sameShapes"])
        return Scene(name, entities_from(_tokens(cell.split())), unseen)
    return Scene(name, entities_from(Entity(each, number=n) for n, each in enumerate(cell, 1)))


def scenes_of(puzzle: Puzzle, name: str = "") -> list[Scene]:
    """One for each given cell and each option, called `NAME.cell-1` or `NAME.option-1`."""
    figures = puzzle.as_declared()
    names = [f"{name}.{own}" if name else own for own in cell_names(puzzle)]
    if is_traced := figures is None:
        from ravenspec.perception.preprocessing import clean
        from ravenspec.perception.tracing import trace

        cleaned = clean(puzzle)
        if not puzzle.has_blank and (drawings := _line_drawings(cleaned.cells, names)):
            return drawings
        figures = trace(cleaned).puzzle
    scenes = list(map(scene_of, figures.cells, names))
    return [replace(each, touching=_TOUCHING_AS_TRACED) for each in scenes] if is_traced else scenes


def _line_drawings(cells: Sequence[Cell], names: Sequence[str]) -> list[Scene] | None:
    from ravenspec.perception.tracing.line_drawings import read_line_drawing

    scenes = []
    for cell, name in zip(cells, names, strict=True):
        if not isinstance(cell, np.ndarray) or (read := read_line_drawing(cell)) is None:
            return None
        picture, pixel = read
        scenes.append(replace(scene_of(picture, name), touching=1.2 * pixel, grain=pixel))
    return scenes


def cell_names(puzzle: Puzzle) -> list[str]:
    """Cells are numbered by rows, and the blank counts."""
    blank = len(puzzle.context) if puzzle.blank is None else puzzle.blank
    given = [f"cell-{index + 1 + (index >= blank)}" for index in range(len(puzzle.context))]
    return [*given, *(f"option-{index + 1}" for index in range(len(puzzle.options)))]


def load_cells(path: Path, wanted: str | None) -> list[Scene]:
    """The named cell of the item there, or all its cells."""
    from ravenspec.datasets import read_items

    items, findings = list[MatrixItem](), list[Finding]()
    for each in read_items(path):
        if isinstance(each, Finding):
            findings.append(each)
        elif items:
            raise codes.UNKNOWN_CASE.error("it holds several items, where one is needed", path)
        else:
            items.append(each)
    if not items:
        raise RavenspecError(*findings or [codes.UNKNOWN_CASE.finding("it holds no item", path)])
    scenes, names = scenes_of(items[0].puzzle, items[0].name), cell_names(items[0].puzzle)
    if wanted is None:
        return scenes
    if (key := wanted.strip().casefold()) not in names:
        fix = f"its cells, without the blank, are {', '.join(names)}"
        raise codes.UNKNOWN_CASE.error(f"the item has no `{wanted[:40]}`", path, fix=fix)
    return [scenes[names.index(key)]]


def _tokens(tokens: Sequence[str]) -> list[Entity]:
    """A row of boxes, whose shape means nothing, each with its token as an attribute."""
    step = 1 / (len(tokens) + 1)
    spelt = (
        "".join(c if c.isalnum() or c == "-" else f"U{ord(c):04X}" for c in each) for each in tokens
    )
    return [
        Entity(
            Figure("square", step / 2, position=(n * step, 0.5)), "", "Token", (f"Token-{each}",)
        )
        for n, each in enumerate(spelt, 1)
    ]
