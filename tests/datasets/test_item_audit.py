"""Each fault is planted in a set that `test_sound_sets_are_silent` shows to be clean."""

from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageOps

from ravenspec.datasets import read_items
from ravenspec.validation import validate


@pytest.mark.parametrize("kind", ["sandia", "raven", "manifest", "document"])
def test_sound_sets_are_silent(make, codes, kind):
    assert codes(getattr(make, kind)()) == []


def speckled(cell):
    cell[5, 5:8] = 0
    return cell


def with_a_small_part(cell):
    cell[3:6, 10:24] = 0
    return cell


def noisy(cell):
    noise = np.random.default_rng(0).choice(np.uint8([0, 0, 0, 0, 0, 20]), cell.shape)
    return np.where(cell, cell - noise, cell + noise)


@pytest.mark.parametrize(
    ("altered", "code"),
    [
        (lambda cell: cell, "duplicate-option"),
        (speckled, "similar-option"),
        (noisy, "similar-option"),
        (lambda cell: np.roll(cell, (1, 1), (0, 1)), "similar-option"),
        (lambda cell: np.full_like(cell, 255), "blank-option"),
        (lambda cell: noisy(np.full_like(cell, 255)), "blank-option"),
        (lambda cell: np.maximum(cell, 18), None),
        (with_a_small_part, None),
    ],
)
def test_options_in_pixels(make, codes, altered, code):
    panels = make.cells(0)
    panels[12] = altered(panels[9].copy())
    make.sheets(Path(make.sandia(), "a"), panels)
    assert codes("set") == ([code] if code else [])


@pytest.mark.parametrize(
    ("first", "second", "code"),
    [
        ({"shape": "circle"}, {"shape": "circle", "orientation": 45}, "duplicate-option"),
        ({"shape": "rectangle"}, {"shape": "rectangle", "orientation": 180}, "duplicate-option"),
        ({"shape": "kite"}, {"shape": "kite", "shading": 0.1}, "similar-option"),
        ({"shape": "kite"}, [], "blank-option"),
        ({"shape": "kite"}, {"shape": "kite", "orientation": 180}, None),
    ],
)
def test_declared_options_are_compared_as_seen(make, codes, first, second, code):
    path = make.document(options=lambda options: [first, second, *options[2:]])
    assert codes(path) == ([code] if code else [])


@pytest.mark.parametrize("structure", ["A1B2", None])
def test_a_keyed_figure_that_breaks_the_rules(make, structure):
    (finding,) = validate(make.document(answer=5, structure=structure)).findings
    assert finding.code == "answer-breaks-rules"
    assert "6" in finding.fix


def test_two_figures_that_fit_rival_rules(make, codes):
    # Rows 1 and 2 are both the union and the exclusive or of their first two cells.
    a, b, c = ({"shape": shape} for shape in ("triangle", "circle", "square"))
    matrix = [[[a], [b], [a, b]], [[b], [c], [b, c]], [[a, c], [c], "?"]]
    others = [[b], [c], [a, b], [b, c]]
    for rival, expected in ([a], ["ambiguous-answer"]), ([a, b, c], []):
        path = make.document(
            matrix=matrix, options=[[a, c], rival, *others], answer=1, structure=None
        )
        assert codes(path) == expected


@pytest.mark.parametrize(
    ("key", "code"),
    [
        (None, "no-key"),
        ("name,answer\na,1\nb,8\n", "missing-answer"),
        ("name,answer\na,1\nb,8\nc,\n", "missing-answer"),
        ("name,answer\na,1\nb,8\nc,9\n", "answer-out-of-range"),
        ("name,answer\na,0\nb,7\nc,2\n", "key-from-zero"),
        ("name,answer\na,1\nb,8\nc,3\nc,4\n", "conflicting-key"),
        ("name,answer\na,1\nb,8\nc,3\nd,4\n", "unused-key"),
    ],
)
def test_faults_of_a_key(make, codes, key, code):
    assert codes(make.sandia(key=key)) == [code]


@pytest.mark.parametrize("name", ["a.png", "a_Answers.png"])
@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (Path.unlink, "missing-file"),
        (lambda path: path.write_bytes(path.read_bytes()[:90]), "damaged-file"),
        (lambda path: Image.open(path).crop((0, 0, 308, 190)).save(path), "wrong-shape"),
    ],
)
def test_faults_of_a_sheet(make, codes, name, damage, code):
    damage(Path(make.sandia(), name))
    assert codes("set") == [code]


def test_a_padded_sheet_is_cut_at_its_ruling(make, codes):
    path = Path(make.sandia(), "a_Answers.png")
    ImageOps.expand(Image.open(path), (40, 20), 255).save(path)
    assert codes("set") == []
    options = np.array(next(read_items("set")).puzzle.options)
    assert np.array_equal(options[:, 1:-1, 1:-1], make.cells(0)[8:])


@pytest.mark.parametrize(
    ("altered", "target", "code"),
    [
        (lambda image: image[:15], 0, "wrong-shape"),
        (lambda image: image[:, ::2, ::2], 0, "wrong-size"),
        (lambda image: image / 255, 0, None),
        (lambda image: image / 127.5 - 1, 0, "invalid-value"),
        (lambda image: image.transpose(1, 2, 0), 0, "scrambled-panels"),
        (lambda image: image.reshape(160, 160, 16).transpose(2, 0, 1), 0, "scrambled-panels"),
        (lambda image: image, 8, "answer-out-of-range"),
        (lambda image: image, -1, "answer-out-of-range"),
        (lambda image: image, None, "missing-answer"),
        (lambda image: image.reshape(160, 160, 16), 0, None),
    ],
)
def test_faults_of_an_array(make, codes, altered, target, code):
    assert codes(make.npz("a.npz", altered(make.cells(0, 160)), target)) == ([code] if code else [])


def test_an_empty_panel_is_an_option_where_a_pgm_context_has_one(make, codes):
    panels = make.cells(0, 160)
    panels[12] = 255
    assert codes(make.npz("a.npz", panels.reshape(160, 160, 16))) == ["blank-option"]
    panels[2] = 255
    assert codes(make.npz("a.npz", panels.reshape(160, 160, 16))) == []
    assert codes(make.npz("a.npz", panels)) == ["blank-option"]


@pytest.mark.parametrize(
    ("answers", "names", "code"),
    [
        ((1, 7), "ab", "answer-out-of-range"),
        ((0, 5), "ab", "key-from-zero"),
        ((1, ""), "ab", "missing-answer"),
        ((1, 2), "aa", "conflicting-key"),
    ],
)
def test_faults_of_a_manifest(make, codes, answers, names, code):
    assert codes(make.manifest(answers=answers, names=names)) == [code]


@pytest.mark.parametrize(
    ("damage", "code"),
    [
        (Path.unlink, "missing-file"),
        (lambda path: Image.open(path).resize((90, 90)).save(path), "uneven-cells"),
    ],
)
def test_faults_of_a_cell_image_point_to_its_row(make, damage, code):
    damage(Path(make.manifest(), "cells/1-option_2.png"))
    (finding,) = validate("set").findings
    assert (finding.code, finding.path, finding.line) == (code, "set/manifest.csv", 3)


def test_a_duplicate_in_a_manifest_points_to_its_cell(make):
    path = Path(make.manifest(), "manifest.csv")
    path.write_text(path.read_text().replace("1-option_3", "1-option_2"))
    (finding,) = validate("set").findings
    before = path.read_text().splitlines()[2][: finding.column - 1]
    assert (finding.code, finding.line, before.count(",")) == ("duplicate-option", 3, 7)
