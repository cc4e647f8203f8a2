import cmath
import json
import math
import os
from dataclasses import replace
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw

import ravenspec
from ravenspec.analogy.encoding.loading import load_scenes
from ravenspec.concepts.posterior import Inducer
from ravenspec.perception.tracing.line_drawings import read_line_drawing
from ravenspec.pictures.motions import transformed


def figure(shape, size, x=0.5, y=0.5, **keys):
    return {"shape": shape, "size": size, "at": [x, y], **keys}


def nested(n):
    x, y = 0.4 + 0.04 * (n % 4), 0.4 + 0.05 * (n % 3)
    return [figure("circle", 0.44 + 0.02 * n, x, y), figure("square", 0.1, x + 0.1, y - 0.01 * n)]


def apart(n):
    large, small = nested(n)
    return [large, {**small, "at": [0.9, 0.1 + 0.1 * n]}]


@pytest.fixture
def item(tmp_path):
    def write(**keys):
        path = tmp_path / "item.json"
        path.write_text(json.dumps({"format": "matrix-item/2", **keys}))
        return path

    return write


@pytest.fixture
def concept(item):
    given = {"examples": [*map(nested, range(5))], "counterexamples": [*map(apart, range(5))]}
    return lambda *options, answer=1: item(concept=given, options=options, answer=answer)


def solved(path):
    [answer] = ravenspec.solve([path])
    return answer.solution


def faults(path):
    return [each.code for each in ravenspec.validate(path, jobs=1).findings]


def test_a_concept_is_answered_with_its_reason(concept):
    solution = solved(concept(apart(5), nested(6), answer=2))
    assert solution.probabilities[1] > 0.99
    assert solution.rules == ("in the examples, one figure is inside another",)


def test_two_options_that_fit_alike_are_tied(concept):
    puzzle = ravenspec.load_item(concept(nested(5), nested(5))).puzzle
    assert ravenspec.induce_concept(puzzle).tied == (1, 2)


@pytest.mark.parametrize("cell", [["square"], []])
def test_like_pictures_have_no_rule(item, cell):
    solution = solved(item(oddity=[cell] * 4, answer=1))
    assert (solution.tied, solution.rules) == ((1, 2, 3, 4), ())
    assert "no short formula" in solution.caveat


def test_figures_of_one_kind_are_counted_apart(item):
    def cell(stars, squares):
        shapes = ["star"] * stars + ["square"] * squares
        return [figure(s, 0.2, 0.2 + n % 3 * 0.3, 0.2 + n // 3 * 0.3) for n, s in enumerate(shapes)]

    path = item(oddity=[cell(3, 2), cell(3, 4), cell(4, 3), cell(3, 5), cell(3, 3)], answer=3)
    assert solved(path).tied == (3,)
    assert "of a certain shape" in solved(path).rules[0]


def test_a_crowded_picture_is_owned_up_to(item):
    crowd = [figure("square", 0.02, 0.1 + n % 7 / 9, 0.1 + n // 7 / 9) for n in range(7)]
    path = item(
        oddity=[[{"shape": "square", "grid": 6, "number": 36}, *crowd], "star", "star"], answer=1
    )
    assert "over 40 figures" in solved(path).caveat
    assert "rules-unchecked" in faults(path)


def test_an_oddity_trial_of_text_goes_by_its_tokens(item):
    assert solved(item(oddity=[{"text": each} for each in "aaba"], answer=3)).tied == (3,)


def test_the_inducer_has_a_user_s_relation(item, tmp_path):
    own = tmp_path / "own.yaml"
    own.write_text("format: relations/1\nextends: null\nrelations: {Wide: {holds: a.size > 0.5}}")
    path = item(oddity=[[figure("square", size)] for size in (0.55, 0.45, 0.7, 0.9)])
    found = ravenspec.induce_concept(ravenspec.load_item(path).puzzle, own)
    assert (found.tied, str(found.formulas[1])) == ((2,), "the figure is wide")


def test_validate_judges_by_a_user_s_relations(item, tmp_path, cli):
    own = tmp_path / "own.yaml"
    own.write_text("format: relations/1\nextends: null\nrelations: {Wide: {holds: a.size > 0.5}}")
    cells = [[figure("square", size)] for size in (0.55, 0.45, 0.7, 0.9)]
    path = item(oddity=cells, answer=2)
    assert [each.code for each in ravenspec.validate(path).findings] == ["rules-unchecked"]
    assert not ravenspec.validate(path, relations=own).findings
    wrong = cli("validate", item(oddity=cells, answer=3), "--relations", own)
    assert "in all but option 2, the figure is wide" in wrong.output


def test_validate_holds_a_key_to_the_examples(concept):
    assert faults(concept(nested(5), apart(6))) == []
    assert faults(concept(nested(5), apart(6), answer=2)) == ["answer-breaks-rules"]
    assert faults(concept(nested(5), nested(6))) == ["ambiguous-answer"]


def test_validate_finds_a_second_odd_one_and_a_wrong_key(item):
    square, circle = figure("square", 0.5), figure("circle", 0.5)
    sound = [[square], [square], [circle], [square], [square]]
    assert faults(item(oddity=sound, answer=3)) == []
    assert "answer-breaks-rules" in faults(item(oddity=sound, answer=1))
    second = [*sound, [{**square, "shading": "black"}]]
    assert faults(item(oddity=second, answer=3)) == ["ambiguous-answer"]


def test_size_is_a_cheap_cue_unless_it_is_the_rule(item):
    squares = [[figure("square", 0.3)]] * 4
    assert faults(item(oddity=[*squares, [figure("circle", 0.8)]], answer=5)) == [
        "answer-guessable"
    ]
    assert faults(item(oddity=[*squares, [figure("square", 0.8)]], answer=5)) == []


def test_a_line_drawing_is_read_as_outlines_solids_and_lines():
    image = Image.new("RGB", (128, 128), "white")
    pen = ImageDraw.Draw(image)
    pen.rectangle((10, 10, 60, 60), outline="red")
    pen.polygon([(60, 35), (90, 20), (90, 50)], outline="red")
    pen.ellipse((25, 25, 40, 40), fill="black")
    pen.line((20, 100, 110, 80), fill="black", width=2)
    picture, pixel = read_line_drawing(np.array(image))
    line, square, triangle, dot = picture
    assert (pixel, square.ink, triangle.ink, dot.shading) == (1 / 128, "#ff0000", "#ff0000", 5)
    assert line.geometry.is_open
    assert [each.size * 128 for each in picture] == pytest.approx([90, 51, 31, 16], abs=3)
    pen.rectangle((70, 100, 120, 125), fill="grey")
    assert read_line_drawing(np.array(image)) is None


REASONS = {
    "closure": "is closed",
    "inside": "inside another",
    "alignment": "in line between",
    "parallelism": "parallel to",
    "right-angle": "right-angled",
    "symmetry": "symmetric about an axis",
    "chirality": "handedness",
    "centre": "at the centre of",
    "midpoint": "at the centre of",
    "convexity": "is convex",
    "holes": "hole",
    "equidistance": "midway between",
}


@pytest.mark.skipif("RAVENSPEC_REFERENCE_DATA" not in os.environ, reason="no reference data")
@pytest.mark.parametrize("name", REASONS)
def test_core_geometry_however_it_is_turned_and_scaled(name):
    folder = Path(os.environ["RAVENSPEC_REFERENCE_DATA"], "original/oddity")
    key = dict(line.split(",") for line in (folder / "key.csv").read_text().split())
    scenes, random = load_scenes([folder / name]), np.random.default_rng(len(name))

    def moved(scene):
        motion = cmath.rect(random.uniform(0.65, 1.1), random.uniform(0, math.tau))
        entities = (replace(e, figure=transformed(e.figure, motion)) for e in scene.entities)
        return replace(scene, entities=tuple(entities), touching=scene.touching * abs(motion))

    for shown in scenes, [*map(moved, scenes)]:
        found = Inducer(shown).oddity()
        assert found.tied == (int(key[name]),)
        assert REASONS[name] in str(found.formulas[found.tied[0] - 1])
