"""The shipped weights, and the studies that rest on them."""

import io
from functools import cache
from pathlib import Path

import pytest
import torch
from PIL import Image

from ravenspec import (
    Puzzle,
    check,
    generate_items,
    load_criteria,
    load_item,
    read_items,
    run_spec,
    solve,
)
from ravenspec.models.networks.recipe import load_recipe
from ravenspec.models.networks.weights import read_weights
from ravenspec.models.solvers import ModelChoice
from ravenspec.pictures.images import decode_image

ROOT = Path(__file__).parents[3]
STUDIES = ROOT / "studies/matrices"


@pytest.mark.parametrize(
    ("name", "epoch"),
    [("mekik", 200), ("rook", 84), ("printed", 24_000), ("printed-linear", 24_000)],
)
def test_weights_are_the_documented_record_of_the_bundled_recipe(name, epoch):
    kept = STUDIES / f"weights/{name}.safetensors"
    weights = read_weights(kept if kept.exists() else name)
    assert (weights.card.recipe, weights.card.criteria) == load_recipe(name)
    assert weights.card.curve[-1].epoch == epoch
    assert Path(weights.path).stat().st_size < 10e6


def test_a_short_run_of_the_printed_recipe_meets_its_claims():
    (checked,) = check([STUDIES / "printed-short.spec.yaml"])
    assert checked.status == "passed", checked


def test_each_item_has_one_cause_of_error_or_none(tmp_path):
    spec = tmp_path / "errors.spec.yaml"
    settings = "{weights: mekik, generate: {count: 40}}"
    spec.write_text(f"format: experiment/1\ntask: errors\nsettings: {settings}\n")
    shares = {row["cause"]: row["share"] for row in run_spec(spec).table("summary").rows}
    spec.write_text(spec.read_text().replace("errors", "matrices").replace("weights", "models"))
    (summary,) = run_spec(spec).table("summary").rows
    assert sum(shares.values()) == pytest.approx(1)
    assert shares["none"] == pytest.approx(summary["top_choice_accuracy"], abs=0.03)


def saved(image, kind="PNG"):
    stream = io.BytesIO()
    image.save(stream, kind)
    return decode_image(stream.getvalue())


def as_ink(image):
    """Black throughout, with the picture in its transparency."""
    black = Image.new("L", image.size)
    return Image.merge("RGBA", [black] * 3 + [image.point(lambda grey: 255 - grey)])


SAVINGS = {
    "large": lambda image: saved(image.resize((333, 333), Image.Resampling.BICUBIC).convert("RGB")),
    "transparent": lambda image: saved(as_ink(image)),
    "jpeg": lambda image: saved(image.convert("RGB"), "JPEG"),
}


@cache
def as_published(folder):
    puzzles = [item.puzzle for item in read_items(folder)]
    return puzzles, ModelChoice().load().solver.solve(puzzles)


def changed_choices(folder, saving):
    puzzles, before = as_published(folder)
    resaved = [[saving(Image.fromarray(cell)) for cell in each.cells] for each in puzzles]
    changed = [Puzzle(tuple(cells[:8]), tuple(cells[8:])) for cells in resaved]
    after = ModelChoice().load().solver.solve(changed)
    return sum(one.choice != other.choice for one, other in zip(before, after, strict=True))


@pytest.mark.parametrize("saving", SAVINGS)
def test_cells_saved_another_way_get_the_same_answers(reference_data, saving):
    assert changed_choices(reference_data / "sandia/normed", SAVINGS[saving]) == 0


def shrunk_to(side):
    return lambda image: saved(image.resize((side, side), Image.Resampling.LANCZOS))


@pytest.mark.parametrize("side", [48, 56, 80])
def test_shrinking_cells_loses_detail_but_changes_at_most_one_answer_in_21(reference_data, side):
    assert changed_choices(reference_data / "sandia/normed", shrunk_to(side)) <= 1


def test_an_item_of_coloured_pictures_is_answered_with_a_warning():
    (answer,) = solve(load_item(ROOT / "stimuli/matrices/pictures/colours.yaml"), "rook")
    assert (answer.solution.choice, answer.untrained) == (3, True)


def test_a_network_s_answer_depends_on_neither_the_cores_nor_the_other_items():
    items, threads = list(generate_items(5, seed=4)), torch.get_num_threads()
    try:
        torch.set_num_threads(1)
        alone = [next(solve(item, "rook")).solution for item in items]
        torch.set_num_threads(3)
        assert [answer.solution for answer in solve(items, "rook")] == alone
        assert torch.get_num_threads() == 3
    finally:
        torch.set_num_threads(threads)


def test_bundled_names_are_found_in_any_letter_case():
    assert read_weights("Mekik").digest == read_weights("mekik").digest
    assert load_recipe("Printed") == load_recipe("printed")
    assert load_criteria("PAPER") == load_criteria("paper")
