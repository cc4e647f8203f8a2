"""The facts of edges: what each is like, how it joins the next, and how it compares with others.

An edge is straight if it bows by no more than `straightness`. It is long over 1.19 times the mean
of its line's edges, and short under 0.84 times. The edges of a closed line are numbered clockwise,
and an open line runs the way that makes it mostly convex. `hasEdge` and `PerceptualEdge` hold of
every edge, so they take no part in a match. Above `few_edges`, an edge is compared only with the
next, and for parallels with the next but one.

CogSketch or the word-learning paper give the names `hasEdge`, `PerceptualEdge`, `StraightEdge`,
`PerceptualEdgeCycle`, `edgesParallel`, `cyclesShareEdge` and the convex and concave
`EdgeAfterEdgeInCycle`. The other names, and all the definitions, are ours.
"""

from collections.abc import Iterator, Sequence
from itertools import combinations

import numpy as np

from ravenspec.analogy.encoding.edges import Chain, Edge, chains_of
from ravenspec.analogy.encoding.entities import Entity
from ravenspec.analogy.encoding.junctions import NamedChain, junction_facts
from ravenspec.analogy.encoding.settings import Tolerances
from ravenspec.analogy.logic.terms import Expression
from ravenspec.findings.codes import files as codes
from ravenspec.pictures.geometry import turn_from

MAX_EDGES = 1000

_ROLES = {"outline": "hasOutline", "hole": "hasHole", "curve": "hasCurve"}
_LENGTHS = {1: "LongEdge", -1: "ShortEdge"}
# So that what lies just on a tolerance is within it, wherever the drawing is.
_ROUNDING = 1e-6


def named_chains(entity: Entity, tolerances: Tolerances) -> list[NamedChain]:
    named, count = [], 0
    for number, chain in enumerate(chains_of(entity.figure, tolerances), 1):
        names = [f"{entity.name}.edge-{count + n}" for n in range(1, len(chain.edges) + 1)]
        count += len(names)
        name = f"{entity.name}.{'cycle' if chain.closed else 'chain'}-{number}"
        named.append(NamedChain(name, entity, chain, dict(zip(names, chain.edges, strict=True))))
    return named


def edge_facts(entities: Sequence[Entity], tolerances: Tolerances) -> Iterator[Expression]:
    objects = [named_chains(entity, tolerances) for entity in entities]
    chains = [each for its in objects for each in its]
    count = sum(len(each.edges) for each in chains)
    if count > MAX_EDGES:
        message = f"the picture has {count:,} edges, past the limit of {MAX_EDGES:,}"
        raise codes.LIMIT_EXCEEDED.error(message, fix="encode it at the level `objects`")
    few = count <= tolerances.few_edges
    for each in chains:
        yield from _qualities(each, tolerances)
        yield from _corners(each, few, tolerances)
    if few:
        # Lines that stand alone are compared with one another, as the edges of an object are.
        lone = [its[0] for its in objects if len(its) == 1 and not its[0].chain.turns]
        for together in (*objects, lone):
            edges = [edge for each in together for edge in each.edges.items()]
            for (a, first), (b, second) in combinations(edges, 2):
                yield from ((name, a, b) for name in _relations(first, second, tolerances))
    else:
        for each in chains:
            yield from _between_neighbours(each, tolerances)
    yield from junction_facts(chains, tolerances)


def is_circular(edge: Edge, tolerances: Tolerances) -> bool:
    """Whether a curved edge keeps its distance from some centre."""
    points = edge.at(np.linspace(0, 1, 65))
    points = (points - points.mean()) / edge.length
    terms = np.column_stack([2 * points.real, 2 * points.imag, np.ones(len(points))])
    x, y, _ = np.linalg.lstsq(terms, np.abs(points) ** 2)[0]
    radii = np.abs(points - complex(x, y))
    return bool(np.ptp(radii) <= tolerances.length * 2 * np.abs(points).max())


def are_equal(first: Edge, second: Edge, tolerances: Tolerances) -> bool:
    shorter, longer = sorted((first.length, second.length))
    return 1 - shorter / longer <= tolerances.length + _ROUNDING


def _qualities(named: NamedChain, tolerances: Tolerances) -> Iterator[Expression]:
    chain = named.chain
    yield _ROLES[chain.role], named.entity.name, named.name
    yield "isa", named.name, "PerceptualEdgeCycle" if chain.closed else "PerceptualEdgeChain"
    for (name, edge), length in zip(named.edges.items(), chain.lengths, strict=True):
        yield "hasEdge", named.name, name
        yield "isa", name, "PerceptualEdge"
        yield "isa", name, "StraightEdge" if edge.is_straight else "CurvedEdge"
        if not edge.is_straight:
            yield "isa", name, "ConvexEdge" if edge.bend > 0 else "ConcaveEdge"
            if is_circular(edge, tolerances):
                yield "isa", name, "CircularEdge"
        if length:
            yield "isa", name, _LENGTHS[length]


def _corners(named: NamedChain, few: bool, tolerances: Tolerances) -> Iterator[Expression]:
    names, turns = list(named.edges), named.chain.turns
    for index, turn in enumerate(turns):
        sense = "smooth" if abs(turn) <= tolerances.corner else "convex" if turn > 0 else "concave"
        yield (
            f"{sense}EdgeAfterEdgeInCycle",
            names[(index + 1) % len(names)],
            names[index],
            named.name,
        )
    pairs = combinations(range(len(turns)), 2) if few else _apart(1, len(turns), named.chain)
    for a, b in pairs:
        is_equal = abs(turns[a] - turns[b]) <= tolerances.angle + _ROUNDING
        # Among many edges it is enough that each of two right angles is stated.
        is_implied = not few and abs(abs(turns[a]) - 90) <= tolerances.angle
        if is_equal and abs(turns[a]) > tolerances.corner and not is_implied:
            yield "edgesEndInEqualAngles", names[a], names[b]


def _between_neighbours(named: NamedChain, tolerances: Tolerances) -> Iterator[Expression]:
    """Edges that meet cannot be parallel, so for that alone the next but one is compared."""
    names, edges = list(named.edges), named.chain.edges
    for gap in (1, 2):
        for a, b in _apart(gap, len(edges), named.chain):
            for name in _relations(edges[a], edges[b], tolerances):
                if gap == 1 or name == "edgesParallel":
                    yield name, names[a], names[b]


def _apart(gap: int, count: int, chain: Chain) -> list[tuple[int, int]]:
    pairs = ((index, (index + gap) % count) for index in range(count - gap * (not chain.closed)))
    return sorted({(min(pair), max(pair)) for pair in pairs if pair[0] != pair[1]})


def _relations(first: Edge, second: Edge, tolerances: Tolerances) -> Iterator[str]:
    if first.is_straight and second.is_straight:
        off_square = abs(abs(turn_from(first.headings[0], second.headings[0])) - 90)
        if 90 - off_square <= tolerances.angle + _ROUNDING:
            yield "edgesParallel"
        if off_square <= tolerances.angle + _ROUNDING:
            yield "edgesPerpendicular"
    if first.is_straight == second.is_straight and are_equal(first, second, tolerances):
        yield "edgesEqualLength"
