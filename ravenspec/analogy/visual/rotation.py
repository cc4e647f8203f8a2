"""Mental rotation: SME maps the edges of two shapes, which guides laying one on the other."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

import numpy as np

from ravenspec.analogy.encoding.edge_facts import edge_facts, named_chains
from ravenspec.analogy.encoding.edges import Edge
from ravenspec.analogy.encoding.entities import Entity
from ravenspec.analogy.encoding.predicates import vocabulary_for
from ravenspec.analogy.encoding.settings import Tolerances
from ravenspec.analogy.encoding.shapes import UnitShape, to_lay
from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.sme.matching import match
from ravenspec.pictures.figures import Figure
from ravenspec.pictures.geometry import Line

# A turn of so few degrees has the facts of no turn too, so that one degree never loses them all.
_NEARLY = 5
_MOST_EDGES = 100
_TRIES = 4
_TOLERANCES = Tolerances()


@dataclass(frozen=True, slots=True)
class Transformation:
    """What lays one shape on another, but for position and size."""

    reflected: bool
    """Whether left and right change places first."""
    turn: int
    """Degrees clockwise: the smallest turn that serves."""

    @property
    def is_slight(self) -> bool:
        return not self.reflected and abs(self.turn) <= _NEARLY

    @property
    def axis(self) -> str | None:
        """The axis of a reflection that is upright or level, or nearly so."""
        if self.reflected and not _NEARLY < abs(self.turn) < 180 - _NEARLY:
            return "Y" if abs(self.turn) < 90 else "X"
        return None


def compare_shapes(first: Figure, second: Figure) -> tuple[Transformation, ...]:
    """The turn that lays the first on the second, and the reflection; each if there is one."""
    plain = {False: (0,), True: (0, 180)}
    turns = {flip: smallest_turn(first, second, flip, plain[flip]) for flip in plain}
    return tuple(Transformation(flip, turn) for flip, turn in turns.items() if turn is not None)


@lru_cache(maxsize=4096)
def smallest_turn(
    first: Figure, second: Figure, flipped: bool, plain: tuple[int, ...] = ()
) -> int | None:
    """The smallest turn that lays the first on the second, unless one of the `plain` ones does."""
    if not (shapes := to_lay(first, second, flipped)):
        return None
    one, other = shapes
    for turn in plain:
        if one.fits(other, turn):
            return turn
    symmetries = [0, *(turn for turn in one.turns_onto(one) if round(turn))]
    for mapped in _turns_by_edges(one, other):
        if (found := _smallest([mapped + each for each in symmetries], one, other)) is not None:
            return found
    # An oval has no corner to map, and two tracings of one shape may be cut into edges differently.
    return _smallest(one.turns_onto(other), one, other)


def _smallest(turns: list[float], one: UnitShape, other: UnitShape) -> int | None:
    # A turn as long one way as the other is read clockwise.
    within = (179.5 - (179.5 - turn) % 360 for turn in turns)
    signed = (turn + 360 * (round(turn) == -180) for turn in within)
    nearest = sorted(signed, key=lambda turn: (abs(round(turn)), -turn))[:_TRIES]
    return next((round(turn) for turn in nearest if one.fits(other, turn)), None)


def _turns_by_edges(one: UnitShape, other: UnitShape) -> Iterator[float]:
    """For each mapping of the edges, the turn that brings mapped edges nearest to each other."""
    first, second = (Entity(each.figure, "shape") for each in (one, other))
    edges, others = _edges(first), _edges(second)
    if not 1 < len(edges) == len(others) <= _MOST_EDGES:
        return
    for mapping in _mappings(_case(first), _case(second)):
        agreement = sum(
            np.vdot(_landmarks(edges[a]) - one.middle, _landmarks(others[b]) - other.middle)
            for a, b in mapping.items()
            if a in edges and b in others
        )
        yield float(np.angle(agreement, deg=True))


def _edges(entity: Entity) -> dict[str, Edge]:
    return {n: e for each in named_chains(entity, _TOLERANCES) for n, e in each.edges.items()}


def _case(entity: Entity) -> Case:
    facts = tuple(edge_facts([entity], _TOLERANCES))
    return Case(facts, vocabulary=vocabulary_for(facts))


@lru_cache(maxsize=256)  # A shape has the same facts however it is turned.
def _mappings(base: Case, target: Case) -> list[dict[str, str]]:
    return [mapping.entities for mapping in match(base, target).mappings]


def _landmarks(edge: Edge) -> Line:
    """Its ends; or its middle, twice, if it has none."""
    if edge.points[0] != edge.points[-1]:
        return edge.points[[0, -1]]
    return np.full(2, edge.at(np.linspace(0, 1, 256, endpoint=False)).mean())
