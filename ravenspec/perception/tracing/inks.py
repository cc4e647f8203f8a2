"""The few inks in which an item is drawn, and which of them each pixel shows."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import reduce

import cv2
import numpy as np

from ravenspec.perception.tracing.masks import SIDE, Array, Mask, area, grown, opened
from ravenspec.pictures.images import Pixels

PAPER = 0

# A mark's strength is how much it darkens the channel that it darkens most, from 0 to 255.
_FAINTEST_MARK = 56
_FAINTEST_FILL = 14
_LEVEL_GAP = 14
_BLACK = 195
_HUE_GAP = 0.2
_MOST_HUES = 12
_MOST_LEVELS = 10
_FEWEST_PIXELS = 30

_BESIDE, _NEAR = np.ones((3, 3), np.uint8), np.ones((5, 5), np.uint8)


@dataclass(frozen=True, slots=True)
class Ink:
    colour: tuple[int, int, int]
    texture: str = "plain"
    background: int = PAPER
    """The ink between the lines or dots of a texture."""


@dataclass(slots=True)
class Inking:
    inks: list[Ink]
    """Paper comes first."""
    cells: list[Array]
    """For each cell, the number of the ink at each pixel."""


def separate(cells: Sequence[Pixels]) -> Inking:
    """All cells are read together, so that an ink is the same one wherever it is used."""
    coloured = any(cell.ndim == 3 for cell in cells)
    darkening = 255 - np.concatenate([_squared(cell, coloured) for cell in cells])
    strength = strongest(darkening)
    sharp, flat = sharpened(strength)
    # Faint lines are guides or ruling; a faint area is a fill.
    marked = (sharp >= _FAINTEST_MARK).view(np.uint8)
    faint = (sharp >= _FAINTEST_FILL).view(np.uint8) & ~marked
    if area(wide := opened(faint, 4)):
        _, labels = cv2.connectedComponents(faint)
        marked |= np.isin(labels, np.unique(labels[wide.view(bool)])) & grown(wide, 12)

    inks, numbers = [Ink((255, 255, 255))], np.zeros_like(strength)
    hues = _hues(darkening, marked, flat) if coloured else [(np.ones(3), marked)]
    for hue, mask in hues:
        # Compression darkens the rim of a colour, but leaves greys as they are.
        levels, of_level = _levels(sharp, mask, flat, _LEVEL_GAP * (1 if hue.min() == 1 else 4))
        numbers += (of_level + len(inks)) * mask
        for level in levels:
            red, green, blue = np.rint(255 - hue * level).astype(int).tolist()
            inks.append(Ink((red, green, blue)))
    return Inking(inks, np.split(numbers, len(cells)))


def _squared(cell: Pixels, coloured: bool) -> Array:
    height, width = cell.shape[:2]
    scale = SIDE / max(height, width)
    across, down = max(1, round(width * scale)), max(1, round(height * scale))
    method = cv2.INTER_AREA if scale < 1 else cv2.INTER_CUBIC
    fitted = cv2.resize(cell, (across, down), interpolation=method)
    if scale > 1:
        # Cubic interpolation rings, which would leave a pale fringe between a line and a fill.
        palest = cv2.dilate(cell, _BESIDE)
        fitted = cv2.min(
            fitted, cv2.resize(palest, (across, down), interpolation=cv2.INTER_NEAREST_EXACT)
        )
    if coloured and cell.ndim == 2:
        fitted = cv2.cvtColor(fitted, cv2.COLOR_GRAY2RGB)
    left, top = (SIDE - across) // 2, (SIDE - down) // 2
    margins = top, SIDE - down - top, left, SIDE - across - left
    return cv2.copyMakeBorder(fitted, *margins, cv2.BORDER_CONSTANT, value=(255, 255, 255))


def strongest(contrast: Array) -> Array:
    """Of each pixel's channels."""
    return reduce(cv2.max, cv2.split(contrast))


def sharpened(strength: Array, near: Array = _NEAR) -> tuple[Array, Mask]:
    """Each pixel of a soft edge goes to the side that it is nearer. Also, where no edge is."""
    most, least = cv2.dilate(strength, near), cv2.erode(strength, near)
    darker = (most - strength <= strength - least).view(np.uint8)
    return cv2.copyTo(most, darker, least.copy()), (most - least < _LEVEL_GAP).view(np.uint8)


def _hues(darkening: Array, marked: Mask, flat: Mask) -> list[tuple[Array, Mask]]:
    """A hue is the proportion in which channels are darkened, which soft edges leave alone."""
    red, green, blue = cv2.split(darkening)
    black = marked & (sharpened(cv2.min(cv2.min(red, green), blue))[0] >= _BLACK)
    at = np.flatnonzero((marked & ~black).view(bool))
    if area(black):
        darkening = cv2.copyTo(darkening, 1 - black)
    # Compression smears colour beyond a thin line, and blurring gathers it again.
    samples = cv2.blur(darkening, (5, 5)).reshape(-1, 3)[at].astype(np.float32)
    samples /= np.maximum(np.maximum(samples[:, 0], samples[:, 1]), samples[:, 2] + 1e-3)[:, None]
    hues = np.array([np.ones(3), *_common_hues(samples, flat.ravel()[at])], np.float32)
    distances = _distances(samples, hues)
    numbers = black.copy()
    numbers.ravel()[at] = distances.argmin(axis=1) + 1
    # A hue that is only ever seen in crumbs beside others is where they run together.
    mingled = cv2.dilate(numbers, _NEAR) != cv2.erode(numbers - 1, _NEAR) + 1
    counts, on_borders = (
        cv2.calcHist([numbers], [0], where, [len(hues)], [1, len(hues) + 1]).ravel()
        for where in (marked, mingled.view(np.uint8))
    )
    stray = (on_borders >= 0.6 * counts) & (counts < 0.04 * counts.sum())
    if stray.any():
        distances[:, stray] = np.inf
        numbers = black * np.uint8(not stray[0])
        numbers.ravel()[at] = distances.argmin(axis=1) + 1
    masks = [(numbers == number).view(np.uint8) for number, _ in enumerate(hues, 1)]
    return [(hue, mask) for hue, mask in zip(hues, masks, strict=True) if area(mask)]


def _distances(samples: Array, hues: Array) -> Array:
    """How far each sample is from each hue. Compression greys thin lines, so that counts less."""
    tints, chromas = 1 - samples, 1 - hues
    lengths = (chromas**2).sum(axis=1)
    along = tints @ chromas.T
    kept = np.clip(along / (lengths + 1e-6), 0.4, 1)
    apart = np.einsum("ij,ij->i", tints, tints)[:, None] - 2 * kept * along + kept**2 * lengths
    return np.asarray(apart + 0.03 * (1 - kept) ** 2 * lengths)


def _common_hues(samples: Array, flat: Mask) -> list[Array]:
    step = len(samples) // 300 + 1
    some, is_flat = samples[::step], flat[::step]
    apart = np.sqrt(sum(np.square(channel[:, None] - channel) for channel in some.T))
    free = np.linalg.norm(some - 1, axis=1) > _HUE_GAP
    found: list[tuple[Array, bool]] = []
    while free.any() and len(found) < _MOST_HUES:
        near = (apart < _HUE_GAP / 3) & free & free[:, None]
        densest = near.sum(axis=1).argmax()
        if near[densest].sum() < max(3, _FEWEST_PIXELS / step):
            break
        hue = some[near[densest]].mean(axis=0)
        found.append((hue / hue.max(), is_flat[near[densest]].mean() > 0.4))
        free &= apart[densest] > _HUE_GAP
    hues: list[Array] = []
    for hue, covers_areas in sorted(found, key=lambda each: each[0].sum()):
        if covers_areas or not hues or _distances(hue[None], np.array(hues)).min() > 0.015:
            hues.append(hue)
    return hues


def _levels(sharp: Array, mask: Mask, flat: Mask, gap: int) -> tuple[list[int], Array]:
    """The strengths in which a hue is used, and which of them each pixel has.

    Only areas show their strength: a thin line is paler than its ink, and counts as the darkest.
    """
    counts = cv2.calcHist([sharp], [0], mask & flat, [256], [0, 256]).ravel()
    levels: list[int] = []
    while counts.max() >= _FEWEST_PIXELS and len(levels) < _MOST_LEVELS:
        levels.append(int(counts.argmax()))
        counts[max(0, levels[-1] - gap) : levels[-1] + gap + 1] = 0
    every = cv2.calcHist([sharp], [0], mask, [256], [0, 256]).ravel().cumsum()
    darkest = int(np.searchsorted(every, every[-1] - min(every[-1] / 10, 10 * _FEWEST_PIXELS)))
    if not levels or darkest > max(levels) + 3 * gap:
        levels.append(darkest)
    levels.sort()
    if len(levels) == 1:
        return levels, np.zeros_like(mask)
    nearest = np.abs(np.arange(256)[:, None] - levels).argmin(axis=1).astype(np.uint8)
    numbers = cv2.LUT(sharp, nearest)
    # What is paler than both its sides is a narrow fill, and no line.
    is_ridge = cv2.morphologyEx(sharp, cv2.MORPH_BLACKHAT, np.ones((7, 7), np.uint8)) < gap
    for number in range(len(levels) - 1):
        paler = mask & (numbers == number)
        thin = paler & is_ridge & ~grown(opened(paler, 2))
        numbers[thin.view(bool)] = len(levels) - 1
    return levels, numbers
