"""The values of one attribute over a whole matrix, drawn under one of its rules."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache
from random import Random

from ravenspec.matrices.families.family import Component, Dimension, Kind
from ravenspec.rules.catalogue_document import DeclaredRule
from ravenspec.rules.rule import Rule
from ravenspec.rules.sampling import Sampler
from ravenspec.rules.sequences import lines

Table = list[int]
"""For each cell by rows, an index into the levels of a dimension."""

_PROBES = 48
_TRIES = 60


@dataclass(frozen=True, eq=False)
class Choice:
    """A rule that an attribute can follow, with the values that it has."""

    source: "Source"
    kind: Kind
    sampler: Sampler
    declared: DeclaredRule
    probes: Sequence[Table] = ()
    """Some tables that it gave, which show what it can do."""
    endings: int = 0
    """How many different values those put in the last cell."""

    def tables(
        self, count: int, random: Random, wanted: Callable[[Table], bool]
    ) -> list[Table] | None:
        """Tables of which none could end as another does, under any of the attribute's rules."""
        found: list[Table] = []
        for _ in range(_TRIES * count):
            table = self.table(random)
            if table and wanted(table) and all(self.source.apart(table, each) for each in found):
                found.append(table)
                if len(found) == count:
                    return found
        return None

    def table(self, random: Random) -> Table | None:
        """One that a kind listed earlier, or held out, would not account for as well."""
        source, drawn = self.source, self.sampler.sample(random)
        if drawn is None:
            return None
        table = [source.allowed[index] for index in drawn]
        kinds = source.dimension.kinds
        rivals = (*kinds[: kinds.index(self.kind)], *source.held)
        return None if any(source.follows(kind, table) for kind in rivals) else table


class Source:
    """All the ways to fill a matrix with one attribute of one component."""

    def __init__(
        self,
        component: Component,
        dimension: Dimension,
        side: int,
        banned: Collection[int],
        held: Collection[Kind],
    ) -> None:
        self.component, self.dimension, self.shape, self.held = (
            component,
            dimension,
            (side, side),
            held,
        )
        self.allowed = [index for index in range(len(dimension.levels)) if index not in banned]
        figures = (replace(component.figure, **level.changes) for level in dimension.levels)
        self.values = [dimension.attribute.read((figure,)) for figure in figures]
        able = {kind: self._choices(kind) for kind in dimension.kinds if kind not in held}
        self.choices = {kind: choices for kind, choices in able.items() if choices}
        """Those that its values allow, by kind."""

    def follows(self, kind: Kind, table: Table) -> bool:
        along = [[self.values[table[i]] for i in line] for line in lines(kind.along[0], self.shape)]
        tolerance = self.dimension.attribute.tolerance
        return any(
            all(rule.holds(line, setting, tolerance) for line in along)
            for rule in kind.rules
            for setting in rule.settings(along, tolerance)
        )

    def apart(self, first: Table, second: Table) -> bool:
        swapped = ([*first[:-1], second[-1]], [*second[:-1], first[-1]])
        return first[-1] != second[-1] and not any(
            self.follows(kind, table) for table in swapped for kind in self.dimension.kinds
        )

    def _choices(self, kind: Kind) -> list[Choice]:
        probed = (self._probed(kind, rule) for rule in kind.rules if self.allowed)
        return [choice for choice in probed if choice.probes]

    def _probed(self, kind: Kind, rule: Rule) -> Choice:
        attribute, domain = self.dimension.attribute, [self.values[i] for i in self.allowed]
        sampler = Sampler(rule, domain, attribute.tolerance, kind.along, self.shape)
        declared = DeclaredRule(
            component=self.component.name,
            attribute=attribute.name,
            rule=rule.name,
            along=list(kind.along),
        )
        choice, random = Choice(self, kind, sampler, declared), Random(0)
        probes = [table for _ in range(_PROBES) if (table := choice.table(random))]
        return replace(choice, probes=probes, endings=len({table[-1] for table in probes}))


@lru_cache(maxsize=512)
def source_of(
    component: Component,
    dimension: Dimension,
    side: int,
    banned: frozenset[int] = frozenset(),
    held: frozenset[str] = frozenset(),
) -> Source:
    """Without the `banned` levels, and the kinds of rule named in `held`."""
    if not held:
        return Source(component, dimension, side, banned, ())
    # A kind that the attribute could never follow on purpose is not held against a table.
    possible = source_of(component, dimension, side).choices
    return Source(component, dimension, side, banned, [k for k in possible if k.name in held])
