"""Parts that touch, cross or share an outline are told apart, and their items solved."""

import cv2
import numpy as np
import pytest

from ravenspec.items.puzzle import Puzzle
from ravenspec.models.auto import AutoSolver
from ravenspec.perception.mesh import through_mesh
from ravenspec.perception.tracing import trace, trace_cells
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.figures import Figure
from ravenspec.pictures.geometry import harmonics_of, mirrored_harmonics, turns_onto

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
    ends = [(10, 10), (80, 10), (150, 10), (150, 80), (150, 150), (80, 150), (80, 80), (10, 80)]
    plain = draw_cell((Figure("pentagon", 0.6, shading=2),), 160)
    shown = [[n for n in range(7) if bits >> n & 1] for bits in range(4, 126, 11)]
    cells = [plain.copy() for _ in shown]
    for cell, lines in zip(cells, shown, strict=True):
        for n in lines:
            cv2.line(cell, ends[n], ends[n + 1], 0, 2)
    seen = through_mesh(Puzzle(tuple(cells[:8]), tuple(cells[8:])), trace)
    for cell, lines in zip(seen.puzzle.figures, shown, strict=True):
        assert sum(f.number for f in cell if f.component == "mesh") == len(lines)
        assert [f.shape for f in cell if not f.component] == ["pentagon"]
    bare = Puzzle((plain,) * 8, (plain,) * 2)
    assert through_mesh(bare, trace).method == "by tracing"


@pytest.mark.parametrize("turn", [0, 17.3, 200])
def test_the_turn_between_two_shapes_does_not_depend_on_how_they_are_written(turn):
    ring = np.append(CORNERS, CORNERS[0])
    other = 3 * -ring.conj() * 1j ** (turn / 90)
    found = turns_onto(
        mirrored_harmonics(harmonics_of([ring])), harmonics_of([other[3:][::-1], other[:4]])
    )
    assert (found[0] - turn + 180) % 360 == pytest.approx(180, abs=0.1)
