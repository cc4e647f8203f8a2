"""Items in the manner of the Sandia tool and its norming study, for training.

Proportions, sizes and fills vary widely, and distractors are other cells of the matrix, altered or
not. As in the originals, the options may hint at the answer and fine differences may not show.
"""

import math
from dataclasses import fields, replace
from random import Random
from typing import Any

from ravenspec.items.families.coded import AlterationEntry, LadderEntry, SandiaEntry, drawn
from ravenspec.items.generator.draft import (
    OPTIONS,
    Ladder,
    MatrixAndDistractors,
    attempts,
    logic_matrix,
    overlay,
    values_by_cell,
)
from ravenspec.items.structure import CONSTANT, OUTWARD, Operator, Structure
from ravenspec.pictures.declaring import Keys, figure_of, slots_of
from ravenspec.pictures.figures import Figure, Picture, as_seen, grid_for
from ravenspec.rules.catalogue import standard
from ravenspec.rules.expressions import TOLERANCE, parse_expression

# Proportions between these are too near to a square's to be told from it.
_NEARLY_EVEN = (0.8, 1.25)


def cells(design: SandiaEntry, structure: Structure, random: Random) -> MatrixAndDistractors:
    if structure.operator:
        matrix = _logic_matrix(design, structure.operator, random)
    else:
        matrix = _attribute_matrix(design, structure, random)
    options = {as_seen(matrix[-1]): matrix[-1]}
    tries = attempts()
    while len(options) < OPTIONS:
        next(tries)
        cell = _distractor(design, matrix, random, logic=structure.operator is not None)
        if cell and not _passes_for(cell, matrix[-1], design.unseen):
            options.setdefault(as_seen(cell), cell)
    return matrix, list(options.values())[1:]


def _passes_for(cell: Picture, answer: Picture, unseen: dict[str, float]) -> bool:
    """Whether it is the answer but for a change too slight to see."""
    if len(cell) != 1 or len(answer) != 1:
        return False
    right = {name: getattr(answer[0], name) for name in unseen}
    near = (math.isclose(getattr(cell[0], n), right[n], rel_tol=unseen[n]) for n in unseen)
    return all(near) and replace(cell[0], **right).as_seen() == answer[0].as_seen()


def _proportioned(design: SandiaEntry, keys: Keys, random: Random, turning: bool = False) -> Keys:
    """An even figure is kept unless its symmetry would hide that it is `turning`."""
    tries = attempts()
    while True:
        next(tries)
        aspect = drawn(design.aspect, random)
        if not _NEARLY_EVEN[0] < aspect < _NEARLY_EVEN[1] or (
            aspect == 1 and not (turning and figure_of(keys | {"aspect": 1}).period < 180)
        ):
            return keys | {"aspect": aspect}


def _attribute_matrix(design: SandiaEntry, structure: Structure, random: Random) -> list[Picture]:
    digits, carrier = structure.digits, design.carrier
    ladders = {
        name: _ladder(entries, digits.get(name, CONSTANT), random)
        for name, entries in design.ladders.items()
    }
    matrix = values_by_cell(structure, ladders)
    turning = any(standard().attributes[name].type == "cyclic" for name in digits)
    carriers = ladders[carrier]
    own = {each: _proportioned(design, {carrier: each}, random, turning) for each in carriers}
    for name, entry in design.carried.items():
        can_be = carrier in digits and (entry.times or name not in digits)
        is_carried = can_be and random.random() < entry.chance
        # Unused values are drawn too, as they were for the items that the shipped weights saw.
        if is_carried or not entry.times:
            values = {each: drawn(entry.times or entry.value, random) for each in carriers}
        for keys in matrix if is_carried else ():
            value = values[keys[carrier]]
            keys[name] = keys[name] * value if entry.times else value
    grid = {"grid": grid_for(max(len(slots_of(keys)) for keys in matrix))}
    return [(figure_of(_tidy(keys) | own[keys[carrier]] | grid),) for keys in matrix]


def _ladder(entries: list[LadderEntry], digit: int, random: Random) -> Ladder:
    """As many values as the digit needs, in an order that it allows."""
    entry = next(each for each in entries if digit in each.digits)
    if entry.values is not None:
        return list(drawn(entry.values, random))
    first, change = drawn(entry.first, random), drawn(entry.factor or entry.step, random)
    values = [first * change**n if entry.factor else first + change * n for n in range(5)]
    values = [value % entry.modulo for value in values] if entry.modulo else values
    if digit == CONSTANT:
        return values[:1]
    if digit == OUTWARD:
        return values[::-1] if random.random() < entry.backwards else values
    return values[:3] if random.random() < 0.4 else random.sample(values[:3], 3)


def _logic_matrix(design: SandiaEntry, operator: Operator, random: Random) -> list[Picture]:
    logic = design.logic
    tries = attempts()
    while True:
        next(tries)
        pools: dict[str, Any] = {name: drawn(each, random) for name, each in logic.pools.items()}
        names = [field.name for field in fields(Figure) if field.name in pools]
        parts = (
            figure_of(_proportioned(design, {n: random.choice(pools[n]) for n in names}, random))
            for _ in range(random.choice(logic.parts))
        )
        pool = list({part.as_seen(): part for part in parts}.values())
        density = logic.density[operator]
        corner = [frozenset(part for part in pool if random.random() < density) for _ in range(4)]
        matrix = logic_matrix(operator, corner)
        if all(corner) and matrix[-1] and len(set(corner)) > 2:
            return [overlay(parts) for parts in matrix]


def _distractor(design: SandiaEntry, matrix: list[Picture], random: Random, logic: bool) -> Picture:
    cell = matrix[-1] if random.random() < 0.4 else random.choice(matrix[:-1])
    figures = sorted({figure for each in matrix for figure in each})
    if not cell or random.random() < 0.3:
        return cell
    if logic and random.random() < 0.6:
        return overlay(frozenset(cell) ^ set(random.sample(figures, random.randint(1, 2))))
    chosen, other = cell[random.randrange(len(cell))], random.choice(figures)
    kind = "logic" if logic else "copies" if chosen.grid > 1 else "ruled"
    entries = [each for each in design.alterations if kind in each.of]
    entry, value = random.choice(_alterations(entries, chosen, random))
    changes = _changes(entry, value, chosen, other)
    everywhere = entry.everywhere is not None and random.random() < entry.everywhere
    return overlay(
        frozenset(
            replace(each, **changes) if everywhere or each is chosen else each for each in cell
        )
    )


def _alterations(
    entries: list[AlterationEntry], figure: Figure, random: Random
) -> list[tuple[AlterationEntry, Any]]:
    """Each with what it draws, before one is chosen."""
    found = []
    slots: dict[str, tuple[int, ...]] = {}
    for entry in entries:
        slots = slots or (_other_slots(figure, random) if entry.slots else {})
        found.append((entry, slots[entry.slots] if entry.slots else drawn(entry.to, random)))
    return found


def _changes(entry: AlterationEntry, value: Any, figure: Figure, other: Figure) -> dict[str, Any]:
    if entry.slots:
        return {"slots": value}
    if not entry.field:
        return {name: getattr(other, name) for name in entry.borrow}
    own, others = (getattr(each, entry.field) for each in (figure, other))
    scope = {"own": own, "other": others, "grid": figure.grid, TOLERANCE: 0}
    return _tidy(
        {entry.field: parse_expression(value).value(scope) if isinstance(value, str) else value}
    )


def _other_slots(figure: Figure, random: Random) -> dict[str, tuple[int, ...]]:
    places, number = range(figure.grid**2), figure.number
    return {
        "some": tuple(sorted(random.sample(figure.slots, random.randint(1, number)))),
        "one more or fewer": tuple(places[: max(1, number + random.choice((-1, 1)))]),
        "scattered": tuple(sorted(random.sample(places[: number + 2], number))),
    }


def _tidy(keys: Keys) -> Keys:
    """With numbers as an author would write them."""
    rounded = {k: round(v, 4) for k, v in keys.items() if isinstance(v, float)}
    return keys | {
        key: int(value) if value.is_integer() else value for key, value in rounded.items()
    }
