"""A model's parameters fitted to people, and cross-validated."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from typing import Any, Generic, TypeVar

import numpy as np

from ravenspec.findings import did_you_mean
from ravenspec.findings.codes import psychometrics as codes
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.models.parameters import Parameter
from ravenspec.psychometrics import likelihoods
from ravenspec.psychometrics.comparison import Folds, held_out
from ravenspec.psychometrics.observations import Floats, Mask, Measure, Observed, Predicted
from ravenspec.psychometrics.respondents import Respondent
from ravenspec.psychometrics.samples import on

P = TypeVar("P")

# Bounds at least this far apart, as a ratio, are searched on a logarithmic scale.
_WIDE = 100
_TRIAL_POINTS = 32
# The step is wide enough to pass over the rounding of a model in single precision.
_ROUGH = {"bounds": (1, 2), "diff_step": 1e-4, "ftol": 1e-6, "max_nfev": 60}
_FINE = {"ftol": 1e-10, "xtol": 1e-10}
_NEAR_BOUND = 1e-3


@dataclass(frozen=True, slots=True)
class Fit:
    values: dict[str, float]
    """Of every parameter, the free ones being fitted to all the items."""
    by_fold: list[dict[str, float]]
    predicted: Predicted
    """For each item, by the values that were fitted without its fold."""
    at_bound: tuple[str, ...] = ()
    idle: tuple[str, ...] = ()
    """The free parameters that make no difference to what is fitted."""
    converged: bool = True
    drifts: bool = False
    """Whether the difficulties that it predicts differ more between folds than between items."""


def fit(
    model: Respondent,
    observed: Observed,
    folds: Folds,
    free: Sequence[str] = (),
    held: Mapping[str, float] | None = None,
    measures: Sequence[Measure] = ("difficulty", "distractors"),
    samples: Mapping[str, Mask] | None = None,
) -> Fit:
    """By maximum likelihood. Parameters that are neither `free` nor `held` keep their defaults.

    `samples` gives each one's rows. They count alike, however many responses each has.
    """
    held = held or {}
    for name in (*free, *held):
        if name not in model.parameters:
            known = f"its parameters are {', '.join(model.parameters)}"
            fix = did_you_mean(name, model.parameters) or known
            raise codes.UNKNOWN_PARAMETER.error(f"the model has no parameter `{name}`", fix=fix)
    general = {name: value for name, value in held.items() if name not in model.own}
    if general.get("temperature", 1) <= 0 or not 0 <= general.get("lapse", 0) <= 1:
        raise INVALID_VALUE.error("`temperature` must be above 0, and `lapse` from 0 to 1")
    values = {name: each.default for name, each in model.parameters.items()} | dict(held)
    if not free:
        return Fit(values, [], model.predict(values))
    known_measures = [each for each in measures if observed.weights(each).any()]
    if not known_measures:
        raise codes.NO_RESPONSES.error(f"the data say nothing of {' or '.join(measures)}")

    samples, weights = samples or {}, np.ones((len(folds), 1))
    for rows in samples.values():
        weights[rows] = observed.responses.sum() / len(samples) / observed.responses[rows].sum()

    def residuals(predicted: Predicted, known: Mask) -> Floats:
        deviances = _deviances(observed, predicted, known_measures, known)
        return (deviances * np.sqrt(weights))[known].ravel()

    def over(names: Sequence[str], others: dict[str, float]) -> Search[Predicted]:
        return Search(model.predict, residuals, [model.parameters[name] for name in names], others)

    search = over(free, values)
    point, slopes, converged = search.best(np.ones(len(folds), bool))
    whole = search.predicted(tuple(point))
    probabilities = np.empty_like(whole.probabilities)
    costs = None if whole.costs is None else np.empty_like(whole.costs)
    by_fold = []
    for test in held_out(folds):
        # Nothing but its own people can say how able a sample is that is held out whole.
        ends = tuple(on("", name) for name, rows in samples.items() if name and test[rows].all())
        local = [name for name in free if name.endswith(ends)]
        # Not from the fit to all the items, which has seen the ones held out.
        found = values
        for names, rows in (([n for n in free if n not in local], ~test), (local, test)):
            if names:
                own = over(names, found) if local else search
                best, _, settled = own.best(rows)
                found, converged = own.values(best), converged and settled
        predicted = model.predict(found)
        probabilities[test] = predicted.probabilities[test]
        if costs is not None and predicted.costs is not None:
            costs[test] = predicted.costs[test]
        by_fold.append(found)
    usual, held_apart = whole.probabilities[observed.is_key], probabilities[observed.is_key]
    return Fit(
        search.values(point),
        by_fold,
        Predicted(probabilities, costs),
        tuple(name for name, x in zip(free, point, strict=True) if min(x - 1, 2 - x) < _NEAR_BOUND),
        tuple(name for name, slope in zip(free, slopes, strict=True) if not slope),
        converged,
        bool(np.var(held_apart - usual) > np.var(usual)),
    )


class Search(Generic[P]):
    """Least squares for any model, given the residuals of its prediction on some known rows.

    Each free parameter runs from 1 to 2, since scipy scales its steps by the starting point.
    A model that `is_smooth` in double precision is searched in its own units, from its defaults.
    """

    def __init__(
        self,
        predict: Callable[[dict[str, float]], P],
        residuals: Callable[[P, Mask], Floats],
        free: Sequence[Parameter],
        values: dict[str, float],
        is_smooth: bool = False,
    ) -> None:
        from scipy.stats import qmc

        self._residuals_of, self._free, self._values = residuals, free, values
        self._is_smooth = is_smooth
        self._default = np.array([each.default if is_smooth else 1 + _place(each) for each in free])
        bounds = [each.low for each in free], [each.high for each in free]
        self._steps: dict[str, Any] = {"bounds": bounds, **_FINE} if is_smooth else _ROUGH
        self._trials = () if is_smooth else 1 + qmc.Halton(len(free), seed=0).random(_TRIAL_POINTS)
        # Every fold tries the same points first.
        self.predicted = lru_cache(maxsize=1024)(lambda point: predict(self.values(point)))

    def values(self, point: Sequence[float] | Floats) -> dict[str, float]:
        moved = zip(self._free, point, strict=True)
        return self._values | {
            each.name: float(x) if self._is_smooth else _value(each, round(x - 1, 12))
            for each, x in moved
        }

    def best(self, known: Mask) -> tuple[Floats, Floats, bool]:
        """The best point for these items, the effect of each parameter there, and if it settled.

        The defaults may lie on a plateau, so a better point of a coarse survey is a second start.
        """
        from scipy.optimize import least_squares

        def misfit(point: Floats) -> float:
            return float((self._residuals(point, known) ** 2).sum())

        rival = min((self._default, *self._trials), key=misfit)
        starts = [self._default] if rival is self._default else [self._default, rival]
        results = (
            least_squares(self._residuals, start, args=(known,), **self._steps) for start in starts
        )
        best = min(results, key=lambda result: result.cost)
        slopes = np.abs(best.jac).max(axis=0)
        return np.where(slopes > 0, best.x, self._default), slopes, bool(best.success)

    def _residuals(self, point: Floats, known: Mask) -> Floats:
        return self._residuals_of(self.predicted(tuple(point)), known)


def _deviances(
    observed: Observed, predicted: Predicted, measures: Sequence[Measure], known: Mask
) -> Floats:
    """Least squares on these is maximum likelihood, in a tenth of the steps. A row to an item."""
    parts = []
    for measure in measures:
        if measure != "time":
            model = predicted.outcomes(observed, measure)
            parts.append(likelihoods.deviance_residuals(observed.outcomes(measure), model))
        elif predicted.costs is not None:
            error = observed.log_time - likelihoods.time_line(observed, predicted.costs, known)
            variance = likelihoods.time_variance(observed) or 1
            parts.append((error * np.sqrt(observed.timed / variance))[:, None])
        else:
            raise INVALID_VALUE.error("the model gives no `cost`, so cannot be fitted to time")
    return np.hstack(parts)


def _is_wide(parameter: Parameter) -> bool:
    return parameter.low > 0 and parameter.high >= _WIDE * parameter.low


def _place(parameter: Parameter) -> float:
    """Of its default between its bounds, from 0 to 1."""
    ends = (parameter.low, parameter.default, parameter.high)
    low, default, high = map(math.log, ends) if _is_wide(parameter) else ends
    return (default - low) / (high - low)


def _value(parameter: Parameter, place: float) -> float:
    low, high = parameter.low, parameter.high
    value = low * (high / low) ** place if _is_wide(parameter) else low + place * (high - low)
    return float(min(max(value, low), high))
