"""The prior over what an attribute does, before any program's own length is counted.

An attribute stays the same throughout, or varies. One that varies follows a named rule, a composed
one, or none. Items are of three kinds: classic ones, which keep to the catalogue; unusual ones; and
those that vary much as they please. So where every other attribute has a rule, a weak one is
believed, and among noise it is taken for an accident.
"""

import math

import numpy as np

STEADY = 0.75
"""The probability that an attribute is the same in every cell."""
KINDS = np.array([0.55, 0.25, 0.2])
"""The probability of each kind of item."""
KINDS_OF_ANALOGY = np.array([0.75, 0.23, 0.02])
"""The same for an analogy, which states that its cells are related."""
NO_RULE = np.array([0.02, 0.2, 0.92])
"""In each kind, the probability that an attribute which varies follows no rule."""
COMPOSED = np.array([0.02, 1, 1])
"""In each kind, the weight of a composed program beside a named one of the same length."""
SCATTERED = 0.5
"""In any kind, the probability that copies whose number varies stand in places by no rule."""
REPETITION = 0.2
"""How much less likely to be the key of a 2 x 2 is an option that ignores one of its changes."""
PROGRAMS = 5.5
"""About what exp(-length) comes to over all of an attribute's programs, which normalises them."""

VARYING_COST = -math.log(1 - STEADY)
NO_RULE_COST = -math.log(KINDS @ NO_RULE)
RULE_COST = -math.log(KINDS @ (1 - NO_RULE) / PROGRAMS)
