"""The scores of a table of answers, as text, as JSON and as CSV."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from rich.console import Console

import ravenspec
from ravenspec.experiments.tasks.matrices.scoring import Scores
from ravenspec.files.disk import refuse_existing, write_atomically
from ravenspec.findings import StrPath
from ravenspec.reports.cautions import print_warnings
from ravenspec.reports.tables import print_table
from ravenspec.reports.terminal import plain
from ravenspec.reports.tidy_csv import format_csv


def scores_json(scores: Scores) -> dict[str, Any]:
    return {
        "format": "scores/1",
        "ravenspec": ravenspec.__version__,
        **{name: table.rows for name, table in scores.tables.items()},
        "guessing": scores.guessing,
        "findings": list(map(asdict, scores.warnings)),
    }


def print_scores(scores: Scores, out: Console) -> None:
    legend = "Each accuracy has its 95% interval."
    if scores.guessing:
        legend += f" `options_alone` ignores the matrix, and picks the option {scores.guessing}."
    out.print(plain(legend))
    for name, table in scores.tables.items():
        if table.rows:
            print_table(name, table, out, rest="--csv or --json" if name == "comparisons" else None)
    if scores.warnings:
        out.print()
    print_warnings(scores.warnings, out)


def save_scores(scores: Scores, folder: StrPath, *, overwrite: bool = False) -> list[Path]:
    """Writes each table into the folder, as scores.TABLE.csv."""
    files = {Path(folder, f"scores.{name}.csv"): table for name, table in scores.tables.items()}
    if not overwrite:
        refuse_existing(files)
    for path, table in files.items():
        write_atomically(path, format_csv(table.columns, table.rows), overwrite=True)
    return list(files)
