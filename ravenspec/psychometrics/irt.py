"""Item response theory, by the package mirt."""

from dataclasses import dataclass
from typing import Any, Literal

import numpy as np
from numpy.typing import NDArray

IrtModel = Literal["1pl", "2pl", "3pl"]
Floats = NDArray[np.float64]

UNSEEN = -1
# Weak priors keep the estimates finite for an item that everyone, or no one, gets right.
_LOG_DISCRIMINATION = (0.25, 0.5)
_DIFFICULTY = (0.0, 2.0)
_QUADRATURE_POINTS = 41
_TOLERANCE = 1e-3


@dataclass(frozen=True, slots=True)
class Irt:
    """P(right) = c + (1 - c) / (1 + exp(-a (ability - b))), for abilities of mean 0 and SD 1."""

    items: dict[str, Floats]
    """`irt_a`, `irt_b` and their standard errors, and `irt_c`."""
    participants: dict[str, Floats]
    """`ability` and its standard error."""
    reliability: float
    converged: bool


def fit_irt(right: NDArray[np.int8], chance: Floats, model: IrtModel = "2pl") -> Irt:
    """`right` has a row for each participant and a column for each item: 1, 0 or UNSEEN.

    `1pl` gives all items one discrimination, and `3pl` fixes each item's guessing at its `chance`.
    """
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
    scores = mirt.fscores(fitted, right.astype(int))
    values, errors = fitted.model.parameters, fitted.standard_errors
    reliability = mirt.empirical_rxx(
        fitted.model, scores.theta, "posterior_variance", scores.standard_error
    )
    return Irt(
        {
            "irt_a": values["discrimination"],
            "irt_a_se": errors["discrimination"],
            "irt_b": values["difficulty"],
            "irt_b_se": errors["difficulty"],
            "irt_c": guessing,
        },
        {"ability": scores.theta, "ability_se": scores.standard_error},
        float(reliability),
        bool(fitted.converged),
    )
