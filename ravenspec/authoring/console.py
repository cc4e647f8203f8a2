"""What `render`, `export`, `analyse`, `assemble` and `link` print."""

import time
from collections.abc import Iterable, Sequence
from pathlib import Path

from rich.console import Console

from ravenspec.authoring.assembling import Assembly
from ravenspec.authoring.exporting import Study
from ravenspec.authoring.rendering import Drawn
from ravenspec.authoring.watching import Round
from ravenspec.experiments.specs.tables import Table
from ravenspec.findings import Finding
from ravenspec.psychometrics.analysis import Analysis
from ravenspec.psychometrics.counting import HumanNorms
from ravenspec.psychometrics.linking import Link
from ravenspec.psychometrics.scores import ABILITY_COLUMNS, AnalysisRow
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
_SCORED = ("participant", "form", "raw_score", "out_of", *ABILITY_COLUMNS)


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
    flagged = [row for row in items if row["flags"]]
    usual = ("test", "groups") if analysis.model else ("scores",)
    if not (tables or analysis.model):
        people = _table(analysis.tables["participants"], _SCORED)
        print_table("participants", people, out, rest="--table participants")
    for name in tables or [name for name in usual if analysis.tables[name]]:
        print_table(name, _table(analysis.tables[name]), out)
    if not tables and analysis.model:
        print_table("items", _table(items, _BRIEF), out, rest="--table items")
    if not tables and (biased := [row for row in analysis.tables["dif"] if row["flagged"]]):
        print_table("dif", _table(biased), out)
    if not tables and (analysis.model or flagged):
        out.print(plain(f"\nItems that need a look: {len(flagged):,} of {len(items):,}", "bold"))
        for row in flagged:
            out.print(plain(f"  {row['item']}: {'; '.join(row['flags'])}"))
    print_findings(analysis.warnings, console(stderr=True))


def print_assembly(assembly: Assembly) -> None:
    for name in ("information", "forms"):
        print_table(name, _table(assembly.tables[name]), console())
    print_findings(assembly.warnings, console(stderr=True))


def print_link(link: Link, path: Path) -> None:
    out = console()
    print_table("common", _table(link.common), out, rest="--json")
    out.print(plain(f"\nslope: {link.slope:.3f}, intercept: {link.intercept:.3f}"))
    out.print(plain(f"{path}: items: {len(link.calibration.items):,}"))
    print_findings(link.warnings, console(stderr=True))


def _table(rows: Sequence[AnalysisRow], columns: Sequence[str] = ()) -> Table:
    rows = [{name: row[name] for name in columns or row} for row in rows]
    return Table((), tuple(rows[0] if rows else ()), tuple(rows))
