"""Generating RAVEN's items on one core, and reading them: `python benchmarks/families.py`.

Times are CPU time, once the program has started and the family is loaded. Memory is the peak so
far, so it is flat where the longer run does not raise it.
"""

import resource
import sys
import tempfile
import time
from pathlib import Path

import cv2

import ravenspec

COUNTS = (700, 7_000)
READ = 700


def report(job, count, work):
    start = time.process_time()
    work()
    seconds = time.process_time() - start
    memory = resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024
    print(f"{job:<20}{count:>7}{seconds:>9.1f}{count / seconds:>9.0f}{memory:>9.0f}", flush=True)


def main(counts):
    cv2.setNumThreads(1)
    print("job                   items  seconds  items/s  peak MB")
    with tempfile.TemporaryDirectory() as folder:

        def generate(count):
            ravenspec.generate(
                folder, count, family="raven", file_format="npz", overwrite=True, jobs=1
            )

        generate(7)
        for count in counts:
            report("generate .npz", count, lambda count=count: generate(count))
        reader, count = ravenspec.load_reader(), min(READ, max(counts))
        paths = (next(Path(folder).glob(f"*/RAVEN_{number}_*.npz")) for number in range(count))
        items = ravenspec.read_items(list(paths))
        report("read from pixels", count, lambda: [bool(reader.perceive(i.puzzle)) for i in items])


if __name__ == "__main__":
    main([int(word) for word in sys.argv[1:]] or COUNTS)
