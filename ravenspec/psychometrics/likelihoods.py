"""How probable people's responses are under a prediction."""

import numpy as np

from ravenspec.psychometrics.observations import Floats, Observed, RowMask

FLOOR = 1e-6
"""No response is given a probability below this, or one slip would outweigh all else."""


def log_likelihood(counts: Floats, probabilities: Floats) -> float:
    return float((counts * np.log(np.maximum(probabilities, FLOOR))).sum())


def best_log_likelihood(counts: Floats) -> float:
    """What the true probabilities would get, by Miller and Madow's estimate of the entropy."""
    counts = counts[counts.sum(axis=1) > 0]
    saturated = log_likelihood(counts, counts / counts.sum(axis=1, keepdims=True))
    return saturated - float(((counts > 0).sum(axis=1) - 1).sum()) / 2


def deviance_residuals(counts: Floats, probabilities: Floats) -> Floats:
    """Their squares add up to a constant less twice the log-likelihood."""
    from scipy.special import kl_div

    expected = counts.sum(axis=1, keepdims=True) * np.maximum(probabilities, FLOOR)
    deviances = np.maximum(2 * kl_div(counts, expected), 0)
    residuals: Floats = np.sign(counts - expected) * np.sqrt(deviances)
    return residuals


def time_line(observed: Observed, costs: Floats, known: RowMask) -> Floats:
    """Every item's mean log time, from a line through the `known` items that never falls."""
    weights = observed.timed * known
    if not weights.any():
        return np.zeros(len(costs))
    centred = costs - np.average(costs, weights=weights)
    spread = np.average(centred**2, weights=weights)
    slope = np.average(centred * observed.log_time, weights=weights) / spread if spread else 0
    line: Floats = np.average(observed.log_time, weights=weights) + max(slope, 0) * centred
    return line


def time_variance(observed: Observed, means: Floats | None = None) -> float:
    """Of the log times about these means; or, without them, about the items' true means."""
    freedom = np.maximum(observed.timed - 1, 0)
    within = float((freedom * observed.log_time_sd**2).sum())
    if means is None:
        return within / freedom.sum() if freedom.any() else 0
    between = (observed.timed * (observed.log_time - means) ** 2).sum()
    return float((within + between) / observed.timed.sum())


def normal_log_likelihood(variance: float) -> float | None:
    """The mean log-density of normal errors whose variance is this."""
    return float(-np.log(2 * np.pi * np.e * variance) / 2) if variance > 0 else None
