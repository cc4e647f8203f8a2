"""What was learnt from people's responses, as CSV files."""

from ravenspec.files.disk import write_atomically
from ravenspec.findings import StrPath
from ravenspec.people.counting import HumanNorms
from ravenspec.reports.tidy_csv import format_csv


def save_norms(norms: HumanNorms, path: StrPath, *, overwrite: bool = False) -> None:
    write_atomically(path, format_csv(list(norms.rows[0]), norms.rows), overwrite=overwrite)
