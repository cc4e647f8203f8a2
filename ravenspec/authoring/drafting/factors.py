"""The ways in which an answer can be made wrong: each attribute, with other values for it."""

import math
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from random import Random
from typing import Any, NamedTuple

from ravenspec.authoring.drafting.checks import is_inside, is_legible
from ravenspec.induction.fits import Fit
from ravenspec.induction.parts import Part
from ravenspec.induction.posterior import Hypothesis, InducedRule
from ravenspec.induction.tables import visible
from ravenspec.induction.writing import written
from ravenspec.pictures.cells import Cell
from ravenspec.pictures.figures import MIDDLE, Figure, Picture, rounded
from ravenspec.pictures.motions import reflected, turned
from ravenspec.pictures.paints import COLOURS
from ravenspec.rules.attributes import Attribute
from ravenspec.rules.values import ABSENT, Value, same

Piece = tuple[Any, ...]
"""The figures of one component of a cell, or its tokens."""

MISSING, EXTRA = "missing part", "extra part"

REACH = 7
"""How many steps a wrong value may lie from the right one."""

_MOST_VALUES = 7
_MOST_PARTS = 8
_OF_SETS = re.compile(r"[|&^]|without")
_OF_MOTION = re.compile(r"turned|reflected")
_PLACE = ("place-across", "place-down")
_LOOKS = {
    "shape": ("shape", "path", "aspect"),
    "shading": ("shading", "colour", "opaque"),
    "texture": ("texture",),
}
# A broken line shows only on a figure that is so large, and so light.
_DASHED_SIZE, _DASHED_SHADING = 0.3, 3
_SPARE_SHAPES = ("circle", "square", "equilateral", "star", "cross", "heart")
_SPARE_HUES = (COLOURS["blue"], COLOURS["orange"])


class Change(NamedTuple):
    apply: Callable[[Piece], Piece | None]
    """None where it cannot be made."""
    step: float = 0
    """On an ordered attribute, how far its value lies above the answer's."""


@dataclass(frozen=True, eq=False)
class Factor:
    fault: str
    """What is wrong in an option that has one of its changes."""
    piece: int
    changes: Sequence[Change]
    """The most tempting first."""
    is_ruled: bool = True
    """False where the attribute is the same in every given cell."""


class FactoredAnswer(NamedTuple):
    pieces: tuple[Piece, ...]
    factors: list[Factor]
    """In the order in which their changes are made."""
    cell: Callable[[Sequence[Piece]], Cell | None]

    def changed(self, changes: Iterable[tuple[Factor, Change]]) -> Cell | None:
        pieces = list(self.pieces)
        for factor, change in changes:
            if (piece := change.apply(pieces[factor.piece])) is None:
                return None
            pieces[factor.piece] = piece
        return self.cell(pieces)


def of_figures(explanation: Hypothesis, random: Random) -> FactoredAnswer:
    """`explanation` is of the item with the answer as its one option."""
    factors: list[Factor] = []
    for at, part in enumerate(explanation.parts):
        rules = [rule for rule in explanation.leading if rule.part is part]
        factors += _Component(part, at, rules, random).factors()
    pieces = tuple(each.cells[-1] for each in explanation.components)
    shown = [sum(cell, ()) for cell in zip(*(c.cells for c in explanation.components), strict=True)]
    is_cropped, most_stacked = not all(map(is_inside, shown[-1])), max(map(_stacked, shown))

    def cell(own: Sequence[Piece]) -> Cell | None:
        """None if it is drawn as no given cell is: over the edge, or with figures in one place."""
        figures = merged(sum(own, ()))
        is_whole = is_cropped or all(map(is_inside, figures))
        return figures if is_whole and _stacked(figures) <= most_stacked else None

    return FactoredAnswer(pieces, factors, cell)


def _stacked(picture: Picture) -> int:
    """The most components that have a figure in one place."""
    places = {(rounded(at, 2), figure.component) for figure in picture for at in figure.centres}
    return max(Counter(at for at, _ in places if at != MIDDLE).values(), default=1)


def singles(picture: Picture) -> list[Figure]:
    """Each copy alone in its layout."""
    return [replace(figure, slots=(slot,)) for figure in picture for slot in figure.slots]


def merged(figures: Iterable[Figure]) -> Picture:
    """With the copies of each figure written as one, and in an order that tells nothing."""
    slots: dict[Figure, set[int]] = {}
    for figure in figures:
        slots.setdefault(replace(figure, slots=(0,)), set()).update(figure.slots)
    whole = (replace(figure, slots=tuple(sorted(own))) for figure, own in slots.items())
    return tuple(sorted(whole, key=lambda figure: (figure.component, -figure.drawn_size, figure)))


class _Component:
    def __init__(self, part: Part, at: int, rules: Sequence[InducedRule], random: Random) -> None:
        self.part, self.at, self.rules, self.random = part, at, rules, random
        *self.given, self.own = map(part.cells.copies.picture, part.masks)
        self.models = list(dict.fromkeys(sum(self.given, ())))
        self.catalogue = part.cells.catalogue
        self.name = part.group.name.removeprefix("the ").removesuffix(" part")

    def factors(self) -> Iterator[Factor]:
        """Which figures there are, then how they look, and last how the whole is turned."""
        combining, moving = self._of_sets(_OF_SETS), self._of_sets(_OF_MOTION)
        done: set[str] = set()
        if combining and not (self.part.is_lone and all(self.given)):
            done |= combining.subject.table.attribute.covers
            yield from self._parts(done)
        elif self.own[1:] and "number" in self.part.varying and not moving:
            # Unlike figures cannot be counted anew, but each can be there or not.
            done |= {"number", "layout", *self.part.assignments}
            yield from self._parts(done)
        if not self.own:
            return
        is_moved = moving and moving.subject.table.attribute.name != "pose"
        done |= {"orientation", "mirrored", "layout", "number"} if is_moved else set()
        for attribute in self._varying():
            # Each of the two measures of a lone figure's place covers its layout.
            is_measure = attribute.name in _PLACE
            if done.isdisjoint(attribute.covers - {"layout"} if is_measure else attribute.covers):
                yield from self._values(attribute)
                done |= attribute.covers
        yield from self._spare(done)
        if moving and is_moved:
            angle = moving.setting.get("angle")
            step = math.gcd(round(angle), 90) if isinstance(angle, int | float) else 90
            angles = self.random.sample(range(step, 360, step), 360 // step - 1)
            yield self._factor("orientation", [Change(partial(_each, turned, a)) for a in angles])
            if angle is None or singles(self.own)[1:] or not self.own[0].mirror_axes:
                yield self._factor("mirrored", [Change(partial(_each, reflected, 0))])

    def _of_sets(self, operation: re.Pattern[str]) -> Fit | None:
        fits = (r.fit for r in self.rules if r.fit.subject.table.attribute.type == "set")
        return next((f for f in fits if operation.search(" ".join(f.rule.entry.holds))), None)

    def _varying(self) -> Iterator[Attribute]:
        """As its rules read them, and then plainly. A lone figure keeps to the places shown."""
        read = (rule.fit.subject.table.attribute for rule in self.rules)
        yield from (attribute for attribute in read if attribute.type != "set")
        for name in self.part.varying:
            yield self.catalogue.attributes["layout"] if name in _PLACE else self.part.basics[name]

    def _factor(self, fault: str, changes: Sequence[Change], is_ruled: bool = True) -> Factor:
        return Factor(f"{self.name} {fault}".strip(), self.at, changes, is_ruled)

    def _parts(self, told: set[str]) -> Iterator[Factor]:
        """Each part is there or not. One that is added is like the rest in all that is not `told`.

        As many can be added as taken away, or the answer would tend to be the fullest option.
        """
        own = singles(self.own)
        fields = (
            [n for name, each in _LOOKS.items() if name not in told for n in each] if own else []
        )
        alike = {name: getattr(own[0], name) for name in fields}
        stock = {(f := replace(each, **alike)).as_seen(): f for each in singles(tuple(self.models))}
        there = {each.as_seen() for each in own}
        absent = [figure for seen, figure in stock.items() if seen not in there]
        most = min(_MOST_PARTS, max(2, min(len(own), len(absent))))
        for fault, figures in ((MISSING, own), (EXTRA, absent)):
            for figure in self.random.sample(figures, min(most, len(figures))):
                yield Factor(fault, self.at, [Change(partial(_toggled, figure))])

    def _values(self, attribute: Attribute) -> Iterator[Factor]:
        """Where the figures disagree in the attribute, each of them has a factor of its own."""
        if self.own[1:] and (attribute.entry.total or attribute.type == "set"):
            return
        is_mixed = attribute.type != "set" and type(attribute.read(self.own)) is frozenset
        for index in range(len(self.own)) if is_mixed else [None]:
            own = self.own if index is None else self.own[index : index + 1]
            shown = [(each,) for each in self.models] if is_mixed else self.given
            now, *seen = (visible(attribute.read(each), attribute) for each in (own, *shown))
            seen = [each for each in dict.fromkeys(seen) if each is not ABSENT]
            self.random.shuffle(seen)
            # Where the answer has a grey or a size that the cells show, so should the others.
            is_shown = now in seen and not attribute.entry.total
            if attribute.type == "ordinal" and isinstance(now, int | float) and not is_shown:
                steps = _steps(now, seen, attribute.tolerance)
                values = [(now + step, step) for step in steps if is_legible(attribute, now + step)]
            else:
                further = (attribute.read(each) for each in self._further(attribute, own))
                every = dict.fromkeys([*seen[:_MOST_VALUES], *further])
                values = [(v, 0) for v in every if not same(v, now, attribute.tolerance)]
            changes = [Change(partial(self._with, attribute, v, index), s) for v, s in values]
            yield self._factor(attribute.name, changes)

    def _further(self, attribute: Attribute, own: Picture) -> Iterator[Picture]:
        """With values that no given cell shows, where they are as likely as those that one does."""
        first = own[0]
        if attribute.name == "orientation":
            yield from (
                (replace(first, orientation=first.orientation + a),) for a in (90, 180, 270)
            )
        elif attribute.name == "layout" and not own[1:]:
            for _ in range(_MOST_VALUES):
                slots = self.random.sample(range(len(first.layout)), first.number)
                yield (replace(first, slots=tuple(sorted(slots))),)

    def _with(
        self, attribute: Attribute, value: Value, index: int | None, piece: Piece
    ) -> Piece | None:
        own = piece if index is None else piece[index : index + 1]
        new = written(own, attribute, value, self.models, self.catalogue) if own else None
        # In another grid the copies would have another size too.
        if not new or (attribute.entry.total and new[0].layout != own[0].layout):
            return None
        return new if index is None else (*piece[:index], *new, *piece[index + 1 :])

    def _spare(self, done: set[str]) -> Iterator[Factor]:
        """What every given cell has alike, for an item with too few rules to fill the options."""
        first, spare = self.own[0], dict[str, list[dict[str, Any]]]()
        if done.isdisjoint(["shape", "orientation", "aspect"]) and not first.geometry.is_open:
            spare["shape"] = [{"shape": name, "path": "", "aspect": 1} for name in _SPARE_SHAPES]
        if done.isdisjoint(["shading", "colour"]) and len({f.fill for f in self.own}) == 1:
            greys = [{"shading": level, "colour": ""} for level in (0, _DASHED_SHADING)]
            hues = [{"colour": hue} for hue in _SPARE_HUES]
            spare["colour" if first.colour else "shading"] = hues if first.colour else greys
        shows = all(f.drawn_size >= _DASHED_SIZE and f.shading <= _DASHED_SHADING for f in self.own)
        if "line" not in done and first.line != "none" and shows:
            spare["line"] = [{"line": "dashed" if first.line == "solid" else "solid"}]
        for fault, settings in spare.items():
            changes = [Change(partial(_each, _with_fields, each)) for each in settings]
            yield self._factor(fault, self.random.sample(changes, len(changes)), is_ruled=False)


def _each(change: Callable[[Figure, Any], Figure], setting: Any, piece: Piece) -> Piece:
    return tuple(change(figure, setting) for figure in piece)


def _with_fields(figure: Figure, fields: dict[str, Any]) -> Figure:
    return replace(figure, **fields)


def _toggled(figure: Figure, piece: Piece) -> Piece:
    own = singles(piece)
    return merged([each for each in own if each != figure] if figure in own else [*own, figure])


def _steps(now: float, seen: Sequence[Value], tolerance: float) -> list[float]:
    """To its neighbours on the scale that the given cells use, the nearest first."""
    numbers = sorted({now, *(each for each in seen if isinstance(each, int | float))})
    gaps = [high - low for low, high in pairwise(numbers) if high - low > tolerance]
    unit = min(gaps, default=1)
    return [sign * count * unit for count in range(1, REACH + 1) for sign in (1, -1)]
