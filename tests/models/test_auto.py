import json
from dataclasses import replace
from random import Random

import pytest

from ravenspec import Figure, MatrixItem, ModelChoice, Puzzle, draw_cell, generate_items, solve
from ravenspec.rules.catalogue import load_catalogue


def drawn(item):
    puzzle = item.puzzle
    cells = [tuple(map(draw_cell, part)) for part in (puzzle.context, puzzle.options)]
    return replace(item, puzzle=Puzzle(*cells, puzzle.form))


def solved(item, model=None):
    (answer,) = solve(item, model)
    return answer.solution


def stars(*counts, grid=3):
    return tuple((Figure("star", grid=grid, slots=tuple(range(n)), shading=5),) for n in counts)


SUMS = MatrixItem("sums", Puzzle(stars(2, 2, 4, 1, 4, 5, 5, 3), stars(2, 7, 8, 9)), 3)


def test_declared_figures_are_not_drawn_and_their_rule_is_named():
    solution = solved(SUMS)
    assert (solution.choice, solution.sight) == (3, "as declared")
    assert solution.rules == ("the number is the sum of the two before along rows",)


def test_the_way_of_seeing_follows_the_pixels_and_not_the_item_s_family():
    (sandia,) = generate_items(1, seed=3, structures=["A1B2"])
    for item, way in [(sandia, "rook"), (SUMS, "tracing")]:
        solution = solved(replace(drawn(item), family="raven", name="RAVEN_0_train"))
        assert way in solution.sight
        assert solution.choice == item.answer


def test_plain_discs_with_a_rule_that_sandia_items_lack_are_not_left_to_the_network():
    def discs(*counts):
        return tuple((Figure("circle", 0.6, 5, grid=3, slots=tuple(range(n))),) for n in counts)

    item = MatrixItem("tens", Puzzle(discs(2, 3, 5, 6, 3, 1, 1, 2), discs(3, 5, 7, 9, 1, 2)))
    assert solved(drawn(item)).tied == (3,)


def test_where_no_rule_accounts_for_the_matrix_the_probabilities_are_flat():
    item = MatrixItem("noise", Puzzle(stars(1, 5, 2, 7, 7, 3, 9, 4), stars(1, 2, 6, 8)))
    solution = solved(item)
    assert solution.probabilities == pytest.approx((0.25,) * 4, abs=0.02)
    assert "no known rule" in solution.caveat


def test_random_matrices_are_seldom_answered_with_confidence():
    random, shapes = Random(0), ("star", "heart", "cross", "kite", "circle", "arrow")

    def cells(count):
        figures = (Figure(random.choice(shapes), shading=random.randrange(6)) for _ in range(count))
        return tuple((figure,) for figure in figures)

    items = [MatrixItem("noise", Puzzle(cells(8), cells(6))) for _ in range(40)]
    assert sum(max(each.solution.probabilities) > 0.9 for each in solve(items)) <= 2


def test_criteria_are_applied_to_each_component():
    outer, inner = ("hexagon", "square", "circle"), ("star", "heart", "cross")
    cells = [(Figure(a, size=0.9), Figure(b, size=0.3)) for a in outer for b in inner]
    item = MatrixItem("nested", Puzzle(tuple(cells[:8]), (cells[5], cells[7], cells[8], cells[0])))
    assert solved(item, ModelChoice(criteria="extended")).tied == (3,)


@pytest.mark.parametrize("model", [ModelChoice(criteria="paper"), "mekik"])
def test_features_of_three_cells_refuse_a_series(model):
    (answer,) = solve(MatrixItem("row", Puzzle(stars(1, 2, 3, 4), stars(5, 6), "series")), model)
    assert "1 x 5" in answer.refusal


def test_a_short_series_is_not_taken_for_a_distribution():
    puzzle = Puzzle(stars(1, 2, 3), (*stars(4, 5), "none of these"), "series")
    assert solved(MatrixItem("row", puzzle)).choice == 1


def test_solve_groups_by_a_tag(cli, tmp_path):
    cli("generate", "A1", "X", "--count", 4, "--out", tmp_path)
    document = json.loads(cli("solve", tmp_path, "--by", "structure", "--json").stdout)
    assert [(row["items"], row["top_choice_accuracy"]) for row in document["groups"]] == [
        (2, 1)
    ] * 2
    assert cli("solve", tmp_path, "--by", "structur").exit_code == 2


def test_answers_do_not_depend_on_the_number_of_workers():
    items = list(generate_items(50, seed=1, structures=["one-relation"]))
    alone, shared = (list(solve(items, jobs=jobs)) for jobs in (1, 2))
    assert shared == alone


def test_attributes_that_vary_together_keep_their_rules_where_no_rule_is_about_whole_figures():
    def cells(*levels):
        shapes, sizes = ("equilateral", "tetragon", "pentagon"), (0.7, 0.9, 0.8)
        return tuple((Figure(shapes[n], sizes[n]),) for n in levels)

    context, options = cells(0, 1, 2, 2, 0, 1, 1, 2), cells(1, 0, 2)
    solution = solved(MatrixItem("x", Puzzle(context, options, catalogue=load_catalogue("raven"))))
    assert solution.choice == 2
    assert len(solution.rules) == 2


def test_a_diagonal_that_does_not_wrap_round_is_not_taken_for_a_misreading():
    def cells(*names):
        return tuple((Figure(name, 0.6),) for name in names)

    context = cells("cross", "star", "heart", "star", "heart", "circle", "heart", "circle")
    options = cells("square", "star", "heart", "circle", "arrow", "cross")
    puzzle = Puzzle(context, options, catalogue=load_catalogue("traced"))
    assert max(solved(MatrixItem("x", puzzle)).probabilities) < 0.5
