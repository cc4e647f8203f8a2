"""How much likelier a feature's values are under a rule than under none.

Under no rule the pictures are exchangeable, and a value that has been seen is cheap to repeat.
Each function gives log Bayes factors, one for each feature, from values in tolerances.
"""

import math

import numpy as np

from ravenspec.analogy.encoding.measures import Column

# However fine a measure, a value comes again by accident as often as one time in so many.
FINEST = 7.0
# The prior of a test on a magnitude, which has a threshold or a value to state, against a count's.
THRESHOLD = 0.2
VALUE = 0.15
NEVER = -1e3


def exceeding(inside: Column, outside: Column, is_discrete: Column) -> Column:
    """Those inside lie beyond a threshold, anywhere in the range. A row is a picture."""
    low, high = inside.min(axis=0), inside.max(axis=0)
    least, most = np.fmin.reduce(outside), np.fmax.reduce(outside)
    margin = np.fmax(low - most, least - high)
    span = np.fmax(high, most) - np.fmin(low, least)
    count = len(inside) + len(outside)
    orders = math.comb(count, len(inside)) / 2
    share = (count - 1) * margin / np.maximum(span, 1)
    share = np.where(
        is_discrete,
        share / 2,
        THRESHOLD * share * np.minimum(share, count) * count / (2 * count - 2),
    )
    return _log(orders * share * _clear(margin, is_discrete) * _defined(outside))


def agreeing(inside: Column, outside: Column, is_discrete: Column) -> Column:
    """Those inside have one value, or nearly, and the others have any other."""
    low, high = inside.min(axis=0), inside.max(axis=0)
    margin = np.fmin.reduce(np.maximum(outside - high, low - outside))
    span = np.fmax(high, np.fmax.reduce(outside)) - np.fmin(low, np.fmin.reduce(outside))
    factor = _tight(high - low, margin, span, len(inside), len(outside), is_discrete)
    return _log(
        np.where(is_discrete, 1, VALUE) * factor * _defined(outside) * ~(is_discrete & (high > low))
    )


def resembling(apart: Column, inside: Column, outside: Column) -> Column:
    """The same, from the distances between pictures."""
    width = apart[:, inside][:, :, inside].max(axis=(1, 2))
    across = apart[:, inside][:, :, outside]
    margin = np.fmin.reduce(across.mean(axis=1), axis=1) - width
    span = np.fmax.reduce(across, axis=(1, 2))
    factor = _tight(width, margin, span, len(inside), len(outside), np.zeros(len(apart), bool))
    return _log(factor / (1 + (width / 3) ** 4))


def _tight(
    width: Column, margin: Column, span: Column, inside: int, outside: int, is_discrete: Column
) -> Column:
    """The size principle: the narrower a value, the more it says that so many pictures have it."""
    room = np.clip((span + 1) / (width + 1), 1, np.where(is_discrete, 3, FINEST))
    missed = (1 - 1 / np.maximum(room, 2)) ** outside
    stands_out = np.clip(margin / np.maximum(width, 1), 0, 1)
    stands_out *= 0.1 + 0.9 / (1 + (width / 2.5) ** 4)
    return np.asarray(room ** (inside - 1) / missed * _clear(margin, is_discrete) * stands_out)


def _clear(margin: Column, is_discrete: Column) -> Column:
    """The chance that so small a difference was meant to be seen."""
    return np.where(is_discrete, margin > 0, np.clip(margin / 2, 0, 1) ** 2)


def _defined(outside: Column) -> Column:
    """A picture that lacks what is measured fails the test, but is no evidence for it."""
    return np.asarray(0.4 ** np.isnan(outside).sum(axis=0))


def _log(factors: Column) -> Column:
    return np.asarray(
        np.log(factors, out=np.full(len(factors), NEVER), where=factors > 0).clip(max=600)
    )
