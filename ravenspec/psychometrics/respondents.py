"""Any model as a quick function of its named parameters."""

from collections.abc import Callable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import numpy as np

from ravenspec.items.puzzle import Puzzle
from ravenspec.items.solution import Solution
from ravenspec.models.parameters import Fittable, Parameter, Responder
from ravenspec.models.plugins.guard import UsersModel
from ravenspec.models.solvers import LoadedModel
from ravenspec.models.solving import BATCH
from ravenspec.parallel import batches
from ravenspec.psychometrics.observations import Floats, Observed, Predicted, padded

_Predictor = Callable[[Mapping[str, float]], Predicted]

# Wide enough for a softmax in single precision.
_SUM_TOLERANCE = 1e-4
_TEMPERATURE_RANGE = 1000


@dataclass(frozen=True, slots=True)
class Respondent:
    parameters: dict[str, Parameter]
    own: tuple[str, ...]
    """The names of those that the model itself has."""
    predict: _Predictor
    """From a value for every parameter."""


def respondent(model: LoadedModel, puzzles: Sequence[Puzzle]) -> Respondent:
    counts = [len(puzzle.options) for puzzle in puzzles]
    return _general(*_prepared(model, puzzles), _temperature(model), counts)


def respondent_from(shares: Sequence[Sequence[float]], observed: Observed) -> Respondent:
    """From how often a model gave each option. Whatever is missing counts as wrong."""
    given = padded(shares, observed.is_key.shape[1])
    missing = np.maximum(1 - given.sum(axis=1, keepdims=True), 0)
    fixed = Predicted(given + missing * observed.shares(given), None)
    return _general((), lambda values: fixed, 1, (observed.is_wrong.sum(axis=1) + 1).tolist())


def _general(
    own: Sequence[Parameter], respond: _Predictor, usual: float, options: Sequence[int]
) -> Respondent:
    """Every model has a `temperature` and a `lapse`, where it has none of its own by that name."""
    general = [
        Parameter("temperature", usual, usual / _TEMPERATURE_RANGE, usual * _TEMPERATURE_RANGE),
        Parameter("lapse", 0, 0, 1),
    ]
    names = tuple(each.name for each in own)
    counts = np.array(options)[:, None]
    even = (np.arange(counts.max()) < counts) / counts

    def predict(values: Mapping[str, float]) -> Predicted:
        predicted = respond({name: values[name] for name in names})
        probabilities = predicted.probabilities
        if "temperature" not in names:
            probabilities = _tempered(probabilities, usual / values["temperature"])
        if "lapse" not in names:
            probabilities = probabilities + values["lapse"] * (even - probabilities)
        return Predicted(probabilities, predicted.costs)

    parameters = [*own, *(each for each in general if each.name not in names)]
    return Respondent({each.name: each for each in parameters}, names, predict)


def _temperature(model: LoadedModel) -> float:
    solver = model.solver.model if isinstance(model.solver, UsersModel) else model.solver
    given = model.settings.get("temperature") or getattr(solver, "temperature", None)
    return float(given) if isinstance(given, int | float) and 0 < given < np.inf else 1


def _tempered(probabilities: Floats, power: float) -> Floats:
    """A Boltzmann distribution at another temperature, without its energies."""
    weights = (probabilities / probabilities.max(axis=1, keepdims=True)) ** power
    tempered: Floats = weights / weights.sum(axis=1, keepdims=True)
    return tempered


def _prepared(
    model: LoadedModel, puzzles: Sequence[Puzzle]
) -> tuple[Sequence[Parameter], _Predictor]:
    solver, width = model.solver, max(len(puzzle.options) for puzzle in puzzles)
    if isinstance(solver, UsersModel) and solver.attribute("prepare") is not None:
        return _users(solver, puzzles, width)
    if isinstance(solver, Fittable):
        respond = solver.prepare(puzzles)
        return solver.parameters, lambda values: _predicted(respond(values), width)
    solutions = [each for batch in batches(puzzles, BATCH) for each in solver.solve(batch)]
    fixed = _predicted(solutions, width)
    return (), lambda values: fixed


def _predicted(solutions: Sequence[Solution], width: int) -> Predicted:
    costs = [each.cost for each in solutions]
    probabilities = padded([each.probabilities for each in solutions], width)
    return Predicted(probabilities, None if None in costs else np.array(costs, float))


def _users(
    user: UsersModel, puzzles: Sequence[Puzzle], width: int
) -> tuple[Sequence[Parameter], _Predictor]:
    parameters: Any = user.attribute("parameters")
    is_listed = isinstance(parameters, list | tuple)
    if not is_listed or not all(isinstance(each, Parameter) for each in parameters):
        raise user.fault("has `prepare`, but no list `parameters` of ravenspec.Parameter")
    if len({each.name for each in parameters}) < len(parameters):
        raise user.fault("has two parameters of one name")
    with user.running():
        respond: Responder = user.model.prepare(deepcopy(list(puzzles)))
    counts = [len(puzzle.options) for puzzle in puzzles]

    def checked(values: Mapping[str, float]) -> Predicted:
        with user.running():
            given = [s if isinstance(s, Solution) else Solution(tuple(s)) for s in respond(values)]
            if [len(each.probabilities) for each in given] != counts:
                raise user.fault("did not return a probability for each option of each puzzle")
            predicted = _predicted(given, width)
        sums = predicted.probabilities.sum(axis=1)
        if not (predicted.probabilities >= 0).all() or not np.allclose(sums, 1, _SUM_TOLERANCE):
            raise user.fault(f"returned probabilities that are no distribution, for {dict(values)}")
        if predicted.costs is not None and not np.isfinite(predicted.costs).all():
            raise user.fault(f"returned a cost that is not finite, for {dict(values)}")
        return predicted

    return parameters, checked
