"""From a puzzle's pixels to the figures of a family, and how well those account for the pixels."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from itertools import chain
from statistics import fmean, median

import numpy as np
import torch

from ravenspec.items.families.family import Family, FamilyComponent, Layout
from ravenspec.items.puzzle import Puzzle
from ravenspec.perception.layers import freeze, one_thread
from ravenspec.perception.percept import Interpretation, Percept
from ravenspec.perception.slots.beliefs import Belief, Floats, believe, readings
from ravenspec.perception.slots.matching import Registration, match
from ravenspec.perception.slots.network import SlotNetwork
from ravenspec.perception.slots.questions import LAYOUT, PRESENCE, WHOLE, Questions
from ravenspec.perception.slots.views import (
    LEAST_ZOOM,
    VIEW_SIDE,
    WHOLE_SURROUND,
    Frame,
    filling,
    slot_views,
    whole_view,
)
from ravenspec.pictures.images import Pixels, resized

LEAST_FIT = 0.78
"""Below this, a puzzle is not taken to be of the family."""

_CLOSE_FIT = 0.88
_HOPELESS = 0.5
_SURE = 0.999
_GLANCE = 3
_FIRST = 2
_FINALISTS = 4
_ZOOMS = np.geomspace(1, LEAST_ZOOM, 10).tolist()
_MAP = 64
_INK, _PAPER = 215, 250
_SLOT = slice(VIEW_SIDE // 8, -VIEW_SIDE // 8)
_SLIGHT = 0.025
_STEP, _BATCH = 4, 32

Expectation = Callable[[Family, FamilyComponent, list[Belief], tuple[int, int]], list[Belief]]
"""What a model makes of the beliefs about one component in all cells, by the family's rules."""

_Move = tuple[float, float, float]
"""From a frame that fills its cell: how far right and down, as shares of its side, and the zoom."""


@dataclass(frozen=True, slots=True)
class LayoutFit:
    seen: Percept
    layout: str
    fit: float
    """From 0 to 1: how closely the figures, drawn again, match the second worst cell."""


@dataclass(frozen=True, slots=True)
class _Observation:
    """At one cell, through one frame."""

    beliefs: list[Belief]
    match: Registration


class SlotReader:
    def __init__(
        self, family: Family, network: SlotNetwork, digest: str, expect: Expectation
    ) -> None:
        self.family, self.network, self.digest = family, network, digest
        self._expect, self._questions = expect, Questions(family)
        freeze(network)

    def perceive(self, puzzle: Puzzle) -> Percept | None:
        """None where the pixels are not of the family, which a few cells usually show."""
        cells = [cell for cell in puzzle.cells if isinstance(cell, np.ndarray)]
        if len(cells) < len(puzzle.cells) or puzzle.shape != (self.family.document.side,) * 2:
            return None
        fitted = self._layout_fit(puzzle, cells, _HOPELESS)
        return fitted.seen if fitted and fitted.fit >= LEAST_FIT else None

    def read(self, puzzle: Puzzle) -> LayoutFit:
        """The nearest that the family comes to the pixels, however far that is."""
        cells = [cell for cell in puzzle.cells if isinstance(cell, np.ndarray)]
        fitted = self._layout_fit(puzzle, cells, 0) if len(cells) == len(puzzle.cells) else None
        if fitted is None:
            raise ValueError("the slot reader needs pixels in every cell")
        return fitted

    def redrawn(self, cells: Sequence[Pixels]) -> list[Pixels]:
        """What it takes them to show at a first look, at their own size."""
        layout = self.family.layouts[int(self._layout_odds(cells)[:-1].argmax())]
        looks = self._look(layout, cells, _frames(cells))
        pictures = (layout.picture([each.copies for each in look.beliefs]) for look in looks)
        return [resized(self.family.draw(each), len(cells[0])) for each in pictures]

    def _layout_fit(
        self, puzzle: Puzzle, cells: list[Pixels], least_fit: float
    ) -> LayoutFit | None:
        """None where no frame gives even `least_fit` to the first few cells that are tried."""
        given = len(puzzle.context)
        odds = self._layout_odds(cells[:given:_GLANCE])
        is_kin = odds[:-1].max() > _SURE
        if least_fit and odds[self._questions.stranger] > _SURE:
            return None
        odds = (
            odds if odds[:-1].max() > _SURE * odds[:-1].sum() else self._layout_odds(cells[:given])
        )
        layout = self.family.layouts[int(odds[:-1].argmax())]
        frames = [*_frames(cells[:given]), *_frames(cells[given:])]
        # Where it may be a stranger, a few cells are tried before the rest.
        first = len(cells) if is_kin else _FIRST
        looks = self._look(layout, cells[:first], frames[:first])
        if first < len(cells) and min(look.match.fit for look in looks) >= _CLOSE_FIT:
            looks += self._look(layout, cells[first:], frames[first:])
        if len(looks) < len(cells) or _fit(looks) < _CLOSE_FIT:
            moves = self._likely_moves(layout, cells, frames, least_fit)
            if not moves:
                return None
            looks = self._reframed(layout, cells, frames, moves)
        by_component = zip(
            layout.components, zip(*(look.beliefs for look in looks), strict=True), strict=True
        )
        beliefs = [
            self._expect(self.family, part, list(own), puzzle.shape) for part, own in by_component
        ]
        found = tuple(
            Interpretation(
                Puzzle(each[:given], each[given:], puzzle.form, catalogue=self.family.catalogue),
                share,
            )
            for each, share in readings(layout, list(zip(*beliefs, strict=True)))
        )
        certainty = tuple(
            float(np.prod([belief.certainty for belief in look.beliefs]))
            * (look.match.fit >= LEAST_FIT)
            for look in looks
        )
        method = f"by the slot reader, as {layout.name} of the family {self.family.name}"
        return LayoutFit(Percept(found, certainty, method), layout.name, _fit(looks))

    def _layout_odds(self, cells: Sequence[Pixels]) -> Floats:
        views = [whole_view(cell, filling(cell)) for cell in cells]
        logs = self._ask({WHOLE: views})[0][LAYOUT].sum(0)
        odds: Floats = np.exp(logs - logs.max())
        return odds / float(odds.sum())

    def _look(
        self, layout: Layout, cells: Sequence[Pixels], frames: Sequence[Frame]
    ) -> list[_Observation]:
        beliefs: list[list[Belief]] = [[] for _ in cells]
        views = {
            self._questions.kinds[component]: [
                _unless_empty(view) if component.placings else view
                for cell, frame in zip(cells, frames, strict=True)
                for view in slot_views(cell, frame, component, component.slots)
            ]
            for component in layout.components
        }
        for component, logs in zip(layout.components, self._ask(views), strict=True):
            present = np.exp(logs[PRESENCE][:, 1]).reshape(len(cells), -1)
            looks = [
                _normalised(logs[question.number][:, question.answers]).reshape(*present.shape, -1)
                for question in self._questions.about[component]
            ]
            for own, belief in zip(beliefs, believe(component, present, looks), strict=True):
                own.append(belief)
        return [
            _Observation(
                own, match(cell, frame, self.family.draw(layout.picture([b.copies for b in own])))
            )
            for cell, frame, own in zip(cells, frames, beliefs, strict=True)
        ]

    def _likely_moves(
        self, layout: Layout, cells: list[Pixels], frames: list[Frame], least_fit: float
    ) -> list[_Move]:
        """Where the panels may lie, if they do not fill their cells, judged by a few cells."""
        step = len(cells) // (_FIRST + 1)
        probes, nominal = cells[::step][:_FIRST], frames[::step][:_FIRST]
        moves = _possible_moves(cells, frames)
        placed = [_placed(frame, move) for move in moves for frame in nominal]
        looks = self._look(layout, probes * len(moves), placed)
        tried = [_aligned(looks[at : at + _FIRST]) for at in range(0, len(looks), _FIRST)]
        hopeful = [each for each in tried if min(look.match.fit for look in each) >= least_fit]
        return [_move(each, nominal) for each in sorted(hopeful, key=_error)[:_FINALISTS]]

    def _reframed(
        self, layout: Layout, cells: list[Pixels], frames: list[Frame], moves: list[_Move]
    ) -> list[_Observation]:
        """Several moves may suit a few cells, as a small figure is like a large one far away."""
        some = cells[::_GLANCE], frames[::_GLANCE]
        tried = (self._look(layout, some[0], [_placed(f, move) for f in some[1]]) for move in moves)
        best = _move(min(map(_aligned, tried), key=_error), some[1])
        looks = _aligned(self._look(layout, cells, [_placed(frame, best) for frame in frames]))
        return self._look_again(layout, looks)

    def _look_again(self, layout: Layout, looks: list[_Observation]) -> list[_Observation]:
        cells, frames = ([getattr(look.match, key) for look in looks] for key in ("cell", "frame"))
        return _aligned(self._look(layout, cells, frames))

    @torch.inference_mode()
    def _ask(self, views: dict[int, list[Pixels]]) -> list[list[Floats]]:
        """For each kind of view and each question, the log probabilities of its answers by view."""
        # Empty slots, and much of the options, are the same view.
        keys = [[(kind, view.tobytes()) for view in own] for kind, own in views.items()]
        distinct = dict(zip(chain(*keys), chain(*views.values()), strict=True))
        pixels = np.stack(np.broadcast_arrays(*map(np.atleast_3d, distinct.values())))
        # torch compiles, and keeps, a kernel for every size of batch, so few sizes are used.
        order = np.arange(len(pixels) + -len(pixels) % _STEP) % len(pixels)
        kinds = np.array([kind for kind, _ in distinct])
        batches = (torch.from_numpy(each[order]).split(_BATCH) for each in (pixels, kinds))
        with one_thread():
            logits = zip(*map(self.network, *batches), strict=True)
            logs = [torch.cat(each).double().log_softmax(1).numpy() for each in logits]
        places = {key: place for place, key in enumerate(distinct)}
        orders = ([places[key] for key in own] for own in keys)
        return [[each[order] for each in logs] for order in orders]


def _unless_empty(view: Pixels) -> Pixels:
    """All empty slots are one view, whatever shows of their neighbours."""
    return np.full_like(view, 255) if view[_SLOT, _SLOT].min() > _PAPER else view


def _frames(cells: Sequence[Pixels]) -> list[Frame]:
    """Cells that were cut from one picture have one scale, even where their sizes differ."""
    frames = [filling(cell) for cell in cells]
    side = median(frame.side for frame in frames)
    return [
        each._replace(side=side) if abs(each.side / side - 1) < 0.1 else each for each in frames
    ]


def _placed(frame: Frame, move: _Move) -> Frame:
    right, down, zoom = move
    return Frame(frame.x + right * frame.side, frame.y + down * frame.side, zoom * frame.side)


def _move(looks: list[_Observation], frames: list[Frame]) -> _Move:
    """The one that takes most of the frames to where they were looked through."""
    right, down, zoom = zip(
        *(
            ((own.x - first.x) / first.side, (own.y - first.y) / first.side, own.side / first.side)
            for own, first in zip((look.match.frame for look in looks), frames, strict=True)
        ),
        strict=True,
    )
    return median(right), median(down), median(zoom)


def _possible_moves(cells: list[Pixels], frames: list[Frame]) -> list[_Move]:
    """Those that keep all the ink in the panel: about the cell's middle, or about the ink's."""
    views = [np.atleast_3d(whole_view(*each, _MAP)) for each in zip(cells, frames, strict=True)]
    inked = np.nonzero(np.min([view.min(2) for view in views], 0) < _INK)
    if not len(inked[0]):
        return [(0, 0, 1)]
    edges = np.array([(each.min(), each.max() + 1) for each in inked[::-1]])
    edges = (edges / _MAP - 0.5) * WHOLE_SURROUND
    middle = edges.mean(1)
    centres = [np.zeros(2), *([middle] if np.abs(middle).max() > _SLIGHT else [])]
    return [
        (float(centre[0]), float(centre[1]), zoom)
        for centre in centres
        for zoom in _ZOOMS
        if zoom == 1 or zoom / 2 > np.abs(edges - centre[:, None]).max() - _SLIGHT
    ]


def _aligned(looks: list[_Observation]) -> list[_Observation]:
    """Each frame finds its own place, but all grow alike: a lone frame could grow to fit a size
    that was misread."""
    matches = [look.match.centred().aligned() for look in looks]
    pairs = list(zip(looks, matches, strict=True))
    growth = median(new.frame.side / look.match.frame.side for look, new in pairs)
    return [
        replace(
            look, match=replace(new, frame=new.frame._replace(side=look.match.frame.side * growth))
        )
        for look, new in pairs
    ]


def _error(looks: list[_Observation]) -> float:
    return fmean(look.match.error for look in looks)


def _fit(looks: list[_Observation]) -> float:
    return sorted(look.match.fit for look in looks)[1]


def _normalised(logs: Floats) -> Floats:
    odds = np.exp(logs - logs.max(1, keepdims=True)) + 1e-12
    shares: Floats = odds / odds.sum(1, keepdims=True)
    return shares
