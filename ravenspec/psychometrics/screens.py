"""Of the rows that a program files under one trial, the one that holds the response."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence
from itertools import pairwise

from ravenspec.files.tables import Row
from ravenspec.findings import Finding, RavenspecError
from ravenspec.findings.codes import psychometrics as codes
from ravenspec.psychometrics.cells import folded, mark_in, quoted
from ravenspec.psychometrics.columns import TrialColumns
from ravenspec.psychometrics.layout import SCREEN, Headings

_Screen = tuple[tuple[str, ...], int]
"""What the file calls it, and how many of that kind come before it in its trial."""
_Trial = dict[_Screen, Row]


def responding(
    table: Headings,
    trials: Sequence[Sequence[Row]],
    columns: TrialColumns,
    chooses: Callable[[Row], bool],
    notes: list[Finding],
) -> list[Row]:
    """Without fixation crosses, "ready" buttons and feedback. `trials` are by person and item."""
    kinds = table.among(SCREEN)
    screens = [_screens(rows, kinds) for rows in trials]
    chosen = [{key: row for key, row in trial.items() if chooses(row)} for trial in screens]
    # An item that is repeated now and then is no screen of the design.
    is_design = 2 * sum(any(count for _, count in trial) for trial in screens) > len(trials)
    rivals = [trial for trial in chosen if len(trial) > 1]
    if is_design and len(rivals) > 1 and not columns.participant:
        is_settled = False
    else:
        is_settled = not is_design or not rivals[1:] or _is_retest(table, rivals)
    asking = {key for trial in chosen for key in trial}
    if not is_settled or any(len({kind for kind, _ in trial}) > 1 for trial in rivals):
        asking = {_asking(table, chosen, rivals[0], columns, notes)}
        chosen = [{key: trial[key] for key in asking & set(trial)} for trial in chosen]
    asking_kinds = {kind for kind, _ in asking}
    kept: list[Row] = []
    for trial, choices in zip(screens, chosen, strict=True):
        if is_design:
            own = [row for key, row in trial.items() if key in asking or not asking]
            own = (
                list(choices.values())
                or sorted(own, key=lambda row: len(row[columns.response]))[-1:]
            )
        else:
            own = [row for (kind, _), row in trial.items() if kind in asking_kinds or not asking]
        # Gorilla gives the time limit a row of its own.
        kept += own or [row for row in trial.values() if mark_in(row["timed_out"])][:1]
    return sorted(kept, key=lambda row: row.line)


def _screens(rows: Sequence[Row], kinds: Sequence[str]) -> _Trial:
    met: Counter[tuple[str, ...]] = Counter()
    screens = {}
    for row in rows:
        kind = tuple(row[heading] for heading in kinds)
        screens[kind, met[kind]] = row
        met[kind] += 1
    return screens


def _is_retest(table: Headings, rivals: Sequence[_Trial]) -> bool:
    """Whether other items come between the responses to one."""
    place = {id(row): index for index, row in enumerate(table.rows)}
    spans = sorted([place[id(row)] for row in trial.values()] for trial in rivals)
    return any(one[-1] > other[0] for one, other in pairwise(spans))


def _asking(
    table: Headings,
    chosen: Sequence[_Trial],
    first: _Trial,
    columns: TrialColumns,
    notes: list[Finding],
) -> _Screen:
    """The only screen that is ever marked right, or that follows one with a single button."""
    rows: dict[_Screen, list[Row]] = defaultdict(list)
    for trial in (first, *chosen):
        for key, row in trial.items():
            rows[key].append(row)
    marked = [key for key in rows if any(mark_in(row[columns.mark]) for row in rows[key])]
    *before, last = rows
    pressed = {folded(row[columns.response]) for key in before for row in rows[key]}
    one, other, *_ = first.values()
    advice = _advice(table, list(rows.values()), columns)
    if len(marked) == 1 and (columns.participant or len(rows) == 2):
        return marked[0]
    if pressed == {"0"} and {folded(row[columns.response]) for row in rows[last]} != pressed:
        message = 'left out the screens on which the button is always 0, as "ready" screens'
        notes.append(one.finding(codes.UNCOUNTED_RESPONSE, message, f"if they are not, {advice}"))
        return last
    message = f"this row and line {one.line} both respond to one item, as do others"
    raise RavenspecError(other.finding(codes.SEVERAL_RESPONSES, message, advice))


def _advice(table: Headings, screens: Sequence[Sequence[Row]], columns: TrialColumns) -> str:
    """Names a column that tells the rival rows apart."""
    for heading in (*table.among(SCREEN), *table.all):
        values = [{row[heading] for row in rows} for rows in screens]
        is_used = heading in ("", columns.response, columns.mark, columns.time)
        if not is_used and not values[0] & values[1] and len(values[0]) == 1:
            keep = " or ".join(f"--where {quoted(f'{heading}={min(own)}')}" for own in values[:2])
            if columns.participant or heading in table.among(SCREEN):
                return f"keep the rows of the choice, with {keep}"
            return (
                f"if they are different people's, pass --participant-column {heading}; else {keep}"
            )
    people = (
        "" if columns.participant else "name the column of people with --participant-column, or "
    )
    return f"{people}keep the rows of the choice with --where COLUMN=VALUE"
