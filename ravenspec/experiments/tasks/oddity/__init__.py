"""The task `oddity`: which picture is the odd one, and how often do people miss it?"""

from collections.abc import Iterator, Sequence
from itertools import chain
from statistics import fmean
from typing import Any

import numpy as np

from ravenspec.analogy.encoding.loading import load_scenes
from ravenspec.analogy.encoding.scene import Scene, scene_warnings
from ravenspec.analogy.visual.oddity import Oddity, oddity, require_enough
from ravenspec.analogy.visual.parameters import OddityParameters
from ravenspec.experiments.specs.tables import TableShape
from ravenspec.experiments.specs.task import Context, Exhibit, Task, TaskOutput, digest
from ravenspec.experiments.tasks._matchers import with_matcher
from ravenspec.experiments.tasks._pictures import Cards, scene_digest
from ravenspec.experiments.tasks.oddity.designs import OddityCondition, read_conditions
from ravenspec.experiments.tasks.oddity.fitting import Measured, fitted
from ravenspec.experiments.tasks.oddity.settings import LISTED, OdditySettings, TrialEntry
from ravenspec.findings import Finding
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.psychometrics.comparison import correlation

_Row = dict[str, Any]


def run(settings: OdditySettings, context: Context) -> TaskOutput:
    listed, conditions = _read(settings, context)
    filters, (mapper, weights) = settings.read_filters(context), settings.mapper(context)

    def judge(scenes: Sequence[Scene], parameters: OddityParameters | None = None) -> Oddity:
        encoding = settings.read_encoding(context)
        return oddity(scenes, parameters, encoding, filters, mapper, explain=False)

    data = []
    for condition in conditions:
        seen = [judge(scenes) for scenes in condition.trials(context.seed or 0)]
        misfits, differences = [each.misfits for each in seen], [each.differences for each in seen]
        data.append(Measured(condition, np.array(misfits), np.array(differences)))
    free = [name for name in dict.fromkeys(settings.fit) if name not in settings.unused]
    parameters, unseen = fitted(settings.parameters, free, data)
    rows = [_condition(each, parameters, unseen.get(each)) for each in data]
    judged = []
    for entry, scenes in listed:
        with context.about(entry.name):
            judged.append((entry, judge(scenes, parameters)))
    trials = [_trial(*each) for each in judged]
    tables = {
        "summary": [*_summaries(rows), *_summary_of_trials(trials)],
        "conditions": rows,
        "parameters": [{"parameter": name, "value": value} for name, value in parameters],
        "trials": trials,
        "pictures": [row for each in judged for row in _pictures(*each)],
    }
    exhibits = list(_exhibits(listed, conditions, context)) if context.exhibits else []
    hashes = _hashes(listed, conditions)
    return TaskOutput(tables, hashes, weights, exhibits, _warnings(listed, conditions))


def audit(settings: OdditySettings, context: Context) -> list[Finding]:
    settings.plugin(context)
    settings.read_filters(context)
    return _warnings(*_read(settings, context))


_Listed = list[tuple[TrialEntry, list[Scene]]]


def _read(settings: OdditySettings, context: Context) -> tuple[_Listed, list[OddityCondition]]:
    listed = [(t, load_scenes(map(context.path, t.pictures))) for t in settings.trials]
    for entry, scenes in listed:
        with context.about(entry.name):
            require_enough(scenes)
            if entry.answer and entry.answer > len(scenes):
                raise INVALID_VALUE.error(f"`{entry.name}` has no picture {entry.answer}")
    return listed, [
        each for design in settings.designs for each in read_conditions(design, context)
    ]


def _warnings(listed: _Listed, conditions: Sequence[OddityCondition]) -> list[Finding]:
    groups = [*(scenes for _, scenes in listed), *((c.shape, *c.intruders) for c in conditions)]
    return scene_warnings(chain(*groups))


def _hashes(listed: _Listed, conditions: Sequence[OddityCondition]) -> dict[str, str]:
    designs: dict[str, list[str]] = {}
    for each in conditions:
        own = digest(*map(scene_digest, (each.shape, *each.intruders)), str(each.observed))
        designs.setdefault(each.design.name, []).append(own)
    return {
        **{f"trial {entry.name}": digest(*map(scene_digest, scenes)) for entry, scenes in listed},
        **{f"design {name}": digest(*sorted(its)) for name, its in designs.items()},
    }


def _condition(measured: Measured, parameters: OddityParameters, unseen: float | None) -> _Row:
    condition = measured.condition
    return {
        "design": condition.design.name,
        "reference": condition.reference,
        "intruder": condition.intruder or "deviants",
        "aside": condition.is_aside,
        "error": measured.error(parameters),
        "observed": condition.observed,
        "cross_validated_error": unseen,
    }


def _summaries(rows: Sequence[_Row]) -> Iterator[_Row]:
    for design in dict.fromkeys(row["design"] for row in rows):
        parts = {"all": [row for row in rows if row["design"] == design]}
        if any(row["aside"] for row in parts["all"]):
            parts["aside"] = [row for row in parts["all"] if row["aside"]]
            parts["rest"] = [row for row in parts["all"] if not row["aside"]]
        for part, its in parts.items():
            if its:
                yield {"design": design, "part": part, "conditions": len(its), **_agreement(its)}


def _agreement(rows: Sequence[_Row]) -> _Row:
    error, observed, unseen = (
        np.array([row[column] for row in rows], float)
        for column in ("error", "observed", "cross_validated_error")
    )
    if np.isnan(observed).any():
        return {"error": error.mean()}
    return {
        "error": error.mean(),
        "observed": observed.mean(),
        "rmse": np.sqrt(np.mean((error - observed) ** 2)),
        "r": correlation(error, observed),
        "cross_validated_r": None if np.isnan(unseen).any() else correlation(unseen, observed),
    }


def _summary_of_trials(trials: Sequence[_Row]) -> Iterator[_Row]:
    if errors := [row["error"] for row in trials if row["answer"]]:
        yield {"design": LISTED, "part": "all", "conditions": len(errors), "error": fmean(errors)}


def _trial(entry: TrialEntry, found: Oddity) -> _Row:
    return {
        "trial": entry.name,
        "answer": entry.answer,
        "choice": found.choice,
        "tied": found.tied,
        "error": entry.answer and 1 - found.probabilities[entry.answer - 1],
    }


def _pictures(entry: TrialEntry, found: Oddity) -> Iterator[_Row]:
    columns = zip(found.probabilities, found.misfits, found.differences, found.reasons, strict=True)
    for number, values in enumerate(columns, 1):
        yield {
            "trial": entry.name,
            "picture": number,
            **dict(zip(_OF_PICTURES, values, strict=True)),
        }


def _exhibits(
    listed: _Listed, conditions: Sequence[OddityCondition], context: Context
) -> Iterator[Exhibit]:
    for entry, scenes in listed:
        yield Exhibit(entry.name, Cards(scenes), keys={"trial": entry.name})
    for each in conditions:
        intruder = each.intruder or "deviants"
        keys = {"design": each.design.name, "reference": each.reference, "intruder": intruder}
        title = f"{each.design.name}: {each.reference} and, first, {each.intruder or 'a deviant'}"
        yield Exhibit(title, Cards(next(each.trials(context.seed or 0))), keys={**keys})


_OF_PICTURES = ("probability", "misfit", "differences", "reasons")
TASK = Task(
    OdditySettings,
    {
        "summary": TableShape(
            ("design", "part"),
            ("conditions", "error", "observed", "rmse", "r", "cross_validated_r"),
        ),
        "conditions": TableShape(
            ("design", "reference", "intruder"),
            ("aside", "error", "observed", "cross_validated_error"),
            shown=False,
        ),
        "parameters": TableShape(("parameter",), ("value",)),
        "trials": TableShape(("trial",), ("answer", "choice", "tied", "error")),
        "pictures": TableShape(("trial", "picture"), _OF_PICTURES, shown=False),
    },
    run,
    audit,
    tolerance=1e-4,
    models=with_matcher("oddity"),
)
