"""Items for experiments, whose options say nothing about the answer.

The options are drawn first, the answer is picked among them blindly, and the matrix is then built
to end in it. No statistic of the options alone can therefore beat chance.
"""

import itertools
from collections.abc import Sequence
from functools import cache
from random import Random
from typing import Any

import numpy as np

from ravenspec.matrices.generator.draft import (
    OPTIONS,
    Draft,
    Ladder,
    Parts,
    draft_of,
    figure_of,
    logic_matrix,
    overlay,
    values_by_cell,
)
from ravenspec.matrices.structure import (
    CONSTANT,
    LETTERS,
    OUTWARD,
    VALUE_INDICES,
    Ruled,
    Structure,
)
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.figures import SHAPES, SIZE_STEP, SIZES, Figure, Picture
from ravenspec.pictures.likeness import look_alike
from ravenspec.rules.relations import OPERATORS, Operator

_ASPECTS = (0.5, 0.6, 0.667)
_PART_ASPECTS = (0.333, 0.667, 1.5, 3)
_PART_COUNTS: dict[Operator, tuple[int, ...]] = {
    "or": (3, 4),
    "and": (1, 2, 3),
    "xor": (1, 2, 3, 4),
}
_POOL = 5
_OWN_INK = 0.4
# Five steps of 0.66 would shrink the copies in a grid to a few pixels.
_GRID_SIZE_STEP = 0.8


def draft(structure: Structure, random: Random) -> Draft:
    if structure.operator:
        return _logic_draft(structure.operator, random)
    grid = {CONSTANT: 1, OUTWARD: 3}.get(structure.digits.get("number", CONSTANT), 2)
    ladders = {
        attribute: _ladders_by_last(attribute, structure.digits.get(attribute, CONSTANT), grid)
        for attribute in LETTERS.values()
    }
    aspects = {shape: random.choice(_ASPECTS) for shape in SHAPES}

    def cell(values: dict[Ruled, Any]) -> Picture:
        return (figure_of(values, aspects[values["shape"]], grid),)

    options = _crossed_values(structure, ladders, random)
    while _any_alike([cell(values) for values in options]):
        options = _crossed_values(structure, ladders, random)
    answer = options.pop(random.randrange(OPTIONS))
    chosen = {name: random.choice(ladders[name][value]) for name, value in answer.items()}
    return draft_of([*map(cell, values_by_cell(structure, chosen))], [*map(cell, options)])


def _crossed_values(
    structure: Structure, ladders: dict[Ruled, dict[Any, list[Ladder]]], random: Random
) -> list[dict[Ruled, Any]]:
    """Two values of each of three attributes, the ruled ones first, in all eight combinations."""
    spare = [name for name in ladders if name not in structure.digits and name != "number"]
    varied = [*structure.digits, *random.sample(spare, 3 - len(structure.digits))]
    choices = [random.sample(list(ladders[name]), 1 + (name in varied)) for name in ladders]
    return [dict(zip(ladders, values, strict=True)) for values in itertools.product(*choices)]


@cache
def _ladders_by_last(attribute: Ruled, digit: int, grid: int) -> dict[Any, list[Ladder]]:
    """Every allowed ladder, under the value that it puts in the last cell."""
    found: dict[Any, list[Ladder]] = {}
    for ladder in _ladders(attribute, digit, grid):
        last = ladder[VALUE_INDICES[digit][-1]]
        # No two options differ by a half turn, which symmetric figures in the matrix cannot show.
        if attribute != "orientation" or 0 <= last < 180:
            found.setdefault(last, []).append(ladder)
    return found


def _ladders(attribute: Ruled, digit: int, grid: int) -> list[Ladder]:
    length = max(VALUE_INDICES[digit]) + 1
    if attribute == "shape":
        return list(itertools.permutations(SHAPES, length))
    if attribute == "shading" and digit != OUTWARD:
        return list(itertools.permutations(range(5), length))
    scale = _scale(attribute, digit, grid)
    runs = [scale[first : first + length] for first in range(len(scale) - length + 1)]
    if digit == OUTWARD:
        return [*runs, *(run[::-1] for run in runs)]
    return [ladder for run in runs for ladder in itertools.permutations(run)]


def _scale(attribute: Ruled, digit: int, grid: int) -> Sequence[float]:
    if attribute == "shading":
        return range(6)
    if attribute == "orientation":
        return range(-180, 360, 45)
    if attribute == "number":
        return range(1, {1: 1, 2: 4, 3: 7}[grid] + 1)
    if digit == OUTWARD:
        step, steps = (SIZE_STEP, 5) if grid == 1 else (_GRID_SIZE_STEP, 5)
    else:
        step, steps = SIZE_STEP, 2 if digit == CONSTANT else 3
    return [SIZES["large"] * step**index for index in range(steps)]


def _any_alike(cells: list[Picture]) -> bool:
    return any(look_alike(*pair) for pair in itertools.combinations(map(draw_cell, cells), 2))


def _logic_draft(operator: Operator, random: Random) -> Draft:
    while True:
        pool = _separable_parts(random)
        subsets = [
            frozenset(parts)
            for count in _PART_COUNTS[operator]
            for parts in itertools.combinations(pool, count)
        ]
        options = random.sample(subsets, OPTIONS)
        if not _any_alike([*map(overlay, options)]):
            break
    answer = options.pop(random.randrange(OPTIONS))
    matrix = _logic_matrix_ending_in(answer, operator, pool, random)
    return draft_of([*map(overlay, matrix)], [*map(overlay, options)])


def _separable_parts(random: Random) -> list[Figure]:
    """Outlines of which none is mostly hidden by the others."""
    while True:
        pool = [
            Figure(shape, aspect=random.choice(_PART_ASPECTS))
            for shape in random.sample(SHAPES, _POOL)
        ]
        ink = np.array([draw_cell((part,)) < 128 for part in pool])
        own = ink & (ink.sum(axis=0) == 1)
        if (own.sum(axis=(1, 2)) >= _OWN_INK * ink.sum(axis=(1, 2))).all():
            return pool


def _logic_matrix_ending_in(
    answer: Parts, operator: Operator, pool: list[Figure], random: Random
) -> list[Parts]:
    """One with no empty cell, in whose whole rows and whole columns only this operator holds."""
    combine = OPERATORS[operator]
    placings: dict[bool, list[tuple[bool, ...]]] = {True: [], False: []}
    for cells in itertools.product((False, True), repeat=4):
        placings[combine(combine(*cells[:2]), combine(*cells[2:]))].append(cells)
    while True:
        placed = {part: random.choice(placings[part in answer]) for part in pool}
        corner = [frozenset(part for part in pool if placed[part][cell]) for cell in range(4)]
        matrix = logic_matrix(operator, corner)
        a, b, d, e = corner
        rivals = [
            other
            for other in OPERATORS.values()
            for pairs in (((a, b), (d, e)), ((a, d), (b, e)))
            if other is not combine and all(other(*pair) == combine(*pair) for pair in pairs)
        ]
        if all(matrix) and len(set(corner)) == 4 and not rivals:
            return matrix
