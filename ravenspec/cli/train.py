from pathlib import Path

import click

from ravenspec.cli.shared import PATH, jobs_option
from ravenspec.reports.terminal import progress
from ravenspec.vision.recipe import load_recipe


@click.command("train")
@click.argument("recipe")
@click.option("--out", "folder", type=PATH, required=True, help="The folder of this run.")
@click.option(
    "--device", type=click.Choice(["auto", "cpu", "cuda"]), default="auto", show_default=True
)
@jobs_option
def command(recipe: str, folder: Path, device: str, jobs: int | None) -> None:
    """Train a perceiver on generated items.

    RECIPE is a file, or one of mekik, rook, printed and printed-linear. The same command resumes
    a run that was stopped.
    """
    from ravenspec.vision.training import WEIGHTS, train_by_records

    for record in train_by_records(
        *load_recipe(recipe),
        folder,
        device=device,
        jobs=jobs,
        track=lambda epochs: progress(epochs, "epochs"),
    ):
        scores = [
            f"{name} {each.expected_accuracy:.1%} expected, {each.top_choice_accuracy:.1%} top choice"
            for name, each in record.scores.items()
        ]
        click.echo(f"epoch {record.epoch}: {'; '.join(scores)}", err=True)
    click.echo(folder / WEIGHTS)
