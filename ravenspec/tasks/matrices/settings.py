"""The settings of the task `matrices`."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from ravenspec.files.models import ANY_CASE, Model, problem
from ravenspec.findings.codes import files as codes
from ravenspec.matrices.generator import Design
from ravenspec.models.solvers import DEFAULT_MODEL, ModelChoice
from ravenspec.specs.task import Context

MAX_GENERATED = 100_000

_Temperature = Annotated[float, Field(gt=0)]
_Clip = Annotated[float, Field(ge=1e-12, le=0.5)]


class ModelSettings(Model):
    """A model, with settings of its own."""

    model: str = Field(min_length=1)
    """`labels`, `mekik`, `rook`, `sme`, or the name of your own solver or perceiver."""
    name: str | None = None
    """What the tables call it. The default is `model`."""
    criteria: str | None = None
    """For `labels` or your own model: `paper`, `extended` or a criteria file."""
    weights: str | None = None
    """For a network or your own model: a weights file."""
    temperature: _Temperature | None = None
    """In place of the task's `temperature`."""
    clip: _Clip | None = None
    """In place of the task's `clip`."""
    options: dict[str, Any] = Field(default_factory=dict)
    """Keyword arguments for your own model."""

    @property
    def label(self) -> str:
        return self.name or self.model.casefold()


class GeneratedItems(Model):
    """Items from the generator."""

    count: int = Field(ge=1, le=MAX_GENERATED)
    """How many."""
    seed: int = Field(default=0, ge=0)
    """Which series they come from. It does not follow the spec's `seeds`."""
    structures: Annotated[list[str], Field(min_length=1)] | None = None
    """Sandia structure codes or kinds, such as `logic`, which take turns. By default, all codes."""
    options: Annotated[Design, ANY_CASE] = "balanced"
    """How distractors are made: so as to give nothing away, or as the Sandia tool does."""


class NormsTable(Model):
    """How people did, in place of the items' own `norms`."""

    table: str
    """A CSV file or spreadsheet with the columns `name` and `proportion_correct`."""
    by: Annotated[Literal["item", "structure"], ANY_CASE] = "item"
    """Whether a row is paired with the item of its name, or with all items of its `structure`."""
    participants: Annotated[int, Field(ge=2)] | None = None
    """The responses behind each row, where the table does not say; the noise ceiling needs it."""


def _listed(value: Any) -> Any:
    return value if isinstance(value, list) else [value]


def _named(value: Any) -> Any:
    return {"model": value} if isinstance(value, str) else value


_Written = str | ModelSettings
_Paths = Annotated[list[str], BeforeValidator(_listed, json_schema_input_type=str | list[str])]
_Models = Annotated[
    list[Annotated[ModelSettings, BeforeValidator(_named)]],
    Field(min_length=1, max_length=50),
    BeforeValidator(_listed, json_schema_input_type=_Written | list[_Written]),
]


class MatricesSettings(Model):
    """Models answer matrix items."""

    items: _Paths = Field(default_factory=list)
    """Files, folders and zip archives of items."""
    key: str | None = None
    """A table of answers for Sandia sheets, in place of any beside them."""
    generate: GeneratedItems | None = None
    """Items to generate."""
    models: _Models = Field(default_factory=lambda: [ModelSettings(model=DEFAULT_MODEL)])
    """One model or several, each a name or a mapping. The default is `rook`."""
    temperature: _Temperature | None = None
    """Of the Boltzmann choice. The default is each model's own."""
    clip: _Clip | None = None
    """How near a feature's probability may come to 0 or 1. The default is the criteria's."""
    norms: NormsTable | None = None
    """Human norms to correlate the models with."""

    @model_validator(mode="after")
    def _is_complete(self) -> Self:
        if not self.items and not self.generate:
            raise problem("the task needs `items` or `generate`", code=codes.MISSING_KEY)
        labels = [each.label for each in self.models]
        for index, label in enumerate(labels):
            if label in labels[:index]:
                fix = "give each a `name`"
                raise problem(f"two models are called `{label}`", "models", index, fix=fix)
        return self

    def choice(self, of: ModelSettings, context: Context) -> ModelChoice:
        return ModelChoice(
            of.model,
            weights=of.weights and context.path(of.weights),
            criteria=of.criteria and context.name_or_path(of.criteria),
            temperature=of.temperature or self.temperature,
            clip=of.clip or self.clip,
            options=of.options,
        )
