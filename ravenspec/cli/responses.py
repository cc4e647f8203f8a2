"""The options of the commands that read participants' data files."""

from collections.abc import Callable
from functools import wraps
from typing import Any

import click

from ravenspec.cli.shared import PATH, key_option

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
    click.option(
        "--column", metavar="NAME", help="The column of responses, where several could be."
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
        if not given["scoring"] and not given["items"]:
            given["scoring"] = _USUAL_SCORING
        command(**given)

    wrapped: Callable[..., None] = with_scoring
    for option in reversed(_OPTIONS):
        wrapped = option(wrapped)
    return wrapped
