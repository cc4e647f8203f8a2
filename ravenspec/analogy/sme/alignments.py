"""Structural consistency: sets of match hypotheses that use no item twice."""

from collections.abc import Iterable, Sequence

from ravenspec.analogy.sme.nodes import Item

MAX_DEAD_ENDS = 200

Options = Sequence[Sequence["Hypothesis"]]
"""For each argument of an expression, the hypotheses that could pair it."""


class Alignment:
    """Hypotheses by number, with a bitset of the base and target items that they use.

    The set is shared freely, and never changed.
    """

    __slots__ = ("items", "pairs", "undecided", "witness")

    def __init__(self, pairs: set[int], items: int, undecided: Options = ()) -> None:
        self.pairs = pairs
        self.items = items
        self.undecided = undecided
        """Arguments with too many ways to pair to list each as a rival; see `settled`."""
        self.witness: Alignment | None = None

    def agrees_with(self, other: "Alignment") -> bool:
        # A shared hypothesis accounts for two shared items. Any further one is used twice.
        return (self.items & other.items).bit_count() == 2 * len(self.pairs & other.pairs)

    def __or__(self, other: "Alignment") -> "Alignment":
        undecided = _together(self.undecided, other.undecided)
        return Alignment(self.pairs | other.pairs, self.items | other.items, undecided)


class Hypothesis(Alignment):
    """That a base item corresponds to a target item. As an alignment, it and its descendants."""

    __slots__ = ("base", "number", "options", "parts", "start", "target")

    def __init__(
        self, number: int, base: Item, target: Item, start: float, parts: Sequence["Hypothesis"]
    ) -> None:
        self.number = number
        self.base = base
        self.target = target
        self.start = start
        self.parts = parts
        """What it needs: its argument pairs, and its predicate pair if that can have a rival."""
        self.options: Options = ()
        """In place of the argument pairs, where their choice is left to the merge."""
        pairs, items = {number}, 1 << 2 * base.rank | 2 << 2 * target.rank
        undecided: Options = ()
        for part in parts:
            pairs |= part.pairs
            items |= part.items
            if part.undecided:
                undecided = _together(undecided, part.undecided)
        self.pairs, self.items, self.undecided, self.witness = pairs, items, undecided, None

    @property
    def value(self) -> float:
        """What it adds to the score of any mapping that holds it."""
        return self.start * self.base.weight


NOTHING = Alignment(set(), 0)
GIVEN_UP = Alignment(set(), 0)
"""The witness of an alignment whose search was cut short."""


def union(hypotheses: Iterable[Hypothesis]) -> Alignment:
    """Of hypotheses that are known to agree, and that leave nothing undecided among them."""
    pairs: set[int] = set()
    items = 0
    for hypothesis in hypotheses:
        pairs |= hypothesis.pairs
        items |= hypothesis.items
    return Alignment(pairs, items)


def joined(first: Alignment, second: Alignment) -> Alignment | None:
    """The union of two that agree, if their undecided arguments can still be paired."""
    both, witness = first | second, settled(first)
    if witness and second.agrees_with(witness):
        both.witness = settled(witness | second)
    return both if settled(both) else None


def _together(first: Options, second: Options) -> Options:
    return tuple(dict.fromkeys((*first, *second))) if second else first


def settled(alignment: Alignment) -> Alignment | None:
    """The alignment with one consistent pairing of its undecided arguments, if one is found.

    The search is depth first, and always decides the argument with the fewest options left.
    """
    if not alignment.undecided:
        return alignment
    if alignment.witness:
        return None if alignment.witness is GIVEN_UP else alignment.witness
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
    if stack:
        alignment.witness = GIVEN_UP
    return None
