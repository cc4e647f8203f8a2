"""The methods of perception, and the choice among them, which goes by the pixels alone."""

import os
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache
from typing import TYPE_CHECKING

import numpy as np

from ravenspec.findings import StrPath
from ravenspec.items.puzzle import Puzzle
from ravenspec.perception.percept import DECLARED, Interpretation, Percept

if TYPE_CHECKING:
    from ravenspec.models.networks.perceivers import NetworkPerceiver
    from ravenspec.perception.slots.reader import SlotReader


@dataclass
class Perception:
    """Each network is loaded when an item first needs it."""

    weights: StrPath | None = None
    """Those of a slot reader for a family of one's own, which is tried before the shipped one."""

    def perceive(self, puzzle: Puzzle) -> Percept:
        """The puzzle as figures. Its cells are taken to be clean."""
        return self.by_own_reader(puzzle) or by_shipped_reader(puzzle) or without_reader(puzzle)

    def by_own_reader(self, puzzle: Puzzle) -> Percept | None:
        if (
            not self.weights
            or puzzle.figures
            or puzzle.is_text
            or puzzle.blank is not None
            or not puzzle.options[1:]
        ):
            return None
        return _reader(os.fspath(self.weights), self.digest).perceive(puzzle)

    @cached_property
    def digest(self) -> str:
        """Of its own reader, if it has one."""
        if not self.weights:
            return ""
        from ravenspec.models.networks.weights import read_weights

        return read_weights(self.weights).digest


def by_shipped_reader(puzzle: Puzzle) -> Percept | None:
    if not is_grey_three_by_three(puzzle):
        return None
    from ravenspec.perception.mesh import through_mesh

    return through_mesh(puzzle, _reader("slots"))


def without_reader(puzzle: Puzzle) -> Percept:
    """As it is declared, or else traced."""
    if puzzle.figures is not None or puzzle.is_text:
        return Percept((Interpretation(puzzle),), (1,) * len(puzzle.cells), DECLARED)
    from ravenspec.perception.tracing import trace

    return trace(puzzle)


@cache
def rook() -> "NetworkPerceiver":
    from ravenspec.models.networks.perceivers import load_perceiver

    return load_perceiver("rook")


def is_grey_three_by_three(puzzle: Puzzle) -> bool:
    """The shipped networks know no other kind, so for any other torch need not even be loaded."""
    is_usual = puzzle.shape == (3, 3) and puzzle.blank is None and len(puzzle.options) > 1
    return is_usual and all(
        isinstance(cell, np.ndarray) and cell.ndim == 2 for cell in puzzle.cells
    )


# The digest is part of the key, so that weights which were trained anew are read anew.
@lru_cache(maxsize=4)
def _reader(weights: str, digest: str = "") -> "SlotReader":
    from ravenspec.models.networks.slot_weights import load_reader

    return load_reader(weights)
