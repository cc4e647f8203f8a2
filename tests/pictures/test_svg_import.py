"""What is read from an SVG is what a renderer draws, or there is a warning."""

import io
import shutil
import subprocess

import numpy as np
import pytest
from PIL import Image
from svg_corpus import CORPUS, SIDE, differ, document, read, redrawn

from ravenspec.findings import RavenspecError
from ravenspec.pictures.svg import read_svg


def rendered(data):
    png = subprocess.run(["rsvg-convert", "-b", "white"], input=data, capture_output=True).stdout
    return np.asarray(Image.open(io.BytesIO(png)).convert("RGB"))


@pytest.mark.skipif(not shutil.which("rsvg-convert"), reason="rsvg-convert is not on PATH")
def test_we_read_what_librsvg_draws():
    lines = CORPUS["every renderer"]
    ours = rendered(redrawn(list(map(read, lines)))).reshape(-1, SIDE, SIDE, 3)
    pairs = zip(lines, ours, strict=True)
    assert [line for line, image in pairs if differ(image, rendered(document(line)))] == []


def test_what_we_reproduce_has_no_warning():
    assert [
        line for line in CORPUS["every renderer"] + CORPUS["browsers"] if read(line).warnings
    ] == []


def test_what_we_do_not_reproduce_has_one():
    said = {line: {each.code for each in read(line).warnings} for line in CORPUS["warned"]}
    assert [line for line, codes in said.items() if codes != {"not-encoded"}] == []


def test_a_style_sheet_in_another_file_is_reported():
    page = read_svg(b'<?xml-stylesheet href="a.css"?>' + document("[R]/>"), "a.svg")
    assert [each.code for each in page.warnings] == ["not-encoded"]


@pytest.mark.parametrize(
    ("line", "fill", "named"),
    [
        ('[R] fill="red" style="fill:blue;fill:shiny(2)"/>', "#0000ff", "shiny(2)"),
        ('<g fill="red">[R] fill="redd"/></g>', "#ff0000", "redd"),
        ('<g fill="red">[R] fill="blue" style="fill:var(--x)"/></g>', "#ff0000", "--x"),
        ('[R] style="fill:#00ff00 icc-color(p, 0, 1, 0)"/>', "#00ff00", "ICC"),
    ],
)
def test_an_unknown_colour_falls_back_as_css_says_and_is_named(line, fill, named):
    page = read(line)
    assert page.marks[0].fill == fill
    assert named in page.warnings[0].message


def test_variables_that_double_at_every_step_are_refused():
    steps = "".join(f"--v{n + 1}:var(--v{n}) var(--v{n});" for n in range(40))
    with pytest.raises(RavenspecError, match="expand past"):
        read(f'[R] style="--v0:a;{steps}"/>')
