"""The result of a spec as text, as JSON and as files."""

import json
from collections.abc import Callable, Sequence
from dataclasses import asdict
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

from rich.console import Console

from ravenspec.experiments.specs.comparison import describe_draws
from ravenspec.experiments.specs.experiment import Experiment
from ravenspec.experiments.specs.naming import spec_name
from ravenspec.experiments.specs.results import Result, require_table
from ravenspec.experiments.specs.tables import Table
from ravenspec.files.disk import refuse_existing, write_files
from ravenspec.files.documents import load_document
from ravenspec.findings import StrPath
from ravenspec.findings.codes import specs as codes
from ravenspec.reports.cautions import print_warnings
from ravenspec.reports.plots import plot_image
from ravenspec.reports.tables import print_table
from ravenspec.reports.terminal import plain
from ravenspec.reports.tidy_csv import format_csv


def result_json(result: Result, tables: Sequence[str] = ()) -> dict[str, Any]:
    """With the `tables` named, or all of them."""
    return {
        "format": "result/1",
        "name": result.name,
        "path": str(result.path),
        **result.provenance,
        "tables": {name: _table_json(result.table(name)) for name in tables or result.tables},
        "invariances": {name: not moved for name, moved in result.violations.items()},
        "findings": [asdict(finding) for finding in result.warnings],
    }


def _table_json(table: Table) -> dict[str, Any]:
    return {"keys": table.keys, "measures": table.measures, "rows": table.rows}


def save_result(
    result: Result,
    *,
    csv: StrPath | None = None,
    plots: StrPath | None = None,
    overwrite: bool = False,
) -> list[Path]:
    """Writes the tables and their provenance into the folder `csv`, and the plots into `plots`."""
    makers = _files(result.path, result.experiment, csv, plots, overwrite)
    return write_files({path: make(result) for path, make in makers.items()}, overwrite=True)


def require_outputs(
    spec: Path, tables: Sequence[str], csv: Path | None, plots: Path | None, overwrite: bool
) -> None:
    """Lets a long run stop before it starts, where its result could not be shown or saved."""
    experiment = load_document(spec, Experiment)
    for name in tables:
        require_table(name, experiment, spec)
    _files(spec, experiment, csv, plots, overwrite)


def _files(
    spec: Path, experiment: Experiment, csv: StrPath | None, plots: StrPath | None, overwrite: bool
) -> dict[Path, Callable[[Result], str | bytes]]:
    """How each file is made. Raises where one is in the way."""
    name = spec_name(spec)
    files: dict[Path, Callable[[Result], str | bytes]] = {}
    if csv is not None:
        # Empty tables too, or an earlier run's rows would stand beside the new provenance.
        for table in experiment.shapes:
            files[Path(csv, f"{name}.{table}.csv")] = partial(_csv, name=table)
        files[Path(csv, f"{name}.provenance.json")] = _provenance
    if plots is not None:
        if not experiment.plots:
            raise codes.EMPTY_SELECTION.error("the spec declares no `plots`", spec)
        for plot, kind in product(experiment.plots, ("svg", "png")):
            path = Path(plots, f"{name}.{plot.name}.{kind}")
            files[path] = partial(plot_image, plot=plot, kind=kind)
    if not overwrite:
        refuse_existing(files)
    return files


def _csv(result: Result, name: str) -> str:
    return format_csv(result.tables[name].columns, result.tables[name].rows)


def _provenance(result: Result) -> str:
    return json.dumps({"format": "provenance/1", **result.provenance}, indent=2) + "\n"


def print_result(result: Result, out: Console, tables: Sequence[str] = ()) -> None:
    """The `tables` named, in full; or the start of the usual ones, summed up over seeds."""
    out.print(plain(result.name, "bold"))
    if result.experiment.description:
        out.print(plain(result.experiment.description.strip()))
    if result.experiment.seeds:
        out.print(plain(f"Over seeds 1 to {result.experiment.seeds}."))
    shapes = result.experiment.definition.tables
    usual = [name for name, shape in shapes.items() if shape.recorded and shape.shown]
    for name in tables or [name for name in usual if result.tables[name].rows]:
        table = result.table(name) if tables else result.table(name).over_seeds(describe_draws)
        print_table(name, table, out, rest=None if tables else f"--table {name}")
    if result.violations or result.warnings:
        out.print()
    for name, moved in result.violations.items():
        verdict = f"broken in {len(moved):,} places" if moved else "holds"
        out.print(plain(f"invariance {name}: {verdict}", "red" if moved else ""))
    print_warnings(result.warnings, out)
