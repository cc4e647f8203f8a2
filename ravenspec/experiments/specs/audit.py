"""What is wrong in a spec, its expected results and the files it names, without running it."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ravenspec.experiments.specs.expectations import load_spec
from ravenspec.experiments.specs.experiment import Experiment
from ravenspec.experiments.specs.naming import SpecFiles, files_of
from ravenspec.experiments.specs.running import as_given, audited
from ravenspec.experiments.specs.task import Context
from ravenspec.files.project import nearest_project
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes import specs as codes


def audit_spec(path: StrPath) -> list[Finding]:
    """`path` is a spec, or its claims or recording; the findings are those of all three."""
    path = Path(path)
    try:
        files = files_of(path) or SpecFiles(path, spec=path)
        if files.spec is None:
            files.require_good_names()
            return files.orphans()
        experiment = load_spec(files.spec, files).experiment
    except RavenspecError as error:
        return list(error.findings)
    try:
        found = as_given(_task_findings(files.spec, experiment), files.spec)
        return [kept for each in found for kept in _softened(each, files.spec)]
    except RavenspecError as error:
        return list(error.findings)


def _task_findings(path: Path, experiment: Experiment) -> Iterator[Finding]:
    for settings in experiment.distinct_settings():
        yield from audited(experiment.task, settings, Context(path))


def _softened(finding: Finding, spec: Path) -> Iterator[Finding]:
    """A model may lie in a module, which only the commands that run models import."""
    absent = codes.MODEL_NOT_INSTALLED
    if finding.code != codes.UNKNOWN_MODEL.name:
        yield finding
    elif not nearest_project(spec, Path.cwd()).imports:
        yield replace(finding, code=absent.name, severity=absent.severity)
