"""What sets one picture apart where the others differ too: the facts on which it alone dissents."""

import math
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from ravenspec.analogy.encoding.relations import Relations
from ravenspec.analogy.encoding.scene import Scene
from ravenspec.analogy.logic.terms import Expression, format_term, rebuilt, split
from ravenspec.analogy.visual.mappers import Mapper, entities_of, in_common_terms
from ravenspec.analogy.visual.sketches import PICTURE, Sketches, sketches_of

# What is added to a fact's cost where the odd one has it rather than lacks it, and where it is of
# particular figures, which the mapping may have made to agree.
_ADDED, _BOUND = 1.0, 0.7
_SHARPNESS = 1.5

_Instances = dict[int, Expression]
"""By picture, the fact as that picture has it."""


class Contrast(NamedTuple):
    weight: float
    fact: str
    """`+ FACT` if this picture alone has it, and `- FACT` if it alone lacks it."""
    words: str
    """What is true of the others."""


def contrasts(
    scenes: Sequence[Scene], relations: Relations, mapper: Mapper
) -> list[list[Contrast]]:
    """For each picture, the weightiest first."""
    sketches, count = sketches_of(scenes, relations), len(scenes)
    found: list[list[Contrast]] = [[] for _ in scenes]
    for is_bound, facts in (False, _of_any(sketches)), (True, _of_aligned(sketches, mapper)):
        # A relation that comes and goes among the others too is likely to dissent by chance.
        unsteady = Counter(split(f)[0] for f, held in facts.items() if len(held) < count - 1)
        for fact, held in facts.items():
            if len(held) in (1, count - 1):
                is_lacked = len(held) > 1
                (odd,) = {*range(count)} - {*held} if is_lacked else held
                cost = sketches.meaning(fact).cost + _ADDED * (not is_lacked) + _BOUND * is_bound
                weight = math.exp(-_SHARPNESS * cost) / (is_lacked + unsteady[split(fact)[0]])
                words = sketches.words(list(held.items()), is_lacked, is_bound)
                stated = f"{'-' if is_lacked else '+'} {format_term(fact)}"
                found[odd].append(Contrast(weight, stated, words))
    return [sorted(its, key=lambda each: (-each.weight, each.fact)) for its in found]


def _of_any(sketches: Sketches) -> dict[Expression, _Instances]:
    held: dict[Expression, _Instances] = defaultdict(dict)
    for number, case in enumerate(sketches.cases):
        for fact in case.facts:
            predicate, of = split(fact)
            anything = tuple(e if e == PICTURE else f"?{n}" for n, e in enumerate(of, 1))
            held[rebuilt(fact, predicate, anything)].setdefault(number, fact)
    return held


def _of_aligned(sketches: Sketches, mapper: Mapper) -> dict[Expression, _Instances]:
    """The facts of those figures that have a partner in every picture."""
    if all(len(entities_of(case) - {PICTURE}) < 2 for case in sketches.cases):
        return {}
    names, facts = in_common_terms(sketches.cases, mapper)
    common = set.intersection(*({*each.values()} for each in names)) - {PICTURE}
    held: dict[Expression, _Instances] = defaultdict(dict)
    for number, its in enumerate(facts):
        own = {shared: name for name, shared in names[number].items()}
        for fact in sorted(its):
            predicate, of = split(fact)
            if common.issuperset(of):
                held[fact][number] = rebuilt(fact, predicate, tuple(own[each] for each in of))
    return held
