"""Times MAC/FAC on 100,000 cases of 20 facts: `python benchmarks/retrieval.py`.

Each probe is a stored case with other entity names and two of its facts replaced. There are few
relations, so nearly every case shares predicates with every probe.
"""

import gc
import random
import resource
import statistics
import time

from ravenspec.analogy.logic.cases import Case
from ravenspec.analogy.retrieval import CaseLibrary

CASES = 100_000
FACTS = 20
PROBES = 200
ENTITIES = [f"thing{n}" for n in range(7)]
RELATIONS = [f"relation{n}" for n in range(12)]
KINDS = [f"Kind{n}" for n in range(30)]


def random_fact(rng):
    draw = rng.random()
    if draw < 0.3:
        return ("isa", rng.choice(ENTITIES), rng.choice(KINDS))
    relations = [(rng.choice(RELATIONS), *rng.sample(ENTITIES, 2)) for _ in range(2)]
    return ("causes", *relations) if draw < 0.5 else relations[0]


def filled(facts, name, rng):
    facts = dict.fromkeys(facts)
    while len(facts) < FACTS:
        facts[random_fact(rng)] = None
    return Case(tuple(facts), name)


def main():
    rng = random.Random(0)
    cases = [filled((), f"case-{n}", rng) for n in range(CASES)]
    start = time.process_time()
    library = CaseLibrary(cases)
    print(f"indexed {len(library):,} cases in {time.process_time() - start:.1f} s")
    gc.collect()  # The full collection that building leaves due is no part of a probe.
    times, found = [], 0
    for source in rng.sample(cases, PROBES):
        probe = filled(source.facts[2:], "probe", rng)
        probe = probe.renamed({entity: f"new-{entity}" for entity in ENTITIES})
        start = time.process_time()
        remindings = library.retrieve(probe)
        times.append(1000 * (time.process_time() - start))
        found += bool(remindings) and remindings[0].case is source
    print(f"ms a probe: median {statistics.median(times):.1f}, worst {max(times):.1f} (wanted 50)")
    print(f"the probe's source came first for {found} of {PROBES}")
    print(f"peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024:.0f} MB")


if __name__ == "__main__":
    main()
