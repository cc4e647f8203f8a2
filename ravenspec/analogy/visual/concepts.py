"""Concept items by SAGE: each side is generalised, and the other side gives its near misses."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from ravenspec.analogy.encoding.relations import Relations, load_relations
from ravenspec.analogy.encoding.scene import Scene
from ravenspec.analogy.parameters import SageParameters
from ravenspec.analogy.sage.near_misses import Aligned, hypotheses
from ravenspec.analogy.sage.pools import Pool
from ravenspec.analogy.visual.sketches import Sketches, sketches_of

# What is added to a criterion's cost for each near miss that it lets through; for forbidding; for
# naming figures; and for being of the counterexamples.
_LET_THROUGH, _FORBIDS, _BOUND, _OTHER_SIDE = 1.5, 0.7, 0.7, 0.5
# The cost of a criterion that weighs as much as all of an option's similarity.
_SIMILARITY = 5.0


@dataclass(frozen=True, slots=True)
class Learnt:
    probabilities: tuple[float, ...]
    """Each option's share of the weight of the criteria that tell between the options."""
    reason: str | None
    """The weightiest of those that speak for the likeliest option."""


class _Vote(NamedTuple):
    weight: float
    options: list[bool]
    words: str


def learn_concept(
    scenes: Sequence[Scene],
    examples: int,
    options: int,
    parameters: SageParameters,
    relations: Relations | None = None,
) -> Learnt:
    """The scenes are the examples, the counterexamples and the options, in that order."""
    sketches, given = sketches_of(scenes, relations or load_relations()), len(scenes) - options
    sides = range(examples), range(examples, given)
    votes: list[_Vote] = []
    weights = [1.0] * options
    for is_positive, own, other in (True, *sides), (False, *sides[::-1]):
        pool = Pool("concept", None, parameters)
        for case in sorted((sketches.cases[n] for n in own), key=lambda c: sorted(c.facts)):
            pool.add(case)
        for n, case in enumerate(sketches.cases[given:]):
            weights[n] += (1 if is_positive else -1) * pool.similarity(case) / 2
        votes += _votes(pool, sketches, own, other, options, is_positive)
    weights = [math.exp(-_SIMILARITY) * each for each in weights]
    for vote in votes:
        for n in (n for n, is_for in enumerate(vote.options) if is_for):
            weights[n] += vote.weight / sum(vote.options)
    best = weights.index(max(weights))
    reason = max((vote for vote in votes if vote.options[best]), default=None)
    return Learnt(tuple(round(each / sum(weights), 9) for each in weights), reason and reason.words)


def _votes(
    pool: Pool, sketches: Sketches, own: range, other: range, options: int, is_positive: bool
) -> Iterator[_Vote]:
    """The first generalisation proposes the criteria, and every example must meet them."""
    for member in pool.members[:1]:
        aligned = [Aligned(pool, member, case) for case in sketches.cases]
        found = hypotheses([aligned[n] for n in own], [aligned[n] for n in other])
        for criterion, ruled_out in found.items():
            is_for = [bool(each.meets(criterion)) == is_positive for each in aligned[-options:]]
            if all(is_for) or not any(is_for):
                continue
            having = own if criterion.is_required else other
            instances = [(n, fact) for n in having for fact in aligned[n].instances(criterion)]
            missed = len(other) - len(ruled_out)
            cost = sketches.meaning(criterion.fact).cost + _LET_THROUGH * missed
            cost += _FORBIDS * (not criterion.is_required) + _BOUND * criterion.is_bound
            said = sketches.words(instances, criterion.is_required, criterion.is_bound)
            words = f"in every {'example' if is_positive else 'counterexample'}, {said}"
            words += f" (as in {missed} of the other side)" * bool(missed)
            yield _Vote(math.exp(-cost - _OTHER_SIDE * (not is_positive)), is_for, words)
