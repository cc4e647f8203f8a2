"""A model's replies to one item, as a solution."""

from dataclasses import dataclass

from ravenspec.items.solution import Solution


@dataclass(frozen=True, slots=True)
class Responses(Solution):
    """Each option's share of the answers. Those missing or unreadable go to no option."""

    @property
    def tied(self) -> tuple[int, ...]:
        return Solution(self.probabilities).tied if any(self.probabilities) else ()

    @property
    def choice(self) -> int:
        """0 where no option was ever chosen."""
        return self.tied[0] if self.tied else 0

    def top_choice_accuracy(self, answer: int) -> float:
        """Every answer is a top choice, so repeats are averaged and not put to a vote."""
        return self.expected_accuracy(answer)
