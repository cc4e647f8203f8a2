"""Times `match` on the six pairs of timing.jsonl: `python benchmarks/sme.py [OTHER_CHECKOUT]`.

A run starts from new copies of the cases, so that it reuses nothing from the run before, and prints
the inferences of every mapping to strings. The figure is the median CPU time. Given another
checkout, the two take short turns, each in a process of its own, so that both meet the same load.
"""

import json
import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

TURNS = 15
SECONDS_PER_TURN = 0.02
FOLDER = Path(os.environ["RAVENSPEC_REFERENCE_DATA"]) / "sme"
PAIRS = list(map(json.loads, (FOLDER / "timing.jsonl").read_text().splitlines()))


def serve():
    """Times the pair whose number is on each line of standard input."""
    import ravenspec

    vocabulary = ravenspec.load_vocabulary(FOLDER / "pairs.vcb")
    for line in sys.stdin:
        pair = PAIRS[int(line)]
        cases = [ravenspec.parse_case("\n".join(pair[side])) for side in ("base", "target")]
        runs = []
        while sum(runs) < SECONDS_PER_TURN:
            base, target = (ravenspec.Case(case.facts) for case in cases)
            start = time.process_time()
            result = ravenspec.match(base, target, vocabulary)
            for mapping in result.mappings:
                list(map(str, mapping.inferences))
            runs.append(time.process_time() - start)
        print(statistics.median(runs), result.score, flush=True)


def started(checkout):
    return subprocess.Popen(
        [sys.executable, __file__, "--serve"],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        text=True,
        env=os.environ | {"PYTHONPATH": str(checkout)},
    )


def run(server, number):
    print(number, file=server.stdin, flush=True)
    return tuple(map(float, server.stdout.readline().split()))


def main(others):
    servers = [started(checkout) for checkout in (Path(__file__).parents[1], *others)]
    print(
        "pair        SME v4 score  our score   our ms"
        + "  other score  other ms  ratio" * len(others)
    )
    for number, pair in enumerate(PAIRS):
        turns = [[run(server, number) for server in servers] for _ in range(TURNS)]
        ours, *theirs = (
            1000 * statistics.median(t for t, _ in each) for each in zip(*turns, strict=True)
        )
        line = f"{pair['id']:<11}{pair['sme4_score']:>13.4f}{turns[0][0][1]:>11.4f}{ours:>9.2f}"
        for (_, score), other in zip(turns[0][1:], theirs, strict=True):
            line += f"{score:>13.4f}{other:>10.2f}{ours / other:>7.2f}"
        print(line)
    for server in servers:
        server.communicate()


if __name__ == "__main__":
    serve() if sys.argv[1:] == ["--serve"] else main(sys.argv[1:])
