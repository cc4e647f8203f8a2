import json
import math
from dataclasses import replace
from statistics import fmean

import pytest
from scipy.special import expit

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
from ravenspec.models.people.solver import PARAMETERS, PeopleSolver
from ravenspec.rules.catalogue import load_catalogue

NO_LIMITS = {each.name: 0 for each in PARAMETERS}
SHAPES = ("square", "star", "heart")
COLOURS = ("#dd0000", "#00aa00", "#0000dd")


def cell(shape, colour):
    return (Figure(SHAPES[shape], colour=COLOURS[colour]),)


# Shape goes by rows and colour by a Latin square. Options: right, one rule broken twice, both.
CONTEXT = tuple(cell(row, (row + column) % 3) for row in range(3) for column in range(3))[:8]
TWO_RULES = Puzzle(CONTEXT, (cell(2, 1), cell(0, 1), cell(2, 2), cell(0, 2)))


def solved(puzzle=TWO_RULES, **values):
    (solution,) = PeopleSolver(NO_LIMITS | values).solve([puzzle])
    return solution


def normalised(*weights):
    return pytest.approx([weight / sum(weights) for weight in weights])


def typed(cells):
    return Puzzle(tuple(cells.split("|")), ())


def log_odds(puzzle, **values):
    ((_, share),) = solved(puzzle, **values).completions
    return math.log(share / (1 - share))


@pytest.mark.parametrize(
    ("limit", "burden"),
    [("search", 1), ("across", 1), ("load", math.log(2)), ("clutter", math.log(8))],
)
def test_an_option_survives_each_rule_that_is_missed(limit, burden):
    missed = 1 - expit(3 - burden)
    found = solved(ability=3, **{limit: 1}).probabilities
    assert found == normalised(1, missed, missed, missed**2)


def test_a_copy_of_a_neighbour_is_distrusted():
    # The third option is the cell above the blank, and the fourth is the cell to its left.
    puzzle = replace(TWO_RULES, options=(cell(2, 1), cell(0, 1), CONTEXT[5], CONTEXT[7]))
    assert CONTEXT[5] == cell(1, 0)
    assert solved(puzzle, repetition=math.log(2)).probabilities == normalised(16, 8, 2, 4)


def test_a_wrong_size_is_missed_more_often_than_a_wrong_shape():
    grid = [(Figure(shape, size),) for shape in SHAPES for size in (0.3, 0.5, 0.8)]
    puzzle = Puzzle(tuple(grid[:8]), (grid[8], grid[2], grid[6]))
    assert solved(puzzle, salience=2).probabilities == normalised(1, 1 / 8, 1 / 2)


def test_where_no_figure_fits_none_stands_out():
    puzzle = replace(TWO_RULES, options=(cell(2, 2), cell(0, 1), "none of these"))
    assert solved(puzzle, salience=2).probabilities == normalised(1, 1, 2)


@pytest.mark.parametrize(
    ("cells", "depth"),
    [
        ("4|4|4|9|9|9|2|2", 0),
        ("4|9|2|9|2|4|2|4", 1),
        ("1|3|5|2|4|6|5|7", 2),
        ("1 4|4 6|4|3 5|5 8|5|2 7|7 9", 3),
    ],
)
def test_repeating_is_found_before_stepping_and_stepping_before_combining(cells, depth):
    assert log_odds(typed(cells), search=1) == pytest.approx(-depth)


def test_tokens_that_change_their_order_are_harder_to_match():
    aligned, permuted = "1 4|4 6|4|1 4|1 6|1|4 6|1 6", "1 4|4 6|4|4 1|1 6|1|6 4|6 1"
    found = [log_odds(typed(each), correspondence=1) for each in (aligned, permuted)]
    assert found == pytest.approx([0, -1])


def test_figures_that_share_a_shape_are_harder_to_tell_apart():
    def pair(other, colour):
        left = Figure("star", 0.3, colour=COLOURS[colour], position=(0.25, 0.5))
        return left, Figure(other, 0.3, shading=1, position=(0.75, 0.5))

    puzzles = (Puzzle(tuple(pair(s, n // 3) for n in range(8)), ()) for s in ("heart", "star"))
    assert [log_odds(each, similarity=1) for each in puzzles] == pytest.approx([0, -1])


def test_a_free_response_is_built_and_marked():
    item = MatrixItem("a", replace(TWO_RULES, options=()), answer_cell=cell(2, 1))
    (answer,) = solve(item, ModelChoice("people", options=NO_LIMITS | {"ability": math.log(3)}))
    assert answer.answer_probability == pytest.approx(0.75)
    assert 0 < predicted_difficulty(item) < 0.5


@pytest.mark.parametrize(("first", "choice"), [(cell(2, 1), 1), (cell(2, 2), 3)])
def test_none_of_these_is_chosen_where_no_figure_fits(first, choice):
    assert solved(replace(TWO_RULES, options=(first, cell(0, 1), "none of these"))).tied == (
        choice,
    )


def test_the_prediction_is_the_same_however_the_picture_is_read():
    drawn = Puzzle(*(tuple(map(draw_cell, part)) for part in (CONTEXT, TWO_RULES.options)))
    others = [replace(TWO_RULES, catalogue=load_catalogue(name)) for name in ("traced", "raven")]
    declared, *rest = PeopleSolver().solve([TWO_RULES, drawn, *others])
    assert [each.probabilities for each in rest] == [pytest.approx(declared.probabilities)] * 3


def test_half_an_explanation_gives_no_prediction():
    shapes = ("square", "star", "heart", "circle", "cross", "triangle", "hexagon", "diamond")
    context = tuple((Figure(shape, colour=COLOURS[n // 3]),) for n, shape in enumerate(shapes))
    item = MatrixItem("a", Puzzle(context, (cell(0, 2), cell(1, 2), cell(1, 0))), answer=1)
    (answer,) = solve(item, "people")
    assert answer.solution is None
    assert "no known rule accounts for the shape" in answer.refusal
    with pytest.raises(ValueError, match="part of an explanation"):
        predicted_difficulty(item)


def test_a_fit_is_given_the_same_answers_as_solve():
    model, puzzles = PeopleSolver(), [TWO_RULES, typed("4|4|4|9|9|9|2|2")]
    puzzles.append(replace(TWO_RULES, options=TWO_RULES.options[:2]))
    prepared = model.prepare(puzzles)({p.name: p.default for p in model.parameters})
    for one, other in zip(prepared, model.solve(puzzles), strict=True):
        assert one.probabilities == pytest.approx(other.probabilities)
        assert dict(one.completions) == pytest.approx(dict(other.completions))
        assert one.cost == other.cost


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
    [
        ({"serch": 0}, "did you mean `search`"),
        ({"search": 9}, "from 0 to"),
        ({"sharpness": 2}, "(?s)version 2 of the model `people`.*`ability`"),
    ],
)
def test_a_wrong_option_is_explained(options, message):
    with pytest.raises(RavenspecError, match=message):
        solve(MatrixItem("item", TWO_RULES), ModelChoice("people", options=options))
