"""A recording covers all that a model returns, and nothing unsound is recorded."""

import json
import random
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import ravenspec
from ravenspec.experiments.specs.comparison import unmoved
from ravenspec.experiments.specs.recordings import _rounded
from ravenspec.experiments.specs.tables import Probabilities
from ravenspec.items.solution import Evidence, Solution
from ravenspec.models import solvers
from ravenspec.models.versions import REVISIONS, Revision
from ravenspec.pictures.figures import Figure

RECORDING = Path("study.recording.json")
TAIL = (1e-6, 1e-7, 1e-8, 1e-9, 0, 0)
STAR, SQUARE = Figure("star", size=0.0625), Figure("square")
USUAL = Solution(
    (0.75, 0.25, *TAIL),
    evidence=(Evidence("shape", "row", (0, 1, 2, 3, 4, 5, 6, 7)),),
    rules=("the shape is constant",),
    cost=3.0,
    completions=(((STAR,), 0.7), ((SQUARE,), 0.3)),
)


def answering(solve):
    """A solver that calls `solve` with a generator made from its seed."""

    @ravenspec.provides("solver", "mine")
    class Mine:
        def __init__(self, seed):
            self.random = random.Random(seed)

        def solve(self, puzzles):
            return [solve(self.random) for _ in puzzles]

    return Mine


def returning(**changes):
    return answering(lambda _: replace(USUAL, **changes))


def leaning(source):
    share = source.random()
    return [share, 1 - share, 0, 0, 0, 0, 0, 0]


@pytest.fixture
def mine(project):
    project.spec("matrices", {"generate": {"count": 1}, "models": "mine"})
    return project


@pytest.mark.parametrize(
    ("field", "change"),
    [
        ("probabilities", {"probabilities": (0.75, 0.25, *TAIL[::-1])}),
        ("cost", {"cost": 3.01}),
        ("cost", {"cost": None}),
        ("rules", {"rules": ("the size is constant",)}),
        ("sight", {"sight": "traced"}),
        ("caveat", {"caveat": "no rule was found"}),
        ("completions", {"completions": (((STAR,), 0.6), ((SQUARE,), 0.4))}),
        ("completions", {"completions": (((replace(STAR, size=0.1),), 0.7), ((SQUARE,), 0.3))}),
        ("completions", {"completions": (((STAR,), 0.7), ("8 5 1", 0.3))}),
        ("evidence", {"evidence": (Evidence("shape", "row", (0, 1, 2, 3, 4, 5, 7, 6)),)}),
        ("evidence", {"evidence": (replace(USUAL.evidence[0], axis="column"),)}),
    ],
)
def test_any_part_of_a_solution_that_moves_is_named(mine, field, change):
    mine.check(returning(), update=True)
    (failure,) = mine.check(returning(**change)).failures
    assert [each.field for each in failure.mismatches] == [field]


def test_another_processor_s_last_digits_fail_nothing_and_rewrite_nothing(mine):
    mine.check(returning(), update=True)
    nudged = returning(
        probabilities=(0.750004, 0.249996, 1.001e-6, 1e-7, 1e-8, 1e-9, 0, 1e-40),
        cost=3.000001,
        completions=(((replace(STAR, size=0.0625 - 1e-9),), 0.700001), ((SQUARE,), 0.299999)),
        evidence=(Evidence("shape", "row", tuple(np.arange(8) + 1e-5)),),
    )
    checked = mine.check(nudged, update=True)
    assert (checked.status, checked.recording) == ("passed", "compared")


@given(st.lists(st.floats(0, 1), min_size=2, max_size=12), st.randoms())
def test_no_boundary_of_rounding_makes_a_recording_fail(shares, source):
    noisy = Probabilities(each * (1 + source.uniform(-5e-5, 5e-5)) for each in shares)
    assert unmoved(tuple(_rounded(Probabilities(shares), 5)), noisy, 1e-4)


def test_a_long_recording_is_small_and_one_change_is_one_line_of_a_table(project):
    def costing(first):
        costs = iter([first, *[1.0] * 119] * 2)
        return answering(lambda source: Solution(leaning(source), cost=next(costs)))

    project.spec("matrices", {"generate": {"count": 120, "structures": ["A1"]}, "models": "mine"})
    project.check(costing(1.0), update=True)
    before = RECORDING.read_text().splitlines()
    assert sum(len(line) for line in before if line.strip().startswith('["mine"')) < 120 * 180
    assert project.check(costing(2.0), update=True).recording == "written"
    (line,) = set(RECORDING.read_text().splitlines()) - set(before)
    assert line.endswith("],2.0],")


def test_a_wrong_key_is_not_recorded_unless_its_code_is_let_through(items):
    settings = {"items": "items", "models": "labels"}
    items.spec("matrices", settings)
    items.edit("items/one-more.yaml", "answer: 6", "answer: 5")
    checked = items.check(update=True)
    assert (checked.status, RECORDING.exists()) == ("failed", False)
    assert "`ignore: [answer-breaks-rules]`" in checked.failures[0].finding.fix
    items.spec("matrices", settings, ignore=["duplicate-option"])
    assert items.check(update=True).status == "failed"
    items.spec("matrices", settings, ignore=["Answer_Breaks_Rules"])
    assert items.check(update=True).status == "passed"
    items.spec("matrices", settings, ignore=["answer-breaks-rule"])
    assert items.codes() == ["invalid-value"]


def test_an_error_in_an_item_that_is_not_selected_is_let_be(items):
    items.edit("items/one-more.yaml", "answer: 6", "answer: 5")
    Path("items/test").mkdir()
    Path("items/shape-rows.yaml").rename("items/test/shape-rows.yaml")
    items.spec("matrices", {"items": "items", "models": "labels", "select": {"split": "test"}})
    assert items.check(update=True).status == "passed"


def test_facts_with_an_error_are_not_recorded(project):
    project.matching(base="(arity above 2) (above a b c)")
    assert project.check(update=True).failures[0].finding.code == "faulty-stimuli"
    assert not RECORDING.exists()


@pytest.mark.parametrize(("cases", "examples"), [("base.krf", "base"), (None, "base.krf")])
def test_nor_are_categories_learnt_from_them(project, cases, examples):
    project.matching(base="(arity above 2) (above a b c)")
    trials = [{"learn": "on", "examples": examples}]
    project.spec("category-learning", {"cases": cases, "trials": trials})
    assert project.check(update=True).failures[0].finding.code == "faulty-stimuli"
    assert not RECORDING.exists()


@pytest.mark.parametrize("seeds", [None, 3])
def test_unseeded_draws_are_named_and_not_recorded(project, seeds):
    elsewhere = random.Random(0)
    loose = answering(lambda _: leaning(elsewhere))
    project.spec("matrices", {"generate": {"count": 1}, "models": "mine"}, seeds=seeds)
    (failure,) = project.check(loose, update=True).failures
    assert (failure.finding.code, RECORDING.exists()) == ("unseeded-model", False)
    assert "`mine`" in failure.finding.message
    assert not project.check(answering(leaning), update=True).warnings
    assert project.codes(loose) == ["unseeded-model", "recording-differs"]


def test_an_ignored_seed_is_named(project):
    project.spec("matrices", {"generate": {"count": 1}, "models": ["mine", "labels"]}, seeds=3)
    (warning,) = project.check(answering(lambda _: leaning(random.Random(7))), update=True).warnings
    assert (warning.code, warning.message[:23]) == ("seed-ignored", "`mine` ignores its seed")


def test_a_revised_model_is_named_only_where_something_moved(project, monkeypatch):
    project.matching()
    project.check(update=True)
    was = json.loads(RECORDING.read_text())["models"]["sme"]
    revised = (*REVISIONS["sme"], Revision("9.0.0", "it counts twice", "write `twice: false`"))
    monkeypatch.setitem(REVISIONS, "sme", revised)
    assert project.codes() == []
    project.edit(RECORDING, '"score": 0.0085', '"score": 0.004')
    (failure,) = project.check().failures
    assert f"`sme` from version {was} to {was + 1}: in 9.0.0, it counts" in failure.finding.message
    assert failure.finding.fix.startswith("write `twice: false`; or")


def test_the_age_of_a_recording_does_not_choose_the_model(project):
    project.spec(
        "matrices", {"generate": {"count": 1}, "models": {"model": "labels", "criteria": "paper"}}
    )
    project.check(update=True)
    old = json.loads(RECORDING.read_text().replace('"paper"', "null"))
    del old["models"]
    RECORDING.write_text(json.dumps(old | {"format": "recording/1", "ravenspec": "0.1.0"}))
    project.spec("matrices", {"generate": {"count": 1}, "models": "labels"})
    (failure,) = project.check().failures
    assert "`labels` from version 1 to" in failure.finding.message
    assert "write `criteria: paper`" in failure.finding.fix


def test_every_built_in_model_has_a_version():
    assert {*solvers._BUILT_IN} <= {*REVISIONS}


MODEL = """
from ravenspec import Analogy, provides

@provides("matcher", "mine")
class Mine:
    def match(self, base, target, vocabulary):
        return [Analogy(1, {})]
"""


def test_the_project_s_setting_finds_its_model_from_any_folder(project, cli, monkeypatch):
    lab = Path("lab").absolute()
    (lab / "specs").mkdir(parents=True)
    (lab / "mine.py").write_text(MODEL)
    (lab / "pyproject.toml").write_text('[tool.ravenspec]\nimport = ["mine.py"]\n')
    monkeypatch.chdir(lab / "specs")
    project.matching(settings={"matcher": "mine"})
    monkeypatch.chdir(lab.parent)
    assert cli("check", "lab", "--update").exit_code == 0
    assert cli("check", "lab", "--import", "lab/mine.py").exit_code == 0
    # Neither validating, nor a spec of built-in models, runs the project's code.
    (lab / "mine.py").write_text("raise SystemExit")
    assert cli("validate", "--strict", "lab").exit_code == 0
    monkeypatch.chdir(lab / "specs")
    project.matching()
    assert cli("check", ".", "--update").exit_code == 0
