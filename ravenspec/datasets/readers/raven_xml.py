"""The figures and rules that a RAVEN item declares in its .xml."""

import json
import math
from dataclasses import dataclass
from functools import lru_cache
from xml.etree.ElementTree import Element, ParseError, fromstring

from ravenspec.datasets.readers.entries import Entry
from ravenspec.files.archives import decoding
from ravenspec.files.disk import MEGABYTE
from ravenspec.findings.codes.files import DAMAGED_FILE

MAX_XML_BYTES = 2 * MEGABYTE
MAX_SLOTS = 64
PANELS = 16

ENTITY_ATTRIBUTES = ("Type", "Size", "Color")
RULE_NAMES = ("Constant", "Progression", "Arithmetic", "Distribute_Three")
_RULED = ("Number/Position", "Number", "Position", *ENTITY_ATTRIBUTES)
UNIFORM = "3"
_UPRIGHT = 3

SlotBox = tuple[float, float, float, float]
"""The row and column of its centre, its height and its width, as shares of the panel."""


@dataclass(frozen=True, slots=True)
class RavenLayout:
    """One component of one panel."""

    boxes: tuple[SlotBox, ...]
    """Those of all its slots."""
    entities: tuple[int, ...]
    """The slot of each."""
    uniform: bool
    values: dict[str, tuple[int, ...]]
    """For Type, Size and Color, the index of each entity's value."""
    angles: tuple[int, ...]

    @property
    def slots(self) -> int:
        return len(self.boxes)

    @property
    def occupied(self) -> frozenset[int]:
        return frozenset(self.entities)


@dataclass(frozen=True, slots=True)
class RavenRule:
    name: str
    attribute: str


@dataclass(frozen=True, slots=True)
class RavenComponent:
    """One component, with its group of rules."""

    name: str
    """That of its layout."""
    layouts: tuple[RavenLayout, ...]
    """In each of the 16 panels."""
    rules: tuple[RavenRule, ...]


def read_components(entry: Entry) -> tuple[RavenComponent, ...]:
    with decoding("RAVEN .xml file", str(entry)):
        root = _parse(entry)
        panels = [panel.findall("Struct/Component/Layout") for panel in root.iter("Panel")]
        groups = root.findall("Rules/Rule_Group")
        if len(panels) != PANELS:
            raise ValueError(f"it has {len(panels)} panels, not {PANELS}")
        if not groups or any(len(layouts) != len(groups) for layouts in panels):
            raise ValueError("its panels do not have one component for each group of rules")
        return tuple(
            RavenComponent(
                panels[0][index].get("name", ""),
                tuple(_layout(layouts[index]) for layouts in panels),
                tuple(map(_rule, group.findall("Rule"))),
            )
            for index, group in enumerate(groups)
        )


def _parse(entry: Entry) -> Element:
    data = entry.read(MAX_XML_BYTES)
    # Only a document type can declare entities. defusedxml parses at a third of the speed.
    if b"<!DOCTYPE" in data.replace(b"\0", b""):
        raise ValueError("it declares a document type")
    try:
        return fromstring(data)
    except ParseError as error:
        line, offset = error.position
        message = f"the XML is broken: {str(error).partition(':')[0]}"
        raise DAMAGED_FILE.error(message, str(entry), line, offset + 1) from error


def _layout(element: Element) -> RavenLayout:
    boxes, entities = _attribute(element, "Position"), element.findall("Entity")
    values = {
        name: tuple(int(_attribute(entity, name)) for entity in entities)
        for name in ENTITY_ATTRIBUTES
    }
    return RavenLayout(
        _boxes(boxes),
        tuple(_slot(_attribute(entity, "bbox"), boxes) for entity in entities),
        element.get("Uniformity") == UNIFORM,
        values,
        tuple(int(entity.get("Angle", _UPRIGHT)) for entity in entities),
    )


# Cached, since a whole set has only a few dozen different boxes.
@lru_cache(maxsize=16)
def _boxes(text: str) -> tuple[SlotBox, ...]:
    boxes = tuple((float(y), float(x), float(h), float(w)) for y, x, h, w in json.loads(text))
    if not 1 <= len(boxes) <= MAX_SLOTS:
        raise ValueError(f"a layout has {len(boxes)} slots, not 1 to {MAX_SLOTS}")
    if not all(0 < number <= 1 for box in boxes for number in box):
        raise ValueError("a slot's box is not given in shares of the panel")
    return boxes


@lru_cache(maxsize=64)
def _slot(box: str, boxes: str) -> int:
    centre = json.loads(box)[:2]
    distances = [math.dist(centre, each[:2]) for each in _boxes(boxes)]
    return distances.index(min(distances))


def _rule(element: Element) -> RavenRule:
    rule = RavenRule(_attribute(element, "name"), _attribute(element, "attr"))
    if rule.name not in RULE_NAMES or rule.attribute not in _RULED:
        raise ValueError(f"{rule.name} on {rule.attribute} is not one of RAVEN's rules")
    return rule


def _attribute(element: Element, name: str) -> str:
    value = element.get(name)
    if value is None:
        raise ValueError(f"an element <{element.tag}> has no `{name}`")
    return value
