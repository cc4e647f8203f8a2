"""Options and output that several commands have in common."""

import json
from collections.abc import Iterable, Mapping
from dataclasses import asdict
from pathlib import Path
from typing import Any

import click

from ravenspec.files.bundled import located
from ravenspec.findings import Finding, RavenspecError
from ravenspec.reports.findings import print_findings
from ravenspec.reports.terminal import console

_JSON = "ravenspec.json"


class _Path(click.Path):
    """An argument may be one of the short names of the bundled stimuli."""

    def __init__(self, *, spec: bool = False) -> None:
        # Existence is left to the readers, which report it as a finding.
        super().__init__(path_type=Path, readable=False)
        self.spec = spec

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        path = Path(str(super().convert(value, param, ctx)))
        return located(path, spec=self.spec) if isinstance(param, click.Argument) else path


PATH, SPEC = _Path(), _Path(spec=True)


def _remember_json(ctx: click.Context, _: click.Parameter, value: bool) -> bool:
    ctx.meta[_JSON] = value
    return value


json_option = click.option(
    "--json", "as_json", is_flag=True, callback=_remember_json, help="Print one JSON document."
)
force_option = click.option("--force", is_flag=True, help="Replace files that already exist.")
jobs_option = click.option(
    "--jobs",
    "-j",
    type=click.IntRange(min=1),
    help="Worker processes.  [default: every core, where that pays]",
)
scheduler_option = click.option(
    "--scheduler", metavar="ADDRESS", help="Run on the Dask cluster at this address."
)
key_option = click.option(
    "--key", type=PATH, help="Answers for Sandia sheets.  [default: a table beside them]"
)
catalogue_option = click.option(
    "--catalogue", metavar="NAME|FILE", help="Rules and costs for every item, as `learn` writes."
)
vocabulary_option = click.option(
    "--vocabulary", type=PATH, help="Declarations to check knowledge files against."
)
ignore_option = click.option(
    "--ignore", metavar="CODE", multiple=True, help="Switch a finding code off."
)
paths_argument = click.argument("paths", metavar="PATH...", nargs=-1, required=True, type=PATH)
by_option = click.option(
    "--by", metavar="TAG", multiple=True, help="Also give the accuracy for each value of this tag."
)
import_option = click.option(
    "--import",
    "modules",
    metavar="MODULE",
    multiple=True,
    help="Import a module, or a .py file, that defines your own models.",
)


def print_json(document: Mapping[str, Any], findings: Iterable[Finding] | None = None) -> None:
    listed = {} if findings is None else {"findings": list(map(asdict, findings))}
    click.echo(json.dumps({**document, **listed}, indent=2, allow_nan=False))


def print_tables(kind: str, tables: Mapping[str, Any], findings: Iterable[Finding]) -> None:
    print_json({"format": kind, "tables": tables}, findings)


def warn(findings: Iterable[Finding]) -> None:
    print_findings(findings, console(stderr=True))


def report_failure(ctx: click.Context, error: RavenspecError) -> None:
    warn(error.findings)
    if ctx.meta.get(_JSON):
        print_json({}, error.findings)
