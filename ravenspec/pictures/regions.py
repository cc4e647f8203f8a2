"""What the marks of a drawing paint, and which of them are one object."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import combinations

import numpy as np
import shapely
from shapely import LineString, Polygon

from ravenspec.findings import StrPath
from ravenspec.findings.codes import files as codes
from ravenspec.pictures.geometry import meet_more_than, valid
from ravenspec.pictures.paths import Contour, Points
from ravenspec.pictures.shapes import MAX_CROSSINGS
from ravenspec.pictures.svg import Mark

_SPECK = 1e-7
_MOST_NEIGHBOURS = 20
# The share of the drawing's extent within which the ends of two lines are joined.
_JOINED = 0.005
_STRAIGHT_ON = np.cos(np.radians(7))


def painted(mark: Mark) -> list[Contour]:
    """The boundary of what it fills or, where they are more than that, all its lines."""
    if np.ptp(np.vstack([contour.points for contour in mark.contours]), axis=0).max() < _SPECK:
        return []
    bounding = [c for c in mark.contours if _bounds_a_region(c, mark)]
    rings = [shapely.LinearRing(contour.points) for contour in bounding]
    is_simple = shapely.MultiLineString(rings).is_simple
    if mark.ink and (len(rings) < len(mark.contours) or not (mark.fill or is_simple)):
        lines = (Contour(c.trace, False) for c in mark.contours if not _bounds_a_region(c, mark))
        return [*(Contour(contour.points, True) for contour in bounding), *lines]
    if len(rings) == 1 and is_simple:
        return [Contour(bounding[0].points, True)]
    faces = shapely.get_parts(shapely.polygonize([shapely.union_all(rings)]))
    by_parity = mark.even_odd or not mark.fill
    inside = [bool(each % 2 if by_parity else each) for each in _windings(bounding, faces)]
    parts = shapely.get_parts(
        shapely.union_all([Polygon(), *map(valid, faces[np.array(inside, bool)])])
    )
    # A sliver between edges that all but coincide would come back as a stray line.
    rings = [r for r in shapely.get_rings(parts) if Polygon(r).area > _SPECK * r.length]
    return [Contour(shapely.get_coordinates(ring)[:-1], True) for ring in rings]


def joined_marks(marks: Sequence[Mark], extent: float) -> list[Mark]:
    """One mark for each object. A fill and an outline of one shape are one object, and so are
    lines of one group and label that end on one another."""
    distinct: dict[bytes, Mark] = {}
    for mark in marks:
        key = np.vstack([contour.points for contour in mark.contours]).round(6).tobytes()
        below = distinct.get(key, mark)
        fill, label = mark.fill or below.fill, below.label or mark.label
        pen = mark if mark.ink else below
        distinct[key] = replace(below, fill=fill, label=label, ink=pen.ink, width=pen.width)
    shapes, lines = [], defaultdict(list)
    for mark in distinct.values():
        if any(_bounds_a_region(contour, mark) for contour in mark.contours):
            shapes.append(mark)
        elif mark.ink:
            lines[mark.groups, mark.label].append(replace(mark, fill=None))
    near = _JOINED * extent
    together = (each for alike in lines.values() for each in _connected(alike, near))
    return [_with_lines_joined(mark, near) for mark in (*shapes, *together)]


def refuse_tangles(marks: Sequence[Mark], near: float, path: StrPath) -> None:
    traces = [contour.trace for mark in marks for contour in mark.contours]
    if sum(map(len, traces)) ** 2 <= MAX_CROSSINGS:
        return
    coarse = [LineString(trace).simplify(near / 4) for trace in traces]
    pairs = _MOST_NEIGHBOURS * (shapely.count_coordinates(coarse) - len(coarse) + 200) / 2
    if meet_more_than(pairs, coarse, near) or meet_more_than(MAX_CROSSINGS, coarse):
        limit = f"{MAX_CROSSINGS:,} crossings, or {_MOST_NEIGHBOURS} lines that touch each line"
        raise codes.LIMIT_EXCEEDED.error(f"the drawing is past the limit of {limit}", path)


def _bounds_a_region(contour: Contour, mark: Mark) -> bool:
    """A fill closes an open path, unless that is straight."""
    if not (contour.closed or mark.fill) or len(contour.points) < 3:
        return False
    hull = shapely.linestrings(contour.points).convex_hull
    return bool(hull.area > 2e-4 * hull.length**2)


def _windings(contours: Sequence[Contour], faces: Sequence[Polygon]) -> Iterator[int]:
    """How many times the contours go round each face."""
    rings = [contour.points @ [1, 1j] for contour in contours]
    starts = np.concatenate([[], *rings])
    ends = np.concatenate([[], *(np.roll(ring, -1) for ring in rings)])
    for face in faces:
        point = complex(*face.representative_point().coords[0])
        yield round(np.angle((ends - point) * (starts - point).conj()).sum() / (2 * np.pi))


def _connected(marks: list[Mark], near: float) -> Iterator[Mark]:
    lines = [shapely.MultiLineString([c.trace for c in mark.contours]) for mark in marks]
    ends = [shapely.MultiPoint([c.points[i] for c in m.contours for i in (0, -1)]) for m in marks]
    parts = list(range(len(marks)))
    for a, b in shapely.STRtree(lines).query(ends, "dwithin", near).T.tolist():
        if parts[a] != parts[b]:
            parts = [parts[a] if part == parts[b] else part for part in parts]
    for wanted in dict.fromkeys(parts):
        members = [mark for mark, part in zip(marks, parts, strict=True) if part == wanted]
        yield replace(members[0], contours=tuple(c for mark in members for c in mark.contours))


def _with_lines_joined(mark: Mark, near: float) -> Mark:
    """Two ends that meet are joined. Of more, only those are that run straight on."""
    runs = [c.points for c in mark.contours if not c.closed]
    if mark.fill or not runs:
        return mark
    # End 2n is the start of run n, and 2n + 1 its end.
    ends = np.array([run[index] for run in runs for index in (0, -1)]) @ [1, 1j]
    inward = np.array([run[index] for run in runs for index in (1, -2)]) @ [1, 1j] - ends
    inward /= np.abs(inward)
    partners: dict[int, int] = {}
    free = np.ones(len(ends), bool)
    for end in range(len(ends)):
        meeting = np.flatnonzero(free & (np.abs(ends - ends[end]) <= near)).tolist()
        free[meeting] = False
        for a, b in combinations(meeting[:12], 2):
            fits = len(meeting) == 2 or -(inward[a] * inward[b].conj()).real >= _STRAIGHT_ON
            is_speck = a // 2 == b // 2 and len(runs[a // 2]) < 4
            if fits and not is_speck and a not in partners and b not in partners:
                partners[a], partners[b] = b, a
    closed = (contour for contour in mark.contours if contour.closed)
    return replace(mark, contours=(*closed, *_followed(runs, partners)))


def _followed(runs: list[Points], partners: dict[int, int]) -> Iterator[Contour]:
    used: set[int] = set()
    for start in sorted(range(2 * len(runs)), key=partners.__contains__):
        pieces: list[Points] = []
        end: int | None = start
        while end is not None and end // 2 not in used:
            used.add(end // 2)
            pieces.append(runs[end // 2][:: -1 if end % 2 else 1])
            end = partners.get(end ^ 1)
        if pieces:
            points = np.vstack([pieces[0][:1], *(piece[1:] for piece in pieces)])
            is_closed = end is not None and len(points) > 3
            yield Contour(points[1:] if is_closed else points, is_closed)
