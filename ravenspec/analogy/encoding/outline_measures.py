"""What can be measured of one figure. A turn of the page changes only places and directions."""

import cmath
import colorsys
import math
from functools import cached_property, lru_cache
from itertools import combinations, pairwise
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from ravenspec.analogy.encoding.entities import Entity
from ravenspec.pictures.geometry import (
    Line,
    corners_of,
    cut_at,
    is_straight,
    points_along,
    points_of,
    turn_from,
    turns_at,
    width_of,
)
from ravenspec.pictures.outlines import ink_of
from ravenspec.pictures.paints import rgb

_RING = 64
# Where a shape's distances are sampled, in radii of the disc that has its moment of inertia.
_POLAR_GRID = np.outer((0.5, 0.9, 1.3), np.exp(2j * np.pi * np.arange(_RING) / _RING))
_TURNS = 256

_SAMPLES = 192
# A corner is judged between arms of this share of the line, and of no fewer pixels than this.
_ARM, _ARM_PIXELS = 0.025, 3.2
# Degrees: the least turn of a corner in exact and in traced lines, and how far an angle may be out.
_CORNER, _TRACED_CORNER, _WOBBLE, _TRACED_WOBBLE = 15, 30, 3, 8
_BOW = 0.03
# The chroma from which a colour is plainly no grey.
_VIVID = 0.15


class _Course(NamedTuple):
    """How one line runs. Turns are in degrees, and positive where an outline is convex."""

    corners: list[float]
    sides: list[complex]
    """Those that are straight."""
    turns: NDArray[np.float64]
    """At each step of an arm's length."""


class Outline:
    """Each name in `MEASURES` is a number, with lengths in shares of the picture."""

    MEASURES = (
        *("x", "y", "left", "top", "right", "bottom", "size", "diameter", "area", "length"),
        *("darkness", "stroke", "holes", "lines", "ends", "junctions"),
        *("corners", "reflex_corners", "right_angles", "sharpest", "parallels", "sides"),
        *("side_ratio", "straightness", "bending", "winding", "opening", "inflections"),
        *("convexity", "dent", "elongation", "direction", "roundness"),
        *("asymmetry", "half_turn_asymmetry", "handedness"),
    )

    def __init__(self, entity: Entity, grain: float) -> None:
        """`grain` is the side of a pixel, where the figure was traced."""
        self.entity, self.grain, self.region = entity, grain, entity.region
        self.left, self.top, self.right, self.bottom = self.region.bounds
        self.x, self.y = shapely.get_coordinates(self.region.centroid)[0]
        self.area, self.size, self.darkness = self.region.area, entity.size, entity.darkness
        self.stroke, self.lines = entity.figure.stroke, len(entity.curves)
        self._wobble = _TRACED_WOBBLE if grain else _WOBBLE

    @cached_property
    def hull(self) -> shapely.Polygon:
        return self.region.convex_hull

    @cached_property
    def spectra(self) -> Line:
        """Its shape without its place and size, and that of its mirror image: the harmonics of its
        signed distance field along circles about its centroid. A wobble hardly changes them."""
        rings = [points_of(ring) - complex(self.x, self.y) for ring in self._rings]
        starts, ends = (np.concatenate([r[cut] for r in rings]) for cut in np.s_[:-1, 1:])
        swept = (starts.conj() * ends).imag
        inertia = swept @ (abs(starts) ** 2 + abs(ends) ** 2 + (starts.conj() * ends).real) / 6
        radius = math.sqrt(2 * abs(inertia / swept.sum()))
        grid, steps = (radius * _POLAR_GRID).reshape(-1, 1), ends - starts + 1e-15
        along = ((grid - starts) / steps).real.clip(0, 1)
        field = np.abs(grid - starts - along * steps).min(axis=1) / radius
        field[shapely.contains_xy(self.region, grid.real + self.x, grid.imag + self.y)[:, 0]] *= -1
        plain = field.reshape(_POLAR_GRID.shape)
        mirrored = np.roll(plain[:, ::-1], _RING // 2 + 1, axis=1)
        return np.fft.rfft([plain, mirrored])[..., :-1] / (_RING * math.sqrt(len(plain)))

    @cached_property
    def _rings(self) -> list[shapely.LinearRing]:
        simple = self.region.simplify(self.diameter / 500)
        parts = (shapely.geometry.polygon.orient(each) for each in shapely.get_parts(simple))
        return [ring for part in parts for ring in (part.exterior, *part.interiors)]

    @cached_property
    def colour(self) -> tuple[float, ...]:
        """Of its fill or, if that is white, of a coloured line. Hue counts most."""
        fill, ink = self.entity.fill, rgb(ink_of(self.entity.figure))
        channels = fill if min(fill) < 1 or not any(ink) else [level / 255 for level in ink]
        hue, lightness, _ = colorsys.rgb_to_hls(*channels)
        vivid = min(1, (max(channels) - min(channels)) / _VIVID)
        around = cmath.rect(vivid / 2, math.tau * hue)
        return around.real, around.imag, lightness * (1 - 0.75 * vivid)

    @cached_property
    def diameter(self) -> float:
        return width_of(self.hull)

    @property
    def length(self) -> float:
        return float(sum(line.length for line in self.entity.curves) or self.region.length)

    @property
    def holes(self) -> int:
        return len(self.entity.holes)

    @property
    def ends(self) -> int:
        return self._meetings.count(1)

    @property
    def junctions(self) -> int:
        return sum(count > 2 for count in self._meetings)

    @property
    def corners(self) -> int:
        return len(self._corners)

    @property
    def reflex_corners(self) -> int:
        return 0 if self.lines else sum(turn < 0 for turn in self._corners)

    @property
    def right_angles(self) -> int:
        return sum(abs(abs(turn) - 90) <= self._wobble for turn in self._corners)

    @property
    def sharpest(self) -> float:
        """Its smallest angle; 180 where it has no corner."""
        return 180 - max(map(abs, self._corners), default=0)

    @property
    def sides(self) -> int:
        return len(self._sides)

    @property
    def parallels(self) -> int:
        """How many pairs of its straight sides are parallel."""
        limit = math.sin(math.radians(self._wobble))
        pairs = combinations(self._sides, 2)
        return sum(abs((a * b.conjugate()).imag) <= limit * abs(a * b) for a, b in pairs)

    @property
    def side_ratio(self) -> float:
        """Its shortest straight side over its longest."""
        lengths = [abs(side) for side in self._sides]
        return min(lengths) / max(lengths) if lengths[1:] else math.nan

    @property
    def straightness(self) -> float:
        """The share of its length that is straight."""
        return min(1, sum(map(abs, self._sides)) / self.length)

    @property
    def bending(self) -> float:
        """How far its lines turn, either way, in full turns."""
        return float(sum(np.abs(each.turns).sum() for each in self._courses) / 360)

    @property
    def winding(self) -> float:
        """How far a lone line turns clockwise on the way from its outer end, in full turns."""
        if self.lines != 1 or self.ends != 2:
            return math.nan
        first, last = np.abs(points_of(self.entity.curves[0])[[0, -1]] - complex(self.x, self.y))
        return float(self._courses[0].turns.sum() / 360 * (1 if first >= last else -1))

    @property
    def opening(self) -> float:
        """The distance between the two ends of a lone line."""
        if self.lines != 1 or self.ends != 2:
            return math.nan
        return float(abs(np.subtract(*points_of(self.entity.curves[0])[[0, -1]])))

    @property
    def inflections(self) -> int:
        """How often its lines change from bending one way to bending the other."""
        bends = (each.turns[np.abs(each.turns) > 2 * self._wobble] for each in self._courses)
        return sum(int(np.count_nonzero(np.diff(np.sign(each)))) for each in bends)

    @property
    def convexity(self) -> float:
        return float(self.area / self.hull.area)

    @cached_property
    def dent(self) -> float:
        """The depth of its deepest hollow."""
        outer = shapely.get_exterior_ring(shapely.get_parts(self.region))
        points = shapely.points(shapely.get_coordinates(outer))
        return float(shapely.distance(points, self.hull.exterior).max())

    @property
    def elongation(self) -> float:
        """From 0, for a figure as wide as it is long, to 1 for a straight line."""
        spread = float(abs(self._moment(2, 0)))
        return 1 - math.sqrt(max(1 - spread, 0) / (1 + spread))

    @property
    def direction(self) -> float:
        """Of its long axis, in degrees clockwise from level, from -90 to 90, if it has one."""
        moment = self._moment(2, 0)
        return float(np.angle(moment, deg=True) / 2) if abs(moment) > 0.1 else math.nan

    @property
    def roundness(self) -> float:
        """The share that it fills of the smallest circle around it."""
        return float(self.area / (math.pi * self.diameter**2 / 4))

    @cached_property
    def asymmetry(self) -> float:
        """How far it lies from its mirror image, at best, as a share of its radius."""
        return float(misfits(self.spectra[1], self.spectra[0]).min())

    @property
    def half_turn_asymmetry(self) -> float:
        return float(misfits(self.spectra[0], self.spectra[0])[_TURNS // 2])

    @property
    def handedness(self) -> float:
        """A skew of its moments, which changes sign in a mirror and under no other motion."""
        skew = (self._moment(2, 1) ** 2 + self._moment(3, 1)) * self._moment(2, 0).conjugate()
        return float(np.cbrt(skew.imag))

    def _moment(self, p: int, q: int) -> complex:
        return complex((self._unit**p * self._unit.conj() ** q).mean())

    @cached_property
    def _unit(self) -> Line:
        """Points evenly spaced round it, about their mean. A line is followed out and back."""
        whole = self.region if self.region.geom_type == "Polygon" else self.hull
        ring = points_along([points_of(whole.exterior)], np.arange(4 * _RING) / (4 * _RING))
        return np.asarray((ring - ring.mean()) / ring.std())

    @cached_property
    def _meetings(self) -> list[int]:
        """At each point where its lines end, how many do."""
        lines = [line for line in self.entity.curves if not line.is_closed]
        if lines[1:] or not all(line.is_simple for line in lines):
            lines = list(shapely.get_parts(shapely.union_all(lines)))
        ends = [end for line in lines for end in points_of(line)[[0, -1]].round(4).tolist()]
        return [ends.count(end) for end in dict.fromkeys(ends)]

    @cached_property
    def _courses(self) -> list[_Course]:
        return [_course(line, self.grain) for line in self.entity.lines]

    @cached_property
    def _corners(self) -> list[float]:
        return [turn for each in self._courses for turn in each.corners]

    @cached_property
    def _sides(self) -> list[complex]:
        return [side for each in self._courses for side in each.sides]


outline_of = lru_cache(maxsize=1024)(Outline)


def misfits(one: Line, other: Line) -> NDArray[np.float64]:
    """From their spectra, the root mean square distance between two shapes, in radii, for each of
    the evenly spaced turns of the first. Further pairs may be stacked in front."""
    powers = (np.abs(one) ** 2 + np.abs(other) ** 2).sum(axis=-2)
    agreement = np.fft.irfft((other * one.conj()).sum(axis=-2), _TURNS) * _TURNS
    total = 2 * powers.sum(axis=-1, keepdims=True) - powers[..., :1]
    return np.asarray(np.sqrt(np.maximum(total - 2 * agreement, 0)))


def _course(line: shapely.LineString, grain: float) -> _Course:
    closed, length, count = line.is_closed, line.length or 1e-12, _SAMPLES
    given = points_of(line)[:: -1 if closed and not shapely.is_ccw(line) else 1]
    points = points_along([given], np.linspace(0, 1, count + closed))
    arm = min(round(count * max(_ARM, _ARM_PIXELS * grain / length)), count // 9)
    turns = corners_of(points, closed, arm, _TRACED_CORNER if grain else _CORNER)
    headings = [_heading(side, grain) for side in cut_at(points, closed, turns)]
    meeting = zip(turns.values(), pairwise(headings[-1:] * closed + headings), strict=True)
    corners = [turn_from(a, b) if a and b else turn for turn, (a, b) in meeting]
    bends = turns_at(points, closed, arm)[:count]
    if not closed:
        bends[: arm // 2 + 1] = bends[-(arm // 2) - 1 :] = 0
    return _Course(corners, [each for each in headings if each], bends[::arm])


def _heading(side: Line, grain: float) -> complex:
    """From end to end of a straight side, judged without the ends, which are rounded; else 0."""
    trim = len(side) // 8
    middle = side[trim : len(side) - trim]
    chord, span = middle[-1] - middle[0], abs(side[-1] - side[0])
    return complex(chord / abs(chord) * span) if is_straight(middle, _BOW, 0.8 * grain) else 0
