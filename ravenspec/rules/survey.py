"""Regularities of figures that were traced, gathered from every likely component at once.

An account of a matrix parts its figures in one way and explains each part. One slip of sight
spoils that, so here components overlap, and each regularity carries its own weight.
"""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from copy import copy
from dataclasses import replace
from functools import cache
from itertools import combinations
from operator import attrgetter
from typing import NamedTuple

from ravenspec.pictures.figures import Picture
from ravenspec.rules.aggregates import OF_INK, WHOLES
from ravenspec.rules.attributes import OFF_SCALE, Attribute
from ravenspec.rules.candidates import THREAD_COST, Candidate, candidates
from ravenspec.rules.catalogue import Catalogue
from ravenspec.rules.components import Component
from ravenspec.rules.regularities import Regularity, regularities, with_options
from ravenspec.rules.rule import Rule
from ravenspec.rules.sequences import Shape
from ravenspec.rules.values import Table, members, same

# Weights and costs are log odds. Sight can slip, so no weight passes the first of these.
_SUREST = 8.0
_UNVARYING = 4.0
_SETTLED = 4.5
_PRIOR = -1.0
_SUMMARY_COST = 1.0
_MIXED_SHARE = 0.6
_OVERRULED = 0.5
_LENIENCE = 2.5
# What is the same along diagonals is a distribution of three, and no less likely.
_LATIN_SQUARE = 1.5

# How many times, in one round, values are held against all the rules.
_MOST_SEARCHES = 30
_OF_GROUPS = ("elements", "direction")
_UNREAD = {OFF_SCALE, None}
_MOTIONS = ("turned(", "reflected(", "moved(")


class Clue(NamedTuple):
    regularity: Regularity
    weight: float
    """How much likelier an option is for keeping it, in nats."""
    figures: int
    """The figures of the context that it speaks of, one to a bit, cell by cell."""


def survey(cells: Sequence[Picture], shape: Shape, catalogue: Catalogue) -> list[Clue]:
    """`cells` are the context, then the options. The likeliest components and the plainest rule
    are looked at first, and what they settle is not looked at again."""
    whole = Component("", tuple(cells), shape[0] * shape[1] - 1)
    search = _Search(whole, shape, catalogue)
    for some in candidates(whole, catalogue):
        search.searched.clear()
        for thorough in (False, True):
            for candidate, attribute in search.unsettled(some):
                search.look(candidate, attribute, thorough)
        if search.is_done:
            break
    return _reconciled([clue for clues in search.clues.values() for clue in clues])


class _Search:
    def __init__(self, whole: Component, shape: Shape, catalogue: Catalogue) -> None:
        self.shape, self.catalogue = shape, catalogue
        self.basic, self.derived = (
            [each for each in catalogue.attributes.values() if each.entry.role == role]
            for role in ("basic", "derived")
        )
        self.open = {attribute.name: (1 << whole.figures) - 1 or 1 for attribute in self.basic}
        """For each basic attribute, the figures in which it still wants a rule."""
        self.clues: dict[tuple[int, str], list[Clue]] = {}
        self.tables: dict[tuple[int, str], Table] = {}
        self.searched = set[tuple[str, Table]]()

    @property
    def is_done(self) -> bool:
        return not any(self.open.values())

    def unsettled(self, some: Sequence[Candidate]) -> Iterator[tuple[Candidate, Attribute]]:
        for candidate in some:
            for attribute in (*self.basic, *self.derived):
                wanted = (self.open.get(name, 0) & candidate.figures for name in attribute.covers)
                if any(wanted) and _suits(attribute, candidate):
                    yield candidate, attribute

    def look(self, candidate: Candidate, attribute: Attribute, thorough: bool) -> None:
        component, key = candidate.component, (id(candidate.component), attribute.name)
        if key not in self.tables:
            self.tables[key] = tuple(map(attribute.read, component.cells))
        values, rules = self.tables[key], self.catalogue.inferred[:1]
        if all(members(value) <= _UNREAD for value in values[: component.given]):
            return
        if thorough:
            plain = any(_is_plain(clue.regularity) for clue in self.clues.get(key, ()))
            spent = candidate.cost and len(self.searched) >= _MOST_SEARCHES
            # Of a loose group of figures, only what they are and how many is worth the time.
            loose = candidate.cost > THREAD_COST and not candidate.is_single
            if loose and not (attribute.entry.total or attribute.entry.reads in _OF_GROUPS):
                return
            if plain or spent or (attribute.name, values) in self.searched:
                return
            self.searched.add((attribute.name, values))
            rules = _rules(self.catalogue, _may_move(values, self.shape))
        found = regularities(attribute, rules, self.shape, values)
        found = tuple(
            each if each.keepers else _loosened(each, self.shape, values) for each in found
        )
        surprise = _surprise(attribute, values[: component.given]) if found else 0
        self.clues[key] = [
            Clue(named, _weight(each, surprise, candidate), candidate.figures)
            for each in found
            for named in [replace(each, component=component.name)]
        ]
        if any(_settles(clue, candidate) for clue in self.clues[key]):
            exact = attribute.covers if attribute.entry.role == "derived" else [attribute.name]
            for name in self.open.keys() & exact:
                self.open[name] &= ~candidate.figures


def _loosened(regularity: Regularity, shape: Shape, values: Table) -> Regularity:
    """Where no option keeps a rule, one that nearly does may only have been traced roughly."""
    lenient = copy(regularity.attribute)
    lenient.tolerance *= _LENIENCE
    keepers = with_options(replace(regularity, attribute=lenient), shape, values).keepers
    return replace(regularity, keepers=keepers)


def _reconciled(clues: list[Clue]) -> list[Clue]:
    """A sound item has an option that keeps every rule that is meant. So a rule is in doubt
    where a surer one leaves it no option."""
    surest = {c.regularity.keepers: c.weight for c in sorted(clues, key=attrgetter("weight"))}

    def rivalry(clue: Clue) -> float:
        keepers = clue.regularity.keepers
        rivals = (weight for other, weight in surest.items() if other and keepers.isdisjoint(other))
        return min(max(max(rivals, default=0) - surest[keepers], 0), 1)

    return [c._replace(weight=c.weight * (1 - _OVERRULED * rivalry(c))) for c in clues]


def _is_summary(attribute: Attribute) -> bool:
    """Whether it is one number that stands for several attributes, and so can miss a change."""
    return attribute.entry.role == "derived" and attribute.type in ("ordinal", "cyclic")


def _suits(attribute: Attribute, candidate: Candidate) -> bool:
    if attribute.entry.reads in OF_INK:
        return not candidate.cost
    return not _is_summary(attribute) or candidate.is_single or candidate.cost <= THREAD_COST


@cache
def _rules(catalogue: Catalogue, moving: bool) -> tuple[Rule, ...]:
    def moves(rule: Rule) -> bool:
        return any(motion in text for text in rule.entry.holds for motion in _MOTIONS)

    return tuple(rule for rule in catalogue.inferred if moving or not moves(rule))


def _may_move(values: Table, shape: Shape) -> bool:
    """No motion changes how many members a set has, and motions are slow to try."""
    sizes = [len(value) if type(value) is frozenset else 1 for value in values]
    return (
        shape != (3, 3) or (sizes[0], sizes[3]) == (sizes[2], sizes[5]) or sizes[:2] == sizes[6:8]
    )


def _is_plain(regularity: Regularity) -> bool:
    """Whether it is constancy, borne out by so many cells that no other rule is worth trying."""
    return not regularity.rule.cost and (regularity.checks >= 5 or not regularity.varies)


def _settles(clue: Clue, candidate: Candidate) -> bool:
    regularity, entry = clue.regularity, clue.regularity.attribute.entry
    averaged = entry.role == "basic" and (entry.total or entry.reads in WHOLES)
    blurred = _is_summary(regularity.attribute) or entry.reads in OF_INK or regularity.mixed
    if blurred or (averaged and not candidate.is_single) or not regularity.keepers:
        return False
    plain = _is_plain(regularity) and regularity.checks > 3
    return clue.weight >= _SETTLED or (plain and not regularity.varies)


def _weight(regularity: Regularity, surprise: float, candidate: Candidate) -> float:
    cost = candidate.cost + _SUMMARY_COST * _is_summary(regularity.attribute)
    overrated = regularity.checks * (math.log(regularity.attribute.entry.variety) - surprise)
    odds = regularity.strength - overrated * regularity.varies - cost + _PRIOR
    if _is_plain(regularity) and all("diagonal" in axis for axis in regularity.axes):
        odds += _LATIN_SQUARE
    weight = _SUREST * math.tanh(math.log1p(math.exp(min(odds + surprise, 50))) / _SUREST)
    if not regularity.varies:
        weight = min(weight, max(1, _UNVARYING - 1.5 * max(0, cost - THREAD_COST)))
    return weight * (_MIXED_SHARE if regularity.mixed else 1)


def _surprise(attribute: Attribute, context: Table) -> float:
    """How unlikely a value is to be right by chance, in nats. Where most cells agree anyway,
    that two of them do says little."""
    counts = Counter(context)
    agreeing = sum(math.comb(count, 2) for count in counts.values())
    if attribute.type == "ordinal" or _is_summary(attribute) or attribute.entry.reads in OF_INK:
        close = (pair for pair in combinations(counts, 2) if same(*pair, attribute.tolerance))
        agreeing += sum(counts[a] * counts[b] for a, b in close)
    variety = attribute.entry.variety
    chance = (agreeing + 6 / variety) / (math.comb(len(context), 2) + 6)
    return -math.log(max(chance, 1 / variety))
