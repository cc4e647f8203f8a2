"""What the network is asked about a family's panels and slots."""

from typing import NamedTuple

from ravenspec.items.families.family import Family, FamilyComponent

LAYOUT, PRESENCE = 0, 1
"""The first two questions. One follows for each attribute."""
WHOLE = 0
"""The kind of view that shows a whole panel. Each component's slots are another kind."""
UNASKED = -1


class LookQuestion(NamedTuple):
    """About one of a component's looks."""

    number: int
    answers: list[int]
    """The answer that stands for each of its levels."""


class Questions:
    def __init__(self, family: Family) -> None:
        components = [each for layout in family.layouts for each in layout.components]
        self.kinds = {component: kind for kind, component in enumerate(components, WHOLE + 1)}
        self.stranger = len(family.layouts)
        """The answer about layout for a panel that is not of the family."""
        # Components share the question about an attribute, and so what is learned of it.
        scales: dict[str, dict[str, int]] = {}
        self.about: dict[FamilyComponent, list[LookQuestion]] = {each: [] for each in components}
        for component in components:
            for look in component.looks:
                scale = scales.setdefault(look.name, {})
                answers = [scale.setdefault(level.name, len(scale)) for level in look.levels]
                number = PRESENCE + 1 + list(scales).index(look.name)
                self.about[component].append(LookQuestion(number, answers))
        self.widths = [self.stranger + 1, 2, *map(len, scales.values())]
        """How many answers each question has."""
        self.noise = {
            PRESENCE + 1 + index
            for index, name in enumerate(scales)
            if name in family.document.noise
        }
        """The questions whose answers no rule depends on."""
