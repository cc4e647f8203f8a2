"""Colours that not everyone can tell apart, and figures that are not drawn as they were meant."""

import io
import itertools
import json
from pathlib import Path

import numpy as np
import pytest
from PIL import Image

from ravenspec.items.colour_blindness import confusable_colours
from ravenspec.items.loading import load_item
from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.colour_vision import DICHROMACIES, difference, simulated
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.figures import Figure
from ravenspec.pictures.paints import COLOURS, rgb
from ravenspec.validation import validate

# By DaltonLens 0.1.5, another implementation of the model, whose constants differ a little.
REFERENCE = {
    "#ff0000": ("#6a5a0d", "#a38a00", "#fe004e"),
    "#00ff00": ("#feed00", "#f1d12e", "#7beafe"),
    "#0000ff": ("#0036fe", "#0056fe", "#005f86"),
    "#c86432": ("#827233", "#98842a", "#cb5c6c"),
    "#3296c8": ("#7691c7", "#698bc8", "#1f99b7"),
}
# A colour and what a dichromat sees of it look alike to that dichromat.
CONFUSED = {
    "protanopia": ("#c86432", "#827233"),
    "deuteranopia": ("#ff0000", "#a38a00"),
    "tritanopia": ("#00ff00", "#7beafe"),
}
RED, OCHRE = CONFUSED["deuteranopia"]


def cell(colour, shape="circle", size=0.7):
    return (Figure(shape, size, colour=colour, opaque=True),)


def as_jpeg(picture):
    stream = io.BytesIO()
    Image.fromarray(draw_cell(picture, 150)).save(stream, "JPEG", quality=92)
    return np.asarray(Image.open(stream))


def said(context, options, kept=lambda picture: picture):
    puzzle = Puzzle(tuple(map(kept, context)), tuple(map(kept, options)))
    return [message for message, _ in confusable_colours(puzzle)]


def test_the_simulation_agrees_with_another():
    for colour, expected in REFERENCE.items():
        ours = [rgb(simulated(colour, each).to_string(hex=True)) for each in DICHROMACIES]
        assert np.abs(np.subtract(ours, [*map(rgb, expected)])).max() <= 5


def test_no_two_named_colours_are_confused_though_they_are_not_checked():
    for pair in itertools.combinations(COLOURS.values(), 2):
        assert difference(*pair) < 12 or min(difference(*pair, d) for d in DICHROMACIES) >= 6


@pytest.mark.parametrize("kept", [tuple, draw_cell, as_jpeg])
@pytest.mark.parametrize("dichromacy", CONFUSED)
def test_two_options_that_a_dichromat_confuses(dichromacy, kept):
    one, other = CONFUSED[dichromacy]
    options = [cell(one), cell(other, "square"), cell("#000080"), cell(other)]
    (message,) = said([cell(one)] * 3, options, kept)
    assert dichromacy in message
    assert "options 1 and 4 apart" in message


@pytest.mark.parametrize("kept", [tuple, draw_cell])
def test_a_rule_that_is_hidden(kept):
    options = [cell(OCHRE), cell(OCHRE, "square")]
    (message,) = said([cell(RED), cell(OCHRE), cell(RED)], options, kept)
    assert f"{RED} and {OCHRE}" in message
    nested, swapped = (cell(a) + cell(b, size=0.4) for a, b in [(RED, OCHRE), (OCHRE, RED)])
    assert len(said([nested, swapped, nested], options, kept)) == 1
    assert said([nested] * 3, options, kept) == []


@pytest.mark.parametrize("kept", [tuple, draw_cell, as_jpeg])
def test_greys_raise_no_alarm_however_close(kept):
    cells = [cell("#" + f"{grey:02x}" * 3) for grey in range(0, 256, 17)]
    assert said([*cells[:7], cell("#0000ff")], cells[7:], kept) == []


@pytest.fixture(autouse=True)
def in_a_folder_of_its_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def codes(series, options):
    item = {"format": "matrix-item/2", "series": [*series, "?"], "options": options, "answer": 1}
    Path("item.json").write_text(json.dumps(item))
    return [each.code for each in validate("item.json").findings]


def test_validate_warns_of_colours():
    red, ochre = ({"shape": "star", "colour": colour} for colour in (RED, OCHRE))
    assert "colour-blindness" in codes([red] * 3, [red, ochre])


@pytest.mark.parametrize(
    ("lone", "is_told", "grid"),
    [
        ({"shape": "square"}, True, 2),
        ({"shape": "star", "size": 0.2}, True, 2),
        ({"shape": "star"}, False, 2),
        ({"shape": "square", "number": 1}, False, 2),
        ({"shape": "square", "grid": 1}, False, 1),
    ],
)
def test_a_lone_figure_that_the_shared_grid_shrinks(lone, is_told, grid):
    stars = [{"shape": "star", "number": number} for number in (2, 3, 4)]
    assert ("shrunk-figure" in codes([lone, *stars[:2]], stars[::-1])) == is_told
    assert load_item("item.json").puzzle.context[0][0].grid == grid
