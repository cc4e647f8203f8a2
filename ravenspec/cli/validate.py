"""`ravenspec validate`."""

from pathlib import Path

import click

from ravenspec.cli.shared import (
    catalogue_option,
    ignore_option,
    jobs_option,
    json_option,
    key_option,
    paths_argument,
    print_json,
    scheduler_option,
    vocabulary_option,
)
from ravenspec.reports.audit import audit_json, print_audit
from ravenspec.reports.terminal import console, progress
from ravenspec.validation import validate


@click.command("validate")
@paths_argument
@key_option
@vocabulary_option
@catalogue_option
@click.option("--relations", metavar="FILE", help="Relations to judge oddity and concepts by.")
@ignore_option
@click.option("--all", "everything", is_flag=True, help="Show every finding, not ten of each code.")
@click.option("--explain", is_flag=True, help="Name the rules of each item, and what breaks them.")
@click.option("--perceive", is_flag=True, help="Check keys against what is seen in pixels.")
@click.option("--strict", is_flag=True, help="Fail on warnings too.")
@click.option(
    "--resume/--no-resume", default=True, help="Go on where a stopped run was.  [default: resume]"
)
@jobs_option
@scheduler_option
@json_option
@click.pass_context
def command(
    ctx: click.Context,
    paths: tuple[Path, ...],
    key: Path | None,
    vocabulary: Path | None,
    catalogue: str | None,
    relations: str | None,
    ignore: tuple[str, ...],
    everything: bool,
    explain: bool,
    perceive: bool,
    strict: bool,
    resume: bool,
    jobs: int | None,
    scheduler: str | None,
    as_json: bool,
) -> None:
    """Find what is wrong in files, folders and zip archives.

    It reads matrix items, banks of pictures, Sandia sheets, RAVEN, I-RAVEN, RAVEN-FAIR, PGM,
    drawings, knowledge files, weights and every kind of ravenspec document.
    """
    errors = console(stderr=True)
    audit = validate(
        paths,
        key=key,
        vocabulary=vocabulary,
        catalogue=catalogue,
        relations=relations,
        ignore=ignore,
        explain=explain,
        perceive=perceive,
        jobs=jobs,
        scheduler=scheduler,
        resume=resume,
        progress=(lambda steps, n: progress(steps, "Validating", n))
        if errors.is_terminal
        else None,
    )
    if audit.resumed:
        errors.print(f"Resumed: a stopped run had audited {audit.resumed:,} of the items.")
    if as_json:
        print_json(audit_json(audit))
    else:
        print_audit(audit, console(), everything=everything)
    ctx.exit(audit.exit_status(strict=strict))
