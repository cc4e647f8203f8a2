"""What the audit's ways of guessing pick for one item, quickly enough to do for every item."""

import numpy as np

from ravenspec.datasets.audit.guessing import WAYS, figure_attributes, guesses
from ravenspec.matrices.matrix import Puzzle
from ravenspec.pictures.drawing import draw_cell
from ravenspec.pictures.images import grey

_SIDE = 80


def guess(puzzle: Puzzle, salt: str) -> dict[str, int]:
    """By way, an option from 1. Declared figures go by their attributes, and are not drawn.

    Options of words are never picked. `salt` breaks ties, differently for each item.
    """
    options = {at: cell for at, cell in enumerate(puzzle.options, 1) if not isinstance(cell, str)}
    declared = [cell for cell in options.values() if isinstance(cell, tuple)]
    attributes, distances = [], []
    if len(declared) == len(options):
        attributes = list(map(figure_attributes, declared))
    else:
        drawn = np.array([grey(draw_cell(cell, _SIDE)) for cell in options.values()], np.int16)
        distances = [np.abs(drawn - each).sum((1, 2)).tolist() for each in drawn]
    picks = guesses(distances, attributes, [f"{salt} {at}".encode() for at in options])
    numbers = list(options)
    return {way: numbers[pick - 1] for way, pick in zip(WAYS, picks, strict=True) if pick}
