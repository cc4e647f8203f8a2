from importlib.resources import files

import numpy as np
import pytest

from ravenspec.findings import RavenspecError
from ravenspec.items.generator import generate_items
from ravenspec.items.loading import load_item
from ravenspec.items.puzzle import Puzzle
from ravenspec.models.mekik_sun_dai.labeller import Labeller
from ravenspec.models.mekik_sun_dai.solver import FeatureSolver
from ravenspec.pictures.figures import Figure
from ravenspec.rules.criteria import load_criteria

PAPER = load_criteria("paper")
NAMES = [feature.name for feature in PAPER.features]
A, B, C = Figure("kite"), Figure("tee"), Figure("ellipse")


def label(feature, row, criteria=PAPER):
    puzzle = Puzzle((*row, *row, *row[:2]), (row[2],))
    index = [each.name for each in criteria.features].index(feature)
    return Labeller(criteria).labels(puzzle)[0, 0, index]


def varying(attribute, values, **others):
    if attribute == "number":
        return [(Figure("kite", grid=3, slots=tuple(range(value))),) for value in values]
    return [(Figure(**{"shape": "kite", attribute: value, **others}),) for value in values]


@pytest.mark.parametrize(
    ("feature", "row", "probability"),
    [
        ("constant", [(A,), (A,), (A,)], 1),
        ("constant", [(A,), (B,), (A,)], 0.5),
        ("constant", [(A,), (B,), (C,)], 0),
        ("shape distribution", [(A,), (B,), (C,)], 1),
        ("shape distribution", [(A,), (B,), (B,)], 0.5),
        ("shape distribution", varying("shading", [0, 1, 2]), 0),
        ("shading increments", varying("shading", [3, 2, 1]), 1),
        ("shading increments", varying("shading", [0, 1, 4]), 0.5),
        ("shading increments", varying("shading", [0, 0, 4]), 0.5),
        ("shading increments", varying("shading", [0, 4, 1]), 0),
        ("shading increments", varying("shading", [2, 2, 2]), 0),
        ("size increments", varying("size", [0.2, 0.4, 0.8]), 1),
        ("size increments", varying("size", [0.2, 0.4, 0.6]), 0.5),
        ("size distribution", varying("size", [0.4, 0.2, 0.6]), 1),
        ("numerosity increments", varying("number", [1, 3, 5]), 1),
        ("numerosity distribution", varying("number", [1, 3, 1]), 0.5),
        ("orientation increments", varying("orientation", [315, 0, 45]), 1),
        ("orientation increments", varying("orientation", [0, 45, 135]), 0.5),
        ("orientation increments", varying("orientation", [0, 90, 45]), 0),
        ("edgewise OR", [(A,), (B,), (A, B)], 1),
        ("edgewise OR", [(A,), (B,), (A,)], 0.5),
        ("edgewise OR", [(A,), (B,), (A, B, C)], 0.5),
        ("edgewise OR", [(A,), (B,), (A, C)], 0),
        ("edgewise AND", [(A, B), (B, C), (B,)], 1),
        ("edgewise AND", [(A,), (B,), (C,)], 0),
        ("edgewise XOR", [(A, B), (B, C), (A, C)], 1),
        ("edgewise XOR", [(A, B), (B, C), (B,)], 0),
    ],
)
def test_table_2(feature, row, probability):
    assert label(feature, row) == probability


@pytest.mark.parametrize(
    ("feature", "row", "probability"),
    [
        (
            "orientation increments",
            varying("orientation", [0, 45, 90], shape="ellipse", aspect=1),
            0,
        ),
        ("constant", varying("orientation", [0, 45, 90], shape="ellipse", aspect=1), 1),
        ("orientation distribution", varying("orientation", [0, 90, 180], shape="rectangle"), 0.5),
        ("orientation increments", varying("orientation", [90, 135, 0], shape="rectangle"), 1),
    ],
)
def test_labels_follow_what_is_visible(feature, row, probability):
    assert label(feature, row) == probability


def test_the_bundled_items_cover_all_13_features():
    folder = files("ravenspec.stimuli") / "matrices" / "items"
    puzzles = [load_item(path).puzzle for path in folder.iterdir() if path.suffix == ".yaml"]
    labels = Labeller(PAPER).perceive([each for each in puzzles if each.side == 3 and each.figures])
    in_both_sequences = [each[:, :2].min(axis=1).max(axis=0) for each in labels]
    assert len(labels) >= 24
    assert np.max(in_both_sequences, axis=0).tolist() == [1] * 13


OWN = """\
format: criteria/1
features:
  - name: darkening
    criteria:
      - {when: {shading: rising, shape: all-same}, probability: 0.8}
    otherwise: 0.1
"""


def test_a_user_s_feature_is_labelled_as_the_file_says(tmp_path):
    (tmp_path / "own.yaml").write_text(OWN)
    criteria = load_criteria(tmp_path / "own.yaml")
    assert label("darkening", varying("shading", [0, 1, 4]), criteria) == 0.8
    assert label("darkening", varying("shading", [4, 1, 0]), criteria) == 0.1


@pytest.mark.parametrize(
    ("old", "new", "line"),
    [
        ("shading: rising", "shading: risng", 5),
        ("shape: all-same", "shape: rising", 5),
        ("0.8", "1.8", 5),
        ("0.8", "{up: 0.8}", 5),
        ("otherwise: 0.1", "values: [up, down]", 5),
        ("otherwise: 0.1", "axes: [rising-diagonal]", 6),
    ],
)
def test_slips_in_criteria_are_placed(tmp_path, old, new, line):
    (tmp_path / "own.yaml").write_text(OWN.replace(old, new))
    with pytest.raises(RavenspecError) as caught:
        load_criteria(tmp_path / "own.yaml")
    assert [(each.code, each.line) for each in caught.value.findings] == [("invalid-value", line)]


def test_the_extended_criteria_solve_generated_items():
    items = [*generate_items(120, seed=11), *generate_items(30, seed=11, structures="XYZ")]
    solver = FeatureSolver(Labeller(load_criteria("extended")))
    solutions = solver.solve([item.puzzle for item in items])
    assert [each.tied for each in solutions] == [(item.answer,) for item in items]
