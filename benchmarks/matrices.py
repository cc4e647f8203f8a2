"""Speed and memory of generating and solving: `python benchmarks/matrices.py [COUNT [PATH...]]`.

Each figure is for the whole command, start-up and files included. Memory is the peak of all its
processes together, with what they share counted once. Any further sets of items are solved too.
"""

import json
import sys
import tempfile
import time
from contextlib import suppress
from pathlib import Path

import psutil

_POLL = 0.1
_POLLS_TO_A_READING = 10


def measure(job, *words, count=None):
    start, peak, polls = time.perf_counter(), 0, 0
    command = [sys.executable, "-m", "ravenspec", *map(str, words)]
    with tempfile.TemporaryFile() as out:
        process = psutil.Popen(command, stdout=out)
        while process.poll() is None:
            time.sleep(_POLL)
            if (polls := polls + 1) % _POLLS_TO_A_READING == 0:
                with suppress(psutil.Error):
                    family = [process, *process.children(recursive=True)]
                    peak = max(peak, sum(each.memory_full_info().pss for each in family))
        seconds = time.perf_counter() - start
        if process.returncode:
            sys.exit(f"failed: {command}")
        out.seek(0)
        count = count or len(json.load(out)["items"])
    print(
        f"{job:<28}{count:>8}{seconds:>9.1f}{count / seconds:>9.1f}{peak / 1e6:>9.0f}", flush=True
    )


def main(count=1000, *paths):
    print("job                            items  seconds  items/s  peak MB")
    with tempfile.TemporaryDirectory() as scratch:
        for family, kept_as in (("sandia", "sandia"), ("raven", "npz")):
            folder = Path(scratch, family)
            kind = ("--family", family, "--format", kept_as, "--out", folder)
            measure(f"generate {family}", "generate", "-n", count, *kind, count=int(count))
            for model in ("auto", "rook") if family == "sandia" else ("auto",):
                measure(f"solve {family} with {model}", "solve", "--json", "--model", model, folder)
    for path in paths:
        measure(f"solve {Path(path).name}", "solve", "--json", path)


if __name__ == "__main__":
    main(*sys.argv[1:])
