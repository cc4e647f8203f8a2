"""Each model answers the forms that fit it, and says why it leaves the others."""

import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

import ravenspec
from ravenspec import Figure, MatrixItem, Puzzle, RavenspecError, Solution, provides, solve
from ravenspec.experiments.specs.running import Runner
from ravenspec.models.plugins.registry import Registry
from ravenspec.models.solving import item_batches

STORED = Path(__file__).parents[1] / "stored"
ITEMS = STORED / "0.3.0/items"
GROW = STORED / "0.2.0/grow.analogy.yaml"


def registry(output):
    @provides("solver", "mine")
    class Mine:
        def solve(self, puzzles):
            return [output] * len(puzzles)

    return Registry(models=[Mine])


@pytest.mark.parametrize(
    ("model", "taken"),
    [("two-stage", {"grow.analogy"}), ("oddity", {"odd"}), ("sage", {"inside"})],
)
def test_a_model_takes_only_the_forms_that_fit_it(model, taken):
    answers = list(solve([ITEMS, GROW], model))
    assert {each.item.name for each in answers if not each.refusal} == taken
    assert not any(each.missed for each in answers)


def test_the_default_model_answers_oddity_trials_and_concepts(cli):
    result = cli("solve", ITEMS / "odd.yaml", ITEMS / "inside.yaml", "--json")
    items = json.loads(result.stdout)["items"]
    assert [(each["choice"], each["completion"]) for each in items] == [(3, None), (2, None)]
    assert all(e["answer_probability"] == e["probabilities"][e["choice"] - 1] for e in items)


@pytest.mark.parametrize("blank", range(4))
def test_two_stages_fill_any_cell(blank):
    cells = [(Figure(shape, size),) for shape in ("star", "heart") for size in (0.3, 0.7)]
    context = (*cells[:blank], *cells[blank + 1 :])
    puzzle = Puzzle(context, tuple(cells), "analogy", blank=blank)
    (answer,) = solve(MatrixItem("grow", puzzle), "two-stage")
    assert (answer.solution.tied, answer.completion) == ((blank + 1,), cells[blank])
    worded = Puzzle(context, (*cells, "none of these"), "analogy", blank=blank)
    (answer,) = solve(MatrixItem("grow", worded), "two-stage")
    assert "none of these" in answer.refusal


def test_the_oddity_model_says_when_no_cell_stands_out():
    (answer,) = solve(MatrixItem("same", Puzzle((), ((Figure("star"),),) * 3, "oddity")), "oddity")
    assert (answer.solution.tied, answer.solution.caveat) == ((1, 2, 3), "no one cell stands out")


@pytest.mark.parametrize(
    ("output", "expected", "missed"),
    [
        ("d c", 1, False),
        ("c", 0, True),
        (None, 0, True),
        (Solution((), completions=[("c d", 0.1), ("m", 0.5), ("d c", 0.2)]), 0.3, True),
    ],
)
def test_your_solver_answers_a_free_response(output, expected, missed):
    (answer,) = solve(ITEMS / "letters.yaml", "mine", registry=registry(output))
    assert (answer.answer_probability, answer.missed) == (pytest.approx(expected), missed)


@pytest.mark.parametrize(
    "output", [3, [0.5, 0.5], Solution((), completions=[("a", 0.7)] * 2), Solution((1,))]
)
def test_a_bad_free_response_is_a_finding(output):
    with pytest.raises(RavenspecError, match="bad-model-output"):
        list(solve(ITEMS / "letters.yaml", "mine", registry=registry(output)))


def test_a_completion_is_written_as_in_an_item(cli, tmp_path):
    (tmp_path / "mine.py").write_text(
        "from ravenspec import Figure, provides\n"
        "@provides('solver', 'mine')\n"
        "class Mine:\n"
        "    def solve(self, puzzles): return [Figure('star', 0.8)]\n"
    )
    call = ("solve", ITEMS / "growing.yaml", "--model", "mine", "--import", tmp_path / "mine.py")
    (item,) = json.loads(cli(*call, "--json").stdout)["items"]
    assert item["completion"] == item["answer"] == {"shape": "star", "size": 0.8}
    assert (item["choice"], item["answer_probability"]) == (None, 1)
    assert "(right)" in cli(*call).stdout


def test_a_spec_scores_free_responses(tmp_path):
    settings = {
        "items": [str(ITEMS / f"{n}.yaml") for n in ("letters", "growing")],
        "models": "mine",
    }
    spec = {"format": "experiment/1", "task": "matrices", "settings": settings, "seeds": 1}
    (path := tmp_path / "a.spec.json").write_text(json.dumps(spec))
    runner = Runner(registry(Solution((), completions=[("c d", 0.6), ("x", 0.4)])))
    result = ravenspec.run_spec(path, runner=runner)
    (row,) = result.table("summary").rows
    measures = ("scored", "expected_accuracy", "top_choice_accuracy", "chance", "options_alone")
    assert [row[name] for name in measures] == pytest.approx([2, 0.3, 0.5, 0, 0])
    assert "letters" in ravenspec.run_page(result)
    path.write_text(json.dumps(spec | {"invariances": ["option-order"]}))
    with pytest.raises(RavenspecError, match="every item is a free response"):
        ravenspec.run_spec(path, runner=runner)


def test_an_old_analogy_keeps_its_labels(tmp_path):
    def card(*attributes):
        circle = {"kind": "Ball", "outline": "circle", "position": [0.5, 0.5], "name": "it"}
        return [circle | {"attributes": attributes}]

    (tmp_path / "b.json").write_text(json.dumps({"format": "scene/1", "objects": card("Hot")}))
    cards = {"a": card(), "b": "b.json", "c": card(), "options": [card("Cold"), card("Hot")]}
    (tmp_path / "a.json").write_text(json.dumps({"format": "geometric-analogy/1", **cards}))
    answer = ravenspec.solve_analogy(ravenspec.load_item(tmp_path / "a.json"))
    assert answer.choice == 2
    assert ("isa", "it", "BecomesHot") in answer.differences.facts


def test_huge_cells_are_held_in_bounded_memory(tmp_path):
    Image.new("L", (4000, 2000), 255).save(tmp_path / "a.png")
    (tmp_path / "a.yaml").write_text("format: matrix-item/2\nseries: [{image: a.png}, star]")
    assert ravenspec.load_item(tmp_path / "a.yaml").puzzle.context[0].shape == (500, 1000)
    heavy = MatrixItem("a", Puzzle((np.broadcast_to(np.uint8(0), (2000, 2000)),) * 16, ()))
    assert [*map(len, item_batches([heavy] * 5))] == [2, 2, 1]
