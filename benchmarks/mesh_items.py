"""RAVEN-style items from our own generator, with a mesh of lines over their figures."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

import cv2

from ravenspec import generate_items
from ravenspec.items.families.loading import load_family
from ravenspec.items.item import MatrixItem
from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.images import Pixels

# The twelve lines of a 2 x 2 grid, by their ends. Three places on, a line has turned a quarter.
LINES = [
    (start * 1j**turn, end * 1j**turn)
    for turn in range(4)
    for start, end in ((0, 1), (1, 1 + 1j), (1, 1 - 1j))
]
Mesh = frozenset[int]


def mesh_items(count: int, seed: int) -> Iterator[MatrixItem]:
    """Three of each item's distractors differ from its key in the mesh alone."""
    random, family = Random(seed), load_family("raven")
    for item in generate_items(count, seed=seed, family="raven"):
        rule, key = random.choice(("constant", "rotation", "number", "or")), (item.answer or 1) - 1
        step = random.choice((1, -1))
        *meshes, right = (mesh for _ in range(3) for mesh in _row(rule, step, random))
        options, shown = list(item.puzzle.options), [right] * len(item.puzzle.options)
        sizes = [size for size in range(2, 11) if size != len(right)]
        for at in random.sample([n for n in range(len(options)) if n != key], 3):
            options[at], shown[at] = options[key], _some(random.choice(sizes), random)
        reach, width = random.randint(66, 77), random.choice((1, 2))
        # A thin line could not be seen on the one that parts left from right, or up from down.
        width += width == 1 and item.tags["configuration"].startswith(("left", "up"))
        cells = tuple(
            _ruled(family.draw(cell), mesh, reach, width)
            for cell, mesh in zip([*item.puzzle.context, *options], meshes + shown, strict=True)
            if isinstance(cell, tuple)
        )
        yield replace(item, puzzle=Puzzle(cells[:8], cells[8:]))


def _row(rule: str, step: int, random: Random) -> list[Mesh]:
    size = random.randint(3, 6)
    first, second = _some(size, random), _some(3, random)
    if rule == "rotation":
        return [frozenset((line + 3 * step * n) % 12 for line in first) for n in range(3)]
    if rule == "number":
        return [_some(size + step * n, random) for n in range(3)]
    return [first, second, first | second] if rule == "or" else [first] * 3


def _some(size: int, random: Random) -> Mesh:
    return frozenset(random.sample(range(len(LINES)), size))


def _ruled(cell: Pixels, mesh: Mesh, reach: int, width: int) -> Pixels:
    cell = cell.copy()
    for line in mesh:
        start, end = ((round(80 + reach * z.real), round(80 + reach * z.imag)) for z in LINES[line])
        cv2.line(cell, start, end, (0,), width)
    return cell
