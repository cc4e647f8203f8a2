import csv
import io
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import ravenspec
from ravenspec.findings import RavenspecError
from ravenspec.reports.plots import plot_image
from ravenspec.reports.seals import refuse_foreign, sealed
from ravenspec.reports.tidy_csv import format_csv

RUN = ("run", "-j1", "study.spec.yaml")
SWEEP = {"trickle_down": [0, 8], "same_predicate": [1, 2]}
AXES = {"name": "score", "x": "trickle_down", "y": "score", "colour": "same_predicate"}


def test_a_result_records_its_provenance(items, cli):
    items.spec("matrices", {"items": "items", "models": "labels", "temperature": 2}, seeds=2)
    result = json.loads(cli(*RUN, "--json", "--csv", "out").stdout)
    saved = json.loads(Path("out/study.provenance.json").read_text())
    for document in (result, saved):
        assert (document["ravenspec"], document["seeds"]) == (ravenspec.__version__, 2)
        assert document["settings"]["temperature"] == 2
        assert list(document["stimuli"]) == ["one-more", "shape-columns", "shape-rows"]
        assert len(document["weights"]["labels"]) == 64


@pytest.mark.parametrize("name", ["trickle_down", "Trickle-Down"])
def test_a_swept_setting_is_not_also_given_as_fixed(project, name):
    project.matching(sweep={name: [0, 8]})
    assert "trickle_down" not in project.run().provenance["settings"]


def test_csv_is_tidy_and_never_overwrites_unasked(project, cli):
    project.matching(sweep=SWEEP)
    assert cli(*RUN, "--csv", "out").exit_code == 0
    summary = Path("out/study.summary.csv")
    rows = list(csv.DictReader(io.StringIO(summary.read_text())))
    assert [float(row["score"]) for row in rows] == [1, 2, 17, 34]
    summary.write_text("mine")
    assert cli(*RUN, "--csv", "out").exit_code == 2
    assert summary.read_text() == "mine"
    assert cli(*RUN, "--csv", "out", "--force").exit_code == 0


def test_a_table_that_is_now_empty_keeps_no_rows_of_an_earlier_run(project, cli):
    project.matching()
    cli(*RUN, "--csv", "out")
    project.matching(target="(near x y)")
    cli(*RUN, "--csv", "out", "--force")
    assert len(Path("out/study.mappings.csv").read_text().splitlines()) == 1


@pytest.mark.parametrize("slip", [("--csv", "."), ("--plots", "out"), ("--table", "maping")])
def test_a_slip_in_the_outputs_is_found_before_the_run(project, cli, slip):
    project.matching(base="(above a")
    Path("study.summary.csv").write_text("mine")
    done = cli(*RUN, *slip)
    assert (done.exit_code, "base.krf" in done.stderr) == (2, False)


@given(st.text('=+-@\t\r\n ";,a\uff1d\u00a0', max_size=6))
def test_no_text_cell_can_run_as_a_formula(text):
    written = format_csv([text, "n"], [{text: text, "n": -1.5}])
    (heading, _), (cell, number) = csv.reader(io.StringIO(written, newline=""))
    assert number == "-1.5"
    for each in (heading, cell):
        assert each in (text, f"'{text}")
        assert not each.lstrip().startswith(tuple("=+-@\uff1d"))


def test_control_characters_in_names_do_not_reach_the_terminal(project, cli):
    models = {"model": "labels", "name": "\x1b[2J[bold]"}
    project.spec("matrices", {"generate": {"count": 1}, "models": models})
    assert "\\x1b[2J[bold]" in cli(*RUN).stdout


def test_an_unknown_table_is_corrected(project, cli):
    project.matching()
    done = cli(*RUN, "--table", "maping")
    assert done.exit_code == 2
    assert "did you mean `mappings`?" in done.stderr


@pytest.mark.parametrize(
    "plot",
    [
        {"kind": "lines", "baseline": "base_self_score"},
        {"kind": "bars", "baseline": ["normalised_score", "base_self_score"]},
        {"kind": "bars", "interval": ["normalised_score", "score"]},
        {"kind": "heat-map", "y": "same_predicate", "colour": "score"},
    ],
)
def test_each_kind_of_plot_shows_the_tables_values(project, plot):
    project.matching(sweep=SWEEP, plots=[AXES | plot | {"title": r"<b>$\frac$"}])
    result = project.run()
    (declared,) = result.experiment.plots
    points = {(each.x, each.series): each.value for each in result.plotted(declared)}
    assert points == {(0, 1): 1, (0, 2): 2, (8, 1): 17, (8, 2): 34}
    assert ElementTree.fromstring(plot_image(result, declared, "svg")).tag.endswith("svg")


def test_dollars_in_a_plot_are_not_mathematics(project):
    title = r"Pay $1 for 10% or $2 for \oops_"
    project.matching(sweep=SWEEP, plots=[AXES | {"kind": "bars", "title": title}])
    result = project.run()
    assert title in plot_image(result, result.experiment.plots[0], "svg").decode()


def test_plots_are_saved(project, cli):
    project.matching(sweep=SWEEP, plots=[AXES | {"kind": "lines"}])
    assert cli(*RUN, "--plots", "out").exit_code == 0
    assert sorted(each.name for each in Path("out").iterdir()) == [
        "study.score.png",
        "study.score.svg",
    ]
    assert Image.open("out/study.score.png").convert("L").getextrema()[0] < 50


@pytest.mark.parametrize(
    ("plot", "code"),
    [
        ({"colour": None}, "ambiguous-rows"),
        ({"y": "proven"}, "empty-selection"),
        ({"y": "scor"}, "invalid-value"),
        ({"name": "../score"}, "invalid-value"),
    ],
)
def test_a_plot_that_would_mislead_fails_the_check(project, plot, code):
    project.matching(sweep=SWEEP, plots=[AXES | {"kind": "lines"} | plot])
    project.check(update=True)
    assert project.codes() == [code]


@pytest.mark.parametrize("kind", ["png", "svg"])
def test_only_an_untouched_file_of_the_same_origin_may_be_replaced(tmp_path, kind):
    stream, path = io.BytesIO(), tmp_path / f"drawing.{kind}"
    Image.new("L", (2, 2)).save(stream, "png")
    content = stream.getvalue() if kind == "png" else b"<svg/>"
    path.write_bytes(sealed(content, "item"))
    refuse_foreign(path, "item")
    Image.open(path).verify() if kind == "png" else ElementTree.parse(path)
    for written, origin in [(sealed(content, "item"), "other"), (content, "item")]:
        path.write_bytes(written)
        with pytest.raises(RavenspecError, match="file-exists"):
            refuse_foreign(path, origin)
