"""Fitting the model's parameters to observed error rates."""

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import compress

import numpy as np

from ravenspec.analogy.visual.oddity import Numbers, choice_probabilities
from ravenspec.analogy.visual.parameters import OddityParameters
from ravenspec.experiments.tasks.oddity.designs import OddityCondition
from ravenspec.psychometrics.fitting import descend
from ravenspec.psychometrics.observations import RowMask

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

    def moved(point: Numbers) -> OddityParameters:
        return start.model_copy(update=dict(zip(names, point.tolist(), strict=True)))

    def best(first: OddityParameters, known: RowMask) -> OddityParameters:
        """Each design counts equally, however many conditions it has."""
        _, design, sizes = np.unique(designs[known], return_inverse=True, return_counts=True)

        def residuals(point: Numbers) -> Numbers:
            errors = [each.error(moved(point)) for each in compress(data, known)]
            return np.asarray(sizes[design] ** -0.5 * (errors - observed[known]))

        # The error has no slope where a weight is 0.
        point = np.array([max(getattr(first, name), 0.01) for name in names])
        steps = {"bounds": (0, [_CEILINGS[name] for name in names]), "ftol": 1e-10, "xtol": 1e-10}
        return moved(descend(residuals, [point], **steps)[0]) if known.any() else first

    whole = best(start, usable)
    afresh = start.model_copy(update={name: _AFRESH[name] for name in names})
    shapes = np.char.lower([(each.reference, each.intruder or "") for each in conditions])
    folds = {own: best(afresh, usable & (shapes != own).all(axis=1)) for own in {*shapes[:, 0]}}
    return whole, {each: each.error(folds[shapes[at, 0]]) for at, each in enumerate(data)}
