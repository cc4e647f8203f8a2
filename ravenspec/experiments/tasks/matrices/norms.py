"""How far a model finds hard what people find hard, and how far any model could."""

from collections.abc import Sequence
from itertools import count
from statistics import fmean
from typing import Any

import numpy as np

from ravenspec.experiments.answering.answered import AnsweredItem
from ravenspec.experiments.answering.norms import Paired
from ravenspec.experiments.specs.statistics import correlation_interval
from ravenspec.experiments.specs.tables import TableShape
from ravenspec.experiments.specs.task import digest
from ravenspec.psychometrics.comparison import (
    correlation,
    folds_by,
    linear_fit,
    relations_design,
    share_ceiling,
)
from ravenspec.psychometrics.norms import NormedItem

LAYOUT = TableShape(
    ("model",),
    (
        *("pairs", "unpaired", "human_accuracy", "expected_accuracy"),
        *("r", "r_low", "r_high", "noise_ceiling", "linear_baseline"),
    ),
)
FOLDS = 10


def from_items(trials: Sequence[AnsweredItem]) -> Paired:
    return [
        (NormedItem(t.name, t.structure, t.answer, own.proportion_correct, own.participants), [at])
        for at, t in enumerate(trials)
        if (own := t.norms)
    ]


def content(norms: Paired) -> str:
    """A hash of all that this task uses of them."""
    used = ((n.name, n.structure, n.answer, n.proportion_correct, n.participants) for n, _ in norms)
    return digest(*sorted(map(repr, used)))


def comparison(norms: Paired, trials: Sequence[AnsweredItem], model: str) -> dict[str, Any]:
    """Each of the norms is paired with the mean expected accuracy on the items that it is about."""
    scored = {at: own.expected for at, trial in enumerate(trials) if (own := trial.scores(model))}
    pairs = [(each, its) for each, own in norms if (its := [at for at in own if at in scored])]
    row: dict[str, Any] = {"pairs": len(pairs), "unpaired": len(norms) - len(pairs)}
    if not pairs:
        return row
    people = [each.proportion_correct for each, _ in pairs]
    predicted = [fmean(scored[at] for at in alike) for _, alike in pairs]
    r = correlation(predicted, people)
    # Norms that share a structure code share a prediction, so they count once.
    units = len({alike[0] for _, alike in pairs})
    if r is not None and (interval := correlation_interval(r, units)):
        row["r_low"], row["r_high"] = interval
    structures = [each.structure or trials[alike[0]].structure for each, alike in pairs]
    return row | {
        "human_accuracy": fmean(people),
        "expected_accuracy": fmean(predicted),
        "r": r,
        "noise_ceiling": noise_ceiling([each for each, _ in pairs]),
        "linear_baseline": linear_baseline(structures, people),
    }


def noise_ceiling(norms: Sequence[NormedItem]) -> float | None:
    """The correlation of the norms with the true difficulties, given their binomial noise."""
    people, counts = np.array([(n.proportion_correct, n.participants or 0) for n in norms]).T
    return share_ceiling(people, people, counts) if counts.min() > 1 else None


def linear_baseline(structures: Sequence[str | None], people: Sequence[float]) -> float | None:
    """The cross-validated correlation of a linear fit on the relations in each structure code."""
    if None in structures or len(people) < 2 * FOLDS:
        return None
    codes = list(map(str, structures))
    folds = folds_by(list(zip(codes, people, count())), FOLDS)
    return correlation(linear_fit(relations_design(codes), np.array(people), folds), people)
