"""Drawing together the tables of attributes whose rules read one another."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cache, lru_cache
from graphlib import CycleError, TopologicalSorter
from random import Random

from ravenspec.findings.codes.families import CANNOT_GENERATE
from ravenspec.induction.components import key_of
from ravenspec.items.families.family import Dimension, FamilyComponent, Layout
from ravenspec.items.generator.tables import LevelTable, RuleChoice
from ravenspec.rules.attributes import Attribute
from ravenspec.rules.catalogue import Catalogue
from ravenspec.rules.sampling import ProgramSampler
from ravenspec.rules.values import Value

_DRAWS = 40

RuleTables = dict[RuleChoice, LevelTable]


class RuleLinks:
    """Those among one item's rules. Where there are none, nothing is drawn."""

    def __init__(self, choices: Sequence[RuleChoice], layout: Layout, catalogue: Catalogue) -> None:
        self._targets = {
            (choice, link): _target(choice, link, layout, catalogue)
            for choice in choices
            for link in choice.rule.links
        }
        self._read = {
            at: [
                each
                for each in choices
                if each.source.component is component
                and _changes(each.source.dimension, component, attribute)
            ]
            for at, (component, attribute) in self._targets.items()
        }
        order = TopologicalSorter[RuleChoice]()
        for (choice, _), read in self._read.items():
            order.add(choice, *(each for each in read if each is not choice))
        try:
            self.choices = list(order.static_order())
            """Those that read or are read, each after all that it reads."""
        except CycleError as error:
            names = " and ".join(f"`{each.rule.name}`" for each in error.args[1][1:])
            fix = "let one of their attributes follow a rule without links"
            raise CANNOT_GENERATE.error(f"{names} read each other", fix=fix) from error

    def draw(self, random: Random) -> list[RuleTables]:
        """Matrices that end alike in what is only read, so that the links decide between them."""
        by_ending: dict[tuple[int, ...], dict[tuple[int, ...], RuleTables]] = {}
        for tables in filter(None, (self._tables(random) for _ in range(_DRAWS))):
            read = tuple(table[-1] for choice, table in tables.items() if not choice.rule.links)
            by_ending.setdefault(read, {})[tuple(table[-1] for table in tables.values())] = tables
        return list(random.choice([*by_ending.values()]).values()) if by_ending else []

    def _tables(self, random: Random) -> RuleTables | None:
        tables: RuleTables = {}
        for choice in self.choices:
            drawn = self._beside(choice, tables) if choice.rule.links else choice
            if (table := drawn.table(random)) is None:
                return None
            tables[choice] = table
        return tables

    def _beside(self, choice: RuleChoice, tables: Mapping[RuleChoice, LevelTable]) -> RuleChoice:
        source = choice.source

        @cache
        def linked(link: str, cell: int, index: int) -> Value:
            component, attribute = self._targets[choice, link]
            figure = component.figure
            for each in self._read[choice, link]:
                level = source.allowed[index] if each is choice else tables[each][cell]
                figure = replace(figure, **each.source.dimension.levels[level].changes)
            return attribute.read((figure,))

        domain = [source.values[index] for index in source.allowed]
        tolerance, along = source.dimension.attribute.tolerance, choice.kind.along
        sampler = ProgramSampler(choice.rule, domain, tolerance, along, source.shape, linked)
        return replace(choice, sample=sampler.sample)


def _target(
    choice: RuleChoice, link: str, layout: Layout, catalogue: Catalogue
) -> tuple[FamilyComponent, Attribute]:
    key, attribute = link[2:].rpartition(".")[0], catalogue.linked(link)
    named = (each for each in layout.components if key_of(each.name) == key)
    component, reads = next(named, None) if key else choice.source.component, f"reads `{link}`"
    if component is None or attribute is None:
        message = f"`{choice.rule.name}` {reads}, but no such component varies in `{layout.name}`"
        raise CANNOT_GENERATE.error(message)
    for noise in (look for look in component.looks if not look.kinds):
        if noise.name in (attribute.name, *attribute.covers):
            message = f"`{choice.rule.name}` {reads}, but `{noise.name}` is noise"
            raise CANNOT_GENERATE.error(message, fix="list it under `follows`")
    return component, attribute


@lru_cache(maxsize=256)
def _changes(dimension: Dimension, component: FamilyComponent, attribute: Attribute) -> bool:
    """Whether its levels differ in what the attribute reads."""
    figures = (replace(component.figure, **level.changes) for level in dimension.levels)
    is_covered = dimension.name in (attribute.name, *attribute.covers)
    is_near = is_covered or attribute.entry.role == "derived" or dimension in component.placings
    return is_near and len({attribute.read((figure,)) for figure in figures}) > 1
