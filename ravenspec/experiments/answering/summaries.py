"""The tables that sum up each model's answers."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from statistics import fmean
from typing import Any

import numpy as np

from ravenspec.experiments.answering import baselines
from ravenspec.experiments.answering.answered import UNDECLARED, AnsweredItem
from ravenspec.experiments.answering.solutions import SOLUTIONS, solution_row
from ravenspec.experiments.answering.tags import groups
from ravenspec.experiments.specs.statistics import proportion_interval
from ravenspec.experiments.specs.tables import Table, TableShape, Unsettled
from ravenspec.models.accuracy import Accuracy
from ravenspec.models.solving import Answer

_ACCURACIES = ("expected_accuracy", "top_choice_accuracy")
_SUMMARY = (
    *("items", "refused", "untrained", "scored"),
    *(f"{name}{end}" for name in _ACCURACIES for end in ("", "_low", "_high")),
    *("sampled_accuracy", "chance", "options_alone"),
)
_ITEM = (
    *("structure", "answer", "refused", "choice", "tied", "choice_probability"),
    *(*_ACCURACIES, "response", "sampled_accuracy"),
)
OVERALL = {
    "summary": TableShape(("model",), _SUMMARY),
    "relations": TableShape(("model", "relations"), _SUMMARY),
    "groups": TableShape(("model", "tag", "value"), _SUMMARY),
    "comparisons": baselines.COMPARISONS,
}
BY_ITEM = {
    "items": TableShape(("model", "item"), _ITEM),
    "solutions": SOLUTIONS,
    "options": TableShape(("model", "item", "option"), ("probability",), recorded=False),
    "tags": TableShape(("item", "tag", "value"), (), recorded=False),
}
_KINDS = ("one relation", "two relations", "three relations", "logic", UNDECLARED)

_Rows = Iterator[tuple[str, dict[str, Any]]]


def rows(
    trials: Sequence[AnsweredItem], noises: Mapping[str, float], by: Iterable[str], seed: int | None
) -> _Rows:
    """Each with the name of its table.

    `noises` says for each model how far its probabilities may differ on another processor.
    """
    members = groups([trial.tags for trial in trials], by)
    kinds = [trial.relations for trial in trials]
    parts: list[tuple[str, dict[str, Any], Sequence[int]]] = [("summary", {}, range(len(trials)))]
    for kind in _KINDS:
        if alike := [index for index, own in enumerate(kinds) if own == kind]:
            parts.append(("relations", {"relations": kind}, alike))
    parts += [("groups", {"tag": tag, "value": value}, of) for (tag, value), of in members.items()]
    _, guessed = baselines.options_alone(trials)
    for model, noise in noises.items():
        for table, keys, indices in parts:
            own = [(trials[index], guessed[index]) for index in indices]
            yield table, {"model": model, **keys, **_summary(own, model, seed, noise)}
        for trial in trials:
            yield from _item_rows(trial, model, seed, noise)
    yield from (("comparisons", row) for row in _comparisons(trials, noises))
    for (tag, value), of in members.items():
        yield from (("tags", {"item": trials[at].name, "tag": tag, "value": value}) for at in of)


@dataclass(slots=True)
class ByTag:
    """One model's accuracy in each group of items, from its answers as they arrive."""

    tags: Sequence[str]
    _trials: list[AnsweredItem] = field(default_factory=list)

    def add(self, answer: Answer) -> None:
        self._trials.append(AnsweredItem.of(answer.item, [answer]))

    def table(self) -> Table:
        """As the table `groups` of a spec. Raises where no item has one of the tags."""
        noises = {model: 0 for trial in self._trials[:1] for model in trial.solutions}
        every = rows(self._trials, noises, self.tags, None) if noises else ()
        return OVERALL["groups"].table(row for table, row in every if table == "groups")


def _summary(
    guessed: Sequence[tuple[AnsweredItem, float]], model: str, seed: int | None, noise: float
) -> dict[str, Any]:
    """Each trial comes with what the options alone score on it."""
    accuracy = Accuracy()
    for trial, _ in guessed:
        accuracy.add(trial.solutions[model], trial.answer, model in trial.untrained)
    row: dict[str, Any] = accuracy.measures()
    if not (scored := [pair for pair in guessed if pair[0].scores(model)]):
        return row
    for name in _ACCURACIES:
        row[f"{name}_low"], row[f"{name}_high"] = proportion_interval(row[name], len(scored))
    row["options_alone"] = fmean(score for _, score in scored)
    if seed is not None:
        row["sampled_accuracy"] = fmean(t.sampled_accuracy(model, seed) or 0 for t, _ in scored)
    if doubtful := _doubtful((trial for trial, _ in scored), model, noise):
        # An end of Wilson's interval moves at most twice as far as the mean.
        for end, reach in (("", 1), ("_low", 2), ("_high", 2)):
            name = f"top_choice_accuracy{end}"
            row[name] = Unsettled(row[name], reach * doubtful / len(scored))
    return row


def _doubtful(trials: Iterable[AnsweredItem], model: str, noise: float) -> int:
    return sum(trial.answer in trial.near_ties(model, noise) for trial in trials)


def _comparisons(
    trials: Sequence[AnsweredItem], noises: Mapping[str, float]
) -> Iterator[dict[str, Any]]:
    def top_choice(trial: AnsweredItem, model: str) -> float:
        scored = trial.scores(model)
        return scored.top_choice if scored else np.nan

    scores = {model: np.array([top_choice(each, model) for each in trials]) for model in noises}
    doubtful = {model for model, noise in noises.items() if _doubtful(trials, model, noise)}
    for row in baselines.comparisons(scores):
        if doubtful & {row["model"], row["other"]}:
            row |= {name: Unsettled(row.get(name)) for name in baselines.COMPARISONS.measures[1:]}
        yield row


def _item_rows(trial: AnsweredItem, model: str, seed: int | None, noise: float) -> _Rows:
    solution, keys = trial.solutions[model], {"model": model, "item": trial.name}
    row: dict[str, Any] = keys | {"structure": trial.structure, "answer": trial.answer}
    if solution is None:
        yield "items", row | {"refused": True}
        return
    response = trial.response(model, seed)
    completions = [probability for _, probability in solution.completions]
    if scored := trial.scores(model):
        row["sampled_accuracy"] = trial.sampled_accuracy(model, seed)
        row["expected_accuracy"], row["top_choice_accuracy"] = scored
    row |= {
        "refused": False,
        "choice": solution.choice or None,
        "tied": solution.tied,
        "choice_probability": max(solution.probabilities or completions, default=None),
        "response": response,
    }
    if rivals := trial.near_ties(model, noise):
        scores = ["top_choice_accuracy"] if trial.answer in rivals else []
        row |= {name: Unsettled(row[name]) for name in ("choice", "tied", *scores)}
    yield "items", row
    yield "solutions", keys | solution_row(solution, trial.checksums.get(model, {}), noise)
    # The option 0 is the key of a free response.
    shares = solution.probabilities or ((scored.expected,) if scored else ())
    for option, probability in enumerate(shares, 1 if trial.options else 0):
        yield "options", keys | {"option": option, "probability": probability}
