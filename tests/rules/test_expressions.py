import contextlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ravenspec.rules.expressions import ExpressionError, parse_expression
from ravenspec.rules.operations import FUNCTIONS, OPERATORS
from ravenspec.rules.values import Place, Turn, UndefinedError


def value(text, tolerance=0, **names):
    return parse_expression(text).value({"tolerance": tolerance, **names})


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("1 + 2 * 3", 7),
        ("10 - 4 - 3", 3),
        ("-(1 + 2) % 5", 2),
        ("MAX(1, 7, 3) / 2", 3.5),
        ("1 < 2 and not 2 = 3 or 1 = 0", True),
        ("2 in together(1, 3)", False),
    ],
)
def test_arithmetic_and_logic(text, expected):
    assert value(text) == expected


def test_equality_is_within_the_tolerance_and_the_period():
    assert value("a = b", 0.1, a=1, b=1.05)
    assert not value("a < b", 0.1, a=1, b=1.05)
    assert value("b = a + 135", 1, a=Turn(90, 180), b=Turn(45, 180))
    assert not value("b = a + 135", 1, a=Turn(90, 360), b=Turn(45, 360))


def test_a_place_goes_round_the_edge_of_its_grid():
    grid = tuple((x, y) for y in (0.25, 0.5, 0.75) for x in (0.25, 0.5, 0.75))
    top_right, middle = Place(*grid[2], grid), Place(*grid[4], grid)
    assert value("circled(a, 1)", a=frozenset([top_right, middle])) == {(*grid[5], grid), middle}
    assert value("shifted(a, 1)", a=top_right) == {(*grid[3], grid)}
    assert value("across(a, 1)", a=top_right) == {(*grid[0], grid)}
    assert value("turned(a, 90)", a=top_right) == {(*grid[8], grid)}
    assert value("reflected(a, 90)", a=top_right) == {(*grid[8], grid)}


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("c == a", "cannot be read"),
        ("c = a +", "stops short"),
        ("__import__(a)", "no function"),
        ("a..b", "cannot be read"),
        ("log(a)", "takes 2"),
        ("(" * 300, "longer than"),
    ],
)
def test_slips_are_named(text, message):
    with pytest.raises(ExpressionError, match=message):
        parse_expression(text)


@given(st.text("abc019 ().,+-*/=<|&^!inotr", max_size=30))
def test_any_text_parses_or_is_refused(text):
    with contextlib.suppress(ExpressionError):
        parse_expression(text)


def _wider(inner):
    operation = st.tuples(inner, st.sampled_from(sorted(OPERATORS)), inner)
    call = st.sampled_from(sorted(FUNCTIONS)).flatmap(
        lambda name: st.lists(inner, min_size=FUNCTIONS[name][1], max_size=FUNCTIONS[name][1]).map(
            lambda arguments: f"{name}({', '.join(arguments)})"
        )
    )
    return operation.map(lambda parts: f"({' '.join(parts)})") | call


VALUES = [0, 1.5, "kite", None, Turn(10, 0), Turn(5, 90), frozenset(), frozenset([1, "x"])]
VALUES += [Place(0.5, 0.5, ((0.5, 0.5),)), (0.1, 0.2), float("inf")]


@given(
    st.recursive(st.sampled_from(["a", "b", "0", "2"]), _wider, max_leaves=5),
    st.sampled_from(VALUES),
    st.sampled_from(VALUES),
)
def test_an_expression_has_a_value_or_is_undefined_whatever_it_is_given(text, a, b):
    with contextlib.suppress(UndefinedError):
        hash(value(text, 0.1, a=a, b=b))
