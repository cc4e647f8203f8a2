"""What an accuracy stands beside: the options alone, and other models on the same items."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import combinations
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ravenspec.datasets.audit.guessing import WAYS
from ravenspec.experiments.answering.answered import AnsweredItem
from ravenspec.experiments.specs.statistics import paired_interval, sign_test
from ravenspec.experiments.specs.tables import TableShape

COMPARISONS = TableShape(
    ("model", "other"),
    ("items", "better", "worse", "difference", "difference_low", "difference_high", "p_value"),
)
MAX_FULLY_COMPARED = 50


def options_alone(trials: Sequence[AnsweredItem]) -> tuple[str | None, list[float]]:
    """The way of guessing that does best over all the items, and its score on each.

    It is chosen once, since the best of several ways would flatter every small group.
    """
    ways = [way for way in WAYS if any(way in trial.guesses for trial in trials)]
    scores = {way: [_guessed(trial, way) for trial in trials] for way in ways or [""]}
    best = max(scores, key=lambda way: sum(scores[way]))
    return WAYS.get(best), scores[best]


def _guessed(trial: AnsweredItem, way: str) -> float:
    if not trial.options:
        return 0
    guess = trial.guesses.get(way)
    return 1 / trial.options if guess is None else float(guess == trial.answer)


def comparisons(scores: Mapping[str, NDArray[np.float64]]) -> Iterator[dict[str, Any]]:
    """From each model's accuracy on each item, which is NaN where it has none."""
    first, *rest = scores
    few = len(scores) <= MAX_FULLY_COMPARED
    for model, other in combinations(scores, 2) if few else ((first, each) for each in rest):
        gaps = scores[model] - scores[other]
        gaps = gaps[~np.isnan(gaps)]
        better, worse = int((gaps > 0).sum()), int((gaps < 0).sum())
        row = {"model": model, "other": other, "items": len(gaps), "better": better, "worse": worse}
        if len(gaps):
            row["difference"] = float(gaps.mean())
            row["difference_low"], row["difference_high"] = paired_interval(gaps)
            row["p_value"] = sign_test(better, worse)
        yield row
