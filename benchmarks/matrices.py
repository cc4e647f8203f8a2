"""Speed and memory of generating, drawing and solving items: `python benchmarks/matrices.py`.

Each figure is for the whole command, start-up and files included. Memory is the peak of its
largest process.
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

COUNTS = (1_000, 10_000)


def measure(*words):
    start = time.perf_counter()
    command = [sys.executable, "-m", "ravenspec", *map(str, words)]
    _, status, usage = os.wait4(subprocess.Popen(command, stdout=subprocess.DEVNULL).pid, 0)
    if status:
        sys.exit(f"failed: {command}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def main():
    print("job                      items  seconds  items/s  peak MB")
    with tempfile.TemporaryDirectory() as scratch:
        for count in COUNTS:
            sheets = Path(scratch, str(count))
            jobs = {
                "generate and draw": ("generate", "-n", count, "--format", "sandia", "--out"),
                "solve with rook": ("solve", "--json"),
                "solve with mekik": ("solve", "--json", "--model", "mekik"),
            }
            for name, words in jobs.items():
                seconds, memory = measure(*words, sheets)
                print(f"{name:<22}{count:>8}{seconds:>9.1f}{count / seconds:>9.0f}{memory:>9.0f}")


if __name__ == "__main__":
    main()
