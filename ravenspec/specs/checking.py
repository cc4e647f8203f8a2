"""The main job: run specs, and hold each result against its claims and its recording."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from os import PathLike
from pathlib import Path
from typing import Literal

from ravenspec.files.disk import read_text, write_atomically
from ravenspec.files.documents import MAX_JSON_BYTES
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
    moved: tuple[Mismatch, ...] = ()
    """What an update changed in the recording."""

    @property
    def status(self) -> Status:
        return "error" if self.errors else "failed" if self.failures else "passed"


def check(
    paths: StrPath | Iterable[StrPath] | None = None,
    *,
    update: bool = False,
    runner: Runner | None = None,
) -> list[Check]:
    """Checks every spec under `paths`, or the bundled suite. `update` writes the recordings."""
    roots = [Path(paths)] if isinstance(paths, str | PathLike) else list(map(Path, paths or ()))
    if paths is not None and not roots:
        raise codes.NOTHING_TO_CHECK.error("the list of paths is empty")
    found = list(_found(roots, update))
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
    changes = recordings.changes(spec.recording, result) if spec.recording else {}
    moved = tuple(recordings.departures(spec.recording, result)) if spec.recording else ()
    done = Check(name, spec.path, tuple(failures), (), result, len(spec.claims), None, changes)
    # An update made for some other reason must not cover up the loss.
    recordable = recordings.recorded_tables(result) and not spec.has_lost_its_claims
    try:
        if update and recordable and _record(files, spec, result):
            return replace(done, recording="written", moved=moved)
    except RavenspecError as error:
        return replace(done, errors=error.findings)
    failures += map(Failure, _missing_or_orphaned(files, spec, result))
    if recordings.recorded_tables(result) and (moved or any(changes.values())):
        what = "the result differs from the recording;" if moved else "no value moved, but"
        message = f"{what} {describe_changes(changes)}"
        fix = "if that is meant, run `ravenspec check --update`"
        finding = codes.RECORDING_DIFFERS.finding(message, files.recording_path, fix=fix)
        failures.append(Failure(finding, moved))
    return replace(done, failures=tuple(failures), recording="compared" if spec.recording else None)


def _record(files: SpecFiles, spec: LoadedSpec, result: Result) -> bool:
    """Whether there was anything new to write."""
    text = recordings.format_recording(result, spec.recording, claims=bool(spec.claims))
    if spec.recording and text == read_text(files.recording_path, MAX_JSON_BYTES):
        return False
    write_atomically(files.recording_path, text, overwrite=True)
    return True


def _missing_or_orphaned(files: SpecFiles, spec: LoadedSpec, result: Result) -> Iterator[Finding]:
    name, recorded = files.stem.name, bool(recordings.recorded_tables(result))
    if files.recording and not recorded:
        yield codes.ORPHANED_EXPECTATION.finding("its spec records no table", files.recording)
    if recorded and not spec.recording:
        fix = "run `ravenspec check --update`"
        if spec.claims:
            fix += ", or put `record: []` in the spec to check its claims alone"
        yield codes.MISSING_EXPECTATION.finding(
            f"there is no {name}.recording.json", spec.path, fix=fix
        )
    if not spec.claims and not recorded:
        yield codes.MISSING_EXPECTATION.finding(
            "the spec records no table, and has no claims",
            spec.path,
            fix=f"write {name}.claims.yaml, or take out `record: []`",
        )
    elif spec.has_lost_its_claims:
        yield codes.MISSING_EXPECTATION.finding(
            f"{name}.claims.yaml is gone; it was there when the result was recorded",
            spec.path,
            fix=f"restore it or, to do without, delete {name}.recording.json and record again",
        )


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
