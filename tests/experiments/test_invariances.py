"""Each invariance holds of a model that has it, and catches a model that breaks it."""

import numpy as np
import pytest

from ravenspec.authoring.generating import generate
from ravenspec.models.plugins.protocols import Analogy
from ravenspec.models.plugins.registry import provides
from ravenspec.pictures.drawing import draw_cell

OF_MATRICES = ["option-order", "transposition"]
OF_CASES = ["entity-names", "fact-order"]


@provides("solver", "first")
class First:
    def solve(self, puzzles):
        return [np.eye(8)[0] for _ in puzzles]


@provides("solver", "left")
class LikeTheLeftNeighbour:
    def solve(self, puzzles):
        for puzzle in puzzles:
            left, *options = (draw_cell(cell, 20).mean() for cell in puzzle.cells[7:])
            weights = np.exp(-np.abs(np.array(options) - left))
            yield weights / weights.sum()


@provides("matcher", "alphabetical")
class Alphabetical:
    def match(self, base, target, vocabulary):
        return [Analogy(1, dict(zip(base.entities, target.entities, strict=True)))]


@provides("matcher", "hasty")
class FirstFactsOnly:
    def match(self, base, target, vocabulary):
        return [Analogy(1, dict(zip(base.facts[0][1:], target.facts[0][1:], strict=True)))]


def broken(result):
    return [name for name, moved in result.violations.items() if moved]


@pytest.mark.parametrize(
    ("model", "expected"),
    [
        ({"model": "labels", "criteria": "paper"}, []),
        ("labels", ["transposition"]),  # The inducer expects rules along rows before columns.
        ("first", ["option-order"]),
        ("left", ["transposition"]),
    ],
)
def test_on_matrices(project, model, expected):
    project.spec("matrices", {"generate": {"count": 4}, "models": [model]}, invariances=OF_MATRICES)
    assert broken(project.run(First, LikeTheLeftNeighbour)) == expected


def test_figures_declared_beside_pixels_are_shuffled_with_their_options(project, tmp_path):
    generate(tmp_path / "set", 2, family="raven", file_format="npz", jobs=1)
    settings = {"items": str(tmp_path / "set"), "models": ["labels"]}
    project.spec("matrices", settings, invariances=["option-order"])
    assert broken(project.run()) == []


@pytest.mark.parametrize(
    ("matcher", "expected"),
    [("sme", []), ("alphabetical", ["entity-names"]), ("hasty", ["fact-order"])],
)
def test_on_cases(project, matcher, expected):
    cases = "(above a b) (near b c)", "(above x y) (near y z)"
    project.matching(*cases, {"matcher": matcher}, invariances=OF_CASES)
    assert broken(project.run(Alphabetical, FirstFactsOnly)) == expected


def test_interchangeable_entities_may_swap(project):
    base = " ".join(f"(above a{n} b{n})" for n in range(4))
    project.matching(base, base.replace("a", "x").replace("xbove", "above"), invariances=OF_CASES)
    result = project.run()
    assert result.table("summary").rows[0]["score"] == 4 * 0.0085
    assert broken(result) == []


def test_required_pairs_follow_their_entities_new_names(project):
    cases = "(above a b) (isa a Dog)", "(above w x) (isa w Dog) (above y z)"
    project.matching(*cases, {"required": [["a", "y"]]}, invariances=OF_CASES)
    result = project.run()
    assert result.table("summary").rows[0]["score"] == 0.0085
    assert broken(result) == []


def test_update_cannot_record_a_broken_invariance_away(project):
    project.spec("matrices", {"generate": {"count": 1}, "models": "first"}, invariances=OF_MATRICES)
    project.check(First, update=True)
    assert project.codes(First) == ["invariance-broken"]


def test_an_invariance_that_the_task_cannot_test_is_an_error(project):
    project.matching(invariances=["option-order"])
    assert project.codes() == ["invalid-value"]


def test_a_series_keeps_its_form_when_shuffled_and_cannot_be_transposed(project):
    @provides("solver", "rows")
    class Rows:
        def solve(self, puzzles):
            assert [puzzle.form for puzzle in puzzles] == ["series"]
            return [[0.5, 0.5]]

    cells = [{"shape": "star", "number": number} for number in range(1, 5)]
    project.write("a.json", "matrix-item/2", series=[*cells[:3], "?"], options=cells[2:], answer=2)
    settings = {"items": "a.json", "models": "rows"}
    project.spec("matrices", settings, invariances=["option-order"])
    assert project.run(Rows).violations == {"option-order": ()}
    project.spec("matrices", settings, invariances=["transposition"])
    assert project.codes(Rows) == ["nothing-to-check"]
