"""Whether an area has a shape, however placed, turned, mirrored or scaled."""

import cmath
import math
from collections.abc import Iterator
from functools import cached_property
from typing import NamedTuple

import cv2
import numpy as np
import shapely

from ravenspec.perception.tracing.contours import level_lines
from ravenspec.perception.tracing.masks import Array, Mask, depths
from ravenspec.pictures.geometry import (
    Symmetry,
    harmonics_of,
    points_along,
    symmetry_of,
    turns_onto,
)

_POINTS = 72
_MOST_TURNS = 4
_FINE = np.arange(-3, 3.1, 0.75)


class Pose(NamedTuple):
    turn: float = 0
    """Degrees clockwise, after any mirroring."""
    mirrored: bool = False

    def applied(self, points: Array) -> Array:
        return (-points.conj() if self.mirrored else points) * cmath.rect(
            1, math.radians(self.turn)
        )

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


def spaced(lines: list[Array]) -> Array:
    """Points at even steps along some lines."""
    return points_along(lines, (np.arange(_POINTS) + 0.5) / _POINTS)


def likely_turns(one: Array, other: Array, mirrors: bool = True) -> Iterator[tuple[bool, Array]]:
    """Given their harmonics, the turns that may lay one on the other: as it is, and mirrored."""
    for mirrored in (False, True)[: 1 + mirrors]:
        turns = turns_onto(one, other, 0.6, mirrored=mirrored)
        yield mirrored, np.add.outer(turns[:_MOST_TURNS], _FINE).ravel()


def sampled(image: Array, points: Array) -> Array:
    """Its values at some rows of points, between pixels."""
    where = points.astype(np.complex64).view(np.float32).reshape(*points.shape, 2)
    return cv2.remap(image, where, None, cv2.INTER_LINEAR, borderMode=cv2.BORDER_REPLICATE)


class DistanceField:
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
        return sampled(self.field, points * self.spread.radius + self.spread.centre)

    def misfits(self, points: Array, turns: Array, depth: float = 0, notches: int = 0) -> Array:
        """How far from its edge the points lie at each turn, stressing the furthest. So many
        points as `notches` may lie anywhere inside, where a line has filled a notch."""
        spins = np.exp(1j * np.radians(turns)).astype(np.complex64)
        distances = self.distances(spins[:, None] * points.astype(np.complex64)) + depth
        if notches:
            distances = distances.clip(np.sort(distances)[:, notches, None])
        # Compression makes a whole edge a little fatter or thinner.
        distances -= np.clip(distances.mean(axis=1, keepdims=True), -0.4, 0.4)
        return np.asarray(np.sqrt(np.sqrt(np.square(np.square(distances)).mean(axis=1))))

    @cached_property
    def harmonics(self) -> Array:
        return harmonics_of([line - self.spread.centre for line in self.outlines])

    def aligned(
        self,
        points: Array,
        harmonics: Array,
        mirrors: bool = True,
        depth: float = 0,
        notches: int = 0,
    ) -> tuple[float, Pose]:
        """The pose that lays a shape's points on its edge, and their misfit."""
        fits = []
        for mirrored, turns in likely_turns(harmonics, self.harmonics, mirrors):
            misfits = self.misfits(Pose(0, mirrored).applied(points), turns, depth, notches)
            fits.append((float(misfits.min()), Pose(float(turns[misfits.argmin()]), mirrored)))
        return min(fits, key=lambda fit: fit[0] + 0.05 * fit[1].mirrored)

    def matched(self, model: "DistanceField") -> tuple[float, Pose]:
        """The pose in which the model is this form, and the misfit as a share of the tolerated."""
        mine, its = self.spread, model.spread
        slack = 3 / min(mine.radius, its.radius)
        if (
            abs(1 / mine.elongation - 1 / its.elongation) > 0.04 + slack / 2
            or abs(self.solidity - model.solidity) > 0.1 + slack / 2
        ):
            return math.inf, Pose()
        misfit, pose = self.aligned(model.points, model.harmonics)
        if misfit < 2 * self.tolerance:
            back = Pose(pose.turn if pose.mirrored else -pose.turn, pose.mirrored)
            returned = model.misfits(back.applied(self.points), np.zeros(1))[0]
            misfit = max(misfit, float(returned) * min(1, mine.radius / its.radius))
        return misfit / self.tolerance, pose

    @cached_property
    def symmetry(self) -> Symmetry:
        lines = ((line - self.spread.centre) / self.spread.radius for line in self.outlines)
        rings = shapely.MultiLineString([np.c_[line.real, line.imag] for line in lines])
        return symmetry_of(rings, 2.5 * self.tolerance / self.spread.radius)
