"""Item characteristic curves, and what they say of the people who answered the items."""

from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

Floats = NDArray[np.float64]
Marks = NDArray[np.int8]
"""A row for each participant and a column for each item: 1, 0 or UNSEEN."""

UNSEEN = -1
# Evenly spaced, as the Gauss-Hermite nodes of `mirt.fscores` lie too far apart for a long test.
ABILITIES: Floats = np.linspace(-6, 6, 121, dtype=np.float64)
LOG_PRIOR = -(ABILITIES**2) / 2

_SURE = 1e-12


@dataclass(frozen=True, slots=True)
class Curves:
    """P(right) = c + (1 - c) / (1 + exp(-a (ability - b))), for each item."""

    a: Floats
    b: Floats
    c: Floats

    def __getitem__(self, items: Any) -> "Curves":
        return Curves(self.a[items], self.b[items], self.c[items])

    def probabilities(self, abilities: Floats = ABILITIES) -> Floats:
        """A row for each ability."""
        from scipy.special import expit

        right = self.c + (1 - self.c) * expit(self.a * (abilities[:, None] - self.b))
        bounded: Floats = np.clip(right, _SURE, 1 - _SURE)
        return bounded

    def information(self, abilities: Floats) -> Floats:
        """Fisher's, with a row for each ability."""
        right = self.probabilities(abilities)
        return (self.a * (right - self.c) / (1 - self.c)) ** 2 * (1 - right) / right

    def log_likelihoods(self, marks: Marks) -> Floats:
        """A row for each participant, over the ABILITIES."""
        right = self.probabilities().T
        total: Floats = (marks == 1) @ np.log(right) + (marks == 0) @ np.log1p(-right)
        return total

    def abilities(self, marks: Marks) -> tuple[Floats, Floats]:
        """The expected a posteriori (EAP) estimates, and their standard errors."""
        return moments(self.log_likelihoods(marks) + LOG_PRIOR)

    def abilities_by_score(self) -> tuple[Floats, Floats]:
        """The same for each raw score from 0, by the recursion of Lord and Wingersky (1984)."""
        scores = np.full((len(self.a) + 1, len(ABILITIES)), -np.inf)
        scores[0] = 0
        for right in self.probabilities().T:
            scores = np.logaddexp(scores + np.log1p(-right), np.roll(scores, 1, 0) + np.log(right))
        return moments(scores + LOG_PRIOR)

    def population(self) -> tuple[float, float]:
        """The mean raw score in the reference population, and its reliability there."""
        weights, right = np.exp(LOG_PRIOR) / np.exp(LOG_PRIOR).sum(), self.probabilities()
        true, noise = right.sum(axis=1), weights @ (right * (1 - right)).sum(axis=1)
        spread = weights @ (true - weights @ true) ** 2
        return float(weights @ true), float(spread / (spread + noise))

    def as_mirt(self) -> Any:
        import mirt

        if not self.c.any():
            model = mirt.TwoParameterLogistic(len(self.a))
            return model.set_parameters(discrimination=self.a, difficulty=self.b)
        return mirt.ThreeParameterLogistic(len(self.a)).set_parameters(
            discrimination=self.a, difficulty=self.b, guessing=self.c
        )


def moments(log_posteriors: Floats) -> tuple[Floats, Floats]:
    """The mean and the standard deviation of each row's distribution over the ABILITIES."""
    from scipy.special import softmax

    weights = softmax(log_posteriors, axis=1)
    mean = weights @ ABILITIES
    return mean, np.sqrt(np.maximum(weights @ ABILITIES**2 - mean**2, 0))


def percentile(ability: ArrayLike) -> float:
    """The share of the calibration's population that is less able, from 0 to 100."""
    from scipy.special import ndtr

    return float(100 * ndtr(ability))
