"""The task `matrices`: models answer items of any form."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import partial
from typing import Any

from pydantic import Field

from ravenspec.datasets.index import ItemPlace, told_apart
from ravenspec.experiments.answering import summaries
from ravenspec.experiments.answering.answered import AnsweredItem, tried, unkeyed
from ravenspec.experiments.answering.items import (
    as_free_responses,
    audit_items,
    selected_items,
)
from ravenspec.experiments.answering.marking import COUNTS, enter
from ravenspec.experiments.answering.models import TabledModel, audit_models, load_models
from ravenspec.experiments.answering.norms import Paired, paired_with
from ravenspec.experiments.answering.settings import AnsweringSettings, NormsTable, Texts
from ravenspec.experiments.specs.tables import TableShape
from ravenspec.experiments.specs.task import Context, Exhibit, Task, TaskOutput, digest
from ravenspec.experiments.tasks.matrices import norms
from ravenspec.experiments.tasks.matrices.causes import behind
from ravenspec.experiments.tasks.matrices.invariances import (
    INVARIANCES,
    answer_under,
    require_changed,
)
from ravenspec.experiments.tasks.matrices.remarks import Remarks
from ravenspec.findings import Finding, RavenspecError
from ravenspec.findings.codes import specs as codes
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.models.solvers import LoadedModel
from ravenspec.models.solving import Answer


class MatricesSettings(AnsweringSettings):
    """Models answer items of any form."""

    by: Texts = Field(default_factory=list)
    """The tags by which the table `groups` sums the answers up."""
    norms: NormsTable | None = None
    """Human norms to correlate the models with."""


def run(settings: MatricesSettings, context: Context) -> TaskOutput:
    normed = settings.norms.read(context) if settings.norms else []
    models = list(load_models(settings, context))
    running = [model for model in models if isinstance(model, LoadedModel)]
    tabled = [model for model in models if isinstance(model, TabledModel)]
    if tabled and context.invariance:
        message = f"an invariance cannot be tested on `{tabled[0].name}`, a table of answers"
        raise INVALID_VALUE.error(message, fix="give the table a spec of its own")
    remarks = Remarks(context.exhibits, settings.by)
    warnings: list[Finding] = []
    left_out: list[ItemPlace] = []
    items = require_changed(selected_items(settings, context, warnings, left_out), context)
    if any(each.table.is_free for each in tabled):
        items = as_free_responses(items, left_out)
    ask = partial(answer_under, context)
    trials = told_apart(tried(items, running, ask, remarks.add, guessing=not context.invariance))
    warnings += [*remarks.warnings(), *unkeyed(trials)]
    tables: dict[str, list[dict[str, Any]]] = defaultdict(list)
    weights = {model.name: model.digest for model in running if model.digest}
    for each in tabled:
        counts = enter(each.table, trials, left_out, warnings).counts()
        tables["answers"].append({"model": each.name, **counts})
        weights[each.name] = digest(*(repr(_shares(trial, each.name)) for trial in trials))
    if not any(solution for trial in trials for solution in trial.solutions.values()):
        nothing = codes.NOTHING_TO_CHECK.finding("no model can take any of the items")
        raise RavenspecError(nothing, *warnings)
    inexact = {model.name for model in running if not model.exact}
    noises = {model.name: context.tolerance * (model.name in inexact) for model in models}
    with context.about(("settings", "by")):
        for name, row in summaries.rows(trials, noises, settings.by, context.seed):
            tables[name].append(row)
    people = norms.from_items(trials)
    if table := settings.norms:
        with context.about(table.table):
            people = paired_with(trials, normed, table.by)
    for model in noises if people else ():
        tables["norms"].append({"model": model, **norms.comparison(people, trials, model)})
    exhibits = remarks.exhibits(trials) + _tabled_exhibits(tabled, trials, settings, context)
    return TaskOutput(tables, _stimuli(trials, people), weights, exhibits, warnings)


def audit(settings: MatricesSettings, context: Context) -> Iterator[Finding]:
    yield from audit_models(settings, context)
    yield from audit_items(settings, context)
    if settings.norms:
        settings.norms.read(context)


def _shares(trial: AnsweredItem, model: str) -> tuple[float, ...]:
    solution = trial.solutions[model]
    scores = trial.scores(model) or ()
    return solution.probabilities or tuple(scores) if solution else ()


def _tabled_exhibits(
    models: Sequence[TabledModel],
    trials: Sequence[AnsweredItem],
    settings: MatricesSettings,
    context: Context,
) -> list[Exhibit]:
    """The items are read again: a row is tied to its item only once all of them are known."""
    if not (models and context.exhibits):
        return []
    remarks = Remarks(exhibiting=True, by=settings.by)
    items = selected_items(settings, context, [])
    is_free = any(each.table.is_free for each in models)
    for index, item in enumerate(as_free_responses(items, []) if is_free else items):
        solutions = trials[index].solutions
        remarks.add(index, [Answer(item, each.name, solutions[each.name]) for each in models])
    return remarks.exhibits(trials)


def _stimuli(trials: list[AnsweredItem], people: Paired) -> dict[str, str]:
    hashes = {trial.name: trial.digest for trial in trials if trial.path}
    if generated := [trial.digest for trial in trials if not trial.path]:
        hashes["(generated)"] = digest(*generated)
    if people:
        hashes["(norms)"] = norms.content(people)
    return hashes


_TABLES = {
    **summaries.OVERALL,
    "answers": TableShape(("model",), COUNTS),
    "norms": norms.LAYOUT,
    **summaries.BY_ITEM,
}
# Networks run in single precision, whose last digits depend on the processor.
TASK = Task(
    MatricesSettings,
    _TABLES,
    run,
    audit,
    INVARIANCES,
    tolerance=1e-4,
    behind=behind,
    models=MatricesSettings.running,
)
