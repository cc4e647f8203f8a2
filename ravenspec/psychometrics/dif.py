"""Differential item functioning: whether, at equal ability, an item is harder for some group.

A multiple-group IRT model of the anchor items gives each group its own mean and spread of ability.
Each item then gets a likelihood-ratio test of one intercept against one for each group. The other
items keep their parameters meanwhile, so the time grows with the responses and not their square.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from ravenspec.psychometrics.curves import ABILITIES, UNSEEN, Curves, Floats, Marks

FALSE_DISCOVERY_RATE = 0.05
# ETS's classes B and C start at 1 and 1.5 on its delta scale, of which 2.35 make a logit.
MODERATE, LARGE = 1 / 2.35, 1.5 / 2.35
FEWEST_ANCHORS = 3

_Indices = NDArray[np.intp]
_ROUNDS = 5
_QUADRATURE_POINTS = 41
# Where a whole group is right, or wrong, the likeliest intercept is infinite.
_BOUND = 12


@dataclass(frozen=True, slots=True)
class Dif:
    favours: int
    against: int
    effect: float
    """The log odds ratio between those two groups, at equal ability."""
    effect_se: float
    chi_square: float
    df: int
    p: float
    p_adjusted: float = 1
    """By Benjamini and Hochberg's method, over the items tested."""

    @property
    def flagged(self) -> bool:
        return self.p_adjusted < FALSE_DISCOVERY_RATE and self.effect >= MODERATE

    @property
    def size(self) -> str:
        return "negligible" if not self.flagged else "large" if self.effect >= LARGE else "moderate"


def find_dif(marks: Marks, groups: _Indices, guessing: Floats, fewest: int) -> dict[int, Dif]:
    """By item, for those that vary and to which two groups gave the `fewest` responses each.

    Flagged items are taken out of the anchors and all are tested again, until nothing changes.
    """
    from scipy.stats import false_discovery_control

    varying = np.flatnonzero((marks == 0).any(axis=0) & (marks == 1).any(axis=0)).tolist()
    compared = {}
    for item in varying:
        seen = marks[:, item] != UNSEEN
        enough = np.flatnonzero(np.bincount(groups[seen]) >= fewest)
        if len(enough) > 1:
            compared[item] = np.flatnonzero(seen & np.isin(groups, enough))
    if len(compared) <= FEWEST_ANCHORS:
        return {}
    biased: set[int] = set()
    for _ in range(_ROUNDS):
        anchors = [item for item in varying if item not in biased]
        curves, priors = _multiple_groups(marks[:, anchors], groups, guessing[anchors])
        posteriors = curves.log_likelihoods(marks[:, anchors]) + priors
        tests = []
        for item, people in compared.items():
            own, others = marks[people, item], posteriors[people]
            if item not in biased:
                others = others - curves[[anchors.index(item)]].log_likelihoods(own[:, None])
            tests.append(_test(own, groups[people], others, guessing[item]))
        adjusted = false_discovery_control([each.p for each in tests])
        found = {
            item: replace(each, p_adjusted=float(p))
            for item, each, p in zip(compared, tests, adjusted, strict=True)
        }
        worst = sorted((item for item in found if found[item].flagged), key=lambda i: found[i].p)
        # Bias is relative to the rest of the test, so most of it has to stay as the anchor.
        most = min((len(found) - 1) // 2, len(found) - FEWEST_ANCHORS)
        if biased == (biased := set(worst[:most])):
            break
    return found


def _multiple_groups(marks: Marks, groups: _Indices, guessing: Floats) -> tuple[Curves, Floats]:
    """The curves that all groups share, and the log prior of each participant's own group."""
    from mirt.multigroup import MultigroupEMEstimator, MultigroupModel

    _, members, sizes = np.unique(groups, return_inverse=True, return_counts=True)
    start = Curves(np.ones_like(guessing), np.zeros_like(guessing), guessing)
    model = MultigroupModel(start.as_mirt(), len(sizes))
    fitted = MultigroupEMEstimator(n_quadpts=_QUADRATURE_POINTS, tol=1e-2).fit(
        model,
        [marks[members == group].astype(int) for group in range(len(sizes))],
        invariance="strict",
        reference_group=int(sizes.argmax()),
        fixed_parameters={"guessing": dict(enumerate(guessing))} if guessing.any() else None,
    )
    values = model.get_group_model(0).parameters
    priors = [
        -((ABILITIES - each.mean[0]) ** 2) / (2 * each.cov[0, 0])
        for each in fitted.latent_distributions
    ]
    curves = Curves(values["discrimination"], values["difficulty"], guessing)
    return curves, np.array(priors)[members]


def _test(marks: Marks, groups: _Indices, log_posteriors: Floats, guessing: float) -> Dif:
    from scipy.optimize import approx_fprime, minimize
    from scipy.special import expit, softmax
    from scipy.stats import chi2

    names, members = np.unique(groups, return_inverse=True)
    weights, signs = softmax(log_posteriors, axis=1), 2.0 * marks - 1
    people = np.arange(len(marks))

    def cost(values: Floats, which: _Indices) -> tuple[float, Floats]:
        """Minus the marginal log likelihood of a slope and intercepts, with its gradient."""
        curve = expit(values[0] * ABILITIES + values[1:, None])
        change = (1 - guessing) * curve * (1 - curve)
        rows = np.stack([guessing + (1 - guessing) * curve, change, change * ABILITIES], axis=2)
        right, by_intercept, by_slope = (weights @ rows)[which, people].T
        likelihoods = np.maximum(1 - marks + signs * right, 1e-300)
        pull = signs / likelihoods
        gradient = np.array([pull @ by_slope, *np.bincount(which, pull * by_intercept)])
        return -float(np.log(likelihoods).sum()), -gradient

    def fit(start: Sequence[float], which: _Indices) -> tuple[Floats, float]:
        bounds = [(-_BOUND, _BOUND)] * len(start)
        best = minimize(cost, start, (which,), "L-BFGS-B", jac=True, bounds=bounds)
        return best.x, best.fun

    (slope, intercept), shared = fit([1, 0], np.zeros_like(members))
    values, separate = fit([slope, *[intercept] * len(names)], members)
    easiest, hardest = values[1:].argmax(), values[1:].argmin()
    contrast = np.eye(len(values))[1 + easiest] - np.eye(len(values))[1 + hardest]
    hessian = approx_fprime(values, lambda at: cost(at, members)[1], 1e-5)
    variance = contrast @ np.linalg.pinv(hessian) @ contrast
    statistic, df = max(2 * float(shared - separate), 0), len(names) - 1
    return Dif(
        int(names[easiest]),
        int(names[hardest]),
        float(contrast @ values),
        float(np.sqrt(variance)) if variance > 0 else np.nan,
        statistic,
        df,
        float(chi2.sf(statistic, df)),
    )
