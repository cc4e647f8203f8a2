"""The `criteria` document: sequence features, and the probabilities that label them."""

from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import Discriminator, Field, Tag, model_validator

from ravenspec.files.disk import bundled_name
from ravenspec.files.documents import load_document
from ravenspec.files.models import ANY_CASE, Document, Model, problem
from ravenspec.findings import StrPath, did_you_mean
from ravenspec.findings.codes.items import UNKNOWN_CRITERIA
from ravenspec.rules.sequences import Axis

BUNDLED_CRITERIA = ("paper", "extended")
MAX_FEATURES = 200
MAX_VALUES = 20

_Likeness = Literal["all-same", "two-same", "all-different"]
_Order = Literal[_Likeness, "even-steps", "evenly-spaced", "monotonic", "rising", "falling"]
_Operation = Literal[_Likeness, "and", "or", "xor", "partly-and", "partly-or", "partly-xor"]

_Unit = Annotated[float, Field(ge=0, le=1)]
Probability = Annotated[
    Annotated[_Unit, Tag("one")] | Annotated[dict[str, _Unit], Tag("several")],
    Discriminator(lambda value: "several" if isinstance(value, dict) else "one"),
]
_Axes = Annotated[list[Annotated[Axis, ANY_CASE]], Field(min_length=1, max_length=4)]
_Name = Annotated[str, Field(min_length=1)]


class Condition(Model):
    """Relations among a sequence's three cells, all of which must hold."""

    figure: Annotated[_Likeness, ANY_CASE] | None = None
    """The whole cell, as it looks."""
    shape: Annotated[_Likeness, ANY_CASE] | None = None
    """The outline with its proportions."""
    shading: Annotated[_Order, ANY_CASE] | None = None
    """The fill, on the scale from white to black."""
    orientation: Annotated[_Order, ANY_CASE] | None = None
    """The angle, as far as symmetry lets it be seen."""
    tilt: Annotated[_Order, ANY_CASE] | None = None
    """The angle without quarter turns: upright or oblique."""
    size: Annotated[_Order, ANY_CASE] | None = None
    """The longer side as drawn. An even step is a constant factor."""
    number: Annotated[_Order, ANY_CASE] | None = None
    """How many copies there are."""
    layout: Annotated[Literal[_Likeness, "by-rows"], ANY_CASE] | None = None
    """Which grid places hold copies; `by-rows` where no cell skips one."""
    parts: Annotated[Literal[_Order, "single"], ANY_CASE] | None = None
    """How many figures are overlaid; `single` where every cell has just one."""
    edges: Annotated[_Operation, ANY_CASE] | None = None
    """The outlines, each taken whole. `and`, `or` and `xor` make the third cell from the first
    two; `partly-` is some of the result alone, or all of it with more."""


class Criterion(Model):
    """One row of the paper's Table 2."""

    when: Condition
    """What must hold."""
    probability: Probability
    """The label: a number, or one for each of the feature's `values`."""


class Feature(Model):
    """One row of the paper's Table 1, with its criteria."""

    name: _Name
    """What explanations call it."""
    definition: str | None = None
    """What it means, in a sentence."""
    values: Annotated[list[_Name], Field(max_length=MAX_VALUES)] = []
    """The ways in which it can be present, where there are several. Absence takes whatever
    probability they leave."""
    axes: _Axes | None = None
    """The axes along which it counts; all of the file's by default."""
    criteria: Annotated[list[Criterion], Field(min_length=1, max_length=100)]
    """The first that holds gives the label."""
    otherwise: Probability = {}
    """The label where none holds; absent by default."""

    @property
    def width(self) -> int:
        return len(self.values) or 1

    def label(self, probability: float | dict[str, float]) -> list[float]:
        if isinstance(probability, dict):
            return [probability.get(value, 0) for value in self.values] or [0]
        return [probability]

    @model_validator(mode="after")
    def _labels_fit_the_values(self) -> Self:
        if len(set(self.values)) < len(self.values):
            raise problem("a value is listed twice", "values")
        labels: list[tuple[Any, Any]] = [(("otherwise",), self.otherwise)]
        labels += [
            (("criteria", index, "probability"), criterion.probability)
            for index, criterion in enumerate(self.criteria)
        ]
        for at, label in labels:
            if not isinstance(label, dict):
                if self.values:
                    raise problem(f"give one for each of {', '.join(self.values)}", *at)
                continue
            for value in label:
                if value not in self.values:
                    fix = did_you_mean(value, self.values)
                    raise problem(f"`{value}` is not among the `values`", *at, value, fix=fix)
            if sum(label.values()) > 1 + 1e-9:
                raise problem("the probabilities add up to more than 1", *at)
        return self


class Criteria(Document):
    """The features that a perceiver reads off each sequence of three cells."""

    examples: ClassVar[list[dict[str, Any]]] = [
        {
            "format": "criteria/1",
            "axes": ["row", "column"],
            "features": [
                {
                    "name": "shape distribution",
                    "criteria": [
                        {"when": {"shape": "all-different"}, "probability": 1.0},
                        {"when": {"shape": "two-same"}, "probability": 0.5},
                    ],
                }
            ],
        }
    ]

    format: Literal["criteria/1"]
    """The kind of document and its version."""
    description: str | None = None
    """What the features are for, and where they come from."""
    axes: _Axes = ["row", "column"]
    """The directions in which sequences are read. Diagonals wrap around."""
    clip: Annotated[float, Field(ge=1e-12, le=0.5)] = 0.001
    """How near a probability may come to 0 or 1, where relative entropy is infinite."""
    features: Annotated[list[Feature], Field(min_length=1, max_length=MAX_FEATURES)]
    """The features, in the order of a network's outputs."""

    @property
    def width(self) -> int:
        """How many probabilities describe one sequence."""
        return sum(feature.width for feature in self.features)

    @model_validator(mode="after")
    def _names_agree(self) -> Self:
        if len(set(self.axes)) < len(self.axes):
            raise problem("an axis is listed twice", "axes")
        names = [feature.name for feature in self.features]
        for index, feature in enumerate(self.features):
            if feature.name in names[:index]:
                raise problem(f"`{feature.name}` is defined twice", "features", index, "name")
            if not set(feature.axes or ()) <= set(self.axes):
                raise problem("these must be among the file's `axes`", "features", index, "axes")
        return self


def load_criteria(name_or_path: StrPath = "paper") -> Criteria:
    """Bundled criteria by name, or a file."""
    if name := bundled_name(name_or_path, BUNDLED_CRITERIA):
        name_or_path = str(files("ravenspec.stimuli") / "criteria" / f"{name}.yaml")
    elif not Path(name_or_path).suffix:
        fix = did_you_mean(str(name_or_path), BUNDLED_CRITERIA) or UNKNOWN_CRITERIA.remedy
        raise UNKNOWN_CRITERIA.error(f"no criteria are named `{name_or_path}`", fix=fix)
    return load_document(name_or_path, Criteria)
