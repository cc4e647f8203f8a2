"""The selection procedure of Mekik, Sun and Dai (2018), sections 3.1 and 3.2."""

from collections.abc import Sequence

import numpy as np
from numpy.typing import NDArray

from ravenspec.items.solution import Evidence, Solution
from ravenspec.rules.criteria import Criteria

Floats = NDArray[np.float64]

Percepts = Floats
"""Feature probabilities by axis, sequence and feature value.

Along each axis the two matrix sequences come first, then the one that each option completes.
"""


def relative_entropy(q: Floats, p: Floats, starts: Sequence[int] | None = None) -> Floats:
    """D(q || p) for each feature, over its values and its absence.

    The last dimension holds the values, and `starts` says where each feature's begin.
    """

    def by_feature(terms: Floats) -> Floats:
        return terms if starts is None else np.add.reduceat(terms, starts, axis=-1)

    q_absent, p_absent = 1 - by_feature(q), 1 - by_feature(p)
    return by_feature(q * np.log(q / p)) + q_absent * np.log(q_absent / p_absent)


def weigh(percepts: Percepts, criteria: Criteria, clip: float | None = None) -> list[Evidence]:
    widths = [feature.width for feature in criteria.features]
    starts = np.cumsum([0, *widths[:-1]]).tolist()
    percepts = _clipped(percepts, widths, starts, criteria.clip if clip is None else clip)

    p = np.sqrt(percepts[:, :1] * percepts[:, 1:2])
    q = percepts[:, 2:]
    divergences = relative_entropy(q, p, starts)

    by_feature = divergences.transpose(2, 0, 1).tolist()
    return [
        Evidence(feature.name, axis, tuple(by_axis[index]))
        for feature, by_axis in zip(criteria.features, by_feature, strict=True)
        for index, axis in enumerate(criteria.axes)
        if axis in (feature.axes or criteria.axes)
    ]


def choose(evidence: Sequence[Evidence], options: int, temperature: float = 1.0) -> Solution:
    """Pr[a] is proportional to exp(-D(a) / temperature), where D sums over features and axes."""
    return Solution(boltzmann(total(evidence, options), temperature), tuple(evidence))


def total(evidence: Sequence[Evidence], options: int) -> Floats:
    summed: Floats = np.array([each.divergences for each in evidence]).reshape(-1, options).sum(0)
    return summed


def select(
    percepts: Percepts, criteria: Criteria, temperature: float = 1.0, clip: float | None = None
) -> Solution:
    return choose(weigh(percepts, criteria, clip), percepts.shape[1] - 2, temperature)


def boltzmann(energies: Floats, temperature: float) -> tuple[float, ...]:
    with np.errstate(over="ignore"):
        weights = np.exp((energies.min() - energies) / temperature)
    return tuple((weights / weights.sum()).tolist())


def _clipped(percepts: Percepts, widths: list[int], starts: list[int], clip: float) -> Percepts:
    """Keeps every value, and every feature's absence, away from probability 0."""
    floored = np.maximum(percepts, clip)
    totals = np.add.reduceat(floored, starts, axis=-1)
    floored *= np.repeat(np.minimum(1, (1 - clip) / totals), widths, axis=-1)
    return floored
