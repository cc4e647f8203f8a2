"""How every model that weighs evidence treats the option "none of these"."""

from collections.abc import Callable, Sequence
from dataclasses import replace

import numpy as np

from ravenspec.items.puzzle import Puzzle
from ravenspec.items.solution import Evidence


def with_none_of_these(
    evidence: Sequence[Evidence], puzzle: Puzzle, against: Callable[[float], float]
) -> list[Evidence]:
    """It breaks no rule, and one more piece of evidence says whether some other option fits.

    `against` gives that from the least misfit of a figure. Below 0, it tells against the figures.
    """
    if not puzzle.none_of_these:
        return list(evidence)
    worded = np.isin(range(1, len(puzzle.options) + 1), puzzle.none_of_these)
    misfits = np.reshape([each.divergences for each in evidence], (-1, len(worded))) * ~worded
    weight = against(float(misfits.sum(axis=0)[~worded].min()))
    verdict = "another option fits" if weight >= 0 else "no figure fits"
    return [
        *(
            replace(e, divergences=tuple(m))
            for e, m in zip(evidence, misfits.tolist(), strict=True)
        ),
        Evidence(verdict, "row", tuple((abs(weight) * (worded == (weight >= 0))).tolist())),
    ]
