"""Items of the family `raven` as the .npz and .xml files that RAVEN's loaders read."""

import io
from collections.abc import Iterator, Sequence
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

import numpy as np

from ravenspec.datasets.readers.raven_figures import (
    ATTRIBUTES,
    FIRST_INDICES,
    KINDS,
    STRUCTURES,
)
from ravenspec.datasets.readers.raven_xml import ENTITY_ATTRIBUTES, UNIFORM
from ravenspec.items.families.family import Family, FamilyComponent
from ravenspec.items.families.loading import load_family
from ravenspec.items.item import MatrixItem
from ravenspec.pictures.figures import Figure, Picture
from ravenspec.pictures.images import Pixels

_RULE_COLUMNS = (*KINDS.values(), "Number", "Position", *ENTITY_ATTRIBUTES)
_RULE_ROWS = 4
_NODES = (
    *("Singleton", "Left_Right", "Up_Down", "Out_In", "Left", "Right", "Up", "Down", "Out", "In"),
    *("Grid", "Center_Single", "Distribute_Four", "Distribute_Nine"),
    *(f"{side}_Center_Single" for side in ("Left", "Right", "Up", "Down", "Out", "In")),
    "In_Distribute_Four",
)

_Rules = list[list[tuple[str, str]]]
"""For each component, RAVEN's names of each rule and of its attribute."""


def can_be_raven(family: Family) -> bool:
    """Whether RAVEN has a word for everything in it. It may have less than RAVEN has."""

    def outline(each: Family) -> dict[str, object]:
        return {
            layout.name: [(c.figure.layout, [d.name for d in c.looks]) for c in layout.components]
            for layout in each.layouts
        }

    raven, document = load_family("raven"), family.document
    ours, theirs = outline(family), outline(raven)
    dimensions = (d for x in family.layouts for c in x.components for d in (*c.looks, *c.placings))
    return (
        family.catalogue is raven.catalogue
        and (document.side, document.options) == (raven.document.side, raven.document.options)
        and all(theirs.get(name) == each for name, each in ours.items())
        and all(k.name in KINDS and k.along[0] == "row" for d in dimensions for k in d.kinds)
    )


def raven_files(item: MatrixItem, family: Family, panels: Sequence[Pixels]) -> list[bytes]:
    """The .xml, and then the .npz."""
    layout = next(each for each in family.layouts if each.name == item.tags["configuration"])
    rules = [_rules(item, component) for component in layout.components]
    return [
        _xml(item, layout.name, layout.components, rules),
        _npz(item, layout.name, panels, rules),
    ]


def _rules(item: MatrixItem, component: FamilyComponent) -> list[tuple[str, str]]:
    dimensions = {each.name: each for each in (*component.placings, *component.looks)}
    found = []
    for declared in (each for each in item.rules if each.component == component.name):
        dimension = dimensions[declared.attribute]
        kind = next(k for k in dimension.kinds if declared.rule in [rule.name for rule in k.rules])
        name, attribute = KINDS[kind.name], ATTRIBUTES[declared.attribute]
        is_whole_layout = (name, attribute) == ("Constant", "Position")
        found.append((name, "Number/Position" if is_whole_layout else attribute))
    return found


def _npz(item: MatrixItem, configuration: str, panels: Sequence[Pixels], rules: _Rules) -> bytes:
    top, *parts = STRUCTURES[configuration]
    nodes = ["Scene", top, *(name for part in parts for name in (*part, "/", "/")), "/", "/"]
    matrix = np.zeros((2 * _RULE_ROWS, len(_RULE_COLUMNS)), np.uint8)
    for index, own in enumerate(rules):
        for row, (name, attribute) in enumerate(own, index * _RULE_ROWS):
            matrix[row] = [column in (name, *attribute.split("/")) for column in _RULE_COLUMNS]
    target = np.array((item.answer or 0) - 1, np.int64)
    arrays = {
        "image": np.stack(panels),
        "target": target,
        "predict": target,
        "meta_matrix": matrix,
        "meta_target": matrix.max(0),
        "structure": np.array(nodes, "S"),
        "meta_structure": np.array([name in nodes for name in _NODES], np.uint8),
    }
    # NumPy's own writer has no quick level of compression, and takes three times as long.
    stream = io.BytesIO()
    with ZipFile(stream, "w") as archive:
        for name, array in arrays.items():
            np.save(content := io.BytesIO(), array)
            archive.writestr(ZipInfo(f"{name}.npy"), content.getbuffer(), ZIP_DEFLATED, 1)
    return stream.getvalue()


def _xml(
    item: MatrixItem, configuration: str, components: Sequence[FamilyComponent], rules: _Rules
) -> bytes:
    """Every name in it is RAVEN's and every value a number, so nothing needs escaping."""
    top, *parts = STRUCTURES[configuration]
    by_component = [
        [
            f'<Component id="{index}" name="{part}"><Layout name="{layout}" {each}</Layout>'
            "</Component>"
            for each in _layouts(component, item.puzzle.figures or ())
        ]
        for index, (component, (part, layout)) in enumerate(zip(components, parts, strict=True))
    ]
    panels = "".join(
        f'<Panel><Struct name="{top}">{"".join(each)}</Struct></Panel>'
        for each in zip(*by_component, strict=True)
    )
    groups = "".join(
        f'<Rule_Group id="{index}">'
        + "".join(f'<Rule name="{name}" attr="{attribute}" />' for name, attribute in own)
        + "</Rule_Group>"
        for index, own in enumerate(rules)
    )
    return f"<Data><Panels>{panels}</Panels><Rules>{groups}</Rules></Data>".encode()


def _layouts(component: FamilyComponent, pictures: Sequence[Picture]) -> Iterator[str]:
    """For each panel, the rest of the component's <Layout>, and its entities."""
    room = component.figure.room
    boxes = [str([round(y, 6), round(x, 6), room, room]) for x, y in component.figure.layout]
    cells = [
        [
            (each.slots, _indices(component, each))
            for each in cell
            if each.component == component.name
        ]
        for cell in pictures
    ]
    mixed = any(len({own[n] for _, own in cell}) > 1 for cell in cells for n in ENTITY_ATTRIBUTES)
    shared = f'Position="[{", ".join(boxes)}]" Uniformity="{0 if mixed else UNIFORM}"'
    for cell in cells:
        entities = {
            slot: " ".join(f'{name}="{index}"' for name, index in own.items())
            for slots, own in cell
            for slot in slots
        }
        yield f'Number="{len(entities) - 1}" {shared}>' + "".join(
            f'<Entity {entities[slot]} bbox="{boxes[slot]}" />' for slot in sorted(entities)
        )


def _indices(component: FamilyComponent, figure: Figure) -> dict[str, int]:
    found = {}
    for look in component.looks:
        name, levels = ATTRIBUTES[look.name], list(look.attribute.scale)
        found[name] = levels.index(look.attribute.level(figure) or "") + FIRST_INDICES.get(name, 0)
    return found
