"""`ravenspec assemble`."""

from pathlib import Path
from typing import Any

import click

from ravenspec.authoring.assembling import DEFAULT_FOLDER, MAX_FORMS, assemble
from ravenspec.authoring.console import print_assembly
from ravenspec.cli.shared import (
    PATH,
    force_option,
    json_option,
    key_option,
    paths_argument,
    print_tables,
)


@click.command("assemble")
@paths_argument
@click.option(
    "--calibration", type=PATH, metavar="FILE", required=True, help="The items' IRT parameters."
)
@click.option("--forms", type=click.IntRange(1, MAX_FORMS), default=2, help="How many to make.")
@click.option(
    "--length", type=click.IntRange(min=1), help="Items in each.  [default: as many as can be]"
)
@click.option("--out", "-o", type=PATH, default=DEFAULT_FOLDER, help="The folder to write.")
@key_option
@json_option
@force_option
def command(paths: tuple[Path, ...], as_json: bool, force: bool, **settings: Any) -> None:
    """Make parallel forms from a bank of calibrated items, matched in information and difficulty.

    Each is a folder of items, to export or print. No item is in two forms, and no form has two
    items with one `template` tag.
    """
    assembly = assemble(paths, overwrite=force, **settings)
    if as_json:
        print_tables("assembly/1", assembly.tables, assembly.warnings)
    else:
        print_assembly(assembly)
