"""The task `human-comparison`: models beside people, with their parameters fitted or not."""

import math
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import astuple
from typing import Any

from ravenspec.experiments.answering.answered import AnsweredItem
from ravenspec.experiments.answering.items import audit_items
from ravenspec.experiments.answering.marking import enter
from ravenspec.experiments.answering.models import TabledModel, audit_models, load_models
from ravenspec.experiments.specs.statistics import correlation_interval
from ravenspec.experiments.specs.tables import TableShape, Unsettled
from ravenspec.experiments.specs.task import Context, Task, TaskOutput, digest
from ravenspec.experiments.tasks.human_comparison.sample import Sample, read_sample
from ravenspec.experiments.tasks.human_comparison.settings import (
    ALL,
    FittedModel,
    HumanComparisonSettings,
)
from ravenspec.findings import Finding, RavenspecError, first_of
from ravenspec.findings.codes import psychometrics as codes
from ravenspec.findings.codes.specs import AMBIGUOUS_ROWS, NOTHING_TO_CHECK
from ravenspec.models.solvers import LoadedModel
from ravenspec.psychometrics.comparison import compare
from ravenspec.psychometrics.fitting import Fit, fit
from ravenspec.psychometrics.observations import MEASURES
from ravenspec.psychometrics.respondents import Respondent, respondent, respondent_from

_Rows = Iterator[tuple[str, dict[str, Any]]]


def run(settings: HumanComparisonSettings, context: Context) -> TaskOutput:
    warnings: list[Finding] = []
    sample = read_sample(settings, context, warnings)
    tables: dict[str, list[dict[str, Any]]] = defaultdict(list)
    weights: dict[str, str] = {}
    for written in settings.models:
        for model in load_models(settings.model_copy(update={"models": [written]}), context):
            if any(row["model"] == model.name for row in tables["summary"]):
                message = f"two models are called `{model.name}`"
                raise AMBIGUOUS_ROWS.error(message, fix="give each a `name`")
            with context.about(written.name or written.answers or written.model):
                taken, responding = _respondent(model, sample, warnings)
                free = _free(written, responding)
                measures = list(dict.fromkeys(settings.fit_to))
                fitted = fit(responding, taken.observed, taken.folds, free, written.hold, measures)
            warnings += _doubts(model.name, fitted)
            for name, row in (
                _summary(taken, fitted, len(sample.items), len(free)),
                *_comparison(taken, fitted),
                *_parameters(responding, fitted, free, written),
                *_items(taken, fitted),
            ):
                tables[name].append({"model": model.name, **row})
            if isinstance(model, LoadedModel) and model.digest:
                weights[model.name] = model.digest
    stimuli = {item.name: AnsweredItem.of(item, ()).digest for item in sample.items}
    stimuli["(norms)"] = digest(*(repr(astuple(each)) for each in sample.norms))
    return TaskOutput(tables, stimuli, weights, (), warnings)


def audit(settings: HumanComparisonSettings, context: Context) -> Iterator[Finding]:
    yield from audit_models(settings, context)
    if context.thorough:
        yield from audit_items(settings, context)
        return
    warnings: list[Finding] = []
    read_sample(settings, context, warnings)
    yield from warnings


def _respondent(
    model: LoadedModel | TabledModel, sample: Sample, warnings: list[Finding]
) -> tuple[Sample, Respondent]:
    """With the items that the model can take."""
    if isinstance(model, TabledModel):
        trials = [AnsweredItem.of(item, ()) for item in sample.items]
        enter(model.table, trials, sample.left_out, warnings)
        given = [trial.solutions[model.name] for trial in trials]
        shares = [each.probabilities if each else () for each in given]
        return sample, respondent_from(shares, sample.observed)
    refusals = [model.solver.refusal(item.puzzle) for item in sample.items]
    taken = sample.only([index for index, refusal in enumerate(refusals) if not refusal])
    if refused := [item.name for item, no in zip(sample.items, refusals, strict=True) if no]:
        why = next(filter(None, refusals))
        message = f"`{model.name}` cannot take {first_of(refused)}: {why}"
        if not taken.is_enough:
            raise RavenspecError(NOTHING_TO_CHECK.finding(message))
        warnings.append(codes.UNPAIRED_ITEM.finding(message))
    return taken, respondent(model, [item.puzzle for item in taken.items])


def _free(written: FittedModel, model: Respondent) -> list[str]:
    every = [name for name in model.own or model.parameters if name not in written.hold]
    names = (every if name == ALL else [name] for name in written.fit)
    return list(dict.fromkeys(name for some in names for name in some))


def _doubts(model: str, fitted: Fit) -> Iterator[Finding]:
    if not fitted.converged:
        yield codes.UNSETTLED_FIT.finding(f"the fit of `{model}` stopped before it converged")
    if fitted.drifts:
        message = (
            f"`{model}` finds the items about equally hard, so its `r` for difficulty "
            "comes from the folds, which bias it towards -1"
        )
        yield codes.UNSETTLED_FIT.finding(message, fix="compare it by `log_likelihood`")
    for name in fitted.idle:
        message = f"`{name}` makes no difference to the fit of `{model}`, and keeps its default"
        yield codes.UNSETTLED_FIT.finding(message)


def _summary(sample: Sample, fitted: Fit, offered: int, free: int) -> tuple[str, dict[str, Any]]:
    observed = sample.observed
    return "summary", {
        "items": len(sample.items),
        "refused": offered - len(sample.items),
        "fitted": free,
        "folds": len(set(sample.folds)),
        "human_accuracy": observed.accuracy.mean(),
        "expected_accuracy": fitted.predicted.probabilities[observed.is_key].mean(),
    }


def _comparison(sample: Sample, fitted: Fit) -> _Rows:
    observed = sample.observed
    for measure in (each for each in MEASURES if observed.weights(each).any()):
        row = compare(observed, fitted.predicted, measure, sample.design, sample.folds)
        if row.get("r") is not None and (ends := correlation_interval(row["r"], row["items"])):
            row["r_low"], row["r_high"] = ends
        yield "comparison", {"measure": measure, **row}


def _parameters(model: Respondent, fitted: Fit, free: list[str], written: FittedModel) -> _Rows:
    for name, value in fitted.values.items():
        row: dict[str, Any] = {"parameter": name, "value": value, "fitted": name in free}
        if name in free:
            values = [each[name] for each in fitted.by_fold]
            # Where the likelihood is flat, another processor may stop a little way off.
            leeway = (max(values) - min(values)) / 2
            row |= {
                "value": Unsettled(value, leeway),
                "lowest": Unsettled(min(values), leeway),
                "highest": Unsettled(max(values), leeway),
                "at_bound": name in fitted.at_bound,
            }
        if name in (*free, *written.hold, *model.own):
            yield "parameters", row


def _items(sample: Sample, fitted: Fit) -> _Rows:
    predicted = fitted.predicted
    for index, (item, norms) in enumerate(zip(sample.items, sample.norms, strict=True)):
        probabilities = predicted.probabilities[index, : len(item.puzzle.options)]
        yield (
            "items",
            {
                "item": item.name,
                "fold": sample.folds[index] + 1,
                "participants": norms.participants,
                "human_accuracy": norms.proportion_correct,
                "expected_accuracy": probabilities[(item.answer or 0) - 1],
                "geometric_mean_rt": norms.times and math.exp(norms.times.mean),
                "cost": None if predicted.costs is None else predicted.costs[index],
            },
        )
        for option, probability in enumerate(probabilities, 1):
            row = {"item": item.name, "option": option, "probability": probability}
            if norms.chose and (responses := norms.participants or sum(norms.chose)):
                row["human_share"] = norms.chose[option - 1] / responses
            yield "options", row


_BESIDE = ("", "_ceiling", "_baseline")
_TABLES = {
    "comparison": TableShape(
        ("model", "measure"),
        (
            *("items", "responses", "r", "r_low", "r_high", "r_ceiling", "r_baseline"),
            *(f"log_likelihood{end}" for end in _BESIDE),
        ),
    ),
    "summary": TableShape(
        ("model",), ("items", "refused", "fitted", "folds", "human_accuracy", "expected_accuracy")
    ),
    "parameters": TableShape(
        ("model", "parameter"), ("value", "fitted", "lowest", "highest", "at_bound")
    ),
    "items": TableShape(
        ("model", "item"),
        (
            *("fold", "participants", "human_accuracy", "expected_accuracy"),
            *("geometric_mean_rt", "cost"),
        ),
        shown=False,
    ),
    "options": TableShape(("model", "item", "option"), ("human_share", "probability"), shown=False),
}
# A search stops near its optimum, not on it.
TASK = Task(
    HumanComparisonSettings,
    _TABLES,
    run,
    audit,
    tolerance=2e-3,
    models=HumanComparisonSettings.running,
)
