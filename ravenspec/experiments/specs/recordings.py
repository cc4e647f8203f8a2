"""Recordings: what the engine returned last time."""

import json
import math
from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import zip_longest
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Discriminator, Field, PlainValidator, Tag, model_validator

import ravenspec
from ravenspec.experiments.specs.comparison import Mismatch, differences, unmoved
from ravenspec.experiments.specs.experiment import MAX_RUNS, Experiment
from ravenspec.experiments.specs.results import Result
from ravenspec.experiments.specs.tables import (
    SEED,
    SIGNIFICANT_DIGITS,
    Probabilities,
    Record,
    Scalar,
    Table,
    Value,
    grouped,
)
from ravenspec.files.disk import MEGABYTE
from ravenspec.files.documents import MAX_JSON_BYTES
from ravenspec.files.models import Document, Model, problem
from ravenspec.findings.codes import files as codes
from ravenspec.models.versions import REVISIONS, revisions_since, version

_HASH_LENGTH = 16


_NAMED_ROWS = 100
"""A longer table leaves the names of the columns out of its rows, and the digits that no
comparison heeds."""


def _in_order(raw: Any) -> Value:
    members = raw if isinstance(raw, list) else [raw]
    if not all(isinstance(each, Scalar) for each in members):
        raise problem("a cell is a word, a number, true, false, null or a list of those")
    return tuple(raw) if isinstance(raw, list) else raw


_Cell = Annotated[Any, PlainValidator(_in_order, json_schema_input_type=Scalar | list[Scalar])]
_Row = Annotated[
    Annotated[dict[str, _Cell], Tag("named")] | Annotated[list[_Cell], Tag("listed")],
    Discriminator(lambda raw: "listed" if isinstance(raw, list) else "named"),
]


class RecordedTable(Model):
    """One table of a result."""

    keys: list[str]
    """The columns that tell its rows apart."""
    measures: list[str]
    """The other columns."""
    rows: list[_Row]
    """Each has a value for every column by name, or else lists the keys and then the measures,
    without the missing values at its end."""

    @model_validator(mode="after")
    def _is_tidy(self) -> Self:
        columns, seen = {*self.keys, *self.measures}, set()
        for index, row in enumerate(self.rows):
            if isinstance(row, list) and not len(self.keys) <= len(row) <= len(columns):
                raise problem(f"the row has {len(row)} of {len(columns)} cells", "rows", index)
            if odd := columns ^ set(record := self._record(row)):
                raise problem(f"the row and its table disagree on `{min(odd)}`", "rows", index)
            if (key := tuple(record[key] for key in self.keys)) in seen:
                raise problem("an earlier row has the same keys", "rows", index)
            seen.add(key)
        return self

    def _record(self, row: Record | list[Value]) -> Record:
        return row if isinstance(row, dict) else dict(zip_longest(self.keys + self.measures, row))

    def table(self, seeds: int | None) -> Table:
        rows = tuple(map(self._record, self.rows))
        drawn = {row.get(SEED) for row in rows}
        empty: list[Record] = [{SEED: n} for n in range(1, (seeds or 0) + 1) if n not in drawn]
        return Table(tuple(self.keys), tuple(self.measures), rows, {}, tuple(empty))


class Recording(Document):
    """The last accepted result of a spec. Only `check --update` writes NAME.recording.json."""

    examples: ClassVar[list[dict[str, Any]]] = [
        {
            "format": "recording/2",
            "ravenspec": "0.3.0",
            "task": "match",
            "settings": {"base": "water.krf", "target": "heat.krf"},
            "sweep": {},
            "seeds": None,
            "stimuli": {"base": "5d41402abc4b2a76", "target": "7d793037a0760186"},
            "weights": {},
            "models": {"sme": 2},
            "tables": {"summary": {"keys": [], "measures": ["score"], "rows": [{"score": 0.0085}]}},
        }
    ]

    format: Literal["recording/1", "recording/2"]
    """The kind of document, and the version of its format."""
    ravenspec: str
    """The release that made it."""
    task: str
    """The task that was run."""
    settings: dict[str, Any]
    """Its settings, defaults included."""
    sweep: dict[str, list[Any]]
    """The values of the swept settings."""
    seeds: Annotated[int, Field(ge=1, le=MAX_RUNS)] | None
    """The seeds ran from 1 to this number."""
    stimuli: dict[str, str]
    """Content hashes of the stimuli, by name."""
    weights: dict[str, str]
    """Content hashes of the models' weights and criteria, by name."""
    models: dict[str, Annotated[int, Field(ge=1)]] = Field(default_factory=dict)
    """The version of each built-in model that ran. In `recording/1` it follows from the release."""
    claims: bool = False
    """Whether the spec had claims, so that their loss is noticed."""
    tables: dict[str, RecordedTable] = Field(min_length=1)
    """The result."""


def migrated(recording: Recording) -> Recording:
    """In `recording/1` the models' versions followed from the release. Pictures were hashed before
    they became figures, so those hashes are left empty, and only their names are compared."""
    if recording.format != "recording/1":
        return recording
    is_of_pictures = recording.task in ("oddity", "geometric-analogy")
    stimuli = dict.fromkeys(recording.stimuli, "") if is_of_pictures else recording.stimuli
    models = {name: version(name, recording.ravenspec) for name in REVISIONS}
    return recording.model_copy(update={"stimuli": stimuli, "models": models})


def recorded_tables(result: Result) -> dict[str, Table]:
    shapes = result.experiment.shapes
    return {name: table for name, table in result.tables.items() if shapes[name].recorded}


def departures(recording: Recording, result: Result) -> Iterator[Mismatch]:
    before, newer = _tables_of(recording), additions(recording, result)
    now = {
        name: replace(table, measures=tuple(m for m in table.measures if (name, m) not in newer))
        for name, table in recorded_tables(result).items()
    }
    known = {name: table for name, table in now.items() if name in before or table.measures}
    return differences(before, known, result.experiment)


def additions(recording: Recording, result: Result) -> list[tuple[str, str]]:
    """The measures, with their tables, that have come since the release that made the recording."""
    if (recording.ravenspec, recording.format) == (ravenspec.__version__, Recording.format_name()):
        return []
    asked_for = result.experiment.record or ()
    return [
        (name, measure)
        for name, table in recorded_tables(result).items()
        if (old := recording.tables.get(name)) or name not in asked_for
        for measure in table.measures
        if not old or measure not in old.measures
    ]


def _tables_of(recording: Recording) -> dict[str, Table]:
    return {name: each.table(recording.seeds) for name, each in recording.tables.items()}


def changes(recording: Recording, result: Result) -> dict[str, list[str]]:
    """Which stimuli, weights and settings are not those of the recording."""
    then, now = recording.model_dump(exclude={"tables"}), _header(result)
    was, settings = (
        dict(_flat(of["settings"])) | of["sweep"] | {"task": of["task"], "seeds": of["seeds"]}
        for of in (then, now)
    )
    then["stimuli"] = {n: own or now["stimuli"].get(n, "") for n, own in recording.stimuli.items()}
    _, first = next(result.experiment.points())
    chosen = dict(_flat(first.model_dump(mode="json", by_alias=True, exclude_defaults=True)))
    return {
        "stimuli": _changed(then["stimuli"], now["stimuli"]),
        "weights": _changed(then["weights"], now["weights"]),
        # A setting that a later release adds is no change, while it has its default.
        "settings": [
            f"{name} from {_line(was.get(name))} to {_line(settings.get(name))}"
            for name in _changed(was, settings)
            if name in was or name in chosen or name in now["sweep"]
        ],
    }


def revised_models(recording: Recording, result: Result) -> Iterator[tuple[str, list[str]]]:
    """Each built-in model whose version is not the recorded one, with the upgrade steps."""
    for name, now in result.provenance["models"].items():
        if (then := recording.models.get(name, now)) != now:
            since = revisions_since(name, then)
            why = "; ".join(f"in {each.release}, {each.change}" for each in since)
            steps = [each.step for each in since if each.step] if since else ["upgrade ravenspec"]
            yield f"`{name}` from version {then} to {now}{': ' if why else ''}{why}", steps


def _flat(data: Any, *at: object) -> Iterator[tuple[str, Any]]:
    """Each setting under its dotted name, with the members of a list numbered from 1."""
    if isinstance(data, list) and data and all(isinstance(each, dict) for each in data):
        data = dict(enumerate(data, 1))
    if isinstance(data, dict):
        for key, part in data.items():
            yield from _flat(part, *at, key)
    else:
        yield ".".join(map(str, at)), data


def _changed(before: Mapping[str, Any], now: Mapping[str, Any]) -> list[str]:
    return [name for name in {**before, **now} if before.get(name) != now.get(name)]


def _short(hashes: Mapping[str, str]) -> dict[str, str]:
    return {name: content[:_HASH_LENGTH] for name, content in hashes.items()}


def _header(result: Result) -> dict[str, Any]:
    hashes = {"stimuli": _short(result.stimuli), "weights": _short(result.weights)}
    return {"format": Recording.format_name(), **result.provenance, **hashes}


def format_recording(result: Result, previous: Recording | None, *, claims: bool) -> str:
    """One row to a line. Numbers that have not moved keep their digits, for a short diff."""
    before = _tables_of(previous) if previous else {}
    tables = {
        name: {
            "keys": table.keys,
            "measures": table.measures,
            "rows": _rows(table, before.get(name), result.experiment),
        }
        for name, table in recorded_tables(result).items()
    }
    text = _laid_out(_header(result) | {"claims": claims, "tables": tables}, 0) + "\n"
    if len(text.encode()) > MAX_JSON_BYTES:
        raise codes.LIMIT_EXCEEDED.error(
            f"the recording would pass the limit of {MAX_JSON_BYTES // MEGABYTE} MB",
            result.path,
            fix="name fewer tables in `record`",
        )
    return text


def _rows(table: Table, before: Table | None, spec: Experiment) -> list[Any]:
    known = grouped(before.rows, table.keys) if before and before.keys == table.keys else {}
    is_long, tolerance = len(table.rows) > _NAMED_ROWS, spec.allowed_error
    # Rounding takes a twentieth of the tolerance at most. A test of distributions allows none.
    places = math.ceil(1 - math.log10(tolerance)) if tolerance and spec.compare == "draws" else None
    rows: list[Any] = []
    for row in table.rows:
        (old, *_) = known.get(table.key(row), [{}])
        settled = row | {
            name: old[name]
            if name in old and unmoved(old[name], row[name], tolerance)
            else _rounded(
                row[name], places if is_long or type(row[name]) is Probabilities else None
            )
            for name in table.measures
        }
        cells = list(settled.values())
        while len(cells) > len(table.keys) and cells[-1] is None:
            cells.pop()
        rows.append(cells if is_long else settled)
    return rows


def _rounded(value: Any, places: int | None) -> Any:
    """To so many decimal places, but two digits at least, which keep small numbers in order."""
    if isinstance(value, Probabilities):
        return [_rounded(each, places) for each in value]
    if not isinstance(value, float) or not value:
        return value
    digits = SIGNIFICANT_DIGITS
    if places is not None:
        digits = min(digits, max(2, places + 1 + math.floor(math.log10(abs(value)))))
    return float(f"{value:.{digits}g}")


def _laid_out(data: Any, depth: int) -> str:
    """Mappings take a line for each key, and lists of rows a line for each row."""
    if isinstance(data, dict) and data:
        parts = [f"{_line(key)}: {_laid_out(value, depth + 1)}" for key, value in data.items()]
    elif isinstance(data, list) and data and isinstance(data[0], dict):
        parts = list(map(_line, data))
    elif isinstance(data, list) and len(data) > _NAMED_ROWS and isinstance(data[0], list):
        parts = [json.dumps(row, separators=(",", ":")) for row in data]
    else:
        return _line(data)
    opening, closing = "{}" if isinstance(data, dict) else "[]"
    indent = "\n" + "  " * depth
    return f"{opening}{indent}  " + f",{indent}  ".join(parts) + f"{indent}{closing}"


def _line(data: Any) -> str:
    return json.dumps(data, allow_nan=False)
