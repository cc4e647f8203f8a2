"""What both designs of item share: an item before its options are placed, and its parts."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

from ravenspec.matrices.structure import CONSTANT, VALUE_INDICES, Ruled, Structure
from ravenspec.pictures.figures import Figure, Picture, first_slots
from ravenspec.rules.relations import OPERATORS, Attribute, Operator, read_cell, same

OPTIONS = 8

Ladder = Sequence[Any]
"""The values that an attribute takes, in the order that its digit indexes them."""

Parts = frozenset[Figure]


@dataclass(frozen=True, slots=True)
class Draft:
    context: tuple[Picture, ...]
    answer: Picture
    distractors: list[tuple[Picture, tuple[str, ...]]]
    """Each with what is wrong in it."""


def draft_of(matrix: Sequence[Picture], distractors: Sequence[Picture]) -> Draft:
    *context, answer = matrix
    return Draft(tuple(context), answer, [(cell, _faults(cell, answer)) for cell in distractors])


def values_by_cell(structure: Structure, ladders: dict[Ruled, Ladder]) -> list[dict[Ruled, Any]]:
    return [
        {
            attribute: ladder[VALUE_INDICES[structure.digits.get(attribute, CONSTANT)][cell]]
            for attribute, ladder in ladders.items()
        }
        for cell in range(9)
    ]


def figure_of(values: dict[Ruled, Any], aspect: float, grid: int) -> Figure:
    return Figure(
        values["shape"],
        size=round(values["size"], 4),
        shading=values["shading"],
        orientation=values["orientation"] % 360,
        aspect=aspect,
        grid=grid,
        slots=first_slots(values["number"]),
    )


def logic_matrix(operator: Operator, corner: Sequence[Parts]) -> list[Parts]:
    """The nine cells that follow from the top left four, along rows and columns alike."""
    a, b, d, e = corner
    combine = OPERATORS[operator]
    c, f, g, h = combine(a, b), combine(d, e), combine(a, d), combine(b, e)
    return [a, b, c, d, e, f, g, h, combine(g, h)]


def overlay(parts: Parts) -> Picture:
    return tuple(sorted(parts))


def _faults(cell: Picture, answer: Picture) -> tuple[str, ...]:
    wrong, right = read_cell(cell), read_cell(answer)
    if len(cell) == len(answer) == 1:
        attributes: tuple[Attribute, ...] = ("shape", "shading", "orientation", "size", "number")
        differing = tuple(name for name in attributes if not same(wrong[name], right[name]))
        return differing or ("layout",)
    faults = {
        "missing part": right["edges"] - wrong["edges"],
        "extra part": wrong["edges"] - right["edges"],
        "shading": wrong["shading"] - right["shading"],
    }
    return tuple(name for name, found in faults.items() if found)
