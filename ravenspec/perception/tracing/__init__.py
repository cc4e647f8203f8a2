"""Traces pictures of no known family, with no training: from pixels to declared figures."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain
from typing import NamedTuple

import cv2
import numpy as np

from ravenspec.items.entries import MAX_PARTS
from ravenspec.items.puzzle import Puzzle
from ravenspec.perception.percept import TRACED, Interpretation, Percept
from ravenspec.perception.tracing.beads import cut_at_hubs, parted
from ravenspec.perception.tracing.bodies import (
    Body,
    bodies,
    is_straight,
    is_tangled,
    line_width,
    peeled,
    rim,
)
from ravenspec.perception.tracing.dashes import mended
from ravenspec.perception.tracing.declaring import declare
from ravenspec.perception.tracing.faces import outlined
from ravenspec.perception.tracing.groups import grouped
from ravenspec.perception.tracing.inks import Inking, separate
from ravenspec.perception.tracing.lettering import characters
from ravenspec.perception.tracing.masks import Patch, connected
from ravenspec.perception.tracing.naming import named
from ravenspec.perception.tracing.overlaps import Exemplars, untangle
from ravenspec.perception.tracing.reference_frames import in_reference_frames
from ravenspec.perception.tracing.segments import is_thin, straightened
from ravenspec.perception.tracing.strokes import come_and_go, kinds_of
from ravenspec.perception.tracing.textures import read_textures
from ravenspec.perception.tracing.tiles import tiled
from ravenspec.pictures.figures import Picture
from ravenspec.pictures.images import Pixels
from ravenspec.pictures.ink_masks import DARK, InkMask, ink_mask
from ravenspec.rules.catalogue import load_catalogue

_SMALLEST_SPECK = 4
_SMALLEST_PATCH = 10
_MOST_PATCHES = 48
_MOST_LOOKS = 100
_FEWEST_KINDS = 3
_NOVEL_DRAWING = 10
_THICKEST_STROKE = 3.6
# A tracing that misplaces this share of the ink is as likely to be wrong as right.
_EVEN_ODDS = 0.1


CATALOGUE, FRAMED = "traced", "reference-frames"


class Tracing(NamedTuple):
    picture: Picture
    certainty: float
    """From 0 to 1, by how well the figures redraw the pixels."""


def trace(puzzle: Puzzle) -> Percept:
    """The puzzle's cells are taken to be clean. Those that are not images stay as they are."""
    images = {at: cell for at, cell in enumerate(puzzle.cells) if isinstance(cell, np.ndarray)}
    tracings = dict(zip(images, trace_cells(list(images.values())), strict=True))
    cells = [tracings[at].picture if at in images else cell for at, cell in enumerate(puzzle.cells)]
    given = len(puzzle.context)
    is_framed = any(figure.component for each in tracings.values() for figure in each.picture)
    traced = replace(
        puzzle,
        context=tuple(cells[:given]),
        options=tuple(cells[given:]),
        declared=None,
        catalogue=load_catalogue(FRAMED if is_framed else CATALOGUE),
    )
    certainty = tuple(tracings[at].certainty if at in images else 1 for at in range(len(cells)))
    return Percept((Interpretation(traced),), certainty, TRACED)


def trace_cells(cells: Sequence[Pixels]) -> list[Tracing]:
    """The cells of one item, which are traced together so that a shape is one shape in all."""
    if not cells:
        return []
    inking = separate(cells)
    read_textures(inking)
    pictures = _pictures(inking)
    dark = np.zeros(256, np.uint8)
    dark[: len(inking.inks)] = [min(ink.colour) < DARK for ink in inking.inks]
    return [
        Tracing(picture, _certainty(picture, InkMask.of(cv2.LUT(cell, dark))))
        for picture, cell in zip(pictures, inking.cells, strict=True)
    ]


def _certainty(picture: Picture, inked: InkMask) -> float:
    return round(1 / (1 + (ink_mask(picture).unlikeness(inked) / _EVEN_ODDS) ** 2), 3)


def _pictures(inking: Inking) -> list[Picture]:
    patches = _patches(inking)
    read = characters(patches)
    if not read and (framed := in_reference_frames(patches)):
        return framed
    beads, lines = parted([[p for p in each if p not in read] for each in patches], on_lines=True)
    tiles, lines = tiled(cut_at_hubs(lines, beads), inking.cells)
    faces, lines = outlined(lines, inking.cells)
    found = [
        bodies(*each, inking.inks) for each in zip(_parts(lines, inking), inking.cells, strict=True)
    ]
    for own, on_lines, every, *more in zip(found, beads, patches, tiles, faces, strict=True):
        own += [*chain(*more)] + [
            Body(p, p.ink) for p in on_lines + [p for p in every if p in read]
        ]
    return declare([each[:MAX_PARTS] for each in found], inking.inks, read)


def _parts(parts: list[list[Patch]], inking: Inking) -> list[list[Patch]]:
    if sum(map(len, parts)) > _MOST_LOOKS and _distinct_parts(parts) > _MOST_LOOKS:
        # So many different parts are rather a photograph or noise than a drawing.
        return [patches[:_FEWEST_KINDS] for patches in parts]
    tangled = [patch for patches in parts for patch in patches if is_tangled(patch)]
    kinds = len(kinds_of(tangled))
    rigid = kinds < _FEWEST_KINDS
    best = None if rigid else come_and_go(parts, tangled, kinds)
    if not best or any(patch.thickness > _THICKEST_STROKE for patch in tangled):
        shapes = peeled(untangle(parts, inking, Exemplars()), rigid)
        best = min(shapes, best, key=_distinct_parts) if best else shapes
    if (novel := _novel_drawings(best)) > 1 or not rigid:
        # The shorter description wins: each part counts once, and each novel drawing as many.
        lines = untangle(straightened(peeled(parts, rigid)), inking, Exemplars())
        lines = straightened(lines)
        is_shorter = sum(map(len, lines)) <= sum(map(len, best)) + _NOVEL_DRAWING * novel
        best = lines if is_shorter and not _novel_drawings(lines) else best
    return grouped(best)


def _novel_drawings(cells: list[list[Patch]]) -> int:
    """How many different drawings in lines there are that the catalogue lacks."""
    thin = (p for p in chain(*cells) if is_thin(p) or is_tangled(p))
    drawings = (patch for patch in thin if not (rim(patch) or is_straight(patch)))
    namings = (named(form, line_width(patch)) for patch, form in kinds_of(drawings))
    return sum(not each or each.misfit > 1 for each in namings)


def _distinct_parts(cells: list[list[Patch]]) -> int:
    """How many different parts there are. The fewer, the better the cells have been parted."""
    looks = Exemplars()
    return len({looks.of(patch) for patches in cells for patch in patches})


def _patches(inking: Inking) -> list[list[Patch]]:
    """Of very many, only the largest. The tracing's certainty then shows what is missing."""
    cells: list[list[Patch]] = [[] for _ in inking.cells]
    for ink in range(1, len(inking.inks)):
        masks = ((cell == ink).view(np.uint8) for cell in inking.cells)
        specks = [list(connected(mask, ink, _SMALLEST_SPECK)) for mask in masks]
        for own, patches in zip(cells, mended(specks, inking.cells), strict=True):
            own += [patch for patch in patches if patch.area >= _SMALLEST_PATCH]
    return [sorted(own, key=lambda patch: -patch.area)[:_MOST_PATCHES] for own in cells]
