import itertools
from pathlib import Path
from types import SimpleNamespace

import pytest
from hypothesis import given
from hypothesis import strategies as st

from ravenspec import parallel
from ravenspec.experiments.specs.audit import audit_spec
from ravenspec.experiments.specs.experiment import MAX_RUNS
from ravenspec.experiments.specs.sweeps import Range
from ravenspec.findings import RavenspecError


def test_every_combination_is_a_row(project):
    project.matching(
        sweep={"trickle_down": {"from": 0, "to": 8, "step": 4}, "same_predicate": [1, 2]}
    )
    table = project.run().table("summary")
    assert table.keys == ("trickle_down", "same_predicate")
    # A binary relation scores start x (1 + 2 x trickle-down).
    assert [(*table.key(row), row["score"]) for row in table.rows] == [
        (constant, start, start * (1 + 2 * constant)) for constant in (0, 4, 8) for start in (1, 2)
    ]


@given(st.integers(-50, 50), st.integers(0, 40), st.integers(1, 30))
def test_ranges_step_in_decimals_and_reach_their_end(start, steps, step):
    written = {"from": start / 100, "to": (start + steps * step) / 100, "step": step / 100}
    expected = [(start + each * step) / 100 for each in range(steps + 1)]
    assert Range.model_validate(written).values() == expected


def test_dots_reach_into_nested_settings(project):
    settings = {"generate": {"seed": 3}, "models": "labels"}
    project.spec("matrices", settings, sweep={"generate.count": [1, 2]})
    assert [row["items"] for row in project.run().table("summary").rows] == [1, 2]


def test_a_setting_with_the_name_of_a_column_can_be_swept(items):
    items.spec(
        "matrices", {"models": "labels"}, sweep={"items": ["items", "items/shape-rows.yaml"]}
    )
    rows = items.run().table("summary").rows
    assert {row["settings.items"]: row["items"] for row in rows} == {
        "items": 3,
        "items/shape-rows.yaml": 1,
    }


def test_models_can_be_swept(project):
    project.spec("matrices", {"generate": {"count": 1}}, sweep={"models": ["labels", "sme"]})
    assert [row["model"] for row in project.run().table("summary").rows] == ["labels", "sme"]


@pytest.mark.parametrize(
    "more",
    [
        {"sweep": {"trickle_down": {"from": 0, "to": 1, "step": 1e-300}}},
        {"sweep": {name: {"from": 1, "to": 100} for name in "abcdefghijklmnop"}},
        {"sweep": {"trickle_down": [1, 2]}, "seeds": MAX_RUNS},
    ],
)
def test_too_large_a_sweep_is_refused(project, more):
    project.matching(**more)
    assert project.codes() == ["limit-exceeded"]


@pytest.mark.parametrize(
    ("sweep", "words", "line"),
    [
        ("trickle_down: [1, 2, 1]", "`1` is given twice", "1]"),
        ("trickle_down: [1, -2]", "greater than or equal to 0", "-2]"),
        ("trickledown: [1]", "unknown key `trickledown`", "trickledown"),
        ("trickle_down: {from: 2, to: 1}", "`to` is below `from`", "1}"),
        ("trickle_down: []", "at least 1", "[]"),
        ("options" + ".a" * 50 + ": [1]", "nests deeper", "[1]"),
        ("base: [base.krf]", "both set and swept", "[base"),
    ],
)
def test_a_bad_axis_is_shown_where_it_was_written(project, sweep, words, line):
    project.matching()
    lines = [
        "format: experiment/1",
        "task: match",
        "settings: {base: base.krf, target: target.krf}",
        f"sweep: {{{sweep}}}",
    ]
    Path("study.spec.yaml").write_text("\n".join(lines))
    (finding,) = audit_spec("study.spec.yaml")
    assert words in finding.message
    assert lines[finding.line - 1][finding.column - 1 :].startswith(line)


def test_outside_data_is_found_through_the_variable(project, monkeypatch):
    project.matching()
    Path("data").mkdir()
    Path("base.krf").rename("data/base.krf")
    project.edit("study.spec.yaml", "base.krf", "$RAVENSPEC_REFERENCE_DATA/base.krf")
    monkeypatch.setenv("RAVENSPEC_REFERENCE_DATA", "data")
    assert project.run().table("summary").rows[0]["score"] == 0.0085
    monkeypatch.delenv("RAVENSPEC_REFERENCE_DATA")
    with pytest.raises(RavenspecError, match=r"study.spec.yaml:5:\d+: error\[no-reference-data"):
        project.run()


@pytest.mark.parametrize(("seconds", "here"), [(0.1, 20), (1, 1)])
def test_workers_start_only_for_work_that_repays_them(monkeypatch, seconds, here):
    clock = itertools.count(step=seconds)
    monkeypatch.setattr(parallel, "time", SimpleNamespace(process_time=lambda: next(clock)))
    monkeypatch.setattr("joblib.Parallel", lambda **_: lambda work: ("shared" for _ in work))
    done = list(parallel.Workers().map(lambda _: "here", range(20)))
    assert done == ["here"] * here + ["shared"] * (20 - here)
