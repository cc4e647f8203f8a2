import json
from importlib.resources import files
from pathlib import Path

import pytest

from ravenspec.analogy.word_learning.loading import load_stimulus_set

WRITTEN = {
    "format": "stimulus-set/1",
    "word": "jiggy",
    "standards": [
        "(sameShapes a b) (above a b) (isa a Elephant) (isa b Elephant)",
        "(sameShapes c d) (above c d) (isa c Dog) (isa d Dog)",
    ],
    "relational_match": "(sameShapes e f) (above e f) (isa e Cat) (isa f Cat)",
    "object_match": "(rightOf g h) (isa g Dog) (isa h Elephant)",
}


@pytest.fixture(scope="session")
def study():
    return Path(str(files("ravenspec.stimuli"))) / "word-learning"


@pytest.fixture(scope="session")
def jiggy(study):
    return load_stimulus_set(study / "sets" / "jiggy.set.yaml")


@pytest.fixture
def write_set(tmp_path):
    """Saves the jiggy set, written as facts, with some of its keys changed."""

    def write(name="jiggy.set.yaml", **changes):
        lines = (f"{key}: {json.dumps(value)}\n" for key, value in (WRITTEN | changes).items())
        (tmp_path / name).write_text("".join(lines))
        return tmp_path / name

    return write


@pytest.fixture
def write_spec(tmp_path):
    def write(**settings):
        spec = {"format": "experiment/1", "task": "word-learning", "record": []}
        spec["settings"] = {"sets": ["jiggy.set.yaml"], **settings}
        (tmp_path / "trial.spec.yaml").write_text(json.dumps(spec, indent=2))
        return tmp_path / "trial.spec.yaml"

    return write
