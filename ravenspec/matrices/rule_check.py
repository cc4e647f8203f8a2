"""Which options complete a declared item, by its rules rather than by any model."""

from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise

from ravenspec.matrices.matrix import Puzzle
from ravenspec.matrices.structure import (
    LETTERS,
    OUTWARD,
    Structure,
    parse_structure,
)
from ravenspec.pictures.figures import Picture
from ravenspec.rules.relations import (
    OPERATORS,
    Attribute,
    Operator,
    Turn,
    Values,
    equal_steps,
    read_cell,
    same,
)
from ravenspec.rules.sequences import AXES, Axis, Line, lines

# A rule judges the cells that it is given: the context alone, or the context and an option.
Rule = Callable[[Sequence[Values]], bool]


def fitting_options(puzzle: Puzzle, structure: str | None = None) -> tuple[int, ...] | None:
    """The options, from 1, that keep every attribute to a rule which the context shows.

    A structure code names the rule of the attributes in it. None means that no verdict is
    possible: the cells are images, or some attribute follows no rule known here.
    """
    cells = puzzle.figures
    if cells is None:
        return None
    given = len(puzzle.context)
    declared = _declared_rules(parse_structure(structure)) if structure else {}
    overlaid = "edges" in declared or any(len(cell) != 1 for cell in cells[:given])
    attributes: Sequence[Attribute] = [*LETTERS.values(), "layout"]
    if overlaid:
        attributes = ["edges", "shading"]
    fitting = set(range(len(puzzle.options)))
    for attribute in attributes:
        values = [_read(cell, attribute) for cell in cells]
        context = values[:given]
        rules = declared.get(attribute) or _known_rules(attribute, context)
        shown = [rule for rule in rules if rule(context)]
        if not shown and attribute not in declared:
            return None
        fitting &= {
            index
            for index, option in enumerate(values[given:])
            if any(rule([*context, option]) for rule in shown)
        }
    return tuple(sorted(index + 1 for index in fitting))


def _read(cell: Picture, attribute: Attribute) -> Values:
    if attribute == "orientation":
        # As declared: the author may call a wide ellipse upright.
        return frozenset(Turn(figure.orientation, figure.period) for figure in cell)
    if attribute == "layout":
        return frozenset(figure.slots[-1] - figure.number for figure in cell)
    return read_cell(cell)[attribute]


def _declared_rules(structure: Structure) -> dict[Attribute, list[Rule]]:
    if structure.operator:
        return {"edges": [partial(_combines, structure.operator, ("row", "column"))]}
    return {
        attribute: [_progresses if digit == OUTWARD else partial(_constant, AXES[digit - 1])]
        for attribute, digit in structure.digits.items()
    }


def _known_rules(attribute: Attribute, context: Sequence[Values]) -> list[Rule]:
    constant: list[Rule] = [partial(_constant, axis) for axis in AXES]
    if attribute != "edges":
        ordered = attribute not in ("shape", "layout")
        return [*constant, _progresses] if ordered else constant
    if _side(context) == 2:
        return constant[:2]
    both: list[Rule] = [partial(_combines, name, ("row", "column")) for name in OPERATORS]
    if any(rule(context) for rule in both):
        return both
    return constant + [partial(_combines, name, (axis,)) for name in OPERATORS for axis in AXES[:2]]


def _side(cells: Sequence[Values]) -> int:
    return 2 if len(cells) <= 4 else 3


def _lines(axis: Axis, cells: Sequence[Values]) -> list[Line]:
    """The lines along an axis, without the blank while it is unfilled."""
    return [tuple(i for i in line if i < len(cells)) for line in lines(axis, _side(cells))]


def _constant(axis: Axis, cells: Sequence[Values]) -> bool:
    return all(same(cells[i], cells[j]) for line in _lines(axis, cells) for i in line for j in line)


def _progresses(cells: Sequence[Values]) -> bool:
    """One step throughout the rows, and one throughout the columns."""
    if any(len(cell) != 1 for cell in cells):
        return False
    values = [value for (value,) in cells]
    for axis in AXES[:2]:
        steps = [(values[i], values[j]) for line in _lines(axis, cells) for i, j in pairwise(line)]
        if not all(equal_steps(*first, *second) for first in steps for second in steps):
            return False
    return True


def _combines(name: Operator, axes: Sequence[Axis], cells: Sequence[Values]) -> bool:
    whole = (line for axis in axes for line in _lines(axis, cells) if len(line) == 3)
    return all(OPERATORS[name](cells[a], cells[b]) == cells[c] for a, b, c in whole)
