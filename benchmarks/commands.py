"""How long whole commands take: `python benchmarks/commands.py`. Each figure is a median."""

import compileall
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

STIMULI = Path(__file__).parent.parent / "stimuli"
ITEM = STIMULI / "matrices/items/three-relations.yaml"
SMALL = sorted(STIMULI.glob("analogies/*.spec.yaml"))
COMMAND = ("-m", "ravenspec")
JOBS = {
    "import the four main libraries": (11, "-c", "import numpy, pydantic, click, lark"),
    "--help": (11, *COMMAND, "--help"),
    "validate one item": (11, *COMMAND, "validate", ITEM),
    "solve one item": (11, *COMMAND, "solve", ITEM),
    "check three analogies": (5, *COMMAND, "check", *SMALL),
    "the same, with one worker": (5, *COMMAND, "check", "-j1", *SMALL),
    "check the word-learning study": (3, *COMMAND, "check", STIMULI / "word-learning"),
    "check the bundled suite": (3, *COMMAND, "check"),
}


def seconds(words):
    start = time.perf_counter()
    subprocess.run([sys.executable, *words], check=True, capture_output=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    # As pip does when it installs the package.
    compileall.compile_dir(STIMULI.parent / "ravenspec", quiet=1)
    for name, (runs, *words) in JOBS.items():
        print(f"{name:<32}{median(seconds(words) for _ in range(runs)):>7.2f} s")
