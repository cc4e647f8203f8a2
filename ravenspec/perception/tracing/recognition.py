"""The shapes that an item uses, and where and how each body shows one."""

from collections.abc import Container, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

import cv2
import numpy as np

from ravenspec.perception.tracing import naming
from ravenspec.perception.tracing.bodies import Body, line_width
from ravenspec.perception.tracing.masks import SIDE, Patch, area, depths, grown, opened
from ravenspec.perception.tracing.matching import DistanceField, Pose, Spread
from ravenspec.perception.tracing.naming import Naming, Template, template_of
from ravenspec.perception.tracing.overlaps import Exemplars
from ravenspec.perception.tracing.snapping import snapped, snapped_turns
from ravenspec.pictures.figures import DEFAULT_STROKE

_WIDEST_STROKE = 0.06 * SIDE
_USUAL_LINE = DEFAULT_STROKE * SIDE
_MOST_SHAPES = 60
_ENDS = 1 - np.pi / 4
# A line blunts corners and fills notches, so a solid may fit an outline this much less well.
_REFILLED = 1.5


class Detection(NamedTuple):
    """A shape as one body shows it. Lengths are in pixels."""

    template: Template
    pose: Pose
    size: float
    centre: complex
    line: float
    """The width of the line that is drawn round it, or along it."""


@dataclass(eq=False)
class _Exemplar:
    """What all bodies share that are one another moved."""

    patch: Patch
    line: float
    form: DistanceField
    is_solid: bool = False
    is_hole: bool = False
    pose: Pose = field(default_factory=Pose)


def recognise(bodies: Sequence[Body], black: Container[int]) -> list[Detection]:
    """A solid in one of the `black` inks may have a line that cannot be seen."""
    widths = snapped((body.line for body in bodies if body.line), 1, 0.1)
    usual = float(np.median([widths[body.line] for body in bodies if body.line] or [0]))
    alike, looks = Exemplars(), dict[tuple[Patch, float, bool], _Exemplar]()
    shown = []
    for body in bodies:
        key = alike.of(body.patch), widths.get(body.line, 0), body.is_hole
        if key not in looks:
            looks[key] = _look(*key, usual or _USUAL_LINE * (body.patch.ink in black))
        shown.append(looks[key])
    detections = _detections(list(looks.values()))
    return [
        detections[look]._replace(
            centre=detections[look].centre + body.patch.centre - look.patch.centre
        )
        for body, look in zip(bodies, shown, strict=True)
    ]


def _look(patch: Patch, line: float, is_hole: bool, usual: float) -> _Exemplar:
    """A solid is taken to have the line that the item's outlines have, so that filling a shape
    does not change its size."""
    if is_hole:
        return _Exemplar(patch, usual, DistanceField(patch.mask, -usual / 2), is_hole=True)
    is_solid = not line
    if is_solid and usual:
        bulk = opened(patch.mask, round(1.5 * usual))
        stray = patch.mask & ~grown(bulk, round(5 * usual))
        line = usual if area(bulk) > 0.6 * patch.area and area(stray) < 5 * usual**2 else 0
    return _Exemplar(
        patch, line, DistanceField(patch.mask, line / 2, 2.3 if patch.is_rough else 1), is_solid
    )


def _detections(looks: list[_Exemplar]) -> dict[_Exemplar, Detection]:
    detections, kinds = {}, list[list[_Exemplar]]()
    for look in sorted(
        looks,
        key=lambda look: (look.patch.is_rough, look.is_solid, -look.form.spread.radius),
    ):
        if straight := _straight_line(look):
            detections[look] = straight
        else:
            _classify(look, kinds)
    namings = _namings(kinds)
    for model in {id(each.template): each.template for each in namings}.values():
        named = [(kind, n) for kind, n in zip(kinds, namings, strict=True) if n.template is model]
        detections |= _measured(model, named)
    return detections


def _classify(look: _Exemplar, kinds: list[list[_Exemplar]]) -> None:
    """Some artists fill a shape and leave off its line, so a solid is tried both ways."""
    ways = [look]
    if look.is_solid and look.line:
        ways.append(replace(look, line=0, form=DistanceField(look.patch.mask)))
    elif look.is_solid and (line := max((kind[0].line for kind in kinds), default=0)):
        ways += [replace(look, line=line, form=DistanceField(look.patch.mask, line / 2))] * (
            look.patch.thickness > line
        )
    fits = [
        (misfit / (_REFILLED if kind[0].is_solid != look.is_solid else 1), pose, way, kind)
        for way in ways
        for kind in kinds[:_MOST_SHAPES]
        if way is look or not kind[0].is_solid or (way.line and kind[0].line)
        for misfit, pose in [way.form.matched(kind[0].form)]
    ]
    misfit, pose, way, kind = min(
        fits, key=lambda fit: fit[0] + 0.2 * (fit[2] is not look), default=(1, Pose(), look, [])
    )
    if misfit < 1 and not _is_other_shape(way, kind[0], misfit):
        look.pose, look.line, look.form = pose, way.line, way.form
        kind.append(look)
    else:
        kinds.append([look])


def _is_other_shape(look: _Exemplar, model: _Exemplar, misfit: float) -> bool:
    """A small disc is within a pixel of a large hexagon scaled down, but is nearer a circle."""
    if 1.5 * look.form.spread.radius > model.form.spread.radius:
        return False
    own, other = _named(look), _named(model)
    return bool(own and other and own.template.name != other.template.name and own.misfit < misfit)


def _namings(kinds: list[list[_Exemplar]]) -> list[Naming]:
    found = [_named(kind[0]) for kind in kinds]
    # A loose fit may lend a shape its name, but must not make two shapes of one size one.
    radii = [
        (n.template.name, k[0].form.spread.radius) for n, k in zip(found, kinds, strict=True) if n
    ]
    for at, (each, kind) in enumerate(zip(found, kinds, strict=True)):
        if each and each.misfit >= 1:
            own = kind[0].form.spread.radius
            rivals = sum(name == each.template.name and r < 1.4 * own for name, r in radii)
            found[at] = each if rivals == 1 else None
    unnamed = (f"shape-{number}" for number in range(1, len(kinds) + 1))
    return [
        each or naming.traced(kind[0].form, next(unnamed))
        for kind, each in zip(kinds, found, strict=True)
    ]


@lru_cache(maxsize=128)
def _named(look: _Exemplar) -> Naming | None:
    """A line in the ink of the fill does not show, but for the notches that it narrows."""
    found = naming.named(look.form, _stroke(look))
    if (found and found.misfit < 1) or look.form.solidity > 0.97 or _stroke(look):
        return found
    # Pixels blunt the points of a line, so it may fit better with its line on.
    inset = 0 if look.line else _USUAL_LINE / 2 * (-1 if look.is_hole else 1)
    form = DistanceField(look.patch.mask, inset)
    # A thin stem would be lost with the line.
    is_kept = form.spread.radius > look.form.spread.radius - 1.5 * inset - 0.1
    lined = naming.named(form, 0) if is_kept or look.is_hole else None
    return min(filter(None, (found, lined)), key=lambda each: each.misfit, default=None)


def _stroke(look: _Exemplar) -> float:
    """The width of its strokes, if it is drawn in even strokes alone."""
    if look.line:
        return 0
    width = line_width(look.patch)
    even = depths(look.patch.mask).max() < 0.9 * width + 1
    return width if even and width < min(_WIDEST_STROKE, look.patch.length / 5) else 0


def _straight_line(look: _Exemplar) -> Detection | None:
    patch = look.patch
    if look.form.spread.elongation < 1.5 or (look.line and not look.is_solid):
        return None
    points = cv2.findNonZero(patch.mask).reshape(-1, 2) @ (1, 1j) + patch.corner - patch.centre
    heading = np.exp(0.5j * np.angle((points**2).sum()))
    along, across = (points / heading).real, np.abs((points / heading).imag)
    length = float(np.ptp(along)) + 0.7
    # Its ends are taken to be round.
    width = (length - max(0, length**2 - _ENDS * 4 * patch.area) ** 0.5) / (2 * _ENDS)
    ends = np.abs(along - (along.max() + along.min()) / 2) - (length - width) / 2
    is_bar = np.hypot(ends.clip(0), across).max() < width / 2 + 0.7 < length / 3
    # Where other lines crossed it, it may have kept a few of their pixels.
    rough = np.mean(across > width / 2 + (1.5 if patch.is_rough else 0.7))
    is_thin = not look.line and width < min(_WIDEST_STROKE, length / 5)
    # At any less width, a round end cannot be told from a square one.
    is_bar &= width > _WIDEST_STROKE / 1.3
    if not (is_bar or is_thin) or rough > 0.04 or across.max() > width + 3:
        return None
    turn = float(np.angle(heading, deg=True)) + 90
    tidy = snapped_turns([turn], 180, 1 + 120 / length)[turn]
    centre = patch.centre + complex(heading * (along.max() + along.min()) / 2)
    return Detection(template_of("line", 1), Pose(tidy), length - width, centre, width)


def _measured(
    model: Template, kinds: list[tuple[list[_Exemplar], Naming]]
) -> dict[_Exemplar, Detection]:
    """Turns and sizes are made the same wherever the shape is shown alike."""
    form = kinds[0][0][0].form
    period, axes = naming.symmetry(model, form)
    poses = {look: look.pose.after(named.pose) for kind, named in kinds for look in kind}
    if axes:
        unmirrored = Pose(2 * axes[0], mirrored=True)
        poses = {look: p.after(unmirrored) if p.mirrored else p for look, p in poses.items()}
    smallest = min(look.form.spread.radius for look in poses)
    turns = snapped_turns((pose.turn for pose in poses.values()), period, 2.5 + 45 / smallest)
    radii = snapped((look.form.spread.radius for look in poses), 0.5, 0.025)
    detections = {}
    for look, pose in poses.items():
        line = _stroke(look) or line_width(look.patch) if model.is_open else look.line
        spread: Spread = look.form.spread
        scale = (radii[spread.radius] - 0.33 * line * model.is_open) / model.spread.radius
        if look.line and model.solidity and not model.is_open:
            # Pixels lose the sharp points of a line, but hardly any of the area.
            scale *= (look.form.solidity / model.solidity) ** 0.5
        offset = complex(pose.applied(np.array(model.spread.centre))) * scale
        centre = look.patch.corner + spread.centre - offset
        detections[look] = Detection(
            model, pose._replace(turn=turns[pose.turn]), 2 * scale, centre, line
        )
    return detections
