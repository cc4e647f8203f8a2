"""How far a model finds hard what people find hard, and how far any model could."""

from collections.abc import Sequence
from dataclasses import replace
from random import Random
from statistics import fmean
from typing import Any

import numpy as np

from ravenspec.experiments.answering.answered import AnsweredItem
from ravenspec.experiments.answering.settings import NormsTable
from ravenspec.experiments.specs.statistics import correlation_interval
from ravenspec.experiments.specs.tables import TableShape
from ravenspec.experiments.specs.task import Context
from ravenspec.models.digests import digest
from ravenspec.psychometrics.comparison import (
    correlation,
    linear_fit,
    relations_design,
    share_ceiling,
)
from ravenspec.psychometrics.norms import NormedItem, read_norms
from ravenspec.psychometrics.pairing import unit_of

LAYOUT = TableShape(
    ("model",),
    (
        *("pairs", "unpaired", "human_accuracy", "expected_accuracy"),
        *("r", "r_low", "r_high", "noise_ceiling", "linear_baseline"),
    ),
)
FOLDS = 10


def from_table(table: NormsTable, context: Context) -> list[NormedItem]:
    rows = read_norms(context.path(table.table))
    return [replace(row, participants=row.participants or table.participants) for row in rows]


def from_items(trials: Sequence[AnsweredItem]) -> list[NormedItem]:
    return [
        NormedItem(each.name, each.structure, each.answer, own.proportion_correct, own.participants)
        for each in trials
        if (own := each.norms)
    ]


def content(norms: Sequence[NormedItem]) -> str:
    """A hash of all that this task uses of them."""
    used = ((n.name, n.structure, n.answer, n.proportion_correct, n.participants) for n in norms)
    return digest(*sorted(map(repr, used)))


def comparison(
    norms: Sequence[NormedItem], trials: Sequence[AnsweredItem], model: str, by: str
) -> dict[str, Any]:
    """Each of the norms is paired with the mean expected accuracy on its item or structure code."""
    scored: dict[str | None, list[tuple[AnsweredItem, float]]] = {}
    for trial in trials:
        if (own := trial.scores(model)) and (unit := unit_of(trial, by)):
            scored.setdefault(unit, []).append((trial, own.expected))
    pairs = [(each, scored[unit]) for each in norms if (unit := unit_of(each, by)) in scored]
    row: dict[str, Any] = {"pairs": len(pairs), "unpaired": len(norms) - len(pairs)}
    if not pairs:
        return row
    people = [each.proportion_correct for each, _ in pairs]
    predicted = [fmean(accuracy for _, accuracy in alike) for _, alike in pairs]
    r = correlation(predicted, people)
    # Norms that share a structure code share a prediction, so they count once.
    units = len({unit_of(each, by) for each, _ in pairs})
    if r is not None and (interval := correlation_interval(r, units)):
        row["r_low"], row["r_high"] = interval
    structures = [each.structure or alike[0][0].structure for each, alike in pairs]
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
    rows = sorted(zip(map(str, structures), people, strict=True))
    Random(0).shuffle(rows)
    design = relations_design([code for code, _ in rows])
    observed = np.array([proportion for _, proportion in rows])
    return correlation(linear_fit(design, observed, np.arange(len(rows)) % FOLDS), observed)
