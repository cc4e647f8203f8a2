"""The whole model: a perceiver, then the selector."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Protocol

from ravenspec.items.inducing import components_of
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.solution import Solution
from ravenspec.models.forms import last_cell_refusal
from ravenspec.models.mekik_sun_dai.labeller import Labeller
from ravenspec.models.mekik_sun_dai.selector import Percepts, choose, select, weigh
from ravenspec.rules.criteria import Criteria


class FeatureSource(Protocol):
    """A built-in perceiver, or a user's once its outputs are checked."""

    @property
    def criteria(self) -> Criteria: ...

    def refusal(self, puzzle: Puzzle) -> str | None:
        """Why the puzzle cannot be taken, if it cannot."""

    def perceive(self, puzzles: Sequence[Puzzle]) -> list[Percepts]:
        """For each puzzle, an array of shape (axes, 2 + options, criteria.width)."""


@dataclass(frozen=True)
class FeatureSolver:
    perceiver: FeatureSource
    temperature: float = 1.0
    clip: float | None = None
    """In place of the criteria's own."""

    def refusal(self, puzzle: Puzzle) -> str | None:
        if reason := last_cell_refusal(puzzle):
            return reason
        if puzzle.shape != (3, 3):
            size = "{} x {}".format(*puzzle.shape)
            return f"its features are read off the lines of a 3 x 3 matrix, and this one is {size}"
        if any(isinstance(option, str) for option in puzzle.options):
            return "its features are read off figures, and an option here is words"
        return self.perceiver.refusal(puzzle)

    def solve(self, puzzles: Sequence[Puzzle]) -> list[Solution]:
        return [
            select(percepts, self.perceiver.criteria, self.temperature, self.clip)
            for percepts in self.perceiver.perceive(puzzles)
        ]


@dataclass(frozen=True)
class CriteriaSolver(FeatureSolver):
    """The criteria, applied to each component of the declared figures."""

    perceiver: Labeller

    def solve(self, puzzles: Sequence[Puzzle]) -> list[Solution]:
        return [self._solution(puzzle.as_declared() or puzzle) for puzzle in puzzles]

    def _solution(self, puzzle: Puzzle) -> Solution:
        cells, criteria = puzzle.figures or (), self.perceiver.criteria
        components = {"": cells}
        if any(len(cell) > 1 for cell in cells[: len(puzzle.context)]):
            components = {each.name: each.cells for each in components_of(puzzle)}
        evidence = [
            replace(each, feature=f"{each.feature} of {name}") if name else each
            for name, figures in components.items()
            for each in weigh(self.perceiver.labels_of(figures), criteria, self.clip)
        ]
        return choose(evidence, len(puzzle.options), self.temperature)
