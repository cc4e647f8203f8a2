"""The shape of the catalogue that a form has or, where none fits, a path for it."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

import numpy as np
import shapely

from ravenspec.perception.tracing.contours import idealised, level_lines
from ravenspec.perception.tracing.masks import Array
from ravenspec.perception.tracing.matching import DistanceField, Pose, Spread, spaced
from ravenspec.pictures.figures import EVEN_SHAPES, SHAPES
from ravenspec.pictures.geometry import Symmetry, harmonics_of
from ravenspec.pictures.paths import Contour, format_path
from ravenspec.pictures.shapes import shape_names, shape_of

_STRETCHED = (*SHAPES, "diamond", "right-triangle", "parallelogram", "semicircle")
_SQUARES = ("diamond", "tetragon")
_CANVAS = 144
_MOST_TRIED = 4
_LOOSEST = 2
_LEAST_DEPTH = 1.2


class Template(NamedTuple):
    """A shape as a figure declares it, in its box from -1 to 1."""

    name: str
    aspect: float
    path: str
    spread: Spread
    points: Array
    harmonics: Array
    reaches: Array
    solidity: float
    length: float
    is_open: bool


class Naming(NamedTuple):
    template: Template
    pose: Pose
    """What makes the model into the form."""
    misfit: float = 0


def named(form: DistanceField, line: float) -> Naming | None:
    """`line` is the width of its strokes, where it could be a shape of lines alone."""
    reaches = np.sort(np.abs(form.points))
    # How far its points lie from its middle does not depend on the pose, and rules most out.
    likely = sorted(
        (unlike + handicap, index, model, handicap)
        for index, (model, handicap) in enumerate(_candidates(form, line))
        for unlike in [np.abs(model.reaches - reaches).mean() * form.spread.radius / form.tolerance]
        if unlike < 2 + line * model.is_open
    )
    fits = [
        (
            misfit + handicap + (0.1 + 0.1 * model.is_open) * _is_turned(model, pose),
            Naming(model, pose, misfit),
        )
        for _, _, model, handicap in likely[:_MOST_TRIED]
        for misfit, pose in [_fit(form, model, line)]
        if misfit < _LOOSEST
    ]
    return min(fits, key=lambda fit: fit[0])[1] if fits else None


def _is_turned(model: Template, pose: Pose) -> bool:
    period = shape_of(model.name, "", model.aspect).symmetry.period
    return pose.mirrored or (pose.turn + 5) % (period or 1) > 10


def traced(form: DistanceField, name: str) -> Naming:
    """Its own outline, stood upright and made as symmetric as it seems to be."""
    period, axes = form.symmetry
    upright = Pose(min(axes, key=lambda axis: min(axis, 180 - axis), default=0))
    reach = max(float(np.abs(line - form.spread.centre).max()) for line in form.outlines)
    scale = (reach + 2) / form.spread.radius / (_CANVAS / 2)
    grid = _grid() * np.complex64(scale)
    folds = round(360 / period) if period else 24
    views = (upright.after(Pose(360 * step / folds)) for step in range(folds))
    field = sum(form.distances(view.applied(grid)) for view in views)
    if axes:
        field = field + np.fliplr(field)
    step = scale * form.spread.radius
    mean = np.asarray(field) / step / folds / (2 if axes else 1)
    # The two edges of a hairline would cross.
    depth = -np.percentile(mean[mean < 0], 20) if mean.min() < 0 else 0
    lines = level_lines(mean - np.float32(max(0, _LEAST_DEPTH - depth)))
    if not lines:
        lines, upright, step = form.outlines, Pose(), 1
    return Naming(template_of(name, 1, format_path(_simplified(lines, 1 / step))), upright)


@lru_cache(maxsize=512)
def template_of(name: str, aspect: float, path: str = "") -> Template:
    shape = shape_of(name, path, aspect)
    lines = [contour.trace @ (1, 1j) for contour in shape.contours]
    spread = Spread.of(np.concatenate(lines))
    points = (spaced(lines) - spread.centre) / spread.radius
    solidity = 0 if path else shape.area / spread.area
    reaches, length = np.sort(np.abs(points)), shape.lines.length
    harmonics = harmonics_of([line - spread.centre for line in lines])
    return Template(
        name, aspect, path, spread, points, harmonics, reaches, solidity, length, shape.is_open
    )


@cache
def _grid() -> Array:
    steps = np.arange(_CANVAS) - (_CANVAS - 1) / 2
    return np.asarray(steps + 1j * steps[:, None], np.complex64)


@cache
def _catalogue() -> tuple[tuple[Template, float], ...]:
    """Each shape, and how much better than a plain regular one it must fit to be preferred."""
    periods = {name: shape_of(name).symmetry.period for name in shape_names(["shapes"])}
    return tuple(
        (template_of(name, 1), index / 2000 + (0.3 if 0 < period < 72 else 0.2 * (period >= 180)))
        for index, (name, period) in enumerate(periods.items())
        if name not in (*EVEN_SHAPES, *_SQUARES)
    )


def _candidates(form: DistanceField, line: float) -> Iterator[tuple[Template, float]]:
    spread = form.spread
    slack = 0.03 + 1 / spread.radius
    for model, handicap in _catalogue():
        if model.is_open:
            length = model.length * spread.radius / model.spread.radius
            alike = line > 0 and abs(length * line / form.area - 1) < 0.15
        else:
            # A line drawn round a shape fills its notches a little.
            alike = abs(model.solidity - form.solidity) < slack + (1 - model.solidity) / 6
        if alike and abs(1 / model.spread.elongation - 1 / spread.elongation) < 2 * slack:
            yield model, handicap
    if not 1.02 + 0.8 / spread.radius < spread.elongation < 40:
        return
    rarer = (each.name for each, _ in _catalogue() if shape_of(each.name).symmetry.axes)
    for name in dict.fromkeys([*_STRETCHED, *rarer] if spread.elongation < 3 else _STRETCHED):
        model = template_of(name, 1)
        if abs(model.solidity - form.solidity) < slack and (
            abs(model.spread.compactness - spread.compactness) < 0.01 + slack / 5
        ):
            for aspect in _aspects(model, spread.elongation):
                yield template_of(name, aspect), 0.22 if name in _STRETCHED else 0.6


def _aspects(model: Template, elongation: float) -> list[float]:
    """Those at which the model is as elongated, lying down and standing up."""
    wide = float(model.points.real.std() / model.points.imag.std())
    own = model.spread.elongation if wide > 1 else 1 / model.spread.elongation
    standing, lying = round(1 / elongation / own, 2), round(elongation / own, 2)
    return [standing] if shape_of(model.name).symmetry.period in (0, 45, 90) else [standing, lying]


def _fit(form: DistanceField, model: Template, line: float) -> tuple[float, Pose]:
    chiral = not shape_of(model.name).symmetry.axes
    if model.is_open:
        # The hull of a line's edge is wider than that of its middle.
        points = model.points * (1 - 0.33 * line / form.spread.radius)
        misfit, pose = form.aligned(points, model.harmonics, chiral, depth=line / 2)
        return misfit / form.tolerance / 1.3, pose
    misfit, pose = form.aligned(
        model.points, model.harmonics, chiral, 0, 3 * (model.solidity < 0.98)
    )
    return misfit / (form.tolerance + 0.08), pose


def _simplified(lines: list[Array], pixel: float) -> list[Contour]:
    rings = (shapely.linearrings(idealised(line, pixel, 0.5).points) for line in lines)
    corners = (shapely.get_coordinates(ring.simplify(0.1))[:-1] for ring in rings)
    return [Contour((points - (_CANVAS - 1) / 2).round(2), closed=True) for points in corners]


def symmetry(model: Template, form: DistanceField) -> Symmetry:
    if model.path:
        return Symmetry(form.symmetry.period, (0,) if form.symmetry.axes else ())
    return shape_of(model.name, "", model.aspect).symmetry
