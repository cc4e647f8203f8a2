"""Fitting the model's parameters to observed error rates."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from ravenspec.analogy.visual.oddity import Numbers, choice_probabilities
from ravenspec.analogy.visual.parameters import OddityParameters
from ravenspec.experiments.tasks.oddity.designs import OddityCondition
from ravenspec.models.parameters import Parameter
from ravenspec.psychometrics.fitting import Search
from ravenspec.psychometrics.observations import Mask

_CEILINGS = {"shape_weight": 1000, "fact_weight": 1000, "lapse": 1}
# Where each fold starts. The defaults would leak, as they were fitted to all the adults' errors.
_AFRESH = {"shape_weight": 1.0, "fact_weight": 1.0, "lapse": 0.1}


@dataclass(frozen=True, eq=False)
class Measured:
    """What the model sees in a condition, which no parameter changes. A row is a trial."""

    condition: OddityCondition
    misfits: Numbers
    differences: Numbers

    def error(self, parameters: OddityParameters) -> float:
        return float(
            1 - choice_probabilities(self.misfits, self.differences, parameters)[:, 0].mean()
        )


def fitted(
    start: OddityParameters, names: Sequence[str], data: Sequence[Measured]
) -> tuple[OddityParameters, dict[Measured, float]]:
    """With each condition's error by a fit to those in which its reference has no part."""
    if not names:
        return start, {}
    conditions = [each.condition for each in data]
    observed = np.array([each.observed for each in conditions], float)
    usable = ~np.isnan(observed) & [not each.is_aside for each in conditions]
    designs = np.array([each.design.name for each in conditions])

    def errors(values: dict[str, float]) -> Numbers:
        parameters = start.model_copy(update=values)
        return np.array([each.error(parameters) for each in data])

    def residuals(predicted: Numbers, known: Mask) -> Numbers:
        """Each design counts equally, however many conditions it has."""
        _, design, sizes = np.unique(designs[known], return_inverse=True, return_counts=True)
        return np.asarray(sizes[design] ** -0.5 * (predicted - observed)[known])

    def best(first: OddityParameters, known: Mask) -> OddityParameters:
        # The error has no slope where a weight is 0.
        free = [Parameter(n, max(getattr(first, n), 0.01), 0, _CEILINGS[n]) for n in names]
        search = Search(errors, residuals, free, {}, is_smooth=True)
        return (
            start.model_copy(update=search.values(search.best(known)[0])) if known.any() else first
        )

    whole = best(start, usable)
    afresh = start.model_copy(update={name: _AFRESH[name] for name in names})
    shapes = np.char.lower([(each.reference, each.intruder or "") for each in conditions])
    folds = {own: best(afresh, usable & (shapes != own).all(axis=1)) for own in {*shapes[:, 0]}}
    return whole, {each: each.error(folds[shapes[at, 0]]) for at, each in enumerate(data)}
