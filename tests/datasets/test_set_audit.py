import itertools
from collections import Counter
from contextlib import closing
from dataclasses import replace
from random import Random

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st
from scipy.stats import binom

from ravenspec.datasets.audit.chance import favoured_positions, hit_rate
from ravenspec.datasets.audit.item_audit import audit_item
from ravenspec.datasets.audit.ledger import Ledger
from ravenspec.datasets.audit.set_audit import audit_sets
from ravenspec.datasets.readers.arrays import ArrayFile
from ravenspec.datasets.readers.entries import Entry
from ravenspec.validation import validate


def guessable(make, path, index):
    """As in RAVEN, each distractor is the answer with one thing changed."""
    panels, target = make.cells(index, 160), index % 8
    answer = panels[8 + target].copy()
    panels[8:] = np.minimum(panels[8:], answer)
    make.npz(path, panels, target)


@pytest.mark.parametrize("layout", ["set/{}.npz", "set/{}/item.npz"])
def test_answers_guessable_by_pixels(make, layout):
    for index in range(12):
        guessable(make, layout.format(index), index)
    (finding,) = validate("set").findings
    assert (finding.code, finding.path) == ("answer-guessable", "set")
    assert "12 of 12" in finding.message


def test_answers_guessable_as_the_odd_one_out(make):
    for index in range(12):
        panels = make.cells(index, 160)
        panels[8 + index % 8, 130:] = 0
        make.npz(f"set/{index}.npz", panels, index % 8)
    (finding,) = validate("set").findings
    assert finding.code == "answer-guessable"
    assert "least like the others by pixels in 12 of 12" in finding.message


@pytest.mark.parametrize(("hits", "expected"), [(1_700, []), (1_800, ["answer-guessable"])])
def test_a_trifling_advantage_is_no_fault(make, hits, expected):
    """Of 12,000 items, chance gives 1,500; both counts are significant, and one is 2 points up."""
    source = ArrayFile(Entry(make.npz("a.npz", make.cells(0, 160))))
    facts = audit_item(source.read())[1]
    with closing(Ledger()) as ledger:
        for index in range(12_000):
            answer, name = index % 8 + 1, str(index)
            guess = answer if index < hits else answer % 8 + 1
            changes = {"answer": answer, "guesses": (guess, None, None, None)}
            ledger.add(source.entry, replace(facts, name=name, content=name, **changes))
        findings, (summary,) = audit_sets(ledger)
    assert summary.guessing["pixels"].p_value < 1e-6
    assert [finding.code for finding in findings] == expected


def test_too_few_items_are_not_accused(make, codes):
    for index in range(3):
        guessable(make, f"set/{index}.npz", index)
    assert codes("set") == []


def test_copies_of_one_item_are_not_evidence(make, codes):
    for index in range(12):
        guessable(make, f"set/{index}.npz", 0)
    assert codes("set") == ["repeated-item"] * 11


def test_a_sound_set_is_judged_apart_from_its_neighbour(make):
    make.raven("sets/sound", 24, seed=100)
    for index in range(24):
        guessable(make, f"sets/biased/center_single/{index}.npz", index)
    assert [(each.code, each.path) for each in validate("sets").findings] == [
        ("answer-guessable", "sets/biased")
    ]


def test_answers_guessable_by_attributes_alone(make):
    make.raven(count=16)
    for index in range(16):
        distractors = [[(0, 2, 1, 1)], [(0, 1, 2, 1)], *([(0, 1, 1, n)] for n in range(2, 7))]
        distractors.insert(index % 8, answer := [(0, 1, 1, 1)])
        rules = [(attribute, "Constant") for attribute in ("Type", "Size", "Color")]
        make.xml(f"set/center_single/RAVEN_{index}_train.xml", [answer] * 8 + distractors, rules)
    audit = validate("set")
    assert [finding.code for finding in audit.findings] == ["answer-guessable"]
    guessing = audit.sets[0].guessing
    assert (guessing["attributes"].hits, guessing["attributes"].chance) == (16, 1 / 8)
    assert guessing["attributes"].p_value == pytest.approx(8.0**-16)
    assert guessing["pixels"].p_value > 0.01


@pytest.mark.parametrize("positions", [1, 4, 8])
def test_unbalanced_answers(make, codes, positions):
    make.raven(count=32, target=lambda index: index % positions)
    assert codes("set") == ([] if positions == 8 else ["unbalanced-answers"])


@pytest.mark.parametrize(
    ("path", "target", "expected"),
    [
        ("set/center_single/RAVEN_9_train.npz", 7, ["repeated-item"]),
        ("set/center_single/RAVEN_9_train.npz", 0, ["repeated-item", "conflicting-key"]),
        ("set/center_single/RAVEN_9_test.npz", 7, ["split-overlap"]),
        ("set/Validation/copy.npz", 7, ["split-overlap"]),
        ("other/center_single/RAVEN_9_train.npz", 7, ["split-overlap"]),
    ],
)
def test_a_copy_with_its_options_reversed(make, codes, path, target, expected):
    make.raven()
    panels = make.cells(0, 160)
    make.npz(path, np.concatenate([panels[:8], panels[:7:-1]]), target)
    assert codes(".") == expected


def test_different_splits_and_sets_are_silent(make, codes):
    make.raven("a"), make.raven("a", seed=10, split="test"), make.raven("b", seed=20)
    assert codes("a", "b") == []


def test_coverage(make):
    make.raven(count=2), make.raven(count=1, seed=5, split="val")
    rules = np.zeros((8, 9), np.uint8)
    rules[0, [1, 7]] = 1
    structure = np.array([b"Scene", b"Distribute_Four", b"/"])
    make.npz("set/test/a.npz", make.cells(9, 160), 7, meta_matrix=rules, structure=structure)
    (summary,) = validate("set").sets
    assert summary.items == 4
    assert summary.coverage["split"] == {"test": 1, "train": 2, "val": 1}
    assert summary.coverage["answer"] == {"1": 2, "2": 1, "8": 1}
    assert summary.coverage["rule"] == {"progression": 1}
    assert summary.coverage["relation"] == {"size=progression": 1}
    assert summary.coverage["configuration"] == {"center_single": 3, "distribute_four": 1}


@given(st.integers(1, 40_000), st.floats(0, 1))
def test_the_exact_test_is_the_binomial_one(items, share):
    hits = round(items * share**3)
    expected = binom.sf(hits - 1, items, 1 / 8)
    assert hit_rate(hits, {1 / 8: items}).p_value == pytest.approx(expected, rel=1e-6, abs=1e-290)


def test_the_exact_test_over_mixed_numbers_of_options():
    guesses = list(itertools.product(range(6), range(6), range(8)))
    for hits in range(4):
        expected = sum(guess.count(0) >= hits for guess in guesses) / len(guesses)
        assert hit_rate(hits, {1 / 6: 2, 1 / 8: 1}).p_value == pytest.approx(expected)


def test_fair_keys_are_rarely_called_unbalanced():
    random = Random(0)
    sizes = [6] * 30 + [8] * 10
    keys = (Counter((random.randint(1, size), size) for size in sizes) for _ in range(200))
    assert sum(favoured_positions(key)[1].p_value < 0.05 for key in keys) <= 10
