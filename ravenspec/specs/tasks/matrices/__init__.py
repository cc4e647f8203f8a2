"""The task `matrices`: models answer matrix items."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import astuple, replace
from typing import Any

from ravenspec.datasets import read_items
from ravenspec.findings import Finding, RavenspecError
from ravenspec.findings.codes import specs as codes
from ravenspec.items.criteria import load_criteria
from ravenspec.items.generator import generate_items
from ravenspec.items.matrix import MatrixItem
from ravenspec.items.structure import parse_structure
from ravenspec.models.solvers import LoadedModel
from ravenspec.models.solving import batches
from ravenspec.specs.task import Context, Exhibit, Outcome, Task, digest
from ravenspec.specs.tasks.matrices import norms
from ravenspec.specs.tasks.matrices.invariances import INVARIANCES, answer_under
from ravenspec.specs.tasks.matrices.settings import MatricesSettings
from ravenspec.specs.tasks.matrices.trials import LAYOUTS, Trial, rows, told_apart


def run(settings: MatricesSettings, context: Context) -> Outcome:
    _require_sound(settings, context)
    models = list(_models(settings, context))
    trials, exhibits, findings = [], [], list[Finding]()
    for batch in batches(_items(settings, context, findings)):
        by_model = [answer_under(context, model, batch) for model in models]
        for item, *answers in zip(batch, *by_model, strict=True):
            trials.append(Trial.of(item, _digest(item), answers))
            findings += filter(None, (answer.warning for answer in answers))
            if context.exhibits:
                exhibits += [Exhibit(f"{item.name}: {each.model}", each) for each in answers]
    if errors := [finding for finding in findings if finding.severity == "error"]:
        raise RavenspecError(*errors)
    trials = told_apart(trials)
    tables: dict[str, list[dict[str, Any]]] = defaultdict(list)
    people = norms.human_norms(settings.norms, trials, context)
    if settings.norms:
        with context.about(settings.norms.table):
            norms.require_overlap(settings.norms, people, trials)
    by = settings.norms.by if settings.norms else None
    for model in models:
        for table, row in rows(trials, model.name, context.seed):
            tables[table].append({"model": model.name, **row})
        if people:
            row = norms.comparison(people, trials, model.name, by)
            tables["norms"].append({"model": model.name, **row})
    weights = {model.name: model.digest for model in models if model.digest}
    return Outcome(tables, _stimuli(trials, people), weights, exhibits, findings)


def audit(settings: MatricesSettings, context: Context) -> Iterator[Finding]:
    """The items themselves are left to `validate`, which meets them as files of their own."""
    for each in settings.models:
        try:
            choice = settings.choice(each, context)
            if choice.criteria:
                with context.about(str(each.criteria)):
                    load_criteria(choice.criteria)
            with context.about(each.model):
                choice.resolve(context.registry)
        except RavenspecError as error:
            yield from error.findings
    for written in filter(None, [*settings.items, settings.key]):
        context.path(written)
    for code in (settings.generate and settings.generate.structures) or ():
        with context.about(code):
            parse_structure(code)
    norms.human_norms(settings.norms, (), context)


def _require_sound(settings: MatricesSettings, context: Context) -> None:
    """A slip in the spec is named before any time goes on models."""
    if findings := list(audit(settings, context)):
        raise RavenspecError(*findings)


def _models(settings: MatricesSettings, context: Context) -> Iterator[LoadedModel]:
    for each in settings.models:
        with context.about(each.model):
            model = settings.choice(each, context).load(context.registry, context.seed)
        yield replace(model, name=each.label)


def _items(
    settings: MatricesSettings, context: Context, findings: list[Finding]
) -> Iterator[MatrixItem]:
    key = context.path(settings.key) if settings.key else None
    for written in settings.items:
        found = None
        for found in read_items(context.path(written), key=key):
            if isinstance(found, Finding):
                findings.append(found)
            else:
                yield found
        if found is None:
            empty = codes.NOTHING_TO_CHECK.finding(f"`{written}` holds no matrix item")
            findings.append(context.placed(empty, written))
    if wanted := settings.generate:
        yield from generate_items(wanted.count, wanted.seed, wanted.structures, wanted.options)


def _digest(item: MatrixItem) -> str:
    return digest(item.puzzle.digest(), repr((item.answer, item.structure)))


def _stimuli(trials: list[Trial], people: list[norms.Normed]) -> dict[str, str]:
    hashes = {trial.name: trial.digest for trial in trials if trial.path}
    if generated := [trial.digest for trial in trials if not trial.path]:
        hashes["(generated)"] = digest(*generated)
    if people:
        hashes["(norms)"] = digest(*sorted(repr(astuple(each)) for each in people))
    return hashes


# Networks run in single precision, whose last digits depend on the processor.
TASK = Task(
    MatricesSettings, {**LAYOUTS, "norms": norms.LAYOUT}, run, audit, INVARIANCES, tolerance=1e-4
)
