"""Items as authors draw them: counts, roles, grounds, and figures that a rule picks out."""

import runpy
from dataclasses import replace
from pathlib import Path

import pytest
import torch
from hypothesis import given
from hypothesis import strategies as st

import ravenspec
from ravenspec import Figure, Puzzle, check_rules
from ravenspec.induction import priors
from ravenspec.items.inducing import posterior_of
from ravenspec.rules.catalogue_document import DeclaredRule
from ravenspec.rules.expressions import parse_expression
from ravenspec.rules.values import Place, Turn, UndefinedError

ROOT = Path(__file__).parents[2]


def dots(*numbers):
    return tuple((Figure("circle", 0.5, 5, grid=3, slots=tuple(range(n))),) for n in numbers)


def written(name):
    (path,) = ROOT.glob(f"studies/new-items/development/*/{name}.yaml")
    return ravenspec.load_item(path)


def test_places_that_only_show_a_count_get_no_rule_of_their_own():
    # The third is the sum less one. Down the columns, the lesser of two is an accident.
    puzzle = Puzzle(dots(8, 2, 9, 5, 3, 7, 5, 2), dots(6, 7, 4, 3))
    (part,) = posterior_of(puzzle).best.parts
    assert part.varying == ["number"]
    assert check_rules(puzzle).verdict(1).kind == "unjudged"


def test_copies_out_of_order_still_break_a_count():
    scattered = (replace(dots(5)[0][0], slots=(0, 2, 4, 6, 8)),)
    check = check_rules(Puzzle(dots(1, 2, 3, 2, 3, 4, 3, 4), (scattered, *dots(5, 6))))
    assert check.wrong == {1, 3}


@pytest.mark.parametrize(
    ("name", "words"),
    [
        ("bu12-clocksum", "black part is the sum"),
        ("majority-wins", "the shape of the commonest figure in the first"),
        ("arrow-picks", "of the indicated figure"),
        ("black-cancels-white", "the number of dark figures less that of light ones is the sum"),
        ("bouncing-ball", "runs back and forth"),
        ("landslide", "the first fallen as far as it can towards"),
        ("odometer", "the binary number that the figures show changes in steps of +1"),
        ("layers-relay", "the order of the figures is the one before rotated"),
        ("bisector", "halfway between the first and the second"),
    ],
)
def test_the_rule_is_said_as_its_author_meant_it_and_can_be_pasted(name, words):
    item = written(name)
    best = posterior_of(item.puzzle).explanation(item.answer - 1)
    assert any(words in str(rule) for rule in best.leading), list(map(str, best.leading))
    check = check_rules(item.puzzle, [rule.declared for rule in best.leading])
    assert not check.contradicted
    assert check.wrong
    assert item.answer in check.fitting


def test_a_turn_must_be_seen_before_an_end_is_taken_for_a_wall():
    check = check_rules(Puzzle(dots(2, 3, 4, 5, 6), dots(5, 7), "series"))
    assert check.wrong == {1}


def test_a_declared_rule_counts_a_column_without_its_component_as_none():
    def cell(number):
        pips = (replace(dots(number)[0][0], component="pips"),) if number else ()
        return (Figure("square", 0.95, component="frame"), *pips)

    puzzle = Puzzle(tuple(map(cell, (0, 2, 2, 0, 5, 5, 0, 3))), (cell(4), cell(3)))
    rule = DeclaredRule(component="pips", attribute="number", rule="sum")
    assert check_rules(puzzle, [rule], induced=False).wrong == {1}


def value(text, **names):
    return parse_expression(text).value({"tolerance": 0, **names})


def test_the_mean_of_two_angles_lies_in_the_smaller_gap():
    assert value("mean(a, b)", a=Turn(350, 360), b=Turn(30, 360)) == Turn(10, 360)
    with pytest.raises(UndefinedError):
        value("mean(a, b)", a=Turn(0, 360), b=Turn(180, 360))


def test_a_place_advances_to_the_next_in_a_direction_and_not_off_its_layout():
    layout = tuple((x, y) for y in (0.25, 0.5, 0.75) for x in (0.25, 0.5, 0.75))
    corner = frozenset([Place(0.25, 0.25, layout)])
    assert value("advanced(a, 135)", a=corner) == {Place(0.5, 0.5, layout)}
    with pytest.raises(UndefinedError):
        value("advanced(a, 0)", a=corner)


@given(st.sets(st.integers(0, 8)), st.sampled_from([0, 90, 180, 270]))
def test_fallen_places_keep_their_number_and_can_fall_no_further(filled, degrees):
    layout = tuple((x, y) for y in (0.25, 0.5, 0.75) for x in (0.25, 0.5, 0.75))
    places = frozenset(Place(*layout[n], layout) for n in filled)
    fallen = value("fallen(a, b)", a=places, b=degrees)
    across = degrees % 180 == 90
    assert sorted(each[across] for each in fallen) == sorted(each[across] for each in places)
    assert value("fallen(a, b)", a=fallen, b=degrees) == fallen
    if len(filled) == 1:
        assert min(fallen)[not across] == (0.75 if degrees in (90, 180) else 0.25)


def test_learning_sums_as_the_engine_does_and_favours_the_rule_that_fits(monkeypatch):
    monkeypatch.syspath_prepend(ROOT / "scripts")
    script = runpy.run_path(str(ROOT / "scripts/learn_costs.py"))
    items = [written(name) for name in ("adding-up", "turns-by-count")]
    examples, costs = [script["example"](item) for item in items], script["present_costs"]()
    prior = script["as_prior"](costs, priors.KINDS, priors.BEHAVIOURS, priors.ROLES)
    prior.costs.requires_grad_()
    found = script["Likelihood"]([each.solved for each in examples], list(costs))(prior)
    for row, each in zip(found.tolist(), examples, strict=True):
        assert row[: len(each.solved.probabilities)] == pytest.approx(
            each.solved.probabilities, abs=1e-3
        )
    (slope,) = torch.autograd.grad(found[0, examples[0].key].log(), prior.costs)
    assert slope[list(costs).index("rule sum")] < 0
