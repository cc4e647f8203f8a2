from dataclasses import replace
from random import Random

import numpy as np
import pytest
from oracles import sandia_rules

from ravenspec.items.generator import generate_items
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.rule_check import check_rules
from ravenspec.items.structure_rules import rules_of
from ravenspec.pictures.figures import Figure
from ravenspec.rules.catalogue_document import DeclaredRule


def counted(*numbers):
    return tuple((Figure("kite", grid=3, slots=tuple(range(number))),) for number in numbers)


def nested(*pairs):
    return tuple((Figure(a, size=0.9), Figure(b, size=0.3, shading=5)) for a, b in pairs)


def fitting(puzzle, code=None):
    return check_rules(puzzle, rules_of(code) if code else ()).fitting


OUTWARD = Puzzle(counted(1, 2, 3, 2, 3, 4, 3, 4), counted(1, 5, 6, 4, 2, 3))


def test_an_option_must_keep_the_declared_rule_or_the_one_shown():
    assert fitting(OUTWARD, "E5") == fitting(OUTWARD) == (2,)


def test_a_declared_rule_that_the_context_breaks_is_named():
    assert check_rules(OUTWARD, rules_of("E1")).contradicted == ("constant of number along rows",)


def test_attributes_outside_the_declared_rules_count_too():
    dark = (Figure("kite", shading=4, grid=3, slots=(0, 1, 2, 3, 4)),)
    check = check_rules(Puzzle(OUTWARD.context, (dark, *counted(5))), rules_of("E5"))
    assert (check.fitting, check.wrong) == ((2,), {1})
    assert check.breaks == (("the shading stays the same throughout",), ())


def test_a_key_that_alone_keeps_the_declared_rule_can_break_another():
    rows = [(replace(f, shading=(0, 4, 1)[at // 3]),) for at, (f,) in enumerate(OUTWARD.context)]
    check = check_rules(Puzzle(tuple(rows), counted(5, 4)), rules_of("E5"))
    assert check.wrong == {1, 2}
    assert check.breaks[0] == ("the shading stays the same along rows",)


def test_a_likelier_rule_that_nothing_confirms_does_not_fault_the_key():
    check = check_rules(Puzzle(counted(2, 3, 3), counted(1, 2, 3, 4)))
    assert (check.rivals(2), check.verdict(2).kind) == ((), "unjudged")


def test_or_and_xor_are_rivals_until_outlines_overlap():
    a, b = Figure("kite"), Figure("tee")
    context = ((a,), (), (a,), (), (b,), (b,), (a,), (b,))
    assert fitting(Puzzle(context, ((a,), (a, b), (b,)))) == (2,)


def test_there_is_no_verdict_without_a_rule_or_without_figures():
    check = check_rules(Puzzle(counted(1, 5, 2, 7, 7, 3, 9, 4), counted(1, 2)))
    assert not check.wrong
    assert "no known rule accounts for the number" in check.no_verdict(1)
    assert check_rules(Puzzle(OUTWARD.context, (np.zeros((9, 9), np.uint8),))) is None


def test_counts_can_add_up():
    check = check_rules(Puzzle(counted(2, 2, 4, 1, 4, 5, 5, 3), counted(2, 7, 8, 9)))
    assert check.fitting == (3,)
    assert check.rules == ("the number is the sum of the two before along rows",)


def test_outer_and_inner_figures_follow_rules_of_their_own():
    outer, inner = ("hexagon", "square", "circle"), ("star", "heart", "cross")
    cells = [(outer[(r + c) % 3], inner[(c - r) % 3]) for r in range(3) for c in range(3)]
    options = [("hexagon", "star"), ("square", "heart"), cells[8], cells[8][::-1]]
    check = check_rules(Puzzle(nested(*cells[:8]), nested(*options)))
    assert (check.fitting, check.wrong) == ((3,), {1, 2, 4})
    assert ["outer" in each for each in check.breaks[0]] == [True]
    assert ["inner" in each for each in check.breaks[1]] == [True]


def test_a_mirror_image_is_preferred_to_a_turn_that_happens_to_match():
    def at(shape, *angles):
        return tuple((Figure(shape, orientation=angle),) for angle in angles)

    puzzle = Puzzle((*at("triangle", 20, 340), *at("tee", 100)), at("tee", 60, 260, 100))
    turned, mirrored, _ = check_rules(puzzle).probabilities
    assert mirrored > 2 * turned


def test_words_are_the_answer_only_where_no_figure_fits():
    assert fitting(Puzzle(OUTWARD.context, (*counted(4, 6), "none of these"))) == (3,)
    check = check_rules(Puzzle(OUTWARD.context, (*counted(4, 5), "none of these")))
    assert (check.fitting, check.wrong) == ((2,), {1, 3})


def test_a_frame_in_every_cell_is_no_part_of_xor():
    frame, a, b, c = (Figure(shape) for shape in ("circle", "kite", "tee", "triangle"))
    sets = [(a, b), (b, c), (a, c), (a,), (a, c), (c,), (b, c), (c,), (b,), (b, c)]
    cells = tuple((frame, *each) for each in sets)
    check = check_rules(Puzzle(cells[:8], cells[8:]), [DeclaredRule(attribute="edges", rule="xor")])
    assert (check.fitting, check.contradicted) == ((1,), ())


@pytest.mark.parametrize("coded", [True, False])
def test_it_agrees_with_a_checker_written_for_sandia_items_alone(coded):
    for item in generate_items(60, seed=11):
        code = item.structure if coded else None
        assert fitting(item.puzzle, code) == sandia_rules.fitting_options(item.puzzle, code)


def test_neither_the_order_of_figures_nor_transposition_changes_the_verdict():
    random = Random(5)
    for item in generate_items(12, seed=2, structures=["logic"]):
        cells = tuple(tuple(random.sample(cell, len(cell))) for cell in item.puzzle.cells)
        shuffled = replace(item.puzzle, context=cells[:8], options=cells[8:])
        assert check_rules(shuffled) == check_rules(item.puzzle)
        assert fitting(item.puzzle.transposed()) == (item.answer,)


def test_two_figures_can_exchange_their_shapes():
    context = nested(("star", "heart"), ("heart", "star"), ("kite", "cross"))
    check = check_rules(Puzzle(context, nested(("kite", "cross"), ("cross", "kite")), "analogy"))
    assert check.fitting == (2,)
    assert check.rules[0].startswith("the shape of the outer part is the shape of the inner part")


def test_an_analogy_that_the_catalogue_lacks_is_not_accused():
    a, c = nested(("equilateral", "circle"), ("hexagon", "square"))
    grown = [(Figure(shape, size=0.9),) for shape in ("circle", "square", "hexagon")]
    check = check_rules(Puzzle((a, grown[0], c), tuple(grown[1:]), "analogy"))
    assert 1 not in check.wrong
    assert not check.rivals(1)


def test_options_that_differ_in_what_has_no_rule_are_not_called_equally_good():
    def scattered(*places):
        return (Figure("circle", grid=3, slots=places),)

    rows = [(4,), (0, 8), (1, 2, 6), (7,), (3, 4), (0, 5, 8), (2,), (1, 7)]
    options = (scattered(0, 3, 7), scattered(2, 4, 7), scattered(5))
    check = check_rules(Puzzle(tuple(scattered(*each) for each in rows), options))
    assert (check.wrong, check.rivals(1)) == ({3}, ())
    assert "layout" in check.no_verdict(1)


def test_a_disc_does_not_hide_the_angles_of_the_figures_on_it():
    def dial(angle):
        return Figure("circle", size=0.9), Figure("arrow", size=0.6, orientation=angle)

    context = tuple(dial(angle) for angle in (0, 30, 60, 90, 120, 150, 200, 230))
    assert check_rules(Puzzle(context, (dial(290), dial(260)))).wrong == {1}
