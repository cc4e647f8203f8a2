"""Which options satisfy RAVEN's rules (Zhang et al., 2019).

The .xml names each rule but not its step or sign, so an option satisfies a rule if some step or
sign holds in all three rows. The catalogue's rule check gives the same verdicts from the figures,
but would add more than half to the time of auditing a set, and RAVEN's have 70,000 items.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

from ravenspec.datasets.readers.arrays import OPTIONS
from ravenspec.datasets.readers.raven_xml import (
    ENTITY_ATTRIBUTES,
    RavenComponent,
    RavenLayout,
    RavenRule,
)

_GIVEN = 8
_STEPS = (-2, -1, 1, 2)

# Judges the values of the context alone, or of the context and an option.
Variant = Callable[[Sequence[Any]], bool]


@dataclass(frozen=True, slots=True)
class RavenRuleCheck:
    """Options count from 1."""

    rules: tuple[str, ...]
    broken_by: dict[int, list[str]]
    """For each option, the rules that it breaks."""
    rivals: tuple[int, ...]
    """The options that satisfy every rule, on its strictest reading."""
    broken_by_context: tuple[str, ...]


def check_rules(components: Sequence[RavenComponent]) -> RavenRuleCheck:
    broken_by: dict[int, list[str]] = {number: [] for number in range(1, OPTIONS + 1)}
    rivals, held, broken_by_context = set(broken_by), [], []
    for index, component in enumerate(components):
        for rule in component.rules:
            if _is_noise(rule, component):
                continue
            name = f"{rule.name} on {rule.attribute}"
            name += f" in component {index}" if len(components) > 1 else ""
            values = [_value(layout, rule) for layout in component.layouts]
            fitting = _fitting(values, _variants(rule, component.layouts[0].slots))
            if fitting is None:
                broken_by_context.append(name)
                continue
            held.append(name)
            for number in broken_by.keys() - fitting:
                broken_by[number].append(name)
            rivals &= fitting & (_entity_by_entity(rule, component) or fitting)
    fitting_all = () if broken_by_context else tuple(sorted(rivals))
    return RavenRuleCheck(tuple(held), broken_by, fitting_all, tuple(broken_by_context))


def _fitting(values: Sequence[Any], variants: Iterator[Variant]) -> set[int] | None:
    """None where the context itself follows no variant."""
    context, options = values[:_GIVEN], values[_GIVEN:]
    shown = [] if None in context else [variant for variant in variants if variant(context)]
    if not shown:
        return None
    # The options share two or three values among them.
    offered = set(options) - {None}
    kept = {value for value in offered if any(variant([*context, value]) for variant in shown)}
    return {number for number, value in enumerate(options, 1) if value in kept}


def _is_noise(rule: RavenRule, component: RavenComponent) -> bool:
    """Where mixed entities are drawn afresh in each panel, a "Constant" governs nothing."""
    if not _is_constant_on_entities(rule) or all(each.uniform for each in component.layouts):
        return False
    return any(
        other.attribute == "Number" or other == RavenRule("Arithmetic", "Position")
        for other in component.rules
    )


def _entity_by_entity(rule: RavenRule, component: RavenComponent) -> set[int] | None:
    """The options in which each entity keeps its own value, if that is what the context shows."""
    if not _is_constant_on_entities(rule):
        return None
    values = [layout.values[rule.attribute] for layout in component.layouts]
    return _fitting(values, iter([partial(_progression, lambda value: value)]))


def _is_constant_on_entities(rule: RavenRule) -> bool:
    return rule.name == "Constant" and rule.attribute in ENTITY_ATTRIBUTES


def _value(layout: RavenLayout, rule: RavenRule) -> int | frozenset[int] | None:
    """None where the entities lack the one value that the rule needs."""
    if rule.attribute == "Number":
        return len(layout.occupied)
    if rule.attribute not in ENTITY_ATTRIBUTES:
        return layout.occupied
    values = frozenset(layout.values[rule.attribute])
    if rule.name == "Constant":
        return values
    return min(values) if len(values) == 1 else None


def _variants(rule: RavenRule, slots: int) -> Iterator[Variant]:
    on_position = rule.attribute.endswith("Position")
    if rule.name == "Constant":
        yield partial(_progression, lambda value: value)
    elif rule.name == "Distribute_Three":
        yield from (partial(_distribute_three, turn) for turn in (1, 2))
    elif rule.name == "Progression" and on_position:
        yield from (partial(_progression, partial(_shifted, step, slots)) for step in _STEPS)
    elif rule.name == "Progression":
        yield from (partial(_progression, step.__add__) for step in _STEPS)
    elif on_position:
        yield partial(_arithmetic, lambda a, b: a | b)
        yield partial(_arithmetic, lambda a, b: a - b)
    else:
        # Size adds its levels counted from 1, and the file counts them from 0.
        offset = 1 if rule.attribute == "Size" else 0
        yield partial(_arithmetic, lambda a, b: a + (b + offset))
        yield partial(_arithmetic, lambda a, b: a - (b + offset))


def _shifted(step: int, slots: int, occupied: frozenset[int]) -> frozenset[int]:
    return frozenset((slot + step) % slots for slot in occupied)


def _progression(following: Callable[[Any], Any], values: Sequence[Any]) -> bool:
    return all(values[i] == following(values[i - 1]) for i in range(len(values)) if i % 3)


def _arithmetic(combine: Callable[[Any, Any], Any], values: Sequence[Any]) -> bool:
    return all(values[i] == combine(values[i - 2], values[i - 1]) for i in range(2, len(values), 3))


def _distribute_three(turn: int, values: Sequence[Any]) -> bool:
    return all(value == values[(i + turn * (i // 3)) % 3] for i, value in enumerate(values))
