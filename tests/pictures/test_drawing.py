import io
import math
from dataclasses import replace
from xml.etree import ElementTree

import numpy as np
import pytest
from PIL import Image

from ravenspec.datasets import read_items
from ravenspec.findings import RavenspecError
from ravenspec.items.generator import generate_items
from ravenspec.items.sheets import item_image, item_svg
from ravenspec.pictures.drawing import Pen, draw_cell
from ravenspec.pictures.figures import Figure, as_seen
from ravenspec.pictures.images import decode_image, resized


@pytest.mark.parametrize(
    ("shape", "share_of_box"),
    [
        ("rectangle", 1),
        ("ellipse", math.pi / 4),
        ("triangle", 1 / 2),
        ("trapezoid", 3 / 4),
        ("tee", 1 / 4 + 3 / 8),
        ("kite", 1 / 2),
    ],
)
def test_each_shape_covers_its_area(shape, share_of_box):
    figure = Figure(shape, size=0.8, aspect=0.5, shading=5, orientation=30)
    ink = 1 - draw_cell((figure,), 200, Pen(stroke=0.002)) / 255
    assert ink.mean() == pytest.approx(0.8 * 0.4 * share_of_box, rel=0.03)


def test_turns_are_clockwise():
    ink = draw_cell((Figure("triangle", shading=5, orientation=90),)) < 128
    assert ink[:, 20].sum() > 4 * ink[:, 80].sum()


def test_fills_multiply_where_figures_overlap():
    cell = draw_cell((Figure("rectangle", shading=3), Figure("ellipse", size=0.4, shading=2)))
    assert (cell[2, 2], cell[18, 50], cell[50, 50]) == (255, 118, 118 * 178 // 255)


@pytest.mark.parametrize(
    ("one", "other", "alike"),
    [
        (Figure("ellipse", aspect=1), Figure("ellipse", aspect=1, orientation=45), True),
        (Figure("rectangle"), Figure("rectangle", orientation=180), True),
        (Figure("rectangle", aspect=2), Figure("rectangle", aspect=0.5, orientation=90), True),
        (Figure("rectangle", aspect=1), Figure("rectangle", aspect=1, orientation=-90), True),
        (Figure("rectangle", aspect=1), Figure("rectangle", aspect=1, orientation=45), False),
        (Figure("kite"), Figure("kite", orientation=180), False),
    ],
)
def test_figures_count_as_the_same_just_where_they_draw_the_same(one, other, alike):
    difference = np.abs(draw_cell((one,)).astype(int) - draw_cell((other,))).mean()
    assert (as_seen((one,)) == as_seen((other,))) == (difference < 1) == alike


def test_the_drawing_agrees_with_a_published_item(reference_data):
    (item,) = read_items([reference_data / "sandia/normed/A1B2.png"])
    ours = draw_cell((Figure("tee", aspect=1, shading=4),), pen=Pen(smooth=False))
    assert np.mean(ours == item.puzzle.context[7]) > 0.98


def test_a_sheet_shows_every_cell_and_numbers_the_options():
    (item,) = generate_items(1, structures=["A1"])
    svg = ElementTree.fromstring(item_svg(item.puzzle))
    assert len(svg.findall(".//{*}path")) == 16
    assert [text.text for text in svg.findall(".//{*}text")] == list("?12345678")
    assert np.array_equal(item_image(item.puzzle)[8:108, 62:162], draw_cell(item.puzzle.cells[0]))


def saved(image, kind="PNG"):
    stream = io.BytesIO()
    image.save(stream, kind)
    return stream.getvalue()


GREY = draw_cell((Figure("tee", shading=2),))


@pytest.mark.parametrize(
    "image",
    [
        Image.fromarray(GREY).convert("RGB"),
        Image.fromarray(GREY).convert("P"),
        Image.fromarray(np.dstack([0 * GREY] * 3 + [255 - GREY])),
        Image.fromarray(np.dstack([0 * GREY, 255 - GREY])),
        Image.fromarray(GREY.astype(np.uint16) * 257),
        Image.fromarray(GREY).resize((300, 300), Image.Resampling.NEAREST),
    ],
    ids=["colour", "palette", "transparent", "grey-transparent", "16-bit", "enlarged"],
)
def test_any_saving_of_an_image_gives_the_clean_cell(image):
    assert np.array_equal(draw_cell(decode_image(saved(image))), GREY)


def test_an_oblong_image_keeps_its_proportions():
    cell = resized(np.zeros((50, 200), np.uint8), 100)
    assert (cell == 0).sum(axis=0).tolist() == [25] * 100


@pytest.mark.parametrize(
    ("data", "code"),
    [
        (b"not an image", "damaged-file"),
        (saved(Image.fromarray(GREY))[:100], "damaged-file"),
        (saved(Image.new("1", (6000, 6000))), "limit-exceeded"),
    ],
    ids=["text", "cut-short", "huge"],
)
def test_bad_images_are_findings(data, code):
    with pytest.raises(RavenspecError, match=code):
        decode_image(data)


def test_only_colour_makes_a_cell_rgb():
    assert draw_cell((Figure("star", colour="#808080", texture="grid"),)).ndim == 2
    assert draw_cell((Figure("star", colour="#ff8000"),))[50, 50].tolist() == [255, 128, 0]


def test_layers_come_before_size():
    small, large = Figure("circle", 0.3, shading=5, opaque=True), Figure("square", opaque=True)
    assert draw_cell((small, large))[50, 50] == 0
    assert draw_cell((small, replace(large, layer=1)))[50, 50] == 255


def test_an_opaque_ring_leaves_its_hole_open():
    cell = draw_cell((Figure("square", 0.9, shading=5), Figure("ring", 0.8, opaque=True)))
    assert (cell[50, 50], cell[50, 80]) == (0, 255)


@pytest.mark.parametrize(("line", "dashes"), [("solid", 1), ("dashed", 8), ("dotted", 17)])
def test_a_broken_line_reaches_both_its_ends(line, dashes):
    ink = draw_cell((Figure("line", 0.8, line=line),), 200)[:, 100] < 128
    assert np.count_nonzero(np.diff(ink.astype(int)) == 1) == dashes
    assert np.flatnonzero(ink)[[0, -1]] == pytest.approx([19, 180], abs=2)


def test_stripes_keep_their_direction_and_stay_inside():
    ink = draw_cell((Figure("circle", orientation=30, texture="horizontal", line="none"),)) < 128
    assert ink[50, 15:85].all()
    assert not ink[53].any()
    assert np.hypot(*(np.argwhere(ink) - 49.5).T).max() < 38
