"""Figures that can be written in several ways, written so that the least differs among cells."""

import cmath
import math
from collections.abc import Sequence
from dataclasses import replace
from itertools import chain, pairwise

import numpy as np

from ravenspec.perception.tracing.snapping import snapped
from ravenspec.pictures.figures import MIDDLE, Figure, Picture, Point, first_slots, rounded

# Shares of a cell: how far a line may miss a point, and how far short of its pivot a hub stops it.
_SLACK, _HUB = 0.025, 0.13
# The hole of the catalogue's ring and frame, as a share of their size.
_HOLE = 0.55
# What a shape is called once it is turned by 45 degrees, and how its box then grows.
_UPRIGHT = (
    ("square", "diamond", 2**0.5),
    ("saltire", "plus", 2**0.5),
    ("plus", "saltire", 0.5**0.5),
)
_PIERCED = {"circle": "ring", "square": "frame"}


def plainest(cells: Sequence[Picture]) -> Sequence[Picture]:
    for upright in _UPRIGHT:
        cells = _stood_up(cells, *upright)
    return _counted(_with_rays(_with_rings(cells)))


def _counted(cells: Sequence[Picture]) -> Sequence[Picture]:
    """Like figures that fill some places always in one order are so many copies in one layout."""
    groups = [_by_look(cell) for cell in cells]
    every = [places for cell in groups for places in cell.values()]
    layouts: dict[frozenset[Point], tuple[Point, ...]] = {}
    for largest in sorted(set(every), key=lambda each: (-len(each), sorted(each))):
        near = {places for places in every if places & largest}
        series = sorted((each for each in near if len(each) > 1), key=len)
        is_nested = len(series) > 2 and all(a < b for a, b in pairwise(series))
        # Those that only spread out from one point need no layout.
        middles = np.array([np.mean(list(each), axis=0) for each in series])
        if largest not in layouts and is_nested and np.ptp(middles, axis=0).max() > _SLACK:
            series += [each for each in near if each < series[0]]
            order = sorted(largest, key=lambda at: (-sum(at in each for each in series), at[::-1]))
            layouts |= {s: (*order,) for s in series if s == set(order[: len(s)])}

    def written(look: Figure, places: frozenset[Point]) -> Figure:
        offsets = tuple(rounded((x - 0.5, y - 0.5), 3) for x, y in layouts[places])
        return replace(look, places=offsets, slots=first_slots(len(places)))

    return [
        (
            *(written(look, places) for look, places in own.items() if places in layouts),
            *(figure for figure in cell if own[_look(figure)] not in layouts),
        )
        for cell, own in zip(cells, groups, strict=True)
    ]


def _by_look(cell: Picture) -> dict[Figure, frozenset[Point]]:
    places: dict[Figure, frozenset[Point]] = {}
    for figure in cell:
        own = frozenset(rounded(centre, 2) for centre in figure.centres)
        places[_look(figure)] = own.union(places.get(_look(figure), ()))
    return places


def _look(figure: Figure) -> Figure:
    return replace(figure, position=MIDDLE, places=(), slots=(0,))


def _stood_up(cells: Sequence[Picture], shape: str, name: str, scale: float) -> Sequence[Picture]:
    """A square on its corner is a shape of its own, unless turning is what the item is about."""
    turns = {each.orientation for each in chain(*cells) if each.shape == shape}
    others = {(f.shape, f.orientation) for f in chain(*cells) if f.shape != shape and f.period}
    upright = sum(not turn for _, turn in others)
    is_everywhere = all(any(each.shape == shape for each in cell) for cell in cells)
    is_turned = 2 * upright < len(others) or (is_everywhere and upright < 2)
    if turns != {45} and (turns != {0, 45} or is_turned):
        return cells
    sizes = [each.size for each in chain(*cells)]

    def renamed(figure: Figure) -> Figure:
        if (figure.shape, figure.orientation) != (shape, 45):
            return figure
        own = round(figure.size * scale, 3)
        size = next((each for each in sizes if abs(each - own) < _SLACK), own)
        return replace(figure, shape=name, orientation=0, size=size)

    return [tuple(map(renamed, cell)) for cell in cells]


def _with_rings(cells: Sequence[Picture]) -> Sequence[Picture]:
    """Two outlines are one figure with a hole where other cells have one figure, and none two."""

    def merged(cell: Picture) -> Picture:
        if len(cell) == 2:
            inner, outer = sorted(cell, key=lambda each: each.size)
            hole = replace(outer, size=inner.size, shading=0, colour="", texture="plain")
            is_hole = replace(hole, opaque=inner.opaque) == inner and outer.shape in _PIERCED
            if is_hole and abs(inner.size - _HOLE * outer.size) < _SLACK:
                return (replace(outer, shape=_PIERCED[outer.shape]),)
        return cell

    single = list(map(merged, cells))
    has_others = any(f.shape not in (*_PIERCED, *_PIERCED.values()) for f in chain(*single))
    return single if has_others and max(map(len, single)) == 1 else cells


def _with_rays(cells: Sequence[Picture]) -> Sequence[Picture]:
    """Lines that all lead from one point are rays, which turn about it as a clock's hands do."""
    lines = {
        figure: cmath.rect(1, math.radians(figure.orientation - 90))
        for figure in chain(*cells)
        if figure.shape == "line" and not figure.places and not all(figure in c for c in cells)
    }
    if len({figure.orientation for figure in lines}) < 3:
        return cells
    headings, middles = np.array([*lines.values()]), np.array([f.position for f in lines]) @ (1, 1j)
    across = np.c_[-headings.imag, headings.real]
    pivot = complex(*np.linalg.lstsq(across, (middles / headings).imag)[0])
    pivot = complex(*MIDDLE) if abs(pivot - complex(*MIDDLE)) < _SLACK else pivot
    local, halves = (middles - pivot) / headings, np.array([f.size / 2 for f in lines])
    gaps = np.abs(local.real) - halves
    if np.abs(local.imag).max() > _SLACK or gaps.max() > _HUB or np.mean(gaps > -_HUB / 3) < 0.4:
        return cells
    reaches = np.c_[halves + local.real, halves - local.real].tolist()
    lengths = snapped(chain(*reaches), _SLACK)
    rays = {
        line: [
            replace(
                line,
                shape="ray",
                size=round(2 * lengths[reach], 3),
                orientation=line.orientation + turn,
                position=rounded((pivot.real, pivot.imag), 3),
            )
            for turn, reach in zip((0, 180), own, strict=True)
            if reach > _HUB / 2
        ]
        for line, own in zip(lines, reaches, strict=True)
    }

    def shown(cell: Picture) -> Picture:
        """A thin line seems to go on under a thick one."""
        own = sorted((ray for each in cell for ray in rays.get(each, ())), key=lambda f: f.stroke)
        top = {(ray.orientation, ray.size): ray for ray in own}
        return (*(each for each in cell if each not in rays), *top.values())

    return list(map(shown, cells))
