"""What was learnt from people's responses, as CSV files."""

from pathlib import Path

from ravenspec.files.disk import write_atomically, write_files
from ravenspec.findings import StrPath
from ravenspec.psychometrics.analysis import Analysis
from ravenspec.psychometrics.counting import HumanNorms
from ravenspec.reports.tidy_csv import table_of


def save_norms(norms: HumanNorms, path: StrPath, *, overwrite: bool = False) -> None:
    write_atomically(path, table_of(norms.rows), overwrite=overwrite)


def save_analysis(analysis: Analysis, folder: StrPath, *, overwrite: bool = False) -> list[Path]:
    """Writes each table as analysis.TABLE.csv."""
    # Empty tables too, or those of an earlier analysis would stand beside the new ones.
    files = {
        Path(folder, f"analysis.{n}.csv"): table_of(rows) for n, rows in analysis.tables.items()
    }
    return write_files(files, overwrite=overwrite)
