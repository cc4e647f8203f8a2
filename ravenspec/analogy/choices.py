"""A choice by similarity."""

from dataclasses import dataclass
from math import isclose


@dataclass(frozen=True, slots=True)
class ForcedChoice:
    scores: tuple[float, ...]
    """For each choice, how similar it is to what is sought."""

    @property
    def shares(self) -> tuple[float, ...]:
        """How often each is chosen: 1 or 0, but with a tie split evenly."""
        best = [isclose(score, max(self.scores), rel_tol=1e-9) for score in self.scores]
        return tuple(is_best / sum(best) for is_best in best)

    @property
    def tied(self) -> bool:
        return max(self.shares) < 1
