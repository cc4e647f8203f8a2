from dataclasses import replace
from importlib.resources import files
from statistics import fmean

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ravenspec.analogy.parameters import MatchParameters
from ravenspec.analogy.sme.matching import match
from ravenspec.logic.reading import parse_case
from ravenspec.matrices.generator import generate_items
from ravenspec.matrices.matrix import Puzzle
from ravenspec.models.solving import solve
from ravenspec.models.structure_mapping import solver as sme_solver
from ravenspec.models.structure_mapping.encoding import encode_line
from ravenspec.models.structure_mapping.solver import SmeSolver
from ravenspec.pictures.figures import Figure


def shadings(*levels):
    return encode_line("shading", tuple(frozenset([level]) for level in levels))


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
        (isa first Level-1) (isa second Level-3) (isa third Level-1)
        (risesBy-2 first second) (same first third) (risesBy-2 third second)
    """
    assert set(shadings(1, 3, 1).facts) == set(parse_case(expected).facts)


@pytest.mark.parametrize(
    ("other", "partners"),
    [((2, 0, 1), ("second", "third", "first")), ((1, 2, 3), ("first", "second", "third"))],
)
def test_sme_aligns_a_latin_square_by_value_and_a_progression_by_place(other, partners):
    (best,) = match(shadings(0, 1, 2), shadings(*other)).best
    assert best.entities == dict(zip(("first", "second", "third"), partners, strict=True))


def test_the_evidence_is_the_share_of_structure_that_fails_to_align():
    found = solution(Puzzle(kites("shading", 0, 1, 2), kites("shading", 3, 5)))
    by_row = next(each for each in found.evidence if each.axis == "row")
    # The whole row is two relations of 0.0085 and two attributes of 0.0045.
    assert by_row.divergences == pytest.approx((1 - 0.017 / 0.026, 1 - 0.0085 / 0.026))
    assert found.tied == (1,)
    assert {each.feature for each, _ in found.against(2)} == {"shading"}


def test_a_quarter_turn_is_told_from_its_reverse():
    context = (*kites("orientation", 0, 90), (Figure("tee"),))
    options = tuple((Figure("tee", orientation=turn),) for turn in (270, 90, 180, 0))
    assert solution(Puzzle(context, options)).tied == (2,)


def test_options_that_look_the_same_tie():
    options = tuple((Figure("ellipse", aspect=1, orientation=turn),) for turn in (0, 45))
    assert solution(Puzzle(kites("shading", 0, 0, 0), options)).probabilities == (0.5, 0.5)


@pytest.mark.parametrize(("count", "structures"), [(200, None), (30, "XYZ")])
def test_generated_items_are_solved(count, structures):
    assert accuracy(generate_items(count, 7, structures)) >= 0.95


def test_the_bundled_items_are_solved_whether_of_four_cells_or_nine():
    answers = list(solve(str(files("ravenspec.stimuli") / "matrices"), "sme"))
    answered = [each for each in answers if each.solution]
    assert {each.item.puzzle.side for each in answered} == {2, 3}
    assert [each.item.name for each in answered if each.solution.tied != (each.item.answer,)] == []


@settings(max_examples=25)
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
    pinned = MatchParameters(required=[[place, place] for place in ("first", "second", "third")])
    monkeypatch.setattr(sme_solver, "_MATCHING", pinned)
    monkeypatch.setattr(sme_solver, "_aligned", sme_solver._aligned.__wrapped__)
    assert accuracy(items) < 0.8
