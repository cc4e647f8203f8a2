import json
import math
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from scipy.special import softmax

from ravenspec import provides, save_norms, score_responses
from ravenspec.experiments.specs.running import Runner, run_spec
from ravenspec.findings import RavenspecError
from ravenspec.items.generator import generate_items
from ravenspec.items.saving import format_item
from ravenspec.items.solution import Solution
from ravenspec.models.parameters import Parameter
from ravenspec.models.plugins.registry import Registry
from ravenspec.models.solvers import ModelChoice
from ravenspec.psychometrics.comparison import compare, folds_by
from ravenspec.psychometrics.fitting import fit
from ravenspec.psychometrics.norms import NormedItem, Times
from ravenspec.psychometrics.observations import Observed, Predicted
from ravenspec.psychometrics.respondents import Respondent, respondent


def observe(probabilities, people, random, log_times=None):
    """The first option is always the answer."""
    norms = []
    for index, row in enumerate(probabilities):
        chose, times = random.multinomial(people, row), None
        if log_times is not None:
            logs = random.normal(log_times[index], 0.5, people)
            times = Times(people, logs.mean(), logs.std(ddof=1))
        norms.append(NormedItem("", None, 1, chose[0] / people, people, tuple(chose), times))
    return Observed.of(norms, [(1, len(row)) for row in probabilities])


@pytest.mark.parametrize("measure", ["difficulty", "distractors", "time"])
def test_the_true_model_reaches_the_ceilings_and_beats_the_baseline(measure):
    random, items = np.random.default_rng(0), 1500
    true, costs = random.dirichlet([4, 2, 2, 2], items), random.normal(0, 1, items)
    observed = observe(true, 40, random, 9 + 0.1 * costs)
    folds, design = np.arange(items) % 5, random.normal(size=(items, 1))
    row = compare(observed, Predicted(true, costs), measure, design, folds)
    assert row["r"] == pytest.approx(row["r_ceiling"], abs=0.015)
    assert row["r_ceiling"] < 0.95
    assert row["log_likelihood"] == pytest.approx(row["log_likelihood_ceiling"], abs=0.005)
    assert abs(row["r_baseline"]) < 0.1
    assert row["log_likelihood_baseline"] < row["log_likelihood"] - 0.01


def test_likelihoods_by_arithmetic_with_a_time_out_counted_as_wrong():
    norms = [NormedItem("", None, 2, 0.5, 8, (1, 4, 2)), NormedItem("", None, 1, 0.25, 4, (1, 3))]
    observed = Observed.of(norms, [(2, 3), (1, 2)])
    predicted = Predicted(np.array([[0.1, 0.6, 0.3], [0.5, 0.5, 0]]), None)
    rows = {
        measure: compare(observed, predicted, measure, np.empty((2, 0)), np.arange(2))
        for measure in ("difficulty", "distractors")
    }
    total = 4 * math.log(0.6) + 4 * math.log(0.4) + 4 * math.log(0.5)
    assert rows["difficulty"]["log_likelihood"] == pytest.approx(total / 12)
    total = math.log(1 / 4) + 2 * math.log(3 / 4)
    assert rows["distractors"]["log_likelihood"] == pytest.approx(total / 3)


def toy(items, random):
    """Noise that grows with clutter, and a cost that only `effort` bends."""
    energies, clutter = random.exponential(1, (items, 4)) * [0, 1, 1, 1], random.random((items, 1))
    parameters = [
        Parameter("noise", 0.01, 0.001, 10),
        Parameter("growth", 0, 0, 5),
        Parameter("effort", 1, 0.2, 5),
    ]

    def predict(values):
        spread = values["noise"] * (1 + values["growth"] * clutter)
        return Predicted(softmax(-energies / spread, axis=1), clutter[:, 0] ** values["effort"])

    return Respondent({each.name: each for each in parameters}, (), predict)


def test_a_fit_recovers_the_parameters_from_a_default_on_a_plateau():
    random = np.random.default_rng(1)
    model, true = toy(60, random), {"noise": 0.4, "growth": 2, "effort": 3}
    people = model.predict(true)
    observed = observe(people.probabilities, 2000, random, 9 + people.costs)
    folds = np.arange(60) % 3
    assert fit(model, observed, folds, list(true), {}, ["difficulty", "time"]).values == (
        pytest.approx(true, rel=0.06)
    )
    choices_only = fit(model, observed, folds, ["noise", "effort"], {"growth": 0})
    assert choices_only.idle == ("effort",)
    assert choices_only.values["effort"] == pytest.approx(1)
    assert choices_only.values["noise"] > 0.6


def test_a_correlation_that_comes_from_the_folds_is_marked():
    random, folds = np.random.default_rng(3), np.arange(12)
    model = toy(12, random)
    people = model.predict({"noise": 1, "growth": 0, "effort": 1})
    observed = observe(people.probabilities, 200, random)

    def alike(values):
        return Predicted(np.tile([1 - 3 * values["slip"], *[values["slip"]] * 3], (12, 1)), None)

    flat = Respondent({"slip": Parameter("slip", 0.1, 0.01, 0.3)}, (), alike)
    assert fit(flat, observed, folds, ["slip"]).drifts
    assert not fit(model, observed, folds, ["noise"]).drifts


def test_no_item_has_any_effect_on_the_prediction_for_its_own_fold():
    random = np.random.default_rng(2)
    model, folds = toy(30, random), folds_by([f"template {n // 5}" for n in range(30)], 10)
    assert (folds.reshape(6, 5) == folds[::5, None]).all()
    observed = observe(
        model.predict({"noise": 1, "growth": 0, "effort": 1}).probabilities, 50, random
    )
    own = folds == 0
    changed = replace(observed, accuracy=np.where(own, 1, observed.accuracy))
    one, other = (fit(model, each, folds, ["noise"]).predicted for each in (observed, changed))
    moved = np.abs(one.probabilities - other.probabilities).max(axis=1)
    assert moved[own].max() == 0 < moved[~own].min()


ITEMS = list(generate_items(12, 3))


@pytest.mark.parametrize("name", ["labels", "sme"])
def test_a_fitted_temperature_is_the_one_that_the_model_takes(name):
    puzzles = [item.puzzle for item in ITEMS[:2]]
    model = respondent(ModelChoice(name).load(), ITEMS[:2])
    warm = ModelChoice(name, temperature=7).load().solver.solve(puzzles)
    assert model.predict({"temperature": 7, "lapse": 0}).probabilities == pytest.approx(
        np.array([each.probabilities for each in warm])
    )


def ink(puzzle):
    return sum(figure.drawn_size for cell in puzzle.context for figure in cell)


@provides("solver", "leaning")
class Leaning:
    """Favours the first options, the more so the steeper it is."""

    parameters = [Parameter("steepness", 1, 0, 4)]
    prepared = 0

    def solve(self, puzzles):
        return self.prepare(puzzles)({"steepness": 1})

    def prepare(self, puzzles):
        Leaning.prepared += 1
        figures = list(map(ink, puzzles))
        return lambda values: [
            Solution(tuple(softmax(-values["steepness"] * np.arange(8))), cost=n) for n in figures
        ]


@provides("solver", "broken")
class Broken(Leaning):
    def prepare(self, puzzles):
        return lambda values: [[values["steepness"]] * 8] * len(puzzles)


def run(models, **settings):
    """Of 255 people, 128 choose the first option, 64 the second, and so on."""
    Path("items").mkdir(exist_ok=True)
    rows = ["participant,name,response,rt"]
    for index, item in enumerate(ITEMS):
        tagged = replace(item, tags={"form": "abc"[index % 3]})
        Path(f"items/{item.name}.yaml").write_text(format_item(tagged))
        rt = round(3000 * 1.1 ** ink(item.puzzle))
        rows += [f"p{n},{item.name},{9 - n.bit_length()},{rt}" for n in range(1, 256)]
    Path("data.csv").write_text("\n".join(rows))
    settings = {"items": "items", "responses": {"data": "data.csv", "first_option": 1}} | settings
    return run_as_written(settings | {"models": models})


def run_as_written(settings):
    spec = {"format": "experiment/1", "task": "human-comparison", "settings": settings}
    Path("a.spec.json").write_text(json.dumps(spec))
    return run_spec("a.spec.json", Runner(Registry(models=[Leaning, Broken])))


def test_a_spec_fits_a_user_s_model_and_compares_accounts():
    Leaning.prepared = 0
    flat = {"model": "leaning", "name": "flat", "hold": {"steepness": 0}}
    result = run([{"model": "leaning", "fit": "all"}, flat], cross_validation="form")
    assert Leaning.prepared == 2
    values = {row["model"]: row["value"] for row in result.table("parameters").rows}
    assert values == pytest.approx({"leaning": math.log(2), "flat": 0}, abs=1e-3)
    rows = {(row["model"], row["measure"]): row for row in result.table("comparison").rows}
    assert [rows["leaning", each]["r"] for each in ("difficulty", "distractors", "time")] == (
        pytest.approx([1, 1, 1], abs=1e-3)
    )
    assert rows["flat", "distractors"]["log_likelihood"] == pytest.approx(math.log(1 / 7))
    assert {row["folds"] for row in result.table("summary").rows} == {3}


def test_a_table_of_answers_is_compared_on_the_selected_items():
    answers = [f"{item.name},{item.answer}" for item in ITEMS[1:]]
    Path("oracle.csv").write_text("\n".join(["name,response", *answers]))
    result = run([{"answers": "oracle.csv"}], select={"form": "a"})
    (row,) = result.table("summary").rows
    assert (row["items"], row["expected_accuracy"]) == (4, 0.75)
    assert "unscored-item" not in [each.code for each in result.warnings]


@pytest.mark.parametrize(
    ("model", "settings", "message"),
    [
        ({"model": "leaning", "fit": "steepnes"}, {}, "did you mean `steepness`"),
        ({"model": "leaning", "fit": "lapse", "hold": {"lapse": 0}}, {}, "named twice"),
        ({"model": "leaning", "hold": {"lapse": 2}}, {}, "from 0 to 1"),
        ({"model": "broken"}, {}, "bad-model-output"),
        ("leaning", {"cross_validation": "from"}, "no item has the tag `from`"),
        ("leaning", {"cross_validation": "form", "select": {"form": "a"}}, "at least 2 folds"),
    ],
)
def test_a_fit_that_cannot_be_made_says_why(model, settings, message):
    with pytest.raises(RavenspecError, match=message):
        run([model], **settings)


def test_norms_of_an_item_that_was_edited_since_are_doubted():
    run("leaning")
    save_norms(score_responses("data.csv", items="items", first_option=1), "norms.csv")
    first = ITEMS[0]
    edited = first.puzzle.rearranged([1, 0, *range(2, 16)])
    Path(f"items/{first.name}.yaml").write_text(format_item(replace(first, puzzle=edited)))
    settings = {"items": "items", "norms": "norms.csv", "models": "leaning"}
    result = run_as_written(settings)
    assert [(each.code, first.name in each.message) for each in result.warnings] == [
        ("changed-item", True)
    ]
    assert len(result.table("comparison").rows) == 3
