import json
import shutil
from pathlib import Path

import pytest

from ravenspec.experiments.specs.checking import check
from ravenspec.experiments.specs.running import Runner, run_spec
from ravenspec.files.bundled import bundled_suite
from ravenspec.models.plugins.registry import Registry


class Project:
    """A user's folder, which is the working directory, with one spec named `study`."""

    def spec(self, task, settings, **more):
        self.write("study.spec.yaml", "experiment/1", task=task, settings=settings, **more)

    def matching(self, base="(above a b)", target="(above x y)", settings=(), **more):
        Path("base.krf").write_text(base)
        Path("target.krf").write_text(target)
        self.spec("match", {"base": "base.krf", "target": "target.krf", **dict(settings)}, **more)

    def claims(self, *claims):
        cited = [{"claim": "It is so.", "cite": "Arithmetic", **each} for each in claims]
        self.write("study.claims.yaml", "claims/1", claims=cited)

    def write(self, name, kind, **document):
        Path(name).write_text(json.dumps({"format": kind, **document}, indent=1))

    def edit(self, name, old, new):
        text = Path(name).read_text()
        assert old in text
        Path(name).write_text(text.replace(old, new, 1))

    def run(self, *models):
        return run_spec("study.spec.yaml", Runner(Registry(models=models)))

    def check(self, *models, update=False):
        (checked,) = check(["."], update=update, runner=Runner(Registry(models=models)))
        return checked

    def codes(self, *models):
        checked = self.check(*models)
        return [each.code for each in (*checked.errors, *(f.finding for f in checked.failures))]


@pytest.fixture
def project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    return Project()


@pytest.fixture
def analogies(project):
    """The three classic analogies, with their expected results."""
    for path in (bundled_suite() / "analogies").glob("*.*"):
        shutil.copy(path, ".")
    return project


@pytest.fixture
def items(project):
    """The folder `items`: two 3 x 3 items, whose answers `labels` finds, and a 2 x 2."""
    Path("items").mkdir()
    for name in ("shape-rows", "shape-columns", "one-more"):
        shutil.copy(next(bundled_suite().rglob(f"{name}.yaml")), "items")
    return project
