"""People's responses to items, gathered from their data files."""

import os
import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from string import ascii_uppercase

from ravenspec.datasets.index import plain_name, told_apart
from ravenspec.datasets.readers.walk import Paths, as_paths
from ravenspec.datasets.scoring import ScoredItem, keyed_items, read_scoring
from ravenspec.findings import Finding, RavenspecError, StrPath, did_you_mean
from ravenspec.findings.codes import psychometrics as codes
from ravenspec.findings.codes.files import ASSUMED_ENCODING
from ravenspec.psychometrics.cells import folded, mark_in, quoted
from ravenspec.psychometrics.columns import ABSENT
from ravenspec.psychometrics.data_files import data_files, read_rows
from ravenspec.psychometrics.items import Items
from ravenspec.psychometrics.layout import DataLayout, Trust
from ravenspec.psychometrics.marks import (
    are_marks,
    hold_to_marks,
    refuse_two_codes,
    refuse_unused_order,
)
from ravenspec.psychometrics.numbering import first_option
from ravenspec.psychometrics.times import in_milliseconds
from ravenspec.psychometrics.trials import Trial, trials_in


@dataclass(frozen=True, slots=True)
class Response:
    participant: str
    group: str
    item: ScoredItem
    option: int | None
    """By the item's own numbering, from 1; None where there was none, or it is not known."""
    rt: float | None
    """In milliseconds."""
    path: str
    line: int
    is_right: bool
    timed_out: bool = False
    """Whether it was skipped, or time ran out."""
    typed: str | None = None
    """A free response."""


@dataclass(frozen=True, slots=True)
class Responses:
    """Each participant's first response to each item."""

    items: tuple[ScoredItem, ...]
    """Those that anyone answered, with their options in their own order."""
    counted: tuple[Response, ...]
    warnings: tuple[Finding, ...]


def are_choices(responses: Iterable[Response]) -> bool:
    """Whether the option is known wherever one was chosen."""
    return all(each.item.options and (each.option or each.timed_out) for each in responses)


def read_responses(
    paths: Paths,
    scoring: Paths = (),
    *,
    items: Paths = (),
    key: StrPath | None = None,
    column: str | None = None,
    first_option: int | None = None,
    group: str | None = None,
    only: Collection[str] = (),
    item_column: str | None = None,
    participant_column: str | None = None,
    rt_column: str | None = None,
    correct_column: str | None = None,
    order_column: str | None = None,
    where: Collection[str] = (),
    skipped: Collection[str] = (),
    missing: Collection[str] = (),
    trust: Trust | None = None,
    fallback: Iterable[ScoredItem] = (),
) -> Responses:
    """The data files under `paths`, scored by scoring tables, or by the `items` themselves.

    `column` names the column of responses, and `group` that of groups, of which `only` keeps some.
    `where` keeps the rows with `COLUMN=VALUE`. A response among `skipped` counts as wrong, and one
    among `missing` not at all. A file's own marks must agree with the key, unless you `trust` one.
    `fallback` is the key where neither tables nor items are given.
    """
    columns = column, item_column, participant_column, rt_column, correct_column, order_column
    layout = DataLayout(*columns, group, only, where, first_option, skipped, missing, trust)
    found = [f if isinstance(f, Finding) else ScoredItem.of(f) for f in keyed_items(items, key)]
    _refuse_errors([each for each in found if isinstance(each, Finding)])
    own = told_apart([each for each in found if isinstance(each, ScoredItem)], plain_name)
    warnings = [f for f in found if isinstance(f, Finding) and f.code == ASSUMED_ENCODING.name]
    tabled = read_scoring(as_paths(scoring), warnings)
    known = [*tabled.values(), *(each for each in own if each.item_id not in tabled)]
    known += () if scoring or items else fallback
    if not known:
        fix = "give --scoring a table with a row for each item, or give --items"
        raise codes.UNKNOWN_ITEM.error("there is no item to score the responses by", fix=fix)
    read = responses_to(known, as_paths(paths), layout)
    return replace(read, warnings=(*warnings, *read.warnings))


def responses_to(
    items: Iterable[ScoredItem],
    paths: Sequence[Path],
    layout: DataLayout,
    unwanted: Iterable[str] = (),
) -> Responses:
    """Responses to the `unwanted` items, which go by name, are dropped without a word."""
    findings: list[Finding] = []
    known = Items(items, unwanted)
    programs = _by_program(paths, known, layout, findings)
    _refuse_errors(findings)
    originals = {each: _unshuffled(each) for each in known.all}
    counted: dict[tuple[str, ScoredItem], Response] = {}
    for trials in programs:
        for each in _responses(trials, layout, originals):
            if isinstance(each, Finding):
                findings.append(each)
            elif (earlier := counted.setdefault((each.participant, each.item), each)) is not each:
                findings.append(_repeated(each, earlier))
    _refuse_errors(findings)
    warnings = tuple(_summed_up(findings))
    if not counted:
        none = codes.NO_RESPONSES.finding("no response is here", paths[0] if paths else None)
        raise RavenspecError(*warnings, none)
    kept = _of_groups(_one_spelling(counted.values()), layout.only)
    answered = {each.item for each in kept}
    return Responses(
        tuple(filter(answered.__contains__, dict.fromkeys(originals.values()))), kept, warnings
    )


def _by_program(
    paths: Sequence[Path],
    items: Items,
    layout: DataLayout,
    findings: list[Finding],
) -> Iterable[list[Trial]]:
    """Files with the same headings come from one program, so share a numbering and a unit."""
    programs: dict[frozenset[str], list[Trial]] = defaultdict(list)
    named = set(map(os.path.realpath, paths))
    for file in data_files(paths):
        if isinstance(file, Finding):
            findings.append(file)
            continue
        try:
            rows = read_rows(file, items, layout, findings)
            trials = trials_in(rows, file, items, layout, findings)
            programs[frozenset(rows[0].cells if rows else ())] += trials
        except RavenspecError as error:
            why = error.findings[0]
            if os.path.realpath(file) in named or why.code != codes.NO_RESPONSES.name:
                findings += error.findings
            else:
                message = f"passed over, as {why.message}"
                findings.append(codes.UNCOUNTED_RESPONSE.finding(message, file, fix=why.fix))
    return programs.values()


def _one_spelling(responses: Collection[Response]) -> tuple[Response, ...]:
    """Excel saves `007` as `7`, and pandas as `7.0`. Two who answer one item are two people."""
    alike: dict[str, list[Response]] = defaultdict(list)
    for each in responses:
        if (number := folded(each.participant)).isdecimal():
            alike[number.lstrip("0")].append(each)
    names = {
        each.participant: own[0].participant
        for own in alike.values()
        if len({each.item for each in own}) == len(own) and len({each.group for each in own}) == 1
        for each in own
        if each.participant != own[0].participant
    }
    return tuple(
        replace(each, participant=names[each.participant]) if each.participant in names else each
        for each in responses
    )


def _unshuffled(item: ScoredItem) -> ScoredItem:
    """Its identifier was that of one order, so it goes by name, and all its orders are pooled."""
    own = replace(item, item_id=item.name.casefold(), answer=item.unshuffled(item.answer), order=())
    return own if item.order else item


def _responses(
    trials: Sequence[Trial], layout: DataLayout, originals: dict[ScoredItem, ScoredItem]
) -> Iterator[Response | Finding]:
    by_marks = layout.trust == "marks"
    may_be_numbers = layout.first_option is None and layout.trust is None
    if not by_marks and (by_marks := are_marks(trials, may_be_numbers=may_be_numbers)):
        message = "the responses were read as right and wrong, so the options chosen are not known"
        fix = "--trust marks confirms it; if they are options, pass --first-option 0"
        yield codes.ONLY_MARKS.finding(message, trials[0].row.path, fix=fix)
    habits: dict[tuple[int | None, bool], list[Trial]] = defaultdict(list)
    for trial in () if by_marks else trials:
        habits[trial.first, bool(trial.item.options)].append(trial)
    firsts = {}
    for (usual, has_options), alike in habits.items():
        # A study of ours may be pooled with one for which the user has to give the numbering.
        first = 1 if usual == 1 else layout.first_option
        first = firsts[usual, has_options] = first_option(alike, usual) if first is None else first
        if faults := [fault for each in alike if (fault := _unscorable(each, first))]:
            yield from faults
            return
        if layout.trust is None:
            refuse_unused_order(alike)
            refuse_two_codes(alike, first)
            hold_to_marks([each for each in alike if has_options or each.item.answer_text], first)
    for trial, rt in zip(trials, in_milliseconds([each.time for each in trials]), strict=True):
        item, text, row = trial.item, trial.text, trial.row
        option = typed = None
        if by_marks or not (item.options or item.answer_text):
            is_right = _mark(trial)
        else:
            first = firsts[trial.first, bool(item.options)]
            is_right, place = trial.is_right(first), trial.option(first)
            option, typed = place and item.unshuffled(place), None if item.options else text
        who = trial.participant, trial.group, originals[item]
        yield Response(*who, option, rt, row.path, row.line, is_right, text is None, typed)


def _mark(trial: Trial) -> bool:
    if trial.text is None:
        return False
    mark = mark_in(trial.text) if trial.columns.mark == ABSENT else trial.mark
    if mark is None:
        message = f"nothing marks `{trial.text[:40]}` as right or wrong for `{trial.item.name}`"
        fix = "give every response a 1 or a 0, in a column that you name with --correct-column"
        raise RavenspecError(trial.row.finding(codes.BAD_RESPONSE, message, fix))
    return mark


def _unscorable(trial: Trial, first: int) -> Finding | None:
    item, text = trial.item, (trial.text or "")[:40]
    if not text or not item.options or trial.option(first):
        return None
    allowed = f"{first} to {item.options - 1 + first}"
    if trial.choice and trial.choice.written == "letter":
        allowed = f"A to {ascii_uppercase[item.options - 1]}"
    code = quoted(text)
    fix = f"if it stands for none, pass --skipped {code} to count it as wrong, or --missing {code}"
    if plain_name(text) != text.casefold() and not any(item.option_names):
        fix = "to read the names of the options' files, score by the pictures, with --items"
    elif not trial.choice:
        fix += "; if the options chosen are in another column, name it with --column"
        fix += "; if it is an option's label, export numeric values instead"
    if trial.mark is not None:
        fix += f"; or score by `{trial.columns.mark}`, with --trust marks"
    message = f"the response to `{item.name}` is `{text}`, not {allowed}"
    return trial.row.finding(codes.BAD_RESPONSE, message, fix, column=trial.columns.response)


def _group_key(name: str) -> str:
    return folded(name).removesuffix(".")


def _of_groups(responses: tuple[Response, ...], only: Collection[str]) -> tuple[Response, ...]:
    """Groups are named as they were first spelt, in whatever letter case they come later."""
    groups: dict[str, str] = {}
    for each in responses:
        groups.setdefault(_group_key(each.group), each.group)
    wanted = set(map(_group_key, only))
    for name in sorted(wanted - set(groups)):
        fix = did_you_mean(name, groups.values()) or "name the column of groups with --group"
        raise codes.NO_RESPONSES.error(f"nobody is in the group `{name}`", fix=fix)
    return tuple(
        each if each.group == groups[key] else replace(each, group=groups[key])
        for each in responses
        if (key := _group_key(each.group)) in (wanted or groups)
    )


def _repeated(later: Response, first: Response) -> Finding:
    """Within a file the order is known. Between files, one identifier may be two people's."""
    one, other = ((each.option, each.typed, each.is_right) for each in (first, later))
    clashes = later.path != first.path and one != other
    code = codes.CONFLICTING_RESPONSES if clashes else codes.UNCOUNTED_RESPONSE
    message = (
        f"`{later.participant}` already answered `{later.item.name}`"
        f"{' differently' * clashes}, at {first.path}:{first.line}"
    )
    fix = (
        "give each person an identifier of their own, or name its column with --participant-column"
    )
    return code.finding(message, later.path, later.line, fix=fix if clashes else None)


def _refuse_errors(findings: Iterable[Finding]) -> None:
    if errors := [each for each in findings if each.severity == "error"]:
        raise RavenspecError(*_summed_up(errors))


def _summed_up(findings: Iterable[Finding]) -> Iterator[Finding]:
    """One finding of each kind in each file, since a fault tends to run down a whole column."""
    groups: dict[tuple[str, str | None, str], list[Finding]] = defaultdict(list)
    for finding in findings:
        wording = re.sub(r"`[^`]*`|\d+", "", finding.message)
        groups[finding.code, finding.path, wording].append(finding)
    for first, *rest in groups.values():
        more = f" (and {len(rest):,} more in this file)" if rest else ""
        yield replace(first, message=first.message + more)
