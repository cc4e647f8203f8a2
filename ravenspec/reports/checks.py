"""Checks as text and as JSON."""

import io
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import asdict
from typing import Any

from rich.console import Console

import ravenspec
from ravenspec.experiments.specs.checking import Check, describe_changes, exit_status
from ravenspec.experiments.specs.comparison import Mismatch
from ravenspec.experiments.specs.tables import show_row
from ravenspec.experiments.specs.task import Causes
from ravenspec.reports.cautions import print_warnings
from ravenspec.reports.findings import print_findings
from ravenspec.reports.terminal import plain

_STYLES = {"passed": "green", "failed": "bold red", "error": "bold red", "skipped": "yellow"}
OUTCOMES = {"passed": "passed", "failed": "failed", "error": "could not run", "skipped": "skipped"}
_MISMATCHES_SHOWN = 8
_SUSPECTS_SHOWN = 8
_WARNINGS_SHOWN = 3


def checks_json(checks: Sequence[Check]) -> dict[str, Any]:
    return {
        "format": "checks/1",
        "ravenspec": ravenspec.__version__,
        "checks": [_check_json(check) for check in checks if not check.skipped],
        "skipped": [
            {"name": check.name, "path": str(check.path), "reason": check.skipped}
            for check in checks
            if check.skipped
        ],
    }


def _check_json(check: Check) -> dict[str, Any]:
    return {
        "name": check.name,
        "status": check.status,
        "path": str(check.path),
        "claims": check.claims,
        "recording": check.recording,
        "recording_path": check.recording_path and str(check.recording_path),
        "failures": [
            asdict(each.finding)
            | {
                "mismatches": list(map(asdict, each.mismatches)),
                "causes": list(map(asdict, each.causes)),
            }
            for each in check.failures
        ],
        "findings": [asdict(finding) for finding in (*check.errors, *check.warnings)],
        "changes": check.changes,
        "updated": list(map(asdict, check.moved)),
        "provenance": check.result and check.result.provenance,
    }


def print_checks(checks: Sequence[Check], out: Console, *, updating: bool = False) -> None:
    for check in checks:
        status = plain(f"{check.status:<6} ", _STYLES[check.status])
        out.print(status, plain(check.name), plain(_tested(check), "dim"), sep="")
        if check.recording == "written" and (check.moved or any(check.changes.values())):
            out.print(plain(f"  {describe_changes(check.changes)}"))
            _print_mismatches(check.moved, out, ("was", "now"))
        print_warnings(check.warnings, out, _WARNINGS_SHOWN)
    for check in checks:
        if check.errors or check.failures:
            out.print(plain(f"\n--- {check.name}", "bold red"))
            _print_faults(check, out)
    out.print()
    if updating:
        for line in _updates(checks):
            out.print(plain(line))
    counts: Counter[str] = Counter(check.status for check in checks)
    totals = ", ".join(f"{counts[each]} {word}" for each, word in OUTCOMES.items() if counts[each])
    out.print(plain(totals, "bold red" if exit_status(checks) else "bold green"))


def _updates(checks: Sequence[Check]) -> Iterator[str]:
    for check in checks:
        if check.recording == "written":
            yield f"wrote {check.recording_path}"
        elif check.result and check.result.experiment.record == []:
            yield f"recorded nothing for {check.name}, whose spec says `record: []`"
    if not any(check.recording == "written" for check in checks):
        yield "no recording was written"


def fault_text(check: Check) -> str:
    """Why a check did not pass, without colour."""
    stream = io.StringIO()
    _print_faults(
        check, Console(file=stream, color_system=None, soft_wrap=True, force_jupyter=False)
    )
    return stream.getvalue()


def _tested(check: Check) -> str:
    if check.result is None:
        return f"  ({check.skipped})" if check.skipped else ""
    counts = {"claim": check.claims, "invariance": len(check.result.violations)}
    parts = [f"{count} {noun}{'s' * (count > 1)}" for noun, count in counts.items() if count]
    if check.recording == "compared" and check.result.experiment.compare == "distributions":
        parts.append("recording compared as distributions")
    elif check.recording:
        moved = f" with {len(check.moved):,} changed" if check.moved else ""
        parts.append(f"recording {check.recording}{moved}")
    return f"  ({', '.join(parts)})" if parts else ""


def _print_faults(check: Check, out: Console) -> None:
    print_findings(check.errors, out)
    for failure in check.failures:
        print_findings([failure.finding], out)
        _print_mismatches(failure.mismatches, out, ("expected", "actual"))
        for causes in failure.causes:
            _print_causes(causes, out)


def _print_causes(causes: Causes, out: Console) -> None:
    out.print(plain(f"  {show_row(causes.row) or 'in all'}: {causes.heading}"))
    shown = causes.suspects[: min(causes.blamed or _SUSPECTS_SHOWN, _SUSPECTS_SHOWN)]
    for each in shown:
        out.print(plain(f"    {each.name}: {each.reason}"))
    if hidden := (causes.blamed or len(causes.suspects)) - len(shown):
        out.print(plain(f"    and {hidden:,} more: --json lists them all", "dim"))


def _print_mismatches(mismatches: Sequence[Mismatch], out: Console, sides: tuple[str, str]) -> None:
    for each in mismatches[:_MISMATCHES_SHOWN]:
        row = f" ({show_row(each.row)})" if each.row else ""
        out.print(plain(f"  {each.table}{row}: "), plain(each.field, "bold"), sep="")
        out.print(plain(f"    {sides[0]:<10}{each.expected}", "green"))
        out.print(plain(f"    {sides[1]:<10}{each.actual}", "red"))
    if hidden := mismatches[_MISMATCHES_SHOWN:]:
        out.print(plain(f"  and {len(hidden):,} more: --json lists them all", "dim"))
