"""Whether two areas have the same shape, however each is placed, turned, mirrored or scaled."""

import cmath
import math
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np

from ravenspec.perception.tracing.masks import Array, Mask, depths

_POINTS = 72
_COARSE = np.arange(0, 360, 5.0)
_FINE = np.arange(-3, 3.1, 0.75)
_HIGHEST_ORDER = 24


class Pose(NamedTuple):
    turn: float = 0
    """Degrees clockwise, after any mirroring."""
    mirrored: bool = False

    def applied(self, points: Array) -> Array:
        return (-points.conj() if self.mirrored else points) * cmath.rect(
            1, math.radians(self.turn)
        )

    @property
    def is_upright(self) -> bool:
        return not self.mirrored and (self.turn + 5) % 360 < 10

    def after(self, first: "Pose") -> "Pose":
        turn = self.turn + (-first.turn if self.mirrored else first.turn)
        return Pose(turn % 360, self.mirrored != first.mirrored)


class Spread(NamedTuple):
    """The middle of a convex hull, and how far it reaches: neither depends on lines' widths."""

    centre: complex
    radius: float
    elongation: float
    """Its reach along its long axis over that across."""
    area: float

    @property
    def compactness(self) -> float:
        """1 for an ellipse and less for other hulls, however they are stretched."""
        return self.area * (self.elongation + 1 / self.elongation) / (4 * math.pi * self.radius**2)

    @classmethod
    def of(cls, points: Array) -> "Spread":
        hull = cv2.convexHull(np.stack([points.real, points.imag], -1).astype(np.float32))
        moments = cv2.moments(hull)
        size = moments["m00"]
        if size < 1e-6:
            return cls(complex(points.mean()), float(points.std()) + 1e-3, math.inf, 1e-6)
        across, down, skew = (moments[name] / size for name in ("mu20", "mu02", "mu11"))
        total, excess = across + down, math.hypot(across - down, 2 * skew)
        centre = complex(moments["m10"], moments["m01"]) / size
        return cls(
            centre, math.sqrt(total), math.sqrt((total + excess) / (total - excess + 1e-9)), size
        )


def spaced(lines: list[Array], count: int = _POINTS) -> Array:
    """Points at even steps along some lines."""
    points = np.concatenate(lines)
    steps = np.concatenate([np.append(0, np.abs(np.diff(line))) for line in lines]).cumsum()
    stops = (np.arange(count) + 0.5) * steps[-1] / count
    return np.asarray(np.interp(stops, steps, points))


class Form:
    """The shape of an area, less `inset` all round, which is the middle of an outline."""

    def __init__(self, mask: Mask, inset: float = 0, roughness: float = 1) -> None:
        inside, outside = depths(mask), depths(1 - mask)
        signed = outside - inside + mask - 0.5
        self.field = cv2.GaussianBlur(signed.astype(np.float32), (3, 3), 0.6) + np.float32(inset)
        """How far each pixel lies outside the shape."""
        self.outlines = level_lines(self.field) or level_lines(signed)
        self.spread = Spread.of(np.concatenate(self.outlines))
        self.area = float(np.clip(0.5 - self.field, 0, 1).sum())
        self.points = (spaced(self.outlines) - self.spread.centre) / self.spread.radius
        self.tolerance = (0.42 + 0.007 * self.spread.radius) * roughness
        """The misfit, in pixels, that drawing and compression can account for."""

    @property
    def solidity(self) -> float:
        return self.area / self.spread.area

    def distances(self, points: Array) -> Array:
        """How far outside it some rows of points lie, given about its centre in radii."""
        at = (points * self.spread.radius + self.spread.centre).astype(np.complex64)
        where = at.view(np.float32).reshape(*at.shape, 2)
        return cv2.remap(self.field, where, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)

    def misfits(self, points: Array, turns: Array, depth: float = 0) -> Array:
        """How far from its edge the points lie at each turn, stressing the furthest."""
        spins = np.exp(1j * np.radians(turns)).astype(np.complex64)
        distances = self.distances(spins[:, None] * points.astype(np.complex64)) + depth
        # Compression makes a whole edge a little fatter or thinner.
        distances -= np.clip(distances.mean(axis=1, keepdims=True), -0.4, 0.4)
        return np.asarray(np.sqrt(np.sqrt(np.square(np.square(distances)).mean(axis=1))))

    def aligned(self, points: Array, mirrors: bool = True, depth: float = 0) -> tuple[float, Pose]:
        """The pose that lays the points on its edge, and their misfit. Plain poses win ties."""
        fits = []
        for mirrored in (False, True)[: 1 + mirrors]:
            flipped = Pose(0, mirrored).applied(points)
            turns = _COARSE[self.misfits(flipped, _COARSE, depth).argmin()] + _FINE
            misfits = self.misfits(flipped, turns, depth)
            fits.append((float(misfits.min()), Pose(float(turns[misfits.argmin()]), mirrored)))
        return min(fits, key=lambda fit: fit[0] + 0.05 * fit[1].mirrored)

    def matched(self, model: "Form") -> tuple[float, Pose]:
        """The pose in which the model is this form, and the misfit as a share of the tolerated."""
        mine, its = self.spread, model.spread
        slack = 3 / min(mine.radius, its.radius)
        if (
            abs(1 / mine.elongation - 1 / its.elongation) > 0.04 + slack / 2
            or abs(self.solidity - model.solidity) > 0.1 + slack / 2
        ):
            return math.inf, Pose()
        misfit, pose = self.aligned(model.points)
        if misfit < 2 * self.tolerance:
            back = Pose(pose.turn if pose.mirrored else -pose.turn, pose.mirrored)
            returned = model.misfits(back.applied(self.points), np.zeros(1))[0]
            misfit = max(misfit, float(returned) * min(1, mine.radius / its.radius))
        return misfit / self.tolerance, pose

    @cached_property
    def folds(self) -> int:
        """How many turns leave it the same; 0 where all do."""
        orders = np.arange(2, _HIGHEST_ORDER + 1)
        misfits = self.misfits(self.points, np.append(360 / orders, [97, 41, 139]))
        keeps = misfits < self.tolerance
        if keeps.all():
            return 0
        # A small turn moves any edge little, so its multiples must keep the shape too.
        for order in orders[keeps[:-3]][::-1].tolist():
            if self.misfits(self.points, np.arange(1, order) * 360 / order).max() < self.tolerance:
                return int(order)
        return 1

    @cached_property
    def mirror_turn(self) -> float | None:
        """The turn that brings its mirror image back onto it, if one does."""
        misfit, pose = self.aligned(-self.points.conj(), mirrors=False)
        return pose.turn if misfit < self.tolerance else None


def level_lines(field: Array) -> list[Array]:
    """The closed lines along which a field of distances is 0, to a fraction of a pixel."""
    found, _ = cv2.findContours((field < 0).view(np.uint8), cv2.RETR_LIST, cv2.CHAIN_APPROX_NONE)
    lines = []
    for outline in found:
        if len(outline) < 4:
            continue
        x, y = np.concatenate([outline, outline[:1]])[:, 0].T.clip(
            1, np.array(field.shape)[::-1, None] - 2
        )
        slope = (field[y, x + 1] - field[y, x - 1] + 1j * (field[y + 1, x] - field[y - 1, x])) / 2
        lines.append(x + 1j * y - field[y, x] * slope / np.maximum(np.abs(slope) ** 2, 0.4))
    return lines
