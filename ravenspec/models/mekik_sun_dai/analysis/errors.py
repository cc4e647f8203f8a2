"""The three causes of error that Mekik, Sun and Dai (2018) name in section 5.2, made testable."""

from collections.abc import Iterator
from typing import Literal

import numpy as np

from ravenspec.items.solution import Solution
from ravenspec.models.mekik_sun_dai.selector import boltzmann
from ravenspec.rules.criteria import Criteria, Feature

Cause = Literal["none", "perception", "dependent features", "too few features"]


def cause_of_error(seen: Solution, labelled: Solution, answer: int, criteria: Criteria) -> Cause:
    """Why the answer is not the one top choice in `seen`, given the solution from true labels.

    It is perception if true labels single out the answer. It is dependent features if they do so
    once one feature is left out that reads the same attribute as another. Otherwise the features
    are too few to tell the answer from a distractor.
    """
    if seen.tied == (answer,):
        return "none"
    if labelled.tied == (answer,):
        return "perception"
    if any(_without(name, labelled).tied == (answer,) for name in _dependent(criteria)):
        return "dependent features"
    return "too few features"


def _dependent(criteria: Criteria) -> Iterator[str]:
    for feature in criteria.features:
        others = (other for other in criteria.features if other is not feature)
        if any(_attributes(feature) & _attributes(other) for other in others):
            yield feature.name


def _attributes(feature: Feature) -> set[str]:
    return {name for each in feature.criteria for name in each.when}


def _without(feature: str, solution: Solution) -> Solution:
    kept = [each.divergences for each in solution.evidence if each.feature != feature]
    return Solution(boltzmann(np.sum(kept, axis=0), temperature=1))
