import json
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ravenspec.analogy.encoding.document import MAX_OBJECTS
from ravenspec.analogy.encoding.loading import load_scene
from ravenspec.analogy.encoding.scene import scene_image, scene_svg
from ravenspec.analogy.visual.cases import encode
from ravenspec.findings import RavenspecError
from ravenspec.validation.formats import validate_file

SCENE = """\
format: scene/1
outlines:
  wedge: [[0, 0], [4, 0], [0, 1]]
filters: {irrelevant: [rcc8-DC]}
objects:
  - {kind: Dog, position: [0.5, 0.75], name: rex, rotation: 20, attributes: [Brown]}
  - {kind: Ramp, outline: wedge, position: [0.5, 0.25], reflection: left-right}
"""


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    path = tmp_path_factory.mktemp("scenes") / "card.scene.yaml"

    def save(text):
        path.write_bytes(text.encode())
        return path

    return save


def test_a_file_of_facts_is_not_taken_for_a_damaged_scene(tmp_path):
    (path := tmp_path / "water.krf").write_text("(above a b)\n")
    with pytest.raises(RavenspecError, match="file of facts"):
        load_scene(path)


def test_a_sound_scene_gets_no_finding(saved):
    assert validate_file(saved(SCENE)) == []
    assert {("above", "rex", "ramp-1"), ("isa", "rex", "Brown")} <= {
        *encode(load_scene(saved(SCENE))).facts
    }


@pytest.mark.parametrize(
    ("old", "new", "code", "line", "fix"),
    [
        ("kind: Dog", "kind: Elefant", "unknown-outline", 6, "elephant"),
        ("outline: wedge", "outline: wedg", "unknown-outline", 7, "wedge"),
        ("[0, 1]]", "[0, 1], [4, 1]]", "bad-outline", 3, "in order"),
        ("[0, 1]]", "[8, 0]]", "bad-outline", 3, "in order"),
        ("kind: Ramp", "kind: Ramp, name: rex", "repeated-object", 7, ""),
        ("rcc8-DC", "sameShape", "invalid-value", 4, "sameShapes"),
        ("[0.5, 0.25]", "[0.5, 25]", "invalid-value", 7, ""),
        ("name: rex", "name: <b>rex</b>", "invalid-value", 6, ""),
        ("rotation", "rotaton", "unknown-key", 6, "rotation"),
    ],
)
def test_a_planted_fault_is_found_at_its_line(saved, old, new, code, line, fix):
    (finding,) = validate_file(saved(SCENE.replace(old, new)))
    assert (finding.code, finding.line) == (code, line)
    assert fix in (finding.fix or "")


@pytest.mark.parametrize(
    ("placed", "share"),
    [("[0, 0.5]", "50%"), ("[1, 1]", "75%"), ("[0.5, 0.8], rotation: 45", "4%")],
)
def test_an_object_off_its_card_is_reported(saved, placed, share):
    (finding,) = validate_file(saved(f"{SCENE}  - {{kind: Square, size: 0.4, position: {placed}}}"))
    assert (finding.code, finding.severity, finding.line) == ("off-the-card", "warning", 8)
    assert finding.message.startswith(share)
    assert not validate_file(saved(f"{SCENE}  - {{kind: Square, size: 0.4, position: [0.2, 0.8]}}"))


def test_too_many_objects_are_refused(saved):
    crowd = SCENE + "  - {kind: Dog, position: [0, 0]}\n" * MAX_OBJECTS
    (finding,) = validate_file(saved(crowd))
    assert str(MAX_OBJECTS) in finding.message


def test_a_scene_as_windows_saves_it_has_the_same_facts(saved):
    clean = encode(load_scene(saved(SCENE)))
    typed = SCENE.replace("left-right", "Left-Right").replace(": wedge", ": Wedge")
    assert encode(load_scene(saved("\ufeff" + typed.replace("\n", "\r\n")))) == clean


@given(
    st.integers(0, len(SCENE)),
    st.integers(0, 6),
    st.sampled_from(
        ["", "0", "-", "1e9", "1e-300", ".nan", "[", "]", "{", ",", ":", "\n", "é", "[]"]
    ),
)
def test_a_mutated_scene_gives_facts_or_a_finding(saved, start, length, insert):
    path = saved(SCENE[:start] + insert + SCENE[start + length :])
    try:
        outcome = encode(load_scene(path)).facts
    except RavenspecError as error:
        outcome = error.findings
    assert outcome


def test_the_picture_has_each_object_where_it_was_declared(scene):
    card = scene(
        {"a": {"position": [0.25, 0.75], "shade": 1}, "b": {"position": [0.75, 0.25], "shade": 0.5}}
    )
    image = scene_image(card, side=100)
    assert [image.getpixel(at) for at in ((25, 25), (75, 75), (75, 25))] == [0, 128, 255]
    titles = ElementTree.fromstring(scene_svg(card)).findall(".//{*}title")
    assert sorted(title.text for title in titles) == ["a", "b"]


def test_match_takes_scenes(cli, saved):
    path = saved(SCENE)
    result = json.loads(cli("match", path, path, "--json").stdout)
    assert result["mappings"][0]["entities"] == {"rex": "rex", "ramp-1": "ramp-1"}


def test_an_accent_stored_apart_from_its_letter_is_the_same_name(scene):
    (entity,) = scene({"cafe\u0301": {"position": [0.5, 0.5]}}).entities
    assert entity.name == "caf\u00e9"
