"""The parts of formulas: sets of figures, of pairs and of triples, and what is said of each."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product
from typing import NamedTuple

import numpy as np

from ravenspec.analogy.encoding.measures import Column, Index
from ravenspec.analogy.encoding.relation_facts import Evaluator, tuples_of
from ravenspec.analogy.encoding.relations import Definition, MeasureEntry, RelationEntry, Relations
from ravenspec.analogy.encoding.scene import Scene

# What each way of composing adds to a description's length, in nats.
SELECTION, NEGATION, SUPERLATIVE, LINK, CONJUNCTION, RECURRENCE = 0.6, 0.4, 1.0, 0.7, 2, 0.2
# What an entry that rests on fine detail adds, where the figures were traced.
BLURRED = 2.5
# What a relation saves where the pictures are plainly built on it.
THEME = 1.5
# Figures of different pictures are compared only where there are no more than so many in all.
MOST_COMPARED = 100
ANY_TWO = "two figures"
ALIKE = 2.0
"""In tolerances, how far figures of different pictures may differ and be taken for one."""

# What a superlative adds where, in every picture, another figure runs it close.
_DOUBT = 2
_NEARLY_ALL = 0.85
_MOST_SETS, _MOST_SETS_OF_PAIRS, _SHORT = 90, 240, 3.1


class Quantity(NamedTuple):
    """A truth or a number for each member of a domain. A truth also stands for a set."""

    words: str
    length: float
    values: Column
    tolerance: float = 1
    """1 for a count."""
    whole: str = ""
    """For a set that has no more than one member to a picture, what that is called."""


@dataclass(frozen=True)
class Domain:
    """The figures, pairs or triples of all the pictures, in the order of the pictures."""

    picture: Index
    sets: list[Quantity]
    truths: list[Quantity]
    numbers: list[Quantity]
    size: int = 1
    """How many figures each member has."""


class Terms:
    def __init__(self, scenes: Sequence[Scene], relations: Relations, themes: bool) -> None:
        self._themes = themes
        self.pictures, self._evaluate = len(scenes), Evaluator(scenes, relations)
        self._figures, self._entries = self._evaluate.figures, relations.serving("concepts")
        self.picture, self.centres = self._figures.picture, self._figures.centres
        counts = [len(scene.entities) for scene in scenes]
        starts = list(zip(counts, np.cumsum([0, *counts]), strict=False))
        self._tuples = {
            size: np.hstack([tuples_of(count, size) + start for count, start in starts])
            for size in (1, 2, 3)
        }

    def domains(self) -> Iterator[Domain]:
        truths, numbers = self._properties, [*self._own_numbers, *self._linked_numbers()]
        extremes = [
            Quantity(f"the one{each.words}", each.length - SUPERLATIVE, each.values)
            for each in self.sets
            if each.whole and each.words.startswith((" of greatest", " of least"))
        ]
        yield Domain(self.picture, self.sets, [*truths, *extremes], numbers)
        if self._tuples[2].size:
            yield self._pairs()
        if self._tuples[3].size:
            yield self._triples()

    @cached_property
    def sets(self) -> list[Quantity]:
        """Of figures. Each is worded as what follows "figure"."""
        everything = Quantity("", 0, np.ones(len(self.picture), bool))
        simple = [
            Quantity(
                f" that is {no}{each.words}", each.length + SELECTION + cost, each.values ^ bool(no)
            )
            for each in self._properties
            for no, cost in (("", 0), ("not ", NEGATION))
        ]
        found = self._distinct([everything, *simple, *self._superlatives(), *self._recurring()])
        short = [each for each in found[1:] if each.length <= _SHORT and not each.whole]
        both = (
            Quantity(
                f"{a.words} and{b.words}", a.length + b.length + CONJUNCTION, a.values & b.values
            )
            for n, a in enumerate(short)
            for b in short[:n]
        )
        return self._distinct([*found, *both])[:_MOST_SETS]

    @cached_property
    def differences(self) -> list[Quantity]:
        """Between any two figures, of whichever pictures, in tolerances."""
        count = len(self.picture)
        if not 0 < count <= MOST_COMPARED:
            return []
        every = np.indices((count, count)).reshape(2, -1)
        return [
            Quantity(
                each.says,
                each.entry.cost,
                apart.reshape(count, count) / (each.entry.tolerance or 1),
            )
            for each in self._entries
            if isinstance(each.entry, MeasureEntry) and each.entry.difference
            for apart in [self._evaluate(each.expression, every).astype(float)]
        ]

    @cached_property
    def groupings(self) -> list[Quantity]:
        """For each figure, the first of those that a relation links it to, however indirectly."""
        a, b = self._tuples[2]
        found = []
        for each, links in zip(self._defined(2, RelationEntry), self._links, strict=True):
            if isinstance(each.entry, RelationEntry) and each.entry.groups and links.values.any():
                first, before = np.arange(len(self.picture)), np.zeros(0, np.intp)
                while not np.array_equal(before, first):
                    before = first.copy()
                    for one, other in (a, b), (b, a):
                        np.minimum.at(first, one[links.values], first[other[links.values]])
                is_rare = len(set(self.picture[a[links.values]])) < self.pictures / 2
                found.append(
                    Quantity(f"{links.words} one another", links.length + 2 * is_rare, first)
                )
        return found

    def _defined(self, figures: int, kind: type) -> list[Definition]:
        return [e for e in self._entries if e.figures == figures and isinstance(e.entry, kind)]

    def _cost(self, each: Definition) -> float:
        return each.entry.cost + BLURRED * bool(each.entry.fine and self._figures.grain.any())

    def _terms(self, figures: int, kind: type) -> list[Quantity]:
        tuples = self._tuples[figures]
        return [
            Quantity(each.says, self._cost(each), values, getattr(each.entry, "tolerance", 1))
            for each in self._defined(figures, kind)
            for values in [self._evaluate(each.expression, tuples)]
        ]

    @cached_property
    def _links(self) -> list[Quantity]:
        """A simple one that links some figures but not all, in nearly every picture, is meant."""
        found, picture = [], self.picture[self._tuples[2][0]]
        for each, link in zip(
            self._defined(2, RelationEntry), self._terms(2, RelationEntry), strict=True
        ):
            is_simple = getattr(each.entry, "groups", False) and link.length <= 1
            parted = set(picture[link.values]) & set(picture[~link.values])
            is_theme = is_simple and len(parted) >= max(2, self.pictures - 1)
            found.append(link._replace(length=link.length - THEME * is_theme * self._themes))
        return found

    @cached_property
    def _own_numbers(self) -> list[Quantity]:
        return self._terms(1, MeasureEntry)

    @cached_property
    def _pair_numbers(self) -> list[Quantity]:
        """Each is worded as what comes before the two figures."""
        return [
            term._replace(words=f"difference in {term.words}") if is_difference else term
            for each, term in zip(
                self._defined(2, MeasureEntry), self._terms(2, MeasureEntry), strict=True
            )
            for is_difference in [getattr(each.entry, "difference", False)]
        ]

    @cached_property
    def _properties(self) -> list[Quantity]:
        """What a figure is by itself or to some other, and its texture, line, colour or token."""
        (a, b), found = self._tuples[2], self._terms(1, RelationEntry)
        for each, link in zip(self._defined(2, RelationEntry), self._links, strict=True):
            # Of a relation that orders nearly every pair, a superlative says the same.
            if not each.entry.symmetric and link.length >= 2 and link.values.sum() > 0.35 * a.size:
                continue
            length = link.length + LINK
            found.append(Quantity(f"{link.words} another", length, self._tally(a, link) > 0))
            if not each.entry.symmetric:
                words = (
                    f"{each.converse} another"
                    if each.converse
                    else f"one that another is {link.words}"
                )
                found.append(Quantity(words, length, self._tally(b, link) > 0))
        for link in self._terms(3, RelationEntry):
            holds = self._tally(self._tuples[3][0], link) > 0
            found.append(Quantity(f"{link.words} two others", link.length + LINK, holds))
        marks = [each.entity.attributes for each in self._figures.outlines]
        length = 1 + BLURRED * self._figures.grain.any()
        for mark in sorted({mark for own in marks for mark in own}):
            found.append(
                Quantity(f"marked {mark}", length, np.array([mark in own for own in marks]))
            )
        return [each for each in found if each.values.any()]

    def _tally(self, figures: Index, link: Quantity) -> Column:
        return np.bincount(figures[link.values], minlength=len(self.picture))

    def _linked_numbers(self) -> Iterator[Quantity]:
        (a, b), count = self._tuples[2], len(self.picture)
        for each, link in zip(self._defined(2, RelationEntry), self._links, strict=True):
            if link.values.any() and link.length <= 1:
                words, length = f"number of others that it is {link.words}", link.length + 2 * LINK
                yield Quantity(words, length, self._tally(a, link))
                if not each.entry.symmetric:
                    yield Quantity(
                        f"number of others {link.words} it", length, self._tally(b, link)
                    )
        for number in self._pair_numbers if a.size else ():
            least = np.full(count, np.nan)
            np.fmin.at(least, a, number.values)
            words = f"least {number.words} to another"
            yield Quantity(words, number.length + 1.5 * LINK, least, number.tolerance)
        for groups in self.groupings:
            sizes = np.bincount(groups.values)[groups.values]
            words = f"size of its group of figures {groups.words}"
            yield Quantity(words, groups.length + LINK, sizes)

    def _superlatives(self) -> Iterator[Quantity]:
        for each, (most, sign) in product(self._own_numbers, (("greatest", 1), ("least", -1))):
            if each.length <= 1:
                values, best = sign * each.values, np.full(self.pictures, -np.inf)
                np.fmax.at(best, self.picture, values)
                behind = (best[self.picture] - values) / each.tolerance
                chosen = behind == 0
                closeness = np.nansum(np.exp(-behind[~chosen] / 3)) / self.pictures
                if np.bincount(self.picture[chosen], minlength=1).max() == 1:
                    words = f" of {most} {each.words}"
                    length = each.length + SUPERLATIVE + _DOUBT * closeness
                    yield Quantity(words, length, chosen)
                    yield Quantity(f" but that{words}", length + NEGATION, ~chosen)

    def _recurring(self) -> Iterator[Quantity]:
        """Figures of one shape, colour or size that nearly every picture has."""
        for each in self.differences:
            taken, kinds = np.zeros(len(self.picture), bool), []
            for anchor, alike in enumerate(each.values <= ALIKE):
                is_clear = ((each.values[anchor] <= 1.5 * ALIKE) == alike).all()
                is_common = len(set(self.picture[alike])) >= self.pictures - 1
                if is_clear and is_common and not taken[anchor]:
                    taken |= alike
                    kinds.append(alike)
            # A few kinds that all the figures fall into are no accident, and need no pointing out.
            is_sorted = self._themes and len(kinds) > 1 and taken.mean() >= _NEARLY_ALL
            length = RECURRENCE + (each.length - 1 if is_sorted else 2 * each.length)
            yield from (Quantity(f" of a certain {each.words}", length, kind) for kind in kinds)

    def _distinct(self, sets: Sequence[Quantity]) -> list[Quantity]:
        found = distinct(sets)
        return [
            each._replace(whole=f"the figure{each.words}")
            if np.bincount(self.picture[each.values]).max() == 1
            else each
            for each in found
        ]

    def _pairs(self) -> Domain:
        a, b = self._tuples[2]
        sets = [Quantity(ANY_TWO, 0, np.ones(len(a), bool))]
        for each in self._links:
            words, length = f"a figure and one that it is {each.words}", each.length + SELECTION
            sets.append(Quantity(words, length, each.values))
            words = f"a figure and one that it is not {each.words}"
            sets.append(Quantity(words, length + LINK, ~each.values))
        some = self.sets[1:]
        for each in some:
            one, other, name = each.values[a], each.values[b], _called(each)
            sets.append(Quantity(f"{name} and another such", each.length + NEGATION, one & other))
            sets.append(
                Quantity(f"{name} and a figure unlike it", each.length + NEGATION, one & ~other)
            )
        sets += [
            Quantity(
                f"{_called(x)} and {_called(y)}", x.length + y.length, x.values[a] & y.values[b]
            )
            for x, y in product([each for each in some if each.length <= _SHORT][:16], repeat=2)
        ]
        alike = [
            Quantity(f"alike in being {p.words} or not, with", p.length + LINK, same)
            for p in self._properties
            if p.length <= 1.2 and not (same := p.values[a] == p.values[b]).all()
        ]
        truths = [each for each in self._links if each.values.any()] + alike
        sets = distinct(sets)[:_MOST_SETS_OF_PAIRS]
        return Domain(self.picture[a], sets, truths, self._pair_numbers, 2)

    def _triples(self) -> Domain:
        a, b, c = self._tuples[3]
        sets = [
            Quantity(_called(x), x.length, x.values[a] & ~(x.values[b] | x.values[c]))
            for x in self.sets[1:]
            if x.whole
        ]
        truths = [each for each in self._terms(3, RelationEntry) if each.values.any()]
        return Domain(self.picture[a], distinct(sets), truths, [], 3)


def distinct(sets: Sequence[Quantity]) -> list[Quantity]:
    """The shortest name of each set that is not empty, shortest first."""
    found: dict[bytes, Quantity] = {}
    for each in sorted(sets, key=lambda each: each.length):
        if each.values.any():
            found.setdefault(each.values.tobytes(), each)
    return list(found.values())


def simplified(scene: Scene, most: int) -> Scene:
    """With only its largest figures, where it has too many."""
    kept = sorted(scene.entities, key=lambda each: -each.size)[:most]
    return replace(scene, entities=tuple(kept)) if scene.entities[most:] else scene


def _called(figures: Quantity) -> str:
    return figures.whole or f"a figure{figures.words}"
