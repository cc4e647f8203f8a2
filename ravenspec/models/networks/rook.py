"""Rook, a stronger perceiver: it sees cells at full size and compares them explicitly."""

from typing import NamedTuple

import torch
from torch import Tensor, nn
from torch.nn import functional

from ravenspec.perception.layers import convolution

_CODE = 192
_HIDDEN = 448
_LEARNED_MAPS = 6
_INK_MAPS = 4
_REGIONS = 7

IMPRESSION = _CODE + 64 + 96


class Encoded(NamedTuple):
    """What it makes of each cell alone."""

    codes: Tensor
    """Of its figure."""
    maps: Tensor
    """Of where its strokes lie."""
    impressions: Tensor
    """Its code, with the corners and shapes that it shows anywhere."""


class Rook(nn.Module):
    side = 100

    def __init__(self, outputs: int) -> None:
        super().__init__()
        self.strokes = nn.Sequential(convolution(4, 16), convolution(16, 40, 2))
        self.corners = convolution(40, 64, 2)
        self.corners_refined = convolution(64, 64)
        self.shapes = convolution(64, 96, 2)
        self.shapes_refined = convolution(96, 96)
        self.layout = convolution(96, 112, 2)
        self.code = nn.Sequential(
            nn.Linear(112 * 4 * 4 + 64 + 96, _CODE, bias=False), nn.BatchNorm1d(_CODE)
        )
        self.maps = nn.Conv2d(40, _LEARNED_MAPS, 1)
        self.judge = nn.Sequential(
            nn.Linear(7 * _CODE + _REGIONS * (_LEARNED_MAPS + _INK_MAPS), _HIDDEN),
            nn.GELU(),
            nn.Linear(_HIDDEN, _HIDDEN),
            nn.GELU(),
            nn.Linear(_HIDDEN, outputs),
        )

    def forward(self, cells: Tensor, lines: Tensor) -> Tensor:
        return self.compare(self.encode(cells.flatten(0, 1)), lines, len(cells))

    def compare(self, cells: Encoded, lines: Tensor, items: int = 1) -> Tensor:
        a, b, c = cells.codes.unflatten(0, (items, -1))[:, lines].unbind(2)
        changes = torch.cat([a - b, b - c, a - c, a - 2 * b + c], -1).abs()
        overlaps = _overlaps(cells.maps.unflatten(0, (items, -1)), lines)
        logits: Tensor = self.judge(torch.cat([a, b, c, changes, overlaps], -1))
        return logits

    def encode(self, cells: Tensor) -> Encoded:
        patches = functional.pixel_unshuffle(1 - cells.unsqueeze(1) / 255, 2)
        strokes = self.strokes(patches.contiguous(memory_format=torch.channels_last))
        corners = self.corners(strokes)
        corners = corners + self.corners_refined(corners)
        shapes = self.shapes(corners)
        shapes = shapes + self.shapes_refined(shapes)
        # Maxima over the cell say what a figure is, wherever its copies stand.
        summary = [self.layout(shapes).flatten(1), corners.amax((2, 3)), shapes.amax((2, 3))]
        ink_maps = functional.pixel_unshuffle(patches.mean(1, keepdim=True), 2)
        maps = torch.cat([torch.sigmoid(self.maps(strokes) - 2), ink_maps], 1)
        codes = self.code(torch.cat(summary, 1))
        return Encoded(codes, maps.flatten(2), torch.cat([codes, *summary[1:]], 1))


def _overlaps(maps: Tensor, lines: Tensor) -> Tensor:
    """How much of each map falls in each region of the Venn diagram of a sequence's cells."""
    # The regions are small differences of large sums, so they need full precision.
    with torch.autocast(maps.device.type, enabled=False):
        maps = maps.float().transpose(1, 2).contiguous()
        first, second, third = lines.unbind(1)
        pairs = maps @ maps.mT
        ab, ac, bc = pairs[..., first, second], pairs[..., first, third], pairs[..., second, third]
        a, b, c = maps.sum(-1)[..., lines].unbind(-1)
        # The sequences that the options complete share their first two cells.
        starts, start = lines[:, :2].unique(dim=0, return_inverse=True)
        both = maps.index_select(2, starts[:, 0]) * maps.index_select(2, starts[:, 1])
        abc = (both @ maps.mT)[..., start, third]
        alone = [a - ab - ac + abc, b - ab - bc + abc, c - ac - bc + abc]
        regions = torch.cat([*alone, ab - abc, ac - abc, bc - abc, abc], 1)
        return regions.relu().log1p().mT
