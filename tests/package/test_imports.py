"""One declared item is validated and solved without loading what only other jobs need."""

import os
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
LIBRARIES = """cv2 filelock jinja2 joblib lark matplotlib openpyxl safetensors scipy tinycss2
    torch"""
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


def test_the_threads_of_openblas_are_told_to_sleep_before_numpy_loads():
    program = """
import os, sys
from ravenspec.__main__ import run
def watch(event, details):
    if event == "import" and details[0] == "numpy":
        print("timeout:", os.environ.get("OPENBLAS_THREAD_TIMEOUT"), flush=True)
        os._exit(0)
sys.addaudithook(watch)
run()
"""
    unset = {name: value for name, value in os.environ.items() if "OPENBLAS" not in name}
    words = [sys.executable, "-c", program, "solve", "bundled:test"]
    assert subprocess.run(words, capture_output=True, env=unset).stdout.split()[-1].isdigit()
