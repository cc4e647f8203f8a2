"""What an author is told of colours in an item that not everyone can tell apart."""

import itertools
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache

import numpy as np

from ravenspec.files.source import Step
from ravenspec.items.puzzle import Puzzle
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.colour_vision import ColourPair, confusions, differ_only_by, palettes
from ravenspec.pictures.figures import Picture
from ravenspec.pictures.images import Pixels
from ravenspec.pictures.paints import WHITE, rgb

_SIDE = 160
_MOST_COLOURS = 40


def confusable_colours(puzzle: Puzzle) -> Iterator[tuple[str, tuple[Step, ...]]]:
    """A message for the options, and one for the given cells, each with its place in the item."""
    cells, given = puzzle.cells, len(puzzle.context)
    colours = _colours(cells)
    found = confusions(list(dict.fromkeys(itertools.chain(*colours)))[:_MOST_COLOURS])
    if not found:
        return
    from ravenspec.pictures.drawing import Pen, draw_cell

    @cache
    def drawn(index: int) -> Pixels:
        pixels = np.atleast_3d(draw_cell(cells[index], _SIDE, Pen(supersampling=2)))
        return np.broadcast_to(pixels, (_SIDE, _SIDE, 3))

    alike: dict[tuple[int, int], list[str]] = defaultdict(list)
    merged: dict[ColourPair, list[str]] = defaultdict(list)
    # The cells of an oddity trial are its options.
    shown = [n for n in range(given or len(cells)) if colours[n]]
    for dichromacy, pairs in found.items():
        for one, other in itertools.combinations(range(given, len(cells)), 2):
            own = [pair for pair in pairs if {*pair} <= {*colours[one], *colours[other]}]
            if own and differ_only_by(drawn(one), drawn(other), own):
                alike[one - given + 1, other - given + 1].append(dichromacy)
        for pair in pairs:
            having = [[n for n in shown if colour in colours[n]] for colour in pair]
            if all(having) and (having != [shown] * 2 or _exchanged([*map(drawn, shown)], pair)):
                merged[pair].append(dichromacy)
    if alike:
        named = "; ".join(f"{one} and {other}" for one, other in list(alike)[:4])
        message = f"people with {_any_of(alike.values())} cannot tell options {named} apart"
        yield message, ("options", next(iter(alike))[1] - 1) if given else ()
    if merged and (given or not alike):
        named = "; ".join(map(" and ".join, list(merged)[:4]))
        who = f"people with {_any_of(merged.values())}"
        yield f"its cells differ in {named}, which look alike to {who}", ()


def _colours(cells: Sequence[Cell]) -> list[list[str]]:
    images = [cell for cell in cells if isinstance(cell, np.ndarray)]
    in_colour = any(image.ndim == 3 for image in images) or len(images) < len(cells)
    seen = iter(palettes(images) if in_colour else ())
    return [next(seen, []) if isinstance(cell, np.ndarray) else _declared(cell) for cell in cells]


def _declared(picture: Picture | str) -> list[str]:
    if isinstance(picture, str):
        return []
    seen = (figure.as_seen() for figure in picture)
    return [WHITE, *(colour for figure in seen for colour in (figure.fill, figure.ink))]


def _exchanged(images: Sequence[Pixels], pair: ColourPair) -> bool:
    """Whether one colour takes the other's place. Two that every cell has alike carry no rule."""
    stack = np.array(images, int)
    one, other = ((np.abs(stack - rgb(each)).max(axis=3) < 20).any(axis=0) for each in pair)
    return bool((one & other).sum() > min(one.sum(), other.sum()) / 2)


def _any_of(groups: Iterable[list[str]]) -> str:
    return " or ".join(dict.fromkeys(itertools.chain(*groups)))
