"""A model's answer to one item, and the reasons for it."""

import math
from dataclasses import dataclass
from itertools import repeat
from operator import itemgetter

from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.cells import Cell

# Closer than this, two probabilities differ only by rounding.
_TIE = 1e-6


@dataclass(frozen=True, slots=True)
class Evidence:
    """How far one feature, along one axis, tells against each option."""

    feature: str
    axis: str
    divergences: tuple[float, ...]


def weigh_none_of_these(puzzle: Puzzle, some_fit: bool, weight: float = 1.0) -> Evidence:
    """It breaks no rule. That another option fits tells against it; that none does, for it."""
    against = puzzle.per_option(repeat(weight * (not some_fit)), weight * some_fit)
    return Evidence("another option fits" if some_fit else "no figure fits", "row", against)


@dataclass(frozen=True, slots=True)
class Solution:
    probabilities: tuple[float, ...]
    """One for each option, in order; none for a free response."""
    evidence: tuple[Evidence, ...] = ()
    rules: tuple[str, ...] = ()
    """The rules that the model found in the matrix, in words."""
    sight: str | None = None
    """How the model saw the cells, where it has several ways."""
    caveat: str | None = None
    """What a reader must know to trust the probabilities, such as that no rule was found."""
    cost: float | None = None
    """The work that the answer took, which stands for a person's time."""
    completions: tuple[tuple[Cell, float], ...] = ()
    """Cells for the blank, each with its probability, the likeliest first."""
    programs: tuple[str, ...] = ()
    """Where it has them, each of `rules` as an entry for an item's own `rules`."""

    @property
    def tied(self) -> tuple[int, ...]:
        """The most probable options, numbered from 1."""
        best = max(self.probabilities, default=0)
        return tuple(
            number
            for number, probability in enumerate(self.probabilities, 1)
            if math.isclose(probability, best, rel_tol=_TIE)
        )

    @property
    def choice(self) -> int:
        """The first of `tied`; 0 for a free response."""
        return next(iter(self.tied), 0)

    def expected_accuracy(self, answer: int) -> float:
        return self.probabilities[answer - 1]

    def top_choice_accuracy(self, answer: int) -> float:
        """1 or 0, but with a tie split evenly."""
        return (answer in self.tied) / len(self.tied)

    def against(self, option: int) -> list[tuple[Evidence, float]]:
        """What tells against an option more than against the best-fitting one, worst first."""
        telling = [
            (each, excess)
            for each in self.evidence
            if (excess := each.divergences[option - 1] - min(each.divergences)) > 0
        ]
        return sorted(telling, key=itemgetter(1), reverse=True)
