"""Dashed and dotted lines, joined up so that they have a shape."""

from collections.abc import Sequence
from dataclasses import replace
from statistics import fmean, median

import cv2
import numpy as np

from ravenspec.perception.tracing.masks import SIDE, Array, Patch, connected, joined, union

_LONGEST_DASH = 0.13 * SIDE
_WIDEST_DASH = 0.032 * SIDE
_LONGEST_GAP = 0.08 * SIDE
_SHORTEST_LINE = 0.15 * SIDE
_FEWEST_DASHES = 4
_MOST_DASHES = 400


def mended(cells: list[list[Patch]], inked: Sequence[Array]) -> list[list[Patch]]:
    """Each cell's patches of one ink. A broken line that all have is whole under their figures."""
    shown = np.sum([union(filter(_is_dash, each)) for each in cells], axis=0)
    usual = ((3 * shown > len(cells)) & np.all(inked, axis=0)).view(np.uint8)
    ink = next((patch.ink for each in cells for patch in each), 0)
    lines = [each for each in _mended(list(connected(usual, ink, 4))) if each.line != "solid"]
    under = union(lines)
    own = ([p for p in each if not (lines and _is_dash(p) and p.lies_on(under))] for each in cells)
    return [_mended(each) + [replace(line) for line in lines] for each in own]


def _is_dash(patch: Patch) -> bool:
    return patch.length <= _LONGEST_DASH and patch.area <= _WIDEST_DASH * patch.length


def _mended(patches: list[Patch]) -> list[Patch]:
    """With each run of dashes or dots as one."""
    dashes = list(filter(_is_dash, patches))
    if not _FEWEST_DASHES <= len(dashes) <= _MOST_DASHES:
        return patches
    ends = np.array([_ends(dash) for dash in dashes])
    links = _links(ends)
    labels = np.arange(len(dashes))
    for first, second in links:
        labels[labels == labels[second // 2]] = labels[first // 2]
    for label in np.flatnonzero(np.bincount(labels) >= _FEWEST_DASHES):
        members = [dash for dash, own in zip(dashes, labels, strict=True) if own == label]
        own_links = [link for link in links if labels[link[0] // 2] == label]
        runs_on = fmean(map(links.__getitem__, own_links)) > 0.7
        if runs_on and (line := _line(members, [ends.ravel()[list(link)] for link in own_links])):
            patches = [patch for patch in patches if patch not in members] + [line]
    return patches


def _ends(dash: Patch) -> tuple[complex, complex]:
    """Of the line down its middle. A dot's are both at its centre."""
    (x, y), (along, across), angle = cv2.minAreaRect(cv2.findNonZero(dash.mask))
    half = abs(along - across) / 2 * np.exp(1j * np.radians(angle + 90 * (across > along)))
    middle = dash.corner + complex(x, y)
    return (middle, middle) if abs(half) < 1 else (middle - half, middle + half)


def _links(ends: Array) -> dict[tuple[int, int], bool]:
    """Pairs of ends across a gap, each end in one at most, and whether they face each other."""
    points, headings = ends.ravel(), (ends - ends[:, ::-1]).ravel()
    gaps = points - points[:, None]
    facing = np.cos(np.angle(gaps * headings.conj()[:, None])) + (headings == 0)[:, None]
    in_line = (np.abs(gaps) < _LONGEST_GAP) & (facing + facing.T > 0.6)
    links: dict[tuple[int, int], bool] = {}
    used, pairs = set[int](), set[tuple[int, int]]()
    for near in (in_line, np.abs(gaps) < 1.25 * _LONGEST_GAP):
        first, second = np.nonzero(np.triu(near, 1))
        for index in np.argsort(np.abs(gaps[first, second]), kind="stable"):
            a, b = int(first[index]), int(second[index])
            free = a // 2 != b // 2 and used.isdisjoint((a, b)) and (a // 2, b // 2) not in pairs
            # At a sharp corner, two runs end side by side.
            if free and (near is in_line or used.issuperset((a ^ 1, b ^ 1))):
                used.update((a, b))
                pairs.add((a // 2, b // 2))
                links[a, b] = near is in_line
    return links


def _line(dashes: list[Patch], gaps: list[Array]) -> Patch | None:
    whole = joined(dashes)
    if whole.length < _SHORTEST_LINE:
        return None
    lengths = [abs(end - start) for start, end in map(_ends, dashes)]
    width = median(
        ((length**2 + 4 * dash.area) ** 0.5 - length) / 2
        for dash, length in zip(dashes, lengths, strict=True)
    )
    for gap in gaps:
        start, end = ((round(at.real), round(at.imag)) for at in gap - whole.corner)
        cv2.line(whole.mask, start, end, (1,), max(2, round(width) - 1))
    kind = "dashed" if median(lengths) > 0.8 * width else "dotted"
    return replace(whole, is_group=False, line=kind, is_rough=True)
