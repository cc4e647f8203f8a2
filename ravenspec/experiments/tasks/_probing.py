"""What the tasks that look inside a trained perceiver share: its weights, and items to show it."""

from collections.abc import Iterator

from pydantic import Field

from ravenspec.experiments.answering.settings import GeneratedItems
from ravenspec.experiments.specs.task import Context, TaskOutput, digest
from ravenspec.files.models import Model
from ravenspec.findings import Finding
from ravenspec.items.generator import generate_items
from ravenspec.items.item import MatrixItem
from ravenspec.models.networks.examples import recipe_item
from ravenspec.models.networks.weights import Weights, read_weights


class ProbeSettings(Model):
    weights: str = Field(min_length=1)
    """`mekik`, `rook`, or a weights file."""
    generate: GeneratedItems | None = None
    """Unseen items. The default is those that the network was first trained on."""

    def read(self, context: Context) -> Weights:
        with context.about(self.weights):
            return read_weights(context.name_or_path(self.weights))

    def items(self, weights: Weights) -> list[MatrixItem]:
        if wanted := self.generate:
            return [*generate_items(wanted.count, wanted.seed, wanted.structures, wanted.options)]
        recipe = weights.card.recipe
        return [recipe_item(recipe, n, weights.card.family) for n in range(recipe.items.count)]

    def outcome(
        self, rows: list[dict[str, object]], weights: Weights, items: list[MatrixItem]
    ) -> TaskOutput:
        stimuli = digest(*(item.puzzle.digest() + str(item.answer) for item in items))
        return TaskOutput(
            {"summary": rows}, {"(generated)": stimuli}, {self.weights: weights.digest}
        )


def audit(settings: ProbeSettings, context: Context) -> Iterator[Finding]:
    settings.read(context)
    yield from ()
