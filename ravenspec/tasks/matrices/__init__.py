"""The task `matrices`: models answer matrix items."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import astuple, replace
from typing import Any

from ravenspec.datasets import NormedItem, read_items
from ravenspec.findings import Finding, RavenspecError
from ravenspec.findings.codes import specs as codes
from ravenspec.matrices.generator import generate_items
from ravenspec.matrices.matrix import MatrixItem
from ravenspec.matrices.structure import structures_named
from ravenspec.models.similarity.weights import read_weights
from ravenspec.models.solvers import LoadedModel, ModelChoice
from ravenspec.models.solving import BATCH
from ravenspec.parallel import batches
from ravenspec.rules.criteria import load_criteria
from ravenspec.specs.task import Context, Task, TaskOutput, digest
from ravenspec.tasks.matrices import norms
from ravenspec.tasks.matrices.invariances import INVARIANCES, answer_under
from ravenspec.tasks.matrices.names import told_apart
from ravenspec.tasks.matrices.remarks import Remarks
from ravenspec.tasks.matrices.settings import MatricesSettings, ModelSettings
from ravenspec.tasks.matrices.trials import BY_ITEM, OVERALL, Trial, rows


def run(settings: MatricesSettings, context: Context) -> TaskOutput:
    tabled = norms.from_table(settings.norms, context) if settings.norms else []
    models = list(_models(settings, context))
    trials, remarks, warnings = [], Remarks(context.exhibits), list[Finding]()
    for batch in batches(_items(settings, context, warnings), BATCH):
        by_model = [answer_under(context, model, batch) for model in models]
        for item, *answers in zip(batch, *by_model, strict=True):
            trials.append(Trial.of(item, answers))
            remarks.add(answers)
    warnings += remarks.warnings()
    if not any(solution for trial in trials for solution in trial.solutions.values()):
        nothing = codes.NOTHING_TO_CHECK.finding("no model can take any of the items")
        raise RavenspecError(nothing, *warnings)
    trials = told_apart(trials)
    people, by = norms.from_items(trials), "item"
    if table := settings.norms:
        with context.about(table.table):
            people, by = norms.paired_with(trials, tabled, table.by), table.by
    tables: dict[str, list[dict[str, Any]]] = defaultdict(list)
    for model in models:
        compared = [("norms", norms.comparison(people, trials, model.name, by))] if people else []
        noise = 0 if model.exact else context.tolerance
        for name, row in [*rows(trials, model.name, context.seed, noise), *compared]:
            tables[name].append({"model": model.name, **row})
    weights = {model.name: model.digest for model in models if model.digest}
    return TaskOutput(tables, _stimuli(trials, people), weights, remarks.exhibits, warnings)


def audit(settings: MatricesSettings, context: Context) -> Iterator[Finding]:
    for each in settings.models:
        try:
            _audit_model(each, settings.choice(each, context), context)
        except RavenspecError as error:
            yield from error.findings
    yield from (found for found in _read(settings, context) if isinstance(found, Finding))
    _structures(settings, context)
    if settings.norms:
        norms.from_table(settings.norms, context)


def _audit_model(written: ModelSettings, choice: ModelChoice, context: Context) -> None:
    with context.about(written.criteria or written.model):
        if choice.criteria:
            load_criteria(choice.criteria)
    with context.about(written.model):
        if choice.resolve(context.registry) is None and choice.weights:
            read_weights(choice.weights)


def _models(settings: MatricesSettings, context: Context) -> Iterator[LoadedModel]:
    for each in settings.models:
        with context.about(each.model):
            model = settings.choice(each, context).load(context.registry, context.seed)
        yield replace(model, name=each.label)


def _items(
    settings: MatricesSettings, context: Context, warnings: list[Finding]
) -> Iterator[MatrixItem]:
    """Ends in an error, once all are read, if any could not be."""
    structures = _structures(settings, context)
    errors: list[Finding] = []
    for found in _read(settings, context):
        if isinstance(found, Finding):
            (errors if found.severity == "error" else warnings).append(found)
        elif not errors:
            yield found
    if errors:
        raise RavenspecError(*errors)
    if wanted := settings.generate:
        yield from generate_items(wanted.count, wanted.seed, structures, wanted.options)


def _read(settings: MatricesSettings, context: Context) -> Iterator[MatrixItem | Finding]:
    key = context.path(settings.key) if settings.key else None
    for written, path in [(written, context.path(written)) for written in settings.items]:
        found = None
        for found in read_items(path, key=key):
            yield found
        if found is None:
            empty = codes.NOTHING_TO_CHECK.finding(f"`{written}` holds no matrix item")
            yield context.placed(empty, written)


def _structures(settings: MatricesSettings, context: Context) -> list[str] | None:
    structures = settings.generate.structures if settings.generate else None
    for code in structures or ():
        with context.about(code):
            structures_named(code)
    return structures


def _stimuli(trials: list[Trial], people: list[NormedItem]) -> dict[str, str]:
    hashes = {trial.name: trial.digest for trial in trials if trial.path}
    if generated := [trial.digest for trial in trials if not trial.path]:
        hashes["(generated)"] = digest(*generated)
    if people:
        hashes["(norms)"] = digest(*sorted(repr(astuple(each)) for each in people))
    return hashes


_TABLES = {**OVERALL, "norms": norms.LAYOUT, **BY_ITEM}
# Networks run in single precision, whose last digits depend on the processor.
TASK = Task(
    MatricesSettings,
    _TABLES,
    run,
    audit,
    INVARIANCES,
    tolerance=1e-4,
    former_defaults={"0.1.0": {"models": "rook"}},
)
