"""Sees pictures of no known family, with no training: from pixels to declared figures."""

from collections.abc import Sequence

import numpy as np

from ravenspec.pictures.figures import Picture
from ravenspec.pictures.images import Pixels
from ravenspec.seeing.tracing.bodies import bodies, is_tangled, peeled
from ravenspec.seeing.tracing.declaring import declare
from ravenspec.seeing.tracing.groups import grouped
from ravenspec.seeing.tracing.inks import separate
from ravenspec.seeing.tracing.masks import Array, Patch, connected
from ravenspec.seeing.tracing.overlaps import Looks, untangle
from ravenspec.seeing.tracing.strokes import come_and_go
from ravenspec.seeing.tracing.textures import read_textures

_SMALLEST_PATCH = 10


def trace_cells(cells: Sequence[Pixels]) -> list[Picture]:
    inking = separate(cells)
    read_textures(inking)
    parts = [_patches(cell, len(inking.inks)) for cell in inking.cells]
    parts = peeled(untangle(parts, inking, Looks()))
    if tangled := [patch for patches in parts for patch in patches if is_tangled(patch)]:
        parts = come_and_go(parts, tangled)
    parts = grouped(parts)
    found = [bodies(*cell, inking.inks) for cell in zip(parts, inking.cells, strict=True)]
    return declare(found, inking.inks)


def _patches(cell: Array, inks: int) -> list[Patch]:
    return [
        patch
        for ink in range(1, inks)
        for patch in connected((cell == ink).view(np.uint8), ink, _SMALLEST_PATCH)
    ]
