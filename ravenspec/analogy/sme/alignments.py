"""Structural consistency: sets of match hypotheses that use no item twice."""

from collections.abc import Iterable, Iterator
from contextlib import suppress

from ravenspec.analogy.sme.hypotheses import HypothesisGraph, Options, Pairs
from ravenspec.analogy.sme.nodes import Item

MAX_DEAD_ENDS = 200


class SearchGivenUpError(Exception):
    """Too many ways to pair some arguments led nowhere."""


class Alignment:
    """A one-to-one set of hypotheses, which grows."""

    __slots__ = ("_users", "graph", "pairs")

    def __init__(self, graph: HypothesisGraph, pairs: Iterable[int] = ()) -> None:
        self.graph = graph
        self.pairs: dict[int, None] = {}
        self._users: dict[Item, int] = {}
        self.add(pairs)

    def add(self, pairs: Iterable[int]) -> None:
        bases, targets, users = self.graph.bases, self.graph.targets, self._users
        for number in pairs:
            users[bases[number]] = users[targets[number]] = number
            self.pairs[number] = None

    def one_to_one_with(self, pieces: Iterable[Pairs]) -> Iterator[Pairs]:
        """The pieces that give none of its items a second partner, as it stands when each comes."""
        bases, targets, user = self.graph.bases, self.graph.targets, self._users.get
        for piece in pieces:
            for number in piece:
                if user(bases[number], number) != number or user(targets[number], number) != number:
                    break
            else:
                yield piece

    def admits(self, piece: Pairs) -> bool:
        return piece in self.one_to_one_with([piece])


def grown(graph: HypothesisGraph, pieces: Iterable[Pairs]) -> tuple[Pairs, list[Pairs]]:
    """The union of each piece that fits those before it, and those pieces."""
    merged, taken = Alignment(graph), []
    witness: Pairs = ()
    for piece in merged.one_to_one_with(pieces):
        if graph.options:
            joint = _joint_witness(graph, merged, witness, piece)
            if joint is None:
                continue
            witness = joint
        merged.add(piece)
        taken.append(piece)
    pairs = tuple(merged.pairs)
    if graph.options:
        graph.witnesses[pairs] = witness
    return pairs, taken


def _joint_witness(
    graph: HypothesisGraph, merged: Alignment, witness: Pairs, piece: Pairs
) -> Pairs | None:
    """Keeps the choices made so far if it can, and otherwise makes them all afresh."""
    if not merged.pairs:
        return settled(graph, piece)
    chosen = Alignment(graph, witness)
    if chosen.admits(piece):
        rows = undecided(graph, [number for number in piece if number not in chosen.pairs])
        with suppress(SearchGivenUpError):
            if found := search(graph, (*witness, *piece), rows):
                return found
    both = tuple(dict.fromkeys((*merged.pairs, *piece)))
    with suppress(SearchGivenUpError):
        return search(graph, both, undecided(graph, both))
    return None


def settled(graph: HypothesisGraph, piece: Pairs) -> Pairs | None:
    """The piece with one consistent pairing of its undecided arguments, if one is found."""
    if not graph.options or graph.options.keys().isdisjoint(piece):
        return piece
    if piece not in graph.witnesses:
        graph.witnesses[piece] = None
        with suppress(SearchGivenUpError):
            graph.witnesses[piece] = search(graph, piece, undecided(graph, piece))
    return graph.witnesses[piece]


def search(graph: HypothesisGraph, pairs: Pairs, rows: Options) -> Pairs | None:
    """`pairs` and one option of each row. It always decides the row with the fewest left."""
    stack: list[tuple[Pairs, Options, Pairs]] = [(pairs, rows, ())]
    dead_ends = 0
    while stack:
        if dead_ends == MAX_DEAD_ENDS:
            raise SearchGivenUpError
        before, rows, choice = stack.pop()
        here = Alignment(graph, (*before, *choice))
        pairs, rows = tuple(here.pairs), (*rows, *undecided(graph, choice))
        if not rows:
            return pairs
        fitting = (here.one_to_one_with(map(graph.structures.__getitem__, row)) for row in rows)
        first, *rest = sorted((tuple(each[-1] for each in row) for row in fitting), key=len)
        dead_ends += not first
        stack += [(pairs, rest, graph.structures[option]) for option in reversed(first)]
    return None


def undecided(graph: HypothesisGraph, pairs: Iterable[int]) -> Options:
    return list(dict.fromkeys(row for number in pairs for row in graph.options.get(number, ())))
