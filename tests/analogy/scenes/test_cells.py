import json

import pytest
from PIL import Image

import ravenspec
from ravenspec import Figure, RavenspecError, draw_cell, encode, load_scene

ITEM = """\
format: matrix-item/2
series:
  - [square, {shape: star, size: small, colour: blue}]
  - "?"
  - {shape: dot, row: 2, number: 2}
  - [circle, {shape: heart, size: small, colour: blue}]
options: [[], [square], [pentagon, {shape: cross, size: small, colour: blue}]]
"""
STACK = (
    Figure("equilateral", 0.3, position=(0.5, 0.25)),
    Figure("square", 0.4, 5, position=(0.5, 0.7)),
)


@pytest.fixture
def item(tmp_path):
    (path := tmp_path / "q.yaml").write_text(ITEM)
    return path


def test_an_item_gives_the_facts_of_every_cell(cli, item):
    found = {
        p["name"]: p["facts"] for p in json.loads(cli("facts", item, "--json").stdout)["pictures"]
    }
    assert list(found) == ["q.cell-1", "q.cell-3", "q.cell-4", *(f"q.option-{n}" for n in "123")]
    assert {"(objectContains square-1 star-1)", "(isa star-1 BlueColour)"} < {*found["q.cell-1"]}
    assert {"(rightOf circle-2 circle-1)", "(sameShapes circle-1 circle-2)"} < {*found["q.cell-3"]}
    assert found["q.option-1"] == []


def test_the_commands_on_cases_take_a_cell(cli, item, tmp_path):
    first, second, third, dots = (f"{item}#{n}" for n in ("cell-1", "Cell-4", "option-3", "cell-3"))
    (mapping, *_) = json.loads(cli("match", first, second, "--json").stdout)["mappings"]
    assert mapping["entities"] == {"square-1": "circle-1", "star-1": "heart-1"}
    assert json.loads(cli("oddity", first, dots, second, third, "--json").stdout)["choice"] == 2
    assert (
        json.loads(cli("oddity", first, first, f"{item}#option-1", "--json").stdout)["choice"] == 3
    )
    pools = tmp_path / "pools"
    cli("generalise", first, second, "--out", pools / "inside.yaml")
    cli("generalise", dots, "--out", pools / "beside.yaml")
    (case,) = json.loads(cli("classify", third, "--pool", pools, "--json").stdout)["cases"]
    assert case["label"] == "inside"


@pytest.mark.parametrize(("cell", "said"), [("#cell-2", "has no `cell-2`"), ("", "#cell-1")])
def test_a_cell_that_is_not_there_or_not_named_is_refused(cli, item, cell, said):
    result = cli("match", f"{item}{cell}", f"{item}#cell-1")
    assert (result.exit_code, said in " ".join(result.stderr.split())) == (2, True)


def test_pixels_have_the_facts_of_the_figures_that_they_show(tmp_path):
    expected = {
        *(("above", "equilateral-1", "square-1"), ("isa", "equilateral-1", "Equilateral")),
        *(("biggerThan", "square-1", "equilateral-1"), ("isa", "square-1", "Square")),
        ("darkerThan", "square-1", "equilateral-1"),
    }
    assert {*encode(STACK).facts} == {*encode(draw_cell(STACK, 160)).facts} == expected
    Image.fromarray(draw_cell(STACK, 160)).save(tmp_path / "a.png")
    cell = {"image": "a.png"}
    document = {"format": "matrix-item/2", "series": [cell] * 2, "options": [cell] * 2}
    (tmp_path / "q.json").write_text(json.dumps(document))
    assert {*encode(load_scene(tmp_path / "q.json#option-2")).facts} == expected
    # The cells of an oddity trial are read as line drawings, whose shapes are not named.
    (tmp_path / "o.json").write_text(json.dumps({"format": "matrix-item/2", "oddity": [cell] * 3}))
    drawn = encode(load_scene(tmp_path / "o.json#option-2")).facts
    assert {fact[0] for fact in drawn} == {fact[0] for fact in expected}
    assert ravenspec.match(STACK, draw_cell(STACK, 160)).normalised_score == 1


def test_tokens_are_objects_in_a_row():
    facts = encode("8 (").facts
    assert {("rightOf", "token-2", "token-1"), ("isa", "token-1", "Token-8")} < {*facts}
    assert ("isa", "token-2", "Token-U0028") in facts
    assert {fact[0] for fact in facts} == {"isa", "rightOf"}


def test_an_object_of_version_1_is_the_figure_that_version_2_writes(tmp_path):
    old = "{kind: Cat, position: [0.3, 0.8], reflection: top-bottom, rotation: 30, shade: 1}"
    new = "{kind: Cat, at: [0.3, 0.2], size: 0.35, mirrored: true, orientation: 210, shading: 5}"

    def load(version, entry):
        (tmp_path / "a.yaml").write_text(f"format: scene/{version}\nobjects: [{entry}]")
        return load_scene(tmp_path / "a.yaml")

    assert load(1, old) == load(2, new)
    for version, entry in ((1, new), (2, old)):
        with pytest.raises(RavenspecError, match="belong to version 1"):
            load(version, entry)
