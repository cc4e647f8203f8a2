"""Any model as a quick function of its named parameters."""

from collections.abc import Callable, Hashable, Mapping, Sequence
from copy import deepcopy
from dataclasses import dataclass
from typing import Any

import numpy as np

from ravenspec.items.free_responses import Marked, matches_key
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.solution import Solution
from ravenspec.models.parameters import Fittable, Parameter, Responder
from ravenspec.models.plugins.guard import UsersModel
from ravenspec.models.solvers import LoadedModel
from ravenspec.models.solving import BATCH
from ravenspec.parallel import batches
from ravenspec.pictures.cells import Cell
from ravenspec.psychometrics.norms import NormedItem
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


def key_of(item: MatrixItem) -> tuple[int, int]:
    """Its answer, and among how many. A free response has two outcomes: right, and then wrong."""
    return (item.answer or 0, len(item.puzzle.options)) if item.puzzle.options else (1, 2)


def respondent(model: LoadedModel, items: Sequence[MatrixItem]) -> Respondent:
    """The model sees their puzzles alone. The keys are for marking its free responses."""
    own, respond = _prepared(model, [item.puzzle for item in items], _Marker(items))
    return _general(own, respond, _temperature(model), items)


def respondent_from(given: Sequence[Solution | None], items: Sequence[MatrixItem]) -> Respondent:
    """From how often a model gave each option. Whatever is missing counts as wrong."""
    rows = [(s.expected,) if isinstance(s, Marked) else s.probabilities if s else () for s in given]
    outcomes = outcomes_of(items)
    shares = padded(rows, outcomes.is_key.shape[1])
    missing = np.maximum(1 - shares.sum(axis=1, keepdims=True), 0)
    fixed = Predicted(shares + missing * outcomes.shares(shares), None)
    return _general((), lambda values: fixed, 1, items)


def outcomes_of(items: Sequence[MatrixItem]) -> Observed:
    """Which are right and which wrong, with no responses."""
    return Observed.of([NormedItem("", None, None, 0)] * len(items), list(map(key_of, items)))


class _Marker:
    """Turns solutions into rows of outcomes. Holding a cell to a key is slow, so is done once."""

    def __init__(self, items: Sequence[MatrixItem]) -> None:
        self._items, self._width = items, max(key_of(item)[1] for item in items)
        self._marks: dict[tuple[int, Hashable], bool] = {}

    def __call__(self, solutions: Sequence[Solution]) -> Predicted:
        costs = [each.cost for each in solutions]
        rows = [each.probabilities or self._free(at, each) for at, each in enumerate(solutions)]
        return Predicted(
            padded(rows, self._width), None if None in costs else np.array(costs, float)
        )

    def _free(self, at: int, solution: Solution) -> tuple[float, float]:
        right = min(1, sum(p for cell, p in solution.completions if self._is_right(at, cell)))
        return right, 1 - right

    def _is_right(self, at: int, cell: Cell) -> bool:
        key = at, cell.tobytes() if isinstance(cell, np.ndarray) else cell
        if (mark := self._marks.get(key)) is None:
            mark = self._marks[key] = matches_key(self._items[at], cell)
        return mark


def _general(
    own: Sequence[Parameter], respond: _Predictor, usual: float, items: Sequence[MatrixItem]
) -> Respondent:
    """Every model has a `temperature` and a `lapse`, where it has none of its own by that name."""
    general = [
        Parameter("temperature", usual, usual / _TEMPERATURE_RANGE, usual * _TEMPERATURE_RANGE),
        Parameter("lapse", 0, 0, 1),
    ]
    names = tuple(each.name for each in own)
    counts = [len(item.puzzle.options) for item in items]
    # A guess at a free response is wrong.
    guesses = [(1 / count,) * count if count else (0, 1) for count in counts]
    even = padded(guesses, max(map(len, guesses)))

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
    model: LoadedModel, puzzles: Sequence[Puzzle], marked: _Marker
) -> tuple[Sequence[Parameter], _Predictor]:
    solver = model.solver
    if isinstance(solver, UsersModel) and solver.attribute("prepare") is not None:
        return _users(solver, puzzles, marked)
    if isinstance(solver, Fittable):
        respond = solver.prepare(puzzles)
        return solver.parameters, lambda values: marked(respond(values))
    solutions = [each for batch in batches(puzzles, BATCH) for each in solver.solve(batch)]
    fixed = marked(solutions)
    return (), lambda values: fixed


def _users(
    user: UsersModel, puzzles: Sequence[Puzzle], marked: _Marker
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
            predicted = marked(given)
        sums = predicted.probabilities.sum(axis=1)
        if not (predicted.probabilities >= 0).all() or not np.allclose(sums, 1, _SUM_TOLERANCE):
            raise user.fault(f"returned probabilities that are no distribution, for {dict(values)}")
        if predicted.costs is not None and not np.isfinite(predicted.costs).all():
            raise user.fault(f"returned a cost that is not finite, for {dict(values)}")
        return predicted

    return parameters, checked
