"""Puzzles are printed by `pages`, which knows where it put each cell."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pages import Layout, any_layout, printed, shapes

from ravenspec.findings import RavenspecError
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.sheets import item_image
from ravenspec.perception.preprocessing import clean
from ravenspec.perception.segmentation import cut_matrix, cut_options, cut_puzzle
from ravenspec.perception.segmentation.page import MARGIN


def assert_found(cut, places, within=0.04):
    boxes = [(box.x - MARGIN, box.y - MARGIN, box.width) for box in cut.context + cut.options]
    wanted = [(left + side / 2, top + side / 2, side) for left, top, side in places]
    assert np.array(boxes) == pytest.approx(np.array(wanted), abs=within * places[0][2])


LAYOUTS = {
    "framed": Layout(labels="below"),
    "one table each": Layout("table", "table", line=2, labels="inside", names="A"),
    "open ruling": Layout("open", "open", labels="inside", question_mark=False),
    "screenshot": Layout("cards", "cards", title="Item 3 of 20", labels="above", wear="jpeg"),
    "side by side": Layout("rounded", "rounded", beside=True, per_row=2, labels="left"),
    "small options": Layout(option_scale=0.7, per_row=8, side=120, line_grey=180),
    "scan": Layout(wear="scan", skew=2.5, line=2, labels="below", names="(a)", font="cmr10"),
    "unruled matrix": Layout("none", gap=0, title="Which comes next?"),
    "unruled options": Layout("table", "none", labels="below", font="STIXGeneral"),
    "nothing ruled": Layout("none", "none", gap=0, labels="below"),
}


@pytest.mark.parametrize("layout", LAYOUTS.values(), ids=LAYOUTS)
def test_a_whole_puzzle(layout):
    cells = shapes(1, 16)
    picture, places = printed(cells[:8], cells[8:], layout)
    cut = cut_puzzle(picture)
    assert (len(cut.context), cut.form, cut.labelled_by_columns) == (8, "matrix", False)
    assert cut.is_guess == (layout.options == "none")
    assert_found(cut, places)
    # The figures keep clear of the outer fifth, where ruling and labels lay.
    puzzle = clean(Puzzle(cut.cells(cut.context), cut.cells(cut.options)))
    assert all(cell[: len(cell) // 6].min() > 200 for cell in puzzle.cells)


@settings(max_examples=12, derandomize=True, deadline=None)
@given(st.integers(0, 10_000), st.sampled_from([3, 8]), st.integers(2, 12))
def test_any_framed_layout(seed, context, options):
    cells = shapes(seed, context + options)
    layout = replace(any_layout(Random(seed), options), side=90, wear="none", skew=0)
    if "none" in (layout.matrix, layout.options):
        layout = replace(layout, matrix="frames", options="frames")
    picture, places = printed(cells[:context], cells[context:], layout)
    assert_found(cut_puzzle(picture), places, within=0.1)


@pytest.mark.parametrize(
    ("form", "context", "options"),
    [("matrix", 8, 8), ("matrix", 3, 2), ("matrix", 8, 11), ("analogy", 3, 5), ("series", 3, 4)],
)
def test_our_own_drawings_read_back_pixel_for_pixel(form, context, options):
    cells = shapes(2, context + options)
    cut = cut_puzzle(item_image(Puzzle(tuple(cells[:context]), tuple(cells[context:]), form)))
    assert (cut.form, len(cut.context)) == (form, context)
    assert np.array_equal(cut.cells(cut.context + cut.options), cells)


def test_figures_off_the_middle_are_placed_as_the_options_have_them():
    cells = [np.roll(cell, (-17, -17), (0, 1)) for cell in shapes(3, 8)]
    picture, places = printed(cells, [], Layout("none", gap=6, margins=(5, 40, 55, 10)))
    assert_found(cut_matrix(picture, cells[2:6]), places)


def test_squares_that_the_options_have_too_are_not_frames():
    cells = shapes(4, 8)
    for cell in cells:
        cell[12:88, (12, 87)] = cell[(12, 87), 12:88] = 0
    picture, places = printed(cells, [], Layout("none", gap=0))
    assert_found(cut_matrix(picture, cells[:4]), places)


@pytest.mark.parametrize("framing", ["frames", "table", "none"])
def test_a_sheet_whose_last_row_is_short(framing):
    cells = shapes(5, 5)
    picture, places = printed([], cells, Layout(options=framing, per_row=3))
    assert_found(cut_options(picture, cells), places)


@pytest.mark.parametrize(("names", "font", "line"), [("1", "cmss10", 5), ("A", "STIXGeneral", 1)])
def test_labels_that_run_down_the_columns_are_noticed(names, font, line):
    layout = Layout(per_row=2, by_columns=True, labels="left", names=names, font=font)
    layout = replace(layout, line=line, gap=24)
    picture, places = printed([], shapes(6, 6), layout)
    cut = cut_options(picture)
    assert cut.labelled_by_columns
    assert_found(cut.by_columns(), places)


def blank_in_the_middle():
    cells = shapes(7, 15)
    cells[4] = np.full_like(cells[4], 255)
    picture, _ = printed(cells[:8], cells[9:], Layout(per_row=3, question_mark=False))
    picture = picture.copy()
    picture[240:340, 240:340] = cells[8]
    return picture


@pytest.mark.parametrize(
    "picture",
    [
        lambda: np.full((300, 300), 255, np.uint8),
        lambda: np.zeros((1, 900), np.uint8),
        lambda: np.random.default_rng(0).integers(0, 256, (200, 200, 3), np.uint8),
        lambda: shapes(8, 1)[0],
        lambda: printed(shapes(9, 8), [], Layout())[0],
        lambda: printed([], shapes(9, 8), Layout())[0],
        blank_in_the_middle,
    ],
)
def test_what_is_no_puzzle_is_refused_with_a_remedy(picture):
    with pytest.raises(RavenspecError) as caught:
        cut_puzzle(picture(), "a.png")
    (finding,) = caught.value.findings
    assert (finding.code, finding.path, bool(finding.fix)) == ("wrong-shape", "a.png", True)
