"""An order for a description's items that owes nothing to names or to the order of the facts.

Greedy merge breaks ties by this order, so isomorphic cases get the same score. Items are told
apart by colour refinement. Those still alike are singled out one at a time; where they are
interchangeable it does not matter which goes first, and only then does a name decide.
"""

from collections import defaultdict
from math import inf
from typing import Any

from ravenspec.analogy.logic.terms import format_term
from ravenspec.analogy.sme.nodes import Item

# The links that trials may follow, shared out among a description's items.
TRIAL_BUDGET = 500_000


def canonical_order(items: list[Item], marked: list[Item]) -> list[Item]:
    """Sorts the items, which list arguments first, and gives each its rank.

    `marked` ones differ from their like, each by its place.
    """
    return _order_by_entities(items) or _order_by_refinement(items, marked)


def _order_by_entities(items: list[Item]) -> list[Item] | None:
    """The quick way, where each entity differs from the rest in the places that it fills."""
    places: dict[Item, list[tuple[str, int]]] = {}
    levels: dict[int, list[Item]] = defaultdict(list)
    for item in items:
        if not item.order:
            places[item] = []
            continue
        levels[item.order].append(item)
        position = 0
        for argument in item.arguments:
            if not argument.order:
                places[argument].append((item.key, position))
            if not item.commutative:
                position += 1
    entities = {tuple(sorted(filled)): entity for entity, filled in places.items()}
    if len(entities) < len(places):
        return None
    ordered = [entities[filled] for filled in sorted(entities)]
    for rank, entity in enumerate(ordered):
        entity.rank = rank
    for order in sorted(levels):
        keyed = []
        for item in levels[order]:
            ranks = []
            for argument in item.arguments:
                ranks.append(argument.rank)
            keyed.append((item.key, sorted(ranks) if item.commutative else ranks, ranks, item))
        keyed.sort()
        for _, _, _, item in keyed:
            item.rank = len(ordered)
            ordered.append(item)
    return ordered


def _order_by_refinement(items: list[Item], marked: list[Item]) -> list[Item]:
    partition = _Partition(items)
    for item in marked:
        partition.single_out(items.index(item))
    for colour, cell in enumerate(partition.cells):
        if len(cell) > 1:
            # Refinement alone cannot tell a ring of six from two of three; a trial can.
            trials = {node: partition.trial(node, TRIAL_BUDGET / len(items)) for node in list(cell)}
            partition.refine(partition.split(trials))
            for node in sorted(cell, key=lambda node: format_term(items[node].term)):
                if partition.colours[node] == colour:
                    partition.single_out(node)
    for item, colour in zip(items, partition.colours, strict=True):
        item.rank = colour
    return [items[node] for (node,) in partition.cells]


class _Partition:
    """Cells of items that structure has not told apart. A cell's index is its colour."""

    def __init__(self, items: list[Item]) -> None:
        nodes = {item: node for node, item in enumerate(items)}
        self.edges: list[list[tuple[int, int]]] = [[] for _ in items]
        for node, item in enumerate(items):
            for position, argument in enumerate(item.arguments, 1):
                label = 1 if item.commutative else position
                self.edges[node].append((nodes[argument], label))
                self.edges[nodes[argument]].append((node, -label))
        self.colours = [0] * len(items)
        self.cells = [set(range(len(items)))] if items else []
        self.origins = [0]
        """The colour that each cell split from."""
        self.split({node: (item.key, item.probability) for node, item in enumerate(items)})
        self.refine(list(range(len(items))))

    def split(self, signatures: dict[int, Any]) -> list[int]:
        """Parts each cell by its members' signatures, and returns those that changed colour."""
        groups: dict[tuple[int, Any], list[int]] = defaultdict(list)
        for node, signature in signatures.items():
            groups[self.colours[node], signature].append(node)
        moved = []
        # The largest group comes last, so that it can stay where it is.
        for _, (colour, _), nodes in sorted(
            [(len(nodes), key, nodes) for key, nodes in groups.items()]
        ):
            if len(nodes) < len(self.cells[colour]):
                self.cells[colour].difference_update(nodes)
                for node in nodes:
                    self.colours[node] = len(self.cells)
                self.cells.append(set(nodes))
                self.origins.append(colour)
                moved += nodes
        return moved

    def refine(self, moved: list[int], budget: float = inf) -> None:
        """Splits cells by their members' links to what moved, until nothing moves."""
        while moved and len(self.cells) < len(self.colours):
            budget -= sum([len(self.edges[node]) for node in moved])
            if budget < 0:
                return
            links: dict[int, list[tuple[int, int]]] = defaultdict(list)
            for node in moved:
                for neighbour, label in self.edges[node]:
                    if len(self.cells[self.colours[neighbour]]) > 1:
                        links[neighbour].append((self.colours[node], label))
            moved = self.split({node: tuple(sorted(found)) for node, found in links.items()})

    def single_out(self, node: int, budget: float = inf) -> None:
        self.refine(self.split({node: ()}), budget)

    def trial(self, node: int, budget: float) -> tuple[Any, ...]:
        """The cells that would split off if `node` were singled out, and how they are linked."""
        before = len(self.cells)
        self.single_out(node, budget)
        trace = tuple(
            (origin, *sorted(map(self._arguments, cell)))
            for origin, cell in zip(self.origins[before:], self.cells[before:], strict=True)
        )
        while len(self.cells) > before:
            cell, origin = self.cells.pop(), self.origins.pop()
            self.cells[origin] |= cell
            for member in cell:
                self.colours[member] = origin
        return trace

    def _arguments(self, node: int) -> tuple[tuple[int, int], ...]:
        edges = self.edges[node]
        return tuple(sorted([(label, self.colours[end]) for end, label in edges if label > 0]))
