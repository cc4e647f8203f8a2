"""One pass over the given paths, gathered into one result."""

import os
from collections import Counter
from collections.abc import Callable, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, field, fields
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ravenspec.datasets.audit.ledger import Ledger
from ravenspec.datasets.audit.outcomes import Outcome
from ravenspec.datasets.audit.running import outcomes
from ravenspec.datasets.audit.set_audit import SetSummary, audit_sets
from ravenspec.datasets.readers.reading import OtherFile
from ravenspec.datasets.readers.walk import Paths, Walk, as_paths
from ravenspec.files.project import known_codes, nearest_project
from ravenspec.findings import Code, Finding, StrPath
from ravenspec.findings.codes.datasets import NOTHING_TO_VALIDATE
from ravenspec.items.item import MatrixItem
from ravenspec.parallel import Workers
from ravenspec.validation.others import check_others, is_checked, read_vocabulary

if TYPE_CHECKING:
    from ravenspec.analogy.encoding.relations import Relations

_Fault = tuple[Code, str, str | None] | None
Progress = Callable[[Iterable[Any], int], Iterable[Any]]
"""Takes the steps and their number, and yields the steps."""


FEW = 3
"""The rules of so few items are explained without being asked for."""


@dataclass(frozen=True, slots=True)
class Explanation:
    """What the rule check made of one item, in words."""

    name: str
    path: str
    answer: int | None
    rules: tuple[str, ...]
    breaks: tuple[tuple[str, ...], ...]
    """For each option, the rules that it does not keep."""
    programs: tuple[str, ...] = ()
    """Each of `rules` as an entry for the item's own `rules`."""
    verdict: str | None = None
    """`upheld`, `faulted`, `unjudged` or `checked by hand`."""
    probability: float | None = None
    """That the key is right."""


@dataclass(frozen=True, slots=True)
class Audit:
    """What `validate` found."""

    findings: tuple[Finding, ...]
    sets: tuple[SetSummary, ...]
    other_files: int
    """How many files were checked besides items: keys, knowledge files, specs and so on."""
    ignored: dict[str, int]
    """How many findings each switched-off code would have had."""
    empty_paths: tuple[str, ...]
    """The given paths that do not exist, or hold nothing to validate."""
    resumed: int = field(compare=False)
    """How many items a stopped run had already audited."""
    explanations: tuple[Explanation, ...] = ()

    @property
    def items(self) -> int:
        return sum(each.items for each in self.sets)

    @property
    def errors(self) -> int:
        return sum(finding.severity == "error" for finding in self.findings)

    @property
    def warnings(self) -> int:
        return len(self.findings) - self.errors

    @property
    def ok(self) -> bool:
        return not self.errors and not self.empty_paths

    def exit_status(self, *, strict: bool = False) -> int:
        return 2 if self.empty_paths else int(bool(self.findings if strict else self.errors))

    def by_code(self) -> dict[str, list[Finding]]:
        """Errors first."""
        groups: dict[str, list[Finding]] = {}
        for finding in sorted(self.findings, key=lambda each: (each.severity, each.code)):
            groups.setdefault(finding.code, []).append(finding)
        return groups


def validate(
    paths: Paths,
    *,
    key: StrPath | None = None,
    vocabulary: StrPath | None = None,
    catalogue: StrPath | None = None,
    relations: StrPath | None = None,
    ignore: Iterable[str] = (),
    explain: bool = False,
    perceive: bool = False,
    jobs: int | None = None,
    scheduler: str | None = None,
    resume: bool = True,
    progress: Progress | None = None,
) -> Audit:
    """Finds what is wrong in files, folders and zip archives.

    `key` is a table of answers for pictures, and `vocabulary` declares the predicates of
    knowledge files. `ignore` adds to the codes that the project's pyproject.toml switches off.
    `catalogue` gives rules and costs for every item, such as those that `learn` found.
    `relations` is the catalogue of relations by which oddity trials and concepts are judged.
    `explain` keeps the rules found in every declared item, and what each of its options breaks.
    `perceive` holds the key of each item of pixels to what the default model sees in it.
    The work runs on `jobs` processes (by default, every core) or on the Dask cluster at
    `scheduler`. With `resume`, a long audit that was stopped goes on where it was.
    """
    given = as_paths(paths)
    ignored = nearest_project(Path.cwd(), *given[:1]).ignore | known_codes(ignore)
    declared = read_vocabulary(vocabulary)
    walk = Walk(key)
    total = sum(1 for _ in Walk(key).over(given)) if progress else 0
    rules = None
    if catalogue is not None:
        from ravenspec.rules.catalogue import load_catalogue

        # What a stopped run recorded holds only of the items' own catalogues.
        rules, resume = load_catalogue(catalogue), False
    judge: Callable[..., _Fault] = (
        partial(_judge_as_seen, catalogue=catalogue) if perceive else _judge
    )
    if relations is not None:
        from ravenspec.analogy.encoding.relations import load_relations

        judge, resume = partial(judge, relations=load_relations(relations)), False
    steps = outcomes(
        walk.over(given), Workers(jobs, scheduler), given if resume else None, judge, rules
    )
    with closing(steps), closing(Ledger()) as ledger:
        tally = _Tally(ledger, explain)
        for outcome in progress(steps, total) if progress else steps:
            tally.add(outcome)
        across, sets = audit_sets(ledger)
    keys = {path for each in walk.keys for path in each.paths}
    tally.note(*keys)
    empty = tally.empty(given or [Path()])
    missing = [path for path in given if not os.access(path, os.F_OK)]
    findings = dict.fromkeys(
        [
            *tally.findings,
            *(finding for each in walk.keys for finding in each.audit()),
            *across,
            *check_others([*tally.others, *tally.scenes], declared),
            *(NOTHING_TO_VALIDATE.finding("it holds no file to validate", path) for path in empty),
        ]
    )
    return Audit(
        tuple(finding for finding in findings if finding.code not in ignored),
        tuple(sets),
        other_files=len(keys | {str(file.entry) for file in tally.others}),
        ignored=dict(Counter(finding.code for finding in findings if finding.code in ignored)),
        empty_paths=tuple(str(path) for path in [*empty, *missing]),
        resumed=tally.resumed,
        explanations=tuple(tally.explanations if explain or ledger.items.total() <= FEW else ()),
    )


class _Tally:
    def __init__(self, ledger: Ledger, explain: bool) -> None:
        self.ledger, self.explain = ledger, explain
        self.explanations: list[Explanation] = []
        self.findings: list[Finding] = []
        self.others: list[OtherFile] = []
        self.scenes: list[OtherFile] = []
        """Items that are also documents of scenes."""
        self.resumed = 0
        self.folders: set[str] = set()
        """Those in which something was checked; an archive counts as one."""

    def add(self, outcome: Outcome) -> None:
        self.findings += outcome.findings
        self.resumed += outcome.resumed
        self.note(*(each.path for each in outcome.findings if each.severity == "error"))
        if outcome.entry and (facts := outcome.facts):
            self.ledger.add(outcome.entry, facts)
            self.note(facts.path)
            self.scenes += [OtherFile(outcome.entry, format="")] * facts.has_scenes
            if facts.rules is not None and (self.explain or len(self.explanations) < FEW):
                told = (getattr(facts, each.name) for each in fields(Explanation))
                self.explanations.append(Explanation(*told))
        elif outcome.other and is_checked(outcome.other):
            self.others.append(outcome.other)
            if outcome.other.entry.member is None:
                self.note(outcome.other.entry.path)

    def note(self, *files: str | None) -> None:
        self.folders.update(file.rpartition(os.sep)[0] for file in files if file)

    def empty(self, paths: Sequence[Path]) -> list[Path]:
        """The folders and archives among `paths` under which nothing was checked."""
        checked = {
            above
            for folder in self.folders
            for spelling in (Path(folder).absolute(), Path(os.path.realpath(folder)))
            for above in (spelling, *spelling.parents)
        }
        refused = {finding.path for finding in self.findings}
        return [
            path
            for path in paths
            if str(path) not in refused
            and (path.is_dir() or path.suffix.lower() == ".zip")
            and checked.isdisjoint([path.absolute(), Path(os.path.realpath(path))])
        ]


def _judge(item: MatrixItem, relations: "Relations | None" = None, seen: bool = False) -> _Fault:
    """The key of an oddity trial or a concept, which the audit of sets leaves to a model."""
    puzzle = item.puzzle
    if puzzle.has_blank or item.checked_by_hand or (puzzle.has_pixels and not seen):
        return None
    from ravenspec.models.concept_check import check_concept

    return check_concept(item, relations)


def _judge_as_seen(
    item: MatrixItem, catalogue: StrPath | None, relations: "Relations | None" = None
) -> _Fault:
    from ravenspec.models.doubts import doubt_key

    return doubt_key(item, catalogue) if item.puzzle.has_blank else _judge(item, relations, True)
