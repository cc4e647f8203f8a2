"""Seeded matrix items from Sandia structure codes."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache
from random import Random
from typing import Literal

from ravenspec.matrices.generator import balanced, sandia
from ravenspec.matrices.generator.draft import OPTIONS
from ravenspec.matrices.matrix import MatrixItem, Puzzle
from ravenspec.matrices.structure import STRUCTURE_CODES, structures_named

Design = Literal["balanced", "sandia"]
"""`balanced` options give nothing away; `sandia` items vary as widely as the published ones."""


def generate_items(
    count: int,
    seed: int = 0,
    structures: Sequence[str] | None = None,
    options: Design = "balanced",
    start: int = 0,
    accept: Callable[[MatrixItem], bool] = lambda _: True,
) -> Iterator[MatrixItem]:
    """Items `start` to `start + count` of the endless series that the other arguments define.

    Each run of 8 items has every answer position once. The `structures` take turns; each is a code
    or a kind, such as `logic`, whose own codes take turns. An item that `accept` turns down is
    drawn again, which leaves the others as they were.
    """
    kinds = [structures_named(name) for name in structures or STRUCTURE_CODES]
    design = balanced.draft if options == "balanced" else sandia.draft
    for number in range(start, start + count):
        kind = _in_turn(len(kinds), f"structures {seed}", number)
        structure = kinds[kind][
            _in_turn(len(kinds[kind]), f"codes {seed} {kind}", number // len(kinds))
        ]
        position = _in_turn(OPTIONS, f"answers {seed}", number)
        random = Random(f"item {seed} {number}")
        while True:
            draft = design(structure, random)
            cells = random.sample(draft.distractors, OPTIONS - 1)
            cells.insert(position, (draft.answer, ()))
            item = MatrixItem(
                name=item_name(number),
                puzzle=Puzzle(draft.context, tuple(cell for cell, _ in cells)),
                answer=position + 1,
                structure=structure.code,
                faults=tuple(faults for _, faults in cells),
                source=f"ravenspec generator, seed {seed}",
            )
            if accept(item):
                break
        yield item


def item_name(number: int) -> str:
    return f"item{number + 1:05}"


def _in_turn(choices: int, seed: str, number: int) -> int:
    """Whose turn it is, where every round gives each of the choices one, in a new order."""
    round_number, place = divmod(number, choices)
    return _order(choices, f"{seed} {round_number}")[place]


@lru_cache(maxsize=32)
def _order(choices: int, seed: str) -> list[int]:
    return Random(seed).sample(range(choices), choices)
