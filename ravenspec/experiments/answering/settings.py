"""The settings that say which items are answered, and by which models."""

from dataclasses import replace
from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from ravenspec.experiments.specs.task import Context
from ravenspec.files.models import ANY_CASE, Model, problem
from ravenspec.files.tables import TABLE_SUFFIXES
from ravenspec.findings.codes import files as codes
from ravenspec.items.generator import Design
from ravenspec.models.solvers import DEFAULT_MODEL, ModelChoice
from ravenspec.psychometrics.norms import NormedItem, read_norms

MAX_GENERATED = 100_000


def listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


Texts = Annotated[list[str], BeforeValidator(listed, json_schema_input_type=str | list[str])]
_Temperature = Annotated[float, Field(gt=0)]
_Clip = Annotated[float, Field(ge=1e-12, le=0.5)]


class ModelSettings(Model):
    """A model, with settings of its own."""

    model: Annotated[str, Field(min_length=1)] | None = None
    """A built-in model, or the name of your own solver or perceiver. With `answers`, it picks one
    of the table's models; the default is all of them."""
    name: str | None = None
    """What the tables call it. The default is `model`."""
    criteria: str | None = None
    """For `labels` or your own model: `paper`, `extended` or a criteria file."""
    catalogue: str | None = None
    """For `auto` or `labels`: a catalogue for every item, such as `ravenspec learn` writes."""
    weights: str | None = None
    """For a network or your own model: a weights file."""
    temperature: _Temperature | None = None
    """In place of the task's `temperature`."""
    clip: _Clip | None = None
    """In place of the task's `clip`."""
    options: dict[str, Any] = Field(default_factory=dict)
    """Keyword arguments for your own model."""

    answers: str | None = None
    """A table of the answers that a model gave, or a log of Inspect, which stands in for it."""
    scoring: str | None = None
    """Where the `answers` are to an export: the scoring table that was written beside it."""
    first: Literal[0, 1] | None = None
    """The number that the `answers` give the first option. The default is 1."""
    labels: Annotated[Literal["letters", "numbers"], ANY_CASE] | None = None
    """How the options were labelled, where the text of an option could pass for a label."""
    columns: dict[str, str] = Field(default_factory=dict)
    """The column of `answers` that holds the `item`, `response`, `model` or `repeat`."""

    @model_validator(mode="after")
    def _is_of_one_kind(self) -> Self:
        if not self.model and not self.answers:
            raise problem("a model needs `model` or `answers`", code=codes.MISSING_KEY)
        running = ("criteria", "catalogue", "weights", "temperature", "clip", "options")
        for key in running if self.answers else ("scoring", "first", "labels", "columns"):
            if getattr(self, key) not in (None, {}):
                raise problem(
                    f"`{key}` has no effect with{'' if self.answers else 'out'} `answers`", key
                )
        return self

    @property
    def label(self) -> str | None:
        """None where only the table of answers can say."""
        return self.name or (self.model if self.answers else str(self.model).casefold())


class GeneratedItems(Model):
    """Items from the generator."""

    count: int = Field(ge=1, le=MAX_GENERATED)
    """How many."""
    seed: int = Field(default=0, ge=0)
    """Which series they come from. It does not follow the spec's `seeds`."""
    structures: Annotated[list[str], Field(min_length=1)] | None = None
    """Sandia structure codes or kinds such as `logic`, or the layouts of another family. Each is
    used equally often. The default is all of them."""
    options: Annotated[Design, ANY_CASE] = "balanced"
    """How distractors are made: so as to give nothing away, or as the Sandia tool does."""


class GeneratedFamily(GeneratedItems):
    """Items from the generator, of any family."""

    family: str = Field(default="sandia", min_length=1)
    """`sandia`, `raven`, or a family file."""
    splits: dict[str, int] | None = None
    """The share of each split, as in `{train: 8, test: 2}`. The default is the family's."""
    hold_out: Texts = Field(default_factory=list)
    """Rules or values that appear only in the last split, such as `size=progression`."""


class NormsTable(Model):
    """How people did, in place of the items' own `norms`."""

    table: str
    """As `ravenspec export norms` writes it; only `name` and `proportion_correct` are required."""
    by: Annotated[str, ANY_CASE] = "item"
    """`item` pairs a row with the item of its name. `structure`, or another tag that heads a
    column, pairs it with all the items that have its value."""
    column: str | None = None
    """The column of proportions correct, where it has another heading."""
    participants: Annotated[int, Field(ge=2)] | None = None
    """The responses behind each row, where the table does not say; the noise ceiling needs it."""

    def read(self, context: Context, *required: str) -> list[NormedItem]:
        tag = None if self.by in ("item", "structure") else self.by
        given = {"name": tag, "proportion_correct": self.column} | {own: own for own in required}
        rows = read_norms(context.path(self.table), {k: own for k, own in given.items() if own})
        return [replace(row, participants=row.participants or self.participants) for row in rows]


def named(value: Any) -> Any:
    if not isinstance(value, str):
        return value
    return {"answers" if value.lower().endswith((*TABLE_SUFFIXES, ".eval")) else "model": value}


_Written = str | ModelSettings
_Value = str | int
_Values = Annotated[
    list[_Value],
    Field(min_length=1),
    BeforeValidator(listed, json_schema_input_type=_Value | list[_Value]),
]
_Models = Annotated[
    list[Annotated[ModelSettings, BeforeValidator(named)]],
    Field(min_length=1, max_length=50),
    BeforeValidator(listed, json_schema_input_type=_Written | list[_Written]),
]


class ItemSettings(Model):
    """Which items a task takes."""

    items: Texts = Field(default_factory=list)
    """Files, folders and zip archives of items."""
    key: str | None = None
    """A table of answers for Sandia sheets, in place of any beside them."""
    generate: GeneratedFamily | None = None
    """Items to generate."""
    select: dict[str, _Values] = Field(default_factory=dict)
    """By tag, the value or values that an item must have, as in `{split: test}`."""

    @model_validator(mode="after")
    def _has_items(self) -> Self:
        if not self.items and not self.generate:
            raise problem("the task needs `items` or `generate`", code=codes.MISSING_KEY)
        return self

    @property
    def selected(self) -> dict[str, list[str]]:
        return {tag: list(map(str, values)) for tag, values in self.select.items()}


class AnsweringSettings(ItemSettings):
    """Which items a task takes, and which models answer them."""

    models: _Models = Field(default_factory=lambda: [ModelSettings(model=DEFAULT_MODEL)])
    """One model or several, each a name, a table of answers or a mapping. The default is that of
    `ravenspec solve`."""
    temperature: _Temperature | None = None
    """Of the Boltzmann choice. The default is each model's own."""
    clip: _Clip | None = None
    """How near a feature's probability may come to 0 or 1. The default is the criteria's."""

    @model_validator(mode="after")
    def _names_differ(self) -> Self:
        labels = [each.label for each in self.models]
        for index, label in enumerate(labels):
            if label and label in labels[:index]:
                fix = "give each a `name`"
                raise problem(f"two models are called `{label}`", "models", index, fix=fix)
        return self

    def running(self) -> dict[str, str]:
        """The models that are not tables of answers, by what the result calls them."""
        return {str(each.label): str(each.model) for each in self.models if not each.answers}

    def choice(self, of: ModelSettings, context: Context) -> ModelChoice:
        return ModelChoice(
            of.model,
            weights=of.weights and context.path(of.weights),
            criteria=of.criteria and context.name_or_path(of.criteria),
            temperature=of.temperature or self.temperature,
            clip=of.clip or self.clip,
            options=of.options,
            catalogue=of.catalogue and context.name_or_path(of.catalogue),
        )
