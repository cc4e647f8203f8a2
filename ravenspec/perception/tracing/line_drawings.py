"""Reads a line drawing on its own: each closed outline, each solid and each loose line.

The tracer looks for the shapes that recur among an item's cells, and idealises them. In an oddity
trial or a concept no shape need recur, and the very wobble of one may be what tells it apart.
"""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import cv2
import numpy as np
import shapely

from ravenspec.perception.tracing.masks import Array
from ravenspec.pictures.figures import Figure, Picture
from ravenspec.pictures.images import Pixels
from ravenspec.pictures.paints import BLACK
from ravenspec.pictures.paths import Contour
from ravenspec.pictures.svg_figures import DRAWN, figure_through

MAX_FIGURES = 60
"""Of more, the largest are kept."""
MAX_SIDE = 256
"""A larger image is reduced to this."""

_FAINTEST, _PAPER = 40, 215
_LEAST_CHROMA = 12
_SMALLEST_SPECK = 3
_MARGIN = 4
_ZOOM = 3
# Shares of the largest face of one connected drawing: a pinhole, and a chink between two others.
_PINHOLE, _CHINK = 0.35, 0.25
# A face lies inside another that walls in this share of it.
_WALLED = 0.6
# The longest spike that belongs to an outline, as a share of that outline's extent.
_SPIKE = 0.65
_PLUS = cv2.getStructuringElement(cv2.MORPH_CROSS, (3, 3))
_AROUND = ((-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1), (0, -1), (-1, -1))


def read_line_drawing(cell: Pixels) -> tuple[Picture, float] | None:
    """Its figures, and the side of a pixel. None unless it is lines and black on white."""
    if (side := max(cell.shape[:2])) > MAX_SIDE:
        size = [max(1, round(each * MAX_SIDE / side)) for each in cell.shape[1::-1]]
        cell, side = np.asarray(cv2.resize(cell, size, interpolation=cv2.INTER_AREA)), MAX_SIDE
    colours = cell if cell.ndim == 3 else cv2.cvtColor(cell, cv2.COLOR_GRAY2RGB)
    depth = 255 - colours.min(axis=2)
    tinted = ((depth > 255 - _PAPER) & (colours.max(axis=2) > 90)).view(np.uint8)
    if cv2.erode(tinted, np.ones((5, 5), np.uint8), borderValue=0).any():
        return None
    ink = (depth > max(_FAINTEST, min(100, depth.max() / 2))).view(np.uint8)
    _, labels, stats, _ = cv2.connectedComponentsWithStats(np.pad(_closed_at_edges(ink), _MARGIN))
    colours = np.pad(colours, ((_MARGIN,) * 2, (_MARGIN,) * 2, (0, 0)), constant_values=255)
    corner = (side - np.array(cell.shape[1::-1])) / 2 - 2 * _MARGIN
    figures: list[Figure] = []
    for label in (1 + np.argsort(-stats[1:, 4], kind="stable"))[:MAX_FIGURES]:
        x, y, width, height, area = stats[label]
        box = np.s_[y - _MARGIN : y + height + _MARGIN, x - _MARGIN : x + width + _MARGIN]
        if area >= _SMALLEST_SPECK:
            drawing = _ConnectedInk(
                labels[box] == label, colours[box], corner + np.array([x, y]), side
            )
            figures += drawing.figures()
    return tuple(sorted(figures, key=lambda each: -each.size)[:MAX_FIGURES]), 1 / side


class _ConnectedInk:
    """One connected piece of ink."""

    def __init__(self, ink: Array, colours: Array, corner: Array, side: int) -> None:
        self.ink, self.colours, self.corner, self.side = ink, colours, corner, side
        faces = sorted(_pieces(~ink, 4)[1:], key=lambda face: -face.sum())[:MAX_FIGURES]
        self.whole = _filled(ink)
        shore = _grown(~self.whole, 2.4)
        self.faces = [face for face in faces if not _is_pinhole(face, faces[0].sum(), shore, side)]
        self.lines = self.whole & ~np.any([ink & False, *self.faces], axis=0)
        self.depth = cv2.distanceTransform(self.lines.view(np.uint8), cv2.DIST_L2, 3)
        self.thickest = max(2.5, side / 45)
        self.solid = _grown(self.depth > self.thickest, self.thickest + 1) & self.lines
        thin = self.lines & ~self.solid
        self.width = float(np.clip(thin.sum() / max(1, _rim(thin) / 2), 1, 6))

    def figures(self) -> Iterator[Figure]:
        if not self.faces and _is_dot(self.whole):
            yield self._closed(self.whole, filled=True)
            return
        reach = self.width + 0.6
        bodies = [_filled(face | _grown(face, reach) & self.lines) for face in self.faces]
        bodies = _without_chinks(bodies, self.faces, self.whole, reach)
        solids = [each for each in _pieces(self.solid) if each.sum() > self.thickest**2]
        closed = [*bodies, *map(_filled, solids)]
        covered = np.any([self.ink & False, *(b & ~self._within(b) for b in closed)], axis=0)
        for piece in _pieces(self.lines & ~covered & ~self.solid):
            near = _grown(piece, 1.5)
            owner = max(closed, key=lambda body: (near & body).sum(), default=None)
            if owner is not None and _extent(piece) < max(4, _SPIKE * _extent(owner)):
                owner |= piece
            else:
                yield from self._line(near & self.lines)
        for number, body in enumerate(closed):
            yield self._closed(body, filled=number >= len(bodies))

    def _within(self, body: Array) -> Array:
        """All of it but its own outline."""
        return ~_grown(~body, self.width + 1.5)

    def _closed(self, body: Array, filled: bool) -> Figure:
        fine = cv2.resize(body.astype(np.float32), None, fx=_ZOOM, fy=_ZOOM)
        smooth = cv2.GaussianBlur(fine, (0, 0), _ZOOM * 0.45) > 0.42
        found, _ = cv2.findContours(smooth.view(np.uint8), cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_NONE)
        ring = cv2.approxPolyDP(max(found, key=len), 0.9, True)[:, 0] if found else np.zeros((0, 2))
        if len(ring) < 3 or not shapely.Polygon(ring).is_valid:
            pixels = shapely.multipoints(np.argwhere(body)[:, ::-1] * _ZOOM + 1)
            ring = shapely.get_coordinates(pixels.convex_hull.buffer(1, quad_segs=1))[:-1]
        own = self.ink & body & ~self._within(body)
        figure = self._figure([Contour((ring + 0.5) / _ZOOM, True)], own)
        return replace(figure, shading=5) if filled else figure

    def _line(self, piece: Array) -> Iterator[Figure]:
        lines = _centre_lines(piece, 1.5 * self.width + 1.5)
        if contours := [Contour(_smoothed(each) + 0.5, False) for each in lines]:
            yield self._figure(contours, piece & self.ink)

    def _figure(self, contours: list[Contour], ink: Array) -> Figure:
        placed = [Contour((c.points + self.corner) / self.side, c.closed) for c in contours]
        colour = np.sort(self.colours[ink if ink.any() else self.ink], axis=0)
        red, green, blue = middle = colour[len(colour) // 2].tolist()
        is_grey = max(middle) - min(middle) < _LEAST_CHROMA
        return replace(
            figure_through(placed, DRAWN),
            ink=BLACK if is_grey else f"#{red:02x}{green:02x}{blue:02x}",
            stroke=round(self.width / self.side, 4),
        )


def _closed_at_edges(ink: Array) -> Array:
    """An outline that the edge of the picture shaves is closed along that edge."""
    _, labels = cv2.connectedComponents(ink)
    closed = ink.copy()
    for edge in np.s_[0, :], np.s_[-1, :], np.s_[:, 0], np.s_[:, -1]:
        for a, b in pairwise(np.flatnonzero(labels[edge])):
            if labels[edge][a] == labels[edge][b] and b - a < max(ink.shape) / 4:
                closed[edge][a:b] = 1
    return closed


def _is_pinhole(face: Array, largest: int, shore: Array, side: int) -> bool:
    """Such as is left where the two sides of a spike run together."""
    area = face.sum()
    is_thin = cv2.erode(face.view(np.uint8), _PLUS).sum() <= 2
    is_inland = area > 4 and (face & shore).sum() < 0.4 * area
    return bool(
        area < 2 or (is_thin and not is_inland and area < min(_PINHOLE * largest, side / 3))
    )


def _extent(mask: Array) -> int:
    return int(np.ptp(np.nonzero(mask), axis=1).max())


def _pieces(mask: Array, connectivity: int = 8) -> list[Array]:
    """The first is the one at the top left. Of very many, only the largest follow."""
    _, labels, stats, _ = cv2.connectedComponentsWithStats(
        mask.view(np.uint8), connectivity=connectivity
    )
    others = 2 + np.argsort(-stats[2:, 4], kind="stable")[:MAX_FIGURES]
    return [labels == label for label in (1, *others)] if len(stats) > 1 else []


def _filled(mask: Array) -> Array:
    outside = mask.astype(np.uint8)
    cv2.floodFill(outside, None, (0, 0), (2,))
    return np.asarray(outside != 2)


def _grown(mask: Array, reach: float) -> Array:
    return np.asarray(cv2.distanceTransform((~mask).view(np.uint8), cv2.DIST_L2, 3) <= reach)


def _rim(mask: Array) -> float:
    found, _ = cv2.findContours(mask.view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    return sum(cv2.arcLength(each, True) for each in found)


def _is_dot(mask: Array) -> bool:
    points = cv2.findNonZero(mask.view(np.uint8))
    shorter, longer = sorted(np.add(cv2.minAreaRect(points)[1], 1))
    return bool(
        longer < 2.2 * shorter and mask.sum() > 0.95 * cv2.contourArea(cv2.convexHull(points))
    )


def _without_chinks(
    bodies: list[Array], faces: list[Array], whole: Array, reach: float
) -> list[Array]:
    """A face that all but lies within one other is a figure inside it. A small one that is walled
    in by several is a chink between them or, if convex, where they overlap."""
    if len(bodies) < 2:
        return bodies
    outside, kept = _grown(~whole, reach), dict(enumerate(bodies))
    walls = [_grown(face, reach + 0.5) for face in faces]
    for number in reversed(range(1, len(bodies))):
        wall = _grown(faces[number], 1.5) & ~faces[number]
        shares = {n: (wall & walls[n]).sum() / wall.sum() for n in kept if n < number}
        others = [n for n, share in shares.items() if share > 0.15]
        area = faces[number].sum()
        if not others:
            continue
        if max(shares.values()) > _WALLED and sum(s > 0.3 for s in shares.values()) == 1:
            kept[max(shares, key=shares.__getitem__)] |= bodies[number]
        elif others[1:] and (wall & outside).sum() < 0.3 * wall.sum():
            is_lens = _is_convex(faces[number])
            if is_lens or area < _CHINK * min(faces[n].sum() for n in others):
                for n in others if is_lens else ():
                    kept[n] |= bodies[number]
                del kept[number]
    return list(kept.values())


def _is_convex(mask: Array) -> bool:
    hull = cv2.convexHull(cv2.findNonZero(mask.view(np.uint8)))
    return bool(mask.sum() > cv2.contourArea(hull))


def _centre_lines(mask: Array, shortest: float) -> list[Array]:
    """From end or junction to the next, without the short spurs that thinning leaves."""
    thin = _thinned(mask)
    steps = []
    for dy, dx in _AROUND[1:5]:
        joined = thin & np.roll(thin, (-dy, -dx), (0, 1))
        if dy and dx:
            joined &= ~np.roll(thin, -dy, 0) & ~np.roll(thin, -dx, 1)
        starts = np.argwhere(joined)[:, ::-1]
        steps.append(np.stack([starts, starts + np.array([dx, dy])], axis=1))
    lines = _merged(shapely.linestrings(np.concatenate(steps).astype(float)))
    ends = [tuple(end) for line in lines for end in shapely.get_coordinates(line)[[0, -1]].tolist()]
    is_loose = [
        1 in (ends.count(a), ends.count(b)) for a, b in zip(ends[::2], ends[1::2], strict=True)
    ]
    long = lines[~(np.array(is_loose, bool) & (shapely.length(lines) < shortest))]
    return [shapely.get_coordinates(line) for line in (_merged(long) if len(long) else lines)]


def _merged(lines: Array) -> Array:
    return np.asarray(shapely.get_parts(shapely.line_merge(shapely.MultiLineString(list(lines)))))


def _thinned(mask: Array) -> Array:
    """Guo and Hall's thinning, which keeps diagonal lines whole."""
    thin, before = mask.copy(), -1
    while before != (before := int(thin.sum())):
        for half in (0, 4):
            p = [np.roll(thin, (-dy, -dx), (0, 1)) for dy, dx in _AROUND[half:] + _AROUND[:half]]
            crossings = sum(~p[i] & (p[i + 1] | p[(i + 2) % 8]) for i in range(0, 8, 2))
            pairs = np.array([p[i - 1] | p[i] for i in range(8)])
            near = np.minimum(pairs[::2].sum(axis=0), pairs[1::2].sum(axis=0))
            thin &= ~(
                (crossings == 1) & (near >= 2) & (near <= 3) & ~((p[4] | p[5] | ~p[7]) & p[6])
            )
    return thin


def _smoothed(line: Array) -> Array:
    smooth = line.copy()
    smooth[1:-1] = (line[:-2] + 2 * line[1:-1] + line[2:]) / 4
    return np.asarray(shapely.get_coordinates(shapely.linestrings(smooth).simplify(0.3)))
