"""Outlined figures that touch, hide each other or lie on lines, known by the faces they close."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import chain

import cv2
import numpy as np

from ravenspec.perception.tracing.bodies import Body, commonest, rim
from ravenspec.perception.tracing.inks import PAPER
from ravenspec.perception.tracing.masks import SIDE, Array, Patch, area, depths, grown, union
from ravenspec.perception.tracing.matching import DistanceField
from ravenspec.perception.tracing.naming import named
from ravenspec.perception.tracing.overlaps import Exemplars

_SMALLEST_FACE = 30
_MOST_FACES = 16
_WIDEST_LINE = 0.035 * SIDE


def outlined(
    cells: list[list[Patch]], inked: Sequence[Array]
) -> tuple[list[list[Body]], list[list[Patch]]]:
    """Each cell's figures of that kind, and the patches that they leave. A face is a figure if it
    is convex or of the catalogue, or is what shows of such a one; an empty face, if it is round."""
    exemplars, names = Exemplars(), dict[Patch, str]()

    def name(face: Body) -> str:
        if (like := exemplars.of(face.patch)) not in names:
            found = named(DistanceField(like.mask, -face.line / 2), 0)
            names[like] = found.template.name if found and found.misfit < 1.3 else ""
        return names[like]

    def is_whole(face: Body) -> bool:
        return face.patch.is_convex or bool(name(face))

    faces = {
        patch: [f for f in _faces(patch, inks) if f.fill != PAPER or _is_round(f.patch)]
        for patches, inks in zip(cells, inked, strict=True)
        for patch in patches
        if 0 < len(patch.holes) <= _MOST_FACES and not rim(patch)
    }
    faces = {patch: own for patch, own in faces.items() if own and not _are_spaces(patch, own)}
    if _are_only_crossed(faces):
        faces = {}
    if not all(map(is_whole, every := list(chain(*faces.values())))):
        whole = dict.fromkeys(exemplars.of(face.patch) for face in every if is_whole(face))
        known = sorted(whole, key=lambda each: -each.area)[:_MOST_FACES]
        faces = {patch: _layered(patch, own, known) for patch, own in faces.items()}
    faces = {patch: own for patch, own in faces.items() if own and all(map(is_whole, own))}
    rests = _continued({patch: _rest(patch, own) for patch, own in faces.items()})
    found = [[face for patch in patches for face in faces.get(patch, ())] for patches in cells]
    return found, [
        [
            part
            for p in patches
            if not any(_is_fill(p, f) for f in own)
            for part in rests.get(p, [p])
        ]
        for patches, own in zip(cells, found, strict=True)
    ]


def _continued(rests: dict[Patch, list[Patch]]) -> dict[Patch, list[Patch]]:
    """Lines are the same throughout if all that any cell shows of them could lie under the rest."""
    lines = list(chain(*rests.values()))
    whole = Patch.around(union(lines), 0, 0, lines[0].ink) if lines else None
    if whole and all(whole.lies_on(union([replace(p, mask=p.silhouette)])) for p in rests):
        return {patch: list(whole.pieces(whole.mask, 1)) for patch in rests}
    return rests


def _faces(patch: Patch, inked: Array) -> list[Body]:
    """Those that have a line round them."""
    found = []
    for hole in (hole for hole in patch.holes if hole.area > _SMALLEST_FACE):
        face = hole.having(hole.silhouette)
        inside = patch.share(face)
        edge = (grown(inside) & ~inside).view(bool)
        line = float(np.percentile(depths(patch.mask | inside)[edge], 35)) + 0.3
        if line < _WIDEST_LINE:
            band = face.mask & (depths(face.mask) < 4)
            found.append(Body(face, commonest(face, band, inked), line, is_hole=True))
    return found


def _is_round(face: Patch) -> bool:
    _, radius = cv2.minEnclosingCircle(cv2.findNonZero(face.mask))
    return face.length < SIDE / 3 and face.area > 0.93 * np.pi * radius**2


def _are_spaces(patch: Patch, faces: Sequence[Body]) -> bool:
    """Whether they are empty rings that only touch, or are among the spaces of a drawing."""
    is_among = len(patch.holes) > len(faces) + 1
    return all(face.fill == PAPER for face in faces) and (is_among or not _rest(patch, faces))


def _are_only_crossed(faces: dict[Patch, list[Body]]) -> bool:
    """Figures of one fill and about one size are rather crossed by lines than built of pieces."""
    sizes = [area(patch.silhouette) for patch, own in faces.items() if own[1:]]
    is_plain = all(len({face.fill for face in own}) == 1 for own in faces.values())
    is_convex = all(area(p.silhouette) > 0.9 * p.hull_area for p, own in faces.items() if own[1:])
    return bool(sizes) and is_plain and is_convex and max(sizes) < 2.2 * min(sizes)


def _layered(patch: Patch, faces: list[Body], known: Sequence[Patch]) -> list[Body]:
    """Each as the largest known face that it could be a part of, over those that it hides."""
    whole = [face._replace(patch=_completed(face.patch, patch, known)) for face in faces]
    hides = np.array(
        [
            [area(f.patch.mask & f.patch.share(w.patch)) > _SMALLEST_FACE for w in whole]
            for f in faces
        ]
    )
    layers = np.linalg.matrix_power(hides, len(faces)).sum(axis=1) - 1
    return [each._replace(layer=int(layer)) for each, layer in zip(whole, layers, strict=True)]


def _completed(face: Patch, around: Patch, known: Sequence[Patch]) -> Patch:
    shown = around.share(face)
    edge = shown & (depths(shown) < 2)
    for whole in known:
        if whole.area > face.area and np.less_equal(whole.mask.shape, shown.shape).all():
            covered, inside, along = (
                cv2.matchTemplate(image, part, cv2.TM_CCORR)
                for image, part in (
                    (shown, whole.halo),
                    (around.silhouette, whole.mask),
                    (edge, whole.halo & (depths(whole.mask) < 3)),
                )
            )
            along *= (covered > 0.98 * face.area) & (inside > 0.99 * whole.area)
            _, most, _, (x, y) = cv2.minMaxLoc(along)
            if most > 0.4 * area(edge):
                return replace(whole, left=around.left + x, top=around.top + y, ink=face.ink)
    return face


def _is_fill(patch: Patch, face: Body) -> bool:
    under = area(patch.mask & grown(patch.share(face.patch)))
    return patch.ink == face.fill and under > 0.8 * patch.area


def _rest(patch: Patch, faces: Sequence[Body]) -> list[Patch]:
    """The lines that lead away from them, without the tips of their own corners."""
    line = max(face.line for face in faces)
    distances = depths(1 - patch.window(union(face.patch for face in faces)))
    pieces = patch.pieces(patch.mask & (distances > line + 1.2), _SMALLEST_FACE)
    return [
        piece
        for piece in pieces
        if piece.length > 4 * line and distances[patch.share(piece) > 0].max() > 2 * line
    ]
