import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ravenspec.analogy.encoding.settings import Encoding
from ravenspec.analogy.word_learning.loading import load_stimulus_set
from ravenspec.validation.formats import validate_file

MIXED = """\
format: stimulus-set/1
word: dax
standards:
  - [{kind: Dog, position: [0.5, 0.7]}, {kind: Dog, position: [0.5, 0.3]}]
  - (sameShapes a b) (above a b) (isa a Pig) (isa b Pig)
relational_match: (sameShapes b a) (above a b)
object_match: (isa a Dog)
"""


@pytest.fixture
def codes(cli):
    def validate(path):
        return [
            each["code"] for each in json.loads(cli("validate", path, "--json").stdout)["findings"]
        ]

    return validate


@pytest.mark.parametrize(
    ("relational", "by_object", "reason"),
    [
        ("(abvoe e f) (isa e Cat)", "(rightOf g h) (isa g Dgo)", "neither choice aligns"),
        ("(above e f) (isa e Cat)", "(above g h) (isa h Pig)", "equally well"),
        ("(above e f)", "(sameShapes g h)", "equally well"),
    ],
)
def test_a_choice_that_can_only_tie_is_found(cli, write_set, relational, by_object, reason):
    path = write_set(relational_match=relational, object_match=by_object)
    result = cli("validate", path.parent, "--json")
    (finding,) = json.loads(result.stdout)["findings"]
    assert (finding["code"], finding["severity"], finding["line"]) == ("certain-tie", "warning", 5)
    assert reason in finding["message"]


def test_sound_sets_are_not_accused(codes, write_set, study):
    assert codes(write_set()) == codes(study / "sets") == []


def test_a_tie_in_one_condition_alone_is_no_fault(codes, write_set):
    # Solo never sees the dogs.
    assert codes(write_set(relational_match="(isa e Cat)", object_match="(isa g Dog)")) == []


def test_a_tie_that_the_filters_of_a_spec_bring_about_is_found(codes, write_set, write_spec):
    def pair(*positions):
        return [{"kind": "Cat", "position": position} for position in positions]

    stacked, abreast = pair([0.5, 0.8], [0.5, 0.2]), pair([0.2, 0.5], [0.8, 0.5])
    write_set(standards=[stacked, stacked], relational_match=stacked, object_match=abreast)
    assert codes(write_spec()) == []
    blind = {"irrelevant": ["above", "below", "leftOf", "rightOf"]}
    assert codes(write_spec(filters=blind)) == ["certain-tie"]


def test_one_standard_serves_solo_alone(codes, write_set, write_spec):
    assert codes(write_set(standards=["(above a b)"])) == []
    assert codes(write_spec(conditions=["solo"])) == []
    assert codes(write_spec(conditions=["Comparison"])) == ["too-few-standards"]


@pytest.mark.parametrize(("word", "expected"), [("jiggy", ["repeated-word"]), ("dax", [])])
def test_each_set_of_a_spec_has_its_own_word(codes, write_set, write_spec, word, expected):
    write_set()
    write_set("other.set.yaml", word=word)
    assert codes(write_spec(sets=["."])) == expected


@pytest.mark.parametrize(("attributes", "expected"), [(3, ["no-kinds"]), (0, [])])
def test_attributes_need_kinds(codes, write_set, write_spec, attributes, expected):
    write_set(relational_match="(above e f)")
    assert codes(write_spec(attributes=attributes)) == expected


def test_every_broken_card_is_reported_at_its_line(write_set):
    findings = validate_file(write_set(relational_match="(above e f", object_match="; nothing"))
    assert [each.line for each in findings] == [4, 5]
    (missing,) = validate_file(write_set(object_match="absent.krf"))
    assert (missing.code, missing.line) == ("unreadable-file", 5)


def test_cards_come_from_scenes_and_knowledge_files_and_follow_their_edits(write_set, tmp_path):
    path = write_set(relational_match="cards.krf#Two", object_match="card.scene.yaml")
    for kind in ("Dog", "Cat"):
        knowledge = f"(in-microtheory One) (isa a Pig) (in-microtheory Two) (isa b {kind})"
        scene = f"format: scene/1\nobjects: [{{kind: {kind}, position: [0, 0], name: b}}]"
        (tmp_path / "cards.krf").write_text(knowledge)
        (tmp_path / "card.scene.yaml").write_text(scene)
        *_, written, drawn = load_stimulus_set(path).cards
        assert written.case.facts == drawn.case.facts == (("isa", "b", kind),)


@given(
    st.integers(0, len(MIXED)),
    st.integers(0, 6),
    st.sampled_from(["", "0", "(", ")", "()", "[", "]", "{", ":", "#", ";", '"', "\n", "é", "\0"]),
)
def test_a_mutated_set_is_read_or_gets_a_finding(tmp_path_factory, start, length, insert):
    path = tmp_path_factory.getbasetemp() / "mutated.set.yaml"
    path.write_bytes((MIXED[:start] + insert + MIXED[start + length :]).encode())
    errors = [each for each in validate_file(path) if each.severity == "error"]
    assert errors or load_stimulus_set(path).standards


def test_a_card_can_be_a_drawing_at_any_level(write_set, tmp_path):
    shapes = '<rect id="pig" width="9" height="9"/><rect id="dog" y="20" width="9" height="9"/>'
    (tmp_path / "card.svg").write_text(f"<svg>{shapes}</svg>")
    path = write_set(relational_match="card.svg")
    objects, edges = (
        load_stimulus_set(path, encoding=Encoding(level=level)).relational_match
        for level in ("objects", "edges")
    )
    assert ("above", "pig", "dog") in objects.case.facts
    assert objects.kinds == {"pig": "pig", "dog": "dog"}
    assert sum(fact[-1] == "StraightEdge" for fact in edges.case.facts) == 8
