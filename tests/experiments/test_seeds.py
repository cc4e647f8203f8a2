"""Stochastic results are compared as distributions."""

from random import Random

import pytest

from ravenspec.experiments.specs.comparison import differences
from ravenspec.experiments.specs.experiment import Experiment
from ravenspec.experiments.specs.tables import Table
from ravenspec.models.plugins.protocols import Analogy
from ravenspec.models.plugins.registry import provides

DISTRIBUTIONS = Experiment(
    format="experiment/1",
    task="match",
    settings={"base": "a", "target": "b"},
    seeds=10,
    compare="distributions",
)


def noisy(mean=1.0, spread=0.1, stream=0):
    @provides("matcher", "noisy")
    class Noisy:
        def __init__(self, seed):
            self.random = Random(f"{stream} {seed}")

        def match(self, base, target, vocabulary):
            return [Analogy(self.random.gauss(mean, spread), {"a": "x"})]

    return Noisy


@pytest.mark.parametrize(
    ("seeds", "now", "status"),
    [
        (40, noisy(stream=1), "passed"),
        (40, noisy(mean=1.15, stream=1), "failed"),
        (100, noisy(spread=0.6, stream=1), "failed"),
        (40, noisy(spread=0), "failed"),
    ],
)
def test_other_draws_pass_and_another_distribution_fails(project, seeds, now, status):
    more = {"seeds": seeds, "compare": "distributions", "record": ["summary"]}
    project.matching(settings={"matcher": "noisy"}, **more)
    project.check(noisy(), update=True)
    assert project.check(now).status == status


@pytest.mark.parametrize("seeds", [5, 12])
def test_by_default_no_draw_may_move(project, seeds):
    project.matching(settings={"matcher": "noisy"}, seeds=seeds)
    project.check(noisy(), update=True)
    assert project.codes(noisy()) == []
    assert project.codes(noisy(mean=0.99)) == ["recording-differs"]


def test_a_few_seeds_cannot_show_a_distribution(project):
    project.matching(seeds=9, compare="distributions")
    assert project.codes() == ["invalid-value"]


def differs(before, now):
    """Each side lists one cell's draws; a second row is there for every seed."""

    def table(draws):
        rows = [{"seed": n, "row": "a", "value": each} for n, each in enumerate(draws)]
        rows = [row for row in rows if row["value"] != "absent"]
        rows += [{"seed": n, "row": "b", "value": 0} for n in range(len(draws))]
        return {"table": Table(("seed", "row"), ("value",), tuple(rows))}

    return bool(list(differences(table(before), table(now), DISTRIBUTIONS)))


@pytest.mark.parametrize(
    ("before", "now"),
    [
        ([0.5] * 10, [0.5001] * 10),
        (list("abcdefghij"), list("klmnopqrst")),
        (["a"] * 40, ["a", "b"] * 20),
        ([1.0] * 40, [1.0, "absent"] * 20),
        ([None, *range(39)], [None, *range(100, 139)]),
    ],
)
def test_changes_that_a_single_test_would_miss(before, now):
    assert differs(before, now)
    assert not differs(before, before[::-1])


def test_false_alarms_are_rare():
    random = Random(0)
    samples = [[random.random() for _ in range(20)] for _ in range(100)]
    assert not any(map(differs, samples, samples[1:]))


def test_responses_are_drawn_from_the_probabilities(project):
    @provides("solver", "coin")
    class Coin:
        def solve(self, puzzles):
            return [[0.75, 0.25, 0, 0, 0, 0, 0, 0] for _ in puzzles]

    project.spec("matrices", {"generate": {"count": 8}, "models": "coin"}, seeds=25)
    responses = [row["response"] for row in project.run(Coin).table("items").rows]
    assert set(responses) == {1, 2}
    assert responses.count(1) / 200 == pytest.approx(0.75, abs=0.1)


def mapping_up_to(last):
    @provides("matcher", "fickle")
    class Fickle:
        def __init__(self, seed):
            self.mappings = [Analogy(1, {"a": "x"})] * (seed <= last)

        def match(self, base, target, vocabulary):
            return self.mappings

    return Fickle


@pytest.mark.parametrize(("then", "now"), [(40, 12), (12, 40)])
def test_seeds_that_give_no_row_are_part_of_the_distribution(project, then, now):
    more = {"seeds": 40, "compare": "distributions", "record": ["mappings"]}
    project.matching(settings={"matcher": "fickle"}, **more)
    project.check(mapping_up_to(then), update=True)
    assert project.codes(mapping_up_to(then)) == []
    assert project.codes(mapping_up_to(now)) == ["recording-differs"]


@pytest.mark.parametrize("over_seeds", ["mean", "each"])
def test_a_claim_does_not_rest_on_the_seeds_that_gave_a_row(project, over_seeds):
    project.matching(settings={"matcher": "fickle"}, seeds=3, record=[])
    project.claims({"table": "mappings", "over_seeds": over_seeds, "expect": {"score": 1}})
    assert project.codes(mapping_up_to(3)) == []
    assert project.codes(mapping_up_to(2)) == ["claim-failed"]
