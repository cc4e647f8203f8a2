import json
import re
import subprocess
import sys
from pathlib import Path

import jsonschema
import pytest
from ruamel.yaml import YAML

import ravenspec

DOCUMENTS = ["item", "scene", "criteria", "experiment"]


@pytest.mark.parametrize("kind", [*DOCUMENTS, "case"])
def test_a_starter_has_not_even_a_warning(cli, kind):
    assert cli("new", kind, "mine").exit_code == 0
    audit = json.loads(cli("validate", ".", "--json", "-j1").stdout)
    assert audit["findings"] == []
    assert audit["items"] + audit["other_files"] >= 1


@pytest.mark.parametrize("suffix", [".yaml", ".json"])
@pytest.mark.parametrize("kind", DOCUMENTS)
def test_the_linked_schema_lies_beside_the_file_and_checks_it(cli, kind, suffix):
    for path in map(Path, cli("new", kind, f"deep/er/mine{suffix}").stdout.splitlines()):
        text = path.read_text(encoding="utf-8")
        document = YAML(typ="safe").load(text)
        link = (
            document.get("$schema") or re.match(r"# yaml-language-server: \$schema=(.+)", text)[1]
        )
        schema = (path.parent / link).read_text(encoding="utf-8")
        assert not re.search(r'"\$ref": "[^#]', schema)
        validator = jsonschema.Draft202012Validator(json.loads(schema))
        validator.validate(document)
        assert not validator.is_valid(document | {"misspelt": 1})
    assert cli("validate", "deep", "-j1").exit_code == 0


def test_the_item_is_solved_by_the_criteria(cli, item):
    cli("new", "criteria", "mine")
    solved = cli("solve", item, "--model", "labels", "--criteria", "mine.yaml", "--json")
    assert json.loads(solved.stdout)["items"][0]["tied"] == [3]


def test_the_experiment_passes_and_can_fail(cli, edit):
    cli("new", "experiment", "mine")
    assert "wrote mine.recording.json" in cli("check", ".", "--update", "-j1").stdout
    assert cli("check", ".", "-j1").exit_code == 0
    edit(Path("mine.spec.yaml"), "seed: 1", "seed: 2")
    assert "generate.seed from 1 to 2" in cli("check", ".", "-j1").stdout
    edit(Path("mine.claims.yaml"), "{above: {field: chance}}", "{below: {field: chance}}")
    assert cli("check", ".", "--update", "-j1").exit_code == 1


def test_the_case_maps_onto_itself(cli):
    cli("new", "case", "mine")
    found = json.loads(cli("match", "mine.krf", "mine.krf", "--json").stdout)
    assert found["mappings"][0]["entities"] == {name: name for name in ("oak", "rex", "tom")}


@pytest.mark.parametrize(
    ("kind", "old", "new"),
    [
        ("item", r"# (structure|source|licence|norms):", r"\1:"),
        ("scene", r"#  - \{kind", "  - {kind"),
        ("experiment", r"# (sweep|by):", r"\1:"),
    ],
)
def test_the_lines_that_are_commented_out_work(cli, kind, old, new):
    path = Path(cli("new", kind, "mine").stdout.splitlines()[0])
    text, count = re.subn(old, new, path.read_text(encoding="utf-8"))
    path.write_text(text, encoding="utf-8")
    assert count
    assert cli("validate", ".", "--strict", "-j1").exit_code == 0


def test_nothing_is_written_where_one_file_is_in_the_way(cli, here):
    claims = here / "mine.claims.yaml"
    claims.write_text("my work")
    refused = cli("new", "experiment", "mine")
    assert (refused.exit_code, "file-exists" in refused.stderr) == (2, True)
    assert (list(here.iterdir()), claims.read_text()) == ([claims], "my work")
    assert cli("new", "experiment", "mine.spec.yaml", "--force").exit_code == 0
    assert "claims/1" in claims.read_text()


@pytest.mark.parametrize(
    "words",
    [("item", "."), ("item", "a.krf"), ("case", "a.yaml"), ("item", "a.spec"), ("item", ".a")],
)
def test_a_name_that_would_not_work_is_refused(cli, here, words):
    assert cli("new", *words).exit_code == 2
    assert list(here.iterdir()) == []


def test_a_lab_is_checked_by_the_command_and_by_pytest_from_any_folder(cli, edit):
    assert cli("new", "lab", "lab").exit_code == 0
    assert cli("validate", "--strict", "lab").exit_code == 0
    assert cli("check", "--update", "lab").exit_code == 0
    steps = YAML(typ="safe").load(Path("lab/.github/workflows/check.yml"))["jobs"]["check"]["steps"]
    assert steps[-1] == {"run": "pytest"}
    edit(Path("lab/models.py"), "0.005", "0.006")
    done = subprocess.run([sys.executable, "-m", "pytest", "lab"], capture_output=True, text=True)
    assert (done.returncode, "recording-differs" in done.stdout) == (1, True)
    assert cli("new", "lab", "lab").exit_code == 2


def test_the_bundled_test_has_a_short_name(cli, edit):
    names = [item.name for item in ravenspec.read_items("bundled:test")]
    assert len(names) == 55
    assert cli("render", f"Bundled:Test/{names[0]}.yaml", "--out", "one.png").exit_code == 0
    assert cli("check", "bundled:analogies/water-heat.spec.yaml").exit_code == 0
    assert "part of the package" in cli("check", "--update", "bundled:test").stderr
    cli("new", "experiment", "mine")
    edit(Path("mine.spec.yaml"), "generate: {count: 24, seed: 1}", "items: bundled:further")
    assert cli("validate", "mine.spec.yaml").exit_code == 0
