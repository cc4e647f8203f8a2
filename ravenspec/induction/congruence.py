"""Outlines that are one shape, however each was written."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import replace
from functools import lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from ravenspec.pictures.figures import Figure, Picture, rounded
from ravenspec.pictures.geometry import Line, harmonics_of, lines_of, points_along, turns_onto
from ravenspec.pictures.shapes import Shape

# As a share of the root mean square radius.
_TOLERANCE = 0.02


class _Ink(NamedTuple):
    """A shape's lines as complex numbers, about their centroid and at unit radius."""

    points: Line
    harmonics: Line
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
    for mirrored in (False, True):
        points, centroid = one.points, one.centroid
        if mirrored:
            points, centroid = -points.conj(), -centroid.conjugate()
        for degrees in turns_onto(one.harmonics, other.harmonics, mirrored=mirrored):
            turn = cmath.rect(other.radius, math.radians(degrees))
            laid = points * turn + other.centroid
            at = shapely.points(laid.real, laid.imag)
            if shapely.dwithin(shape.lines, at, _TOLERANCE * other.radius).all():
                factor = turn / one.radius
                return factor, mirrored, other.centroid - centroid * factor
    return None


@lru_cache(maxsize=1024)
def _ink(shape: Shape) -> _Ink:
    centroid = complex(*shape.lines.centroid.coords[0])
    lines = [line - centroid for line in lines_of(shape.lines)]
    points = points_along(lines, (np.arange(2000) + 0.5) / 2000)
    radius = math.sqrt(np.mean(np.abs(points) ** 2))
    length = shape.lines.length / radius
    return _Ink(points[::25] / radius, harmonics_of(lines), centroid, radius, length)
