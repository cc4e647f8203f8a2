"""Items in the manner of the Sandia tool and its norming study, for training.

Proportions, sizes and fills vary widely, and distractors are other cells of the matrix, altered or
not. As in the originals, the options may hint at the answer and fine differences may not show.
"""

import math
from collections.abc import Sequence
from dataclasses import replace
from random import Random
from typing import Any

from ravenspec.matrices.generator.draft import (
    OPTIONS,
    Draft,
    Ladder,
    draft_of,
    figure_of,
    logic_matrix,
    overlay,
    values_by_cell,
)
from ravenspec.matrices.structure import CONSTANT, OUTWARD, Ruled, Structure
from ravenspec.pictures.figures import SHAPES, SIZE_STEP, SIZES, Figure, Picture, as_seen, grid_for
from ravenspec.rules.relations import Operator

_ASPECTS = (0.333, 0.333, 0.667, 0.667, 1.5, 1.5, 3, 3, 0.5, 2, 1)
_COMMON_SHADINGS = ((0, 1, 4), (0, 1, 4), (0, 1.35, 4))
_SHADINGS = (0, 0, 1, 1, 1.35, 2, 3, 4, 4, 5)


def draft(structure: Structure, random: Random) -> Draft:
    if structure.operator:
        matrix = _logic_matrix(structure.operator, random)
    else:
        matrix = _attribute_matrix(structure, random)
    options = {as_seen(matrix[-1]): matrix[-1]}
    while len(options) < OPTIONS:
        cell = _distractor(matrix, random, logic=structure.operator is not None)
        if cell and not _passes_for(cell, matrix[-1]):
            options.setdefault(as_seen(cell), cell)
    return draft_of(matrix, list(options.values())[1:])


def _passes_for(cell: Picture, answer: Picture) -> bool:
    """Whether it is the answer but for a change of size too slight to see."""
    if len(cell) != 1 or len(answer) != 1:
        return False
    resized = replace(cell[0], size=answer[0].size)
    return resized.as_seen() == answer[0].as_seen() and math.isclose(
        cell[0].size, answer[0].size, rel_tol=0.15
    )


def _aspect(random: Random, turning: bool = False) -> float:
    aspect = (
        random.choice(_ASPECTS) if random.random() < 0.9 else round(3 ** random.uniform(-1, 1), 2)
    )
    nearly_round = 0.8 < aspect < 1.25
    return _aspect(random, turning) if nearly_round and (turning or aspect != 1) else aspect


def _attribute_matrix(structure: Structure, random: Random) -> list[Picture]:
    digits = structure.digits
    ladders: dict[Ruled, Ladder] = {
        "shape": random.sample(SHAPES, 3),
        "shading": _shadings(digits.get("shading", CONSTANT), random),
        "orientation": _orientations(digits.get("orientation", CONSTANT), random),
        "size": _sizes(digits.get("size", CONSTANT), random),
        "number": _numbers(digits.get("number", CONSTANT), random),
    }
    shapes, grid = ladders["shape"], grid_for(max(ladders["number"]))
    aspects = {
        shape: _aspect(random, "orientation" in digits and shape in ("ellipse", "rectangle"))
        for shape in shapes
    }
    uneven = "shape" in digits and random.random() < 0.15
    scales = {shape: random.choice((1, 2 / 3)) if uneven else 1 for shape in shapes}
    own_fills = "shape" in digits and "shading" not in digits and random.random() < 0.5
    fills = {shape: random.choice(_COMMON_SHADINGS[0]) for shape in shapes}

    def cell(values: dict[Ruled, Any]) -> Picture:
        shape = values["shape"]
        values["size"] *= scales[shape]
        if own_fills:
            values["shading"] = fills[shape]
        return (figure_of(values, aspects[shape], grid),)

    return [cell(values) for values in values_by_cell(structure, ladders)]


def _run(values: Sequence[Any], digit: int, random: Random, backwards: float = 0.25) -> Ladder:
    """As many of the evenly stepping `values` as the digit needs, in an order that it allows."""
    if digit == CONSTANT:
        return values[:1]
    if digit == OUTWARD:
        return values[4::-1] if random.random() < backwards else values[:5]
    return values[:3] if random.random() < 0.4 else random.sample(values[:3], 3)


def _shadings(digit: int, random: Random) -> Ladder:
    if digit == OUTWARD:
        return _run(range(random.random() < 0.15, 6), digit, random)
    if digit == CONSTANT:
        return [random.choice(_SHADINGS)]
    common = random.random() < 0.6
    return random.sample(random.choice(_COMMON_SHADINGS) if common else sorted(set(_SHADINGS)), 3)


def _orientations(digit: int, random: Random) -> Ladder:
    first = 0 if random.random() < 0.75 else 45 * random.randrange(8)
    step = 45 if random.random() < 0.9 else random.choice((30, -45, 60))
    return _run([first + step * index for index in range(5)], digit, random)


def _sizes(digit: int, random: Random) -> Ladder:
    largest = random.choices((SIZES["large"], 0.5, random.uniform(0.4, 0.85)), (7, 1, 2))[0]
    step = SIZE_STEP if random.random() < 0.85 else random.uniform(0.6, 0.8)
    return _run([largest * step**index for index in range(5)], digit, random)


def _numbers(digit: int, random: Random) -> Ladder:
    if digit == CONSTANT:
        return [1]
    first = random.choice((1, 2)) if random.random() < 0.92 else random.randint(3, 5)
    return _run(range(first, first + 5), digit, random, backwards=0.15)


def _logic_matrix(operator: Operator, random: Random) -> list[Picture]:
    while True:
        sizes = (SIZES["large"],) if random.random() < 0.6 else (SIZES["large"], 0.5)
        shapes = SHAPES if random.random() < 0.8 else random.sample(SHAPES, random.randint(1, 2))
        drawn = (
            Figure(random.choice(shapes), random.choice(sizes), aspect=_aspect(random))
            for _ in range(random.randint(3, 5))
        )
        pool = list({part.as_seen(): part for part in drawn}.values())
        density = {"or": 0.4, "and": 0.75, "xor": 0.5}[operator]
        corner = [frozenset(part for part in pool if random.random() < density) for _ in range(4)]
        matrix = logic_matrix(operator, corner)
        if all(corner) and matrix[-1] and len(set(corner)) > 2:
            return [overlay(parts) for parts in matrix]


def _distractor(matrix: list[Picture], random: Random, logic: bool) -> Picture:
    cell = matrix[-1] if random.random() < 0.4 else random.choice(matrix[:-1])
    figures = sorted({figure for each in matrix for figure in each})
    if not cell or random.random() < 0.3:
        return cell
    if logic and random.random() < 0.6:
        return overlay(frozenset(cell) ^ set(random.sample(figures, random.randint(1, 2))))
    chosen = random.randrange(len(cell))
    changes = _alteration(cell[chosen], random.choice(figures), random, logic)
    everywhere = "shading" in changes and random.random() < 0.5
    altered = (
        replace(figure, **changes) if everywhere or index == chosen else figure
        for index, figure in enumerate(cell)
    )
    return overlay(frozenset(altered))


def _alteration(figure: Figure, other: Figure, random: Random, logic: bool) -> dict[str, Any]:
    resizings = [figure.size * SIZE_STEP, other.size, min(figure.size / SIZE_STEP, 0.85)]
    changes: list[dict[str, Any]] = [
        {"shading": random.choice((*_SHADINGS, *[other.shading] * 4))},
        {"size": round(random.choice(resizings), 4)},
    ]
    if not logic:
        changes += [
            {"orientation": (figure.orientation + random.choice((-90, -45, 45, 90, 180))) % 360},
            {"shape": other.shape, "aspect": other.aspect},
        ]
    if figure.grid > 1:
        places = range(figure.grid**2)
        some = random.sample(figure.slots, random.randint(1, figure.number))
        changes += [
            {"slots": tuple(places[: max(1, figure.number + random.choice((-1, 1)))])},
            {"slots": tuple(sorted(some))},
            {"slots": tuple(sorted(random.sample(places[: figure.number + 2], figure.number)))},
            # The tool forgets the grid when it resizes, so that the copies overlap.
            {"size": round(SIZE_STEP * figure.grid, 4)},
        ]
    return random.choice(changes)
