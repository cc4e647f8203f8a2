"""The task `errors`: why a network and its criteria miss the items that they miss."""

from collections import Counter
from typing import get_args

from ravenspec.models.similarity.analysis.errors import Cause, cause_of_error
from ravenspec.models.similarity.labeller import Labeller
from ravenspec.models.similarity.solver import FeatureSolver
from ravenspec.specs.tables import TableShape
from ravenspec.specs.task import Context, Task, TaskOutput
from ravenspec.tasks._probing import ProbeSettings, audit


class ErrorsSettings(ProbeSettings):
    """A count of a network's errors by cause."""


def run(settings: ErrorsSettings, context: Context) -> TaskOutput:
    from ravenspec.models.similarity.perceivers import NetworkPerceiver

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
