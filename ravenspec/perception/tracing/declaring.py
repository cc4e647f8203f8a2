"""Bodies written as figures."""

import math
from collections.abc import Mapping, Sequence
from dataclasses import replace
from itertools import islice

from ravenspec.perception.tracing.bodies import Body, rim
from ravenspec.perception.tracing.inks import PAPER, Ink
from ravenspec.perception.tracing.lettering import Character
from ravenspec.perception.tracing.masks import SIDE, Patch
from ravenspec.perception.tracing.matching import Pose
from ravenspec.perception.tracing.naming import template_of
from ravenspec.perception.tracing.plainest import plainest
from ravenspec.perception.tracing.recognition import Detection, recognise
from ravenspec.perception.tracing.snapping import snapped
from ravenspec.pictures.figures import DEFAULT_STROKE, Figure, Picture, Point, first_slots
from ravenspec.pictures.paints import BLACK, COLOURS, is_grey, rgb, shading_of

_PLACE_TOLERANCE = 2.0
_COLOUR_TOLERANCE = 16
_BLACK = 60


def declare(
    cells: Sequence[list[Body]], inks: Sequence[Ink], characters: Mapping[Patch, Character]
) -> list[Picture]:
    wholes = [body for bodies in cells for body in bodies]
    copies = [_copies(body) for body in wholes]
    # Groups that play one part must be written in one way.
    if any(body.patch.is_group for body, offsets in copies if not offsets):
        copies = [(body, []) for body in wholes]
    black = [number for number, ink in enumerate(inks) if max(ink.colour) < _BLACK]
    shapes = iter(recognise([body for body, _ in copies if body.patch not in characters], black))
    detections = [
        _written_as(characters[body.patch]) if body.patch in characters else next(shapes)
        for body, _ in copies
    ]
    # A group is placed by its middle, and its copies about that.
    middles = [
        detection.centre + (whole.patch.centre - body.patch.centre if offsets else 0)
        for whole, (body, offsets), detection in zip(wholes, copies, detections, strict=True)
    ]
    across = snapped((middle.real for middle in middles), _PLACE_TOLERANCE)
    down = snapped((middle.imag for middle in middles), _PLACE_TOLERANCE)
    steps = [abs(part) for _, offsets in copies for at in offsets for part in (at.real, at.imag)]
    reach = snapped(steps, _PLACE_TOLERANCE / 2)
    sizes = snapped((detection.size for detection in detections), 3, 0.01)
    aspects = snapped((detection.template.aspect for detection in detections), 0.01, 0.03)
    lines = snapped((detection.line for detection in detections), 0.8, 0.1)

    def place(offset: complex) -> Point:
        x, y = (_share(reach[abs(part)]) * (part > 0 or -1) for part in (offset.real, offset.imag))
        return (x if abs(x) > 0.005 else 0), (y if abs(y) > 0.005 else 0)

    figures = iter(
        replace(
            _painted(body, detection, inks),
            aspect=round(aspects[detection.template.aspect], 2)
            if detection.template.aspect != 1
            else 1,
            size=_share(sizes[detection.size]),
            stroke=_share(lines[detection.line]) or DEFAULT_STROKE,
            position=(_share(across[middle.real] + 0.5), _share(down[middle.imag] + 0.5)),
            places=tuple(sorted(map(place, offsets))),
            slots=first_slots(len(offsets) or 1),
        )
        for (body, offsets), detection, middle in zip(copies, detections, middles, strict=True)
    )
    pictures = [tuple(islice(figures, len(bodies))) for bodies in cells]
    return [tuple(sorted(set(each))) for each in plainest(pictures)]


def _written_as(character: Character) -> Detection:
    name, _, height, centre, line = character
    return Detection(template_of(name, 1), Pose(), height, centre, line)


def _share(pixels: float) -> float:
    return round(float(pixels) / SIDE, 3)


def _copies(body: Body) -> tuple[Body, list[complex]]:
    """One piece of a group whose pieces all look alike, and where each of them stands."""
    patch = body.patch
    pieces: list[Patch] = list(patch.pieces(patch.mask, 1)) if patch.is_group else []
    if len(pieces) < 2 or not all(piece.looks_like(pieces[0]) for piece in pieces[1:]):
        return body, []
    first, line = pieces[0], rim(pieces[0])
    copy = (
        Body(replace(first, mask=first.silhouette), PAPER, line) if line else Body(first, body.fill)
    )
    return copy, [piece.centre - patch.centre for piece in pieces]


def _painted(body: Body, detection: Detection, inks: Sequence[Ink]) -> Figure:
    model, ink, fill = detection.template, inks[body.patch.ink], inks[body.fill]
    colour = _written(inks[fill.background] if fill.texture != "plain" or model.is_open else fill)
    is_black_dot = max(fill.colour) < _BLACK and body.patch.area > 0.9 * body.patch.hull_area
    return Figure(
        model.name,
        path=model.path,
        orientation=round(float(detection.pose.turn), 1),
        mirrored=detection.pose.mirrored,
        shading=round(shading_of(colour), 1) if is_grey(colour) else 0,
        colour="" if is_grey(colour) else colour,
        texture=fill.texture,
        opaque=body.opaque and not model.is_open,
        layer=body.layer,
        line=body.patch.line if detection.line or is_black_dot else "none",
        ink=_written(ink) if detection.line or fill.texture != "plain" else BLACK,
    )


def _written(ink: Ink) -> str:
    """A colour that is all but one of the named ones is taken for it."""
    named = (each for each in COLOURS.values() if not is_grey(each))
    near = (each for each in named if math.dist(rgb(each), ink.colour) < _COLOUR_TOLERANCE)
    return next(near, "#" + bytes(ink.colour).hex())
