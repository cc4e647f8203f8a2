import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image

from ravenspec.findings import RavenspecError
from ravenspec.items.families.loading import load_family
from ravenspec.items.generator import generate_items
from ravenspec.items.puzzle import Puzzle
from ravenspec.models.networks.recipe import load_recipe
from ravenspec.models.networks.slot_weights import load_reader
from ravenspec.models.networks.training import train
from ravenspec.models.networks.weights import read_weights
from ravenspec.perception.slots.beliefs import believe, readings
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.images import resized

FAMILY = """\
format: family/1
name: lamps
values: {shape: [star, circle], colour: [red, blue, green]}
follows: {shape: [constant], colour: [constant]}
layouts: {one: {lamp: {}}}
"""
RECIPE = """\
format: recipe/1
network: slots
family: lamps.yaml
start_from: slots
items: {count: 24}
unseen: 12
batches: {size: 16}
epochs: 2
optimiser: {name: adamw, learning_rate: 0.001}
"""


@pytest.fixture(scope="module")
def reader():
    return load_reader()


@pytest.fixture(scope="module")
def items():
    return list(generate_items(7, seed=11, family="raven"))


def in_pixels(puzzle, change=lambda cell: cell, draw=None):
    draw = draw or load_family("raven").draw
    cells = tuple(change(draw(cell)) for cell in puzzle.cells)
    return Puzzle(cells[:8], cells[8:])


def upright(picture):
    return {replace(f, orientation=0, slots=(slot,)) for f in picture for slot in f.slots}


def compressed(cell):
    stream = io.BytesIO()
    Image.fromarray(cell).resize((130, 130)).save(stream, "JPEG", quality=80)
    return np.asarray(Image.open(stream))


# Two sizes of square are drawn alike in the smallest slots, so not every cell can be right.
@pytest.mark.parametrize(
    ("change", "least"),
    [
        (lambda cell: cell, 0.98),
        (compressed, 0.95),
        (lambda cell: resized(cell, 56), 0.9),
        (lambda cell: np.pad(cell, ((12, 36), (30, 18)), constant_values=255), 0.95),
    ],
    ids=["as drawn", "shrunk JPEG", "56 px", "uneven margins"],
)
def test_every_layout_is_read_from_its_pixels(reader, items, change, least):
    right = []
    for item in items:
        seen = reader.perceive(in_pixels(item.puzzle, change))
        assert item.tags["configuration"] in seen.method
        assert sum(reading.probability for reading in seen.readings) == pytest.approx(1)
        pairs = zip(seen.puzzle.cells, item.puzzle.cells, strict=True)
        right += [upright(read) == upright(true) for read, true in pairs]
    assert np.mean(right) >= least


def test_other_pictures_are_turned_down(reader, items):
    strangers = [in_pixels(item.puzzle, draw=draw_cell) for item in generate_items(6, 1)]
    noise = np.random.default_rng(0).integers(0, 256, (160, 160), np.uint8)
    strangers += [
        in_pixels(items[0].puzzle, lambda _, cell=cell: cell) for cell in (noise, noise | 255)
    ]
    assert [reader.perceive(puzzle) for puzzle in (*strangers, items[0].puzzle)] == [None] * 9


def test_a_part_that_the_family_lacks_is_not_passed_over(reader, items):
    def dotted(cell):
        cell = cell.copy()
        cell[4:16, 4:16] = 0
        return cell

    plain = in_pixels(items[0].puzzle)
    assert reader.perceive(in_pixels(items[0].puzzle, dotted)) is None
    one = replace(plain, options=(dotted(plain.options[0]), *plain.options[1:]))
    assert [each < 0.5 for each in reader.perceive(one).certainty] == [n == 8 for n in range(16)]


def test_the_rules_tell_apart_two_sizes_that_are_drawn_alike(reader):
    layout = reader.family.layouts[-1]

    def cell(size):
        return layout.picture([{0: (4, 2, 0, 3)}, {1: (1, size, 5, 3)}])

    assert np.array_equal(reader.family.draw(cell(0)), reader.family.draw(cell(1)))
    context = tuple(map(cell, [0, 1, 2, 1, 2, 3, 0, 1]))
    seen = reader.perceive(in_pixels(Puzzle(context, tuple(map(cell, [2, 3] * 4)))))
    assert [each[1].size for each in seen.puzzle.context] == [each[1].size for each in context]


def test_copies_lend_each_other_evidence_and_doubts_become_readings():
    layout = load_family("raven").layouts[1]
    (component,) = layout.components
    looks = [np.eye(len(look.levels))[[0] * 4] for look in component.looks]
    looks[1][:, :2] = [[0.4, 0.6], [0.6, 0.4], [0.5, 0.5], [0.0, 1.0]]
    looks[0][:, :2] = [[0.4, 0.6], [0.99, 0.01], [0.99, 0.01], [0.0, 1.0]]
    (belief,) = believe(component, np.array([[1.0, 1, 1, 0]]), [each[None] for each in looks])
    assert [levels[0] for levels in belief.copies.values()] == [0, 0, 0]
    (first, first_share), (_, second_share), *_ = readings(layout, [[belief]])
    assert {figure.shape for figure in first[0]} == {"equilateral"}
    assert second_share / first_share > 0.8


def test_a_reader_for_a_user_s_family_starts_from_the_shipped_one_and_resumes(tmp_path):
    (tmp_path / "lamps.yaml").write_text(FAMILY)
    (tmp_path / "recipe.yaml").write_text(RECIPE)
    whole = train(tmp_path / "recipe.yaml", tmp_path / "whole", device="cpu")

    def interrupt(record):
        raise InterruptedError

    with pytest.raises(InterruptedError):
        train(tmp_path / "recipe.yaml", tmp_path / "cut", device="cpu", report=interrupt)
    cut = train(tmp_path / "recipe.yaml", tmp_path / "cut", device="cpu")
    assert cut.read_bytes() == whole.read_bytes()
    assert str(tmp_path).encode() not in whole.read_bytes()
    ours, shipped = (read_weights(each).arrays["sight.1.0.weight"] for each in (whole, "slots"))
    assert 0 < np.abs(ours - shipped).max() < 0.01
    (tmp_path / "lamps.yaml").unlink()
    assert load_reader(whole).family.name == "lamps"


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ("family: lamps.yaml\n", "", "invalid-value"),
        ("lamps.yaml", "sandia", "invalid-value"),
        ("lamps.yaml", "nowhere.yaml", "invalid-value"),
        ("start_from: slots", "start_from: mekik", "bad-weights"),
        ("start_from: slots", "start_from: nothing", "bad-weights"),
    ],
)
def test_a_recipe_that_cannot_work_is_refused(tmp_path, old, new, code):
    (tmp_path / "lamps.yaml").write_text(FAMILY)
    (tmp_path / "recipe.yaml").write_text(RECIPE.replace(old, new))
    with pytest.raises(RavenspecError, match=code):
        train(tmp_path / "recipe.yaml", tmp_path / "run")
    assert not (tmp_path / "run").exists()


def test_the_shipped_weights_are_those_of_the_bundled_recipe_and_family():
    card = read_weights("slots").card
    assert card.recipe == load_recipe("slots")[0]
    assert card.curve[-1].epoch == card.recipe.epochs
    assert card.family == load_family("raven").text
