"""What a way of seeing makes of a puzzle's pixels."""

from dataclasses import dataclass

from ravenspec.items.puzzle import Puzzle


@dataclass(frozen=True, slots=True)
class Reading:
    """One way to read every cell as declared figures."""

    puzzle: Puzzle
    """With the catalogue in which its figures are to be reasoned about."""
    probability: float = 1


@dataclass(frozen=True, slots=True)
class Seen:
    readings: tuple[Reading, ...]
    """The likeliest first. Others are given only where sight is in real doubt."""
    certainty: tuple[float, ...]
    """For each cell, the probability that the likeliest reading has its figures right."""
    sight: str
    """How it was seen, in a few words."""

    @property
    def traced(self) -> bool:
        """Whether its figures are of no known family, and so only roughly measured."""
        catalogue = self.puzzle.catalogue
        return catalogue is not None and catalogue.reference == "traced"

    @property
    def puzzle(self) -> Puzzle:
        return self.readings[0].puzzle
