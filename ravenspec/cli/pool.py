"""`ravenspec pool`."""

from pathlib import Path

import click

from ravenspec.cli.shared import PATH, json_option, print_json
from ravenspec.reports.terminal import console


@click.command("pool")
@click.argument("paths", metavar="POOL...", nargs=-1, required=True, type=PATH)
@click.option("--all", "every", is_flag=True, help="Give every fact a line.")
@json_option
def command(paths: tuple[Path, ...], every: bool, as_json: bool) -> None:
    """Show what a SAGE pool has learned.

    A POOL is a file that `generalise` saved, or a folder of them.
    """
    from ravenspec.analogy.sage.pool_files import load_pools
    from ravenspec.reports.pools import pool_json, print_pool

    pools = load_pools(paths)
    if as_json:
        print_json({"pools": list(map(pool_json, pools))})
        return
    for number, pool in enumerate(pools):
        if number:
            console().print()
        print_pool(pool, console(), every=every)
