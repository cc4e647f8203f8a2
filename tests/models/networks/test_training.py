import json
from math import log

import numpy as np
import pytest
import safetensors.numpy
import torch

from ravenspec.findings import RavenspecError
from ravenspec.items.generator import generate_items
from ravenspec.models.networks.building import Distributions, build_network
from ravenspec.models.networks.examples import make_examples
from ravenspec.models.networks.perceivers import load_perceiver
from ravenspec.models.networks.recipe import load_recipe
from ravenspec.models.networks.training import train
from ravenspec.models.networks.weights import read_weights
from ravenspec.parallel import Workers
from ravenspec.rules.criteria import load_criteria

RECIPE = """\
format: recipe/1
network: table3
items: {count: 8, renew_every: 3}
unseen: 4
batches: {size: 4}
epochs: 4
record_every: 2
optimiser: {name: adamw, learning_rate: 0.01}
"""
AS_PRINTED = RECIPE.replace("size: 4", "of: sequences, size: 74").replace(
    "{name: adamw, learning_rate: 0.01}",
    "{name: adadelta, rho: 0.6, epsilon: 1.0e-6}\nloss: {over_batch: sum, l1: 0.003, l2: 0.003}",
)


@pytest.fixture
def recipe(tmp_path):
    def recipe(text=RECIPE):
        (tmp_path / "recipe.yaml").write_text(text)
        return tmp_path / "recipe.yaml"

    return recipe


def test_the_network_is_table_3():
    network = build_network("table3", load_criteria("paper"))
    sides, maps = [], torch.zeros(1, 1, 28, 28)
    for layer in network.convolutions:
        maps = layer(maps)
        sides.append(maps.shape[-1])
    assert sides[::2] == [10, 5, 3, 2, 1]
    assert sum(each.numel() for each in network.parameters()) == 39_826


@pytest.mark.parametrize(("architecture", "linear"), [("table3", False), ("table3-linear", True)])
def test_only_the_linear_variant_has_additive_convolutions(architecture, linear):
    stack = build_network(architecture, load_criteria("paper")).convolutions
    a, b = torch.randn(2, 1, 1, 28, 28, generator=torch.Generator().manual_seed(0))
    assert torch.allclose(stack(a + b), stack(a) + stack(b), atol=1e-4) == linear


def test_outputs_are_logistic_or_a_softmax_with_absence():
    logits = torch.tensor([log(3), log(2), log(5)])
    mixed = Distributions([1, 2])
    assert mixed.probabilities(logits).tolist() == pytest.approx([3 / 4, 2 / 8, 5 / 8])
    assert Distributions([1, 1, 1]).probabilities(logits).tolist() == pytest.approx(
        [3 / 4, 2 / 3, 5 / 6]
    )
    error = mixed.cross_entropy(logits, torch.tensor([0.0, 0.5, 0.0]))
    assert float(error) == pytest.approx(log(4) + 0.5 * log(4) + 0.5 * log(8))


@pytest.mark.parametrize(
    "text", [RECIPE, AS_PRINTED, RECIPE.replace("table3", "rook")], ids=["adamw", "printed", "rook"]
)
def test_a_stopped_run_resumes_to_the_same_weights(recipe, tmp_path, text):
    state = torch.get_rng_state()
    whole = train(recipe(text), tmp_path / "whole", device="cpu")

    def interrupt(record):
        raise InterruptedError(record.epoch)

    with pytest.raises(InterruptedError, match="2"):
        train(recipe(text), tmp_path / "cut", device="cpu", report=interrupt)
    assert not (tmp_path / "cut" / whole.name).exists()
    assert train(recipe(text), tmp_path / "cut", device="cpu").read_bytes() == whole.read_bytes()
    assert torch.equal(torch.get_rng_state(), state)


def test_training_follows_a_user_s_criteria(cli, recipe, tmp_path):
    feature = {"name": "sure", "criteria": [{"when": {}, "probability": 0.9}]}
    (tmp_path / "own.json").write_text(json.dumps({"format": "criteria/1", "features": [feature]}))
    text = RECIPE.replace("epochs: 4\nrecord_every: 2", "epochs: 20\nrecord_every: 20")
    result = cli("train", recipe(text + "criteria: own.json"), "--out", tmp_path / "run")
    (item,) = generate_items(1)
    (percepts,) = load_perceiver(result.stdout.strip()).perceive([item.puzzle])
    assert percepts == pytest.approx(np.full((2, 10, 1), 0.9), abs=0.06)
    assert (tmp_path / "run" / "curve.csv").read_text().count("\n20,") == 2


def test_another_run_s_folder_is_left_alone(recipe, tmp_path):
    weights = train(recipe(), tmp_path / "run", device="cpu")
    before = weights.read_bytes()
    with pytest.raises(RavenspecError, match="cannot-train"):
        train(recipe(RECIPE + "seed: 1"), tmp_path / "run")
    (tmp_path / "run" / "checkpoint.safetensors").unlink()
    with pytest.raises(RavenspecError, match="file-exists"):
        train(recipe(), tmp_path / "run")
    assert weights.read_bytes() == before


def test_examples_do_not_depend_on_the_workers(recipe):
    one, two = (make_examples(*load_recipe(recipe()), 28, range(101), Workers(n)) for n in (1, 2))
    assert np.array_equal(one.cells, two.cells)
    assert np.array_equal(one.labels, two.labels)


@pytest.mark.parametrize(
    ("content", "code"),
    [
        (b"\x80\x04not weights", "damaged-file"),
        (safetensors.numpy.save({"w": np.zeros(1)}), "bad-weights"),
        (safetensors.numpy.save({}, {"ravenspec": '{"format": "weights/2"}'}), "unknown-format"),
    ],
    ids=["pickle", "foreign", "newer"],
)
def test_other_files_are_not_taken_for_weights(tmp_path, content, code):
    (tmp_path / "w.safetensors").write_bytes(content)
    with pytest.raises(RavenspecError, match=code):
        read_weights(tmp_path / "w.safetensors")


@pytest.mark.parametrize("name", ["epoch-00004.safetensors", "weights.safetensors"])
@pytest.mark.parametrize("resumed", [False, True])
def test_a_run_replaces_no_file_but_its_own(recipe, tmp_path, name, resumed):
    def interrupt(record):
        raise InterruptedError

    if resumed:
        with pytest.raises(InterruptedError):
            train(recipe(), tmp_path, device="cpu", report=interrupt)
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(RavenspecError, match="file-exists"):
        train(recipe(), tmp_path, device="cpu")
    assert (tmp_path / name).read_bytes() == b"mine"


def test_the_paper_s_network_learns_a_user_s_attribute_on_a_user_s_family(recipe, tmp_path):
    rim = {"type": "ordinal", "sets": "stroke", "scale": [0.01, 0.04, 0.07], "implies": ["stroke"]}
    family = {
        "format": "family/1",
        "name": "rims",
        "catalogue": "own.json",
        "values": {"shape": ["circle", "hexagon", "star", "heart"]},
        "follows": {"rim": ["constant"], "shape": ["constant"]},
        "layouts": {"one": {"only": {}}},
    }
    feature = {"name": "same rim", "criteria": [{"when": {"rim": "constant"}, "probability": 1}]}
    files = {
        "own.json": {"format": "catalogue/1", "attributes": {"rim": rim}},
        "family.json": family,
        "criteria.json": {"format": "criteria/1", "catalogue": "own.json", "features": [feature]},
    }
    for name, content in files.items():
        (tmp_path / name).write_text(json.dumps(content))
    path = recipe(RECIPE + "family: family.json\ncriteria: criteria.json")
    card = read_weights(train(path, tmp_path / "run", device="cpu")).card
    examples = make_examples(card.recipe, card.criteria, 28, range(4), Workers(1), card.family)
    # Along rows: both whole rows, and the half of the options that have the answer's rim.
    assert examples.labels[:, :10].sum(1).tolist() == [[6]] * 4
