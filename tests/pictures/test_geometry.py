"""Symmetries, motions and canonical figures, held to geometry and to what is drawn."""

import math
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import figures

from ravenspec.findings import RavenspecError
from ravenspec.pictures.declaring import changed
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.figures import Figure, copies, figure_at
from ravenspec.pictures.geometry import corners_of, cut_at, points_along
from ravenspec.pictures.images import rgb
from ravenspec.pictures.motions import reflected, turned
from ravenspec.pictures.paths import format_path, parse_path
from ravenspec.pictures.shapes import fitted, shape_names
from ravenspec.pictures.visibility import unseen

PEGS = Figure("circle", 0.5, grid=2, slots=(0, 1, 2, 3))


def drawn(*picture):
    return rgb(draw_cell(picture, 60)).astype(int)


def differing(first, second):
    """The number of pixels that differ by more than a line does when it moves a little."""
    return np.count_nonzero(np.abs(first - second).max(axis=2) > 150)


def unbroken(figure):
    """Dashes start where a path does, and that may change in a figure that looks the same."""
    return replace(figure, line="solid") if figure.line in ("dashed", "dotted") else figure


@pytest.mark.parametrize(
    ("figure", "period", "axes", "corners"),
    [
        (Figure("circle"), 0, math.inf, 0),
        (Figure("ring"), 0, math.inf, 0),
        (Figure("ellipse"), 180, 2, 0),
        (Figure("heptagon"), 360 / 7, 7, 7),
        (Figure("hexagon", aspect=0.5), 180, 2, 6),
        (Figure("star"), 72, 5, 10),
        (Figure("pinwheel"), 90, 0, 12),
        (Figure("right-triangle"), 360, 1, 3),
        (Figure("S"), 180, 0, 0),
        (Figure("F"), 360, 0, 1),
        (Figure("own", path="M0,0 H100 L50,86.6 Z"), 120, 3, 3),
        (Figure("own", path="M0,0 H3 H9 V9 H0 Z"), 90, 4, 4),
    ],
)
def test_symmetry_is_found_from_the_geometry(figure, period, axes, corners):
    assert (figure.period, figure.mirror_axes, figure.corners) == (period, axes, corners)


def test_every_named_shape_lies_in_its_box_and_looks_like_no_other():
    looks = {draw_cell((Figure(name),), 40).tobytes() for name in shape_names()}
    assert len(looks) == len(shape_names())
    for name in shape_names():
        assert 0.7 < np.abs(Figure(name, aspect=1).geometry.lines.bounds).max() < 1.03, name


@settings(max_examples=40)
@given(figures.map(unbroken))
def test_the_figure_as_seen_draws_the_same(figure):
    seen = figure.as_seen()
    assert seen.as_seen() == seen
    assert differing(drawn(figure), drawn(seen)) == 0
    assert differing(drawn(figure), drawn(*copies(figure))) == 0


@settings(max_examples=40)
@given(figures.map(unbroken))
def test_motions_move_the_drawing(figure):
    pixels = drawn(figure)
    assert differing(np.rot90(pixels, -1), drawn(turned(figure, 90))) == 0
    assert differing(pixels[:, ::-1], drawn(reflected(figure, 0))) == 0
    assert differing(pixels[::-1], drawn(reflected(figure, 90))) == 0


@given(figures, st.sampled_from([0, 45, 90, 135]))
def test_a_motion_undone_is_the_same_figure(figure, degrees):
    assert reflected(reflected(figure, degrees), degrees).as_seen() == figure.as_seen()
    assert turned(turned(figure, degrees), -degrees).as_seen() == figure.as_seen()


@pytest.mark.parametrize(
    ("one", "other"),
    [
        (Figure("arrow", orientation=30, mirrored=True), Figure("arrow", orientation=30)),
        (Figure("sector", mirrored=True), Figure("sector", orientation=-90)),
        (Figure("star", orientation=72), Figure("star")),
        (Figure("ellipse", aspect=1), Figure("circle", orientation=10)),
        (Figure("tee", colour="#767676"), Figure("tee", shading=3)),
        (Figure("wave", ink="#ff0000", shading=2), Figure("wave", colour="#ff0000")),
        (Figure("tee", 0.8, grid=3, slots=(1,)), Figure("tee", 0.2, position=(0.5, 0.25))),
    ],
)
def test_two_ways_to_declare_one_drawing_are_seen_as_one(one, other):
    assert one.as_seen() == other.as_seen()


def test_a_flag_is_no_turn_of_its_mirror_image():
    turns = {Figure("flag", orientation=turn).as_seen() for turn in range(0, 360, 15)}
    assert Figure("flag", mirrored=True).as_seen() not in turns


def test_a_path_in_shares_of_the_cell_is_drawn_where_it_lies():
    figure = figure_at("M.1,.2 H.5 V.4 H.1 Z M.2,.25 H.4 V.35 H.2 Z")
    ink = draw_cell((replace(figure, shading=5, line="none"),)) < 128
    expected = np.zeros((100, 100), bool)
    expected[20:40, 10:50], expected[25:35, 20:40] = True, False
    assert np.array_equal(ink, expected)


@pytest.mark.parametrize(
    ("picture", "hidden"),
    [
        ((Figure("square", shading=5), Figure("star", 0.3)), ["star"]),
        ((Figure("square", shading=5), Figure("star", 0.3, opaque=True)), []),
        ((Figure("square", opaque=True, layer=1), Figure("star", 0.3)), ["star"]),
        ((Figure("square", 0.5, opaque=True, layer=1), Figure("star", 0.9)), []),
        ((Figure("star", 0.3, position=(1.5, 0.5)),), ["star"]),
        ((Figure("star", line="none"),), ["star"]),
        ((PEGS, replace(PEGS, slots=(1,), shading=5, opaque=True, layer=1)), []),
        ((PEGS, Figure("square", 0.95, grid=2, opaque=True, layer=1)), ["circle"]),
    ],
)
def test_a_figure_that_leaves_no_mark_is_found(picture, hidden):
    assert [figure.shape for figure, _ in unseen(picture)] == hidden


def test_a_figure_is_changed_by_the_keys_of_an_item():
    figure = Figure("kite", shading=2, grid=3, slots=(4,))
    assert changed(figure, {"shape": "Star", "colour": "blue", "number": 2}) == Figure(
        "star", colour="#0072b2", grid=3, slots=(0, 1)
    )
    with pytest.raises(ValueError, match="did you mean `star`"):
        changed(figure, {"shape": "starr"})


@given(st.lists(st.tuples(st.integers(-99, 99), st.integers(-99, 99)), min_size=3, unique=True))
def test_a_written_path_reads_back(points):
    (contour,) = parse_path("M" + " ".join(f"{x},{y}" for x, y in points) + "z")
    (again,) = parse_path(format_path([contour]))
    assert (again.points.tolist(), again.closed) == ([*map(list, points)], True)


@given(st.lists(st.sampled_from([*"MmLHVCSQTAaZ,-.e", " 0", " 1", " 7.5", " 1e999", " 0 0"])))
def test_any_text_is_a_shape_that_draws_or_an_error(pieces):
    path = "M0,0 L1,2" + "".join(pieces)
    try:
        fitted(path)
    except RavenspecError:
        return
    assert draw_cell((Figure("own", path=path, texture="grid"),), 20).shape == (20, 20)


@pytest.mark.parametrize(
    "path",
    [
        "M0,0" + " l1,1" * 50_000,
        "M0,0" + " q1,1 2,0" * 1000,
        "M" + " ".join(f"{math.cos(n * 3):.3f},{math.sin(n * 3):.3f}" for n in range(2000)),
    ],
    ids=["long", "many points", "tangled"],
)
def test_a_path_past_a_limit_is_refused(path):
    with pytest.raises(RavenspecError, match="limit-exceeded"):
        fitted(path)


@settings(max_examples=25)
@given(st.integers(3, 8), st.floats(0, 1), st.integers(0, 1000))
def test_a_rough_polygon_is_cut_at_its_corners(sides, phase, seed):
    polygon = np.exp(2j * np.pi * (np.arange(sides + 1) / sides + phase))
    ring = points_along([polygon], np.arange(240) / 240)
    ring += np.random.default_rng(seed).uniform(-0.003, 0.003, (240, 2)) @ (1, 1j)
    ring = np.append(ring, ring[0])
    turns = corners_of(ring, True, 6, 25)
    assert list(turns.values()) == pytest.approx([360 / sides] * sides, abs=10)
    lengths = [len(side) - 1 for side in cut_at(ring, True, turns)]
    assert lengths == pytest.approx([240 / sides] * sides, abs=2)


def test_neither_a_tight_ring_nor_the_end_of_a_line_has_a_corner():
    ring = np.exp(2j * np.pi * np.linspace(0, 1, 60))
    assert corners_of(ring, True, 6, 15) == {}
    assert corners_of(np.r_[np.arange(30), 30 + 1j * np.arange(30)], False, 6, 15) == {30: 90}
