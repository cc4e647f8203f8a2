"""The names, kinds and groups that an author's labels give the figures of a drawing."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from pathlib import Path
from unicodedata import normalize

from ravenspec.analogy.encoding.entities import Entity, Group
from ravenspec.analogy.encoding.kinds import as_kind, paint_kinds, shape_kind
from ravenspec.analogy.encoding.scene import Scene, free_name, overhang
from ravenspec.findings import StrPath
from ravenspec.findings.codes import scenes as codes
from ravenspec.pictures.geometry import TOUCHING, place_of
from ravenspec.pictures.svg import Mark, Page, SvgGroup
from ravenspec.pictures.svg_figures import drawing_of


def scene_from_page(page: Page, path: StrPath) -> Scene:
    objects, _, card, extent = drawing_of(page, path)
    if not objects:
        message = "; ".join(["it shows no shape", *(each.message for each in page.warnings[:3])])
        fix = "draw it in a colour unlike its background"
        raise codes.EMPTY_DRAWING.error(message, path, fix=fix)
    touching, sizes = TOUCHING * extent, Counter(g for _, mark in objects for g in mark.groups)
    layers = [group for group in sizes if group.is_layer]
    # In any language, a lone layer that is numbered 1 was named by the editor.
    if len(layers) == 1 and re.fullmatch(r"\D+ 1", layers[0].label):
        del sizes[layers[0]]
    # The width of a drawn line is no part of what it shows.
    unnamed = [
        (Entity(replace(figure, stroke=touching / 2), "", "", paint_kinds(figure), number), mark)
        for number, (figure, mark) in enumerate(objects, 1)
    ]
    found, taken = [], set[str]()
    for entity, mark in sorted(unnamed, key=lambda each: place_of(each[0].region)):
        # A shape with no label takes that of a group or layer which holds nothing else.
        holders = (group for group in mark.groups[::-1] if sizes[group] == 1)
        label = next(filter(None, (_label(mark), *map(_label, holders))), "")
        kind = as_kind(label) or shape_kind(entity.figure)
        found.append((replace(entity, name=free_name(label, kind, taken), kind=kind), mark))
    off = (
        codes.OFF_THE_CARD.finding(said, path, mark.line)
        for entity, mark in found
        if (said := overhang(entity, card))
    )
    return Scene(
        Path(path).stem,
        tuple(entity for entity, _ in found),
        warnings=(*page.warnings, *off),
        groups=tuple(_groups(found, taken)),
        card=card,
        touching=touching,
        drawn=True,
    )


def _groups(found: Sequence[tuple[Entity, Mark]], taken: set[str]) -> Iterator[Group]:
    """Layers are no groups, nor is a wrapper that has no name and holds everything."""
    held: dict[SvgGroup, list[str]] = {}
    for entity, mark in found:
        for group in mark.groups:
            held.setdefault(group, []).append(entity.name)
    labels: dict[tuple[str, ...], str] = {}
    for group, names in held.items():
        label = _label(group)
        if not group.is_layer and len(names) > 1 and (label or len(names) < len(found)):
            labels[tuple(names)] = label or labels.get(tuple(names), "")
    for members, label in labels.items():
        kind = as_kind(label)
        yield Group(free_name(label, kind or "group", taken), kind or "PerceptualGroup", members)


def _label(owner: Mark | SvgGroup) -> str:
    """As one word that starts with a letter."""
    label = re.sub(r"^[\W\d_]+", "", normalize("NFC", owner.label))
    return "-".join(re.findall(r"[^\W_]+", label))[:80]
