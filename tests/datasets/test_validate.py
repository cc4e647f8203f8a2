import json
import subprocess
import sys
from pathlib import Path

import numpy as np
import pytest
import safetensors.numpy

from ravenspec.findings import RavenspecError
from ravenspec.validation import validate
from ravenspec.validation.formats import KINDS

BEYOND = "name,answer\na,19\nb,19\nc,8\n"


def test_exit_status(make, cli):
    Path("empty").mkdir()
    Path("empty/notes.txt").write_text("notes")
    make.sandia("sound"), make.sandia("faulty", BEYOND), make.sandia("unkeyed", None)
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
    document = json.loads(cli("validate", make.sandia(key=BEYOND), "--json").stdout)
    assert document["counts"] == {"answer-out-of-range": 2}
    assert document["sets"][0]["items"] == 3
    place = {"severity": "error", "path": "set/key.csv", "line": 2, "column": 3}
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
    make.sandia(key=BEYOND)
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
        ("b.meld", "(isa a", None),
        ("b.dgr", "(defdescription a", None),
        ("b.vcb", "(defpredicate a", None),
        ("b.sk", "\0", None),
    ],
)
def test_a_broken_file_of_ours_is_never_passed_over(make, name, text, code):
    make.document()
    Path("set", name).write_text(text)
    finding = validate("set").findings[0]
    assert (finding.path, finding.code) == (f"set/{name}", code or finding.code)


def test_a_finding_shows_its_line_with_a_caret_and_a_fix(cli):
    Path("item.yaml").write_text(
        """format: matrix-item/1
matrix:
  - [{shape: kite}, {shape: kite, shading: dark}]
  - [{shape: tee}, "?"]
options:
  - {shape: tee}
  - {shape: tee, shading: dark}
  - {shape: kite}
  - {shape: kite, shading: dark}
  - {shape: tee}
  - []
answer: 3
"""
    )
    places = [(each.code, each.line, each.column) for each in validate("item.yaml").findings]
    assert places == [
        ("blank-option", 11, 5),
        ("duplicate-option", 10, 5),
        ("answer-breaks-rules", 12, 9),
    ]
    quoted = "  12 | answer: 3\n               ^\n  fix: is the answer option 2?\n"
    assert quoted in cli("validate", "item.yaml").stdout


@pytest.mark.parametrize(
    ("name", "text", "expected"),
    [
        ("norms.csv", "name,proportion_correct\na,0.5\n", []),
        ("norms.csv", "name,proportion_correct\na,x\nb,0.5\nc,-1\n", ["invalid-value"] * 2),
        ("key.txt", "name\tanswer\na\t19\n", ["answer-out-of-range"]),
    ],
)
def test_a_table_is_checked_alone_and_in_a_folder(codes, name, text, expected):
    Path(name).write_text(text)
    assert codes(name) == codes(".") == expected


def test_settings_can_be_validated(codes):
    Path("other").mkdir()
    Path("pyproject.toml").write_text("[tool.ravenspec]\n")
    Path("other/pyproject.toml").write_text('[tool.ravenspec]\nignore = ["blank"]\n')
    assert codes("pyproject.toml") == []
    assert codes("other/pyproject.toml") == ["invalid-value"]


def test_another_program_s_model_is_passed_over_unless_named(make, codes):
    make.document()
    safetensors.numpy.save_file({"weight": np.zeros(3)}, "set/model.safetensors")
    assert codes("set") == []
    assert codes("set/model.safetensors") == ["bad-weights"]


def test_saved_results_are_passed_over_but_a_misspelt_kind_is_not(make, cli, codes):
    Path("set/audit.json").write_text(cli("validate", make.document(), "--json").stdout)
    for kind in ("answers", "checks", "result", "provenance", "study"):
        Path(f"set/{kind}.json").write_text(json.dumps({"format": f"{kind}/1"}))
    assert codes("set") == []
    Path("set/card.yaml").write_text("format: secne/1\n")
    assert codes("set") == ["unknown-format"]


def test_a_given_key_that_keys_nothing_is_reported(make, codes):
    Path("answers.csv").write_text("name,answer\nitem,2\n")
    assert codes(make.document(), key="answers.csv") == ["unused-key"]


def test_a_packed_set_does_not_pass_unread(make, cli, codes):
    Path("set").mkdir()
    Path("set/neutral.tar.gz").write_bytes(b"")
    assert codes("set") == ["unchecked-file", "nothing-to-validate"]
    assert cli("validate", "set/neutral.tar.gz").exit_code == 1
    make.zip(make.raven("outer"), "inner.zip")
    Path("inner.zip").rename("outer/inner.zip")
    assert codes(make.zip("outer")) == ["unchecked-file"]


@pytest.mark.parametrize("kind", KINDS)
def test_every_kind_of_document_is_checked_in_a_folder(kind):
    name = {"experiment": "a.spec", "claims": "a.claims"}.get(kind, "a")
    Path(f"{name}.yaml").write_text(f"format: {kind}/1\nnonsense: 1\n")
    audit = validate(".")
    assert audit.errors
    assert {finding.path for finding in audit.findings} == {f"{name}.yaml"}


def test_knowledge_is_checked_against_the_vocabulary(cli):
    Path("case.krf").write_text("(above a b c)")
    Path("words.vcb").write_text("(defpredicate above (entity entity) relation)")
    assert cli("validate", "case.krf").exit_code == 0
    assert cli("validate", "case.krf", "--vocabulary", "words.vcb").exit_code == 1


def test_a_forced_choice_that_can_only_tie_is_reported(codes):
    lines = ["format: stimulus-set/1", "word: dax", "standards: ['(above a b)']"]
    lines += ["object_match: (near c d)"]
    for fact, expected in ("(near e f)", ["certain-tie"]), ("(above e f)", []):
        Path("dax.yaml").write_text("\n".join([*lines, f"relational_match: {fact}"]))
        assert codes(".") == expected


def test_what_an_archive_hides_is_said(make, codes):
    make.document()
    Path("set/case.krf").write_text("(above a b)")
    assert codes("set") == []
    assert codes(make.zip("set")) == ["unchecked-file"]


@pytest.mark.parametrize(("kind", "unneeded"), [("document", "scipy"), ("raven", "pydantic")])
def test_validating_an_item_imports_nothing_heavy(make, kind, unneeded):
    script = f"""
import sys
from ravenspec.cli import main
main(["validate", "{getattr(make, kind)()}"], standalone_mode=False)
heavy = {{"torch", "scipy.stats", "cv2", "joblib", "openpyxl", "matplotlib", "{unneeded}"}}
sys.exit(", ".join(heavy & set(sys.modules)) or 0)
"""
    assert subprocess.run([sys.executable, "-c", script], capture_output=True).stderr == b""


def test_a_document_that_an_editor_saved_as_text_is_not_passed_over(cli, tmp_path):
    cli("new", "item", tmp_path / "first")
    (tmp_path / "notes.txt").write_text("To do")
    assert "unchecked-file" not in cli("validate", tmp_path).output
    (tmp_path / "second.yaml.txt").write_text((tmp_path / "first.yaml").read_text())
    assert "unchecked-file" in cli("validate", tmp_path).output
