"""The pytest plugin and the pre-commit hooks."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from ravenspec.files.documents import read_source

HOOKS = Path(__file__).parents[2] / ".pre-commit-hooks.yaml"
MATCHER = """
from ravenspec import Analogy, provides

@provides("matcher", "mine")
class Mine:
    def match(self, base, target, vocabulary):
        return [Analogy(1, {})]
"""


def test_pytest_collects_each_spec_as_a_test(analogies):
    analogies.edit("water-heat.recording.json", "0.9135", "0.9136")
    Path("systematicity.spec.yaml").unlink()
    Path("api.spec.yaml").write_text("openapi: 3.1.0\n")
    shutil.copy("solar-system.spec.yaml", "draft.yaml")
    analogies.edit("solar-system.spec.yaml", "task:", "skip: It is slow.\ntask:")
    Path("mine.py").write_text(MATCHER)
    analogies.matching(settings={"matcher": "mine"}, record=[])
    analogies.claims({"expect": {"score": 1}})
    Path("pytest.ini").write_text("[pytest]\naddopts = --ravenspec-import mine.py\n")
    Path("elsewhere").mkdir()
    command = [sys.executable, "-m", "pytest", "-v", ".."]
    output = subprocess.run(command, capture_output=True, text=True, cwd="elsewhere").stdout
    assert dict(re.findall(r"^\.\./(\S+)::check (\w+)", output, re.MULTILINE)) == {
        "draft.yaml": "FAILED",
        "solar-system.spec.yaml": "SKIPPED",
        "study.spec.yaml": "PASSED",
        "systematicity.claims.yaml": "FAILED",
        "water-heat.spec.yaml": "FAILED",
    }
    assert "expected  0.9136" in output


@pytest.mark.parametrize(
    ("name", "taken"),
    [
        ("cases/a.krf", True),
        ("a.Spec.yml", True),
        ("study/stimuli/items/a.yaml", True),
        (".github/workflows/ci.yaml", False),
    ],
)
def test_the_validate_hook_takes_our_files_only(name, taken):
    assert bool(re.search(read_source(HOOKS).data[0]["files"], name)) == taken


def test_each_hook_passes_a_sound_project_and_stops_a_broken_one(analogies, cli):
    commands = [
        hook["entry"].split()[1:] + ["-j1"] + ["heat.krf"] * hook.get("pass_filenames", True)
        for hook in read_source(HOOKS).data
    ]
    assert [cli(*words).exit_code for words in commands] == [0, 0]
    Path("heat.krf").write_text("(flows Heat")
    assert [cli(*words).exit_code for words in commands] == [1, 2]
