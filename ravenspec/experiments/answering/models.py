"""The models that a spec names: those that run, and tables of answers that stand for one."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ravenspec.experiments.answering.settings import AnsweringSettings, ModelSettings
from ravenspec.experiments.specs.task import Context
from ravenspec.findings import Finding, RavenspecError, did_you_mean
from ravenspec.findings.codes import specs as codes
from ravenspec.models.networks.weights import read_weights
from ravenspec.models.solvers import LoadedModel
from ravenspec.replies.tables import AnswerTable, read_answers
from ravenspec.rules.catalogue import load_catalogue
from ravenspec.rules.criteria import load_criteria


@dataclass(frozen=True, slots=True)
class TabledModel:
    """A model that is known only by the answers that it gave."""

    name: str
    table: AnswerTable
    """With the rows of this model alone, under its `name`."""


def load_models(
    settings: AnsweringSettings, context: Context
) -> Iterator[LoadedModel | TabledModel]:
    names = set()
    for each in settings.models:
        with context.about(each.answers or each.model):
            for model in (
                _tabled(each, context) if each.answers else [_run(each, settings, context)]
            ):
                if model.name in names:
                    message = f"two models are called `{model.name}`"
                    raise codes.AMBIGUOUS_ROWS.error(message, fix="give each a `name`")
                names.add(model.name)
                yield model


def audit_models(settings: AnsweringSettings, context: Context) -> Iterator[Finding]:
    for each in settings.models:
        try:
            _audit(each, settings, context)
        except RavenspecError as error:
            yield from error.findings


def _audit(written: ModelSettings, settings: AnsweringSettings, context: Context) -> None:
    if written.answers:
        with context.about(written.answers):
            _tabled(written, context)
        return
    choice = settings.choice(written, context)
    with context.about(written.criteria or written.model):
        if choice.criteria:
            load_criteria(choice.criteria)
    with context.about(written.catalogue or written.model):
        if choice.catalogue:
            load_catalogue(choice.catalogue)
    with context.about(written.model):
        if choice.resolve(context.registry) is None and choice.weights:
            read_weights(choice.weights)


def _run(written: ModelSettings, settings: AnsweringSettings, context: Context) -> LoadedModel:
    model = settings.choice(written, context).load(context.registry, context.seed)
    return replace(model, name=str(written.label))


def _tabled(written: ModelSettings, context: Context) -> list[TabledModel]:
    scoring = [context.path(written.scoring)] if written.scoring else []
    paths, columns = [context.path(str(written.answers))], {**written.columns}
    table = read_answers(paths, scoring, written.first, written.labels, columns)
    wanted = [
        each for each in table.models if (written.model or each).casefold() == each.casefold()
    ]
    if written.model and not wanted:
        fix = did_you_mean(written.model, table.models) or f"it has {', '.join(table.models[:10])}"
        raise codes.UNKNOWN_MODEL.error(f"the table has no model `{written.model}`", fix=fix)
    if written.name and wanted[1:]:
        fix = "say with `model` which one is meant"
        raise codes.AMBIGUOUS_ROWS.error(f"the table has {len(wanted)} models", fix=fix)
    return [
        TabledModel(written.name or model, table.only(model, written.name or model))
        for model in wanted
    ]
