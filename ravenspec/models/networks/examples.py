"""What a network is shown: cells as pixels and, for training, generated items with their labels."""

from dataclasses import dataclass
from functools import partial
from random import Random

import numpy as np
from numpy.typing import NDArray
from PIL import Image

from ravenspec.items.families.loading import family_from_text
from ravenspec.items.generator import Design, generate_items
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle
from ravenspec.items.structure import LOGIC_LETTERS, STRUCTURE_CODES
from ravenspec.models.mekik_sun_dai.labeller import Labeller
from ravenspec.models.networks.recipe import Recipe
from ravenspec.parallel import Workers
from ravenspec.pictures.drawing import CELL_SIDE, Pen, draw_cell
from ravenspec.pictures.images import Pixels, grey, resized
from ravenspec.rules.criteria import Criteria

_CHUNK = 100
_ATTRIBUTE_CODES = [code for code in STRUCTURE_CODES if code not in LOGIC_LETTERS]
_FILTERS = [Image.Resampling[name] for name in ("BOX", "BILINEAR", "BICUBIC", "LANCZOS", "NEAREST")]


@dataclass(frozen=True)
class Examples:
    cells: Pixels
    """By item, cell, row and column."""
    labels: NDArray[np.float32]
    """By item, sequence and feature value."""
    answers: list[int]


def cell_pixels(puzzle: Puzzle, side: int) -> Pixels:
    """Declared figures and images take the same way in: first to a full cell, then to `side`."""
    return np.stack([resized(grey(draw_cell(cell)), side) for cell in puzzle.cells])


def recipe_item(recipe: Recipe, number: int, family: str | None = None) -> MatrixItem:
    """A recipe's training items are numbered from 0 up, and its unseen ones from -1 down.

    `family` is the text of the one that they come from, unless that is Sandia's.
    """
    random = Random(f"example {recipe.seed} {number}")
    codes = list(LOGIC_LETTERS) if random.random() < recipe.items.logic else _ATTRIBUTE_CODES
    design: Design = "balanced" if random.random() < recipe.items.balanced else "sandia"
    # A seed this large keeps training items apart from any that a user will generate.
    seed = random.getrandbits(128)
    if family and (own := family_from_text(family)).layouts:
        layout = random.choice(own.layouts).name
        return next(generate_items(1, seed, [layout], family=own))
    return next(generate_items(1, seed, [random.choice(codes)], design))


def make_examples(
    recipe: Recipe,
    criteria: Criteria,
    side: int,
    numbers: range,
    workers: Workers,
    family: str | None = None,
) -> Examples:
    chunks = [numbers[first : first + _CHUNK] for first in range(0, len(numbers), _CHUNK)]
    work = partial(_examples, recipe, criteria, family, side)
    parts = list((workers if len(chunks) > 1 else Workers(1)).map(work, chunks))
    return Examples(
        np.concatenate([part.cells for part in parts]),
        np.concatenate([part.labels for part in parts]),
        [answer for part in parts for answer in part.answers],
    )


def _examples(
    recipe: Recipe, criteria: Criteria, family: str | None, side: int, numbers: range
) -> Examples:
    items = [recipe_item(recipe, number, family) for number in numbers]
    puzzles = [item.puzzle for item in items]
    labels = np.array(Labeller(criteria).perceive(puzzles), dtype=np.float32)
    if recipe.items.varied_drawing:
        puzzles = [
            drawn_anyhow(puzzle, Random(f"drawing {recipe.seed} {number}"))
            for puzzle, number in zip(puzzles, numbers, strict=True)
        ]
    return Examples(
        np.stack([cell_pixels(puzzle, side) for puzzle in puzzles]),
        labels.reshape(len(items), -1, criteria.width),
        [item.answer or 0 for item in items],
    )


def drawn_anyhow(puzzle: Puzzle, random: Random) -> Puzzle:
    """The item as another program might have drawn it, and a user resized it."""
    stroke = 0.02 if random.random() < 0.7 else random.uniform(0.01, 0.03)
    smooth = random.random() < 0.4
    reach = random.choices((0, 0.005, 0.03), (3, 5, 2))[0]
    x, y = random.uniform(-reach, reach), random.uniform(-reach, reach)
    jitter = 0.007 if random.random() < 0.15 else 0
    saved_side = CELL_SIDE if random.random() < 0.75 else round(40 * 5 ** random.random())
    resampling = random.choice(_FILTERS[: 4 if saved_side < CELL_SIDE else 5])

    cells = []
    for cell in puzzle.cells:
        offset = x + random.uniform(-jitter, jitter), y + random.uniform(-jitter, jitter)
        image = Image.fromarray(draw_cell(cell, CELL_SIDE, Pen(stroke, smooth, offset)))
        cells.append(np.asarray(image.resize((saved_side, saved_side), resampling)))
    given = len(puzzle.context)
    return Puzzle(tuple(cells[:given]), tuple(cells[given:]))
