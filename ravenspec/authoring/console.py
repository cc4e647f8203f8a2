"""What `render`, `export` and `analyse` print."""

import time
from collections.abc import Iterable, Sequence
from pathlib import Path

from rich.console import Console

from ravenspec.authoring.exporting import Study
from ravenspec.authoring.rendering import Drawn
from ravenspec.authoring.watching import Round
from ravenspec.experiments.specs.tables import Table
from ravenspec.findings import Finding
from ravenspec.psychometrics.analysis import Analysis, Record
from ravenspec.psychometrics.counting import HumanNorms
from ravenspec.reports.findings import print_findings
from ravenspec.reports.tables import print_table
from ravenspec.reports.terminal import console, plain

_BRIEF = (
    "item",
    "responses",
    "proportion_correct",
    "discrimination",
    "irt_a",
    "irt_b",
    "median_rt",
)


def print_drawn(results: Iterable[Drawn | Finding], out: Console, errors: Console) -> bool:
    """Lists the files as they are written. Returns whether everything was drawn."""
    complete = True
    for each in results:
        if isinstance(each, Finding):
            print_findings([each], errors)
            complete &= each.severity != "error"
        else:
            for file in each.files:
                out.print(plain(file))
    return complete


def print_round(done: Round, out: Console) -> None:
    print_findings(done.findings, out)
    errors = sum(finding.severity == "error" for finding in done.findings)
    drawn = ", ".join(map(str, done.drawn[0].files)) if len(done.drawn) == 1 else len(done.drawn)
    counts = f"errors: {errors}, warnings: {len(done.findings) - errors}"
    line = f"{time.strftime('%H:%M:%S')} drawn: {drawn}; {counts}"
    out.print(plain(line, "bold red" if errors else "bold green"))


def print_study(study: Study) -> None:
    print_findings(study.warnings, console(stderr=True))
    console().print(plain(f"{study.folder}: the study; items: {study.items:,}"))
    console().print(plain(f"{study.scoring}: the answers; keep it from participants"))


def print_norms(norms: HumanNorms, path: Path) -> None:
    print_findings(norms.warnings, console(stderr=True))
    counts = {"items": len(norms.rows), "participants": norms.participants}
    listed = ", ".join(f"{noun}: {count:,}" for noun, count in counts.items())
    console().print(plain(f"{path}: {listed}, responses: {norms.responses:,}"))


def print_analysis(analysis: Analysis, tables: Sequence[str] = ()) -> None:
    """The `tables` named, in full; or what a test's author wants to see first."""
    out, items = console(), analysis.tables["items"]
    for name in tables or [name for name in ("test", "groups") if analysis.tables[name]]:
        print_table(name, _table(analysis.tables[name]), out)
    if not tables:
        brief = [{name: row[name] for name in _BRIEF} for row in items]
        print_table("items", _table(brief), out, rest="--table items")
        flagged = [row for row in items if row["flags"]]
        out.print(plain(f"\nItems that need a look: {len(flagged):,} of {len(items):,}", "bold"))
        for row in flagged:
            out.print(plain(f"  {row['item']}: {'; '.join(row['flags'])}"))
    print_findings(analysis.warnings, console(stderr=True))


def _table(rows: Sequence[Record]) -> Table:
    return Table((), tuple(rows[0] if rows else ()), tuple(rows))
