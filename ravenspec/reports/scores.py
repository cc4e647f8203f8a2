"""The scores of a table of answers, as text, as JSON and as CSV."""

from dataclasses import asdict
from pathlib import Path
from typing import Any

from rich.console import Console

import ravenspec
from ravenspec.experiments.answering.marking import MarkedReply
from ravenspec.experiments.scoring import Scores
from ravenspec.experiments.specs.tables import TableShape
from ravenspec.files.disk import write_files
from ravenspec.findings import StrPath
from ravenspec.replies.questions import BLANK
from ravenspec.reports.cautions import print_warnings
from ravenspec.reports.tables import print_table
from ravenspec.reports.terminal import plain
from ravenspec.reports.tidy_csv import format_csv

_UNREAD = TableShape(("model", "item"), ("unreadable", "text"))
_SHOWN = 50


def scores_json(scores: Scores) -> dict[str, Any]:
    return {
        "format": "scores/1",
        "ravenspec": ravenspec.__version__,
        **{name: table.rows for name, table in scores.tables.items()},
        "replies": [each._asdict() for each in scores.replies],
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
    unread = [each for each in scores.replies if each.unreadable not in (None, BLANK)]
    if unread:
        rows = (each._replace(text=_end_of(each.text))._asdict() for each in unread)
        print_table("unreadable", _UNREAD.table(rows), out, rest="--csv or --json")
    if scores.warnings:
        out.print()
    print_warnings(scores.warnings, out)


def _end_of(text: str) -> str:
    words = " ".join(text.split())
    return words if len(words) <= _SHOWN else f"...{words[-_SHOWN:]}"


def save_scores(scores: Scores, folder: StrPath, *, overwrite: bool = False) -> list[Path]:
    """Writes each table, and the replies, into the folder, as scores.TABLE.csv."""
    texts = {name: format_csv(table.columns, table.rows) for name, table in scores.tables.items()}
    texts["replies"] = format_csv(MarkedReply._fields, (each._asdict() for each in scores.replies))
    files = {Path(folder, f"scores.{name}.csv"): text for name, text in texts.items()}
    return write_files(files, overwrite=overwrite)
