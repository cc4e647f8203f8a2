"""A solver that sees nothing but how much ink each cell holds."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ravenspec import Puzzle, draw_cell, provides


@provides("solver", "ink")
class InkSolver:
    """Completes A : B :: C : ? in the four cells at the bottom right, by amount of ink."""

    def __init__(self, temperature: float = 0.005) -> None:
        self.temperature = temperature

    def solve(self, puzzles: Sequence[Puzzle]) -> list[NDArray[np.float64]]:
        return [self._probabilities(puzzle) for puzzle in puzzles]

    def _probabilities(self, puzzle: Puzzle) -> NDArray[np.float64]:
        ink = np.array([1 - draw_cell(cell).mean() / 255 for cell in puzzle.cells])
        given, options = np.split(ink, [len(puzzle.context)])
        diagonal, above, left = given[-puzzle.side - 1], given[-puzzle.side], given[-1]
        misfit = np.abs(options - (above + left - diagonal))
        weights: NDArray[np.float64] = np.exp((misfit.min() - misfit) / self.temperature)
        return weights / float(weights.sum())
