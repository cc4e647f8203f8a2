"""Which files of a project `check` takes for its specs."""

import json
import shutil
from pathlib import Path
from xml.etree import ElementTree

import pytest


@pytest.fixture
def recorded(project):
    project.matching()
    project.check(update=True)
    return project


def write(name, text=""):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Path(name).write_text(text)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("shop.spec.yaml", "openapi: 3.1.0\ncomponents:\n  schemas:\n    task: {type: object}\n"),
        ("shop.spec.json", '{"swagger": "2.0"}'),
        ("chart.spec.yaml", "kind: {{ .Values.kind }\n"),
        ("token.claims.json", '{"sub": "someone"}'),
        ("huge.spec.yaml", "openapi: 3.1.0\n" + "# padding\n" * 150_000),
    ],
    ids=lambda value: value[:16],
)
def test_another_tool_s_file_is_listed_and_fails_only_when_named(recorded, cli, name, text):
    write(name, text)
    done = cli("check", ".")
    assert (done.exit_code, f"{name} is another tool's file" in done.stdout) == (0, True)
    assert cli("check", name).exit_code != 0


@pytest.mark.parametrize("text", ["", "# to do\n", "task: match\n", "task: [match\n"])
def test_what_is_left_of_a_spec_is_not_taken_for_another_tool_s(recorded, cli, text):
    write("other.spec.yaml", text)
    assert cli("check", ".").exit_code == 2


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("todo.txt", "Claims: they begin with format: claims/1\n"),
        ("todo.txt", "A spec starts so:\n\nformat: experiment/1\nand goes on"),
        ("settings.yaml", "template: {format: experiment/1}\n"),
    ],
)
def test_notes_that_quote_a_spec_are_not_specs(recorded, cli, name, text):
    write(name, text)
    assert cli("check", ".").stdout.endswith("\n1 passed\n")


@pytest.mark.parametrize(
    ("folder", "mark"),
    [
        ("env/lib", "env/pyvenv.cfg"),
        ("conda/share", "conda/conda-meta/history"),
        ("python/site-packages/theirs", "README"),
        ("build/lib/mine", "pyproject.toml"),
    ],
)
def test_installed_code_is_not_entered(recorded, cli, folder, mark):
    write(mark)
    write(f"{folder}/theirs.spec.yaml", "format: experiment/1\n")
    assert cli("check", ".").exit_code == 0
    assert cli("check", folder).exit_code == 2


def test_a_slow_spec_runs_only_when_it_is_asked_for(recorded, cli):
    for role in ("spec.yaml", "recording.json"):
        shutil.copy(f"study.{role}", f"long.{role}")
    recorded.edit("long.spec.yaml", '"task"', '"skip": "It takes hours.", "task"')
    recorded.edit("long.recording.json", "0.0085", "0.009")
    done = cli("check", ".", "--json", "--junit", "report.xml")
    shown = json.loads(done.stdout)
    assert (done.exit_code, [each["name"] for each in shown["checks"]]) == (0, ["study"])
    assert [each["reason"] for each in shown["skipped"]] == ["It takes hours."]
    assert ElementTree.parse("report.xml").getroot().get("skipped") == "1"
    for words in (["long.spec.yaml"], [".", "long.spec.yaml"], [".", "--all"]):
        assert cli("check", "-j1", *words).exit_code == 1


def test_a_folder_in_which_everything_is_skipped_does_not_pass(project, cli):
    project.matching(skip="It takes hours.")
    done = cli("check", ".")
    assert (done.exit_code, "nothing-to-check" in done.stdout) == (1, True)


def test_claims_in_another_letter_case_are_not_passed_over(recorded, cli):
    recorded.claims({"expect": {"score": 1}})
    Path("study.claims.yaml").rename("Study.claims.yaml")
    assert cli("check", "study.spec.yaml").exit_code == 1
