"""A rule check for Sandia-style items that shares no code with the catalogue's, to judge it by."""

import math
import operator
from functools import partial
from itertools import pairwise
from typing import NamedTuple

from ravenspec.items.structure import parse_structure

ATTRIBUTES = ("shape", "shading", "orientation", "size", "number", "layout")
OPERATORS = {"or": operator.or_, "and": operator.and_, "xor": operator.xor}
OUTWARD = 5
# Rows, columns, rising diagonals and falling diagonals: a code's digits 1 to 4.
AXES = (
    ((0, 1, 2), (3, 4, 5), (6, 7, 8)),
    ((0, 3, 6), (1, 4, 7), (2, 5, 8)),
    ((0, 5, 7), (2, 4, 6), (1, 3, 8)),
    ((1, 5, 6), (2, 3, 7), (0, 4, 8)),
)


class Turn(NamedTuple):
    degrees: float
    period: int


def fitting_options(puzzle, code=None):
    """The options, from 1, that keep each attribute to a rule; None where one follows none."""
    cells = puzzle.cells
    declared = declared_rules(parse_structure(code)) if code else {}
    overlaid = "edges" in declared or any(len(cell) != 1 for cell in cells[:8])
    fitting = set(range(len(puzzle.options)))
    for attribute in ("edges", "shading") if overlaid else ATTRIBUTES:
        values = [read(cell, attribute) for cell in cells]
        context = values[:8]
        rules = declared.get(attribute) or known_rules(attribute, context)
        shown = [rule for rule in rules if rule(context)]
        if not shown and attribute not in declared:
            return None
        fitting &= {
            index
            for index, option in enumerate(values[8:])
            if any(rule([*context, option]) for rule in shown)
        }
    return tuple(sorted(index + 1 for index in fitting))


def period(figure):
    if figure.shape not in ("ellipse", "rectangle"):
        return 360
    if not math.isclose(figure.aspect, 1, rel_tol=0.01):
        return 180
    return 0 if figure.shape == "ellipse" else 90


def outline(figure):
    """Its shape, aspect and angle, with a wide ellipse or rectangle as a tall one on its side."""
    aspect, turn = figure.aspect, figure.orientation
    if period(figure) == 180 and aspect > 1:
        aspect, turn = 1 / aspect, turn + 90
    return figure.shape, round(aspect, 2), round(turn, 1) % period(figure) if period(figure) else 0


def read(cell, attribute):
    if attribute == "edges":
        return frozenset((outline(f), round(f.size, 3), f.grid, s) for f in cell for s in f.slots)
    if attribute == "shading":
        return frozenset([figure.shading for figure in cell] or [0])
    reading = {
        "shape": lambda figure: outline(figure)[:2],
        "orientation": lambda figure: Turn(figure.orientation, period(figure)),
        "size": lambda figure: -math.log(figure.drawn_size, 0.66),
        "number": lambda figure: len(figure.slots),
        "layout": lambda figure: figure.slots[-1] - len(figure.slots),
    }
    return frozenset(map(reading[attribute], cell))


def declared_rules(structure):
    if structure.operator:
        return {"edges": [partial(combines, structure.operator, AXES[:2])]}
    return {
        attribute: [progresses if digit == OUTWARD else partial(constant, AXES[digit - 1])]
        for attribute, digit in structure.digits.items()
    }


def known_rules(attribute, context):
    steady = [partial(constant, axis) for axis in AXES]
    if attribute != "edges":
        return steady if attribute in ("shape", "layout") else [*steady, progresses]
    both = [partial(combines, name, AXES[:2]) for name in OPERATORS]
    if any(rule(context) for rule in both):
        return both
    return steady + [partial(combines, name, [axis]) for name in OPERATORS for axis in AXES[:2]]


def filled(axis, cells):
    return [[cells[index] for index in line if index < len(cells)] for line in axis]


def constant(axis, cells):
    return all(same(a, b) for line in filled(axis, cells) for a in line for b in line)


def progresses(cells):
    """One step throughout the rows, and one throughout the columns."""
    if any(len(cell) != 1 for cell in cells):
        return False
    for axis in AXES[:2]:
        steps = [(*a, *b) for line in filled(axis, cells) for a, b in pairwise(line)]
        if not all(equal_steps(*first, *second) for first in steps for second in steps):
            return False
    return True


def combines(name, axes, cells):
    whole = (line for axis in axes for line in filled(axis, cells) if len(line) == 3)
    return all(OPERATORS[name](a, b) == c for a, b, c in whole)


def same(first, second):
    if not len(first) == len(second) == 1:
        return first == second
    (a,), (b,) = first, second
    if isinstance(a, Turn):
        return not (a.period and b.period) or equal_steps(a, b, a, a)
    return abs(a - b) <= 0.1 if isinstance(a, int | float) else a == b


def equal_steps(a, b, c, d):
    if not isinstance(a, Turn):
        return abs(b - a - d + c) <= 0.1
    periods = [turn.period for turn in (a, b, c, d)]
    gap = math.remainder(b.degrees - a.degrees - d.degrees + c.degrees, math.gcd(*periods) or 1)
    return all(periods) and abs(gap) <= 1
