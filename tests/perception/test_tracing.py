"""The tracer, on cells that are drawn from known figures."""

import io
from dataclasses import replace

import cv2
import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from PIL import Image

from ravenspec.perception.tracing import trace_cells
from ravenspec.perception.tracing.snapping import snapped
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.figures import Figure, figure_at, first_slots, ring
from ravenspec.pictures.paints import COLOURS, rgb

HOOKED = "M0,0 H60 V25 H25 V70 H45 V100 H0 Z"


def traced(*pictures, side=160, saved=lambda pixels: pixels):
    return [each.picture for each in trace_cells([saved(draw_cell(p, side)) for p in pictures])]


def as_jpeg(pixels):
    stream = io.BytesIO()
    Image.fromarray(pixels).save(stream, "JPEG", quality=80)
    return np.asarray(Image.open(stream))


def solid(shape, colour, **keys):
    return Figure(shape, colour=COLOURS[colour], line="none", opaque=True, **keys)


def line(x0, y0, x1, y1):
    return figure_at(f"M{x0},{y0} L{x1},{y1}")


@settings(max_examples=20, deadline=None, derandomize=True)
@given(
    shape=st.sampled_from(["pentagon", "equilateral", "heart", "arrow", "ell", "cross", "star"]),
    size=st.sampled_from([0.4, 0.5, 0.6]),
    orientation=st.sampled_from(range(0, 360, 45)),
    shading=st.sampled_from([0, 2, 3, 5]),
    mirrored=st.booleans(),
    position=st.tuples(st.floats(0.45, 0.55), st.floats(0.45, 0.55)),
)
def test_a_figure_of_the_catalogue_is_read_as_it_was_declared(**keys):
    drawn = Figure(**keys).as_seen()
    [seen], _ = traced((drawn,), (Figure("circle"),))
    seen = seen.as_seen()
    assert (seen.shape, seen.mirrored) == (drawn.shape, drawn.mirrored)
    assert seen.orientation == pytest.approx(drawn.orientation, abs=3)
    assert seen.shading == pytest.approx(drawn.shading, abs=0.2)
    assert seen.size == pytest.approx(drawn.size, abs=0.03)
    assert seen.position == pytest.approx(drawn.position, abs=0.015)


def test_an_unknown_shape_is_one_path_however_it_is_shown():
    plain = Figure("hooked", path=HOOKED, size=0.6)
    changes = [{}, {"orientation": 90}, {"mirrored": True}, {"size": 0.4}, {"shading": 5}]
    seen = [figure for [figure] in traced(*[(replace(plain, **each),) for each in changes])]
    first, turned, mirrored, smaller, filled = seen
    assert len({figure.path for figure in seen}) == 1
    assert first.path
    assert (turned.orientation - first.orientation) % 360 == 90
    assert mirrored.mirrored != first.mirrored
    assert smaller.size / first.size == pytest.approx(2 / 3, abs=0.03)
    assert (filled.shading, filled.size) == (5, first.size)


def test_colours_survive_compression_as_one_value_each():
    names = ["red", "blue", "green", "blue", "red"]
    shapes = ["square", "square", "circle", "cross", "star"]
    pictures = [(solid(*each, size=0.4),) for each in zip(shapes, names, strict=True)]
    seen = [figure.colour for [figure] in traced(*pictures, side=100, saved=as_jpeg)]
    assert len(set(seen)) == 3
    for colour, name in zip(seen, names, strict=True):
        assert rgb(colour) == pytest.approx(rgb(COLOURS[name]), abs=45)


@pytest.mark.parametrize(
    "keys",
    [
        {"texture": "vertical"},
        {"texture": "rising"},
        {"texture": "falling"},
        {"texture": "grid"},
        {"texture": "crosshatch"},
        {"texture": "dotted"},
        {"line": "dashed"},
        {"line": "dotted"},
    ],
    ids=str,
)
def test_textures_and_broken_lines_belong_to_their_figure(keys):
    [seen], _ = traced((Figure("circle", size=0.7, **keys),), (Figure("square"),))
    assert seen.shape == "circle"
    assert {key: getattr(seen, key) for key in keys} == keys


def test_an_outline_keeps_its_coloured_fill():
    [seen], _ = traced((Figure("hexagon", colour=COLOURS["yellow"]),), (Figure("square"),))
    assert seen.shape == "hexagon"
    assert max(rgb(seen.ink)) < 60
    assert rgb(seen.colour) == pytest.approx(rgb(COLOURS["yellow"]), abs=20)


def test_outlines_that_cross_are_told_apart():
    disc, box = Figure("circle", size=0.4), Figure("square", size=0.4)
    crossing = (replace(disc, position=(0.4, 0.4)), replace(box, position=(0.6, 0.6)))
    *_, seen = traced((disc,), (box,), crossing)
    assert [figure.shape for figure in seen] == ["circle", "square"]
    assert [*seen[0].position, *seen[1].position] == pytest.approx([0.4, 0.4, 0.6, 0.6], abs=0.02)


def test_a_partly_hidden_shape_is_completed():
    behind = solid("square", "blue", size=0.4)
    before = solid("circle", "red", size=0.3, position=(0.7, 0.7))
    [whole], _, (_, hidden) = traced((behind,), (before,), (behind, before))
    assert hidden == whole


def test_strokes_that_cross_are_split_into_those_that_come_and_go():
    strokes = [
        line(0.1, 0.5, 0.9, 0.5),
        line(0.5, 0.1, 0.5, 0.9),
        line(0.15, 0.15, 0.85, 0.85),
        Figure("circle", size=0.5),
    ]
    chosen = ["01", "02", "012", "03", "123", "23", "0123", "13", "013"]
    seen = traced(*[tuple(strokes[int(index)] for index in each) for each in chosen])
    assert list(map(len, seen)) == list(map(len, chosen))
    assert sorted(figure.shape for figure in set().union(*seen)) == ["circle", *["line"] * 3]


def test_pieces_that_always_stand_together_are_one_figure():
    dots = solid("circle", "blue", size=0.06, places=ring(4, 0.1), slots=first_slots(4))
    seen = traced(*[(replace(dots, position=(x, 0.5)),) for x in (0.25, 0.5, 0.75)])
    assert [figure.number for [figure] in seen] == [4, 4, 4]
    assert [figure.position[0] for [figure] in seen] == pytest.approx([0.25, 0.5, 0.75], abs=0.01)


def test_a_blank_has_no_figures_and_noise_in_one_cell_spares_the_others():
    noise = np.random.default_rng(0).integers(0, 256, (24, 24), dtype=np.uint8)
    blank, _, square = trace_cells([draw_cell(()), noise, draw_cell((Figure("square"),))])
    assert blank == ((), 1)
    assert square.certainty > 0.9


@given(st.lists(st.floats(0, 100), max_size=30), st.floats(0.1, 5))
def test_snapping_keeps_order_and_moves_nothing_far(values, tolerance):
    means = snapped(values, tolerance)
    assert all(abs(means[value] - value) <= 2 * tolerance + 1e-9 for value in values)
    assert [means[value] for value in sorted(values)] == sorted(map(means.get, values))


def test_a_solid_is_not_split_into_a_notched_copy_of_itself_and_a_stub():
    def notched(*notches):
        cell = np.full((192, 192), 255, np.uint8)
        cv2.circle(cell, (96, 96), 14, 0, cv2.FILLED)
        for centre in notches:
            cv2.circle(cell, centre, 7, 255, cv2.FILLED)
        return cell

    once, twice = trace_cells([notched((96, 84)), notched((96, 84), (106, 102))])
    assert len(once.picture) == len(twice.picture) == 1


def test_a_known_part_that_is_made_of_others_is_taken_apart_too():
    def cell(dots, lines):
        pixels = np.full((192, 192), 255, np.uint8)
        for x, y in dots:
            cv2.circle(pixels, (96 + x, 96 + y), 6, 0, cv2.FILLED)
        for x, y in lines:
            cv2.line(pixels, (96 - x, 96 - y), (96 + x, 96 + y), 0, 2)
        return pixels

    across, down = [(-18, 0), (18, 0)], [(0, -18), (0, 18)]
    parts = [cell(across, [(0, 15)]), cell(down, [(15, 0)]), cell(across, [(15, 0)])]
    *_, whole = trace_cells([*parts, cell(across + down, [(15, 0), (0, 15)])])
    assert {figure.shape for figure in whole.picture} == {"circle", "line"}
