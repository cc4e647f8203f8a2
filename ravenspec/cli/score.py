"""`ravenspec score`."""

from collections.abc import Callable
from pathlib import Path
from typing import Any, get_args

import click

from ravenspec.cli.shared import (
    PATH,
    by_option,
    force_option,
    json_option,
    key_option,
    print_json,
)
from ravenspec.experiments.scoring import score
from ravenspec.replies.questions import Labels
from ravenspec.replies.tables import ROLES
from ravenspec.reports.scores import print_scores, save_scores, scores_json
from ravenspec.reports.terminal import console, plain


def _selection(
    _: click.Context, __: click.Parameter, pairs: tuple[str, ...]
) -> dict[str, list[str]]:
    wanted: dict[str, list[str]] = {}
    for pair in pairs:
        tag, _equals, value = map(str.strip, pair.partition("="))
        if not (tag and value):
            raise click.BadParameter("write it as TAG=VALUE, such as split=test")
        wanted.setdefault(tag, []).append(value)
    return wanted


def _column_options(command: Callable[..., None]) -> Callable[..., None]:
    for role in reversed(ROLES):
        told = f"The column of each {role}; a nested one as a.b.0.c.  [default: by its heading]"
        command = click.option(f"--{role}-column", metavar="NAME", help=told)(command)
    return command


@click.command()
@click.argument("paths", metavar="PATH...", nargs=-1, type=PATH)
@click.option(
    "--answers",
    type=PATH,
    metavar="FILE",
    multiple=True,
    required=True,
    help="A table with the columns name and response, a harness's log, or a folder of Inspect's.",
)
@_column_options
@by_option
@click.option(
    "--select",
    metavar="TAG=VALUE",
    multiple=True,
    callback=_selection,
    help="Score only such items. Repeat it for other tags, or for other values of one.",
)
@click.option(
    "--scoring",
    type=PATH,
    metavar="FILE",
    multiple=True,
    help="For answers to an export: the scoring table beside it.",
)
@click.option(
    "--first",
    type=click.IntRange(0, 1),
    help="The number that the answers give the first option.  [default: 1]",
)
@click.option(
    "--labels",
    type=click.Choice(get_args(Labels)),
    help="How the options were labelled, where their own text could pass for a label.",
)
@click.option("--beside", metavar="MODEL", multiple=True, help="Also run this model on the items.")
@click.option("--norms", type=PATH, help="People's accuracy, by item or by a tag.")
@click.option("--norms-column", metavar="NAME", help="[default: proportion_correct]")
@key_option
@click.option("--csv", type=PATH, metavar="FOLDER", help="Write each table here as tidy CSV.")
@force_option
@json_option
def command(
    paths: tuple[Path, ...], csv: Path | None, force: bool, as_json: bool, **scoring: Any
) -> None:
    """Score a table of answers against the keys of the items under each PATH.

    A response is an option's number or letter, a free response, or a reply that states one. One
    that is missing or cannot be read counts as wrong, and is reported. A log of Inspect knows its
    own items, so PATH can be left out.
    """
    columns = {role: name for role in ROLES if (name := scoring.pop(f"{role}_column"))}
    scores = score(paths, columns=columns, beside=scoring.pop("beside") or None, **scoring)
    if not as_json:
        print_scores(scores, console())
    for path in save_scores(scores, csv, overwrite=force) if csv else ():
        console(stderr=True).print(plain(f"wrote {path}"))
    if as_json:
        print_json(scores_json(scores))
