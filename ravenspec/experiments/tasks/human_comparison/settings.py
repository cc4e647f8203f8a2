"""The settings of the task `human-comparison`."""

from typing import Annotated, Any, Literal, Self

from pydantic import BeforeValidator, Field, model_validator

from ravenspec.experiments.answering.settings import (
    AnsweringSettings,
    ItemSettings,
    ModelSettings,
    NormsTable,
    Texts,
    listed,
    named,
)
from ravenspec.files.models import ANY_CASE, Model, problem
from ravenspec.findings.codes.files import MISSING_KEY
from ravenspec.models.solvers import DEFAULT_MODEL
from ravenspec.psychometrics.layout import Trust
from ravenspec.psychometrics.observations import HumanMeasure

ALL = "all"
SAMPLE = "sample"
_Codes = Annotated[
    list[str | int],
    BeforeValidator(listed, json_schema_input_type=str | int | list[str | int]),
]


class FittedModel(ModelSettings):
    """A model, and which of its parameters are fitted to people."""

    fit: Texts = Field(default_factory=list)
    """The names of the parameters to fit, or `all` for the model's own that are not held. Every
    model has `temperature` and `lapse`."""
    hold: dict[str, float] = Field(default_factory=dict)
    """Parameters to keep at these values, in place of their defaults."""

    @model_validator(mode="after")
    def _fits_or_holds(self) -> Self:
        for name in self.fit:
            if name in self.hold or self.fit.count(name) > 1:
                raise problem(f"`{name}` is named twice among `fit` and `hold`", "fit")
        return self


class ResponseFiles(Model):
    """Participants' data files, read as by `ravenspec analyse`."""

    data: Annotated[Texts, Field(min_length=1)]
    """Files and folders."""
    scoring: Texts = Field(default_factory=list)
    """The scoring tables of their studies. By default they are scored by the items themselves."""
    column: str | None = None
    """The column of responses, where several could be."""
    first_option: Literal[0, 1] | None = None
    """The number of the first option. The default is 0 in jsPsych's button trials, and else 1."""
    group: str | None = None
    """The column of groups. The default is `group`."""
    only: Texts = Field(default_factory=list)
    """The groups to keep. The default is everyone."""
    item_column: str | None = None
    """The column of items."""
    participant_column: str | None = None
    """The column of participants."""
    rt_column: str | None = None
    """The column of response times."""
    correct_column: str | None = None
    """The column of the file's own marks."""
    order_column: str | None = None
    """The column of the order in which the options were shown."""
    where: Texts = Field(default_factory=list)
    """The rows to keep, each as `COLUMN=VALUE`."""
    skipped: _Codes = Field(default_factory=list)
    """Responses that count as wrong."""
    missing: _Codes = Field(default_factory=list)
    """Responses that are left out."""
    trust: Trust | None = None
    """Whether to score by the `key` alone or by the file's `marks`. By default they must agree."""


class ItemNorms(NormsTable):
    """A table with a row for each item."""

    baseline: Texts = Field(default_factory=list)
    """Columns on which the baseline is a linear fit, beside any tags."""


class CrossValidation(Model):
    """How items are held out, for the fits and for the baselines."""

    by: str | None = None
    """A tag. Items with one value of it are held out together. By default, each item is alone.
    Where there are `samples`, `sample` holds out each of them whole."""
    folds: int = Field(default=10, ge=2, le=1000)
    """The most folds to make. With as many as the tag has values, one is left out at a time."""


def _under(key: str, written: Any) -> BeforeValidator:
    """Lets a mapping be written as the value of its main key alone."""
    return BeforeValidator(
        lambda value: {key: value} if isinstance(value, str | list) else value,
        json_schema_input_type=written,
    )


_Written = str | FittedModel
_Models = Annotated[
    list[Annotated[FittedModel, BeforeValidator(named)]],
    Field(min_length=1, max_length=50),
    BeforeValidator(listed, json_schema_input_type=_Written | list[_Written]),
]
_Measures = Annotated[
    list[Annotated[HumanMeasure, ANY_CASE]],
    Field(min_length=1),
    BeforeValidator(listed, json_schema_input_type=HumanMeasure | list[HumanMeasure]),
]


class SampleSettings(ItemSettings):
    """Some items, and what one sample of people did on them."""

    responses: Annotated[
        ResponseFiles | None, _under("data", str | list[str] | ResponseFiles | None)
    ] = None
    """People's responses, trial by trial."""
    norms: Annotated[ItemNorms | None, _under("table", str | ItemNorms | None)] = None
    """In place of `responses`, their counts. With neither, the items' own `norms` are used."""
    free: bool = False
    """Whether people answered without the items' options, as free responses."""
    cross_validation: Annotated[CrossValidation, _under("by", str | CrossValidation)] = Field(
        default_factory=CrossValidation
    )
    """Which items are held out together."""
    baseline: Texts = Field(default_factory=list)
    """The tags on which the baseline is a linear fit. The default is the relations in the items'
    structure codes, where all have one."""

    @model_validator(mode="after")
    def _has_one_source(self) -> Self:
        if self.responses and self.norms:
            raise problem("give `responses` or `norms`, not both", "norms")
        return self


class HumanComparisonSettings(SampleSettings, AnsweringSettings):
    """Models are compared with people, and may first be fitted to them."""

    models: _Models = Field(default_factory=lambda: [FittedModel(model=DEFAULT_MODEL)])  # type: ignore[assignment]
    """One model or several, each a name, a table of answers or a mapping."""
    fit_to: _Measures = ["difficulty", "distractors"]
    """What the fits make probable: any of `difficulty`, `distractors` and `time`."""
    samples: dict[Annotated[str, Field(min_length=1)], SampleSettings] = Field(default_factory=dict)
    """By name, several samples of people with their items, to which one model is fitted."""

    @model_validator(mode="after")
    def _has_items(self) -> Self:
        if not (self.items or self.generate or self.samples):
            raise problem("the task needs `items`, `generate` or `samples`", code=MISSING_KEY)
        for key in SampleSettings.model_fields if self.samples else ():
            if key != "cross_validation" and getattr(self, key):
                raise problem(f"with `samples`, `{key}` belongs under each of them", key)
        if self.leaves_samples_out and len(self.samples) < 2:
            raise problem("it takes two samples to hold one out", "cross_validation")
        return self

    @property
    def leaves_samples_out(self) -> bool:
        return bool(self.samples) and self.cross_validation.by == SAMPLE

    def each_sample(self) -> dict[str, SampleSettings]:
        """Without `samples` there is one, which has no name."""
        shared = {} if self.leaves_samples_out else {"cross_validation": self.cross_validation}
        return {
            name: own if shared.keys() <= own.model_fields_set else own.model_copy(update=shared)
            for name, own in self.samples.items()
        } or {"": self}
