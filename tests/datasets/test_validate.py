import json
import subprocess
import sys
from pathlib import Path

import pytest

from ravenspec.findings import RavenspecError
from ravenspec.validation import validate

NINE = "name,answer\na,9\nb,9\nc,8\n"


def test_exit_status(make, cli):
    Path("empty").mkdir()
    Path("empty/notes.txt").write_text("notes")
    make.sandia("sound"), make.sandia("faulty", NINE), make.sandia("unkeyed", None)
    calls = {
        "sound": 0,
        "unkeyed": 0,
        "unkeyed --strict": 1,
        "faulty": 1,
        "faulty --key sound/key.csv": 0,
        "faulty --ignore answer-out-of-range": 0,
        "faulty/key.csv": 1,
        "sound/key.csv": 0,
        "sound sound/ sound/a.png": 0,
        "empty/notes.txt": 1,
        "sound empty": 2,
        "sound absent": 2,
        "sound --key absent.csv": 2,
        "sound --ignore misspelt": 2,
    }
    assert {call: cli("validate", *call.split()).exit_code for call in calls} == calls


def test_nothing_to_validate(make, codes):
    Path("set").mkdir()
    Path("set/notes.txt").write_text("notes")
    assert codes("set") == codes(make.zip("set")) == ["nothing-to-validate"]
    make.document("set/deep/item.json")
    assert codes("set/deep", "set") == codes(make.zip("set")) == []


def test_json(make, cli):
    document = json.loads(cli("validate", make.sandia(key=NINE), "--json").stdout)
    assert document["counts"] == {"answer-out-of-range": 2}
    assert document["sets"][0]["items"] == 3
    place = {"severity": "error", "path": "set/key.csv", "line": 2, "column": None}
    assert document["findings"][0].items() >= place.items()


def test_text_groups_findings_by_code(make, cli):
    make.raven(count=12, target=lambda index: 9)
    brief, whole = cli("validate", "set").stdout, cli("validate", "set", "--all").stdout
    assert "answer-out-of-range: 12 errors" in brief
    assert (brief.count("error[answer"), whole.count("error[answer")) == (10, 12)


def test_names_cannot_redraw_the_terminal(make, cli):
    make.sandia("\x1b[2J[bold]\udcff", None)
    assert "\\x1b[2J[bold]\\udcff" in cli("validate", ".").stdout


def test_a_project_switches_a_code_off(make, monkeypatch):
    make.sandia(key=NINE)
    Path("pyproject.toml").write_text('[tool.ravenspec]\nignore = ["answer-out-of-range"]\n')
    monkeypatch.chdir("set")
    audit = validate(".")
    assert (audit.findings, audit.ignored) == ((), {"answer-out-of-range": 2})


@pytest.mark.parametrize(
    ("line", "code"),
    [
        ('ignore = ["blank-options"]', "invalid-value"),
        ('ignore = "blank-option"', "invalid-value"),
        ('ignored = ["blank-option"]', "unknown-key"),
        ("ignore = [blank-option]", "syntax-error"),
    ],
)
def test_a_slip_in_the_settings_is_not_ignored(make, line, code):
    Path("pyproject.toml").write_text(f"[tool.ravenspec]\n{line}\n")
    with pytest.raises(RavenspecError) as caught:
        validate(make.document())
    assert (caught.value.findings[0].code, caught.value.findings[0].line) == (code, 2)


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("b.json", '{"format": "matrix-item/1", "matrix": [', "syntax-error"),
        ("b.yaml", "format: criteria/1\nfeatures: [", "syntax-error"),
        ("b.yaml", "format: criteria/1\n", "missing-key"),
        ("b.yaml", "format: matrix-item/9\n", "unknown-format"),
        ("b.yaml", "format: matrix-item\n", "unknown-format"),
        ("b.yaml", "fromat: criteria/1\n", "unknown-format"),
        ("b.yaml", "matrix: []\noptions: []\n", "unknown-format"),
        ("b.yaml", "", "unchecked-file"),
        ("b.safetensors", "weights", "damaged-file"),
        ("b.krf", "(isa a", None),
    ],
)
def test_a_broken_file_of_ours_is_never_passed_over(make, name, text, code):
    make.document()
    Path("set", name).write_text(text)
    finding = validate("set").findings[0]
    assert (finding.path, finding.code) == (f"set/{name}", code or finding.code)


def test_knowledge_is_checked_against_the_vocabulary(cli):
    Path("case.krf").write_text("(above a b c)")
    Path("words.vcb").write_text("(defpredicate above (entity entity) relation)")
    assert cli("validate", "case.krf").exit_code == 0
    assert cli("validate", "case.krf", "--vocabulary", "words.vcb").exit_code == 1


def test_what_an_archive_hides_is_said(make, codes):
    make.document()
    Path("set/case.krf").write_text("(above a b)")
    assert codes("set") == []
    assert codes(make.zip("set")) == ["unchecked-file"]


def test_validating_an_item_imports_nothing_heavy(make):
    script = f"""
import sys
from ravenspec.cli import main
main(["validate", "{make.document()}"], standalone_mode=False)
heavy = {{"torch", "scipy", "joblib", "openpyxl", "matplotlib"}}
sys.exit(", ".join(heavy & set(sys.modules)) or 0)
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).stderr == b""
