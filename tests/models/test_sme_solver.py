from dataclasses import replace
from importlib.resources import files
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.logic.reading import parse_case
from ravenspec.analogy.sme.matching import match
from ravenspec.files.documents import parse_source
from ravenspec.items.generator import generate_items
from ravenspec.items.loading import item_from_source
from ravenspec.items.puzzle import Puzzle
from ravenspec.models.solving import solve
from ravenspec.models.structure_mapping import comparisons, schemas
from ravenspec.models.structure_mapping.encoding import encode_line, terms_of
from ravenspec.models.structure_mapping.solver import SmeSolver
from ravenspec.pictures.figures import Figure, first_slots
from ravenspec.rules.catalogue import standard


def shadings(line, example):
    terms = terms_of(
        standard().attributes["shading"], (standard().rules["progression"],), [example]
    )
    return Case(encode_line(line, terms))


def dots(*numbers):
    return tuple((Figure("circle", grid=3, slots=first_slots(number)),) for number in numbers)


def kites(attribute, *values):
    return tuple((replace(Figure("kite"), **{attribute: value}),) for value in values)


def solution(puzzle):
    return SmeSolver().solve([puzzle])[0]


def accuracy(items):
    return fmean(
        each.solution.top_choice_accuracy(each.item.answer) for each in solve(items, "sme")
    )


def test_a_line_is_its_order_its_values_and_their_differences():
    expected = """
        (before first second) (before second third)
        (isa first Value-1) (isa second Value-2) (isa third Value-1) (same first third)
        (progression-1 first second) (progression-1 third second)
        (progression-2 second first) (progression-2 second third)
    """
    assert set(shadings((1, 3, 1), (1, 3, 1)).facts) == set(parse_case(expected).facts)


@pytest.mark.parametrize(
    ("other", "partners"),
    [((2, 0, 1), ("second", "third", "first")), ((1, 2, 3), ("first", "second", "third"))],
)
def test_sme_aligns_a_latin_square_by_value_and_a_progression_by_place(other, partners):
    (best,) = match(shadings((0, 1, 2), (0, 1, 2)), shadings(other, (0, 1, 2))).best
    assert best.entities == dict(zip(("first", "second", "third"), partners, strict=True))


def test_the_evidence_is_the_share_of_structure_that_fails_to_align():
    found = solution(Puzzle(kites("shading", 0, 1, 2), kites("shading", 3, 5)))
    by_row = next(each for each in found.evidence if each.axis == "row")
    # The first row is an order and a step, of 0.0085 each, and two values, of 0.0045 each.
    # A darker third keeps the order and the step; black keeps the order, which is not complete.
    in_order = 1 - (1 + 0.017 / 0.026) / 2, 1 - (0 + 0.0085 / 0.026) / 2
    in_any_order = 1 - (1 + 0.0085 / 0.0175) / 2, 1
    assert by_row.divergences == pytest.approx(np.add(in_order, in_any_order))
    assert found.tied == (1,)
    assert found.against(2)[0][0].feature == "shading"


def test_a_quarter_turn_is_told_from_its_reverse():
    context = (*kites("orientation", 0, 90), (Figure("tee"),))
    options = tuple((Figure("tee", orientation=turn),) for turn in (270, 90, 180, 0))
    assert solution(Puzzle(context, options)).tied == (2,)


def test_options_that_look_the_same_tie():
    options = tuple((Figure("ellipse", aspect=1, orientation=turn),) for turn in (0, 45))
    assert solution(Puzzle(kites("shading", 0, 0, 0), options)).probabilities == (0.5, 0.5)


@pytest.mark.parametrize(("count", "structures"), [(60, None), (10, "XYZ")])
def test_generated_items_are_solved(count, structures):
    assert accuracy(generate_items(count, 7, structures)) >= 0.95


def test_the_bundled_items_are_solved_whether_of_four_cells_or_nine():
    answers = list(solve(str(files("ravenspec.stimuli") / "matrices"), "sme"))
    answered = [each for each in answers if each.solution]
    assert {each.item.puzzle.side for each in answered} == {2, 3}
    assert [each.item.name for each in answered if each.solution.tied != (each.item.answer,)] == []


@settings(max_examples=15)
@given(st.integers(0, 10_000), st.sampled_from(["balanced", "sandia"]), st.permutations(range(8)))
def test_transposing_and_reordering_change_nothing(seed, design, order):
    (item,) = generate_items(1, seed, options=design)
    changed = Puzzle(item.puzzle.transposed().context, tuple(item.puzzle.options[i] for i in order))
    before = solution(item.puzzle).probabilities
    assert solution(changed).probabilities == pytest.approx([before[i] for i in order])


def test_an_item_with_an_image_is_refused():
    (item,) = generate_items(1)
    options = (np.zeros((100, 100), np.uint8), *item.puzzle.options[1:])
    (answer,) = solve(replace(item, puzzle=Puzzle(item.puzzle.context, options)), "sme")
    assert answer.solution is None
    assert "declared figures" in answer.refusal


def test_the_choice_rests_on_the_mapping_that_sme_finds(monkeypatch):
    items = list(generate_items(24, 7, ["A3", "A4B1"]))
    assert accuracy(items) == 1

    def in_order(*arguments):
        return tuple(schema for schema in schemas.schemas(*arguments) if schema.in_order)

    monkeypatch.setattr(comparisons, "schemas", in_order)
    assert accuracy(items) < 0.8


def test_a_sum_is_a_relation_like_any_other():
    found = solution(Puzzle(dots(2, 1, 3, 1, 4, 5, 2, 6), dots(*range(1, 10))))
    assert (found.tied, found.caveat) == ((8,), None)


def test_it_says_what_is_beyond_it():
    found = solution(
        Puzzle(kites("shading", 0, 0.4, 4.1, 3.2, 1.3, 2.9, 4.8, 2.1), kites("shading", 1, 2, 3))
    )
    assert found.probabilities == pytest.approx([1 / 3] * 3)
    assert "beyond it" in found.caveat
    assert "shading" in found.caveat


@pytest.mark.parametrize(("offered", "choice"), [((4, 5), 2), ((4, 6), 3)])
def test_none_of_these_is_chosen_only_where_no_figure_continues_a_series(offered, choice):
    puzzle = Puzzle(dots(1, 2, 3, 4), (*dots(*offered), "none of these"), "series")
    assert solution(puzzle).tied == (choice,)


def test_a_rule_that_an_item_adds_in_data_is_followed():
    text = """
        format: matrix-item/2
        catalogue: {rules: {one-over: {types: [ordinal], holds: c = a + b + 1}}}
        matrix: [[1, 3, 5], [6, 2, 9], [0, 7]]
        options: [2, 4, 7, 8]
    """
    puzzle = item_from_source(parse_source(text.encode(), "item.yaml")).puzzle
    assert solution(puzzle).tied == (4,)
    assert solution(replace(puzzle, catalogue=None)).tied != (4,)


def test_declared_figures_of_the_raven_family_are_solved():
    assert accuracy(generate_items(14, 7, family="raven")) == 1
