"""The prior over what an attribute does, before any program's own length is counted.

An attribute stays the same throughout, or varies. One that varies follows no rule, is constant
along some path, or follows a named rule or a composed one. How often depends on the kind of item:
classic ones keep to the catalogue, unusual ones do not, and arbitrary ones vary as they please. So
where every other attribute has a rule, a weak one is believed, and among noise it is taken for an
accident. The arrays are what scripts/learn_costs.py prints.
"""

import math
from enum import IntEnum

import numpy as np

from ravenspec.induction.fits import Fit
from ravenspec.induction.paths import Grid


class Behaviour(IntEnum):
    """What an attribute that varies can do."""

    NO_RULE = 0
    CONSTANT = 1
    NAMED = 2
    COMPOSED = 3


KINDS = np.array([[0.54, 0.04, 0.42], [0.46, 0.5, 0.045], [0.87, 0.12, 0.007], [0.52, 0.4, 0.075]])
"""The probability of each kind of item: in a 3 x 3 matrix, an analogy, a 2 x 2 and a series."""
BEHAVIOURS = np.array(
    [[0.02, 0.19, 0.78, 0.0085], [0.072, 0.34, 0.2, 0.39], [0.87, 0.0039, 0.12, 0.0034]]
)
"""In each kind, the probability of each `Behaviour`."""
ROLES = np.array([0.27, 7.4, 0.0089])
"""In each kind, the weight of components that only some columns have."""

PROGRAMS = 2
"""About what exp(-length) comes to over the programs of one behaviour, which normalises them."""
STEADY = 0.75
"""The probability that an attribute is the same in every cell."""
UNSEEN = 0.3
"""That one which varies does so in a way that leaves the given cells to chance."""
FREE = 0.5
"""In any kind, the probability of no rule for an attribute that needs none: the places of copies
whose number varies, or what the rule for another attribute reads."""
REPETITION = 0.2
"""How much less likely to be the key of a 2 x 2 is an option that ignores one of its changes."""
STOCK_COST = 3
"""The length of saying that a lone figure's attributes go together, though by no rule."""

VARYING_COST = -math.log(1 - STEADY)
NO_RULE_COST = -math.log(KINDS[0] @ BEHAVIOURS[:, Behaviour.NO_RULE])
RULE_COST = -math.log(KINDS[0] @ BEHAVIOURS[:, Behaviour.NAMED] / PROGRAMS)


def behaviour_of(fit: Fit) -> Behaviour:
    if fit.is_composed:
        return Behaviour.COMPOSED
    return Behaviour.CONSTANT if fit.rule.entry.holds == ["b = a"] else Behaviour.NAMED


def form_of(grid: Grid) -> int:
    """Its row in `KINDS`."""
    return 1 if grid.is_analogy else 3 if grid.shape[0] == 1 else 2 * (grid.shape == (2, 2))
