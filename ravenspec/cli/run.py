"""`ravenspec run`."""

from pathlib import Path

import click

from ravenspec.cli._specs import runner_options
from ravenspec.cli.shared import PATH, SPEC, force_option, json_option, print_json
from ravenspec.experiments.specs.running import Runner, run_spec
from ravenspec.reports.runs import print_result, require_outputs, result_json, save_result
from ravenspec.reports.terminal import console, plain


@click.command()
@click.argument("spec", type=SPEC)
@click.option("--table", "tables", metavar="NAME", multiple=True, help="Show this table, in full.")
@click.option("--csv", type=PATH, metavar="FOLDER", help="Write each table here as tidy CSV.")
@click.option("--plots", type=PATH, metavar="FOLDER", help="Draw the plots here, as SVG and PNG.")
@force_option
@runner_options
@json_option
def command(
    spec: Path,
    tables: tuple[str, ...],
    csv: Path | None,
    plots: Path | None,
    force: bool,
    runner: Runner,
    as_json: bool,
) -> None:
    """Run SPEC and show its result, without looking at its expected results."""
    if tables or csv or plots:
        require_outputs(spec, tables, csv, plots, force)
    result = run_spec(spec, runner)
    # Shown first, so that a plot with nothing to draw does not cost the result.
    if not as_json:
        print_result(result, console(), tables)
    for path in save_result(result, csv=csv, plots=plots, overwrite=force):
        console(stderr=True).print(plain(f"wrote {path}"))
    if as_json:
        print_json(result_json(result, tables))
