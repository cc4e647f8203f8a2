"""`ravenspec report`."""

from collections.abc import Callable
from dataclasses import replace
from pathlib import Path
from typing import Any

import click

from ravenspec.cli._specs import all_option, runner_options, specs_argument
from ravenspec.cli.responses import analysis_options
from ravenspec.cli.shared import (
    PATH,
    SPEC,
    force_option,
    ignore_option,
    jobs_option,
    key_option,
    paths_argument,
    scheduler_option,
    vocabulary_option,
    warn,
)
from ravenspec.experiments.specs.checking import check, exit_status
from ravenspec.experiments.specs.naming import spec_name
from ravenspec.experiments.specs.running import Runner, run_spec
from ravenspec.psychometrics.analysis import analyse
from ravenspec.reports.html import (
    analysis_page,
    audit_page,
    check_page,
    require_room,
    run_page,
    save_page,
)
from ravenspec.reports.html.pages import EXAMPLES, MAX_ROWS
from ravenspec.reports.terminal import console, plain, progress
from ravenspec.validation import validate


def _page_options(default: str) -> Callable[[Callable[..., None]], Callable[..., None]]:
    out = click.option("--out", "-o", type=PATH, help=f"The page to write.  [default: {default}]")
    examples = click.option(
        "--examples",
        type=click.IntRange(0, MAX_ROWS),
        default=EXAMPLES,
        help="How many items, matches or pools to draw for each spec or finding code.",
    )
    return lambda function: out(examples(force_option(function)))


def _save(page: str, out: Path, force: bool) -> None:
    save_page(page, out, overwrite=force)
    console().print(plain(out))


@click.group("report")
def command() -> None:
    """Write a check, a run, an audit or an analysis as one self-contained HTML page.

    The exit status is that of the command with the same name. An earlier report is replaced,
    unless it has been edited.
    """


@command.command("check")
@specs_argument
@_page_options("check.html")
@all_option
@runner_options
def _check(
    paths: tuple[Path, ...],
    out: Path | None,
    examples: int,
    force: bool,
    everything: bool,
    runner: Runner,
) -> None:
    """Check every spec under each PATH, or the bundled suite. Failures come first."""
    require_room(out := out or Path("check.html"), overwrite=force)
    checks = check(paths or None, skip=not everything, runner=replace(runner, exhibits=True))
    _save(check_page(checks, examples=examples), out, force)
    click.get_current_context().exit(exit_status(checks))


@command.command("run")
@click.argument("spec", type=SPEC)
@_page_options("NAME.html")
@runner_options
def _run(spec: Path, out: Path | None, examples: int, force: bool, runner: Runner) -> None:
    """Run NAME.spec.yaml, and show its plots, tables and stimuli."""
    require_room(out := out or Path(f"{spec_name(spec)}.html"), overwrite=force)
    _save(run_page(run_spec(spec, replace(runner, exhibits=True)), examples=examples), out, force)


@command.command("validate")
@paths_argument
@_page_options("audit.html")
@key_option
@vocabulary_option
@ignore_option
@jobs_option
@scheduler_option
def _validate(
    paths: tuple[Path, ...], out: Path | None, examples: int, force: bool, **auditing: Any
) -> None:
    """Audit files, folders and zip archives, and draw the items at fault."""
    require_room(out := out or Path("audit.html"), overwrite=force)
    audit = validate(paths, progress=lambda steps, n: progress(steps, "Validating", n), **auditing)
    _save(audit_page(audit, key=auditing["key"], examples=examples), out, force)
    click.get_current_context().exit(audit.exit_status())


@command.command("analyse")
@paths_argument
@analysis_options
@click.option("--out", "-o", type=PATH, default="analysis.html", help="The page to write.")
@force_option
def _analyse(paths: tuple[Path, ...], out: Path, force: bool, **settings: Any) -> None:
    """Analyse people's responses, and draw each of --items beside its figures, the weak first."""
    require_room(out, overwrite=force)
    analysis = analyse(paths, **settings)
    warn(analysis.warnings)
    _save(analysis_page(analysis, settings["items"], key=settings["key"]), out, force)
