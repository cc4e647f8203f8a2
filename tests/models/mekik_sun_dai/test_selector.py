from math import exp, log

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from hypothesis.extra.numpy import arrays

from ravenspec.items.solution import Solution
from ravenspec.models.mekik_sun_dai.selector import select
from ravenspec.rules.criteria import Criteria


def criteria(*features, axes=("row",)):
    rule = {"criteria": [{"when": {}, "probability": {}}]}
    listed = [{"name": f"f{index}", **rule, **each} for index, each in enumerate(features)]
    return Criteria.model_validate({"format": "criteria/1", "axes": list(axes), "features": listed})


def test_the_equations_of_section_3():
    # The geometric mean of 0.9 and 0.4 is 0.6.
    percepts = np.array([[[0.9], [0.4], [0.6], [0.1]]])
    divergence = 0.1 * log(0.1 / 0.6) + 0.9 * log(0.9 / 0.4)
    for temperature in (1, 0.25):
        solution = select(percepts, criteria({}), temperature)
        assert solution.evidence[0].divergences == pytest.approx((0, divergence))
        assert solution.probabilities[0] == pytest.approx(1 / (1 + exp(-divergence / temperature)))


def test_certainty_is_clipped():
    solution = select(np.array([[[1.0], [1.0], [1.0], [0.0]]]), criteria({}), clip=0.01)
    assert solution.evidence[0].divergences == pytest.approx((0, 0.98 * log(99)))


def test_a_feature_may_have_more_than_two_values():
    percepts = np.array([[[0.8, 0.1], [0.2, 0.4], [0.1, 0.6]]])
    (evidence,) = select(percepts, criteria({"values": ["up", "down"]})).evidence
    divergence = 0.1 * log(0.1 / 0.4) + 0.6 * log(0.6 / 0.2) + 0.3 * log(0.3 / 0.4)
    assert evidence.divergences == pytest.approx((divergence,))


def test_a_feature_counts_only_along_its_own_axes():
    percepts = np.array([[[0.9], [0.9], [0.1], [0.9]], [[0.9], [0.9], [0.9], [0.8]]])
    both = ("row", "column")
    assert select(percepts, criteria({}, axes=both)).choice == 2
    assert select(percepts, criteria({"axes": ["column"]}, axes=both)).choice == 1


@given(arrays(np.float64, (2, 8, 3), elements=st.floats(0, 1)), st.permutations(range(6)))
def test_any_percepts_give_a_distribution_that_follows_the_options(percepts, order):
    percepts[..., 1:] /= 2
    features = criteria({}, {"values": ["up", "down"]}, axes=("row", "column"))
    solution = select(percepts, features)
    shuffled = select(percepts[:, [0, 1, *(2 + index for index in order)]], features)
    assert sum(solution.probabilities) == pytest.approx(1)
    assert all(value > -1e-12 for each in solution.evidence for value in each.divergences)
    assert shuffled.probabilities == pytest.approx([solution.probabilities[i] for i in order])


def test_ties_are_split():
    solution = Solution((0.4, 0.2, 0.4))
    assert solution.tied == (1, 3)
    assert [solution.top_choice_accuracy(answer) for answer in (1, 2, 3)] == [0.5, 0, 0.5]
