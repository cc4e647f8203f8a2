"""The figures and rules that a RAVEN item declares in its .xml."""

import json
import math
from dataclasses import dataclass
from xml.etree.ElementTree import Element

from ravenspec.datasets.arrays import PANELS
from ravenspec.datasets.entries import Entry
from ravenspec.files.archives import decoding
from ravenspec.files.disk import MEGABYTE

MAX_XML_BYTES = 5 * MEGABYTE
MAX_SLOTS = 64

ENTITY_ATTRIBUTES = ("Type", "Size", "Color")
RULE_NAMES = ("Constant", "Progression", "Arithmetic", "Distribute_Three")
_RULED = ("Number/Position", "Number", "Position", *ENTITY_ATTRIBUTES)
_UNIFORM = "3"


@dataclass(frozen=True, slots=True)
class Layout:
    """One component of one panel."""

    slots: int
    occupied: frozenset[int]
    uniform: bool
    values: dict[str, tuple[int, ...]]
    """For Type, Size and Color, the index of each entity's value."""


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    attribute: str


@dataclass(frozen=True, slots=True)
class Component:
    layouts: tuple[Layout, ...]
    """In each of the 16 panels."""
    rules: tuple[Rule, ...]


def read_components(entry: Entry) -> tuple[Component, ...]:
    from defusedxml.ElementTree import fromstring

    with decoding("RAVEN .xml file", str(entry)):
        root = fromstring(entry.read(MAX_XML_BYTES), forbid_dtd=True)
        panels = [panel.findall("Struct/Component/Layout") for panel in root.iter("Panel")]
        groups = root.findall("Rules/Rule_Group")
        if len(panels) != PANELS:
            raise ValueError(f"it has {len(panels)} panels, not {PANELS}")
        if not groups or any(len(layouts) != len(groups) for layouts in panels):
            raise ValueError("its panels do not have one component for each group of rules")
        return tuple(
            Component(
                tuple(_layout(layouts[index]) for layouts in panels),
                tuple(map(_rule, group.findall("Rule"))),
            )
            for index, group in enumerate(groups)
        )


def _layout(element: Element) -> Layout:
    centres = [box[:2] for box in json.loads(_attribute(element, "Position"))]
    entities = element.findall("Entity")
    if not centres or max(len(centres), len(entities)) > MAX_SLOTS:
        raise ValueError(f"a layout has no slots, or over {MAX_SLOTS} slots or entities")
    return Layout(
        len(centres),
        frozenset(_slot(entity, centres) for entity in entities),
        element.get("Uniformity") == _UNIFORM,
        {
            name: tuple(int(_attribute(entity, name)) for entity in entities)
            for name in ENTITY_ATTRIBUTES
        },
    )


def _slot(entity: Element, centres: list[list[float]]) -> int:
    centre = json.loads(_attribute(entity, "bbox"))[:2]
    distances = [math.dist(centre, each) for each in centres]
    return distances.index(min(distances))


def _rule(element: Element) -> Rule:
    rule = Rule(_attribute(element, "name"), _attribute(element, "attr"))
    if rule.name not in RULE_NAMES or rule.attribute not in _RULED:
        raise ValueError(f"{rule.name} on {rule.attribute} is not one of RAVEN's rules")
    return rule


def _attribute(element: Element, name: str) -> str:
    value = element.get(name)
    if value is None:
        raise ValueError(f"an element <{element.tag}> has no `{name}`")
    return value
