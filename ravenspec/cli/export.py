"""`ravenspec export`."""

from pathlib import Path
from typing import Any, get_args

import click

from ravenspec.authoring.console import print_norms, print_study
from ravenspec.authoring.exporting import JsPsych, Prompts, PsychoPy, export, save_norms
from ravenspec.cli.responses import reading_options
from ravenspec.cli.shared import PATH, force_option, ignore_option, key_option, paths_argument
from ravenspec.files.disk import MEGABYTE, read_text
from ravenspec.psychometrics.counting import score_responses
from ravenspec.replies.questions import Labels

_out = click.option("--out", "-o", type=PATH, default="study", help="The folder to write.")


@click.group("export")
def command() -> None:
    """Give matrix items to people or language models, and read people's responses back as norms.

    A study is a folder, with OUT.scoring.csv beside it. Keep that table: scoring needs it.
    """


@command.command()
@paths_argument
@_out
@click.option("--instructions", type=PATH, help="A text file to show before the first item.")
@click.option("--shuffle/--in-order", default=True, help="The order of the items, for each person.")
@click.option("--time-limit", type=float, metavar="SECONDS", help="For each item.")
@click.option("--post-to", metavar="URL", help="Send the responses here.  [default: a download]")
@click.option("--datapipe", metavar="ID", help="Send the responses to this DataPipe experiment.")
@click.option("--completion-url", metavar="URL", help="Go here once the responses are saved.")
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
    platform = JsPsych(read_text(instructions, MEGABYTE) if instructions else None, **settings)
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
@click.option("--out", "-o", type=PATH, default="prompts", help="The folder to write.")
@click.option("--text", is_flag=True, help="Describe each item in words, in place of a picture.")
@click.option("--reasoning", is_flag=True, help="Ask the model to reason before it answers.")
@click.option("--seed", type=int, default=0, help="By which each item's options are shuffled.")
@click.option("--in-order", is_flag=True, help="Leave the options in their own order.")
@click.option(
    "--labels", type=click.Choice(get_args(Labels)), default="letters", help="Of options."
)
@key_option
@ignore_option
@force_option
def prompts(
    paths: tuple[Path, ...],
    out: Path,
    text: bool,
    reasoning: bool,
    seed: int,
    in_order: bool,
    labels: Labels,
    key: Path | None,
    ignore: tuple[str, ...],
    force: bool,
) -> None:
    """Write JSON Lines for a language or vision-language model. Its folder holds no answers."""
    platform = Prompts("text" if text else "picture", None if in_order else seed, labels, reasoning)
    print_study(export(paths, out, platform, key=key, ignore=ignore, overwrite=force))


@command.command()
@paths_argument
@reading_options
@click.option("--out", "-o", type=PATH, default="norms.csv", help="The table to write.")
@force_option
def norms(paths: tuple[Path, ...], out: Path, force: bool, **reading: Any) -> None:
    """Score participants' data files, or folders of them, as norms for a spec."""
    scored = score_responses(paths, **reading)
    save_norms(scored, out, overwrite=force)
    print_norms(scored, out)
