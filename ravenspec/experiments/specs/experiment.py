"""The spec: a task, its settings, and how to sweep, repeat, record and plot it."""

from collections.abc import Iterable, Iterator
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Field, GetJsonSchemaHandler, ValidationError, field_validator, model_validator
from pydantic.json_schema import JsonSchemaValue
from pydantic_core import CoreSchema, ErrorDetails, InitErrorDetails, PydanticCustomError

from ravenspec.experiments.specs.plots import Plot
from ravenspec.experiments.specs.schema import task_clauses
from ravenspec.experiments.specs.sweeps import (
    SweepAxis,
    label,
    sweep_points,
    sweep_size,
    with_setting,
)
from ravenspec.experiments.specs.tables import SEED, Record, TableShape, is_number
from ravenspec.experiments.specs.task import Task
from ravenspec.experiments.specs.task_names import built_in_tasks, load_task, task_names
from ravenspec.files.models import ANY_CASE, Document, Model, problem
from ravenspec.files.project import known_codes
from ravenspec.files.source import Step, plain_key
from ravenspec.findings import RavenspecError, did_you_mean
from ravenspec.findings.codes import files as codes
from ravenspec.models.versions import REVISIONS

MAX_RUNS = 10_000
MAX_PLOTS = 50
MIN_SEEDS = 10
"""Fewer draws cannot show a distribution."""


class Experiment(Document):
    """One experiment. Its file is NAME.spec.yaml; paths in it are relative to that file."""

    examples: ClassVar[list[dict[str, Any]]] = [
        {
            "format": "experiment/1",
            "task": "matrices",
            "settings": {"generate": {"count": 50, "seed": 1}, "models": ["labels"]},
            "sweep": {"temperature": [0.5, 1, 2]},
            "invariances": ["option-order"],
            "plots": [
                {"name": "heat", "kind": "lines", "x": "temperature", "y": "expected_accuracy"}
            ],
        }
    ]

    format: Literal["experiment/1"]
    """The kind of document, and the version of its format."""
    description: str | None = None
    """What the experiment asks."""
    task: str
    """What to run."""
    settings: dict[str, Any] = Field(default_factory=dict)
    """The task's settings."""
    sweep: dict[str, SweepAxis] = Field(default_factory=dict)
    """Values for some settings; every combination is run. Dots reach into nested settings."""
    seeds: Annotated[int, Field(ge=1, le=MAX_RUNS)] | None = None
    """Run every point with each of the seeds from 1 to this number."""
    compare: Annotated[Literal["draws", "distributions"], ANY_CASE] = "draws"
    """Whether each seed must give what it gave before, or the seeds together only the same
    distribution. The second needs 10 `seeds` or more, and misses small shifts."""
    invariances: list[str] = Field(default_factory=list)
    """Changes of the stimuli that must leave the result as it is."""
    record: list[str] | None = None
    """The tables that its recording holds. With an empty list it has none, only claims."""
    tolerance: Annotated[float, Field(ge=0)] | None = None
    """How far a number may lie from the recording, or move under an invariance. The default is
    the task's."""
    ignore: list[str] = Field(default_factory=list)
    """The codes of errors in its stimuli to let through. With any other it does not pass."""
    plots: list[Plot] = Field(default_factory=list, max_length=MAX_PLOTS)
    """Figures to draw from the result."""
    skip: Annotated[str, Field(pattern=r"\S")] | None = None
    """Why `check` passes over the spec in a folder, such as "It trains for hours". It still runs
    when it is named, or with `--all`."""

    @property
    def definition(self) -> Task[Any]:
        return load_task(self.task)

    @property
    def shapes(self) -> dict[str, TableShape]:
        """The task's tables, with the swept settings and the seed as further keys."""
        added = (*map(self._column, self.sweep), *([SEED] if self.seeds else []))
        return {
            name: TableShape(
                (*added, *own.keys),
                own.measures,
                own.recorded if self.record is None else name in self.record,
            )
            for name, own in self.definition.tables.items()
        }

    def _column(self, swept: str) -> str:
        taken = any(swept in own.columns for own in self.definition.tables.values())
        return f"settings.{swept}" if taken else swept

    @property
    def allowed_error(self) -> float:
        return self.definition.tolerance if self.tolerance is None else self.tolerance

    def points(self) -> Iterator[tuple[Record, Model]]:
        """For each point of the sweep, its keys in the tables and the task's settings."""
        model = self.definition.settings
        for point in sweep_points(self.sweep):
            settings = self.settings
            for name, value in point.items():
                try:
                    settings = with_setting(settings, name, value)
                except ValueError as error:
                    raise problem(str(error), "sweep", name) from error
            keys: Record = {self._column(name): label(value) for name, value in point.items()}
            try:
                checked = model.model_validate(settings)
            except ValidationError as error:
                faults = [self._placed(details, point) for details in error.errors()]
                raise ValidationError.from_exception_data(error.title, faults) from error
            yield keys, checked

    def distinct_settings(self) -> list[Model]:
        """Points that differ only in numbers name the same files and models."""
        by_words = {
            tuple(value for value in keys.values() if not is_number(value)): settings
            for keys, settings in self.points()
        }
        return list(by_words.values())

    @property
    def models(self) -> dict[str, str]:
        """Those that it runs, under what the tables call them."""
        named = map(self.definition.models, self.distinct_settings())
        return {label: name.casefold() for each in named for label, name in each.items()}

    @property
    def users_models(self) -> dict[str, str]:
        return {label: name for label, name in self.models.items() if name not in REVISIONS}

    def _placed(self, error: ErrorDetails, point: dict[str, Any]) -> InitErrorDetails:
        """An error in the settings of one point, moved to where the value was written."""
        context = dict(error.get("ctx", {}))
        steps = (*error["loc"], *context.get("at", ()))
        at: tuple[Step, ...] = ("settings", *steps)
        for name, value in point.items():
            parts = name.split(".")
            if error["type"] != "missing" and all(
                plain_key(p) in map(plain_key, steps) for p in parts
            ):
                axis = self.sweep[name]
                on_name = context.get("code") == codes.UNKNOWN_KEY and len(steps) <= len(parts)
                index = [axis.index(value)] if isinstance(axis, list) and not on_name else []
                at = ("sweep", name, *index, *(steps[len(parts) :] if index else ()))
        context |= {"at": (), "text": error["msg"]}
        kind = PydanticCustomError(error["type"], "{text}", context)
        return InitErrorDetails(type=kind, loc=at, input=error["input"])

    @field_validator("task")
    @classmethod
    def _known_task(cls, name: str) -> str:
        name = _hyphenated(name)
        return name if name in built_in_tasks() else require(name, task_names(), "task")

    @field_validator("invariances", "record")
    @classmethod
    def _respell_names(cls, names: list[str] | None) -> list[str] | None:
        return names and list(dict.fromkeys(map(_hyphenated, names)))

    @field_validator("ignore")
    @classmethod
    def _known_codes(cls, names: list[str]) -> list[str]:
        try:
            return sorted(known_codes(names))
        except RavenspecError as error:
            raise problem(error.findings[0].message, fix=error.findings[0].fix) from error

    @model_validator(mode="after")
    def _fits_the_task(self) -> Self:
        if sweep_size(self.sweep) * (self.seeds or 1) > MAX_RUNS:
            message = f"the points of the sweep, times the seeds, pass the limit of {MAX_RUNS:,}"
            raise problem(message, "sweep", code=codes.LIMIT_EXCEEDED)
        if self.compare == "distributions" and (self.seeds or 0) < MIN_SEEDS:
            raise problem(f"distributions need {MIN_SEEDS} `seeds` or more", "compare")
        for _ in self.points():
            pass
        for index, name in enumerate(self.invariances):
            require(name, self.definition.invariances, "invariance", "invariances", index)
        for index, name in enumerate(self.record or ()):
            require(name, self.definition.tables, "table", "record", index)
        names = [plot.name.casefold() for plot in self.plots]
        for index, plot in enumerate(self.plots):
            if names.index(names[index]) < index:
                raise problem(f"two plots are named `{plot.name}`", "plots", index, "name")
            shape = self.shape(plot.table, "plots", index)
            for at, column in plot.columns():
                require(column, shape.columns, "column", "plots", index, *at)
        return self

    def shape(self, table: str | None, *at: Step) -> TableShape:
        """The shape of the table that a plot or a claim, standing at `at`, names."""
        shapes = self.shapes
        return shapes[require(table or next(iter(shapes)), shapes, "table", *at, "table")]

    @classmethod
    def __get_pydantic_json_schema__(
        cls, core: CoreSchema, handler: GetJsonSchemaHandler
    ) -> JsonSchemaValue:
        reference = handler(core)
        schema = handler.resolve_ref_schema(reference)
        schema["properties"]["task"]["enum"] = list(built_in_tasks())
        schema["allOf"] = [task_clauses(name, handler) for name in built_in_tasks()]
        return reference


def require(name: str, known: Iterable[str], what: str, *at: Step) -> str:
    """For validators: `name`, if it is among those `known`."""
    names = list(known)
    if name in names:
        return name
    fix = did_you_mean(name, names) or f"the {what}s here are {', '.join(names) or 'none'}"
    raise problem(f"there is no {what} `{name}`", *at, fix=fix)


def _hyphenated(name: str) -> str:
    return str(plain_key(name)).replace("_", "-")
