"""Checks as text and as JSON."""

import io
from collections import Counter
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from rich.console import Console

import ravenspec
from ravenspec.reports.findings import print_findings
from ravenspec.reports.terminal import plain
from ravenspec.specs.checking import Check, describe_changes
from ravenspec.specs.comparison import MIN_SEEDS, Mismatch
from ravenspec.specs.tables import show_row

_STYLES = {"passed": "green", "failed": "bold red", "error": "bold red"}
_MISMATCHES_SHOWN = 8
_WARNINGS_SHOWN = 3


def checks_json(checks: Sequence[Check]) -> dict[str, Any]:
    return {
        "format": "checks/1",
        "ravenspec": ravenspec.__version__,
        "checks": [_check_json(check) for check in checks],
    }


def _check_json(check: Check) -> dict[str, Any]:
    warnings = check.result.warnings if check.result else ()
    return {
        "name": check.name,
        "status": check.status,
        "path": str(check.path),
        "claims": check.claims,
        "recording": check.recording,
        "failures": [
            asdict(each.finding) | {"mismatches": list(map(asdict, each.mismatches))}
            for each in check.failures
        ],
        "findings": [asdict(finding) for finding in (*check.errors, *warnings)],
        "changes": check.changes,
        "updated": list(map(asdict, check.moved)),
        "provenance": check.result and check.result.provenance,
    }


def print_checks(checks: Sequence[Check], out: Console) -> None:
    for check in checks:
        status = plain(f"{check.status:<7}", _STYLES[check.status])
        out.print(status, plain(check.name), plain(_tested(check), "dim"), sep="")
        if check.recording == "written" and (check.moved or any(check.changes.values())):
            out.print(plain(f"  {describe_changes(check.changes)}"))
            _print_mismatches(check.moved, out, ("was", "now"))
        warnings = check.result.warnings if check.result else ()
        print_findings(warnings[:_WARNINGS_SHOWN], out)
        if hidden := warnings[_WARNINGS_SHOWN:]:
            out.print(plain(f"and {len(hidden):,} more warnings: see `ravenspec run`", "dim"))
    for check in checks:
        if check.status != "passed":
            out.print(plain(f"\n--- {check.name}", "bold red"))
            _print_faults(check, out)
    counts: Counter[str] = Counter(check.status for check in checks)
    words = {"passed": "passed", "failed": "failed", "error": "could not run"}
    totals = ", ".join(
        f"{counts[status]} {word}" for status, word in words.items() if counts[status]
    )
    out.print(plain(f"\n{totals}", "bold green" if set(counts) == {"passed"} else "bold red"))


def fault_text(check: Check) -> str:
    """Why a check did not pass, without colour."""
    stream = io.StringIO()
    _print_faults(
        check, Console(file=stream, color_system=None, soft_wrap=True, force_jupyter=False)
    )
    return stream.getvalue()


def _tested(check: Check) -> str:
    if check.result is None:
        return ""
    counts = {"claim": check.claims, "invariance": len(check.result.violations)}
    parts = [f"{count} {noun}{'s' * (count > 1)}" for noun, count in counts.items() if count]
    if check.recording == "compared" and (check.result.experiment.seeds or 0) >= MIN_SEEDS:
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


def _print_mismatches(mismatches: Sequence[Mismatch], out: Console, sides: tuple[str, str]) -> None:
    for each in mismatches[:_MISMATCHES_SHOWN]:
        row = f" ({show_row(each.row)})" if each.row else ""
        out.print(plain(f"  {each.table}{row}: "), plain(each.field, "bold"), sep="")
        out.print(plain(f"    {sides[0]:<10}{each.expected}", "green"))
        out.print(plain(f"    {sides[1]:<10}{each.actual}", "red"))
    if hidden := mismatches[_MISMATCHES_SHOWN:]:
        out.print(plain(f"  and {len(hidden):,} more: --json lists them all", "dim"))
