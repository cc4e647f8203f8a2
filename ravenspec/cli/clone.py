"""`ravenspec clone`."""

from typing import Any

import click

from ravenspec.authoring.drafting.clones import MAX_CLONES
from ravenspec.authoring.drafting.console import print_drafted
from ravenspec.authoring.drafting.files import write_clones
from ravenspec.cli.shared import PATH, force_option, paths_argument


@click.command("clone")
@paths_argument
@click.option("--out", "-o", type=PATH, required=True, help="The folder to write into.")
@click.option("--count", "-n", type=click.IntRange(1, MAX_CLONES), default=2, help="Of each item.")
@click.option("--seed", type=int, default=0, help="The same seed gives the same clones.")
@force_option
@click.pass_context
def command(ctx: click.Context, /, force: bool, **settings: Any) -> None:
    """Make items with the rules of each one given, in other shapes, colours and values.

    Each is upheld by the rule check, is about as hard by the model `people`, and is tagged with
    its `template`, so that `assemble` puts no two in one form.
    """
    ctx.exit(0 if print_drafted(write_clones(overwrite=force, **settings), rules=False) else 2)
