"""Items for experiments, whose options say nothing about the answer.

The options are drawn first, the answer is picked among them blindly, and the matrix is then built
to end in it. No statistic of the options alone can therefore beat chance.
"""

import itertools
from functools import cache
from random import Random
from typing import Any

import numpy as np

from ravenspec.items.families.coded import BalancedEntry, BalancedLogicEntry, ScaleEntry, drawn
from ravenspec.items.generator.draft import (
    OPTIONS,
    Ladder,
    MatrixAndDistractors,
    Parts,
    attempts,
    logic_matrix,
    overlay,
    values_by_cell,
)
from ravenspec.items.structure import (
    CONSTANT,
    OPERATORS,
    OUTWARD,
    VALUE_INDICES,
    Operator,
    Ruled,
    Structure,
)
from ravenspec.pictures.declaring import Keys, figure_of, slots_of
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.figures import Figure, Picture, grid_for
from ravenspec.pictures.likeness import look_alike

_OWN_INK = 0.4


def cells(design: BalancedEntry, structure: Structure, random: Random) -> MatrixAndDistractors:
    if structure.operator:
        return _logic_cells(design.logic, structure.operator, random)
    widest = _scales(design, structure, 0)
    grid = grid_for(max(len(slots_of({n: v})) for n, each in widest.items() for v in each.values))
    ladders = {
        name: _ladders_by_last(
            tuple(scale.values),
            scale.neighbours,
            tuple(scale.ending or scale.values),
            structure.digits.get(name, CONSTANT),
        )
        for name, scale in _scales(design, structure, grid).items()
    }
    aspects = {shape: drawn(design.aspect, random) for shape in widest[design.carrier].values}

    def cell(keys: Keys) -> Picture:
        return (figure_of(keys | {"aspect": aspects[keys[design.carrier]], "grid": grid}),)

    options = _crossed_values(structure, ladders, random)
    tries = attempts()
    while _any_alike([cell(values) for values in options]):
        next(tries)
        options = _crossed_values(structure, ladders, random)
    answer = options.pop(random.randrange(OPTIONS))
    chosen = {name: random.choice(by_last[answer[name]]) for name, by_last in ladders.items()}
    return [*map(cell, values_by_cell(structure, chosen))], [*map(cell, options)]


def _scales(design: BalancedEntry, structure: Structure, grid: int) -> dict[Ruled, ScaleEntry]:
    return {
        name: next(
            each
            for each in entries
            if structure.digits.get(name, CONSTANT) in each.digits and each.grid in (None, grid)
        )
        for name, entries in design.scales.items()
    }


def _crossed_values(
    structure: Structure, ladders: dict[Ruled, dict[Any, list[Ladder]]], random: Random
) -> list[Keys]:
    """Two values of each of three attributes, the ruled ones first, in all eight combinations."""
    spare = [name for name in ladders if name not in structure.digits and len(ladders[name]) > 1]
    varied = [*structure.digits, *random.sample(spare, 3 - len(structure.digits))]
    choices = [random.sample(list(ladders[name]), 1 + (name in varied)) for name in ladders]
    return [dict(zip(ladders, values, strict=True)) for values in itertools.product(*choices)]


@cache
def _ladders_by_last(
    scale: tuple[Any, ...], neighbours: bool, endings: tuple[Any, ...], digit: int
) -> dict[Any, list[Ladder]]:
    """Every allowed ladder, under the value that it puts in the last cell."""
    length = max(VALUE_INDICES[digit]) + 1
    runs = [scale[first : first + length] for first in range(len(scale) - length + 1)]
    if digit == OUTWARD:
        ladders = [*runs, *(run[::-1] for run in runs)]
    else:
        pools = runs if neighbours else [scale]
        ladders = [ladder for pool in pools for ladder in itertools.permutations(pool, length)]
    found: dict[Any, list[Ladder]] = {}
    for ladder in ladders:
        if (last := ladder[VALUE_INDICES[digit][-1]]) in endings:
            found.setdefault(last, []).append(ladder)
    return found


def _any_alike(cells: list[Picture]) -> bool:
    return any(look_alike(*pair) for pair in itertools.combinations(map(draw_cell, cells), 2))


def _logic_cells(
    design: BalancedLogicEntry, operator: Operator, random: Random
) -> MatrixAndDistractors:
    tries = attempts()
    while True:
        next(tries)
        pool = _separable_parts(design, random)
        subsets = [
            frozenset(parts)
            for count in design.parts[operator]
            for parts in itertools.combinations(pool, count)
        ]
        options = random.sample(subsets, OPTIONS)
        if not _any_alike([*map(overlay, options)]):
            break
    answer = options.pop(random.randrange(OPTIONS))
    matrix = _logic_matrix_ending_in(answer, operator, pool, random)
    return [*map(overlay, matrix)], [*map(overlay, options)]


def _separable_parts(design: BalancedLogicEntry, random: Random) -> list[Figure]:
    """Outlines of which none is mostly hidden by the others."""
    tries = attempts()
    while True:
        next(tries)
        pool = [
            Figure(shape, aspect=drawn(design.aspect, random))
            for shape in random.sample(design.shapes, design.pool)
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
    tries = attempts()
    while True:
        next(tries)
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
