"""Users' solvers and perceivers, with everything that they return checked before it is used."""

import math
from collections.abc import Sequence
from copy import deepcopy
from dataclasses import replace
from numbers import Real
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ravenspec.items.puzzle import Puzzle
from ravenspec.items.solution import Evidence, Solution
from ravenspec.models.mekik_sun_dai.selector import Percepts
from ravenspec.models.plugins.guard import UsersModel
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.figures import Figure, as_seen
from ravenspec.rules.criteria import Criteria

# Wide enough for a softmax in single precision.
_SUM_TOLERANCE = 1e-4


class _PuzzleModel(UsersModel):
    @property
    def trained_for(self) -> tuple[str, ...] | None:
        families = self.attribute("trained_for")
        if not isinstance(families, list | tuple | set | frozenset | None):
            raise self.fault("has a `trained_for` that is not a list of families")
        return None if families is None else tuple(sorted(map(str, families)))

    def refusal(self, puzzle: Puzzle) -> str | None:
        if self.attribute("refusal") is None:
            return None
        with self.running():
            reason = self.model.refusal(_own_copy(puzzle))
        if reason is not None and not (isinstance(reason, str) and reason):
            raise self.fault(f"gave the refusal {reason!r}, where a reason or None is needed")
        return reason

    def _one_each(self, method: str, puzzles: Sequence[Puzzle]) -> list[tuple[Puzzle, Any]]:
        outputs = self.listed(method, list(map(_own_copy, puzzles)))
        if len(outputs) != len(puzzles):
            raise self.fault(f"returned {len(outputs)} results for {len(puzzles)} puzzles")
        return list(zip(puzzles, outputs, strict=True))

    def _probabilities(self, output: Any, shape: tuple[int, ...]) -> NDArray[np.float64]:
        try:
            array = np.array(output.tolist() if hasattr(output, "tolist") else output, np.float64)
        except (TypeError, ValueError) as error:
            raise self.fault(f"returned something other than numbers: {error}") from error
        if array.shape != shape:
            raise self.fault(f"returned the shape {array.shape}, where {shape} is needed")
        if not (inside := (array >= 0) & (array <= 1)).all():
            raise self.fault(f"returned the probability {array[~inside][0]:g}")
        return array


def _own_copy(puzzle: Puzzle) -> Puzzle:
    """A model that works on pixels in place must not change what the next one sees."""
    return puzzle if puzzle.figures else deepcopy(puzzle)


def _as_solution(puzzle: Puzzle, output: Any) -> Solution:
    """A bare output is the options' probabilities, or the one cell that fills a free response."""
    if puzzle.options:
        return Solution(output)
    has_none = output is None or (isinstance(output, list | np.ndarray) and not len(output))
    return Solution((), completions=() if has_none else ((output, 1),))


class CheckedSolver(_PuzzleModel):
    def solve(self, puzzles: Sequence[Puzzle]) -> list[Solution]:
        return [self._solution(*pair) for pair in self._one_each("solve", puzzles)]

    def _solution(self, puzzle: Puzzle, output: Any) -> Solution:
        solution = output if isinstance(output, Solution) else _as_solution(puzzle, output)
        shape = (len(puzzle.options),)
        probabilities = self._probabilities(solution.probabilities, shape)
        if puzzle.options and abs(probabilities.sum() - 1) > _SUM_TOLERANCE:
            raise self.fault(f"returned probabilities that add up to {probabilities.sum():g}")
        with self.running():
            evidence = tuple(map(self._evidence, solution.evidence))
        if any(np.shape(each.divergences) != shape for each in evidence):
            raise self.fault("returned evidence without one divergence for each option")
        rules, cost = solution.rules, solution.cost
        remarks = [each for each in (solution.sight, solution.caveat) if each is not None]
        if not isinstance(rules, list | tuple) or not all(
            isinstance(each, str) for each in (*rules, *remarks)
        ):
            raise self.fault("returned `rules`, a `sight` or a `caveat` that is not text")
        if cost is not None and not (isinstance(cost, Real) and math.isfinite(cost)):
            raise self.fault(f"returned the cost {cost!r}, where a finite number is needed")
        return replace(
            solution,
            probabilities=tuple(probabilities.tolist()),
            evidence=evidence,
            rules=tuple(rules),
            programs=tuple(map(str, solution.programs)),
            cost=None if cost is None else float(cost),
            completions=self._completions(solution.completions),
        )

    def _completions(self, given: Any) -> tuple[tuple[Cell, float], ...]:
        if not isinstance(given, list | tuple) or not all(
            isinstance(pair, list | tuple) and len(pair) == 2 for pair in given
        ):
            raise self.fault("returned `completions` that are not pairs of cell and probability")
        probabilities = self._probabilities([p for _, p in given], (len(given),))
        if probabilities.sum() > 1 + _SUM_TOLERANCE:
            raise self.fault(f"returned completions that add up to {probabilities.sum():g}")
        pairs = zip((self._cell(cell) for cell, _ in given), probabilities.tolist(), strict=True)
        return tuple(sorted(pairs, key=lambda pair: -pair[1]))

    def _cell(self, cell: Any) -> Cell:
        if isinstance(cell, str):
            return cell if cell.strip() else ()
        figures = [cell] if isinstance(cell, Figure) else cell
        if isinstance(figures, list | tuple) and all(isinstance(f, Figure) for f in figures):
            with self.running():
                as_seen(tuple(figures))  # Raises for a shape that does not exist.
            return tuple(figures)
        is_image = isinstance(cell, np.ndarray) and cell.dtype == np.uint8 and cell.size > 0
        if is_image and cell.ndim > 1 and cell.shape[2:] in ((), (3,)):
            return np.array(cell)
        raise self.fault(
            f"answered a free response with a {type(cell).__name__}, "
            "where text, figures or an image of bytes is needed"
        )

    def _evidence(self, evidence: Evidence) -> Evidence:
        if not np.isfinite(evidence.divergences).all():
            raise self.fault("returned evidence that is not finite")
        return replace(evidence, divergences=tuple(map(float, evidence.divergences)))


class CheckedPerceiver(_PuzzleModel):
    @property
    def criteria(self) -> Criteria:
        if not isinstance(criteria := self.attribute("criteria"), Criteria):
            raise self.fault("has no `criteria`, as from ravenspec.load_criteria")
        return criteria

    def perceive(self, puzzles: Sequence[Puzzle]) -> list[Percepts]:
        return [self._percepts(*pair) for pair in self._one_each("perceive", puzzles)]

    def _percepts(self, puzzle: Puzzle, output: Any) -> Percepts:
        criteria = self.criteria
        shape = (len(criteria.axes), 2 + len(puzzle.options), criteria.width)
        percepts = self._probabilities(output, shape)
        starts = np.cumsum([0, *(feature.width for feature in criteria.features[:-1])])
        if (most := np.add.reduceat(percepts, starts, axis=-1).max()) > 1 + _SUM_TOLERANCE:
            raise self.fault(f"returned values of one feature that add up to {most:g}")
        return percepts
