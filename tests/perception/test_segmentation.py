"""Puzzles are printed by `pages`, which knows where it put each cell."""

from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from pages import Layout, any_layout, printed, shapes
from PIL import Image, ImageDraw

from ravenspec.findings import RavenspecError
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.sheets import item_image
from ravenspec.perception.preprocessing import clean
from ravenspec.perception.segmentation import cut_matrix, cut_options, cut_puzzle
from ravenspec.perception.segmentation.page import MARGIN
from ravenspec.pictures.declaring import figure_of
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.images import rgb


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
    assert (len(cut.context), cut.form, cut.by_labels().options) == (8, "matrix", cut.options)
    assert bool(cut.doubt) == (layout.options == "none")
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
    assert cut.by_labels().options == cut.by_columns().options
    assert_found(cut.by_columns(), places)


@pytest.mark.parametrize(
    ("numbering", "layout"),
    [
        ((3, 2, 1, 0, 7, 6, 5, 4), Layout(labels="below")),
        ((3, 2, 1, 0), Layout("table", "table", labels="inside", names="A", font="cmss10")),
        ((4, 2, 0, 5, 3, 1), Layout(per_row=3, labels="above", names="(a)", font="STIXGeneral")),
        ((2, 1, 0, 5, 4, 3), Layout("table", "none", per_row=3, labels="below")),
        ((3, 4, 5, 0, 1, 2), Layout(per_row=3, labels="below", names="A")),
        ((0, 1, 3, 2, 4, 5, 6, 7), Layout(labels="below", font="cmr10")),
        ((0, 1, 2, 3, 4, 5), Layout(per_row=2, labels="left")),
    ],
)
def test_labels_are_read_in_any_order(numbering, layout):
    cells = shapes(6, 8 + len(numbering))
    picture, _ = printed(cells[:8], cells[8:], replace(layout, numbering=numbering))
    assert cut_puzzle(picture).label_order == tuple(np.argsort(numbering))


def drawn(*figures):
    return [draw_cell((figure_of(figure),), 140) for figure in figures]


def test_a_large_cross_is_no_table():
    cells = drawn(
        *({"shape": "cross", "size": n / 10, "shading": "grey"} for n in (3, 4, 6, 8, 9, 7))
    )
    picture, places = printed(cells[:4], [*cells[4:], *cells[:2]], Layout(side=140, per_row=2), 5)
    assert_found(cut_puzzle(picture), places)


def test_the_top_row_of_a_matrix_is_no_series():
    cells = drawn(*({"shape": digit, "size": 0.6} for digit in "23514536972486"))
    layout = Layout("open", side=140, line=3, per_row=3, beside=True, gap=14)
    picture, places = printed(cells[:8], cells[8:], layout)
    assert_found(cut_puzzle(picture), places)


def test_nor_are_its_other_rows_options():
    cells = drawn(*({"shape": "wave", "size": 0.8 - n / 50, "line": "dotted"} for n in range(14)))
    layout = Layout("table", "cards", side=140, line=3, per_row=6, wear="jpeg")
    picture, places = printed(cells[:8], cells[8:], layout)
    assert_found(cut_puzzle(picture), places)


def test_an_option_whose_frame_is_missing_is_not_dropped_in_silence():
    cells = shapes(1, 16)
    picture, places = printed(cells[:8], cells[8:], Layout())
    left, top, _ = places[9]
    picture = picture.copy()
    picture[top - 2 : top + 102, left - 2 : left + 102] = 255
    picture[top + 35 : top + 62, left + 35 : left + 62] = 0
    assert cut_puzzle(picture).doubt


def test_nor_is_the_first_cell_of_a_row():
    cells = shapes(1, 7)
    picture, places = printed(cells[:3], cells[3:], Layout(), 4)
    assert not cut_puzzle(picture).doubt
    left, top, _ = places[0]
    picture = picture.copy()
    picture[top - 2 : top + 102, left - 2 : left + 102] = 255
    picture[top + 35 : top + 62, left + 35 : left + 62] = 0
    cut = cut_puzzle(picture)
    assert cut.doubt or len(cut.context) == 3


def test_an_unruled_matrix_that_seems_stretched_is_doubted():
    cells = shapes(1, 16)
    moving = [np.roll(cell, 20 * (at % 3 - 1), axis=1) for at, cell in enumerate(cells[:8])]
    picture, _ = printed(moving, cells[8:], Layout("none", question_mark=False))
    assert "unequally spaced" in cut_puzzle(picture).doubt


def test_a_cut_that_leaves_figures_over_is_doubted():
    cells = shapes(1, 14)
    picture = np.pad(
        printed(cells[:8], cells[8:12], Layout())[0], [(0, 0), (0, 500), (0, 0)], "edge"
    )
    assert not cut_puzzle(picture).doubt
    picture[:100, -100:], picture[150:250, -100:] = (
        rgb(each)[20:120, 20:120] for each in drawn(*[{"shape": "circle", "size": 0.6}] * 2)
    )
    assert "outside its cells" in cut_puzzle(picture).doubt


@pytest.mark.parametrize(("sign", "width", "is_sure"), [("?", 130, True), ("...", 100, False)])
def test_an_unruled_matrix_may_have_any_sign_in_its_blank(sign, width, is_sure):
    cells = shapes(3, 8)
    picture, places = printed(cells, [], Layout("none", gap=0, question_mark=False))
    mark = Image.new("RGB", (60 if is_sure else 100, 100), "white")
    ImageDraw.Draw(mark).text((mark.width / 2, 50), sign, "black", anchor="mm", font_size=70)
    picture = picture.copy()
    picture[220:320, 220:320] = np.asarray(mark.resize((width, 100)))[:, (width - 100) // 2 :][
        :, :100
    ]
    cut = cut_matrix(picture, cells[:4])
    assert_found(cut, places)
    assert (not cut.doubt) == is_sure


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
