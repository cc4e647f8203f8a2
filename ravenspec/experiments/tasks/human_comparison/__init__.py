"""The task `human-comparison`: models beside people, with their parameters fitted or not."""

import math
from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import astuple, replace
from itertools import chain
from typing import Any

import numpy as np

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
from ravenspec.models.versions import reject_dropped
from ravenspec.perception.preprocessing import clean
from ravenspec.psychometrics.comparison import Folds, compare
from ravenspec.psychometrics.fitting import ModelFit, fit
from ravenspec.psychometrics.observations import MEASURES, Observed, Predicted
from ravenspec.psychometrics.respondents import Respondent, outcomes_of, respondent, respondent_from
from ravenspec.psychometrics.samples import averaged, joined, on

_Rows = Iterator[tuple[str, dict[str, Any]]]


def run(settings: HumanComparisonSettings, context: Context) -> TaskOutput:
    _reject_dropped(settings, context)
    warnings: list[Finding] = []
    samples = {n: read_sample(own, context, warnings) for n, own in settings.each_sample().items()}
    tables: dict[str, list[dict[str, Any]]] = defaultdict(list)
    weights: dict[str, str] = {}
    names: set[str] = set()
    for written in settings.models:
        for model in load_models(settings.model_copy(update={"models": [written]}), context):
            if model.name in names:
                message = f"two models are called `{model.name}`"
                raise AMBIGUOUS_ROWS.error(message, fix="give each a `name`")
            names.add(model.name)
            with context.about(written.name or written.answers or written.model):
                for table, row in _rows(model, written, samples, settings, warnings):
                    tables[table].append(row)
            if isinstance(model, LoadedModel) and model.digest:
                weights[model.name] = model.digest
    stimuli: dict[str, str] = {}
    for name, sample in samples.items():
        stimuli |= {on(each.name, name): AnsweredItem.of(each, ()).digest for each in sample.items}
        # Without `cells`: how a number is spelt is no part of the content.
        stimuli[on("(norms)", name)] = digest(*(repr(astuple(row)[:-1]) for row in sample.norms))
    return TaskOutput(tables, stimuli, weights, (), warnings)


def audit(settings: HumanComparisonSettings, context: Context) -> Iterator[Finding]:
    yield from audit_models(settings, context)
    _reject_dropped(settings, context)
    for own in settings.each_sample().values():
        warnings: list[Finding] = []
        if context.thorough:
            warnings += audit_items(own, context)
        else:
            read_sample(own, context, warnings)
        yield from warnings


def _reject_dropped(settings: HumanComparisonSettings, context: Context) -> None:
    for each in (each for each in settings.models if not each.answers):
        with context.about(each.name or each.model):
            # Every model has a `lapse` here, whether or not it has one of its own.
            fitted = (name for name in (*each.fit, *each.hold) if name != "lapse")
            reject_dropped(str(each.model).casefold(), [*each.options, *fitted])


def _rows(
    model: LoadedModel | TabledModel,
    written: FittedModel,
    offered: Mapping[str, Sample],
    settings: HumanComparisonSettings,
    warnings: list[Finding],
) -> _Rows:
    """One model's rows of every table."""
    taken = {name: _respondent(model, sample, warnings) for name, sample in offered.items()}
    samples = {name: sample for name, (sample, _) in taken.items()}
    responding = joined({name: own for name, (_, own) in taken.items()})
    of_sample = np.repeat(range(len(samples)), [len(each.norms) for each in samples.values()])
    folds = np.concatenate([each.folds for each in samples.values()])
    folds = of_sample if settings.leaves_samples_out else folds
    rows = {name: of_sample == n for n, name in enumerate(samples)}
    observed = Observed.of(
        [row for each in samples.values() for row in each.norms],
        [key for each in samples.values() for key in each.keys],
    )
    held = {n: v for name, v in written.hold.items() for n in _meant(name, responding, samples)}
    every = [name for name in responding.own or responding.parameters if name not in held]
    meant = (every if name == ALL else _meant(name, responding, samples) for name in written.fit)
    free = list(dict.fromkeys(chain.from_iterable(meant)))
    measures = list(dict.fromkeys(settings.fit_to))
    fitted = fit(responding, observed, folds, free, held, measures, rows)
    warnings += _doubts(model.name, fitted)
    for row in _parameters(responding, fitted, free, held):
        yield "parameters", {"model": model.name, **row}
    for name, sample in samples.items():
        probabilities, costs = fitted.predicted.probabilities, fitted.predicted.costs
        own = Predicted(
            probabilities[rows[name], : max(count for _, count in sample.keys)],
            None if costs is None else costs[rows[name]],
        )
        refused = len(offered[name].items) - len(sample.items)
        for table, row in (
            _summary(sample, own, refused=refused, fitted=len(free), folds=len(set(folds))),
            *_comparison(sample, own),
            *_items(sample, own, folds[rows[name]]),
        ):
            yield table, {"model": on(model.name, name), **row}


def _respondent(
    model: LoadedModel | TabledModel, sample: Sample, warnings: list[Finding]
) -> tuple[Sample, Respondent]:
    """With the items that the model can take."""
    if isinstance(model, TabledModel):
        trials = [AnsweredItem.of(item, ()) for item in sample.items]
        enter(model.table, trials, sample.left_out, warnings)
        responding = respondent_from([each.solutions[model.name] for each in trials], sample.items)
    else:
        sample = _taken(model, sample, warnings)
        responding = respondent(model, sample.items)
    if sample.groups:
        responding = averaged(responding, outcomes_of(sample.items).is_key, sample.groups)
    return sample, responding


def _taken(model: LoadedModel, sample: Sample, warnings: list[Finding]) -> Sample:
    """Its pictures are cleaned, as `solve` cleans them."""
    items = [replace(item, puzzle=clean(item.puzzle)) for item in sample.items]
    refusals = [model.solver.refusal(item.puzzle) for item in items]
    taken = replace(sample, items=items).only([n for n, no in enumerate(refusals) if not no])
    if refused := [item.name for item, no in zip(items, refusals, strict=True) if no]:
        why = next(filter(None, refusals))
        message = f"`{model.name}` cannot take {first_of(refused)}: {why}"
        if not taken.is_enough:
            raise RavenspecError(NOTHING_TO_CHECK.finding(message))
        warnings.append(codes.UNPAIRED_ITEM.finding(message))
    return taken


def _meant(name: str, model: Respondent, samples: Iterable[str]) -> list[str]:
    """`ability` stands for that of each sample."""
    return [on(name, each) for each in samples if on(name, each) in model.parameters] or [name]


def _doubts(model: str, fitted: ModelFit) -> Iterator[Finding]:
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


def _summary(sample: Sample, predicted: Predicted, **counts: int) -> tuple[str, dict[str, Any]]:
    observed = sample.observed
    return "summary", {
        "items": len(sample.items),
        **counts,
        "human_accuracy": observed.accuracy.mean(),
        "expected_accuracy": predicted.probabilities[observed.is_key].mean(),
    }


def _comparison(sample: Sample, predicted: Predicted) -> _Rows:
    observed = sample.observed
    for measure in (each for each in MEASURES if observed.weights(each).any()):
        row = compare(observed, predicted, measure, sample.design, sample.folds)
        if row.get("r") is not None and (ends := correlation_interval(row["r"], row["items"])):
            row["r_low"], row["r_high"] = ends
        yield "comparison", {"measure": measure, **row}


def _parameters(
    model: Respondent, fitted: ModelFit, free: list[str], held: Iterable[str]
) -> Iterator[dict[str, Any]]:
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
        if name in (*free, *held, *model.own):
            yield row


def _items(sample: Sample, predicted: Predicted, folds: Folds) -> _Rows:
    uses: Counter[str] = Counter()
    for index, (norms, (answer, _)) in enumerate(zip(sample.norms, sample.keys, strict=True)):
        # A table may list a group twice.
        uses[norms.name] += 1
        name = norms.name + f" ({uses[norms.name]})" * (uses[norms.name] > 1)
        probabilities = predicted.probabilities[index]
        options = 0 if sample.groups else len(sample.items[index].puzzle.options)
        yield (
            "items",
            {
                "item": name,
                "fold": folds[index] + 1,
                "participants": norms.participants,
                "human_accuracy": norms.proportion_correct,
                "expected_accuracy": probabilities[answer - 1],
                "geometric_mean_rt": norms.times and math.exp(norms.times.mean),
                "cost": None if predicted.costs is None else predicted.costs[index],
            },
        )
        for option, probability in enumerate(probabilities[:options], 1):
            row = {"item": name, "option": option, "probability": probability}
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
