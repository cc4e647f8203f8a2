"""The package as users get it: from a wheel or a git URL, used outside the checkout."""

import json
import os
import shutil
import subprocess
import sys
from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

import ravenspec

ROOT = Path(__file__).parents[2]
PACKAGED = {
    "ravenspec": "ravenspec",
    **{name: f"ravenspec/{name}" for name in ("grammar", "schemas", "stimuli")},
}


def run(*words, **options):
    done = subprocess.run(list(map(str, words)), capture_output=True, text=True, **options)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def shipped(folder):
    files = (path for path in folder.rglob("*") if path.is_file())
    return {path.relative_to(folder) for path in files if "__pycache__" not in path.parts}


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    """Where pip put the wheel that it built from a git URL."""
    repository, site = tmp_path_factory.mktemp("repository"), tmp_path_factory.mktemp("site")
    for folder in PACKAGED:
        shutil.copytree(ROOT / folder, repository / folder)
    for name in ("pyproject.toml", "README.md", "LICENSE", ".gitignore"):
        shutil.copy(ROOT / name, repository)
    identity = ("-c", "user.name=test", "-c", "user.email=test@example.org")
    for words in (["init"], ["add", "."], [*identity, "commit", "--no-gpg-sign", "-m", "All"]):
        run("git", *words, cwd=repository)
    pip = (sys.executable, "-m", "pip", "install", "--no-deps", "--no-build-isolation")
    run(*pip, "--no-index", "--no-compile", "--target", site, f"git+{repository.as_uri()}")
    return site


def test_the_installed_package_is_whole_and_its_suite_is_green(site, tmp_path):
    for folder, installed in PACKAGED.items():
        assert shipped(ROOT / folder) - shipped(site / installed) == set()
    outside = {"cwd": tmp_path, "env": os.environ | {"PYTHONPATH": str(site)}}
    where = "import ravenspec.stimuli as s; print(s.__file__)"
    assert run(sys.executable, "-c", where, **outside).startswith(str(site))
    checks = json.loads(run(sys.executable, "-m", "ravenspec", "check", "--json", **outside))
    specs = len(list((ROOT / "stimuli").rglob("*.spec.yaml")))
    assert [each["status"] for each in checks["checks"]] == ["passed"] * specs


def test_every_bundled_file_is_sound_and_validating_never_imports_torch():
    program = (
        "import json, sys, ravenspec; audit = ravenspec.validate(sys.argv[1:], jobs=1); "
        "found = [(each.code, str(each.path)) for each in audit.findings]; "
        "print(json.dumps([found, audit.items, 'torch' in sys.modules]))"
    )
    paths = ROOT / "stimuli", ROOT / "ravenspec/models/networks/weights/rook.safetensors"
    findings, items, has_torch = json.loads(run(sys.executable, "-c", program, *paths))
    # The geometric analogies were made for two stages of mapping, and not as a balanced test.
    assert [path for _, path in findings if "geometric-analogy" not in path] == []
    assert {code for code, _ in findings} <= {"answer-guessable", "rules-unchecked"}
    assert items >= 24
    assert not has_torch


def test_no_modules_import_each_other_in_a_circle():
    graph = grimp.build_graph("ravenspec", cache_dir=None)
    imports = {module: graph.find_modules_directly_imported_by(module) for module in graph.modules}
    assert len(list(TopologicalSorter(imports).static_order())) == len(imports) > 100


def test_every_public_name_exists_and_is_in_the_manual():
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    assert all(getattr(ravenspec, name) for name in ravenspec.__all__)
    assert [name for name in ravenspec.__all__ if f"`{name}" not in page] == []


def test_every_study_that_trains_no_network_has_claims():
    specs = sorted((ROOT / "studies").rglob("*.spec.yaml"))
    checked = [spec for spec in specs if "\ntask: training" not in spec.read_text("utf-8")]
    claims = [spec.with_name(spec.name.replace(".spec.", ".claims.")) for spec in checked]
    assert claims
    assert [each.name for each in claims if not each.exists()] == []
