import json
import os
import subprocess
import sys
from collections import Counter
from importlib.resources import files

import numpy as np
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ravenspec.authoring.generating import generate
from ravenspec.findings import RavenspecError
from ravenspec.items.families.loading import family_from_text, load_family
from ravenspec.items.generator import generate_items
from ravenspec.items.loading import load_item
from ravenspec.items.rule_check import check_rules
from ravenspec.models.people.solver import predicted_difficulty
from ravenspec.pictures.figures import as_seen

PIPS = """\
format: family/1
name: pips
catalogue:
  attributes:
    rim: {type: ordinal, sets: stroke, scale: [0.01, 0.03, 0.05, 0.07, 0.09], implies: [stroke]}
  rules:
    mean: {types: [ordinal], holds: [c = (a + b) / 2, b != a]}
layouts:
  one:
    frame: {shape: square, size: 0.9, follows: {rim: [mean]}}
    pips:
      shape: dot
      ring: 4
      radius: 0.2
      follows: {number: [sum], layout: [xor]}
"""
TINY = """\
format: family/1
name: tiny
side: 2
options: 2
values: {shape: [star, heart, cross]}
follows: {shape: [constant]}
layouts: {one: {only: {}}}
splits: {train: 1, test: 1}
"""


@pytest.fixture
def family(tmp_path):
    def family(text):
        (tmp_path / "family.yaml").write_text(text)
        return tmp_path / "family.yaml"

    return family


@pytest.fixture(scope="module")
def ravens():
    return list(generate_items(70, seed=3, family="raven"))


def matrix_of(item):
    return [*item.puzzle.context, item.puzzle.options[item.answer - 1]]


def rows(values):
    return zip(values[::3], values[1::3], values[2::3], strict=True)


def test_a_user_s_attribute_and_rule_hold_in_every_row(family):
    items = list(generate_items(12, family=family(PIPS)))
    for item in items:
        frames, pips = zip(*matrix_of(item), strict=True)
        for a, b, c in rows([each.stroke for each in frames]):
            assert a != b
            assert c == pytest.approx((a + b) / 2)
        for a, b, c in rows([set(each.slots) for each in pips]):
            assert len(c) == len(a) + len(b) if "sum" in item.tags["rule"] else c == a ^ b
        assert check_rules(item.puzzle, item.rules).fitting == (item.answer,)
    assert {item.tags["rule"] for item in items} == {"mean|sum", "mean|xor"}


def test_written_items_carry_their_catalogue_and_are_sound(cli, family, tmp_path):
    path = family(PIPS)
    assert cli("generate", "--family", path, "-n", 2, "--out", tmp_path / "set").exit_code == 0
    path.unlink()
    assert json.loads(cli("validate", tmp_path / "set", "--json").stdout)["findings"] == []
    assert "mean" in load_item(tmp_path / "set/item00001.yaml").puzzle.catalogue.rules


def test_layouts_splits_and_answers_get_their_shares(ravens):
    shares = Counter((item.tags["configuration"], item.tags["split"]) for item in ravens)
    assert len(shares) == 7 * 3
    assert {(split, n) for (_, split), n in shares.items()} == {
        ("train", 6),
        ("val", 2),
        ("test", 2),
    }
    assert Counter(item.answer for item in ravens[:64]) == dict.fromkeys(range(1, 9), 8)


def test_every_value_is_as_common_among_the_options_as_the_answer_s(ravens):
    for item in ravens:
        for declared in item.rules:
            attribute = item.puzzle.catalogue.attributes[declared.attribute]
            parts = [
                tuple(each for each in option if each.component == declared.component)
                for option in item.puzzle.options
            ]
            assert len(set(Counter(map(attribute.read, parts)).values())) == 1 or any(
                len({attribute.level(each) for each in part}) > 1 for part in parts
            )


def test_one_option_keeps_the_rules_and_the_others_say_what_they_break(ravens):
    for item in ravens:
        assert check_rules(item.puzzle, item.rules).fitting == (item.answer,), item.name
        assert [not each for each in item.faults] == [n == item.answer for n in range(1, 9)]


def test_splits_share_no_context_even_where_there_are_few_and_the_seeds_differ(family):
    contexts = {"train": set(), "test": set()}
    for seed in (1, 2):
        for item in generate_items(40, seed, family=family(TINY)):
            contexts[item.tags["split"]].add(item.puzzle.context)
    # Three shapes for each of two rows.
    assert len(contexts["train"]) + len(contexts["test"]) == 9
    assert contexts["train"].isdisjoint(contexts["test"])


@pytest.mark.parametrize(
    ("held", "shows"),
    [
        ("Colour=Black", lambda cells: any(f.shading == 5 for cell in cells for f in cell)),
        ("number=3", lambda cells: any(sum(f.number for f in cell) == 3 for cell in cells)),
        (
            "size=progression",
            lambda cells: (
                all(
                    a.size != b.size
                    and b.size - a.size == pytest.approx(cells[1][0].size - cells[0][0].size)
                    for line in rows([cell[0] for cell in cells[:6]])
                    for a, b in (line[:2], line[1:])
                )
                and all(len({f.size for f in cell}) == 1 for cell in cells[:6])
            ),
        ),
    ],
    ids=["value", "count", "rule"],
)
def test_what_is_held_out_is_in_all_of_the_last_split_and_none_of_the_others(held, shows):
    splits = {"train": 2, "test": 1}
    for item in generate_items(
        45, 0, ["distribute_four"], family="raven", splits=splits, hold_out=[held]
    ):
        if item.tags["split"] == "test":
            assert shows(item.puzzle.context)
        else:
            assert not shows(item.puzzle.cells)


@settings(max_examples=10)
@given(st.sampled_from([2, 3]), st.integers(2, 12), st.integers(0, 99))
def test_any_number_of_options_has_one_answer(side, options, seed):
    document = {
        "format": "family/1",
        "name": "any",
        "side": side,
        "options": options,
        "values": {"shape": ["star", "heart", "cross", "kite", "tee"]},
        "follows": {"shape": ["constant"], "shading": ["constant"]},
        "layouts": {"one": {"only": {}}},
    }
    (item,) = generate_items(1, seed, family=family_from_text(json.dumps(document)))
    assert len(set(item.puzzle.options)) == options
    assert item.puzzle.options[item.answer - 1] == item.puzzle.context[-1]


@pytest.mark.parametrize(
    ("old", "new", "line", "words"),
    [
        ("rim: [mean]", "rin: [mean]", 10, "did you mean `rim`"),
        ("rim: [mean]", "rim: [maen]", 10, "did you mean `mean`"),
        ("rim: [mean]", "rim: [xor]", 10, "does not apply"),
        ("rim: [mean]}", "rim: [mean]}, values: {rim: [0.5]}", 10, "not on the scale"),
        ("rim: [mean]", "texture: [constant]", 10, "has no scale"),
        ("shape: square, ", "", 10, "no `shape`"),
        ("ring: 4", "ring: 13", 12, "at most 12 places"),
    ],
)
def test_a_slip_is_placed_and_named(family, old, new, line, words):
    with pytest.raises(RavenspecError) as caught:
        load_family(family(PIPS.replace(old, new)))
    (finding,) = caught.value.findings
    assert finding.line == line
    assert words in f"{finding.message} {finding.fix}"


@pytest.mark.parametrize(
    ("wish", "words"),
    [
        ({"hold_out": ["size=progresion"]}, "size=progression"),
        ({"hold_out": ["constant"]}, "can follow none of its rules"),
        ({"structures": ["centre_single"]}, "center_single"),
        ({"file_format": "sandia"}, "structure codes"),
        ({"file_format": "npz", "splits": {}}, "train, val, test"),
        ({"splits": {"../up": 1}}, "letters and digits"),
        ({"family": "sandia", "file_format": "npz", "structures": []}, "no words"),
    ],
)
def test_an_impossible_wish_leaves_the_old_files_alone(tmp_path, wish, words):
    (tmp_path / "train").mkdir()
    (tmp_path / "train/item00001.yaml").write_text("mine")
    usual = {"family": "raven", "structures": ["center_single"], "overwrite": True}
    with pytest.raises(RavenspecError, match="cannot-generate") as caught:
        generate(tmp_path, 4, **(usual | wish))
    assert words in f"{caught.value.findings[0].message} {caught.value.findings[0].fix}"
    assert [path.read_text() for path in tmp_path.rglob("*.*")] == ["mine"]


def test_too_few_values_for_the_options_is_said(family):
    with pytest.raises(RavenspecError, match="do not give 8 options"):
        next(generate_items(1, family=family(TINY.replace("options: 2", "options: 8"))))


def test_the_files_do_not_depend_on_the_process(tmp_path):
    words = ["generate", "distribute_four", "--family", "raven", "--format", "npz", "-n", "3"]
    subprocess.run(
        [sys.executable, "-m", "ravenspec", *words, "--out", tmp_path / "there"],
        env=os.environ | {"PYTHONHASHSEED": "7"},
        check=True,
    )
    generate(tmp_path / "here", 3, family="raven", structures=words[1:2], file_format="npz")
    here, there = (
        [path.read_bytes() for path in sorted((tmp_path / name).rglob("*.*"))]
        for name in ("here", "there")
    )
    assert len(here) == 6
    assert here == there
    assert np.load(tmp_path / "here/distribute_four/RAVEN_0_train.npz")["image"].shape == (
        16,
        160,
        160,
    )


def test_a_turn_that_a_shape_hides_never_decides_an_item(family):
    text = TINY.replace("side: 2\noptions: 2", "options: 4").replace("star, heart", "circle, arrow")
    text = text.replace("{shape: [constant]}", "{shape: [constant], orientation: [progression]}")
    for item in generate_items(10, family=family(text)):
        assert len({as_seen(option) for option in item.puzzle.options}) == 4


def test_an_attribute_that_cannot_be_seen_is_refused(family):
    text = TINY.replace("star, heart, cross", "A, B, C").replace(
        "shape: [constant]", "shape: [constant], shading: [constant]"
    )
    with pytest.raises(RavenspecError, match="all values of `shading` look the same"):
        generate_items(1, family=family(text))


def test_generating_can_aim_for_a_difficulty(tmp_path):
    sample = sorted(
        map(predicted_difficulty, generate_items(9, 1, ["one-relation", "three-relations"]))
    )
    generate(tmp_path, 8, structures=["one-relation", "three-relations"], difficulty=sample[-2])
    items = [load_item(path) for path in sorted(tmp_path.iterdir())]
    assert sorted(item.answer for item in items) == list(range(1, 9))
    for item in items:
        assert predicted_difficulty(item) == pytest.approx(sample[-2], abs=0.05)
        assert item.tags["predicted_difficulty"] == f"{predicted_difficulty(item):.2f}"
    with pytest.raises(RavenspecError, match="ran from"):
        generate(tmp_path / "none", 1, structures=["A1"], difficulty=1)


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("chance: 0.9\n      then: [0.333, 0.333,", "chance: 1\n      then: 0.9 #"),
        ("- {digits: [0], first: 1}\n        - {first", "- {digits: [5], first"),
        ("own * 0.66", "own ** 0.66"),
    ],
    ids=["endless", "missing", "expression"],
)
def test_a_copy_of_sandia_s_family_that_cannot_work_says_so(family, old, new):
    text = (files("ravenspec.stimuli") / "families/sandia.yaml").read_text()
    assert old in text
    with pytest.raises(RavenspecError, match="cannot-generate"):
        list(generate_items(20, 0, ["A1"], "sandia", family=family(text.replace(old, new))))
