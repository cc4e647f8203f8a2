"""People's responses to items, gathered from their data files."""

import os
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from statistics import median

from ravenspec.datasets.index import plain_name, told_apart
from ravenspec.datasets.readers.walk import Paths, as_paths
from ravenspec.datasets.scoring import ScoredItem, read_scoring, scored_items
from ravenspec.findings import Finding, RavenspecError, StrPath, did_you_mean
from ravenspec.findings.codes import people as codes
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.psychometrics.data_files import data_files, read_rows
from ravenspec.psychometrics.numbering import first_option
from ravenspec.psychometrics.trials import Items, Trial, trials_in

# People take neither 300 ms nor 300 s over the median item.
_SECONDS_BELOW = 300


@dataclass(frozen=True, slots=True)
class Response:
    participant: str
    group: str
    item: ScoredItem
    option: int | None
    """By the item's own numbering, from 1; None where time ran out."""
    rt: float | None
    """In milliseconds."""
    path: str
    line: int

    @property
    def is_right(self) -> bool:
        return self.option == self.item.answer


@dataclass(frozen=True, slots=True)
class Responses:
    """Each participant's first response to each item."""

    items: tuple[ScoredItem, ...]
    """Those that anyone answered, with their options in their own order."""
    counted: tuple[Response, ...]
    warnings: tuple[Finding, ...]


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
) -> Responses:
    """The data files under `paths`, scored by scoring tables, or by the `items` themselves.

    `column` names the column of responses, and `group` that of groups, of which `only` keeps some.
    """
    found = list(scored_items(items, key))
    _refuse_errors([each for each in found if isinstance(each, Finding)])
    own = told_apart([each for each in found if isinstance(each, ScoredItem)], plain_name)
    tabled = read_scoring(as_paths(scoring))
    known = [*tabled.values(), *(each for each in own if each.item_id not in tabled)]
    if not known:
        raise codes.UNKNOWN_ITEM.error("there is no item to score the responses by")
    return responses_to(known, as_paths(paths), column, first_option, group, only)


def responses_to(
    items: Iterable[ScoredItem],
    paths: Sequence[Path],
    column: str | None = None,
    first: int | None = None,
    group: str | None = None,
    only: Collection[str] = (),
    unwanted: Iterable[str] = (),
) -> Responses:
    """Responses to the `unwanted` items, which go by name, are dropped without a word."""
    if first not in (None, 0, 1):
        raise INVALID_VALUE.error(f"the first option is numbered 0 or 1, not {first}")
    findings: list[Finding] = []
    known = Items(items, unwanted)
    programs = _by_program(paths, known, column, group, findings)
    _refuse_errors(findings)
    originals = {each: _unshuffled(each) for each in known.all}
    counted: dict[tuple[str, ScoredItem], Response] = {}
    for trials in programs:
        for each in _responses(trials, first, originals):
            if isinstance(each, Finding):
                findings.append(each)
            elif (earlier := counted.setdefault((each.participant, each.item), each)) is not each:
                findings.append(_repeated(each, earlier))
    _refuse_errors(findings)
    warnings = tuple(_summed_up(findings))
    if not counted:
        none = codes.NO_RESPONSES.finding("no response is here", paths[0] if paths else None)
        raise RavenspecError(*warnings, none)
    kept = _of_groups(tuple(counted.values()), only)
    answered = {each.item for each in kept}
    return Responses(
        tuple(filter(answered.__contains__, dict.fromkeys(originals.values()))), kept, warnings
    )


def _by_program(
    paths: Sequence[Path],
    items: Items,
    column: str | None,
    group: str | None,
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
            rows = read_rows(file)
            alike = programs[frozenset(rows[0].cells if rows else ())]
            for each in trials_in(rows, file, items, column, group):
                if isinstance(each, Finding):
                    findings.append(each)
                else:
                    alike.append(each)
        except RavenspecError as error:
            why = error.findings[0]
            if os.path.realpath(file) in named or why.code != codes.NO_RESPONSES.name:
                findings += error.findings
            else:
                message = f"passed over, as {why.message}"
                findings.append(codes.UNCOUNTED_RESPONSE.finding(message, file, fix=why.fix))
    return programs.values()


def _unshuffled(item: ScoredItem) -> ScoredItem:
    """Its identifier was that of one order, so it goes by name, and all its orders are pooled."""
    own = replace(item, item_id=item.name.casefold(), answer=item.unshuffled(item.answer), order=())
    return own if item.order else item


def _responses(
    trials: Sequence[Trial], first: int | None, originals: dict[ScoredItem, ScoredItem]
) -> Iterator[Response | Finding]:
    habits: dict[int | None, list[Trial]] = defaultdict(list)
    for trial in trials:
        # A study of ours may be pooled with one for which the user has to give the numbering.
        if not trial.is_letter and trial.first != 1:
            habits[trial.first].append(trial)
    firsts = {
        usual: first_option(alike, usual) if first is None else first
        for usual, alike in habits.items()
    }
    times = [each.time for each in trials if each.time and not each.milliseconds]
    unit = 1000 if times and median(times) < _SECONDS_BELOW else 1
    for trial in trials:
        item, option = trial.item, trial.number
        if option is not None:
            start = 1 if trial.is_letter else firsts.get(trial.first, 1)
            if not 0 <= option - start < item.options:
                yield _no_option(trial, option, start)
                continue
            option = item.unshuffled(option - start + 1)
        rt = trial.time and trial.time * (trial.milliseconds or unit)
        place = trial.path, trial.line
        yield Response(trial.participant, trial.group, originals[item], option, rt, *place)


def _no_option(trial: Trial, number: int, start: int) -> Finding:
    shown = (number, start, trial.item.options - 1 + start)
    given, low, high = (chr(ord("A") + n - 1) if trial.is_letter else n for n in shown)
    message = f"the response to `{trial.item.name}` is `{given}`, not {low} to {high}"
    return codes.BAD_RESPONSE.finding(message, trial.path, trial.line)


def _of_groups(responses: tuple[Response, ...], only: Collection[str]) -> tuple[Response, ...]:
    """Groups are named as they were first spelt, in whatever letter case they come later."""
    groups: dict[str, str] = {}
    for each in responses:
        groups.setdefault(each.group.casefold(), each.group)
    wanted = {name.casefold() for name in ([only] if isinstance(only, str) else only)}
    for name in sorted(wanted - set(groups)):
        fix = did_you_mean(name, groups.values()) or "name the column of groups with --group"
        raise codes.NO_RESPONSES.error(f"nobody is in the group `{name}`", fix=fix)
    return tuple(
        each if each.group == groups[key] else replace(each, group=groups[key])
        for each in responses
        if (key := each.group.casefold()) in (wanted or groups)
    )


def _repeated(later: Response, first: Response) -> Finding:
    """Within a file the order is known. Between files, one identifier may be two people's."""
    clashes = later.path != first.path and later.option != first.option
    code = codes.CONFLICTING_RESPONSES if clashes else codes.UNCOUNTED_RESPONSE
    message = (
        f"`{later.participant}` already answered `{later.item.name}`"
        f"{' differently' * clashes}, at {first.path}:{first.line}"
    )
    return code.finding(message, later.path, later.line)


def _refuse_errors(findings: Iterable[Finding]) -> None:
    if errors := [each for each in findings if each.severity == "error"]:
        raise RavenspecError(*_summed_up(errors))


def _summed_up(findings: Iterable[Finding]) -> Iterator[Finding]:
    """One finding for each code in each file, since a fault tends to run down a whole column."""
    groups: dict[tuple[str, str | None], list[Finding]] = defaultdict(list)
    for finding in findings:
        groups[finding.code, finding.path].append(finding)
    for first, *rest in groups.values():
        more = f" (and {len(rest):,} more in this file)" if rest else ""
        yield replace(first, message=first.message + more)
