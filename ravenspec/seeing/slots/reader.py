"""From a puzzle's pixels to the figures of a family, and how well those account for the pixels."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from statistics import fmean, median

import numpy as np
import torch

from ravenspec.matrices.families.family import Family, Layout
from ravenspec.matrices.matrix import Puzzle
from ravenspec.pictures.images import Pixels
from ravenspec.seeing.layers import freeze, one_thread
from ravenspec.seeing.seen import Reading, Seen
from ravenspec.seeing.slots.beliefs import Belief, Probabilities, believe, readings
from ravenspec.seeing.slots.matching import Match, match
from ravenspec.seeing.slots.network import SlotNetwork
from ravenspec.seeing.slots.questions import LAYOUT, PRESENCE, WHOLE, Questions
from ravenspec.seeing.slots.views import LEAST_ZOOM, Frame, filling, slot_views, whole_view

LEAST_FIT = 0.78
"""Below this, a puzzle is not taken to be of the family."""

_CLOSE_FIT = 0.9
_GLANCE = 3
_MOST_STRANGE = 0.99
_PROBES = 4
_ZOOMS = np.geomspace(1, LEAST_ZOOM, 11).tolist()
_FINALISTS = 3
_INK = 160


@dataclass(frozen=True, slots=True)
class Sighting:
    seen: Seen
    layout: str
    fit: float
    """From 0 to 1: how closely the figures, drawn again, match the second worst cell."""


@dataclass(frozen=True, slots=True)
class _Look:
    """At one cell, through one frame."""

    beliefs: list[Belief]
    match: Match


class SlotReader:
    def __init__(self, family: Family, network: SlotNetwork, digest: str = "") -> None:
        self.family, self.network, self.digest = family, network, digest
        self._questions = Questions(family)
        freeze(network)

    def see(self, puzzle: Puzzle) -> Seen | None:
        """None where the pixels are not of the family. Most such puzzles cost only a glance."""
        cells = [cell for cell in puzzle.cells if isinstance(cell, np.ndarray)]
        if len(cells) < len(puzzle.cells) or puzzle.shape != (self.family.document.side,) * 2:
            return None
        if self._layout_odds(cells[:_GLANCE])[self._questions.stranger] > _MOST_STRANGE:
            return None
        sighting = self.read(puzzle)
        return sighting.seen if sighting.fit >= LEAST_FIT else None

    def read(self, puzzle: Puzzle) -> Sighting:
        """The nearest that the family comes to the pixels, however far that is."""
        cells = [cell for cell in puzzle.cells if isinstance(cell, np.ndarray)]
        if len(cells) < len(puzzle.cells):
            raise ValueError("the slot reader needs pixels in every cell")
        given = len(puzzle.context)
        layout = self.family.layouts[int(self._layout_odds(cells[:given])[:-1].argmax())]
        frames = [*_frames(cells[:given]), *_frames(cells[given:])]
        looks = self._look(layout, cells, frames)
        if _fit(looks) < _CLOSE_FIT:
            looks = min(looks, self._reframed(layout, cells, frames), key=_error)
        found = tuple(
            Reading(
                Puzzle(each[:given], each[given:], puzzle.form, catalogue=self.family.catalogue),
                share,
            )
            for each, share in readings(layout, [look.beliefs for look in looks])
        )
        certainty = tuple(
            float(np.prod([belief.certainty for belief in look.beliefs]))
            * (look.match.fit >= LEAST_FIT)
            for look in looks
        )
        sight = f"slots of {self.family.name}'s {layout.name}"
        return Sighting(Seen(found, certainty, sight), layout.name, _fit(looks))

    def _layout_odds(self, cells: Sequence[Pixels]) -> Probabilities:
        views = [whole_view(cell, filling(cell)) for cell in cells]
        logs = self._ask(views, WHOLE)[LAYOUT].sum(0)
        odds: Probabilities = np.exp(logs - logs.max())
        return odds / float(odds.sum())

    def _look(
        self, layout: Layout, cells: Sequence[Pixels], frames: Sequence[Frame]
    ) -> list[_Look]:
        beliefs: list[list[Belief]] = [[] for _ in cells]
        for component in layout.components:
            views = [
                view
                for cell, frame in zip(cells, frames, strict=True)
                for view in slot_views(cell, frame, component, component.slots)
            ]
            logs = self._ask(views, self._questions.kinds[component])
            present = np.exp(logs[PRESENCE][:, 1]).reshape(len(cells), -1)
            looks = [
                _normalised(logs[question.number][:, question.answers]).reshape(*present.shape, -1)
                for question in self._questions.about[component]
            ]
            for index, own in enumerate(beliefs):
                own.append(believe(component, present[index], [each[index] for each in looks]))
        return [
            _Look(
                own, match(cell, frame, self.family.draw(layout.picture([b.copies for b in own])))
            )
            for cell, frame, own in zip(cells, frames, beliefs, strict=True)
        ]

    def _reframed(self, layout: Layout, cells: list[Pixels], frames: list[Frame]) -> list[_Look]:
        """Through the frames that fit best, where the panels do not fill their cells."""
        step = max(1, len(cells) // _PROBES)
        probes, nominal = cells[::step], frames[::step]
        shifts = [(0.0, 0.0), *_ink_shift(cells, frames)]
        tried = [
            _aligned(self._look(layout, probes, [_placed(each, *shift, zoom) for each in nominal]))
            for zoom in _ZOOMS
            for shift in shifts
        ]
        finalists = sorted(tried, key=_error)[:_FINALISTS]
        best = min((self._look_again(layout, each) for each in finalists), key=_error)
        moves = [
            ((own.x - first.x) / first.side, (own.y - first.y) / first.side, own.side / first.side)
            for own, first in zip((look.match.frame for look in best), nominal, strict=True)
        ]
        move = [median(each) for each in zip(*moves, strict=True)]
        looks = self._look(layout, cells, [_placed(frame, *move) for frame in frames])
        return self._look_again(layout, _aligned(looks))

    def _look_again(self, layout: Layout, looks: list[_Look]) -> list[_Look]:
        cells, frames = ([getattr(look.match, key) for look in looks] for key in ("cell", "frame"))
        return _aligned(self._look(layout, cells, frames))

    @torch.inference_mode()
    def _ask(self, views: list[Pixels], kind: int) -> list[Probabilities]:
        """For each question, the log probabilities of its answers by view."""
        # Empty slots, and much of the options, are the same view.
        contents = [view.tobytes() for view in views]
        distinct = dict(zip(contents, views, strict=True))
        places = {content: place for place, content in enumerate(distinct)}
        pixels = np.stack(np.broadcast_arrays(*map(np.atleast_3d, distinct.values())))
        with one_thread():
            logits = self.network(torch.from_numpy(pixels), torch.tensor([kind]))
        order = [places[content] for content in contents]
        return [each.double().log_softmax(1).numpy()[order] for each in logits]


def _frames(cells: Sequence[Pixels]) -> list[Frame]:
    """Cells that were cut from one picture have one scale, even where their sizes differ."""
    frames = [filling(cell) for cell in cells]
    side = median(frame.side for frame in frames)
    return [
        each._replace(side=side) if abs(each.side / side - 1) < 0.1 else each for each in frames
    ]


def _placed(frame: Frame, right: float, down: float, zoom: float) -> Frame:
    return Frame(frame.x + right * frame.side, frame.y + down * frame.side, zoom * frame.side)


def _ink_shift(cells: list[Pixels], frames: list[Frame]) -> list[tuple[float, float]]:
    """How far the middle of all the cells' ink is from their middle, if it is far."""
    views = [np.atleast_3d(whole_view(*each, 100)) for each in zip(cells, frames, strict=True)]
    rows, columns = np.nonzero(np.min([view.min(2) for view in views], 0) < _INK)
    if not len(rows):
        return []
    right, down = (float(each.min() + each.max() + 1) / 200 - 0.5 for each in (columns, rows))
    return [(right, down)] if max(abs(right), abs(down)) > 0.015 else []


def _aligned(looks: list[_Look]) -> list[_Look]:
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


def _error(looks: list[_Look]) -> float:
    return fmean(look.match.error for look in looks)


def _fit(looks: list[_Look]) -> float:
    return sorted(look.match.fit for look in looks)[1]


def _normalised(logs: Probabilities) -> Probabilities:
    odds = np.exp(logs - logs.max(1, keepdims=True)) + 1e-12
    shares: Probabilities = odds / odds.sum(1, keepdims=True)
    return shares
