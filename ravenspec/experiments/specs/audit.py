"""What is wrong in a spec, its expected results and the files it names, without running it."""

from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path

from ravenspec.experiments.specs.expectations import load_spec
from ravenspec.experiments.specs.experiment import Experiment
from ravenspec.experiments.specs.naming import SpecFiles, files_of
from ravenspec.experiments.specs.running import as_given
from ravenspec.experiments.specs.tables import is_number
from ravenspec.experiments.specs.task import Context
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
    return list(map(_softened, as_given(_task_findings(files.spec, experiment), files.spec)))


def _task_findings(path: Path, experiment: Experiment) -> Iterator[Finding]:
    context = Context(path)
    # Points that differ only in numbers name the same files.
    distinct = {
        tuple(value for value in keys.values() if not is_number(value)): settings
        for keys, settings in experiment.points()
    }
    for settings in distinct.values():
        try:
            yield from experiment.definition.audit(settings, context)
        except RavenspecError as error:
            yield from error.findings


def _softened(finding: Finding) -> Finding:
    """A model may come with `--import`, which only the commands that run models take."""
    if finding.code != codes.UNKNOWN_MODEL.name:
        return finding
    absent = codes.MODEL_NOT_INSTALLED
    return replace(finding, code=absent.name, severity=absent.severity)
