"""Tables of the answers that models have already given."""

import sys
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import NamedTuple

from ravenspec.datasets.readers import keys
from ravenspec.datasets.scoring import ScoredItem, read_scoring, unguarded
from ravenspec.experiments.tasks.matrices.responses import Reply, read_reply
from ravenspec.files.tables import Columns, Row, lacks_header, stream_table
from ravenspec.findings import Finding, RavenspecError, StrPath
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import specs as codes

SCALE = 5
"""How many times the size of any other table it may be."""

_RESPONSE = (
    *("prediction", "predicted", "pred", "predicted answer", "model answer", "model response"),
    *("choice", "chosen", "output", "completion", "answer"),
)
_REQUIRED: Columns = {"name": (*keys.NAME["name"], "item id", "path"), "response": _RESPONSE}
_OPTIONAL: Columns = {
    "model": ("model name", "model id", "system", "llm", "vlm"),
    "repeat": ("repetition", "run", "sample", "attempt", "seed"),
}
_SAMPLED = 10
"""In how many items a column is looked at, to see whether it names conditions."""


class Given(NamedTuple):
    """One row."""

    model: str
    reply: Reply
    repeat: str
    """Empty where the table does not number them."""
    path: str
    line: int


@dataclass(frozen=True, slots=True)
class AnswerTable:
    rows: dict[str, list[Given]]
    """By the name of the item, as it was written."""
    models: list[str]
    scoring: dict[str, ScoredItem]
    """By identifier, where the answers are to an export."""
    first: int | None
    """The number of the first option, where the user has said."""
    warnings: tuple[Finding, ...] = ()

    def only(self, model: str, name: str) -> "AnswerTable":
        """The rows of one model, under another name."""
        rows = {
            item: own
            for item, given in self.rows.items()
            if (own := [each._replace(model=name) for each in given if each.model == model])
        }
        return replace(self, rows=rows, models=[name])


def read_answers(
    paths: Sequence[Path], scoring: Sequence[StrPath] = (), first: int | None = None
) -> AnswerTable:
    """A table with no column of models is named after its file."""
    rows: dict[str, list[Given]] = {}
    models: dict[str, str] = {}
    stems = Counter(path.stem for path in paths)
    warnings: list[Finding] = []
    for path in dict.fromkeys(paths):
        sample: dict[tuple[str, str], list[Row]] = {}
        unnamed = path.stem if stems[path.stem] == 1 else path.with_suffix("").as_posix()
        for row in _rows(path):
            name, response = row["name"], row["response"]
            if not (name or response):
                continue
            model = row["model"] if "model" in row.cells else unnamed
            if not model:
                fault = row.finding(file_codes.INVALID_VALUE, "the row has no `model`")
                raise RavenspecError(fault)
            model = models.setdefault(model.casefold(), model)
            given = Given(
                model, read_reply(response), sys.intern(row["repeat"]), row.path, row.line
            )
            rows.setdefault(unguarded(name) if name[:1] == "'" else name, []).append(given)
            if len(sample) < _SAMPLED or (model, name) in sample:
                sample.setdefault((model, name), []).append(row)
        warnings += _pooled_conditions(list(sample.values()), path)
    if not rows:
        raise codes.NOTHING_TO_CHECK.error("there is no answer to score", next(iter(paths), None))
    return AnswerTable(rows, list(models.values()), read_scoring(scoring), first, tuple(warnings))


def _pooled_conditions(items: Sequence[Sequence[Row]], path: Path) -> Iterator[Finding]:
    """A column that takes the same few values within each item names conditions, or models."""
    if len(items) < 2 or items[0][0]["repeat"]:
        return
    for column in sorted({*items[0][0].cells} - {*_REQUIRED, *_OPTIONAL, ""}):
        first, *others = (Counter(row[column] for row in rows) for rows in items)
        if len(first) > 1 and all(each == first for each in others):
            message = f"answers that differ in `{column}` are averaged as repeats of one model"
            fix = "head that column `model` to score them apart, or `repeat` if they are repeats"
            yield codes.CONDITIONS_POOLED.finding(message, path, fix=fix)


def _rows(path: Path) -> Iterator[Row]:
    sure = {**_REQUIRED, "response": _RESPONSE[:-1]}
    try:
        rows = stream_table(path, sure, _OPTIONAL, scale=SCALE)
        row = next(rows, None)
    except RavenspecError as error:
        if not lacks_header(error):
            raise
        rows = stream_table(path, _REQUIRED, _OPTIONAL, scale=SCALE)
        if (row := next(rows, None)) and (others := {*row.cells} - {*sure, *_OPTIONAL, ""}):
            # Were it the key, every model would score 100%.
            message = f"the responses could be under `answer` or under `{min(others)}`"
            fix = "head their column `response`"
            raise file_codes.MISSING_KEY.error(message, path, 1, fix=fix) from error
    if row is None:
        raise codes.NOTHING_TO_CHECK.error("the table holds no answer", path)
    yield row
    yield from rows
