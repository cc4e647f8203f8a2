"""`ravenspec distractors`."""

from typing import Any

import click

from ravenspec.authoring.drafting.console import print_drafted
from ravenspec.authoring.drafting.files import write_distractors
from ravenspec.cli.shared import PATH, force_option, paths_argument
from ravenspec.items.puzzle import MAX_OPTIONS


@click.command("distractors")
@paths_argument
@click.option("--out", "-o", type=PATH, required=True, help="The folder to write into.")
@click.option(
    "--options",
    type=click.IntRange(2, MAX_OPTIONS),
    help="How many, with the answer.  [default: 8, or else 6 or 4]",
)
@click.option("--seed", type=int, default=0, help="The same seed gives the same options.")
@force_option
@click.pass_context
def command(ctx: click.Context, /, force: bool, **settings: Any) -> None:
    """Write each item anew, with options that cannot be guessed among without its cells.

    Its answer is kept, or else found. Each distractor is ruled out by the rule check, and `faults`
    says what is wrong in it. Where no rule is found, nothing is written.
    """
    ctx.exit(0 if print_drafted(write_distractors(overwrite=force, **settings), rules=True) else 2)
