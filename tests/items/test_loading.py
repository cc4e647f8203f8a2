import json

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

from ravenspec.files.documents import parse_source
from ravenspec.findings import RavenspecError
from ravenspec.items.generator import generate_items
from ravenspec.items.item import Norms
from ravenspec.items.loading import item_from_source, load_item
from ravenspec.items.saving import format_item
from ravenspec.pictures.figures import Figure
from ravenspec.pictures.images import encode_png

ITEM = """\
format: matrix-item/1
defaults: {shape: kite, shading: dark}
matrix:
  - [{}, {shape: circle, size: small}]
  - [[{shading: 1.5}, {shape: tee, orientation: 45}], "?"]
options:
  - {shape: triangle}
  - {number: 3}
  - {positions: [4, 1]}
  - []
  - {aspect: 2}
  - {shading: white}
answer: 2
norms: {proportion_correct: 0.75, participants: 4}
"""


def parse(text, name="item.yaml"):
    return item_from_source(parse_source(text.encode(), name))


def test_an_item_declares_its_figures():
    item = parse(ITEM)
    assert item.puzzle.context == (
        (Figure("kite", shading=4),),
        (Figure("ellipse", size=0.3267, shading=4, aspect=1),),
        (Figure("kite", shading=1.5), Figure("tee", shading=4, orientation=45)),
    )
    assert item.puzzle.options[1:4] == (
        (Figure("kite", shading=4, grid=2, slots=(0, 1, 2)),),
        (Figure("kite", shading=4, grid=2, slots=(0, 3)),),
        (),
    )
    assert item.puzzle.options[5] == (Figure("kite", shading=0),)
    assert (item.puzzle.side, item.answer, item.norms) == (2, 2, Norms(0.75, 4))


def test_copies_are_one_size_throughout_where_the_matrix_has_some():
    item = parse(ITEM.replace("[{}, ", "[{number: 2}, ").replace("number: 3", "number: 5"))
    assert {figure.grid for cell in item.puzzle.cells for figure in cell} == {3}


def test_spelling_and_layout_do_not_change_the_content():
    clean = parse(ITEM).puzzle.digest()
    typed = ITEM.replace("triangle", "Triangle").replace("shading", "Shading").replace(', "?"', "")
    assert parse(typed).puzzle.digest() == clean
    assert (
        parse(json.dumps(parse_source(ITEM.encode(), "a.yaml").data), "a.json").puzzle.digest()
        == clean
    )
    assert parse(ITEM.replace("45", "46")).puzzle.digest() != clean


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "column"),
    [
        ("triangle", "triangel", "invalid-value", 7, 13),
        ("{shape: triangle}", "1.5", "invalid-value", 7, 5),
        ("number: 3", "nmber: 3", "unknown-key", 8, 6),
        ("number: 3", "number: 5, grid: 2", "invalid-value", 8, 5),
        ("[4, 1]", "[4, 4]", "invalid-value", 9, 17),
        ("size: small", "size: smal", "invalid-value", 4, 32),
        ("size: small", "aspect: 2", "invalid-value", 4, 34),
        ("answer: 2", "answer: 7", "answer-out-of-range", 13, 9),
        ("answer: 2", "answer: 0", "answer-out-of-range", 13, 9),
        ("answer: 2", "structure: A5", "invalid-value", 13, 12),
        ('"?"', "{}", "invalid-value", 5, 5),
        ("[{}, ", '["?", ', "invalid-value", 4, 6),
        ("{aspect: 2}", "{image: absent.png}", "unreadable-file", 11, 13),
        ("shape: kite, ", "", "missing-key", 4, 6),
    ],
)
def test_slips_are_placed(old, new, code, line, column):
    with pytest.raises(RavenspecError) as caught:
        parse(ITEM.replace(old, new).replace("item/1", "item/2"))
    found = caught.value.findings[0]
    assert (found.code, found.line, found.column) == (code, line, column)


def test_a_misspelt_shape_gets_a_suggestion():
    with pytest.raises(RavenspecError, match="did you mean `triangle`"):
        parse(ITEM.replace("triangle", "triangel"))


def test_an_unquoted_blank_is_read_or_named():
    try:
        assert parse(ITEM.replace('"?"', "?")).puzzle.digest() == parse(ITEM).puzzle.digest()
    except RavenspecError as error:
        assert '"?"' in str(error)  # noqa: PT017


def test_image_cells_are_found_beside_the_item(tmp_path):
    pixels = np.arange(12, dtype=np.uint8).reshape(3, 4)
    (tmp_path / "cells").mkdir()
    (tmp_path / "cells" / "a.png").write_bytes(encode_png(pixels))
    (tmp_path / "one.yaml").write_text(ITEM.replace("{aspect: 2}", r"{image: cells\a.png}"))
    item = load_item(tmp_path / "one.yaml")
    assert np.array_equal(item.puzzle.options[4], pixels)
    assert (item.name, item.family, item.puzzle.figures) == ("one", "images", None)


@given(st.integers(0, 10**6), st.sampled_from(["balanced", "sandia"]), st.sampled_from([None, "Z"]))
def test_a_saved_item_loads_back_the_same(seed, design, code):
    (item,) = generate_items(1, seed, code and [code], design)
    loaded = parse(format_item(item))
    assert loaded.puzzle.cells == item.puzzle.cells
    assert (loaded.answer, loaded.structure, loaded.faults) == (
        item.answer,
        item.structure,
        item.faults,
    )
