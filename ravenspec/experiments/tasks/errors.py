"""The task `errors`: why a network and its criteria miss the items that they miss."""

from collections import Counter
from typing import get_args

from ravenspec.experiments.specs.tables import TableShape
from ravenspec.experiments.specs.task import Context, Task, TaskOutput
from ravenspec.experiments.tasks._probing import ProbeSettings, audit
from ravenspec.models.mekik_sun_dai.analysis.errors import Cause, cause_of_error
from ravenspec.models.mekik_sun_dai.labeller import Labeller
from ravenspec.models.mekik_sun_dai.solver import FeatureSolver


class ErrorsSettings(ProbeSettings):
    """A count of a network's errors by cause."""


def run(settings: ErrorsSettings, context: Context) -> TaskOutput:
    from ravenspec.models.networks.perceivers import NetworkPerceiver

    weights = settings.read(context)
    criteria, items = weights.criteria, settings.items(weights)
    network, labels = FeatureSolver(NetworkPerceiver(weights)), FeatureSolver(Labeller(criteria))
    causes: Counter[Cause] = Counter()
    for item in items:
        (seen,), (labelled,) = network.solve([item.puzzle]), labels.solve([item.puzzle])
        causes[cause_of_error(seen, labelled, item.answer or 0, criteria)] += 1
    rows: list[dict[str, object]] = [
        {"cause": cause, "items": len(items), "share": causes[cause] / len(items)}
        for cause in get_args(Cause)
    ]
    return settings.outcome(rows, weights, items)


TASK = Task(ErrorsSettings, {"summary": TableShape(("cause",), ("items", "share"))}, run, audit)
