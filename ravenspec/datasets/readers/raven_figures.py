"""A RAVEN item's .xml as declared figures and rules, in the terms of the family `raven`."""

from dataclasses import replace
from functools import cache, lru_cache

from ravenspec.datasets.readers import raven_xml
from ravenspec.datasets.readers.entries import Entry
from ravenspec.datasets.readers.raven_xml import RavenLayout, RavenRule, SlotBox, read_components
from ravenspec.findings.codes.files import DAMAGED_FILE
from ravenspec.induction.named import fits_of_values
from ravenspec.items.families.family import FamilyComponent
from ravenspec.items.families.loading import load_family
from ravenspec.pictures.figures import MIDDLE, Picture, rounded
from ravenspec.rules.catalogue_document import DeclaredRule

FAMILY = "raven"

# RAVEN's words for ours.
ATTRIBUTES = {
    "number": "Number",
    "position": "Position",
    "type": "Type",
    "size": "Size",
    "colour": "Color",
    "angle": "Angle",
}
KINDS = {
    "constant": "Constant",
    "progression": "Progression",
    "arithmetic": "Arithmetic",
    "distribute-three": "Distribute_Three",
}
FIRST_INDICES = {"Type": 1}
"""Its first Type is "none", which no entity has."""
STRUCTURES: dict[str, tuple[str, *tuple[tuple[str, str], ...]]] = {
    "center_single": ("Singleton", ("Grid", "Center_Single")),
    "distribute_four": ("Singleton", ("Grid", "Distribute_Four")),
    "distribute_nine": ("Singleton", ("Grid", "Distribute_Nine")),
    "left_center_single_right_center_single": (
        "Left_Right",
        ("Left", "Left_Center_Single"),
        ("Right", "Right_Center_Single"),
    ),
    "up_center_single_down_center_single": (
        "Up_Down",
        ("Up", "Up_Center_Single"),
        ("Down", "Down_Center_Single"),
    ),
    "in_center_single_out_center_single": (
        "Out_In",
        ("Out", "Out_Center_Single"),
        ("In", "In_Center_Single"),
    ),
    "in_distribute_four_out_center_single": (
        "Out_In",
        ("Out", "Out_Center_Single"),
        ("In", "In_Distribute_Four"),
    ),
}
"""For each configuration, the name of its structure, then those of each component and layout."""

_OURS = {theirs: ours for ours, theirs in (ATTRIBUTES | KINDS).items()}
_CONFIGURATIONS = {
    tuple(layout for _, layout in parts): name for name, (_, *parts) in STRUCTURES.items()
}
_GIVEN = 8


def read_figures(entry: Entry) -> tuple[Picture, ...]:
    """The context, and then the options."""
    return read_declared(entry)[0]


def read_declared(entry: Entry) -> tuple[tuple[Picture, ...], tuple[DeclaredRule, ...]]:
    """The figures of every panel, and the rules that they are meant to follow."""
    groups = read_components(entry)
    names, fixed = _names(tuple(group.name for group in groups))
    parts, rules = [], []
    for layer, (name, group) in enumerate(zip(names, groups, strict=True)):
        # Only figures that lie on others need a layer.
        layer *= group.name.startswith("In_")
        try:
            cells = [_figures(_component(name, each.boxes, layer), each) for each in group.layouts]
        except ValueError as error:
            raise DAMAGED_FILE.error(f"it is no RAVEN .xml file: {error}", str(entry)) from error
        parts.append(cells)
        rules += [
            _declared(name, each, cells) for each in group.rules if not _is_noise(each, group)
        ]
    return tuple(sum(panel, ()) + fixed for panel in zip(*parts, strict=True)), tuple(rules)


@cache
def _names(layouts: tuple[str, ...]) -> tuple[list[str], Picture]:
    """Those of the components, and the figures that every panel has."""
    for layout in load_family(FAMILY).layouts:
        if layout.name == _CONFIGURATIONS.get(layouts):
            return [component.name for component in layout.components], layout.fixed
    return [f"component-{index}" for index in range(len(layouts))], ()


@lru_cache(maxsize=64)
def _component(name: str, boxes: tuple[SlotBox, ...], layer: int) -> FamilyComponent:
    """With every value of every attribute, in the places that the file gives."""
    plain = load_family(FAMILY).layouts[0].components[0]
    centres = [(column, row) for row, column, _, _ in boxes]
    offsets = tuple(rounded((x - 0.5, y - 0.5), 6) for x, y in centres)
    figure = replace(
        plain.figure,
        component=name,
        layer=layer,
        room=min(boxes[0][2:]),
        places=offsets if len(boxes) > 1 else (),
        position=MIDDLE if len(boxes) > 1 else centres[0],
    )
    return replace(plain, figure=figure)


def _figures(component: FamilyComponent, layout: RavenLayout) -> Picture:
    columns, values = [], layout.values | {"Angle": layout.angles}
    for look in component.looks:
        name = ATTRIBUTES[look.name]
        columns.append([index - FIRST_INDICES.get(name, 0) for index in values[name]])
        if not all(0 <= level < len(look.levels) for level in columns[-1]):
            raise ValueError(f"a {name} among {list(values[name])} is past the end of its scale")
    return component.figures(dict(zip(layout.entities, zip(*columns, strict=True), strict=True)))


def _is_noise(rule: RavenRule, group: raven_xml.RavenComponent) -> bool:
    """Where mixed entities are drawn afresh in each panel, a "Constant" governs nothing."""
    return (
        rule.name == "Constant"
        and rule.attribute in group.layouts[0].values
        and not all(each.uniform for each in group.layouts)
        and any(
            other.attribute == "Number" or other == RavenRule("Arithmetic", "Position")
            for other in group.rules
        )
    )


def _declared(component: str, rule: RavenRule, cells: list[Picture]) -> DeclaredRule:
    """The file names only a kind of rule, so the context decides which of that kind is meant."""
    family, kind = load_family(FAMILY), _OURS[rule.name]
    attribute = family.catalogue.attributes[_OURS[rule.attribute.rpartition("/")[2]]]
    names = family.document.kinds[kind].rules if kind in family.document.kinds else [kind]
    rules = [family.catalogue.rules[name] for name in names]
    rules = [each for each in rules if attribute.type in each.entry.types]
    if len(rules) > 1:
        values = tuple(map(attribute.read, cells[:_GIVEN]))
        rules.sort(key=lambda each: not fits_of_values(attribute, [each], (3, 3), values))
    return _rule(component, attribute.name, rules[0].name)


@lru_cache(maxsize=512)
def _rule(component: str, attribute: str, rule: str) -> DeclaredRule:
    return DeclaredRule(component=component, attribute=attribute, rule=rule, along=["row"])
