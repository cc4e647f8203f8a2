"""Tables of how people did on each item, such as that of Matzen et al. (2010)."""

from dataclasses import dataclass

from ravenspec.datasets.readers import keys
from ravenspec.files.tables import Row, read_table
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes.files import INVALID_VALUE


@dataclass(frozen=True, slots=True)
class NormedItem:
    name: str
    structure: str | None
    answer: int | None
    proportion_correct: float
    participants: int | None = None


def read_norms(path: StrPath) -> list[NormedItem]:
    """Every row, in order: a name that the table lists twice stands twice.

    Only the columns of names and of proportions correct are required.
    """
    optional = {**keys.STRUCTURE, **keys.ANSWER, "participants": ()}
    rows = read_table(path, {**keys.NAME, **keys.PROPORTION}, optional)
    scale = keys.proportion_scale(rows)
    items, findings = [], list[Finding]()
    for row in rows:
        try:
            items += [_item(row, scale)] if row["name"] else []
        except RavenspecError as error:
            findings += error.findings
    if findings:
        raise RavenspecError(*findings)
    return items


def _item(row: Row, scale: int) -> NormedItem:
    return NormedItem(
        row["name"],
        row["structure"].upper() or None,
        keys.answer_in(row, keys.SANDIA_OPTIONS) if row["answer"] else None,
        keys.proportion_in(row, scale),
        _participants(row) if row["participants"] else None,
    )


def _participants(row: Row) -> int:
    count = row.number("participants")
    if count is None or count < 1 or not count.is_integer():
        message = f"`{row['participants'][:40]}` is not a number of participants"
        raise RavenspecError(row.finding(INVALID_VALUE, message, column="participants"))
    return int(count)
