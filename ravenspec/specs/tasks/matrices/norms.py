"""How far a model finds hard what people find hard, and how far any model could."""

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from statistics import fmean
from typing import Any

import numpy as np
from numpy.typing import ArrayLike

from ravenspec.datasets import read_norms
from ravenspec.datasets.keys import plain_name
from ravenspec.findings.codes import specs as codes
from ravenspec.specs.statistics import correlation_interval
from ravenspec.specs.tables import Layout
from ravenspec.specs.task import Context
from ravenspec.specs.tasks.matrices.settings import NormsTable
from ravenspec.specs.tasks.matrices.trials import Trial

LAYOUT = Layout(
    ("model",),
    (
        *("pairs", "unpaired", "human_accuracy", "expected_accuracy"),
        *("r", "r_low", "r_high", "noise_ceiling", "linear_baseline"),
    ),
)
FOLDS = 10
# A spread smaller than this is the noise of single precision, and correlates with anything.
_FLAT = 1e-5


@dataclass(frozen=True, slots=True)
class Normed:
    """How people did on one item."""

    name: str
    structure: str | None
    proportion: float
    participants: int | None


def human_norms(
    table: NormsTable | None, trials: Sequence[Trial], context: Context
) -> list[Normed]:
    """The rows of the table or, without one, the items' own norms."""
    if table is None:
        return [
            Normed(
                each.name, each.structure, each.norms.proportion_correct, each.norms.participants
            )
            for each in trials
            if each.norms
        ]
    return [
        Normed(
            row.name,
            row.structure or None,
            row.proportion_correct,
            row.participants or table.participants,
        )
        for row in read_norms(context.path(table.table))
    ]


def require_overlap(table: NormsTable, norms: Sequence[Normed], trials: Sequence[Trial]) -> None:
    units = {_unit(trial, table.by) for trial in trials} - {None}
    if units.isdisjoint(_unit(each, table.by) for each in norms):
        what = "name" if table.by == "item" else "structure code"
        raise codes.EMPTY_SELECTION.error(f"no row of the norms has the {what} of any item")


def _unit(of: Trial | Normed, by: str | None) -> str | None:
    if by == "structure":
        return of.structure and of.structure.upper()
    return plain_name(of.name) if by else of.name


def comparison(
    norms: Sequence[Normed], trials: Sequence[Trial], model: str, by: str | None
) -> dict[str, Any]:
    """Each of the norms is paired with the mean expected accuracy on its item or structure code."""
    scored: dict[str | None, list[tuple[Trial, float]]] = {}
    for trial in trials:
        if (solution := trial.solutions[model]) and trial.answer and (unit := _unit(trial, by)):
            scored.setdefault(unit, []).append((trial, solution.expected_accuracy(trial.answer)))
    pairs = [(each, scored[unit]) for each in norms if (unit := _unit(each, by)) in scored]
    row: dict[str, Any] = {"pairs": len(pairs), "unpaired": len(norms) - len(pairs)}
    if not pairs:
        return row
    people = [each.proportion for each, _ in pairs]
    predicted = [fmean(accuracy for _, accuracy in alike) for _, alike in pairs]
    r = correlation(predicted, people)
    # Norms that share a structure code share a prediction, so they count once.
    units = len({_unit(each, by) for each, _ in pairs})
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


def correlation(one: ArrayLike, other: ArrayLike) -> float | None:
    both = np.array([one, other], dtype=np.float64)
    if both.shape[1] < 3 or both.std(axis=1).min() < _FLAT:
        return None
    return float(np.asarray(np.corrcoef(both))[0, 1])


def noise_ceiling(norms: Sequence[Normed]) -> float | None:
    """The correlation of the norms with the true difficulties, given their binomial noise."""
    noises = [
        each.proportion * (1 - each.proportion) / (each.participants - 1)
        for each in norms
        if each.participants and each.participants > 1
    ]
    if len(noises) < max(3, len(norms)):
        return None
    variance = float(np.var([each.proportion for each in norms], ddof=1))
    return math.sqrt(max(0, 1 - fmean(noises) / variance)) if variance > _FLAT**2 else None


def linear_baseline(structures: Sequence[str | None], people: Sequence[float]) -> float | None:
    """The cross-validated correlation of a linear fit on the relations in each structure code."""
    if None in structures or len(people) < 2 * FOLDS:
        return None
    rows = sorted(zip(map(str, structures), people, strict=True))
    Random(0).shuffle(rows)
    relations = [set(re.findall(r"\D\d?", code)) for code, _ in rows]
    terms = sorted(set().union(*relations))
    design = np.array([[1.0, *(term in own for term in terms)] for own in relations])
    observed = np.array([proportion for _, proportion in rows])
    predicted, fold = np.empty(len(rows)), np.arange(len(rows)) % FOLDS
    for held_out in (fold == index for index in range(FOLDS)):
        weights = np.linalg.lstsq(design[~held_out], observed[~held_out], rcond=1e-9)[0]
        predicted[held_out] = design[held_out] @ weights
    return correlation(predicted, observed)
