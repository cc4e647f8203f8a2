"""The `recipe` document: everything that decides how a perceiver is trained."""

from collections.abc import Callable, Sequence
from importlib.resources import files
from pathlib import Path
from typing import Annotated, Any, ClassVar, Literal, Self, TypeVar

from pydantic import Field, model_validator

from ravenspec.files.disk import bundled_name
from ravenspec.files.documents import as_document, read_source
from ravenspec.files.models import ANY_CASE, Document, Model, problem
from ravenspec.findings import Code, RavenspecError, StrPath, did_you_mean
from ravenspec.findings.codes.files import INVALID_VALUE
from ravenspec.findings.codes.items import BAD_WEIGHTS, UNKNOWN_CRITERIA
from ravenspec.items.families.family import Family
from ravenspec.items.families.loading import BUNDLED_FAMILIES, load_family
from ravenspec.items.generator.draft import OPTIONS
from ravenspec.rules.criteria import BUNDLED_CRITERIA, Criteria, load_criteria

BUNDLED_RECIPES = ("mekik", "rook", "slots", "printed", "printed-linear")
BUNDLED_WEIGHTS = ("mekik", "rook", "slots")

Architecture = Literal["table3", "table3-linear", "rook", "slots"]

_T = TypeVar("_T")
_Share = Annotated[float, Field(ge=0, le=1)]
_Positive = Annotated[float, Field(gt=0)]


class TrainingItems(Model):
    """What the generator supplies."""

    count: Annotated[int, Field(ge=1, le=100_000)]
    """How many items an epoch runs through; for the slot reader, how many panels."""
    renew_every: Annotated[int, Field(ge=1)] | None = None
    """After how many epochs they are replaced by fresh ones; never, by default."""
    logic: _Share = 0.07
    """The share of logic items; the default is the norming study's."""
    balanced: _Share = 0
    """The share of items of the `balanced` design. The rest are of the `sandia` design."""
    varied_drawing: bool = True
    """Whether stroke, smoothing, position and resolution differ from item to item."""


class Batches(Model):
    """How an epoch is cut up."""

    of: Annotated[Literal["items", "sequences"], ANY_CASE] = "items"
    """Whole items, dealt afresh each epoch; or sequences, dealt once into fixed batches whose order
    is shuffled each epoch, as in the paper."""
    size: Annotated[int, Field(ge=1, le=10_000)]
    """How many to a batch."""


class Adadelta(Model):
    """The paper's optimiser (Zeiler, 2012)."""

    name: Literal["adadelta"]
    """Which optimiser."""
    rho: _Share
    """The decay of its running averages."""
    epsilon: _Positive
    """Added under both of its square roots."""


class AdamW(Model):
    """AdamW, with a short warm-up and then a cosine decay to zero."""

    name: Literal["adamw"]
    """Which optimiser."""
    learning_rate: _Positive
    """The peak rate."""
    weight_decay: Annotated[float, Field(ge=0)] = 0
    """Applied to weights, not biases."""


class Loss(Model):
    """Cross-entropy against the labels, with penalties on the weights."""

    over_batch: Annotated[Literal["sum", "mean"], ANY_CASE] = "mean"
    """Whether the sequences' cross-entropies are added or averaged, which sets how much the
    penalties weigh."""
    l1: Annotated[float, Field(ge=0)] = 0
    """The factor on the sum of absolute weights."""
    l2: Annotated[float, Field(ge=0)] = 0
    """The factor on the sum of squared weights."""


class Recipe(Document):
    """How to train a perceiver on generated items."""

    examples: ClassVar[list[dict[str, Any]]] = [
        {
            "format": "recipe/1",
            "network": "table3",
            "criteria": "paper",
            "items": {"count": 2000},
            "batches": {"size": 32},
            "epochs": 20,
            "optimiser": {"name": "adamw", "learning_rate": 0.003},
        }
    ]

    format: Literal["recipe/1"]
    """The kind of document and its version."""
    description: str | None = None
    """What the recipe is for."""
    network: Annotated[Architecture, ANY_CASE]
    """The paper's network, the same without convolutional nonlinearities, Rook, or the slot
    reader."""
    family: Annotated[str, Field(min_length=1)] | None = None
    """What is learned from: `raven`, or a family file relative to the recipe. The default is
    Sandia's items, which the slot reader cannot use."""
    start_from: Annotated[str, Field(min_length=1)] | None = None
    """Weights of the same network to begin with: bundled ones by name, or a file relative to the
    recipe."""
    criteria: Annotated[str, Field(min_length=1)] = "paper"
    """`paper`, `extended`, or a criteria file relative to the recipe. The slot reader has none."""
    seed: Annotated[int, Field(ge=0, lt=2**32)] = 0
    """Decides the items, the first weights and the order of batches."""
    items: TrainingItems
    """The training items."""
    unseen: Annotated[int, Field(ge=1, le=10_000)] = 500
    """How many further items, never trained on, are scored at each record."""
    batches: Batches
    """What is learned from in one step."""
    epochs: Annotated[int, Field(ge=1, le=10_000_000)]
    """How many passes are made."""
    record_every: Annotated[int, Field(ge=1)] = 1
    """After how many epochs the weights are recorded, scored and checkpointed."""
    optimiser: Annotated[Adadelta | AdamW, Field(discriminator="name")]
    """How the weights are updated."""
    loss: Loss = Loss()
    """What is minimised."""

    @model_validator(mode="after")
    def _fits_the_network(self) -> Self:
        if self.network == "slots" and self.family is None:
            raise problem("the slot reader needs a `family`", "network", fix="add `family: raven`")
        if self.network == "slots" and self.batches.size < 2:
            raise problem("the slot reader needs at least 2 to a batch", "batches", "size")
        return self


def load_recipe(name_or_path: StrPath) -> tuple[Recipe, Criteria]:
    """A bundled recipe by name, or a file, with the criteria that it names.

    The other files that it names are then relative to the working folder, not to the recipe.
    """
    path = Path(name_or_path)
    if name := bundled_name(name_or_path, BUNDLED_RECIPES):
        path = Path(str(files("ravenspec.stimuli") / "recipes" / f"{name}.yaml"))
    source = read_source(path)
    recipe = as_document(source, Recipe)

    def named(key: str, bundled: Sequence[str], code: Code, load: Callable[[str], _T]) -> _T:
        given = getattr(recipe, key)
        try:
            return load(bundled_name(given, bundled) or str(path.parent.absolute() / given))
        except RavenspecError as error:
            found = error.findings[0]
            if found.line:
                raise
            # The file could not be found, which is the recipe's fault.
            fix = did_you_mean(given, bundled) or found.fix
            finding = source.finding(code, f"`{given}`: {found.message}", [key], fix=fix)
            raise RavenspecError(finding) from error

    def family(where: str) -> str:
        if fault := _unfit(load_family(where), recipe):
            raise INVALID_VALUE.error(fault)
        return where

    def weights(where: str) -> str:
        if where not in BUNDLED_WEIGHTS and not Path(where).is_file():
            raise BAD_WEIGHTS.error("there are no such weights", fix=BAD_WEIGHTS.remedy)
        return where

    found = {
        "family": recipe.family and named("family", BUNDLED_FAMILIES, INVALID_VALUE, family),
        "start_from": recipe.start_from
        and named("start_from", BUNDLED_WEIGHTS, BAD_WEIGHTS, weights),
    }
    criteria = named("criteria", BUNDLED_CRITERIA, UNKNOWN_CRITERIA, load_criteria)
    return recipe.model_copy(update=found), criteria


def _unfit(family: Family, recipe: Recipe) -> str | None:
    if recipe.network == "slots":
        return None if family.layouts else "the family has no layouts whose slots could be read"
    if (family.document.side, family.document.options) != (3, OPTIONS):
        return f"`{recipe.network}` learns from 3 x 3 items with {OPTIONS} options"
    return None
