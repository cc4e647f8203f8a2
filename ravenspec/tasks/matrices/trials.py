"""Each item put to each model, and the tables that sum the answers up."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Any

from ravenspec.findings import RavenspecError
from ravenspec.matrices.matrix import MatrixItem, Norms
from ravenspec.matrices.solution import Solution
from ravenspec.matrices.structure import parse_structure
from ravenspec.models.accuracy import Accuracy
from ravenspec.models.solving import Answer
from ravenspec.specs.statistics import proportion_interval
from ravenspec.specs.tables import TableShape, Unsettled
from ravenspec.specs.task import digest

_ACCURACIES = ("expected_accuracy", "top_choice_accuracy")
_SUMMARY = (
    *("items", "refused", "untrained", "scored"),
    *(f"{name}{end}" for name in _ACCURACIES for end in ("", "_low", "_high")),
    *("sampled_accuracy", "chance"),
)
_ITEM = (
    *("structure", "answer", "refused", "choice", "tied", "choice_probability"),
    *(*_ACCURACIES, "response", "sampled_accuracy"),
)
OVERALL = {
    "summary": TableShape(("model",), _SUMMARY),
    "relations": TableShape(("model", "relations"), _SUMMARY),
}
BY_ITEM = {
    "items": TableShape(("model", "item"), _ITEM),
    "options": TableShape(("model", "item", "option"), ("probability",), recorded=False),
}
_KINDS = ("one relation", "two relations", "three relations", "logic")
_UNDECLARED = "undeclared"


@dataclass(frozen=True, slots=True)
class Trial:
    """An item without its cells, which may be large, and each model's solution."""

    name: str
    path: str | None
    """None for a generated item."""
    digest: str
    answer: int | None
    structure: str | None
    norms: Norms | None
    solutions: dict[str, Solution | None]
    untrained: frozenset[str]

    @classmethod
    def of(cls, item: MatrixItem, answers: Sequence[Answer]) -> "Trial":
        solutions = {a.model: a.solution and Solution(a.solution.probabilities) for a in answers}
        untrained = frozenset(each.model for each in answers if each.untrained)
        content = digest(item.puzzle.digest(), repr((item.answer, item.structure)))
        facts = item.answer, item.structure, item.norms
        return cls(item.name, item.path, content, *facts, solutions, untrained)

    @property
    def relations(self) -> str:
        try:
            return parse_structure(self.structure or "").kind
        except RavenspecError:
            return _UNDECLARED

    def near_ties(self, model: str, noise: float) -> list[int]:
        """The options that could be the top choice if each probability moved by `noise`."""
        solution = self.solutions[model]
        if solution is None or not noise:
            return []
        floor = max(solution.probabilities) - 2 * noise
        rivals = [number for number, each in enumerate(solution.probabilities, 1) if each >= floor]
        return rivals if rivals[1:] else []

    def response(self, model: str, seed: int | None) -> int | None:
        """One draw from the model's Boltzmann distribution."""
        solution = self.solutions[model]
        if solution is None or seed is None:
            return None
        options = range(1, len(solution.probabilities) + 1)
        return Random(f"{seed} {model} {self.name}").choices(options, solution.probabilities)[0]


def rows(
    trials: Sequence[Trial], model: str, seed: int | None, noise: float
) -> Iterator[tuple[str, Any]]:
    """One model's rows, each with the name of its table.

    `noise` is how far its probabilities may differ on another processor.
    """
    yield "summary", _summary(trials, model, seed, noise)
    kinds = [trial.relations for trial in trials]
    for kind in (*_KINDS, _UNDECLARED):
        if alike := [trial for trial, own in zip(trials, kinds, strict=True) if own == kind]:
            yield "relations", {"relations": kind, **_summary(alike, model, seed, noise)}
    for trial in trials:
        yield "items", _item(trial, model, seed, noise)
        solution = trial.solutions[model]
        for option, probability in enumerate(solution.probabilities if solution else (), 1):
            yield "options", {"item": trial.name, "option": option, "probability": probability}


def _summary(trials: Sequence[Trial], model: str, seed: int | None, noise: float) -> dict[str, Any]:
    accuracy = Accuracy()
    for trial in trials:
        accuracy.add(trial.solutions[model], trial.answer, model in trial.untrained)
    row: dict[str, Any] = accuracy.measures()
    for name in _ACCURACIES:
        if (mean := row[name]) is not None:
            row[f"{name}_low"], row[f"{name}_high"] = proportion_interval(mean, accuracy.scored)
    if seed is not None and accuracy.scored:
        scored = (trial for trial in trials if trial.answer and trial.solutions[model])
        row["sampled_accuracy"] = fmean(t.response(model, seed) == t.answer for t in scored)
    if doubtful := sum(trial.answer in trial.near_ties(model, noise) for trial in trials):
        # An end of Wilson's interval moves at most twice as far as the mean.
        for end, reach in (("", 1), ("_low", 2), ("_high", 2)):
            name = f"top_choice_accuracy{end}"
            row[name] = Unsettled(row[name], reach * doubtful / accuracy.scored)
    return row


def _item(trial: Trial, model: str, seed: int | None, noise: float) -> dict[str, Any]:
    solution = trial.solutions[model]
    row: dict[str, Any] = {"item": trial.name, "structure": trial.structure, "answer": trial.answer}
    if solution is None:
        return row | {"refused": True}
    response = trial.response(model, seed)
    if trial.answer:
        row["sampled_accuracy"] = response and float(response == trial.answer)
        row["expected_accuracy"] = solution.expected_accuracy(trial.answer)
        row["top_choice_accuracy"] = solution.top_choice_accuracy(trial.answer)
    row |= {
        "refused": False,
        "choice": solution.choice,
        "tied": solution.tied,
        "choice_probability": max(solution.probabilities),
        "response": response,
    }
    if rivals := trial.near_ties(model, noise):
        scores = ["top_choice_accuracy"] if trial.answer in rivals else []
        row |= {name: Unsettled(row[name]) for name in ("choice", "tied", *scores)}
    return row
