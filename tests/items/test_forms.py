"""Text, a blank anywhere, free responses, oddity trials and concepts."""

import json
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import ravenspec
from ravenspec import Figure, Puzzle, RavenspecError, draw_cell, format_item, matches_key
from ravenspec.files.documents import parse_source
from ravenspec.items.loading import item_from_source
from ravenspec.items.sheets import item_image, item_svg

STORED = Path(__file__).parents[1] / "stored/0.3.0/items"
NAMES = ["letters", "digits", "growing", "odd", "inside"]


def parse(text, version=2):
    return item_from_source(
        parse_source(f"format: matrix-item/{version}\n{text}".encode(), "a.yml")
    )


def codes(folder, text):
    (folder / "a.yaml").write_text(f"format: matrix-item/2\n{text}")
    found = ravenspec.validate(folder, jobs=1, resume=False).findings
    return [each.code for each in found if each.code != "rules-unchecked"]


@given(st.sampled_from([2, 3]), st.data())
def test_the_blank_moves_with_its_place(side, data):
    blank = data.draw(st.integers(0, side * side - 1))
    cells = ["?" if n == blank else {"text": n} for n in range(side * side)]
    rows = [cells[first : first + side] for first in range(0, len(cells), side)]
    puzzle = parse(f"matrix: {json.dumps(rows)}").puzzle
    turned = parse(f"matrix: {json.dumps([*zip(*rows, strict=True)])}").puzzle
    assert puzzle.grid == tuple(None if n == blank else str(n) for n in range(side * side))
    assert puzzle.transposed().digest() == turned.digest()
    for index, cell in enumerate(puzzle.context):
        _, (_, row, column) = puzzle.place(index)
        assert int(cell) == side * row + column


def test_all_that_a_model_sees_is_in_the_digest():
    series, concept = Puzzle(("a", "b"), (), "series"), Puzzle(("a", "b"), ("c", "d"), "concept")
    puzzles = [series, replace(series, blank=0), replace(series, alphabet=("b", "a"))]
    puzzles += [replace(concept, examples=1), replace(concept, examples=2)]
    assert len({each.digest() for each in puzzles}) == 5


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ('series: [star, "?", star, "?"]', "one blank"),
        ('matrix: [["?", star], [star]]', "this row has 2 cells"),
        ("analogy: [star, star, star, star]", "three cells and the blank"),
        ('oddity: [star, "?", star]', "no blank in `oddity`"),
        ("oddity: [star, star, dot]\noptions: [star, dot]", "are the options"),
        ("oddity: [star, star, dot]\nanswer: 4", "from 1 to 3"),
        ("concept: {examples: [star]}", "`options` is missing"),
        ("series: [{text: 1}, {text: 2}]\nanswer: 3", "{text: 3}"),
        ("series: [{text: a}, {text: b}]\nanswer: c d", "{text: c d}"),
        ("series: [star, star]\noptions: [star, dot]\nanswer: star", "an option's number"),
        ("series: [{text: a}, {text: b}]\nalphabet: a b a", "`a` stands twice"),
        ("series: [{text: a}, {text: b}]\nalphabet: abc", "part them by spaces"),
    ],
)
def test_a_slip_is_named(text, said):
    with pytest.raises(RavenspecError) as caught:
        parse(text)
    assert said in str(caught.value)
    assert caught.value.findings[0].line


def test_the_key_of_a_free_response_leaves_no_trace_in_the_puzzle():
    text = "defaults: {shape: star}\nseries: [{number: 2}, {number: 3}, {number: 4}]\n"
    assert parse(text + "answer: {number: 5}").puzzle.digest() == parse(text).puzzle.digest()


@pytest.mark.parametrize(
    ("key", "response", "right"),
    [
        ("{text: c d}", " C  D ", True),
        ("{text: c d}", "d c", False),
        ("{text: c d}", "cd", True),
        ("{text: c d, ordered: false}", "d c", True),
        ("{text: c d, ordered: false}", "d c c", False),
        ("{text: c D}", "c d", False),
        ("[]", "", True),
        ("[]", "a", False),
        ("square", "square", False),
        ("square", (Figure("own", path="M0,0 H1 V1 H0 Z"),), True),
        ("square", draw_cell((Figure("square"),), 200), True),
        ("square", (Figure("square", size=0.7),), False),
        ("[square, dot]", (Figure("square"),), False),
        ("square", (), False),
    ],
)
def test_a_free_response_is_right_by_its_tokens_or_its_looks(key, response, right):
    item = parse(f"series: [{{text: a}}, {{text: b}}]\nanswer: {key}")
    assert matches_key(item, response) is right


@pytest.mark.parametrize("name", NAMES)
def test_every_form_is_saved_whole_and_drawn(name):
    item = ravenspec.load_item(STORED / f"{name}.yaml")
    again = item_from_source(parse_source(format_item(item).encode(), "a.yaml"))
    assert again.puzzle.digest() == item.puzzle.digest()
    keys = [(each.answer, each.answer_cell, each.ordered) for each in (item, again)]
    assert keys[0] == keys[1]
    assert item_image(item.puzzle).min() == 0
    assert item_svg(item.puzzle).count(">?<") == item.puzzle.has_blank


def test_symbols_are_drawn_apart_and_stay_text():
    spade, heart = (Puzzle((sign, "<b>"), (), "series") for sign in "♠♥")
    assert not np.array_equal(item_image(spade), item_image(heart))
    assert "&lt;b&gt;" in item_svg(spade)


@pytest.mark.parametrize(
    ("text", "expected"),
    [
        ("oddity: [star, star, [], star]\nanswer: 3", []),
        (
            "oddity: [star, star, dot, star]\nanswer: 1",
            ["duplicate-option", "answer-breaks-rules"],
        ),
        ("concept: {examples: [[], []]}\noptions: [[], star]\nanswer: 1", []),
        ("series: [{text: a b}, {text: a b}]\noptions: [{text: a b}, []]\nanswer: 1", []),
        ("series: [{text: a}, {text: a}]\noptions: [{text: a}, []]\nanswer: 1", ["blank-option"]),
        ("series: [{text: a}, {text: a}]\noptions: [{text: a}, {text: A}]\nanswer: 1", []),
        ("series: [star, star, star]\noptions: [star, [star, dot], []]\nanswer: 1", []),
        ("series: [{text: a}, {text: a}]", ["no-key"]),
    ],
)
def test_what_is_a_fault_depends_on_the_form(tmp_path, text, expected):
    assert codes(tmp_path, text) == expected


def test_an_empty_drawing_is_an_empty_cell(tmp_path):
    (tmp_path / "empty.svg").write_text('<svg viewBox="0 0 9 9"/>')
    assert codes(tmp_path, "oddity: [star, {image: empty.svg}, star]\nanswer: 2") == []


def test_a_keyed_folder_of_numbered_drawings_is_an_oddity_trial(tmp_path):
    (tmp_path / "round").mkdir()
    for number, mark in enumerate(['circle r="3"', 'rect width="4" height="4"', 'circle r="4"'], 1):
        (tmp_path / f"round/{number}.svg").write_text(f'<svg viewBox="-5 -5 10 10"><{mark}/></svg>')
    assert list(ravenspec.read_items(tmp_path)) == []
    (tmp_path / "key.csv").write_text("name,answer\nround,2\n")
    (item,) = ravenspec.read_items(tmp_path)
    assert (item.name, item.puzzle.form, item.answer) == ("round", "oddity", 2)
    assert [cell[0].corners for cell in item.puzzle.options] == [0, 4, 0]


def test_perceiving_keeps_the_blank_and_reads_the_key(tmp_path):
    for name, size in zip("abcd", (0.3, 0.45, 0.6, 0.75), strict=True):
        Image.fromarray(draw_cell((Figure("square", size),), 160)).save(tmp_path / f"{name}.png")
    cells = '[{image: a.png}, "?", {image: c.png}, {image: d.png}]'
    text = f"format: matrix-item/2\nseries: {cells}\nanswer: {{image: b.png}}"
    (tmp_path / "a.yaml").write_text(text)
    ravenspec.perceive(tmp_path / "a.yaml", tmp_path / "out")
    item = ravenspec.load_item(tmp_path / "out/a.yaml")
    assert (item.puzzle.blank, item.puzzle.options) == (1, ())
    assert item.answer_cell[0].drawn_size == pytest.approx(0.45, abs=0.03)


def test_version_1_is_migrated_to_what_it_meant():
    text = "backdrop: {shape: kite, shading: pale}\n"
    text += "series: [[{shape: circle, shading: dark}, {shape: tee, number: 2}], dot]\n"
    backdrop, circle, _ = parse(text, 1).puzzle.context[0]
    assert (circle.shape, circle.aspect, circle.grid) == ("ellipse", 1, 2)
    assert not backdrop.opaque
    assert not circle.opaque
    assert parse(text, 1).puzzle.context[1][1].opaque


@pytest.mark.parametrize(
    ("folder", "count"),
    [
        *[("omib/items", 110), ("omib/with-options", 110), ("digit-matrices/items", 248)],
        *[("letter-strings/items", 180), ("imak/items", 46), ("cvr/items", 105)],
        *[("svrt/items", 48), ("bongard/items", 147), ("original/matrices", 40)],
        ("original/analogies", 12),
    ],
)
def test_outside_items_load_draw_and_export(reference_data, tmp_path, folder, count):
    files = sorted(each for each in (reference_data / folder).iterdir() if each.is_file())
    assert len(files) == count
    for item in ravenspec.read_items(files[:: count // 3]):
        assert item.has_key
        assert item_image(item.puzzle).min() < 128
    assert ravenspec.export(files[0], tmp_path / "out", ravenspec.Prompts()).items == 1


def test_outside_oddity_trials_load_from_their_folders(reference_data):
    items = list(ravenspec.read_items(reference_data / "original/oddity"))
    assert [(each.puzzle.form, each.has_key) for each in items] == [("oddity", True)] * 12
