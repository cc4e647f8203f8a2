"""Regularities of figures that were traced, gathered from every likely component at once.

An account of a matrix parts its figures in one way and explains each part. One slip of sight
spoils that, so here components overlap, and each regularity carries its own weight.
"""

import itertools
import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ravenspec.pictures.figures import Picture
from ravenspec.rules.attributes import Attribute
from ravenspec.rules.catalogue import Catalogue
from ravenspec.rules.components import Component, splits, threads
from ravenspec.rules.regularities import Regularity, regularities
from ravenspec.rules.sequences import Shape
from ravenspec.rules.values import Table
from ravenspec.rules.wholes import WHOLES

_MOST_COMPONENTS = 20
# These readings draw the picture, which is worth doing only for whole cells.
_OF_CELLS = ("blot", "inked")

# Weights are log odds. Sight can slip, so none passes the first of these.
_SUREST = 8.0
_UNVARYING = 4.0
_SETTLED = 3.5
_PRIOR = -1.0
_MIXED_SHARE = 0.6
_THREAD_COST = 0.5
_SPLIT_COST = 1.5
_SUMMARY_COST = 1.0


class Clue(NamedTuple):
    regularity: Regularity
    weight: float
    """How much likelier an option is for keeping it, in nats."""
    figures: int
    """The figures of the context that it speaks of, one to a bit, cell by cell."""


class _Candidate(NamedTuple):
    component: Component
    cost: float
    """How much less likely than the whole cell it is to have a rule of its own, in nats."""
    figures: int
    is_single: bool
    """Whether it is one figure in each cell of the context."""

    def suits(self, attribute: Attribute) -> bool:
        entry = attribute.entry
        if entry.reads in _OF_CELLS:
            return not self.cost
        summary = entry.role == "derived" and entry.type != "set"
        return not summary or self.is_single or self.cost < _SPLIT_COST


def survey(cells: Sequence[Picture], shape: Shape, catalogue: Catalogue) -> list[Clue]:
    """`cells` are the context, then the options. The likeliest components are looked at first,
    and what they settle is not looked at again."""
    whole = Component("", tuple(cells), shape[0] * shape[1] - 1)
    basic, derived = (
        [each for each in catalogue.attributes.values() if each.entry.role == role]
        for role in ("basic", "derived")
    )
    unsettled = {attribute.name: (1 << whole.figures) - 1 or 1 for attribute in basic}
    clues = []
    for candidates in _rounds(whole, catalogue):
        for attributes, candidate in itertools.product((basic, derived), candidates):
            figures = candidate.figures
            for attribute in filter(candidate.suits, attributes):
                if not any(unsettled.get(name, 0) & figures for name in attribute.covers):
                    continue
                for clue in _clues(attribute, candidate, shape, catalogue):
                    clues.append(clue)
                    if clue.weight >= _SETTLED and _settles(clue.regularity, candidate):
                        unsettled[attribute.name] &= ~figures
        if not any(unsettled.values()):
            break
    return clues


def _settles(regularity: Regularity, candidate: _Candidate) -> bool:
    """Another reading of an attribute, or its sum over several figures, may miss something."""
    entry = regularity.attribute.entry
    summed = (entry.total or entry.reads in WHOLES) and not candidate.is_single
    return entry.role == "basic" and not (summed or regularity.mixed) and bool(regularity.keepers)


def _clues(
    attribute: Attribute, candidate: _Candidate, shape: Shape, catalogue: Catalogue
) -> list[Clue]:
    component, rules = candidate.component, catalogue.inferred
    values = tuple(map(attribute.read, component.cells))
    surprise = _surprise(attribute, values[: component.given])
    clues: list[Clue] = []
    # Mostly the plainest rule is enough.
    for some in (rules[:1], rules):
        found = regularities(attribute, some, shape, values)
        named = (replace(each, component=component.name) for each in found)
        clues = [
            Clue(each, _weight(each, surprise, candidate), candidate.figures) for each in named
        ]
        if any(clue.weight >= _SETTLED + 1 or not clue.regularity.varies for clue in clues):
            break
    return clues


def _weight(regularity: Regularity, surprise: float, candidate: _Candidate) -> float:
    entry = regularity.attribute.entry
    cost = candidate.cost + _SUMMARY_COST * (entry.role == "derived" and entry.type != "set")
    overrated = regularity.checks * (math.log(entry.variety) - surprise)
    odds = regularity.strength - overrated * regularity.varies - cost + _PRIOR
    weight = _SUREST * math.tanh(math.log1p(math.exp(min(odds + surprise, 50))) / _SUREST)
    if not regularity.varies:
        weight = min(weight, _UNVARYING - max(0, cost - _THREAD_COST))
    return weight * (_MIXED_SHARE if regularity.mixed else 1)


def _surprise(attribute: Attribute, context: Table) -> float:
    """How unlikely a value is to be right by chance, in nats. Where most cells agree anyway,
    that two of them do says little."""
    agreeing = sum(math.comb(count, 2) for count in Counter(context).values())
    variety = attribute.entry.variety
    chance = (agreeing + 6 / variety) / (math.comb(len(context), 2) + 6)
    return -math.log(max(chance, 1 / variety))


def _figures(component: Component, whole: Component) -> int:
    cells = zip(whole.cells[: whole.given], component.cells, strict=False)
    included = (figure in own for cell, own in cells for figure in cell)
    return sum(bit << index for index, bit in enumerate(included)) or 1


def _rounds(whole: Component, catalogue: Catalogue) -> Iterator[list[_Candidate]]:
    """The whole cell, then figures that can be followed from cell to cell, then other parts."""
    seen = set[tuple[Picture, ...]]()
    for parts in ([(whole, 0.0)], _threads(whole, catalogue), _splits(whole, catalogue)):
        candidates = []
        for part, cost in parts:
            if part.cells not in seen and len(seen) < _MOST_COMPONENTS:
                seen.add(part.cells)
                candidates.append(_Candidate(part, cost, _figures(part, whole), _is_single(part)))
        yield candidates


def _is_single(component: Component) -> bool:
    return all(len(cell) == 1 for cell in component.cells[: component.given])


def _threads(whole: Component, catalogue: Catalogue) -> Iterator[tuple[Component, float]]:
    def changes(part: Component) -> bool:
        return len(set(part.cells[: whole.given])) > 1

    found = [pair for pair in threads(whole, catalogue.splits) if changes(pair[0])]
    yield from ((thread, _THREAD_COST) for thread, _ in found)
    for part in next(splits(whole, []), ()):
        yield part, _THREAD_COST
    for _, rest in found:
        yield rest, _THREAD_COST + 0.2
        for inner in itertools.chain.from_iterable(threads(rest, catalogue.splits)):
            if changes(inner):
                yield inner, 2 * _THREAD_COST


def _splits(whole: Component, catalogue: Catalogue) -> Iterator[tuple[Component, float]]:
    for way in splits(whole, catalogue.splits):
        for part in way:
            if sum(map(bool, part.cells[: whole.given])) > 1:
                yield part, 2 * _THREAD_COST if _is_single(part) else _SPLIT_COST
