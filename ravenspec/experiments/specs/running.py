"""Running specs: every point, seed and invariance of each is one piece of parallel work."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import islice, product
from pathlib import Path

from ravenspec.experiments.specs.experiment import Experiment
from ravenspec.experiments.specs.results import Result, Run, gather
from ravenspec.experiments.specs.tables import SEED
from ravenspec.experiments.specs.task import Context, TaskOutput
from ravenspec.experiments.specs.task_names import load_task
from ravenspec.files.bundled import located
from ravenspec.files.documents import load_document
from ravenspec.files.models import Model
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes import specs as codes
from ravenspec.models.plugins.registry import Registry
from ravenspec.parallel import Workers

Attempt = TaskOutput | RavenspecError
RunProgress = Callable[[Iterable[Attempt], str, int], Iterable[Attempt]]


@dataclass(frozen=True, slots=True)
class _Job:
    run: Run | None
    """None for an audit of the stimuli."""
    task: str
    settings: Model
    context: Context


@dataclass(frozen=True, slots=True)
class Runner:
    """Where specs run, and with which of the user's models."""

    registry: Registry = Registry()  # noqa: RUF009 (a registry never changes)
    workers: Workers = Workers(jobs=1)  # noqa: RUF009 (frozen)
    exhibits: bool = False
    """Whether results should carry their solved items, matches and the like."""
    progress: RunProgress | None = None

    def run(
        self, specs: Sequence[tuple[Path, Experiment]], *, audit: bool = False
    ) -> Iterator[Result | RavenspecError]:
        """For each spec in turn, its result or what prevented one. `audit` finds its `faults`."""
        self.registry.plugins()  # A module that cannot be imported is a fault of the call.
        plans = [list(self._jobs(path, experiment, audit)) for path, experiment in specs]
        jobs = [job for plan in plans for job in plan]
        attempts: Iterable[Attempt] = self.workers.map(_attempt, jobs)
        stream = iter(self.progress(attempts, "Running", len(jobs)) if self.progress else attempts)
        for (path, experiment), plan in zip(specs, plans, strict=True):
            yield _result(path, experiment, plan, list(islice(stream, len(plan))))
        next(stream, None)  # Lets the workers and the progress bar finish.

    def _jobs(self, path: Path, experiment: Experiment, audit: bool) -> Iterator[_Job]:
        # Absolute, since a worker may have another working directory.
        base = Context(
            path.absolute(), self.registry.near(path), tolerance=experiment.allowed_error
        )
        if base.reference_data:
            base = replace(base, reference_data=str(Path(base.reference_data).absolute()))
        invariances = experiment.definition.invariances
        changes: list[tuple[str | None, int]] = [(None, 0)]
        changes += [(n, t) for n in experiment.invariances for t in range(invariances[n].trials)]
        seeds = range(1, experiment.seeds + 1) if experiment.seeds else [None]
        for (name, trial), (keys, settings), seed in product(changes, experiment.points(), seeds):
            shown = self.exhibits and name is None and seed in (None, 1)
            context = replace(base, seed=seed, invariance=name, trial=trial, exhibits=shown)
            run = Run(keys if seed is None else keys | {SEED: seed}, name, trial)
            yield _Job(run, experiment.task, settings, context)
        for settings in experiment.distinct_settings() if audit else ():
            yield _Job(None, experiment.task, settings, replace(base, thorough=True))


def run_spec(path: StrPath, runner: Runner | None = None) -> Result:
    """Runs one spec, without looking at its expected results."""
    path = located(path, spec=True)
    (result,) = (runner or Runner()).run([(path, load_document(path, Experiment))])
    if isinstance(result, RavenspecError):
        raise result
    return result


def audited(task: str, settings: Model, context: Context) -> Iterator[Finding]:
    try:
        yield from load_task(task).audit(settings, context)
    except RavenspecError as error:
        yield from error.findings


def _attempt(job: _Job) -> Attempt:
    if job.run is None:
        found = audited(job.task, job.settings, job.context)
        return TaskOutput({}, warnings=[each for each in found if each.severity == "error"])
    try:
        return load_task(job.task).run(job.settings, job.context)
    except RavenspecError as error:
        return RavenspecError(*error.findings)


def _result(
    path: Path, experiment: Experiment, plan: list[_Job], attempts: list[Attempt]
) -> Result | RavenspecError:
    done, errors, faults = [], list[Finding](), list[Finding]()
    for job, attempt in zip(plan, attempts, strict=True):
        if isinstance(attempt, RavenspecError):
            errors += attempt.findings
        elif job.run is None:
            faults += (each for each in attempt.warnings if each.code not in experiment.ignore)
        else:
            done.append((job.run, attempt))
    if errors:
        return RavenspecError(*as_given(errors, path))
    try:
        result = gather(path, experiment, done)
    except RavenspecError as error:
        return error
    if not any(table.rows for table in result.tables.values()):
        return codes.NOTHING_TO_CHECK.error("the spec gives no rows", path)
    return replace(result, warnings=as_given(result.warnings, path), faults=as_given(faults, path))


def as_given(findings: Iterable[Finding], spec: Path) -> tuple[Finding, ...]:
    """Each finding once, with a path, and that path spelt as the user spelt the spec's."""
    folder = spec.absolute().parent

    def respelt(finding: Finding) -> Finding:
        path = Path(finding.path or spec)
        near = path.is_relative_to(folder)
        return replace(finding, path=str(spec.parent / path.relative_to(folder) if near else path))

    return tuple(dict.fromkeys(map(respelt, findings)))
