"""A catalogue's relations and measures, worked out for the figures of scenes."""

from collections.abc import Callable, Iterator, Sequence
from functools import reduce
from itertools import permutations

import numpy as np
import shapely

from ravenspec.analogy.encoding.entities import Entity
from ravenspec.analogy.encoding.measures import Column, Figures, Index
from ravenspec.analogy.encoding.relations import (
    CONSTANTS,
    FIGURES,
    Definition,
    Relations,
    call_of,
    load_relations,
)
from ravenspec.analogy.encoding.scene import Scene
from ravenspec.analogy.logic import terms
from ravenspec.rules.expressions import Expression

FEW_OBJECTS = 8
"""Among more, relations of three figures are not tried."""

_NEIGHBOURS = 2
# So that what lies just on a bound is within it, wherever the drawing is.
_ROUNDING = 1e-9
_OPERATIONS: dict[str, Callable[..., Column]] = {
    "=": lambda a, b: np.abs(a - b) <= _ROUNDING,
    "!=": lambda a, b: np.abs(a - b) > _ROUNDING,
    "<": lambda a, b: a < b - _ROUNDING,
    "<=": lambda a, b: a <= b + _ROUNDING,
    ">": lambda a, b: a > b + _ROUNDING,
    ">=": lambda a, b: a >= b - _ROUNDING,
    "+": np.add,
    "-": np.subtract,
    "*": np.multiply,
    "/": np.divide,
    "%": np.mod,
    "not": np.logical_not,
    "abs": np.abs,
    "hypot": np.hypot,
    "if": np.where,
    "sin": lambda degrees: np.sin(np.radians(degrees)),
    "cos": lambda degrees: np.cos(np.radians(degrees)),
    "log": lambda value, base: np.log(value) / np.log(base),
    "min": lambda *values: reduce(np.minimum, values),
    "max": lambda *values: reduce(np.maximum, values),
}


class Evaluator:
    def __init__(self, scenes: Sequence[Scene], relations: Relations) -> None:
        self.figures, self.relations = Figures(scenes), relations

    def __call__(self, expression: Expression, tuples: Index) -> Column:
        """`tuples` has a row for `a`, one for `b` and so on."""
        with np.errstate(all="ignore"):
            values = self._value(expression, tuples)
        return values if values.dtype == bool else np.where(np.isfinite(values), values, np.nan)

    def _value(self, expression: Expression, tuples: Index) -> Column:
        operator, operands = expression.operator, expression.operands
        if not tuples.size:
            return np.zeros(0, bool)
        if expression.name in CONSTANTS:
            return np.asarray(getattr(self.figures, expression.name)[tuples[0]])
        if not (operator or expression.name):
            return np.full(tuples.shape[1], expression.value({}))
        if operator in ("and", "or"):
            # The second half is worked out only where it matters, as some measures are slow.
            truth = self._value(operands[0], tuples).copy()
            undecided = truth == (operator == "and")
            truth[undecided] = self._value(operands[1], tuples[:, undecided])
            return truth
        if operator in _OPERATIONS:
            return _OPERATIONS[operator](*(self._value(each, tuples) for each in operands))
        name, figures = call_of(expression)
        chosen = tuples[[FIGURES.index(str(each)) for each in figures]]
        if defined := self.relations.definitions.get(name):
            return self._value(defined.expression, chosen)
        return self.figures.measure(name, *chosen)


def tuples_of(count: int, figures: int) -> Index:
    """Every choice of so many different figures, in every order."""
    chosen = permutations(range(count if figures < 3 or count <= FEW_OBJECTS else 0), figures)
    return np.array(list(chosen), np.intp).reshape(-1, figures).T


def relation_facts(scene: Scene, relations: Relations, every: bool) -> Iterator[terms.Expression]:
    """Unless of `every` pair, then among many objects only of those that are near each other."""
    names, evaluate = [each.name for each in scene.entities], Evaluator([scene], relations)
    among = {figures: tuples_of(len(names), figures) for figures in (1, 2, 3)}
    if not every and len(names) > FEW_OBJECTS:
        among[2] = _neighbours(evaluate.figures)
    for relation in relations.serving("facts"):
        tuples = among[relation.figures]
        if relation.entry.symmetric and relation.figures == 2:
            tuples = tuples[:, tuples[0] < tuples[1]]
        tuples = tuples[:, evaluate(relation.expression, tuples)]
        for name, index in zip(_predicates(relation, tuples, evaluate), tuples.T, strict=True):
            of = [names[each] for each in index]
            yield (name, *of) if of[1:] else ("isa", of[0], name)


def holds(name: str, *entities: Entity) -> bool:
    """Whether one of CogSketch's relations holds of these, which may be of different scenes."""
    relations = load_relations("cogsketch")
    expression = relations.definitions[name.casefold()].expression
    evaluate = Evaluator([Scene("", entities)], relations)
    return bool(evaluate(expression, np.arange(len(entities))[:, None])[0])


def _predicates(relation: Definition, tuples: Index, evaluate: Evaluator) -> list[str]:
    if relation.numbered is None:
        return [relation.name] * tuples.shape[1]
    stem = relation.name.removesuffix("-N")
    return [f"{stem}-{number:.0f}" for number in evaluate(relation.numbered, tuples)]


def _neighbours(figures: Figures) -> Index:
    """Each with its nearest, and with any that it meets."""
    regions, lines = figures.column("region"), shapely.boundary(figures.column("hull"))
    gaps = shapely.distance(lines[:, None], lines)
    # Those as near as the last are taken too, so that no tie is broken.
    near = gaps <= 1.01 * np.sort(gaps)[:, [_NEIGHBOURS]]
    near |= shapely.intersects(regions[:, None], regions)
    return np.array(np.nonzero((near | near.T) & ~np.eye(len(near), dtype=bool)))
