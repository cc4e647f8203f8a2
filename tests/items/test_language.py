"""What version 2 of an item can say, and that it is saved without loss."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from strategies import figures

from ravenspec.files.documents import parse_source
from ravenspec.findings import RavenspecError
from ravenspec.items.item import MatrixItem
from ravenspec.items.loading import item_from_source
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.saving import format_item
from ravenspec.items.sheets import item_image, item_svg
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.figures import Figure

ITEM = """\
format: matrix-item/2
tags: {level: easy, set: 2, pilot: true}
shapes:
  sail: M0,0 L4,8 H0 Z
  floor: {ends: [[0.1, 0.9], [0.9, 0.9]], line: dashed}
components:
  outer: {size: 0.9, colour: red}
  marks: {shape: dot, ring: 4}
series:
  - {outer: sail, marks: {}}
  - {outer: {shape: Star, shading: dark}, marks: {positions: [2, 4]}}
  - [floor, 7, {shape: b, at: top-left, size: tiny}]
options:
  - {outer: circle, marks: {number: 0}}
  - {text: none of these}
answer: 2
"""


def parse(text):
    return item_from_source(parse_source(text.encode(), "item.yaml"))


def cells(*written, version=2):
    text = f"format: matrix-item/{version}\nseries: [{', '.join(written)}]\noptions: [tee, kite]"
    return parse(text).puzzle.context


def test_components_own_shapes_words_and_tags():
    item = parse(ITEM)
    (sail, dot), (star, dots), (floor, seven, letter) = item.puzzle.context
    assert (sail.path, sail.size, sail.fill) == ("M0,0 L4,8 H0 Z", 0.9, "#d55e00")
    assert (star.shape, star.fill, star.component) == ("star", "#404040", "outer")
    assert (dot.fill, dot.drawn_size) == ("#000000", pytest.approx(0.12))
    assert dots.as_seen().places == ((-0.32, 0), (0.32, 0))
    assert floor == Figure("line", 0.8, orientation=90, position=(0.5, 0.9), line="dashed")
    assert (seven.shape, letter.shape, letter.position) == ("7", "B", (0.25, 0.25))
    assert [len(item.puzzle.options[0]), item.puzzle.options[1]] == [1, "none of these"]
    assert (item.puzzle.form, item.puzzle.shape) == ("series", (1, 4))
    assert item.tags == {"level": "easy", "set": "2", "pilot": "true"}


@pytest.mark.parametrize(("version", "middle"), [(1, 0), (2, 255)])
def test_a_white_figure_covers_a_black_one_from_version_2(version, middle):
    cell = "[{shape: star, size: 0.4, shading: white}, {shape: square, shading: black}]"
    assert draw_cell(cells(cell, "[]", version=version)[0])[50, 50] == middle


def test_an_outline_with_no_fill_hides_nothing():
    pixels = draw_cell(cells("[{shape: star, size: 0.4}, {shape: square, colour: blue}]", "[]")[0])
    assert pixels[50, 50].tolist() == [0x00, 0x72, 0xB2]


@pytest.mark.parametrize(("version", "grid"), [(1, 3), (2, 1)])
def test_a_frame_stays_out_of_the_grid_of_a_moving_dot_from_version_2(version, grid):
    written = (f"[square, {{shape: circle, positions: [{place}]}}]" for place in (1, 5))
    for frame, dot in cells(*written, version=version):
        assert (frame.grid, dot.grid) == (grid, 3)


def test_a_lone_figure_is_one_of_the_copies():
    assert [cell[0].grid for cell in cells("star", "{shape: star, number: 3}")] == [2, 2]


def test_a_backdrop_stands_in_every_picture():
    puzzle = parse(ITEM + "backdrop: {shape: square, size: 0.95}").puzzle
    assert [cell[0] for cell in puzzle.cells[:4]] == [Figure("square", 0.95)] * 4


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "words"),
    [
        ("outer: sail", "outr: sail", "unknown-key", 10, "did you mean `outer`"),
        ("outer: sail", "outer: sale", "invalid-value", 10, "no shape called `sale`"),
        ("shape: dot", "shape: dott", "invalid-value", 8, "did you mean `dot`"),
        ("{text: none of these}", "none of these", "invalid-value", 15, "{text: none of these}"),
        ("L4,8 H0", "L4,8 X0", "invalid-value", 4, "`X` has no meaning"),
        ("L4,8 H0 Z", "L4", "invalid-value", 4, "lacks numbers"),
        ("colour: red", "colour: rde", "invalid-value", 7, "not a colour"),
        ("{size: 0.9, colour: red}", "\n    colour: #ff0000", "invalid-value", 8, "in quotes"),
        ("[2, 4]", "[2, 5]", "invalid-value", 11, "need 5 places"),
        ("floor, 7", "{shape: dot, ring: 64, number: 64}, " * 2 + "7", "limit-exceeded", 12, "128"),
        ("ring: 4", "ring: 4, grid: 2", "invalid-value", 8, "not both"),
        ("  outer: {size", "  size: {size", "unknown-key", 7, "cannot name a component"),
        ("at: top-left", "component: mark", "invalid-value", 12, "did you mean `marks`"),
        ("answer: 2", "analogy: [tee, tee, tee]", "invalid-value", 10, "not both"),
        ("  - {text: none of these}", "", "invalid-value", 14, "at least 2"),
    ],
)
def test_slips_are_placed_and_explained(old, new, code, line, words):
    with pytest.raises(RavenspecError) as caught:
        parse(ITEM.replace(old, new))
    (found,) = caught.value.findings
    assert (found.code, found.line) == (code, line)
    assert words in f"{found.message} {found.fix}"


def test_names_that_refer_to_each_other_are_refused():
    with pytest.raises(RavenspecError, match="no shape called"):
        parse(ITEM.replace("M0,0 L4,8 H0 Z", "{shape: mast}\n  mast: {shape: sail}"))


@pytest.mark.parametrize("options", [2, 5, 12])
@pytest.mark.parametrize(("form", "given"), [("matrix", 8), ("analogy", 3), ("series", 5)])
def test_a_sheet_holds_every_cell_in_its_colour(form, given, options):
    cell = (Figure("square", 0.5, colour="#ff0000", line="none"),)
    puzzle = Puzzle((cell,) * given, (cell,) * (options - 1) + ("a <b> & c",), form)
    red = (item_image(puzzle) == (255, 0, 0)).all(axis=2).sum()
    assert red == pytest.approx(2500 * (given + options - 1), rel=0.05)
    assert item_svg(puzzle).count("#ff0000") == given + options - 1
    assert "a &lt;b&gt; &amp; c" in item_svg(puzzle)


@settings(max_examples=40)
@given(
    st.lists(figures, min_size=1, max_size=4),
    st.sampled_from([("matrix", 3), ("matrix", 8), ("analogy", 3), ("series", 3)]),
    st.booleans(),
    st.randoms(use_true_random=True),
)
def test_any_declared_item_loads_back_the_same(pool, layout, worded, random):
    form, count = layout
    pictures = [tuple(random.choices(pool, k=random.randrange(4))) for _ in range(count + 2)]
    puzzle = Puzzle(tuple(pictures[:count]), (*pictures[count:], *["no: #1"] * worded), form)
    loaded = parse(format_item(MatrixItem("item", puzzle, 1, tags={"set": "01"})))
    assert (loaded.puzzle.cells, loaded.puzzle.form) == (puzzle.cells, form)
    assert (loaded.puzzle.digest(), loaded.tags) == (puzzle.digest(), {"set": "01"})


WEIGHED = """\
format: matrix-item/2
catalogue:
  attributes:
    weight: {type: ordinal, sets: stroke, scale: {thin: 0.01, thick: 0.05}, implies: [stroke]}
    aspect: null
rules:
  - {component: rim, attribute: weight, rule: progression, along: row}
components:
  rim: {shape: star, weight: thin}
analogy: [{rim: {}}, {rim: {Weight: thick}}, {rim: heart}]
options: [{rim: {shape: heart, attributes: {weight: thick}}}, {rim: heart}]
"""


def test_an_item_writes_the_attributes_of_its_own_catalogue():
    item = parse(WEIGHED)
    assert [cell[0].stroke for cell in item.puzzle.cells] == [0.01, 0.05, 0.01, 0.05, 0.01]
    loaded = parse(format_item(item))
    assert (loaded.rules, loaded.puzzle.digest()) == (item.rules, item.puzzle.digest())
    assert item.puzzle.digest() != replace(item.puzzle, catalogue=None).digest()


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("Weight: thick", "wieght: thick", 10, "did you mean `weight`"),
        ("Weight: thick", "weight: thicc", 10, "not on the scale"),
        ("component: rim", "component: rin", 7, "did you mean `rim`"),
        ("rule: progression", "rule: progresion", 7, "did you mean `progression`"),
    ],
)
def test_slips_in_attributes_and_rules_are_placed(old, new, line, words):
    with pytest.raises(RavenspecError) as caught:
        parse(WEIGHED.replace(old, new))
    (found,) = caught.value.findings
    assert found.line == line
    assert words in f"{found.message} {found.fix}"
