import numpy as np
import pytest

from ravenspec.matrices.matrix import Puzzle
from ravenspec.matrices.rule_check import fitting_options
from ravenspec.pictures.figures import Figure


def counted(*numbers):
    return tuple((Figure("kite", grid=3, slots=tuple(range(number))),) for number in numbers)


OUTWARD = Puzzle(counted(1, 2, 3, 2, 3, 4, 3, 4), counted(1, 5, 6, 4, 2, 3))


@pytest.mark.parametrize(("structure", "fitting"), [("E5", (2,)), (None, (2,)), ("E1", ())])
def test_an_option_must_keep_the_declared_rule_or_the_one_shown(structure, fitting):
    assert fitting_options(OUTWARD, structure) == fitting


def test_attributes_outside_the_code_count_too():
    dark = (Figure("kite", shading=4, grid=3, slots=(0, 1, 2, 3, 4)),)
    assert fitting_options(Puzzle(OUTWARD.context, (dark, *counted(5))), "E5") == (2,)


def test_rival_rules_admit_two_options():
    assert fitting_options(Puzzle(counted(2, 3, 3), counted(1, 2, 3, 4))) == (2, 4)


def test_or_and_xor_are_rivals_until_outlines_overlap():
    a, b = Figure("kite"), Figure("tee")
    context = ((a,), (), (a,), (), (b,), (b,), (a,), (b,))
    assert fitting_options(Puzzle(context, ((a,), (a, b), (b,)))) == (2,)


def test_there_is_no_verdict_without_a_rule_or_without_figures():
    assert fitting_options(Puzzle(counted(1, 5, 2, 7, 7, 3, 9, 4), counted(1, 2))) is None
    assert fitting_options(Puzzle(OUTWARD.context, (np.zeros((9, 9), np.uint8),))) is None
