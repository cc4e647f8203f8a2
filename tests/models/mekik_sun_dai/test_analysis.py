import itertools
from math import sqrt
from statistics import fmean

import numpy as np
import pytest

from ravenspec.items.solution import Evidence, Solution
from ravenspec.models.mekik_sun_dai.analysis.clusters import agreement, fowlkes_mallows
from ravenspec.models.mekik_sun_dai.analysis.errors import cause_of_error
from ravenspec.models.mekik_sun_dai.selector import boltzmann
from ravenspec.rules.criteria import load_criteria


def test_the_index_counts_pairs():
    # 4 pairs are together in one, 6 in the other, and 2 in both.
    assert fowlkes_mallows("aaabb", "xxyxx").index == pytest.approx(2 / sqrt(4 * 6))


def test_chance_is_the_mean_over_all_dealings():
    indices = [fowlkes_mallows(dealt, "xxyxx").index for dealt in itertools.permutations("aaabb")]
    assert fowlkes_mallows("aaabb", "xxyxx").chance == pytest.approx(fmean(indices))


def test_a_layer_that_sets_the_distractors_apart_agrees_fully():
    activations = np.random.default_rng(0).normal(size=(2, 10, 5))
    activations[:, [0, 1, 4]] += 100
    assert agreement(activations, 3, "average").index == 1
    assert agreement(activations, 4, "average").index < 0.7


def solution(divergences):
    evidence = tuple(Evidence(name, "row", each) for name, each in divergences.items())
    return Solution(boltzmann(np.sum([*divergences.values()], axis=0), 1), evidence)


RIGHT, WRONG = solution({"constant": (0, 1)}), solution({"constant": (1, 0)})


@pytest.mark.parametrize(
    ("seen", "labelled", "cause"),
    [
        (RIGHT, WRONG, "none"),
        (WRONG, RIGHT, "perception"),
        (
            WRONG,
            solution({"size increments": (5, 0), "size distribution": (0, 3)}),
            "dependent features",
        ),
        (WRONG, solution({"constant": (5, 0), "shape distribution": (0, 3)}), "too few features"),
        (WRONG, solution({"size increments": (0, 0), "constant": (0, 0)}), "too few features"),
    ],
)
def test_causes_of_error(seen, labelled, cause):
    assert cause_of_error(seen, labelled, 1, load_criteria("paper")) == cause
