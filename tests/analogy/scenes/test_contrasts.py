"""Structure mapping on pictures that differ: oddity trials and concepts, with their reasons."""

import csv
from dataclasses import replace

import numpy as np
import pytest

import ravenspec
from ravenspec.analogy.encoding.cells import scene_of
from ravenspec.analogy.encoding.loading import load_scenes
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.figures import Figure
from ravenspec.pictures.motions import transformed

SHAPES = ("square", "circle", "hexagon", "pentagon", "diamond", "triangle")


def pair(number, inside):
    """A small figure in or beside a large one, each picture in other shapes and directions."""
    way = np.exp(2.3j * number)
    large, small = 0.5 + 0.5j - 0.12 * way, 0.5 + 0.5j + (-0.08 if inside else 0.33) * way
    return (
        Figure(SHAPES[number % 5], 0.42 + 0.02 * (number % 4), position=(large.real, large.imag)),
        Figure(SHAPES[(number + 2) % 6], 0.1, position=(small.real, small.imag)),
    )


def test_the_odd_one_lacks_a_relation_wherever_it_stands():
    pictures = [pair(n, n != 3) for n in range(6)]
    found, back = ravenspec.oddity(pictures), ravenspec.oddity(pictures[::-1])
    assert (found.best, found.reason) == ([4], "the small figure is inside the large one")
    assert back.probabilities[::-1] == pytest.approx(found.probabilities)


def test_a_tie_has_no_reason():
    found = ravenspec.oddity([pair(0, True)] * 2 + [pair(0, False)] * 2)
    assert (found.tied, found.best, found.reason) == (True, [1, 2, 3, 4], None)


def test_a_user_s_relation_is_a_reason(tmp_path):
    (path := tmp_path / "own.yaml").write_text(
        "format: relations/1\nextends: null\nrelations: {by: {holds: 'distance(a, b) < 0.2'}}"
    )
    found = ravenspec.oddity(
        [pair(n, n != 1) for n in range(4)], encoding=ravenspec.Encoding(relations=str(path))
    )
    assert (found.best, " is by " in found.reason) == ([2], True)


def concept(*options):
    given = tuple(pair(n, n < 4) for n in range(8))
    puzzle = Puzzle(given, options, "concept", examples=4)
    return next(ravenspec.solve(MatrixItem("inside", puzzle), "sage")).solution


def test_sage_says_what_sets_the_examples_apart():
    solution = concept(pair(8, False), pair(9, True))
    assert solution.tied == (2,)
    assert solution.rules == ("in every example, the small figure is inside the large one",)


def test_sage_ties_like_options():
    solution = concept(pair(8, True), pair(8, True))
    assert (solution.tied, solution.rules) == ((1, 2), ())


def test_empty_pictures_are_compared_too():
    assert ravenspec.oddity([scene_of(())] * 3 + [pair(0, True)]).best == [4]
    assert ravenspec.oddity([scene_of(())] * 3).tied


REASONS = {
    "closure": "closed",
    "inside": "inside",
    "alignment": "in line",
    "parallelism": "parallel",
    "right-angle": "right-angled",
    "symmetry": "symmetric",
    "chirality": "handedness",
    "centre": "at the centre",
    "midpoint": "at the centre",
    "convexity": "convex",
    "holes": "hole",
    "equidistance": "midway",
}


@pytest.mark.parametrize("name", REASONS)
def test_core_geometry_is_found_however_the_pictures_are_turned(reference_data, name):
    def moved(scene):
        linear = random.uniform(0.6, 1) * 1j ** random.uniform(0, 4)
        figures = (transformed(each.figure, linear) for each in scene.entities)
        entities = (replace(e, figure=f) for e, f in zip(scene.entities, figures, strict=True))
        return replace(scene, entities=tuple(entities))

    folder, random = reference_data / "original/oddity", np.random.default_rng(1)
    key = dict(csv.reader((folder / "key.csv").read_text().splitlines()))
    found = ravenspec.oddity(list(map(moved, load_scenes([folder / name]))))
    assert found.best == [int(key[name])]
    assert REASONS[name] in found.reason
