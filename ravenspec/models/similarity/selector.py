"""The selection procedure of Mekik, Sun and Dai (2018), sections 3.1 and 3.2."""

import numpy as np
from numpy.typing import NDArray

from ravenspec.matrices.solution import Evidence, Solution
from ravenspec.rules.criteria import Criteria

Percepts = NDArray[np.float64]
"""Feature probabilities by axis, sequence and feature value.

Along each axis the two matrix sequences come first, then the one that each option completes.
"""


def select(
    percepts: Percepts, criteria: Criteria, temperature: float = 1.0, clip: float | None = None
) -> Solution:
    widths = [feature.width for feature in criteria.features]
    starts = np.cumsum([0, *widths[:-1]])
    percepts = _clipped(percepts, widths, starts, criteria.clip if clip is None else clip)

    p = np.sqrt(percepts[:, :1] * percepts[:, 1:2])
    q = percepts[:, 2:]
    p_absent, q_absent = (1 - np.add.reduceat(each, starts, axis=-1) for each in (p, q))
    present = np.add.reduceat(q * np.log(q / p), starts, axis=-1)
    divergences = present + q_absent * np.log(q_absent / p_absent)

    by_feature = divergences.transpose(2, 0, 1).tolist()
    evidence = tuple(
        Evidence(feature.name, axis, tuple(by_axis[index]))
        for feature, by_axis in zip(criteria.features, by_feature, strict=True)
        for index, axis in enumerate(criteria.axes)
        if axis in (feature.axes or criteria.axes)
    )
    relative_entropy = np.sum([each.divergences for each in evidence], axis=0)
    return Solution(boltzmann(relative_entropy, temperature), evidence)


def boltzmann(energies: NDArray[np.float64], temperature: float) -> tuple[float, ...]:
    with np.errstate(over="ignore"):
        weights = np.exp((energies.min() - energies) / temperature)
    return tuple((weights / weights.sum()).tolist())


def _clipped(
    percepts: Percepts, widths: list[int], starts: NDArray[np.int64], clip: float
) -> Percepts:
    """Keeps every value, and every feature's absence, away from probability 0."""
    floored = np.maximum(percepts, clip)
    totals = np.add.reduceat(floored, starts, axis=-1)
    floored *= np.repeat(np.minimum(1, (1 - clip) / totals), widths, axis=-1)
    return floored
