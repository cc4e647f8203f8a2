"""The task `clusters`: whether a hidden layer sets the distractors' sequences apart."""

from statistics import fmean, stdev
from typing import Annotated

from ravenspec.experiments.specs.tables import TableShape
from ravenspec.experiments.specs.task import Context, Task, TaskOutput
from ravenspec.experiments.tasks._probing import ProbeSettings, audit
from ravenspec.files.models import ANY_CASE
from ravenspec.models.mekik_sun_dai.analysis.clusters import Linkage, agreement


class ClustersSettings(ProbeSettings):
    """The cluster analysis of layers 5 and 6 of the paper's network."""

    linkage: Annotated[Linkage, ANY_CASE] = "average"
    """How the distance between clusters is measured. The paper does not say."""


def run(settings: ClustersSettings, context: Context) -> TaskOutput:
    from ravenspec.models.networks.perceivers import NetworkPerceiver

    weights = settings.read(context)
    perceiver, items = NetworkPerceiver(weights), settings.items(weights)
    with context.about(settings.weights):
        activations = [perceiver.hidden_layers(item.puzzle) for item in items]
    rows: list[dict[str, object]] = []
    for layer in activations[0]:
        found = [
            agreement(each[layer], item.answer or 0, settings.linkage)
            for each, item in zip(activations, items, strict=True)
        ]
        indices = [each.index for each in found]
        rows.append(
            {
                "layer": layer,
                "items": len(items),
                "mean": fmean(indices),
                "sd": stdev(indices) if len(items) > 1 else None,
                "chance": fmean(each.chance for each in found),
            }
        )
    return settings.outcome(rows, weights, items)


# Single precision can swap two nearly equal merges, which moves one item's index.
TASK = Task(
    ClustersSettings,
    {"summary": TableShape(("layer",), ("items", "mean", "sd", "chance"))},
    run,
    audit,
    tolerance=0.005,
)
