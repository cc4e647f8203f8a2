"""The main job: run specs, and hold each result against its claims and its recording."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import Literal

from ravenspec.files.disk import write_atomically
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import specs as codes
from ravenspec.specs import recordings
from ravenspec.specs.comparison import Mismatch
from ravenspec.specs.expectations import LoadedSpec, PlacedClaim, load_spec
from ravenspec.specs.naming import SpecFiles, bundled_suite, find_specs
from ravenspec.specs.results import Result
from ravenspec.specs.running import Runner
from ravenspec.specs.verdicts import contradictions

Status = Literal["passed", "failed", "error"]


@dataclass(frozen=True, slots=True)
class Failure:
    """An expectation that was not met, with the values on both sides where there are any."""

    finding: Finding
    mismatches: tuple[Mismatch, ...] = ()


@dataclass(frozen=True, slots=True)
class Check:
    """How one spec fared."""

    name: str
    path: Path
    failures: tuple[Failure, ...] = ()
    errors: tuple[Finding, ...] = ()
    """What kept it from running."""
    result: Result | None = None
    claims: int = 0
    """How many were tested."""
    recording: Literal["compared", "written"] | None = None
    changes: dict[str, list[str]] = field(default_factory=dict)
    """The `stimuli`, `weights` and `settings` that differ from those of the recording."""

    @property
    def status(self) -> Status:
        return "error" if self.errors else "failed" if self.failures else "passed"


def check(
    paths: Iterable[StrPath] = (), *, update: bool = False, runner: Runner | None = None
) -> list[Check]:
    """Checks every spec under `paths`, or the bundled suite. `update` writes the recordings."""
    found = list(_found([Path(path) for path in paths], update))
    ready = [each for each in found if not isinstance(each, Check)]
    specs = [(spec.path, spec.experiment) for _, _, spec in ready]
    results = iter(list((runner or Runner()).run(specs)))
    return [
        each if isinstance(each, Check) else _judged(*each, next(results), update) for each in found
    ]


def exit_status(checks: Iterable[Check]) -> int:
    """0 where all passed, 2 where any could not run, and otherwise 1."""
    return max(("passed", "failed", "error").index(each.status) for each in checks)


def _found(roots: list[Path], update: bool) -> Iterator[Check | tuple[str, SpecFiles, LoadedSpec]]:
    suite = bundled_suite()
    if update and not roots and not (suite.parent / "pyproject.toml").exists():
        raise file_codes.UNWRITABLE_FILE.error(
            "the bundled suite is part of the installed package",
            suite,
            fix="name the specs to record, as in `ravenspec check --update .`",
        )
    seen = set()
    for root in roots or [suite]:
        try:
            groups = list(find_specs(root))
        except RavenspecError as error:
            yield Check(root.as_posix(), root, errors=error.findings)
            continue
        if not groups:
            nothing = codes.NOTHING_TO_CHECK.finding("no NAME.spec.yaml is here", root)
            yield Check(root.as_posix(), root, (Failure(nothing),))
        for files in groups:
            if (identity := (files.stem.parent.resolve(), files.stem.name)) not in seen:
                seen.add(identity)
                name = (files.stem if roots else files.stem.relative_to(suite)).as_posix()
                yield _loaded(name, files, update)


def _loaded(name: str, files: SpecFiles, update: bool) -> Check | tuple[str, SpecFiles, LoadedSpec]:
    try:
        if files.spec:
            return name, files, load_spec(files.spec, files, updating=update)
        files.require_good_names()
    except RavenspecError as error:
        return Check(name, files.path, errors=error.findings)
    return Check(name, files.path, tuple(map(Failure, files.orphans())))


def _judged(
    name: str, files: SpecFiles, spec: LoadedSpec, result: Result | RavenspecError, update: bool
) -> Check:
    if isinstance(result, RavenspecError):
        return Check(name, spec.path, errors=result.findings)
    failures = [failure for claim in spec.claims for failure in _claim_failures(claim, result)]
    failures += [*_broken_invariances(result), *_empty_plots(result)]
    done = Check(name, spec.path, tuple(failures), result=result, claims=len(spec.claims))
    if spec.recording:
        done = replace(done, changes=recordings.changes(spec.recording, result))
    try:
        return _against_recording(done, files, spec, result, update)
    except RavenspecError as error:
        return replace(done, errors=error.findings)


def _against_recording(
    done: Check, files: SpecFiles, spec: LoadedSpec, result: Result, update: bool
) -> Check:
    path, wanted = files.recording_path, bool(recordings.recorded_tables(result))
    moved = tuple(recordings.departures(spec.recording, result)) if spec.recording else ()
    if update and wanted and (moved or not spec.recording or any(done.changes.values())):
        write_atomically(path, recordings.format_recording(result, spec.recording), overwrite=True)
        return replace(done, recording="written")
    if files.recording and not wanted:
        failure = Failure(codes.ORPHANED_EXPECTATION.finding("its spec records no table", path))
    elif moved:
        fix = "if that is meant, run `ravenspec check --update`"
        message = f"the result differs from the recording; {describe_changes(done.changes)}"
        failure = Failure(codes.RECORDING_DIFFERS.finding(message, path, fix=fix), moved)
    elif spec.recording or spec.claims:
        return replace(done, recording="compared" if spec.recording else None)
    else:
        fix = f"write {files.stem.name}.claims.yaml, or run `ravenspec check --update`"
        message = "the spec has neither claims nor a recording"
        failure = Failure(codes.MISSING_EXPECTATION.finding(message, spec.path, fix=fix))
    compared: Literal["compared"] | None = "compared" if spec.recording else None
    return replace(done, failures=(*done.failures, failure), recording=compared)


def describe_changes(changes: dict[str, list[str]]) -> str:
    parts = [
        f"the {what} changed ({', '.join(names[:3])}{', ...' if len(names) > 3 else ''})"
        for what, names in changes.items()
        if names
    ]
    return "; ".join(parts) or "neither stimuli, weights nor settings changed, so the code did"


def _claim_failures(placed: PlacedClaim, result: Result) -> Iterator[Failure]:
    claim, at = placed.claim, ("claims", placed.index)
    try:
        if mismatches := contradictions(claim, result.tables):
            message = f"{claim.claim.strip()} [{claim.cite.strip()}]"
            yield Failure(placed.source.finding(codes.CLAIM_FAILED, message, at), tuple(mismatches))
    except RavenspecError as error:
        (why,) = error.findings
        at_where = (*at, "where")
        yield Failure(
            placed.source.finding(codes.EMPTY_SELECTION, why.message, at_where, fix=why.fix)
        )


def _broken_invariances(result: Result) -> Iterator[Failure]:
    for name, moved in result.violations.items():
        if moved:
            message = f"the result is not invariant under `{name}`"
            yield Failure(codes.INVARIANCE_BROKEN.finding(message, result.path), moved)


def _empty_plots(result: Result) -> Iterator[Failure]:
    for plot in result.experiment.plots:
        try:
            result.plotted(plot)
        except RavenspecError as error:
            yield from map(Failure, error.findings)
