"""Warnings in the terminal, so that thousands of one kind cannot bury one of another."""

from collections.abc import Iterable

from rich.console import Console

from ravenspec.findings import Finding
from ravenspec.reports.findings import print_findings
from ravenspec.reports.terminal import plain


def print_warnings(warnings: Iterable[Finding], out: Console, most: int = 10) -> None:
    by_code: dict[str, list[Finding]] = {}
    for each in warnings:
        by_code.setdefault(each.code, []).append(each)
    for code, alike in by_code.items():
        print_findings(alike[:most], out)
        if hidden := alike[most:]:
            out.print(plain(f"and {len(hidden):,} more of `{code}`: --json lists them all", "dim"))
