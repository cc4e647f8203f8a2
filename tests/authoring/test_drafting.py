from collections import Counter
from dataclasses import replace
from itertools import pairwise

import pytest

import ravenspec
from ravenspec.items.rule_check import check_rules
from ravenspec.pictures.declaring import changed, figure_of
from ravenspec.pictures.figures import as_seen
from ravenspec.pictures.paints import COLOURS

WEAVE = """\
format: matrix-item/2
matrix:
  - [{shape: star, colour: blue, number: 1}, {shape: heart, colour: blue, number: 2},
     {shape: cross, colour: blue, number: 3}]
  - [{shape: heart, colour: orange, number: 2}, {shape: cross, colour: orange, number: 3},
     {shape: star, colour: orange, number: 4}]
  - [{shape: cross, colour: yellow, number: 1}, {shape: star, colour: yellow, number: 2}, "?"]
"""
XOR = """\
format: matrix-item/2
defaults: {shape: square, grid: 3, shading: grey}
matrix:
  - [{positions: [1, 2, 5]}, {positions: [2, 6, 9]}, {positions: [1, 5, 6, 9]}]
  - [{positions: [3, 4, 7, 8]}, {positions: [1, 4, 8]}, {positions: [1, 3, 7]}]
  - [{positions: [2, 5, 7]}, {positions: [3, 5, 7, 9]}, "?"]
"""
NO_RULE = """\
format: matrix-item/2
matrix:
  - [star, heart, ring]
  - [kite, cross, bolt]
  - [drop, tee, "?"]
"""


@pytest.fixture
def item(tmp_path):
    def load(text, name="mine"):
        (path := tmp_path / f"{name}.yaml").write_text(text)
        return ravenspec.load_item(path)

    return load


@pytest.fixture(scope="module")
def made(tmp_path_factory):
    (path := tmp_path_factory.mktemp("weave") / "mine.yaml").write_text(WEAVE)
    return ravenspec.with_distractors(ravenspec.load_item(path))


def keys(cell):
    (figure,) = cell
    return {"shape": figure.shape, "colour": figure.colour, "number": figure.number}


def key_of(item):
    return item.puzzle.options[item.answer - 1]


def test_the_answer_is_found_and_each_fault_is_true(made):
    right = {"shape": "heart", "colour": COLOURS["yellow"], "number": 3}
    options = [keys(option) for option in made.puzzle.options]
    assert options[made.answer - 1] == right
    assert [set(faults) for faults in made.faults] == [
        {name for name in right if option[name] != right[name]} for option in options
    ]
    for name in right:
        assert sorted(Counter(option[name] for option in options).values()) == [4, 4]


def test_parts_are_added_and_taken_away(item):
    made = ravenspec.with_distractors(item(XOR))
    right = {1, 2, 8}
    assert set(key_of(made)[0].slots) == right
    for option, faults in zip(made.puzzle.options, made.faults, strict=True):
        slots = {slot for figure in option for slot in figure.slots}
        assert ("missing part" in faults, "extra part" in faults) == (
            bool(right - slots),
            bool(slots - right),
        )


@pytest.mark.parametrize("count", [2, 5])
def test_any_number_of_options_has_one_answer(item, count):
    made = ravenspec.with_distractors(item(WEAVE), count)
    assert len(set(map(as_seen, made.puzzle.options))) == count
    assert check_rules(made.puzzle).wrong == set(range(1, count + 1)) - {made.answer}


def test_a_series_and_an_analogy(item):
    series = item(
        "format: matrix-item/2\ndefaults: {shape: arrow}\n"
        "series: [{orientation: 0}, {orientation: 45}, {orientation: 90}, {orientation: 135}]"
    )
    assert key_of(ravenspec.with_distractors(series))[0].orientation == 180
    analogy = item("format: matrix-item/2\nanalogy: [flag, {shape: flag, mirrored: true}, ell]")
    (figure,) = key_of(ravenspec.with_distractors(analogy))
    assert figure.as_seen() == figure_of({"shape": "ell", "mirrored": True}).as_seen()


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (NO_RULE, "no answer to `mine`"),
        (NO_RULE + "answer: {shape: house}", "no rule is found"),
        (WEAVE + "answer: {shape: star, colour: yellow, number: 3, grid: 2}", "each shape occurs"),
        (WEAVE + "rules: [{attribute: number, rule: constant}]", "break constant of number"),
        ("format: matrix-item/2\noddity: [star, star, heart]\nanswer: 3", "no blank"),
    ],
)
def test_nothing_is_written_without_a_rule(cli, item, tmp_path, text, cause):
    done = cli("distractors", item(text).path, "--out", tmp_path / "out")
    assert done.exit_code == 2
    assert cause in " ".join(done.stderr.split())
    assert not (tmp_path / "out").exists()


def test_clones_have_the_rules_in_other_figures(made):
    original, clones = made, ravenspec.clones_of(made, 2)
    assert [(each.name, each.tags["template"]) for each in clones] == [
        (f"mine-{number}", "mine") for number in (1, 2)
    ]
    assert len({each.puzzle.context for each in (original, *clones)}) == 3
    for clone in clones:
        cells = [keys(cell) for cell in (*clone.puzzle.context, key_of(clone))]
        assert {cell["shape"] for cell in cells} != {"star", "heart", "cross"}
        for row in (cells[:3], cells[3:6], cells[6:]):
            assert len({cell["colour"] for cell in row}) == 1
            assert {cell["shape"] for cell in row} == {cell["shape"] for cell in cells[::3]}
        assert len({cells[n + 1]["number"] - cells[n]["number"] for n in (0, 1, 3, 4, 6, 7)}) == 1
        for option, faults in zip(clone.puzzle.options, clone.faults, strict=True):
            assert set(faults) == {n for n, value in keys(option).items() if value != cells[8][n]}
        gap = ravenspec.predicted_difficulty(clone) - ravenspec.predicted_difficulty(original)
        assert abs(gap) <= 0.05
    assert ravenspec.clones_of(clones[0], 1)[0].tags["template"] == "mine"


def test_a_free_response_is_cloned_as_one(item):
    (clone,) = ravenspec.clones_of(item(XOR + "answer: {positions: [2, 3, 9]}"), 1)
    first, second, key = (set(c[0].slots) for c in (*clone.puzzle.context[6:], clone.answer_cell))
    assert (clone.puzzle.options, key) == ((), first ^ second)


def test_text_gets_options_and_clones(item):
    rows = [[2, 3, 5], [4, 4, 8], [1, 6]]
    cells = [[{"text": str(number)} for number in row] for row in rows]
    made = ravenspec.with_distractors(
        item(f"format: matrix-item/2\nmatrix: {cells}\nanswer: {{text: '7'}}")
    )
    assert (made.puzzle.options.count("7"), key_of(made)) == (1, "7")
    (clone,) = ravenspec.clones_of(made, 1)
    numbers = [int(cell) for cell in (*clone.puzzle.context, key_of(clone))]
    assert numbers[:8] != [number for row in rows for number in row]
    assert [numbers[n] + numbers[n + 1] for n in (0, 3, 6)] == numbers[2::3]


def test_a_run_of_letters_is_not_the_only_regular_option(item):
    cells = [{"text": text} for text in ("b c d", "b c d e", "j k l")]
    made = ravenspec.with_distractors(item(f"format: matrix-item/2\nanalogy: {cells}"))
    assert key_of(made) == "j k l m"
    for letters in (option.split() for option in made.puzzle.options):
        assert {ord(b) - ord(a) for a, b in pairwise(letters)} in ({1}, {-1})


def test_only_an_upheld_item_is_cloned(item, made):
    with pytest.raises(ravenspec.RavenspecError, match="has no answer"):
        ravenspec.clones_of(item(WEAVE), 1)
    with pytest.raises(ravenspec.RavenspecError, match="not upheld"):
        ravenspec.clones_of(replace(made, answer=made.answer % 8 + 1), 1)


def test_files_are_seeded_and_sound_and_never_replaced_unasked(cli, item, tmp_path):
    source, out = item(WEAVE).path, tmp_path / "out"
    assert cli("distractors", source, "--options", 3, "--out", out).exit_code == 0
    first = (out / "mine.yaml").read_text()
    assert cli("distractors", source, "--options", 3, "--out", out, "--seed", 1).exit_code == 2
    assert cli("distractors", source, "--options", 3, "--out", tmp_path, "--force").exit_code == 2
    assert ((out / "mine.yaml").read_text(), (tmp_path / "mine.yaml").read_text()) == (first, WEAVE)
    for seed, is_same in ((1, False), (0, True)):
        assert (
            cli(
                "distractors", source, "--options", 3, "--out", out, "--seed", seed, "--force"
            ).exit_code
            == 0
        )
        assert ((out / "mine.yaml").read_text() == first) == is_same
    assert cli("clone", out, "--out", out, "--count", 1).exit_code == 0
    assert sorted(path.stem for path in out.iterdir()) == ["mine", "mine-1"]
    assert not ravenspec.validate([out], jobs=1).findings


def test_a_changed_figure_keeps_its_named_colours():
    figure = figure_of({"shape": "star", "colour": COLOURS["sky"], "ink": COLOURS["red"]})
    assert changed(figure, {"shape": "heart"}) == replace(figure, shape="heart")


def test_what_was_said_of_the_old_options_is_not_said_of_a_draft(item):
    said = "answer: {shape: heart, colour: yellow, number: 3}\nchecked_by_hand: true\n"
    old = item(WEAVE + said + "tags: {predicted_difficulty: '0.99', set: A}\n")
    for draft in (ravenspec.with_distractors(old, 2), *ravenspec.clones_of(old, 1)):
        assert not draft.checked_by_hand
        assert (draft.tags["set"], "predicted_difficulty" in draft.tags) == ("A", False)
