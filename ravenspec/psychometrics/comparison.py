"""A model beside people, with what no model could beat and what any model should."""

import math
import re
from collections.abc import Iterator, Sequence
from random import Random
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from ravenspec.psychometrics import likelihoods
from ravenspec.psychometrics.observations import Floats, HumanMeasure, Observed, Predicted, RowMask

Folds = NDArray[np.int64]
"""For each item, the fold in which it is held out."""

# A spread smaller than this is the noise of single precision, and correlates with anything.
_FLAT = 1e-5
# A linear fit can leave the range of probabilities.
_BASELINE_RANGE = (0.02, 0.98)


def folds_by(labels: Sequence[Any], most: int) -> Folds:
    """Items with one label stay together. The order of the items makes no difference."""
    distinct = sorted(set(labels))
    Random(0).shuffle(distinct)
    fold = {label: index % most for index, label in enumerate(distinct)}
    return np.array([fold[label] for label in labels])


def held_out(folds: Folds) -> Iterator[RowMask]:
    return (folds == fold for fold in np.unique(folds))


def correlation(one: ArrayLike, other: ArrayLike) -> float | None:
    both = np.array([one, other], dtype=np.float64)
    if both.shape[1] < 3 or both.std(axis=1).min() < _FLAT:
        return None
    return float(np.asarray(np.corrcoef(both))[0, 1])


def ceiling(values: ArrayLike, noises: ArrayLike) -> float | None:
    """The correlation of measurements with the truth, given the variance of each one's error."""
    if np.size(values) < 3 or (variance := float(np.var(np.array(values), ddof=1))) < _FLAT**2:
        return None
    return math.sqrt(max(0, 1 - float(np.mean(np.array(noises))) / variance))


def relations_design(structures: Sequence[str]) -> Floats:
    """A column for each relation that is in any of the structure codes."""
    relations = [set(re.findall(r"\D\d?", code)) for code in structures]
    terms = sorted(set().union(*relations))
    return np.array([[term in own for term in terms] for own in relations], float)


def tag_design(values: Sequence[str]) -> Floats:
    """One column for a tag of numbers; otherwise one for each value."""
    if all(re.fullmatch(r"-?\d{1,15}(\.\d+)?", value) for value in values):
        return np.array([[float(value)] for value in values])
    distinct = sorted(set(values))
    return np.array([[value == each for each in distinct] for value in values], float)


def linear_fit(
    design: Floats, values: Floats, folds: Folds, known: RowMask | None = None
) -> Floats:
    """Each item's value as predicted from the `known` ones of the other folds."""
    design = np.column_stack([np.ones(len(values)), design])
    predicted = np.empty(len(values))
    for test in held_out(folds):
        train = ~test if known is None else ~test & known
        weights = np.linalg.lstsq(design[train], values[train], rcond=1e-9)[0]
        predicted[test] = design[test] @ weights
    return predicted


def compare(
    observed: Observed, predicted: Predicted, measure: HumanMeasure, design: Floats, folds: Folds
) -> dict[str, Any]:
    """The baselines are linear in `design`. Likelihoods are means over responses, in nats."""
    weights = observed.weights(measure)
    row: dict[str, Any] = {"items": int((weights > 0).sum())}
    if measure != "difficulty" or observed.is_counted:
        row["responses"] = round(weights.sum())
    if measure == "time":
        return row | _time(observed, predicted.costs, design, folds)
    counts, model = observed.outcomes(measure), predicted.outcomes(observed, measure)
    if measure == "difficulty":
        baseline, correlations = _difficulty(observed, model[:, 0], design, folds)
    else:
        baseline, correlations = _distractors(observed, model, folds)
    totals = {
        "log_likelihood": likelihoods.log_likelihood(counts, model),
        "log_likelihood_baseline": likelihoods.log_likelihood(counts, baseline),
    }
    if "responses" in row:
        totals["log_likelihood_ceiling"] = likelihoods.best_log_likelihood(counts)
    return row | correlations | {name: total / weights.sum() for name, total in totals.items()}


def _difficulty(
    observed: Observed, model: Floats, design: Floats, folds: Folds
) -> tuple[Floats, dict[str, float | None]]:
    people, linear = observed.accuracy, linear_fit(design, observed.accuracy, folds)
    right = np.clip(linear, *_BASELINE_RANGE)
    return np.stack([right, 1 - right], axis=1), {
        "r": correlation(model, people),
        "r_baseline": correlation(linear, people) if design.size else None,
        "r_ceiling": share_ceiling(people, people, observed.responses),
    }


def _distractors(
    observed: Observed, model: Floats, folds: Folds
) -> tuple[Floats, dict[str, float | None]]:
    """The baseline knows only how people favour some places over others."""
    totals = observed.wrong.sum(axis=1, keepdims=True)
    even = observed.shares(np.ones(model.shape))
    by_place = np.empty(model.shape)
    for test in held_out(folds):
        chosen, fair = (each[~test].sum(axis=0) + 1 for each in (observed.wrong, totals * even))
        by_place[test] = chosen / fair
    baseline, people = observed.shares(by_place), observed.shares(observed.wrong)
    cells = observed.is_wrong & (totals > 0)
    # Less the even share, or knowing how many options an item has would pass for skill.
    excess, responses = (people - even)[cells], np.broadcast_to(totals, cells.shape)[cells]
    return baseline, {
        "r": correlation((model - even)[cells], excess),
        "r_baseline": correlation((baseline - even)[cells], excess),
        "r_ceiling": share_ceiling(excess, people[cells], responses),
    }


def share_ceiling(values: Floats, shares: Floats, responses: Floats) -> float | None:
    """A share of one response shows no noise of its own, so is given that of the others."""
    several = responses > 1
    if several.mean() < 0.5:
        return None
    spread = shares * (1 - shares) * responses / np.maximum(responses - 1, 1)
    return ceiling(values, np.where(several, spread, spread[several].mean()) / responses)


def _time(
    observed: Observed, costs: Floats | None, design: Floats, folds: Folds
) -> dict[str, float | None]:
    known = observed.timed > 0
    if len(set(folds[known])) < 2:
        return {}
    people, within = observed.log_time[known], likelihoods.time_variance(observed)
    linear = linear_fit(design, observed.log_time, folds, known)
    row = {
        "r_baseline": correlation(linear[known], people) if design.size else None,
        "r_ceiling": ceiling(people, within / observed.timed[known]) if within else None,
    }
    variances = {"_ceiling": within, "_baseline": likelihoods.time_variance(observed, linear)}
    if costs is not None:
        line = np.empty(len(costs))
        for test in held_out(folds):
            line[test] = likelihoods.time_line(observed, costs, ~test)[test]
        row["r"] = correlation(costs[known], people)
        variances[""] = likelihoods.time_variance(observed, line)
    return row | {
        f"log_likelihood{end}": likelihoods.normal_log_likelihood(variance)
        for end, variance in variances.items()
    }
