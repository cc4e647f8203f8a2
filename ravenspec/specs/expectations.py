"""A spec with its claims and its recording, read from disk and checked against each other."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import TypeVar

from pydantic_core import PydanticCustomError

from ravenspec.files.documents import as_document, load_document, read_source
from ravenspec.files.source import Source, Step
from ravenspec.findings import Finding, RavenspecError
from ravenspec.specs.claims import Claim, Claims, require_fit
from ravenspec.specs.experiment import Experiment
from ravenspec.specs.naming import SpecFiles
from ravenspec.specs.recordings import Recording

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


def load_spec(path: Path, files: SpecFiles, *, updating: bool = False) -> LoadedSpec:
    """Raises with the faults of all three files. An update replaces a broken recording."""
    findings: list[Finding] = []

    def attempt(load: Callable[[], T], faults: list[Finding] = findings) -> T | None:
        try:
            return load()
        except RavenspecError as error:
            faults.extend(error.findings)
            return None

    attempt(files.require_good_names)
    experiment = attempt(lambda: load_document(path, Experiment))
    claims = attempt(lambda: _claims(files.claims, experiment))
    recording = attempt(lambda: _recording(files.recording), [] if updating else findings)
    if findings or experiment is None:
        raise RavenspecError(*findings)
    return LoadedSpec(path, experiment, claims or (), recording)


def _recording(path: Path | None) -> Recording | None:
    return None if path is None else load_document(path, Recording)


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
