"""`ravenspec score`."""

from pathlib import Path
from typing import Any

import click

from ravenspec.cli.shared import (
    PATH,
    by_option,
    force_option,
    json_option,
    key_option,
    paths_argument,
    print_json,
)
from ravenspec.experiments.tasks.matrices.scoring import score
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


@click.command()
@paths_argument
@click.option(
    "--answers",
    type=PATH,
    metavar="FILE",
    multiple=True,
    required=True,
    help="CSV or JSON Lines, with the columns name and response, and optionally model and repeat.",
)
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
@key_option
@click.option("--csv", type=PATH, metavar="FOLDER", help="Write each table here as tidy CSV.")
@force_option
@json_option
def command(
    paths: tuple[Path, ...], csv: Path | None, force: bool, as_json: bool, **scoring: Any
) -> None:
    """Score a table of answers against the keys of the items under each PATH.

    A response is an option's number or letter. One that is missing or cannot be read counts as
    wrong, and is reported.
    """
    scores = score(paths, **scoring)
    if not as_json:
        print_scores(scores, console())
    for path in save_scores(scores, csv, overwrite=force) if csv else ():
        console(stderr=True).print(plain(f"wrote {path}"))
    if as_json:
        print_json(scores_json(scores))
