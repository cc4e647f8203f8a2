"""How long whole commands take: `python benchmarks/commands.py [--quick]`.

The jobs take turns, so that all meet the same load, and each figure is a median. With --quick,
only those on one item run. CPU time counts numpy's idle threads, unless OPENBLAS_NUM_THREADS=1.
"""

import compileall
import resource
import subprocess
import sys
import time
from pathlib import Path
from statistics import median

STIMULI = Path(__file__).parent.parent / "stimuli"
ITEM = STIMULI / "matrices/items/three-relations.yaml"
SMALL = sorted(STIMULI.glob("analogies/*.spec.yaml"))
COMMAND = ("-m", "ravenspec")
LIBRARIES = "import the four main libraries"
# What one item needs of other people's code, under the settings of ravenspec/__main__.py.
NEEDED = """
import atexit, gc, os
gc.disable(), atexit.register(gc.freeze)
os.environ.update(PYDANTIC_DISABLE_PLUGINS="__all__", OPENBLAS_THREAD_TIMEOUT="16")
import click, numpy, PIL.ImageDraw, pydantic, rich.console, ruamel.yaml, shapely, svgelements
pydantic.create_model("Item", answer=(int, 1))
"""
QUICK = {
    LIBRARIES: ("-c", "import numpy, pydantic, click, lark"),
    "load those that one item needs": ("-c", NEEDED),
    "the same, and call chardet": ("-c", NEEDED + "import chardet; chardet.detect(b'answer: 1')"),
    "--help": (*COMMAND, "--help"),
    "validate one item": (*COMMAND, "validate", ITEM),
    "solve one item": (*COMMAND, "solve", ITEM),
}
CHECKS = {
    "check three analogies": (*COMMAND, "check", *SMALL),
    "the same, with one worker": (*COMMAND, "check", "-j1", *SMALL),
    "check the word-learning study": (*COMMAND, "check", STIMULI / "word-learning"),
    "check the bundled suite": (*COMMAND, "check"),
    "the suite, with one worker": (*COMMAND, "check", "-j1"),
}


def clocks():
    used = resource.getrusage(resource.RUSAGE_CHILDREN)
    return time.perf_counter(), used.ru_utime + used.ru_stime


def seconds(words):
    """By the wall clock, and of CPU."""
    before = clocks()
    subprocess.run([sys.executable, *words], check=True, capture_output=True)
    return [end - start for start, end in zip(before, clocks(), strict=True)]


def medians(jobs, runs):
    rounds = [{name: seconds(words) for name, words in jobs.items()} for _ in range(runs)]
    return {name: [median(each[name][at] for each in rounds) for at in (0, 1)] for name in jobs}


if __name__ == "__main__":
    # As pip does when it installs the package.
    compileall.compile_dir(STIMULI.parent / "ravenspec", quiet=1)
    times = medians(QUICK, 15) | ({} if "--quick" in sys.argv else medians(CHECKS, 3))
    print(f"{'':<32}{'elapsed':>9}{'ratio':>7}{'CPU':>9}{'ratio':>7}")
    for name, own in times.items():
        pairs = zip(own, times[LIBRARIES], strict=True)
        print(f"{name:<32}" + "".join(f"{each:>7.2f} s{each / unit:>7.2f}" for each, unit in pairs))
