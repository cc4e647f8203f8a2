"""How well a model did, summed as its answers arrive."""

from dataclasses import dataclass

from ravenspec.items.solution import Solution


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
        if solution and key:
            self.scored += 1
            self._expected += solution.expected_accuracy(key)
            self._top_choice += solution.top_choice_accuracy(key)
            self._chance += 1 / len(solution.probabilities)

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
