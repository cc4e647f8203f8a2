"""Findings as text: the place, the source line with a caret, and the likely fix."""

from collections.abc import Iterable

from rich.cells import cell_len
from rich.console import Console

from ravenspec.files.disk import MEGABYTE, read_text
from ravenspec.findings import Finding, RavenspecError
from ravenspec.reports.terminal import plain

_STYLES = {"error": "bold red", "warning": "bold yellow"}
_QUOTED_BYTES = 10 * MEGABYTE
_MARGIN = 60


def print_findings(findings: Iterable[Finding], out: Console) -> None:
    sources: dict[str, list[str]] = {}
    for finding in findings:
        out.print(
            plain(f"{finding.place}: " if finding.place else "", "bold"),
            plain(f"{finding.severity}[{finding.code}]", _STYLES[finding.severity]),
            plain(f": {finding.message}"),
            sep="",
        )
        if finding.path and finding.line:
            if finding.path not in sources:
                sources = {finding.path: _lines(finding.path)}
            for line in sources[finding.path][finding.line - 1 : finding.line]:
                _quote(line, finding.line, finding.column, out)
        if finding.fix:
            out.print(plain(f"  fix: {finding.fix}", "cyan"))


def _lines(path: str) -> list[str]:
    try:
        return read_text(path, _QUOTED_BYTES).split("\n")
    except RavenspecError:
        return []


def _quote(line: str, number: int, column: int | None, out: Console) -> None:
    line, offset = line.replace("\t", " "), (column or 1) - 1
    start = max(0, offset - _MARGIN)
    gutter = f"  {number} | "
    out.print(plain(gutter, "dim"), plain(line[start : offset + 2 * _MARGIN]), sep="")
    if column:
        indent = len(gutter) + cell_len(plain(line[start:offset]).plain)
        out.print(plain(" " * indent + "^", "bold red"))
