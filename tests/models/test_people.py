import json
import math
from statistics import fmean

import pytest

from ravenspec import (
    Figure,
    MatrixItem,
    ModelChoice,
    Puzzle,
    RavenspecError,
    draw_cell,
    generate_items,
    predicted_difficulty,
    solve,
)
from ravenspec.files.bundled import bundled_suite
from ravenspec.models.people.solver import PeopleSolver

NO_LIMITS = dict.fromkeys(
    ["clutter", "load", "correspondence", "across", "measuring", "resemblance", "lapse"], 0
)
SHAPES = ("square", "star", "heart")
COLOURS = ("#dd0000", "#00aa00", "#0000dd")


def cell(shape, colour):
    return (Figure(SHAPES[shape], colour=COLOURS[colour]),)


# Shape goes by rows and colour by a Latin square. Options: right, one rule broken twice, both.
CONTEXT = tuple(cell(row, (row + column) % 3) for row in range(3) for column in range(3))[:8]
TWO_RULES = Puzzle(CONTEXT, (cell(2, 1), cell(0, 1), cell(2, 2), cell(0, 2)))


def probabilities(puzzle=TWO_RULES, **values):
    (solution,) = PeopleSolver(NO_LIMITS | values).solve([puzzle])
    return solution.probabilities


def normalised(*weights):
    return pytest.approx([weight / sum(weights) for weight in weights])


def test_without_limits_each_broken_rule_costs_the_sharpness():
    assert probabilities(sharpness=math.log(3)) == normalised(9, 3, 3, 1)


def test_a_lapse_is_a_guess():
    expected = [0.5 * share / 16 + 0.5 / 4 for share in (9, 3, 3, 1)]
    assert probabilities(sharpness=math.log(3), lapse=0.5) == pytest.approx(expected)


def test_only_the_rule_across_both_axes_pays_for_that():
    assert probabilities(sharpness=math.log(9), across=math.log(2)) == normalised(27, 3, 9, 1)


def test_load_and_clutter_are_powers_of_the_rules_and_of_the_figures():
    # Two rules against the usual three, and eight different figures against the usual ten.
    odds = math.exp(3 / 2 * (10 / 8) ** 2)
    assert probabilities(sharpness=1, load=1, clutter=2) == normalised(odds**2, odds, odds, 1)


@pytest.mark.parametrize("theory", ["similarity", "structure-mapping"])
def test_pixels_give_what_declared_figures_give(theory):
    drawn = Puzzle(*(tuple(map(draw_cell, part)) for part in (CONTEXT, TWO_RULES.options)))
    declared, seen = PeopleSolver(NO_LIMITS, theory).solve([TWO_RULES, drawn])
    assert declared.choice == 1
    assert seen.probabilities == pytest.approx(declared.probabilities, abs=0.02)


def test_a_fit_is_given_the_same_answers_as_solve():
    model = PeopleSolver()
    (prepared,) = model.prepare([TWO_RULES])({p.name: p.default for p in model.parameters})
    (solved,) = model.solve([TWO_RULES])
    assert (prepared.probabilities, prepared.cost) == (solved.probabilities, solved.cost)


def test_one_relation_is_easier_than_three_as_in_the_sandia_norms():
    def difficulty(kind):
        return fmean(map(predicted_difficulty, generate_items(8, structures=[kind])))

    assert difficulty("one-relation") + 0.2 < difficulty("three-relations")


def test_an_author_sees_the_difficulty_and_scripts_the_cost(cli):
    (path,) = (bundled_suite() / "matrices").rglob("shape-rows.yaml")
    assert "predicted difficulty: " in cli("solve", "--model", "people", path).stdout
    (item,) = json.loads(cli("solve", "--model", "people", "--json", path).stdout)["items"]
    assert item["cost"] > 0


@pytest.mark.parametrize(
    ("options", "message"),
    [({"laps": 0}, "did you mean `lapse`"), ({"lapse": 2}, "from 0 to"), ({"theory": 1}, "theory")],
)
def test_a_wrong_option_is_explained(options, message):
    with pytest.raises(RavenspecError, match=message):
        solve(MatrixItem("item", TWO_RULES), ModelChoice("people", options=options))
