import json
from collections import Counter
from dataclasses import fields, replace
from pathlib import Path

import numpy as np
import pytest

from ravenspec.authoring.exporting import Prompts, export
from ravenspec.authoring.exporting.describing import describe
from ravenspec.datasets import read_items
from ravenspec.datasets.scoring import read_scoring
from ravenspec.findings import RavenspecError
from ravenspec.items.generator import generate_items
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.sheets import item_image
from ravenspec.pictures.figures import Figure

ANALOGY = """\
format: matrix-item/2
defaults: {shape: star, colour: red}
analogy: [{number: 1}, {number: 1, colour: blue}, {number: 4}, "?"]
options: [{number: 4, colour: blue}, {number: 2}, {text: none of these}]
answer: 1
"""


def rows(path):
    return [json.loads(line) for line in Path(path).read_text().splitlines()]


def test_datasets_loads_both_kinds_and_the_picture_is_of_the_shuffled_item(item, monkeypatch):
    for name in ("HF_HUB_OFFLINE", "HF_DATASETS_OFFLINE"):
        monkeypatch.setenv(name, "1")
    monkeypatch.setenv("HF_HOME", str(Path("cache").absolute()))
    from datasets import load_dataset

    export(item, "seen", Prompts(seed=4))
    export(item, "told", Prompts("text", seed=4))
    (seen,), (told,) = (load_dataset(str(Path(f).absolute()))["test"] for f in ("seen", "told"))

    assert set(seen) == {"image", "name", "prompt", "choices"} == {"image", *told}
    assert (seen["name"], seen["choices"]) == (told["name"], list("ABCDEFGH"))
    scored, puzzle = read_scoring(["seen.scoring.csv"])[seen["name"]], next(read_items(item)).puzzle
    assert scored.order[scored.answer - 1] == 3
    assert scored.order != tuple(range(1, 9))
    shown = replace(puzzle, options=tuple(puzzle.options[n - 1] for n in scored.order))
    assert np.array_equal(seen["image"], item_image(shown, 2, "ABCDEFGH"))


def test_a_model_that_reads_the_prompts_is_scored_through_the_key(cli):
    Path("count.yaml").write_text(ANALOGY)
    names = set()
    for seed in range(3):
        assert cli("export", "prompts", "count.yaml", "--text", "--seed", seed, "--force").stdout
        (row,) = rows("prompts/test/prompts.jsonl")
        lines = row["prompt"].splitlines()
        assert "Cell 4: ?" in lines
        assert 'Option C: "none of these"' in lines
        (label,) = [line[7] for line in lines if line.startswith("Option") and "number: 4" in line]
        Path("model.jsonl").write_text(json.dumps({"name": row["name"], "response": label}))
        words = ("--answers", "model.jsonl", "--scoring", "prompts.scoring.csv", "--json")
        assert json.loads(cli("score", "count.yaml", *words).stdout)["models"][0]["accuracy"] == 1
        names.add(row["name"])
    assert len(names) > 1


def test_the_folder_does_not_depend_on_the_key_or_the_name(item, edit):
    export(item, "one", Prompts("text"))
    edit(item, "answer: 3", "answer: 5")
    export(item.rename("items/5.yaml"), "other", Prompts("text"), ignore=["answer-breaks-rules"])
    assert rows("one/test/prompts.jsonl") == rows("other/test/prompts.jsonl")


def test_every_order_is_as_likely_as_any_other():
    puzzle = next(iter(generate_items(1, 0))).puzzle
    puzzle = replace(puzzle, options=puzzle.options[:3])
    counts = Counter(Prompts(seed=seed).order(puzzle) for seed in range(600))
    assert len(counts) == 6
    assert min(counts.values()) > 70


def described(*options):
    puzzle = Puzzle(((), (), ()), tuple((each,) for each in options))
    lines = describe(puzzle, "ABCDEFGH"[: len(options)]).splitlines()
    return [line.partition(": ")[2] for line in lines if line.startswith("Option")]


def test_every_field_that_can_be_seen_is_described():
    changes = {
        "shape": "bolt",
        "size": 0.3,
        "shading": 2,
        "orientation": 30,
        "aspect": 0.5,
        "grid": 3,
        "slots": (1,),
        "places": ((0.1, 0), (0, 0.1)),
        "position": (0.4, 0.5),
        "room": 0.9,
        "path": "M0 0L1 0L0 2Z",
        "mirrored": True,
        "colour": "#123456",
        "texture": "grid",
        "opaque": True,
        "layer": 1,
        "line": "dashed",
        "ink": "#ff0000",
        "stroke": 0.05,
    }
    assert {field.name for field in fields(Figure)} == {*changes, "component"}
    plain = Figure("flag", shading=1, grid=2)
    for name, value in changes.items():
        one, other = described(plain, replace(plain, **{name: value}))
        assert one != other, name


def test_nothing_that_cannot_be_seen_is_described():
    own = Figure("the-right-one", path="M0 0L1 0L0 2Z", component="target")
    texts = described(Figure("square"), Figure("square", orientation=90), own)
    assert texts[0] == texts[1]
    assert "right" not in texts[2]
    assert "target" not in texts[2]


def test_an_item_of_pixels_cannot_be_put_in_words(cli):
    cli("generate", "--count", 1, "--format", "sandia", "--out", "sheets")
    with pytest.raises(RavenspecError, match="undeclared-item"):
        export("sheets", "prompts", Prompts("text"))
    assert not Path("prompts").exists()
