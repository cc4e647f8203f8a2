"""`perceive`, and keys judged by sight."""

import json
from dataclasses import replace

import numpy as np
import pytest

from ravenspec.items.item import MatrixItem
from ravenspec.items.loading import load_item
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.solution import Solution
from ravenspec.models.doubts import judge
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.figures import Figure
from ravenspec.pictures.images import decode_image, encode_png
from ravenspec.pictures.paints import COLOURS

SHAPES = ("star", "cross", "pentagon")
FILLS = ("red", "blue", "yellow")
CELLS = [(at // 3, at % 3) for at in range(8)] + [(2, 1), (2, 2), (1, 2), (0, 0)]


def write_bank(folder, answer=2):
    folder.mkdir()
    names = [f"context_{n}" for n in range(1, 9)] + [f"option_{n}" for n in range(1, 5)]
    for name, (shape, fill) in zip(names, CELLS, strict=True):
        cell = (Figure(SHAPES[shape], 0.6, colour=COLOURS[FILLS[fill]]),)
        (folder / f"{name}.png").write_bytes(encode_png(draw_cell(cell, 120)))
    rows = ["name", "answer", *names], ["one", str(answer), *(f"{name}.png" for name in names)]
    (folder / "manifest.csv").write_text("\n".join(map(",".join, rows)))
    return folder


def test_what_was_seen_is_an_item_beside_a_picture_and_corrections_are_kept(cli, tmp_path):
    bank, out = write_bank(tmp_path / "bank"), tmp_path / "out"
    assert cli("perceive", bank, "--out", out).exit_code == 0
    item = load_item(out / "one.yaml")
    assert [figure.shape for [figure] in item.puzzle.figures] == [SHAPES[s] for s, _ in CELLS]
    assert item.answer == 2
    picture = decode_image((out / "one-seen.png").read_bytes()).astype(int)
    width = (picture.shape[1] - 40) // 2
    assert np.abs(picture[:, :width] - picture[:, -width:]).mean() < 3
    assert json.loads(cli("solve", out, "--json").stdout)["items"][0]["choice"] == 2

    (out / "one.yaml").write_text("corrected")
    assert cli("perceive", bank, "--out", out).exit_code == 2
    assert (out / "one.yaml").read_text() == "corrected"
    assert cli("perceive", bank, "--out", out, "--force").exit_code == 0

    again = cli("perceive", out, "--out", tmp_path / "again")
    assert again.exit_code == 2
    assert "nothing-to-perceive" in again.stderr


@pytest.mark.parametrize(("answer", "doubted"), [(2, False), (3, True)])
def test_validate_doubts_only_a_wrong_key(cli, tmp_path, answer, doubted):
    result = cli("validate", "--perceive", "--json", write_bank(tmp_path / "bank", answer))
    codes = [finding["code"] for finding in json.loads(result.stdout)["findings"]]
    assert codes == ["answer-doubtful"] * doubted


@pytest.mark.parametrize(
    ("probabilities", "caveat", "code"),
    [
        ((0.97, 0.01, 0.01, 0.01), None, None),
        ((0.01, 0.97, 0.01, 0.01), None, "answer-doubtful"),
        ((0.01, 0.49, 0.49, 0.01), None, "answer-doubtful"),
        ((0.49, 0.49, 0.01, 0.01), None, "answer-rivalled"),
        ((0.49, 0.49, 0.01, 0.01), "no known rule accounts for the size", "answer-unjudged"),
        ((0.25, 0.25, 0.25, 0.25), "no known rule", "answer-unjudged"),
        ((0.2, 0.7, 0.05, 0.05), None, "answer-unjudged"),
    ],
)
def test_a_key_is_upheld_doubted_rivalled_or_said_to_be_unjudged(probabilities, caveat, code):
    item = MatrixItem("one", Puzzle((), tuple("abcd")), answer=1)
    doubt = judge(item, Solution(probabilities, caveat=caveat))
    assert (doubt and doubt.code.name) == code
    assert judge(replace(item, answer=None), Solution(probabilities)) is None
