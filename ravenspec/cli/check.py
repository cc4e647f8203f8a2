"""`ravenspec check`."""

from pathlib import Path

import click

from ravenspec.cli._specs import all_option, runner_options, specs_argument
from ravenspec.cli.shared import PATH, json_option, print_json
from ravenspec.experiments.specs.checking import Check, check, exit_status
from ravenspec.experiments.specs.running import Runner
from ravenspec.findings import RavenspecError
from ravenspec.reports.checks import checks_json, print_checks
from ravenspec.reports.junit import require_junit_room, write_junit
from ravenspec.reports.terminal import console


@click.command()
@specs_argument
@click.option("--update", is_flag=True, help="Record the results. Claims are never rewritten.")
@all_option
@click.option("--junit", type=PATH, metavar="FILE", help="Also write a JUnit XML report.")
@runner_options
@json_option
@click.pass_context
def command(
    ctx: click.Context,
    paths: tuple[Path, ...],
    update: bool,
    everything: bool,
    junit: Path | None,
    runner: Runner,
    as_json: bool,
) -> None:
    """Run every NAME.spec.yaml under each PATH, or the bundled suite.

    Each result is compared with NAME.claims.yaml and NAME.recording.json.
    """
    if junit:
        require_junit_room(junit)
    try:
        checks = check(paths or None, update=update, skip=not everything, runner=runner)
    except RavenspecError as error:
        # Or a server would show the last run's report as this one's.
        if junit:
            write_junit([Check("check", Path(), errors=error.findings)], junit)
        raise
    if junit:
        write_junit(checks, junit)
    if as_json:
        print_json(checks_json(checks))
    else:
        print_checks(checks, console(), updating=update)
    ctx.exit(exit_status(checks))
