"""Item response theory, by the package mirt."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np

from ravenspec.psychometrics.curves import Curves, Floats, Marks

IrtModel = Literal["1pl", "2pl", "3pl"]

# Weak priors keep the estimates finite for an item that everyone, or no one, gets right.
_LOG_DISCRIMINATION = (0.25, 0.5)
_DIFFICULTY = (0.0, 2.0)
_QUADRATURE_POINTS = 41
_TOLERANCE = 1e-3


@dataclass(frozen=True, slots=True)
class Irt:
    """For abilities of mean 0 and standard deviation 1."""

    curves: Curves
    a_se: Floats
    b_se: Floats
    converged: bool


def fit_irt(right: Marks, chance: Floats, model: IrtModel = "2pl") -> Irt:
    """`1pl` gives all items one discrimination, and `3pl` fixes guessing at each one's `chance`."""
    import mirt
    from mirt.estimation.priors import LogNormalPrior, NormalPrior

    count = right.shape[1]
    guessing = chance if model == "3pl" else np.zeros(count)
    curves: Any = mirt.TwoParameterLogistic(count)
    if model == "3pl":
        curves = mirt.ThreeParameterLogistic(count)
        curves.set_parameters(guessing=guessing)
        curves.set_free_parameter_masks({"guessing": np.zeros(count, bool)})
    priors: dict[str, Any] = {"difficulty": NormalPrior(*_DIFFICULTY)}
    if model != "1pl":
        priors["discrimination"] = LogNormalPrior(*_LOG_DISCRIMINATION)
    fitted = mirt.EMEstimator(
        n_quadpts=_QUADRATURE_POINTS,
        tol=_TOLERANCE,
        use_gpu=False,
        item_priors=priors,
        constraints=[("discrimination", list(range(count)))] if model == "1pl" else None,
    ).fit(curves, right.astype(int))
    values, errors = fitted.model.parameters, fitted.standard_errors
    return Irt(
        Curves(values["discrimination"], values["difficulty"], guessing),
        errors["discrimination"],
        errors["difficulty"],
        bool(fitted.converged),
    )
