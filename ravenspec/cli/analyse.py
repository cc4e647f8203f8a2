"""`ravenspec analyse`."""

from dataclasses import asdict
from pathlib import Path
from typing import Any, get_args

import click

from ravenspec.authoring.console import print_analysis
from ravenspec.authoring.exporting import save_analysis
from ravenspec.cli.responses import reading_options
from ravenspec.cli.shared import PATH, force_option, json_option, paths_argument, print_json
from ravenspec.psychometrics.analysis import TABLES, analyse
from ravenspec.psychometrics.irt import IrtModel


@click.command("analyse")
@paths_argument
@reading_options
@click.option(
    "--irt",
    type=click.Choice(get_args(IrtModel), case_sensitive=False),
    default="2pl",
    help="1pl gives all items one discrimination; 3pl adds guessing at chance.",
)
@click.option(
    "--table", "tables", type=click.Choice(TABLES), multiple=True, help="Show this table in full."
)
@click.option("--csv", type=PATH, metavar="FOLDER", help="Write every table into this folder.")
@json_option
@force_option
def command(
    paths: tuple[Path, ...],
    tables: tuple[str, ...],
    csv: Path | None,
    as_json: bool,
    force: bool,
    **settings: Any,
) -> None:
    """Analyse the items of a test, from participants' data files or folders of them.

    It gives each item's difficulty, discrimination and IRT parameters, how its wrong options
    draw, and the reliability of the test, and it lists the items that need a look.
    """
    analysis = analyse(paths, **settings)
    if csv is not None:
        save_analysis(analysis, csv, overwrite=force)
    if as_json:
        chosen = {name: analysis.tables[name] for name in tables or TABLES}
        findings = list(map(asdict, analysis.warnings))
        print_json({"format": "analysis/1", "tables": chosen, "findings": findings})
    else:
        print_analysis(analysis, tables)
