"""The options of the commands that read participants' data files."""

from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, get_args

import click

from ravenspec.cli.shared import PATH, key_option
from ravenspec.psychometrics.irt import IrtModel
from ravenspec.psychometrics.layout import Trust

_USUAL_SCORING = "study.scoring.csv"
_OPTIONS = (
    click.option(
        "--scoring",
        type=PATH,
        multiple=True,
        help=f"The scoring table of each study.  [default: {_USUAL_SCORING}, without --items]",
    ),
    click.option(
        "--items", type=PATH, multiple=True, help="Score by these items, and their own answers."
    ),
    key_option,
    click.option("--column", "--response-column", metavar="NAME", help="The column of responses."),
    *(
        click.option(f"--{name}-column", metavar="NAME", help=f"The column of {what}.")
        for name, what in (
            ("item", "items"),
            ("participant", "participants"),
            ("rt", "response times"),
            ("correct", "the file's own marks"),
            ("order", "the order in which the options were shown"),
        )
    ),
    click.option("--where", metavar="COLUMN=VALUE", multiple=True, help="Keep just these rows."),
    click.option(
        "--skipped", metavar="CODE", multiple=True, help="A response that counts as wrong."
    ),
    click.option("--missing", metavar="CODE", multiple=True, help="A response that is left out."),
    click.option(
        "--trust",
        type=click.Choice(get_args(Trust), case_sensitive=False),
        help="Score by the key alone, or by the file's marks.  [default: they must agree]",
    ),
    click.option(
        "--first-option",
        type=click.IntRange(0, 1),
        help="The number of the first option.  [default: 0 in jsPsych's button trials, else 1]",
    ),
    click.option("--group", metavar="NAME", help="The column of groups.  [default: group]"),
    click.option("--only", metavar="GROUP", multiple=True, help="Keep just this group."),
)


def reading_options(command: Callable[..., None]) -> Callable[..., None]:
    """They reach the command as the keyword arguments of `read_responses`."""

    @wraps(command)
    def with_scoring(**given: Any) -> None:
        has_own_key = given.get("calibration") and not Path(_USUAL_SCORING).exists()
        if not (given["scoring"] or given["items"] or has_own_key):
            given["scoring"] = _USUAL_SCORING
        command(**given)

    wrapped: Callable[..., None] = with_scoring
    for option in reversed(_OPTIONS):
        wrapped = option(wrapped)
    return wrapped


def analysis_options(command: Callable[..., None]) -> Callable[..., None]:
    """They reach the command as the keyword arguments of `analyse`."""
    irt = click.option(
        "--irt",
        type=click.Choice(get_args(IrtModel), case_sensitive=False),
        help="1pl gives all items one discrimination; 3pl adds guessing at chance.  [default: 2pl]",
    )
    calibration = click.option(
        "--calibration",
        type=PATH,
        metavar="FILE",
        help="Score people by these stored parameters, and by their key if no other is given.",
    )
    return reading_options(irt(calibration(command)))
