"""Structural consistency: sets of match hypotheses that use no item twice."""

from collections.abc import Iterable, Sequence

from ravenspec.analogy.items import Item

MAX_DEAD_ENDS = 200

Options = Sequence[Sequence["Hypothesis"]]
"""For each argument of an expression, the hypotheses that could pair it."""


class Alignment:
    """Hypotheses by number, with a bitset of the base and target items that they use."""

    __slots__ = ("items", "pairs", "undecided", "witness")

    def __init__(self, pairs: frozenset[int], items: int, undecided: Options = ()) -> None:
        self.pairs = pairs
        self.items = items
        self.undecided = undecided
        """Arguments with too many ways to pair to list each as a rival; see `settled`."""
        self.witness: Alignment | None = None

    def agrees_with(self, other: "Alignment") -> bool:
        # A shared hypothesis accounts for two shared items. Any further one is used twice.
        return (self.items & other.items).bit_count() == 2 * len(self.pairs & other.pairs)

    def __or__(self, other: "Alignment") -> "Alignment":
        undecided = self.undecided
        if other.undecided:
            undecided = tuple(dict.fromkeys((*undecided, *other.undecided)))
        return Alignment(self.pairs | other.pairs, self.items | other.items, undecided)


class Hypothesis(Alignment):
    """That a base item corresponds to a target item. As an alignment, it and its descendants."""

    __slots__ = ("arguments", "base", "number", "options", "start", "target")

    def __init__(
        self,
        number: int,
        base: Item,
        target: Item,
        start: float,
        arguments: Sequence["Hypothesis"],
        below: Alignment,
    ) -> None:
        self.number = number
        self.base = base
        self.target = target
        self.start = start
        self.arguments = arguments
        self.options: Options = ()
        """In place of `arguments`, where their pairing is left to the merge."""
        self.pairs = below.pairs | {number}
        self.items = below.items | 1 << 2 * base.rank | 2 << 2 * target.rank
        self.undecided = below.undecided
        self.witness = None

    @property
    def value(self) -> float:
        """What it adds to the score of any mapping that holds it."""
        return self.start * self.base.weight


NOTHING = Alignment(frozenset(), 0)


def union(alignments: Iterable[Alignment]) -> Alignment:
    pairs: set[int] = set()
    items = 0
    undecided: list[Sequence[Hypothesis]] = []
    for alignment in alignments:
        pairs |= alignment.pairs
        items |= alignment.items
        undecided += alignment.undecided
    return Alignment(frozenset(pairs), items, undecided and tuple(dict.fromkeys(undecided)))


def joined(first: Alignment, second: Alignment) -> Alignment | None:
    """The union of two that agree, if their undecided arguments can still be paired."""
    both, witness = first | second, settled(first)
    if witness and second.agrees_with(witness):
        both.witness = settled(witness | second)
    return both if settled(both) else None


def settled(alignment: Alignment) -> Alignment | None:
    """The alignment with one consistent pairing of its undecided arguments, if one is found.

    The search is depth first, and always decides the argument with the fewest options left.
    """
    if not alignment.undecided:
        return alignment
    if alignment.witness:
        return alignment.witness
    stack = [(alignment, alignment.undecided, NOTHING)]
    dead_ends = 0
    while stack and dead_ends < MAX_DEAD_ENDS:
        before, rows, choice = stack.pop()
        here = Alignment(before.pairs | choice.pairs, before.items | choice.items)
        rows = (*rows, *choice.undecided)
        if not rows:
            alignment.witness = here
            return here
        first, *rest = sorted(([h for h in row if h.agrees_with(here)] for row in rows), key=len)
        dead_ends += not first
        stack += [(here, rest, option) for option in reversed(first)]
    return None
