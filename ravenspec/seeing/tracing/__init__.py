"""Sees pictures of no known family, with no training: from pixels to declared figures."""

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from ravenspec.pictures.blots import DARK, Blot, blot_of
from ravenspec.pictures.figures import Picture
from ravenspec.pictures.images import Pixels
from ravenspec.seeing.tracing.bodies import bodies, is_tangled, peeled
from ravenspec.seeing.tracing.dashes import mended
from ravenspec.seeing.tracing.declaring import declare
from ravenspec.seeing.tracing.groups import grouped
from ravenspec.seeing.tracing.inks import Inking, separate
from ravenspec.seeing.tracing.masks import Array, Patch, connected
from ravenspec.seeing.tracing.overlaps import Looks, untangle
from ravenspec.seeing.tracing.strokes import come_and_go, count_kinds
from ravenspec.seeing.tracing.textures import read_textures

_SMALLEST_SPECK = 4
_SMALLEST_PATCH = 10
_FEWEST_KINDS = 4


def trace_cells(cells: Sequence[Pixels]) -> list[Picture]:
    inking = separate(cells)
    read_textures(inking)
    parts = _parts(inking)
    found = [bodies(*cell, inking.inks) for cell in zip(parts, inking.cells, strict=True)]
    return declare(found, inking.inks)


def _parts(inking: Inking) -> list[list[Patch]]:
    parts = [_patches(cell, len(inking.inks)) for cell in inking.cells]
    tangled = [patch for patches in parts for patch in patches if is_tangled(patch)]
    kinds = count_kinds(tangled)
    if kinds >= _FEWEST_KINDS and (split := come_and_go(parts, tangled, kinds)) is not parts:
        return grouped(split)
    return grouped(peeled(untangle(parts, inking, Looks()), rigid=kinds < _FEWEST_KINDS - 1))


def _patches(cell: Array, inks: int) -> list[Patch]:
    of_inks = (connected((cell == ink).view(np.uint8), ink, _SMALLEST_SPECK) for ink in range(1, inks))
    patches = (patch for specks in of_inks for patch in mended(list(specks)))
    return [patch for patch in patches if patch.area >= _SMALLEST_PATCH]
