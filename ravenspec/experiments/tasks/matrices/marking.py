"""A table of answers, laid against the items that it is about."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np
from numpy.typing import NDArray

from ravenspec.datasets.index import ItemIndex, Place
from ravenspec.datasets.scoring import ScoredItem
from ravenspec.experiments.specs.statistics import sign_test
from ravenspec.experiments.tasks.matrices.answer_tables import AnswerTable, Given
from ravenspec.experiments.tasks.matrices.responses import Responses, option_meant
from ravenspec.experiments.tasks.matrices.trials import Trial
from ravenspec.findings import Finding, RavenspecError, did_you_mean, first_of
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import specs as codes
from ravenspec.findings.codes.datasets import CONFLICTING_KEY

MAX_MARKS = 20_000_000
"""Models times items."""
COUNTS = ("answers", "missing", "unreadable")

_DOUBT = 0.05
_EXPORTED = re.compile(r"item-[0-9a-f]{12}", re.IGNORECASE)


@dataclass(slots=True)
class Marks:
    """One model's answers, by item."""

    model: str
    path: str
    chosen: NDArray[np.int32]
    """How often it chose each option. Column 0 counts what was blank or could not be read."""
    blank: int = 0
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

    def counts(self) -> dict[str, int]:
        """Of the `answers` that were due, how many are `missing` and how many `unreadable`."""
        due, unusable = int(self.asked.sum()), int(self.chosen[:, 0].sum())
        missing = due - int(self.chosen.sum()) + self.blank
        return dict(zip(COUNTS, (due, missing, unusable - self.blank), strict=True))

    def shares(self, options: Sequence[int]) -> NDArray[np.float64]:
        """For each item, the share of its answers that went to one option of it."""
        return self.chosen[np.arange(len(options)), options] / self.asked


def mark(
    table: AnswerTable, trials: Sequence[Trial], left_out: Sequence[Place], warnings: list[Finding]
) -> list[Marks]:
    """`left_out` are the items that were not selected, whose answers are passed over in silence."""
    if len(table.models) * len(trials) > MAX_MARKS:
        message = f"the models, times the items, pass the limit of {MAX_MARKS:,}"
        raise file_codes.LIMIT_EXCEEDED.error(message, _first_row(table).path)
    shape = len(trials), 1 + max(trial.options for trial in trials)
    marks: dict[str, Marks] = {}
    for given in (given for rows in table.rows.values() for given in rows):
        if given.model not in marks:
            marks[given.model] = Marks(given.model, given.path, np.zeros(shape, np.int32))
    for index, names in _names_by_item(table, trials, left_out, warnings).items():
        _mark_item(table, names, trials[index], index, marks)
    warnings += [each for each in table.warnings if each not in warnings]
    for each in marks.values():
        warnings += _remarks(each, trials, table.first)
    return [marks[model] for model in table.models]


def enter(
    table: AnswerTable, trials: Sequence[Trial], left_out: Sequence[Place], warnings: list[Finding]
) -> Marks:
    """Puts the answers of a table's one model among the `solutions` of the trials."""
    (marks,) = mark(table, trials, left_out, warnings)
    shares = (marks.chosen[:, 1:] / marks.asked[:, None]).tolist()
    for trial, own in zip(trials, shares, strict=True):
        trial.solutions[marks.model] = Responses(tuple(own[: trial.options]))
    return marks


def _first_row(table: AnswerTable) -> Given:
    return next(iter(table.rows.values()))[0]


def _names_by_item(
    table: AnswerTable, trials: Sequence[Trial], left_out: Sequence[Place], warnings: list[Finding]
) -> dict[int, list[str]]:
    directory = ItemIndex([(trial.name, trial.path) for trial in trials], left_out)
    by_content = {trial.identifier: index for index, trial in enumerate(trials)}
    found: dict[int, list[str]] = {}
    unknown = []
    for name, (row, *_) in table.rows.items():
        exported = table.scoring.get(name.casefold())
        try:
            index = by_content.get(name.casefold()) if exported else None
            index = directory.find(exported.name if exported else name) if index is None else index
        except RavenspecError as error:
            raise codes.AMBIGUOUS_ROWS.error(
                error.findings[0].message, row.path, row.line, fix="write it with its folder"
            ) from error
        if index is None or (table.scoring and not exported):
            unknown.append(name)
        elif index < len(trials):
            _require_same(exported, trials[index])
            found.setdefault(index, []).append(name)
    if unknown:
        stray = _unknown(unknown, table, trials)
        if not found:
            raise RavenspecError(replace(stray, severity="error"))
        warnings.append(stray)
    return found


def _require_same(exported: ScoredItem | None, trial: Trial) -> None:
    then = exported and (exported.options, exported.unshuffled(exported.answer))
    if exported and then != (trial.options, trial.answer):
        message = f"`{trial.name}` had other options, or another answer, when it was exported"
        raise CONFLICTING_KEY.error(message, exported.path, fix="name the items of that export")


def _unknown(names: list[str], table: AnswerTable, trials: Sequence[Trial]) -> Finding:
    row = table.rows[names[0]][0]
    fix = did_you_mean(names[0], (trial.name for trial in trials[:1000]))
    if table.scoring:
        fix = "give the scoring table, and the items, of the export that was answered"
    elif _EXPORTED.fullmatch(names[0]):
        fix = "give the scoring table beside the export, with --scoring or `scoring`"
    message = f"no item is named {first_of(names)}"
    return codes.UNKNOWN_ITEM.finding(message, row.path, row.line, fix=fix)


def _mark_item(
    table: AnswerTable, names: list[str], trial: Trial, index: int, marks: dict[str, Marks]
) -> None:
    first, repeats = 1 if table.first is None else table.first, set()
    for name in names:
        exported = table.scoring.get(name.casefold())
        order = exported.order if exported else ()
        words = tuple(trial.words[at - 1] for at in order) if order and trial.words else trial.words
        key = exported.answer if exported else trial.answer
        for given in table.rows[name]:
            own, reply = marks[given.model], given.reply
            if given.repeat:
                if (given.model, given.repeat) in repeats:
                    message = f"`{given.model}` answers `{name}` twice in repeat `{given.repeat}`"
                    raise file_codes.DUPLICATE_KEY.error(message, given.path, given.line)
                repeats.add((given.model, given.repeat))
                own.numbers_repeats = True
            place = option_meant(reply, trial.options, words, first)
            own.chosen[index, order[place - 1] if order and place else place or 0] += 1
            if reply == "":
                own.blank += 1
            elif place is None:
                own.first_unreadable = own.first_unreadable or given
            if isinstance(reply, int):
                own.has_zero |= reply == 0
                own.has_last |= reply == trial.options
                own.right_from_0 += reply + 1 == key
                own.right_from_1 += reply == key


def _remarks(marks: Marks, trials: Sequence[Trial], first: int | None) -> Iterator[Finding]:
    model, counts = marks.model, marks.counts()
    could_be_from_0 = first is None and marks.has_zero and not marks.has_last
    how = "say which with --first or `first`: 0 or 1"
    if first is None and marks.seems_from_0:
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
        example = f"such as `{str(row.reply)[-60:]}`"
        message = f"naming no option, and so wrong: {counts['unreadable']:,} {of_all}, {example}"
        fix = f"if its options count from 0, {how}" if could_be_from_0 else None
        yield codes.RESPONSE_UNREADABLE.finding(message, row.path, row.line, fix=fix)
    if len(sizes := np.unique(marks.asked[given > 0])) > 1:
        message = f"`{model}` answers some items {sizes[0]} and others {sizes[-1]} times"
        yield codes.UNEVEN_REPEATS.finding(message, marks.path)
