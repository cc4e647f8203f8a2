"""From the marks on a page to the objects and groups of a scene."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import count
from pathlib import Path
from unicodedata import normalize

import numpy as np
import shapely

from ravenspec.analogy.encoding.glyphs import TOUCHING, Glyph, Group, place_of, width_of
from ravenspec.analogy.encoding.kinds import colour_kind, shape_kind
from ravenspec.analogy.encoding.regions import joined_marks, painted, refuse_tangles
from ravenspec.analogy.encoding.scene import Scene
from ravenspec.analogy.encoding.spatial import overhang
from ravenspec.findings import StrPath
from ravenspec.findings.codes import files as file_codes
from ravenspec.findings.codes import scenes as codes
from ravenspec.pictures import svg
from ravenspec.pictures.paints import BLACK, WHITE, is_grey, rgb
from ravenspec.pictures.paths import Contour
from ravenspec.pictures.svg import Mark, Page

MAX_DRAWN_OBJECTS = 100
MAX_LINES = 1000


def scene_from_page(page: Page, path: StrPath) -> Scene:
    marks, card = _on_card(page)
    points = [contour.points for mark in marks for contour in mark.contours]
    if len(points) > MAX_LINES:
        message = f"the drawing is past the limit of {MAX_LINES:,} outlines and lines"
        raise file_codes.LIMIT_EXCEEDED.error(message, path)
    extent = width_of(shapely.linestrings(np.vstack(points))) if marks else 0
    refuse_tangles(marks, TOUCHING * extent, path)
    marks = _labelled(joined_marks(marks, extent))
    found = [(g, m) for n, m in enumerate(marks, 1) if (g := _glyph(m, n, TOUCHING * extent))]
    if not found:
        message = "; ".join(["it shows no shape", *(each.message for each in page.warnings[:3])])
        raise codes.EMPTY_DRAWING.error(message, path, fix="draw it in a colour unlike its ground")
    if len(found) > MAX_DRAWN_OBJECTS:
        message = f"the drawing has {len(found):,} objects, past the limit of {MAX_DRAWN_OBJECTS}"
        raise file_codes.LIMIT_EXCEEDED.error(message, path)
    found.sort(key=lambda each: place_of(each[0].region))
    taken: set[str] = set()
    found = [(replace(g, name=_free_name(m.label, g.kind, taken)), m) for g, m in found]
    off = (
        codes.OFF_THE_CARD.finding(said, path, mark.line)
        for glyph, mark in found
        if (said := overhang(glyph, card))
    )
    return Scene(
        Path(path).stem,
        tuple(glyph for glyph, _ in found),
        warnings=(*page.warnings, *off),
        groups=tuple(_groups(found, taken)),
        card=card,
        touching=TOUCHING * extent,
        drawn=True,
    )


def _on_card(page: Page) -> tuple[list[Mark], tuple[float, float, float, float]]:
    """The page in the middle of a square of side 1, with y pointing up and no background."""
    marks = list(page.marks)
    if page.size and min(page.size) > 0:
        low, sides = np.zeros(2), np.array(page.size)
        while marks and _is_background(marks[0], sides) and (marks[1:] or marks[0].fill == WHITE):
            del marks[0]
    else:
        points = np.vstack([c.points for mark in marks for c in mark.contours] or [np.zeros(2)])
        low, sides = points.min(axis=0), np.ptp(points, axis=0)
    side = sides.max() or 1

    def placed(contour: Contour) -> Contour:
        return Contour((contour.points - low - sides / 2) / side * (1, -1) + 0.5, contour.closed)

    across, up = np.maximum(sides / side / 2, TOUCHING).tolist()
    card = 0.5 - across, 0.5 - up, 0.5 + across, 0.5 + up
    return [replace(mark, contours=tuple(map(placed, mark.contours))) for mark in marks], card


def _is_background(mark: Mark, sides: np.ndarray) -> bool:
    (points, _), *others = mark.contours
    if others or mark.ink or not 3 < len(points) < 6:
        return False
    return bool(shapely.Polygon(points).buffer(sides.max() / 100).covers(shapely.box(0, 0, *sides)))


def _labelled(marks: list[Mark]) -> list[Mark]:
    """A shape with no label takes that of a group or layer which holds nothing else."""
    sizes = Counter(group for mark in marks for group in mark.groups)

    def label(mark: Mark) -> str:
        labels = [mark.label, *(group.label for group in mark.groups[::-1] if sizes[group] == 1)]
        return next(filter(None, map(_symbol, labels)), "")

    return [replace(mark, label=label(mark)) for mark in marks]


def _glyph(mark: Mark, number: int, touching: float) -> Glyph | None:
    region, curves = painted(mark, touching)
    if region.is_empty:
        return None
    fill = (
        mark.fill if mark.fill and not (curves and not any(c.is_closed for c in curves)) else WHITE
    )
    shade = 1 - float(np.dot(rgb(fill), (0.299, 0.587, 0.114))) / 255
    ink = BLACK if mark.ink in (None, WHITE) else str(mark.ink)
    attributes = filter(None, (colour_kind(fill) or colour_kind(ink), "DashedLine" * mark.dashed))
    size = width_of(shapely.MultiLineString(curves) if curves else region)
    colour = "" if is_grey(fill) else fill
    glyph = Glyph(
        "", "", tuple(attributes), region, size, shade, "drawn", number, curves, colour, ink
    )
    return replace(glyph, kind=_kind(mark.label) or shape_kind(glyph))


def _groups(found: Sequence[tuple[Glyph, Mark]], taken: set[str]) -> Iterator[Group]:
    """Layers are no groups, nor is a wrapper that has no name and holds everything."""
    held: dict[svg.Group, list[str]] = {}
    for glyph, mark in found:
        for group in mark.groups:
            held.setdefault(group, []).append(glyph.name)
    labels: dict[tuple[str, ...], str] = {}
    for group, names in held.items():
        label = _symbol(group.label)
        if not group.is_layer and len(names) > 1 and (label or len(names) < len(found)):
            labels[tuple(names)] = label or labels.get(tuple(names), "")
    for members, label in labels.items():
        kind = _kind(label) or "PerceptualGroup"
        yield Group(_free_name(label, _kind(label) or "group", taken), kind, members)


def _symbol(label: str) -> str:
    """The label as one word that starts with a letter."""
    return "-".join(re.findall(r"[^\W_]+", re.sub(r"^[\W\d_]+", "", normalize("NFC", label))))[:80]


def _kind(label: str) -> str:
    """`big dog 2` is a BigDog."""
    words = label.rstrip("0123456789-").split("-")
    return "".join(word[:1].upper() + word[1:] for word in words)


def _free_name(label: str, kind: str, taken: set[str]) -> str:
    numbered = (f"{(label or kind).lower()}-{number}" for number in count(1))
    name = label if label and label not in taken else next(n for n in numbered if n not in taken)
    taken.add(name)
    return name
