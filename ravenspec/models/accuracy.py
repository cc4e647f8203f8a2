"""How well a model did, summed as its answers arrive."""

from dataclasses import dataclass
from typing import NamedTuple

from ravenspec.items.free_responses import Marked
from ravenspec.items.solution import Solution


class ItemScore(NamedTuple):
    expected: float
    top_choice: float


def scores(solution: Solution | None, key: int | None) -> ItemScore | None:
    """None without a solution or a key. A free response has been marked by its own key."""
    if isinstance(solution, Marked):
        return ItemScore(solution.expected, solution.top_choice)
    if solution and key:
        return ItemScore(solution.expected_accuracy(key), solution.top_choice_accuracy(key))
    return None


@dataclass(slots=True)
class Accuracy:
    items: int = 0
    refused: int = 0
    untrained: int = 0
    scored: int = 0
    """The items that were answered and have a key. The means are over these alone."""
    _expected: float = 0
    _top_choice: float = 0
    _chance: float = 0

    def add(self, solution: Solution | None, key: int | None, untrained: bool = False) -> None:
        self.items += 1
        self.refused += solution is None
        self.untrained += untrained
        if solution and (scored := scores(solution, key)):
            self.scored += 1
            self._expected += scored.expected
            self._top_choice += scored.top_choice
            self._chance += 1 / len(solution.probabilities) if key else 0

    def measures(self) -> dict[str, float | None]:
        sums = {
            "expected_accuracy": self._expected,
            "top_choice_accuracy": self._top_choice,
            "chance": self._chance,
        }
        return {
            "items": self.items,
            "refused": self.refused,
            "untrained": self.untrained,
            "scored": self.scored,
            **{name: total / self.scored if self.scored else None for name, total in sums.items()},
        }
