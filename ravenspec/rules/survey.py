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

_MOST_COMPONENTS = 20
# These readings draw the picture, which is worth doing only for whole cells.
_OF_CELLS = ("blot", "inked")

# Weights are log odds. Sight can slip, so none passes the first of these.
_SUREST = 8.0
_UNVARYING = 4.0
_SETTLED = 3.5
_PRIOR = -1.0
_MIXED_SHARE = 0.6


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


def survey(cells: Sequence[Picture], shape: Shape, catalogue: Catalogue) -> list[Clue]:
    """`cells` are the context, then the options. The likeliest components are looked at first,
    and what they settle is not looked at again."""
    whole = Component("", tuple(cells), shape[0] * shape[1] - 1)
    basic, derived = (
        [each for each in catalogue.attributes.values() if each.entry.role == role]
        for role in ("basic", "derived")
    )
    unsettled = {attribute.name: (1 << whole.figures) - 1 or 1 for attribute in basic}
    clues, seen = [], {whole.cells}
    for candidates in (
        [_Candidate(whole, 0)],
        _threads(whole, catalogue),
        _splits(whole, catalogue),
    ):
        fresh = []
        for candidate in candidates if any(unsettled.values()) else ():
            is_new = candidate.component.cells not in seen or not candidate.cost
            if is_new and len(seen) <= _MOST_COMPONENTS:
                seen.add(candidate.component.cells)
                fresh.append((candidate, _figures(candidate.component, whole)))
        for attributes, (candidate, figures) in itertools.product((basic, derived), fresh):
            for attribute in attributes:
                open_ = [name for name in attribute.covers if unsettled.get(name, 0) & figures]
                if not open_ or (attribute.entry.reads in _OF_CELLS and candidate.cost):
                    continue
                for clue in _clues(attribute, candidate, figures, shape, catalogue):
                    clues.append(clue)
                    if clue.weight >= _SETTLED and _settles(clue.regularity):
                        unsettled |= {name: unsettled[name] & ~figures for name in open_}
    return clues


def _settles(regularity: Regularity) -> bool:
    """Another reading of an attribute may miss what the attribute itself would show."""
    exact = regularity.attribute.entry.role == "basic" and not regularity.mixed
    return exact and bool(regularity.keepers)


def _clues(
    attribute: Attribute, candidate: _Candidate, figures: int, shape: Shape, catalogue: Catalogue
) -> list[Clue]:
    component, rules = candidate.component, catalogue.inferred
    values = tuple(map(attribute.read, component.cells))
    surprise = _surprise(attribute, values[: component.given])
    clues: list[Clue] = []
    # Mostly the plainest rule is enough.
    for some in (rules[:1], rules):
        clues = [
            Clue(
                replace(each, component=component.name),
                _weight(each, surprise, candidate.cost),
                figures,
            )
            for each in regularities(attribute, some, shape, values)
        ]
        if any(clue.weight >= _SETTLED + 1 or not clue.regularity.varies for clue in clues):
            break
    return clues


def _weight(regularity: Regularity, surprise: float, cost: float) -> float:
    overrated = regularity.checks * (math.log(regularity.attribute.entry.variety) - surprise)
    odds = regularity.strength - overrated * regularity.varies - cost + _PRIOR
    weight = _SUREST * math.tanh(math.log1p(math.exp(min(odds + surprise, 50))) / _SUREST)
    if not regularity.varies:
        weight = min(weight, _UNVARYING)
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


def _threads(whole: Component, catalogue: Catalogue) -> Iterator[_Candidate]:
    found = list(threads(whole, catalogue.splits))
    yield from (_Candidate(thread, 0.5) for thread, _ in found)
    for _, rest in found:
        yield _Candidate(rest, 0.7)
        for inner in itertools.chain.from_iterable(threads(rest, catalogue.splits)):
            yield _Candidate(inner, 1)


def _splits(whole: Component, catalogue: Catalogue) -> Iterator[_Candidate]:
    for way in sorted(splits(whole, catalogue.splits), key=len):
        for part in way:
            if sum(map(bool, part.cells[: whole.given])) > 1:
                yield _Candidate(part, 1.2 + 0.1 * len(way))
