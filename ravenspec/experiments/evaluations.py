"""The items of a run through Inspect, and what a language model's scores stand beside."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ravenspec.datasets.readers import keys
from ravenspec.experiments.answering import baselines
from ravenspec.experiments.answering.answered import AnsweredItem
from ravenspec.experiments.answering.items import read_sets, tagged
from ravenspec.experiments.answering.norms import ITEM, items_named
from ravenspec.experiments.specs.statistics import paired_interval, proportion_interval, sign_test
from ravenspec.experiments.specs.tables import TableShape
from ravenspec.files.tables import lacks_header, plain_heading, read_table
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes import specs as codes
from ravenspec.items.generator import generate_items
from ravenspec.items.item import MatrixItem
from ravenspec.items.variants import ORIGINAL
from ravenspec.models.plugins.registry import Registry
from ravenspec.models.solvers import LoadedModel, ModelChoice
from ravenspec.replies.evaluations import Evaluation

PEOPLE = "people (norms)"
ACCURACY = ("items", "accuracy", "accuracy_low", "accuracy_high", "chance", "options_alone")
VARIANTS = TableShape(
    ("variant", "model"), (*ACCURACY, "change", "change_low", "change_high", "p_value")
)

ByItem = Mapping[str, float]


def items_of(evaluation: Evaluation, extra: int = 0) -> Iterable[MatrixItem | Finding]:
    """Generated ones are followed by `extra` more."""
    if not evaluation.family:
        return read_sets(list(map(Path, evaluation.path)), evaluation.key)
    fresh = generate_items(evaluation.count + extra, evaluation.seed, family=evaluation.family)
    return (tagged(item, "generated") for item in fresh)


def load_beside(names: Iterable[str]) -> list[LoadedModel]:
    return [ModelChoice(name).load(Registry().near(Path.cwd())) for name in dict.fromkeys(names)]


def guessed(trials: Sequence[AnsweredItem]) -> tuple[str | None, NDArray[np.float64]]:
    """The best way of guessing; and for each trial, what chance and that way score."""
    way, scores = baselines.options_alone(trials)
    chances = [1 / trial.options if trial.options else 0 for trial in trials]
    return way, np.array([chances, scores]).T


def references(
    trials: Sequence[AnsweredItem], norms: StrPath | None = None, column: str | None = None
) -> dict[str, ByItem]:
    """The accuracy of each model that ran, and of people, on the items for which there is one."""
    found: dict[str, dict[str, float]] = defaultdict(dict)
    for trial in trials:
        for model in trial.solutions:
            if scores := trial.scores(model):
                found[model][trial.name] = scores.top_choice
    own = {trial.name: trial.norms.proportion_correct for trial in trials if trial.norms}
    people = _norms(trials, norms, column) if norms else own
    return {**found, **({PEOPLE: people} if people else {})}


def _norms(trials: Sequence[AnsweredItem], path: StrPath, column: str | None) -> dict[str, float]:
    """Rows stand for items by name, or else for all the items that have some value of a tag."""
    wanted = {"proportion_correct": column} if column else keys.PROPORTION
    try:
        rows = read_table(path, wanted, keys.NAME)
    except RavenspecError as error:
        if not lacks_header(error):
            raise
        message = f"no column of the norms is headed `{column or 'proportion_correct'}`"
        fix = "name the column of proportions with --norms-column or `norms_column`"
        raise codes.NOTHING_TO_CHECK.error(message, path, fix=fix) from error
    scale, tags = keys.proportion_scale(rows), {plain_heading(n) for t in trials for n in t.tags}
    tag = next((name for row in rows[:1] for name in row.cells if name in tags), None)
    shares: dict[str, list[float]] = defaultdict(list)
    for by in dict.fromkeys((None, tag)):
        own = [row for row in rows if row["proportion_correct"] and bool(row["name"]) != bool(by)]
        about = items_named(trials, [row[by or "name"] for row in own], by or ITEM)
        for row, at in ((row, at) for row, its in zip(own, about, strict=True) for at in its):
            shares[trials[at].name].append(keys.proportion_in(row, scale))
    if not shares:
        fix = "head a column `name`, or with one of the items' tags"
        raise codes.NOTHING_TO_CHECK.error("no row of the norms is of these items", path, fix=fix)
    return {name: fmean(own) for name, own in shares.items()}


def accuracy(right: NDArray[np.float64], beside: NDArray[np.float64]) -> dict[str, float]:
    """The interval counts items, not answers: repeats of one item are not independent."""
    mean = float(right.mean())
    values = len(right), mean, *proportion_interval(mean, len(right)), *beside.mean(0).tolist()
    return dict(zip(ACCURACY, values, strict=True))


def variant_rows(
    scores: Mapping[str, Mapping[str, ByItem]],
    guesses: Mapping[str, Mapping[str, Sequence[float]]],
) -> Iterator[dict[str, Any]]:
    """From the accuracies by variant, model and item, and the `guessed` by variant and item.

    A `change` is from the originals of the same items.
    """
    for variant, by_model in scores.items():
        for model, own in by_model.items():
            beside = np.array([guesses[variant][name] for name in own])
            row = {"variant": variant, "model": model}
            measures = accuracy(np.array([*own.values()]), beside)
            before = {} if variant == ORIGINAL else scores.get(ORIGINAL, {}).get(model, {})
            gaps = np.array([own[name] - before[name] for name in own if name in before])
            if len(gaps):
                measures["change"] = float(gaps.mean())
                measures["change_low"], measures["change_high"] = paired_interval(gaps)
                measures["p_value"] = sign_test(int((gaps > 0).sum()), int((gaps < 0).sum()))
            yield row | measures
