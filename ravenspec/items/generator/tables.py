"""The values of one attribute over a whole matrix, drawn under one of its rules."""

import itertools
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from ravenspec.items.families.family import Dimension, FamilyComponent, RuleKind
from ravenspec.rules.catalogue_document import DeclaredRule
from ravenspec.rules.rule import Rule, Setting
from ravenspec.rules.sampling import ProgramSampler, Sampler
from ravenspec.rules.sequences import Axis, GridShape, lines
from ravenspec.rules.values import Value

LevelTable = list[int]
"""For each cell by rows, an index into the levels of a dimension."""

_PROBES = 48
_TRIES = 60
_MOST_ENDINGS = 12
_MOST_LINES = 4000


@dataclass(frozen=True, eq=False)
class RuleChoice:
    """A rule that an attribute can follow, with the values that it has."""

    source: "TableSource"
    kind: RuleKind
    rule: Rule
    sample: Callable[[Random], list[int] | None]
    declared: DeclaredRule
    probes: Sequence[LevelTable] = ()
    """Some tables that it gave, which show what it can do."""
    endings: int = 0
    """How many different values those put in the last cell."""

    def tables(
        self, count: int, random: Random, wanted: Callable[[LevelTable], bool]
    ) -> list[LevelTable] | None:
        """Tables of which none could end as another does, under any of the attribute's rules."""
        found: list[LevelTable] = []
        for _ in range(_TRIES * count):
            table = self.table(random)
            if table and wanted(table) and all(self.source.apart(table, each) for each in found):
                found.append(table)
                if len(found) == count:
                    return found
        return None

    def table(self, random: Random) -> LevelTable | None:
        """One that a kind listed earlier, or held out, would not account for as well."""
        source, drawn = self.source, self.sample(random)
        if drawn is None:
            return None
        table = [source.allowed[index] for index in drawn]
        kinds = source.dimension.kinds
        rivals = (*kinds[: kinds.index(self.kind)], *source.held)
        return None if any(source.follows(kind, table) for kind in rivals) else table


class TableSource:
    """All the ways to fill a matrix with one attribute of one component."""

    def __init__(
        self,
        component: FamilyComponent,
        dimension: Dimension,
        side: int,
        banned: Collection[int],
        held: Collection[RuleKind],
    ) -> None:
        self.component, self.dimension, self.shape, self.held = (
            component,
            dimension,
            (side, side),
            held,
        )
        readings = _readings(component, dimension)
        self.values = max(readings, key=lambda values: len(set(values)))
        self.is_hidden = len(set(self.values)) == 1 < len(self.values)
        distinct = {value: index for index, value in reversed([*enumerate(self.values)])}
        self.allowed = [] if self.is_hidden else sorted(set(distinct.values()) - set(banned))
        able = {kind: self._choices(kind) for kind in dimension.kinds if kind not in held}
        self.choices = {kind: choices for kind, choices in able.items() if choices}
        """Those that its values allow, by kind."""

    def follows(self, kind: RuleKind, table: LevelTable) -> bool:
        first, *others = (
            tuple(self.values[table[cell]] for cell in line)
            for line in lines(kind.along[0], self.shape)
        )
        tolerance = self.dimension.attribute.tolerance
        return any(
            all(rule.holds(line, setting, tolerance) for line in others)
            for rule in kind.rules
            if rule.is_plain
            for setting in _settings(rule, first, tolerance)
        )

    def apart(self, first: LevelTable, second: LevelTable) -> bool:
        swapped = ([*first[:-1], second[-1]], [*second[:-1], first[-1]])
        return first[-1] != second[-1] and not any(
            self.follows(kind, table) for table in swapped for kind in self.dimension.kinds
        )

    def _choices(self, kind: RuleKind) -> list[RuleChoice]:
        probed = (self._probed(kind, rule) for rule in kind.rules if self.allowed)
        return [choice for choice in probed if choice.probes or choice.rule.links]

    def _probed(self, kind: RuleKind, rule: Rule) -> RuleChoice:
        attribute, domain = self.dimension.attribute, [self.values[i] for i in self.allowed]
        sample = _sampler(rule, tuple(domain), attribute.tolerance, kind.along, self.shape)
        declared = DeclaredRule(
            component=self.component.name,
            attribute=attribute.name,
            rule=rule.name,
            along=list(kind.along),
        )
        choice, random = RuleChoice(self, kind, rule, sample, declared), Random(0)
        probes: list[LevelTable] = []
        endings = 0
        # A rule with links can only be drawn beside the tables that it reads.
        for _ in range(0 if rule.links else _PROBES):
            probes += filter(None, [choice.table(random)])
            endings = len({table[-1] for table in probes})
            if endings >= min(len(domain), _MOST_ENDINGS):
                break
        return replace(choice, probes=probes, endings=endings)


def is_entangled(component: FamilyComponent, dimension: Dimension) -> bool:
    """Whether another attribute changes what is seen of it, as a shape can hide a turn."""
    return len(set(_readings(component, dimension))) > 1


def _readings(component: FamilyComponent, dimension: Dimension) -> list[tuple[Value, ...]]:
    """What is read of each of its levels, beside each level of the component's other looks."""
    others = [each for each in component.looks if each is not dimension]
    besides = [level.changes for each in others for level in each.levels]
    return [
        tuple(
            dimension.attribute.read((replace(component.figure, **{**beside, **level.changes}),))
            for level in dimension.levels
        )
        for beside in ([{}] if dimension in component.placings else [{}, *besides])
    ]


@lru_cache(maxsize=8192)
def _settings(rule: Rule, line: tuple[Value, ...], tolerance: float) -> list[Setting]:
    return [each for each in rule.settings([line], tolerance) if rule.holds(line, each, tolerance)]


@lru_cache(maxsize=256)
def _sampler(
    rule: Rule,
    domain: tuple[Value, ...],
    tolerance: float,
    along: tuple[Axis, ...],
    shape: GridShape,
) -> Callable[[Random], list[int] | None]:
    """Where the lines are independent and few, all are listed once, which is far quicker."""
    side = shape[0]
    if not rule.is_plain:
        return ProgramSampler(rule, domain, tolerance, along, shape).sample
    if len(along) > 1 or rule.found or len(domain) ** side > _MOST_LINES or rule.span > side:
        return Sampler(rule, domain, tolerance, along, shape).sample
    every = list(itertools.product(range(len(domain)), repeat=side))
    by_setting = (
        [line for line in every if rule.holds([domain[i] for i in line], setting, tolerance)]
        for setting in rule.settings([], tolerance)
    )
    groups = list(filter(None, by_setting))

    def sample(random: Random) -> list[int] | None:
        if not groups:
            return None
        drawn = itertools.chain(*random.choices(random.choice(groups), k=side))
        cells = itertools.chain(*lines(along[0], shape))
        return [index for _, index in sorted(zip(cells, drawn, strict=True))]

    return sample


@lru_cache(maxsize=512)
def source_of(
    component: FamilyComponent,
    dimension: Dimension,
    side: int,
    banned: frozenset[int] = frozenset(),
    held: frozenset[str] = frozenset(),
) -> TableSource:
    """Without the `banned` levels, and the kinds of rule named in `held`."""
    if not held:
        return TableSource(component, dimension, side, banned, ())
    # A kind that the attribute could never follow on purpose is not held against a table.
    possible = source_of(component, dimension, side).choices
    return TableSource(component, dimension, side, banned, [k for k in possible if k.name in held])
