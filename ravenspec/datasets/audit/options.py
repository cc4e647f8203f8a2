"""An item's options beside each other: which are the same, and which look it."""

import hashlib
import itertools
from collections.abc import Sequence
from functools import cached_property

import numpy as np

from ravenspec.items.puzzle import Puzzle
from ravenspec.perception.preprocessing import clean
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.drawing import CELL_SIDE, draw_cell
from ravenspec.pictures.figures import as_seen
from ravenspec.pictures.images import Pixels
from ravenspec.pictures.likeness import Likeness, is_blank

_LARGEST_SIDE = 160


class ComparedOptions:
    """They are numbered from 1, and compared as a model sees them."""

    def __init__(self, puzzle: Puzzle, *, generated: bool = False) -> None:
        """Pixels that are `generated`, straight from a program, were never scanned or redrawn."""
        self.puzzle = puzzle
        remarks = puzzle.none_of_these
        self.digests = [
            cell_digest(str(option).casefold() if number in remarks else option)
            for number, option in enumerate(puzzle.options, 1)
        ]
        self.cleaned = puzzle if generated else clean(puzzle)
        self.pictures = at_one_size(self.cleaned.options)
        # Declared figures are drawn without noise.
        noisy = puzzle.has_pixels
        self.likeness = Likeness(self.pictures, noisy=noisy, redrawn=noisy and not generated)

    @property
    def blank(self) -> list[int]:
        pairs = enumerate(zip(self.puzzle.options, self.pictures, strict=True), 1)
        return [
            n for n, (cell, picture) in pairs if not isinstance(cell, str) and is_blank(picture)
        ]

    @cached_property
    def groups(self) -> list[list[int]]:
        """Every option, with those that are declared the same or drawn the same."""
        groups: dict[int, list[int]] = {}
        for index, digest in enumerate(self.digests):
            first = self.digests.index(digest)
            if isinstance(self.puzzle.options[index], tuple):
                first = self.likeness.distances[first].index(0)
            groups.setdefault(first, []).append(index + 1)
        return list(groups.values())

    @property
    def similar(self) -> list[tuple[int, int]]:
        """Words are read, however little their letters differ."""
        firsts = (g[0] for g in self.groups if not isinstance(self.puzzle.options[g[0] - 1], str))
        pairs = itertools.combinations(firsts, 2)
        return [(a, b) for a, b in pairs if (a - 1, b - 1) in self.likeness.near_copies]


def identical_options(puzzle: Puzzle) -> list[list[int]]:
    """Groups of options, from 1, that are the same, and pairs that look it."""
    options = ComparedOptions(puzzle)
    return [group for group in options.groups if group[1:]] + [*map(list, options.similar)]


def at_one_size(cells: Sequence[Cell]) -> list[Pixels]:
    """Their own, unless that is larger than comparing them needs."""
    sides = [max(cell.shape[:2]) for cell in cells if isinstance(cell, np.ndarray)]
    side = min(max(sides, default=CELL_SIDE), _LARGEST_SIDE)
    return [draw_cell(cell, side) for cell in cells]


def short_hash(*parts: bytes) -> bytes:
    return hashlib.sha256(b"".join(parts)).digest()[:16]


def cell_digest(cell: Cell) -> bytes:
    if isinstance(cell, str):
        return short_hash(" ".join(cell.split()).encode())
    if not isinstance(cell, tuple):
        return short_hash(repr(cell.shape).encode(), cell.tobytes())
    return short_hash(repr([figure.identity() for figure in sorted(as_seen(cell))]).encode())
