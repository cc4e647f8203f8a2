"""How long whole commands take: `python benchmarks/commands.py`. Each figure is a median."""

import compileall
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

STIMULI = Path(__file__).parent.parent / "stimuli"
JOBS = {
    "--help": (11, "--help"),
    "validate one item": (11, "validate", STIMULI / "matrices/items/three-relations.yaml"),
    "check the word-learning study": (3, "check", STIMULI / "word-learning"),
    "check the bundled suite": (3, "check"),
}


def seconds(words):
    start = time.perf_counter()
    subprocess.run([sys.executable, "-m", "ravenspec", *words], check=True, capture_output=True)
    return time.perf_counter() - start


if __name__ == "__main__":
    # As pip does when it installs the package.
    compileall.compile_dir(STIMULI.parent / "ravenspec", quiet=1)
    for name, (runs, *words) in JOBS.items():
        print(f"{name:<32}{median(seconds(words) for _ in range(runs)):>7.2f} s")
