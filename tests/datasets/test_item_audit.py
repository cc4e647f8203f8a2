"""Each fault is planted in a set that `test_sound_sets_are_silent` shows to be clean."""

import itertools
from pathlib import Path

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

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
    Path("set/cells/1-option_3.png").unlink()
    (finding,) = validate("set").findings
    before = path.read_text().splitlines()[2][: finding.column - 1]
    assert (finding.code, finding.line, before.count(",")) == ("duplicate-option", 3, 7)


def dots(count, fill="black", nudges=()):
    image = Image.new("RGB", (640, 640), "white")
    for place, nudge in itertools.zip_longest(range(count), nudges, fillvalue=0):
        middle = 130 + place % 3 * 190 + nudge, 130 + place // 3 * 190 - nudge
        ImageDraw.Draw(image).circle(middle, 60, fill)
    return image.reduce(4)


def pictured(context, options, answer=1):
    Path("set/q").mkdir(parents=True)
    for name, image in [*zip("ABCDEFGH", context, strict=False), *enumerate(options, 1)]:
        image.save(f"set/q/{name}.png")
    Path("set/q/answer.txt").write_text(str(answer))
    return "set"


@pytest.mark.parametrize(
    ("other", "expected"),
    [
        (lambda: dots(4, "#d00000", (3, -5, 0, 6)), ["similar-option"]),
        (lambda: dots(4, "#d00000", (0, 40)), []),
        # As dark as the red, to a grey eye.
        (lambda: dots(4, "#006a00"), []),
    ],
)
def test_an_option_drawn_again_is_alike_and_one_in_another_colour_is_not(codes, other, expected):
    assert codes(pictured(map(dots, (1, 2, 3)), [dots(4, "#d00000"), other()])) == expected


@pytest.mark.parametrize(
    ("counts", "expected"),
    [
        ((6, 5, 4, 4, 3, 2, 2, 1), []),
        ((5, 2, 3, 6, 2, 4, 3, 3), []),
        ((2, 0, 1, 1, 2, 0, 0, 1), []),
        ((4, 2, 2), []),
        ((1, 2, 3, 2, 3, 4, 3, 4), ["blank-option"]),
    ],
)
def test_an_empty_answer_is_sound_where_the_pictures_lead_to_it(codes, counts, expected):
    assert codes(pictured(map(dots, counts), map(dots, (0, 1, 2)))) == expected


def test_an_empty_answer_is_sound_where_a_rule_calls_for_it(make, codes):
    a, b, c = ({"shape": shape} for shape in ("triangle", "circle", "square"))
    matrix = [[[a, b], [b, c], [a, c]], [[a], [c], [a, c]], [[b], [b], "?"]]
    options = [[], [b], [a, b]]
    assert codes(make.document(matrix=matrix, options=options, answer=1, structure=None)) == []


def test_options_of_words(make, codes):
    def with_words(*words):
        options = lambda options: [*options, *({"text": each} for each in words)]  # noqa: E731
        return make.document(format="matrix-item/2", options=options)

    assert codes(with_words("option I", "option l")) == []
    assert codes(with_words("None of these", "none of  these")) == ["duplicate-option"]


def test_an_item_without_a_verdict_is_named(make):
    counts = [[{"shape": "circle", "number": n} for n in row] for row in ((1, 5, 2), (7, 7, 3))]
    matrix = [*counts, [{"shape": "circle", "number": 9}, {"shape": "circle", "number": 4}, "?"]]
    path = make.document(matrix=matrix, options=counts[0], answer=1, structure=None)
    (finding,) = validate(path).findings
    assert (finding.code, "`item`" in finding.message) == ("rules-unchecked", True)


def test_the_rules_and_what_breaks_them_are_said(make, cli):
    (item,) = validate(make.document()).explanations
    named = [["shape" in " ".join(each), "shading" in " ".join(each)] for each in item.breaks]
    assert named == [[True, True], [True, False]] * 2 + [[False, True], [False, False]]
    for name in "abc":
        make.document(f"set/{name}.json")
    assert item.rules[0] not in cli("validate", "set").stdout
    assert cli("validate", "set", "--explain").stdout.count(f"rule: {item.rules[0]}") == 4


@pytest.mark.parametrize(("answer", "expected"), [(2, []), (3, ["answer-doubtful"])])
def test_a_key_is_held_to_what_is_seen_on_request(codes, answer, expected):
    pictured(map(dots, (1, 2, 3, 2, 3, 4, 3, 4)), map(dots, (4, 5, 6, 2)), answer)
    assert (codes("set"), codes("set", perceive=True)) == ([], expected)
