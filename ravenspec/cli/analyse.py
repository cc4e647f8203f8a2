"""`ravenspec analyse`."""

from pathlib import Path
from typing import Any

import click

from ravenspec.authoring.console import print_analysis
from ravenspec.authoring.exporting import save_analysis
from ravenspec.cli.responses import analysis_options
from ravenspec.cli.shared import PATH, force_option, json_option, paths_argument, print_tables
from ravenspec.files.disk import refuse_existing
from ravenspec.psychometrics.analysis import TABLES, analyse
from ravenspec.psychometrics.calibration import save_calibration


@click.command("analyse")
@paths_argument
@analysis_options
@click.option(
    "--save-calibration",
    "out",
    type=PATH,
    metavar="FILE",
    help="Store the items' IRT parameters in this .yaml or .json file.",
)
@click.option(
    "--table", "tables", type=click.Choice(TABLES), multiple=True, help="Show this table in full."
)
@click.option("--csv", type=PATH, metavar="FOLDER", help="Write every table into this folder.")
@json_option
@force_option
def command(
    paths: tuple[Path, ...],
    out: Path | None,
    tables: tuple[str, ...],
    csv: Path | None,
    as_json: bool,
    force: bool,
    **settings: Any,
) -> None:
    """Analyse the items of a test, from participants' data files or folders of them.

    It gives each item's difficulty, discrimination and IRT parameters, how its wrong options
    draw, and the reliability of the test, and it lists the items that need a look. Where
    there are groups, it looks for biased items. With --calibration it scores people, however few.
    """
    if out and settings["calibration"]:
        raise click.UsageError("--calibration estimates no parameters, so there are none to save")
    if out and not force:
        refuse_existing([out])
    analysis = analyse(paths, **settings)
    calibration = out and analysis.calibration()
    if csv is not None:
        save_analysis(analysis, csv, overwrite=force)
    if out and calibration:
        save_calibration(calibration, out, overwrite=force)
    if as_json:
        chosen = {name: analysis.tables[name] for name in tables or TABLES}
        print_tables("analysis/1", chosen, analysis.warnings)
    else:
        print_analysis(analysis, tables)
