"""Matrix items by structure mapping: the best option makes its row and column like the others."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from statistics import fmean

import numpy as np

from ravenspec.analogy.parameters import MatchParameters
from ravenspec.analogy.sme.matching import match
from ravenspec.logic.cases import Case
from ravenspec.logic.terms import Expression, Term
from ravenspec.matrices.matrix import Puzzle
from ravenspec.matrices.solution import Evidence, Solution
from ravenspec.models.similarity.selector import boltzmann
from ravenspec.models.structure_mapping.encoding import (
    VOCABULARY,
    Dimension,
    dimensions,
    encode_line,
    values_of,
)
from ravenspec.rules.relations import Values
from ravenspec.rules.sequences import Axis, lines

_AXES: tuple[Axis, ...] = ("row", "column")
# The share of a whole line's structure that is found again in the line that an option completes.
_MATCHING = MatchParameters(normalisation="base", identical_functions=True, max_mappings=1)


@dataclass(frozen=True)
class SmeSolver:
    temperature: float = 0.05

    def refusal(self, puzzle: Puzzle) -> str | None:
        if puzzle.figures is None:
            return "it reads declared figures, and this item has images"
        return None

    def solve(self, puzzles: Sequence[Puzzle]) -> list[Solution]:
        return list(map(self._solution, puzzles))

    def _solution(self, puzzle: Puzzle) -> Solution:
        figures = puzzle.figures
        assert figures is not None
        cells, given = list(map(values_of, figures)), len(puzzle.context)
        evidence = tuple(
            _evidence(dimension, axis, [cell[dimension] for cell in cells], puzzle.side)
            for dimension in dimensions(figures[:given])
            if len({option[dimension] for option in cells[given:]}) > 1
            for axis in _AXES
        )
        misfits = np.zeros(len(puzzle.options))
        for each in evidence:
            misfits += each.divergences
        return Solution(boltzmann(misfits, self.temperature), evidence)


def _evidence(dimension: Dimension, axis: Axis, values: list[Values], side: int) -> Evidence:
    """For each option, how much of the whole lines fails to align with the line it completes."""
    *whole, last = lines(axis, side)
    bases = [encode_line(dimension, tuple(values[index] for index in line)) for line in whole]
    given, options = [values[index] for index in last[:-1]], values[last[-1] :]
    misfits = {}
    for option in set(options):
        target = encode_line(dimension, (*given, option))
        misfits[option] = 1 - fmean([_similarity(base, target) for base in bases])
    return Evidence(dimension, axis, tuple(misfits[option] for option in options))


def _similarity(base: Case, target: Case) -> float:
    """An attribute aligns with itself whatever its name, so numbering them changes no score."""
    numbers: dict[Term, str] = {}

    def numbered(fact: Expression) -> Expression:
        if fact[0] != "isa":
            return fact
        return (*fact[:2], numbers.setdefault(fact[2], f"Value-{len(numbers)}"))

    return _aligned(tuple(map(numbered, base.facts)), tuple(map(numbered, target.facts)))


@lru_cache(maxsize=8192)  # Without their values' names, few lines are new.
def _aligned(base: tuple[Expression, ...], target: tuple[Expression, ...]) -> float:
    return match(Case(base), Case(target), VOCABULARY, parameters=_MATCHING).normalised_score
