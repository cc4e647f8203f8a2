"""The main job: run specs, and hold each result against its claims and its recording."""

import os
import shlex
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from itertools import islice
from os import PathLike
from pathlib import Path
from typing import Literal

from ravenspec.experiments.specs import randomness, recordings
from ravenspec.experiments.specs.comparison import Mismatch
from ravenspec.experiments.specs.expectations import LoadedSpec, PlacedClaim, load_spec
from ravenspec.experiments.specs.naming import SpecFiles, find_specs, spec_name
from ravenspec.experiments.specs.results import Result
from ravenspec.experiments.specs.running import Runner
from ravenspec.experiments.specs.tables import Value
from ravenspec.experiments.specs.task import Causes
from ravenspec.experiments.specs.verdicts import contradictions
from ravenspec.files.bundled import bundled_suite, located
from ravenspec.files.disk import read_text, write_atomically
from ravenspec.files.documents import MAX_JSON_BYTES
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import specs as codes

Status = Literal["passed", "failed", "error", "skipped"]

MAX_EXPLAINED = 8
"""For how many rows of one failure the stimuli behind them are sought."""
MAX_FAULTS = 20
"""How many errors in the stimuli are shown; `validate` shows them all."""


@dataclass(frozen=True, slots=True)
class Failure:
    """An expectation that was not met, with the values on both sides where there are any."""

    finding: Finding
    mismatches: tuple[Mismatch, ...] = ()
    causes: tuple[Causes, ...] = ()
    """The stimuli behind the first few of those rows, where the task can name them."""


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
    """The `stimuli`, `weights`, `settings` and built-in `models` that are not as recorded."""
    moved: tuple[Mismatch, ...] = ()
    """What an update changed in the recording."""
    recording_path: Path | None = None
    """The recording that was compared or written."""
    warnings: tuple[Finding, ...] = ()
    """Those of the result, and what could not be held against the recording."""
    skipped: str | None = None
    """Why it was not run, where it was only met in a folder."""

    @property
    def status(self) -> Status:
        if self.errors or self.failures:
            return "error" if self.errors else "failed"
        return "skipped" if self.skipped else "passed"


@dataclass(frozen=True, slots=True)
class _Ready:
    name: str
    files: SpecFiles
    spec: LoadedSpec


def check(
    paths: StrPath | Iterable[StrPath] | None = None,
    *,
    update: bool = False,
    skip: bool = True,
    runner: Runner | None = None,
) -> list[Check]:
    """Checks every spec under `paths`, or the bundled suite. `update` writes the recordings.

    A spec with a reason to `skip` is run only where it is named, unless `skip` is false.
    """
    given = [paths] if isinstance(paths, str | PathLike) else paths or ()
    roots = [located(each, spec=True) for each in given]
    if paths is not None and not roots:
        raise codes.NOTHING_TO_CHECK.error("the list of paths is empty")
    found = list(_found(roots, update, skip))
    specs = [(each.spec.path, each.spec.experiment) for each in found if isinstance(each, _Ready)]
    runner = runner or Runner()
    results = iter(list(runner.run(specs, audit=True)))
    return [
        each if isinstance(each, Check) else _judged(each, next(results), update, runner)
        for each in found
    ]


def exit_status(checks: Iterable[Check]) -> int:
    """0 where all that ran passed, 2 where any could not run, and otherwise 1."""
    return max({"failed": 1, "error": 2}.get(each.status, 0) for each in checks)


def _works_in(checkout: Path) -> bool:
    """Whether the current folder is the root of ravenspec's own source."""
    return (checkout / "pyproject.toml").exists() and checkout.samefile(Path.cwd())


def _found(roots: list[Path], update: bool, skip: bool) -> Iterator[Check | _Ready]:
    suite = bundled_suite()
    is_bundled = any(root.is_relative_to(suite) for root in roots or [suite])
    if update and is_bundled and not _works_in(suite.parent):
        raise file_codes.UNWRITABLE_FILE.error(
            "this would record the bundled suite, which is part of the package",
            suite,
            fix="name the specs to record, as in `ravenspec check --update .`",
        )
    named = {(root.parent.resolve(), spec_name(root)) for root in roots if os.path.isfile(root)}  # noqa: PTH113
    seen: dict[tuple[Path, str], Check | _Ready] = {}
    for root in roots or [suite]:
        try:
            groups = {(at.stem.parent.resolve(), at.stem.name): at for at in find_specs(root)}
        except RavenspecError as error:
            yield Check(root.as_posix(), root, errors=error.findings)
            continue
        for identity, files in groups.items():
            if identity not in seen:
                name = (files.stem if roots else files.stem.relative_to(suite)).as_posix()
                seen[identity] = _loaded(name, files, named=identity in named, skip=skip)
                yield seen[identity]
        if all(isinstance(each, Check) and each.skipped for each in map(seen.get, groups)):
            why = "everything here was skipped" if groups else "no NAME.spec.yaml is here"
            fix = "name a spec, or pass --all" if groups else None
            nothing = codes.NOTHING_TO_CHECK.finding(why, root, fix=fix)
            yield Check(root.as_posix(), root, (Failure(nothing),))


def _loaded(name: str, files: SpecFiles, *, named: bool, skip: bool) -> Check | _Ready:
    if not named and files.is_foreign():
        return Check(name, files.path, skipped=f"{files.path.name} is another tool's file")
    try:
        if not files.spec:
            files.require_good_names()
            return Check(name, files.path, tuple(map(Failure, files.orphans())))
        spec = load_spec(files.spec, files)
    except RavenspecError as error:
        return Check(name, files.path, errors=error.findings)
    if skip and not named and spec.experiment.skip:
        return Check(name, files.path, skipped=spec.experiment.skip.strip())
    return _Ready(name, files, spec)


def _judged(ready: _Ready, result: Result | RavenspecError, update: bool, runner: Runner) -> Check:
    files, spec = ready.files, ready.spec
    if isinstance(result, RavenspecError):
        return Check(ready.name, spec.path, errors=result.findings)
    old, is_recorded = spec.recording, bool(recordings.recorded_tables(result))
    changes = recordings.changes(old, result) if old else {}
    moved = tuple(recordings.departures(old, result)) if old else ()
    differs = bool(moved) or any(changes.values())
    revised = dict(recordings.revised_models(old, result)) if old and differs else {}
    changes |= {"models": list(revised)} if revised else {}
    warnings = (*result.warnings, *randomness.ignored_seeds(result, runner))
    done = Check(ready.name, spec.path, result=result, claims=len(spec.claims), changes=changes)
    failures = list(_unsound(result))
    try:
        # A result that matches its recording has just been repeated.
        if (moved or (update and not old)) and (loose := randomness.unseeded(result, runner)):
            if result.experiment.compare == "draws":
                failures.append(Failure(*loose))
            else:
                warnings += (replace(loose[0], severity="warning"),)
        # An update made for some other reason must not cover up the loss of the claims.
        recordable = is_recorded and not failures and not spec.has_lost_its_claims
        failures += [failure for claim in spec.claims for failure in _claim_failures(claim, result)]
        failures += [*_broken_invariances(result), *_empty_plots(result), *_emptiness(spec, result)]
        done = replace(done, failures=tuple(failures), warnings=warnings)
        if update and recordable and _record(files, spec, result):
            path = files.recording_path
            return replace(done, recording="written", recording_path=path, moved=moved)
    except RavenspecError as error:
        return replace(done, errors=error.findings)
    if recordable or not update or spec.has_lost_its_claims or not is_recorded:
        failures += map(Failure, _missing_or_orphaned(files, spec, result))
    if is_recorded and differs:
        steps = [step for each in revised.values() for step in each]
        failures.append(Failure(_departure(files, result, changes, bool(moved), steps), moved))
    return replace(
        done,
        failures=tuple(failures),
        recording="compared" if spec.recording else None,
        recording_path=files.recording,
        warnings=(*done.warnings, *_uncompared(files, spec, result)),
    )


def _unsound(result: Result) -> Iterator[Failure]:
    if result.faults:
        found = ", ".join(sorted({each.code for each in result.faults}))
        message = "its stimuli have errors, so it can neither pass nor be recorded"
        fix = f"mend them or, to use them as they are, put `ignore: [{found}]` in the spec"
        yield Failure(codes.FAULTY_STIMULI.finding(message, result.path, fix=fix))
        yield from map(Failure, result.faults[:MAX_FAULTS])


def _record_again(files: SpecFiles) -> str:
    return f"run `ravenspec check --update {shlex.quote(str(files.path))}`"


def _departure(
    files: SpecFiles, result: Result, changes: dict[str, list[str]], moved: bool, steps: list[str]
) -> Finding:
    what = "the result differs from the recording;" if moved else "no value moved, but"
    fix = "; or, ".join([*steps, f"if that is meant, {_record_again(files)}"])
    if result.experiment.seeds and result.experiment.compare == "draws" and moved:
        fix += "; to let draws move within one distribution, put `compare: distributions`"
    message = f"{what} {describe_changes(changes)}"
    return codes.RECORDING_DIFFERS.finding(message, files.recording_path, fix=fix)


def _uncompared(files: SpecFiles, spec: LoadedSpec, result: Result) -> Iterator[Finding]:
    if spec.recording:
        added = recordings.additions(spec.recording, result)
        names = {
            f"`{measure}`" if table in spec.recording.tables else f"the table `{table}`": None
            for table, measure in added
            if result.tables[table].rows
        }
        if names:
            yield codes.OLDER_RECORDING.finding(
                f"{', '.join(names)} came after release {spec.recording.ravenspec}, "
                "and could not be compared",
                files.recording,
                fix=_record_again(files),
            )


def _emptiness(spec: LoadedSpec, result: Result) -> Iterator[Failure]:
    tables = recordings.recorded_tables(result)
    if tables and not spec.claims and not any(table.rows for table in tables.values()):
        message, fix = "every table that it records is empty", "name another in `record`"
        yield Failure(codes.NOTHING_TO_CHECK.finding(message, spec.path, fix=fix))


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
        fix = _record_again(files)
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
            finding = placed.source.finding(codes.CLAIM_FAILED, message, at)
            yield Failure(finding, tuple(mismatches), _causes(mismatches, result))
    except RavenspecError as error:
        (why,) = error.findings
        at_where = (*at, "where")
        yield Failure(
            placed.source.finding(codes.EMPTY_SELECTION, why.message, at_where, fix=why.fix)
        )


def _causes(mismatches: Iterable[Mismatch], result: Result) -> tuple[Causes, ...]:
    rows: dict[tuple[tuple[str, Value], ...], Mismatch] = {}
    for each in mismatches:
        rows.setdefault(tuple(each.row.items()), each)
    behind = result.experiment.definition.behind
    found = (
        behind(result.tables, each.row, each.field, each.too_high)
        for each in islice(rows.values(), MAX_EXPLAINED)
    )
    return tuple(filter(None, found))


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
