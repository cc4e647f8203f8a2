"""The task `training`: a recipe's learning curve, on its own items and on unseen ones."""

from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory

from pydantic import Field

from ravenspec.experiments.specs.tables import TableShape
from ravenspec.experiments.specs.task import Context, Task, TaskOutput, digest
from ravenspec.files.models import Model
from ravenspec.findings import Finding
from ravenspec.items.families.loading import load_family
from ravenspec.models.networks.recipe import Recipe, load_recipe
from ravenspec.models.networks.weights import EpochScores, read_weights
from ravenspec.rules.criteria import Criteria


class TrainingSettings(Model):
    """Trains a perceiver on the CPU."""

    recipe: str = Field(min_length=1)
    """A bundled recipe's name, or a recipe file."""
    epochs: int | None = Field(default=None, ge=1)
    """In place of the recipe's, for a short form."""
    record_every: int | None = Field(default=None, ge=1)
    """In place of the recipe's."""
    keep_in: str | None = None
    """An existing folder for the checkpoints, so that a long run resumes and a finished one is not
    repeated. By default nothing is kept."""

    def load(self, context: Context) -> tuple[Recipe, Criteria]:
        with context.about(self.recipe):
            recipe, criteria = load_recipe(context.name_or_path(self.recipe))
        changes = {"epochs": self.epochs, "record_every": self.record_every, "seed": context.seed}
        given = {name: value for name, value in changes.items() if value is not None}
        return recipe.model_copy(update=given), criteria


def run(settings: TrainingSettings, context: Context) -> TaskOutput:
    from ravenspec.models.networks.training import train

    recipe, criteria = settings.load(context)
    files = [load_family(recipe.family).text] if recipe.family else []
    files += [read_weights(recipe.start_from).digest] if recipe.start_from else []
    settled = recipe.model_dump_json(exclude={"family", "start_from"})
    content = digest(settled, criteria.model_dump_json(), *files)
    with TemporaryDirectory() as scratch:
        parent = context.path(settings.keep_in) if settings.keep_in else Path(scratch)
        weights = train((recipe, criteria), parent / content[:12], device="cpu", jobs=1)
        curve = read_weights(weights).card.curve
    rows = [
        {"items": items, "epoch": record.epoch, **scores.model_dump()}
        for record in curve
        for items, scores in record.scores.items()
    ]
    return TaskOutput({"curve": rows}, {settings.recipe: content})


def audit(settings: TrainingSettings, context: Context) -> Iterator[Finding]:
    settings.load(context)
    yield from ()


# Training magnifies rounding, so another processor follows a similar curve, not the same one.
TASK = Task(
    TrainingSettings,
    {"curve": TableShape(("items", "epoch"), tuple(EpochScores.model_fields))},
    run,
    audit,
    tolerance=0.05,
)
