"""`ravenspec perceive`."""

from pathlib import Path

import click

from ravenspec.authoring.console import print_drawn
from ravenspec.authoring.perceiving import Transcriber
from ravenspec.cli.shared import PATH, force_option, paths_argument
from ravenspec.models.perceiving import Perception
from ravenspec.reports.terminal import console


@click.command("perceive")
@paths_argument
@click.option("--out", "-o", type=PATH, required=True, help="The folder to write into.")
@click.option("--weights", type=PATH, help="A slot reader that you trained for your own family.")
@force_option
@click.pass_context
def command(
    ctx: click.Context, paths: tuple[Path, ...], out: Path, weights: Path | None, force: bool
) -> None:
    """Write items of pixels as declared items, which you can read and correct.

    Beside each NAME.yaml, NAME-seen.png shows the original on the left and what was seen on the
    right.
    """
    written = Transcriber(out, Perception(weights), force).over(paths)
    ctx.exit(0 if print_drawn(written, console(), console(stderr=True)) else 2)
