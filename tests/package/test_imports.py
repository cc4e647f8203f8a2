"""One declared item is validated and solved without loading what only other jobs need."""

import subprocess
import sys

import pytest

from ravenspec.files.bundled import bundled_suite

PROGRAM = """
import atexit, sys
from ravenspec.__main__ import run
atexit.register(lambda: print(*sys.modules, file=sys.stderr))
run()
"""
LIBRARIES = "cv2 filelock jinja2 joblib matplotlib openpyxl safetensors scipy tinycss2 torch"
OWN = """analogy authoring experiments.tasks items.families items.generator perception.segmentation
    perception.slots perception.tracing psychometrics"""


@pytest.mark.parametrize("command", ["validate", "solve"])
def test_one_declared_item_loads_nothing_heavy(command):
    item = bundled_suite() / "matrices/items/three-relations.yaml"
    words = [sys.executable, "-c", PROGRAM, command, item]
    loaded = subprocess.run(words, capture_output=True, text=True, check=True).stderr.split()
    assert "ravenspec.items.puzzle" in loaded
    heavy = [*LIBRARIES.split(), *(f"ravenspec.{name}" for name in OWN.split())]
    assert [name for name in heavy if name in loaded] == []
