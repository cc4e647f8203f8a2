"""A mesh: lines between the points of a lattice, which come and go over whatever else is drawn."""

from dataclasses import replace
from functools import lru_cache
from itertools import combinations, product
from typing import TYPE_CHECKING

import cv2
import numpy as np
from numpy.typing import NDArray

from ravenspec.items.puzzle import Puzzle
from ravenspec.perception.percept import Interpretation, Percept
from ravenspec.pictures.figures import Figure, Picture, rounded
from ravenspec.pictures.geometry import Line
from ravenspec.pictures.images import Pixels
from ravenspec.rules.catalogue import load_catalogue

if TYPE_CHECKING:
    from ravenspec.perception.slots.reader import SlotReader

_DARK, _BLACK = 150, 20
_SIDE = 160
# Of the points along a line that are not on ink, it is there below the first and absent above the
# second.
_THERE, _ABSENT = 0.04, 0.15
# So many lines must come and go, each in other cells, which the sides of one square do not.
_FEWEST_LINES = 4
_POINTS = np.linspace(0.04, 0.96, 32)
_WIDEST = 3

# Between neighbours in a lattice of 3 x 3 from -1 to 1.
_NODES = [complex(x, y) for y, x in product((-1, 0, 1), repeat=2)]
_SEGMENTS = np.array([pair for pair in combinations(_NODES, 2) if abs(pair[0] - pair[1]) < 2])
_IS_OBLIQUE = np.abs(np.diff(_SEGMENTS)[:, 0]) > 1
_IS_RIM = (_SEGMENTS != 0).all(axis=1) & ~_IS_OBLIQUE
_REACHES = np.arange(_SIDE // 2 - 1, _SIDE // 4, -1) / _SIDE


def through_mesh(puzzle: Puzzle, reader: "SlotReader") -> Percept | None:
    """What the reader makes of grey cells with any mesh lifted off, and the mesh laid back."""
    cells = [cell for cell in puzzle.cells if isinstance(cell, np.ndarray)]
    if (found := _mesh(cells)) is None:
        return reader.perceive(puzzle)
    segments, shown = found
    stack, masks = _masked(cells, segments, shown)
    # What a line hides is guessed from around it, and then from the figures that this shows.
    guessed = [cv2.inpaint(*each, 2, cv2.INPAINT_NS) for each in zip(stack, masks, strict=True)]
    bare = np.where(masks, reader.redrawn([*np.asarray(guessed, np.uint8)]), stack)
    given = len(puzzle.context)
    seen = reader.perceive(replace(puzzle, context=(*bare[:given],), options=(*bare[given:],)))
    if seen is None:
        return reader.perceive(puzzle)

    def meshed(reading: Interpretation) -> Interpretation:
        pictures = zip(reading.puzzle.figures or (), shown, strict=True)
        both = tuple(picture + _lines(segments, own) for picture, own in pictures)
        whole = Puzzle(both[:given], both[given:], puzzle.form, catalogue=load_catalogue("mesh"))
        return replace(reading, puzzle=whole)

    return Percept(
        tuple(map(meshed, seen.readings)), seen.certainty, f"{seen.method}, under a mesh"
    )


def _mesh(cells: list[Pixels]) -> tuple[Line, NDArray[np.bool_]] | None:
    """The ends of its lines, as shares of a cell, and which of them each cell shows."""
    if len({cell.shape for cell in cells} | {cells[0].T.shape}) > 1:
        return None
    sized = np.concatenate([cv2.resize(cell, (_SIDE, _SIDE)) for cell in cells])
    near, wide = (np.ones((side, side), np.uint8) for side in (3, 2 * _WIDEST - 1))
    darkest = cv2.erode(sized, near).reshape(len(cells), -1)
    # A glance at the rim settles it for nearly every item.
    glance = darkest.take(_lattices()[:, _IS_RIM, ::6].T, axis=1).max(axis=1) <= _DARK
    if _kinds(glance.swapaxes(1, 2) & ~glance.all(axis=0).T) < _FEWEST_LINES:
        return None
    around = cv2.morphologyEx(sized, cv2.MORPH_CLOSE, wide)
    beside = cv2.erode(around, near).reshape(len(cells), -1)
    # On a dark fill, a line is darker still.
    paper = (darkest > _DARK) | ((darkest > _BLACK) & (darkest > 0.7 * beside))
    gaps = paper[:, _lattices()].mean(axis=-1)
    there = gaps < _THERE
    varies = there.any(axis=0) & (gaps > _ABSENT).any(axis=0)
    # A dark figure may hide a line, but is no evidence of one.
    ridges = cv2.dilate(around - sized, near) > 255 - _DARK
    clear = there & varies & (ridges.reshape(len(cells), -1)[:, _lattices()].mean(axis=-1) > 0.6)
    if _kinds(clear & _IS_RIM) < _FEWEST_LINES:
        return None
    # A line is a few pixels wide, so several lattices lie on it.
    counts = (clear & _IS_RIM).sum(axis=(0, 2))
    best = int(np.median(np.flatnonzero(counts >= 0.9 * counts.max())))
    is_slanted = _kinds(clear[:, [best]] & _IS_OBLIQUE) >= _FEWEST_LINES - 1
    used = clear[:, best].any(axis=0) & is_slanted | ~_IS_OBLIQUE
    return _SEGMENTS[used] * _REACHES[best] + (0.5 + 0.5j), (there & varies)[:, best, used]


def _kinds(shown: NDArray[np.bool_]) -> int:
    """The most segments of one lattice that each show in other cells. By cell, reach, segment."""
    signatures = np.einsum("c,crs->rs", 1 << np.arange(len(shown)), shown)
    return max(len(set(each) - {0}) for each in signatures.tolist())


@lru_cache(maxsize=1)
def _lattices() -> NDArray[np.intp]:
    """For each reach from the middle and each segment, the pixels along it."""
    along = _SEGMENTS[:, :1] + np.diff(_SEGMENTS) * _POINTS
    at = (along * _REACHES[:, None, None] + (0.5 + 0.5j)) * _SIDE
    return np.asarray(at.imag.astype(int) * _SIDE + at.real.astype(int))


def _masked(cells: list[Pixels], segments: Line, shown: NDArray[np.bool_]) -> tuple[Pixels, Pixels]:
    """The cells, and their lines' own pixels: those near one that are dark wherever it shows.
    One that only thickens a line of the drawing's own is entered in `shown`."""
    stack = np.stack(cells)
    lightest = stack.max(axis=0)
    masks, (height, width) = np.zeros_like(stack), cells[0].shape
    for ends, showing in zip(segments, shown.T, strict=True):
        band = np.zeros_like(cells[0])
        start, end = ((int(at.real * width), int(at.imag * height)) for at in ends)
        cv2.line(band, start, end, (1,), round(2 * _WIDEST * width / _SIDE))
        length = abs(ends[1] - ends[0]) * width
        if not showing.any() and np.sum(band & (lightest < _DARK)) > 0.9 * length:
            # A line of the drawing's own lies there in every cell, and is kept at its thinnest.
            thicker = np.sum(lightest[band > 0] - stack[:, band > 0] > 255 - _DARK, axis=1) > length
            stack[:, band > 0] = lightest[band > 0]
            showing[:] = thicker
            continue
        masks[showing] |= band & (stack[showing].max(axis=0, initial=0) < 235)
    return stack, masks


def _lines(segments: Line, shown: NDArray[np.bool_]) -> Picture:
    """One figure for each direction, all in one layout."""
    places = tuple(
        rounded((at.real - 0.5, at.imag - 0.5), 3) for at in segments.mean(axis=1).tolist()
    )
    slots: dict[complex, list[int]] = {}
    for slot in np.flatnonzero(shown).tolist():
        slots.setdefault(complex(np.diff(segments[slot])[0].round(3)), []).append(slot)
    return tuple(
        Figure(
            "line",
            size=round(abs(step), 3),
            orientation=round(np.angle(step, deg=True) + 90) % 180,
            places=places,
            slots=tuple(own),
            component="mesh",
        )
        for step, own in slots.items()
    )
