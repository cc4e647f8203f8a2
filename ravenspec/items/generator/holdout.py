"""Rules and values that are held out of a split, for tests of generalisation."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from ravenspec.findings import did_you_mean
from ravenspec.findings.codes.families import CANNOT_GENERATE
from ravenspec.items.families.family import Dimension, Family, FamilyComponent
from ravenspec.rules.catalogue_document import plain_name


@dataclass(frozen=True, slots=True)
class Held:
    """Of one attribute, either a kind of rule or a value."""

    attribute: str
    kind: str | None = None
    value: str | None = None

    def levels(self, component: FamilyComponent, dimension: Dimension) -> frozenset[int]:
        """Those that show the value. A number of copies shows in their positions too."""
        if self.value is None:
            return frozenset()
        named = [
            level
            for each in (*component.looks, *component.placings)
            for level in each.levels
            if each.name == self.attribute and plain_name(level.name) == self.value
        ]
        counts = {len(level.changes["slots"]) for level in named if "slots" in level.changes}
        return frozenset(
            index
            for index, level in enumerate(dimension.levels)
            if (dimension.name == self.attribute and level in named)
            or len(level.changes.get("slots", ())) in counts
        )


def parse_held(family: Family, texts: Sequence[str]) -> tuple[Held, ...]:
    """Each text is `ATTRIBUTE=RULE`, `ATTRIBUTE=VALUE`, or a `RULE` on any attribute."""
    known: dict[str, list[Held]] = {}
    for text, held in _holdable(family):
        known.setdefault(text, []).append(held)
    found: list[Held] = []
    for text in texts:
        plain = "=".join(map(plain_name, text.split("=")))
        if plain not in known:
            fix = did_you_mean(plain, known) or "write ATTRIBUTE=RULE, ATTRIBUTE=VALUE or RULE"
            message = f"`{text}` is no rule or value of the family `{family.name}`"
            raise CANNOT_GENERATE.error(message, fix=fix)
        found += known[plain]
    return tuple(dict.fromkeys(found))


def _holdable(family: Family) -> Iterator[tuple[str, Held]]:
    for component in (each for layout in family.layouts for each in layout.components):
        for dimension in (*component.looks, *component.placings):
            name = dimension.name
            for kind in dimension.kinds:
                yield from (
                    (text, Held(name, kind.name)) for text in (kind.name, f"{name}={kind.name}")
                )
            for level in dimension.levels if dimension.kinds and not dimension.is_set else ():
                value = plain_name(level.name)
                yield f"{name}={value}", Held(name, value=value)
