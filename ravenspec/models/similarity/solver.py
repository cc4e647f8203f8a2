"""The whole model: a perceiver, then the selector."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Protocol

from ravenspec.matrices.matrix import Puzzle
from ravenspec.matrices.solution import Solution
from ravenspec.models.similarity.selector import Percepts, select
from ravenspec.rules.criteria import Criteria


class Perceiver(Protocol):
    """Reads the probabilities of the criteria's features off every sequence."""

    @property
    def criteria(self) -> Criteria: ...

    def refusal(self, puzzle: Puzzle) -> str | None:
        """Why the puzzle cannot be taken, if it cannot."""

    def perceive(self, puzzles: Sequence[Puzzle]) -> list[Percepts]:
        """For each puzzle, an array of shape (axes, 2 + options, criteria.width)."""


@dataclass(frozen=True)
class FeatureSolver:
    perceiver: Perceiver
    temperature: float = 1.0
    clip: float | None = None
    """In place of the criteria's own."""

    def refusal(self, puzzle: Puzzle) -> str | None:
        if puzzle.side != 3:
            return "its features are read off sequences of three cells, and this matrix is 2 x 2"
        return self.perceiver.refusal(puzzle)

    def solve(self, puzzles: Sequence[Puzzle]) -> list[Solution]:
        return [
            select(percepts, self.perceiver.criteria, self.temperature, self.clip)
            for percepts in self.perceiver.perceive(puzzles)
        ]
