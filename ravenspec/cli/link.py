"""`ravenspec link`."""

from pathlib import Path

import click

from ravenspec.authoring.console import print_link
from ravenspec.cli.shared import PATH, force_option, json_option, print_tables
from ravenspec.psychometrics.calibration import save_calibration
from ravenspec.psychometrics.linking import link


@click.command("link")
@click.argument("reference", type=PATH)
@click.argument("other", type=PATH)
@click.option("--out", "-o", type=PATH, default="linked.yaml", help="The calibration to write.")
@json_option
@force_option
def command(reference: Path, other: Path, out: Path, as_json: bool, force: bool) -> None:
    """Add the items of the calibration OTHER to those of REFERENCE, on the scale of REFERENCE.

    The two need at least three items in common.
    """
    linked = link(reference, other)
    save_calibration(linked.calibration, out, overwrite=force)
    if as_json:
        constants = [{"slope": linked.slope, "intercept": linked.intercept}]
        print_tables("link/1", {"link": constants, "common": linked.common}, linked.warnings)
    else:
        print_link(linked, out)
