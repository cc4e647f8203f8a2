"""What a model offers so that a spec can fit it to people."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import Protocol, runtime_checkable

from ravenspec.items.puzzle import Puzzle
from ravenspec.items.solution import Solution

Responder = Callable[[Mapping[str, float]], Sequence[Solution]]
"""From a value for every parameter to a solution for each of the puzzles that were prepared."""


@dataclass(frozen=True, slots=True)
class Parameter:
    """A number that a fit may move between `low` and `high`, starting from `default`."""

    name: str
    default: float
    low: float
    high: float
    meaning: str = ""
    per_sample: bool = False
    """Whether each of a spec's `samples` has a value of its own, as of its people's ability."""

    def __post_init__(self) -> None:
        if not -math.inf < self.low <= self.default <= self.high < math.inf:
            raise ValueError(f"the default of `{self.name}` must lie between finite bounds")
        if self.low == self.high:
            raise ValueError(f"the bounds of `{self.name}` leave it no room")


@runtime_checkable
class Fittable(Protocol):
    """A solver with named parameters."""

    @property
    def parameters(self) -> Sequence[Parameter]: ...

    def prepare(self, puzzles: Sequence[Puzzle]) -> Responder:
        """Does the slow work once. A fit calls what this returns thousands of times.

        Its probabilities and costs must vary smoothly with the values, and hold no random draw.
        """
