"""An item before its options are placed, and what the designs for structure codes share."""

import math
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from random import Random
from typing import Any

from ravenspec.items.families.coded import FaultsEntry
from ravenspec.items.structure import (
    CONSTANT,
    LETTERS,
    OPERATORS,
    VALUE_INDICES,
    Operator,
    Ruled,
    Structure,
)
from ravenspec.pictures.figures import Figure, Picture
from ravenspec.rules.catalogue import Catalogue
from ravenspec.rules.catalogue_document import DeclaredRule
from ravenspec.rules.values import Value, members, same

OPTIONS = 8
_MOST_ATTEMPTS = 5_000

Ladder = Sequence[Any]
"""The values that an attribute takes, in the order that its digit indexes them."""

Parts = frozenset[Figure]

MatrixAndDistractors = tuple[list[Picture], list[Picture]]
"""A whole matrix, and its distractors."""


@dataclass(frozen=True, slots=True)
class Draft:
    context: tuple[Picture, ...]
    answer: Picture
    distractors: list[tuple[Picture, tuple[str, ...]]]
    """Each with what is wrong in it."""
    rules: tuple[DeclaredRule, ...] = ()
    tags: Mapping[str, str] = field(default_factory=dict)


def attempts() -> Iterator[int]:
    """For a loop that draws until it succeeds, which with some numbers it never would."""
    yield from range(_MOST_ATTEMPTS)
    raise ValueError(f"{_MOST_ATTEMPTS} draws gave nothing usable")


def bisection(most: Sequence[int], options: int, random: Random) -> list[int] | None:
    """How many values of each attribute to cross, of `most` that it has: 8 options are 2 x 2 x 2.

    They are spread over as many attributes as can be. Where no product is exact, it is larger, and
    only some of the combinations become options.
    """
    counts, left = [1] * len(most), options
    order = random.sample(range(len(most)), len(most))
    while math.prod(counts) < options:
        factor = next(each for each in range(2, left + 1) if not left % each) if left > 1 else 0
        able = [index for index in order if 0 < counts[index] * factor <= most[index]]
        if able:
            counts[min(able, key=counts.__getitem__)] *= factor
            left //= factor
        elif able := [index for index in order if counts[index] < most[index]]:
            counts[min(able, key=counts.__getitem__)] += 1
            left = 1
        else:
            return None
    return counts


def draft_of(cells: MatrixAndDistractors, words: FaultsEntry, catalogue: Catalogue) -> Draft:
    (*context, answer), distractors = cells
    faults = (_faults(cell, answer, words, catalogue) for cell in distractors)
    return Draft(tuple(context), answer, list(zip(distractors, faults, strict=True)))


def values_by_cell(structure: Structure, ladders: dict[Ruled, Ladder]) -> list[dict[str, Any]]:
    """The keys of the figure in each cell."""
    return [
        {
            attribute: ladder[VALUE_INDICES[structure.digits.get(attribute, CONSTANT)][cell]]
            for attribute, ladder in ladders.items()
        }
        for cell in range(9)
    ]


def logic_matrix(operator: Operator, corner: Sequence[Parts]) -> list[Parts]:
    """The nine cells that follow from the top left four, along rows and columns alike."""
    a, b, d, e = corner
    combine = OPERATORS[operator]
    c, f, g, h = combine(a, b), combine(d, e), combine(a, d), combine(b, e)
    return [a, b, c, d, e, f, g, h, combine(g, h)]


def overlay(parts: Parts) -> Picture:
    return tuple(sorted(parts))


def _faults(
    cell: Picture, answer: Picture, words: FaultsEntry, catalogue: Catalogue
) -> tuple[str, ...]:
    attributes = catalogue.attributes

    def beyond(name: str, first: Picture, second: Picture) -> frozenset[Value]:
        return members(attributes[name].read(first)) - members(attributes[name].read(second))

    if len(cell) == len(answer) == 1:
        (wrong,), (right,) = cell, answer
        # In figures of one outline, an attribute can differ only if its own key does.
        is_kin = (wrong.shape, wrong.aspect) == (right.shape, right.aspect)
        names = [
            n for n in LETTERS.values() if not is_kin or getattr(wrong, n) != getattr(right, n)
        ]
        read = (attributes[name] for name in names)
        differing = (a.name for a in read if not same(a.read(cell), a.read(answer), a.tolerance))
        return tuple(differing) or (words.otherwise,)
    return (
        *(fault for name, fault in words.missing.items() if beyond(name, answer, cell)),
        *(fault for name, fault in words.extra.items() if beyond(name, cell, answer)),
    )
