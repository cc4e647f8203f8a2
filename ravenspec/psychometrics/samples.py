"""One model over several samples of people, each of which took a test of its own."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache

import numpy as np

from ravenspec.psychometrics.observations import Predicted, RowMask
from ravenspec.psychometrics.respondents import Respondent


def on(name: str, sample: str) -> str:
    """What a model or a parameter is called in one sample. A lone sample has no name."""
    return f"{name} on {sample}" if sample else name


def joined(models: Mapping[str, Respondent]) -> Respondent:
    """Its rows are those of each sample in turn. They share all parameters but the `per_sample`."""
    first = next(iter(models.values()))
    names = {
        sample: {n: on(n, sample) if p.per_sample else n for n, p in first.parameters.items()}
        for sample in models
    }
    parameters = {
        own[name]: replace(each, name=own[name])
        for name, each in first.parameters.items()
        for own in names.values()
    }
    predictors = {sample: _remembering(model) for sample, model in models.items()}

    def predict(values: Mapping[str, float]) -> Predicted:
        parts = [predictors[s](tuple(values[n] for n in own.values())) for s, own in names.items()]
        width = max(part.probabilities.shape[1] for part in parts)
        rows = (part.probabilities for part in parts)
        costs = [part.costs for part in parts if part.costs is not None]
        return Predicted(
            np.vstack([np.pad(each, ((0, 0), (0, width - each.shape[1]))) for each in rows]),
            np.concatenate(costs) if len(costs) == len(parts) else None,
        )

    own = dict.fromkeys(each[name] for name in first.own for each in names.values())
    return Respondent(parameters, tuple(own), predict)


def _remembering(model: Respondent) -> Callable[[tuple[float, ...]], Predicted]:
    """A step in one sample's ability leaves the others' predictions as they were."""
    return lru_cache(maxsize=32)(
        lambda v: model.predict(dict(zip(model.parameters, v, strict=True)))
    )


def averaged(model: Respondent, is_key: RowMask, groups: Sequence[Sequence[int]]) -> Respondent:
    """For norms that are of groups of items: a row for each, of the mean right and wrong."""
    members = np.concatenate(groups)
    rows = np.repeat(np.arange(len(groups)), list(map(len, groups)))
    sizes = np.bincount(rows)

    def predict(values: Mapping[str, float]) -> Predicted:
        each = model.predict(values)
        right = np.bincount(rows, each.probabilities[is_key][members]) / sizes
        costs = None if each.costs is None else np.bincount(rows, each.costs[members]) / sizes
        return Predicted(np.stack([right, 1 - right], axis=1), costs)

    return replace(model, predict=predict)
