"""Line drawings, split into the parts that come and go from cell to cell."""

from collections.abc import Sequence

import cv2
import numpy as np

from ravenspec.seeing.tracing.forms import Form
from ravenspec.seeing.tracing.masks import SIDE, Mask, Patch, area, connected, grown
from ravenspec.seeing.tracing.overlaps import Looks

_SLACK = 2
_SMALLEST_PART = 50
_MOST_PARTS = 32
_FEWEST_KINDS = 4
_WHOLE = Patch(np.zeros((SIDE, SIDE), np.uint8), 0, 0, 0)


def come_and_go(cells: list[list[Patch]], tangled: Sequence[Patch]) -> list[list[Patch]]:
    """Splits tangled patches where the cells that show one stretch of ink differ from those
    that show the next. Unless a few such parts draw them all, none is split."""
    kinds = _kinds(tangled)
    if kinds < _FEWEST_KINDS:
        return cells
    inked = [_union(patches) for patches in cells]
    near = [grown(mask, _SLACK) for mask in inked]
    within = _union(tangled)
    parts = _recurring(inked, near, within)
    if not 1 < len(parts) <= min(_MOST_PARTS, 2 * kinds):
        return cells
    pieces = {}
    for patch in tangled:
        room = grown(patch.mask, _SLACK)
        shown = [part for part in parts if area(patch.share(part) & room) > 0.9 * part.area]
        unexplained = patch.mask & ~grown(patch.share(_patch(_union(shown))), _SLACK + 1)
        if area(unexplained) < 0.04 * patch.area:
            pieces[patch] = [Patch(part.mask, part.left, part.top, patch.ink) for part in shown]
    if len(pieces) < 0.7 * len(tangled):
        return cells
    return [[part for patch in each for part in pieces.get(patch, [patch])] for each in cells]


def _kinds(patches: Sequence[Patch]) -> int:
    """How many shapes they have. A drawing that only turns or moves is one thing."""
    looks = Looks()
    forms: list[Form] = []
    for look in dict.fromkeys(map(looks.of, patches)):
        form = Form(look.mask)
        if all(form.matched(other)[0] > 1.5 for other in forms):
            forms.append(form)
    return len(forms)


def _patch(mask: Mask) -> Patch:
    return Patch(mask, 0, 0, 0)


def _union(patches: Sequence[Patch]) -> Mask:
    mask = np.zeros((SIDE, SIDE), np.uint8)
    for patch in patches:
        mask |= _WHOLE.share(patch)
    return mask


def _recurring(inked: Sequence[Mask], near: Sequence[Mask], within: Mask) -> list[Patch]:
    """Stretches of ink that the same cells show, each completed across those that cross it."""
    signatures = sum(mask.astype(np.int64) << index for index, mask in enumerate(near))
    votes = sum(inked)
    # The middle of a stroke is inked in most of the cells that come near it.
    core = (within & (2 * votes > sum(near))).view(bool)
    values, counts = np.unique(np.asarray(signatures)[core], return_counts=True)
    parts = []
    for value in values[counts >= _SMALLEST_PART][: 4 * _MOST_PARTS]:
        exact = (core & (signatures == value)).view(np.uint8)
        shared = (core & (signatures & value == value)).view(np.uint8)
        stretches = [part for part in connected(exact, 0, 12) if part.length > 10]
        if stretches:
            bridged = cv2.morphologyEx(grown(_union(stretches), 5), cv2.MORPH_CLOSE, None) & shared
            parts += connected(bridged, 0, _SMALLEST_PART)
    return parts
