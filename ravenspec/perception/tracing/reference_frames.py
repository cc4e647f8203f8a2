"""Drawings that are seen in the frame of one outline, which turns and flips from cell to cell.

An outline with no symmetry has an up and a left of its own. So its sides can be told apart when
some are missing, and a mark on one of its corners keeps its place when it turns.
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from ravenspec.perception.tracing.beads import draw, parted
from ravenspec.perception.tracing.bodies import line_width
from ravenspec.perception.tracing.masks import (
    SIDE,
    Array,
    Mask,
    Patch,
    area,
    connected,
    depths,
    grown,
    union,
)
from ravenspec.perception.tracing.matching import DistanceField, Pose, likely_turns, sampled
from ravenspec.perception.tracing.snapping import snapped_turns
from ravenspec.pictures.figures import Figure, Picture, Point, figure_at, rounded
from ravenspec.pictures.geometry import Line, corners_of, cut_at, harmonics_by_ring, points_along
from ravenspec.pictures.paints import SHADINGS
from ravenspec.pictures.paths import Contour, format_path

# In pixels.
_SLACK = 3
_CORNER_REACH = 7
_SMALLEST_REST = 30

_LEAST_CORNER = 28
_RINGS = 4, SIDE // 6


class _ReferenceFrame(NamedTuple):
    """How one cell shows what is given about the origin."""

    centre: complex
    pose: Pose

    def placed(self, points: Line) -> Line:
        return self.pose.applied(points) + self.centre

    def figure(self, lines: Sequence[Line], name: str, width: float) -> Figure:
        contours = [Contour(np.c_[z.real, z.imag].round(1), closed=False) for z in lines]
        own = figure_at(format_path(contours), name)
        return replace(
            own,
            size=round(own.size / SIDE, 3),
            position=_point(self.placed(np.array([complex(*own.position)]))[0]),
            orientation=self.pose.turn,
            mirrored=self.pose.mirrored,
            stroke=round(width / SIDE, 3),
            component=name,
        )


def in_reference_frames(cells: Sequence[list[Patch]]) -> list[Picture] | None:
    """None unless every cell is one such outline or most of it, with only beads on its corners
    and one other part, which may turn about it."""
    is_large = all(any(patch.length > SIDE / 2 for patch in each) for each in cells)
    if not is_large or len({patch.ink for each in cells for patch in each}) != 1:
        return None
    marks, patches = parted(cells, on_lines=False)
    holes = [(hole, patch) for each in patches for patch in each for hole in patch.holes]
    if not holes or not all(patches):
        return None
    hole, patch = max(holes, key=lambda pair: pair[0].area)
    width = line_width(patch)
    field = DistanceField(hole.silhouette, -width / 2)
    if hole.length < SIDE / 2 or field.symmetry != (360, ()):
        return None
    ring = max(field.outlines, key=len) + hole.corner
    (x, y), _ = cv2.minEnclosingCircle(np.c_[ring.real, ring.imag].astype(np.float32))
    centres = complex(x, y), (SIDE - 1) / 2 * (1 + 1j)
    lines = list(map(union, patches))
    fits = [_frames(ring - centre, centre, lines) for centre in centres]
    _, frames = min(fits, key=lambda fit: fit[0])
    sides = _sides(ring - frames[0].centre)
    pictures, rests = [], []
    for frame, mask, own in zip(frames, lines, marks, strict=True):
        shown = _shown(sides, frame, mask)
        discs = [_on_corner(mark, frame.placed(np.array([s[0] for s in sides]))) for mark in own]
        if 2 * sum(map(len, shown)) < sum(map(len, sides)) or None in discs:
            return None
        outline = frame.figure([_simplified(side) for side in shown], "outline", width)
        pictures.append((outline, *filter(None, discs)))
        rests.append(_rest(mask, [frame.placed(side) for side in shown], own))
    others = _other_part(rests, frames[0].centre, width)
    if others is None:
        return None
    pictures = [(*picture, *other) for picture, other in zip(pictures, others, strict=True)]
    is_plain = len({picture[0].path for picture in pictures}) == max(map(len, pictures)) == 1
    return None if is_plain else pictures


def _frames(
    points: Line, centre: complex, cells: Sequence[Mask]
) -> tuple[float, list[_ReferenceFrame]]:
    """For each cell, the pose that lays most of the points on ink; and the worst misfit."""
    points = points[:: len(points) // 150 + 1]
    harmonics = harmonics_by_ring(points, *_RINGS)

    def fits(cell: Mask) -> Iterator[tuple[float, Pose]]:
        inked = cv2.findNonZero(cell).reshape(-1, 2)[::3] @ (1, 1j) - centre
        distances = depths(1 - cell)
        for mirrored, turns in likely_turns(harmonics, harmonics_by_ring(inked, *_RINGS)):
            placed = np.outer(np.exp(1j * np.radians(turns)), Pose(0, mirrored).applied(points))
            misfits = sampled(distances, placed + centre).clip(0, _SLACK).mean(axis=1)
            yield misfits.min() + 0.05 * mirrored, Pose(turns[misfits.argmin()] % 360, mirrored)

    misfits, best = zip(*(min(fits(cell)) for cell in cells), strict=True)
    turns = snapped_turns((pose.turn for pose in best), 360, 4)
    frames = [_ReferenceFrame(centre, pose._replace(turn=turns[pose.turn])) for pose in best]
    return max(misfits), frames


def _sides(ring: Line) -> list[Line]:
    """From corner to corner, with a point to a pixel."""
    count = round(np.abs(np.diff(ring)).sum())
    points = points_along([ring], np.linspace(0, 1, count + 1))
    return cut_at(points, True, corners_of(points, True, _CORNER_REACH, _LEAST_CORNER) or [0])


def _shown(sides: Sequence[Line], frame: _ReferenceFrame, lines: Mask) -> list[Line]:
    distances = depths(1 - lines)
    gaps = (sampled(distances, frame.placed(side)[None]) for side in sides)
    return [side for side, gap in zip(sides, gaps, strict=True) if np.mean(gap < _SLACK) > 0.85]


def _on_corner(mark: Patch, corners: Line) -> Figure | None:
    slot = int(np.abs(corners - mark.centre).argmin())
    if abs(corners[slot] - mark.centre) > mark.length / 2:
        return None
    return Figure(
        "circle",
        size=round(mark.length / SIDE, 2),
        shading=SHADINGS["black"],
        line="none",
        places=tuple(rounded((x - 0.5, y - 0.5), 3) for x, y in map(_point, corners)),
        slots=(slot,),
        component="mark",
    )


def _rest(lines: Mask, sides: Sequence[Line], marks: Sequence[Patch]) -> Mask:
    drawn = grown(union(marks), 2)
    draw(drawn, sides, 2 * _SLACK + 2)
    return lines & ~drawn


def _other_part(rests: Sequence[Mask], centre: complex, width: float) -> list[Picture] | None:
    """What the outline leaves, if that is nothing, or the same small shape in every cell."""
    usual = sorted(rests, key=area)[len(rests) // 2]
    if max(map(area, rests)) < _SMALLEST_REST:
        return [()] * len(rests)
    points = np.argwhere(union(connected(usual, 1, _SMALLEST_REST // 3)))[:, ::-1]
    if not len(points) or np.ptp(points, axis=0).max() > SIDE / 3:
        return None
    if min(map(area, rests)) < _SMALLEST_REST // 3:
        return None
    misfit, frames = _frames(points @ (1, 1j) - centre, centre, rests)
    if misfit > 0.7 * _SLACK or max(map(area, rests)) > 2 * area(usual):
        return None
    hull: Array = cv2.convexHull(points.astype(np.int32)).reshape(-1, 2) @ (1, 1j) - centre
    outline = _simplified(np.append(hull, hull[0]))
    return [(frame.figure([outline], "attachment", width),) for frame in frames]


def _simplified(line: Line) -> Line:
    points = np.c_[line.real, line.imag].astype(np.float32)
    kept: Line = cv2.approxPolyDP(points, 0.8, closed=False).reshape(-1, 2) @ (1, 1j)
    return kept if kept[-1] == line[-1] else np.append(kept[:-1], line[-1])


def _point(pixel: complex) -> Point:
    pixel = complex(pixel)
    return rounded(((pixel.real + 0.5) / SIDE, (pixel.imag + 0.5) / SIDE), 3)
