"""Seeded matrix items from Sandia structure codes."""

from collections.abc import Iterator, Sequence
from random import Random
from typing import Literal, TypeVar

from ravenspec.items.generator import balanced, sandia
from ravenspec.items.generator.draft import OPTIONS
from ravenspec.items.matrix import MatrixItem, Puzzle
from ravenspec.items.structure import STRUCTURE_CODES, parse_structure

T = TypeVar("T")

Design = Literal["balanced", "sandia"]
"""`balanced` options give nothing away; `sandia` items vary as widely as the published ones."""


def generate_items(
    count: int,
    seed: int = 0,
    structures: Sequence[str] | None = None,
    options: Design = "balanced",
    start: int = 0,
) -> Iterator[MatrixItem]:
    """Items `start` to `start + count` of the endless series that the other arguments define.

    Each run of 8 items has every answer position once, and the structure codes take turns.
    """
    parsed = [parse_structure(code) for code in structures or STRUCTURE_CODES]
    design = balanced.draft if options == "balanced" else sandia.draft
    numbers = range(start, start + count)
    for number, structure, position in zip(
        numbers,
        _taking_turns(parsed, f"structures {seed}", numbers),
        _taking_turns(range(OPTIONS), f"answers {seed}", numbers),
        strict=True,
    ):
        random = Random(f"item {seed} {number}")
        draft = design(structure, random)
        cells = random.sample(draft.distractors, OPTIONS - 1)
        cells.insert(position, (draft.answer, ()))
        yield MatrixItem(
            name=item_name(number),
            puzzle=Puzzle(draft.context, tuple(cell for cell, _ in cells)),
            answer=position + 1,
            structure=structure.code,
            faults=tuple(faults for _, faults in cells),
            source=f"ravenspec generator, seed {seed}",
        )


def item_name(number: int) -> str:
    return f"item{number + 1:05}"


def _taking_turns(choices: Sequence[T], seed: str, numbers: range) -> Iterator[T]:
    order: list[T] = []
    for number in numbers:
        turn, place = divmod(number, len(choices))
        if not order or place == 0:
            order = Random(f"{seed} {turn}").sample(choices, len(choices))
        yield order[place]
