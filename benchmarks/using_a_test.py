"""DIF, standard errors and forms in simulation: `python benchmarks/using_a_test.py [SAMPLES]`."""

import sys
import time

import numpy as np

from ravenspec.psychometrics.analysis import ENOUGH
from ravenspec.psychometrics.assembly import MATCHED_AT, parallel_forms
from ravenspec.psychometrics.curves import UNSEEN, Curves
from ravenspec.psychometrics.dif import find_dif
from ravenspec.psychometrics.irt import fit_irt

PEOPLE, ITEMS = 900, 20


def bank(random, items=ITEMS, guessing=0.0):
    a, b = random.lognormal(0.25, 0.3, items), random.uniform(-1.5, 1.5, items)
    return Curves(a, b, np.full(items, guessing))


def responses(random, chances, each=None):
    seen = random.random(chances.shape).argsort(axis=1) < (each or chances.shape[1])
    return np.where(seen, random.random(chances.shape) < chances, UNSEEN).astype(np.int8)


def bias(samples, gap, biased, guessing):
    """The analysis is the default one, which knows nothing of guessing."""
    found, accused, effects, groups = [], [], [], np.arange(PEOPLE) % 2
    for seed in range(samples):
        random = np.random.default_rng(seed)
        fair, ability = bank(random, guessing=guessing), random.normal(size=PEOPLE) - gap * groups
        unfair = Curves(fair.a, fair.b + (np.arange(ITEMS) < biased) / fair.a, fair.c)
        chances = np.where(groups[:, None], *(c.probabilities(ability) for c in (unfair, fair)))
        tests = find_dif(responses(random, chances), groups, np.zeros(ITEMS), ENOUGH)
        for item, test in tests.items():
            (found if item < biased else accused).append(test.flagged)
            effects += [test.effect] * (item < biased)
    print(
        f"gap {gap}, {biased} biased, guessing {guessing}: found {sum(found)} of {len(found)}, "
        f"mean effect {np.mean(effects):.2f}; sound flagged {sum(accused)} of {len(accused)}"
    )


def coverage(samples, people, items, each):
    """New people are scored by parameters that were estimated from `people` others."""
    covered, abilities = [], []
    for seed in range(samples):
        random = np.random.default_rng(seed)
        true = bank(random, items)
        pilot = responses(random, true.probabilities(random.normal(size=people)), each)
        ability = random.normal(size=1000)
        new = responses(random, true.probabilities(ability), ITEMS)
        found, errors = fit_irt(pilot, true.c).curves.abilities(new)
        covered += list(np.abs(found - ability) < 1.96 * errors)
        abilities += list(ability)
    extreme = np.mean(covered, where=np.abs(abilities) > 2)
    print(
        f"pilot of {people}, each seeing {each} of {items}: {np.mean(covered):.1%} covered; "
        f"{extreme:.0%} beyond 2 SD"
    )


def assembly(items, templates, forms, length):
    curves, start = bank(np.random.default_rng(0), items), time.process_time()
    picks = parallel_forms(curves, [str(n % templates) for n in range(items)], forms, length)
    information = np.array([curves[each].information(MATCHED_AT).sum(axis=1) for each in picks])
    gap = np.ptp(information, axis=0).max() / information.max()
    print(
        f"{forms} forms of {length} from {items}: information differs by {gap:.1%} of its peak; "
        f"{time.process_time() - start:.1f} s"
    )


if __name__ == "__main__":
    count = int(sys.argv[1]) if sys.argv[1:] else 40
    for design in ((0, 1, 0.0), (1, 1, 0.0), (1, 4, 0.0), (1, 1, 0.2)):
        bias(count, *design)
    for design in ((900, 20, 20), (200, 20, 20), (50, 20, 20)):
        coverage(count, *design)
    for design in ((40, 40, 2, 20), (192, 32, 2, 16), (192, 32, 4, 16)):
        assembly(*design)
