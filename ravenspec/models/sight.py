"""The ways of seeing, and the choice among them, which goes by the pixels alone."""

from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

import numpy as np

from ravenspec.findings import StrPath
from ravenspec.matrices.matrix import Puzzle
from ravenspec.seeing.seen import Reading, Seen

if TYPE_CHECKING:
    from ravenspec.models.similarity.perceivers import NetworkPerceiver
    from ravenspec.seeing.slots.reader import SlotReader

DECLARED = "as declared"


@dataclass
class Sight:
    """Each network is loaded when an item first needs it."""

    weights: StrPath | None = None
    """Those of a slot reader for a family of one's own, which is tried before the shipped one."""

    def see(self, puzzle: Puzzle) -> Seen:
        """The puzzle as figures. Its cells are taken to be clean."""
        if puzzle.figures is not None:
            return Seen((Reading(puzzle),), (1,) * len(puzzle.cells), DECLARED)
        from ravenspec.seeing.tracing import trace

        return self.by_own_reader(puzzle) or self._by_shipped_reader(puzzle) or trace(puzzle)

    def by_own_reader(self, puzzle: Puzzle) -> Seen | None:
        return self._own_reader.see(puzzle) if self.weights and not puzzle.figures else None

    def _by_shipped_reader(self, puzzle: Puzzle) -> Seen | None:
        return self._shipped_reader.see(puzzle) if is_grey_three_by_three(puzzle) else None

    @cached_property
    def rook(self) -> "NetworkPerceiver":
        from ravenspec.models.similarity.perceivers import load_perceiver

        return load_perceiver("rook")

    @cached_property
    def _own_reader(self) -> "SlotReader":
        return _reader(self.weights or "slots")

    @cached_property
    def _shipped_reader(self) -> "SlotReader":
        return _reader("slots")


def is_grey_three_by_three(puzzle: Puzzle) -> bool:
    """The shipped networks know no other kind, so for any other torch need not even be loaded."""
    return puzzle.shape == (3, 3) and all(
        isinstance(cell, np.ndarray) and cell.ndim == 2 for cell in puzzle.cells
    )


def _reader(weights: StrPath) -> "SlotReader":
    from ravenspec.models.similarity.slot_weights import load_reader

    return load_reader(weights)
