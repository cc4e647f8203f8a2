"""The `criteria` document: sequence features, and the probabilities that label them."""

from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self

from pydantic import BeforeValidator, Discriminator, Field, Tag, model_validator

from ravenspec.files.disk import bundled_name
from ravenspec.files.documents import as_document, read_source
from ravenspec.files.models import ANY_CASE, Document, Model, problem
from ravenspec.findings import RavenspecError, StrPath, did_you_mean
from ravenspec.findings.codes.files import INVALID_VALUE, UNKNOWN_KEY
from ravenspec.findings.codes.items import UNKNOWN_CRITERIA
from ravenspec.rules.catalogue import Catalogue, catalogue_in, load_catalogue, whole_catalogue
from ravenspec.rules.catalogue_document import (
    CatalogueEntry,
    CatalogueReference,
    DeclaredRule,
    Name,
)
from ravenspec.rules.sequences import Axis

BUNDLED_CRITERIA = ("paper", "extended")
MAX_FEATURES = 200
MAX_VALUES = 20

_USUAL_CATALOGUE = "mekik"

_Unit = Annotated[float, Field(ge=0, le=1)]
Probability = Annotated[
    Annotated[_Unit, Tag("one")] | Annotated[dict[str, _Unit], Tag("several")],
    Discriminator(lambda value: "several" if isinstance(value, dict) else "one"),
]
_Axes = Annotated[list[Annotated[Axis, ANY_CASE]], Field(min_length=1, max_length=4)]
_Name = Annotated[str, Field(min_length=1)]


def _stated(when: Any) -> Any:
    return {k: v for k, v in when.items() if v is not None} if isinstance(when, dict) else when


class Criterion(Model):
    """One row of the paper's Table 2."""

    when: Annotated[
        dict[Name, Name],
        Field(max_length=MAX_VALUES),
        BeforeValidator(_stated, json_schema_input_type=dict[Name, Name | None]),
    ]
    """For each attribute, the rule that must hold of it among the sequence's three cells."""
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

    catalogue: CatalogueReference | None = None
    """Where its attributes and rules are defined, if not in the bundled catalogue `mekik`."""

    @property
    def vocabulary(self) -> Catalogue:
        if isinstance(self.catalogue, CatalogueEntry):
            return whole_catalogue(self.catalogue)
        return load_catalogue(self.catalogue or _USUAL_CATALOGUE)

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
    source = read_source(name_or_path)
    criteria = as_document(source, Criteria)
    catalogue = catalogue_in(criteria.catalogue or _USUAL_CATALOGUE, source, "catalogue")
    # The catalogue's order, so that the order of a file's keys changes no hash.
    order = {name: index for index, name in enumerate(catalogue.attributes)}
    findings = []
    for f, feature in enumerate(criteria.features):
        for c, criterion in enumerate(feature.criteria):
            for known in sorted(criterion.when, key=lambda each: order.get(each, 0)):
                rule = criterion.when[known] = criterion.when.pop(known)
                if fault := catalogue.fault(DeclaredRule(attribute=known, rule=rule), literal=True):
                    key, message, remedy = fault
                    at, on_key = ("features", f, "criteria", c, "when", known), key == "attribute"
                    code = UNKNOWN_KEY if on_key else INVALID_VALUE
                    findings.append(source.finding(code, message, at, fix=remedy, on_key=on_key))
    if findings:
        raise RavenspecError(*findings)
    # The entries themselves, since weights carry their criteria far from any file.
    return criteria.model_copy(update={"catalogue": criteria.catalogue and catalogue.reference})
