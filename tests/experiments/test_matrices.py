import shutil
from pathlib import Path
from random import Random

import numpy as np
import pytest

from ravenspec.experiments.specs.running import Runner, run_spec
from ravenspec.experiments.specs.statistics import (
    correlation_interval,
    mean_interval,
    proportion_interval,
)
from ravenspec.experiments.tasks.matrices import remarks
from ravenspec.experiments.tasks.matrices.norms import linear_baseline, noise_ceiling
from ravenspec.findings import RavenspecError
from ravenspec.items.generator import generate_items
from ravenspec.models.plugins.registry import provides
from ravenspec.psychometrics.norms import NormedItem

STRUCTURES = ["A1", "A1B2", "A1B2C3", "X"]
GENERATE = {"count": 8, "structures": STRUCTURES}
OF_TRIPLES = {"model": "labels", "criteria": "paper"}
# The probability that the oracle gives the key.
EASE = dict(zip(STRUCTURES, (0.9, 0.7, 0.3, 0.1), strict=True))


@provides("solver", "oracle")
class Oracle:
    def __init__(self):
        self.known = {item.puzzle.digest(): item for item in generate_items(8, 0, STRUCTURES)}

    def solve(self, puzzles):
        for item in (self.known[puzzle.digest()] for puzzle in puzzles):
            ease = EASE[item.structure]
            yield [ease if option == item.answer else (1 - ease) / 7 for option in range(1, 9)]


def test_accuracy_by_relation_type_with_chance(project):
    project.spec("matrices", {"generate": GENERATE, "models": "oracle", "by": "structure"})
    result = project.run(Oracle)
    assert {row["value"]: row["expected_accuracy"] for row in result.table("groups").rows} == EASE
    columns = ("relations", "scored", "expected_accuracy", "top_choice_accuracy", "chance")
    assert [tuple(map(row.get, columns)) for row in result.table("relations").rows] == [
        ("one relation", 2, 0.9, 1, 0.125),
        ("two relations", 2, 0.7, 1, 0.125),
        ("three relations", 2, 0.3, 1, 0.125),
        ("logic", 2, 0.1, 0, 0.125),
    ]
    (summary,) = result.table("summary").rows
    ends = summary["top_choice_accuracy_low"], summary["top_choice_accuracy_high"]
    assert ends == pytest.approx((0.4093, 0.9285), abs=1e-4)  # Wilson's, for 6 of 8


def test_intervals_are_the_textbook_ones():
    assert proportion_interval(0.5, 100) == pytest.approx((0.4038, 0.5962), abs=1e-4)
    assert mean_interval([1, 2, 3]) == pytest.approx((2 - 2.4841, 2 + 2.4841), abs=1e-4)
    assert correlation_interval(0.5, 28) == pytest.approx((0.1560, 0.7358), abs=1e-4)


def test_norms_are_paired_by_structure(project):
    rows = ["a,A1,1", "b,a1,0.75", "c,A1B2,0.75", "d,A1B2C3,0.5", "e,X,0.25", "f,Y,0"]
    Path("norms.csv").write_text("\n".join(["name,structure,proportion_correct", *rows]))
    norms = {"table": "norms.csv", "by": "structure"}
    project.spec("matrices", {"generate": GENERATE, "models": "oracle", "norms": norms})
    (row,) = project.run(Oracle).table("norms").rows
    assert (row["pairs"], row["unpaired"], row["noise_ceiling"]) == (5, 1, None)
    r = np.corrcoef([0.9, 0.9, 0.7, 0.3, 0.1], [1, 0.75, 0.75, 0.5, 0.25])[0, 1]
    assert row["r"] == pytest.approx(r)


def test_the_column_that_a_spec_names_is_the_only_one_taken(project):
    Path("norms.csv").write_text("name,proportion_correct,typed\nitem00001,1,0.25\n")
    settings = {"generate": GENERATE, "models": "oracle"}
    project.spec("matrices", settings | {"norms": {"table": "norms.csv", "column": "Typed"}})
    assert project.run(Oracle).table("norms").rows[0]["human_accuracy"] == 0.25
    project.spec("matrices", settings | {"norms": {"table": "norms.csv", "column": "typo"}})
    with pytest.raises(RavenspecError, match="`typo`"):
        project.run(Oracle)


def test_norms_are_paired_by_name_and_must_match_something(project):
    Path("norms.csv").write_text("name;proportion_correct\nItem00001;0,5\nitem00002;1\n")
    settings = {"generate": GENERATE, "models": "oracle", "norms": {"table": "norms.csv"}}
    project.spec("matrices", settings)
    (row,) = project.run(Oracle).table("norms").rows
    assert (row["pairs"], row["human_accuracy"], row["r"]) == (2, 0.75, None)
    Path("norms.csv").write_text("name,proportion_correct\nother,0.5\n")
    assert project.codes(Oracle) == ["empty-selection"]


def test_the_noise_ceiling_is_what_the_true_difficulties_reach():
    random = np.random.default_rng(0)
    true = random.beta(2, 2, 20_000)
    observed = random.binomial(4, true) / 4
    norms = [NormedItem("", None, None, each, 4) for each in observed]
    assert noise_ceiling(norms) == pytest.approx(np.corrcoef(true, observed)[0, 1], abs=0.01)


def test_the_linear_baseline_is_cross_validated():
    codes = [f"A{a}B{b}C{c}" for a in "1234" for b in "12345" for c in "12345"]
    additive = [int(code[1]) * 0.1 + int(code[3]) * 0.05 for code in codes]
    assert linear_baseline(codes, additive) == pytest.approx(1)
    assert linear_baseline(codes, [Random(code).random() for code in codes]) < 0.2


def test_the_sandia_norms_give_the_known_ceiling_and_baseline(project, reference_data):
    @provides("solver", "guess")
    class Guess:
        def solve(self, puzzles):
            return [[0.125] * 8 for _ in puzzles]

    table = "$RAVENSPEC_REFERENCE_DATA/sandia/norms.csv"
    norms = {"table": table, "by": "structure", "participants": 4}
    generate = {"count": 900, "options": "sandia"}
    project.spec("matrices", {"generate": generate, "models": "guess", "norms": norms})
    (row,) = project.run(Guess).table("norms").rows
    assert (row["pairs"], row["unpaired"], row["r"]) == (840, 0, None)
    assert row["human_accuracy"] == pytest.approx(0.615, abs=0.001)
    assert row["noise_ceiling"] == pytest.approx(0.76, abs=0.01)
    assert row["linear_baseline"] == pytest.approx(0.60, abs=0.02)


def test_a_refused_item_is_counted_and_left_out_of_the_means(items):
    items.spec("matrices", {"items": "items", "models": OF_TRIPLES})
    result = items.run()
    (row,) = result.table("summary").rows
    assert (row["items"], row["refused"], row["scored"], row["top_choice_accuracy"]) == (3, 1, 2, 1)
    (warning,) = result.warnings
    assert warning.message.startswith("`labels` cannot take `one-more`")


@pytest.mark.parametrize("path", ["items/one-more.yaml", "empty"])
def test_a_run_that_answers_nothing_is_an_error(items, path):
    Path("empty").mkdir()
    items.spec("matrices", {"items": path, "models": OF_TRIPLES})
    assert items.check(update=True).errors[0].code == "nothing-to-check"


def test_an_unreadable_item_is_never_left_out_quietly(items):
    items.edit("items/shape-rows.yaml", "triangle", "triangel")
    items.spec("matrices", {"items": "items", "models": "labels"})
    (error,) = items.check().errors
    assert (error.path, error.fix) == ("items/shape-rows.yaml", "did you mean `triangle`?")


def test_items_of_one_name_are_told_apart_by_their_set(items):
    for folder in ("one/easy", "two/easy", "two/hard"):
        Path(folder).mkdir(parents=True)
        shutil.copy("items/shape-rows.yaml", folder)
    shutil.copy("items/shape-columns.yaml", "one")
    items.spec("matrices", {"items": ["one", "two"], "models": "labels"})
    names = {row["item"] for row in items.run().table("items").rows}
    prefixed = {f"{folder}/shape-rows" for folder in ("one/easy", "two/easy", "two/hard")}
    assert names == {"shape-columns", *prefixed}


def test_a_generated_family_is_selected_and_grouped_by_its_tags(project):
    @provides("solver", "guess")
    class Guess:
        def solve(self, puzzles):
            return [[0.125] * 8 for _ in puzzles]

    generate = {"count": 8, "family": "raven", "splits": {"train": 3, "test": 1}}
    settings = {"generate": generate, "models": "guess", "by": "split"}
    project.spec("matrices", settings)
    result = project.run(Guess)
    sizes = {row["value"]: row["items"] for row in result.table("groups").rows}
    assert sizes == {"test": 2, "train": 6}
    assert [each.code for each in result.warnings] == ["splits-pooled"]
    project.spec("matrices", settings | {"select": {"split": "test"}})
    result = project.run(Guess)
    assert (result.table("summary").rows[0]["items"], result.warnings) == (2, ())


def test_items_without_a_key_are_not_left_out_in_silence(items):
    items.edit("items/shape-rows.yaml", "answer:", "# answer:")
    items.spec("matrices", {"items": "items", "models": "labels"})
    assert "there is no key to `shape-rows`" in [each.message for each in items.run().warnings]


def leaning(first, second):
    @provides("solver", "network")
    class Network:
        def solve(self, puzzles):
            return [[first, second, 1 - first - second, 0, 0, 0, 0, 0] for _ in puzzles]

    return Network


@pytest.mark.parametrize(
    ("before", "now", "status"),
    [
        ((0.45001, 0.44999), (0.44999, 0.45001), "passed"),
        ((0.45001, 0.44999), (0.45, 0.45), "passed"),
        ((0.45, 0.45), (0.44998, 0.45002), "passed"),
        ((0.45, 0.45), (0.46, 0.46), "failed"),
        ((0.451, 0.449), (0.449, 0.451), "failed"),
    ],
)
def test_rounding_may_tip_a_near_tie(project, before, now, status):
    project.spec("matrices", {"generate": {"count": 8}, "models": "network"})
    project.check(leaning(*before), update=True)
    assert project.check(leaning(*now)).status == status


def test_a_clear_choice_is_compared(project):
    project.spec("matrices", {"generate": {"count": 1}, "models": "network"})
    project.check(leaning(0.6, 0.3), update=True)
    project.edit("study.recording.json", '"choice": 1', '"choice": 2')
    assert project.codes(leaning(0.6, 0.3)) == ["recording-differs"]


def test_exhibits_are_capped(project, monkeypatch):
    monkeypatch.setattr(remarks, "MAX_EXHIBITED", 2)
    project.spec("matrices", {"generate": {"count": 6, "structures": ["A1"]}, "models": "labels"})
    assert len(run_spec("study.spec.yaml", Runner(exhibits=True)).exhibits) == 2
    assert not project.run().exhibits
