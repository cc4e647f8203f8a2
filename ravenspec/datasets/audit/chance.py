"""Exact tests against chance, for items that need not have the same number of options."""

import math
from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, replace

import numpy as np


@dataclass(frozen=True, slots=True)
class HitRate:
    """How often a way of guessing finds the answer."""

    hits: int
    items: int
    chance: float
    p_value: float

    @property
    def rate(self) -> float:
        return self.hits / self.items

    def __str__(self) -> str:
        p_value = f"p = {self.p_value:.2g}" if self.p_value > 1e-300 else "p < 1e-300"
        share = f"{self.rate:.1%}, chance {self.chance:.1%}, {p_value}"
        return f"{self.hits:,} of {self.items:,} items ({share})"


def hit_rate(hits: int, trials: Mapping[float, int]) -> HitRate:
    """`trials` counts the items by the chance of a hit on each. The test is one-sided."""
    items = sum(trials.values())
    chance = sum(probability * count for probability, count in trials.items()) / items
    return HitRate(hits, items, chance, _at_least(hits, trials))


def favoured_positions(answers: Mapping[tuple[int, int], int]) -> tuple[tuple[int, ...], HitRate]:
    """The positions whose share of the answers is least likely by chance.

    `answers` counts the items by (answer, number of options). The p-value is multiplied by the
    number of groups of positions that could have been picked, so it errs on the safe side.
    """
    sizes: Counter[int] = Counter()
    excess = dict.fromkeys(range(1, max(options for _, options in answers) + 1), 0.0)
    for (answer, options), count in answers.items():
        sizes[options] += count
        excess[answer] += count
        for position in range(1, options + 1):
            excess[position] -= count / options
    ranked = sorted(excess, key=lambda position: -excess[position])
    results = []
    for size in range(1, len(ranked)):
        group = tuple(sorted(ranked[:size]))
        trials: Counter[float] = Counter()
        for options, count in sizes.items():
            trials[sum(position <= options for position in group) / options] += count
        test = hit_rate(sum(n for (answer, _), n in answers.items() if answer in group), trials)
        p_value = min(1.0, test.p_value * math.comb(len(ranked), size) * (len(ranked) - 1))
        results.append((group, replace(test, p_value=p_value)))
    return min(results, key=lambda result: result[1].p_value)


def _at_least(hits: int, trials: Mapping[float, int]) -> float:
    """The upper tail of a sum of binomials."""
    if not 0 < hits < sum(trials.values()):
        return math.prod(chance**count for chance, count in trials.items()) if hits else 1.0
    # Late, so that validating one item stays quick. scipy.stats takes several times as long.
    from scipy.special import bdtrc

    fewest, masses = 0, np.ones(1)
    for chance, count in trials.items():
        binomial = -np.diff(bdtrc(np.arange(-1, count + 1), count, chance))
        possible = np.flatnonzero(binomial)
        fewest += int(possible[0])
        masses = np.convolve(masses, binomial[possible[0] : possible[-1] + 1])
    return min(1.0, float(masses[max(0, hits - fewest) :].sum()))
