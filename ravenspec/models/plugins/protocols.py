"""What a user's own model must offer.

A solver or a perceiver may also have `refusal(puzzle)`, giving the reason why it cannot take a
puzzle, and `trained_for`, the families of item that it knows. Any model may have `digest`, a hash
of its weights.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol

from numpy.typing import ArrayLike

from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.terms import Term
from ravenspec.analogy.logic.vocabulary import Vocabulary
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.solution import Solution
from ravenspec.pictures.cells import Cell
from ravenspec.rules.criteria import Criteria


class Solver(Protocol):
    """Answers items."""

    def solve(self, puzzles: Sequence[Puzzle]) -> Sequence[Solution | ArrayLike | Cell]:
        """For each puzzle a Solution; or just each option's probability, or a free response."""


class Perceiver(Protocol):
    """Reads features off sequences of cells, for the relative-entropy selector to choose by."""

    @property
    def criteria(self) -> Criteria: ...

    def perceive(self, puzzles: Sequence[Puzzle]) -> Sequence[ArrayLike]:
        """For each puzzle, probabilities of shape (axes, 2 + options, criteria.width)."""


@dataclass(frozen=True, slots=True)
class Analogy:
    """One mapping that a matcher proposes."""

    score: float
    entities: Mapping[Term, Term]
    """From base to target."""
    inferences: Sequence[Term] = ()


class Matcher(Protocol):
    """Compares two cases."""

    def match(self, base: Case, target: Case, vocabulary: Vocabulary) -> Sequence[Analogy]:
        """Its mappings, in any order; none where nothing aligns."""
