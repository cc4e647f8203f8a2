"""Components: the figures that play one part in every cell of an item."""

import math
import re
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import chain, combinations, pairwise
from typing import Any, NamedTuple

from ravenspec.induction.paths import Grid
from ravenspec.pictures.declaring import SPOTS, figure_keys
from ravenspec.pictures.figures import MIDDLE, Figure, Picture, Point, rounded
from ravenspec.rules.attributes import measured
from ravenspec.rules.catalogue_document import SplitEntry
from ravenspec.rules.expressions import parse_expression

MAX_COMPONENTS = 9

# Figures this close in size or place have the same rank.
_TIE = 0.02
_MOST_VALUES = 12
_MOST_TRACKED = 4
_MOST_TRACKS = 8
_ORDINALS = ("second", "third", "fourth", "fifth")
_COLUMNS = ("first column", "middle column", "last column")
_HALVES = (("left", "right"), ("upper", "lower"))
_PLACING = frozenset(["x", "y", "region", "remoteness"])

_measured = lru_cache(maxsize=8192)(measured)


@dataclass(frozen=True, slots=True)
class Component:
    name: str
    """As a sentence calls it; empty for the whole cell."""
    cells: tuple[Picture, ...]
    """Its figures in each cell of the context, then in each option."""
    given: int
    """How many of the cells are context."""


class CopyGroup(NamedTuple):
    """Some of an item's copies, which may be a component."""

    copies: int
    """One to a bit."""
    key: str = ""
    """What a program calls it."""
    name: str = ""
    within: int = 0
    """Where it only fills the places that others leave, the copies of all of them together."""
    among: int = 0
    """Where another fills the places that it leaves, the same."""


class Split(NamedTuple):
    groups: tuple[CopyGroup, ...]
    cost: float
    """Its description length, beyond that of any split."""


class Copies:
    """Every copy of every figure in an item's cells, and the ways to group them."""

    def __init__(self, cells: Sequence[Picture], grid: Grid) -> None:
        self.given = given = grid.given
        self.written: list[Figure] = []
        """For each copy, the figure that it is a copy of."""
        self.single: list[Figure] = []
        """Each copy alone in its layout."""
        self.cells: list[int] = []
        for cell in cells:
            first = len(self.single)
            for figure in sorted(cell):
                self.written += [figure] * figure.number
                self.single += _singles(figure)
            self.cells.append((1 << len(self.single)) - (1 << first))
        self.context = sum(self.cells[:given])
        options = sum(self.cells[given:])
        self.columns = [
            sum(options if n == given else self.cells[n] for n in line)
            for line in grid.lines("column")
        ]
        self.whole = CopyGroup(sum(self.cells))
        self._places = [rounded(figure.centres[0], 2) for figure in self.single]
        self._pictures: dict[int, Picture] = {}
        self._values: dict[str, list[CopyGroup]] = {}

    def picture(self, copies: int) -> Picture:
        """Those of one cell, as figures."""
        if copies not in self._pictures:
            slots: dict[int, tuple[Figure, list[int]]] = {}
            for n in bits(copies):
                own = slots.setdefault(id(self.written[n]), (self.written[n], []))
                own[1].extend(self.single[n].slots)
            self._pictures[copies] = tuple(
                figure if len(kept) >= figure.number else replace(figure, slots=tuple(kept))
                for figure, kept in slots.values()
            )
        return self._pictures[copies]

    def component(self, group: CopyGroup) -> Component:
        cells = tuple(self.picture(group.copies & cell) for cell in self.cells)
        return Component(group.name, cells, self.given)

    @cached_property
    def named(self) -> tuple[CopyGroup, ...]:
        """The components that the author named, with any other figures as one more."""
        groups = _grouped(figure.component for figure in self.written)
        return tuple(
            CopyGroup(copies, key_of(name or "rest"), name or "the rest")
            for name, copies in sorted(groups.items())
            if any(groups)
        )

    def splits(self, group: CopyGroup, ways: Sequence[SplitEntry]) -> Iterator[Split]:
        """Each different way to part a group into smaller ones."""
        if group.within or not ways:
            return
        is_lone = all((group.copies & cell).bit_count() <= 1 for cell in self.cells[: self.given])
        seen = set()
        found = self._by_column(group.copies, ways) if self.columns[2:] else iter(())
        for split in found if is_lone else chain(self._splits(group.copies, ways), found):
            parts = self._with_strays(split.groups, group.copies)
            content = frozenset(part.copies for part in parts)
            if 1 < len(parts) <= MAX_COMPONENTS and content not in seen:
                seen.add(content)
                parts = [_within(group, part) for part in parts]
                if not self._is_tiled(group.copies) or all(self._is_tiled(p.copies) for p in parts):
                    yield Split(tuple(parts), split.cost)
                    continue
                for ground in sorted(parts, key=lambda p: -(p.copies & self.context).bit_count())[
                    :2
                ]:
                    rest = (p._replace(among=group.copies) for p in parts if p is not ground)
                    yield Split((*rest, ground._replace(within=group.copies)), split.cost)

    def places(self, copies: int) -> list[Point]:
        return sorted(self._places[n] for n in bits(copies))

    def _is_tiled(self, copies: int) -> bool:
        """Whether each given cell that has any has one copy in each of the same places."""
        shown = (self.places(copies & cell) for cell in self.cells[: self.given])
        first, *others = filter(None, shown)
        return len(set(first)) == len(first) and all(each == first for each in others)

    def _splits(self, copies: int, ways: Sequence[SplitEntry]) -> Iterator[Split]:
        fixed = self.fixed & copies
        yield Split((_called(fixed, "fixed"), _called(copies & ~fixed, "changing")), 0)
        for way in ways:
            if way.rank:
                yield from self._by_rank(copies, way)
                continue
            groups = (g._replace(copies=g.copies & copies) for g in self._by_value(str(way.by)))
            yield Split(tuple(groups), 0)
        for way in (way for way in ways if way.by):
            yield from self._tracks(copies, self._by_value(str(way.by)))

    @cached_property
    def fixed(self) -> int:
        """The copies of the figures that stand unchanged in every given cell."""
        groups = _grouped(figure.as_seen() for figure in self.written).values()
        return sum(each for each in groups if all(each & c for c in self.cells[: self.given]))

    def _by_column(self, copies: int, ways: Sequence[SplitEntry]) -> Iterator[Split]:
        """A column whose figures differ in several ways from all others has a role of its own."""
        by_value = [
            self._by_value(way.by)
            for way in ways
            if way.by and _PLACING.isdisjoint(parse_expression(way.by).names)
        ]

        def differs(column: int) -> bool:
            own, other = (copies & self.context & each for each in (column, ~column))
            shared = (any(g.copies & own and g.copies & other for g in way) for way in by_value)
            return sum(not each for each in shared) > 1

        apart = [
            _called(copies & c, n)
            for c, n in zip(self.columns, _COLUMNS, strict=True)
            if differs(c)
        ]
        for group in apart:
            yield Split((_called(copies & ~group.copies, "other"), group), 0)
        yield Split(tuple(apart if len(apart) == len(self.columns) else ()), 0)

    def _by_value(self, expression: str) -> list[CopyGroup]:
        if expression not in self._values:
            names = parse_expression(expression).names
            figures = self.written if names.isdisjoint(_PLACING) else self.single
            groups = _grouped(_measured(expression, figure) for figure in figures).values()
            shown = [each for each in groups if each & self.context]
            words = [_word(figures[next(bits(each))], names) for each in shown]
            twins = Counter(words)
            self._values[expression] = [
                _called(each, f"{word} {words[: n + 1].count(word)}" if twins[word] > 1 else word)
                for n, (each, word) in enumerate(zip(shown, words, strict=True))
            ]
        return self._values[expression]

    def _by_rank(self, copies: int, way: SplitEntry) -> Iterator[Split]:
        """The first and the rest; the last and the rest; and each rank apart."""
        ranks = [self._ranks(copies & cell, str(way.rank)) for cell in self.cells]
        first, last = way.names
        firsts = sum(cell[0] for cell in ranks if cell)
        lasts = sum(cell[-1] for cell in ranks if cell[1:])
        yield Split((_called(firsts, first), _called(copies & ~firsts, last)), 0)
        yield Split((_called(copies & ~lasts, first), _called(lasts, last)), 0)
        if max(map(len, ranks)) <= len(_ORDINALS) + 2:
            between = (
                _called(sum(cell[n] for cell in ranks if cell[n + 1 :]), f"{ordinal} {first}")
                for n, ordinal in enumerate(_ORDINALS, 1)
            )
            yield Split((_called(firsts, first), *between, _called(lasts, last)), 0)

    def _ranks(self, copies: int, expression: str) -> list[int]:
        values: dict[int, Any] = {n: _measured(expression, self.written[n]) for n in bits(copies)}
        if not all(isinstance(value, int | float) for value in values.values()):
            return [copies]
        order = sorted(values, key=values.__getitem__)
        ranks = [1 << n for n in order[:1]]
        for low, high in pairwise(order):
            ranks += [0] * (values[high] - values[low] > _TIE)
            ranks[-1] |= 1 << high
        return ranks

    def _tracks(self, copies: int, by_value: Sequence[CopyGroup]) -> Iterator[Split]:
        """A few shapes, places or the like that pick out one figure in every given cell."""
        cells = [copies & cell for cell in self.cells[: self.given]]
        covered = {
            group: sum(1 << at for at, cell in enumerate(cells) if cell & group.copies)
            for group in by_value
            if copies & group.copies & self.context
            and all(len(self.picture(cell & group.copies)) <= 1 for cell in cells)
        }
        groups, found = list(covered)[:_MOST_VALUES], 0
        for count in range(1, min(_MOST_TRACKED, (self.given + 1) // 2) + 1):
            for chosen in combinations(groups, count):
                where = [covered[group] for group in chosen]
                if (
                    sum(where) == (1 << self.given) - 1
                    and sum(map(int.bit_count, where)) == self.given
                ):
                    track = copies & sum(group.copies for group in chosen)
                    if len({self.single[n] for n in bits(track & self.context)}) == 1:
                        continue
                    known = copies & sum(group.copies for group in by_value)
                    word = "first " + chosen[0].key.replace("_", " ")
                    parts = _called(track, word), _called(known & ~track, "other")
                    yield Split(parts, math.log(math.comb(len(groups), count)) / 2)
                    if (found := found + 1) == _MOST_TRACKS:
                        return

    def _with_strays(self, groups: Sequence[CopyGroup], copies: int) -> list[CopyGroup]:
        """An option's figure that is like none in the context joins a group that it would lack."""
        kept = [group for group in groups if group.copies & self.context]
        strays = copies & ~sum(group.copies for group in kept)
        for cell in self.cells[self.given :] if strays and kept else ():
            lacking = (n for n, group in enumerate(kept) if not group.copies & cell)
            at = max(lacking, key=lambda n: (kept[n].copies & self.context).bit_count(), default=-1)
            kept[at] = kept[at]._replace(copies=kept[at].copies | strays & cell)
        return kept


def bits(number: int) -> Iterator[int]:
    while number:
        lowest = number & -number
        yield lowest.bit_length() - 1
        number ^= lowest


def key_of(name: str) -> str:
    """A component's or an attribute's name, as a program can spell it."""
    return re.sub(r"[^a-z0-9]+", "_", name.casefold()).strip("_") or name.encode().hex()


@lru_cache(maxsize=2048)
def _singles(figure: Figure) -> Picture:
    if figure.number == 1:
        return (figure,)
    return tuple(replace(figure, slots=(slot,)) for slot in figure.slots)


def _grouped(labels: Iterable[Any]) -> dict[Any, int]:
    groups: dict[Hashable, int] = {}
    for n, label in enumerate(labels):
        groups[label] = groups.get(label, 0) | 1 << n
    return groups


def _called(copies: int, word: str) -> CopyGroup:
    return CopyGroup(copies, key_of(word), f"the {word} part")


def _within(whole: CopyGroup, part: CopyGroup) -> CopyGroup:
    if whole.key in ("", "changing"):
        return part._replace(among=whole.among)
    key, name = f"{part.key}_of_{whole.key}", f"{part.name} of {whole.name}"
    return CopyGroup(part.copies, key, name, among=whole.among)


def _word(figure: Figure, measures: frozenset[str]) -> str:
    """What a group of figures that agree in these measures can be called."""
    if measures in ({"x"}, {"y"}):
        axis = "y" in measures
        return _HALVES[axis][figure.centres[0][axis] >= MIDDLE[axis]]
    if not measures.isdisjoint(_PLACING):
        return str(min(SPOTS, key=lambda spot: math.dist(SPOTS[spot], figure.centres[0])))
    if "shading" in measures:
        keys = figure_keys(figure)
        paint = keys.get("texture") or keys.get("colour") or keys.get("shading", "white")
        return str(paint) if isinstance(paint, str) and paint.isalpha() else "shaded"
    return figure.line if "line" in measures else figure.as_seen().shape
