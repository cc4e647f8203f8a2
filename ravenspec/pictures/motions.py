"""Figures turned and reflected about the middle of the cell, with their places and textures."""

import cmath
import math
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache

import numpy as np

from ravenspec.pictures.figures import Figure, rounded
from ravenspec.pictures.geometry import reflection, rotation
from ravenspec.pictures.paints import STRIPES
from ravenspec.pictures.paths import Points

_TEXTURE_OF: dict[frozenset[float], str] = {
    frozenset(directions): name for name, directions in STRIPES.items()
}


@lru_cache(maxsize=4096)
def turned(figure: Figure, degrees: float) -> Figure:
    """Clockwise."""
    return _moved(figure, rotation(degrees), lambda direction: direction + degrees)


@lru_cache(maxsize=4096)
def reflected(figure: Figure, axis: float = 0) -> Figure:
    """In an axis so many degrees clockwise from upright: 0 swaps left and right, 90 up and down."""
    flipped = replace(figure, mirrored=not figure.mirrored)
    return _moved(flipped, reflection(axis), lambda direction: 2 * axis - direction)


def transformed(figure: Figure, linear: complex, about: complex = 0.5 + 0.5j) -> Figure:
    """A lone copy, scaled and turned about any point as a complex number does in multiplying."""
    at = (complex(*figure.position) - about) * linear + about
    turn = figure.orientation + math.degrees(cmath.phase(linear))
    size, stroke = figure.size * abs(linear), figure.stroke * abs(linear)
    return replace(figure, size=size, stroke=stroke, orientation=turn, position=(at.real, at.imag))


def _moved(figure: Figure, matrix: Points, heading: Callable[[float], float]) -> Figure:
    stripes = frozenset(heading(direction) % 180 for direction in STRIPES.get(figure.texture, ()))
    x, y = ((np.array(figure.position) - 0.5) @ matrix + 0.5).tolist()
    moved = replace(
        figure,
        orientation=heading(figure.orientation) % 360,
        texture=_TEXTURE_OF.get(stripes, figure.texture),
        position=rounded((x, y), 9),
    )
    before = np.array(figure.layout) - figure.position
    after = before @ matrix
    gaps = np.linalg.norm(after[:, None] - before, axis=2)
    if gaps.min(axis=1).max() < 1e-4:
        # The layout falls on itself, so the copies only change slots.
        return replace(moved, slots=tuple(sorted(gaps.argmin(axis=1)[[*figure.slots]].tolist())))
    places = tuple(rounded((x, y), 9) for x, y in after.tolist())
    return replace(moved, room=figure.drawn_size / figure.size, grid=1, places=places)
