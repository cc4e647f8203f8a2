"""Fitting the model's parameters to observed error rates."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ravenspec.analogy.visual.oddity import Numbers, choice_probabilities
from ravenspec.analogy.visual.parameters import OddityParameters
from ravenspec.experiments.tasks.oddity.designs import Condition

_CEILINGS = {"shape_weight": 1000, "fact_weight": 1000, "lapse": 1}


@dataclass(frozen=True, eq=False)
class Measured:
    """What the model sees in a condition, which no parameter changes. A row is a trial."""

    condition: Condition
    misfits: Numbers
    differences: Numbers

    def error(self, parameters: OddityParameters) -> float:
        return float(
            1 - choice_probabilities(self.misfits, self.differences, parameters)[:, 0].mean()
        )


def fitted(
    start: OddityParameters, names: Sequence[str], data: Sequence[Measured]
) -> OddityParameters:
    """By least squares, in which each design counts equally however many conditions it has."""
    from scipy.optimize import least_squares

    data = [m for m in data if m.condition.observed is not None and not m.condition.is_aside]
    if not names or not data:
        return start
    sizes = Counter(each.condition.design.name for each in data)
    weights = np.array([sizes[each.condition.design.name] ** -0.5 for each in data])
    observed = np.array([each.condition.observed for each in data])

    def with_values(values: Numbers) -> OddityParameters:
        return start.model_copy(update=dict(zip(names, values.tolist(), strict=True)))

    def residuals(values: Numbers) -> Numbers:
        parameters = with_values(values)
        return np.asarray(weights * ([each.error(parameters) for each in data] - observed))

    # The error has no slope where a weight is 0.
    first = [max(getattr(start, name), 0.01) for name in names]
    bounds = 0, [_CEILINGS[name] for name in names]
    return with_values(least_squares(residuals, first, bounds=bounds, ftol=1e-10, xtol=1e-10).x)


def cross_validated(
    start: OddityParameters, names: Sequence[str], data: Sequence[Measured]
) -> dict[Measured, float]:
    """Each condition's error, by a fit to the conditions in which its reference has no part."""
    errors: dict[Measured, float] = {}
    for shape in dict.fromkeys(each.condition.reference.casefold() for each in data):
        others = [
            each
            for each in data
            if shape
            not in (each.condition.reference.casefold(), (each.condition.intruder or "").casefold())
        ]
        parameters = fitted(start, names, others)
        errors |= {
            m: m.error(parameters) for m in data if m.condition.reference.casefold() == shape
        }
    return errors
