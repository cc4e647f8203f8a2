"""A model's parameters fitted to people, and cross-validated."""

import math
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from operator import attrgetter
from typing import Any

import numpy as np

from ravenspec.findings import did_you_mean
from ravenspec.findings.codes import psychometrics as codes
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.models.parameters import Parameter
from ravenspec.psychometrics import likelihoods
from ravenspec.psychometrics.comparison import Folds, held_out
from ravenspec.psychometrics.observations import Floats, HumanMeasure, Observed, Predicted, RowMask
from ravenspec.psychometrics.respondents import Respondent
from ravenspec.psychometrics.samples import on

# Bounds at least this far apart, as a ratio, are searched on a logarithmic scale.
_WIDE = 100
_TRIAL_POINTS = 32
# The step is wide enough to pass over the rounding of a model in single precision.
_ROUGH = {"bounds": (1, 2), "diff_step": 1e-4, "ftol": 1e-6, "max_nfev": 60}
_NEAR_BOUND = 1e-3


@dataclass(frozen=True, slots=True)
class ModelFit:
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
    measures: Sequence[HumanMeasure] = ("difficulty", "distractors"),
    samples: Mapping[str, RowMask] | None = None,
) -> ModelFit:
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
        return ModelFit(values, [], model.predict(values))
    known_measures = [each for each in measures if observed.weights(each).any()]
    if not known_measures:
        raise codes.NO_RESPONSES.error(f"the data say nothing of {' or '.join(measures)}")

    samples, weights = samples or {}, np.ones((len(folds), 1))
    for rows in samples.values():
        weights[rows] = observed.responses.sum() / len(samples) / observed.responses[rows].sum()

    def residuals(known: RowMask, predicted: Predicted) -> Floats:
        deviances = _deviances(observed, predicted, known_measures, known)
        return (deviances * np.sqrt(weights))[known].ravel()

    search = _Search(model, free, values)
    point, slopes, converged = search.best(partial(residuals, np.ones(len(folds), bool)))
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
                own = _Search(model, names, found) if local else search
                best, _, settled = own.best(partial(residuals, rows))
                found, converged = own.values(best), converged and settled
        predicted = model.predict(found)
        probabilities[test] = predicted.probabilities[test]
        if costs is not None and predicted.costs is not None:
            costs[test] = predicted.costs[test]
        by_fold.append(found)
    usual, held_apart = whole.probabilities[observed.is_key], probabilities[observed.is_key]
    return ModelFit(
        search.values(point),
        by_fold,
        Predicted(probabilities, costs),
        tuple(name for name, x in zip(free, point, strict=True) if min(x - 1, 2 - x) < _NEAR_BOUND),
        tuple(name for name, slope in zip(free, slopes, strict=True) if not slope),
        converged,
        bool(np.var(held_apart - usual) > np.var(usual)),
    )


def descend(
    residuals: Callable[[Floats], Floats], starts: Sequence[Floats], **steps: Any
) -> tuple[Floats, Floats, bool]:
    """By least squares: the best point, the effect of each parameter there, and if it settled.

    A parameter with no effect stays as it is in the first start.
    """
    from scipy.optimize import least_squares

    best = min((least_squares(residuals, each, **steps) for each in starts), key=attrgetter("cost"))
    slopes = np.abs(best.jac).max(axis=0)
    return np.where(slopes > 0, best.x, starts[0]), slopes, bool(best.success)


class _Search:
    """Each free parameter runs from 1 to 2, since scipy scales its steps by the starting point."""

    def __init__(self, model: Respondent, free: Sequence[str], values: dict[str, float]) -> None:
        from scipy.stats import qmc

        self._free, self._values = [model.parameters[name] for name in free], values
        self._default = 1 + np.array(list(map(_place, self._free)))
        self._trials = 1 + qmc.Halton(len(free), seed=0).random(_TRIAL_POINTS)
        # Every fold tries the same points first.
        self.predicted = lru_cache(maxsize=1024)(lambda point: model.predict(self.values(point)))

    def values(self, point: Sequence[float] | Floats) -> dict[str, float]:
        moved = zip(self._free, point, strict=True)
        return self._values | {each.name: _value(each, round(x - 1, 12)) for each, x in moved}

    def best(self, residuals: Callable[[Predicted], Floats]) -> tuple[Floats, Floats, bool]:
        """The defaults may lie on a plateau, so the best of some trial points is a second start."""

        def at(point: Floats) -> Floats:
            return residuals(self.predicted(tuple(point)))

        rival = min((self._default, *self._trials), key=lambda point: (at(point) ** 2).sum())
        return descend(
            at, [self._default] if rival is self._default else [self._default, rival], **_ROUGH
        )


def _deviances(
    observed: Observed, predicted: Predicted, measures: Sequence[HumanMeasure], known: RowMask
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
