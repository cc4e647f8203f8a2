"""From pixels to an answer, through the tracer and the rule inducer."""

from random import Random

import numpy as np
import pytest

from ravenspec.datasets import read_items
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle
from ravenspec.models.auto import AutoSolver
from ravenspec.models.inducer import NO_RULE
from ravenspec.perception.preprocessing import clean
from ravenspec.perception.tracing import trace
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.figures import Figure, figure_at
from ravenspec.pictures.ink_masks import ink_mask, moved_mask
from ravenspec.pictures.paints import COLOURS

STROKES = ["M.1,.5 H.9", "M.5,.1 V.9", "M.15,.15 L.85,.85", "M.15,.85 L.85,.15", "M.1,.2 H.9"]


def solution(percept):
    return AutoSolver().from_figures(percept)


def solved(context, options):
    cells = (tuple(draw_cell(tuple(cell), 128) for cell in each) for each in (context, options))
    return solution(trace(Puzzle(*cells)))


def strokes(*chosen):
    return [[figure_at(STROKES[int(index)]) for index in each] for each in chosen]


def test_two_parts_that_move_and_change_are_each_followed():
    def cell(shape, colour, row, column):
        paint = {"colour": COLOURS[("red", "blue", "green")[colour % 3]], "line": "none"}
        return [
            Figure(
                ("star", "heart", "cross")[shape % 3], 0.22, position=(0.2, 0.2 + row % 3 * 0.3)
            ),
            Figure("circle", 0.15, position=(0.45 + column * 0.2, 0.5), **paint),
        ]

    context = [cell(at // 3, at // 3 + at, at - at // 3, at % 3) for at in range(8)]
    options = [(1, 1, 0, 2), (2, 0, 0, 2), (2, 1, 0, 2), (2, 1, 1, 2), (2, 1, 0, 1)]
    found = solved(context, [cell(*option) for option in options])
    assert found.probabilities[2] > 0.8
    assert any("colour" in rule for rule in found.rules)
    assert found.caveat is None


@pytest.mark.parametrize(
    ("context", "answer", "named"),
    [
        (["01", "12", "02", "234", "03", "024", "013", "134"], "04", "XOR"),
        (["012", "12", "0", "0234", "03", "24", "0134", "123"], "04", "not in the second"),
    ],
)
def test_crossing_lines_combine_by_logic(context, answer, named):
    found = solved(strokes(*context), strokes("014", "0", answer, "4", "034", "13"))
    assert found.tied == (3,)
    assert any(named in rule for rule in found.rules)


def test_a_mirror_image_completes_two_by_two():
    def shown(shape, turn=0, mirrored=False):
        return [Figure(shape, 0.6, orientation=turn, mirrored=mirrored)]

    context = [shown("ell"), shown("ell", mirrored=True), shown("bolt")]
    options = [shown("bolt"), shown("bolt", 90), shown("ell", 0, True), shown("bolt", 0, True)]
    assert solved(context, options).tied == (4,)


def at_random(seed):
    random = Random(seed)
    shapes = ["star", "heart", "cross", "arrow", "ell", "house", "drop", "bolt", "circle", "flag"]
    random.shuffle(shapes)
    cells = [[Figure(shape, random.uniform(0.3, 0.8), random.randrange(6))] for shape in shapes]
    return solved(cells[:8], [*cells[8:], cells[0], cells[3]])


def test_cells_drawn_at_random_mostly_give_flat_probabilities_and_say_so():
    found = [at_random(seed) for seed in range(1, 6)]
    assert max(max(each.probabilities) for each in found) < 2 / 3
    assert sum(max(each.probabilities) < 1 / 3 and each.caveat == NO_RULE for each in found) >= 3


def test_a_photograph_is_not_answered_with_confidence():
    noise = np.random.default_rng(0).integers(0, 256, (5, 12, 12, 3), dtype=np.uint8)
    found = solution(trace(Puzzle(tuple(noise[:3]), tuple(noise[3:]))))
    assert max(found.probabilities) < 0.7
    assert found.caveat


def test_ink_is_the_same_however_it_is_cut_into_figures():
    [halves], [across], [upright] = (
        [[figure_at("M.1,.5 H.5"), figure_at("M.5,.5 H.9")]],
        *map(strokes, "01"),
    )
    assert ink_mask(tuple(halves)).unlikeness(ink_mask(tuple(across))) == 0
    assert ink_mask(tuple(upright)).unlikeness(ink_mask(tuple(across))) > 0.5
    assert moved_mask(ink_mask(tuple(upright)), 90).unlikeness(ink_mask(tuple(across))) == 0


@pytest.mark.parametrize(
    "folder", ["mars/as-published", "kbai/Basic Problems D/Basic Problem D-09"]
)
def test_published_items_are_answered(reference_data, folder):
    items = [each for each in read_items([reference_data / folder]) if isinstance(each, MatrixItem)]
    assert items
    assert [solution(trace(clean(item.puzzle))).tied for item in items] == [
        (item.answer,) for item in items
    ]
