"""What was learnt from people's responses, as CSV files."""

from pathlib import Path

from ravenspec.files.disk import refuse_existing, write_atomically
from ravenspec.findings import StrPath
from ravenspec.psychometrics.analysis import Analysis
from ravenspec.psychometrics.counting import HumanNorms
from ravenspec.reports.tidy_csv import format_csv


def save_norms(norms: HumanNorms, path: StrPath, *, overwrite: bool = False) -> None:
    write_atomically(path, format_csv(list(norms.rows[0]), norms.rows), overwrite=overwrite)


def save_analysis(analysis: Analysis, folder: StrPath, *, overwrite: bool = False) -> list[Path]:
    """Writes each table as analysis.TABLE.csv."""
    # Empty tables too, or those of an earlier analysis would stand beside the new ones.
    files = {Path(folder, f"analysis.{name}.csv"): rows for name, rows in analysis.tables.items()}
    if not overwrite:
        refuse_existing(files)
    for path, rows in files.items():
        write_atomically(path, format_csv(list(rows[0]), rows) if rows else "", overwrite=True)
    return list(files)
