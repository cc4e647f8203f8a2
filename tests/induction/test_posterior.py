"""The posterior: what it finds, how it words it, and what it builds."""

import math
from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given
from hypothesis import strategies as st

import ravenspec
from ravenspec import Figure, Puzzle, load_catalogue
from ravenspec.induction.chance import surprisals
from ravenspec.induction.programs import NUMBER, Term, enumerate_terms
from ravenspec.induction.search import Effort
from ravenspec.items.free_responses import same_cell
from ravenspec.items.inducing import posterior_of
from ravenspec.models.inducer import InducerSolver
from ravenspec.pictures.figures import figure_at
from ravenspec.rules.expressions import parse_expression


def counted(*numbers):
    return tuple((Figure("kite", grid=3, slots=tuple(range(number))),) for number in numbers)


@pytest.mark.parametrize("length", [1, 3, 5])
def test_no_rule_is_a_distribution(length):
    """Over all the ways in which values can repeat, where a new value costs nothing to name."""
    patterns = {
        tuple(frozenset([list(dict.fromkeys(values)).index(v)]) for v in values)
        for values in product(range(length), repeat=length)
    }
    assert sum(math.exp(-sum(surprisals(each, 0))) for each in patterns) == pytest.approx(1)


@given(st.lists(st.tuples(st.integers(1, 9), st.integers(1, 9)), min_size=2, max_size=3))
def test_terms_come_shortest_first_behave_differently_and_mean_what_they_say(rows):
    columns = zip("ab", zip(*rows, strict=True), strict=True)
    leaves = [Term(name, NUMBER, 1, values, ("cell",), frozenset(name)) for name, values in columns]
    costs = {"add": 1, "subtract": 1.5, "multiply": 2, "divide": 2, "greatest": 2}
    terms = list(enumerate_terms(leaves, NUMBER, costs, 7, 60))
    assert [each.cost for each in terms] == sorted(each.cost for each in terms)
    assert len(leaves) < len({each.values for each in terms}) == len(terms) <= 60
    for term in terms:
        value = parse_expression(term.text).value
        assert tuple(value({"a": a, "b": b, "tolerance": 0}) for a, b in rows) == term.values


@pytest.mark.parametrize(
    ("kind", "words"),
    [
        ("twelve-in-all", "each row has 12 figures in all"),
        (
            "shape-and-colour-inherited",
            "the colour is the same in the third cell as in the second",
        ),
        ("inner-becomes-outer", "the shape of the outer part is the shape of the inner part in"),
        ("latin-square-with-a-hole", "each shape occurs once in each row and column"),
        ("strokes-shared-out", "has each of the same parts once along rows"),
        ("overlaid-then-turned", "(what is in the first or in the second) turned by 90 degrees"),
    ],
)
def test_rules_are_told_as_their_author_would(unusual, kind, words):
    item = unusual[kind]
    found = posterior_of(item.puzzle).explanation(item.answer - 1).leading
    assert any(words in str(rule) for rule in found), list(map(str, found))


@pytest.mark.parametrize(
    "kind",
    [
        *("dots-for-corners", "one-inside-the-other", "moved-by-the-digit", "alike-makes-black"),
        *("a-pace-for-each-row", "what-neither-has", "first-of-a-sum", "queue", "growing-turns"),
    ],
)
def test_a_program_pasted_into_the_item_holds_and_keeps_the_same_options(unusual, kind, tmp_path):
    item = unusual[kind]
    posterior = posterior_of(item.puzzle)
    assert posterior.probabilities.index(max(posterior.probabilities)) + 1 == item.answer
    for rule in posterior.best.leading:
        text = f"{ravenspec.format_item(item)}rules:\n  - {rule.program}\n"
        (tmp_path / "pasted.yaml").write_text(text)
        pasted = ravenspec.load_item(tmp_path / "pasted.yaml")
        check = ravenspec.check_rules(pasted.puzzle, pasted.rules, induced=False)
        assert check.contradicted == ()
        assert set(range(1, len(item.puzzle.options) + 1)) - check.wrong == rule.consistent


@pytest.mark.parametrize(
    "kind",
    [
        *("counting-on", "beads-that-pass", "halves-joined", "lines-cancel-and-dots-stay"),
        *("latin-square-with-a-hole", "first-of-a-sum", "gap-in-a-series", "mirrored-matrix"),
    ],
)
def test_the_blank_is_built_without_options(unusual, kind):
    item = unusual[kind]
    (solution,) = InducerSolver().solve([replace(item.puzzle, options=())])
    assert same_cell(solution.completions[0][0], item.puzzle.options[item.answer - 1])
    assert sum(probability for _, probability in solution.completions) <= 1 + 1e-9


def test_a_shape_is_the_same_however_its_path_was_written():
    corners = ["M0,0 .3,0 0,.2Z", "M1,0 1,.3 .8,0Z", "M1,1 .7,1 1,.8Z", "M0,1 0,.7 .2,1Z"]
    cells = [(figure_at(path),) for path in corners]
    best = posterior_of(Puzzle((*cells, cells[0]), tuple(cells), "series")).explanation(1)
    assert "shape" not in best.parts[0].varying
    assert not best.unruled
    assert all("+90" in str(rule) for rule in best.leading)


def test_the_order_of_the_options_makes_no_difference(unusual):
    puzzle = unusual["frames-passed-on"].puzzle
    backwards = posterior_of(replace(puzzle, options=puzzle.options[::-1]))
    assert backwards.probabilities[::-1] == pytest.approx(posterior_of(puzzle).probabilities)


def test_the_search_is_bounded_by_a_count():
    puzzle = Puzzle(counted(1, 5, 2, 7, 7, 3, 9, 4), counted(1, 2, 6, 8))
    short, full = posterior_of(puzzle, Effort(terms=5)), posterior_of(puzzle)
    assert short.programs_tried < full.programs_tried / 2 < Effort().programs


def test_a_primitive_without_a_cost_is_not_searched(tmp_path):
    (tmp_path / "plain.yaml").write_text("format: catalogue/1\ncosts: {greatest: null, if: null}\n")
    puzzle = Puzzle(counted(2, 7, 7, 9, 4, 9, 3, 5), counted(5, 3, 8))

    def found(catalogue):
        (part,) = posterior_of(replace(puzzle, catalogue=catalogue)).hypotheses[0].parts
        return {fit.rule.name for fit in part.fits}

    assert "c = max(a, b)" in found(None)
    assert not any("max" in name for name in found(load_catalogue(tmp_path / "plain.yaml")))
    (tmp_path / "plain.yaml").write_text("format: catalogue/1\ncosts: {gretest: 1}\n")
    with pytest.raises(ravenspec.RavenspecError, match="no path or primitive is named `gretest`"):
        load_catalogue(tmp_path / "plain.yaml")
