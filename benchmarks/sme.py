"""Times `match` against SME v4's recorded seconds: `python benchmarks/sme.py`.

A run starts from parsed cases, reuses nothing from the run before, and prints the inferences of
every mapping to strings. The figure is the median CPU time.
"""

import json
import os
import resource
import statistics
import time
from pathlib import Path

from ravenspec.analogy.sme.matching import match
from ravenspec.logic.reading import load_vocabulary, parse_case

WANTED_SPEED_UPS = (1, 2, 10, 10, 40, 200)
SECONDS_PER_PAIR = 1.5


def timed(base, target, vocabulary):
    runs = []
    while len(runs) < 3 or sum(runs) < SECONDS_PER_PAIR:
        start = time.process_time()
        result = match(base, target, vocabulary)
        for mapping in result.mappings:
            list(map(str, mapping.inferences))
        runs.append(time.process_time() - start)
    return statistics.median(runs), result.score


def main():
    folder = Path(os.environ["RAVENSPEC_REFERENCE_DATA"]) / "sme"
    vocabulary = load_vocabulary(folder / "pairs.vcb")
    pairs = map(json.loads, (folder / "timing.jsonl").read_text().splitlines())
    print("pair         SME v4 ms    ours ms  speed-up  wanted  SME v4 score  our score")
    for pair, wanted in zip(pairs, WANTED_SPEED_UPS, strict=True):
        base, target = (parse_case("\n".join(pair[side])) for side in ("base", "target"))
        seconds, score = timed(base, target, vocabulary)
        theirs = pair["sme4_seconds"]
        print(
            f"{pair['id']:<11}{theirs * 1000:>11.2f}{seconds * 1000:>11.2f}"
            f"{theirs / seconds:>10.1f}{wanted:>8}{pair['sme4_score']:>14.4f}{score:>11.4f}"
        )
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
