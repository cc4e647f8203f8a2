import json
from itertools import count, islice

import pytest

from ravenspec.files.bundled import bundled_suite
from ravenspec.items.generator import generate_items
from ravenspec.models.solving import solve

(ROWS,) = (bundled_suite() / "matrices").rglob("shape-rows.yaml")
(SMALL,) = (bundled_suite() / "matrices").rglob("one-more.yaml")


def test_json_has_the_fixed_keys_and_numbers_options_from_1(cli):
    (item,) = json.loads(cli("solve", "--model", "labels", "--json", ROWS).stdout)["items"]
    assert (item["name"], item["path"], item["choice"]) == ("shape-rows", str(ROWS), 3)
    assert max(item["probabilities"]) == item["probabilities"][2]
    assert sum(item["probabilities"]) == pytest.approx(1)


def test_it_shows_what_told_against_each_option(cli):
    lines = cli("solve", "--model", "labels", ROWS).stdout.splitlines()
    assert lines[0] == "shape-rows: option 3 (right)"
    assert lines[1] == "  rule: the shape stays the same along rows"
    assert "against: constant of shading" in lines[4]  # Option 2 is the answer, but dark.
    assert "against" not in lines[5]


def test_it_needs_no_key(cli, tmp_path):
    path = tmp_path / "item.yaml"
    path.write_text(ROWS.read_text().replace("answer: 3", ""))
    done = cli("solve", "--model", "labels", path)
    assert (done.exit_code, done.stdout.splitlines()[0]) == (0, "item: option 3")
    assert "accuracy" not in done.stdout


@pytest.mark.parametrize("model", ["mekik", "rook"])
def test_a_model_that_cannot_take_an_item_says_so(cli, model):
    done = cli("solve", "--model", model, "--json", SMALL, ROWS)
    items = {item["name"]: item for item in json.loads(done.stdout)["items"]}
    assert items["one-more"]["choice"] is None
    assert "2 x 2" in items["one-more"]["refusal"]
    assert items["shape-rows"]["choice"] in range(1, 9)
    assert (done.exit_code, cli("solve", "--model", model, SMALL).exit_code) == (0, 2)


def test_a_network_says_which_items_it_was_not_trained_for(cli, reference_data):
    raven = reference_data / "i-raven" / "center_single"
    document = json.loads(cli("solve", "--model", "mekik", "--json", raven, ROWS).stdout)
    marked = {item["name"]: item["untrained"] for item in document["items"]}
    assert not marked.pop("shape-rows")
    assert list(marked.values()) == [True] * 3
    assert [each["code"] for each in document["findings"]] == ["untrained-family"]


def test_the_other_files_are_answered_past_a_broken_one(cli, tmp_path):
    broken = tmp_path / "broken.yaml"
    broken.write_text(ROWS.read_text().replace("triangle", "triangel", 1))
    done = cli("solve", "--model", "labels", broken, ROWS)
    assert done.exit_code == 2
    assert "shape-rows: option 3" in done.stdout
    assert "did you mean `triangle`?" in done.stdout


@pytest.mark.parametrize(
    ("words", "message"),
    [
        (["--model", "mekick"], "did you mean `mekik`?"),
        (["--model", "mekik", "--criteria", "paper"], "takes no criteria"),
        (["--model", "labels", "--temperature", "0"], "above 0"),
        (["--model", "labels", "--temperature", "nan"], "above 0"),
        (["--weights", ROWS], "safetensors"),
    ],
)
def test_a_wrong_call_is_explained(cli, words, message):
    done = cli("solve", ROWS, *words)
    assert done.exit_code == 2
    assert message in done.stderr


def test_an_empty_folder_is_no_success(cli, tmp_path):
    assert cli("solve", "--model", "labels", tmp_path).exit_code == 2


def test_items_are_drawn_only_as_they_are_needed():
    (item,) = generate_items(1, structures=["A1"])
    endless = (item for _ in count())
    assert [each.solution.choice for each in islice(solve(endless, "labels"), 2)] == [
        item.answer
    ] * 2
