"""Responses counted into human norms, in the table that a spec's `norms` reads."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace

from ravenspec.authoring.exporting.responses import Response, read_responses
from ravenspec.authoring.exporting.scoring import MAX_OPTIONS, ScoredItem, read_scoring
from ravenspec.datasets.readers.walk import Paths, as_paths
from ravenspec.files.disk import write_atomically
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes import authoring as codes
from ravenspec.reports.tidy_csv import format_csv
from ravenspec.specs.tables import Row

FORMAT = "norms/1"


@dataclass(frozen=True, slots=True)
class HumanNorms:
    rows: tuple[Row, ...]
    """One for each item that anyone answered."""
    participants: int
    responses: int
    warnings: tuple[Finding, ...]


def score_responses(paths: Paths, scoring: Paths, *, column: str | None = None) -> HumanNorms:
    """Scores the data files under `paths` by the scoring tables of the studies that they are from.

    Only a participant's first response to an item counts. Running out of time counts as wrong.
    """
    given, items = as_paths(paths), read_scoring(as_paths(scoring))
    counted: dict[tuple[str, str], Response] = {}
    findings: list[Finding] = []
    for each in read_responses(given, items, column):
        if isinstance(each, Finding):
            findings.append(each)
        elif (first := counted.setdefault((each.participant, each.item.item_id), each)) is not each:
            findings.append(_repeated(each, first))
    findings = list(_summed_up(findings))
    if errors := [each for each in findings if each.severity == "error"]:
        raise RavenspecError(*errors)
    if not counted:
        none = codes.NO_RESPONSES.finding("no response is here", given[0] if given else None)
        raise RavenspecError(*findings, none)
    choices: dict[str, Counter[int | None]] = defaultdict(Counter)
    for response in counted.values():
        choices[response.item.item_id][response.option] += 1
    rows = tuple(_row(item, choices[each]) for each, item in items.items() if each in choices)
    return HumanNorms(rows, len({who for who, _ in counted}), len(counted), tuple(findings))


def save_norms(norms: HumanNorms, path: StrPath, *, overwrite: bool = False) -> None:
    write_atomically(path, format_csv(list(norms.rows[0]), norms.rows), overwrite=overwrite)


def _repeated(later: Response, first: Response) -> Finding:
    """Within a file the order is known. Between files, one identifier may be two people's."""
    clashes = later.path != first.path and later.option != first.option
    code = codes.CONFLICTING_RESPONSES if clashes else codes.UNCOUNTED_RESPONSE
    message = (
        f"`{later.participant}` already answered `{later.item.name}`"
        f"{' differently' * clashes}, at {first.path}:{first.line}"
    )
    return code.finding(message, later.path, later.line)


def _summed_up(findings: Iterable[Finding]) -> Iterator[Finding]:
    """One finding for each code in each file, since a fault tends to run down a whole column."""
    groups: dict[tuple[str, str | None], list[Finding]] = defaultdict(list)
    for finding in findings:
        groups[finding.code, finding.path].append(finding)
    for first, *rest in groups.values():
        more = f" (and {len(rest):,} more in this file)" if rest else ""
        yield replace(first, message=first.message + more)


def _row(item: ScoredItem, choices: Counter[int | None]) -> Row:
    options = range(1, MAX_OPTIONS + 1)
    return {
        "name": item.name,
        "structure": item.structure,
        "answer": item.answer,
        "participants": choices.total(),
        "proportion_correct": choices[item.answer] / choices.total(),
        **{f"chose_{n}": choices[n] if n <= item.options else None for n in options},
        "timed_out": choices[None],
        "format": FORMAT,
    }
