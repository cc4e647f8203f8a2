"""An audit as text and as JSON."""

from collections.abc import Sequence
from dataclasses import asdict
from itertools import zip_longest
from typing import Any

from rich.console import Console, RenderableType

from ravenspec.datasets.audit.set_audit import SetSummary
from ravenspec.findings import Finding
from ravenspec.findings.codes import catalogue
from ravenspec.reports.findings import print_findings
from ravenspec.reports.terminal import plain
from ravenspec.validation import Audit
from ravenspec.validation.audit import Explanation

SHOWN = 10
"""How many findings of a code, sets, or values of a topic the text shows unless asked for all."""


def audit_json(audit: Audit) -> dict[str, Any]:
    return {
        "format": "audit/1",
        "ok": audit.ok,
        "errors": audit.errors,
        "warnings": audit.warnings,
        "items": audit.items,
        "other_files": audit.other_files,
        "counts": {code: len(findings) for code, findings in audit.by_code().items()},
        "ignored": audit.ignored,
        "findings": [asdict(finding) for finding in audit.findings],
        "sets": [asdict(summary) for summary in audit.sets],
        "explanations": [asdict(each) for each in audit.explanations],
    }


def print_audit(audit: Audit, out: Console, *, everything: bool = False) -> None:
    shown = None if everything else SHOWN
    sets = [summary for summary in audit.sets if everything or summary.items > 1]
    for summary in sets[:shown]:
        out.print(plain(f"{summary.path}: {_counted(summary.items, 'item')}", "bold"))
        out.print(_coverage_table(summary, shown), soft_wrap=False)
        out.print()
    _print_rest(len(sets), shown, "set", out)
    for explanation in audit.explanations:
        _print_explanation(explanation, out)
    for code, findings in audit.by_code().items():
        _print_group(code, findings, shown, out)
    out.print(plain(summary_line(audit), "bold green" if audit.ok else "bold red"))


def summary_line(audit: Audit) -> str:
    checked = _counted(audit.items, "item")
    if audit.other_files:
        files = _counted(audit.other_files, "other file" if audit.items else "file")
        checked = f"{checked} and {files}" if audit.items else files
    line = (
        f"{_counted(audit.errors, 'error')} and {_counted(audit.warnings, 'warning')} in {checked}."
    )
    if audit.ignored:
        counts = ", ".join(f"{code} ({count:,})" for code, count in audit.ignored.items())
        line += f" Switched off: {counts}."
    return line


def _print_explanation(item: Explanation, out: Console) -> None:
    out.print(plain(item.path, "bold"))
    for rule, program in zip_longest(item.rules or ["none was found"], item.programs):
        out.print(plain("  rule: ", "dim"), plain(rule), sep="")
        if program:
            out.print(plain(f"        {program}", "dim"), soft_wrap=True)
    for number, broken in enumerate(item.breaks, 1):
        option = f"  option {number}{', the key,' * (number == item.answer)} "
        verdict = f"breaks: {'; '.join(broken)}" if broken else "breaks no rule"
        out.print(plain(option, "dim"), plain(verdict), sep="")
    if item.verdict:
        strength = (
            "" if item.probability is None else f"; the key's probability is {item.probability:.1%}"
        )
        out.print(plain("  verdict: ", "dim"), plain(item.verdict + strength), sep="")
    out.print()


def _print_group(code: str, findings: Sequence[Finding], shown: int | None, out: Console) -> None:
    out.print(plain(f"{code}: {_counted(len(findings), findings[0].severity)}", "bold underline"))
    print_findings(findings[:shown], out)
    _print_rest(len(findings), shown, findings[0].severity, out)
    if not all(finding.fix for finding in findings[:shown]):
        entries = (entry for subject in catalogue().values() for entry in subject)
        for entry in (entry for entry in entries if entry.name == code):
            out.print(plain(f"  remedy: {entry.remedy}", "cyan"))
    out.print()


def _print_rest(count: int, shown: int | None, noun: str, out: Console) -> None:
    if shown is not None and count > shown:
        out.print(plain(f"  and {_counted(count - shown, f'more {noun}')} (see --all)", "dim"))


def _coverage_table(summary: SetSummary, shown: int | None) -> RenderableType:
    from rich.table import Table

    table = Table(box=None, show_header=False, padding=(0, 0, 0, 2))
    table.add_column(style="dim", no_wrap=True)
    table.add_column(overflow="fold")
    for topic, counts in summary.coverage.items():
        values = list(counts)
        if shown is not None and len(values) > shown:
            values = sorted(values, key=lambda value: -counts[value])[:shown]
        cells = [f"{value} ({counts[value]:,})" for value in values]
        if len(values) < len(counts):
            cells.append(f"and {len(counts) - len(values):,} more")
        table.add_row(plain(topic), plain(", ".join(cells)))
    for way, rate in summary.guessing.items():
        table.add_row(plain(f"guessed by {way}"), plain(rate))
    return table


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'' if count == 1 else 's'}"
