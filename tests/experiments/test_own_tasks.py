"""A user's task, installed by entry point."""

import sys
from pathlib import Path

import pytest

MODULE = """
from ravenspec import Settings, TableShape, Task, TaskOutput

class Side(Settings):
    side: int

def run(settings, context):
    return TaskOutput({"summary": [{"area": settings.side**2}]})

TASK = Task(Side, {"summary": TableShape((), ("area",))}, run)
"""


@pytest.fixture
def squares(project, monkeypatch):
    Path("squares-1.0.dist-info").mkdir()
    Path("squares-1.0.dist-info/METADATA").write_text("Name: squares\nVersion: 1.0\n")
    points = "[ravenspec.tasks]\nsquare_area = squares:TASK\n"
    Path("squares-1.0.dist-info/entry_points.txt").write_text(points)
    Path("squares.py").write_text(MODULE)
    monkeypatch.syspath_prepend(Path.cwd())
    project.spec("square-area", {}, sweep={"side": [2, 3]})
    yield project
    sys.modules.pop("squares", None)


def test_it_is_swept_claimed_and_recorded_like_any_other(squares):
    squares.claims({"where": {"side": 3}, "expect": {"area": 9}})
    assert squares.check(update=True).recording == "written"
    assert squares.codes() == []
    squares.edit("study.recording.json", '"area": 4', '"area": 5')
    assert squares.codes() == ["recording-differs"]


@pytest.mark.parametrize(
    ("old", "new", "code"),
    [
        ('{"area"', '{"aera"', "bad-model-output"),
        ('TaskOutput({"summary"', 'TaskOutput({"sumary"', "bad-model-output"),
        ("TaskOutput({", "({", "bad-model-output"),
        ("TASK = Task(", "TASK = (", "bad-model-output"),
        ("**2", "/ 0", "model-failed"),
        ("Side(Settings)", "Side(Absent)", "model-failed"),
    ],
)
def test_its_faults_are_findings(squares, old, new, code):
    squares.edit("squares.py", old, new)
    assert squares.codes() == [code]
