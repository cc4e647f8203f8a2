"""Changes to all the cells of an item together, which may leave its rules as they are."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from itertools import permutations
from random import Random

from ravenspec.authoring.drafting.checks import is_inside, is_legible
from ravenspec.authoring.drafting.factors import merged
from ravenspec.authoring.drafting.text_factors import is_number, scales_of
from ravenspec.induction.named import RuleFitter
from ravenspec.induction.paths import Grid
from ravenspec.induction.posterior import Hypothesis, InducedRule
from ravenspec.induction.writing import written
from ravenspec.pictures.figures import EVEN_SHAPES, Figure, Picture, copies, usual_aspect
from ravenspec.pictures.motions import reflected, turned
from ravenspec.pictures.outlines import footprint
from ravenspec.pictures.paints import COLOURS, GREYS, TEXTURES, is_grey
from ravenspec.rules.values import ABSENT, Value

Pictures = list[Picture]
"""The given cells, and then the options."""

# Within a pool, no two are easily taken for each other.
_POOLS = (
    (
        *("circle", "square", "equilateral", "pentagon", "hexagon", "star", "star-4", "star-6"),
        *("cross", "heart", "drop", "house", "arrow", "chevron", "hourglass", "double-arrow"),
        *("trapezoid", "tee", "kite", "ell", "flag", "bolt"),
    ),
    ("plus", "saltire", "angle", "pointer", "arc", "bow", "wave", "zigzag", "hook", "spiral"),
)
_INTRICATE = ("pentagon", "hexagon", "star-6", "house", "double-arrow", "bolt")
_LETTERS = "AEFGHJKLMNPRSTVWXYZ"
_HUES = [colour for name, colour in COLOURS.items() if name not in GREYS]
_POSES = frozenset(["orientation", "mirrored", "layout", "place-across", "place-down"])
# How much of a line's offset each of its cells takes, for a step, a sum, a difference or a total.
_SHARES = ((1, 1, 1), (1, 0, 1), (0, 1, 1), (1, 1, 0), (1, -1, 0), (0, 1, -1))
_TRIES = 60
# Of the smallest figure that the item has, how small one of a clone may be.
_SHRUNK = 0.75
# As shares of the cell.
_MARGIN = 0.015
_SMALL = 0.2


def other_values(explanation: Hypothesis, random: Random) -> Pictures:
    """Each ordered attribute that has a rule takes other values that keep it."""
    pieces = [list(each.cells) for each in explanation.components]
    for rule in explanation.leading:
        at = explanation.parts.index(rule.part)
        pieces[at] = next(_revalued(rule, pieces[at], explanation, random), pieces[at])
    return [merged(sum(cell, ())) for cell in zip(*pieces, strict=True)]


def _revalued(
    rule: InducedRule, piece: Pictures, whole: Hypothesis, random: Random
) -> Iterator[Pictures]:
    table, cells = rule.fit.subject.table, rule.part.cells
    attribute, grid, old = table.attribute, cells.grid, table.values
    shown = [value for value in old[: grid.given] if value is not ABSENT]
    is_numeric = all(isinstance(value, int | float) for value in old if value is not ABSENT)
    if attribute.type != "ordinal" or not is_numeric:
        return
    # Another grey or size may be hard to tell from the next, so these are only reversed.
    is_counted = table.is_whole and attribute.name != "shading"
    sign, ends = 1 if is_counted else -1, [min(shown) + max(shown)] * (grid.given + 1)
    for _ in range(_TRIES if is_counted else random.randrange(2)):
        offsets = _offsets(grid, random) if is_counted else ends
        new: list[Value] = [
            value if value is ABSENT else offsets[min(n, grid.given)] + sign * value
            for n, value in enumerate(old)
        ]
        subject = replace(rule.fit.subject, table=replace(table, values=tuple(new)))
        fitter = RuleFitter(subject, grid, lambda link: rule.part.resolve(link, whole.parts))
        fits = fitter.fits(rule.fit.rule, rule.fit.path, 0)
        if tuple(new) == old or subject.table.distinct < min(table.distinct, 4):
            continue
        if not all(a == b or is_legible(attribute, a) for a, b in zip(new, old, strict=True)):
            continue
        if not any(fit.consistent == rule.consistent for fit in fits):
            continue
        models = list(dict.fromkeys(sum(piece, ())))
        built = [
            picture if value == was else written(picture, attribute, value, models, cells.catalogue)
            for picture, was, value in zip(piece, old, new, strict=True)
        ]
        least = _SHRUNK * min(figure.drawn_size for figure in models)
        if any(figure.drawn_size < least for picture in built for figure in picture or ()):
            continue
        pairs = zip(built, piece, strict=True)
        if all(now == was or (now and was and now[0].grid == was[0].grid) for now, was in pairs):
            yield [picture or () for picture in built]


def _offsets(grid: Grid, random: Random) -> list[int]:
    """What to add to each given cell, and last to the options."""
    (rows, columns), shares = grid.shape, random.choice(_SHARES)
    lines = [random.randint(-2, 2) for _ in range(rows)]
    lines = random.choice([lines, lines[:1] * rows])
    table = [[line * (shares[n] if columns == 3 else 1) for n in range(columns)] for line in lines]
    every = [
        each
        for row in (zip(*table, strict=True) if rows > 1 and random.random() < 0.3 else table)
        for each in row
    ]
    return [*every[: grid.blank], *every[grid.blank + 1 :], every[grid.blank]]


def other_pose(cells: Pictures, explanation: Hypothesis, random: Random) -> Pictures:
    """Every cell is turned or mirrored alike, if a rule is about angles or places."""
    if not _has_poses(explanation) or any(
        len(figure.shape) == 1 for cell in cells for figure in cell
    ):
        return cells
    motion, angle = random.choice(
        [(turned, 90), (turned, 180), (turned, 270), (reflected, 0), (reflected, 90)]
    )
    return _mapped(cells, lambda figure: motion(figure, angle))


def _has_poses(explanation: Hypothesis) -> bool:
    return any(not _POSES.isdisjoint(_ruled(rule)) for rule in explanation.leading)


def _is_ordinal(rule: InducedRule) -> bool:
    return rule.fit.subject.table.attribute.type == "ordinal"


def _ruled(rule: InducedRule) -> frozenset[str]:
    return rule.fit.subject.covers.intersection(rule.part.varying)


def other_paint(cells: Pictures, random: Random) -> Pictures:
    """Each hue for another, and each texture. Greys stay, since their order may be the rule."""
    hues = dict(zip(_HUES, random.sample(_HUES, len(_HUES)), strict=True))
    figures = sum(cells, ())
    if any(not is_grey(c) and c not in hues for f in figures for c in (f.colour, f.ink) if c):
        hues = {}
    textures = dict[str, str](
        zip(TEXTURES[1:], random.sample(TEXTURES[1:], len(TEXTURES) - 1), strict=True)
    )
    return _mapped(
        cells,
        lambda f: replace(
            f,
            colour=hues.get(f.colour, f.colour),
            ink=hues.get(f.ink, f.ink),
            texture=textures.get(f.texture, f.texture),
        ),
    )


def other_shapes(cells: Pictures, explanation: Hypothesis, random: Random) -> Pictures:
    """Each for one that leaves inside, across and apart as they were; or else it stays."""
    counted = [r.part for r in explanation.leading if _is_ordinal(r) and "shape" in _ruled(r)]
    shown = zip(explanation.parts, explanation.components, strict=True)
    kinds = {(f.shape, part in counted) for part, each in shown for f in sum(each.cells, ())}
    free = sorted(kind for kind, _ in kinds if (kind, True) not in kinds)
    for kind in random.sample(free, len(free)):
        if not (own := [figure for cell in cells for figure in cell if figure.shape == kind]):
            continue
        is_frame = len(set(own)) == 1 and own[0].drawn_size > 0.5 and _has_poses(explanation)
        is_posed = is_frame or len({(figure.orientation, figure.mirrored) for figure in own}) > 1
        taken = {name for cell in cells for f in cell for name in (f.shape, f.as_seen().shape)}
        for name in (each for each in _substitutes(own, is_posed, random) if each not in taken):
            swapped = _mapped(cells, dict(zip(own, _reshaped(own, name), strict=True)).get)
            if all(map(_is_arranged_alike, cells, swapped)):
                cells = swapped
                break
    return cells


def _substitutes(figures: Sequence[Figure], is_posed: bool, random: Random) -> Iterator[str]:
    """One that is turned or mirrored, or frames such a rule, needs the same symmetry."""
    first = figures[0]
    pool: Sequence[str] = _POOLS[first.geometry.is_open]
    if len(first.shape) == 1:
        pool = "23456789" if first.shape.isdigit() else _LETTERS
    if min(figure.drawn_size for figure in figures) < _SMALL:
        pool = [name for name in pool if name not in _INTRICATE]
    for name in random.sample(pool, len(pool)):
        new = _reshaped(figures, name)
        pairs = zip(figures, new, strict=True)
        if name in EVEN_SHAPES.values() and any(figure.aspect != 1 for figure in new):
            continue
        if not is_posed or all(a.geometry.symmetry == b.geometry.symmetry for a, b in pairs):
            yield name


def _reshaped(figures: Sequence[Figure], name: str) -> list[Figure]:
    is_stretched = len({figure.aspect for figure in figures}) > 1
    return [
        replace(f, shape=name, path="", aspect=f.aspect if is_stretched else usual_aspect(name))
        for f in figures
    ]


def _is_arranged_alike(old: Picture, new: Picture) -> bool:
    if old == new:
        return True
    is_framed = all(is_inside(b) or not is_inside(a) for a, b in zip(old, new, strict=True))
    return is_framed and _contacts(old) == _contacts(new)


@lru_cache(maxsize=256)
def _contacts(cell: Picture) -> list[tuple[bool, bool, bool]]:
    """Of each two copies: whether they touch, one is within the other, and it is well within."""
    regions = [footprint(each).region for figure in cell for each in copies(figure)]
    zones = [(each, each.buffer(_MARGIN), each.buffer(-_MARGIN)) for each in regions]
    return [
        (wide.intersects(other), wide.covers(other), narrow.covers(other))
        for (_, wide, narrow), (other, _, _) in permutations(zones, 2)
    ]


def _mapped(cells: Pictures, change: Callable[[Figure], Figure | None]) -> Pictures:
    return [tuple(change(figure) or figure for figure in cell) for cell in cells]


def other_tokens(texts: Sequence[str], alphabet: Sequence[str], random: Random) -> list[str]:
    """Numbers are shifted, scaled or exchanged, letters shifted, and other symbols exchanged."""
    tokens = list(dict.fromkeys(" ".join(texts).split()))
    spelling: dict[str, str] = {}
    for scale in scales_of(alphabet):
        if places := [scale.index(token) for token in tokens if token in scale]:
            shift = random.randint(-min(places), len(scale) - 1 - max(places))
            spelling |= {scale[at]: scale[at + shift] for at in places}
    if numbers := [t for t in tokens if t not in spelling and is_number(t)]:
        shift, factor = random.randint(1, 9), random.randint(2, 3)
        ways = [[int(n) + shift for n in numbers], [int(n) * factor for n in numbers]]
        if all(len(each) == 1 for each in numbers):
            # Digits stay digits more often than not.
            ways += [random.sample(range(10), len(numbers))] * 4
        spelling |= dict(zip(numbers, map(str, random.choice(ways)), strict=True))
    others = [token for token in tokens if token not in spelling]
    spelling |= dict(zip(others, random.sample(others, len(others)), strict=True))
    return [" ".join(map(spelling.__getitem__, text.split())) for text in texts]
