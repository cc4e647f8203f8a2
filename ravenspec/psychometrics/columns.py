"""The columns of a long table, chosen by their headings and by what they hold."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass

from ravenspec.datasets.scoring import ScoredItem
from ravenspec.files.tables import REPEAT, Row
from ravenspec.findings.codes import psychometrics as codes
from ravenspec.psychometrics import layout as usual
from ravenspec.psychometrics.cells import BLANK, choice_in, is_empty, mark_in
from ravenspec.psychometrics.items import Items
from ravenspec.psychometrics.layout import DataLayout, Headings, bare
from ravenspec.psychometrics.times import milliseconds_in

ABSENT = "?"
"""No column has this heading, so every row is blank under it."""

# PsychoPy and E-Prime put the name of a component before that of each thing that it records.
_COMPONENT = re.compile(r"(?!allowed_|corr|expected_)(.+)_(keys|text|clicked_name|response|resp)")
_CHOSEN = re.compile(r"(?:option|answer|image)?(?:picked|chosen|selected)(?:option|answer|image)?")
_KEYS = frozenset(map(bare, usual.KEY))


@dataclass(frozen=True, slots=True)
class TrialColumns:
    participant: str | None
    group: str
    response: str
    mark: str
    """Of the file's own marks, or of its own key."""
    order: str
    time: str
    milliseconds: int | None


def item_column(table: Headings, items: Items, headings: Iterable[str]) -> str | None:
    """The one that names the most items: `name` may as well be the participant's."""
    counts = {h: sum(bool(items.named(row[h])) for row in table.rows) for h in headings}
    return max(counts, key=counts.__getitem__) if any(counts.values()) else None


def unusual_item_column(table: Headings, items: Items) -> str | None:
    """Under any heading, so long as its names could not be the numbers of trials or options."""
    found: dict[tuple[ScoredItem | None, ...], str] = {}
    for heading in table.all:
        names = [
            row[heading] if len(row[heading].lstrip("0123456789")) > 1 else "" for row in table.rows
        ]
        if any(own := tuple(next(iter(items.named(name)), None) for name in names)):
            found.setdefault(own, heading)
    fullest = max(found, key=lambda own: len(own) - own.count(None), default=None)
    for own, heading in found.items():
        if fullest and any(a and b and a != b for a, b in zip(own, fullest, strict=True)):
            message = f"the items could be named in `{found[fullest]}` or `{heading}`"
            raise codes.NO_COLUMN.error(message, table.path, fix="name one with --item-column")
    return found[fullest] if fullest else None


def columns_of(
    table: Headings, naming: str, item_of: Callable[[Row], ScoredItem], layout: DataLayout
) -> TrialColumns:
    """The rows must all be of items with options, or all of free responses."""

    def named(wanted: str | None) -> str | None:
        return table.named(wanted) if wanted else None

    response = named(layout.column) or _response(table, item_of, layout)
    mark = named(layout.correct_column) or _mark(table, response or ABSENT)
    if not response and not _holds_marks(table, mark):
        fix = f"name the column of responses with --column; the columns are {table}"
        message = "no row has both an item and a response"
        raise codes.NO_RESPONSES.error(message, table.path, fix=fix)
    response = table.sole(response or mark)
    return TrialColumns(
        named(layout.participant_column) or _participant(table, naming),
        named(layout.group) or table.sole(next(iter(table.among(["group"])), ABSENT)),
        response,
        table.sole(mark),
        named(layout.order_column) or ABSENT,
        *_time(table, response, named(layout.rt_column)),
    )


def _participant(table: Headings, naming: str) -> str | None:
    # R's row names have no heading.
    for heading in (*table.among(usual.PARTICIPANT), *[""] * ("sitting" in table.all)):
        names = {row[heading] for row in table.rows}
        trials = {(row[heading], row["sitting"]) for row in table.rows}
        is_count = heading in ("id", "response_id") and len(trials) == len(table.rows) > 1
        if heading == naming or (is_count and "sitting" not in table.all):
            continue
        if names - {"", "NA", "nan", "NaN"} and (heading or not "".join(names).isdigit()):
            return table.sole(heading)
    return None


def _response(
    table: Headings, item_of: Callable[[Row], ScoredItem], layout: DataLayout
) -> str | None:
    others = [h for h in table.all if _COMPONENT.fullmatch(h) or _CHOSEN.fullmatch(bare(h))]
    known = dict.fromkeys((*table.among(usual.RESPONSE), *others))
    filled = [h for h in known if not h.endswith(REPEAT) and any(was_run(r, h) for r in table.rows)]
    typed = [heading for heading in filled if heading.endswith("_text")]
    if not item_of(table.rows[0]).options:
        found = typed or filled
    else:
        filled = [heading for heading in filled if heading not in typed]
        choices = {h: [choice_in(row[h], item_of(row)) for row in table.rows] for h in filled}
        by_name = [h for h in filled if any(c and c.written == "name" for c in choices[h])]
        found = by_name or [h for h in filled if any(choices[h])] or filled[:1]
    # The marks will tell if this is the wrong one.
    if layout.trust != "key" and (
        marked := [h for h in found if _holds_marks(table, _mark(table, h))]
    ):
        return next((h for h in marked if _beside(table, h, "corr", "acc")), marked[0])
    # PsychoPy may write a component's keys twice, once under the name of its loop.
    if rivals := [heading for heading in found[1:] if not _is_recoding(table, found[0], heading)]:
        message = f"the responses could be in `{found[0]}` or `{rivals[0]}`"
        raise codes.BAD_RESPONSE.error(message, table.path, fix="name one with --column")
    return found[0] if found else None


def _is_recoding(table: Headings, one: str, other: str) -> bool:
    """Whether the second says nothing else than the first: the same, or 1 or B for each 0."""
    pairs = {(row[one], row[other]) for row in table.rows}
    firsts, seconds = map(set, zip(*pairs, strict=True))
    return all(a == b for a, b in pairs) or len(table.rows) > len(pairs) == len(firsts) == len(
        seconds
    )


def _beside(table: Headings, response: str, *endings: str) -> list[str]:
    component = _COMPONENT.fullmatch(response)
    return table.among(f"{component[1]}_{ending}" for ending in endings) if component else []


def _mark(table: Headings, response: str) -> str:
    own = _beside(table, response, "corr", "acc", "correct")
    found = [h for h in (*own, *table.among((*usual.MARK, *usual.KEY))) if h != response]
    return next((h for h in found if not all(is_empty(row[h]) for row in table.rows)), ABSENT)


def _holds_marks(table: Headings, heading: str) -> bool:
    cells = {row[heading] for row in table.rows if not is_empty(row[heading])}
    return bool(cells) and not is_key(heading) and all(mark_in(c) is not None for c in cells)


def is_key(heading: str) -> bool:
    return bare(heading) in _KEYS


def _time(table: Headings, response: str, wanted: str | None) -> tuple[str, int | None]:
    """Its heading, and the milliseconds in its unit where that is known."""
    own = _beside(table, response, "rt", "time")
    plain = [heading for heading in table.all if usual.TIME.fullmatch(bare(heading))]
    heading = table.sole(wanted or next(iter(own + plain), ABSENT))
    unit = re.search(r"_(ms|msec|s|secs?|seconds)$", heading) or usual.TIME.fullmatch(bare(heading))
    if unit and unit[1]:
        return heading, milliseconds_in(unit[1])
    if heading in own and response.endswith("_keys"):
        return heading, 1000
    return heading, 1 if heading == "rt" and "time_elapsed" in table.all else None


def was_run(row: Row, response: str) -> bool:
    """PsychoPy may leave the key blank where time ran out, but still marks the trial."""
    cells = (row[response], row[re.sub("keys$", "corr", response)])
    return bool(mark_in(row["timed_out"])) or any(cell.casefold() not in BLANK for cell in cells)
