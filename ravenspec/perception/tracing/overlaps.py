"""Parts that run together or hide each other, told apart by how they look elsewhere in the item."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

import cv2
import numpy as np

from ravenspec.perception.tracing.bodies import rim
from ravenspec.perception.tracing.inks import Inking
from ravenspec.perception.tracing.masks import (
    Array,
    Mask,
    Patch,
    area,
    depths,
    filled,
    grown,
    joined,
    opened,
    shrunk,
)
from ravenspec.perception.tracing.matching import DistanceField
from ravenspec.perception.tracing.naming import named

_MOST_KNOWN = 24
_MOST_PARTS = 10
_SMALLEST_KNOWN = 24
_THIN = 3.6


class Exemplars:
    """Gives patches that are one another moved the same representative."""

    def __init__(self) -> None:
        self.known: list[Patch] = []
        self._of: dict[Patch, Patch] = {}

    def of(self, patch: Patch) -> Patch:
        if patch not in self._of:
            look = next((known for known in self.known if patch.looks_like(known)), patch)
            if look is patch:
                self.known.append(patch)
            self._of[patch] = look
        return self._of[patch]


class _Placement(NamedTuple):
    part: Patch
    mask: Mask
    """Where it lies in the window of the patch that it helps to explain."""
    outlined: float
    """The share of its edge that is an edge in the picture."""


def untangle(cells: list[list[Patch]], inking: Inking, looks: Exemplars) -> list[list[Patch]]:
    """Each cell's patches, with those that are made of known parts replaced by those parts."""
    inked = inking.cells
    touching = {
        patch
        for patches, inks in zip(cells, inked, strict=True)
        for patch in patches
        if len(inking.inks) > 2
        and patch.line == "solid"
        and _meets_another_ink(patch, inks, inking)
    }
    whole = [looks.of(patch) for patches in cells for patch in patches if patch not in touching]
    known = sorted(dict.fromkeys(whole), key=lambda look: -whole.count(look))[:_MOST_KNOWN]
    known = sorted((look for look in known if look.area >= _SMALLEST_KNOWN), key=lambda p: -p.area)
    explained: dict[Patch, list[Patch]] = {}
    simple: list[Patch] = []
    for look in reversed(known):
        explained[look] = _explained(look, simple)
        own = (looks.of(part) for part in explained[look] if part is look or not part.is_rough)
        simple = list(dict.fromkeys([*own, *simple]))
    known = simple
    untangled = []
    for patches, inks in zip(cells, inked, strict=True):
        parts: list[Patch] = []
        for patch in patches:
            if patch in touching:
                if patch.area - _covered(patch, parts) > 0.15 * patch.area:
                    parts += _completed(patch, inks, known)
                continue
            look = looks.of(patch)
            if look not in explained:
                explained[look] = _explained(look, known)
            shift = patch.centre - look.centre
            pieces = [_moved(part, shift, patch.ink) for part in explained[look]]
            parts += pieces if len(pieces) > 1 else [patch]
        untangled.append(_without_crumbs(parts, touching))
    return untangled


def _meets_another_ink(patch: Patch, inks: Array, inking: Inking) -> bool:
    """An outline and its own fill do not count."""
    beside = patch.window(inks) * (patch.halo & ~patch.mask)
    if not area(beside):
        return False
    outside = area(beside * (1 - patch.silhouette))
    enclosed = outside > 0.9 * area(patch.halo & ~patch.silhouette)
    return outside > 0 and not enclosed and inking.inks[patch.ink].texture == "plain"


def _covered(patch: Patch, parts: Sequence[Patch]) -> int:
    same_ink = (part for part in parts if part.ink == patch.ink and part is not patch)
    return max((area(patch.mask & grown(patch.share(part))) for part in same_ink), default=0)


def _without_crumbs(parts: list[Patch], touching: set[Patch]) -> list[Patch]:
    """Leaves out what completed parts account for, and specks where two inks meet."""
    return [
        part
        for part in parts
        if part not in touching
        or (part.area >= _SMALLEST_KNOWN and _covered(part, parts) < 0.85 * part.area)
    ]


def _moved(part: Patch, shift: complex, ink: int) -> Patch:
    return replace(
        part, left=part.left + round(shift.real), top=part.top + round(shift.imag), ink=ink
    )


def _explained(look: Patch, known: Sequence[Patch]) -> list[Patch]:
    """A convex solid, one outline, or a solid of the catalogue is simple enough as it is."""
    is_convex = len(look.holes) < 2 and all(each.is_convex for each in (look, *look.holes))
    deep = depths(look.silhouette)[(look.silhouette - look.mask).view(bool)]
    has_window = len(look.holes) == 1 and look.is_convex and deep.min() > 4 * _THIN
    if look.line != "solid" or is_convex or has_window or rim(look):
        return [look]
    parts = _abutting(look) or _split(look, look.mask, known)
    is_solid = len(parts) > 1 and not look.holes and look.thickness > 2 * _THIN
    is_solid = is_solid and look.having(opened(look.mask, 2)).length > 0.85 * look.length
    return [look] if is_solid and named(DistanceField(look.mask, 1.5), 0) else parts


def _completed(patch: Patch, inks: Array, known: Sequence[Patch]) -> list[Patch]:
    """The known parts that it shows, where the rest of them could lie under other inks."""
    marked = (inks != 0).view(np.uint8)
    _, labels = cv2.connectedComponents(grown(marked), ltype=cv2.CV_16U)
    label = patch.window(labels)[patch.mask.view(bool)][0]
    cluster = Patch.around((labels == label).view(np.uint8), 0, 0, patch.ink)
    widened = replace(cluster, mask=cluster.share(patch))
    own = (cluster.window(inks) == patch.ink).view(np.uint8)
    parts = _split(widened, own, known, cluster.window(marked))
    return [patch] if parts[0] is widened else parts


def _split(
    patch: Patch, own: Mask, known: Sequence[Patch], marked: Mask | None = None
) -> list[Patch]:
    """Known parts that together draw the patch, with whatever they leave as further parts."""
    hidden = marked is not None
    room = grown(own if marked is None else marked)
    fits = [
        fit
        for part in known
        if hidden or patch.area / 40 < part.area < 0.9 * patch.area
        for fit in _fits(part, patch, own, room)
    ]
    left, chosen = patch.mask.copy(), list[_Placement]()
    while fits and len(chosen) < _MOST_PARTS:
        best = max(fits, key=lambda fit: area(fit.mask & left) * (1 + fit.outlined))
        if area(best.mask & left) < 0.2 * min(best.part.area, patch.area):
            break
        chosen.append(best)
        left &= ~grown(best.mask)
    rest = list(patch.pieces(left, max(_SMALLEST_KNOWN, patch.area // 25)))
    if not chosen or not _is_credible(patch, chosen, rest, hidden):
        return [patch]
    if rest:
        # What is left was cut where known parts cross it.
        mended = patch.mask & grown(patch.share(joined(rest)), 3)
        rest = [replace(each, is_rough=True) for each in patch.pieces(mended, _SMALLEST_KNOWN)]
    return [fit.part for fit in chosen] + rest


def _is_credible(patch: Patch, chosen: list[_Placement], rest: list[Patch], hidden: bool) -> bool:
    # Any solid can be built up from smaller ones that lie mostly on each other.
    covered = sum(area(fit.mask & patch.mask) for fit in chosen)
    thickness = min(fit.part.thickness for fit in chosen)
    if covered > (1.2 if thickness > 2 * _THIN and not hidden else 1.4) * patch.area:
        return False
    if not hidden and len(chosen) == len(rest) == 1 and _fills_notch(rest[0], chosen[0].part):
        return False
    # A solid stands out from the lines that it lies on.
    if all(piece.thickness < min(_THIN, thickness / 1.6) for piece in rest):
        return True
    plain = all(fit.outlined > 0.82 and fit.part.area > patch.area / 5 for fit in chosen)
    return plain and (hidden or sum(piece.area for piece in rest) > patch.area / 5)


def _fills_notch(piece: Patch, part: Patch) -> bool:
    """Any solid is a notched copy of itself and a stub, which is neither a line nor a part."""
    hull = filled([cv2.convexHull(cv2.findNonZero(part.mask))], part.mask)
    is_stub = piece.area < 10 * piece.thickness**2
    return is_stub and area(hull & part.share(piece)) > piece.area / 2


def _abutting(look: Patch) -> list[Patch]:
    """Outlines that only touch one another, each round its own hole."""
    if len(look.holes) < 2 or look.thickness > _THIN:
        return []
    reach = depths(1 - (look.silhouette - look.mask))
    width = np.percentile(reach[(look.silhouette & ~shrunk(look.silhouette)).view(bool)], 60)
    rings = [look.mask & (depths(1 - look.share(hole)) < width + 0.5) for hole in look.holes]
    apart = 0.93 * look.area < sum(map(area, rings)) < 1.06 * look.area
    whole = area(np.max(rings, axis=0)) > 0.9 * look.area
    return list(map(look.having, rings)) if apart and whole else []


def _fits(part: Patch, patch: Patch, own: Mask, room: Mask) -> list[_Placement]:
    """The places where a part lies wholly on ink, and shows enough of itself to be seen."""
    x, y, width, height = cv2.boundingRect(grown(part.halo))
    template = part.mask[y : y + height, x : x + width]
    if height > own.shape[0] or width > own.shape[1]:
        return []
    on_ink = cv2.matchTemplate(room, template, cv2.TM_CCORR)
    if on_ink.max() < 0.97 * part.area:
        return []
    around = (grown(part.halo) & ~part.halo)[y : y + height, x : x + width]
    outlined = 1 - cv2.matchTemplate(own, around, cv2.TM_CCORR) / area(around)
    shown = cv2.matchTemplate(own, template, cv2.TM_CCORR) / part.area
    scores = (outlined + shown) * ((on_ink >= 0.97 * part.area) & (outlined > 0.45) & (shown > 0.4))
    fits: list[_Placement] = []
    while len(fits) < _MOST_PARTS and scores.max() > 0:
        left, top = cv2.minMaxLoc(scores)[3]
        mask = np.zeros_like(own)
        mask[top : top + height, left : left + width] = template
        placed = replace(part, left=patch.left + left - x, top=patch.top + top - y, ink=patch.ink)
        fits.append(_Placement(placed, mask, float(outlined[top, left])))
        cv2.circle(scores, (left, top), max(4, min(width, height) // 2), (0,), cv2.FILLED)
    return fits
