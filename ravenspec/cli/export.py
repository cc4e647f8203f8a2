"""`ravenspec export`."""

from pathlib import Path
from typing import Any

import click

from ravenspec.authoring.console import print_norms, print_study
from ravenspec.authoring.exporting import JsPsych, PsychoPy, export, save_norms, score_responses
from ravenspec.authoring.exporting.jspsych import INSTRUCTIONS
from ravenspec.cli.shared import (
    PATH,
    force_option,
    ignore_option,
    key_option,
    paths_argument,
)
from ravenspec.files.disk import MEGABYTE, read_text

_out = click.option("--out", "-o", type=PATH, default="study", help="The folder to write.")


@click.group("export")
def command() -> None:
    """Give matrix items to people, and read their responses back as norms.

    A study is a folder, with OUT.scoring.csv beside it. Keep that table: `norms` needs it.
    """


@command.command()
@paths_argument
@_out
@click.option("--instructions", type=PATH, help="A text file to show before the first item.")
@click.option("--shuffle/--in-order", default=True, help="The order of the items, for each person.")
@click.option("--time-limit", type=float, metavar="SECONDS", help="For each item.")
@click.option("--post-to", metavar="URL", help="Send the responses here.  [default: a download]")
@click.option(
    "--jspsych",
    "library",
    type=PATH,
    envvar="RAVENSPEC_JSPSYCH",
    show_envvar=True,
    help="Copy jsPsych from this npm package folder, to run offline.  [default: use a CDN]",
)
@key_option
@ignore_option
@force_option
def jspsych(
    paths: tuple[Path, ...],
    out: Path,
    instructions: Path | None,
    key: Path | None,
    ignore: tuple[str, ...],
    force: bool,
    **settings: Any,
) -> None:
    """Write a jsPsych experiment. Its folder holds no answers, and can be published as it is."""
    platform = JsPsych(
        read_text(instructions, MEGABYTE) if instructions else INSTRUCTIONS, **settings
    )
    print_study(export(paths, out, platform, key=key, ignore=ignore, overwrite=force))


@command.command()
@paths_argument
@_out
@key_option
@ignore_option
@force_option
def psychopy(
    paths: tuple[Path, ...], out: Path, key: Path | None, ignore: tuple[str, ...], force: bool
) -> None:
    """Write a PsychoPy conditions table, with the answers in `corrAns`, and its images."""
    print_study(export(paths, out, PsychoPy(), key=key, ignore=ignore, overwrite=force))


@command.command()
@paths_argument
@click.option(
    "--scoring",
    type=PATH,
    multiple=True,
    default=["study.scoring.csv"],
    help="The scoring table of each study that the responses are from.",
)
@click.option("--column", metavar="NAME", help="The column of responses, where several could be.")
@click.option("--out", "-o", type=PATH, default="norms.csv", help="The table to write.")
@force_option
def norms(
    paths: tuple[Path, ...], scoring: tuple[Path, ...], column: str | None, out: Path, force: bool
) -> None:
    """Score jsPsych and PsychoPy data files, or folders of them, as norms for a spec."""
    scored = score_responses(paths, scoring, column=column)
    save_norms(scored, out, overwrite=force)
    print_norms(scored, out)
