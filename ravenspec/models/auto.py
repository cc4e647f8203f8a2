"""The default model: it sees an item in the way that suits it, and ends in the paper's selector."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cache
from importlib.resources import files

import numpy as np

from ravenspec.matrices.matrix import Puzzle
from ravenspec.matrices.solution import Solution
from ravenspec.models.digests import digest
from ravenspec.models.sight import Sight, is_grey_three_by_three
from ravenspec.models.similarity.rule_solver import RuleSolver, words_refusal
from ravenspec.models.similarity.selector import select
from ravenspec.seeing.seen import Seen

_BY_ROOK = "by the network `rook`, as Sandia-style figures"


@cache
def shipped_digest() -> str:
    """A hash of the weights and catalogues that its answers rest on."""
    folders = (
        files("ravenspec.models.similarity.weights"),
        files("ravenspec.stimuli") / "catalogues",
    )
    shipped = sorted(
        (each for folder in folders for each in folder.iterdir()), key=lambda f: f.name
    )
    return digest(*(f.read_bytes() for f in shipped if f.name.endswith((".safetensors", ".yaml"))))


@dataclass(frozen=True)
class AutoSolver:
    temperature: float = 1.0
    sight: Sight = field(default_factory=Sight)

    def refusal(self, puzzle: Puzzle) -> str | None:
        return words_refusal(puzzle)

    def solve(self, puzzles: Sequence[Puzzle]) -> list[Solution]:
        seen = {puzzle: self.sight.by_own_reader(puzzle) for puzzle in puzzles}
        unread = [each for each in puzzles if not seen[each] and is_grey_three_by_three(each)]
        by_rook = self._by_rook(unread) if unread else {}
        return [
            by_rook.get(puzzle) or self.from_figures(seen[puzzle] or self.sight.see(puzzle))
            for puzzle in puzzles
        ]

    def from_figures(self, seen: Seen) -> Solution:
        if seen.traced:
            from ravenspec.models.similarity.traced_solver import solution

            return solution(seen, self.temperature)
        each = RuleSolver(self.temperature).solve([reading.puzzle for reading in seen.readings])
        mixed = np.average(
            [solution.probabilities for solution in each],
            axis=0,
            weights=[reading.probability for reading in seen.readings],
        )
        return replace(each[0], probabilities=tuple(mixed.tolist()), sight=seen.sight)

    def _by_rook(self, puzzles: Sequence[Puzzle]) -> dict[Puzzle, Solution]:
        rook = self.sight.rook
        return {
            puzzle: replace(select(percepts, rook.criteria, self.temperature), sight=_BY_ROOK)
            for puzzle, percepts in zip(puzzles, rook.perceive_familiar(puzzles), strict=True)
            if percepts is not None
        }
