"""Hatching and dots, read as one kind of fill rather than as many small parts."""

from collections import Counter
from itertools import product

import cv2
import numpy as np

from ravenspec.perception.tracing.inks import PAPER, Ink, Inking
from ravenspec.perception.tracing.masks import (
    Mask,
    Patch,
    closed,
    connected,
    depths,
    filled,
    grown,
    opened,
    shrunk,
    union,
)
from ravenspec.pictures.paints import STRIPES

_WIDEST_GAP = 15
_WIDEST_DOT = 9
_FEWEST_STRIPES = 4
_FEWEST_SPECKS = 10
_FEWEST_PIXELS = 20


def read_textures(inking: Inking) -> None:
    """Paints each textured area over with an ink that stands for its texture."""
    plain = len(inking.inks)
    for cell, number in product(inking.cells, range(1, plain)):
        marked = (cell == number).view(np.uint8)
        for zone, texture in _meshes(marked):
            under = np.bincount(zone.window(cell)[zone.mask.view(bool)], minlength=plain)
            under[number] = 0
            background = int(under[:plain].argmax())
            # The spaces of a mesh are no mesh themselves.
            if sum(inking.inks[background].colour) <= sum(inking.inks[number].colour):
                continue
            ink = Ink(inking.inks[number].colour, texture, background)
            if ink not in inking.inks:
                if len(inking.inks) > np.iinfo(cell.dtype).max:
                    continue
                inking.inks.append(ink)
            rows, columns = np.nonzero(zone.mask)
            cell[rows + zone.top, columns + zone.left] = inking.inks.index(ink)


def _meshes(marked: Mask) -> list[tuple[Patch, str]]:
    outlines, nesting = cv2.findContours(marked, cv2.RETR_TREE, cv2.CHAIN_APPROX_SIMPLE)
    if len(outlines) <= _FEWEST_STRIPES:
        return []
    gaps, dots = [], Counter[int]()
    for outline, parent in zip(outlines, nesting[0, :, 3].tolist(), strict=True):
        if parent < 0:
            continue
        if cv2.contourArea(outline, oriented=True) <= 0:
            if max(cv2.boundingRect(outline)[2:]) <= _WIDEST_DOT:
                dots[parent] += 1
        elif min(cv2.minAreaRect(outline)[1]) <= _WIDEST_GAP:
            gaps.append(outline)
    dotted = [parent for parent, count in dots.items() if count >= _FEWEST_SPECKS]
    within = [each for each, at in zip(outlines, nesting[0, :, 3], strict=True) if at in dotted]
    gaps += [outlines[parent] for parent in dotted]
    paper = filled(gaps, marked) & ~marked & ~filled(within, marked)
    zones = connected(closed(paper, _WIDEST_DOT // 2 + 1), PAPER, 100) if gaps else ()
    textures = ((zone, _texture(zone, zone.window(paper) & zone.mask)) for zone in zones)
    return [(_up_to_outline(zone, marked, paper), kind) for zone, kind in textures if kind]


def _up_to_outline(zone: Patch, marked: Mask, gaps: Mask) -> Patch:
    """With the ends of its lines, which run together in corners, and without the outline."""
    own = union([zone])
    near = grown(own, _WIDEST_DOT)
    distances = depths(marked | gaps & near)
    line = np.sort(distances[(gaps & own).view(bool)])[:_FEWEST_PIXELS].max()
    inside = near & (distances >= line) & ~opened(marked, _WIDEST_DOT // 2 + 1)
    return Patch.around(inside, 0, 0, PAPER) if line < _WIDEST_DOT and inside.any() else zone


def _texture(zone: Patch, paper: Mask) -> str | None:
    """Which texture leaves these gaps of paper, if they are many and evenly spread."""
    gaps, _ = cv2.findContours(paper, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    inner = shrunk(zone.mask, 3).view(bool)
    if not inner.any():
        return None
    smooth = cv2.GaussianBlur(paper.astype(np.float32), (5, 5), 1)
    across, down = cv2.Scharr(smooth, -1, 1, 0)[inner], cv2.Scharr(smooth, -1, 0, 1)[inner]
    slopes = across + 1j * down
    energy = (np.abs(slopes) ** 2).sum() + 1e-9
    one_way = (slopes**2).sum() / energy
    marks, _ = cv2.findContours(zone.mask & ~paper, cv2.RETR_LIST, cv2.CHAIN_APPROX_SIMPLE)
    dots = sum(
        cv2.contourArea(mark, oriented=True) < 0 and max(cv2.boundingRect(mark)[2:]) <= _WIDEST_DOT
        for mark in marks
    )
    if dots >= _FEWEST_SPECKS and abs(one_way) < 0.6:
        return "dotted"
    if len(gaps) < _FEWEST_STRIPES or inner.sum() < 0.3 * zone.area:
        return None
    if abs(one_way) > 0.6:
        direction = round(np.angle(one_way, deg=True) / 90) * 45 % 180
        return next(name for name, lines in STRIPES.items() if lines == (direction,))
    if len(gaps) < _FEWEST_SPECKS:
        return None
    return "grid" if (slopes**4).sum().real > 0 else "crosshatch"
