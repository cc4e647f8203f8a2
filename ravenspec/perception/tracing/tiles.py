"""Tiles that touch, as in a grid or a pie. Each is known from a cell in which its edges show."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ravenspec.perception.tracing.bodies import Body, rim
from ravenspec.perception.tracing.inks import PAPER
from ravenspec.perception.tracing.masks import (
    SIDE,
    Array,
    Patch,
    area,
    depths,
    grown,
    joined,
    union,
)

_FEWEST_TILES = 4
_WIDEST_LINE = 5
_SMALLEST_TILE = (0.08 * SIDE) ** 2


def tiled(
    cells: list[list[Patch]], inked: Sequence[Array]
) -> tuple[list[list[Body]], list[list[Patch]]]:
    """Each cell's tiles, and the patches that they leave. There are none unless like spaces recur
    in the same places, each with a fill of its own: otherwise it is the lines that tell."""
    faces, untiled = _faces(cells), ([list[Body]() for _ in cells], cells)
    fills = [[_fill(face, cell) for face in faces] for cell in inked]
    by_cell = [[fill or PAPER for fill in each] for each in fills]
    if len(set(map(tuple, by_cell))) < 2 or all(len(set(each)) < 2 for each in by_cell):
        return untiled
    line, is_grid = _line(faces), all(each.count(None) in (0, len(faces)) for each in fills)
    found, left = list[list[Body]](), list[list[Patch]]()
    for patches, own in zip(cells, fills, strict=True):
        # Where tiles come and go, an empty one is only the gap between two others.
        tiles = [
            Body(face, fill, line, is_hole=True)
            for face, fill in zip(faces, own, strict=True)
            if fill is not None and (is_grid or fill != PAPER)
        ]
        covered = grown(union(tile.patch for tile in tiles), round(1.5 * line) + 2)
        left.append([])
        for patch in patches:
            under = area(patch.mask & patch.window(covered))
            if area(patch.silhouette) < faces[0].area / 2 or not under:
                left[-1].append(patch)
            elif patch.area - under > 0.1 * line * SIDE:
                if area(patch.silhouette) < 0.97 * patch.hull_area:
                    return untiled
                tiles.append(Body(replace(patch, mask=patch.silhouette), PAPER, line, opaque=False))
        found.append(tiles)
    return found, left


def _faces(cells: Sequence[list[Patch]]) -> list[Patch]:
    """The smallest spaces between lines, if they are alike and many."""
    meshes = [p for patches in cells for p in patches if len(p.holes) > 1 and not rim(p)]
    spaces = sorted(
        (hole for patch in meshes for hole in patch.holes if hole.area > _SMALLEST_TILE),
        key=lambda hole: hole.area,
    )
    faces: list[Patch] = []
    for space in spaces if 2 * len(spaces) >= len(cells) else ():
        if not any(area(face.share(space) & face.mask) for face in faces):
            faces.append(replace(space, mask=space.silhouette))
    alike = [_evened(face, faces[0]) for face in faces if face.area < 1.25 * faces[0].area]
    astray = (s for s in spaces if all(area(f.share(s) & f.mask) < 0.7 * f.area for f in alike))
    is_tiling = len(alike) >= max(_FEWEST_TILES, 0.8 * len(faces))
    return alike if is_tiling and len(list(astray)) <= len(spaces) / 5 else []


def _evened(face: Patch, model: Patch) -> Patch:
    """Tiles that overlap by a line's width leave spaces of slightly different sizes."""
    shift = face.centre - model.centre
    moved = replace(model, left=model.left + round(shift.real), top=model.top + round(shift.imag))
    return moved if area(face.share(moved) & face.mask) > 0.9 * face.area else face


def _line(faces: Sequence[Patch]) -> float:
    """How far apart the nearest two lie."""
    whole = joined(faces)
    distances = depths(1 - whole.share(faces[0]))
    return min(float(distances[(whole.mask > 0) & (distances > 0)].min()) - 1, _WIDEST_LINE)


def _fill(face: Patch, cell: Array) -> int | None:
    """None where the cell has no line round it."""
    inks = face.window(cell)
    edge = (grown(face.mask, 2) & ~face.halo).view(bool)
    if np.mean(face.window(grown((cell == face.ink).view(np.uint8), 4))[edge]) < 0.9:
        return None
    return int(np.bincount(inks[(face.mask & (depths(face.mask) < 5)).view(bool)]).argmax())
