"""Each cell is spoilt as paper and scanners spoil it, and must come back as it was drawn."""

import io

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from ravenspec.items.puzzle import Puzzle
from ravenspec.perception.preprocessing import clean
from ravenspec.pictures.figures import Figure

# The palest is Sandia's, a tenth off white.
FILLS = (255, 229, 178, 118, 64, 0, 229)


def disc(fill, radius=25, ground=255, side=100):
    image = Image.new("L" if isinstance(fill, int) else "RGB", (side, side), ground)
    ImageDraw.Draw(image).circle((side // 2, side // 2), radius, fill, "black", 2)
    return np.asarray(image)


CELLS = [disc(fill) for fill in FILLS]


def cleaned(cells):
    return clean(Puzzle(tuple(cells[:3]), tuple(cells[3:]))).cells


def levels(values):
    return values.clip(0, 255).round().astype(np.uint8)


def grainy(cell, random, spread=8):
    return levels(cell + random.normal(0, spread, cell.shape))


def ruled(cell, random):
    cell = cell.copy()
    cell[:2] = cell[:, -1] = 90
    return cell


def dusty(cell, random):
    cell = cell.copy()
    cell[random.integers(3) :: 9, random.integers(3) :: 11] = 0
    return cell


def in_falling_light(cell, random):
    start = random.uniform(0.72, 0.9)
    return levels(cell * np.linspace(start, start + 0.05, len(cell)))


SPOILINGS = {
    "off white": lambda cell, random: levels(cell * (250 / 255)),
    "cream": lambda cell, random: levels(cell[..., None] * np.array([0.98, 0.95, 0.86])),
    "faded": lambda cell, random: levels(30 + cell * 0.65),
    "grainy": grainy,
    "unevenly lit": lambda cell, random: grainy(cell * random.uniform(0.8, 0.95), random, 3),
    "in falling light": in_falling_light,
    "inverted": lambda cell, random: 255 - cell,
    "ruled": ruled,
    "dusty": dusty,
}


@pytest.mark.parametrize("spoil", SPOILINGS.values(), ids=SPOILINGS)
def test_paper_is_taken_away_and_every_grey_kept(spoil):
    random = np.random.default_rng(0)
    cells = np.array(cleaned([spoil(cell, random) for cell in CELLS]), int)
    assert cells.shape == (7, 100, 100)
    assert (cells[:, :20] == 255).mean() > 0.995
    assert np.median(cells[:, 40:60, 40:60], axis=(1, 2)) == pytest.approx(FILLS, abs=7)


def test_a_jpeg_s_fringes_on_cream_paper_are_no_colour_but_a_pale_figure_is():
    def saved(cell):
        file = io.BytesIO()
        Image.fromarray(levels(np.atleast_3d(cell) * [1, 0.96, 0.85])).save(file, "JPEG")
        return np.asarray(Image.open(file))

    cells = np.array(cleaned([*map(saved, CELLS)]))
    assert np.median(cells[:, 40:60, 40:60], axis=(1, 2)) == pytest.approx(FILLS, abs=7)
    assert cells.ndim == 3
    pink = disc((255, 220, 220), ground="white")
    assert cleaned([*map(saved, [pink, *CELLS[1:]])])[0].ndim == 3


def test_what_needs_nothing_is_returned_as_it_is():
    divided = CELLS[0].copy()
    divided[:, 50] = 0
    for cells in ([divided] * 7, [(Figure("tee"),)] * 7, [*CELLS[:6], "none of these"]):
        puzzle = Puzzle(tuple(cells[:3]), tuple(cells[3:]))
        assert clean(puzzle) is puzzle


def test_a_frame_and_the_margin_outside_it_go():
    framed = (ImageOps.expand(Image.fromarray(cell), 1, 0) for cell in CELLS)
    padded = [np.asarray(ImageOps.expand(each, (2, 6, 7, 3), 255)) for each in framed]
    assert np.array_equal(np.array(cleaned(padded))[:, 1:-1, 1:-1], CELLS)


def test_a_large_square_that_only_some_cells_have_is_a_figure():
    square = CELLS[0].copy()
    square[5:95, (5, 94)] = square[(5, 94), 5:95] = 0
    cells = [square, *CELLS[1:3], *[square] * 4]
    assert np.array_equal(cleaned(cells), cells)


@pytest.mark.parametrize("ground", ["#f8f0dc", "black"])
def test_colours_keep_their_hue(ground):
    colours = ["red", "#00a000", "blue"] * 2 + ["red"]
    cells = cleaned([disc(colour, ground=ground) for colour in colours])
    assert [int(cell[50, 50].argmax()) for cell in cells] == [0, 1, 2, 0, 1, 2, 0]
    assert all(cell[5, 5].min() == 255 for cell in cells)


def test_grounds_that_differ_are_part_of_the_puzzle():
    grounds = [255, 180, 120, 255, 180, 120, 60]
    assert [cell[5, 5] for cell in cleaned([disc(0, ground=g) for g in grounds])] == grounds


def test_white_figures_on_grey_stay_apart_from_the_ground_and_from_black_ones():
    middles = [cell[50, 50] for cell in cleaned([disc(f, ground=128) for f in [255, 128, 0] * 2])]
    assert middles[2] == 0 < middles[0] < 230 < middles[1]


def test_cells_come_to_one_size_without_changing_their_figures():
    cells = [CELLS[5], CELLS[5][3:-3, 2:-2], CELLS[5], *[disc(0, 50, side=200)] * 4]
    inks = [(cell < 128).sum() for cell in cleaned(cells)]
    assert {cell.shape for cell in cleaned(cells)} == {(100, 100)}
    assert inks[1] == inks[0] == pytest.approx(inks[3], rel=0.04)


@pytest.mark.parametrize("shape", [(1, 1), (2, 300), (5, 4, 3)])
def test_any_pixels_at_all_can_be_cleaned(shape):
    noise = np.random.default_rng(0).integers(0, 256, (7, *shape), np.uint8)
    assert len({cell.shape for cell in cleaned(list(noise))}) == 1
