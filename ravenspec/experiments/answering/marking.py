"""A table of answers, laid against the items that it is about."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from ravenspec.datasets.index import ItemIndex, ItemPlace
from ravenspec.datasets.scoring import ScoredItem
from ravenspec.experiments.answering.answered import AnsweredItem, Replies
from ravenspec.experiments.specs.statistics import sign_test
from ravenspec.findings import Finding, RavenspecError, did_you_mean, first_of
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import specs as codes
from ravenspec.findings.codes.datasets import CONFLICTING_KEY
from ravenspec.items.free_responses import Marked
from ravenspec.items.variants import ORIGINAL
from ravenspec.replies.free_responses import key_text, mark_free_response
from ravenspec.replies.questions import AMBIGUOUS, BLANK, Question
from ravenspec.replies.reading import read_with
from ravenspec.replies.tables import AnswerTable, Given

MAX_MARKS = 20_000_000
"""Models times items."""
COUNTS = ("answers", "missing", "unreadable")

_DOUBT = 0.05
_EXPORTED = re.compile(r"item-[0-9a-f]{12}", re.IGNORECASE)


class MarkedReply(NamedTuple):
    """One reply, and what was made of it."""

    model: str
    item: str
    variant: str
    repeat: str | None
    text: str
    read_as: int | str | None
    """The option's place as it was shown, from 1; or a free response."""
    key: int | str | None
    """In the same terms."""
    option: int | None
    """The item's own number for the option."""
    correct: bool
    unreadable: str | None
    """Why."""
    line: int | None


@dataclass(slots=True)
class MarkedAnswers:
    """One model's answers, by item."""

    model: str
    path: str
    chosen: NDArray[np.int32]
    """How often it chose each option. Column 0 counts all other replies."""
    right: NDArray[np.int32]
    replies: list[MarkedReply] = field(default_factory=list)
    reasons: Counter[str] = field(default_factory=Counter)
    """Why replies could not be read."""
    numbers_repeats: bool = False
    first_unreadable: Given | None = None
    has_zero: bool = False
    has_last: bool = False
    """Whether any response is the number of the last option, counted from 1."""
    right_from_0: int = 0
    right_from_1: int = 0
    """How many of its numbers are right if it counts options from there."""

    @property
    def seems_from_0(self) -> bool:
        """Where no response is 0, it must get most right that way, and not by luck."""
        if self.has_last or self.right_from_0 <= self.right_from_1:
            return False
        is_mostly_right = 2 * self.right_from_0 > int(self.chosen.sum())
        is_no_luck = sign_test(self.right_from_0, self.right_from_1) < _DOUBT
        return self.has_zero or (is_mostly_right and is_no_luck)

    @property
    def asked(self) -> NDArray[np.int64]:
        """How many answers each item should have. Numbered repeats are due of every item."""
        given: NDArray[np.int64] = self.chosen.sum(1)
        return np.maximum(given, max(1, given.max() * self.numbers_repeats))

    @property
    def accuracies(self) -> NDArray[np.float64]:
        """For each item, the share of its answers that is right."""
        return self.right / self.asked

    def counts(self) -> dict[str, int]:
        """Of the `answers` that were due, how many are `missing` and how many `unreadable`."""
        due, blank = int(self.asked.sum()), self.reasons[BLANK]
        missing = due - int(self.chosen.sum()) + blank
        return dict(zip(COUNTS, (due, missing, self.reasons.total() - blank), strict=True))


def mark(
    table: AnswerTable,
    trials: Sequence[AnsweredItem],
    left_out: Sequence[ItemPlace],
    warnings: list[Finding],
) -> list[MarkedAnswers]:
    """`left_out` are the items that were not selected, whose answers are passed over in silence."""
    if len(table.models) * len(trials) > MAX_MARKS:
        message = f"the models, times the items, pass the limit of {MAX_MARKS:,}"
        raise file_codes.LIMIT_EXCEEDED.error(message, next(iter(table.rows.values()))[0].path)
    shape = len(trials), 1 + max(trial.options for trial in trials)
    marks: dict[str, MarkedAnswers] = {}
    for given in (given for rows in table.rows.values() for given in rows):
        if given.model not in marks:
            counts = np.zeros(shape, np.int32), np.zeros(len(trials), np.int32)
            marks[given.model] = MarkedAnswers(given.model, given.path, *counts)
    for index, names in sorted(names_by_item(table, trials, left_out, warnings).items()):
        _mark_item(table, names, trials[index], index, marks)
    warnings += [each for each in table.warnings if each not in warnings]
    for each in marks.values():
        warnings += _remarks(each, trials, table)
    return [marks[model] for model in table.models if model in marks]


def enter(
    table: AnswerTable,
    trials: Sequence[AnsweredItem],
    left_out: Sequence[ItemPlace],
    warnings: list[Finding],
) -> MarkedAnswers:
    """Puts the answers of a table's one model among the `solutions` of the trials."""
    (marks,) = mark(table.under(ORIGINAL), trials, left_out, warnings)
    shares = (marks.chosen[:, 1:] / marks.asked[:, None]).tolist()
    for trial, own, right in zip(trials, shares, marks.accuracies.tolist(), strict=True):
        typed = Marked((), expected=right, top_choice=right) if trial.free else None
        trial.solutions[marks.model] = typed or Replies(tuple(own[: trial.options]))
    return marks


def names_by_item(
    table: AnswerTable,
    trials: Sequence[AnsweredItem],
    left_out: Sequence[ItemPlace],
    warnings: list[Finding],
) -> dict[int, list[str]]:
    """For each trial that has replies, the names under which the table holds them."""
    directory = ItemIndex([(trial.name, trial.path) for trial in trials], left_out)
    by_content = {trial.identifier: index for index, trial in enumerate(trials)}
    found: dict[int, list[str]] = {}
    unknown = []
    for name, (row, *_) in table.rows.items():
        shown = _shown(table, name)
        index = by_content.get(name.casefold()) if shown else None
        if index is None:
            index = directory.find(shown.name if shown else name, row.path, row.line)
        if index is None or (table.scoring and not shown):
            unknown.append(name)
        elif index < len(trials):
            _require_same(shown, trials[index], is_logged=name in table.logged)
            found.setdefault(index, []).append(name)
    if unknown:
        stray = _unknown(unknown, table, trials)
        if not found:
            raise RavenspecError(replace(stray, severity="error"))
        warnings.append(stray)
    return found


def _shown(table: AnswerTable, name: str) -> ScoredItem | None:
    return table.logged.get(name) or table.scoring.get(name.casefold())


def _require_same(shown: ScoredItem | None, trial: AnsweredItem, *, is_logged: bool) -> None:
    if shown is None:
        return
    if (shown.options, shown.unshuffled(shown.answer)) != (trial.options, trial.answer or 0):
        message = f"`{trial.name}` had other options, or another answer, when it was asked"
    elif is_logged and shown.item_id != trial.identifier:
        message = f"`{trial.name}` had other cells when it was asked"
    else:
        return
    raise CONFLICTING_KEY.error(message, shown.path, fix="name the items that were asked")


def _unknown(names: list[str], table: AnswerTable, trials: Sequence[AnsweredItem]) -> Finding:
    row = table.rows[names[0]][0]
    names = [table.logged[name].name if name in table.logged else name for name in names]
    fix = did_you_mean(names[0], (trial.name for trial in trials[:1000]))
    if table.scoring:
        fix = "give the scoring table, and the items, of the export that was answered"
    elif _EXPORTED.fullmatch(names[0]):
        fix = "give the scoring table beside the export, with --scoring or `scoring`"
    message = f"no item is named {first_of(list(dict.fromkeys(names)))}"
    fix = fix or "if the names are in another column, give it with --item-column"
    return codes.UNKNOWN_ITEM.finding(message, row.path, row.line, fix=fix)


def _mark_item(
    table: AnswerTable,
    names: list[str],
    trial: AnsweredItem,
    index: int,
    marks: dict[str, MarkedAnswers],
) -> None:
    repeats = set()
    for name in names:
        shown, rows = _shown(table, name), table.rows[name]
        order, key = (shown.order, shown.answer) if shown else ((), trial.answer)
        asked = (trial.question or Question(trial.options)).in_order(order)
        labels = table.labels or (asked.safe_labels() if shown else None)
        asked = replace(asked, labels=labels, first=1 if table.first is None else table.first)
        written = key_text(trial.free) if trial.free else key
        for given in rows:
            own = marks[given.model]
            if given.repeat:
                if (given.model, given.repeat) in repeats:
                    message = f"`{given.model}` answers `{name}` twice in repeat `{given.repeat}`"
                    raise file_codes.DUPLICATE_KEY.error(message, given.path, given.line)
                repeats.add((given.model, given.repeat))
                own.numbers_repeats = True
            question = replace(asked, labels=given.labels) if given.labels else asked
            reading = read_with(table.reader, given.text, question, given.cut_off)
            place, is_right = reading.option, bool(key) and reading.option == key
            if trial.free:
                reading, is_right = mark_free_response(trial.free, reading, prompted=bool(shown))
            option = order[place - 1] if order and place else place
            own.chosen[index, option or 0] += 1
            own.right[index] += is_right
            which = given.model, trial.name, given.variant, given.repeat or None, given.text
            verdict = place or reading.cell, written, option, is_right, reading.reason, given.line
            own.replies.append(MarkedReply._make(which + verdict))
            if reading.reason:
                own.reasons[reading.reason.partition(":")[0]] += 1
                if reading.reason != BLANK:
                    own.first_unreadable = own.first_unreadable or given
            # A prompt of ours shows the labels, so its replies never count from 0.
            if reading.number is not None and not given.labels:
                own.has_zero |= reading.number == 0
                own.has_last |= reading.number == trial.options
                own.right_from_0 += reading.number + 1 == key
                own.right_from_1 += reading.number == key


def _remarks(
    marks: MarkedAnswers, trials: Sequence[AnsweredItem], table: AnswerTable
) -> Iterator[Finding]:
    model, counts = marks.model, marks.counts()
    could_be_from_0 = table.first is None and marks.has_zero and not marks.has_last
    how = "say which with --first or `first`: 0 or 1"
    if table.first is None and marks.seems_from_0:
        message = f"`{model}` seems to count options from 0, where ravenspec counts from 1"
        raise codes.RESPONSES_FROM_ZERO.error(message, marks.path, fix=how)
    of_all = f"of the {counts['answers']:,} answers of `{model}`"
    given = marks.chosen.sum(1)
    if counts["missing"]:
        short = [trials[index].name for index in np.flatnonzero(given < marks.asked).tolist()]
        where = f", for {first_of(short)}" if short else ""
        message = f"missing or blank, and so wrong: {counts['missing']:,} {of_all}{where}"
        yield codes.RESPONSE_MISSING.finding(message, marks.path)
    if row := marks.first_unreadable:
        why = "; ".join(f"{why}: {n:,}" for why, n in marks.reasons.most_common() if why != BLANK)
        example = f"such as `{' '.join(row.text[-60:].split())}`"
        message = f"unreadable, and so wrong: {counts['unreadable']:,} {of_all} ({why}), {example}"
        fix = f"if its options count from 0, {how}" if could_be_from_0 else None
        if marks.reasons[AMBIGUOUS]:
            fix = "say how the options were labelled, with --labels or `labels`: letters or numbers"
        yield codes.RESPONSE_UNREADABLE.finding(message, row.path, row.line, fix=fix)
    if len(sizes := np.unique(marks.asked[given > 0])) > 1 and not table.logged:
        message = f"`{model}` answers some items {sizes[0]} and others {sizes[-1]} times"
        yield codes.UNEVEN_REPEATS.finding(message, marks.path)
