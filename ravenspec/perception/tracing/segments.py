"""Drawings in straight lines, parted into those lines however they cross and meet."""

from collections.abc import Sequence
from itertools import chain, pairwise
from typing import NamedTuple

import cv2
import numpy as np

from ravenspec.perception.tracing.bodies import rim
from ravenspec.perception.tracing.masks import SIDE, Array, Patch, depths, grown, union
from ravenspec.perception.tracing.matching import sampled
from ravenspec.perception.tracing.overlaps import Exemplars
from ravenspec.perception.tracing.snapping import snapped

_THICKEST = 0.04 * SIDE
_MOST_SEGMENTS = 16
# In pixels: how far apart two ends may lie and be one point, and how far a straight line wavers.
_SLACK, _WAVER = 4, 0.4
_ALONG = np.arange(-1.5 * SIDE, 1.5 * SIDE)
_ACROSS = np.arange(0.25, _THICKEST + 3, 0.5)


class Segment(NamedTuple):
    start: complex
    end: complex
    width: float

    def distances(self, points: Array) -> Array:
        step = self.end - self.start
        along = ((points - self.start) / step).real.clip(0, 1)
        return np.asarray(np.abs(points - self.start - along * step))


def is_thin(patch: Patch) -> bool:
    """Whether it could be drawn in solid lines alone."""
    return patch.line == "solid" and patch.thickness < min(_THICKEST, patch.length / 10)


def straightened(cells: list[list[Patch]]) -> list[list[Patch]]:
    """With a patch for each straight line. A closed outline is parted only if loose lines lie
    along all of it in other cells."""
    exemplars, known = Exemplars(), dict[Patch, list[Segment]]()

    def lines(patch: Patch) -> list[Segment]:
        if (like := exemplars.of(patch)) not in known:
            known[like] = _segments(like)
        by = patch.centre - like.centre + like.corner
        return [Segment(start + by, end + by, width) for start, end, width in known[like]]

    thin = list(filter(is_thin, chain(*cells)))
    found = {p: own for p in thin if not rim(p) and (own := lines(p))}
    drawn = union(found)
    found |= {p: own for p in thin if rim(p) and p.lies_on(drawn) and (own := lines(p))}
    found = _in_common_parts(found)
    return [
        [part for p in each for part in [_patch(s, p.ink) for s in found.get(p, ())] or [p]]
        for each in cells
    ]


def _segments(patch: Patch) -> list[Segment]:
    """By Hough's transform of its ridge, the longest first. Empty unless they draw all of it."""
    depth, inked = depths(patch.mask), patch.mask.astype(np.float32)
    ridge = patch.mask & (depth > cv2.dilate(depth, np.ones((3, 3), np.uint8)) - 0.7)
    pixels, found = _pixels(*patch.mask.shape), list[Segment]()
    left = patch.mask.copy()
    while len(found) < _MOST_SEGMENTS:
        pieces = [patch.share(piece) for piece in patch.pieces(left, 14)]
        if not pieces:
            return found
        votes = ridge & grown(np.max(pieces, axis=0), 3)
        peaks = cv2.HoughLines(votes, 1, np.pi / 180, 4)
        if peaks is None or not peaks.size:
            break
        reach, angle = peaks.ravel()[:2]
        normal = complex(np.exp(1j * angle))
        if not (segment := _fitted(inked, votes.astype(np.float32), reach * normal, 1j * normal)):
            break
        found.append(segment)
        left &= segment.distances(pixels) > segment.width / 2 + 1.2
    return []


def _fitted(inked: Array, votes: Array, origin: complex, heading: complex) -> Segment | None:
    """The stroke along that line with most votes, measured where nothing crosses it."""
    for _ in range(3):
        on, voted = (sampled(each, (origin + _ALONG * heading)[None])[0] for each in (inked, votes))
        runs = np.cumsum(on < 0.5)
        own = (on >= 0.5) & (runs == np.bincount(runs, voted).argmax())
        along, voted = _ALONG[own], voted[own] > 0
        if not voted.any():
            return None
        right, left = (
            (strip * (strip > 0.25).cumprod(axis=1)).sum(axis=1) / 2
            for side in (1j, -1j)
            for strip in [sampled(inked, origin + (along[:, None] + side * _ACROSS) * heading)]
        )
        widths, middles = right + left, (right - left) / 2
        clear = np.abs(widths - np.percentile(widths[voted], 35)) < 1
        if clear.sum() < max(6, len(along) / 5):
            return None
        slope, offset = np.polyfit(along[clear], middles[clear], 1)
        origin += 1j * offset * heading
        heading *= (1 + 1j * slope) / abs(1 + 1j * slope)
    width = float(widths[clear].mean())
    first, last = along[widths > width / 2][[0, -1]] + np.array([1, -1]) * (width - 2) / 2
    if np.std((middles - slope * along)[clear]) > _WAVER or last - first < 2 * width:
        return None
    return Segment(origin + first * heading, origin + last * heading, width)


def _in_common_parts(found: dict[Patch, list[Segment]]) -> dict[Patch, list[Segment]]:
    """Ends that lie together are made one. Lines are cut where others that lie along them end,
    if fewer different ones then draw the item."""
    every = list(chain(*found.values()))
    ends = np.array([end for each in every for end in each[:2]])
    points = {end: complex(ends[np.abs(ends - end) < _SLACK].mean()) for end in ends.tolist()}
    for end, point in points.items():
        points[end] = next(each for each in points.values() if abs(each - point) < _SLACK)
    widths = snapped((each.width for each in every), 0.8, 0.1)
    tidy = {s: Segment(points[s.start], points[s.end], widths[s.width]) for s in every}
    distinct = [each for each in dict.fromkeys(tidy.values()) if each.start != each.end]
    parts = {each: _cut(each, distinct) for each in distinct}
    if _count(list(chain(*parts.values()))) >= _count(distinct):
        parts = {each: [each] for each in distinct}
    return {p: [part for s in own for part in parts.get(tidy[s], ())] for p, own in found.items()}


def _count(segments: Sequence[Segment]) -> int:
    return len({frozenset(each[:2]) for each in segments})


def _cut(whole: Segment, others: Sequence[Segment]) -> list[Segment]:
    ends = np.array([each[:2] for each in others])
    within = ends[(whole.distances(ends) < _SLACK / 2).all(axis=1)].ravel().tolist()
    stops = sorted(dict.fromkeys(within), key=lambda end: abs(end - whole.start))
    return [Segment(start, end, whole.width) for start, end in pairwise(stops)]


def _patch(segment: Segment, ink: int) -> Patch:
    mask = segment.distances(_pixels(SIDE, SIDE)) <= max(segment.width / 2, 0.8)
    return Patch.around(mask.view(np.uint8), 0, 0, ink)


def _pixels(height: int, width: int) -> Array:
    return np.asarray(np.arange(width) + 1j * np.arange(height)[:, None], np.complex64)
