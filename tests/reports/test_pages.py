import shutil
from dataclasses import replace
from pathlib import Path

import pytest

from ravenspec.authoring.starting import new
from ravenspec.files.bundled import bundled_suite
from ravenspec.findings.codes.datasets import NO_KEY
from ravenspec.items.solution import Evidence, Solution
from ravenspec.reports.html import audit_page
from ravenspec.reports.html.faulty_items import faulty_items
from ravenspec.reports.html.heat_maps import MAX_FEATURES, heat_map
from ravenspec.reports.html.pages import MAX_ROWS
from ravenspec.validation import validate

WATER = bundled_suite() / "analogies/water-heat.spec.yaml"


@pytest.fixture(autouse=True)
def here(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def test_a_heat_map_shows_the_excess_and_leads_with_what_decided():
    evidence = (
        Evidence("large", "row", (1, 1, 10)),
        Evidence("flat", "row", (4, 4, 4)),
        Evidence("decisive", "column", (2, 3, 2)),
    )
    shown = heat_map(Solution((0.7, 0.3, 0), evidence), answer=2)
    assert [(row.feature, row.divergences) for row in shown.rows] == [
        ("decisive", (0, 1, 0)),
        ("large", (0, 0, 9)),
    ]


def test_the_features_left_out_are_summed():
    evidence = tuple(Evidence(f"f{n}", "row", (0, n)) for n in range(1, 31))
    rows = heat_map(Solution((1, 0), evidence), None).rows
    assert len(rows) == MAX_FEATURES + 1
    assert sum(row.divergences[1] for row in rows) == 30 * 31 / 2
    assert heat_map(Solution((1, 0)), 1).rows == ()


def test_the_page_is_the_same_with_any_number_of_workers(cli):
    for jobs in (1, 2):
        assert cli("report", "run", WATER, "-j", jobs, "-o", f"{jobs}.html").exit_code == 0
    assert Path("1.html").read_bytes() == Path("2.html").read_bytes()


def test_a_report_replaces_only_an_unedited_report(cli):
    page = Path("water-heat.html")
    assert [cli("report", "run", WATER, "-j1").exit_code for _ in range(2)] == [0, 0]
    page.write_bytes(annotated := page.read_bytes().replace(b"<h1>", b"<h1>Draft: "))
    assert cli("report", "run", WATER, "-j1").exit_code == 2
    assert page.read_bytes() == annotated
    assert cli("report", "run", WATER, "-j1", "--force").exit_code == 0
    assert cli("report", "run", WATER, "-o", ".", "--force").exit_code == 2


def test_the_exit_status_is_the_commands_and_the_page_is_still_written(cli):
    Path("bad.spec.yaml").write_text("format: experiment/1\ntask: matrixes\n")
    assert cli("report", "check", ".").exit_code == 2
    assert "1 could not run" in Path("check.html").read_text()
    assert cli("report", "validate", ".", "-j1").exit_code == 1
    assert "did you mean" in Path("audit.html").read_text()
    assert cli("report", "run", "bad.spec.yaml").exit_code == 2


def test_faulty_items_are_found_again_in_an_archive():
    (path,) = new("item", "set/twins")
    new("item", "set/sound")
    path.write_text(path.read_text().replace("tee, shading: light}", "tee, shading: dark}"))
    shutil.make_archive("set", "zip", "set")
    findings = validate("set.zip", jobs=1).by_code()["duplicate-option"]
    assert [item.name for item in faulty_items(findings, None).values()] == ["twins"]


def test_a_long_list_is_cut_and_says_so():
    new("item", "sound")
    many = tuple(NO_KEY.finding(f"case {n}.", "gone.yaml") for n in range(MAX_ROWS + 1234))
    page = audit_page(replace(validate("sound.yaml"), findings=many))
    assert f"case {MAX_ROWS - 1}." in page
    assert f"case {MAX_ROWS}." not in page
    assert "And 1,234 more findings" in page
