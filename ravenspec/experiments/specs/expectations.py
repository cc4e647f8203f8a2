"""A spec with its claims and its recording, read from disk and checked against each other."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path
from typing import TypeVar

from pydantic_core import PydanticCustomError

from ravenspec.experiments.specs.claims import Claim, Claims, require_fit
from ravenspec.experiments.specs.experiment import Experiment
from ravenspec.experiments.specs.naming import SpecFiles, files_of
from ravenspec.experiments.specs.recordings import Recording, migrated
from ravenspec.files.documents import as_document, load_document, read_source
from ravenspec.files.source import Source, Step
from ravenspec.findings import Finding, RavenspecError

T = TypeVar("T")


@dataclass(frozen=True, slots=True)
class PlacedClaim:
    claim: Claim
    source: Source
    index: int


@dataclass(frozen=True, slots=True)
class LoadedSpec:
    path: Path
    experiment: Experiment
    claims: tuple[PlacedClaim, ...]
    recording: Recording | None

    @property
    def has_lost_its_claims(self) -> bool:
        return bool(self.recording and self.recording.claims and not self.claims)


def load_spec(path: Path, files: SpecFiles) -> LoadedSpec:
    """Raises with the faults of all three files."""
    findings: list[Finding] = []

    def attempt(load: Callable[[], T]) -> T | None:
        try:
            return load()
        except RavenspecError as error:
            findings.extend(error.findings)
            return None

    attempt(files.require_good_names)
    experiment = attempt(lambda: load_document(path, Experiment))
    claims = attempt(lambda: _claims(files.claims, experiment))
    recording = attempt(lambda: _recording(files.recording))
    if findings or experiment is None:
        raise RavenspecError(*findings)
    return LoadedSpec(path, experiment, claims or (), recording)


def skip_reason(path: Path) -> str | None:
    """Why a spec is run only when it is named. One whose files are at fault is never skipped."""
    try:
        return load_spec(path, files_of(path) or SpecFiles(path)).experiment.skip
    except RavenspecError:
        return None


def _recording(path: Path | None) -> Recording | None:
    """A damaged one is never replaced: it may be all that knows of a result, or of lost claims."""
    try:
        return None if path is None else migrated(load_document(path, Recording))
    except RavenspecError as error:
        fix = "restore it from version control or, to record afresh, delete it"
        findings = (replace(each, fix=each.fix or fix) for each in error.findings)
        raise RavenspecError(*findings) from error


def _claims(path: Path | None, experiment: Experiment | None) -> tuple[PlacedClaim, ...]:
    if path is None:
        return ()
    source = read_source(path)
    claims = as_document(source, Claims).claims
    findings = []
    for index, claim in enumerate(claims):
        try:
            if experiment:
                require_fit(claim, experiment)
        except PydanticCustomError as error:
            fault = error.context or {}
            at: tuple[Step, ...] = ("claims", index, *fault["at"])
            findings.append(
                source.finding(fault["code"], fault["message"], at, fix=fault["fix"], on_key=True)
            )
    if findings:
        raise RavenspecError(*findings)
    return tuple(PlacedClaim(claim, source, index) for index, claim in enumerate(claims))
