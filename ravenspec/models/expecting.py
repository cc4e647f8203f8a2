"""Where the pixels leave a value in doubt, the family's rules may settle it.

A reading is weighed by the slot reader's likelihood times its probability under the rules.
Some need the rules: in RAVEN's smallest slots, two sizes of square are drawn exactly alike.
"""

import itertools
import math
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ravenspec.induction.named import fits_of_values
from ravenspec.items.families.family import Dimension, Family, FamilyComponent
from ravenspec.perception.slots.beliefs import Belief, Rival
from ravenspec.rules.sequences import GridShape
from ravenspec.rules.values import Value

_MOST_DOUBTS = 8
# What is this many times less likely than the best is passed over.
_NEGLIGIBLE = 100
# Options mostly share the answer's value, so that value is this much likelier than another.
_SHARED = 3


def settled(
    family: Family, component: FamilyComponent, beliefs: list[Belief], shape: GridShape
) -> list[Belief]:
    """`beliefs` are about one component: in the context, and then in the options."""
    beliefs = [_steadied(family, component, belief) for belief in beliefs]
    for index in sorted({doubt.look for belief in beliefs for doubt in belief.doubts}):
        beliefs = _by_rules(component, index, beliefs, shape)
    return beliefs


def _steadied(family: Family, component: FamilyComponent, belief: Belief) -> Belief:
    """Of two levels that are drawn alike it takes the lower, so that like cells are read alike."""
    for doubt in belief.doubts:
        if doubt.odds > 1 / _SHARED and doubt.level < belief.copies[doubt.slots[0]][doubt.look]:
            other = belief.switched(doubt)
            first, second = (family.draw(component.figures(x.copies)) for x in (belief, other))
            belief = other if np.array_equal(first, second) else belief
    return belief


def _by_rules(
    component: FamilyComponent, index: int, beliefs: list[Belief], shape: GridShape
) -> list[Belief]:
    given, look = shape[0] * shape[1] - 1, component.looks[index]
    own = ((d, cell) for cell in range(given) for d in beliefs[cell].doubts if d.look == index)
    doubts = sorted(own, reverse=True)[:_MOST_DOUBTS]
    ways = []
    for size in range(len(doubts) + 1):
        for switches in itertools.combinations(doubts, size):
            odds = math.prod(doubt.odds for doubt, _ in switches)
            context = _switched(beliefs[:given], switches)
            if odds * _NEGLIGIBLE > 1:
                prior, ends = _endings(component, look, context, shape)
                ways += [(odds * prior, context, ends)] if ends else []
    if not ways:
        return beliefs
    odds, context, ends = max(ways, key=lambda way: way[0])
    # A doubt stands where another way to read the matrix also has a rule, and another ending.
    rivals = [
        other for likelihood, other, end in ways if end != ends and likelihood * _NEGLIGIBLE > odds
    ]
    context = [
        each if any(other[cell].copies != each.copies for other in rivals) else _sure(each, index)
        for cell, each in enumerate(context)
    ]
    return [*context, *(_expecting(each, index, ends) for each in beliefs[given:])]


def _switched(beliefs: list[Belief], switches: Sequence[tuple[Rival, int]]) -> list[Belief]:
    beliefs = list(beliefs)
    for doubt, cell in switches:
        beliefs[cell] = beliefs[cell].switched(doubt)
    return beliefs


def _endings(
    component: FamilyComponent, look: Dimension, context: list[Belief], shape: GridShape
) -> tuple[float, set[int]]:
    """How probable the context is by the rules that it follows, and the levels that end them."""
    read = look.attribute.read
    values: list[Value] = [read(component.figures(each.copies)) for each in context]
    values += [read((replace(component.figure, **level.changes),)) for level in look.levels]
    rules = tuple(rule for kind in look.kinds for rule in kind.rules if rule.is_plain)
    found = [fit for fit in fits_of_values(look.attribute, rules, shape, values) if fit.is_kept]
    least = max((fit.log_odds for fit in found), default=0) - math.log(_NEGLIGIBLE)
    prior = sum(math.exp(fit.log_odds - fit.subject.length) for fit in found)
    return prior, {number - 1 for fit in found if fit.log_odds > least for number in fit.consistent}


def _sure(belief: Belief, look: int) -> Belief:
    return replace(belief, doubts=tuple(each for each in belief.doubts if each.look != look))


def _expecting(belief: Belief, look: int, ends: set[int]) -> Belief:
    for doubt in (each for each in belief.doubts if each.look == look):
        lean = (doubt.level in ends) - (belief.copies[doubt.slots[0]][look] in ends)
        weighed = doubt._replace(odds=doubt.odds * float(_SHARED) ** lean)
        belief = replace(belief, doubts=tuple(weighed if d == doubt else d for d in belief.doubts))
        belief = belief.switched(weighed) if weighed.odds > 1 else belief
    return belief
