"""Scoring the replies that models have already given."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any

import numpy as np

from ravenspec.datasets.index import ItemIndex, ItemPlace, told_apart
from ravenspec.datasets.readers.walk import Paths, as_paths
from ravenspec.experiments import evaluations
from ravenspec.experiments.answering import baselines
from ravenspec.experiments.answering.answered import AnsweredItem, tried, unkeyed
from ravenspec.experiments.answering.items import Sieve, as_free_responses, read_sets
from ravenspec.experiments.answering.marking import COUNTS, MarkedReply, mark
from ravenspec.experiments.answering.tags import TagSelection, groups
from ravenspec.experiments.evaluations import ACCURACY, ByItem, accuracy
from ravenspec.experiments.specs.tables import Table, TableShape
from ravenspec.findings import Finding, StrPath
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import specs as codes
from ravenspec.items.item import MatrixItem
from ravenspec.items.variants import ORIGINAL, VARIANTS, variant_of
from ravenspec.replies.questions import Labels
from ravenspec.replies.reading import Reader
from ravenspec.replies.tables import AnswerTable, read_answers

SHAPES = {
    "models": TableShape(("name",), (*ACCURACY, *COUNTS)),
    "groups": TableShape(("model", "tag", "value"), ACCURACY),
    "comparisons": baselines.COMPARISONS,
    "variants": evaluations.VARIANTS,
}


@dataclass(frozen=True, slots=True)
class Scores:
    tables: dict[str, Table]
    """`models`, `groups`, `comparisons` and `variants`."""
    guessing: str | None
    """The option that `options_alone` picks, in words."""
    warnings: tuple[Finding, ...]
    replies: tuple[MarkedReply, ...] = ()

    @property
    def accuracy(self) -> dict[str, float]:
        """By model."""
        rows: Sequence[Mapping[str, Any]] = self.tables["models"].rows
        return {row["name"]: row["accuracy"] for row in rows}


def score(
    items: Paths,
    answers: Paths,
    *,
    by: str | Iterable[str] = (),
    select: Mapping[str, str | Sequence[str]] | None = None,
    key: StrPath | None = None,
    scoring: Paths = (),
    first: int | None = None,
    labels: Labels | None = None,
    columns: Mapping[str, str] | None = None,
    reader: Reader | None = None,
    beside: str | Iterable[str] | None = None,
    norms: StrPath | None = None,
    norms_column: str | None = None,
) -> Scores:
    """Scores tables and logs of `answers` against the keys of the `items`.

    `by` names the tags to group by, and `select` the values that an item's tags must have.
    `scoring` is the table beside an export, and `first` the number of the first option. `columns`
    names the `item`, `response`, `model` or `repeat` column, and `reader` is your own reader of
    replies. The models `beside` answer the same items. A log of Inspect supplies its own `items`,
    `beside` and `norms`, where those are not given.
    """
    if first not in (None, 0, 1):
        raise file_codes.INVALID_VALUE.error("the first option is numbered 0 or 1")
    table = read_answers(as_paths(answers), as_paths(scoring), first, labels, columns, reader)
    run = next(iter(table.evaluations), None)
    if paths := as_paths(items):
        stream: Iterable[MatrixItem | Finding] = read_sets(paths, key or (run.key if run else None))
    elif run:
        stream = evaluations.items_of(run)
    else:
        raise codes.NOTHING_TO_CHECK.error("no items are named", fix="give their PATH")
    wanted = {tag: [of] if isinstance(of, str) else of for tag, of in (select or {}).items()}
    sieve = Sieve(TagSelection(wanted or (run.select if run else {})))
    chosen: Iterable[MatrixItem] = sieve.over(stream)
    if table.is_free:
        chosen = as_free_responses(chosen, sieve.left_out)
    if run:
        chosen = _asked(told_apart(list(chosen)), table, sieve.left_out)
        beside = run.beside if beside is None else beside
        norms, norms_column = (norms, norms_column) if norms else (run.norms, run.norms_column)
    names = [beside] if isinstance(beside, str) else beside or ()
    models = evaluations.load_beside(name for name in names if name != "none")
    conditions = {ORIGINAL: tried(chosen, models)}
    for variant in (name for name in VARIANTS if run and table.under(name).rows):
        changed = (variant_of(item, variant, run.seed if run else 0) for item in chosen)
        asked = _asked(list(filter(None, changed)), table.under(variant), [])
        conditions[variant] = tried(asked, models)
    fix = "name the splits that you mean, as in `--select split=test`"
    warnings = [*sieve.warnings, *sieve.selection.pooling(fix)]
    tags = [by] if isinstance(by, str) else by
    return score_trials(table, conditions, tags, sieve.left_out, warnings, (norms, norms_column))


def _asked(
    items: list[MatrixItem], table: AnswerTable, left_out: list[ItemPlace]
) -> list[MatrixItem]:
    """A finished run has a sample for all that it asked, so that no other item is missing."""
    if not table.rows.keys() <= table.logged.keys():
        return items
    index = ItemIndex([(item.name, item.path) for item in items])
    asked = {index.find(table.logged[name].name) for name in table.rows}
    if asked == {None}:
        return items
    left_out += [(item.name, item.path) for at, item in enumerate(items) if at not in asked]
    return [item for at, item in enumerate(items) if at in asked]


def score_trials(
    table: AnswerTable,
    conditions: Mapping[str, Sequence[AnsweredItem]],
    by: Iterable[str] = (),
    left_out: Sequence[ItemPlace] = (),
    warnings: Sequence[Finding] = (),
    norms: tuple[StrPath | None, str | None] = (None, None),
) -> Scores:
    """The part of `score` that follows the reading. `conditions` has the trials of each variant."""
    trials = told_apart(conditions[ORIGINAL])
    remarks = [*warnings, *unkeyed(trials)]
    left_out = [*left_out, *((trial.name, trial.path) for trial in trials if not trial.has_key)]
    if not (trials := [trial for trial in trials if trial.has_key]):
        raise codes.NOTHING_TO_CHECK.error("none of the items has a key", fix="name it with --key")
    members = {at: np.array(of) for at, of in groups([t.tags for t in trials], by).items()}
    marks = mark(table.under(ORIGINAL), trials, left_out, remarks)
    right = {each.model: each.accuracies for each in marks}
    guessing, beside = evaluations.guessed(trials)
    replies = [reply for each in marks for reply in each.replies]
    scores: dict[str, dict[str, ByItem]] = {}
    guesses: dict[str, dict[str, list[float]]] = {}
    for variant, own in {**conditions, ORIGINAL: trials}.items():
        is_original, names = variant == ORIGINAL, [trial.name for trial in own]
        others = evaluations.references(own, *(norms if is_original else ()))
        if not own or not (others or len(conditions) > 1):
            continue
        said = list[Finding]()
        marked = marks if is_original else mark(table.under(variant), own, left_out, said)
        remarks += (replace(each, message=f"in `{variant}`, {each.message}") for each in said)
        replies += () if is_original else (reply for each in marked for reply in each.replies)
        given = {m.model: dict(zip(names, m.accuracies.tolist(), strict=True)) for m in marked}
        scores[variant] = given | {f"{n} (ours)" if n in given else n: s for n, s in others.items()}
        guesses[variant] = dict(zip(names, evaluations.guessed(own)[1].tolist(), strict=True))
    rows: dict[str, list[dict[str, Any]]] = {
        "models": [
            {"name": each.model, **accuracy(right[each.model], beside), **each.counts()}
            for each in marks
        ],
        "groups": [
            {"model": model, "tag": tag, "value": value, **accuracy(own[at], beside[at])}
            for (tag, value), at in members.items()
            for model, own in right.items()
        ],
        "comparisons": list(baselines.comparisons(right)),
        "variants": list(evaluations.variant_rows(scores, guesses)),
    }
    tables = {name: shape.table(rows[name]) for name, shape in SHAPES.items()}
    return Scores(tables, guessing, tuple(remarks), tuple(replies))
