"""Confidence intervals, and tests of whether two samples differ."""

import math
import warnings
from collections import Counter
from collections.abc import Sequence
from statistics import NormalDist, fmean, stdev

import numpy as np
from numpy.typing import NDArray

from ravenspec.experiments.specs.tables import Value, is_number

CONFIDENCE = 0.95
_Z = NormalDist().inv_cdf((1 + CONFIDENCE) / 2)


def mean_interval(values: Sequence[float]) -> tuple[float, float] | None:
    """Student's interval for the mean; None for a single value."""
    if len(values) < 2:
        return None
    from scipy.special import stdtrit

    quantile = float(stdtrit(len(values) - 1, (1 + CONFIDENCE) / 2))
    margin = quantile * stdev(values) / math.sqrt(len(values))
    return fmean(values) - margin, fmean(values) + margin


def proportion_interval(proportion: float, count: int) -> tuple[float, float]:
    """Wilson's interval. It is conservative for a mean of scores that lie between 0 and 1."""
    shrink = _Z**2 / count
    centre = (proportion + shrink / 2) / (1 + shrink)
    margin = _Z * math.sqrt((proportion * (1 - proportion) + shrink / 4) / count) / (1 + shrink)
    return max(0.0, min(proportion, centre - margin)), min(1.0, max(proportion, centre + margin))


def paired_interval(differences: NDArray[np.float64]) -> tuple[float, float]:
    """For the mean difference of paired accuracies, after Agresti and Min (2005).

    Half a pair is added of each of the four outcomes, so that full agreement is no certainty.
    """
    count = len(differences) + 2
    centre = float(differences.sum()) / count
    margin = _Z * math.sqrt(((float(differences @ differences) + 1) / count - centre**2) / count)
    return max(-1.0, centre - margin), min(1.0, centre + margin)


def sign_test(better: int, worse: int) -> float:
    """The two-sided p-value. For answers that are right or wrong, it is McNemar's exact test."""
    from scipy.special import bdtr

    return min(1.0, 2 * float(bdtr(min(better, worse), better + worse, 0.5)))


def correlation_interval(r: float, count: int) -> tuple[float, float] | None:
    """Fisher's interval for Pearson's r."""
    if count < 4 or abs(r) >= 1:
        return None
    margin = _Z / math.sqrt(count - 3)
    return math.tanh(math.atanh(r) - margin), math.tanh(math.atanh(r) + margin)


def same_distribution(one: Sequence[Value], other: Sequence[Value]) -> float:
    """The p-value of the hypothesis that two samples come from one distribution.

    It is 0 for samples that do not overlap, which the tests cannot always tell apart when small.
    """
    from scipy import stats

    numbers = [[each for each in sample if is_number(each)] for sample in (one, other)]
    kinds = [Counter(float if is_number(each) else each for each in of) for of in (one, other)]
    if not kinds[0] & kinds[1]:
        return 0
    tests = []
    if len(every := kinds[0] + kinds[1]) > 1:
        tests.append(stats.chi2_contingency([[count[kind] for kind in every] for count in kinds]))
    if min(map(len, numbers)) > 1:
        if len(every) == 1 and max(map(min, numbers)) > min(map(max, numbers)):
            return 0
        # Welch's test is the keener on a shift; Kolmogorov and Smirnov's sees a change of shape.
        with warnings.catch_warnings(action="ignore"):
            tests += [stats.ttest_ind(*numbers, equal_var=False), stats.ks_2samp(*numbers)]
    values = [float(test.pvalue) for test in tests if not math.isnan(test.pvalue)]
    return min(1.0, len(values) * min(values)) if values else 1.0
