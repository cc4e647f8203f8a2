"""Outlines that are one shape, however each was written."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely
from numpy.typing import NDArray

from ravenspec.pictures.figures import Figure, Picture, rounded
from ravenspec.pictures.shapes import Shape

# As a share of the root mean square radius.
_TOLERANCE = 0.02
_ORDERS = np.arange(1, 13)


class _Ink(NamedTuple):
    """A shape's lines as complex numbers, about their centroid and at unit radius."""

    points: NDArray[np.complex128]
    harmonics: NDArray[np.complex128]
    centroid: complex
    radius: float
    length: float


def in_common_shapes(cells: Sequence[Picture]) -> tuple[Picture, ...]:
    """Each path that is only another shape turned, mirrored or scaled, written as that one."""
    figures = sorted({figure for cell in cells for figure in cell}, key=lambda f: (f.path, f))
    if not any(figure.path for figure in figures):
        return tuple(cells)
    known: dict[Shape, Figure] = {}
    rewritten = {}
    for figure in figures:
        if figure.path and figure.geometry not in known:
            like = (_as(figure, model) for model in known.values())
            if (found := next(filter(None, like), None)) is not None:
                rewritten[figure] = found
                continue
        known.setdefault(figure.geometry, figure)
    return tuple(tuple(rewritten.get(figure, figure) for figure in cell) for cell in cells)


def _as(figure: Figure, model: Figure) -> Figure | None:
    if (laid := _laid_on(model.geometry, figure.geometry)) is None:
        return None
    factor, mirrored, shift = laid
    turn = math.degrees(cmath.phase(factor))
    if figure.mirrored:
        turn, shift = -turn, -shift.conjugate()
    shift *= cmath.rect(figure.drawn_size / 2, math.radians(figure.orientation))
    return replace(
        figure,
        shape=model.shape,
        path=model.path,
        aspect=model.aspect,
        size=round(figure.size * abs(factor), 6),
        orientation=round(figure.orientation + turn, 1) % 360,
        mirrored=mirrored != figure.mirrored,
        position=rounded((figure.position[0] + shift.real, figure.position[1] + shift.imag), 5),
    )


@lru_cache(maxsize=4096)
def _laid_on(model: Shape, shape: Shape) -> tuple[complex, bool, complex] | None:
    """The model, mirrored or not, times a factor and plus a shift, is the shape."""
    one, other = _ink(model), _ink(shape)
    if model.is_open != shape.is_open or abs(one.length / other.length - 1) > _TOLERANCE:
        return None
    order = int(_ORDERS[np.argmax(np.abs(other.harmonics) / np.sqrt(_ORDERS))])
    for mirrored in (False, True):
        points, centroid, harmonic = one.points, one.centroid, one.harmonics[order - 1]
        if mirrored:
            points, centroid = -points.conj(), -centroid.conjugate()
            harmonic = (-1) ** order * harmonic.conjugate()
        phase = cmath.phase(other.harmonics[order - 1]) - cmath.phase(harmonic)
        for lap in range(order):
            turn = cmath.rect(other.radius, (phase + math.tau * lap) / order)
            laid = points * turn + other.centroid
            at = shapely.points(laid.real, laid.imag)
            if shapely.dwithin(shape.lines, at, _TOLERANCE * other.radius).all():
                factor = turn / one.radius
                return factor, mirrored, other.centroid - centroid * factor
    return None


@lru_cache(maxsize=1024)
def _ink(shape: Shape) -> _Ink:
    dense = shapely.segmentize(shape.lines, shape.lines.length / 400)
    coordinates, part = shapely.get_coordinates(shapely.get_parts(dense), return_index=True)
    ends, joined = coordinates @ np.array([1, 1j]), part[1:] == part[:-1]
    middles, lengths = ((ends[1:] + ends[:-1]) / 2)[joined], np.abs(np.diff(ends))[joined]
    centroid = complex(np.average(middles, weights=lengths))
    radius = math.sqrt(np.average(np.abs(middles - centroid) ** 2, weights=lengths))
    points = (middles - centroid) / radius
    harmonics = np.exp(1j * np.outer(_ORDERS, np.angle(points))) @ (lengths * np.abs(points) ** 2)
    return _Ink(
        points[:: len(points) // 80 + 1], harmonics, centroid, radius, lengths.sum() / radius
    )
