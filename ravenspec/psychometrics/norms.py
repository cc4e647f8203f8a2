"""Tables of how people did on each item, such as that of Matzen et al. (2010)."""

import math
import re
from dataclasses import dataclass, field

from ravenspec.datasets.readers import keys
from ravenspec.datasets.scoring import unguarded
from ravenspec.files.gathering import each_loaded
from ravenspec.files.tables import Columns, Row, read_table
from ravenspec.findings import RavenspecError, StrPath
from ravenspec.findings.codes.files import INVALID_VALUE, UNKNOWN_FORMAT
from ravenspec.psychometrics.times import read_times

FORMAT = "norms/1"


@dataclass(frozen=True, slots=True)
class Times:
    """The natural logarithms of the response times to one item, in milliseconds."""

    count: int
    mean: float
    sd: float


@dataclass(frozen=True, slots=True)
class NormedItem:
    name: str
    structure: str | None
    answer: int | None
    proportion_correct: float
    participants: int | None = None
    chose: tuple[int, ...] = ()
    """How many chose each option, where that is known."""
    times: Times | None = None
    item_id: str | None = None
    """The hash of the cells that people saw, where that is known."""
    place: tuple[str | None, int | None] = field(default=(None, None), compare=False)
    """The file and line that it was read from."""
    cells: dict[str, str] = field(default_factory=dict, compare=False, repr=False)
    """All that the row says, by heading."""


def read_norms(path: StrPath, columns: Columns | None = None) -> list[NormedItem]:
    """Every row, in order: a name that the table lists twice stands twice.

    Only the columns of names and of proportions correct are required. `columns` may give other
    headings for those two, and further columns to require.
    """
    optional = {**keys.STRUCTURE, **keys.ANSWER, "participants": ()}
    rows = read_table(path, {**keys.NAME, **keys.PROPORTION, **(columns or {})}, optional)
    scale = keys.proportion_scale(rows)
    named = [row for row in rows if row["name"]]
    if not named:
        raise INVALID_VALUE.error("no row of these norms names an item", path)
    return each_loaded(lambda row: _item(row, scale), named)


def _item(row: Row, scale: int) -> NormedItem:
    if (written := row["format"].casefold()).startswith("norms/") and written != FORMAT:
        message = f"this release reads `{FORMAT}`, not `{written[:40]}`"
        raise RavenspecError(row.finding(UNKNOWN_FORMAT, message, column="format"))
    chose = _chose(row)
    return NormedItem(
        unguarded(row["name"]),
        row["structure"].upper() or None,
        keys.answer_in(row, len(chose) or keys.MOST_OPTIONS) if row["answer"] else None,
        keys.proportion_in(row, scale),
        _count(row, "participants", 1) if row["participants"] else None,
        chose,
        _times(row) if row["geometric_mean_rt"] else None,
        row["item_id"].casefold() if written == FORMAT and row["item_id"] else None,
        (row.path, row.line),
        row.cells,
    )


def _chose(row: Row) -> tuple[int, ...]:
    columns = [f"chose_{n + 1}" for n in range(keys.MOST_OPTIONS)]
    # R writes NA in the cells of the options that an item does not have.
    while columns and row[columns[-1]].casefold() in ("", "na"):
        columns.pop()
    return tuple(_count(row, column, 0) for column in columns)


def _times(row: Row) -> Times:
    (mean,), sd = read_times([row["geometric_mean_rt"]], 1), row.number("log_rt_sd")
    if mean is None or sd is None or sd < 0:
        message = "`geometric_mean_rt` must be above 0, and `log_rt_sd` must be 0 or more"
        raise RavenspecError(row.finding(INVALID_VALUE, message, column="geometric_mean_rt"))
    return Times(_count(row, "rt_count", 1), math.log(mean.value), sd)


def _count(row: Row, column: str, least: int) -> int:
    # `1,000` may be one or a thousand.
    count = None if re.fullmatch(r"[1-9]\d{0,2}[.,]000", row[column]) else row.number(column)
    if count is None or count < least or not count.is_integer():
        message = f"`{row[column][:40]}`, under `{column}`, is not a number of participants"
        raise RavenspecError(
            row.finding(INVALID_VALUE, message, "write it in digits alone", column=column)
        )
    return int(count)
