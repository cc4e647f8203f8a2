from pathlib import Path
from typing import get_args

import click

from ravenspec.authoring.generating import FileFormat, generate
from ravenspec.cli.shared import PATH, force_option, jobs_option
from ravenspec.matrices.generator import Design
from ravenspec.reports.terminal import console, plain, progress


@click.command("generate")
@click.argument("structures", metavar="[CODE]...", nargs=-1)
@click.option("--out", "folder", type=PATH, required=True, help="The folder to write to.")
@click.option(
    "--count", "-n", type=click.IntRange(1, 10_000_000), default=8, help="How many items."
)
@click.option("--seed", type=int, default=0, help="The same seed gives the same items.")
@click.option(
    "--options",
    type=click.Choice(get_args(Design), case_sensitive=False),
    default="balanced",
    help="Options that hide the answer, or as varied as the Sandia tool's, which hint at it.",
)
@click.option(
    "--format",
    "file_format",
    type=click.Choice(get_args(FileFormat), case_sensitive=False),
    default="yaml",
    help="Item documents, or Sandia sheets with a key.",
)
@force_option
@jobs_option
def command(
    structures: tuple[str, ...],
    folder: Path,
    count: int,
    seed: int,
    options: Design,
    file_format: FileFormat,
    force: bool,
    jobs: int | None,
) -> None:
    """Make matrix items.

    Each CODE is a Sandia structure code such as A1B2C4, or X, Y or Z for OR, AND and XOR; or a
    kind: one-relation, two-relations, three-relations or logic. They take turns; with none given,
    all codes do.
    """
    generate(
        folder,
        count,
        seed=seed,
        structures=structures,
        options=options,
        file_format=file_format,
        overwrite=force,
        jobs=jobs,
        track=lambda numbers: progress(numbers, "items"),
    )
    console().print(plain(f"{count} item{'s' * (count > 1)} in {folder}"))
