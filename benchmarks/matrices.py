"""Speed and memory of commands on many items: `python benchmarks/matrices.py [COUNT [PATH...]]`.

Each figure is for the whole command with one worker, start-up and files included, in CPU time.
Any further sets of items are solved too.
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path


def measure(job, *words, count=None):
    command = [sys.executable, "-m", "ravenspec", *map(str, words), "-j1"]
    with tempfile.TemporaryFile() as out:
        _, status, used = os.wait4(subprocess.Popen(command, stdout=out).pid, 0)
        if status:
            sys.exit(f"failed: {command}")
        out.seek(0)
        count = count or len(json.load(out)["items"])
    seconds, peak = used.ru_utime + used.ru_stime, used.ru_maxrss / 1024
    print(f"{job:<28}{count:>8}{seconds:>9.1f}{count / seconds:>9.1f}{peak:>9.0f}", flush=True)


def main(count=1000, *paths):
    print("job                            items  seconds  items/s  peak MB")
    with tempfile.TemporaryDirectory() as scratch:
        for family, kept_as in (("sandia", "sandia"), ("raven", "npz")):
            folder = Path(scratch, family)
            kind = ("--family", family, "--format", kept_as, "--out", folder)
            measure(f"generate {family}", "generate", "-n", count, *kind, count=int(count))
            measure(f"validate {family}", "validate", "--no-resume", folder, count=int(count))
            for model in ("auto", "rook") if family == "sandia" else ("auto",):
                measure(f"solve {family} with {model}", "solve", "--json", "--model", model, folder)
    for path in paths:
        measure(f"solve {Path(path).name}", "solve", "--json", path)


if __name__ == "__main__":
    main(*sys.argv[1:])
