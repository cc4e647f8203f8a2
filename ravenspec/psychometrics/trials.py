"""The rows of one data file as trials: who, which item, which key or button, and how long."""

import unicodedata
from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, replace

from ravenspec.datasets.index import plain_name
from ravenspec.datasets.scoring import ScoredItem, unguarded
from ravenspec.files.tables import Row
from ravenspec.findings import Finding, RavenspecError, first_of
from ravenspec.findings.codes import psychometrics as codes
from ravenspec.psychometrics import cells, wide
from ravenspec.psychometrics.cells import ChosenOption, choice_in, folded, is_empty, mark_in
from ravenspec.psychometrics.columns import (
    ABSENT,
    TrialColumns,
    columns_of,
    is_key,
    item_column,
    unusual_item_column,
    was_run,
)
from ravenspec.psychometrics.data_files import kept_rows
from ravenspec.psychometrics.items import Items
from ravenspec.psychometrics.layout import ITEM, SCREEN, DataLayout, Headings, bare
from ravenspec.psychometrics.screens import responding
from ravenspec.psychometrics.times import Time, read_times

_ItemOf = Callable[[Row], ScoredItem]
_UNKNOWN = (
    "name the column of items with --item-column, or give this study's own --scoring or --items; "
    "only --items knows the names of an item's pictures"
)


@dataclass(frozen=True, slots=True)
class Trial:
    """A response as it was written down, before its numbering and its unit of time are known."""

    participant: str
    group: str
    item: ScoredItem
    text: str | None
    """None where it was skipped, or time ran out."""
    choice: ChosenOption | None
    order: tuple[int, ...]
    """The option at each place, where the file says that they were shuffled."""
    mark: bool | None
    """Whether the file itself calls it right."""
    first: int | None
    """The number that the program which wrote it gives the first option, where that is known."""
    time: Time | None
    row: Row
    columns: TrialColumns

    def option(self, first: int) -> int | None:
        """As the scoring table numbers them; None if there is no such option."""
        if not self.choice:
            return None
        place = self.choice.number + (1 - first if self.choice.written == "number" else 0)
        if not 1 <= place <= self.item.options:
            return None
        return self.order[place - 1] if self.order and self.choice.written != "name" else place

    def is_right(self, first: int) -> bool:
        if not self.item.options:
            return self.text is not None and self.item.accepts(self.text)
        return self.option(first) == self.item.answer


def trials_in(
    rows: Sequence[Row], path: str, items: Items, layout: DataLayout, notes: list[Finding]
) -> list[Trial]:
    table, naming = _long(kept_rows(wide.by_round(rows), path, layout, notes), items, layout, notes)

    def item_of(row: Row) -> ScoredItem:
        item, *rivals = items.named(row[naming])
        if rivals:
            message = f"`{row[naming][-60:]}` could be `{item.name}` or `{rivals[0].name}`"
            fix = (
                "give its `item_id` or its whole name, or score by the items that were shown alone"
            )
            raise RavenspecError(row.finding(codes.UNKNOWN_ITEM, message, fix))
        return item

    # Instructions and other screens have rows too.
    rows = [row for row in table.rows if not is_empty(row[naming])]
    if not rows:
        raise _no_items(table)
    ours = [row for row in rows if items.named(row[naming])]
    strange = [row for row in rows if not items.named(row[naming])]
    if strange and not items.unwanted and (naming == "item_id" or not ours):
        message = f"there is no item `{strange[0][naming][:60]}` to score this by"
        raise RavenspecError(strange[0].finding(codes.UNKNOWN_ITEM, message, _UNKNOWN))
    trials: list[Trial] = []
    # A program may record typed responses in other columns than choices.
    for is_free in (False, True):
        if alike := [row for row in ours if is_free != bool(item_of(row).options)]:
            own = Headings(alike, path)
            columns = columns_of(own, naming, item_of, layout)
            trials += _trials(own, columns, item_of, layout, notes)
    response = trials[0].columns.response if trials else "response"
    if not table.among(SCREEN):
        strange += [row for row in table.rows if not row[naming] and cells.label_in(row[response])]
    notes += _unknown(strange, naming, response, items)
    if cut := next((row for row in ours if row["status"].casefold() == "incomplete"), None):
        message = "the study was cut short; the items that were answered count, and no others"
        notes.append(cut.finding(codes.INCOMPLETE_STUDY, message))
    return sorted(trials, key=lambda trial: trial.row.line)


def _long(
    table: Headings, items: Items, layout: DataLayout, notes: list[Finding]
) -> tuple[Headings, str]:
    """With a row for each trial, and the heading of its items."""
    if layout.item_column:
        return table, table.named(layout.item_column)
    if naming := item_column(table, items, table.among(ITEM)):
        return table, table.sole(naming)
    if columns := wide.item_columns(table.all, items, layout):
        return Headings(wide.lengthened(table, columns, layout, notes), table.path), "item"
    if naming := unusual_item_column(table, items) or next(iter(table.among(ITEM)), None):
        return table, naming
    raise _no_items(table)


def _no_items(table: Headings) -> RavenspecError:
    fix = (
        "name the column of items with --item-column or, if each item has a column, give the "
        f"items the names of their columns; the columns are {table}"
    )
    message = "no row or heading names an item" if table.rows else "it has no rows of data"
    return codes.NO_RESPONSES.error(message, table.path, fix=fix if table.rows else None)


def _unknown(rows: Sequence[Row], naming: str, response: str, items: Items) -> Iterator[Finding]:
    """They are often practice trials. A screen of words is no item at all."""
    answered = [
        row
        for row in rows
        if not is_empty(row[response])
        and plain_name(row[naming]) not in items.unwanted
        and not cells.picture_paths(row[naming])[0].startswith("<")
    ]
    if names := list(dict.fromkeys(row[naming] or "(blank)" for row in answered)):
        what = f"{len(answered):,} responses to what is not among the items"
        yield answered[0].finding(codes.UNSCORED_ITEM, f"left out {what}: {first_of(names)}")


def _trials(
    table: Headings,
    columns: TrialColumns,
    item_of: _ItemOf,
    layout: DataLayout,
    notes: list[Finding],
) -> list[Trial]:
    skipped, missing = (
        {folded(code) for code in each} for each in (layout.skipped, layout.missing)
    )

    def chooses(row: Row) -> bool:
        text, item = _text(row, columns), item_of(row)
        if not item.options or layout.trust == "marks":
            return not is_empty(text) or (not item.options and _is_typed(text, item))
        return bool(choice_in(text, item)) or (text != "" and folded(text) in skipped)

    person = _people(table, columns)
    grouped: dict[tuple[str, ScoredItem], list[Row]] = defaultdict(list)
    for row in table.rows:
        grouped[person(row), item_of(row)].append(row)
    rows = responding(table, list(grouped.values()), columns, chooses, notes)
    rows = [row for row in rows if folded(row[columns.response]) not in missing]
    times = read_times([row[columns.time] for row in rows], columns.milliseconds)
    trials = []
    for row, time in zip(rows, times, strict=True):
        item, text = item_of(row), _text(row, columns)
        is_skipped = folded(text) in skipped
        is_typed = not is_empty(text) if item.options else _is_typed(text, item)
        mark = None if is_key(columns.mark) or layout.trust == "key" else mark_in(row[columns.mark])
        # What a file marks right was answered, even if it does not say how.
        is_given, text = not is_skipped and (is_typed or bool(mark)), text or "blank" * bool(mark)
        if not (is_given or is_skipped or was_run(row, columns.response) or mark is False):
            fix = f'to count such a response as wrong, pass --skipped "{text}"'
            message = f"the response to `{item.name}` is blank"
            notes.append(row.finding(codes.UNCOUNTED_RESPONSE, message, fix))
            continue
        if not time and not is_empty(row[columns.time]) and is_given:
            message = f"the response time `{row[columns.time][:40]}` is not a number above 0"
            notes.append(row.finding(codes.UNREAD_TIME, message, column=columns.time))
        choice = choice_in(text, item) if is_given and item.options else None
        # Whoever came back to an item may have seen it before the clock started.
        is_timed = is_given and not mark_in(row["resumed"])
        group = unicodedata.normalize("NFC", row[columns.group])
        order = _order(row, item, columns) if choice else ()
        said = text if is_given else None, choice, order, None, _first_option(row, columns)
        trials.append(
            Trial(person(row), group, item, *said, time if is_timed else None, row, columns)
        )
    return _with_marks(trials, columns, notes) if layout.trust != "key" else trials


def _text(row: Row, columns: TrialColumns) -> str:
    text = row[columns.response]
    # jsPsych 6 records the code of a key, and the keypad has codes of its own.
    if (
        columns.response == "key_press"
        and text.isdecimal()
        and 48 <= (code := int(text[:4])) <= 105
    ):
        return chr(code - 48 if code >= 96 else code)
    return text


def _is_typed(text: str, item: ScoredItem) -> bool:
    """`[]` and `na` may be what somebody typed; `NA` and `null` are what programs write."""
    return text not in ("", "NA", "NaN", "nan", "None", "null") or (
        text != "" and item.accepts(text)
    )


def _people(table: Headings, columns: TrialColumns) -> Callable[[Row], str]:
    """Without an identifier, a file is one person, or a row of a wide table is."""
    heading = ABSENT if columns.participant is None else columns.participant
    names = {row[heading] for row in table.rows} - {""}

    def person(row: Row) -> str:
        name = row[heading]
        if not name and names and not row["sitting"]:
            if len(names) > 1:
                message, fix = f"this row has no `{heading}`", "fill it in on every row"
                raise RavenspecError(row.finding(codes.BAD_RESPONSE, message, fix))
            (name,) = names
        plain = unicodedata.normalize("NFKC", unguarded(name)).casefold()
        return plain or f"{row.path} {row['sitting']}".strip()

    return person


def _order(row: Row, item: ScoredItem, columns: TrialColumns) -> tuple[int, ...]:
    if columns.order == ABSENT:
        return ()
    if order := cells.order_in(row[columns.order], item):
        return order
    message = f"`{row[columns.order][:40]}` is not an order of {item.options} options"
    fix = "list the option at each place, as in `3 1 2` or `[2, 0, 1]`"
    raise RavenspecError(row.finding(codes.BAD_RESPONSE, message, fix, column=columns.order))


def _first_option(row: Row, columns: TrialColumns) -> int | None:
    kind, heading = row["trial_type"].casefold(), bare(columns.response)
    if heading == "buttonpressed" or (heading == "response" and "button" in kind):
        return 0
    return 1 if kind == "matrix-item" else None


def _with_marks(trials: list[Trial], columns: TrialColumns, notes: list[Finding]) -> list[Trial]:
    """From a column of right and wrong, or from one of the answer that was expected."""
    given = [each for each in trials if each.text and not is_empty(each.row[columns.mark])]
    if not given:
        return trials
    if not is_key(columns.mark) and all(mark_in(t.row[columns.mark]) is not None for t in given):
        return [replace(each, mark=mark_in(each.row[columns.mark])) for each in trials]
    if not given[0].item.options and is_key(columns.mark):
        keyed = (replace(t.item, answer_text=unguarded(t.row[columns.mark])) for t in trials)
        return [
            replace(each, mark=item.accepts(each.text)) if each.text and item.answer_text else each
            for each, item in zip(trials, keyed, strict=True)
        ]
    keys = [choice_in(each.row[columns.mark], each.item) for each in trials]
    pairs = [(each, key) for each, key in zip(trials, keys, strict=True) if each.choice and key]
    if pairs and all(key.number == each.item.answer and not each.order for each, key in pairs):
        return trials
    if not pairs or any(each.choice and each.choice.written != key.written for each, key in pairs):
        message = f"`{columns.mark}` holds neither marks nor answers, so checked nothing"
        fix = "name the column of marks with --correct-column, or pass --trust key"
        notes.append(given[0].row.finding(codes.UNCHECKED_MARKS, message, fix, column=columns.mark))
        return trials
    return [
        replace(each, mark=each.choice == key) if each.choice and key else each
        for each, key in zip(trials, keys, strict=True)
    ]
