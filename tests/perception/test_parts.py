"""Parts that touch, cross or share an outline are told apart, and their items solved."""

import math
from dataclasses import replace
from itertools import permutations

import cv2
import numpy as np
import pytest

from ravenspec.items.puzzle import Puzzle
from ravenspec.models.auto import AutoSolver
from ravenspec.models.networks.slot_weights import load_reader
from ravenspec.perception.mesh import through_mesh
from ravenspec.perception.tracing import trace, trace_cells
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.figures import Figure
from ravenspec.pictures.geometry import harmonics_of, turns_onto

CORNERS = np.array([-60 - 50j, 10 - 65j, 65 - 10j, 5 + 0j, 30 + 65j, -55 + 40j])


def traced(cells):
    return [each.picture for each in trace_cells([draw_cell(cell, 160) for cell in cells])]


def choice(cells, given):
    puzzle = Puzzle(tuple(cells[:given]), tuple(cells[given:]))
    return AutoSolver().from_figures(trace(puzzle)).tied


@pytest.mark.parametrize("text", ["BDHJOQR", "0146898"])
def test_lettering_is_read(text):
    assert [[f.shape for f in cell] for cell in traced([(Figure(c, 0.6),) for c in text])] == [
        [character] for character in text
    ]


def test_a_ring_and_a_corner_are_no_letters():
    shapes = ["ellipse", "angle", "ellipse", "angle"]
    assert [cell[0].shape for cell in traced([(Figure(s),) for s in shapes])] == shapes


@pytest.mark.parametrize("shape", ["cross", "arrow", "heart", "star-8", "flag", "chevron"])
def test_a_small_black_shape_of_the_catalogue_is_named(shape):
    assert [f.shape for f in traced([(Figure(shape, 0.35, shading=5),)])[0]] == [shape]


def test_black_tiles_that_touch_are_so_many_tiles():
    def grid(bits):
        places = [(0.26 + 0.24 * (n % 3), 0.26 + 0.24 * (n // 3)) for n in range(9)]
        tiles = (Figure("square", 0.24, 5 * (bits >> n & 1), position=places[n]) for n in range(9))
        return tuple(tiles)

    pairs = [(0o307, 0o161), (0o542, 0o433), (0o074, 0o626)]
    *context, key = (bits for a, b in pairs for bits in (a, b, a ^ b))
    cells = [grid(bits) for bits in (*context, key ^ 0o20, 0o074 | 0o626, key, key ^ 0o401)]
    for cell, declared in zip(traced(cells), cells, strict=True):
        assert [f.shape for f in cell] == ["square"] * 9
        assert sum(f.shading for f in cell) == sum(f.shading for f in declared)
    assert choice([draw_cell(cell, 160) for cell in cells], 8) == (3,)


def shapes_of(cells):
    return [sorted(f.shape for f in cell for _ in f.slots) for cell in traced(cells)]


def line(start, end):
    step, middle = end - start, (start + end) / 2
    turn = np.angle(step, deg=True) + 90
    return Figure("line", abs(step), orientation=turn, position=(middle.real, middle.imag))


def test_straight_lines_are_counted_however_they_cross_and_meet():
    random = np.random.default_rng(3)
    points = [0.5 + 0.5j + 0.4 * 1j ** (n * 4 / 7) for n in range(7)]
    chords = [(points[n], points[(n + step) % 7]) for n in range(7) for step in (2, 3)]
    counts = [2, 3, 4, 2, 3, 4, 3, 4]
    cells = [tuple(line(*chords[n]) for n in random.choice(14, k, False)) for k in counts]
    assert shapes_of(cells) == [["line"] * count for count in counts]


def test_the_hands_of_a_clock_are_rays_that_turn_about_its_middle():
    times = [(0, 90), (30, 210), (120, 180), (270, 45), (300, 150), (225, 90)]
    cells = [
        (
            Figure("circle", 0.8),
            Figure("ray", 0.8, 0, long),
            Figure("ray", 0.5, 0, short, stroke=0.05),
        )
        for long, short in times
    ]
    hands = ([f for f in cell if f.shape == "ray"] for cell in traced(cells))
    assert [tuple(f.orientation for f in sorted(two)[::-1]) for two in hands] == times


def test_discs_that_hide_each_other_are_whole_and_in_their_order():
    discs = [
        Figure("circle", 0.5, colour=colour, position=place, opaque=True)
        for colour, place in (
            ("#d55e00", (0.36, 0.4)),
            ("#0072b2", (0.64, 0.4)),
            ("#f0e442", (0.5, 0.63)),
        )
    ]
    orders = list(permutations(range(3)))
    cells = [tuple(replace(d, layer=n) for d, n in zip(discs, own, strict=True)) for own in orders]
    for cell, order in zip(traced(cells), orders, strict=True):
        found = [min(cell, key=lambda f, d=d: math.dist(f.position, d.position)) for d in discs]
        assert [(f.shape, round(f.size, 1)) for f in cell] == [("circle", 0.5)] * 3
        assert tuple(f.layer for f in found) == order


def test_figures_in_a_row_that_touch_are_counted():
    def row(shape, count, step, **paint):
        places = ((0.15 + step * n, 0.5) for n in range(count))
        return tuple(Figure(shape, 0.12, position=place, **paint) for place in places)

    for shape, step, paint in (
        ("square", 0.12, {"colour": "#f0e442"}),
        ("circle", 0.135, {"shading": 5}),
    ):
        cells = [row(shape, count, step, **paint) for count in range(1, 7)]
        assert shapes_of(cells) == [[shape] * count for count in range(1, 7)]


@pytest.mark.parametrize(
    "paint", [{"shading": 1}, {"shading": 5}, {"texture": "vertical"}, {"texture": "dotted"}]
)
def test_each_shape_is_one_figure_whatever_fills_it(paint):
    shapes = ["drop", "diamond", "square", "heart", "house"] + ["ring"] * ("texture" in paint)
    assert shapes_of([(Figure(shape, 0.7, **paint),) for shape in shapes]) == [[s] for s in shapes]


def test_a_narrow_pale_fill_stays_within_its_hairline():
    shapes = ["cross", "flag", "equilateral"]
    cells = traced([(Figure(shape, 0.22, 1.7, stroke=0.01),) for shape in shapes])
    assert [[(f.shape, f.shading) for f in cell] for cell in cells] == [[(s, 1.7)] for s in shapes]


def test_discs_that_are_counted_out_in_order_are_copies_in_one_layout():
    counts = [1, 2, 4, 8, 5, 6]
    cells = traced([(Figure("circle", 0.6, 5, grid=3, slots=tuple(range(n))),) for n in counts])
    assert [[f.slots for f in cell] for cell in cells] == [[tuple(range(n))] for n in counts]
    assert len({figure.layout for (figure,) in cells}) == 1


def test_a_dotted_line_goes_on_under_the_figures_that_lie_on_it():
    orbit = Figure("circle", 0.64, line="dotted")
    places = [(0.5, 0.18), (0.82, 0.5), (0.5, 0.82), (0.18, 0.5), (0.73, 0.27)]
    cells = [(orbit, Figure("square", 0.2, 5, position=place)) for place in places]
    assert shapes_of(cells) == [["circle", "square"]] * len(places)


def test_a_grid_of_hairlines_is_redrawn_as_it_is():
    ends = (0.14, 0.38, 0.62, 0.86)
    grid = [line(a * 1j + 0.14, a * 1j + 0.86) for a in ends] + [
        line(a + 0.14j, a + 0.86j) for a in ends
    ]
    cell = draw_cell(tuple(replace(each, stroke=0.01) for each in grid), 160)
    assert trace_cells([cell])[0].certainty > 0.9


def outline(turn, missing, corner):
    cell = np.full((200, 200), 255, np.uint8)
    at = [(round(z.real), round(z.imag)) for z in CORNERS * 1j ** (turn / 90) + 99.5 + 99.5j]
    for side in set(range(6)) - set(missing):
        cv2.line(cell, at[side], at[(side + 1) % 6], 0, 2, cv2.LINE_AA)
    return cv2.circle(cell, at[corner], 11, 0, cv2.FILLED, cv2.LINE_AA)


def test_sides_and_marks_are_followed_in_the_frame_of_a_turning_outline():
    given = [outline(0, [], 0), outline(90, [2], 1), outline(45, [4], 3)]
    options = [(135, [2, 4], 3), (135, [1, 4], 4), (135, [2, 4], 4), (90, [2, 4], 4)]
    assert choice([*given, *(outline(*each) for each in options)], 3) == (3,)


def test_a_mesh_is_lifted_off_the_figures_and_laid_back():
    reader = load_reader("slots")
    ends = [(10, 10), (80, 10), (150, 10), (150, 80), (150, 150), (80, 150), (80, 80), (10, 80)]
    plain = reader.family.draw((Figure("pentagon", 0.8, shading=4),))
    shown = [[n for n in range(7) if bits >> n & 1] for bits in range(4, 126, 11)]
    cells = [plain.copy() for _ in shown]
    for cell, lines in zip(cells, shown, strict=True):
        for n in lines:
            cv2.line(cell, ends[n], ends[n + 1], 0, 2)
    seen = through_mesh(Puzzle(tuple(cells[:8]), tuple(cells[8:])), reader)
    for cell, lines in zip(seen.puzzle.figures, shown, strict=True):
        assert sum(f.number for f in cell if f.component == "mesh") == len(lines)
        assert [f.shape for f in cell if f.component != "mesh"] == ["pentagon"]
    bare = Puzzle((plain,) * 8, (plain,) * 2)
    assert "mesh" not in through_mesh(bare, reader).method


@pytest.mark.parametrize("turn", [0, 17.3, 200])
def test_the_turn_between_two_shapes_does_not_depend_on_how_they_are_written(turn):
    ring = np.append(CORNERS, CORNERS[0])
    other = 3 * -ring.conj() * 1j ** (turn / 90)
    found = turns_onto(
        harmonics_of([ring]), harmonics_of([other[3:][::-1], other[:4]]), mirrored=True
    )
    assert (found[0] - turn + 180) % 360 == pytest.approx(180, abs=0.1)
