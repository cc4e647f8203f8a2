"""Prompts, scores and variants for items of every form."""

import json
from pathlib import Path

import pytest

from ravenspec import Prompts, export, load_item, score
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.variants import VARIANTS, variant_of, without_options


def prompts(folder):
    (file,) = Path(folder).glob("test/*.jsonl")
    return [json.loads(line) for line in file.read_text().splitlines()]


def scored(replies, **more):
    rows = [json.dumps({"name": name, "response": text}) for name, text in replies.items()]
    Path("m.jsonl").write_text("\n".join(rows))
    return score("items", "m.jsonl", **more)


def test_a_model_that_reads_the_descriptions_is_right_on_every_form(write_items):
    write_items()
    export("items", "told", Prompts("text", seed=3))
    export("items", "seen", Prompts(seed=3))
    right = ("[5 0]", "[6 5]", "[q]", "[{shape: circle}]", "[{shape: square, shading: black}]")
    replies = {}
    for row in prompts("told"):
        lines = [line.removeprefix("Option ").split(": ", 1) for line in row["prompt"].split("\n")]
        typed = (
            "[i j l]" if "[a b c]" in row["prompt"] else "[{shape: star, colour: red, number: 4}]"
        )
        replies[row["name"]] = next(
            (line[0] for line in lines if line[-1] in right and line[1:]), typed
        )
    for table in ("told.scoring.csv", "seen.scoring.csv"):
        scores = scored(replies, scoring=table)
        assert (scores.accuracy, scores.warnings) == ({"m": 1}, ())
    assert len(list(Path("seen").glob("test/*.png"))) == len(replies) == 7


def test_text_is_shown_as_text_with_labels_that_cannot_clash(write_items):
    write_items("digits", "gap")
    export("items", "out", Prompts(seed=None))
    digits, gap = prompts("out")
    assert "[1 5] [2 5] [3 5]\n[2 7] [3 7] [4 7]\n[3 0] [4 0] [?]\n" in digits["prompt"]
    assert "x q m b k\n\n[x] [?] [m] [b]\n\nOption 1: [k]" in gap["prompt"]
    assert (digits["choices"], gap["choices"]) == (list("ABCD"), list("123"))
    assert scored({gap["name"]: "q"}, scoring="out.scoring.csv").replies[0].correct


def test_none_of_these_stays_last_and_repeats_move_every_other_option(write_items):
    write_items("sets")
    puzzle = load_item("items/sets.json").puzzle
    assert {Prompts(seed=seed).order(puzzle)[3] for seed in range(20)} == {4}
    assert {Prompts().order(puzzle, repeat).index(3) for repeat in range(3)} == {0, 1, 2}


@pytest.mark.parametrize(
    ("reply", "is_right", "is_read"),
    [
        ("{number: 4}", True, True),
        ("One more each time.\n```yaml\n- {shape: star, number: 4}\n```", True, True),
        ("**Answer:** {number: 4, colour: red}.", True, True),
        ("{number: 4, colour: blue}", False, True),
        ("[]", False, True),
        ("four red stars", False, False),
        ("{shape: satr}", False, False),
        ("{image: stars.png}", False, False),
        ("{number: 4} or {number: 3}", False, False),
        ("I don't think the answer is {number: 4}", False, False),
    ],
)
def test_figures_are_declared_as_in_the_items_file(write_items, reply, is_right, is_read):
    write_items("stars")
    (marked,) = scored({"stars": reply}).replies
    assert (marked.correct, marked.unreadable is None) == (is_right, is_read)


def test_only_sets_are_taken_in_any_order_once_the_options_are_gone(write_items):
    write_items("digits", "sets", "odd")
    digits, sets, odd = (
        without_options(load_item(f"items/{n}.json")) for n in ("digits", "sets", "odd")
    )
    assert (digits.answer_cell, digits.ordered, sets.ordered, odd) == ("5 0", True, False, None)


@pytest.mark.parametrize(
    ("cells", "ordered"),
    [
        ("1 2,3 2,1 3,3 2,2 7,7 3,3 1,7 3,1 7", False),
        ("1 2,2 3,3 1,2 3,3 1,1 2,3 1,1 2,2 3", True),
        ("1 2,1 3,1 4,5 3,5 4,5 2,7 4,7 2,7 3", True),
    ],
)
def test_sets_of_one_size_are_known_by_their_xor(cells, ordered):
    *given, key = cells.split(",")
    item = MatrixItem("sets", Puzzle(tuple(given), (key, "8 9")), answer=1)
    assert without_options(item).ordered == ordered


def test_each_variant_changes_what_it_says_and_keeps_the_rule(write_items):
    write_items()
    items = {path.stem: load_item(path) for path in Path("items").iterdir()}
    fitting = {v: {name for name, i in items.items() if variant_of(i, v)} for v in VARIANTS}
    assert fitting == {
        "alphabet": {"letters", "gap"},
        "symbols": {"digits", "sets"},
        "blank": {"digits", "sets", "letters", "gap", "stars"},
        "transpose": {"digits", "sets"},
        "colours": {"stars"},
    }
    letters = variant_of(items["letters"], "alphabet")
    assert [letters.puzzle.alphabet.index(t) for t in letters.answer_cell.split()] == [8, 9, 11]
    assert {*"ijl"} != {*letters.answer_cell.split()}
    sets = variant_of(items["sets"], "symbols").puzzle
    assert [sets.alphabet.index(token) for token in sets.options[2].split()] == [6, 5]
    assert sets.options[3] == "none of these"
    assert variant_of(items["digits"], "blank").puzzle.grid[:4] == ("3 0", "4 0", None, "2 7")
    assert variant_of(items["gap"], "blank").puzzle.grid == ("b", "m", None, "x")
    assert variant_of(items["digits"], "transpose").puzzle.grid[:3] == ("1 5", "2 7", "3 0")
    stars = variant_of(items["stars"], "colours")
    (colour,) = {cell[0].colour for cell in (*stars.puzzle.context, stars.answer_cell)}
    assert colour != items["stars"].answer_cell[0].colour


def test_a_score_stands_beside_our_models_and_norms_given_by_a_tag(write_items):
    write_items("digits", "sets")
    Path("norms.csv").write_text("kind,typed\ntagged-digits,80\ntagged-sets,40\nother,10\n")
    rows = scored({"digits": "B"}, norms="norms.csv", norms_column="typed").tables["variants"].rows
    wanted = {"m": 0.5, "people (norms)": 0.6}
    assert {row["model"]: row["accuracy"] for row in rows} == pytest.approx(wanted)
