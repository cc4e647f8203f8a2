"""Parallel forms from a calibrated bank, as an integer program (van der Linden 2005)."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np

from ravenspec.psychometrics.curves import Curves, Floats

MATCHED_AT: Floats = np.linspace(-2, 2, 9, dtype=np.float64)
MISMATCH_COST = 3
"""How much information is given up to narrow the gap between the forms by one unit."""

_GAP = 0.01
# A limit on the search rather than on time, so that every machine finds the same forms.
_NODES = 200


def longest_forms(templates: Sequence[str], forms: int) -> int:
    """The most items that each form can have, with none used twice and no template twice in one."""
    return sum(min(count, forms) for count in Counter(templates).values()) // forms


def parallel_forms(
    curves: Curves, templates: Sequence[str], forms: int, length: int
) -> list[list[int]]:
    """The items of each form, easiest first. `length` is at most that of `longest_forms`.

    It maximises the least information of any form, averaged over a normal population, less a cost
    for how far the forms differ, at each of MATCHED_AT, in information and in expected raw score.
    """
    import highspy

    solver = highspy.Highs()
    for option, value in (("output_flag", False), ("mip_rel_gap", _GAP), ("mip_max_nodes", _NODES)):
        solver.setOptionValue(option, value)
    chosen = solver.addBinaries(forms, len(templates))
    kin: dict[str, list[int]] = defaultdict(list)
    for item, template in enumerate(templates):
        kin[template].append(item)
        solver.addConstr(solver.qsum(chosen[:, item]) <= 1)
    for form in chosen:
        solver.addConstr(solver.qsum(form) == length)
        for items in kin.values():
            solver.addConstr(solver.qsum(form[items]) <= 1)
    density = np.exp(-(MATCHED_AT**2) / 2)
    terms = []
    for measure, worth in (
        (curves.information(MATCHED_AT), density / density.sum()),
        (curves.probabilities(MATCHED_AT), np.zeros_like(density)),
    ):
        # The solver refuses coefficients that are nearly nothing.
        for values, weight in zip(measure.round(6), worth, strict=True):
            least, most = solver.addVariable(), solver.addVariable()
            for form in chosen:
                total = solver.qsum(form * values)
                solver.addConstrs(least <= total, total <= most)
            terms.append(weight * least - MISMATCH_COST / len(MATCHED_AT) * (most - least))
    # Dealing the items out in turn gives forms to improve on, however short the search.
    dealt = [item for items in kin.values() for item in items[:forms]][: forms * length]
    start = np.zeros(chosen.shape)
    start[np.arange(len(dealt)) % forms, dealt] = 1
    solver.setObjective(solver.qsum(terms), highspy.ObjSense.kMaximize)
    solver.setSolution(start.size, np.arange(start.size, dtype=np.int32), start.ravel())
    solver.run()
    picks = np.reshape(solver.getSolution().col_value[: start.size], start.shape) > 0.5
    by_difficulty = np.argsort(curves.b, kind="stable").tolist()
    return sorted([item for item in by_difficulty if form[item]] for form in picks)
