"""Scoring the answers that models have already given."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.typing import NDArray

from ravenspec.datasets.index import Place, told_apart
from ravenspec.datasets.readers.walk import Paths, as_paths
from ravenspec.experiments.specs.statistics import proportion_interval
from ravenspec.experiments.specs.tables import Table, TableShape
from ravenspec.experiments.tasks.matrices import baselines
from ravenspec.experiments.tasks.matrices.answer_tables import AnswerTable, read_answers
from ravenspec.experiments.tasks.matrices.items import Sieve, read_sets
from ravenspec.experiments.tasks.matrices.marking import COUNTS, mark
from ravenspec.experiments.tasks.matrices.tags import Selection, groups
from ravenspec.experiments.tasks.matrices.trials import Trial, unkeyed
from ravenspec.findings import Finding, StrPath
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import specs as codes

_ACCURACY = ("items", "accuracy", "accuracy_low", "accuracy_high", "chance", "options_alone")
SHAPES = {
    "models": TableShape(("name",), (*_ACCURACY, *COUNTS)),
    "groups": TableShape(("model", "tag", "value"), _ACCURACY),
    "comparisons": baselines.COMPARISONS,
}


@dataclass(frozen=True, slots=True)
class Scores:
    tables: dict[str, Table]
    """`models`, `groups` and `comparisons`."""
    guessing: str | None
    """The option that `options_alone` picks, in words."""
    warnings: tuple[Finding, ...]

    @property
    def accuracy(self) -> dict[str, float]:
        """By model."""
        rows: Sequence[Mapping[str, Any]] = self.tables["models"].rows
        return {row["name"]: row["accuracy"] for row in rows}


def score(
    items: Paths,
    answers: Paths,
    *,
    by: str | Iterable[str] = (),
    select: Mapping[str, str | Sequence[str]] | None = None,
    key: StrPath | None = None,
    scoring: Paths = (),
    first: int | None = None,
) -> Scores:
    """Scores tables of `answers` against the keys of the `items`.

    `by` names the tags to group by, and `select` the values that an item's tags must have.
    `scoring` is the table beside an export, and `first` the number of the first option.
    """
    if first not in (None, 0, 1):
        raise file_codes.INVALID_VALUE.error("the first option is numbered 0 or 1")
    table = read_answers(as_paths(answers), as_paths(scoring), first)
    wanted = {tag: [of] if isinstance(of, str) else of for tag, of in (select or {}).items()}
    sieve = Sieve(Selection(wanted))
    trials = list(map(Trial.of, sieve.over(read_sets(as_paths(items), key))))
    fix = "name the splits that you mean, as in `--select split=test`"
    warnings = [*sieve.warnings, *sieve.selection.pooling(fix)]
    return score_trials(
        table, trials, [by] if isinstance(by, str) else by, sieve.left_out, warnings
    )


def score_trials(
    table: AnswerTable,
    trials: Sequence[Trial],
    by: Iterable[str] = (),
    left_out: Sequence[Place] = (),
    warnings: Sequence[Finding] = (),
) -> Scores:
    """The part of `score` that follows the reading."""
    trials = told_apart(trials)
    remarks = [*warnings, *unkeyed(trials)]
    left_out = [*left_out, *((trial.name, trial.path) for trial in trials if not trial.answer)]
    if not (trials := [trial for trial in trials if trial.answer]):
        raise codes.NOTHING_TO_CHECK.error("none of the items has a key", fix="name it with --key")
    members = {at: np.array(of) for at, of in groups([t.tags for t in trials], by).items()}
    marks = mark(table, trials, left_out, remarks)
    keys = [trial.answer or 0 for trial in trials]
    right = {each.model: each.shares(keys) for each in marks}
    guessing, guessed = baselines.options_alone(trials)
    beside = np.array([[1 / trial.options for trial in trials], guessed]).T
    rows: dict[str, list[dict[str, Any]]] = {
        "models": [
            {"name": each.model, **_accuracy(right[each.model], beside), **each.counts()}
            for each in marks
        ],
        "groups": [
            {"model": model, "tag": tag, "value": value, **_accuracy(own[at], beside[at])}
            for (tag, value), at in members.items()
            for model, own in right.items()
        ],
        "comparisons": list(baselines.comparisons(right)),
    }
    tables = {name: shape.table(rows[name]) for name, shape in SHAPES.items()}
    return Scores(tables, guessing, tuple(remarks))


def _accuracy(right: NDArray[np.float64], beside: NDArray[np.float64]) -> dict[str, float]:
    """The interval counts items, not answers: repeats of one item are not independent."""
    mean = float(right.mean())
    values = len(right), mean, *proportion_interval(mean, len(right)), *beside.mean(0).tolist()
    return dict(zip(_ACCURACY, values, strict=True))
