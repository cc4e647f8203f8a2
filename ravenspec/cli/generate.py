import re
from pathlib import Path
from typing import get_args

import click

from ravenspec.authoring.generating import FileFormat, generate
from ravenspec.cli.shared import PATH, force_option, jobs_option
from ravenspec.items.generator import Design
from ravenspec.reports.terminal import console, plain, progress

_SPLIT = re.compile(r"\s*([\w-]+)\s*=\s*([0-9]{1,4})\s*")


def _splits(_: click.Context, __: click.Parameter, text: str | None) -> dict[str, int] | None:
    if text is None or text.strip().casefold() == "none":
        return None if text is None else {}
    pairs = [_SPLIT.fullmatch(each) for each in text.casefold().split(",")]
    splits = {pair[1]: int(pair[2]) for pair in pairs if pair}
    if len(splits) < len(pairs):
        raise click.BadParameter("write each split once, with its share, as in train=8,test=2")
    return splits


@click.command("generate")
@click.argument("structures", metavar="[CODE or LAYOUT]...", nargs=-1)
@click.option("--family", default="sandia", help="sandia (the default), raven, or a family file.")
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
    "--splits",
    metavar="NAME=SHARE,...",
    callback=_splits,
    help="Parts that share no context, such as train=8,test=2; or none.  [default: the family's]",
)
@click.option(
    "--hold-out",
    metavar="WHAT",
    multiple=True,
    help="ATTRIBUTE=RULE, ATTRIBUTE=VALUE or RULE, to be kept for the last split.",
)
@click.option(
    "--difficulty",
    type=click.FloatRange(0, 1),
    help="Keep only items that about this share of people are predicted to get wrong.",
)
@click.option(
    "--format",
    "file_format",
    type=click.Choice(get_args(FileFormat), case_sensitive=False),
    default="yaml",
    help="Item documents, Sandia sheets with a key, or RAVEN's .npz and .xml.",
)
@force_option
@jobs_option
def command(
    structures: tuple[str, ...],
    family: str,
    folder: Path,
    count: int,
    seed: int,
    options: Design,
    splits: dict[str, int] | None,
    hold_out: tuple[str, ...],
    difficulty: float | None,
    file_format: FileFormat,
    force: bool,
    jobs: int | None,
) -> None:
    """Make matrix items.

    For Sandia's family, a CODE is a structure code such as A1B2C4, or X, Y or Z for OR, AND and
    XOR; or a kind: one-relation, two-relations, three-relations or logic. For other families, name
    layouts, such as distribute_four. Those that you name are used equally often; by default, all.
    """
    generate(
        folder,
        count,
        seed=seed,
        structures=structures,
        family=family,
        options=options,
        splits=splits,
        hold_out=hold_out,
        difficulty=difficulty,
        file_format=file_format,
        overwrite=force,
        jobs=jobs,
        track=lambda numbers: progress(numbers, "items"),
    )
    console().print(plain(f"{count} item{'s' * (count > 1)} in {folder}"))
