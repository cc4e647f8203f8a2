"""The replies that models have already given, gathered from tables and logs."""

import sys
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import NamedTuple
from unicodedata import normalize

from ravenspec.datasets.scoring import ScoredItem, read_scoring, unguarded
from ravenspec.files.tables import Row
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import specs as codes
from ravenspec.items.variants import ORIGINAL
from ravenspec.replies.columns import ReplyColumns
from ravenspec.replies.evaluations import Evaluation
from ravenspec.replies.inspect_logs import Log, is_log, read_logs
from ravenspec.replies.questions import Labels
from ravenspec.replies.reading import Reader

ROLES = ("item", "response", "model", "repeat")

_SAMPLED = 10
"""In how many items a column is looked at, to see whether it names conditions."""


class Given(NamedTuple):
    """One reply."""

    model: str
    text: str
    repeat: str
    """Empty where the table does not number them."""
    path: str
    line: int | None
    cut_off: bool = False
    labels: Labels | None = None
    variant: str = ORIGINAL


@dataclass(frozen=True, slots=True)
class AnswerTable:
    rows: dict[str, list[Given]] = field(default_factory=dict)
    """By the name of the item, as it was written."""
    models: list[str] = field(default_factory=list)
    scoring: dict[str, ScoredItem] = field(default_factory=dict)
    """By identifier, where the answers are to an export."""
    logged: dict[str, ScoredItem] = field(default_factory=dict)
    """How each item was shown in a run through Inspect. Its `item_id` is that before shuffling."""
    evaluations: list[Evaluation] = field(default_factory=list)
    first: int | None = None
    """The number of the first option, where the user has said."""
    labels: Labels | None = None
    reader: Reader | None = None
    warnings: list[Finding] = field(default_factory=list)

    @property
    def is_free(self) -> bool:
        """Whether a run took the options away from its items."""
        return any(each.free for each in self.evaluations)

    def only(self, model: str, name: str) -> "AnswerTable":
        """The rows of one model, under another name."""
        rows = {
            item: own
            for item, given in self.rows.items()
            if (own := [each._replace(model=name) for each in given if each.model == model])
        }
        return replace(self, rows=rows, models=[name])

    def under(self, variant: str) -> "AnswerTable":
        """The rows of one variant of the items."""
        if not self.logged:
            return self
        rows = {item: given for item, given in self.rows.items() if given[0].variant == variant}
        asked = {each.model for given in rows.values() for each in given}
        return replace(self, rows=rows, models=[each for each in self.models if each in asked])


def read_answers(
    paths: Sequence[Path],
    scoring: Sequence[StrPath] = (),
    first: int | None = None,
    labels: Labels | None = None,
    columns: Mapping[str, str] | None = None,
    reader: Reader | None = None,
) -> AnswerTable:
    """A table with no column of models is named after its file, and a log after its model."""
    for role in set(columns or ()).difference(ROLES):
        fix = f"the columns are {', '.join(ROLES)}"
        raise file_codes.UNKNOWN_KEY.error(f"no column is for `{role}`", fix=fix)
    labels = labels or (None if first is None else "numbers")
    table = AnswerTable(first=first, labels=labels, reader=reader)
    table.scoring.update(read_scoring(scoring, table.warnings))
    found = {path: read_logs(path) for path in paths if is_log(path)}
    logs = list({log.run: log for own in found.values() for log in own}.values())
    runs, stems = Counter(log.model for log in logs), Counter(path.stem for path in paths)
    for log in logs:
        _add_log(table, log, log.model if runs[log.model] == 1 else f"{log.model} {log.run}")
    for path in dict.fromkeys(path for path in paths if path not in found):
        unnamed = path.stem if stems[path.stem] == 1 else path.with_suffix("").as_posix()
        _add_table(table, ReplyColumns(path, columns or {}), unnamed)
    if not table.rows:
        raise codes.NOTHING_TO_CHECK.error("there is no answer to score", next(iter(paths), None))
    return table


def _add_log(table: AnswerTable, log: Log, model: str) -> None:
    table.models.append(model)
    table.evaluations.extend([log.evaluation] if log.evaluation else [])
    for reply in log.replies():
        given, known = Given(model, reply.text.strip(), "", str(log.path), None), reply.metadata
        name = str(known.get("name", reply.sample))
        if log.evaluation:
            order = tuple(known["order"])
            shown = ScoredItem(known["item_id"], name, "", len(order), known["answer"], order)
            name = f"{name} ({known['variant']}, {shown.item_id}, {order})"
            table.logged[name] = replace(shown, path=str(log.path))
            given = given._replace(labels=known["labels"], variant=known["variant"])
        table.rows.setdefault(name, []).append(given._replace(cut_off=reply.cut_off))


def _add_table(table: AnswerTable, layout: ReplyColumns, unnamed: str) -> None:
    models = {_plain(each): each for each in table.models}
    sample: dict[tuple[str, str], list[Row]] = {}
    for row in layout.rows():
        name, (texts, cut_off) = layout.cell(row, "item"), layout.replies(row)
        if not (name or any(texts)):
            continue
        table.warnings.extend(() if sample else row.warnings)
        model = layout.cell(row, "model") if layout.columns["model"] else unnamed
        if not model:
            raise RavenspecError(row.finding(file_codes.INVALID_VALUE, "the row has no `model`"))
        model = models.setdefault(_plain(model), model)
        repeat = layout.cell(row, "repeat")
        own = table.rows.setdefault(unguarded(name) if name[:1] == "'" else name, [])
        for index, text in enumerate(texts):
            numbered = sys.intern(f"{repeat}.{index + 1}" if repeat and index else repeat)
            own.append(Given(model, text, numbered, row.path, row.line, cut_off))
        if len(sample) < _SAMPLED or (model, name) in sample:
            sample.setdefault((model, name), []).append(row)
    table.models[:] = models.values()
    table.warnings.extend(_pooled_conditions(list(sample.values()), layout))


def _plain(model: str) -> str:
    return normalize("NFKC", model).casefold()


def _pooled_conditions(items: Sequence[Sequence[Row]], layout: ReplyColumns) -> Iterator[Finding]:
    """A column that takes the same few values within each item names conditions, or models."""
    if len(items) < 2 or layout.cell(items[0][0], "repeat"):
        return
    for column in sorted({*items[0][0].cells} - {*layout.columns.values(), ""}):
        first, *others = (Counter(row[column] for row in rows) for rows in items)
        if len(first) > 1 and all(each == first for each in others):
            message = f"answers that differ in `{column}` are averaged as repeats of one model"
            fix = "name it with --model-column to score them apart, or with --repeat-column"
            yield codes.CONDITIONS_POOLED.finding(message, layout.path, fix=fix)
