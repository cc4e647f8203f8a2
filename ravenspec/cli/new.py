"""`ravenspec new`."""

from pathlib import Path
from typing import get_args

import click

from ravenspec.authoring.starting import Starter, new
from ravenspec.cli.shared import force_option
from ravenspec.reports.terminal import console, plain


@click.command("new")
@click.argument("kind", type=click.Choice(get_args(Starter), case_sensitive=False))
@click.argument("path", type=click.Path(path_type=Path, readable=False))
@force_option
def command(kind: Starter, path: Path, force: bool) -> None:
    """Start a working, commented file at PATH, which needs no suffix.

    An experiment is PATH.spec.yaml with PATH.claims.yaml. Each document links to a copy of its
    schema in .schemas/ beside it, so that editors complete and check it offline. A lab is a folder
    for a repository: a model, an item, an experiment, settings for pytest and a CI workflow.
    """
    for file in new(kind, path, overwrite=force):
        console().print(plain(file))
