import csv
import hashlib
import itertools
import json
import os
import subprocess
import sys
from collections import Counter

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from oracles.sandia_rules import fitting_options

from ravenspec.authoring.generating import generate
from ravenspec.datasets.audit.item_audit import audit_item
from ravenspec.datasets.readers.entries import stamps
from ravenspec.datasets.readers.reading import LoadedItem
from ravenspec.findings import RavenspecError
from ravenspec.items import generator
from ravenspec.items.generator import generate_items
from ravenspec.items.loading import load_item
from ravenspec.items.structure import STRUCTURE_CODES, parse_structure
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.figures import as_seen
from ravenspec.pictures.likeness import look_alike

CODES = st.sampled_from(STRUCTURE_CODES) | st.sampled_from("XYZ")
SEEDS = st.integers(0, 10**6)


@pytest.fixture(scope="module")
def one_of_each():
    return list(generate_items(len(STRUCTURE_CODES), seed=7))


def test_every_code_gives_an_item_with_just_one_right_option(one_of_each):
    # 24 codes of one relation, 184 of two, 528 of three, and 3 of logic.
    assert len({item.structure for item in one_of_each}) == 739
    for item in one_of_each:
        assert fitting_options(item.puzzle, item.structure) == (item.answer,), item.structure


def test_the_norming_study_s_codes_are_among_ours(reference_data):
    with (reference_data / "sandia/norms.csv").open(newline="") as table:
        normed = {row["Structure"] for row in csv.DictReader(table)}
    assert len(normed) == 553
    assert normed <= set(STRUCTURE_CODES)


def test_answer_positions_are_balanced(one_of_each):
    assert Counter(item.answer for item in one_of_each[:80]) == dict.fromkeys(range(1, 9), 10)


def test_no_option_is_more_like_the_others_than_the_answer_is(one_of_each):
    for item in one_of_each:
        if not parse_structure(item.structure).operator:
            figures = [cell[0] for cell in item.puzzle.options]
            for name in ("shape", "size", "shading", "orientation", "number"):
                assert set(Counter(getattr(each, name) for each in figures).values()) in ({4}, {8})


@given(CODES, SEEDS)
def test_no_two_options_look_alike(code, seed):
    (item,) = generate_items(1, seed, [code])
    drawn = [draw_cell(option) for option in item.puzzle.options]
    assert not any(look_alike(*pair) for pair in itertools.combinations(drawn, 2))
    assert all(cell.min() < 64 for cell in drawn)
    assert fitting_options(item.puzzle, code) == (item.answer,)


@given(CODES, SEEDS, st.sampled_from(["balanced", "sandia"]))
def test_each_distractor_says_what_is_wrong_in_it(code, seed, design):
    (item,) = generate_items(1, seed, [code], design)
    assert [not faults for faults in item.faults] == [n == item.answer for n in range(1, 9)]
    assert len({as_seen(option) for option in item.puzzle.options}) == 8
    if design == "balanced" and not parse_structure(code).operator:
        (right,) = item.puzzle.options[item.answer - 1]
        for (figure,), faults in zip(item.puzzle.options, item.faults, strict=True):
            names = ("shape", "shading", "orientation", "size", "number")
            assert faults == tuple(n for n in names if getattr(figure, n) != getattr(right, n))


@pytest.mark.parametrize(
    ("digit", "index"),
    [
        (1, lambda r, c: r),
        (2, lambda r, c: c),
        (3, lambda r, c: (r + c) % 3),
        (4, lambda r, c: (c - r) % 3),
        (5, lambda r, c: r + c),
    ],
)
def test_digits_mean_what_they_do_in_the_sandia_tool(digit, index):
    (item,) = generate_items(1, structures=[f"E{digit}"])
    numbers = [
        cell[0].number for cell in (*item.puzzle.context, item.puzzle.options[item.answer - 1])
    ]
    indices = [index(*divmod(cell, 3)) for cell in range(9)]
    assert np.array_equal(np.equal.outer(numbers, numbers), np.equal.outer(indices, indices))


@pytest.mark.parametrize("code", ["", "A5", "B1A2", "A1B2C3D4", "XA1", "F1", "A1A2"])
def test_bad_codes_are_refused(code):
    with pytest.raises(RavenspecError, match="bad-structure"):
        parse_structure(code)


def test_a_series_is_the_same_wherever_it_is_entered(one_of_each):
    later = generate_items(5, seed=7, start=13)
    assert [item.puzzle.digest() for item in later] == [
        item.puzzle.digest() for item in one_of_each[13:18]
    ]


def test_the_hash_seed_does_not_matter():
    script = """
from ravenspec.items.generator import generate_items
for design in ("balanced", "sandia"):
    for item in generate_items(12, 3, ["X", "Y", "Z", "A1B3E5"], design):
        print(item.puzzle.digest(), item.faults)
"""
    outputs = {
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"PYTHONHASHSEED": seed}
        )
        for seed in ("1", "2")
    }
    assert len(outputs) == 1


@pytest.mark.parametrize("file_format", ["yaml", "sandia"])
def test_generated_files_are_sound_and_never_overwrite(cli, tmp_path, file_format):
    words = ["generate", "a1b2", "Z", "--out", tmp_path, "--format", file_format]
    assert cli(*words).exit_code == 0
    assert cli("validate", tmp_path).exit_code == 0
    before = {path: path.read_bytes() for path in tmp_path.iterdir()}
    assert cli(*words, "--seed", 1, "--count", 9).exit_code == 2
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} == before
    assert cli(*words, "--seed", 1, "--force").exit_code == 0
    assert {path: path.read_bytes() for path in tmp_path.iterdir()} != before


def test_kinds_take_turns_and_so_do_their_codes():
    codes = Counter(item.structure for item in generate_items(48, 0, ["Logic", "one-relation"]))
    # Five attributes by five directions, but shapes have no order to step through.
    assert sorted(codes.values()) == [1] * 24 + [8] * 3
    assert codes["X"] == codes["Y"] == codes["Z"] == 8


def test_a_run_cut_short_leaves_the_old_set_whole(tmp_path):
    generate(tmp_path, 4, seed=1, file_format="sandia")
    old = {path.read_bytes() for path in tmp_path.iterdir()}

    def stop(numbers):
        yield 0
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt):
        generate(tmp_path, 4, seed=2, file_format="sandia", overwrite=True, track=stop)
    assert old == {path.read_bytes() for path in tmp_path.iterdir()}


def files_at(folder):
    return {at.relative_to(folder).as_posix(): at.read_bytes() for at in folder.rglob("*.*")}


RAVEN = {"family": "raven", "structures": ["center_single"]}


@pytest.mark.parametrize("old", [{"file_format": "sandia"}, RAVEN, RAVEN | {"file_format": "npz"}])
def test_force_leaves_the_new_set_alone_beside_what_is_the_user_s(tmp_path, old):
    for name in "fresh", "used":
        generate(tmp_path / name / "pilot", 1)
        (tmp_path / name / "item00099.yaml").write_text("mine")
    generate(tmp_path / "used", 9, **old)
    generate(tmp_path / "used", 2, seed=5, overwrite=True, **RAVEN)
    generate(tmp_path / "fresh", 2, seed=5, **RAVEN)
    assert files_at(tmp_path / "used") == files_at(tmp_path / "fresh")


@pytest.mark.parametrize(
    ("name", "text"),
    [("key.csv", "name,answer,structure\nitem00001,3,A1\nown,2,B1\n"), ("item00002.png", "mine")],
)
def test_force_does_not_replace_a_user_s_own_file(cli, tmp_path, name, text):
    (tmp_path / name).write_text(text)
    done = cli("generate", "--format", "sandia", "-n", 2, "--out", tmp_path, "--force")
    assert (done.exit_code, files_at(tmp_path)) == (2, {name: text.encode()})


def test_a_failure_while_the_sets_change_places_puts_the_old_one_back(tmp_path, monkeypatch):
    generate(tmp_path, 3)
    old, rename, calls = files_at(tmp_path), type(tmp_path).rename, iter(range(99))

    def failing(path, target):
        if next(calls) == 4:
            raise OSError("the disk is full")
        return rename(path, target)

    monkeypatch.setattr(type(tmp_path), "rename", failing)
    with pytest.raises(OSError, match="full"):
        generate(tmp_path, 3, seed=1, overwrite=True)
    assert files_at(tmp_path) == old


def test_one_item_plans_one_layout(tmp_path, monkeypatch):
    planned, crossing = [], generator.Crossing
    monkeypatch.setattr(generator, "Crossing", lambda *all: planned.append(1) or crossing(*all))
    generate(tmp_path, 1, family="raven", seed=71)
    assert len(planned) == 1


def test_items_of_the_sandia_design_are_written_sound(cli, tmp_path):
    raw = list(generate_items(24, 0, options="sandia"))
    faulty = [item for item in raw if audit_item(LoadedItem(item, stamps()))[0]]
    assert faulty
    generate(tmp_path, 24, options="sandia")
    findings = json.loads(cli("validate", tmp_path, "--json").stdout)["findings"]
    assert {finding["code"] for finding in findings} <= {"answer-guessable"}
    for item in raw:
        kept = load_item(tmp_path / f"{item.name}.yaml").puzzle.digest() == item.puzzle.digest()
        assert kept == (item not in faulty)


# The hashes were taken with release 0.1.0, whose items the shipped weights learned from.
@pytest.mark.parametrize(
    ("design", "codes", "count", "expected"),
    [
        ("balanced", None, 40, "1c6deab81bbb062f"),
        ("balanced", ["logic"], 6, "1421c85331577a2b"),
        ("sandia", None, 200, "535304365b363e69"),
        ("sandia", ["logic"], 50, "c3b45a671e810ac1"),
    ],
)
def test_each_seed_gives_the_items_that_it_always_has(design, codes, count, expected):
    lines = (
        f"{design} {item.structure} {item.puzzle.digest()[:12]} {item.answer} {item.faults}\n"
        for item in generate_items(count, 5, codes, design)
    )
    assert hashlib.sha256("".join(lines).encode()).hexdigest()[:16] == expected
