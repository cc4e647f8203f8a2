"""Scoring tables and norms. Those called `released` were written by 0.1.0."""

import math
from dataclasses import astuple
from pathlib import Path

import pytest

import ravenspec
from ravenspec.datasets.scoring import read_scoring

HERE = Path(__file__).parent / "0.2.0/people"


def test_a_released_scoring_table_gives_the_norms_that_it_gave():
    stored = ravenspec.read_norms(HERE / "released.norms.csv")
    assert [each.proportion_correct for each in stored] == [1, 0.75, 0.5, 0.25]
    assert stored[3].chose == (2, 0, 0, 0, 0, 0, 0, 1)
    rows = ravenspec.score_responses(
        HERE / "released.responses.csv", HERE / "released.scoring.csv"
    ).rows
    assert [(row["name"], row["structure"], row["proportion_correct"]) for row in rows] == [
        (each.name, each.structure, each.proportion_correct) for each in stored
    ]


def test_a_shuffled_scoring_table_and_norms_with_times():
    shuffled = read_scoring([HERE / "shuffled.scoring.csv"]).values()
    norms = ravenspec.read_norms(HERE / "timed.norms.csv")
    assert [each.answer for each in shuffled] == [8, 5, 8, 2]
    assert [each.unshuffled(each.answer) for each in shuffled] == [each.answer for each in norms]
    # Two people, who took 2 s and 8 s.
    assert astuple(norms[0].times) == pytest.approx((2, math.log(4000), math.log(4) / 2**0.5))


def test_a_scoring_table_of_free_responses():
    down, pair, star = read_scoring([HERE.parents[1] / "0.3.0/free.scoring.csv"]).values()
    assert (down.accepts("-1"), pair.accepts("d c"), pair.accepts("c")) == (True, True, False)
    assert (star.options, star.answer_text) == (0, "")
