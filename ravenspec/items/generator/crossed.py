"""Items of any family, whose options say nothing about the answer.

For a few attributes, several tables of values are drawn under the same rule. The options are all
the combinations of their last cells. Only then is one option picked, blindly, and its tables become
the matrix. So no statistic of the options alone can beat chance.
"""

import hashlib
import itertools
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from random import Random

from ravenspec.findings.codes.families import CANNOT_GENERATE
from ravenspec.items.families.family import Dimension, Family, FamilyComponent, Layout, Levels
from ravenspec.items.generator.draft import Draft, bisection
from ravenspec.items.generator.holdout import Held
from ravenspec.items.generator.links import RuleLinks
from ravenspec.items.generator.tables import LevelTable, RuleChoice, TableSource, source_of
from ravenspec.pictures.figures import Picture
from ravenspec.rules.catalogue_document import LINE
from ravenspec.rules.sequences import lines

_ATTEMPTS = 100

_Copies = dict[int, Levels]
"""Of one component in one cell, by slot."""


@dataclass(frozen=True, slots=True)
class SplitShare:
    """The share of all possible contexts that belongs to one split."""

    index: int = 0
    count: int = 1

    def holds(self, context: object) -> bool:
        mark = hashlib.sha256(repr(context).encode()).digest()[:8]
        return int.from_bytes(mark) % self.count == self.index


@dataclass(frozen=True, slots=True)
class _Focus:
    """A way to show something that other splits lack."""

    choice: RuleChoice
    levels: frozenset[int]

    def is_shown(self, table: LevelTable) -> bool:
        return not self.levels or not self.levels.isdisjoint(table[:-1])


class Crossing:
    """Drafts the items of one layout. They lack all that is `held`, or else each shows some."""

    def __init__(
        self, family: Family, layout: Layout, part: SplitShare, held: Sequence[Held], shown: bool
    ) -> None:
        self.document, self.layout, self.part = family.document, layout, part
        self.catalogue = family.catalogue
        self.cells = self.document.side**2
        self.sources = {
            dimension: self._source(component, dimension, () if shown else held)
            for component in layout.components
            for dimension in (*component.looks, *component.placings)
            if dimension.kinds
        }
        self.foci = [*self._foci(held)] if shown else []
        # Each group is given one rule: a look alone, or all the placings of a component.
        self.groups = [
            [self.sources[dimension] for dimension in group]
            for component in layout.components
            for group in (component.placings, *([look] for look in component.looks if look.kinds))
            if group
        ]
        self.obstacle = None
        """Why no item can be made, where none can."""
        for group in self.groups:
            if not any(source.choices for source in group):
                self.obstacle = (
                    f"in `{layout.name}`, the values that `{self._name(group[0])}` is left with "
                    "can follow none of its rules"
                )
        for source in (each for each in self.sources.values() if each.is_hidden):
            self.obstacle = (
                f"in `{layout.name}`, all values of `{self._name(source)}` look the same"
            )
        if shown and held and not self.foci:
            self.obstacle = f"`{layout.name}` cannot show what is held out"

    def require_possible(self) -> None:
        if self.obstacle:
            raise CANNOT_GENERATE.error(self.obstacle)

    def draft(self, random: Random) -> Draft:
        self.require_possible()
        for _ in range(_ATTEMPTS):
            if found := self._attempt(random):
                return found
        message = (
            f"the rules and values of `{self.layout.name}` do not give "
            f"{self.document.options} options of which just one is right"
        )
        raise CANNOT_GENERATE.error(
            message, fix="give it more values or attributes, or fewer options"
        )

    def _source(
        self, component: FamilyComponent, dimension: Dimension, held: Sequence[Held]
    ) -> TableSource:
        banned = frozenset().union(*(each.levels(component, dimension) for each in held))
        kinds = frozenset(
            each.kind for each in held if each.kind and each.attribute == dimension.name
        )
        return source_of(component, dimension, self.document.side, banned, kinds)

    def _foci(self, held: Sequence[Held]) -> Iterator[_Focus]:
        for (dimension, source), each in itertools.product(self.sources.items(), held):
            levels = each.levels(source.component, dimension)
            for choice in itertools.chain(*source.choices.values()):
                focus = _Focus(choice, levels)
                if each.attribute == dimension.name and (
                    each.kind == choice.kind.name
                    or (levels and any(map(focus.is_shown, choice.probes)))
                ):
                    yield focus

    def _attempt(self, random: Random) -> Draft | None:
        focus = random.choice(self.foci) if self.foci else None
        choices = [
            focus.choice if focus and focus.choice.source in group else _choice(group, random)
            for group in self.groups
        ]
        links = RuleLinks(choices, self.layout, self.catalogue)
        choices = [each for each in choices if each not in links.choices]
        endings, together = [each.endings for each in choices], links.draw(random)
        if focus and focus.choice in links.choices:
            together = [each for each in together if focus.is_shown(each[focus.choice])]
        if links.choices and not together:
            return None
        # Tables that are linked are crossed with the others as one.
        endings += [len(together)] if together else []
        counts = bisection(endings, self.document.options, random)
        if counts is None:
            return None
        tables = {c: [each[c] for each in together[: counts[-1]]] for c in links.choices}
        for choice, count in zip(choices, counts, strict=False):
            wanted: Callable[[LevelTable], bool] = (
                focus.is_shown if focus and focus.choice is choice else bool
            )
            if (drawn := choice.tables(count, random, wanted)) is None:
                return None
            tables[choice] = drawn
        factors = [[each] for each in choices] + [links.choices] * bool(links.choices)
        return self._crossed(tables, factors, focus, random)

    def _crossed(
        self,
        tables: dict[RuleChoice, list[LevelTable]],
        factors: Sequence[Sequence[RuleChoice]],
        focus: _Focus | None,
        random: Random,
    ) -> Draft | None:
        fillers = [
            _Filler(self, component, tables, focus, random) for component in self.layout.components
        ]
        ways = itertools.product(*(range(len(tables[each[0]])) for each in factors))
        options = [{c: n for f, n in zip(factors, way, strict=True) for c in f} for way in ways]
        options = random.sample(options, self.document.options)
        for answer in options:
            given = [
                [each.copies(answer, cell) for each in fillers] for cell in range(self.cells - 1)
            ]
            if self.part.holds((self.layout.name, [[sorted(c.items()) for c in g] for g in given])):
                break
        else:
            return None

        def picture(copies: list[_Copies], cell: int) -> Picture:
            return self.layout.picture(
                [each.with_noise(own, cell) for each, own in zip(fillers, copies, strict=True)]
            )

        def option(way: dict[RuleChoice, int]) -> Picture:
            last = self.cells - 1
            return picture([each.copies(way, last) for each in fillers], last)

        def faults(way: dict[RuleChoice, int]) -> tuple[str, ...]:
            wrong = (c for c in way if tables[c][way[c]][-1] != tables[c][answer[c]][-1])
            return tuple(self._name(each.source) for each in wrong)

        ruled = [c for c in tables if not _is_steady(tables[c], self.document.side)]
        return Draft(
            tuple(picture(copies, cell) for cell, copies in enumerate(given)),
            option(answer),
            [(option(way), faults(way)) for way in options if way is not answer],
            tuple(choice.declared for choice in tables),
            _tags(ruled or [*tables]),
        )

    def _name(self, source: TableSource) -> str:
        part = f"{source.component.name} " if len(self.layout.components) > 1 else ""
        return part + source.dimension.name


class _Filler:
    """Puts one component's copies in the cells. All that it draws at random is drawn beforehand,
    and so is the same whichever option turns out to be the answer."""

    def __init__(
        self,
        crossing: Crossing,
        component: FamilyComponent,
        tables: dict[RuleChoice, list[LevelTable]],
        focus: _Focus | None,
        random: Random,
    ) -> None:
        self.component, self.side = component, crossing.document.side
        self.tables = {c: each for c, each in tables.items() if c.source.component is component}
        places = len(component.figure.layout)
        by_dimension = {c.source.dimension: c for c in self.tables}
        self.looks = [by_dimension[look] for look in component.looks if look.kinds]
        self.placing = next((c for c in self.tables if c not in self.looks), None)
        self.slots = [[component.figure.slots] * crossing.cells]
        if self.placing:
            dimension = self.placing.source.dimension
            self.slots = [
                [_placed(dimension, index, places, random) for index in table]
                for table in self.tables[self.placing]
            ]
        counts = [[*map(len, each)] for each in self.slots]
        is_mixed = (
            places > 1
            and _is_steady(counts, self.side)
            and random.random() < crossing.document.mixed
        )
        self.mixed = {
            choice: [random.choices(choice.source.allowed, k=places) for _ in range(self.side)]
            for choice in self.looks
            if is_mixed
            and len(tables[choice]) == 1
            and choice.rule.is_plain
            and _is_steady(tables[choice], self.side)
            and not (focus and focus.choice is choice)
        }
        """For each row, the level of its first copy, its second, and so on."""
        self.orders = {
            choice: [_lines_shuffled(choice, random) for _ in range(places - 1)]
            for choice in self.looks
            if choice.rule.entry.placewise and not self.placing
        }
        """For each place after the first, the cell of the table that each of its cells shows."""
        self.noise = [
            [random.choices(range(len(look.levels)), k=places) for _ in range(crossing.cells)]
            for look in component.looks
            if not look.kinds
        ]

    def copies(self, way: dict[RuleChoice, int], cell: int) -> _Copies:
        """Without their noise."""
        slots = self.slots[way[self.placing] if self.placing else 0][cell]
        columns = [
            self.mixed[choice][cell // self.side]
            if choice in self.mixed
            else self._levels(choice, self.tables[choice][way[choice]], cell)
            for choice in self.looks
        ]
        return {slot: tuple(levels) for slot, *levels in zip(slots, *columns, strict=False)}

    def _levels(self, choice: RuleChoice, table: LevelTable, cell: int) -> Iterator[int]:
        if choice not in self.orders:
            return itertools.repeat(table[cell])
        return iter([table[cell], *(table[order[cell]] for order in self.orders[choice])])

    def with_noise(self, copies: _Copies, cell: int) -> _Copies:
        return {
            slot: (*levels, *(each[cell][slot] for each in self.noise))
            for slot, levels in copies.items()
        }


def _choice(group: Sequence[TableSource], random: Random) -> RuleChoice:
    kinds = [choices for source in group for choices in source.choices.values()]
    return random.choice(random.choice(kinds))


def _lines_shuffled(choice: RuleChoice, random: Random) -> dict[int, int]:
    """The lines keep the rule and its setting in any order, unless it tells them apart."""
    rule, (axis, *others) = choice.rule, choice.kind.along
    own = lines(axis, choice.source.shape)
    counts_lines = any(LINE in each.expression.names for each in rule.conditions)
    is_bound = others or rule.links or rule.per or counts_lines
    shuffled = own if is_bound else random.sample(own, len(own))
    return dict(zip(itertools.chain(*own), itertools.chain(*shuffled), strict=True))


def _is_steady(tables: Sequence[LevelTable], side: int) -> bool:
    """Whether nothing changes along any row."""
    return all(value == each[i - i % side] for each in tables for i, value in enumerate(each))


def _placed(dimension: Dimension, index: int, places: int, random: Random) -> tuple[int, ...]:
    """Where only their number is ruled, the copies stand anywhere."""
    slots: tuple[int, ...] = dimension.levels[index].changes["slots"]
    return slots if dimension.is_set else tuple(sorted(random.sample(range(places), len(slots))))


def _tags(choices: Sequence[RuleChoice]) -> dict[str, str]:
    relations = {f"{each.source.dimension.name}={each.kind.name}" for each in choices}
    return {
        "rule": "|".join(sorted({each.kind.name for each in choices})),
        "relation": "|".join(sorted(relations)),
    }
