"""Tables with a row for each participant, lengthened to a row for each trial."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence

from ravenspec.files.tables import REPEAT, Row
from ravenspec.findings import Finding, first_of
from ravenspec.findings.codes.psychometrics import UNSCORED_ITEM
from ravenspec.psychometrics.cells import BLANK, folded
from ravenspec.psychometrics.items import Items
from ravenspec.psychometrics.layout import ITEM, DataLayout, Headings, unprefixed

Wide = dict[str, dict[str, str]]
"""For each item, its own columns under the headings that they would have in a long table."""

_ROUND = re.compile(r".+_(\d+)_(player_.+)")
# Qualtrics times a page in seconds.
_PARTS = {"time": "rt", "order": "order", "page_submit": "rt_s", "time_page_submit": "rt_s"}
_LONGEST_PART = 3


def by_round(rows: Sequence[Row]) -> Sequence[Row]:
    """oTree's export of all apps has a set of columns for each round."""
    rounds: dict[str, dict[str, str]] = defaultdict(dict)
    for heading in rows[0].cells if rows else ():
        if found := _ROUND.fullmatch(heading):
            rounds[found[1]][found[2]] = heading
    if len(rounds) < 2:
        return rows
    shared = [heading for heading in rows[0].cells if not _ROUND.fullmatch(heading)]
    return [
        _part(row, shared, columns, subsession_round_number=number)
        for row in rows
        for number, columns in rounds.items()
    ]


def item_columns(headings: Sequence[str], items: Items, layout: DataLayout) -> Wide:
    """Beside `q1` may stand `q1_rt`, `rt_q1`, `q1_correct` and the like."""
    wide: Wide = defaultdict(dict)
    for heading in headings:
        if heading.endswith(REPEAT):
            continue
        for name, part in _splits(heading):
            if (item := items.heading(name)) and (part in _PARTS or layout.is_of_trial(part)):
                own = part if layout.is_of_trial(part) else _PARTS[part]
                wide[item][own] = wide[item].get(own) or heading
                break
    return wide


def _splits(heading: str) -> Iterator[tuple[str, str]]:
    yield heading, "response"
    words = unprefixed(heading).split("_")
    for count in range(1, min(_LONGEST_PART + 1, len(words))):
        yield "_".join(words[:-count]), "_".join(words[-count:])
        yield "_".join(words[count:]), "_".join(words[:count])


def lengthened(table: Headings, wide: Wide, layout: DataLayout, notes: list[Finding]) -> list[Row]:
    """Such a table leaves blank the items that somebody did not see."""
    taken = {table.sole(heading) for columns in wide.values() for heading in columns.values()}
    others = [heading for heading in table.all if heading not in taken]
    stems = {_stem(heading) for heading in taken}
    if strays := [heading for heading in others if heading and _stem(heading) in stems]:
        message = f"left out the columns that are not among the items: {first_of(strays)}"
        notes.append(UNSCORED_ITEM.finding(message, table.path))
    # A time or a score of the whole test is not that of any trial.
    shared = [each for each in others if not layout.is_of_trial(each) and each not in ITEM]
    shared += [each for each in others if each == "name"]
    unseen = set(BLANK) - set(map(folded, layout.skipped))
    return [
        _part(row, shared, columns, item=item, sitting=str(row.line))
        for row in table.rows
        for item, columns in wide.items()
        if any(row[heading].casefold() not in unseen for heading in columns.values())
    ]


def _stem(heading: str) -> str:
    return re.sub(r"\d+", "0", heading)


def _part(row: Row, shared: Sequence[str], columns: dict[str, str], **added: str) -> Row:
    cells = {heading: row[heading] for heading in shared}
    own = {name: row[heading] for name, heading in columns.items()}
    return Row(row.path, row.line, cells | own | added)
