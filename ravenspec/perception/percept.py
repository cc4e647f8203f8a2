"""What perception makes of a puzzle's pixels."""

from dataclasses import dataclass

from ravenspec.items.puzzle import Puzzle

DECLARED, TRACED = "as declared", "by tracing"
DOUBTFUL = 0.6
"""A cell whose certainty is less than this deserves a look."""


@dataclass(frozen=True, slots=True)
class Interpretation:
    """One way to read every cell as declared figures."""

    puzzle: Puzzle
    """With the catalogue in which its figures are to be reasoned about."""
    probability: float = 1


@dataclass(frozen=True, slots=True)
class Percept:
    readings: tuple[Interpretation, ...]
    """The likeliest first. Others are given only where perception is in real doubt."""
    certainty: tuple[float, ...]
    """For each cell, the probability that the likeliest reading has its figures right."""
    method: str
    """How it was perceived, in a few words, as `Solution.sight` reports it."""

    @property
    def traced(self) -> bool:
        """Whether its figures are of no known family, and so only roughly measured."""
        return self.method == TRACED

    @property
    def is_of_a_family(self) -> bool:
        return self.method not in (DECLARED, TRACED)

    @property
    def puzzle(self) -> Puzzle:
        return self.readings[0].puzzle
