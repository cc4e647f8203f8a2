"""Scoring tables and norms. Those called `released` were written by 0.1.0."""

from pathlib import Path

import ravenspec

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
