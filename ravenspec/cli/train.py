from pathlib import Path

import click

from ravenspec.cli.shared import PATH, jobs_option
from ravenspec.reports.terminal import progress


@click.command("train")
@click.argument("recipe")
@click.option("--out", "folder", type=PATH, required=True, help="The folder of this run.")
@click.option(
    "--device", type=click.Choice(["auto", "cpu", "cuda"]), default="auto", show_default=True
)
@jobs_option
def command(recipe: str, folder: Path, device: str, jobs: int | None) -> None:
    """Train a perceiver on generated items.

    RECIPE is a file, or one of mekik, rook, slots, printed and printed-linear. The same command
    resumes a run that was stopped.
    """
    from ravenspec.models.networks.training import train

    weights = train(
        recipe,
        folder,
        device=device,
        jobs=jobs,
        track=lambda epochs: progress(epochs, "epochs"),
        report=lambda record: click.echo(record, err=True),
    )
    click.echo(weights)
