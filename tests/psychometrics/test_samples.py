import json
from dataclasses import replace
from pathlib import Path

import pytest
from scipy.special import expit

from ravenspec import MatrixItem, Parameter, Puzzle, RavenspecError, Solution, provides
from ravenspec.experiments.specs.running import Runner, run_spec
from ravenspec.items.saving import format_item
from ravenspec.models.plugins.registry import Registry


@provides("solver", "counting")
class Counting:
    """Counts on from the last number, the less surely the larger the first is."""

    parameters = [Parameter("cost", 1, 0, 3), Parameter("ability", 0, -5, 5, per_sample=True)]

    def solve(self, puzzles):
        return self.prepare(puzzles)({"cost": 1, "ability": 0})

    def prepare(self, puzzles):
        def solution(puzzle, values):
            right = expit(values["ability"] - values["cost"] * int(puzzle.context[0]))
            if puzzle.options:
                return Solution((right, 1 - right))
            return Solution((), completions=((str(int(puzzle.context[-1]) + 1), right),))

        return lambda values: [solution(each, values) for each in puzzles]


def sample(name, cost, ability, people=100, by_kind=False):
    """Norms without noise, of single items or of pairs."""
    Path(name).mkdir()
    right = [expit(ability - cost * n) for n in range(1, 7)]
    for n in range(1, 7):
        puzzle = Puzzle((str(n), str(n + 1), str(n + 2)), (str(n + 3), "0"), "series")
        item = replace(MatrixItem(f"i{n}", puzzle, answer=1), tags={"kind": f"k{(n + 1) // 2}"})
        Path(name, f"i{n}.yaml").write_text(format_item(item))
    norms = {"table": f"{name}.csv", "participants": people}
    rows = ["name,proportion_correct,Size", *(f"i{n},{p},{p}" for n, p in enumerate(right, 1))]
    if by_kind:
        norms |= {"by": "kind", "column": "typed"}
        rows = ["kind,typed", *(f"k{n + 1},{sum(right[2 * n : 2 * n + 2]) / 2}" for n in range(3))]
    Path(f"{name}.csv").write_text("\n".join(rows))
    return {"items": name, "norms": norms, "free": by_kind}


def run(models=({"model": "counting", "fit": "all"},), **settings):
    settings |= {"models": models}
    spec = {"format": "experiment/1", "task": "human-comparison", "settings": settings}
    Path("a.spec.json").write_text(json.dumps(spec))
    return run_spec("a.spec.json", Runner(Registry(models=[Counting])))


def parameters(result):
    return {row["parameter"]: row for row in result.table("parameters").rows}


def test_samples_share_the_limits_and_each_has_its_own_ability():
    samples = {"a": sample("a", 0.5, 1), "b": sample("b", 0.5, 3, by_kind=True)}
    result = run(samples=samples, cross_validation="sample")
    values = {name: row["value"] for name, row in parameters(result).items()}
    assert values == pytest.approx({"cost": 0.5, "ability on a": 1, "ability on b": 3}, abs=0.01)
    rows = {row["model"]: row["items"] for row in result.table("comparison").rows}
    assert rows == {"counting on a": 6, "counting on b": 3}
    for row in result.table("items").rows:
        assert row["expected_accuracy"] == pytest.approx(row["human_accuracy"], abs=0.01)


def test_a_sample_that_is_held_out_has_no_say_in_its_limits_and_all_count_alike():
    samples = {"a": sample("a", 0.4, 1.4), "b": sample("b", 0.6, 2.1, people=10_000)}
    cost = parameters(run(samples=samples, cross_validation="sample"))["cost"]
    assert (cost["lowest"], cost["highest"]) == pytest.approx((0.4, 0.6), abs=0.01)
    assert cost["value"] == pytest.approx(0.5, abs=0.02)


def test_a_baseline_can_be_a_column_of_the_norms():
    own = sample("a", 0.5, 1)
    own["norms"]["baseline"] = "size"
    (row,) = run(["counting"], **own).table("comparison").rows
    assert row["r_baseline"] == pytest.approx(1)


def test_settings_in_the_wrong_place_and_parameters_that_went_are_explained():
    own = sample("a", 0.5, 1)
    with pytest.raises(RavenspecError, match="`items` belongs under each"):
        run(samples={"a": own}, items="a")
    with pytest.raises(RavenspecError, match="two samples"):
        run(samples={"a": own}, cross_validation="sample")
    with pytest.raises(RavenspecError, match="`resemblance` went in version 2"):
        run([{"model": "people", "hold": {"resemblance": 0}}], **own)
