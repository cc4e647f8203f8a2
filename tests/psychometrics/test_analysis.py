import csv
import json
from pathlib import Path

import numpy as np
import pytest

from ravenspec.psychometrics.analysis import analyse
from ravenspec.psychometrics.counting import score_responses
from ravenspec.psychometrics.curves import UNSEEN
from ravenspec.psychometrics.irt import fit_irt


def table(path):
    return list(csv.DictReader(Path(path).read_text(encoding="utf-8").splitlines()))


def write(choices, answers=None, groups=()):
    """`choices` has a row for each participant, with 0 for an item that they did not see."""
    answers = answers or [1] * len(choices[0])
    key = [f"i{index},4,{answer}" for index, answer in enumerate(answers)]
    Path("study.scoring.csv").write_text("\n".join(["name,options,answer", *key]))
    rows = [
        f"p{person},i{item},{choice},{1000 * (item + 1)},{groups[person] if groups else ''}"
        for (person, item), choice in np.ndenumerate(choices)
        if choice
    ]
    Path("data.csv").write_text("\n".join(["participant,name,response,rt,group", *rows]))
    return "data.csv", "study.scoring.csv"


@pytest.mark.parametrize(("model", "guessing"), [("1pl", 0), ("2pl", 0), ("3pl", 0.25)])
def test_irt_recovers_the_parameters_when_each_person_sees_few_items(model, guessing):
    random, people, items = np.random.default_rng(1), 4000, 20
    a = np.full(items, 1.6) if model == "1pl" else random.uniform(0.6, 2.2, items)
    b, ability = np.linspace(-1.8, 1.5, items), random.normal(size=(people, 1))
    chances = guessing + (1 - guessing) / (1 + np.exp(-a * (ability - b)))
    seen = random.random((people, items)).argsort(axis=1) < 8
    right = np.where(seen, random.random((people, items)) < chances, UNSEEN).astype(np.int8)

    irt = fit_irt(right, np.full(items, 0.25), model)

    assert irt.converged
    assert (irt.curves.c == guessing).all()
    for errors, stated, most in (
        (irt.curves.a - a, irt.a_se, 0.25),
        (irt.curves.b - b, irt.b_se, 0.15),
    ):
        assert np.sqrt(np.mean(errors**2)) < most
        assert np.mean(np.abs(errors) < 2 * stated) >= 0.85
    found, stated = irt.curves.abilities(right)
    assert np.mean(np.abs(found - ability[:, 0]) < 1.96 * stated) == pytest.approx(0.95, abs=0.015)


def test_the_classical_statistics_are_those_of_the_textbook():
    right = np.array([[1, 1, 1], [1, 1, 0], [1, 0, 1], [1, 0, 0], [0, 1, 0], [0, 0, 0]])
    analysis = analyse(*write(2 - right, groups="aaabbb"))
    items, totals = analysis.tables["items"], right.sum(axis=1)
    assert [row["proportion_correct"] for row in items] == pytest.approx([4 / 6, 3 / 6, 2 / 6])
    assert [row["discrimination"] for row in items] == pytest.approx(
        [np.corrcoef(each, totals - each)[0, 1] for each in right.T]
    )
    (test,) = analysis.tables["test"]
    assert test["alpha"] == pytest.approx(3 / 2 * (1 - right.var(axis=0).sum() / totals.var()))
    groups = [(row["group"], row["proportion_correct"]) for row in analysis.tables["groups"]]
    assert groups == [("a", 7 / 9), ("b", 2 / 9)]
    assert (items[2]["median_rt"], items[2]["irt_b"]) == (3000, None)
    assert [each.code for each in analysis.warnings] == ["too-few-responses"] * 3


def test_the_faults_planted_in_a_sparse_pilot_are_the_ones_flagged(cli):
    random, people, items = np.random.default_rng(2), 900, 12
    ability = random.normal(size=(people, 1))
    chances = 1 / (1 + np.exp(-2 * (ability + np.linspace(-0.3, 0.8, items))))
    chances[:, 0], chances[:, 1] = 0.99, 0.6
    wrong = random.integers(2, 5, chances.shape)
    wrong[:, 2] = np.minimum(wrong[:, 2], 3)
    seen = random.random(chances.shape).argsort(axis=1) < 6
    choices = np.where(random.random(chances.shape) < chances, 1, wrong) * seen
    write(choices, [1, 1, 1, 3, *[1] * 8])

    tables = json.loads(cli("analyse", "data.csv", "--json", "--csv", "out").stdout)["tables"]

    assert {row["item"]: row["flags"] for row in tables["items"] if row["flags"]} == {
        "i0": ["nearly everyone is right"],
        "i1": ["low discrimination"],
        "i2": ["nobody picks option 4"],
        "i3": [
            "strong participants prefer option 1",
            "no better than guessing",
            "low discrimination",
        ],
    }
    assert tables["test"][0]["alpha"] is None
    assert len(table("out/analysis.options.csv")) == 4 * items


def test_drawing_easy_items_does_not_make_a_participant_strong():
    # Everyone is of one ability. One form has the easy items and another the hard ones, and
    # those who got the easy form happen to get the shared item right.
    random = np.random.default_rng(3)
    easy_form = np.arange(19)[:, None] < 10
    easy, hard = (np.where(random.random((19, 8)) < p, 1, 2) for p in (0.9, 0.2))
    choices = np.hstack([2 - easy_form, easy * easy_form, hard * ~easy_form])
    assert analyse(*write(choices)).tables["items"][0]["discrimination"] == pytest.approx(0)


def test_one_person_and_one_item_are_analysed_as_far_as_can_be(cli):
    write([[2]])
    result = cli("analyse", "data.csv")
    assert (result.exit_code, "too-few-responses" in result.stderr) == (0, True)
    assert "Items that need a look: 0 of 1" in result.stdout


def test_the_norms_of_mars_follow_from_its_responses(reference_data):
    mars = reference_data / "mars"
    key = [f"{row['name']},4,{row['answer']}" for row in table(mars / "items/manifest.csv")]
    Path("key.csv").write_text("\n".join(["name,options,answer", *key]))
    ours = {row["name"]: row for row in score_responses(mars / "responses.csv", "key.csv").rows}
    published = table(mars / "norms.csv")
    assert len(ours) == len(published) == 192
    for row in published:
        counted = ours[row.pop("name")]
        # Their proportions have four decimals.
        expected = pytest.approx({name: float(cell) for name, cell in row.items()}, abs=5.1e-5)
        assert {name: counted[name] for name in row} == expected
